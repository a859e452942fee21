//! A data source of the Go provider: its arguments as a search.

use std::cmp::Ordering;

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use aws_lc_rs::digest;
use serde_json::{Value as Json, json};

use super::cloud::{self, GoCloud};
use super::hooks;
use super::mapping::{GO_REGION, GoArgument, GoMatch, GoType, ID, LazyGoType};
use super::names::{self, NameLookUp};
use super::shown::{Occasion, Sighted};
use super::{asked, ids, schema};
use crate::catalog::{Attributes, compare, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::data_sources::most_recent;
use crate::plugin::{DataSource, Diagnostics, HandlerContext, Schema, Value};
use crate::reconcile::View;

pub struct StandInDataSource(pub LazyGoType);

#[async_trait]
impl DataSource<Clouds> for StandInDataSource {
    fn schema(&self) -> Schema {
        schema::of(&self.0)
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(schema::validate(&self.0, config));
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (go, cloud, mut given) = (self.0.get()?, GoCloud::of(call, config), config.clone());
        for argument in go
            .arguments
            .iter()
            .filter(|one| config.get(&one.name).is_null())
        {
            given.set(&argument.name, argument.fallback());
        }
        let microversion = go.keys.microversion.as_deref();
        let mut api = (call
            .context
            .openstack
            .api(&go.type_, cloud.region, microversion))
        .await?;
        let asked = filter(go, cloud, &given).await?;
        let mut found = search(go, &api, &given, asked::attributes(&asked)).await;
        if let Some(other) = hooks::of(go).type_when_forbidden()
            && cloud::has_status(&found, &[403])
        {
            api = cloud.api(other).await?;
            found = search(go, &api, &given, asked::attributes(&asked)).await;
        }
        let found = found.with_context(|| format!("cannot look up {}", go.type_))?;
        let found = hooks::of(go).narrow(cloud, &given, found).await?;
        let region = cloud.region.or(api.region()).unwrap_or_default();

        let mut state = if let Some(list) = &go.keys.lists {
            let ids: Vec<String> = sorted(go, &asked, found)
                .into_iter()
                .map(|one| one.address.id)
                .collect();
            let sum = digest::digest(&digest::SHA256, ids.join(",").as_bytes());
            given.set(ID, hex::encode(sum));
            given.set(list, ids);
            given
        } else {
            let found = most_recent::narrow(&api, &asked, &asked, found).await?;
            let set = go
                .arguments
                .iter()
                .filter(|one| !one.is_unset(config.get(&one.name)));
            let wanted: Json = set
                .map(|one| (&one.name, config.get(&one.name).to_json()))
                .collect();
            let mut found = api.only(found, &wanted.to_string())?;
            api.enrich(&mut found, |_| true).await?;
            state_of(go, cloud, &given, &found, region).await?
        };
        state.set(GO_REGION, region);
        Ok(state)
    }
}

/// The attributes that a match must have, and the settings.
async fn filter(go: &GoType, cloud: GoCloud<'_>, given: &Value) -> Result<Value> {
    let nothing = (&Value::Null, &Attributes::new());
    let values = names::with_ids(go, cloud, given, nothing, NameLookUp::ForApply).await?;
    let is_equality =
        |one: &GoArgument| one.keys.matches.is_none() && !values.get(&one.name).is_null();
    let mut asked = asked::gathered(go, &values, is_equality);
    // Here `false` is a filter too.
    for argument in go
        .arguments
        .iter()
        .filter(|one| is_equality(one) && !one.path().is_empty())
    {
        if let (flag @ Value::Bool(false), None) =
            (values.get(&argument.name), &argument.keys.when_true)
        {
            asked::put(&mut asked, argument.path(), argument.to_ours(flag));
        }
    }
    hooks::of(go).ask(&values, &mut asked);
    asked::add_constants(go, &mut asked);
    Ok(asked)
}

async fn search(
    go: &GoType,
    api: &Api<'_>,
    given: &Value,
    filter: Attributes,
) -> Result<Vec<Found>> {
    let set = || {
        go.arguments
            .iter()
            .filter(|one| !one.is_unset(given.get(&one.name)))
    };
    let pair = |one: &GoArgument| {
        let value = given.get(&one.name).to_json();
        let words: Vec<String> = json::elements(&value)
            .iter()
            .filter_map(json::text)
            .collect();
        Some((one.keys.query.clone()?, words.join(",")))
    };
    let query: Vec<(String, String)> = set().filter_map(pair).collect();
    let mut found = api.search_with(&filter, query).await?;
    for argument in set() {
        let Some(rule) = argument.keys.matches else {
            continue;
        };
        let (wanted, path) = (
            given.get(&argument.name).to_json(),
            argument.path().join("."),
        );
        let pattern = match rule {
            GoMatch::Regex => Some(
                regex_lite::Regex::new(wanted.as_str().unwrap_or_default())
                    .with_context(|| format!("`{}` is no regular expression", argument.name))?,
            ),
            _ => None,
        };
        found.retain(|one| {
            let actual = json::field(&one.object, &path).unwrap_or(&Json::Null);
            match (rule, &pattern) {
                (_, Some(pattern)) => actual.as_str().is_some_and(|text| pattern.is_match(text)),
                (GoMatch::AtLeast, _) => !actual.is_null() && order(actual, &wanted).is_ge(),
                (GoMatch::AtMost, _) => !actual.is_null() && order(actual, &wanted).is_le(),
                _ => compare::contains(go.type_.attribute(&path), &json!([wanted]), actual),
            }
        });
    }
    Ok(found)
}

fn order(one: &Json, other: &Json) -> Ordering {
    match (one.as_f64(), other.as_f64()) {
        (Some(one), Some(other)) => one.total_cmp(&other),
        _ => json::text(one).cmp(&json::text(other)),
    }
}

/// By `sort_key` and `sort_direction`, or by Glance's `sort`, which is a list such as `name:asc,size`.
fn sorted(go: &GoType, settings: &Value, mut found: Vec<Found>) -> Vec<Found> {
    let text = |name| settings.get(name).as_str();
    let listed = text("sort").into_iter().flat_map(|keys| keys.split(','));
    let listed = listed.map(|key| key.split_once(':').unwrap_or((key, "desc")));
    let single = text("sort_key").map(|key| (key, text("sort_direction").unwrap_or("asc")));
    let keys: Vec<(&str, &str)> = listed.chain(single).collect();
    for (key, direction) in keys.into_iter().rev() {
        let key = go.type_.resolve(key.trim()).unwrap_or(key);
        found.sort_by(|one, other| {
            let [one, other] =
                [one, other].map(|found| found.object.get(key).unwrap_or(&Json::Null));
            match direction.trim().eq_ignore_ascii_case("desc") {
                true => order(other, one),
                false => order(one, other),
            }
        });
    }
    found
}

async fn state_of(
    go: &GoType,
    cloud: GoCloud<'_>,
    given: &Value,
    found: &Found,
    region: &str,
) -> Result<Value> {
    let View {
        mut resource,
        secrets,
    } = View::of(&go.type_, &found.object);
    resource.extend(
        secrets
            .into_iter()
            .filter(|(name, _)| go.type_.is_secret(name)),
    );
    resource.extend(found.address.parameters.clone());
    resource.insert(ID.into(), found.address.id.as_str().into());
    hooks::of(go).amend(&go.type_, &mut Attributes::new(), &mut resource);
    let sighted = Sighted {
        asked: &Json::Null,
        shown: &resource.clone().into(),
        occasion: Occasion::Import,
        is_configured: false,
    };
    let mut state = sighted.state(&go.arguments, given);
    for argument in &go.arguments {
        let own = given.get(&argument.name);
        let is_only_filter = argument.keys.matches.is_some() || argument.keys.all.is_some();
        if is_only_filter || (argument.kind.is_scalar() && !argument.is_unset(own)) {
            state.set(&argument.name, own);
        }
    }
    state.set(
        ID,
        ids::rendered(go, resource.clone(), &found.address.id, region),
    );
    names::fill(go, cloud, given, &resource, &mut state).await;
    hooks::of(go)
        .show(cloud, given, &resource, &mut state)
        .await?;
    Ok(state)
}
