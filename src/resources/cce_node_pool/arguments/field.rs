//! How an argument is declared. Its schema, its docs, its plan and its place on the wire all
//! follow from one [`Field`].

use super::checks::ValueCheck;
use crate::clouds::cce::Dialect;
use crate::plugin::Value;

/// The keys of a field of the pool's node template.
macro_rules! template {
    ($($key:literal),+) => { &["spec", "nodeTemplate", $($key),+] };
}
pub(super) use template;

#[derive(Clone, Copy)]
pub enum Kind {
    Text,
    /// An OpenSSH public key, whose comment does not count.
    PublicKey,
    /// Never read back.
    Password,
    /// A view, as plain text, of the [`Kind::Base64Script`] that is its twin.
    PlainScript,
    Base64Script,
    /// A number that may be absent.
    Number,
    /// A number that is zero when absent.
    Count,
    Flag,
    /// A flag that is the text `1` on the wire.
    DigitFlag,
    /// A flag that is the text `true` or `false` on the wire.
    TextFlag,
    /// `postPaid` or `prePaid`, which are numbers on the wire.
    BillingMode,
    TextSet,
    TextList,
    /// A set of ids, each an object `{"id": …}` on the wire.
    IdSet,
    /// A map of text, to which CCE adds an entry of its own.
    DiskParams,
    /// A map of which we manage only the configured keys.
    Labels,
    /// The same, but a list of keys and values on the wire.
    Tags,
    /// A map that lives on the Kubernetes nodes.
    Annotations,
    /// A set of objects of which we manage only those with a configured `key`.
    Taints(&'static [Field]),
    Object(&'static [Field]),
    List(&'static [Field]),
    /// A list of objects with a `name`, whose order means nothing. What one leaves out is left to
    /// the cloud.
    UnorderedList(&'static [Field]),
    /// The same, but what an object leaves out is unset.
    NamedList(&'static [Field]),
    /// Any JSON, merged into the document.
    Extra,
}

impl Kind {
    /// The fields of the object, or of each object in the collection.
    pub fn nested(self) -> &'static [Field] {
        match self {
            Self::Taints(fields)
            | Self::Object(fields)
            | Self::List(fields)
            | Self::UnorderedList(fields)
            | Self::NamedList(fields) => fields,
            _ => &[],
        }
    }
}

/// What leaving the argument out means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Omitted {
    Required,
    Null,
    /// This JSON for a new pool; an existing pool keeps its value.
    Default(&'static str),
    /// The cloud chooses for a new pool; an existing pool keeps its value.
    Kept,
    /// A new pool has none; an existing pool keeps its value.
    Unset,
    /// None, if an apply had set it; otherwise the pool keeps its value.
    Withdrawn,
    /// None, whatever the pool had.
    Cleared,
}

/// What a change does to an existing pool.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effect {
    InPlace,
    /// The vendor's sources disagree on whether an update takes it, so it is sent and read back.
    InPlaceIfAccepted,
    Replace,
    /// In place when it is removed or the pool has no nodes.
    InPlaceIfEmpty,
    /// The cloud has no such field, and the value is not sent.
    Ignored,
    /// The cloud has no such field, and a value is an error.
    Unsupported,
}

#[derive(Clone, Copy)]
pub struct Field {
    pub name: &'static str,
    pub kind: Kind,
    pub about: &'static str,
    /// Its keys from the pool's document, or from the enclosing field; none if it is not in there.
    pub wire: &'static [&'static str],
    pub omitted: Omitted,
    pub on_otc: Effect,
    pub on_huawei: Effect,
    pub check: Option<ValueCheck>,
    /// The text that an absent one stands for.
    pub blank: &'static str,
    /// A sibling that says the same thing another way, so that setting either sets both.
    pub twin: Option<&'static str>,
    /// Computed attributes that hold other names for the same object, its id first.
    pub aliases: &'static [&'static str],
    pub write_only: bool,
    /// Whether a pool without it reads as null, and not as empty, zero or false.
    pub null_if_absent: bool,
    /// Whether replies may leave it out although the pool has it.
    pub may_be_hidden: bool,
    /// Another place on the wire, and the text that it holds while this field is set.
    pub marker: Option<(&'static [&'static str], &'static str)>,
}

impl Field {
    /// A field that may be null, and that both clouds change in place.
    pub const fn new(name: &'static str, kind: Kind, about: &'static str) -> Self {
        Self {
            name,
            kind,
            about,
            wire: &[],
            omitted: Omitted::Null,
            on_otc: Effect::InPlace,
            on_huawei: Effect::InPlace,
            check: None,
            blank: "",
            twin: None,
            aliases: &[],
            write_only: false,
            null_if_absent: false,
            may_be_hidden: false,
            marker: None,
        }
    }

    pub const fn at(self, wire: &'static [&'static str]) -> Self {
        Self { wire, ..self }
    }

    pub const fn omitted(self, omitted: Omitted) -> Self {
        Self { omitted, ..self }
    }

    /// For what most pools lack: it is null there, and so stays out of their plans.
    pub const fn optional(mut self, omitted: Omitted) -> Self {
        self.null_if_absent = true;
        self.omitted(omitted)
    }

    pub const fn required(self) -> Self {
        self.omitted(Omitted::Required)
    }

    pub const fn replaces(self) -> Self {
        self.replaces_on_otc().on_huawei(Effect::Replace)
    }

    pub const fn replaces_on_otc(mut self) -> Self {
        self.on_otc = Effect::Replace;
        self
    }

    pub const fn on_otc(self, on_otc: Effect) -> Self {
        Self { on_otc, ..self }
    }

    pub const fn huawei_only(mut self) -> Self {
        self.on_otc = Effect::Unsupported;
        self
    }

    pub const fn may_be_hidden(mut self) -> Self {
        self.may_be_hidden = true;
        self
    }

    pub const fn marked_by(mut self, wire: &'static [&'static str], text: &'static str) -> Self {
        self.marker = Some((wire, text));
        self
    }

    pub const fn on_huawei(self, on_huawei: Effect) -> Self {
        Self { on_huawei, ..self }
    }

    pub const fn check(mut self, check: ValueCheck) -> Self {
        self.check = Some(check);
        self
    }

    pub const fn absent_means(self, blank: &'static str) -> Self {
        Self { blank, ..self }
    }

    pub const fn twin(mut self, twin: &'static str) -> Self {
        self.twin = Some(twin);
        self
    }

    pub const fn aliases(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn write_only(mut self) -> Self {
        self.write_only = true;
        self
    }

    pub fn effect(&self, dialect: Dialect) -> Effect {
        match dialect {
            Dialect::Otc => self.on_otc,
            Dialect::Huawei => self.on_huawei,
        }
    }

    /// Whether a read of the pool shows it.
    pub fn is_readable(&self) -> bool {
        !self.wire.is_empty()
    }

    pub fn default_value(&self) -> Option<Value> {
        let Omitted::Default(json) = self.omitted else {
            return None;
        };
        serde_json::from_str::<serde_json::Value>(json)
            .ok()
            .map(Value::from)
    }

    /// Whether `object` sets this field or its twin.
    pub fn is_set_in(&self, object: &Value) -> bool {
        self.names().any(|name| !object.get(name).is_null())
    }

    /// Its own name and its twin's.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        [self.name].into_iter().chain(self.twin)
    }
}
