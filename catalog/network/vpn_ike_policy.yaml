typed_name: polystack_network_vpn_ike_policy
description: The key exchange settings of VPN connections.
verified: true
path: /vpn/ikepolicies
key: ikepolicy
list_key: ikepolicies
advice:
  - status: 409
    message: "*in use by existing IPsecSiteConnection*"
    next_step: A policy that a connection uses can be neither changed nor deleted. Give it `lifecycle { create_before_destroy = true }` and apply with `-replace` for it, so that the connection moves to a new one.
use: [description, project]
attributes:
  id: {type: string, access: read_only, description: The VPN IKE policy's id.}
  auth_algorithm:
    type: string
    default: sha256
    clear: sha256
    filter: auth_algorithm
    values: [aes-cmac, aes-xcbc, sha1, sha256, sha384, sha512]
    description: The hash that authenticates packets.
  encryption_algorithm:
    type: string
    default: aes-128
    clear: aes-128
    filter: encryption_algorithm
    values:
      - "3des"
      - aes-128
      - aes-128-ccm-12
      - aes-128-ccm-16
      - aes-128-ccm-8
      - aes-128-ctr
      - aes-128-gcm-12
      - aes-128-gcm-16
      - aes-128-gcm-8
      - aes-192
      - aes-192-ccm-12
      - aes-192-ccm-16
      - aes-192-ccm-8
      - aes-192-ctr
      - aes-192-gcm-12
      - aes-192-gcm-16
      - aes-192-gcm-8
      - aes-256
      - aes-256-ccm-12
      - aes-256-ccm-16
      - aes-256-ccm-8
      - aes-256-ctr
      - aes-256-gcm-12
      - aes-256-gcm-16
      - aes-256-gcm-8
    description: The cipher.
  ike_version:
    type: string
    default: v1
    clear: v1
    filter: ike_version
    values: [v1, v2]
    description: The version of IKE.
  lifetime:
    type: object
    refuses_null: true
    description: How long keys are used before they are renewed.
    fields:
      units: {type: string, description: "The unit, `seconds`."}
      value: {type: int, description: "The number of units, at least 60."}
    default: {units: seconds, value: 3600}
  name:
    type: string
    default: ""
    clear: ""
    filter: name
    starts_empty: true
    description: The VPN IKE policy's name.
  pfs:
    type: string
    default: group5
    clear: group5
    filter: pfs
    values:
      - group14
      - group15
      - group16
      - group17
      - group18
      - group19
      - group2
      - group20
      - group21
      - group22
      - group23
      - group24
      - group25
      - group26
      - group27
      - group28
      - group29
      - group30
      - group31
      - group5
    description: The Diffie-Hellman group, for perfect forward secrecy.
  phase1_negotiation_mode:
    type: string
    default: main
    clear: main
    filter: phase1_negotiation_mode
    values: [aggressive, main]
    description: The mode of IKEv1's first phase.
export: {usual: {lifetime: {units: seconds, value: 3600}}}
go:
  openstack_vpnaas_ike_policy_v2:
    timeouts: [create, update, delete]
    optional:
      - name
      - description
      - auth_algorithm: {default: sha256}
      - encryption_algorithm: {default: aes-128}
      - pfs: {default: group5}
      - phase1_negotiation_mode: {default: main}
      - ike_version: {default: v1}
      - value_specs
    computed: [tenant_id, lifetime: {type: set, computed: [units, value]}]
law_exceptions:
  needed:
    Neutron's database refuses the API's own default, sha1: [auth_algorithm]
