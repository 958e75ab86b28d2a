"""Weights, which say how much each joint moves a corner of a shape."""

from typing import Callable, Mapping

from .space import Vec, ease

Weights = Mapping[str, float]
"""By the names of nodes."""

_OTHER_SIDE = {"left": "right", "right": "left"}


def strongest(weights: Weights) -> Weights:
    """The four that glTF has room for, adding up to 1."""
    kept = sorted((each for each in weights.items() if each[1] > 0), key=lambda each: -each[1])[:4]
    if not kept:
        raise ValueError("each corner of a bound shape needs a joint with a weight above 0")
    total = sum(weight for _, weight in kept)
    return {name: weight / total for name, weight in kept}


def mirrored(weights: Weights) -> Weights:
    def opposite(name: str) -> str:
        side, bar, rest = name.partition("_")
        return _OTHER_SIDE.get(side, side) + bar + rest if bar else name

    return {opposite(name): weight for name, weight in weights.items()}


def by_height(*joints: tuple[float, str]) -> Callable[[Vec], Weights]:
    """Each joint has all the weight at its height, and hands over smoothly to the next."""
    rising = sorted(joints)
    if len({height for height, _ in rising}) < max(1, len(rising)):
        raise ValueError("by_height needs at least one joint, and a different height for each")

    def weigh(point: Vec) -> Weights:
        for (low, lower), (high, upper) in zip(rising, rising[1:]):
            if point[1] < high:
                share = ease(low, high, point[1])
                return {lower: 1.0} if lower == upper else {lower: 1 - share, upper: share}
        return {rising[-1][1]: 1.0}

    return weigh
