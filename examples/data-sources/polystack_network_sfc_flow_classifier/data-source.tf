# Find an SFC flow classifier by its name

data "polystack_network_sfc_flow_classifier" "http" {
  name = "http"
}

output "classifier_id" {
  value = data.polystack_network_sfc_flow_classifier.http.id
}
