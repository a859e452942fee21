//! The nodes' system disk and data disks.

use super::checks::{self, within};
use super::field::{Field, Kind::*, Omitted::*, template};
use super::storage;

pub const FIELDS: &[Field] = &[
    Field::new("root_volume_size", Number, "The system disk's size in GB, from 40 to 1024. Huawei Cloud takes 20 from Kubernetes 1.28 on.")
        .at(template!["rootVolume", "size"])
        .omitted(Default("40"))
        .replaces_on_otc()
        .check(within::<20, 1024>),
    Field::new("root_volume_type", Text, "The system disk's type, such as `SAS`, `SSD` or `GPSSD`.")
        .at(template!["rootVolume", "volumetype"])
        .omitted(Default(r#""SAS""#))
        .replaces_on_otc()
        .check(checks::not_empty),
    Field::new("root_volume_cmk_id", Text, "The id of a KMS key. Setting it encrypts the system disk; empty for no encryption.")
        .at(template!["rootVolume", "metadata", "__system__cmkid"])
        .marked_by(template!["rootVolume", "metadata", "__system__encrypted"], "1")
        .optional(Unset)
        .replaces_on_otc(),
    Field::new("root_volume_iops", Number, "The system disk's provisioned IOPS, which the types `GPSSD2` and `ESSD2` need.")
        .at(template!["rootVolume", "iops"])
        .optional(Unset)
        .huawei_only()
        .check(checks::count),
    Field::new("root_volume_throughput", Number, "The system disk's provisioned throughput in MiB/s, which the type `GPSSD2` needs.")
        .at(template!["rootVolume", "throughput"])
        .optional(Unset)
        .huawei_only()
        .check(checks::count),
    Field::new("root_volume_dss_pool_id", Text, "The id of the dedicated storage pool that holds the system disk.")
        .at(template!["rootVolume", "cluster_id"])
        .optional(Unset)
        .marked_by(template!["rootVolume", "cluster_type"], "dss")
        .huawei_only(),
    Field::new("root_volume_hw_passthrough", Flag, "Whether the system disk is attached as a SCSI device, which `ElasticBMS` needs.")
        .at(template!["rootVolume", "hw:passthrough"])
        .optional(Unset)
        .replaces_on_otc(),
    Field::new("root_volume_extend_params", DiskParams, "Further ECS parameters of the system disk (`extendParam`).")
        .at(template!["rootVolume", "extendParam"])
        .optional(Unset)
        .replaces_on_otc(),
    Field::new("data_volumes", List(VOLUME), "Each node's data disks, at most 16. The first holds the containers.")
        .at(template!["dataVolumes"])
        .omitted(Default(r#"[{"volumetype": "SAS", "size": 100}]"#))
        .replaces_on_otc()
        .check(checks::at_most::<16>),
    Field::new("storage", Object(storage::FIELDS), "How the disks are divided into volume groups.")
        .at(template!["storage"])
        .omitted(Kept)
        .replaces_on_otc(),
    Field::new("lvm_config", Text, "The data disk's layout in CCE's older notation (`DockerLVMConfigOverride`); prefer `storage`.")
        .at(template!["extendParam", "DockerLVMConfigOverride"])
        .omitted(Kept)
        .replaces(),
];

const VOLUME: &[Field] = &[
    Field::new("volumetype", Text, "The disk's type.")
        .at(&["volumetype"])
        .omitted(Default(r#""SAS""#))
        .check(checks::not_empty),
    Field::new("size", Number, "The size in GB, from 100 to 32768. With `storage`, Huawei Cloud takes 20 for the first disk and 10 for the others.")
        .at(&["size"])
        .omitted(Default("100"))
        .check(within::<10, 32768>),
    Field::new("encrypted", DigitFlag, "Whether the disk is encrypted, with the key `cmk_id`.")
        .at(&["metadata", "__system__encrypted"])
        .omitted(Default("false"))
        .twin("cmk_id"),
    Field::new("cmk_id", Text, "The id of a KMS key; empty for none.")
        .at(&["metadata", "__system__cmkid"])
        .omitted(Default(r#""""#))
        .twin("encrypted"),
    Field::new("iops", Number, "The provisioned IOPS, which the types `GPSSD2` and `ESSD2` need.")
        .at(&["iops"])
        .optional(Unset)
        .huawei_only()
        .check(checks::count),
    Field::new("throughput", Number, "The provisioned throughput in MiB/s, which the type `GPSSD2` needs.")
        .at(&["throughput"])
        .optional(Unset)
        .huawei_only()
        .check(checks::count),
    Field::new("dss_pool_id", Text, "The id of the dedicated storage pool that holds it.")
        .at(&["cluster_id"])
        .optional(Unset)
        .marked_by(&["cluster_type"], "dss")
        .huawei_only(),
    Field::new("hw_passthrough", Flag, "Whether it is attached as a SCSI device, which `ElasticBMS` needs.")
        .at(&["hw:passthrough"])
        .optional(Unset),
    Field::new("extend_params", DiskParams, "Further ECS parameters (`extendParam`).")
        .at(&["extendParam"])
        .optional(Unset),
];
