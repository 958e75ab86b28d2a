"""What a handler is given. Nothing that it does takes effect unless it returns."""

import math
from dataclasses import dataclass, field
from typing import Any, Callable, Generic

from ._sources import calling_line
from .age import Age, S


@dataclass
class Effects:
    tells: list[dict[str, Any]] = field(default_factory=list)
    moves: list[dict[str, Any]] = field(default_factory=list)
    timers: list[dict[str, Any]] = field(default_factory=list)


class Player:
    """An avatar in the instance."""

    def __init__(self, name: str, effects: Effects) -> None:
        self._name = name
        self._effects = effects

    @property
    def name(self) -> str:
        return self._name

    def tell(self, text: str) -> None:
        """Shows a line to this player alone."""
        self._effects.tells.append({"player": self._name, "text": str(text)})

    def move_to(self, spawn: str, how: str = "") -> None:
        """Puts the player at a spawn. `how`, such as "fall", is passed on to clients."""
        self._effects.moves.append(
            {"player": self._name, "spawn": str(spawn), "how": str(how), "where": calling_line()})


class World(Generic[S]):
    """One instance of the age."""

    __slots__ = ("_age", "_effects", "_players", "_state")

    def __init__(self, age: Age[S], state: S, players: list[Player], effects: Effects) -> None:
        self._age = age
        self._state = state
        self._players = players
        self._effects = effects

    @property
    def state(self) -> S:
        return self._state

    @property
    def players(self) -> list[Player]:
        """Everyone who is here."""
        return list(self._players)

    def after(self, seconds: float, timer: Callable[["World[S]"], None]) -> None:
        """Runs a function marked `@age.timer` after that much play time."""
        name = getattr(timer, "__name__", repr(timer))
        if self._age._handlers.get(("timer", name), (None,))[0] is not timer:
            raise TypeError(f"{name} is not a timer: mark it with @age.timer")
        if not (math.isfinite(seconds) and seconds >= 0):
            raise ValueError(f"a timer cannot run after {seconds} seconds")
        self._effects.timers.append({"delay": float(seconds), "handler": name})
