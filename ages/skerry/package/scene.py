"""A black islet with a dark lamp, where the sun, the tide and the night keep different hours."""

from ambience import add_ambience
from basalt import build_basalt
from clock import build_clock
from flats import build_flats
from fliers import build_fliers
from horizon import build_horizon
from hut import build_hut
from lamp import build_lamp
from pound import build_pound
from sea import build_sea
from sheaf.kit import Scene
from stack import build_stack
from sunbeam import build_sunbeam
from yard import build_yard

scene = Scene()
scene.sun(bearing=180, elevation=42, colour="#fff2dc", intensity=4)
build_sea(scene, shore=build_basalt(scene))
build_yard(scene)
build_hut(scene)
build_clock(scene)
build_pound(scene)
build_sunbeam(scene)
build_flats(scene)
build_stack(scene)
build_lamp(scene)
scene.shade(reach=1.6, within=34, strength=0.6)
build_horizon(scene)
build_fliers(scene)
add_ambience(scene)
