"""What a surface is made of."""

from dataclasses import dataclass

from .colours import BLACK, WHITE, Colour
from .textures import Texture


@dataclass(frozen=True)
class Material:
    """A node costs one draw call for each material in it, so prefer few materials and many tints."""

    colour: Colour = WHITE
    texture: Texture | None = None
    roughness: float = 0.9
    metallic: float = 0.0
    glow: Colour = BLACK
    """The light that the surface gives off. It lights nothing else, and tints do not change it."""
    opacity: float = 1.0
    name: str = ""
    """What a wardrobe calls it."""


PLAIN: Material = Material()
