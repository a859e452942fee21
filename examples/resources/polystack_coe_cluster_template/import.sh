#!/bin/sh
# By name or by id, in the provider's region.
terraform import polystack_coe_cluster_template.kubernetes kubernetes

# By id, in another region.
terraform import polystack_coe_cluster_template.kubernetes 27e3153e-d5bf-4b7e-b517-fb518e17f34c@RegionTwo
