"""What is lit from dusk until dawn: a lantern wherever there is something to do, and a few windows."""

from crossing import LOOKOUT
from land import RAVINE_Y
from palette import FLAME, IRON, METAL, WINDOW_GLOW
from sheaf.kit import Scene, Shape, Vec, arched, around, beam, cylinder, join, lathe, tube


def _cage() -> Shape:
    bars = join(beam(around(0.12, turn), around(0.18, turn, 0.4), 0.02, 0.02) for turn in range(0, 360, 90))
    cap = lathe([(0, 0.4), (0.25, 0.38), (0.04, 0.56), (0, 0.64)], 4, 0)
    return (bars + cap + cylinder(0.14, 0.03, 4)).of(METAL, IRON)


def _windows() -> Shape:
    upper = join(arched(0.3, 0.6, 0.24).at(0, 6.65, 2.2).turned(y=angle) for angle in (-35, 160))
    return upper.at(4.2, 0, -0.3).paired() + arched(0.6, 1.3, 0.24).at(0.62, 5.55, 0.6).paired()


def hang_lanterns(scene: Scene) -> None:
    night, day = scene.node(when="night"), scene.node(when="not night")
    glass = lathe([(0.11, 0.03), (0.17, 0.4)], 4, 0)

    def light(at: Vec, hook: Vec, intensity: float, reach: float) -> None:
        x, y, z = at
        bracket = tube([hook, (x, y + 0.7, z), (x, y + 0.6, z)], 0.018, sides=4).of(METAL, IRON)
        scene.add(_cage().at(*at), bracket)
        night.add(glass.of(FLAME).at(*at))
        day.add(glass.tinted("#e8dcc0").at(*at))
        night.lamp((x, y + 0.2, z), "#ffa850", intensity, reach)

    x, y, z = LOOKOUT
    light((-2.6, 2.7, 2.3), (-3.1, 3.0, 1.3), 16, 12)
    light((2.6, 2.7, 2.3), (3.1, 3.0, 1.3), 16, 12)
    light((-2.1, 2.0, 7.4), (-2.7, 2.8, 7.4), 14, 12)
    light((-2.3, 2.6, -5.2), (-2.3, 3.0, -4), 18, 13)
    light((2.2, RAVINE_Y + 2.4, -10.9), (2.2, RAVINE_Y + 2.8, -9.9), 18, 12)
    light((x, y + 2.6, z), (x, y + 4.9, z), 16, 11)
    night.add(_windows().of(WINDOW_GLOW))
