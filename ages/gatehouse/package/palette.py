"""A highland morning: pale stone, blue slate, green turf and a little red."""

from sheaf.kit import Material, masonry, mottle, planks, shingles

WALL = Material("#e4d3b2", masonry(3.2))
DRESSED = Material("#e6dcc4", mottle(1.5, 0.7))
PAVING = Material("#bfb5a2", masonry(3.4, columns=4, rows=5, seed=2))
SLATE = Material("#5d7590", shingles(2.4), roughness=0.6)
TIMBER = Material("#a87c50", planks(rows=0))
GROUND = Material(texture=mottle(3.0, 1.2, seed=1))
CRAG = Material("#b0aa9e", mottle(5.0, 0.9, layered=True))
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
