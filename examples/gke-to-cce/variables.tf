variable "gke_cluster" {
  description = "The GKE cluster, as projects/PROJECT/locations/LOCATION/clusters/NAME."
  type        = string
}

variable "pool" {
  description = "The GKE pool to copy. It may be left out where the cluster has one."
  type        = string
  default     = null
}

variable "cce_cluster" {
  description = "The name or id of the CCE cluster."
  type        = string
}

variable "flavor" {
  description = "The CCE flavor that stands in for the GKE machine type, such as s3.xlarge.4."
  type        = string
}

variable "os" {
  description = "The operating system of the CCE nodes."
  type        = string
  default     = "HCE OS 2.0"
}

variable "ssh_key" {
  description = "The name of a key pair in the CCE project."
  type        = string
}
