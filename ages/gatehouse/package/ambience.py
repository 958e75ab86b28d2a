"""What is heard in the pass, and underfoot."""

from crossing import FAR, NEAR
from land import RAVINE_Y
from sheaf.kit import Scene, rectangle


def add_ambience(scene: Scene) -> None:
    scene.node(sound="stock:wind", ambient=True, volume=0.3)
    scene.node(sound="stock:birds", ambient=True, volume=0.35, when="not night")
    scene.node(sound="stock:crickets", ambient=True, volume=0.3, when="night")
    scene.node(at=(-12, RAVINE_Y + 1, -18), sound="stock:brook", range=42, caption="Falling water")
    scene.node(shape=rectangle(-1.2, FAR, 1.2, NEAR), hidden=True, footsteps="wood")
    scene.node(shape=rectangle(1.5, 2.5, 9, 24).paired(), hidden=True, footsteps="grass")
    scene.node(shape=rectangle(-7, -17.4, 8, -12.4, RAVINE_Y), hidden=True, footsteps="gravel")
