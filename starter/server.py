"""What happens in the age. This runs on the shard, and players never see it."""

from sheaf import Age, Player, State, World


class Garden(State):
    gate_open: bool = False


age = Age(Garden)


@age.on_use("lever")
def pull(world: World[Garden], player: Player) -> None:
    world.state.gate_open = not world.state.gate_open
    player.tell("The gate swings open." if world.state.gate_open else "The gate swings shut.")


@age.on_enter("lawn")
def step_in(world: World[Garden], player: Player) -> None:
    player.tell("The grass is soft underfoot.")
