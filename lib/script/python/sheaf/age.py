"""Registering an age's handlers."""

from typing import Callable, Generic, TypeVar

from ._call import Handlers, hour_target, refuse_second_handler
from ._sources import calling_line
from .state import State
from .world import S

Handler = TypeVar("Handler", bound=Callable[..., None])


class Age(Generic[S]):
    """An age's state and handlers. server.py makes one, and names it `age`.

    A handler may leave out the last of the parameters that it would be given.
    """

    def __init__(self, state: type[S] = State) -> None:  # type: ignore[assignment]
        if not (isinstance(state, type) and issubclass(state, State)):
            raise TypeError("Age takes a class derived from State")
        self._state = state
        self._handlers: Handlers = {}

    def on_use(self, thing: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player, input)` when the thing is used; `input` only if the thing takes one.

        With a pattern such as "dial*" it runs `handler(world, player, thing, input)`.
        """
        return self._named("use", thing)

    def on_enter(self, region: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` when a player comes to be in the sticky region.

        With a pattern it runs `handler(world, player, region)`.
        """
        return self._named("enter", region)

    def on_leave(self, region: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` once for each entry to the sticky region, however the player goes.

        With a pattern it runs `handler(world, player, region)`.
        """
        return self._named("leave", region)

    def on_arrive(self, handler: Handler) -> Handler:
        """Runs `handler(world, player)` when a player links in."""
        return self._register("arrive", "", handler)

    def on_depart(self, handler: Handler) -> Handler:
        """Runs `handler(world, player)` once for each arrival, however the player goes."""
        return self._register("depart", "", handler)

    def on_say(self, handler: Handler) -> Handler:
        """Runs `handler(world, player, text)` when a player speaks. Without it, a script hears nothing."""
        return self._register("say", "", handler)

    def on_create(self, handler: Handler) -> Handler:
        """Runs `handler(world)` once, before anyone first arrives in an instance."""
        return self._register("create", "", handler)

    def on_upgrade(self, handler: Handler) -> Handler:
        """Runs `handler(world, old, version)` in an instance that an older module saved.

        `old` is a dict of all that it saved, and `version` is that module's.
        """
        return self._register("upgrade", "", handler)

    def on_dawn(self, handler: Handler) -> Handler:
        """Runs `handler(world)` at hour 6."""
        return self._register("calendar", "dawn", handler)

    def on_dusk(self, handler: Handler) -> Handler:
        """Runs `handler(world)` at hour 18."""
        return self._register("calendar", "dusk", handler)

    def on_hour(self, hour: int | None = None) -> Callable[[Handler], Handler]:
        """Runs `handler(world)` as that hour begins, or as each does."""
        return self._named("calendar", hour_target("age", hour))

    def on_new_year(self, handler: Handler) -> Handler:
        """Runs `handler(world)` as day 1 begins."""
        return self._register("calendar", "year", handler)

    def on_tick(self, status: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` at each interval of a status."""
        return self._named("tick", status)

    def on_lapse(self, status: str) -> Callable[[Handler], Handler]:
        """Runs `handler(world, player)` when a status runs out."""
        return self._named("lapse", status)

    def timer(self, handler: Handler) -> Handler:
        """Lets `world.after` and `world.every` run it. A waiting timer is saved by the function's name."""
        return self._register("timer", handler.__name__, handler)

    def answer(self, handler: Handler) -> Handler:
        """Lets `player.ask` run it."""
        return self._register("answer", handler.__name__, handler)

    def _named(self, event: str, target: str) -> Callable[[Handler], Handler]:
        if not (target and isinstance(target, str)):
            raise TypeError(f'on_{event} takes a name, as in @age.on_{event}("name")')
        return lambda handler: self._register(event, target, handler)

    def _register(self, event: str, target: str, handler: Handler) -> Handler:
        if not callable(handler):
            raise TypeError(f"write @age.on_{event}, with no brackets")
        refuse_second_handler(self._handlers, event, target)
        self._handlers[event, target] = (handler, calling_line())
        return handler
