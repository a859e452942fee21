//! A resource that manages only some attributes of an object, or some elements of one of its lists.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use super::asked;
use super::edit::GoEdit;
use super::mapping::GoType;
use crate::catalog::Address;
use crate::plugin::Value;
use crate::reconcile::Record;
use crate::resources::lifecycle::{self, Context, Stored};

/// The parts of one object take turns, since each writes a whole list that it has just read.
static TURNS: Mutex<BTreeMap<String, Arc<tokio::sync::Mutex<()>>>> = Mutex::new(BTreeMap::new());

/// Makes the edit. `values` is the resource's plan or state. `None` if the object is gone.
pub async fn write(
    go: &GoType,
    context: Context<'_>,
    address: Address,
    (edit, values): (GoEdit, &Value),
) -> Result<Option<Stored>> {
    let turn = {
        let mut turns = TURNS.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(turns.entry(go.type_.import_id(&address)).or_default())
    };
    let _turn = turn.lock().await;
    let wanted = asked::declared(go, &edit.now);
    let connection = context.connect(&wanted).await?;
    let reading = context.until_cancelled();
    let Some(object) = reading.run(connection.api.read(&address)).await?? else {
        return Ok(None);
    };
    let edit = edit.beside_others(go, values, &object);
    // Nothing is declared yet, so whatever differs from the read is written.
    let mut record = Record::adopted(&go.type_, address);
    record.absorb(&object, None);
    let wanted = asked::declared(go, &edit.now);
    let mut stored = lifecycle::update(context, &wanted, &record, &|_| {}).await?;
    stored.region = connection.api.region().map(String::from);
    Ok(Some(stored))
}
