//! Listings that come in pages.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use serde_json::Value;

use super::limits::{self, Size};
use super::{ErrorKind, NextPage, Query, Request, Response, Result};

/// Walks a listing page by page. A listing that cannot be completed is an error, never a short list.
#[derive(Debug)]
pub struct Pages {
    first: Request,
    items_key: String,
    style: Style,
    key_field: Option<String>,
    upcoming: Option<Result<Query>>,
    hasher: RandomState,
    /// The hashes of the queries sent.
    asked: HashSet<u64>,
    /// The hash of the last page's first item.
    last_start: Option<u64>,
    items: usize,
    size: Size,
}

/// How to ask for the next page.
#[derive(Debug)]
enum Style {
    Links,
    Marker { field: String },
    Offset,
}

impl Pages {
    /// `items_key` names the list in each page, as a dotted path. A page that is itself a list needs none.
    pub fn new(first: Request, items_key: &str) -> Self {
        Self {
            first,
            items_key: items_key.to_owned(),
            style: Style::Links,
            key_field: None,
            upcoming: Some(Ok(Query::new())),
            hasher: RandomState::new(),
            asked: HashSet::new(),
            last_start: None,
            items: 0,
            size: Size::default(),
        }
    }

    /// For services that give no links: sends the last item's `field` as `marker` until a page is empty.
    pub fn by_marker(mut self, field: &str) -> Self {
        self.style = Style::Marker {
            field: field.to_owned(),
        };
        self
    }

    /// For services that cut a list without a word: sends the count so far as `offset` until a page is empty.
    pub fn by_offset(mut self) -> Self {
        self.style = Style::Offset;
        self
    }

    /// Also accepts a map in place of the list, and gives each item its key as `field`.
    pub fn or_keyed_by(mut self, field: &str) -> Self {
        self.key_field = Some(field.to_owned());
        self
    }

    /// Asks for pages of another size from now on, whatever the links say.
    pub fn resize(&mut self, size: usize) {
        let linked = self.upcoming.iter_mut().flatten().flatten();
        for (_, value) in
            (self.first.query.iter_mut().chain(linked)).filter(|(key, _)| key == "limit")
        {
            *value = size.to_string();
        }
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
        request.listed_so_far = self.size;

        let mut page = send(request).await?;
        self.size = page.size;
        let items = self.take_items(&mut page)?;
        // A server that ignores `offset` gives the whole list again.
        if matches!(self.style, Style::Offset) {
            let start = items.first().map(|item| self.hasher.hash_one(item));
            if std::mem::replace(&mut self.last_start, start) == start {
                return Ok(Some(Vec::new()));
            }
        }
        self.items += items.len();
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
        let refuse = |problem: &str| Some(Err(page.error(ErrorKind::Limit, problem)));
        let linked = (page.conventions).next_page(&page.headers, page.json.as_ref()?);
        let query = match (&self.style, linked) {
            (Style::Offset, _) => {
                items.last()?;
                vec![("offset".to_owned(), self.items.to_string())]
            }
            (_, NextPage::At(query)) => query,
            (_, NextPage::Withheld) => {
                return refuse("the server cut the list short and offers no next page");
            }
            (Style::Marker { field }, NextPage::None) => {
                let last = items.last()?.get(field)?.as_str()?;
                vec![("marker".to_owned(), last.to_owned())]
            }
            (Style::Links, NextPage::None) => return None,
        };
        if self.asked.contains(&self.hasher.hash_one(&query)) {
            items.last()?;
            return refuse(
                "the server's next-page links run in a loop, so the list cannot be completed",
            );
        }
        if self.asked.len() >= limits::PAGES {
            let limit = limits::PAGES;
            return refuse(&format!(
                "the list is longer than the limit of {limit} pages"
            ));
        }
        Some(Ok(query))
    }
}
