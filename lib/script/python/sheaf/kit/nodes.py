"""The tree of nodes, which carry shapes, lights, animations and meaning."""

from dataclasses import dataclass, field
from typing import Literal, Sequence

from .colours import Colour, linear
from .shape import Shape, join
from .space import ORIGIN, Quaternion, Vec, compose, plus, quaternion

Extra = str | bool | int | float


def _as_quaternion(turn: Sequence[float]) -> Quaternion:
    x, y, z, *w = turn
    return (x, y, z, w[0]) if w else quaternion((x, y, z))


@dataclass(frozen=True)
class Light:
    kind: Literal["directional", "point"]
    colour: Vec
    intensity: float
    reach: float | None = None


@dataclass(frozen=True)
class Track:
    """Evenly spaced values of one property of a node, in one clip."""

    clip: str
    path: Literal["translation", "rotation", "scale"]
    seconds: float
    values: Sequence[tuple[float, ...]]


@dataclass
class Node:
    name: str = ""
    at: Vec = ORIGIN
    turn: Vec = ORIGIN
    """Degrees about X, Y and Z, as in `Shape.turned`."""
    extras: dict[str, Extra] = field(default_factory=dict)
    shape: Shape = Shape()
    light: Light | None = None
    tracks: list[Track] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def add(self, *shapes: Shape) -> None:
        """Adds to this node's own geometry, which is merged by material."""
        self.shape += join(shapes)

    def node(self, name: str = "", shape: Shape = Shape(), *, at: Vec = ORIGIN, turn: Vec = ORIGIN,
             **extras: Extra) -> "Node":
        """Adds a child and returns it. Further keywords are its extras: `use="Pull"`, `when="night"`."""
        self.children.append(Node(name, at, turn, extras, shape))
        return self.children[-1]

    def floor(self, *shapes: Shape) -> None:
        """Adds unseen ground for players to stand on."""
        self.node(shape=join(shapes), floor="ground", hidden=True)

    def block(self, *shapes: Shape) -> None:
        """Closes the floor under each shape, without drawing it."""
        for shape in shapes:
            self.node(shape=shape, blocks=True, hidden=True)

    def spawn(self, name: str, at: Vec, facing: float = 0.0, about: str = "", **extras: Extra) -> None:
        """Adds a place to arrive. `facing` is in degrees to the left of -Z, and `about` describes it."""
        self.node(name, Shape(), at=at, turn=(0, facing, 0), spawn=True, about=about, **extras)

    def lamp(self, at: Vec, colour: Colour, intensity: float = 10.0, reach: float = 8.0) -> None:
        """Adds a point light, which has faded to nothing `reach` metres away."""
        self.node(at=at).light = Light("point", linear(colour), intensity, reach)

    def animate(self, seconds: float, *, turn: Sequence[Vec | Quaternion] = (), move: Sequence[Vec] = (),
                scale: Sequence[Vec] = (), clip: str = "") -> None:
        """Takes the node through evenly spaced poses, each relative to where it rests.

        Nodes that name the same `clip` move together. By default a clip has its node's name.
        """
        clip = clip or self.name
        if not clip:
            raise ValueError("an animated node needs a name or a clip")
        if seconds <= 0 or 1 in (len(turn), len(move), len(scale)) or not (turn or move or scale):
            raise ValueError(f'the clip "{clip}" needs a length above 0 and at least two poses')
        if turn:
            poses = [compose(quaternion(self.turn), _as_quaternion(pose)) for pose in turn]
            self.tracks.append(Track(clip, "rotation", seconds, poses))
        if move:
            self.tracks.append(Track(clip, "translation", seconds, [plus(self.at, pose) for pose in move]))
        if scale:
            self.tracks.append(Track(clip, "scale", seconds, scale))
