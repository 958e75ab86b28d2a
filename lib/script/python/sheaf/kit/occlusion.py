"""Soft shading in creases, worked out once on a grid of cubes and kept in the corners' tints."""

import functools
import math
from dataclasses import replace

from .shape import Part, Shape
from .space import ORIGIN, Vec, across, between, plus

_STEPS = 8
_RAYS = 14
_AXIS = 1 << 12


def _key(x: int, y: int, z: int) -> int:
    """One integer for a cube, such that adding keys adds positions."""
    return (x * _AXIS + y) * _AXIS + z


def _filled(shape: Shape, cell: float, within: float) -> set[int]:
    cubes: set[int] = set()
    floor, limit = math.floor, within / cell
    for part in shape.parts:
        if part.material.opacity < 1:
            continue
        points = [(x / cell, y / cell, z / cell) for x, y, z in part.points]
        near = [max(map(math.fabs, point)) <= limit for point in points]
        # Sorting finds the two sides of a two-sided shape to be one.
        for i, j, k in {tuple(sorted(t)) for t in part.triangles if near[t[0]] and near[t[1]] and near[t[2]]}:
            p, q, r = points[i], points[j], points[k]
            apex, left, right = min((p, q, r), (q, r, p), (r, p, q), key=lambda t: math.dist(t[1], t[2]))
            lines = 1 + int(1.3 * max(math.dist(apex, left), math.dist(apex, right)))
            for line in range(lines + 1):
                start, end = between(apex, left, line / lines), between(apex, right, line / lines)
                count = 1 + int(1.3 * math.dist(start, end))
                x, y, z = start
                dx, dy, dz = (end[0] - x) / count, (end[1] - y) / count, (end[2] - z) / count
                cubes.update([_key(floor(x + dx * n), floor(y + dy * n), floor(z + dz * n))
                              for n in range(count + 1)])
    return cubes


@functools.cache
def _rays(normal: Vec) -> list[list[int]]:
    """The cubes that lie along each of a fan of rays, as offsets from the cube where they start."""
    right, up = across(normal)
    rays = []
    for ray in range(_RAYS):
        out, angle = math.sqrt((ray + 0.5) / _RAYS) * 0.95, 2.39996 * ray
        way = plus(plus(ORIGIN, right, out * math.cos(angle)), up, out * math.sin(angle))
        x, y, z = plus(way, normal, math.sqrt(1 - out * out))
        rays.append([_key(round(x * n), round(y * n), round(z * n)) for n in range(1, _STEPS + 1)])
    return rays


def occlude(shape: Shape, reach: float, within: float, strength: float) -> Shape:
    cell = reach / _STEPS
    if not 0 < within < cell * _AXIS / 4:
        raise ValueError(f"shading with a reach of {reach} works within 0 to {cell * _AXIS / 4} metres")
    cubes = _filled(shape, cell, within)

    @functools.cache
    def openness(start: int, normal: Vec) -> float:
        hidden = 0.0
        for ray in _rays(normal):
            for step, offset in enumerate(ray):
                if start + offset in cubes:
                    hidden += 1 - (step / _STEPS) ** 2
                    break
        return 1 - strength * hidden / _RAYS

    def shaded(point: Vec, normal: Vec, tint: Vec) -> Vec:
        if max(map(math.fabs, point)) > within:
            return tint
        # Rays start clear of the cubes that hold the corner's own surface.
        x, y, z = plus(point, normal, 1.2 * cell)
        start = _key(math.floor(x / cell), math.floor(y / cell), math.floor(z / cell))
        rough = (round(normal[0] * 4) / 4, round(normal[1] * 4) / 4, round(normal[2] * 4) / 4)
        return plus(ORIGIN, tint, openness(start, rough))

    def shade(part: Part) -> Part:
        return replace(part, tints=list(map(shaded, part.points, part.normals, part.tints)))

    return Shape(tuple(shade(part) for part in shape.parts))
