"""Props together with what they mean: floor, seats, light or a link. `facing` is in degrees left of -Z."""

from typing import Callable

from .books import lectern, open_book
from .colours import Colour
from .materials import Material
from .nodes import Extra, Node
from .props import IRON, SEAT_HEIGHT, bench, ladder, lantern_frame, lantern_glass
from .solids import box, card
from .space import Vec, plus


def add_ladder(parent: Node, at: Vec, height: float, facing: float = 0.0, material: Material = IRON,
               name: str = "", **extras: Extra) -> Node:
    """Its foot is `at`, and a climber looks towards `facing`. It joins floors up to 0.5 m from its ends."""
    parent.add(ladder(height).of(material).turned(y=facing).at(*at))
    rungs = card(0.6, height).at(y=height / 2)
    return parent.node(name, rungs, at=at, turn=(0, facing, 0), floor="ladder", hidden=True, **extras)


def add_bench(parent: Node, name: str, at: Vec, facing: float = 0.0, length: float = 1.8,
              wood: Material | None = None, back: bool = True, label: str = "Bench",
              about: str = "There is room to sit here.") -> None:
    """It has a seat for each 0.6 m, named NAME_1, NAME_2 and so on."""
    parent.add(bench(length, wood, back).turned(y=facing).at(*at))
    place = parent.node(at=at, turn=(0, facing, 0))
    place.block(box(length, 0.4, 0.45).at(z=0.05))
    count = max(1, int(length / 0.6 + 1e-6))
    for index in range(count):
        cushion = box(length / count, 0.05, 0.44).at(y=-0.05)
        top = (length * ((index + 0.5) / count - 0.5), SEAT_HEIGHT, 0)
        place.node(f"{name}_{index + 1}", cushion, at=top, hidden=True, use="Sit", label=label, about=about)


def _while(parent: Node, condition: str) -> Node:
    """One node for each condition, so that all that it shows is drawn at once."""
    found = [child for child in parent.children if not child.name and child.extras == {"when": condition}
             and child.at == child.turn == (0, 0, 0) and not child.tracks]
    return found[0] if found else parent.node(when=condition)


def add_lantern(parent: Node, at: Vec, when: str = "night", colour: Colour = "#ffb060",
                intensity: float = 14.0, reach: float = 10.0, size: float = 1.0,
                metal: Material = IRON) -> None:
    """It stands `at` a point, and is lit `when` that holds, or always if that is empty."""
    # The lit glass lies over the dull, so no condition has to be turned round.
    parent.add((lantern_frame().of(metal) + lantern_glass(None).scaled(0.94, 1, 0.94)).scaled(size).at(*at))
    lit = _while(parent, when) if when else parent
    lit.add(lantern_glass(colour).scaled(size).at(*at))
    lit.lamp(plus(at, (0, 0.17 * size, 0)), colour, intensity, reach)


def add_linking_book(parent: Node, name: str, link: str, at: Vec, facing: float = 0.0, *, label: str,
                     about: str, cover: Colour = "#2f6f73",
                     view: Callable[[float, float], Colour] | None = None,
                     material: Material = Material("#8d6642"), **extras: Extra) -> Node:
    """An open book on a lectern that stands `at` a point. Its reader looks towards `facing`."""
    parent.add(lectern().of(material).turned(y=facing).at(*at))
    parent.block(box(0.5, 0.9, 0.5).turned(y=facing).at(*at))
    return parent.node(name, open_book(cover, view), at=plus(at, (0, 1.05, 0)), turn=(32, facing, 0),
                       use="Link", link=link, label=label, about=about, **extras)
