# Why `polystack/openstack` differs from the schema of the Go provider 1.31. Lines may hold `*`.

Release 3.4 no longer has the type:
  - blockstorage_quotaset_v2 is missing
  - blockstorage_volume_attach_v2 is missing
  - blockstorage_volume_v1 is missing
  - data.blockstorage_*_v2 is missing
  - "*fw_*_v1 is missing"
  - lb_*_v1 is missing
Release 3.4 no longer has the argument:
  - "*blockstorage_volume_v3.multiattach is missing"
  - compute_instance_v2.*floating_ip is missing
  - compute_instance_v2.volume is missing
  - data.images_image_ids_v2.sort_* is missing
  - data.networking_subnet_v2.dhcp_disabled is missing
  - images_image_v2.update_at is missing
Release 3.4 has it in this form:
  - compute_instance_v2.access_ip_v? is read-only
  - compute_keypair_v2.private_key is sensitive
  - data.images_image_v2.* is optional
  - dns_recordset_v2.records *
  - lb_loadbalancer_v2.vip_port_id is optional
  - networking_port_v2.fixed_ip.subnet_id is optional
  - objectstorage_container_v1.versioning*
  - objectstorage_tempurl_v1.url is sensitive
  - vpnaas_endpoint_group_v2.endpoints has another type
An environment variable can stand in for it, as in the Go provider:
  - "*_floatingip_v2.pool is optional"
  - containerinfra_cluster_v1.cluster_template_id is optional
  - containerinfra_clustertemplate_v1.image is optional
It is a secret that no state holds:
  - provider.* is sensitive
The Go provider lets it be set, and never sends it:
  - data.compute_instance_v2.user_data is read-only
  - orchestration_stack_v1.* is read-only
