# Let another user read your project

variable "user_id" {
  description = "The other user's id."
  type        = string
}

data "polystack_auth_scope" "current" {}

resource "polystack_identity_trust" "audit" {
  trustor_user_id  = data.polystack_auth_scope.current.user_id
  trustee_user_id  = var.user_id
  project_id       = data.polystack_auth_scope.current.project_id
  roles            = [{ name = "reader" }]
  is_impersonation = false
}
