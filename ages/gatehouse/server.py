from sheaf import Age, Player, State, World, transient


class Gatehouse(State):
    door_open: bool = False
    propped: bool = False
    ringing: bool = transient(False)


age = Age(Gatehouse)


@age.on_use("lever")
def pull(world: World[Gatehouse], player: Player) -> None:
    world.state.door_open = not world.state.door_open
    player.tell("Chains rattle somewhere above.")


@age.on_use("bell")
def ring(world: World[Gatehouse], player: Player) -> None:
    world.state.ringing = True
    world.after(5.0, hush)


@age.timer
def hush(world: World[Gatehouse]) -> None:
    world.state.ringing = False


@age.on_enter("bridge")
def cross(world: World[Gatehouse], player: Player) -> None:
    if not world.state.propped:
        player.move_to("ravine", how="fall")


@age.on_use("prop")
def shore_up(world: World[Gatehouse], player: Player) -> None:
    world.state.propped = True
    player.tell("The prop stands firm under the bridge.")
