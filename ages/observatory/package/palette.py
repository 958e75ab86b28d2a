"""A dusk that lasts: rose on the snow, indigo domes, dark timber and brass."""

from sheaf.kit import Material, masonry, mottle, planks, shingles

STONE = Material("#b0acb2", masonry(3.0))
PAVING = Material("#c0b8b8", masonry(3.6, columns=4, rows=5, seed=2))
PLASTER = Material("#efe6d6", mottle(2.0, 0.4))
TIMBER = Material("#634430", planks(rows=0))
BOARDS = Material("#8a6448", planks(2.4))
TILES = Material("#4650b0", shingles(2.4), roughness=0.5)
SNOW = Material(texture=mottle(6.0, 0.3))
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
CRAG = "#45425c"
BINDINGS = ["#8c3030", "#38489c", "#c8a860", "#387068", "#d8ccb0"]
