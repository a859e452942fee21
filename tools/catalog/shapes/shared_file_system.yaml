access_rule:
  attributes:
    access_level: {values: [rw, ro]}
    access_type: {values: [ip, user, cert, cephx]}
security_service:
  attributes:
    type: {values: [ldap, kerberos, active_directory]}
share:
  attributes:
    share_protocol: {values: [NFS, CIFS, CEPHFS, GLUSTERFS, HDFS, MAPRFS]}
share_group_snapshot:
  attributes:
    members:
      fields: {id: string, share_id: string, size: int, status: string}
share_network:
  attributes:
    share_network_subnets:
      fields:
        id: string
        availability_zone: string
        neutron_net_id: string
        neutron_subnet_id: string
        network_type: string
        segmentation_id: int
        cidr: string
        ip_version: int
        gateway: string
        mtu: int
share_type:
  noise: [required_extra_specs]
