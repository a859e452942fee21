clouds:
  lab-admin:
    region_name: RegionOne
    identity_api_version: "3"
    auth:
      auth_url: ${keystone_url}/v3
      username: admin
      password: "${password}"
      project_name: admin
      user_domain_name: Default
      project_domain_name: Default
  lab-member:
    region_name: RegionOne
    identity_api_version: "3"
    auth:
      auth_url: ${keystone_url}/v3
      username: member
      password: "${password}"
      project_name: demo
      user_domain_name: Default
      project_domain_name: Default
  lab-system:
    region_name: RegionOne
    identity_api_version: "3"
    auth:
      auth_url: ${keystone_url}/v3
      username: admin
      password: "${password}"
      user_domain_name: Default
      system_scope: all
