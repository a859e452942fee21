//! Logs to stderr in the JSON form that the CLIs merge into their own log.

use std::{fmt::Debug, io::Write};

use serde_json::{Map, Value as Json};
use tracing::{Event, Subscriber, field::Field, level_filters::LevelFilter};
use tracing_subscriber::{Layer, filter::Targets, layer::Context, prelude::*};

/// Logs the events of `crate_name` at the level that `TF_LOG_PROVIDER` or `TF_LOG` names. Other
/// crates stay silent: they would print headers and bodies with nothing removed.
pub fn init(crate_name: &str) {
    let mut settings = ["TF_LOG_PROVIDER", "TF_LOG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok());
    if let Some(setting) = settings.find(|setting| !setting.is_empty()) {
        // As in the CLIs, any other word (`JSON` among them) means everything.
        let level = setting
            .parse()
            .ok()
            .filter(|_| setting.parse::<u8>().is_err())
            .unwrap_or(LevelFilter::TRACE);
        let ours = Targets::new().with_target(crate_name, level);
        tracing_subscriber::registry()
            .with(JsonLines)
            .with(ours)
            .init();
    }
}

struct JsonLines;

impl<S: Subscriber> Layer<S> for JsonLines {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let mut line = Map::new();
        let mut put = |name: &str, text: String| drop(line.insert(name.into(), text.into()));
        put("@level", event.metadata().level().as_str().to_lowercase());
        put("@module", event.metadata().target().into());
        put("@timestamp", format!("{:.6}", jiff::Timestamp::now()));
        event.record(&mut |field: &Field, value: &dyn Debug| match field.name() {
            "message" => put("@message", format!("{value:?}")),
            name => put(name, format!("{value:?}")),
        });
        // With the CLI gone there is nobody to tell that the log is closed.
        let _ = std::io::stderr().write_all(format!("{}\n", Json::Object(line)).as_bytes());
    }
}
