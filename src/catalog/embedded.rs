//! What `build/catalog.rs` makes of the files in `catalog/`.

macro_rules! built {
    ($file:literal) => {
        concat!(env!("OUT_DIR"), "/catalog/", $file)
    };
}

/// One built-in service with its types, as JSON.
pub(super) struct ServiceFile {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub text: &'static str,
}

pub(super) const SERVICES: &[ServiceFile] = include!(built!("services.rs"));

/// Each typed name, its `service/type`, and whether its objects can be read: known without parsing.
pub const TYPED_NAMES: &[(&str, &str, bool)] = include!(built!("typed_names.rs"));

/// Each type's `export`, as JSON, by `service/type`.
pub(super) const EXPORT: &str = include_str!(built!("_export.json"));

/// Each `go`, as JSON, by `service/type` or by service.
pub const GO: &str = include_str!(built!("_go.json"));
