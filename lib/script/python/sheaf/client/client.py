"""Registering a client script's handlers."""

from typing import Any, Callable, Generic, TypeVar, overload

from .._call import hour_target, parameters_of, refuse_second_handler
from .._sources import calling_line
from .cosmetics import Cosmetics
from .panels import Panel
from .view import C

Handler = TypeVar("Handler", bound=Callable[..., None])
Drawer = TypeVar("Drawer", bound=Callable[..., Panel])
Function = TypeVar("Function", bound=Callable[..., Any])


class Client(Generic[C]):
    """A script's cosmetic values and handlers. client.py makes one, and names it `client`.

    A handler may leave out the last of the parameters that it would be given.
    """

    @overload
    def __init__(self: "Client[Cosmetics]") -> None: ...

    @overload
    def __init__(self, cosmetics: type[C]) -> None: ...

    def __init__(self, cosmetics: type[Any] = Cosmetics) -> None:
        if not (isinstance(cosmetics, type) and issubclass(cosmetics, Cosmetics)):
            raise TypeError("Client takes a class derived from Cosmetics")
        self._cosmetics = cosmetics
        self._handlers: dict[tuple[str, str], tuple[Callable[..., Any], str]] = {}

    def on_arrive(self, handler: Handler) -> Handler:
        """Runs `handler(view)` before any other."""
        return self._register("arrive", "", handler)

    def on_change(self, name: str) -> Callable[[Handler], Handler]:
        """Runs `handler(view, value, old)` when that state value has changed."""
        return self._named("change", name)

    def on_enter(self, region: str) -> Callable[[Handler], Handler]:
        """Runs `handler(view)` when the player comes to be in the cosmetic region."""
        return self._named("enter", region)

    def on_leave(self, region: str) -> Callable[[Handler], Handler]:
        """Runs `handler(view)` when the player steps out of the cosmetic region."""
        return self._named("leave", region)

    def on_use(self, thing: str) -> Callable[[Handler], Handler]:
        """Runs `handler(view)` when this player has used the thing, and the shard has allowed it."""
        return self._named("use", thing)

    def on_dawn(self, handler: Handler) -> Handler:
        """Runs `handler(view)` as the night ends."""
        return self._register("calendar", "dawn", handler)

    def on_dusk(self, handler: Handler) -> Handler:
        """Runs `handler(view)` as the night begins."""
        return self._register("calendar", "dusk", handler)

    def on_hour(self, hour: int | None = None) -> Callable[[Handler], Handler]:
        """Runs `handler(view)` as that hour begins, or as each does."""
        return self._named("calendar", hour_target("client", hour))

    def panel(self, thing: str) -> Callable[[Drawer], Drawer]:
        """Clicking the thing opens the Panel that `function(view)` returns, in place of using it.

        While it is open, the function runs again whenever anything has happened.
        """
        return self._named("panel", thing)

    def _named(self, event: str, target: str) -> Callable[[Function], Function]:
        if not (target and isinstance(target, str)):
            raise TypeError('this decorator takes a name, as in @client.on_use("lever")')
        return lambda handler: self._register(event, target, handler)

    def _register(self, event: str, target: str, handler: Function) -> Function:
        if not callable(handler):
            raise TypeError("write this decorator with no brackets")
        refuse_second_handler(self._handlers, event, target)
        parameters_of(handler, calling_line())
        self._handlers[event, target] = (handler, calling_line())
        return handler
