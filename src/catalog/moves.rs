//! The resources of terraform-provider-openstack, and the type that each one's state moves to.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::Value;

use super::go_arguments::{self, PlainArgument};
use super::{
    Address, Attribute, Attributes, Catalog, Place, TypeRef, ValueType, embedded, json, template,
};

/// By the Go provider's name, each with the `service/type` in whose file it stands.
type Table = BTreeMap<String, (String, GoResource)>;

static TABLE: LazyLock<Result<Table, String>> = LazyLock::new(|| {
    let by_owner: BTreeMap<String, Attributes> =
        serde_json::from_str(embedded::GO).map_err(|error| error.to_string())?;
    let mut table = Table::new();
    for (owner, entries) in by_owner {
        for (name, entry) in entries
            .into_iter()
            .filter(|(name, _)| !name.starts_with("data."))
        {
            let row = GoResource::deserialize(&entry).map_err(|error| error.to_string())?;
            table.insert(name, (owner.clone(), GoResource { entry, ..row }));
        }
    }
    Ok(table)
});

/// One entry under `go`. `catalog/README.md` explains the keys.
#[derive(Default, Deserialize)]
#[serde(default)]
struct GoResource {
    parents: Attributes,
    secrets: Vec<String>,
    refused: Option<String>,
    import: Option<String>,
    /// All of it, for its lists of arguments.
    #[serde(skip)]
    entry: Value,
}

impl GoResource {
    /// The values of the old state that no read shows.
    fn unreadable(&self, type_: &TypeRef, old: &Attributes) -> Attributes {
        let found = go_arguments::plain(&self.entry)
            .into_iter()
            .filter_map(|argument| {
                let name = type_.resolve(&argument.to)?;
                let attribute = type_.attribute(name);
                // That provider may have stored such a secret as it read it, and another spelling would replace the object.
                let is_doubtful =
                    attribute.secret && attribute.encoding.is_none() && type_.is_create_only(name);
                let is_sent = matches!(attribute.place, Place::Body | Place::Beside);
                let value = value_of(&argument, attribute, old)?;
                (!attribute.is_returned() && is_sent && !is_doubtful)
                    .then(|| (name.to_owned(), value))
            });
        found.collect()
    }
}

fn value_of(argument: &PlainArgument, attribute: &Attribute, old: &Attributes) -> Option<Value> {
    // That provider stores zero or false for what is not set, and an object as a list of one.
    let value = (old.get(&argument.name)).filter(|value| **value != 0 && **value != false)?;
    let renamed = |block: &Value| -> Value {
        // Of two fields for one key, the first counts.
        let fields = argument.fields.iter().rev();
        let fields = fields.map(|field| (&field.to, block[&field.name].clone()));
        // Release 1.31 puts brackets round an IPv6 address that it has read.
        let is_given = |value: &Value| {
            !json::is_empty(value) && !value.as_str().is_some_and(|text| text.starts_with('['))
        };
        fields.filter(|(_, value)| is_given(value)).collect()
    };
    Some(match attribute.value_type {
        // A digest would pass for base64 as it is.
        _ if attribute.encoding.is_some() => BASE64_STANDARD.encode(value.as_str()?).into(),
        _ if argument.fields.is_empty() => value.clone(),
        ValueType::Object => renamed(&value[0]),
        _ => json::elements(value).iter().map(renamed).collect(),
    })
    .filter(|value| !json::is_empty(value))
}

/// What an old state says of its object.
#[derive(Debug)]
pub struct Destination {
    pub type_: TypeRef,
    pub address: Address,
    /// The parameter that is the signed-in user, whom the old state does not name.
    pub user_parameter: Option<String>,
    pub secrets: Attributes,
    /// What was configured and no read shows.
    pub unreadable: Attributes,
}

/// The error says what to do instead.
pub fn destination(source_type: &str, state: &Value) -> Result<Destination, String> {
    let table = TABLE.as_ref()?;
    // That provider stores empty text for what is not set.
    let old: Attributes = (state.as_object().into_iter().flatten())
        .filter(|(_, value)| !json::is_empty(value))
        .map(|(name, value)| (name.clone(), value.clone()))
        .collect();
    let (to, row) = match table.get(source_type) {
        Some((to, row)) if row.refused.is_none() => (to, row),
        other => return Err(refusal(source_type, other.map(|(_, row)| row), &old)),
    };
    let type_ = Catalog::default()
        .qualified(to)
        .map_err(|error| error.to_string())?;
    let parents: Attributes = (row.parents.iter())
        .filter_map(|(name, value)| Some((name.clone(), template::render(value, &old)?)))
        .collect();
    let user_parameter = (row.parents.iter())
        .find(|(_, value)| **value == format!("{{{}}}", template::CURRENT_USER))
        .map(|(name, _)| name.clone());
    let has_parents = (type_.parents(&parents).iter())
        .all(|name| parents.contains_key(*name) || user_parameter.as_deref() == Some(name));
    let id = old.get(template::ID).and_then(Value::as_str);
    let address = type_
        .address(&parents, id.map(|id| without_parent(id, &parents).into()))
        .filter(|_| has_parents)
        .ok_or_else(|| {
            format!(
                "the state of this {source_type} does not say which {type_} it is. {}",
                import_instead(&type_.import_forms().join(" or "))
            )
        })?;
    let unreadable = row.unreadable(&type_, &old);
    let secrets = old
        .into_iter()
        .filter(|(name, _)| row.secrets.contains(name))
        .collect();
    Ok(Destination {
        type_,
        address,
        user_parameter,
        secrets,
        unreadable,
    })
}

fn without_parent<'a>(id: &'a str, parents: &Attributes) -> &'a str {
    (parents.values().filter_map(Value::as_str))
        .find_map(|parent| id.strip_prefix(parent)?.strip_prefix('/'))
        .unwrap_or(id)
}

fn refusal(source_type: &str, row: Option<&GoResource>, old: &Attributes) -> String {
    let why =
        (row.and_then(|row| row.refused.as_deref())).unwrap_or("it is not in the table of moves");
    let form = row.and_then(|row| row.import.as_deref());
    let hint = match form {
        Some(_) => "",
        None => {
            " `terraform-provider-polystack types` lists the types, and `catalog_files` adds more."
        }
    };
    let form = form.unwrap_or("SERVICE/TYPE/{id}");
    let id = template::render_text(form, old).unwrap_or_else(|| form.into());
    format!(
        "state cannot be moved here from {source_type}: {why}. {}{hint}",
        import_instead(&id)
    )
}

fn import_instead(id: &str) -> String {
    format!("Forget it with a `removed` block, and import the id {id} instead.")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn import_id(source: &str, state: Value) -> Result<String, String> {
        let found = destination(&format!("openstack_{source}"), &state)?;
        Ok(found.type_.import_id(&found.address))
    }

    #[test]
    fn every_row_leads_to_a_whole_address_of_a_manageable_type() {
        let table = TABLE.as_ref().unwrap();
        for (source, (to, row)) in table.iter().filter(|(_, (_, row))| row.refused.is_none()) {
            let mut names = vec![template::ID];
            (row.parents.values()).for_each(|value| template::collect_names(value, &mut names));
            if row.parents.contains_key("role_id") {
                names.retain(|name| !["group_id", "domain_id"].contains(name));
            }
            let state = names.iter().map(|name| (*name, *name)).collect();
            let type_ = destination(source, &state).unwrap().type_;
            assert!(type_.is_manageable() && type_.is_readable(), "{source}");
            assert_eq!(type_.to_string(), *to);
            for name in row.parents.keys() {
                assert!(type_.attributes.contains_key(name), "{source}: {name}");
            }
            assert!(row.secrets.iter().all(|name| type_.is_secret(name)));
        }
    }

    #[test]
    fn ids_lose_their_parent_and_nothing_else() {
        let cases = [
            (
                "dns_recordset_v2",
                json!({"id": "z/r", "zone_id": "z"}),
                "dns/recordset/z/r",
            ),
            (
                "lb_member_v2",
                json!({"id": "pm", "pool_id": "p"}),
                "load_balancer/member/p/pm",
            ),
            (
                "objectstorage_object_v1",
                json!({"id": "a/a/b", "container_name": "a"}),
                "object_store/object/a/a/b",
            ),
            (
                "identity_inherit_role_assignment_v3",
                json!({"id": "d//g//r", "domain_id": "d", "project_id": "", "group_id": "g", "user_id": "", "role_id": "r"}),
                "identity/role_assignment/d/g/r/inherited=true",
            ),
        ];
        for (source, state, expected) in cases {
            assert_eq!(import_id(source, state).unwrap(), expected);
        }
    }

    #[test]
    fn what_no_read_shows_comes_from_the_listed_arguments() {
        let state = json!({
            "id": "s",
            "name": "web",
            "admin_pass": "p",
            "network": [{"uuid": "n", "name": "net", "port": "", "fixed_ip_v4": "10.0.0.5", "fixed_ip_v6": "fd00::5", "mac": "m"}],
            "scheduler_hints": [{"group": "g", "query": ["=", "a", "b"], "same_host": []}],
        });
        let found = destination("openstack_compute_instance_v2", &state).unwrap();
        let expected = json!({
            "admin_password": "p",
            "networks": [{"uuid": "n", "fixed_ip": "10.0.0.5"}],
            "scheduler_hints": {"group": "g"},
        });
        assert_eq!(Value::from(found.unreadable), expected);
    }

    #[test]
    fn what_cannot_move_gets_an_import_id() {
        let error = |source, state| import_id(source, state).unwrap_err();
        assert!(error("lb_vip_v1", json!({"id": "v"})).contains("SERVICE/TYPE/v"));
        assert!(error("dns_recordset_v2", json!({"id": "r"})).contains("dns/recordset/ZONE_ID/"));
        assert!(error("networking_port_v2", json!(null)).contains("network/port/ID"));
    }
}
