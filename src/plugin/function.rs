//! Provider functions.

use super::{Type, Value};

/// A pure function, called as `provider::NAME::function(…)`.
pub trait Function: Send + Sync + 'static {
    fn signature(&self) -> Signature;

    /// Gets one argument for each parameter, wholly known and, at its top level, not null.
    fn call(&self, arguments: &[Value]) -> Result<Value, FunctionError>;
}

pub struct Signature {
    pub summary: String,
    pub description: String,
    pub parameters: Vec<Parameter>,
    pub returns: Type,
}

pub struct Parameter {
    pub name: String,
    pub ty: Type,
    pub description: String,
}

#[derive(Debug, PartialEq, Eq)]
pub struct FunctionError {
    /// The position of the argument at fault, from 0.
    pub argument: Option<usize>,
    pub message: String,
}
