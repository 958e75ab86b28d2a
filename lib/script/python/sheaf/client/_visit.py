"""One player's run of an age's client script. Each turn tells it how things stand, and of one event."""

from typing import Any, Callable

from .. import _sources
from .._call import parameters_of
from .client import Client
from .panels import Panel, Part, work
from .view import View


class Visit:
    def __init__(self, sources: dict[str, str]) -> None:
        made = [each for each in vars(_sources.load(sources, "client")).values() if isinstance(each, Client)]
        if len({id(client) for client in made}) != 1:
            raise ValueError("client.py must make one Client, as in `client = Client()`")
        self.client = made[0]
        self.view = View(self.client._cosmetics())
        self.parts: list[Part] = []

    def declarations(self) -> dict[str, Any]:
        return {"cosmetics": self.view.cosmetics._values(),
                "hooks": [{"event": event, "target": target, "where": where}
                          for (event, target), (_, where) in self.client._handlers.items()]}

    def turn(self, given: dict[str, Any]) -> dict[str, Any]:
        view = self.view
        view._given, view._reply = given, {}
        if given["state"] is not None:
            old, view._state = view._state, given["state"]
            if given["event"] != "arrive":
                self.compare(old, view._state)
        if given["event"] == "gesture":
            self.work(**given["gesture"])
        else:
            self.handle(given["event"], given["target"])
        self.run_timers()
        if given["panel"] and not view._reply.get("closes"):
            view._reply["panel"] = self.draw(given["panel"])
        wake = min((timer.due for timer in view._timers.values()), default=None)
        return {**view._reply, "cosmetics": view.cosmetics._values(), "wake": wake}

    def call(self, function: Callable[..., Any], *arguments: Any) -> Any:
        return function(*(self.view, *arguments)[:parameters_of(function, "client.py")])

    def handle(self, event: str, target: str, *arguments: Any) -> None:
        if handler := self.client._handlers.get((event, target)):
            self.call(handler[0], *arguments)

    def compare(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        changed = [name for name in new if name in old and new[name] != old[name]]
        for name in changed:
            self.handle("change", name, new[name], old[name])
        if "night" in changed:
            self.handle("calendar", "dusk" if new["night"] else "dawn")
        if "hour" in changed:
            self.handle("calendar", "hour")
            self.handle("calendar", str(new["hour"]))

    def work(self, part: int, face: int | None, steps: int | None) -> None:
        self.view._may_use = True
        work(self.parts, self.call, part, face, steps)
        self.view._may_use = False

    def run_timers(self) -> None:
        timers, now = self.view._timers, self.view.time
        for key, timer in sorted(timers.items(), key=lambda each: each[1].due):
            if timer.due > now or timers.get(key) is not timer:
                continue
            if timer.every is None:
                del timers[key]
            else:
                timer.due += timer.every * (1 + (now - timer.due) // timer.every)
            self.call(timer.function, *timer.arguments)

    def draw(self, thing: str) -> dict[str, Any]:
        function, where = self.client._handlers["panel", thing]
        panel = self.call(function)
        if not isinstance(panel, Panel):
            raise TypeError(f"{where}: a panel's function must return a Panel")
        self.parts = panel._parts()
        return panel._described()
