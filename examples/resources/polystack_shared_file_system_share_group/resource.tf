# Group an application's shares

data "polystack_shared_file_system_share_type" "default" {
  name = "default"
}

resource "polystack_shared_file_system_share_group" "wiki" {
  name        = "wiki"
  share_types = [data.polystack_shared_file_system_share_type.default.id]
}

resource "polystack_shared_file_system_share" "wiki" {
  name           = "wiki-uploads"
  share_protocol = "NFS"
  size           = 10
  share_group_id = polystack_shared_file_system_share_group.wiki.id
}
