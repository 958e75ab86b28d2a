"""One run of a handler: what the keeper sent, and what goes back."""

import inspect
import math
from typing import Any, Callable

from ._sources import calling_line
from ._values import conform, imprint

MOST_EFFECTS = 256

Handlers = dict[tuple[str, str], tuple[Callable[..., Any], str]]


def hour_target(owner: str, hour: int | None) -> str:
    """The calendar's name for the event that `@OWNER.on_hour(hour)` waits for."""
    if hour is not None and (type(hour) is not int or not 0 <= hour < 24):
        raise TypeError(f"write @{owner}.on_hour(), or give an hour from 0 to 23")
    return "hour" if hour is None else str(hour)


def refuse_second_handler(handlers: Handlers, event: str, target: str) -> None:
    if (event, target) in handlers:
        raise ValueError(f"{target or event!r} has a handler already, at {handlers[event, target][1]}")


class Call:
    def __init__(self, given: dict[str, Any], handlers: Handlers) -> None:
        self.given = given
        self.players: dict[str, Any] = {}
        self._handlers = handlers
        self._effects: list[dict[str, Any]] = []
        self._lent: list[tuple[dict[str, Any], str, str, str | None, bytes | None]] = []

    def do(self, kind: str, **fields: Any) -> None:
        if len(self._effects) >= MOST_EFFECTS:
            raise RuntimeError(f"a handler may have at most {MOST_EFFECTS} effects")
        self._effects.append({"kind": kind, "where": calling_line(), **fields})

    def cue(self, player: str | None, kind: str, **fields: object) -> None:
        self.do("cue", player=player, cue={"kind": kind, **{key: str(text) for key, text in fields.items()}})

    def later(self, event: str, function: Any, arguments: tuple[Any, ...]) -> dict[str, Any]:
        """The fields that let the keeper call a function once this worker is gone."""
        name = getattr(function, "__name__", repr(function))
        if self._handlers.get((event, name), (None,))[0] is not function:
            raise TypeError(f"{name} must be marked with @age.{event}")
        return {"handler": name, "arguments": [conform("an argument", each, "any") for each in arguments]}

    def lend(self, values: dict[str, Any], name: str, wanted: str, player: str | None = None) -> None:
        """Notes a value that the handler can now change, in place or not."""
        self._lent.append((values, name, wanted, player, imprint(values[name])))

    def effects(self) -> list[dict[str, Any]]:
        changes = [{"kind": "set", "player": whose, "name": name, "value": conform(name, values[name], kind)}
                   for values, name, kind, whose, before in self._lent if imprint(values[name]) != before]
        return changes + self._effects


def duration(seconds: float) -> float:
    if isinstance(seconds, bool) or not (math.isfinite(seconds) and 0 <= seconds < 1e12):
        raise ValueError(f"{seconds} is not a number of seconds")
    return float(seconds)


def parameters_of(handler: Callable[..., Any], where: str) -> int | None:
    """How many arguments it takes by position; None for any number."""
    if inspect.iscoroutinefunction(handler) or inspect.isgeneratorfunction(handler):
        raise TypeError(f"{where}: a handler cannot wait, with async or yield: use a timer")
    kinds = [each.kind for each in inspect.signature(handler).parameters.values()]
    if inspect.Parameter.VAR_POSITIONAL in kinds:
        return None
    return sum(kind <= inspect.Parameter.POSITIONAL_OR_KEYWORD for kind in kinds)
