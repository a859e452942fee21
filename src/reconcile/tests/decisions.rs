//! The rules as a table: what the user did, what is known of the object, and what the plan does.

use serde_json::Value as Json;

use crate::reconcile::decide::decide;
use crate::reconcile::facts::{
    Edit, Edit::*, Evidence, Evidence::*, Facts, Mutability, Mutability::*,
};
use crate::reconcile::private_state::Origin;
use crate::reconcile::{PlannedAction::*, Reason::*, Removal, Staying};

const OURS: Origin = Origin::Created;
const ADOPTED: Origin = Origin::Adopted;
const IMPORTED: Origin = Origin::Imported { is_edited: false };
const EDITED: Origin = Origin::Imported { is_edited: true };

static RESET: Removal = Removal::Reset(Json::Null);
static FROM_CLOUD: Removal = Removal::ResetFromCloud;
static NEW_OBJECT: Removal = Removal::Replace;
static STAYS: Removal = Removal::Stays(Staying::CreateOnly);

#[test]
#[rustfmt::skip]
fn each_rule() {
    let stays = ValueStays(Staying::CreateOnly);
    let rules = [
        // With no edit there is no change, and a read never causes a replacement.
        (Unedited,     HasIt,       InPlace,          OURS,     Keep,      Unchanged),
        (Unedited,     HadIt,       CreateOnly,       OURS,     Keep,      CreateOnlyDrift),
        (Added,        HadIt,       CreateOnly,       OURS,     Keep,      CreateOnlyDrift),
        (Interrupted,  HasIt,       InPlace,          OURS,     Write,     Resumed),

        // An edit is written, or takes a new object.
        (Changed,      HasAnother,  InPlace,          OURS,     Write,     Edited),
        (Added,        HasAnother,  InPlace,          IMPORTED, Write,     Edited),
        (Unknown,      Unreadable,  InPlace,          OURS,     Write,     Edited),
        (Changed,      HasAnother,  CreateOnly,       OURS,     Replace,   Edited),
        (Changed,      HasAnother,  ReplacedOnChange, OURS,     Replace,   Edited),
        (Unknown,      Unreadable,  CreateOnly,       OURS,     Replace,   Edited),
        (Added,        Unreadable,  CreateOnly,       OURS,     Replace,   Edited),
        (Added,        ReadAtApply, CreateOnly,       OURS,     Write,     Edited),

        // Saying nothing new changes nothing.
        (Added,        HasIt,       CreateOnly,       OURS,     StateOnly, AlreadySo),
        (Added,        HasIt,       CreateOnly,       IMPORTED, Keep,      AlreadySo),
        (Changed,      HasIt,       CreateOnly,       OURS,     StateOnly, AlreadySo),
        (AddedNothing, Unreadable,  CreateOnly,       OURS,     StateOnly, AlreadySo),
        (Relocated,    Unreadable,  CreateOnly,       OURS,     StateOnly, AlreadySo),
        (Changed,      Unreadable,  ProviderOnly,     OURS,     StateOnly, AlreadySo),

        // Deleting a line, a key or a field undoes it, where an update can.
        (Removed(&RESET),      HasAnother, InPlace,          OURS,     Write,     Undone),
        (Removed(&FROM_CLOUD), HasAnother, InPlace,          OURS,     Write,     Undone),
        (Removed(&RESET),      HasAnother, ReplacedOnChange, OURS,     Replace,   Undone),
        (Removed(&NEW_OBJECT), HasAnother, CreateOnly,       IMPORTED, Replace,   Undone),
        (Removed(&STAYS),      HasAnother, CreateOnly,       OURS,     StateOnly, stays),
        (LostKey,      HasIt,       InPlace,          OURS,     Write,     Edited),
        (LostField,    HasIt,       InPlace,          OURS,     Write,     FieldRemoved),
        (LostKey,      HasIt,       CreateOnly,       OURS,     StateOnly, PartStays),
        (LostKey,      HasAnother,  CreateOnly,       OURS,     Replace,   Edited),

        // Only what can be neither read nor updated is taken on trust, and only of someone else's object.
        (Added,        Unreadable,  CreateOnly,       IMPORTED, StateOnly, TakenOnTrust),
        (Added,        Unreadable,  CreateOnly,       EDITED,   StateOnly, TakenOnTrust),
        (Added,        Secret,      CreateOnly,       ADOPTED,  StateOnly, TakenOnTrust),
        (Added,        Unreadable,  InPlace,          IMPORTED, Write,     Edited),
        (Changed,      Unreadable,  CreateOnly,       IMPORTED, Replace,   Edited),

        // What the user leaves out of updates is never written.
        (Changed,      HasAnother,  LeftOut,          OURS,     Keep,      LeftOutOfUpdates),
        (Added,        Unreadable,  LeftOut,          OURS,     StateOnly, AlreadySo),
        (Unknown,      Unreadable,  LeftOut,          OURS,     StateOnly, AlreadySo),
    ];
    for (edit, evidence, mutability, origin, action, reason) in rules {
        let facts = Facts { edit, evidence, mutability, origin };
        let decision = decide(&facts);
        assert_eq!((decision.action, decision.reason), (action, reason), "{facts:?}");
    }
}

fn all_facts(edits: &[Edit<'static>], mutabilities: &[Mutability]) -> Vec<Facts<'static>> {
    const EVIDENCE: [Evidence; 6] = [HasIt, HadIt, HasAnother, Unreadable, Secret, ReadAtApply];
    let mut all = Vec::new();
    for (&edit, &mutability) in edits
        .iter()
        .flat_map(|edit| mutabilities.iter().map(move |each| (edit, each)))
    {
        for evidence in EVIDENCE {
            all.extend([OURS, ADOPTED, IMPORTED, EDITED].map(|origin| Facts {
                edit,
                evidence,
                mutability,
                origin,
            }));
        }
    }
    all
}

#[test]
fn whatever_else_holds_no_edit_means_no_request() {
    let any = [InPlace, CreateOnly, ReplacedOnChange, LeftOut, ProviderOnly];
    for facts in all_facts(&[Unedited, Relocated, Removed(&STAYS)], &any) {
        assert!(!decide(&facts).needs_request(), "{facts:?}");
    }
}

#[test]
fn whatever_else_holds_what_an_update_can_change_is_not_replaced() {
    let edits = [
        Unknown,
        Added,
        AddedNothing,
        Changed,
        LostKey,
        LostField,
        Removed(&RESET),
    ];
    for facts in all_facts(&edits, &[InPlace, LeftOut, ProviderOnly]) {
        assert!(!decide(&facts).replaces(), "{facts:?}");
    }
}
