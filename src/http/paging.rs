//! Listings that come in pages.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use serde_json::Value;

use super::next_page::{Query, next_query};
use super::{Error, ErrorKind, Request, Response, Result, limits};

/// Walks a listing page by page. A listing that cannot be completed is an error, never a short list.
#[derive(Debug)]
pub struct Pages {
    first: Request,
    items_key: String,
    marker_field: Option<String>,
    key_field: Option<String>,
    upcoming: Option<Result<Query>>,
    hasher: RandomState,
    asked: HashSet<u64>,
    bytes: usize,
    values: usize,
}

impl Pages {
    /// `items_key` names the list in each page, as a dotted path. A page that is itself a list needs none.
    pub fn new(first: Request, items_key: &str) -> Self {
        Self {
            first,
            items_key: items_key.to_owned(),
            marker_field: None,
            key_field: None,
            upcoming: Some(Ok(Query::new())),
            hasher: RandomState::new(),
            asked: HashSet::new(),
            bytes: 0,
            values: 0,
        }
    }

    /// For services that give no links: sends the last item's `field` as `marker` until a page is empty.
    pub fn by_marker(mut self, field: &str) -> Self {
        self.marker_field = Some(field.to_owned());
        self
    }

    /// Also accepts a map in place of the list, and gives each item its key as `field`.
    pub fn or_keyed_by(mut self, field: &str) -> Self {
        self.key_field = Some(field.to_owned());
        self
    }

    /// Whether [`Pages::next`] would ask for another page.
    pub fn has_more(&self) -> bool {
        self.upcoming.is_some()
    }

    /// The items of the next page, or `None` after the last.
    pub async fn next<F>(&mut self, send: impl FnOnce(Request) -> F) -> Result<Option<Vec<Value>>>
    where
        F: Future<Output = Result<Response>>,
    {
        let Some(query) = self.upcoming.take().transpose()? else {
            return Ok(None);
        };
        self.asked.insert(self.hasher.hash_one(&query));
        // Some links leave out the filters, so ours stay unless the link repeats them.
        let mut request = self.first.clone();
        request
            .query
            .retain(|(key, _)| query.iter().all(|(linked, _)| linked != key));
        request.query.extend(query);

        let mut page = send(request).await?;
        self.bytes += page.bytes.len();
        self.values += page.values;
        let items = self.take_items(&mut page)?;
        self.upcoming = self.following(&page, &items);
        Ok(Some(items))
    }

    /// The items of all pages.
    pub async fn all<F>(mut self, mut send: impl FnMut(Request) -> F) -> Result<Vec<Value>>
    where
        F: Future<Output = Result<Response>>,
    {
        let mut all = Vec::new();
        while let Some(items) = self.next(&mut send).await? {
            all.extend(items);
        }
        Ok(all)
    }

    fn take_items(&self, page: &mut Response) -> Result<Vec<Value>> {
        let items = match &mut page.json {
            None if page.bytes.is_empty() => return Ok(Vec::new()),
            Some(body @ Value::Object(_)) if !self.items_key.is_empty() => {
                (self.items_key.split('.')).try_fold(body, |inner, key| inner.get_mut(key))
            }
            other => other.as_mut(),
        };
        match (items.map(Value::take), &self.key_field) {
            (Some(Value::Array(items)), _) => Ok(items),
            (Some(Value::Null), _) => Ok(Vec::new()),
            (Some(Value::Object(by_key)), Some(field)) => {
                let keyed = by_key.into_iter().map(|(key, mut item)| {
                    item.as_object_mut()?.insert(field.clone(), key.into());
                    Some(item)
                });
                (keyed.collect::<Option<_>>()).ok_or_else(|| {
                    page.unexpected("the reply is neither a list nor a map of objects")
                })
            }
            _ => Err(page.unexpected(format!(
                "the reply holds no list named {:?}",
                self.items_key
            ))),
        }
    }

    fn following(&self, page: &Response, items: &[Value]) -> Option<Result<Query>> {
        let refuse =
            |problem: String| Some(Err::<Query, Error>(page.error(ErrorKind::Limit, problem)));
        let body = page.json.as_ref()?;
        let marker = || {
            let last = items.last()?.get(self.marker_field.as_ref()?)?.as_str()?;
            Some(vec![("marker".to_owned(), last.to_owned())])
        };
        let Some(query) = next_query(body, page.header("link")).or_else(marker) else {
            // Keystone's `list_limit`.
            if body["truncated"] == true {
                return refuse("the server cut the list short and offers no next page".into());
            }
            return None;
        };
        if self.asked.contains(&self.hasher.hash_one(&query)) {
            if items.is_empty() {
                return None;
            }
            return refuse(
                "the server's next-page links run in a loop, so the list cannot be completed"
                    .into(),
            );
        }
        let limit = if self.asked.len() >= limits::PAGES {
            format!("{} pages", limits::PAGES)
        } else if self.bytes > limits::LISTING_BYTES {
            format!("{} MiB", limits::LISTING_BYTES >> 20)
        } else if self.values > limits::LISTING_VALUES {
            format!("{} values", limits::LISTING_VALUES)
        } else {
            return Some(Ok(query));
        };
        refuse(format!("the list is longer than the limit of {limit}"))
    }
}
