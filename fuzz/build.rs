//! The parsers include the catalogue, as the provider does.

#[path = "../build/catalog.rs"]
mod catalog;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    catalog::embed("../../catalog".as_ref())
}
