//! Generates the gRPC server with `protox`, so that no `protoc` is needed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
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
