variable "name" {
  description = "The cluster's name, which begins the name of all that it has."
  type        = string
}

variable "domain" {
  description = "The zone to create, such as k8s.example.org. The API is `api` in it."
  type        = string
}

variable "image" {
  description = "The name of an image with cloud-init."
  type        = string
}

variable "ssh_public_key" {
  type = string
}

variable "admin_cidr" {
  description = "Who may reach the API and the nodes' SSH."
  type        = string
}

variable "public_api" {
  description = "Whether the API gets a floating address."
  type        = bool
  default     = true
}

variable "external_network" {
  type    = string
  default = "public"
}

variable "cidr" {
  type    = string
  default = "10.42.0.0/24"
}

variable "control_planes" {
  description = "By name. They boot from volumes, so that etcd outlives a host."
  type = map(object({
    flavor      = optional(string, "m1.small")
    volume_size = optional(number, 20)
  }))
  default = { cp-1 = {}, cp-2 = {}, cp-3 = {} }
}

variable "workers" {
  description = "By name. Giving one another image rebuilds it in place."
  type = map(object({
    flavor = optional(string, "m1.small")
    image  = optional(string)
    status = optional(string, "ACTIVE")
  }))
  default = { worker-1 = {}, worker-2 = {} }
}
