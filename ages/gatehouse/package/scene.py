"""A gate in a mountain pass, a sagging bridge, a locked tower, and a fire that is worth the trouble."""

from ambience import add_ambience
from beacon import build_beacon
from crossing import build_crossing
from gate import build_gate
from horizon import horizon
from land import lake, landscape, stream
from lanterns import hang_lanterns
from lock import build_lock
from lodge import build_lodge
from meadow import build_meadow
from sheaf.kit import Scene
from waystones import raise_waystones
from woods import plant_woods

scene = Scene()
scene.sun(bearing=-122, elevation=38, colour="#ffecd0", intensity=4)
scene.add(landscape())
scene.node(shape=lake(), water=True)
scene.node(shape=stream(), water=True)
build_gate(scene)
build_crossing(scene)
raise_waystones(scene)
build_beacon(scene)
plant_woods(scene)
hang_lanterns(scene)
add_ambience(scene)
scene.shade(reach=2.4, within=24)
scene.node(shape=horizon())

# The curtain wall hides all this from the forecourt, so it need not be drawn there.
homestead = scene.node(section=30)
build_meadow(homestead)
build_lodge(homestead)
build_lock(homestead)
