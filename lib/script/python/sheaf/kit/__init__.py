"""The modelling kit: builds an age's scene in Python. See docs/kit.md."""

from .books import journal, lectern, open_book
from .colours import Colour, grey, mix
from .drawings import Drawing, grain
from .fixtures import add_bench, add_ladder, add_lantern, add_linking_book
from .lettering import lettering
from .materials import Material
from .mountains import mountains
from .nature import bush, conifer, rock, terrain, tree, tuft
from .nodes import Node
from .noises import noise
from .props import barrel, bench, boat, boat_floor, crate, gear, handwheel, ladder, lantern, railing
from .rooms import Opening, room, wall
from .scene import Scene
from .shape import Shape, join, mesh
from .skins import Weights, by_height
from .solids import (arch, arched, archway, ball, beam, box, card, cylinder, lathe, patch, prism, rectangle,
                     sag, stairs, surface, sweep, tube)
from .space import Vec, around, between, ease
from .textures import Texture, image, masonry, mottle, picture, planks, shingles, stock

__all__ = [
    "Colour", "Drawing", "Material", "Node", "Opening", "Scene", "Shape", "Texture", "Vec", "Weights",
    "add_bench", "add_ladder", "add_lantern", "add_linking_book", "arch", "arched", "archway", "around",
    "ball", "barrel", "beam", "bench", "between", "boat", "boat_floor", "box", "bush", "by_height", "card",
    "conifer", "crate", "cylinder", "ease", "gear", "grain", "grey", "handwheel", "image", "join",
    "journal", "ladder", "lantern", "lathe", "lectern", "lettering", "masonry", "mesh", "mix", "mottle",
    "mountains", "noise", "open_book", "patch", "picture", "planks", "prism", "railing", "rectangle",
    "rock", "room", "sag", "shingles", "stairs", "stock", "surface", "sweep", "terrain", "tree", "tube",
    "tuft", "wall",
]
