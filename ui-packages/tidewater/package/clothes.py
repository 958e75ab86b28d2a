"""Hats for the standard avatar. A node that has a joint's name and place stands for that joint."""

from sheaf.kit import Material, Scene, Shape, lathe

HAT = Material(name="hat")
scene = Scene()
scene.node("head", at=(0, 1.48, 0.01))


def offer(name: str, shape: Shape) -> None:
    worn = shape.turned(13).at(0, 1.662, 0.008).bound("head")
    scene.node(shape=worn).extras["when"] = f'hat == "{name}"'


offer("oilskin", lathe([(0.11, 0), (0.215, -0.035), (0.22, -0.028), (0.146, 0.022), (0.132, 0.08),
                        (0.09, 0.122), (0, 0.136)], 14).of(HAT))
offer("sailor", lathe([(0.11, 0), (0.145, 0), (0.146, 0.04)], 14).of(HAT)
      + lathe([(0.146, 0.04), (0.176, 0.088), (0.13, 0.116), (0, 0.128)], 14).tinted("#f2f0e6"))
