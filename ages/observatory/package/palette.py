"""A dusk that lasts: rose on the snow, indigo domes, dark timber and brass."""

from sheaf.kit import Material, stock

STONE = Material("#b0acb6", stock("rubble"))
PAVING = Material("#c0b8bc", stock("paving"))
PLASTER = Material("#f4ecde", stock("plaster"))
TIMBER = Material("#57402f", stock("timber"))
BOARDS = Material("#8a6a50", stock("planks"))
TILES = Material("#4650b0", stock("slate"), roughness=0.5)
SNOW = Material(texture=stock("snow"))
ROCK = Material(texture=stock("rock"))
METAL = Material(roughness=0.4, metallic=0.35)
FLAME = Material("#ffb060", glow="#ffbc68")
WINDOW = Material("#201810", glow="#d08838")
STARLIGHT = Material("#000000", glow="#dcecff")
GILT = Material("#c89640", glow="#9c7430")
COMET_HAZE = Material("#000000", glow="#b0d8ff", opacity=0.09)
NIGHT = Material("#000000", glow="#0a1238", roughness=1)
AURORA = Material("#000000", glow="#50ffb0", opacity=0.05)

BRASS = "#e2ae52"
IRON = "#3a3c48"
INDIGO = "#2a3080"
MIDNIGHT = "#0c1030"
CRAG = "#5c5a70"
BINDINGS = ["#8c3030", "#38489c", "#c8a860", "#387068", "#d8ccb0"]
