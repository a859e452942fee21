#!/bin/sh
# By the group's id or name. For another region, put REGION: before it.
terraform import polystack_network_security_group_rules.web web
