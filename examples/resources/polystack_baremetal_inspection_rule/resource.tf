# Mark each node that has been inspected
# By default, this needs a system administrator.

resource "polystack_baremetal_inspection_rule" "mark" {
  description = "Mark inspected nodes"
  actions     = [{ op = "set-attribute", args = ["/extra/inspected", "yes"] }]
}
