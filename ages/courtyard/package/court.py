"""The ground plan, and a scene with a layer for each time of day and year. North is -Z, and is the sea."""

from palette import CLAY, GLOW, SNOW, STONE, TEAL, TILES, WINDOW_GLOW, WOOD
from sheaf.kit import Colour, Scene, Shape, Vec, box, card, join, lantern, lathe

BAY = 3.4
HALF = 3 * BAY
"""From the middle of the courtyard to each line of columns."""
DEPTH = 3.0
"""From the columns to the wall behind them."""
EDGE = HALF + DEPTH
BRINK = -16.6
"""Where steps go down to the terrace."""
TERRACE_Y = -1.2
SEA_Y = -14.0
TREE = (0.0, 0.0, -3.0)

RESTING = "hour < 6 or hour == 13 or hour == 14 or hour == 23"


class Court(Scene):
    """All that is added to a layer is one mesh, however many files add to it."""

    def __init__(self) -> None:
        super().__init__()
        self.night = self.node(when="night")
        self.resting, self.waking = self.node(when=RESTING), self.node(when=f"not ({RESTING})")
        self.spring, self.summer, self.autumn, self.winter = (
            self.node(when=f'season == "{name}"') for name in ("spring", "summer", "autumn", "winter"))

    def roof(self, shape: Shape, tint: Colour = CLAY) -> None:
        """Tiles, which snow lies on in winter."""
        self.add(shape.of(TILES, tint))
        self.winter.add(shape.at(y=0.07).of(SNOW))

    def window(self, at: Vec, heading: float) -> None:
        """Lit by night, and shuttered in the small hours and after lunch. With no heading it faces +Z."""
        def placed(shape: Shape) -> Shape:
            return shape.turned(y=heading).at(*at)

        def flat(width: float, height: float, y: float, z: float) -> Shape:
            return card(width, height).at(0, y + height / 2, z)

        frame = box(1.1, 0.09, 0.3).at(y=-0.09) + flat(0.96, 1.27, 0, 0.015)
        frame += flat(0.05, 1.15, 0, 0.06) + flat(0.8, 0.05, 0.7, 0.06)
        slats = join(flat(0.84, 0.24, 0.3 * i, 0.08) for i in range(4))
        self.add(placed(frame.of(STONE) + flat(0.8, 1.15, 0, 0.03).tinted("#38405c")))
        self.night.add(placed(flat(0.8, 1.15, 0, 0.045).of(WINDOW_GLOW)))
        self.waking.add(placed(flat(0.42, 1.15, 0, 0.07).at(0.62).paired().of(WOOD, TEAL)))
        self.resting.add(placed(slats.of(WOOD, TEAL)))

    def lantern(self, at: Vec, size: float = 1.0) -> None:
        """It glows by night and casts no light, since the low preset has only four lamps to give."""
        self.add(lantern(None).scaled(size).at(*at))
        self.night.add(lathe([(0.086, 0.03), (0.125, 0.3)], 6, 0).scaled(size).at(*at).of(GLOW))

    def obstacle(self, shape: Shape, at: Vec, width: float, depth: float, heading: float = 0) -> None:
        """Something that stands on the floor, and has to be walked round."""
        self.add(shape.turned(y=heading).at(*at))
        self.block(box(width, 0.4, depth).turned(y=heading).at(*at))
