allocation: A claim on one bare metal node that has a resource class and traits.
chassis: A group of bare metal nodes.
deploy_template: Deploy steps that run on a node when an instance asks for the trait of this name.
inspection_rule: Actions taken on a node whose inspection data meets conditions.
node: A physical machine that Ironic manages.
port: A network interface of a bare metal node.
port_group: A bond of a bare metal node's ports.
runbook: Cleaning or servicing steps for the nodes that have a matching trait.
volume_connector: The initiator with which a bare metal node reaches storage.
volume_target: A remote volume that a bare metal node attaches or boots from.
