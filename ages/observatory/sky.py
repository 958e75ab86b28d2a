"""What a watcher sees. The scene draws each sight under the same name, for that player alone."""

FIGURES = {
    "kettle": "Four make a box, and one trails from its upper right corner. That one is the brightest.",
    "ladle": "Four make a box, and one trails from its upper right corner. The lower left is the brightest.",
    "sledge": "Four make a box, and one trails from its lower right corner. That one is the brightest.",
    "ridge": "They zigzag up, down, up and down. The middle one is the brightest.",
    "saw": "They zigzag down, up, down and up. The middle one is the brightest.",
    "adder": "They zigzag down, up, down and up. The one on the far left is the brightest.",
    "goose": "They make a cross, with its long arm downwards. The topmost is the brightest.",
    "pick": "They make a cross, with its long arm downwards. The lowest is the brightest.",
    "spade": "They make a cross, with its long arm upwards. The lowest is the brightest.",
}
PROCESSION = ["ladle", "saw", "pick", "sledge", "ridge", "goose", "kettle", "adder", "spade"]

HOUSES = ["Heron", "Otter", "Anvil", "Moth", "Ferry", "Hare"]

BEARINGS, HEIGHTS = 12, 4

# By bearing and height. The telescope turns its picture over, so the tail seems to lead the wrong way.
FIELDS = {
    (1, 3): "spade", (2, 0): "ladle", (3, 2): "pick", (4, 0): "sledge", (5, 2): "adder", (6, 0): "saw",
    (6, 3): "ridge", (8, 0): "kettle", (8, 2): "goose",
    (9, 2): "bottom", (9, 3): "left", (10, 3): "left", (11, 3): "top", (11, 2): "left", (0, 2): "top",
    (0, 1): "comet",
}


def field_at(bearing: int, height: int) -> str:
    return FIELDS.get((bearing, height), "dust")


def describe_field(sight: str) -> str:
    if sight in FIGURES:
        return f"the {sight.title()}, standing on its head"
    if sight == "dust":
        return "a dust of nameless stars"
    if sight == "comet":
        return "the comet, white as a struck match"
    return f"a thread of pale light, which brightens towards the {sight} edge"
