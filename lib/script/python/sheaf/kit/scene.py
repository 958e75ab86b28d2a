"""The root of the tree, which a scene.py leaves in a variable named `scene`."""

from .colours import Colour, linear
from .glb import write_glb
from .nodes import Light, Node
from .occlusion import occlude


class Scene(Node):
    def sun(self, bearing: float, elevation: float, colour: Colour = "#fff4e0",
            intensity: float = 3.0) -> None:
        """Adds the sun, `bearing` degrees to the left of -Z and `elevation` degrees above the horizon."""
        light = Light("directional", linear(colour), intensity)
        self.node(turn=(-elevation, bearing + 180, 0)).light = light

    def shade(self, reach: float, within: float, strength: float = 0.7) -> None:
        """Darkens the creases of what `add` has added so far, where surfaces are less than `reach` apart.

        Only what is `within` metres of the origin along every axis takes part.
        """
        self.shape = occlude(self.shape, reach, within, strength)

    def to_glb(self) -> bytes:
        """The scene as binary glTF 2.0. The same scene always gives the same bytes."""
        return write_glb(self)
