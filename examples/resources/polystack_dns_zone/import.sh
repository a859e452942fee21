#!/bin/sh
# For example, by name:
terraform import polystack_dns_zone.shop shop.example.
