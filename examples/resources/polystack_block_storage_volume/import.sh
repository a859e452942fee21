#!/bin/sh
# For example, by id:
terraform import polystack_block_storage_volume.data 5f2c1b7e-93a4-4d08-b6e1-0c7d8a2f4e61
