"""Red sandstone, green copper and turquoise water."""

from sheaf.kit import Material, stock

WALL = Material("#eea67a", stock("stone", 4))
DRESSED = Material("#f0cfa0", stock("plaster"))
PAVING = Material("#dcae84", stock("paving"))
ROCK = Material("#ffe4d8", stock("strata", 13))
SAND = Material(texture=stock("sand", 5))
TIMBER = Material("#8a6244", stock("timber"))
PAINTED = Material("#58d8d0", stock("timber"))
METAL = Material(roughness=0.5, metallic=0.25)
PLATES = Material(texture=stock("plates"), roughness=0.55, metallic=0.2)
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
