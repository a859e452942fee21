variable "name" {
  type    = string
  default = "apps"
}

variable "image" {
  description = "The name of an image whose os_distro the cloud's Magnum driver supports."
  type        = string
}

variable "keypair" {
  description = "The name of the key pair for the nodes."
  type        = string
}

variable "external_network" {
  type    = string
  default = "public"
}

variable "flavor" {
  type    = string
  default = "m1.medium"
}

variable "workers" {
  description = "Changing it resizes the cluster."
  type        = number
  default     = 2
}
