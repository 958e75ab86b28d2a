"""A southern evening: rose plaster, terracotta, teal paint and blossom."""

from sheaf.kit import Material, masonry, mottle, planks, shingles

PLASTER = Material("#f8d0b0", mottle(2.5, 0.45))
STONE = Material("#f4e4cc", mottle(1.2, 0.6, seed=1))
ASHLAR = Material("#ecd4b0", masonry(3.0))
PAVING = Material(texture=masonry(3.0, columns=5, rows=5, seed=3), roughness=0.75)
TILES = Material(texture=shingles(2.2, columns=8, rows=6))
WOOD = Material(texture=planks(rows=0))
OAK = Material("#9a6c46", planks(rows=0))
SNOW = Material("#f4f6fc", glow="#181c28")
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
