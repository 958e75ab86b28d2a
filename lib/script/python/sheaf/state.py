"""Declaring an age's state."""

import dataclasses
import difflib
import typing
from typing import Any, ClassVar, TypeVar

from ._call import Call
from ._values import Declaration, conform, type_name
from .holders import Item, PerPlayer, Shared

T = TypeVar("T")

HOLDERS = {"player": PerPlayer, "shared": Shared, "item": Item}
HOW_TO_DECLARE = {"instance": "bool = False", "player": "PerPlayer[int] = per_player(0)",
                  "shared": "Shared[int] = shared(0)", "item": 'Item = item("brass key")'}
HOW_TO_CHANGE = {"player": "[player] = ...", "shared": ".set(...) or .add(...)",
                 "item": ".give(player) or .put_back()"}


def _declare(given: Any, **facts: str) -> Any:
    return dataclasses.replace(given if isinstance(given, Declaration) else Declaration(given), **facts)


def transient(initial: T) -> T:
    """Declares a value that is never saved: it starts afresh whenever the instance is loaded."""
    return typing.cast(T, _declare(initial, keeping="transient"))


def secret(initial: T) -> T:
    """Declares a value that is saved, and never sent to a client."""
    return typing.cast(T, _declare(initial, keeping="secret"))


def per_player(initial: T) -> PerPlayer[T]:
    """Declares a value that each player has, and that is sent to that player alone."""
    return typing.cast(PerPlayer[T], _declare(initial, scope="player"))


def shared(initial: T) -> Shared[T]:
    """Declares a value that all instances of the age share."""
    return typing.cast(Shared[T], _declare(initial, scope="shared"))


def item(label: str) -> Item:
    """Declares something to carry, with what players see it called."""
    return typing.cast(Item, _declare("", scope="item", label=str(label)))


def _settle(name: str, hint: Any, given: Declaration) -> Declaration:
    outer = typing.get_origin(hint) or hint
    scope = next((scope for scope, holder in HOLDERS.items() if outer is holder), "instance")
    if scope != given.scope:
        meant = given.scope if scope == "instance" else scope
        raise TypeError(f"declare {name} as in `{name}: {HOW_TO_DECLARE[meant]}`")
    if given.keeping == "transient" and scope == "shared" or given.keeping != "saved" and scope == "item":
        raise TypeError(f"{name} cannot be both {scope} and {given.keeping}")
    if scope != "instance":
        hint = str if scope == "item" else (*typing.get_args(hint), Any)[0]
    wanted = type_name(hint)
    return dataclasses.replace(given, initial=conform(name, given.initial, wanted), type=wanted)


class State:
    """The base of an age's state. Each annotated attribute, with its first value, declares one value."""

    _declarations: ClassVar[dict[str, Declaration]] = {}

    def __init_subclass__(cls) -> None:
        declarations = dict(cls._declarations)
        hints = typing.get_type_hints(cls)
        for name, given in vars(cls).items():
            if isinstance(given, Declaration) and name not in hints:
                raise TypeError(f"{name} needs a type, as in `{name}: {HOW_TO_DECLARE[given.scope]}`")
        for name in vars(cls).get("__annotations__", {}):
            if typing.get_origin(hints[name]) is ClassVar:
                continue
            if name not in vars(cls):
                raise TypeError(f"{name} needs a first value, as in `{name}: bool = False`")
            declarations[name] = _settle(name, hints[name], _declare(vars(cls)[name]))
            setattr(cls, name, _Fetch(name))
        cls._declarations = declarations

    # Hidden from type checkers, which would take it to allow any attribute.
    if not typing.TYPE_CHECKING:
        def __setattr__(self, name: str, value: Any) -> None:
            declared = self._declarations.get(name)
            if declared is None:
                near = difflib.get_close_matches(name, self._declarations, 1)
                hint = f". Did you mean {near[0]!r}?" if near else ""
                raise AttributeError(f"{type(self).__name__} declares no value named {name!r}{hint}")
            if declared.scope != "instance":
                raise TypeError(f"change {name} with {name}{HOW_TO_CHANGE[declared.scope]}")
            conform(name, value, declared.type)
            getattr(self, name)
            vars(self)[name] = value


class _Fetch:
    """Puts a value into a State when a handler first names it, so that the rest need not be compared."""

    def __init__(self, name: str) -> None:
        self.name = name

    def __get__(self, state: State | None, owner: type[State]) -> Any:
        declared = owner._declarations[self.name]
        if state is None or "_call" not in vars(state):
            raise AttributeError(f"state belongs to an instance: write world.state.{self.name}")
        values = vars(state)
        call: Call = values["_call"]
        if declared.scope == "instance":
            values[self.name] = call.given["state"][self.name]
            call.lend(values, self.name, declared.type)
        else:
            values[self.name] = HOLDERS[declared.scope](call, self.name, declared)
        return values[self.name]
