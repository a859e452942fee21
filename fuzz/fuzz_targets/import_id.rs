//! For every type, an address that an import id names can be written as an id that names it again.

#![no_main]

use std::sync::LazyLock;

use polystack_fuzz::catalog::{Catalog, ImportId, Kind};

static KINDS: LazyLock<Vec<Kind>> = LazyLock::new(|| {
    let catalog = Catalog::default();
    let services = catalog.service_names().into_iter();
    services
        .flat_map(|service| catalog.kinds(service).unwrap())
        .collect()
});

libfuzzer_sys::fuzz_target!(|input: (u16, &str)| {
    let (choice, text) = input;
    if let Ok(id) = ImportId::parse(text) {
        let _ = Catalog::default().kind(id.service, id.type_name);
    }
    let kind = &KINDS[usize::from(choice) % KINDS.len()];
    for address in kind.addresses_in(text).unwrap_or_default() {
        let again = kind.addresses_in(&kind.import_tail(&address)).unwrap();
        assert!(
            again.contains(&address),
            "{kind}: {address:?} came back as {again:?}"
        );
    }
});
