//! Create, read, update and delete.

use anyhow::{Context, Result};
use serde_json::{Value as Json, json};
use tokio::time::Instant;

use super::arguments::{self, COUNT, LOGIN};
use super::field::Field;
use super::notes::Notes;
use super::state::{self, Written};
use super::{annotations, plan, wire};
use crate::clouds::Clouds;
use crate::clouds::cce::{Api, Cluster, Pool, password};
use crate::http::Deadline;
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::timeouts::{self, Operation};

pub async fn create(call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
    let mut state = change.planned.clone();
    let deadline = deadline(call, &state, Operation::Create);
    let began = Instant::now();
    let api = deadline.run(connect(call, &state)).await??;
    let look_ups = api.sharing_reads_since(began);
    let cluster = deadline.run(find_cluster(&look_ups, &state)).await??;
    let sent = deadline
        .run(resolve_network(&look_ups, &cluster, &mut state))
        .await??;
    describe_place(&api, &cluster, &mut state);
    let mut notes = Notes::default();
    notes.record_configuration(&change.config);

    let fields: Vec<_> = arguments::all().collect();
    let mut document = Json::Null;
    editor(&fields, &sent, change)?(&mut document);
    let mut pool = api.create_pool(&cluster, document, &deadline).await?;
    let checkpoint = |pool: &Pool| {
        let mut reached = state.clone();
        state::fill_unknowns(&mut reached, pool);
        change.checkpoint(notes.with(reached.clone()));
        reached
    };
    let mut reached = checkpoint(&pool);
    if waits(&state) {
        pool = api.wait_for_nodes(ids(&reached)?, &deadline).await?;
        reached = checkpoint(&pool);
    }
    if state.get("network_name").is_unknown() {
        // The pool is complete without it, so running out of time here is no failure.
        let naming = name_subnet(&look_ups, &cluster, &pool, &mut reached, &mut notes);
        deadline.run(naming).await.ok();
    }

    let written = Written {
        fields: &fields,
        sent: &sent,
        prior: &Value::Null,
        before: None,
        after: &pool,
    };
    written
        .verify(&mut reached, &mut notes)
        .into_iter()
        .for_each(|found| call.report(found));
    // An error would taint the pool, and the next apply would replace all its nodes.
    if annotations::in_use(&reached)
        && let Err(error) = annotations::apply(&api, &reached, &Value::Null, &deadline).await
    {
        notes.annotations_failed = true;
        let detail = format!("{error:#}\nThe pool is ready, and the next apply will try again.");
        call.report(Diagnostic::warning("The annotations were not set", detail).at("annotations"));
    }
    Ok(notes.with(reached))
}

pub async fn read(call: &HandlerContext<Clouds>, current: Instance) -> Result<Option<Instance>> {
    let (mut state, mut notes) = (current.state, Notes::read(&current.private));
    let api = connect(call, &state).await?.sharing_reads();
    let (cluster_id, id) = ids(&state)?;
    let Some(pool) = api.pool(cluster_id, id).await? else {
        return Ok(None);
    };
    let cluster = api.cluster(cluster_id).await?;
    describe(&api, &cluster, &pool, &mut state, &mut notes).await;
    // In place of an empty one, so that naming the region later is no change.
    state.set("region_name", api.region());
    if annotations::in_use(&state)
        && let Err(error) = annotations::refresh(&api, &mut state).await
    {
        if notes.annotations_failed {
            state.set("annotations", annotations::in_doubt(&[&state]));
        }
        let detail = format!("{error:#}\nThe plan assumes that they are as last seen.");
        call.report(Diagnostic::warning("The annotations were not read", detail).at("annotations"));
    }
    Ok(Some(notes.with(state)))
}

pub async fn update(call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
    let (prior, mut state) = (&change.prior.state, change.planned.clone());
    let mut notes = Notes::read(&change.prior.private);
    let mut fields = plan::changes(prior, &state, &notes);
    let changes = |name| fields.iter().any(|field| field.name == name);
    let annotate = changes("annotations") || changes(COUNT) && annotations::in_use(&state);
    fields.retain(|field| field.name != "annotations");
    notes.record_configuration(&change.config);
    notes.count_is_inherited &= prior.get(COUNT) == state.get(COUNT)
        && state.get("autoscaling_enabled").as_bool() == Some(true);
    if fields.is_empty() && !annotate {
        return Ok(notes.with(state));
    }

    let deadline = deadline(call, &state, Operation::Update);
    let api = deadline.run(connect(call, &state)).await??;
    if !fields.is_empty() {
        let update = Update {
            call,
            change,
            api: &api,
            deadline: &deadline,
        };
        update.send(&fields, &mut state, &mut notes).await?;
    }
    if annotate {
        let mut unsure = state.clone();
        unsure.set("annotations", annotations::in_doubt(&[prior, &state]));
        change.checkpoint(notes.with(unsure));
        match annotations::apply(&api, &state, prior, &deadline).await {
            Ok(()) => {}
            // Giving them up must not need the cluster that could never be reached.
            Err(error) if notes.annotations_failed && !annotations::in_use(&state) => {
                let detail = format!(
                    "{error:#}\nSetting them had failed too. Any that did reach a node stay there."
                );
                call.report(
                    Diagnostic::warning("The annotations were not removed", detail)
                        .at("annotations"),
                );
            }
            Err(error) => return Err(at("annotations", "Cannot set the annotations", &error)),
        }
        notes.annotations_failed = false;
    }
    Ok(notes.with(state))
}

struct Update<'a> {
    call: &'a HandlerContext<Clouds>,
    change: &'a Change,
    api: &'a Api<'a>,
    deadline: &'a Deadline,
}

impl Update<'_> {
    async fn send(
        &self,
        fields: &[&'static Field],
        state: &mut Value,
        notes: &mut Notes,
    ) -> Result<()> {
        let Self {
            call,
            change,
            api,
            deadline,
        } = *self;
        let prior = &change.prior.state;
        let ids = ids(prior)?;
        let changes = |name| fields.iter().any(|field| field.name == name);
        let mut sent = state.clone();
        if changes("network") {
            let cluster = deadline.run(api.cluster(ids.0)).await??;
            sent = deadline
                .run(resolve_network(api, &cluster, state))
                .await??;
            notes.former_network_names.clear();
        }
        let resize = sent.get(COUNT).as_i64().filter(|_| changes(COUNT));
        let before = api
            .update_pool(ids, resize, editor(fields, &sent, change)?, deadline)
            .await?;

        let mut reached = state.clone();
        state::fill_unknowns(&mut reached, &before);
        reached.set("annotations", prior.get("annotations"));
        change.checkpoint(notes.with(reached));
        // A pool that the autoscaler cannot grow must not fail a change of labels.
        let after = if resize.is_some() && waits(state) {
            api.wait_for_nodes(ids, deadline).await?
        } else {
            let pool = deadline.run(api.pool(ids.0, ids.1)).await??;
            pool.context("the pool was deleted during the update; apply again to create it anew")?
        };
        state::fill_unknowns(state, &after);
        let written = Written {
            fields,
            sent: &sent,
            prior,
            before: Some(&before),
            after: &after,
        };
        written
            .verify(state, notes)
            .into_iter()
            .for_each(|found| call.report(found));
        Ok(())
    }
}

pub async fn delete(call: &HandlerContext<Clouds>, state: &Value) -> Result<()> {
    let deadline = deadline(call, state, Operation::Delete);
    let api = deadline.run(connect(call, state)).await??;
    let accepted = api.delete_pool(ids(state)?, &deadline).await?;
    if waits(state) {
        api.wait_until_gone(ids(state)?, accepted, &deadline)
            .await?;
    }
    Ok(())
}

/// The API in the region that a state or a configuration names.
pub async fn connect<'a>(call: &'a HandlerContext<Clouds>, pool: &Value) -> Result<Api<'a>> {
    let region = pool
        .get("region_name")
        .as_str()
        .filter(|name| !name.is_empty());
    Ok(call.context.cce.region(region).await?)
}

pub async fn find_cluster(api: &Api<'_>, pool: &Value) -> Result<Cluster> {
    let found = api
        .find_cluster(pool.get("cluster").as_str().unwrap_or_default())
        .await;
    found.map_err(|error| at("cluster", "Cannot find the cluster", &error))
}

/// Writes all that can be read of a pool into `state`.
pub async fn describe(
    api: &Api<'_>,
    cluster: &Cluster,
    pool: &Pool,
    state: &mut Value,
    notes: &mut Notes,
) {
    state::refresh(state, notes, pool);
    describe_place(api, cluster, state);
    name_subnet(api, cluster, pool, state, notes).await;
}

/// The name only serves to recognise the subnet, so a user who may not read it can do without.
async fn name_subnet(
    api: &Api<'_>,
    cluster: &Cluster,
    pool: &Pool,
    state: &mut Value,
    notes: &mut Notes,
) {
    match api.subnets(cluster).await {
        Ok(subnets) => {
            let subnet = subnets
                .into_iter()
                .find(|subnet| subnet.id == pool.subnet_id());
            state::set_network_name(state, notes, subnet.and_then(|subnet| subnet.name));
        }
        Err(error) => tracing::warn!("cannot read the names of subnets: {error}"),
    }
}

pub fn describe_place(api: &Api<'_>, cluster: &Cluster, state: &mut Value) {
    if state.get("region_name").as_str().is_none() {
        state.set("region_name", api.region());
    }
    state.set("cluster_id", &cluster.id);
    state.set("cluster_name", &cluster.name);
    state::set_dialect(state, api.dialect());
}

/// The ids of the cluster and the pool.
pub fn ids(state: &Value) -> Result<(&str, &str)> {
    let ids = state
        .get("cluster_id")
        .as_str()
        .zip(state.get("id").as_str());
    ids.context("the pool's state has no id; remove it from state and import it")
}

/// Records the configured subnet in `state`, and returns the values to send: those with its id.
async fn resolve_network(api: &Api<'_>, cluster: &Cluster, state: &mut Value) -> Result<Value> {
    let mut sent = state.clone();
    if let Some(network) = state
        .get("network")
        .as_str()
        .filter(|name| !name.is_empty())
    {
        let found = api.find_subnet(cluster, network).await;
        let subnet = found.map_err(|error| at("network", "Cannot find the subnet", &error))?;
        sent.set("network", &subnet.id);
        state.set("network_id", subnet.id);
        state.set("network_name", subnet.name);
    }
    Ok(sent)
}

/// Writes these fields into a pool's document.
fn editor<'a>(
    fields: &'a [&Field],
    sent: &'a Value,
    change: &'a Change,
) -> Result<impl Fn(&mut Json) + 'a> {
    let changes_login = fields.iter().any(|field| LOGIN.contains(&field.name));
    let login = changes_login.then(|| login(&change.config)).transpose()?;
    Ok(move |document: &mut Json| {
        for field in fields {
            let prior = change.prior.state.get(field.name);
            wire::write(field, document, sent.get(field.name), prior);
        }
        if let Some(login) = &login {
            wire::edit(document, &["spec", "nodeTemplate", "login"], |_| {
                login.clone()
            });
        }
    })
}

fn login(config: &Value) -> Result<Json> {
    let given = |name| config.get(name).as_str().filter(|text| !text.is_empty());
    Ok(match given("password").or(given("password_wo")) {
        Some(plain) => {
            json!({ "userPassword": { "username": "root", "password": password::salted(plain)? } })
        }
        None => json!({ "sshKey": given("ssh_key") }),
    })
}

fn waits(state: &Value) -> bool {
    state.get("wait").as_bool() != Some(false)
}

fn deadline(call: &HandlerContext<Clouds>, state: &Value, operation: Operation) -> Deadline {
    let allowed = timeouts::configured(state, operation).unwrap_or(timeouts::DEFAULT);
    Deadline::new(allowed, call.cancel.clone())
}

fn at(argument: &str, summary: &str, error: &anyhow::Error) -> anyhow::Error {
    Diagnostic::from_error(summary, error).at(argument).into()
}
