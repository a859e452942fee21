variable "name" {
  type = string
}

variable "driver" {
  type    = string
  default = "redfish"
}

variable "bmc_url" {
  description = "The machine's management controller, such as https://bmc-7.example.org."
  type        = string
}

variable "bmc_username" {
  type    = string
  default = "admin"
}

variable "bmc_password" {
  type      = string
  sensitive = true
}

variable "mac_addresses" {
  description = "The machine's network cards. It boots from the first."
  type        = list(string)
}
