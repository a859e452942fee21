#!/bin/sh
# service/type/id-or-name
terraform import polystack_generic_resource.web network/network/web

# Parents come before the id, and another region before the service.
terraform import polystack_generic_resource.www RegionTwo:dns/recordset/ZONE_ID/RECORDSET_ID
