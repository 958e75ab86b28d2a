"""A waterworks in a red canyon, where eight measures of water must do everything."""

from barge import build_barge
from canyon import build_canyon
from cup import build_cup
from dam import build_dam
from eyrie import build_eyrie
from house import build_house
from mill import build_mill
from sheaf.kit import Scene
from soundscape import add_soundscape
from source import build_source
from undercroft import build_undercroft
from well import build_well
from wheel import build_wheel

scene = Scene()
scene.sun(bearing=165, elevation=60, colour="#fff0d8", intensity=3.8)
for build in (build_cup, build_wheel, build_well, build_dam, build_mill, build_house, build_undercroft,
              build_eyrie, build_barge, build_source, add_soundscape):
    build(scene)
scene.shade(reach=2.0, within=60, strength=0.55)
# After the shading, which would only muddy the beds of the rock.
build_canyon(scene)
