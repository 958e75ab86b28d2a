"""What is heard in the cloister."""

from coast import SEA_Y
from sheaf.kit import Scene, Vec


def add_ambience(scene: Scene, tree: Vec) -> None:
    scene.node(sound="stock:wind", ambient=True, volume=0.15)
    scene.node(at=(0, SEA_Y, -24), sound="stock:surf", ambient=True, range=70, volume=0.5, caption="Surf")
    scene.node(at=(tree[0], 5, tree[2]), sound="stock:birds", range=36, volume=0.6, when="not night")
    scene.node(sound="stock:crickets", ambient=True, volume=0.3, when="night")
