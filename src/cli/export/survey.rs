//! Asking the cloud what the project holds, and telling its own objects from the rest.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{self, Write};
use std::rc::Rc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use tokio::sync::OnceCell;

use super::links::Target;
use crate::catalog::export::{Claim, Policy};
use crate::catalog::{Access, Address, Attributes, Form, TypeRef, json, template};
use crate::clouds::openstack::{Api, Engine, Found};
use crate::clouds::session::{Session, SignIn};
use crate::http::{Error, Result};

/// Of types, and again of the requests for one type.
const AT_ONCE: usize = 4;

pub struct Survey<'a> {
    session: &'a Session,
    engine: &'a Engine,
    policy: &'a Policy,
    /// `current_project_id` and `current_user_id`.
    pub signed_in: Attributes,
    /// Each type is listed once, however many others lie under it.
    listings: RefCell<HashMap<String, Rc<OnceCell<Result<Listing>>>>>,
}

#[derive(Clone, Default)]
struct Listing {
    own: Vec<Found>,
    /// Names, by the reason.
    skipped: BTreeMap<String, Vec<String>>,
}

/// The ids of objects that another one manages, each with the reason to skip it.
type Claimed = HashMap<String, String>;

#[derive(Default)]
pub struct Findings {
    pub objects: Vec<(TypeRef, Found)>,
    /// Names, by the type and the reason.
    pub skipped: BTreeMap<(String, String), Vec<String>>,
    /// What the cloud does not offer or show to this user, by the reason.
    pub unavailable: BTreeMap<&'static str, BTreeSet<String>>,
    pub failures: Vec<String>,
}

impl<'a> Survey<'a> {
    pub fn new(
        session: &'a Session,
        engine: &'a Engine,
        policy: &'a Policy,
        sign_in: &SignIn,
    ) -> Self {
        let ids = [
            (template::CURRENT_PROJECT, &sign_in.project_id),
            (template::CURRENT_USER, &sign_in.user_id),
        ];
        Self {
            session,
            engine,
            policy,
            signed_in: (ids.into_iter())
                .filter_map(|(name, id)| Some((name.to_owned(), id.clone()?.into())))
                .collect(),
            listings: RefCell::default(),
        }
    }

    /// The `named` types must be available.
    pub async fn run(&self, type_refs: &[TypeRef], named: &[TypeRef]) -> Result<Findings> {
        let mut findings = Findings::default();
        let mut claimed = Claimed::new();
        for claim in &self.policy.claims {
            let owner = self.type_ref(&claim.owner)?;
            match self.claimed_by(&owner, claim).await {
                Ok(ids) => claimed.extend(ids),
                Err(error) if self.excuse(&owner, &error).await.is_some() => {}
                Err(error) => findings.failures.push(format!(
                    "cannot tell which objects belong to an {owner}: {error}"
                )),
            }
        }
        let claimed = &claimed;
        let read = |type_| async move { (type_, self.whole_listing(type_, claimed).await) };
        let outcomes: Vec<_> = (stream::iter(type_refs)
            .map(read)
            .buffered(AT_ONCE)
            .enumerate())
        .map(|(done, (type_, outcome))| {
            let result = outcome
                .as_ref()
                .map_or("not listed".into(), |listing| listing.own.len().to_string());
            // Progress that cannot be shown is no reason to stop.
            let _ = writeln!(
                io::stderr(),
                "[{}/{}] {type_}: {result}",
                done + 1,
                type_refs.len()
            );
            (type_, outcome)
        })
        .collect()
        .await;
        for (type_, outcome) in outcomes {
            match outcome {
                Ok(Listing { own, skipped }) => {
                    (findings.objects).extend(own.into_iter().map(|found| (type_.clone(), found)));
                    let skipped = skipped.into_iter();
                    (findings.skipped)
                        .extend(skipped.map(|(why, names)| ((type_.to_string(), why), names)));
                }
                Err(error) => match self
                    .excuse(type_, &error)
                    .await
                    .filter(|_| !named.contains(type_))
                {
                    Some(why) => drop(
                        findings
                            .unavailable
                            .entry(why)
                            .or_default()
                            .insert(type_.to_string()),
                    ),
                    None => findings
                        .failures
                        .push(format!("cannot list {type_}: {error}")),
                },
            }
        }
        Ok(findings)
    }

    /// The names of objects that are referred to and not exported. One that cannot be read has none.
    pub async fn names_of(&self, targets: BTreeSet<Target>) -> BTreeMap<Target, String> {
        let name_of = async |target: Target| {
            let type_ = self.type_ref(&target.type_).ok()?;
            let api = self.engine.api(&type_, None, None).await.ok()?;
            let address = Address {
                id: target.id.clone(),
                ..Address::default()
            };
            let object = api.read(&address).await.ok()??;
            let name = api.name_of(&object).filter(|name| *name != target.id)?;
            Some((target, name))
        };
        let names = stream::iter(targets).map(name_of).buffered(AT_ONCE);
        names.filter_map(std::future::ready).collect().await
    }

    /// Why an error only means that there is nothing to export.
    async fn excuse(&self, type_: &TypeRef, error: &Error) -> Option<&'static str> {
        let catalog = self.session.catalog().await.ok()?;
        let region = self.session.default_region();
        let types = &type_.service.endpoint.as_ref()?.catalog_types;
        let is_offered = catalog.0.iter().any(|endpoint| {
            types.contains(&endpoint.service_type)
                && (region.is_none() || endpoint.region.is_none() || endpoint.region == region)
        });
        match error.status() {
            None if !is_offered => Some("the cloud has no such service"),
            Some(403) => Some("this user may not list them"),
            Some(404 | 501) if !error.is_transient() => Some("the cloud lacks the feature"),
            _ => None,
        }
    }

    fn type_ref(&self, name: &str) -> Result<TypeRef> {
        (self.engine.catalog().qualified(name)).map_err(|error| Error::setup(error.to_string()))
    }

    async fn claimed_by(&self, owner: &TypeRef, claim: &Claim) -> Result<Claimed> {
        let owners = self.engine.api(owner, None, None).await?;
        let parts = self
            .engine
            .api(&self.type_ref(&claim.parts)?, None, None)
            .await?;
        let mut claimed = Claimed::new();
        for found in owners.list_with(&Attributes::new(), Vec::new()).await? {
            let why = format!(
                "it belongs to the {} {:?}",
                owner.type_name,
                shown_name(&owners, &found)
            );
            let parents = filled(&claim.parents, &found.object);
            for part in self.list(&parts, &parents, &claim.query).await? {
                let id = json::given(&part.object, &claim.id).and_then(json::text);
                claimed.extend(id.filter(|id| !id.is_empty()).map(|id| (id, why.clone())));
            }
        }
        Ok(claimed)
    }

    /// With all that a read shows of the objects to export.
    async fn whole_listing(&self, type_: &TypeRef, claimed: &Claimed) -> Result<Listing> {
        let Listing { own, skipped } = self.listing(type_, claimed).await?;
        let api = self.engine.api(type_, None, None).await?;
        let enriched = async |mut found: Found| {
            api.enrich(&mut found, |attribute| {
                attribute.is_returned() && !attribute.secret && attribute.access != Access::ReadOnly
            })
            .await?;
            Ok::<_, Error>(found)
        };
        let own = stream::iter(own)
            .map(enriched)
            .buffered(AT_ONCE)
            .try_collect()
            .await?;
        Ok(Listing { own, skipped })
    }

    async fn listing(&self, type_: &TypeRef, claimed: &Claimed) -> Result<Listing> {
        let cell = (self.listings.borrow_mut())
            .entry(type_.to_string())
            .or_default()
            .clone();
        cell.get_or_init(|| Box::pin(self.list_and_sort(type_, claimed)))
            .await
            .clone()
    }

    async fn list_and_sort(&self, type_: &TypeRef, claimed: &Claimed) -> Result<Listing> {
        let api = self.engine.api(type_, None, None).await?;
        let no_query = [Attributes::new()];
        let queries = match &self.policy.rules(type_).queries[..] {
            [] => &no_query,
            queries => queries,
        };
        let places = self.places(type_, claimed).await?;
        let lists =
            (places.iter()).flat_map(|parents| queries.iter().map(move |query| (parents, query)));
        let mut all: Vec<Found> = stream::iter(lists)
            .map(|(parents, query)| self.list(&api, parents, query))
            .buffered(AT_ONCE)
            .try_concat()
            .await?;
        all.sort_by_cached_key(|found| type_.import_id(&found.address));
        all.dedup_by(|left, right| left.address == right.address);

        let mut listing = Listing::default();
        for found in all {
            match self.reason_to_skip(type_, &found, claimed) {
                Some(why) => {
                    (listing.skipped.entry(why.into()).or_default()).push(shown_name(&api, &found))
                }
                None => listing.own.push(found),
            }
        }
        Ok(listing)
    }

    /// The values of the URL's parameters, for each list to make.
    async fn places(&self, type_: &TypeRef, claimed: &Claimed) -> Result<Vec<Attributes>> {
        let given = filled(&self.policy.rules(type_).parents, &self.signed_in);
        let parent = (type_.parents(&given).into_iter())
            .filter(|_| given.is_empty())
            .find_map(|name| Some((name, type_.attribute(name).reference.as_ref()?)));
        let Some((name, parent)) = parent else {
            return Ok(vec![given]);
        };
        let under = |found: Found| {
            let mut parameters = found.address.parameters;
            parameters.insert(name.into(), found.address.id.into());
            parameters
        };
        let parents = self.listing(&self.type_ref(parent)?, claimed).await?;
        Ok(parents.own.into_iter().map(under).collect())
    }

    async fn list(
        &self,
        api: &Api<'_>,
        parents: &Attributes,
        query: &Attributes,
    ) -> Result<Vec<Found>> {
        if api.type_.form == Form::Singleton {
            return api.search(parents).await;
        }
        let pairs = (filled(query, &self.signed_in).into_iter())
            .filter_map(|(name, value)| Some((name, json::text(&value)?)));
        api.list_with(parents, pairs.collect()).await
    }

    fn reason_to_skip<'r>(
        &'r self,
        type_: &TypeRef,
        found: &Found,
        claimed: &'r Claimed,
    ) -> Option<&'r str> {
        let rules = self.policy.rules(type_);
        let text = |name: &str| {
            found
                .object
                .get(name)?
                .as_str()
                .filter(|text| !text.is_empty())
        };
        let project = self
            .signed_in
            .get(template::CURRENT_PROJECT)
            .and_then(Value::as_str);
        if text(rules.owner())
            .zip(project)
            .is_some_and(|(owner, project)| owner != project)
        {
            return Some("it belongs to another project");
        }
        let whole = rules.part_of.as_deref().and_then(text);
        let claim = [found.address.id.as_str()]
            .into_iter()
            .chain(whole)
            .find_map(|id| claimed.get(id));
        claim
            .map(String::as_str)
            .or_else(|| rules.reason_to_skip(&found.object))
    }
}

fn filled(templates: &Attributes, values: &Attributes) -> Attributes {
    (templates.iter())
        .filter_map(|(name, value)| Some((name.clone(), template::render(value, values)?)))
        .collect()
}

fn shown_name(api: &Api<'_>, found: &Found) -> String {
    api.name_of(&found.object)
        .unwrap_or_else(|| found.address.id.clone())
}
