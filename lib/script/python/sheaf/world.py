"""What a handler is given. Nothing that it does takes effect unless it returns."""

from dataclasses import dataclass
from random import Random
from typing import Any, Callable, Generic, TypeVar

from ._call import Call, duration
from .player import Player
from .state import State

S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Date:
    minute: int
    hour: int
    day: int
    year: int
    year_index: int
    year_name: str
    sunlight: int
    night: bool
    season: str


class World(Generic[S]):
    """One instance of the age."""

    __slots__ = ("_call", "_random", "_state")

    def __init__(self, call: Call, state: type[S]) -> None:
        self._call = call
        self._random: Random | None = None
        self._state = object.__new__(state)
        vars(self._state)["_call"] = call

    @property
    def state(self) -> S:
        return self._state

    @property
    def players(self) -> list[Player]:
        """Everyone who is here."""
        return list(self._call.players.values())

    def players_in(self, region: str) -> list[Player]:
        """Those who stand in the sticky region, with one who is entering and without one who is leaving."""
        return [player for player in self.players if player.region == region]

    @property
    def date(self) -> Date:
        return Date(**self._call.given["date"])

    @property
    def play_time(self) -> float:
        """Seconds for which anyone has been in this instance."""
        return float(self._call.given["play_time"])

    @property
    def random(self) -> Random:
        """Seeded afresh for each handler, from a secret of the instance's."""
        self._random = self._random or Random(self._call.given["seed"] + " world")
        return self._random

    def tell(self, text: str) -> None:
        """Shows a line to everyone here."""
        self._call.cue(None, "line", text=text)

    def play_sound(self, file: str, *, at: str = "", caption: str = "") -> None:
        """Plays a file of the package to everyone here, from the node `at` or from all around."""
        self._call.cue(None, "sound", name=file, place=at, text=caption)

    def play_animation(self, name: str) -> None:
        """Plays one of the scene's animations once. What must look the same to a latecomer is state."""
        self._call.cue(None, "animation", name=name)

    def after(self, seconds: float, timer: Callable[..., None], *arguments: Any, key: str = "") -> None:
        """Runs `timer(world, *arguments)` after that much play time. It replaces one with the same key."""
        self._set_timer(duration(seconds), None, timer, arguments, str(key))

    def every(self, seconds: float, timer: Callable[..., None], *arguments: Any, key: str = "") -> None:
        """Like `after`, but again and again. Without a key, its key is the function's name."""
        self._set_timer(duration(seconds), duration(seconds), timer, arguments, str(key or timer.__name__))

    def cancel(self, key: str) -> None:
        """Stops the timer with that key, if there is one."""
        if not (key and isinstance(key, str)):
            raise TypeError("cancel takes a timer's key")
        self._call.given["timers"].pop(key, None)
        self._call.do("cancel", name=key)

    def time_left(self, key: str) -> float | None:
        """Seconds until the timer with that key fires, or None if there is none."""
        left: float | None = self._call.given["timers"].get(key)
        return left

    def _set_timer(self, seconds: float, every: float | None, timer: Callable[..., None],
                   arguments: tuple[Any, ...], key: str) -> None:
        later = self._call.later("timer", timer, arguments)
        self._call.do("timer", seconds=seconds, every=every, name=key, **later)
        if key:
            self._call.given["timers"][key] = seconds
