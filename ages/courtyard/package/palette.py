"""A southern evening: rose plaster, terracotta, teal paint and blossom."""

from sheaf.kit import Material, masonry, mottle, planks, shingles

PLASTER = Material("#f0c4a4", mottle(2.5, 0.45))
STONE = Material("#f0e0c8", mottle(1.2, 0.6, seed=1))
PAVING = Material(texture=masonry(3.0, columns=5, rows=5, seed=3), roughness=0.75)
TILES = Material("#c4633e", shingles(2.2, columns=8, rows=6))
WOOD = Material(texture=planks(rows=0))
SEA = Material("#1c5c80", roughness=0.3)
GLOW = Material("#ffb060", glow="#ffbc68")
ROSE_GLOW = Material("#ff9070", glow="#ff7848")
WINDOW_GLOW = Material("#302020", glow="#b87430")

TEAL = "#2f8088"
IRON = "#33303a"
OAK = "#8a5e3c"
CLAY = "#c06a44"
