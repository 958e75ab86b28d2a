"""A southern evening: rose plaster, terracotta, teal paint and blossom."""

from sheaf.kit import Material, stock

PLASTER = Material("#f8d0b0", stock("plaster"))
STONE = Material("#f4e4cc", stock("plaster", 1.5))
ASHLAR = Material("#ecd4b0", stock("stone"))
PAVING = Material(texture=stock("paving"), roughness=0.75)
TILES = Material(texture=stock("tile"))
WOOD = Material(texture=stock("timber"))
OAK = Material("#9a6c46", stock("timber"))
SNOW = Material("#f4f6fc", stock("snow"), glow="#181c28")
HILLSIDE = Material(texture=stock("rock", 30))
GILT = Material("#f0c060", roughness=0.45, glow="#503810")
SEA = Material("#1c6488", roughness=0.3)
GLOW = Material("#ffb060", glow="#ffbc68")
ROSE_GLOW = Material("#ff9070", glow="#ff7060")
TEAL_GLOW = Material("#70d8c8", glow="#48c0b0")
WINDOW_GLOW = Material("#302020", glow="#d08838")
FLAME = Material("#ff7020", glow="#ff7824")

TEAL = "#389098"
MIDNIGHT = "#1c3858"
IRON = "#38343e"
WALNUT = "#6a4630"
CLAY = "#c86c44"
CREAM = "#f8ecd4"
WINE = "#b8443c"
SAFFRON = "#f0b440"
LEAF = "#6f9c50"
LAMPLIGHT = "#ffbc78"
