//! The plugin process: handshake, connections and exit.

mod tls;

use std::{env, io::Write, time::Duration};

use anyhow::{Context, Result, ensure};
use base64::{Engine, prelude::BASE64_STANDARD_NO_PAD};
use futures::{Stream, StreamExt, stream};
use serde_json::{Value as Json, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status, transport::server::Connected};

use super::{
    Provider,
    platform::{self, Listener, NETWORK},
    proto::{
        GrpcController, GrpcControllerServer, controller::Empty, provider_server::ProviderServer,
    },
    rpc::PluginService,
};

/// The hosts that a source address with none means: in OpenTofu, and in Terraform.
pub const REGISTRY_HOSTS: [&str; 2] = ["registry.opentofu.org", "registry.terraform.io"];

const MAGIC_COOKIE: &str = "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2";
const PROTOCOL: u8 = 6;
const MAX_MESSAGE_BYTES: usize = 256 << 20;
/// Handshakes run side by side, so that a client that says nothing cannot keep the CLI out.
const MAX_HANDSHAKES: usize = 64;
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(60);

/// Whether Terraform or OpenTofu started this process, and not a person.
pub fn started_by_cli() -> bool {
    env::var("TF_PLUGIN_MAGIC_COOKIE").is_ok_and(|cookie| cookie == MAGIC_COOKIE)
}

/// Serves the CLI that started this process, until it says to exit or is gone.
pub async fn serve(provider: impl Provider) -> Result<()> {
    let parent_exit = platform::parent_exit();
    // On Ctrl-C the CLI sends a stop call, then waits for the state of what is under way.
    let _ignored = platform::ignore_interrupts()?;
    if let Ok(versions) = env::var("PLUGIN_PROTOCOL_VERSIONS") {
        ensure!(
            versions
                .split(',')
                .any(|version| version.parse() == Ok(PROTOCOL)),
            "this provider needs plugin protocol {PROTOCOL}: use OpenTofu, or Terraform 1.0 or later"
        );
    }
    let client = env::var("PLUGIN_CLIENT_CERT")
        .context("the CLI sent no certificate; unset TF_DISABLE_PLUGIN_TLS")?;
    let (acceptor, certificate) = tls::acceptor(&client)?;
    let listener = listen().await?;
    let certificate = BASE64_STANDARD_NO_PAD.encode(certificate);
    writeln!(
        std::io::stdout(),
        "1|{PROTOCOL}|{NETWORK}|{}|grpc|{certificate}",
        listener.address
    )?;

    let clients = connections(&listener)
        .map(|connection| tokio::time::timeout(HANDSHAKE_TIMEOUT, acceptor.accept(connection)))
        .buffer_unordered(MAX_HANDSHAKES)
        .filter_map(async |handshake| {
            handshake
                .ok()?
                .inspect_err(|error| tracing::warn!("refused a client: {error}"))
                .ok()
        });
    let exit = CancellationToken::new();
    tokio::select! {
        ended = answer(provider, clients, exit.clone()) => ended,
        () = exit.cancelled() => Ok(()),
        () = parent_exit => Ok(()),
    }
}

/// Serves any number of CLI runs until Ctrl-C, and prints the setting that attaches them to this
/// process as `source` (`namespace/type`). The CLIs attach without TLS.
pub async fn serve_for_debugging(provider: impl Provider, source: &str) -> Result<()> {
    let listener = listen().await?;
    let attachment = json!({
        "Protocol": "grpc",
        "ProtocolVersion": PROTOCOL,
        "Pid": std::process::id(),
        "Test": true,
        "Addr": {"Network": NETWORK, "String": listener.address},
    });
    let setting: Json = REGISTRY_HOSTS
        .iter()
        .map(|host| (format!("{host}/{source}"), attachment.clone()))
        .collect();
    let announce_and_answer = async {
        eprintln!(
            "The provider is running; Ctrl-C ends it. Set this where you run tofu or terraform:"
        );
        writeln!(std::io::stdout(), "TF_REATTACH_PROVIDERS='{setting}'")?;
        answer(provider, connections(&listener), CancellationToken::new()).await
    };
    tokio::select! {
        biased;
        interrupted = tokio::signal::ctrl_c() => Ok(interrupted?),
        ended = announce_and_answer => ended,
    }
}

async fn listen() -> Result<Listener> {
    Listener::bind().await.context(
        "cannot listen for the CLI; check that TMPDIR is a short path to a writable folder",
    )
}

fn connections(listener: &Listener) -> impl Stream<Item = impl Socket> {
    stream::unfold(listener, async |listener| {
        // Giving up would end the process, and the calls under way with it.
        loop {
            match listener.accept().await {
                Ok(connection) => return Some((connection, listener)),
                Err(error) => tracing::error!("cannot accept a client: {error}"),
            }
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    })
}

trait Socket: AsyncRead + AsyncWrite + Connected + Unpin + Send + 'static {}
impl<T: AsyncRead + AsyncWrite + Connected + Unpin + Send + 'static> Socket for T {}

async fn answer(
    provider: impl Provider,
    clients: impl Stream<Item = impl Socket>,
    exit: CancellationToken,
) -> Result<()> {
    let (health, health_service) = tonic_health::server::health_reporter();
    health
        .set_service_status("plugin", tonic_health::ServingStatus::Serving)
        .await;
    let provider = ProviderServer::new(PluginService::new(provider))
        .max_decoding_message_size(MAX_MESSAGE_BYTES)
        .max_encoding_message_size(MAX_MESSAGE_BYTES);
    let server = tonic::transport::Server::builder()
        .add_service(health_service)
        .add_service(GrpcControllerServer::new(Controller { exit }))
        .add_service(provider);
    Ok(server
        .serve_with_incoming(clients.map(Ok::<_, std::io::Error>))
        .await?)
}

struct Controller {
    exit: CancellationToken,
}

#[async_trait::async_trait]
impl GrpcController for Controller {
    async fn shutdown(&self, _: Request<Empty>) -> Result<Response<Empty>, Status> {
        self.exit.cancel();
        Ok(Response::new(Empty {}))
    }
}
