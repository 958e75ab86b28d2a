"""The scene, made with the modelling kit. To use Blender, delete this file and export scene.glb here."""

from sheaf.kit import (Material, Scene, archway, ball, box, cylinder, lectern, masonry, mottle, planks,
                       rectangle, terrain, tree)

STONE = Material("#d6c8ac", masonry())
OAK = Material("#8d6642", planks())

scene = Scene()
scene.sun(bearing=-130, elevation=35)
scene.add(
    terrain(lambda x, z: -0.02, radius=300, cells=2).of(Material("#7c9c48", mottle())),
    rectangle(-5, 0, 5, 8).of(Material("#b8b0a0", masonry(4, 4, 4))),
    archway(12, 4, 0.6, span=2, clearance=3).of(STONE),
    tree(7, 6, "#e6b23e").at(3, 0, -8),
    cylinder(0.14, 0.9).of(STONE).at(2, 0, 1.2),
)

# Nothing but floor can be walked on.
scene.floor(rectangle(-5, 0.6, 5, 8), rectangle(-0.7, -0.6, 0.7, 0.6))
scene.node("lawn", rectangle(-5, -6, 5, -0.6), region="sticky", hidden=True)
scene.spawn("start", (0, 0, 7))

handle = cylinder(0.025, 0.5).of(OAK) + ball(0.06).at(y=0.5).tinted("#c0402a")
lever = scene.node("lever", handle, at=(2, 0.9, 1.2), use="Pull", animate="gate_open")
lever.animate(0.5, turn=[(-30, 0, 0), (30, 0, 0)])

gate = scene.node("gate", box(2, 3, 0.1).at(x=1).of(OAK), at=(-1, 0, 0), animate="gate_open")
gate.animate(1.5, turn=[(0, 0, 0), (0, 95, 0)])
scene.node(shape=box(2, 2, 0.2), blocks=True, hidden=True, when="not gate_open")

scene.node("note", lectern(), at=(0, 0, -5), text="note.txt")
