//! The pool's name, where its nodes stand, and their networks.

use super::checks;
use super::field::{Effect, Field, Kind::*, Omitted::*, template};

pub const FIELDS: &[Field] = &[
    Field::new("region_name", Text, "The region; by default the provider's.")
        .omitted(Kept)
        .replaces(),
    Field::new("cluster", Text, "The cluster's name or id.")
        .required()
        .replaces()
        .aliases(&["cluster_id", "cluster_name"])
        .check(checks::not_empty),
    Field::new("name", Text, "The pool's name. Give this or `name_prefix`.")
        .at(&["metadata", "name"])
        .omitted(Kept)
        .check(checks::pool_name),
    Field::new("name_prefix", Text, "Gives the pool a name of this text and eight random characters, so that `create_before_destroy` never needs one name twice. A pool whose name starts otherwise is renamed.")
        .check(checks::name_prefix),
    Field::new("availability_zone", Text, "The nodes' zone, or `random`.")
        .at(template!["az"])
        .omitted(Default(r#""random""#))
        .replaces(),
    Field::new("partition", Text, "`center`, or the zone of an edge site, in a cluster that spans both.")
        .at(template!["partition"])
        .optional(Kept)
        .replaces()
        .huawei_only(),
    Field::new("enterprise_project_id", Text, "The enterprise project of the nodes' servers; by default the cluster's.")
        .at(template!["serverEnterpriseProjectID"])
        .optional(Kept)
        .huawei_only(),
    Field::new("network", Text, "The name or id of a subnet in the cluster's VPC; by default the cluster's own. The id is the subnet's *network ID*.")
        .at(template!["nodeNicSpec", "primaryNic", "subnetId"])
        .omitted(Kept)
        .replaces_on_otc()
        .aliases(&["network_id", "network_name"]),
    Field::new("subnet_list", TextList, "Ids of up to 20 subnets for the nodes, which take the place of `network`.")
        .at(template!["nodeNicSpec", "primaryNic", "subnetList"])
        .optional(Withdrawn)
        .huawei_only()
        .check(checks::ids::<20>),
    Field::new("ecs_group", Text, "The id of an ECS server group for the nodes.")
        .at(&["spec", "nodeManagement", "serverGroupReference"])
        .omitted(Withdrawn)
        .replaces_on_otc()
        .on_huawei(Effect::InPlaceIfEmpty),
    Field::new("security_groups", TextSet, "Ids of security groups, in place of the cluster's group for nodes.")
        .at(&["spec", "customSecurityGroups"])
        .omitted(Withdrawn)
        .replaces_on_otc()
        .check(checks::no_empty_element),
    Field::new("pod_security_groups", IdSet, "Ids of up to 5 security groups for the pods, in a CCE Turbo cluster.")
        .at(&["spec", "podSecurityGroups"])
        .optional(Unset)
        .may_be_hidden()
        .on_huawei(Effect::InPlaceIfAccepted)
        .huawei_only()
        .check(checks::ids::<5>),
    Field::new("nic_multiqueue", Text, "The queues of each network card in a CCE Turbo cluster, as JSON text such as `[{\"queue\":4}]`.")
        .at(template!["extendParam", "nicMultiqueue"])
        .optional(Kept)
        .replaces(),
    Field::new("nic_threshold", Text, "The low and high share of network cards bound ahead of need in a CCE Turbo cluster, such as `0.3:0.6`.")
        .at(template!["extendParam", "nicThreshold"])
        .optional(Kept)
        .replaces(),
];
