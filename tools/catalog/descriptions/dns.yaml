blacklist: A pattern of zone names that users may not create.
floating_ip: The reverse (PTR) record of a floating address.
quota: A project's DNS quotas.
recordset:
  _: The records of one name and type in a zone.
  name: The full name, with its final dot.
  records: The values, as in a zone file.
  ttl: Seconds for which it may be cached. Unset, the zone's.
  type: The record type.
  zone_id: The zone.
tld: A top-level domain under which zones may be created.
tsigkey: A shared secret that signs zone transfers.
zone:
  _: A DNS zone.
  attributes: Hints by which a pool of name servers is chosen.
  delete_shares: Destroy it even if it is shared with other projects.
  email: The contact in a primary zone's SOA record.
  masters: The servers from which a secondary zone is transferred.
  name: The domain, with its final dot.
  serial: The serial number in its SOA record.
  ttl: Seconds for which its records may be cached.
  type: Whether its records are kept here or transferred from elsewhere.
zone_export: A zone file made from a zone.
zone_import: Creates a zone from a zone file.
zone_share: Lets another project manage records in a zone.
zone_transfer_accept: Takes over a zone that another project has offered.
zone_transfer_request: An offer of a zone to another project.
