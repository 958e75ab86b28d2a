"""Warm wood and paper."""

from sheaf.kit import Material, mottle, planks

PLASTER = Material("#fae0b4", mottle(1.6, 0.3))
PAINT = Material(texture=mottle(1.6, 0.3))
BOARDS = Material("#b98350", planks(2.4, rows=12), roughness=0.6)
WOOD = Material(texture=planks(1.2, rows=0), roughness=0.6)
CLOTH = Material(texture=mottle(0.4, 0.6, seed=1))
BRASS = Material("#dcae58", roughness=0.4, metallic=0.35)
GLAZE = Material(roughness=0.3)
SHADE = Material("#ffd8a0", glow="#ffc878")
EMBERS = Material("#401000", glow="#ff7c20")
WATER = Material("#2a5c70", roughness=0.12)

WALNUT = "#96643c"
SAGE = "#84a488"
PAPER = "#f2e8cc"
INK = "#38281c"
IRON = "#34343a"
PAINTS = {"cream": "#fae0b4", "rose": "#eab0a0", "moss": "#b4c490", "sky": "#a8c8e0", "plum": "#a884a4",
          "slate": "#788494"}
