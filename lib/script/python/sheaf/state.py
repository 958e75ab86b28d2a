"""Declaring an age's state, and keeping each value to its type."""

import math
import typing
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

T = TypeVar("T")

DEEPEST = 8
SCALARS: dict[str, type] = {"bool": bool, "int": int, "float": float, "str": str}


@dataclass(frozen=True)
class Declaration:
    initial: Any
    keeping: str = "saved"
    type: str = "any"


def transient(initial: T) -> T:
    """Declares a value that is never saved: it starts afresh whenever the instance is loaded."""
    return typing.cast(T, Declaration(initial, "transient"))


def secret(initial: T) -> T:
    """Declares a value that is saved, and never sent to a client."""
    return typing.cast(T, Declaration(initial, "secret"))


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
        raise TypeError(f"{name} is declared {wanted}, and cannot be {type(value).__name__}")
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


class State:
    """The base of an age's state. Each annotated attribute, with its first value, declares one value."""

    _declarations: ClassVar[dict[str, Declaration]] = {}

    def __init_subclass__(cls) -> None:
        declarations = dict(cls._declarations)
        hints = typing.get_type_hints(cls)
        for name, given in vars(cls).items():
            if isinstance(given, Declaration) and name not in hints:
                raise TypeError(f"{name} needs a type, as in `{name}: bool = ...`")
        for name in vars(cls).get("__annotations__", {}):
            if typing.get_origin(hints[name]) is ClassVar:
                continue
            if name not in vars(cls):
                raise TypeError(f"{name} needs a first value, as in `{name}: bool = False`")
            given = vars(cls)[name]
            given = given if isinstance(given, Declaration) else Declaration(given)
            wanted = type_name(hints[name])
            declarations[name] = Declaration(conform(name, given.initial, wanted), given.keeping, wanted)
        cls._declarations = declarations

    # Hidden from type checkers, which would take it to allow any attribute.
    if not typing.TYPE_CHECKING:
        def __setattr__(self, name: str, value: Any) -> None:
            if name not in self._declarations:
                raise AttributeError(f"{type(self).__name__} declares no value named {name!r}")
            conform(name, value, self._declarations[name].type)
            vars(self)[name] = value
