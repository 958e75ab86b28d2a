"""A highland autumn: pale stone, blue slate, green turf and a little red."""

from sheaf.kit import Material, stock

WALL = Material("#e4d3b2", stock("stone"))
DRESSED = Material("#e6dcc4", stock("plaster", 2))
PAVING = Material("#bfb5a2", stock("paving"))
SLATE = Material("#5d7590", stock("slate"), roughness=0.6)
TIMBER = Material("#a87c50", stock("timber"))
GROUND = Material(texture=stock("turf"))
CRAG = Material("#b8b2a4", stock("rock"))
METAL = Material(roughness=0.45, metallic=0.35)
WATER = Material("#1e5460", roughness=0.08)
SPRAY = Material(opacity=0.85)
FIRE = Material("#401000", glow="#ff8420")
WINDOW_GLOW = Material("#201810", glow="#c07830")

IRON = "#3c3f45"
BRASS = "#e0ac4a"
GILT = "#fcdc88"
RED = "#b5382c"
DARK = "#191a20"
