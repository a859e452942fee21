//! Values as the CLIs send and store them: msgpack on the wire, JSON in state.

mod decode;
mod dynamic;
mod encode;
mod json;
#[cfg(test)]
mod tests;
mod typed;

pub use decode::decode;
pub use encode::encode;
pub use json::{decode_stored, type_to_json};
pub use typed::{TooDeep, TypedValue};
