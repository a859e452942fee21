//! Asking the cloud what the project holds, and telling its own objects from the rest.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::rc::Rc;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;
use tokio::sync::OnceCell;

use super::progress::{self, StepProgress};
use super::target::{Outside, OutsideObjects, Referent};
use crate::catalog::export::Policy;
use crate::catalog::{Access, Address, Attributes, ExportClaim, Form, TypeRef, json, template};
use crate::clouds::openstack::{Api, Engine, Found};
use crate::clouds::session::{ServiceSpec, Session, SignIn};
use crate::http::{Error, Request, Response, Result};

/// How many types are listed at once, and how many requests each of them makes at once.
const AT_ONCE: usize = 4;

pub struct Survey<'a> {
    session: &'a Session,
    engine: &'a Engine,
    policy: &'a Policy,
    progress: &'a StepProgress,
    /// `current_project_id` and `current_user_id`.
    pub signed_in: Attributes,
    /// The ids of objects that another one manages, each with the reason to skip it.
    claimed: HashMap<String, String>,
    /// Each type is listed once, however many others need it.
    listings: RefCell<HashMap<String, Rc<OnceCell<Result<TypeListing>>>>>,
}

#[derive(Clone, Default)]
struct TypeListing {
    own: Vec<Found>,
    skipped: Vec<Skipped>,
}

/// An object that was listed and is not exported.
#[derive(Clone)]
pub struct Skipped {
    pub type_: TypeRef,
    pub found: Found,
    pub name: String,
    pub why: String,
    is_in_every_project: bool,
}

#[derive(Default)]
pub struct Findings {
    pub objects: Vec<(TypeRef, Found)>,
    pub skipped: Vec<Skipped>,
    /// What the cloud does not offer or show to this user, by the reason.
    pub unavailable: BTreeMap<&'static str, BTreeSet<String>>,
    pub failures: Vec<String>,
}

impl Findings {
    /// Takes those of a type's skipped objects that have these ids, to export them after all.
    pub fn take_skipped(&mut self, type_name: &str, ids: &HashSet<String>) -> Vec<Skipped> {
        let is_wanted = |skipped: &mut Skipped| {
            ids.contains(&skipped.found.address.id) && skipped.type_.to_string() == type_name
        };
        self.skipped.extract_if(.., is_wanted).collect()
    }
}

impl<'a> Survey<'a> {
    pub fn new(
        session: &'a Session,
        engine: &'a Engine,
        policy: &'a Policy,
        progress: &'a StepProgress,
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
            progress,
            claimed: HashMap::new(),
            signed_in: (ids.into_iter())
                .filter_map(|(name, id)| Some((name.to_owned(), id.clone()?.into())))
                .collect(),
            listings: RefCell::default(),
        }
    }

    /// A type that cannot be listed is a failure if it is among the `named` ones.
    pub async fn run(&mut self, type_refs: &[TypeRef], named: &[TypeRef]) -> Result<Findings> {
        let mut findings = Findings::default();
        for (owner_name, claim) in self.policy.claims() {
            let owner = self.type_ref(owner_name)?;
            self.progress.set(owner_name, "finding their objects");
            match self.claimed_by(&owner, &claim).await {
                Ok(ids) => self.claimed.extend(ids),
                Err(error) if self.reason_unavailable(&owner, &error).await.is_some() => {}
                Err(error) => findings.failures.push(format!(
                    "cannot tell which objects belong to an {owner}: {error}"
                )),
            }
            self.progress.end(owner_name);
        }
        for (type_, outcome) in self.whole_listings(type_refs).await {
            match outcome {
                Ok(TypeListing { own, skipped }) => {
                    (findings.objects).extend(own.into_iter().map(|found| (type_.clone(), found)));
                    findings.skipped.extend(skipped);
                }
                Err(error) => match self.reason_unavailable(type_, &error).await {
                    Some(why) if !named.contains(type_) => {
                        (findings.unavailable.entry(why).or_default()).insert(type_.to_string());
                    }
                    _ => (findings.failures).push(format!("cannot list {type_}: {error}")),
                },
            }
        }
        Ok(findings)
    }

    /// Every object of a type that this user can see, exported or not.
    pub async fn everything(&self, type_name: &str) -> Result<Vec<Found>> {
        let TypeListing { mut own, skipped } = self.listing(&self.type_ref(type_name)?).await?;
        own.extend(skipped.into_iter().map(|skipped| skipped.found));
        Ok(own)
    }

    /// The server's reply for one object, for what is lost when JSON is parsed.
    pub async fn raw_read(&self, type_: &TypeRef, address: &Address) -> Result<Response> {
        let values = address.values();
        let path = (type_.item_path_for(&values))
            .and_then(|path| template::render_path(&path, &values))
            .map_err(Error::setup)?;
        let service = self
            .session
            .service(&ServiceSpec::of(&type_.service), None)
            .await?;
        service.send(Request::get(path)).await
    }

    /// Names the objects that are referred to and not exported. One that cannot be read is left out.
    pub async fn describe(
        &self,
        targets: BTreeSet<Referent>,
        findings: &Findings,
    ) -> OutsideObjects {
        let in_every_project: HashSet<&str> = (findings.skipped.iter())
            .filter(|skipped| skipped.is_in_every_project)
            .map(|skipped| skipped.found.address.id.as_str())
            .collect();
        let described = async |target: Referent| {
            let type_ = self.type_ref(&target.type_).ok()?;
            let api = self.engine.api(&type_, None, None).await.ok()?;
            let address = Address {
                id: target.id.clone(),
                ..Address::default()
            };
            let object = api.read(&address).await.ok()??;
            let outside = Outside {
                name: api.name_of(&object).filter(|name| *name != target.id)?,
                is_in_every_project: in_every_project.contains(target.id.as_str()),
            };
            Some((target, outside))
        };
        self.progress
            .set("references", format!("naming {}", targets.len()));
        let all = stream::iter(targets).map(described).buffered(AT_ONCE);
        all.filter_map(std::future::ready).collect().await
    }

    /// In the order of `type_refs`. Each is announced as it ends.
    async fn whole_listings<'t>(
        &self,
        type_refs: &'t [TypeRef],
    ) -> Vec<(&'t TypeRef, Result<TypeListing>)> {
        let done = Cell::new(0);
        let announced = async |(position, type_): (usize, &'t TypeRef)| {
            let outcome = self.whole_listing(type_).await;
            self.progress.end(&type_.to_string());
            done.set(done.get() + 1);
            let count = (outcome.as_ref())
                .map_or("not listed".into(), |listing| listing.own.len().to_string());
            progress::say(&format!(
                "[{}/{}] {type_}: {count}",
                done.get(),
                type_refs.len()
            ));
            (position, (type_, outcome))
        };
        let outcomes = stream::iter(type_refs.iter().enumerate()).map(announced);
        let by_position: BTreeMap<_, _> = outcomes.buffer_unordered(AT_ONCE).collect().await;
        by_position.into_values().collect()
    }

    /// Why an error only means that there is nothing to export.
    async fn reason_unavailable(&self, type_: &TypeRef, error: &Error) -> Option<&'static str> {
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

    async fn claimed_by(
        &self,
        owner: &TypeRef,
        claim: &ExportClaim,
    ) -> Result<HashMap<String, String>> {
        let owners = self.engine.api(owner, None, None).await?;
        let parts = self
            .engine
            .api(&self.type_ref(claim.parts)?, None, None)
            .await?;
        let mut claimed = HashMap::new();
        for found in owners.list_with(&Attributes::new(), Vec::new()).await? {
            let why = format!(
                "it belongs to the {} {:?}",
                owner.type_name,
                shown_name(&owners, &found)
            );
            let parents = filled(&claim.parents, &found.object);
            for part in self.list(&parts, &parents, &claim.query).await? {
                let id = json::given(&part.object, claim.id).and_then(json::text);
                claimed.extend(id.filter(|id| !id.is_empty()).map(|id| (id, why.clone())));
            }
        }
        Ok(claimed)
    }

    /// With all that a read shows of the objects to export.
    async fn whole_listing(&self, type_: &TypeRef) -> Result<TypeListing> {
        let step = type_.to_string();
        self.progress.set(&step, "listing");
        let TypeListing { own, skipped } = self.listing(type_).await?;
        let (done, total) = (Cell::new(0), own.len());
        let api = self.engine.api(type_, None, None).await?;
        let enriched = async |mut found: Found| {
            api.enrich(&mut found, |attribute| {
                attribute.is_returned() && !attribute.secret && attribute.access != Access::ReadOnly
            })
            .await?;
            done.set(done.get() + 1);
            self.progress
                .set(&step, format!("read {} of {total}", done.get()));
            Ok::<_, Error>(found)
        };
        let own = stream::iter(own)
            .map(enriched)
            .buffered(AT_ONCE)
            .try_collect()
            .await?;
        Ok(TypeListing { own, skipped })
    }

    async fn listing(&self, type_: &TypeRef) -> Result<TypeListing> {
        let cell = (self.listings.borrow_mut())
            .entry(type_.to_string())
            .or_default()
            .clone();
        cell.get_or_init(|| Box::pin(self.list_and_classify(type_)))
            .await
            .clone()
    }

    async fn list_and_classify(&self, type_: &TypeRef) -> Result<TypeListing> {
        let api = self.engine.api(type_, None, None).await?;
        let no_query = [Attributes::new()];
        let queries = match &self.policy.rules(type_).queries[..] {
            [] => &no_query,
            queries => queries,
        };
        let parent_values = self.parent_values(type_).await?;
        let lists = (parent_values.iter())
            .flat_map(|parents| queries.iter().map(move |query| (parents, query)));
        let mut all: Vec<Found> = stream::iter(lists)
            .map(|(parents, query)| self.list(&api, parents, query))
            .buffered(AT_ONCE)
            .try_concat()
            .await?;
        all.sort_by_cached_key(|found| type_.import_id(&found.address));
        all.dedup_by(|left, right| left.address == right.address);

        let wholes = self.wholes(type_).await;
        let mut listing = TypeListing::default();
        for found in all {
            match self.reason_to_skip(type_, &found, &wholes) {
                Some((why, is_in_every_project)) => listing.skipped.push(Skipped {
                    type_: type_.clone(),
                    name: shown_name(&api, &found),
                    why: why.to_owned(),
                    is_in_every_project,
                    found,
                }),
                None => listing.own.push(found),
            }
        }
        Ok(listing)
    }

    /// The objects that this type's objects can be `part_of`, by id.
    async fn wholes(&self, type_: &TypeRef) -> HashMap<String, Attributes> {
        let part_of = self.policy.rules(type_).hook.part_of();
        let Some(whole) = part_of.and_then(|name| type_.attribute(name).reference.as_ref()) else {
            return HashMap::new();
        };
        let mut wholes = by_id(self.everything(whole).await);
        if let Ok(whole) = self.type_ref(whole) {
            for object in wholes.values_mut() {
                object.extend(self.policy.rules(&whole).hook.flags(object));
            }
        }
        wholes
    }

    /// The values of the URL's parameters, for each list to make.
    async fn parent_values(&self, type_: &TypeRef) -> Result<Vec<Attributes>> {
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
        let parents = self.listing(&self.type_ref(parent)?).await?;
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

    /// The reason, and whether each project has such an object.
    fn reason_to_skip(
        &self,
        type_: &TypeRef,
        found: &Found,
        wholes: &HashMap<String, Attributes>,
    ) -> Option<(&str, bool)> {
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
        if text(type_.project_attribute())
            .zip(project)
            .is_some_and(|(owner, project)| owner != project)
        {
            return Some(("it belongs to another project", false));
        }
        let whole = rules.hook.part_of().and_then(text);
        let claim = [found.address.id.as_str()]
            .into_iter()
            .chain(whole)
            .find_map(|id| self.claimed.get(id));
        if let Some(why) = claim {
            return Some((why, false));
        }
        let mut object = found.object.clone();
        if let Some(whole) = whole.and_then(|id| wholes.get(id)) {
            object.insert("whole".into(), whole.clone().into());
        }
        let skip = rules.skip_for(&object)?;
        Some((&skip.why, skip.in_every_project))
    }
}

/// Empty if the list failed.
pub fn by_id(listed: Result<Vec<Found>>) -> HashMap<String, Attributes> {
    let all = listed.into_iter().flatten();
    all.map(|found| (found.address.id, found.object)).collect()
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
