# The newest image whose name fits a pattern

data "polystack_image" "ubuntu" {
  name_regex  = "(?i)ubuntu"
  most_recent = true
}
