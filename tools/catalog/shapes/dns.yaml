floating_ip:
  typed_name: polystack_dns_floating_ip_ptr
