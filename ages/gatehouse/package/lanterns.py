"""What is lit from dusk until dawn: a lantern wherever there is something to do, and a few windows."""

from crossing import LOOKOUT
from land import RAVINE_Y, height
from palette import IRON, METAL, TIMBER, WINDOW_GLOW
from sheaf.kit import Scene, Shape, Vec, add_lantern, arched, box, join, tube

# Beside the notice and the meadow's waystones. The lodge and the lock light the path to the beacon.
POSTS = [(-5.6, 14.2), (-7.6, -27.8), (8.2, -31), (22, -26.2), (-3.4, -33.6)]


def _windows() -> Shape:
    upper = join(arched(0.3, 0.6, 0.24).at(0, 6.65, 2.2).turned(y=angle) for angle in (-35, 160))
    return upper.at(4.2, 0, -0.3).paired() + arched(0.6, 1.3, 0.24).at(0.62, 5.55, 0.6).paired()


def hang_lanterns(scene: Scene) -> None:
    def hang(at: Vec, hook: Vec, intensity: float, reach: float) -> None:
        x, y, z = at
        scene.add(tube([hook, (x, y + 0.7, z), (x, y + 0.6, z)], 0.018, sides=4).of(METAL, IRON))
        add_lantern(scene, at, intensity=intensity, reach=reach, size=1.3)

    x, y, z = LOOKOUT
    hang((-2.6, 2.7, 2.3), (-3.1, 3.0, 1.3), 16, 12)
    hang((2.6, 2.7, 2.3), (3.1, 3.0, 1.3), 16, 12)
    hang((-2.1, 2.0, 7.4), (-2.7, 2.8, 7.4), 14, 12)
    hang((-2.3, 2.6, -5.2), (-2.3, 3.0, -4), 18, 13)
    hang((0.4, RAVINE_Y + 2.6, -11.6), (0.4, RAVINE_Y + 3.4, -9.9), 34, 14)
    hang((14.4, 2.0, -10.4), (15.3, 2.9, -10.4), 14, 12)
    scene.add(box(0.12, 2.3, 0.12).at(15.3, 0.7, -10.4).of(TIMBER))
    hang((x, y + 2.6, z), (x, y + 4.9, z), 16, 11)
    for x, z in POSTS:
        post = (box(0.12, 1.7, 0.12) + box(0.26, 0.05, 0.26).at(y=1.7)).at(x, height(x, z) - 0.05, z)
        scene.add(post.of(TIMBER))
        scene.block(post)
        add_lantern(scene, (x, height(x, z) + 1.7, z), intensity=9, reach=9)
    scene.node(shape=_windows().of(WINDOW_GLOW), when="night")
