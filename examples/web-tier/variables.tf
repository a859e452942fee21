variable "domain" {
  description = "The zone to create, such as example.org. The site is www in it."
  type        = string
}

variable "subnet" {
  description = "The name of the subnet for the servers and the load balancer."
  type        = string
}

variable "image" {
  description = "The name of an image with cloud-init and Python."
  type        = string
}

variable "flavor" {
  type    = string
  default = "m1.small"
}

variable "servers" {
  type    = number
  default = 2
}
