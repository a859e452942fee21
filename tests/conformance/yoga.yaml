# How the cases differ on Yoga.

# Each reason, with the cases that cannot run for it. Nor can a case that refers to one of them.
skip:
  Came after Yoga:
    - baremetal/inspection_rule
    - baremetal/runbook
    - dns/zone_share
    - network/default_security_group_rule
    - network/tap_mirror
    - shared_file_system/locked_rule
    - shared_file_system/resource_lock
    - shared_file_system/share_lock
    - shared_file_system/share_transfer
  The lab has no Yoga build of the plugin:
    - network/firewall_rule
    - network/last_firewall_rule
    - network/bgpvpn

# Keys that take the place of a case's own.
change:
  identity/registered_limit: {account: system}
  identity/used_limit: {account: system}
  identity/limit: {account: system}
  shared_file_system/access_rule: {without: [access_level]}
  shared_file_system/quota_class_set: {without: [backups, backup_gigabytes]}
  shared_file_system/quota_set: {without: [backups, backup_gigabytes]}
  shared_file_system/security_service: {without: [default_ad_site]}
  shared_file_system/share_network_subnet: {without: [metadata]}
  shared_file_system/share_snapshot: {without: [metadata]}
