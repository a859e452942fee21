"""One resource under random edits, and what its object must hold after each apply."""

from random import Random
from typing import Any

from tests.acceptance.random_edits.subjects import Subject
from tests.harness import Raw, block, unique
from tests.harness.forms import Form, TypedForm
from tests.harness.hcl import sensitive, unknown

HCL_TYPES = {str: "string", bool: "bool", int: "number", list: "list(string)", dict: "map(string)"}


class Model:
    def __init__(self, subject: Subject, copy: int, form: Form, chance: Random) -> None:
        self.subject, self._form, self._chance = subject, form, chance
        self.label = f"{subject.type.replace('/', '_')}_{copy}"
        self._is_typed = isinstance(form, TypedForm)
        self._fixed = subject.fixed(unique())
        self._configured = {name: values(chance) for name, values in subject.edited.items()}
        self._types = {name: HCL_TYPES[type(it)] for name, it in self._configured.items()}
        self._ignored: set[str] = set()
        self._sensitive: set[str] = set()
        self._unknown: set[str] = set()
        self._ours = dict(self._configured)  # what an apply last set
        self._in_state = set(self._configured)  # a generic resource's keys
        self.expected: dict[str, Any] = {}

    def edit(self) -> None:
        name, draw = self._chance.choice(list(self.subject.edited)), self._chance.random()
        if draw < 0.1:
            self._configured.pop(name, None)
        elif draw < 0.2 and name in self.subject.cleared:
            self._configured[name] = None
        elif draw < 0.35:
            self._ignored ^= {name}
        else:
            self._configured[name] = self.subject.edited[name](self._chance)
        if self._chance.random() < 0.1:
            self._unknown.add(name)
        if self._chance.random() < 0.1:
            self._sensitive ^= {name}

    def change_outside(self, sdk: Any, id_: str) -> None:
        name = self._chance.choice(list(self.subject.edited))
        value = self.subject.edited[name](self._chance)
        if isinstance(value, dict):
            value |= {"theirs": "kept"}
        reply = self.subject.change(sdk, id_, name, value)
        assert getattr(reply, "ok", True), reply.text
        self.expected[name] = self.expected[name] | value if isinstance(value, dict) else value

    def hcl(self) -> str:
        """The values come from a variable of `optional()` fields, as in a module.

        A typed resource has a line for each field, and a generic one for those that are given.
        """
        fields = ", ".join(f"{name} = optional({type_})" for name, type_ in self._types.items())
        type_ = Raw(f"object({{ {fields} }})")
        names = self.subject.edited if self._is_typed else self._configured
        values = self._fixed | {name: self._expression(name) for name in names}
        resource = self._form.resource(self.label, self.subject.type, values)
        variable = block("variable", self.label, type=type_, default=self._configured)
        return variable + self._form.ignoring(resource, *sorted(self._ignored))

    def expect_apply(self) -> None:
        for name in self.subject.edited:
            # In a generic resource the CLIs ignore only a key that state and configuration have.
            has_key = self._is_typed or name in self._in_state & self._configured.keys()
            if name in self._ignored and has_key:
                continue
            now, ours = self.expected[name], self._ours.pop(name, None)
            if (value := self._configured.get(name)) is not None:
                self._ours[name] = value
                self.expected[name] = _written(value, now, ours)
            elif ours is not None and name in self.subject.cleared:
                self.expected[name] = _undone(name, now, ours, self.subject.cleared[name])
        self._in_state, self._unknown = set(self._configured), set()

    def read(self, sdk: Any, id_: str) -> dict[str, Any]:
        live = self.subject.read(sdk, id_)
        return {name: live[name] for name in self.subject.edited}

    def _expression(self, name: str) -> Raw:
        value = Raw(f"var.{self.label}.{name}")
        value = sensitive(value) if name in self._sensitive else value
        return unknown(value) if name in self._unknown else value


def _written(value: Any, now: Any, ours: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: item for key, item in now.items() if key not in (ours or {})} | value


def _undone(name: str, now: Any, ours: Any, default: Any) -> Any:
    """What someone else has set stays: a key, a tag, or the whole value."""
    if isinstance(ours, dict):
        return {key: item for key, item in now.items() if ours.get(key) != item}
    if name == "tags":
        return [tag for tag in now if tag not in ours]
    return default if now == ours else now
