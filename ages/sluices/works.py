"""The state of the waterworks, and the rules that water obeys."""

from sheaf import Item, State, item, transient

CISTERN_HOLDS, CUP_HOLDS = 8, 3
FLOAT_MARK, CANAL_MARK = 5, 6
AT_SOURCE = 22
"""The barge's last stop. Its first seven are the marks of the Well."""
BAR_TURNS = 3
BATH_LINE = 2
SIGNS = ("sun", "moon", "star", "fish", "leaf", "key")
CARVINGS = {"cistern": "moon", "well": "fish", "cup": "star"}
SHUTTERS = ("north", "northeast", "southeast", "south", "southwest", "northwest")
SPRINGS = ("left", "middle", "right")
LAMPS = ("terrace", "quay", "house", "dam", "undercroft", "eyrie", "source")


class Works(State):
    # The three pools share eight measures. `mark` is how high the Well stands, which may be more.
    cistern: int = 5
    well: int = 0
    cup: int = 3
    mark: int = 0
    highest_mark: int = 0
    pours: int = 0
    cistern_running: bool = transient(False)
    well_running: bool = transient(False)
    cup_running: bool = transient(False)

    bridge_broken: bool = False
    falls: int = 0

    house_open: bool = False
    chest_open: bool = False
    bath: int = 0
    cobble_in_bath: bool = False
    handwheel: Item = item("handwheel")
    handwheel_fitted: bool = False

    shutter_north: bool = False
    shutter_northeast: bool = True
    shutter_southeast: bool = False
    shutter_south: bool = True
    shutter_southwest: bool = False
    shutter_northwest: bool = False
    mill_turning: bool = False
    hatch_shut: bool = False

    seen_cistern: bool = False
    seen_well: bool = False
    seen_cup: bool = False
    drum_cistern: int = 0
    drum_well: int = 0
    drum_cup: int = 0
    grille_open: bool = False

    lift_up: bool = False
    plummet_sunk: bool = False
    ladder_down: bool = False
    pawl_set: bool = False
    bar: int = 0

    barge_free: bool = False
    barge: int = 0
    gate_open: bool = False

    spring_left: bool = False
    spring_middle: bool = False
    spring_right: bool = False
    finished: bool = False

    lamp_terrace: bool = False
    lamp_quay: bool = False
    lamp_house: bool = False
    lamp_dam: bool = False
    lamp_undercroft: bool = False
    lamp_eyrie: bool = False
    lamp_source: bool = False


def room_in(works: Works, pool: str) -> int:
    """How many more measures a pool will take. The Well's float knows only how high the water stands."""
    return {"cistern": CISTERN_HOLDS - works.cistern, "cup": CUP_HOLDS - works.cup,
            "well": max(0, FLOAT_MARK - works.plummet_sunk - works.well)}[pool]


def pour(works: Works, source: str, target: str) -> None:
    """Runs water until one pool is dry or the other is full."""
    measures = min(getattr(works, source), room_in(works, target))
    setattr(works, source, getattr(works, source) - measures)
    setattr(works, target, getattr(works, target) + measures)
    works.pours += 1
    settle(works)


def settle(works: Works) -> None:
    """Lets the Well find its level, and the barge with it."""
    works.mark = works.well + works.plummet_sunk if works.well else 0
    works.highest_mark = max(works.highest_mark, works.mark)
    works.barge = works.mark if works.barge_free else 0


def draught(works: Works) -> tuple[bool, str]:
    """Whether the shutters, as they stand, let the wind turn the mill; and what it does."""
    opened = {side for side in SHUTTERS if getattr(works, f"shutter_{side}")}
    if "southwest" not in opened:
        return False, "No wind gets in, and the sails hang slack."
    if len(opened) == 1:
        return False, "The wind gets in, but has no way out."
    if "northeast" in opened:
        return False, "The wind blows straight through, and misses the sails."
    if opened & {"south", "northwest"}:
        return False, "The wind comes in by more than one door, and fights itself."
    if len(opened) == 2:
        return False, "The sails stir, but one way out is not enough."
    return True, "The sails fill. The mill is turning, and the shafts overhead turn with it."
