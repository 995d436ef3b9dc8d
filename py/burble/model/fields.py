"""Take typed values out of untrusted JSON. Whatever is amiss is a `Damage` that names the field."""

import re
from typing import Any, TypeVar

from burble.errors import ModelError

Value = TypeVar("Value")

LARGEST_NUMBER = 2**53  # the last integer that every JSON reader holds exactly
# Controls, line separators, overrides of the writing direction, and halves of surrogate pairs.
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_KINDS = {dict: "an object", list: "a list", str: "text", int: "a whole number", bool: "a boolean"}


class Damage(ModelError):
    """What is wrong inside a model file, before the file's name is put in front."""

    def of(self, name: str) -> ModelError:
        return ModelError(f"{name} is damaged: {self}.")


def require(holds: object, fault: str) -> None:
    if not holds:
        raise Damage(fault)


def field(section: Any, key: str, kind: type[Value]) -> Value:
    value = section.get(key) if isinstance(section, dict) else None
    if type(value) is not kind:
        raise Damage(f'"{key}" is missing or is not {_KINDS[kind]}')
    return value


def number(section: Any, key: str, least: int = 0, most: int = LARGEST_NUMBER) -> int:
    value = field(section, key, int)
    require(least <= value <= most, f'"{key}" is out of range')
    return value


def numbers(section: Any, key: str, least: int = 0) -> list[int]:
    values = field(section, key, list)
    require(set(map(type, values)) <= {int}, f'"{key}" holds more than whole numbers')
    in_range = not values or least <= min(values) <= max(values) <= LARGEST_NUMBER
    require(in_range, f'"{key}" holds a number out of range')
    return values


def text(section: Any, key: str, longest: int) -> str:
    value = field(section, key, str)
    require(len(value) <= longest, f'"{key}" is longer than {longest:,} characters')
    printable = value.isprintable() or not UNPRINTABLE.search(value)
    require(printable, f'"{key}" holds a control character')
    return value
