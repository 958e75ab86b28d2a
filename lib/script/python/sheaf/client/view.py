"""What a client script's handler is given."""

from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Callable, Generic, Mapping, TypeVar

from .._call import duration
from .._sources import calling_line
from ..world import Date
from .cosmetics import Cosmetics

C = TypeVar("C", bound=Cosmetics)

MOST_CUES = 32
MOST_TIMERS = 256
SHORTEST_TIMER = 0.05


@dataclass
class Timer:
    due: float
    every: float | None
    function: Callable[..., None]
    arguments: tuple[Any, ...]


class View(Generic[C]):
    """The age as one player has it, from their arrival until they leave."""

    __slots__ = ("_cosmetics", "_given", "_may_use", "_reply", "_state", "_timers")

    def __init__(self, cosmetics: C) -> None:
        self._cosmetics = cosmetics
        self._state: dict[str, Any] = {}
        self._timers: dict[object, Timer] = {}
        self._given: dict[str, Any] = {}
        self._reply: dict[str, Any] = {}
        self._may_use = False

    @property
    def cosmetics(self) -> C:
        return self._cosmetics

    @property
    def state(self) -> Mapping[str, Any]:
        """The values that this player is sent, with `hour`, `night` and `season`."""
        return MappingProxyType(self._state)

    @property
    def date(self) -> Date:
        return Date(**self._given["date"])

    @property
    def time(self) -> float:
        """Seconds since the player arrived."""
        return float(self._given["time"])

    @property
    def region(self) -> str | None:
        """The cosmetic region that the player stands in."""
        return self._given["region"] or None

    def play_sound(self, file: str, *, at: str = "", caption: str = "") -> None:
        """Plays a file of the package or a stock sound, from the node `at` or from all around."""
        self._cue("sound", name=str(file), place=str(at), text=str(caption))

    def play_animation(self, name: str) -> None:
        """Plays one of the scene's animations once."""
        self._cue("animation", name=str(name))

    def after(self, seconds: float, function: Callable[..., None], *arguments: Any, key: str = "") -> None:
        """Runs `function(view, *arguments)` after that long. It replaces a timer with the same key."""
        self._set_timer(key or object(), seconds, False, function, arguments)

    def every(self, seconds: float, function: Callable[..., None], *arguments: Any, key: str = "") -> None:
        """Like `after`, but again and again. Without a key, its key is the function's name."""
        self._set_timer(key or function.__name__, seconds, True, function, arguments)

    def cancel(self, key: str) -> None:
        """Stops the timer with that key, if there is one."""
        self._timers.pop(key, None)

    def use(self, input: str | int | float | None = None) -> None:
        """Uses the thing whose panel is open. Only a button or a dial can do this, once each time."""
        if not self._may_use:
            raise RuntimeError("view.use is only for a button's on_press or a dial's on_turn, and only once")
        self._may_use = False
        self._reply.update(uses=True, input=None if input is None else str(input))

    def close_panel(self) -> None:
        self._reply["closes"] = True

    def _cue(self, kind: str, **fields: str) -> None:
        cues = self._reply.setdefault("cues", [])
        if len(cues) >= MOST_CUES:
            raise RuntimeError(f"a script may play at most {MOST_CUES} sounds and animations at once")
        cues.append({"cue": {"kind": kind, **fields}, "where": calling_line()})

    def _set_timer(self, key: object, seconds: float, repeats: bool, function: Callable[..., None],
                   arguments: tuple[Any, ...]) -> None:
        if not callable(function):
            raise TypeError("a timer takes a function, with no brackets")
        if key not in self._timers and len(self._timers) >= MOST_TIMERS:
            raise RuntimeError(f"a script may have at most {MOST_TIMERS} timers")
        wait = max(duration(seconds), SHORTEST_TIMER)
        self._timers[key] = Timer(self.time + wait, wait if repeats else None, function, arguments)
