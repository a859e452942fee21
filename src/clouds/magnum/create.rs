//! Creating a template, also when the answer is lost.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde_json::Value;

use super::{COLLECTION, Fields, Templates, explained, hiding_proxies, ids, template_in};
use crate::clouds::lost_create;
use crate::http::{Deadline, Request, Result};

impl Templates<'_> {
    pub async fn create(&self, fields: &Fields, deadline: &Deadline) -> Result<Value> {
        let name = fields
            .get("name")
            .and_then(Value::as_str)
            .unwrap_or_default();
        let claim = Claim::new(name);
        let earlier = match deadline.run(self.named(name)).await? {
            Err(error) if error.is_outage() => return Err(error),
            // A policy may allow creating and forbid listing.
            listed => listed.ok(),
        };

        let request = hiding_proxies(
            Request::post(COLLECTION).json(&fields.clone().into()),
            fields,
        );
        let answer = deadline.finish(self.service.send(request)).await;
        let lost = match answer.and_then(template_in) {
            Err(error) if error.may_have_acted() => error,
            outcome => return outcome.map_err(explained),
        };

        let known = earlier.as_deref().map(ids).unwrap_or_default();
        let appeared = || async {
            let mut named = self.named(name).await?;
            named.retain(|template| !known.iter().any(|id| template["uuid"] == *id));
            Ok(named)
        };
        let candidates = lost_create::look_until(appeared, |named| !named.is_empty(), deadline)
            .await
            .unwrap_or_default();
        let name_was_ours = earlier.as_ref().is_some_and(Vec::is_empty) && claim.is_alone();
        let next_step = match &candidates[..] {
            [only] if name_was_ours && self.could_have_made(only, fields).await => {
                return Ok(only.clone());
            }
            [] => format!(
                "The template may exist, or may still appear. Before applying again, look for a new one named {name:?}, and import or delete it."
            ),
            _ => format!(
                "The template may exist, but which one named {name:?} is this resource's cannot be proved. Before applying again, import or delete it. Import ids of the candidates: {}.",
                ids(&candidates).join(", ")
            ),
        };
        // The server may still act, so the name stays contested for the rest of the run.
        std::mem::forget(claim);
        Err(lost.with_next_step(next_step))
    }

    async fn could_have_made(&self, template: &Value, fields: &Fields) -> bool {
        let Ok(us) = self.session.signed_in().await else {
            return false;
        };
        let is_ours = |field: &str, own: &Option<String>| {
            own.as_ref().is_none_or(|own| template[field] == *own)
        };
        is_ours("project_id", &us.project_id)
            && is_ours("user_id", &us.user_id)
            && fields.iter().all(|(field, sent)| template[field] == *sent)
    }
}

/// By name: how many creates are under way, and how many began since none was.
static UNDER_WAY: Mutex<BTreeMap<String, (usize, usize)>> = Mutex::new(BTreeMap::new());

/// Records a create for as long as it runs, so that it never takes a namesake's template.
struct Claim<'a>(&'a str);

impl<'a> Claim<'a> {
    fn new(name: &'a str) -> Self {
        let mut claims = Self::all();
        let (running, begun) = claims.entry(name.to_owned()).or_default();
        *running += 1;
        *begun += 1;
        Self(name)
    }

    fn is_alone(&self) -> bool {
        Self::all().get(self.0) == Some(&(1, 1))
    }

    fn all() -> MutexGuard<'static, BTreeMap<String, (usize, usize)>> {
        UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        let mut claims = Self::all();
        match claims.get_mut(self.0) {
            Some((running @ 2.., _)) => *running -= 1,
            _ => drop(claims.remove(self.0)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Claim;

    #[test]
    fn a_create_that_overlapped_a_namesake_is_never_alone_again() {
        let first = Claim::new("twin");
        let _unrelated = Claim::new("other");
        assert!(first.is_alone());
        drop(Claim::new("twin"));
        assert!(!first.is_alone());
        drop(first);
        assert!(Claim::new("twin").is_alone());
    }
}
