//! Between an argument's value and what it asks for.

use crate::plugin::Value;
use crate::reconcile::Want;

impl From<&Value> for Want {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::Unmanaged,
            Value::Unknown => Self::Unknown,
            value => Self::Value(value.to_json()),
        }
    }
}

impl From<&Want> for Value {
    fn from(want: &Want) -> Self {
        match want {
            Want::Value(value) => value.into(),
            Want::Unmanaged | Want::Clear | Want::Unknown => Self::Null,
        }
    }
}
