typed_name: polystack_coe_cluster_certificate
description: A client certificate signed by a cluster's authority.
verified: true
path: /certificates
# A read shows the cluster's authority, not the certificate that was signed.
operations: [create]
id: cluster_uuid
attributes:
  id: {read: cluster_uuid, type: string, access: read_only, description: The cluster certificate's id.}
  cluster_uuid:
    type: string
    required: true
    ref: container_infrastructure_management/cluster
    takes_name: true
    description: The cluster whose authority signs it.
  csr: {type: string, required: true, description: "A certificate signing request, in PEM."}
  pem: {type: string, access: read_only, description: "The signed certificate, in PEM."}
