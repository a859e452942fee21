# CCE clusters and add-ons for polystack_generic_resource. The format is described in
# docs/guides/catalog-files.md.
service: cce
endpoint: {catalog_types: [ccev2.0]}
types:
  cluster:
    path: /api/v3/projects/{current_project_id}/clusters
    list_key: items
    id: metadata.uid
    timeout_minutes: 30
    status: {ready: [Available], failed: [Error, Unavailable], reason: status.message}
    create:
      body:
        kind: Cluster
        apiVersion: v3
        metadata: {name: "{name}"}
        spec:
          type: VirtualMachine
          flavor: "{flavor}"
          version: "{version}"
          description: "{description}"
          hostNetwork: {vpc: "{vpc_id}", subnet: "{subnet_id}"}
          containerNetwork: {mode: "{container_network_mode}"}
    update:
      body: {spec: {description: "{description}"}}
    attributes:
      id: {read: metadata.uid, access: read_only}
      status: {wire: phase, read: status.phase, access: read_only}
      name: {read: metadata.name, type: string, access: create_only, required: true}
      flavor:
        read: spec.flavor
        type: string
        required: true
        via:
          inline_on_create: true
          set:
            - path: /api/v3/projects/{current_project_id}/clusters/{id}/operation/resize
              body: {flavorResize: "{value}"}
              until: {status: [Available], flavor: ["{value}"]}
      version: {read: spec.version, type: string, access: create_only}
      description: {read: spec.description, type: string, clear: "", compare: [empty]}
      vpc_id: {read: spec.hostNetwork.vpc, type: string, access: create_only, required: true}
      subnet_id: {read: spec.hostNetwork.subnet, type: string, access: create_only, required: true}
      container_network_mode:
        {read: spec.containerNetwork.mode, type: string, access: create_only, required: true}

  addon:
    path: /api/v3/addons
    operations: [create, read, update, delete]
    id: metadata.uid
    update_style: configured
    status: {ready: [running, available], failed: ["*Failed"], reason: status.message}
    create:
      body:
        kind: Addon
        apiVersion: v3
        metadata: {annotations: {addon.install/type: install}}
        spec: &spec
          clusterID: "{cluster_id}"
          addonTemplateName: "{template}"
          version: "{version}"
          values: "{values}"
    update:
      body:
        kind: Addon
        apiVersion: v3
        metadata: {annotations: {addon.upgrade/type: upgrade}}
        spec: *spec
    attributes:
      id: {read: metadata.uid, access: read_only}
      status: {wire: phase, read: status.status, access: read_only}
      cluster_id: {read: spec.clusterID, type: string, access: create_only, required: true}
      template: {read: spec.addonTemplateName, type: string, access: create_only, required: true}
      version: {read: spec.version, type: string, needs: [cluster_id, template, values]}
      values: {read: spec.values, type: object, needs: [cluster_id, template, version]}
