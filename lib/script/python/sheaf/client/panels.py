"""The parts of a panel. A script says what is on it, and the client lays it out and works it."""

from dataclasses import dataclass
from typing import Any, Callable, Sequence


@dataclass
class Text:
    text: str
    italic: bool = False

    def _described(self) -> dict[str, Any]:
        return {"kind": "text", "text": str(self.text), "italic": bool(self.italic)}


@dataclass
class Picture:
    """A PNG or JPEG file of the package, at most `height` points high. The window is 720."""

    file: str
    height: float = 160

    def _described(self) -> dict[str, Any]:
        return {"kind": "picture", "file": str(self.file), "height": float(self.height)}


@dataclass
class Lamp:
    lit: bool
    label: str = ""

    def _described(self) -> dict[str, Any]:
        return {"kind": "lamp", "text": str(self.label), "lit": bool(self.lit)}


@dataclass
class Button:
    """Runs `on_press(view)`."""

    label: str
    on_press: Callable[..., None]

    def _described(self) -> dict[str, Any]:
        return {"kind": "button", "text": str(self.label)}


@dataclass
class Dial:
    """Turns to one of its faces, and then runs `on_turn(view, face)`. Keep it, and it keeps its place."""

    faces: Sequence[str]
    label: str = ""
    index: int = 0
    on_turn: Callable[..., None] | None = None

    def __post_init__(self) -> None:
        if len(self.faces) < 2:
            raise ValueError("a dial needs at least two faces")

    @property
    def face(self) -> str:
        return self.faces[self.index % len(self.faces)]

    def _described(self) -> dict[str, Any]:
        return {"kind": "dial", "text": str(self.label), "faces": [str(face) for face in self.faces],
                "index": self.index % len(self.faces)}


Part = Text | Picture | Lamp | Button | Dial


class Row:
    """Parts side by side, each as wide as the others."""

    def __init__(self, *parts: Part) -> None:
        for part in parts:
            if not isinstance(part, (Text, Picture, Lamp, Button, Dial)):
                raise TypeError(f"expected a Text, Picture, Lamp, Button or Dial, not {type(part).__name__}")
        self.parts = parts


class Panel:
    """A title, and parts from top to bottom."""

    def __init__(self, title: str, *parts: Part | Row) -> None:
        self.title = title
        self.rows = [part if isinstance(part, Row) else Row(part) for part in parts]

    def _parts(self) -> list[Part]:
        return [part for row in self.rows for part in row.parts]

    def _described(self) -> dict[str, Any]:
        rows = [[part._described() for part in row.parts] for row in self.rows if row.parts]
        return {"title": str(self.title), "rows": rows}


def work(parts: list[Part], call: Callable[..., Any], part: int, face: int | None, steps: int | None) -> None:
    """Does what a player has done to a control. `call(function, *arguments)` runs its handler."""
    # The panel may have changed since the player saw it.
    control = parts[part] if part < len(parts) else None
    if isinstance(control, Button) and steps is None:
        call(control.on_press)
    elif isinstance(control, Dial) and steps is not None:
        control.index = ((control.index if face is None else face) + steps) % len(control.faces)
        if control.on_turn:
            call(control.on_turn, control.face)
