"""Keeping a value to its declared type."""

import marshal
import math
import typing
from dataclasses import dataclass
from typing import Any

DEEPEST = 8
SCALARS: dict[str, type] = {"bool": bool, "int": int, "float": float, "str": str}


@dataclass(frozen=True)
class Declaration:
    initial: Any
    keeping: str = "saved"
    scope: str = "instance"
    label: str = ""
    type: str = "any"


def type_name(hint: Any) -> str:
    """The name by which the server knows an annotation, such as `list[int]`."""
    container, parts = typing.get_origin(hint) or hint, typing.get_args(hint)
    if hint is Any:
        return "any"
    if hint in SCALARS.values():
        return str(hint.__name__)
    if container is list or (container is dict and (not parts or parts[0] is str)):
        return f"{container.__name__}[{type_name(parts[-1] if parts else Any)}]"
    raise TypeError(f"{hint} cannot be state: use bool, int, float, str, list or dict[str, ...]")


def conform(name: str, value: Any, wanted: str, depth: int = 0) -> Any:
    """A plain copy of `value` as the type `wanted`. Raises an error that names the value if it is not one."""
    outer, _, inner = wanted.removesuffix("]").partition("[")
    found = next((each.__name__ for each in (*SCALARS.values(), list, dict) if isinstance(value, each)), None)
    if found == "int" and outer == "float":
        found = "float"
    if found is None or outer not in (found, "any"):
        wanted = "a plain value" if wanted == "any" else wanted
        raise TypeError(f"{name} must be {wanted}, and cannot be {type(value).__name__}")
    if found in ("list", "dict") and depth >= DEEPEST:
        raise ValueError(f"{name} nests deeper than {DEEPEST}")
    if found == "list":
        return [conform(f"{name}[{i}]", item, inner or "any", depth + 1) for i, item in enumerate(value)]
    if found == "dict":
        if not all(isinstance(key, str) for key in value):
            raise TypeError(f"the keys of {name} must be str")
        return {key: conform(f"{name}[{key!r}]", value[key], inner or "any", depth + 1) for key in value}
    if found == "int" and not -2**63 <= value < 2**63:
        raise ValueError(f"{name} does not fit in 64 bits")
    if found == "float" and not math.isfinite(value):
        raise ValueError(f"{name} must be finite, and cannot be {value}")
    return str.__str__(value) if found == "str" else SCALARS[found](value)


def imprint(value: Any) -> bytes | None:
    """The same for values that are alike, types included: Python holds 1, 1.0 and True to be equal."""
    try:
        return marshal.dumps(value, 2)
    except ValueError:
        return None
