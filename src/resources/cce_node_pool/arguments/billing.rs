//! How the nodes are paid for.

use super::checks::{self, within};
use super::field::{Effect, Field, Kind::*, Omitted::*, template};

pub const FIELDS: &[Field] = &[
    Field::new("charging_mode", BillingMode, "`postPaid` (pay per use) or, on Huawei Cloud, `prePaid`. Prepaid nodes are paid for from the account's balance as they are created.")
        .at(template!["billingMode"])
        .omitted(Default(r#""postPaid""#))
        .absent_means("postPaid")
        .replaces()
        .huawei_only()
        .check(checks::charging_mode),
    Field::new("period_unit", Text, "`month` or `year`, for prepaid nodes.")
        .at(template!["extendParam", "periodType"])
        .optional(Unset)
        .may_be_hidden()
        .replaces()
        .huawei_only()
        .check(checks::period_unit),
    Field::new("period", Number, "How many months or years a prepaid node is bought for.")
        .at(template!["extendParam", "periodNum"])
        .optional(Unset)
        .may_be_hidden()
        .replaces()
        .huawei_only()
        .check(within::<0, 9>),
    Field::new("auto_renew", TextFlag, "Whether a prepaid node's subscription renews itself.")
        .at(template!["extendParam", "isAutoRenew"])
        .optional(Unset)
        .may_be_hidden()
        .on_huawei(Effect::InPlaceIfAccepted)
        .huawei_only(),
    Field::new("market_type", Text, "`spot` makes the nodes spot instances.")
        .at(template!["extendParam", "marketType"])
        .optional(Unset)
        .replaces()
        .huawei_only(),
    Field::new("spot_price", Text, "The most that a spot node may cost an hour; by default the pay-per-use price.")
        .at(template!["extendParam", "spotPrice"])
        .optional(Withdrawn)
        .huawei_only(),
];
