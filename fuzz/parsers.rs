//! The provider's parsers alone, so that a fuzz build leaves out TLS, gRPC and HTTP.

#![allow(dead_code, unused_imports)]

#[path = "../src/catalog/mod.rs"]
pub mod catalog;

#[path = "../src/http"]
pub mod http {
    mod text;

    pub use text::one_line;
    pub type Query = Vec<(String, String)>;
}

#[path = "../src/clouds/replies"]
pub mod replies {
    pub mod fault;
    pub mod next_page;
}

#[path = "../src/plugin"]
pub mod plugin {
    pub mod codec;
    mod number;
    mod types;
    mod value;

    pub use {number::Number, types::Type, value::Value};
}
