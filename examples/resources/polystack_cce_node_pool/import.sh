#!/bin/sh
# CLUSTER/POOL, each a name or an id. Put REGION/ first for another region than the provider's.
terraform import polystack_cce_node_pool.batch production/batch
