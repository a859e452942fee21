typed_name: polystack_shared_file_system_share_network_security_service
description: Adds a security service to a share network.
verified: true
path: /share-networks/{share_network_id}/action
form: link
operations: [create, delete, list]
list_key: security_services
keys: [share_network_id, security_service_id]
microversion: {preferred: "2.63"}
create: {method: POST, body: {add_security_service: {security_service_id: "{security_service_id}"}}}
delete: {method: POST, body: {remove_security_service: {security_service_id: "{security_service_id}"}}}
list: {path: /security-services, query: {share_network_id: "{share_network_id}"}}
attributes:
  share_network_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: shared_file_system/share_network
    description: The share network whose servers use it.
  security_service_id:
    read: id
    type: string
    required: true
    ref: shared_file_system/security_service
    description: The directory to use.
