"""One player's run of a menu's script. Each turn describes the menu, and the page that is open."""

from typing import Any, Callable

from .. import _sources
from .._call import parameters_of
from ..client.panels import Panel, Part, work
from .menus import Menu, View


class Browsing:
    def __init__(self, sources: dict[str, str]) -> None:
        self.menu: Any = getattr(_sources.load(sources, "menu"), "menu", None)
        self.pages: dict[str, Callable[..., Panel]] = {}
        self.parts: list[Part] = []

    def declarations(self) -> dict[str, Any]:
        return {}

    def turn(self, given: dict[str, Any]) -> dict[str, Any]:
        view = View(**given["setting"])
        if given["gesture"]:
            view._is_worked = True
            work(self.parts, lambda *called: self.call(view, *called), **given["gesture"])
            view._is_worked = False
        view._reply["menu"] = self.describe(view)
        view._reply["pages"] = [self.draw(view, page) for page in self.pages if given["every_page"]]
        if given["page"] and not view._reply.get("closes"):
            view._reply["page"] = self.draw(view, given["page"])
        return view._reply

    @staticmethod
    def call(view: View, function: Callable[..., Any], *arguments: Any) -> Any:
        return function(*(view, *arguments)[:parameters_of(function, "menu.py")])

    def describe(self, view: View) -> dict[str, Any]:
        menu = self.call(view, self.menu) if callable(self.menu) else self.menu
        if not isinstance(menu, Menu):
            raise TypeError("menu.py must have a Menu named `menu`, or a function `menu` that returns one")
        entries = []
        for entry in menu.entries:
            described = {"label": str(entry.label), "picture": str(entry.picture)}
            if callable(entry.opens):
                described["page"] = str(entry.label)
                self.pages[str(entry.label)] = entry.opens
            else:
                described["screen"] = entry.opens
            entries.append(described)
        return {"title": str(menu.title), "entries": entries}

    def draw(self, view: View, page: str) -> dict[str, Any]:
        panel = self.call(view, self.pages[page])
        if not isinstance(panel, Panel):
            raise TypeError(f"menu.py: the function of {page!r} must return a Panel")
        self.parts = panel._parts()
        return panel._described()
