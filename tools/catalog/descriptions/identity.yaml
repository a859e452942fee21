application_credential:
  _: A secret with which a program signs in to one project as a user.
  access_rules: The only requests that it may make.
  access_rules.id: An existing rule, in place of the other three.
  access_rules.method: The HTTP method.
  access_rules.path: The path, which may hold `*` and `**`.
  access_rules.service: The service type, such as `compute`.
  expires_at: When it stops working.
  roles: Some of the user's roles, by name or id. Unset, all.
  secret: The secret. Unset, Keystone makes one.
  unrestricted: Let it create and delete credentials and trusts.
credential: A secret that Keystone keeps for a user, such as a TOTP seed.
domain: A space of names for projects, users and groups.
domain_config: A domain's own identity backend, such as an LDAP directory.
ec2_credential: An access key and secret for the S3 and EC2 APIs.
endpoint: A service's URL in the catalog.
endpoint_group: The endpoints that match a filter.
endpoint_group_project: Puts an endpoint group in a project's catalog.
federation_protocol: Joins an identity provider to a mapping, for one protocol.
group:
  _: Users who get roles together.
  name: Its name, unique in the domain.
group_member:
  _: Puts a user in a group.
  group_id: The group.
  user_id: The user.
identity_provider: An outside source of federated users.
implied_role: Makes one role bring another with it.
limit: A project's or domain's own value for a registered limit.
mapping: Rules that turn federated attributes into users, groups and projects.
policy: A policy document that Keystone stores.
project:
  _: An owner of resources and quotas.
  is_domain: Make it act as a domain.
  name: Its name, unique in the domain.
  options: Keystone's own settings for it.
  options.immutable: Refuse changes and deletion.
  parent_id: The project above it.
project_endpoint: Puts an endpoint in a project's catalog.
region: A region of the catalog.
registered_limit: The default limit on one of a service's resources.
role:
  _: A name that services' policies grant rights to.
  domain_id: The domain that it is limited to. Unset, it is global.
  options: Keystone's own settings for it.
  options.immutable: Refuse changes and deletion.
role_assignment:
  _: Gives a user or a group a role on a project, a domain or the system.
  domain_id: The domain to give it on.
  group_id: The group that gets it.
  inherited: Give it on the projects below instead.
  project_id: The project to give it on.
  role_id: The role.
  system: Write `all` to give it on the system.
  user_id: The user who gets it.
service: A service in the catalog.
service_provider: Another cloud that accepts this Keystone's users.
trust: Lets one user act with another's roles on a project.
user:
  _: An account that can sign in.
  default_project_id: The project of a sign-in that names none. It grants no role.
  email: The user's address.
  federated: The user's identities at identity providers.
  name: The name to sign in with, unique in the domain.
  options: Exceptions to the password rules, and multi-factor settings.
  password: The password to sign in with.
