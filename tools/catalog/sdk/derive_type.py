"""A type's paths, envelopes and calls, from the flags of its SDK class."""

import re
from typing import Any
from urllib.parse import parse_qsl

from openstack.resource import CommitOpts, CreateOpts, Resource

from tools.catalog.model import Type
from tools.catalog.sdk import derive_attributes
from tools.catalog.sdk.classes import SdkType


def operations(resource: type[Resource]) -> list[str]:
    flags = {
        "create": resource.allow_create,
        "read": resource.allow_fetch or resource.allow_head,
        "update": resource.allow_commit,
        "delete": resource.allow_delete,
        "list": resource.allow_list,
    }
    return [operation for operation, allowed in flags.items() if allowed]


def derive(sdk_type: SdkType) -> Type:
    resource = sdk_type.resource
    template, _, query = resource.base_path.partition("?")
    path, attributes = derive_attributes.with_parameters(
        "/" + re.sub(r"%\((\w+)\)s", r"{\1}", template).lstrip("/"), resource
    )
    allowed = operations(resource)
    type_: Type = {
        "path": path,
        "aliases": list(sdk_type.aliases),
        "operations": allowed,
        "key": resource.resource_key,
        "list_key": resource.resources_key,
        "attributes": attributes,
    }
    if not resource.requires_id and "list" not in allowed:
        type_["form"] = "singleton"
    type_["id"] = derive_attributes.id_field(resource)
    versions = {"minimum": resource._min_microversion, "preferred": resource._max_microversion}
    type_["microversion"] = {bound: version for bound, version in versions.items() if version}
    if "create" in allowed:
        type_["create"] = _write_call(resource, resource.create_opts, usual_method="POST")
        needs_id = resource.create_opts.requires_id
        if needs_id is True or (needs_id is not False and resource.create_opts.method == "PUT"):
            type_["create"]["path"] = path.rstrip("/") + "/{id}"
    if "update" in allowed:
        type_["update"] = _write_call(resource, resource.commit_opts, usual_method="PUT")
        if resource.allow_patch:
            type_["update_style"] = "json_patch"
            type_["update"].pop("body", None)
    if query:
        for operation in {"read", "list"}.intersection(allowed):
            type_[operation] = {"query": dict(parse_qsl(query))}
    return type_


def _write_call(
    resource: type[Resource], options: CreateOpts | CommitOpts, usual_method: str
) -> dict[str, Any]:
    call: dict[str, Any] = {}
    if options.method != usual_method:
        call["method"] = options.method
    if not options.request_has_body:
        call["body"] = False
    elif options.request_key is None and resource.resource_key:
        call["body"] = "{fields}"
    elif isinstance(options.request_key, str):
        call["body"] = {options.request_key: "{fields}"}
    if options.response_key is None and resource.resource_key:
        call["reply"] = ""
    elif isinstance(options.response_key, str):
        call["reply"] = options.response_key
    return call
