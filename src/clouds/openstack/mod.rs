//! The engine that drives any catalogue type.
