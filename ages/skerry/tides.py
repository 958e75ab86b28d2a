"""The sea. All of it follows from the hour, so it is right however long nobody has been here."""

from sheaf import World
from state import EMPTY, FULL, HALF_FULL, Skerry

DEPTHS = ("empty", "half full", "full")


def sea_level(hour: int) -> int:
    """There are two tides a day, which turn at dawn, noon, dusk and midnight."""
    if hour % 6 == 0:
        return HALF_FULL
    return EMPTY if hour % 12 < 6 else FULL


def follow_tide(world: World[Skerry]) -> None:
    state, hour = world.state, world.date.hour
    level = sea_level(hour)
    state.low_water, state.high_water = level == EMPTY, level == FULL
    state.tide = ("out", "rushing in" if hour % 12 else "draining away", "in")[level]
    if state.high_water:
        state.combed = False
    if not state.gate_shut:
        state.pound = level
    state.depth = DEPTHS[state.pound]


def clear_the_way(world: World[Skerry]) -> None:
    """Warns whoever stands where the tide is about to turn, and sees them ashore when it does."""
    hour = world.date.hour
    if hour % 6 == 5:
        turn = "comes in" if world.state.low_water else "goes out"
        world.play_sound("tide_bell.ogg", at="tide_bell", caption=f"The tide bell: in an hour the sea {turn}")
    for player in world.players_in("flats"):
        if not world.state.low_water:
            player.tell("The flood comes hissing over the flats, and chases you up the steps.")
            player.move_to("quay", how="jump")
        elif hour % 6 == 5:
            player.tell("Water is creeping in among the clams.")
    for player in world.players_in("bridge"):
        if not world.state.high_water:
            player.tell("The bridge sinks with the ebb, and you leap for the quay.")
            player.move_to("quay", how="jump")
