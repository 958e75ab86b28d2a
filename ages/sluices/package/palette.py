"""Red sandstone, green copper and turquoise water."""

from sheaf.kit import Material, masonry, mottle, planks

WALL = Material("#e8a67c", masonry(4.0))
DRESSED = Material("#f0cfa0", mottle(1.5, 0.7))
PAVING = Material("#dcae84", masonry(4.0, columns=4, rows=4, seed=2))
ROCK = Material(texture=mottle(7.0, 0.9, layered=True))
SAND = Material(texture=mottle(3.0, 0.8, seed=1))
TIMBER = Material("#8a6244", planks(rows=0))
METAL = Material(roughness=0.5, metallic=0.25)
WATER = Material("#14a098", roughness=0.07)
SPRAY = Material(glow="#1c3438")
GLEAM = Material("#7af0dc", glow="#40c8b4")

COPPER = "#6cb49c"
BRASS = "#e6b04e"
IRON = "#3e3a3c"
INK = "#3a2018"
CANVAS = "#f4e6c8"
SAFFRON = "#f0a428"
FROND = "#5c9440"
BLOSSOM = "#e8508c"
