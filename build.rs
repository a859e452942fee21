//! Embeds the catalogue, and generates the gRPC server with `protox`, so that no `protoc` is needed.

#[path = "build/catalog.rs"]
mod catalog;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    if let Err(error) = catalog::embed("catalog".as_ref()) {
        println!("cargo::error={error}");
    }
    let folder = "src/plugin/proto";
    println!("cargo::rerun-if-changed={folder}");
    tonic_prost_build::configure()
        .build_client(false)
        .compile_fds(protox::compile(
            ["provider.proto", "controller.proto"],
            [folder],
        )?)?;
    Ok(())
}
