resources:
  service:
    type: sharedfilesystem_securityservice_v2
    args: {name: $name, type: ldap}
    edit: {description: two}
    draw: {dns_ip: [192.0.2.53], server: [ldap.example.org], domain: [example.org]}
  network:
    type: sharedfilesystem_sharenetwork_v2
    args: {name: $name, neutron_net_id: $private, neutron_subnet_id: $private_subnet}
    edit: {security_service_ids: ["@service"]}
    draw: {description: [one, two]}
  share:
    type: sharedfilesystem_share_v2
    args: {name: $name, share_proto: NFS, size: 1, share_type: default, metadata: {a: one}}
    edit: {size: 2, metadata: {b: two}}
    draw: {description: [one, two]}
    varies: [export_locations, availability_zone]
  access:
    type: sharedfilesystem_share_access_v2
    args: {share_id: "@share", access_type: ip, access_to: 192.0.2.0/24, access_level: rw}
    edit: {access_to: 198.51.100.0/24}
    import_id: "{share_id}/{id}"
data:
  zones: {type: sharedfilesystem_availability_zones_v2, differs: {It is another digest of the names: [id]}}
  found_share: {type: sharedfilesystem_share_v2, args: {name: "@share.name"}, varies: [export_locations, availability_zone]}
  found_network: {type: sharedfilesystem_sharenetwork_v2, args: {name: "@network.name"}}
