"""Where the joints rest. The avatar is 1.75 m tall, faces -Z, and has its right hand at +X."""

from sheaf.kit import Node, Vec
from sheaf.kit.space import ORIGIN, minus

SIDES = (("left", -1), ("right", 1))

ARM_X, SHOULDER, ELBOW, WRIST, KNUCKLES = 0.182, 1.355, 1.09, 0.855, 0.77
LEG_X, HIP, KNEE, ANKLE = 0.082, 0.89, 0.485, 0.08
HEEL_Z, BALL_Z = 0.06, -0.11

JOINTS: dict[str, tuple[str, Vec]] = {
    "figure": ("", ORIGIN),
    "hips": ("figure", (0, 0.94, 0)),
    "spine": ("hips", (0, 1.05, 0.01)),
    "chest": ("spine", (0, 1.2, 0.01)),
    "head": ("chest", (0, 1.48, 0.01)),
    "eyes": ("head", (0, 1.588, -0.1)),
    "mouth": ("head", (0, 1.529, -0.11)),
    "tail": ("head", (0, 1.6, 0.125)),
    "sheaf": ("hips", (-0.135, 1.01, 0.085)),
    "low_pages": ("", (0, 1.1, 0)),
    "high_pages": ("", (0, 1.1, 0)),
}
"""Each one's parent, and its place in the scene."""

for _side, _sign in SIDES:
    JOINTS |= {
        f"{_side}_arm": ("chest", (_sign * ARM_X, SHOULDER, 0)),
        f"{_side}_forearm": (f"{_side}_arm", (_sign * ARM_X, ELBOW, 0)),
        f"{_side}_hand": (f"{_side}_forearm", (_sign * ARM_X, WRIST, 0)),
        f"{_side}_fingers": (f"{_side}_hand", (_sign * (ARM_X - 0.012), KNUCKLES - 0.006, 0)),
        f"{_side}_index": (f"{_side}_hand", (_sign * (ARM_X - 0.012), KNUCKLES - 0.006, 0)),
        f"{_side}_thigh": ("hips", (_sign * LEG_X, HIP, 0)),
        f"{_side}_shin": (f"{_side}_thigh", (_sign * LEG_X, KNEE, 0)),
        f"{_side}_foot": (f"{_side}_shin", (_sign * LEG_X, ANKLE, 0)),
        f"{_side}_toes": (f"{_side}_foot", (_sign * LEG_X, 0.01, BALL_Z)),
    }


def rest_of(joint: str) -> Vec:
    return JOINTS[joint][1] if joint else ORIGIN


def offset_of(joint: str) -> Vec:
    """From its parent."""
    return minus(rest_of(joint), rest_of(JOINTS[joint][0]))


def add_joints(root: Node) -> dict[str, Node]:
    nodes: dict[str, Node] = {}
    for name, (parent, _) in JOINTS.items():
        nodes[name] = nodes.get(parent, root).node(name, at=offset_of(name))
    nodes["spine"].extras["waist"] = True
    return nodes
