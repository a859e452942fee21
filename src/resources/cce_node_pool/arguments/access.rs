//! How the nodes are reached: their login and their public address.

use super::checks::{self, within};
use super::field::{Effect, Field, Kind::*, Omitted::*, template};

pub const FIELDS: &[Field] = &[
    Field::new("ssh_key", Text, "The name of a key pair. Give one of this, `password` and `password_wo`.")
        .at(template!["login", "sshKey"])
        .omitted(Cleared)
        .on_otc(Effect::InPlaceIfAccepted),
    Field::new("public_key", PublicKey, "The public half of `ssh_key`.")
        .at(template!["extendParam", "publicKey"])
        .omitted(Kept)
        .replaces_on_otc()
        .on_huawei(Effect::Ignored),
    Field::new("password", Password, "The password of `root`, plain or already salted. It is stored in state. Open Telekom Cloud documents password login as unsupported.")
        .replaces_on_otc()
        .check(checks::password),
    Field::new("password_wo", Password, "`password`, kept out of plan and state. Change `password_wo_version` to send a new one.")
        .write_only()
        .replaces_on_otc()
        .check(checks::password),
    Field::new("password_wo_version", Number, "Any number; changing it sends `password_wo` again.")
        .replaces_on_otc(),
    Field::new("public_ip", Object(PUBLIC_IP), "Gives each node an elastic IP address.")
        .at(template!["publicIP"])
        .omitted(Withdrawn)
        .replaces_on_otc(),
];

const PUBLIC_IP: &[Field] = &[
    Field::new("ip_type", Text, "The address type, such as `5_bgp`.")
        .at(&["iptype"])
        .required()
        .check(checks::not_empty),
    Field::new("bandwidth_size", Number, "The bandwidth in Mbit/s.")
        .at(&["bandwidth", "size"])
        .omitted(Default("1"))
        .check(within::<1, { checks::LARGEST }>),
    Field::new(
        "share_type",
        Text,
        "`PER`, for a bandwidth of each node's own.",
    )
    .at(&["bandwidth", "sharetype"])
    .omitted(Default(r#""PER""#)),
    Field::new(
        "charge_mode",
        Text,
        "What is billed: `bandwidth` or `traffic`.",
    )
    .at(&["bandwidth", "chargemode"])
    .omitted(Default(r#""bandwidth""#))
    .absent_means("bandwidth")
    .check(checks::charge_mode),
];
