"""A gate in a mountain pass, a sagging bridge, and a view that is worth the trouble."""

from ambience import add_ambience
from crossing import build_crossing
from gate import build_gate
from land import lake, landscape, stream
from lanterns import hang_lanterns
from sheaf.kit import Scene

scene = Scene()
scene.sun(bearing=-122, elevation=38, colour="#ffecd0", intensity=4)
scene.add(landscape())
scene.node(shape=lake(), water=True)
scene.node(shape=stream(), water=True)
build_gate(scene)
build_crossing(scene)
hang_lanterns(scene)
add_ambience(scene)
scene.shade(reach=2.4, within=24)
