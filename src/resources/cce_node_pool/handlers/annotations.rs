//! `annotations`, which live on the pool's Kubernetes nodes.
//!
//! In state, a key whose value is null is one that the nodes lack or disagree on. It stays in the
//! map so that both setting it and removing it show as a change.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Result;

use crate::clouds::cce::CceApi;
use crate::clouds::kubernetes::{Kubernetes, Node};
use crate::http::Deadline;
use crate::plugin::Value;
use crate::resources::cce_node_pool::state::ids;

pub fn in_use(pool: &Value) -> bool {
    pool.get("annotations")
        .entries()
        .any(|(_, value)| !value.is_null())
}

/// The annotations of these states, none of them known to be on the nodes.
pub fn in_doubt(pools: &[&Value]) -> Value {
    let entries = pools
        .iter()
        .flat_map(|pool| pool.get("annotations").entries());
    Value::object(entries.map(|(key, _)| (key, Value::Null)))
}

/// Gives the nodes the annotations in `state`, and takes away those that we set before.
pub async fn apply(
    api: &CceApi<'_>,
    state: &Value,
    prior: &Value,
    deadline: &Deadline,
) -> Result<()> {
    let wanted = (state.get("annotations").entries())
        .filter_map(|(key, value)| Some((key.to_owned(), value.as_str()?.to_owned())))
        .collect();
    let work = async {
        let (kubernetes, nodes) = nodes(api, state, prior).await?;
        Ok(kubernetes.annotate(&nodes, &wanted).await?)
    };
    deadline.run(work).await?
}

pub async fn refresh(api: &CceApi<'_>, state: &mut Value) -> Result<()> {
    let (_, nodes) = nodes(api, state, &Value::Null).await?;
    let seen = state.get("annotations").entries().map(|(key, known)| {
        let values: BTreeSet<_> = nodes.iter().map(|node| node.annotations.get(key)).collect();
        let value = match Vec::from_iter(values)[..] {
            [] => known.clone(),
            [common] if !known.is_null() => common.into(),
            _ => Value::Null,
        };
        (key, value)
    });
    state.set("annotations", Value::object(seen));
    Ok(())
}

/// Just after a rename, nodes may still carry the name in `prior`.
async fn nodes(api: &CceApi<'_>, state: &Value, prior: &Value) -> Result<(Kubernetes, Vec<Node>)> {
    let ids = ids(state)?;
    let kubernetes = api.kubernetes(ids.0, Duration::ZERO).await?;
    let names = [state, prior].map(|pool| pool.get("name").as_str());
    let names = names.into_iter().flatten().collect();
    let nodes = api.kubernetes_nodes(&kubernetes, ids, &names).await?;
    Ok((kubernetes, nodes))
}
