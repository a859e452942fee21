#!/bin/sh
# For example, by name:
terraform import polystack_compute_server.web web-1
