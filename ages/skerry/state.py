"""What the skerry remembers."""

from sheaf import Age, Item, PerPlayer, State, item, per_player, transient

CLAMS = ("Admiral", "Bosun", "Cook", "Cooper", "Pilot", "Purser", "Surgeon")
EMPTY, HALF_FULL, FULL = range(3)


class Skerry(State):
    tide: str = "on the ebb"
    low_water: bool = False
    high_water: bool = False

    gate_shut: bool = False
    pound: int = HALF_FULL
    depth: str = "half full"
    aim: int = len(CLAMS) - 1
    aimed_at: str = CLAMS[-1]
    burning: bool = False
    warming: str = ""

    admiral_open: bool = False
    bosun_open: bool = False
    cook_open: bool = False
    cooper_open: bool = False
    pilot_open: bool = False
    purser_open: bool = False
    surgeon_open: bool = False

    pearl: Item = item("pearl")
    pearl_set: bool = False
    shutters_open: bool = False
    finished: bool = False
    shining: bool = False
    letter_loose: bool = False

    finds: int = 0
    combed: bool = False
    seal_up: bool = transient(False)
    best_skim: PerPlayer[int] = per_player(0)


age = Age(Skerry)
