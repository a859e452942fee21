//! `export`: writes a project's live objects as a root module.

mod addresses;
mod draft;
mod files;
mod labels;
mod layout;
mod links;
mod mentions;
mod module;
mod progress;
mod report;
mod servers;
mod survey;
mod target;
mod typed;

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use self::draft::Draft;
use self::progress::StepProgress;
use self::survey::Survey;
use crate::catalog::export::Policy;
use crate::catalog::{Catalog, Form, Operation, TypeRef};
use crate::clouds::openstack::Engine;
use crate::clouds::session::{ArgumentNames, Arguments, Environment, Session};

#[derive(clap::Args)]
pub struct ExportArgs {
    /// The folder to write to. It is made if need be, and no file in it is overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    /// The entry of clouds.yaml to sign in with, in place of OS_CLOUD or the OS_* variables
    #[arg(long, value_name = "NAME")]
    cloud: Option<String>,

    /// Export only this type, or with SERVICE alone that service's usual types. May be repeated
    #[arg(long = "type", value_name = "SERVICE/TYPE")]
    types: Vec<String>,

    /// Write typed resources, such as polystack_network, for the types that have one
    #[arg(long)]
    typed: bool,
}

pub async fn run(args: ExportArgs) -> Result<()> {
    let progress = StepProgress::default();
    progress.during(export(args, &progress)).await
}

async fn export(args: ExportArgs, progress: &StepProgress) -> Result<()> {
    let policy = Policy::built_in().map_err(anyhow::Error::msg)?;
    let type_refs = chosen_types(&policy, &args.types)?;
    files::require_absent(&args.out, module::file_names(&type_refs))?;

    let mut arguments = Arguments::new(ArgumentNames {
        cloud: "--cloud or OS_CLOUD",
        ..ArgumentNames::default()
    });
    arguments.cloud.clone_from(&args.cloud);
    let session = Arc::new(Session::new(arguments, Environment::of_process()));
    progress.set("Keystone", "signing in");
    let sign_in = session.signed_in().await?;
    progress.end("Keystone");
    let named: Vec<TypeRef> = (args.types.iter())
        .filter_map(|name| Catalog::default().qualified(name).ok())
        .collect();
    ensure!(
        sign_in.project_id.is_some() || !named.is_empty(),
        "this sign-in has no project. Sign in to one, or name what to export with --type."
    );
    let region = session.region_in_use().await?;
    let engine = Engine::new(session.clone(), Catalog::default(), true);
    let mut survey = Survey::new(&session, &engine, &policy, progress, &sign_in);
    let mut findings = survey.run(&type_refs, &named).await?;

    let mut drafts: Vec<Draft> = std::mem::take(&mut findings.objects)
        .into_iter()
        .map(|(type_, found)| Draft::new(&policy, type_, found, &survey.signed_in))
        .collect();
    servers::complete(&mut drafts, &mut findings, &survey, &policy).await;
    if args.typed {
        drafts.iter_mut().for_each(Draft::make_typed);
    }
    if !drafts.is_empty() {
        let subnets = if drafts
            .iter()
            .any(|draft| draft.rules.chosen_address.is_some())
        {
            survey::by_id(survey.everything("network/subnet").await)
        } else {
            HashMap::new()
        };
        let addresses = addresses::unpin(&mut drafts, &subnets);
        let outside = survey
            .describe(target::outside_references(&drafts), &findings)
            .await;
        let provider = [("cloud", args.cloud), ("region_name", region)];
        files::write_new(
            &args.out,
            &module::files(&drafts, &outside, &addresses, provider)?,
        )?;
    }
    for warning in session.take_warnings() {
        writeln!(
            io::stderr(),
            "Warning: {}. {}",
            warning.summary,
            warning.detail
        )?;
    }
    io::stdout().write_all(report::summary(&findings, &drafts, &args.out).as_bytes())?;
    ensure!(
        findings.failures.is_empty(),
        "the export is incomplete. Run it again into another folder, or leave these out with --type:\n  {}",
        findings.failures.join("\n  ")
    );
    Ok(())
}

/// Sorted by service and type.
fn chosen_types(policy: &Policy, asked: &[String]) -> Result<Vec<TypeRef>> {
    let catalog = Catalog::default();
    let usual = policy.usual_types().map(|name| catalog.qualified(name));
    let usual: Vec<TypeRef> = usual.collect::<Result<_, _>>()?;
    if asked.is_empty() {
        return Ok(usual);
    }
    let mut type_refs = Vec::new();
    for name in asked {
        if name.contains('/') {
            let type_ = catalog.qualified(name)?;
            let has_one = type_.form == Form::Singleton && type_.allows(Operation::Read);
            ensure!(
                type_.is_manageable(),
                "{type_} can only be read, so it cannot be exported."
            );
            ensure!(
                type_.allows(Operation::List) || has_one,
                "{type_} cannot be listed, so it cannot be exported."
            );
            type_refs.push(type_);
        } else {
            let service = catalog.service(name)?.name.clone();
            let of_service = || usual.iter().filter(|type_| type_.service.name == service);
            ensure!(
                of_service().next().is_some(),
                "no type of {service} is exported by default. Name one as {service}/TYPE; `terraform-provider-polystack types {service}` lists them."
            );
            type_refs.extend(of_service().cloned());
        }
    }
    type_refs.sort_by_cached_key(TypeRef::to_string);
    type_refs.dedup();
    Ok(type_refs)
}
