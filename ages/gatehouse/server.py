from sheaf import Age, Player, State, World, secret, transient

SIGNS = ("star", "fish", "moon", "key", "fir")
WAYSTONES = {"forecourt_stone": "fish", "falls_stone": "moon", "lookout_stone": "key", "well_stone": "star",
             "hive_stone": "fir"}
ANSWERS = ("A spark shows on the island, and grows. Somebody has seen you.",
           "A second fire wakes, on a hill across the lake.",
           "A third answers it, further off.",
           "A fourth, at the very head of the valley. The whole road knows that you have come.")


class Gatehouse(State):
    door_open: bool = False
    propped: bool = False
    ringing: bool = transient(False)
    left_drum: int = 0
    middle_drum: int = 0
    right_drum: int = 0
    showing: str = "star, star, star"
    evening_round: list[str] = secret(["falls_stone", "lookout_stone", "hive_stone"])
    unlocked: bool = False
    finished: bool = False
    answers: int = 0


age = Age(Gatehouse)


@age.on_use("lever")
def pull(world: World[Gatehouse], player: Player) -> None:
    world.state.door_open = not world.state.door_open
    rattle(world, player)


@age.on_use("inner_lever")
def rattle(world: World[Gatehouse], player: Player) -> None:
    world.play_sound("door.ogg", at="door", caption="The door rumbles")
    player.tell("Chains rattle somewhere above.")


@age.on_use("knocker")
def knock_at_gate(world: World[Gatehouse], player: Player) -> None:
    player.tell("The door is up already. Walk in." if world.state.door_open else
                "Nobody comes. The door does not swing, but lifts: its chain runs to the lever by the path.")


@age.on_use("bell")
def ring(world: World[Gatehouse], player: Player) -> None:
    world.state.ringing = True
    world.after(5.0, hush, key="bell")
    player.tell("The note goes round the mountains and comes back. Nobody else does.")


@age.timer
def hush(world: World[Gatehouse]) -> None:
    world.state.ringing = False


@age.on_enter("bridge")
def cross(world: World[Gatehouse], player: Player) -> None:
    if not world.state.propped:
        player.move_to("ravine", how="fall")
        player.play_sound("tumble.ogg", caption="Timber groans")
        player.tell("The bridge tips you into the ravine, unhurt. It wants something under it.")


@age.on_use("prop")
def shore_up(world: World[Gatehouse], player: Player) -> None:
    if not world.state.propped:
        world.play_sound("prop.ogg", at="prop", caption="Timber creaks, and thuds home")
    world.state.propped = True
    player.tell("The prop stands firm under the bridge. Steps lead back up, along the wall.")


@age.on_use("lodge_entry")
def knock_at_lodge(world: World[Gatehouse], player: Player) -> None:
    player.tell("Nobody is in, and it is locked. All that you need is out here, in the daybook on the table.")


@age.on_use("*_stone")
def study(world: World[Gatehouse], player: Player, stone: str) -> None:
    player.tell(f"The sign that is cut in this waystone is a {WAYSTONES[stone]}.")


@age.on_use("*_drum")
def turn(world: World[Gatehouse], player: Player, drum: str) -> None:
    state = world.state
    setattr(state, drum, (getattr(state, drum) + 1) % len(SIGNS))
    state.showing = ", ".join(SIGNS[face] for face in (state.left_drum, state.middle_drum, state.right_drum))
    world.play_sound("drum.ogg", at=drum, caption="Click")
    player.tell(f"The drums now show: {state.showing}.")


@age.on_use("latch")
def try_latch(world: World[Gatehouse], player: Player) -> None:
    if world.state.unlocked:
        player.tell("The gate is open, and will stay so.")
    elif world.state.showing == ", ".join(WAYSTONES[stone] for stone in world.state.evening_round):
        world.state.unlocked = True
        world.play_sound("unlock.ogg", at="latch", caption="Hinges squeal")
        world.tell("Three pins drop, and the gate swings open. A stair winds up the beacon.")
    else:
        world.play_sound("rattle.ogg", at="latch", caption="A rattle")
        player.tell("The latch will not lift: the drums are set wrong. Scratched beside it: SEE DAYBOOK.")


@age.on_use("striker")
def strike(world: World[Gatehouse], player: Player) -> None:
    if world.state.finished:
        player.tell("The beacon is burning well, and needs no more from you.")
        return
    world.state.finished = True
    world.tell("Flint bites on steel, and the beacon roars. The cord burns, and the book's case opens.")
    world.play_sound("strike.ogg", at="striker", caption="A rush of flame")
    world.play_sound("arrival.ogg", caption="The flute finishes its tune")
    world.after(3.0, answer)


@age.timer
def answer(world: World[Gatehouse]) -> None:
    world.tell(ANSWERS[world.state.answers])
    world.play_sound("answer.ogg", caption="A far bell")
    world.state.answers += 1
    world.after(2.5, answer if world.state.answers < len(ANSWERS) else point_onward)


@age.timer
def point_onward(world: World[Gatehouse]) -> None:
    world.tell("In the book of the Sluices, one page stirs. It is loose, and meant for you to lift.")
