"""Warm wood and paper."""

from sheaf.kit import Material, stock

PLASTER = Material("#fae0b4", stock("plaster", 2))
PAINT = Material(texture=stock("plaster", 2))
BOARDS = Material("#b98350", stock("planks"), roughness=0.6)
WOOD = Material(texture=stock("timber", 1.2), roughness=0.6)
CLOTH = Material(texture=stock("cloth", 0.3))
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
