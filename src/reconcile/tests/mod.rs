//! A seeded model test: random edits, outside changes, ignored keys, hidden fields, unknowns,
//! imports and interruptions, against a made-up service. `decisions` has the rules as a table, and
//! `resources/generic/tests` tries them through whole plans.

mod decisions;
mod module;
mod run;
mod service;

use run::Run;

#[test]
fn what_is_written_was_planned_only_an_edit_replaces_and_one_apply_converges() {
    let seeds = std::env::var("POLYSTACK_MODEL_SEEDS").map_or(80, |count| count.parse().unwrap());
    let mut counts = run::Counts::new();
    for seed in 0..seeds {
        let mut run = Run::new(seed, &mut counts);
        for _ in 0..25 {
            run.step();
        }
    }
    // A model that never reaches a case proves nothing about it.
    for case in [
        "update",
        "replace",
        "import",
        "interrupted",
        "declined",
        "not waited for",
        "unknown",
        "ignored",
        "create-only drift",
        "undone",
        "resumed",
    ] {
        assert!(counts.get(case) > Some(&10), "{case}: {counts:?}");
    }
}
