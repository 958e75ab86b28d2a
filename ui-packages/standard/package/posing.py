"""Turns a stance, which says where the hands and feet are, into the turn of each joint."""

import math
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, Callable, NamedTuple

from sheaf.kit import Node, Vec, ease
from sheaf.kit.space import (ORIGIN, Quaternion, compose, cross, dot, inverse, minus, plus, product,
                             quaternion, rotate, unit)

from skeleton import (ANKLE, BALL_Z, ELBOW, HEEL_Z, HIP, JOINTS, KNEE, SHOULDER, SIDES, WRIST, offset_of,
                      rest_of)

WHOLE: Vec = (1, 1, 1)
STILL: Quaternion = (0, 0, 0, 1)


@dataclass(frozen=True)
class Hand:
    """As for the right hand, and as if the chest were at rest: the left is a mirror image."""

    at: Vec = (0.262, 0.868, -0.025)
    elbow: Vec = (0.35, 0, 1)
    """The way that the elbow points."""
    palm: Vec = (-1, 0, 0.25)
    bend: Vec = ORIGIN
    """Added to the forearm's direction, to give the fingers'."""
    grip: float = 28
    index: float = 16
    shrug: float = 0


@dataclass(frozen=True)
class Foot:
    """As for the right foot. It pitches about its heel or its ball, which then stays where it is."""

    at: Vec = (0.1, 0, 0)
    pitch: float = 0
    splay: float = 8
    knee: Vec = (0.1, 0, -1)


@dataclass(frozen=True)
class Stance:
    """A turn is degrees about X (leaning back), Y (to the left) and Z (tilting left)."""

    shift: Vec = (0, -0.004, 0)
    hips: Vec = ORIGIN
    back: Vec = ORIGIN
    head: Vec = ORIGIN
    left: Hand = Hand()
    right: Hand = Hand()
    left_foot: Foot = Foot()
    right_foot: Foot = Foot()
    eyes: float = 1
    mouth: float = 0
    tail: Vec = ORIGIN
    sheaf: Vec = ORIGIN
    size: Vec = WHOLE
    spin: float = 0
    pages: Vec = (0, 0, 0)
    """The size of the whirling pages, how far round they have gone, and how high."""


class Local(NamedTuple):
    turn: Quaternion = STILL
    move: Vec = ORIGIN
    scale: Vec = WHOLE


def blend(a: Any, b: Any, share: float) -> Any:
    """Part of the way between two stances, or two of any of their parts."""
    if is_dataclass(a):
        return type(a)(*(blend(getattr(a, f.name), getattr(b, f.name), share) for f in fields(a)))
    if isinstance(a, tuple):
        return tuple(x + (y - x) * share for x, y in zip(a, b))
    return a + (b - a) * share


def keyed(t: float, *keys: tuple[float, Stance]) -> Stance:
    """Eases from each (time, stance) to the next."""
    for (start, before), (end, after) in zip(keys, keys[1:]):
        if t < end:
            between: Stance = blend(before, after, ease(start, end, t))
            return between
    return keys[-1][1]


def both(stance: Stance, hand: Hand) -> Stance:
    return replace(stance, left=hand, right=hand)


def wave(t: float, cycles: float = 1, delay: float = 0) -> float:
    return math.sin(math.tau * (t * cycles - delay))


def _turned(turn: Quaternion, vector: Vec) -> Vec:
    return rotate(turn, [vector])[0]


def _square_to(vector: Vec, axis: Vec) -> Vec:
    return unit(plus(vector, axis, -dot(vector, axis)))


def _aimed(down: Vec, right: Vec) -> Quaternion:
    """The turn that takes -Y to `down` and X to `right`, which are square to each other."""
    x, y = right, plus(ORIGIN, down, -1)
    z = cross(x, y)
    ways = [(y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]),
            (1 + x[0] - y[1] - z[2], x[1] + y[0], z[0] + x[2], y[2] - z[1]),
            (x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]),
            (z[0] + x[2], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0])]
    best = max(ways, key=lambda way: math.hypot(*way))
    length = math.hypot(*best)
    return (best[0] / length, best[1] / length, best[2] / length, best[3] / length)


def _reach(way: Vec, upper: float, lower: float, pole: Vec, hinge: int) -> tuple[Quaternion, Quaternion]:
    """The turns of two bones that span `way`, with their joint towards `pole`. A knee's `hinge` is 1."""
    length, line = min(math.hypot(*way), (upper + lower) * 0.9995), unit(way)
    along = (length ** 2 + upper ** 2 - lower ** 2) / (2 * length)
    out = _square_to(pole, line)
    middle = plus(plus(ORIGIN, line, along), out, math.sqrt(max(upper ** 2 - along ** 2, 0)))
    axis = plus(ORIGIN, cross(line, out), hinge)
    return _aimed(unit(middle), axis), _aimed(unit(minus(plus(ORIGIN, line, length), middle)), axis)


def _arm(side: str, sign: int, hand: Hand) -> dict[str, Local]:
    flip = (sign, 1, 1)
    shrug = (0, hand.shrug, 0)
    way = minus(product(hand.at, flip), plus(rest_of(f"{side}_arm"), shrug))
    upper, lower = _reach(way, SHOULDER - ELBOW, ELBOW - WRIST, product(hand.elbow, flip), -1)
    fingers = unit(plus(_turned(lower, (0, -1, 0)), product(hand.bend, flip)))
    wrist = _aimed(fingers, plus(ORIGIN, _square_to(product(hand.palm, flip), fingers), -sign))
    return {f"{side}_arm": Local(upper, shrug), f"{side}_forearm": Local(compose(inverse(upper), lower)),
            f"{side}_hand": Local(compose(inverse(lower), wrist)),
            f"{side}_fingers": Local(quaternion((0, 0, -sign * hand.grip))),
            f"{side}_index": Local(quaternion((0, 0, -sign * hand.index)))}


def _leg(side: str, sign: int, foot: Foot, stance: Stance) -> dict[str, Local]:
    flip, hips = (sign, 1, 1), quaternion(stance.hips)
    flat, sole = quaternion((0, -sign * foot.splay, 0)), quaternion((foot.pitch, -sign * foot.splay, 0))
    pivot = (0, 0, HEEL_Z if foot.pitch > 0 else BALL_Z)
    ankle = plus(plus(product(foot.at, flip), _turned(flat, pivot)),
                 _turned(sole, minus((0, ANKLE, 0), pivot)))
    socket = plus(plus(rest_of("hips"), stance.shift), _turned(hips, offset_of(f"{side}_thigh")))
    thigh, shin = _reach(minus(ankle, socket), HIP - KNEE, KNEE - ANKLE, product(foot.knee, flip), 1)
    toes = max(-foot.pitch, 0) * ease(0.07, 0, abs(foot.at[1]))
    return {f"{side}_thigh": Local(compose(inverse(hips), thigh)),
            f"{side}_shin": Local(compose(inverse(thigh), shin)),
            f"{side}_foot": Local(compose(inverse(shin), sole)),
            f"{side}_toes": Local(quaternion((toes, 0, 0)))}


def in_chest(stance: Stance, point: Vec) -> Vec:
    """What to give a Hand so that it is at a point of the scene."""
    half = quaternion(product(stance.back, (0.5, 0.5, 0.5)))
    point = minus(point, stance.shift)
    for joint, turn in (("hips", quaternion(stance.hips)), ("spine", half), ("chest", half)):
        point = plus(rest_of(joint), _turned(inverse(turn), minus(point, rest_of(joint))))
    return point


def _joints(stance: Stance) -> dict[str, Local]:
    half = Local(quaternion(product(stance.back, (0.5, 0.5, 0.5))))
    size, spin, rise = stance.pages
    joints = {
        "figure": Local(quaternion((0, stance.spin, 0)), scale=stance.size),
        "hips": Local(quaternion(stance.hips), stance.shift), "spine": half, "chest": half,
        "head": Local(quaternion(stance.head)), "eyes": Local(scale=(1, stance.eyes, 1)),
        "mouth": Local(move=(0, -0.015 * stance.mouth, 0.004 * stance.mouth)),
        "tail": Local(quaternion(stance.tail)), "sheaf": Local(quaternion(stance.sheaf)),
        "low_pages": Local(quaternion((0, spin, 0)), (0, -0.7 * rise, 0), (size, size, size)),
        "high_pages": Local(quaternion((0, spin * 1.4, 0)), (0, 0.35 * rise, 0), (size, size, size)),
    }
    for (side, sign), hand, foot in zip(SIDES, (stance.left, stance.right),
                                        (stance.left_foot, stance.right_foot)):
        joints |= _arm(side, sign, hand) | _leg(side, sign, foot, stance)
    return joints


class Clip(NamedTuple):
    seconds: float
    stance: Callable[[float], Stance]
    """At a fraction of the way through."""
    poses_a_second: float = 20


def record(clips: dict[str, Clip], nodes: dict[str, Node]) -> None:
    """A joint that a clip leaves at rest gets no track in it."""
    for name, clip in clips.items():
        count = round(clip.seconds * clip.poses_a_second)
        poses = [_joints(clip.stance(index / count)) for index in range(count + 1)]
        for joint in JOINTS:
            turn, move, scale = (_track([pose[joint][i] for pose in poses], Local()[i]) for i in range(3))
            if turn or move or scale:
                nodes[joint].animate(clip.seconds, turn=turn, move=move, scale=scale, clip=name)


def _track(values: list[Any], rest: Any) -> list[Any]:
    if any(math.dist(value, values[0]) > 1e-5 for value in values):
        return values
    return values[:2] if math.dist(values[0], rest) > 1e-5 else []
