"""An observatory above the clouds, built so that nobody could work it alone."""

from bridge import build_bridge
from charts import build_charts
from court import build_court
from great_dome import build_great_dome
from heavens import build_heavens
from mountains import RANGE, cloud, summit
from music import add_music
from orrery import build_orrery
from sheaf.kit import Scene

scene = Scene()
scene.sun(bearing=-155, elevation=40, colour="#ffe0e0", intensity=3.5)
scene.add(summit())
build_bridge(scene)
build_court(scene)
build_orrery(scene)
build_charts(scene)
build_great_dome(scene)
scene.shade(reach=2.0, within=50)
scene.node(shape=cloud() + RANGE)
build_heavens(scene)
add_music(scene)
