"""The main menu, and what its functions are given."""

from dataclasses import dataclass
from typing import Any, Callable

from ..client.panels import Panel

SCREENS = ("bookshelf", "friends", "groups", "recent", "invitations", "wardrobe", "journals", "photographs",
           "settings", "cache", "avatars", "home", "quit")


def _checked(screen: str) -> str:
    if screen not in SCREENS:
        raise ValueError(f"{screen!r} is not one of the built-in screens: {', '.join(SCREENS)}")
    return screen


@dataclass
class Entry:
    """Opens a built-in screen, or the Panel that `opens(view)` returns. `picture` names a file."""

    label: str
    opens: str | Callable[..., Panel]
    picture: str = ""

    def __post_init__(self) -> None:
        if not callable(self.opens):
            _checked(self.opens)


class Menu:
    def __init__(self, title: str, *entries: Entry) -> None:
        for entry in entries:
            if not isinstance(entry, Entry):
                raise TypeError(f"expected an Entry, not {type(entry).__name__}")
        self.title = title
        self.entries = entries


class View:
    """All that a menu's script is told."""

    def __init__(self, avatar: str, age: str, hour: int) -> None:
        self.avatar = avatar
        self.age = age
        self.hour = hour
        self._reply: dict[str, Any] = {}
        self._is_worked = False

    def open(self, screen: str) -> None:
        """Leaves the page for a built-in screen. Only a button or a dial can do this."""
        if not self._is_worked:
            raise RuntimeError("view.open is only for a button's on_press or a dial's on_turn")
        self._reply.update(opens=_checked(screen), closes=True)

    def close_page(self) -> None:
        self._reply["closes"] = True
