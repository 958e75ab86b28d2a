from sheaf import Age, Player, State, World


class Office(State):
    walls: str = "cream"


age = Age(Office)


@age.on_use("paints")
def paint(world: World[Office], player: Player, colour: str) -> None:
    world.state.walls = colour
    player.tell(f"The walls are now {colour}.")
