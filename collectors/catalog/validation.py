"""Builds structs and dataclasses from parsed YAML, refusing unknown keys and wrong types.

`msgspec.convert` would do most of this, but takes no lone value for a list, and does not name the keys that it knows.
"""

import dataclasses
import functools
import inspect
import types
import typing
from collections.abc import Callable, Mapping
from typing import Any, Literal

from msgspec import Struct

Builder = Callable[[Any], Any]


class ValidationError(ValueError):
    """Data that does not fit its shape. `where` is the way to the value: keys and list positions."""

    def __init__(self, message: str, *where: str | int) -> None:
        super().__init__(message)
        self.message, self.where = message, where

    def __str__(self) -> str:
        place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.where).lstrip(".")
        return f"{place}: {self.message}" if place else self.message


def build(shape: Any, value: object, *where: str | int) -> Any:
    """Converts `value` to `shape`: a class with fields, `tuple[X, ...]`, `Mapping[str, X]`, literal, union or scalar.

    A lone value stands for a list of one. A class may raise `ValueError` in `__post_init__` for its own rules.
    """
    return _at(where, _builder(shape), value)


class Sourced(Struct, frozen=True, kw_only=True):
    """An entry names its sources, unless it says that only other people's lists or reports stand behind it."""

    sources: tuple[str, ...] = ()
    confirmed: bool = True

    def __post_init__(self) -> None:
        if self.confirmed and not self.sources:
            raise ValueError("a confirmed entry needs `sources`")


@functools.cache
def _builder(shape: Any) -> Builder:
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if dataclasses.is_dataclass(shape) or hasattr(shape, "__struct_fields__"):
        return _class_builder(shape)
    if origin is tuple:
        return functools.partial(_build_tuple, _builder(arguments[0]))
    if origin in (dict, Mapping):
        return functools.partial(_build_mapping, _builder(arguments[0]), _builder(arguments[1]))
    if origin is Literal:
        return functools.partial(_build_literal, arguments)
    if origin in (typing.Union, types.UnionType):
        return functools.partial(_build_union, [_builder(argument) for argument in arguments])
    return functools.partial(_build_scalar, shape)


def _at(where: tuple[str | int, ...], builder: Builder, value: object) -> Any:
    try:
        return builder(value)
    except ValidationError as error:
        raise ValidationError(error.message, *where, *error.where) from None


def _class_builder(shape: Any) -> Builder:
    hints, fields = typing.get_type_hints(shape), inspect.signature(shape).parameters.values()
    builders = {field.name: _builder(hints[field.name]) for field in fields}
    required = [field.name for field in fields if field.default is field.empty]

    def build_class(value: object) -> Any:
        if not isinstance(value, dict):
            raise ValidationError("expected keys and values")
        if unknown := value.keys() - builders.keys():
            raise ValidationError(f"unknown key; use {', '.join(builders)}", min(map(str, unknown)))
        if missing := [name for name in required if name not in value]:
            raise ValidationError(f"{missing[0]} is missing")
        members = {name: _at((name,), builders[name], member) for name, member in value.items()}
        try:
            return shape(**members)
        except ValueError as error:
            raise ValidationError(str(error)) from None

    return build_class


def _build_tuple(member: Builder, value: object) -> tuple[Any, ...]:
    if not isinstance(value, list):
        return (member(value),)
    return tuple([_at((position,), member, item) for position, item in enumerate(value)])


def _build_mapping(key: Builder, member: Builder, value: object) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise ValidationError("expected keys and values")
    return {_at((str(name),), key, name): _at((str(name),), member, item) for name, item in value.items()}


def _build_literal(choices: tuple[object, ...], value: object) -> object:
    if value not in choices:
        raise ValidationError(f"expected one of {', '.join(map(str, choices))}")
    return value


def _build_union(choices: list[Builder], value: object) -> Any:
    errors = []
    for choice in choices:
        try:
            return choice(value)
        except ValidationError as error:
            errors.append(error)
    raise max(errors, key=lambda error: len(error.where))


def _build_scalar(shape: type, value: object) -> object:
    if shape is object or type(value) is shape or (shape is float and type(value) is int):
        return value
    names: dict[type, str] = {str: "text (quote it)", int: "a whole number", float: "a number", bool: "true or false"}
    raise ValidationError(f"expected {names.get(shape, shape.__name__)}")
