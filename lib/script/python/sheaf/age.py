"""Registering an age's handlers."""

from typing import Any, Callable, Generic, TypeVar

from ._sources import calling_line
from .state import State

S = TypeVar("S", bound=State)
Handler = TypeVar("Handler", bound=Callable[..., None])


class Age(Generic[S]):
    """An age's state and handlers. server.py makes one, and names it `age`."""

    def __init__(self, state: type[S] = State) -> None:  # type: ignore[assignment]
        if not (isinstance(state, type) and issubclass(state, State)):
            raise TypeError("Age takes a class derived from State")
        self._state = state
        self._handlers: dict[tuple[str, str], tuple[Callable[..., Any], str]] = {}

    def on_use(self, thing: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` when the thing is used. One with `input` passes that too."""
        return self._register("use", thing)

    def on_enter(self, region: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` when a player walks into the sticky region."""
        return self._register("enter", region)

    def timer(self, handler: Handler) -> Handler:
        """Lets `world.after` run `handler(world)`. A waiting timer is saved by the function's name."""
        return self._register("timer", handler.__name__)(handler)

    def _register(self, event: str, target: str) -> Callable[[Handler], Handler]:
        if not isinstance(target, str):
            raise TypeError(f'on_{event} takes a name from the scene, as in @age.on_{event}("lever")')
        where = calling_line()

        def register(handler: Handler) -> Handler:
            if (event, target) in self._handlers:
                raise ValueError(f"{target!r} has a handler already, at {self._handlers[event, target][1]}")
            self._handlers[event, target] = (handler, where)
            return handler

        return register
