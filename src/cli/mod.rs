//! The binary's command line: the plugin server, or a subcommand.

mod export;
mod install;
mod login;
mod switch;
mod types;

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    go_compat::{self, StandIn},
    plugin,
    provider::{Polystack, SOURCE},
};

/// A Terraform and OpenTofu provider for any OpenStack type, Magnum cluster templates, CCE node
/// pools and GKE look-ups.
///
/// `tofu` and `terraform` start this program themselves. To let them find it, run its `install`
/// command once, name the source "polystack/polystack" in `required_providers`, and run `init`.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    /// Serve until Ctrl-C, and print the TF_REATTACH_PROVIDERS setting that attaches a CLI
    #[arg(long)]
    debug: bool,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Copy this program to where a plain `init` finds it
    Install(install::InstallArgs),
    /// Make one project use this program in place of the Go OpenStack provider, with no edit
    Switch(switch::SwitchArgs),
    /// Sign in with a browser or a second factor, and print the variables to export
    Login(login::LoginArgs),
    /// List the generic resource's types, or one type's attributes
    Types(types::TypesArgs),
    /// Write a project's live objects as a root module with import blocks
    Export(export::ExportArgs),
}

pub fn main() -> ExitCode {
    plugin::log::init(env!("CARGO_CRATE_NAME"));
    let cli = Cli::parse();
    let outcome = match cli.command {
        Some(Command::Install(args)) => install::run(args),
        Some(Command::Switch(args)) => switch::run(args),
        Some(Command::Login(args)) => block_on(login::run(args)),
        Some(Command::Types(args)) => types::run(args),
        Some(Command::Export(args)) => block_on(export::run(args)),
        None if go_compat::is_called_for() && cli.debug => {
            block_on(plugin::serve_for_debugging(StandIn, go_compat::SOURCE))
        }
        None if go_compat::is_called_for() && plugin::started_by_cli() => {
            block_on(plugin::serve(StandIn))
        }
        None if cli.debug => block_on(plugin::serve_for_debugging(Polystack, SOURCE)),
        None if plugin::started_by_cli() => block_on(plugin::serve(Polystack)),
        None => Cli::command().print_long_help().map_err(Into::into),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            eprintln!("Error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    // The work waits on the network, so more threads would only cost memory.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(2)
        // An unoptimised build copies each nested future onto the stack. Unused pages cost nothing.
        .thread_stack_size(8 << 20)
        .enable_all()
        .build()?;
    let outcome = runtime.block_on(work);
    // A stuck name look-up must not hold up the exit.
    runtime.shutdown_background();
    outcome
}

/// Output that was piped into `head` or the like, which has seen enough.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let outermost: &(dyn std::error::Error + 'static) = error.as_ref();
    outermost
        .downcast_ref::<std::io::Error>()
        .is_some_and(|error| error.kind() == std::io::ErrorKind::BrokenPipe)
}
