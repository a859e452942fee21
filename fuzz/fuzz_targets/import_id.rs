//! For every type, an address that an import id names can be written as an id that names it again.

#![no_main]

use std::sync::LazyLock;

use polystack_fuzz::catalog::{Catalog, ImportId, TypeRef};

static KINDS: LazyLock<Vec<TypeRef>> = LazyLock::new(|| {
    let catalog = Catalog::default();
    let services = catalog.service_names().into_iter();
    services
        .flat_map(|service| catalog.types_of(service).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|input: (u16, &str)| {
    let (choice, text) = input;
    if let Ok(id) = ImportId::parse(text) {
        let _ = Catalog::default().type_ref(id.service, id.type_name);
    }
    let type_ = &KINDS[usize::from(choice) % KINDS.len()];
    for address in type_.addresses_in(text).unwrap_or_default() {
        let again = type_.addresses_in(&type_.import_tail(&address)).unwrap();
        assert!(
            again.contains(&address),
            "{type_}: {address:?} came back as {again:?}"
        );
    }
});
