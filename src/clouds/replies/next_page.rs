//! Where a page says that the next one is.

use serde_json::Value;

use crate::http::Query;

/// The query that fetches the next page, from a page's body and its `Link` header.
///
/// A link's host and path are dropped: proxies leave internal names in them, and a token must not
/// go to a host that only a link named.
pub fn next_query(body: &Value, link_header: Option<&str>) -> Option<Query> {
    let members = body.as_object().into_iter().flatten();
    let listed = members
        .filter(|(key, _)| *key == "links" || key.ends_with("_links"))
        .filter_map(|(_, links)| links.as_array())
        .flatten()
        .find(|link| link["rel"] == "next")
        .and_then(|link| link["href"].as_str());
    let link = [
        listed,
        body["links"]["next"].as_str(),
        body["next"].as_str(),
        link_header.and_then(next_in_header),
    ]
    .into_iter()
    .flatten()
    .find(|link| !link.is_empty());
    if let Some(link) = link {
        let query = link
            .split('#')
            .next()?
            .split_once('?')
            .map_or("", |(_, query)| query);
        return Some(
            url::form_urlencoded::parse(query.as_bytes())
                .into_owned()
                .collect(),
        );
    }
    [
        ("pageToken", &body["nextPageToken"]),
        ("continue", &body["metadata"]["continue"]),
        ("marker", &body["page_info"]["next_marker"]),
    ]
    .into_iter()
    .find_map(|(key, token)| {
        Some(vec![(
            key.to_owned(),
            token.as_str().filter(|token| !token.is_empty())?.to_owned(),
        )])
    })
}

fn next_in_header(header: &str) -> Option<&str> {
    header.split('<').find_map(|entry| {
        let (link, parameters) = entry.split_once('>')?;
        let mut relations = parameters
            .split([';', ','])
            .filter_map(|parameter| parameter.trim().strip_prefix("rel="));
        relations
            .any(|names| {
                names
                    .trim_matches('"')
                    .split(' ')
                    .any(|name| name == "next")
            })
            .then_some(link)
    })
}
