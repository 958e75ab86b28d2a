from sheaf import Age, Player, State, World, transient

MOODS = ("The cat purrs, without troubling to wake.",
         "One ear turns towards you, considers, and turns back.",
         "The cat stretches all its toes, and tucks them away again.")


class Office(State):
    walls: str = "cream"
    stove_lit: bool = True
    purring: bool = transient(False)
    strokes: int = transient(0)
    wind: bool = transient(True)


age = Age(Office)


@age.on_use("paints")
def paint(world: World[Office], player: Player, colour: str) -> None:
    if not player.is_owner:
        player.tell("These are somebody else's walls. You put the brush down.")
        return
    world.state.walls = colour
    player.tell(f"The walls are now {colour}.")


@age.on_use("stove")
def tend(world: World[Office], player: Player) -> None:
    world.state.stove_lit = not world.state.stove_lit
    player.tell("The embers catch." if world.state.stove_lit else "You shut the damper, and the fire sinks.")


@age.on_use("cat")
def stroke(world: World[Office], player: Player) -> None:
    player.tell(MOODS[world.state.strokes % len(MOODS)])
    world.state.strokes += 1
    world.state.purring = True
    world.after(8.0, doze, key="cat")


@age.timer
def doze(world: World[Office]) -> None:
    world.state.purring = False


@age.on_use("door")
def try_door(world: World[Office], player: Player) -> None:
    player.tell("It was painted shut long ago. Everyone here leaves by book.")
