"""The root of the tree, which a scene.py leaves in a variable named `scene`."""

from dataclasses import dataclass, field, replace

from . import _native
from .colours import Colour, linear
from .glb import write_glb
from .nodes import Light, Node
from .shape import Shape


@dataclass
class Scene(Node):
    files: dict[str, bytes] = field(default_factory=dict)

    def file(self, path: str, data: bytes | str) -> str:
        """Adds a file to the package, and returns its path, for a `sound`, a `text` or an `image`."""
        if not isinstance(data, (bytes, str)):
            raise TypeError(f"{path} must be bytes or text, such as a sound's ogg()")
        made = data.encode() if isinstance(data, str) else data
        if path.lower() == "scene.glb" or self.files.setdefault(path, made) != made:
            raise ValueError(f"two different files are named {path}")
        return path

    def sun(self, bearing: float, elevation: float, colour: Colour = "#fff4e0",
            intensity: float = 3.0) -> None:
        """Adds the sun, `bearing` degrees to the left of -Z and `elevation` degrees above the horizon."""
        light = Light("directional", linear(colour), intensity)
        self.node(turn=(-elevation, bearing + 180, 0)).light = light

    def shade(self, reach: float, within: float, strength: float = 0.7) -> None:
        """Darkens the creases of what `add` has added so far, where surfaces are less than `reach` apart.

        Only what is `within` metres of the origin along every axis takes part.
        """
        parts = self.shape.parts
        tints = _native.occlude(parts, [p.material.opacity >= 1 for p in parts], reach, within, strength)
        self.shape = Shape(tuple(replace(part, tints=shaded) for part, shaded in zip(parts, tints)))

    def to_glb(self) -> bytes:
        """The scene as binary glTF 2.0. The same scene always gives the same bytes."""
        return write_glb(self)
