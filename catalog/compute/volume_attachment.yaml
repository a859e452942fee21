typed_name: polystack_compute_volume_attachment
description: Attaches a volume to a server.
verified: true
path: /servers/{server_id}/os-volume_attachments
key: volumeAttachment
list_key: volumeAttachments
id: volumeId
microversion: {preferred: "2.89"}
update: {since: "2.85", body: {volumeAttachment: {volumeId: "{id}", delete_on_termination: "{delete_on_termination}"}}}
# A new attachment has a new attachment_id, and only delete_on_termination changes in place.
witnesses:
  - {of: volume_id, in: attachments, shows: {attachment_id: attachment_id, server_id: server_id, device: device}}
  - {of: server_id, in: attached_volumes, shows: {id: volume_id, delete_on_termination: delete_on_termination}}
status: {of: volume_id, ready: [in-use], failed: [error*], gone: [available], on_delete: busy}
queue_under: [server_id]
attributes:
  id: {read: volumeId, type: string, access: read_only, description: The volume attachment's id.}
  server_id:
    type: string
    place: path
    access: create_only
    required: true
    ref: compute/server
    description: The server to attach it to.
  device:
    type: string
    access: create_only
    is_hint: true
    description: The device to ask for, such as `/dev/vdb`. Most hypervisors choose their own.
    checks: [{when: {device: {not: /dev/*}}, message: Write a path such as `/dev/vdb`.}]
  volume_id:
    wire: volumeId
    type: string
    access: create_only
    required: true
    ref: block_storage/volume
    description: The volume to attach.
  attachment_id: {type: string, access: read_only, description: Cinder's id for this attachment.}
  bdm_id: {wire: bdm_uuid, type: string, access: read_only, description: The id of Nova's block device mapping.}
  tag:
    type: string
    access: create_only
    since: "2.49"
    max_length: 60
    description: A label that the guest finds in its metadata.
  delete_on_termination:
    type: bool
    default: false
    clear: false
    since: "2.79"
    description: Delete the volume along with the server.
export:
  skip: [{if: {device: [/dev/vda, /dev/sda, /dev/xvda]}, why: a server's root disk cannot be detached}]
  omit: [{attributes: [device]}]
  label: [server_id, volume_id]
go:
  openstack_compute_volume_attach_v2:
    id: "{server_id}/{id}"
    timeouts: [create, delete]
    required: [instance_id: server_id, volume_id]
    optional:
      - multiattach: {type: bool, needless: the microversion in use allows it}
      - tag
      - vendor_options:
          to: .
          type: set
          max: 1
          optional: [ignore_volume_confirmation: {to: wait, negated: true, default: false}]
    computed: [device]
    parents: {server_id: "{instance_id}"}
