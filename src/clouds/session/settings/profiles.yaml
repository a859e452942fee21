# Built-in profiles. A profile of the same name in clouds-public.yaml wins.
public-clouds:
  auro:
    auth:
      auth_url: https://api.van2.auro.io:5000/v3
      user_domain_name: Default
      project_domain_name: Default
    regions: [RegionOne]
  binero:
    auth: {auth_url: "https://auth.binero.cloud:5000/v3"}
    regions: [europe-se-1]
  bluebox: # each customer has an address of their own
    regions: [RegionOne]
  catalyst:
    auth: {auth_url: "https://api.cloud.catalyst.net.nz:5000"}
    regions: [nz-por-1, nz_wlg_2]
  citycloud:
    auth: {auth_url: "https://{region_name}.citycloud.com:5000/v3"}
    regions: [Buf1, Fra1, Sto2, Kna1, dx1, tky1]
  conoha:
    auth: {auth_url: "https://identity.{region_name}.conoha.io"}
    regions: [sin1, sjc1, tyo1]
  dreamcompute:
    auth: {auth_url: "https://iad2.dream.io:5000"}
    regions: [RegionOne]
  elastx:
    auth: {auth_url: "https://ops.elastx.cloud:5000/v3"}
    regions: [se-sto]
  entercloudsuite:
    auth: {auth_url: "https://api.entercloudsuite.com"}
    regions: [it-mil1, nl-ams1, de-fra1]
  fuga:
    auth:
      auth_url: https://identity.api.fuga.io:5000
      user_domain_name: Default
      project_domain_name: Default
    regions: [cystack]
  huawei:
    cce_dialect: huawei
  limestonenetworks:
    auth: {auth_url: "https://auth.cloud.lstn.net:5000/v3"}
    regions: [us-dfw-1, us-slc]
  otc:
    auth: {auth_url: "https://iam.{region_name}.otc.t-systems.com/v3"}
    regions: [eu-de, eu-nl]
    cce_dialect: otc
  otc-swiss:
    auth: {auth_url: "https://iam-pub.eu-ch2.sc.otc.t-systems.com/v3"}
    regions: [eu-ch2]
    cce_dialect: otc
  ovh-us:
    auth:
      auth_url: https://auth.cloud.ovh.us
      user_domain_name: Default
      project_domain_name: Default
    regions: [US-EAST-VA-1, US-WEST-OR-1, US-EAST-VA, US-WEST-OR]
  rackspace:
    auth: {auth_url: "https://identity.api.rackspacecloud.com"}
    regions: [DFW, HKG, IAD, ORD, SYD, LON]
    block_storage_endpoint_override: "https://{region_name}.blockstorage.api.rackspacecloud.com/v2/"
    compute_service_name: cloudServersOpenStack
    database_service_type: "rax:database"
  switchcloud:
    auth: {auth_url: "https://identity.compute.cloud.switch.ch/v3"}
    regions: [zhw, zhc]
  switchengines:
    auth: {auth_url: "https://keystone.cloud.switch.ch:5000/v3"}
    regions: [LS, ZH]
  zetta:
    auth: {auth_url: "https://identity.api.zetta.io/v3"}
    regions: [no-osl1]

  # openstacksdk downloads these two from the addresses that also name them. Their regions
  # come and go, so none is the default.
  ovh: &ovh
    auth:
      auth_url: https://auth.cloud.ovh.net
      user_domain_name: Default
      project_domain_name: Default
  https://ovhcloud.com: *ovh
  vexxhost: &vexxhost
    auth: {auth_url: "https://auth.vexxhost.net"}
  https://vexxhost.com: *vexxhost

# Clouds that have shut down. Someone else may own their addresses by now, so none is kept.
closed: [betacloud, ibmcloud, internap, ultimum, unitedstack]
