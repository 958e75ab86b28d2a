"""What makes the office a home: a stove, a clock, a pot of tea and a cat."""

import math

from palette import BRASS, CLOTH, EMBERS, GLAZE, INK, IRON, PAPER, WALNUT, WOOD
from room import HEIGHT
from sheaf.kit import (Colour, Scene, Shape, Vec, arched, around, ball, box, cylinder, join, journal, lathe,
                       lettering, mix, prism, tube)

GINGER, CREAM = "#e08c3c", "#f8e0b8"


def _pot(colour: Colour) -> Shape:
    belly = lathe([(0.05, 0), (0.09, 0.05), (0.08, 0.11), (0.03, 0.14), (0.01, 0.145), (0, 0.17)], 8, 80)
    spout = tube([(0.07, 0.05, 0), (0.12, 0.08, 0), (0.15, 0.13, 0)], 0.018, 0.009, sides=4)
    handle = tube([(-0.07, 0.11, 0), (-0.13, 0.12, 0), (-0.135, 0.06, 0), (-0.08, 0.04, 0)], 0.008, sides=4)
    return (belly + spout + handle).of(GLAZE, colour)


def add_stove(scene: Scene, at: Vec, heading: float) -> None:
    body = lathe([(0, 0.2), (0.3, 0.2), (0.3, 0.26), (0.25, 0.3), (0.29, 0.6), (0.25, 0.95), (0.33, 1),
                  (0.33, 1.04), (0, 1.04)], 12, 35)
    leg = tube([(0, 0, 0.3), (0, 0.22, 0.22)], 0.02, 0.04, sides=4)
    body += join(leg.turned(y=turn) for turn in (60, 180, 300))
    body += tube([(0, 1, -0.14), (0, HEIGHT, -0.14)], 0.07, sides=8)
    body += arched(0.34, 0.44, 0.1).at(0, 0.38, 0.25)
    body += join(box(0.018, 0.34, 0.02).at(x, 0.42, 0.31) for x in (-0.07, 0, 0.07))
    collars = join(lathe([(0.078, y), (0.078, y + 0.05)], 8).at(z=-0.14) for y in (1.5, 2.5))
    kettle = _pot("#c87848").scaled(1.3).turned(y=170).at(0.02, 1.04, 0.12)
    stove = scene.node("stove", body.of(GLAZE, IRON) + collars.of(BRASS) + kettle, at=at,
                       turn=(0, heading, 0), use="Tend", label="Stove",
                       about="A round iron stove, with a copper kettle on it.")
    stove.add(cylinder(0.5, 0.02, 8).tinted("#8c8478"))
    stove.block(cylinder(0.35, 1, 6))
    fire = stove.node("fire", arched(0.26, 0.34, 0.11).at(0, 0.42, 0.25).of(EMBERS), when="stove_lit",
                      label="Fire", about="A fire mutters in the stove.",
                      sound="stock:fire", range=7, volume=0.35, caption="The stove mutters")
    fire.lamp((0, 0.6, 0.65), "#ff8c40", 2.6, 4.5)


def add_clock(scene: Scene, at: Vec) -> None:
    """It has one hand, which the calendar turns."""
    case = lathe([(0.31, 0), (0.31, 0.1), (0.25, 0.1), (0.25, 0.06)], 16, 30).turned(x=90)
    case += prism([(-0.13, -0.25), (-0.13, -0.72), (0, -0.82), (0.13, -0.72), (0.13, -0.25)], 0.1)
    face = cylinder(0.25, 0.06, 16).turned(x=90).tinted(PAPER)
    marks = join(lettering(str(hour), 0.07).at(x, y, 0.062) for hour in (3, 6, 9, 12)
                 for x, _, y in [around(0.19, 30 * hour)])
    marks += join(box(0.012, 0.04, 0.002).at(0, 0.18, 0.062).turned(z=30 * hour)
                  for hour in range(12) if hour % 3)
    pendulum = box(0.012, 0.3, 0.01).at(0, -0.6, 0.06) + ball(0.06, 8).scaled(1, 1, 0.2).at(0, -0.62, 0.06)
    clock = scene.node("clock", case.of(WOOD, WALNUT) + face + marks.tinted(INK) + pendulum.of(BRASS), at=at,
                       label="Clock", about="The one hand of the wall clock stands at hour {hour}.")
    pointer = prism([(-0.008, -0.05), (0.008, -0.05), (0.018, 0.09), (0, 0.17), (-0.018, 0.09)], 0.006)
    hand = clock.node("hand", pointer.tinted(INK), at=(0, 0, 0.07), animate="hour", steps=24, wrap=True)
    hand.animate(12, turn=[(0, 0, -90 * quarter) for quarter in range(9)])


def add_cat(scene: Scene, at: Vec) -> None:
    def stripes(point: Vec, _: Vec) -> Colour:
        return mix(GINGER, "#a85420", math.sin(62 * point[0]) * point[1] * 9)

    body = ball(0.1, 18).turned(z=90).scaled(2.1, 1.05, 1.35).at(y=0.09) + ball(0.1, 8).at(0.11, 0.09, 0.05)
    tail = [(0.19, 0.05, 0), (0.23, 0.03, 0.1), (0.15, 0.03, 0.18), (0.08, -0.02, 0.25), (0.06, -0.16, 0.27)]
    coat = (body + tube(tail, 0.028, 0.02)).painted(stripes)
    paws = ball(0.022, 6).at(*tail[-1]) + ball(0.03, 6).scaled(1.8, 0.8, 1).at(-0.07, 0.02, 0.15)
    ear = lathe([(0.032, 0), (0, 0.065)], 4).turned(z=-22).at(0.04, 0.045)
    head = (ball(0.072, 8).scaled(1.12, 0.92, 1) + ear.paired()).tinted(GINGER)
    head += ball(0.03, 6).scaled(1.2, 0.8, 1).at(0, -0.022, 0.052).tinted(CREAM)
    lids = box(0.028, 0.005, 0.006).turned(z=12).at(0.033, 0.008, 0.063).paired()
    head += (lids + ball(0.007, 4).at(0, -0.01, 0.08)).tinted(INK)
    whole = coat + paws.tinted(CREAM) + head.turned(z=14).at(-0.17, 0.085, 0.1)
    cat = scene.node("cat", whole.of(CLOTH), at=at, use="Stroke", animate="purring", loop=True, label="Cat",
                     about="A ginger cat is asleep on the window sill. It has never been seen to arrive.")
    cat.animate(2.0, scale=[(1, 1, 1), (1.01, 1.08, 1.03), (1, 1, 1)])


def tea_table() -> Shape:
    table = lathe([(0.2, 0), (0.05, 0.08), (0.04, 0.54), (0.32, 0.56), (0.32, 0.59), (0, 0.59)], 10)
    cup = lathe([(0.06, 0), (0.025, 0.008), (0.042, 0.06), (0, 0.045)], 8).of(GLAZE, PAPER)
    things = _pot("#4878a0").at(0.1, 0, -0.12) + cup.at(0.14, 0, 0.14)
    things += journal("#444c70").scaled(0.8).at(-0.13)
    return table.of(WOOD, WALNUT) + things.at(y=0.59)
