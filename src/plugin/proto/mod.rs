//! The code that `build.rs` generates from the `.proto` files beside this one.

pub use controller::grpc_controller_server::{GrpcController, GrpcControllerServer};

tonic::include_proto!("tfplugin6");

pub mod controller {
    tonic::include_proto!("plugin");
}
