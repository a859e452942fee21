#!/bin/sh
# For example, by name in another region:
terraform import polystack_network.web RegionTwo:web
