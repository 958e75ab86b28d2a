"""What is heard on the skerry."""

from sheaf.kit import Scene


def add_ambience(scene: Scene) -> None:
    scene.node(sound="stock:surf", ambient=True, volume=0.5)
    scene.node(sound="stock:wind", ambient=True, volume=0.2)
