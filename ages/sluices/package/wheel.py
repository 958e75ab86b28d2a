"""The Wheel, and the aqueduct that takes what it lifts back to the Cistern."""

from fittings import add_fall, add_lever, pedestal
from palette import BRASS, IRON, METAL, SPRAY, TIMBER
from plan import AQUEDUCT_X, AQUEDUCT_Y, CREST_Y
from sheaf.kit import Scene, Shape, beam, box, cylinder, gear, grey, join, lathe, rectangle, sweep, tube
from stonework import bay, cornice, mass, verdigris

HUB, RADIUS, SPOKES = (-12.0, -0.8, 29.0), 11.6, 16


def _wheel() -> Shape:
    def hoop(radius: float, deep: float) -> Shape:
        section = [(radius - deep, -0.1), (radius, -0.1), (radius, 0.1), (radius - deep, 0.1),
                   (radius - deep, -0.1)]
        return lathe(section, 2 * SPOKES, 20).turned(x=90)

    rims = join(hoop(RADIUS - 0.3, 0.5).at(z=z) for z in (-0.7, 0.7)) + hoop(7.2, 0.35).at(z=0.85)
    spoke = join(beam((0, 0.5, 1.2 * side), (0, RADIUS - 0.4, 0.7 * side), 0.26, 0.2) for side in (-1, 1))
    spoke += join(beam((0, 7, 0.85), (2.15 * side, RADIUS - 0.8, 0.7), 0.14, 0.14).tinted(grey(0.8))
                  for side in (-1, 1))
    bucket = verdigris(box(1.1, 0.7, 1.7).at(y=RADIUS - 0.6))
    timber = rims + join(spoke.turned(z=360 * i / SPOKES) for i in range(SPOKES))
    buckets = join(bucket.turned(z=180 * i / SPOKES) for i in range(2 * SPOKES))
    boss = lathe([(0.4, -5), (0.4, -1.4), (1.3, -1.3), (1.3, 1.3), (0.5, 1.7), (0, 2.2)], SPOKES, 30)
    return timber.of(TIMBER) + buckets + verdigris(boss.turned(x=90) + gear(2.2, 16, 0.3, 8).at(z=-4.3))


def _aqueduct(scene: Scene) -> None:
    x, y = AQUEDUCT_X, AQUEDUCT_Y
    scene.add(join(bay(6, y, 1.4, 4.4, 7.2).turned(y=90).at(x, 0, z) for z in range(-6, 19, 6)),
              mass(x - 0.7, -16, x + 0.7, -9, 0, y), mass(x - 0.7, 21, x + 0.7, 27.2, -13, y),
              mass(-13.2, 24.9, -10.8, 27, -13, -1.1), cornice([(x, y, -16), (x, y, 27.3)], 0.9))
    scene.block(*(box(1.5, 1, 1.7).at(x, 0, z) for z in range(-9, 22, 6)), box(1.5, 1, 3).at(x, 0, 22.5),
                box(1.5, 1, 3).at(x, 0, -10.5))
    channel = [(-0.6, 0), (0.6, 0), (0.7, 0.7), (0.55, 0.7), (0.5, 0.2), (-0.5, 0.2), (-0.55, 0.7),
               (-0.7, 0.7)]
    scene.add(verdigris(sweep(channel, [(-7, y, 26.6), (x, y, 26.6), (x, y, -17)])),
              beam((-12, -1.1, 26), (-8, y, 26.6), 0.3, 0.3).of(TIMBER),
              beam((-12, -1.1, 26), (-16, y, 26.6), 0.3, 0.3).of(TIMBER))
    scene.node(shape=rectangle(x - 0.5, -17, x + 0.5, 27, y + 0.55).of(SPRAY, "#58c8d0"),
               when="cup_running and hatch_shut")
    add_fall(scene, "aqueduct_fall", (x, y + 0.4, -17), 8.5, 1, "cup_running", "cup_running and hatch_shut",
             180)


def _hatch(scene: Scene) -> None:
    y = AQUEDUCT_Y
    flap = scene.node("hatch_flap", box(0.1, 1.1, 1.5).at(y=-1.1).of(METAL, BRASS), at=(-6.9, y + 1, 26.6),
                      turn=(0, 0, 110), animate="hatch_shut")
    scene.node("waste_hatch", at=(-7, 3, 24), when="not hatch_shut", reach=13, label="Waste hatch",
               about="A hatch hangs open at the end of the aqueduct, over the Cup.")
    flap.animate(1, turn=[(0, 0, 0), (0, 0, -110)])
    add_fall(scene, "waste_fall", (-7, y + 0.4, 26.6), 20, 1, "cup_running", "cup_running and not hatch_shut",
             90)
    rod = [(-7, y + 1, 25.8), (-16.8, y + 1, 25.8), (-16.8, y + 1, -14), (-14.6, CREST_Y + 0.9, -14.9)]
    scene.add(join(tube(leg, 0.06, sides=4) for leg in zip(rod, rod[1:])).of(METAL, BRASS))
    add_lever(pedestal(scene, (-14.4, CREST_Y, -15), 0, "WASTE\nHATCH"), "hatch", "hatch_shut", "Hatch lever",
              "A brass rod runs from it along the aqueduct, to a waste hatch beside the Wheel.")


def build_wheel(scene: Scene) -> None:
    wheel = scene.node("great_wheel", _wheel(), at=HUB, animate="cup_running", loop=True, label="The Wheel",
                       reach=16, about="The Wheel stands in the Cup, with buckets to fill an aqueduct.")
    wheel.animate(1.5, turn=[(0, 0, 0), (0, 0, 360 / SPOKES)])
    scene.node(at=HUB, when="cup_running", sound="sounds/wheel.ogg", range=50, caption="The Wheel groans")
    scene.add(cylinder(0.12, 6, 6).at(-9.6, -1.3, 24.3).of(METAL, IRON))
    add_lever(pedestal(scene, (-7.5, 0, 22.6), 180, "WHEEL\nCUP → CISTERN"), "wheel_lever", "cup_running",
              "Wheel lever", "It couples the Wheel to the shaft from the mill. It is marked: Cup to Cistern.")
    _aqueduct(scene)
    _hatch(scene)
