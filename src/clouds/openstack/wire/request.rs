//! From a catalogue's request template to an HTTP request.

use serde_json::Value;

use super::client::TypeClient;
use super::versions;
use crate::catalog::hooks::other_project;
use crate::catalog::wire::Fields;
use crate::catalog::{
    Attributes, Fetch, Form, Hook, Operation, Place, RequestTemplate, ResourceType, UpdateStyle,
    json, template,
};
use crate::http::{DownloadSource, Error, Method, Request, Result};

/// A request template, with all that is needed to fill it.
#[derive(Clone)]
pub struct Invocation<'a> {
    pub type_: &'a ResourceType,
    pub template: &'a RequestTemplate,
    /// `None` for a step or `via` call.
    pub operation: Option<Operation>,
    /// For the placeholders.
    pub values: Attributes,
    /// The attributes to send.
    pub attributes: Attributes,
    /// Takes the place of the template's body.
    pub body: Option<Value>,
    /// Whether it may be sent again after a lost answer. `None` goes by the method.
    pub repeatable: Option<bool>,
    /// Asks the server to refuse it if the URL has an object already.
    pub only_if_absent: bool,
}

impl<'a> Invocation<'a> {
    /// One of the type's five operations.
    pub fn of(type_: &'a ResourceType, operation: Operation, values: Attributes) -> Self {
        Self {
            operation: Some(operation),
            ..Self::step(type_, type_.call(operation), values)
        }
    }

    /// Any other request about an object.
    pub fn step(
        type_: &'a ResourceType,
        template: &'a RequestTemplate,
        values: Attributes,
    ) -> Self {
        Self {
            type_,
            template,
            operation: None,
            values,
            attributes: Attributes::new(),
            body: None,
            repeatable: None,
            only_if_absent: false,
        }
    }

    /// Sends these attributes, which fill the placeholders too.
    #[must_use]
    pub fn carrying(mut self, attributes: Attributes) -> Self {
        let mut values = attributes.clone();
        values.retain(|_, value| !value.is_null());
        values.append(&mut self.values);
        Self {
            values,
            attributes,
            ..self
        }
    }

    #[must_use]
    pub fn repeatable(self, repeatable: bool) -> Self {
        Self {
            repeatable: Some(repeatable),
            ..self
        }
    }

    pub fn method(&self) -> Result<Method> {
        let usual = match self.operation {
            Some(Operation::Read | Operation::List) => Method::GET,
            Some(Operation::Update) if self.is_patch() => Method::PATCH,
            Some(Operation::Update) => Method::PUT,
            Some(Operation::Delete) => Method::DELETE,
            Some(Operation::Create) if self.type_.form != Form::Collection => Method::PUT,
            Some(Operation::Create) | None => Method::POST,
        };
        self.template.method.as_ref().map_or(Ok(usual), |name| {
            (name.to_uppercase().parse())
                .map_err(|_| Error::setup(format!("the catalogue's {name:?} is no HTTP method")))
        })
    }

    /// The path, with its placeholders still in it.
    pub fn path_template(&self) -> Result<String> {
        match (&self.template.path, self.operation) {
            (Some(path), _) => Ok(path.clone()),
            (None, Some(Operation::Create | Operation::List)) => {
                self.type_.path_for(&self.values).map(String::from)
            }
            (None, _) => self.type_.item_path_for(&self.values),
        }
        .map_err(Error::setup)
    }

    /// The attributes that no placeholder takes, in their places on the wire.
    pub fn fields(&self) -> Result<Fields> {
        let (type_, path) = (self.type_, self.path_template()?);
        let mut taken = self.template.placeholders();
        taken.extend(template::names(&path));
        if template::names(&path).any(|name| name == template::ID) {
            taken.extend(type_.resolve(type_.id_field()));
        }
        // An update that sends the whole object includes its name, even though the URL has that too.
        let is_whole =
            self.operation == Some(Operation::Update) && type_.update_style == UpdateStyle::Whole;
        let mut attributes = self.attributes.clone();
        attributes.retain(|name, _| is_whole || !taken.contains(&name.as_str()));
        let mut fields = type_.to_wire(attributes, self.operation.unwrap_or(Operation::Update));
        for (name, value) in &self.template.defaults {
            let wire = type_.attribute(name).wire_name(name);
            fields.body.entry(wire).or_insert_with(|| value.clone());
        }
        Ok(fields)
    }

    /// The request. This may itself read from the server, for the template's `fetch`.
    pub async fn request(&self, client: &TypeClient<'_>) -> Result<Request> {
        let (call, method) = (self.template, self.method()?);
        let path = self.path_template()?;
        let values = self.values_with_identity(client, &path).await?;
        let path = template::render_path(&path, &values).map_err(Error::setup)?;
        let repeatable = (self.repeatable).unwrap_or(method != Method::POST && !self.is_patch());
        let mut request = Request::new(method.clone(), path).repeatable(repeatable);

        let subject = format!("this call on {}", client.type_);
        let microversion = versions::of_call(client, call, &subject).await?;
        request = client.service.at_microversion(request, microversion);
        let filled = |text: &Value| json::text(&template::render(text, &values)?);
        for (name, value) in &call.query {
            if let Some(value) = filled(value) {
                request = request.query(name, value);
            }
        }

        let mut fields = self.fields()?;
        if call.content.is_empty() {
            fetch_into(&mut fields.body, client, call, &values).await?;
        }
        request = self.with_body(request, &fields, &values);
        if (call.unpack_if.as_ref()).is_some_and(|when| when.hold(&values, &values)) {
            request = request.unpacking();
        }
        let has_type_headers = !self.type_.has_hook(Hook::OtherProject) || {
            let us = client.signed_in().await?;
            let project = us.project_id.as_deref();
            !other_project::is_left_out(self.type_, self.operation, &values, project, &us.roles)
        };
        let headers = (self.type_.headers.iter().filter(|_| has_type_headers))
            .chain(&call.headers)
            .filter_map(|(name, value)| Some((name.clone(), filled(value)?)));
        for (name, value) in headers.chain(fields.headers) {
            request = request.header(&name, &value);
        }
        if self.only_if_absent {
            request = request.header("if-none-match", "*");
        }

        // Swift and others answer a write with a page of prose.
        let is_read = matches!(self.operation, Some(Operation::Read | Operation::List));
        Ok(if is_read && method == Method::GET && !call.reply_is_text {
            request
        } else {
            request.any_reply()
        })
    }

    fn is_patch(&self) -> bool {
        self.operation == Some(Operation::Update)
            && self.type_.update_style == UpdateStyle::JsonPatch
    }

    /// Adds the signed-in ids to the values, if a placeholder asks for them.
    async fn values_with_identity(
        &self,
        client: &TypeClient<'_>,
        path: &str,
    ) -> Result<Attributes> {
        let mut used = self.template.placeholders();
        used.extend(template::names(path));
        for header in self.type_.headers.values() {
            template::collect_names(header, &mut used);
        }
        let mut values = self.values.clone();
        if used.contains(&template::CURRENT_PROJECT) || used.contains(&template::CURRENT_USER) {
            let us = client.signed_in().await?;
            for (name, id) in [
                (template::CURRENT_PROJECT, &us.project_id),
                (template::CURRENT_USER, &us.user_id),
            ] {
                values.extend(id.clone().map(|id| (name.to_owned(), id.into())));
            }
        }
        Ok(values)
    }

    fn with_body(&self, request: Request, fields: &Fields, values: &Attributes) -> Request {
        let media_type = self.template.media_type.as_deref();
        if let Some(download) = &self.template.download {
            let filled = |text: Option<&String>| {
                template::render_text(text?, values).filter(|text| !text.is_empty())
            };
            let source = DownloadSource {
                url: filled(Some(&download.url)).unwrap_or_default(),
                checksum: filled(download.checksum.as_ref()),
                username: filled(download.username.as_ref()),
                password: filled(download.password.as_ref()),
            };
            return request.download(media_type.unwrap_or("application/octet-stream"), source);
        }
        if self.template.content.is_empty() {
            return match (self.body.clone()).or_else(|| self.json_body(fields, values)) {
                Some(body) => request.json_as(media_type.unwrap_or("application/json"), &body),
                None => request,
            };
        }
        let mut names = self.template.content.iter();
        let Some((name, content)) = names.find_map(|name| Some((name, json::given(values, name)?)))
        else {
            return request;
        };
        let text = json::text(content).unwrap_or_else(|| content.to_string());
        let media_type = media_type.unwrap_or("application/octet-stream");
        match self.type_.attribute(name).place {
            Place::File => request.file(media_type, text),
            _ => request.bytes(media_type, text),
        }
    }

    fn json_body(&self, fields: &Fields, values: &Attributes) -> Option<Value> {
        let carries_object = matches!(self.operation, Some(Operation::Create | Operation::Update));
        // A POST that creates sends `{}` even with nothing to say. Links and Swift's calls send nothing.
        let needs_body = self.operation == Some(Operation::Create)
            && self.method().is_ok_and(|method| method == Method::POST);
        let inner = Value::from(fields.body.clone());
        let mut body = match (&self.template.body, &self.type_.key) {
            (Some(Value::Bool(false)), _) => return None,
            (Some(shape), _) => {
                let fetched = (self.template.fetch.keys())
                    .filter_map(|name| Some((name.clone(), fields.body.get(name)?.clone())));
                let mut values = values.clone();
                values.extend(fetched);
                values.insert(template::FIELDS.into(), inner);
                template::render(shape, &values)?
            }
            (None, Some(key)) if carries_object => {
                Attributes::from_iter([(key.clone(), inner)]).into()
            }
            (None, _) if fields.body.is_empty() && !needs_body => return None,
            (None, _) => inner,
        };
        if let Value::Object(outer) = &mut body {
            outer.extend(fields.beside.clone());
        }
        Some(body)
    }
}

/// Reads the fields that a write must repeat from the server, such as a generation counter.
async fn fetch_into(
    body: &mut Attributes,
    client: &TypeClient<'_>,
    call: &RequestTemplate,
    values: &Attributes,
) -> Result<()> {
    for (field, fetch) in &call.fetch {
        let value = match fetched(client, fetch, values).await {
            Ok(value) => value,
            Err(error) if error.is_gone() => return Err(error),
            Err(error) => return Err(error.into_setup("cannot prepare the request")),
        };
        body.insert(field.clone(), value);
    }
    Ok(())
}

/// Null if the reply lacks the value.
pub async fn fetched(client: &TypeClient<'_>, fetch: &Fetch, values: &Attributes) -> Result<Value> {
    let path = template::render_path(&fetch.path, values).map_err(Error::setup)?;
    let request = (client.service).at_microversion(Request::get(path), client.microversion);
    let reply = client.send(request).await?.into_json()?;
    Ok(json::take(reply, &fetch.reply).unwrap_or_default())
}
