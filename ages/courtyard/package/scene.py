"""A cloister above the sea, where the sun sets, with a tree to meet under."""

from ambience import add_ambience
from board import put_up_board
from clock import build_clock_tower
from cloister import build_cloister
from clutter import scatter_clutter
from coast import add_coast
from court import Court
from great_tree import plant_tree
from land_gate import build_land_gate
from library import build_library
from lights import hang_lights
from tables import lay_tables
from terrace import build_terrace
from toys import set_out_toys

scene = Court()
scene.sun(bearing=100, elevation=58, colour="#fff0dc", intensity=4)
scene.spawn("start", (0, 0, 9), label="Cloister",
            about="A cloister by the sea surrounds a great tree. Beyond it, steps go down to a terrace.")
build_cloister(scene)
build_land_gate(scene)
build_clock_tower(scene)
build_library(scene)
build_terrace(scene)
branches = plant_tree(scene)
lay_tables(scene)
put_up_board(scene)
set_out_toys(scene)
scatter_clutter(scene)
scene.shade(reach=1.8, within=30, strength=0.55)
hang_lights(scene, branches)
add_coast(scene)
add_ambience(scene)
