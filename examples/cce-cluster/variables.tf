variable "name" {
  description = "The cluster's name."
  type        = string
  default     = "example"
}

variable "description" {
  description = "What the cluster is for."
  type        = string
  default     = "Made with the polystack provider"
}

variable "cluster_flavor" {
  description = "The cluster's size. It can grow in place, with the same number of masters."
  type        = string
  default     = "cce.s1.small"
}

variable "vpc_id" {
  description = "The id of an existing VPC."
  type        = string
}

variable "subnet_id" {
  description = "The network ID of a subnet in that VPC."
  type        = string
}

variable "ssh_key" {
  description = "The name of a key pair in the project."
  type        = string
}

variable "flavor" {
  description = "The nodes' flavor."
  type        = string
  default     = "c7.xlarge.2"
}

variable "node_count" {
  description = "The size that a new pool starts with. Before a new flavor, raise it to the size that the autoscaler has reached."
  type        = number
  default     = 2
}

variable "os" {
  description = "The nodes' operating system."
  type        = string
  default     = "Huawei Cloud EulerOS 2.0"
}

variable "autoscaler_version" {
  description = "A version of the autoscaler add-on that suits the cluster, as the CCE console lists it."
  type        = string
}

variable "scale_down" {
  description = "Whether the autoscaler also removes idle nodes."
  type        = bool
  default     = true
}
