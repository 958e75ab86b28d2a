"""The lift tower, the Eyrie on top of it, and the Plummet that hangs from its jib."""

from canyon import butte
from fittings import NEAR, add_keepers_lamp, add_lever, add_night_light, add_paper, add_pennant, pedestal
from palette import BRASS, COPPER, DRESSED, IRON, METAL, ROCK, TIMBER
from plan import CREST_Y, EYRIE_Y, ledge
from plants import potted
from sheaf.kit import (Scene, add_ladder, beam, box, cylinder, gear, grey, handwheel, join, ladder, lathe,
                       railing, rectangle, tube)
from stonework import bay, column, cornice, dome, kiosk, mass, parapet, paving, plaque, verdigris

X, Z, FOOT_Y = 15.0, -9.0, ledge(4)
PLUMMET_X, JIB_Z, SECONDS = 3.4, -6.7, 9.0


def _tower(scene: Scene) -> None:
    storey = bay(6, 6.5, 0.8, 3.4, 5.4).at(z=2.6)
    storey += bay(4.4, 6.5, 0.8, 3.4, 5.4).at(z=2.6).turned(y=-90)
    for y in (0, 6.5, 13):
        scene.add(storey.at(X, y, Z), cornice([(12, y + 6.5, -12), (12, y + 6.5, -6), (18, y + 6.5, -6)]))
    doorway = plaque("LIFT", 0.4, 2.8).at(y=3.2) + column(2.8).at(1.3).paired()
    scene.add(mass(12, -16, 18, -11.2, FOOT_Y - 1, EYRIE_Y), mass(17.2, -11.2, 18, -6.8, FOOT_Y - 1, EYRIE_Y),
              mass(13, -6.8, 18, -6, FOOT_Y - 1, 0),
              box(5.6, 0.4, 4.4).at(14.5, FOOT_Y - 0.41, Z).of(DRESSED),
              butte(8.4, 20.8, 5, 14, 0).at(28, -1, -13), paving(12, -6, 38, 2.5),
              doorway.turned(y=-90).at(11.85, FOOT_Y, Z), parapet((12.3, 0, -5.6), (12.3, 0, 0.4)))
    bars = join(box(0.06, 2.8, 0.06).at(z=0.3 * i) for i in range(-3, 4))
    bars += join(box(0.08, 0.08, 2.2).at(y=y) for y in (0.5, 1.4, 2.3))
    grille = scene.node("grille", bars.of(METAL, IRON), at=(12.3, FOOT_Y, Z), animate="grille_open",
                        use="Try", section=NEAR, label="Lift grille",
                        about="It guards the door of the lift tower, at mark 4.")
    grille.animate(3, move=[(0, 0, 0), (0, 2.6, 0)])
    scene.node(shape=box(0.1, 2.8, 2.3).at(12.15, FOOT_Y, Z).of(METAL, COPPER), when="mark > 4")
    scene.node(when="mark == 4 and grille_open", fallback="promenade").floor(
        rectangle(11.7, Z - 0.9, 13.5, Z + 0.9, FOOT_Y))


def _cage(scene: Scene) -> None:
    posts = join(cylinder(0.06, 3.2, 5).at(x, 0, z) for x in (-1.4, 1.4) for z in (-1.4, 1.4))
    frame = (posts + railing([(-1.4, 0, 1.4), (1.4, 0, 1.4)], spacing=0.7)).of(METAL, BRASS)
    frame += box(3, 0.2, 3).at(y=-0.19).of(TIMBER) + dome(1.52, 8).turned(y=22.5).at(y=3.2)
    frame += verdigris(box(0.4, 0.9, 0.2)).at(0, 0, 1.25)
    cage = scene.node("cage", frame, at=(X, FOOT_Y, Z), animate="lift_up", clip="lift", footsteps="wood")
    cage.animate(SECONDS, move=[(0, 0, 0), (0, EYRIE_Y - FOOT_Y, 0)], clip="lift")
    cage.floor(rectangle(-1.5, -1.5, 1.5, 1))
    cage.spawn("lift", (0, 0, 0), 90, label="Lift", reach=3,
               about="The lift is a brass cage. Its chain runs over a jib, to the Plummet.")
    add_lever(cage.node(at=(0, 0, 1.25), turn=(0, 180, 0)), "lift_lever", "lift_up", "Lift lever",
              "It sends the cage to the other end of its shaft, with you in it.", stand="lift")


def _plummet(scene: Scene) -> None:
    stone = lathe([(0, 0), (1.6, 0.5), (3.2, 1.8), (3.7, 3), (3.5, 3.9), (2.2, 4.7), (0.7, 5), (0, 5)])
    bands = lathe([(3.55, 2.5), (3.8, 2.6), (3.8, 3.3), (3.6, 3.4)], 16, 30)
    bands += lathe([(2.3, 4.6), (0.9, 5.2), (0.4, 6.2), (0, 6.3)], 16, 30)
    strap = tube([(0, 0.4, 1.6), (0, 1.75, 3.22), (0, 3, 3.72), (0, 3.95, 3.52), (0, 4.75, 2.2)], 0.12,
                 sides=4)
    bands += join(strap.turned(y=45 * i) for i in range(8))
    high, fall = 5.5, 5.5 - ledge(0)
    plummet = scene.node("plummet", stone.of(ROCK, "#f0d0a8") + verdigris(bands), at=(PLUMMET_X, high, JIB_Z),
                         animate="lift_up", clip="lift")
    plummet.animate(SECONDS, move=[(0, 0, 0), (0, -fall, 0)], clip="lift")
    short = EYRIE_Y - high - 6
    chain = scene.node(shape=cylinder(0.1, short, 5).at(y=-short).of(METAL, IRON),
                       at=(PLUMMET_X, EYRIE_Y, JIB_Z), animate="lift_up", clip="lift")
    chain.animate(SECONDS, scale=[(1, 1, 1), (1, 1 + fall / short, 1)], clip="lift")
    scene.node(shape=cylinder(3.5, 5, 10).at(PLUMMET_X, ledge(0), JIB_Z), blocks=True, hidden=True,
               when="plummet_sunk")
    scene.node("raised_plummet", at=(8, 10, 2), when="not plummet_sunk", reach=23, label="The Plummet",
               about="The Plummet, a stone as big as a house, hangs over the Well on the lift's chain.")
    scene.node("sunken_plummet", at=(8, 10, 2), when="plummet_sunk", reach=23, label="The Plummet",
               about="The Plummet is down, on the floor of the Well.")


def _jib(scene: Scene) -> None:
    y = EYRIE_Y
    truss = beam((12, y - 0.3, 0), (2.4, y - 0.3, 0), 0.3, 0.4)
    truss += beam((12, y - 7, 0), (3.6, y - 0.5, 0), 0.3, 0.35)
    truss += beam((12, y - 0.5, 0), (8, y - 3.9, 0), 0.2, 0.2)
    truss += beam((8, y - 3.9, 0), (8, y - 0.5, 0), 0.2, 0.2)
    boards = join(box(0.36, 0.05, 1.4).turned(y=0.12 * i * i * (-1) ** i / 4).at(11.8 - 0.42 * i, y - 0.07)
                  .tinted(grey(1 - 0.03 * i)) for i in range(19) if i not in (11, 14, 15, 17))
    scene.add((truss.at(z=-0.5) + truss.at(z=0.5) + boards).of(TIMBER).at(z=JIB_Z),
              verdigris(gear(1.2, 14, 0.3, 6)).at(PLUMMET_X + 1.2, y + 0.2, JIB_Z),
              (plaque("ROTTEN\nKEEP OFF", 0.15, 1.2).at(y=1.35) + box(0.08, 1.1, 0.08).of(TIMBER))
              .turned(y=90).at(12.1, y, -8))
    scene.floor(rectangle(8.4, JIB_Z - 0.5, 12.3, JIB_Z + 0.4, y))
    scene.node("rotten_jib", rectangle(7, JIB_Z - 0.5, 8.4, JIB_Z + 0.4, y), region="sticky", hidden=True,
               label="Rotten jib", about="Planks lead out along the jib, past a sign: ROTTEN, KEEP OFF.",
               reach=14)


def _windlass(scene: Scene) -> None:
    y = EYRIE_Y
    place = scene.node(at=(21, y, -7), turn=(0, 180, 0), section=NEAR)
    scene.add(join(column(1.3, 0.2).at(x, y, -7) for x in (20.1, 21.9)),
              plaque("WATER GATE BAR", 0.13, 1.5).turned(y=180).at(21, y + 0.4, -7.3),
              tube([(21, y + 1.3, -7), (21, y + 1, -5.4)], 0.05).of(METAL, IRON),
              tube([(21, y + 1, -5.4), (13, 7, 5)], 0.05).of(METAL, IRON))
    place.block(box(2.8, 1, 0.8))
    drum = cylinder(0.3, 1.5, 8).at(y=-0.75).turned(x=90).of(TIMBER)
    drum += handwheel(0.75, 6).at(z=1.2).of(METAL, BRASS)
    drum += verdigris(gear(0.5, 10, 0.12, 0)).at(z=-1.2)
    windlass = place.node("windlass", drum.turned(y=-90), at=(0, 1.35, 0), use="Wind", animate="bar", steps=4,
                          label="Windlass",
                          about="Its chain drops to the bar of the Water Gate. It has a ratchet.")
    windlass.animate(4.5, turn=[(120 * third, 0, 0) for third in range(10)])
    pawl = place.node("pawl", box(0.16, 0.75, 0.12, 0.03).of(METAL, BRASS), at=(1.2, 1.2, 0.75),
                      turn=(25, 0, 0), use="Flip", animate="pawl_set", label="Pawl",
                      about="A brass tooth, beside the ratchet.")
    pawl.animate(0.3, turn=[(0, 0, 0), (-60, 0, 0)])
    place.add(verdigris(box(0.14, 1.25, 0.14)).at(1.2, 0, 0.75))


def _top(scene: Scene) -> None:
    y = EYRIE_Y
    slabs = [(11.9, -16.5, 16.5, -10.5), (16.5, -16.5, 29, -5.6), (11.9, -10.5, 13.5, -5.6),
             (13.5, -7.5, 16.5, -5.6)]
    scene.add(join(mass(*slab, y - 0.6, y + 0.005) + paving(*slab, y + 0.01) for slab in slabs),
              parapet((12.2, y, -15), (12.2, y, -16.3), (28.7, y, -16.3), (28.7, y, -5.8), (12.2, y, -5.8)),
              parapet((12.2, y, -13), (12.2, y, -8.6)), kiosk(2.3, 6, 4).at(X, y, Z),
              railing([(13.35, y, -10.5), (13.35, y, -7.35), (16.5, y, -7.35)]).of(METAL, COPPER),
              potted(4).at(27.6, y, -6.9), kiosk(1.9, 3, 4).at(26, y, -13.6))
    scene.floor(rectangle(12.7, -15.7, 16.5, -10.5, y), rectangle(16.5, -15.7, 28.1, -6.4, y),
                rectangle(12, -14.5, 12.7, -13.5, y), rectangle(12.3, -7.2, 16.5, -6.3, y))
    feet = [(16.63, -10.63), (13.37, -10.63), (27.6, -6.9)]
    feet += [(26 + x, -13.6 + z) for x in (-1.34, 1.34) for z in (-1.34, 1.34)]
    scene.block(*(box(0.4, 1, 0.4).at(x, y, z) for x, z in feet))
    add_lever(pedestal(scene, (15, y, -15.3), 0, "CALL\nTHE LIFT"), "call_lift_lever", "lift_up",
              "Call lever", "It sends the cage up or down without you.")
    add_paper(scene, "lookout_log", (26, y, -13.6), -50, "Lookout's log",
              "The keeper kept it out of the sun.")
    add_keepers_lamp(scene, "eyrie", (25, y, -6.9))
    add_night_light(scene, (23.2, y + 1.2, -5.8))
    add_night_light(scene, (12.2, y + 1.2, -13))
    add_pennant(scene, (28.7, y, -5.8), 5)
    scene.spawn("eyrie", (20, y, -14.5), 140, label="Eyrie", about=(
        "The Eyrie is the top of the lift tower. The whole works lies below, and the desert beyond it."))


def _ladder(scene: Scene) -> None:
    height = EYRIE_Y - CREST_Y
    add_ladder(scene.node(when="ladder_down", about="A ladder joins the dam to the Eyrie."),
               (11.8, CREST_Y, -14), height, -90)
    scene.node(shape=ladder(4).turned(y=90).at(11.8, EYRIE_Y - 4, -14).of(METAL, IRON),
               when="not ladder_down", about="High over the dam, a ladder is drawn up out of reach.")


def build_eyrie(scene: Scene) -> None:
    for build in (_tower, _cage, _plummet, _jib, _windlass, _top, _ladder):
        build(scene)
