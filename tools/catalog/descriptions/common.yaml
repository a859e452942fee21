# For each verified type that has an attribute of this name and no line of its own for it.
availability_zone: The availability zone.
availability_zone_hints: The zones in which it should be scheduled.
availability_zones: The zones in which it was scheduled.
created_at: When it was created.
description: Free text about it.
domain_id: The domain that owns it.
extra: Your own keys and values.
id: Its id.
is_admin_state_up: False turns it off.
is_enabled: False disables it.
metadata: Your own keys and values.
name: Its name.
operating_status: Whether it is seen to work.
project_id: The project that it belongs to.
provisioning_status: Whether the last change to it has been carried out.
qos_policy_id: The QoS policy that applies.
status: Its present status.
status_reason: Why it has that status.
tags: Labels to find it by.
updated_at: When it last changed.
user_id: The user that it belongs to.
