//! From a catalogue call to a request, and from the reply to an object.

use serde_json::Value;

use super::Api;
use crate::catalog::wire::Fields;
use crate::catalog::{
    Attributes, Form, Operation, Place, RequestTemplate, UpdateStyle, json, template,
};
use crate::http::{Error, Method, Request, Response, Result};

/// One call, with all that its templates need.
pub(super) struct Invocation<'a> {
    pub call: &'a RequestTemplate,
    /// `None` for a step or `via` call.
    pub operation: Option<Operation>,
    pub values: Attributes,
    /// The attributes to carry.
    pub attributes: Attributes,
    /// Takes the place of the call's body.
    pub body: Option<Value>,
}

impl<'a> Invocation<'a> {
    pub fn step(call: &'a RequestTemplate, values: Attributes) -> Self {
        Self {
            call,
            operation: None,
            values,
            attributes: Attributes::new(),
            body: None,
        }
    }

    /// The attributes fill the call's templates too.
    #[must_use]
    pub fn carrying(mut self, attributes: Attributes) -> Self {
        let given = attributes.iter().filter(|(_, value)| !value.is_null());
        let mut values: Attributes = given
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect();
        values.append(&mut self.values);
        Self {
            values,
            attributes,
            ..self
        }
    }
}

impl Api<'_> {
    pub(super) fn invocation(&self, operation: Operation, values: Attributes) -> Invocation<'_> {
        Invocation {
            operation: Some(operation),
            ..Invocation::step(self.type_.call(operation), values)
        }
    }

    pub(super) fn method(&self, invocation: &Invocation<'_>) -> Result<Method> {
        let usual = match invocation.operation {
            Some(Operation::Read | Operation::List) => Method::GET,
            Some(Operation::Update) if self.type_.update_style == UpdateStyle::JsonPatch => {
                Method::PATCH
            }
            Some(Operation::Update) => Method::PUT,
            Some(Operation::Delete) => Method::DELETE,
            Some(Operation::Create) if self.type_.form != Form::Collection => Method::PUT,
            Some(Operation::Create) | None => Method::POST,
        };
        invocation.call.method.as_ref().map_or(Ok(usual), |name| {
            (name.to_uppercase().parse())
                .map_err(|_| Error::setup(format!("the catalogue's {name:?} is no HTTP method")))
        })
    }

    pub(super) fn path_template(&self, invocation: &Invocation<'_>) -> Result<String> {
        match (&invocation.call.path, invocation.operation) {
            (Some(path), _) => Ok(path.clone()),
            (None, Some(Operation::Create | Operation::List)) => {
                self.type_.path_for(&invocation.values).map(String::from)
            }
            (None, _) => self.type_.item_path_for(&invocation.values),
        }
        .map_err(Error::setup)
    }

    pub(super) async fn request(&self, invocation: &Invocation<'_>) -> Result<Request> {
        let call = invocation.call;
        let path = self.path_template(invocation)?;
        let mut used = call.placeholders();
        used.extend(template::names(&path));
        self.type_
            .headers
            .values()
            .for_each(|header| template::collect_names(header, &mut used));
        let mut values = invocation.values.clone();
        if used
            .iter()
            .any(|name| [template::CURRENT_PROJECT, template::CURRENT_USER].contains(name))
        {
            values = self.with_identity(values).await?;
        }
        let method = self.method(invocation)?;
        let path = template::render_path(&path, &values).map_err(Error::setup)?;
        let is_patch = invocation.operation == Some(Operation::Update)
            && self.type_.update_style == UpdateStyle::JsonPatch;
        let mut request =
            Request::new(method.clone(), path).repeatable(method != Method::POST && !is_patch);

        let microversion = call.microversion.as_deref().map(str::parse).transpose()?;
        request = self
            .service
            .at_microversion(request, microversion.or(self.microversion));
        let filled = |text: &Value| {
            template::render(text, &values)
                .as_ref()
                .and_then(json::text)
        };
        for (name, value) in &call.query {
            if let Some(value) = filled(value) {
                request = request.query(name, value);
            }
        }
        let mut fields = self.fields(invocation)?;
        let headers = self
            .type_
            .headers
            .iter()
            .chain(&call.headers)
            .filter_map(|(name, value)| Some((name.clone(), filled(value)?)));

        let content = call
            .content
            .iter()
            .find_map(|name| Some((name, json::given(&values, name)?)));
        let media_type = call.media_type.as_deref();
        if let Some((name, content)) = content {
            let text = json::text(content).unwrap_or_else(|| content.to_string());
            let media_type = media_type.unwrap_or("application/octet-stream");
            request = match self.type_.attribute(name).place {
                Place::File => request.file(media_type, text),
                _ => request.bytes(media_type, text),
            };
        } else if call.content.is_empty() {
            self.fetch_into(&mut fields.body, call, &values).await?;
            if let Some(body) = invocation
                .body
                .clone()
                .or_else(|| self.body(invocation, &fields, &values))
            {
                request = request.json_as(media_type.unwrap_or("application/json"), &body);
            }
        }
        for (name, value) in headers.chain(fields.headers) {
            request = request.header(&name, &value);
        }
        // Swift and others answer a write with a page of prose.
        let needs_json = match invocation.operation {
            Some(Operation::Read | Operation::List) => method == Method::GET && !call.reply_is_text,
            _ => false,
        };
        Ok(if needs_json {
            request
        } else {
            request.any_reply()
        })
    }

    /// The attributes that no placeholder takes, in their places on the wire.
    pub(super) fn fields(&self, invocation: &Invocation<'_>) -> Result<Fields> {
        let path = self.path_template(invocation)?;
        let mut taken = invocation.call.placeholders();
        taken.extend(template::names(&path));
        if template::names(&path).any(|name| name == template::ID) {
            taken.extend(self.type_.resolve(self.type_.id_field()));
        }
        // A whole object names itself, even though its URL does so too.
        let is_whole = invocation.operation == Some(Operation::Update)
            && self.type_.update_style == UpdateStyle::Whole;
        let mut attributes = invocation.attributes.clone();
        attributes.retain(|name, _| is_whole || !taken.contains(&name.as_str()));
        let mut fields = self.type_.to_wire(
            attributes,
            invocation.operation.unwrap_or(Operation::Update),
        );
        for (name, value) in &invocation.call.defaults {
            let wire = self.type_.attribute(name).wire_name(name);
            fields.body.entry(wire).or_insert_with(|| value.clone());
        }
        Ok(fields)
    }

    fn body(
        &self,
        invocation: &Invocation<'_>,
        fields: &Fields,
        values: &Attributes,
    ) -> Option<Value> {
        let carries_object = matches!(
            invocation.operation,
            Some(Operation::Create | Operation::Update)
        );
        let inner = Value::from(fields.body.clone());
        let mut body = match (&invocation.call.body, &self.type_.key) {
            (Some(Value::Bool(false)), _) => return None,
            (Some(shape), _) => {
                let mut values = values.clone();
                values.extend(
                    invocation
                        .call
                        .fetch
                        .keys()
                        .filter_map(|name| Some((name.clone(), fields.body.get(name)?.clone()))),
                );
                values.insert(template::FIELDS.into(), inner);
                template::render(shape, &values)?
            }
            (None, Some(key)) if carries_object => {
                Attributes::from_iter([(key.clone(), inner)]).into()
            }
            (None, _) if fields.body.is_empty() && !self.needs_a_body(invocation) => return None,
            (None, _) => inner,
        };
        if let Value::Object(outer) = &mut body {
            outer.extend(fields.beside.clone());
        }
        Some(body)
    }

    /// A plain create sends `{}` even with nothing to say. Links and Swift's calls send nothing.
    fn needs_a_body(&self, invocation: &Invocation<'_>) -> bool {
        invocation.operation == Some(Operation::Create)
            && self
                .method(invocation)
                .is_ok_and(|method| method == Method::POST)
    }

    async fn fetch_into(
        &self,
        body: &mut Attributes,
        call: &RequestTemplate,
        values: &Attributes,
    ) -> Result<()> {
        for (field, fetch) in &call.fetch {
            let path = template::render_path(&fetch.path, values).map_err(Error::setup)?;
            let request = self
                .service
                .at_microversion(Request::get(path), self.microversion);
            let value = self.send(request).await.and_then(|reply| {
                Ok(json::take(reply.into_json()?, &fetch.reply).unwrap_or_default())
            });
            let value = value.map_err(|error| {
                if error.is_gone() {
                    error
                } else {
                    error.into_setup("cannot prepare the request")
                }
            });
            body.insert(field.clone(), value?);
        }
        Ok(())
    }

    /// The fields of the object in a reply, under their wire names.
    pub(super) fn unwrapped(&self, call: &RequestTemplate, reply: &Response) -> Option<Attributes> {
        let path = call
            .reply
            .as_ref()
            .or(self.type_.key.as_ref())
            .map_or("", String::as_str);
        json::at(reply.json().ok()?, path)?.as_object().cloned()
    }

    /// The object in the reply to a read. Links and Swift's objects have no body.
    pub(super) fn object_in(&self, reply: &Response) -> Result<Attributes> {
        let call = self.type_.call(Operation::Read);
        let fields = match self.unwrapped(call, reply) {
            Some(fields) => fields,
            None if reply.bytes().is_empty() || self.type_.form == Form::Link => Attributes::new(),
            None => return Err(reply.unexpected(format!("the reply holds no {}", self.type_))),
        };
        let headers = reply.headers().iter().map(|(name, value)| {
            (
                name.to_string(),
                String::from_utf8_lossy(value.as_bytes()).into_owned(),
            )
        });
        Ok(self.type_.named(fields, &headers.collect::<Vec<_>>()))
    }
}
