typed_name: polystack_shared_file_system_security_service
description: An LDAP, Kerberos or Active Directory service for shares.
verified: true
path: /security-services
key: security_service
list_key: security_services
microversion: {preferred: "2.76"}
list: {path: /security-services/detail}
page_by_offset: true
use: [timestamps]
attributes:
  id: {type: string, access: read_only, description: The security service's id.}
  name: {type: string, filter: name, starts_empty: true, description: The security service's name.}
  description: {type: string, starts_empty: true, description: A description in your own words.}
  type:
    type: string
    required: true
    filter: type
    refuses_null: true
    values: [ldap, kerberos, active_directory]
    description: The kind of directory.
  dns_ip:
    type: string
    filter: dns_ip
    starts_empty: true
    description: The address of a name server that knows the domain.
  server: {type: string, filter: server, starts_empty: true, description: The directory server's host name or address.}
  domain: {type: string, filter: domain, starts_empty: true, description: The directory's domain.}
  user: {type: string, filter: user, starts_empty: true, description: The account with which share servers join.}
  password: {type: string, secret: true, description: The password of `user`.}
  ou: {type: string, since: "2.44", starts_empty: true, description: The organizational unit that share servers join.}
  default_ad_site:
    type: string
    since: "2.76"
    starts_empty: true
    description: The Active Directory site to use, in place of `server`.
  project_id: {type: string, access: read_only, ref: identity/project, description: The project that it belongs to.}
go:
  openstack_sharedfilesystem_securityservice_v2:
    timeouts: [create, update, delete]
    required: [type]
    optional: [name, description, dns_ip, ou, user, password: {unread: true}, domain, server]
    read_only: [project_id]
law_exceptions:
  removed:
    Manila signs in to the directory with it, so a password stays: [password]
