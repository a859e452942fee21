//! Changing a pool in place.

use anyhow::Result;

use super::annotations;
use super::locate::{connect, error_at, record_subnet_name, resolve_network};
use super::operation::{cancel_missing_nodes, choose_name, deadline, editor, require_nodes, waits};
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Dialect};
use crate::http::{self, Deadline};
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::cce_node_pool::arguments::{COUNT, Effect, Field};
use crate::resources::cce_node_pool::plan;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::state::{self, AcceptedWrite};
use crate::resources::timeouts::TimeoutKind;

pub async fn update(context: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
    let (prior, mut state) = (&change.prior.state, change.planned.clone());
    let mut private = PoolPrivateState::read(&change.prior.private);
    let mut fields = plan::changes(prior, &state, &private);
    let changes = |name| fields.iter().any(|field| field.name == name);
    let annotate = changes("annotations") || changes(COUNT) && annotations::in_use(&state);
    fields.retain(|field| field.name != "annotations");
    choose_name(&mut state);
    private.record_configuration(&change.config);
    let ends_autoscaling = state::is_autoscaled(prior) && !state::is_autoscaled(&state);
    private.count_is_inherited &= prior.get(COUNT) == state.get(COUNT) && !ends_autoscaling;
    if fields.is_empty() && !annotate {
        return Ok(private.with(state));
    }

    let deadline = deadline(context, &state, TimeoutKind::Update);
    let api = deadline
        .run(connect(context, &state))
        .await??
        .until(&deadline);
    let mut update = PoolUpdate {
        context,
        change,
        api,
        deadline,
        state,
        private,
    };
    if !fields.is_empty() {
        update.send(&fields).await?;
    }
    if annotate {
        update.annotate().await?;
    }
    Ok(update.private.with(update.state))
}

/// Adds the way out to CCE's refusal of an update that the vendor does not promise to take.
fn advise_replacing(error: anyhow::Error, fields: &[&Field], dialect: Dialect) -> anyhow::Error {
    let doubtful =
        (fields.iter()).filter(|field| field.effect(dialect) == Effect::InPlaceIfAccepted);
    let names: Vec<_> = doubtful.map(|field| field.name).collect();
    match error.downcast_ref::<http::Error>() {
        Some(refusal) if refusal.status() == Some(400) && !names.is_empty() => anyhow::anyhow!(
            "{error:#}\nIf the value is right, this cloud cannot change {} in place: replace the pool with -replace.",
            names.join(", ")
        ),
        _ => error,
    }
}

struct PoolUpdate<'a> {
    context: &'a HandlerContext<Clouds>,
    change: &'a Change,
    api: CceApi<'a>,
    deadline: Deadline,
    state: Value,
    private: PoolPrivateState,
}

impl PoolUpdate<'_> {
    async fn send(&mut self, fields: &[&'static Field]) -> Result<()> {
        let Self {
            context,
            change,
            api,
            deadline,
            state,
            private,
        } = self;
        let prior = &change.prior.state;
        let ids = state::ids(prior)?;
        let changes = |name| fields.iter().any(|field| field.name == name);
        let mut sent = state.clone();
        let mut cluster = None;
        if changes("network") {
            let cluster = cluster.insert(api.cluster(ids.0).await?);
            sent = resolve_network(api, cluster, state).await?;
            private.former_network_names.clear();
        }
        let resize = sent.get(COUNT).as_i64().filter(|_| changes(COUNT));
        let updated = api
            .update_pool(ids, resize, editor(fields, &sent, change)?, deadline)
            .await
            .map_err(|error| advise_replacing(error, fields, state::dialect(prior)))?;
        sent.set(COUNT, updated.size);

        // A pool that the autoscaler cannot grow must not fail a change of labels.
        // One that lacks nodes is always waited for, since the CLI may delete an older pool next.
        let awaits_nodes = resize.is_some() && (waits(state) || private.lacks_nodes);
        let mut reached = state.clone();
        state::fill_unknowns(&mut reached, &updated.before);
        reached.set("annotations", prior.get("annotations"));
        // Until the nodes are there, the next plan has to show the resize again.
        if awaits_nodes {
            reached.set(COUNT, prior.get(COUNT));
        }
        change.checkpoint(private.with(reached.clone()));
        let written = AcceptedWrite {
            fields,
            sent: &sent,
            prior,
            before: Some(&updated.before),
        };
        let mut pool = api
            .read_after_update(ids, |pool| written.shows_in(pool), deadline)
            .await?;
        if let Some(asked) = resize.filter(|_| awaits_nodes) {
            let scaled = api.wait_for_nodes(ids, deadline).await?;
            let cancelled = cancel_missing_nodes(context, api, ids, asked, &scaled, deadline).await;
            if let Err(error) = require_nodes(context, state, asked, &scaled) {
                let nodes = scaled.pool.current_nodes();
                reached.set("current_node_count", nodes);
                if cancelled {
                    reached.set(COUNT, nodes);
                }
                change.checkpoint(private.with(reached));
                return Err(error);
            }
            pool = scaled.pool;
        }
        private.lacks_nodes = false;
        if let Some(cluster) = cluster.filter(|_| state.get("network_name").is_unknown()) {
            record_subnet_name(api, &cluster, &pool, state, private).await;
        }
        state::fill_unknowns(state, &pool);
        for found in written.verify(&pool, state, private) {
            context.report(found);
        }
        Ok(())
    }

    async fn annotate(&mut self) -> Result<()> {
        let (prior, state) = (&self.change.prior.state, &self.state);
        let mut unsure = state.clone();
        unsure.set("annotations", annotations::in_doubt(&[prior, state]));
        self.change.checkpoint(self.private.with(unsure));
        match annotations::apply(&self.api, state, prior, &self.deadline).await {
            Ok(()) => {}
            // Giving them up must not need the cluster that could never be reached.
            Err(error) if self.private.annotations_failed && !annotations::in_use(state) => {
                let detail = format!(
                    "{error:#}\nSetting them had failed too. Any that did reach a node stay there."
                );
                let warning = Diagnostic::warning("The annotations were not removed", detail);
                self.context.report(warning.at("annotations"));
            }
            Err(error) => {
                return Err(error_at(
                    "annotations",
                    "Cannot set the annotations",
                    &error,
                ));
            }
        }
        self.private.annotations_failed = false;
        Ok(())
    }
}
