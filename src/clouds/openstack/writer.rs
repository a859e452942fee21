//! Sending writes, one at a time where they share an owner such as a load balancer.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Result, bail};
use serde_json::Value;

use super::Api;
use super::request::Invocation;
use crate::catalog::{Address, Attributes, Operation, Progress, RequestTemplate, json, template};
use crate::http::{self, Backoff, Deadline, Response, StatusCode};

/// A rule's load balancer is three steps away; a longer chain is a loop in the catalogue.
const LONGEST_CHAIN: usize = 8;

/// Another client can make the owner busy between our look and our write, but not every time.
const CONFLICTS_TOLERATED: u32 = 3;

pub(super) struct Writer<'a> {
    pub api: &'a Api<'a>,
    pub deadline: &'a Deadline,
    owner: Option<(Option<Api<'a>>, Address)>,
    accepted: AtomicBool,
}

impl<'a> Writer<'a> {
    /// `object` is what is known of the object to be written.
    pub async fn new(
        api: &'a Api<'a>,
        object: &Attributes,
        deadline: &'a Deadline,
    ) -> Result<Self> {
        let owner = deadline.run(owner_of(api, object)).await??;
        Ok(Self {
            api,
            deadline,
            owner,
            accepted: AtomicBool::new(false),
        })
    }

    /// Whether a write was only accepted, to be carried out later.
    pub fn was_only_accepted(&self) -> bool {
        self.accepted.load(Ordering::Relaxed)
    }

    /// A create under way outlasts the deadline for a while, since its answer holds the id.
    pub async fn send(
        &self,
        invocation: &Invocation<'_>,
        repeatable: Option<bool>,
    ) -> http::Result<Response> {
        let not_sent = |error: anyhow::Error| http::Error::setup(format!("{error:#}"));
        let owner = self
            .owner
            .as_ref()
            .map(|(api, address)| (api.as_ref().unwrap_or(self.api), address));
        let queue = owner.map(|(api, address)| {
            self.api
                .engine
                .queues
                .get(format!("{} {:?} {}", api.type_, api.region(), address.id))
        });
        let _turn = match &queue {
            Some(queue) => Some(
                self.deadline
                    .run(queue.lock())
                    .await
                    .map_err(|stopped| not_sent(stopped.into()))?,
            ),
            None => None,
        };
        let may_race = owner.is_some_and(|(api, _)| api.type_.status.is_some())
            || !invocation.call.fetch.is_empty();
        let (mut conflicts, mut backoff) = (0, Backoff::default());
        loop {
            if let Some((api, address)) = owner.filter(|(api, _)| api.type_.status.is_some()) {
                let is_settled = |object: Option<Attributes>| {
                    object.is_none_or(|object| api.progress(&object) != Progress::Busy)
                };
                let judge = |object| std::future::ready(Ok(is_settled(object).then_some(())));
                api.watch(address, self.deadline, judge)
                    .await
                    .map_err(not_sent)?;
            }
            let mut request = self.api.request(invocation).await?;
            if let Some(repeatable) = repeatable {
                request = request.repeatable(repeatable);
            }
            let outcome = match invocation.operation {
                Some(Operation::Create) => self.deadline.finish(self.api.send(request)).await,
                _ => self.deadline.run(self.api.send(request)).await?,
            };
            match outcome {
                Err(error)
                    if error.is_conflict() && may_race && conflicts < CONFLICTS_TOLERATED =>
                {
                    conflicts += 1
                }
                outcome => {
                    let is_accepted = outcome
                        .as_ref()
                        .is_ok_and(|reply| reply.status() == StatusCode::ACCEPTED);
                    self.accepted.fetch_or(is_accepted, Ordering::Relaxed);
                    return outcome;
                }
            }
            self.deadline
                .pause(&mut backoff)
                .await
                .map_err(|stopped| not_sent(stopped.into()))?;
        }
    }

    /// Takes those steps whose conditions hold. `extra` adds to the object's attributes in templates.
    pub async fn steps(
        &self,
        steps: &[RequestTemplate],
        address: &Address,
        mut object: Attributes,
        extra: &Attributes,
    ) -> Result<()> {
        for step in steps {
            let mut values = object.clone();
            values.extend(address.values());
            values.extend(extra.clone());
            if !step.when.hold(&values, &values) {
                continue;
            }
            self.send(&Invocation::step(step, values.clone()), None)
                .await?;
            if step.until.is_empty() {
                continue;
            }
            let judge = |object| self.once_done(step, address, &values, object);
            object = self.api.watch(address, self.deadline, judge).await?;
            if !step.expect.hold(&object, &values) {
                bail!(self.fell_back(step, address, &object));
            }
        }
        Ok(())
    }

    /// Some actions fail by quietly returning to where they began.
    fn fell_back(&self, step: &RequestTemplate, address: &Address, object: &Attributes) -> String {
        let (type_, secrets) = (&self.api.type_, self.api.secrets.iter().map(String::as_str));
        let shown = |name| format!("{name} = {}", object.get(name).unwrap_or(&Value::Null));
        let shown: Vec<String> = step.expect.names().into_iter().map(shown).collect();
        let reason = type_
            .status
            .as_ref()
            .and_then(|status| status.reason(object));
        let reason = reason.map_or("It gives no reason; its logs may.".into(), |reason| {
            format!("It says: {}", http::scrub(&reason, secrets))
        });
        format!(
            "the server took the request and then gave up, so {} has {}. {reason}\nMend the cause, then apply again.",
            type_.import_id(address),
            shown.join(", ")
        )
    }

    /// The object, if it meets the step's `until`.
    async fn once_done(
        &self,
        step: &RequestTemplate,
        address: &Address,
        values: &Attributes,
        object: Option<Attributes>,
    ) -> Result<Option<Attributes>> {
        let mut object = object.ok_or_else(|| self.api.vanished(address))?;
        let names = [step.until.names(), step.expect.names()].concat();
        let nothing = Attributes::new();
        let completing = self.api.complete(address, &mut object, &names, &nothing);
        self.deadline.run(completing).await??;
        if step.until.hold(&object, values) {
            Ok(Some(object))
        } else if self.api.progress(&object) == Progress::Failed {
            Err(self.api.failure(address, &object))
        } else {
            Ok(None)
        }
    }
}

/// Follows `queue_under` to the topmost owner. Its `Api` is `None` where that is the object itself.
async fn owner_of<'a>(
    api: &Api<'a>,
    object: &Attributes,
) -> http::Result<Option<(Option<Api<'a>>, Address)>> {
    let (mut holder, mut object): (Option<Api<'a>>, _) = (None, object.clone());
    for _ in 0..LONGEST_CHAIN {
        let current = holder.as_ref().unwrap_or(api);
        let named = |name: &String| {
            Some((
                name.clone(),
                json::given(&object, name).and_then(json::text)?,
            ))
        };
        let Some((name, id)) = current.type_.queue_under.iter().find_map(named) else {
            break;
        };
        let address = Address {
            id,
            ..Address::default()
        };
        if name == template::ID {
            return Ok(Some((holder, address)));
        }
        let Some(owner) = current.referred(&name).await? else {
            break;
        };
        if owner
            .type_
            .queue_under
            .iter()
            .all(|name| name == template::ID)
        {
            return Ok(Some((Some(owner), address)));
        }
        // If the owner is gone, the write itself will say so.
        object = owner.read(&address).await?.unwrap_or_default();
        holder = Some(owner);
    }
    Ok(None)
}
