"""The light needs sun, tide and night at once, and the sea brings them at different hours."""

import pastimes
from sheaf import Player, World
from state import CLAMS, EMPTY, FULL, Skerry, age
from tides import clear_the_way, follow_tide, sea_level

BURNING_HOURS = range(13, 16)
# More than half of the burning hours, so that an afternoon opens only one clam.
SECONDS_TO_OPEN = 16
PEARL_KEEPER = "Purser"
HOARDS = {
    "Admiral": "a brass button, highly polished",
    "Bosun": "a tin whistle with no pea",
    "Cook": "the lightkeeper's other spoon",
    "Cooper": "a cork",
    "Pilot": "a compass needle that points at the Cook",
    "Surgeon": "one very small crab, who would like the door shut",
}
LETTER = """To whoever has lit it.

I never kept this light for ships. There are no ships. Look up.

They winter on the sea floor, and will not rise until one skerry shows a light and the others answer. \
I watched them go over for forty years, and then I built a boat and went to see where to.

The shutters have latched, so it will burn every night now without you. Come back all the same. \
The bench on the knoll has the best of it, and the seal likes to be asked."""


def is_open(world: World[Skerry], clam: str) -> bool:
    return bool(getattr(world.state, f"{clam.lower()}_open"))


def settle(world: World[Skerry]) -> None:
    """Works out all that follows from the hour, the gate and the mirror."""
    state = world.state
    follow_tide(world)
    state.shutters_open = state.finished or state.pound == EMPTY
    state.burning = world.date.hour in BURNING_HOURS
    is_lit = state.burning and state.pound == FULL and not is_open(world, state.aimed_at)
    warming = state.aimed_at if is_lit else ""
    if warming != state.warming:
        if state.warming and not is_open(world, state.warming):
            world.tell(f"The beam leaves the {state.warming} too soon, and it cools again.")
        state.warming = warming
        world.cancel("warming")
        if warming:
            world.tell(f"The {warming} begins to steam.")
            world.after(SECONDS_TO_OPEN, gape, key="warming")
    # The kindling waits for someone to see it.
    if state.pearl_set and not state.finished and not lamp_lacks(world) and world.players:
        kindle(world)
    state.shining = state.finished and world.date.night


age.on_create(settle)
age.on_arrive(settle)


@age.on_hour()
def strike(world: World[Skerry]) -> None:
    settle(world)
    clear_the_way(world)


@age.on_use("clock")
def read_clock(world: World[Skerry], player: Player) -> None:
    date = world.date
    player.tell(f"It is {date.hour}:{date.minute:02}, and the tide is {world.state.tide}.")
    player.tell("The dial has it out from 1 to 6 and 13 to 18, and in from 7 to 12 and 19 to 24. "
                "The hand moves on an hour every ten seconds.")


@age.on_use("gate")
def wind_gate(world: World[Skerry], player: Player) -> None:
    state, before = world.state, world.state.pound
    state.gate_shut = not state.gate_shut
    after = sea_level(world.date.hour)
    if state.gate_shut:
        player.tell(f"The gate drops into its sill. The pound is {state.depth}, and cut off from the sea.")
    elif after == before:
        player.tell("The gate lifts. The pound is open to the sea again.")
    else:
        player.tell("The gate lifts, and " + ("the sea pours in. The raft rises." if after > before
                                              else "the pound pours out. The raft sinks."))
    world.play_sound("gate.ogg", at="gate", caption="A ratchet clatters")
    settle(world)


@age.on_use("wheel")
def aim_mirror(world: World[Skerry], player: Player, clam: str) -> None:
    world.state.aim, world.state.aimed_at = CLAMS.index(clam), clam
    player.tell(f"The mirror swings round on its raft, and looks towards the {clam}.")
    world.play_sound("wheel.ogg", at="wheel", caption="Wooden cogs knock")
    settle(world)


@age.timer
def gape(world: World[Skerry]) -> None:
    clam = world.state.warming
    setattr(world.state, f"{clam.lower()}_open", True)
    world.tell(f"Out on the flats, the {clam} sighs and opens wide.")
    world.play_sound("clam.ogg", at=clam.lower() + "_clam", caption="A shell creaks open")
    settle(world)


@age.on_use("pearl")
def lift_pearl(world: World[Skerry], player: Player) -> None:
    world.state.pearl.give(player)
    player.tell("You lift out a pearl as big as a loaf. It is warm, and full of the afternoon.")
    player.play_sound("pearl.ogg", caption="The pearl rings faintly")


@age.on_use("*_clam")
def search_clam(world: World[Skerry], player: Player, thing: str) -> None:
    state, clam = world.state, thing.removesuffix("_clam").title()
    has_pearl = clam == PEARL_KEEPER and not state.pearl_set and state.pearl.carrier is None
    if not is_open(world, clam):
        player.tell(f"The {clam} is shut tight. {closed_clam(world, clam)}")
    elif has_pearl:
        lift_pearl(world, player)
    else:
        player.tell(f"The {clam} holds {HOARDS.get(clam, 'nothing now but a round dent')}.")


def closed_clam(world: World[Skerry], clam: str) -> str:
    if world.state.warming == clam:
        return "Its shell steams in the beam, and is beginning to give."
    if not world.date.night or world.state.pearl_set:
        return "Its shell is as cold as the sea, and just like the other six."
    if clam == PEARL_KEEPER:
        return "Every thread of sea-sparks on the flats ends here, and they crowd along its lip."
    return "A thread of sea-sparks passes it by, on the way to another."


def lamp_lacks(world: World[Skerry]) -> list[str]:
    state = world.state
    needs = (("the cradle is empty", state.pearl_set), ("the shutters are closed", state.shutters_open),
             ("the wick hangs clear of the sea", state.high_water),
             ("there are no sparks by day", world.date.night))
    return [lack for lack, is_met in needs if not is_met]


@age.on_use("letter")
def read_letter(world: World[Skerry], player: Player) -> None:
    player.show(LETTER, title="A letter, from under the cradle")


@age.on_use("lamp")
@age.on_use("cradle")
def tend_lamp(world: World[Skerry], player: Player) -> None:
    state = world.state
    if state.letter_loose:
        read_letter(world, player)
        return
    if state.finished:
        player.tell("The lamp needs nothing more. Watch the sea.")
        return
    if state.pearl.carrier == player:
        set_pearl(world, player)
    if not state.finished:
        player.tell(f"The lamp is dark: {'; '.join(lamp_lacks(world))}.")
    if not state.shutters_open:
        player.tell("No hand could part the shutters. Their chain runs back to the pound, and is slack.")


def set_pearl(world: World[Skerry], player: Player) -> None:
    if not world.state.shutters_open:
        player.tell("The cradle is inside the shutters, so you cannot get the pearl to it.")
        return
    world.state.pearl.put_back()
    world.state.pearl_set = True
    world.tell("The pearl rolls into the cradle, and comes to rest against the end of the wick.")
    settle(world)


def kindle(world: World[Skerry]) -> None:
    world.state.finished = True
    world.tell("The sea-sparks on the wick touch the pearl, and a whole afternoon comes out of it.")
    world.play_sound("kindling.ogg", caption="The lamp sings like a wet glass")
    world.after(5, recount, "Far out, a light answers. Then another, and another, all round the horizon.")
    world.after(10, recount, "The sea bulges. Great shining rays lift out of it, and wheel up to the stars.")
    world.after(18, loosen_letter)


@age.timer
def recount(world: World[Skerry], line: str) -> None:
    world.tell(line)


@age.timer
def loosen_letter(world: World[Skerry]) -> None:
    world.state.letter_loose = True
    world.tell("The warmth unsticks a letter from under the cradle. It flutters to the foot of the lamp.")


@age.on_use("rope_slide")
def slide(world: World[Skerry], player: Player) -> None:
    player.tell("You sit in the sling, kick off, and skim over the gut to the quay.")
    player.play_sound("slide.ogg", caption="The rope whirs")
    player.move_to("quay", how="jump")


age.on_use("conch")(pastimes.blow_conch)
age.on_use("pebbles")(pastimes.skim)
age.on_use("wrack")(pastimes.comb)
age.timer(pastimes.dive)
