//! What a refresh costs, at sizes and on servers that the lab cannot offer quickly.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use futures::StreamExt;
use serde_json::{Value, json};

use crate::catalog::{Address, Attributes, Catalog, UserFile};
use crate::clouds::openstack::{Api, Engine};
use crate::clouds::session::{Arguments, Environment, Session};
use crate::http::Request;
use crate::http::testing::{Answer, Server};

static NOTHING: LazyLock<Attributes> = LazyLock::new(Attributes::new);

/// The same networks, as a type without a filter by id.
const UNFILTERED: &str = "
service: network
types:
  unfiltered: {path: /networks, key: network, list_key: networks, list_matches_read: true}
  partial:
    {path: /networks, key: network, list_key: networks, list_matches_read: true, id_filter: repeated,
     attributes: {name: {partly_in_list: true}}}
";

#[derive(Clone, Copy, PartialEq)]
enum Filter {
    Obeyed,
    Ignored,
    Refused,
}

/// A Neutron whose networks have the ids from 0 and, as their name, the number of writes so far.
struct Cloud {
    server: Server,
    engine: Engine,
}

impl Cloud {
    async fn with(networks: usize, filter: Filter) -> Self {
        let mut writes = 0;
        let server = Server::start(move |request, url| {
            let network = |id| json!({"id": format!("{id}"), "name": format!("{writes}")});
            let line = request.line.as_str();
            if let Some(id) = line.strip_prefix("GET /v2.0/networks/") {
                Answer::json(200, json!({"network": network(id.parse().unwrap())}))
            } else if let Some(query) = line.strip_prefix("GET /v2.0/networks?") {
                list(query, networks, filter, network)
            } else if line == "POST /v3/auth/tokens" {
                let endpoints = [json!({"interface": "public", "url": url})];
                let catalog = [json!({"type": "network", "endpoints": endpoints})];
                let token = json!({"expires_at": "2999-01-01T00:00:00Z", "catalog": catalog});
                let body = json!({"token": token}).to_string();
                Answer::new(201, &[("x-subject-token", "t")], &body)
            } else {
                writes += 1;
                Answer::json(201, json!({}))
            }
        })
        .await;
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("clouds.yaml");
        std::fs::write(&file, "").unwrap();
        let mut arguments = Arguments::default();
        arguments.set("auth_url", server.url.as_str());
        for key in ["username", "password", "project_name"] {
            arguments.set(key, "hush");
        }
        let environment =
            Environment::from_iter([("OS_CLIENT_CONFIG_FILE", file.to_str().unwrap())]);
        let session = Session::new(arguments, environment);
        session.signed_in().await.unwrap();
        let file = UserFile {
            name: "unfiltered.yaml".into(),
            text: UNFILTERED.into(),
        };
        let catalog = Catalog::with_files([file]).unwrap();
        let engine = Engine::new(Arc::new(session), catalog, true);
        Self { server, engine }
    }

    async fn api(&self, type_name: &str) -> Api<'_> {
        let type_ = self
            .engine
            .catalog()
            .type_ref("network", type_name)
            .unwrap();
        self.engine.api(&type_, None, None).await.unwrap()
    }

    /// Refreshes ten at a time, as the CLIs do, and gives the names.
    async fn refresh(&self, ids: impl IntoIterator<Item = usize>) -> Vec<Value> {
        self.refresh_as("network", ids).await
    }

    async fn refresh_as(&self, type_: &str, ids: impl IntoIterator<Item = usize>) -> Vec<Value> {
        let api = self.api(type_).await;
        let name =
            async |id| api.refresh(&at(id), &NOTHING).await.unwrap().unwrap()["name"].clone();
        let names = futures::stream::iter(ids).map(name).buffer_unordered(10);
        names.collect().await
    }

    fn count(&self, part: &str) -> usize {
        let lines = self.server.lines();
        lines.iter().filter(|line| line.contains(part)).count()
    }
}

fn list(query: &str, networks: usize, filter: Filter, network: impl Fn(usize) -> Value) -> Answer {
    let values = |name: &str| -> Vec<usize> {
        (query.split('&'))
            .filter_map(|pair| pair.strip_prefix(name)?.parse().ok())
            .collect()
    };
    let (ids, limit) = (values("id="), values("limit=")[0]);
    if filter == Filter::Refused && !ids.is_empty() {
        return Answer::json(400, json!({"NeutronError": {"message": "no such filter"}}));
    }
    let first = values("marker=").first().map_or(0, |marker| marker + 1);
    let is_wanted = |id: &usize| ids.is_empty() || filter == Filter::Ignored || ids.contains(id);
    let page: Vec<usize> = (first..networks).filter(is_wanted).take(limit).collect();
    let next = (page.get(limit - 1))
        .map(|last| json!({"rel": "next", "href": format!("/networks?marker={last}")}));
    let page: Vec<Value> = page.into_iter().map(network).collect();
    let body = json!({"networks": page, "networks_links": Vec::from_iter(next)});
    Answer::json(200, body)
}

fn at(id: usize) -> Address {
    Address {
        id: id.to_string(),
        ..Address::default()
    }
}

/// `count` of the ids, in an order that has nothing to do with the list's.
fn sample(count: usize, ids: Range<usize>) -> Vec<usize> {
    let mut ids = Vec::from_iter(ids);
    fastrand::Rng::with_seed(1).shuffle(&mut ids);
    ids.truncate(count);
    ids
}

const PAGES: &str = "limit=250";
const BY_IDS: &str = "?id=";

#[tokio::test]
async fn pages_are_read_only_while_they_pay() {
    // Managed, existing, pages, and the most requests.
    for (managed, existing, pages, requests) in [
        (20, 5000, 0, 4),
        (200, 200, 1, 5),
        (200, 5000, 1, 25),
        (2000, 2000, 8, 60),
    ] {
        let cloud = Cloud::with(existing, Filter::Obeyed).await;
        cloud.refresh(sample(managed, 0..existing)).await;
        assert_eq!(cloud.count(PAGES), pages, "{managed} of {existing}");
        assert!(cloud.count("GET") <= requests, "{}", cloud.count("GET"));
    }
}

#[tokio::test]
async fn without_a_filter_by_id_pages_start_early_and_short() {
    // Managed, existing, short pages, long pages, and the most requests.
    for (managed, existing, short, long, requests) in [
        (3, 5000, 0, 0, 3),
        (20, 5000, 1, 0, 21),
        (50, 50, 1, 0, 4),
        (500, 500, 1, 2, 60),
    ] {
        let cloud = Cloud::with(existing, Filter::Obeyed).await;
        let ids = sample(managed, 0..existing);
        assert_eq!(cloud.refresh_as("unfiltered", ids).await.len(), managed);
        let pages = (cloud.count("limit=60"), cloud.count(PAGES));
        assert_eq!(pages, (short, long), "{managed} of {existing}");
        assert!(cloud.count("GET") <= requests, "{}", cloud.count("GET"));
    }
}

#[tokio::test]
async fn concurrent_reads_stop_trying_a_first_page_that_lacks_their_objects() {
    for (ids, lists, alone) in [(0..50, 5, 0), (1000..1050, 3, 50)] {
        let cloud = Cloud::with(5000, Filter::Obeyed).await;
        let api = cloud.api("unfiltered").await;
        for ten in Vec::from_iter(ids.map(at)).chunks(10) {
            let reads = futures::future::try_join_all(ten.iter().map(|address| api.read(address)));
            assert!(reads.await.unwrap().iter().all(Option::is_some));
        }
        let counts = (cloud.count("/networks?"), cloud.count("/networks/"));
        assert_eq!(counts, (lists, alone));
    }
}

#[tokio::test]
async fn an_object_that_a_list_shows_in_part_is_read_alone() {
    let cloud = Cloud::with(100, Filter::Obeyed).await;
    cloud.refresh_as("partial", 0..50).await;
    assert_eq!(cloud.count("/networks/"), 50);
}

#[tokio::test]
async fn a_write_to_any_type_clears_what_was_listed() {
    let cloud = Cloud::with(100, Filter::Obeyed).await;
    assert_eq!(cloud.refresh(0..50).await, vec![json!("0"); 50]);
    assert_eq!(cloud.count(PAGES), 1);
    let service = cloud.api("subnet").await.reader.client.service;
    service.send(Request::post("/subnets")).await.unwrap();
    assert_eq!(cloud.refresh(50..100).await, vec![json!("1"); 50]);
}

#[tokio::test]
async fn only_a_refresh_at_the_same_microversion_is_answered_from_a_page() {
    let cloud = Cloud::with(100, Filter::Obeyed).await;
    cloud.refresh(0..50).await;
    let mut api = cloud.api("network").await;
    api.refresh(&at(70), &NOTHING).await.unwrap();
    api.read(&at(80)).await.unwrap();
    api.reader.client.microversion = Some("2.1".parse().unwrap());
    api.refresh(&at(90), &NOTHING).await.unwrap();
    let alone = [70, 80, 90].map(|id| cloud.count(&format!("/networks/{id}")));
    assert_eq!(alone, [0, 1, 1]);
}

#[tokio::test]
async fn an_id_filter_that_does_not_work_is_tried_once() {
    for filter in [Filter::Ignored, Filter::Refused] {
        let cloud = Cloud::with(5000, filter).await;
        assert_eq!(cloud.refresh(sample(20, 100..5000)).await.len(), 20);
        assert_eq!((cloud.count(BY_IDS), cloud.count("GET")), (1, 21));
    }
}
