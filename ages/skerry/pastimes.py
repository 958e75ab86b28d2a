"""Things to do while the tide turns. None is needed, though the seal gives hints."""

from sheaf import Player, World
from state import FULL, Skerry

FINDS = (
    "a green glass float",
    "a starfish, dried stiff",
    "a bottle, whose note says only: Bottle received, with thanks",
    "a toy boat with a shell for a sail",
    "a scale as wide as a plate, still faintly shining, from no fish that you know",
)


def seal_does(world: World[Skerry]) -> str:
    state = world.state
    if state.finished:
        return "rolls on her back to watch the sky"
    if state.pearl_set or state.pearl.carrier:
        if state.gate_shut and state.shutters_open:
            return "looks up at the open lamp, and settles down to wait for the evening tide"
        return "looks from the lamp along its chain to the pound, and breathes out until she sinks"
    if state.purser_open:
        return "points her nose at the open clam, and then at you"
    if world.date.night and state.low_water:
        return "stares towards the flats, where something is shining"
    if state.gate_shut and state.pound == FULL:
        return "approves of the full pound, eyes each clam in turn, and yawns as if she had been up all night"
    if state.high_water:
        return "looks hard at the gate of the pound, takes a great breath, and holds it"
    return "looks from the burning-glass down to the low mirror, and sighs"


def blow_conch(world: World[Skerry], player: Player) -> None:
    world.play_sound("conch.ogg", at="conch", caption="A long, hollow note")
    world.tell(f"A grey seal puts up her head. She {seal_does(world)}.")
    world.state.seal_up = True
    world.after(9, dive, key="dive")


def dive(world: World[Skerry]) -> None:
    world.state.seal_up = False


def skim(world: World[Skerry], player: Player) -> None:
    state = world.state
    is_slack = world.date.hour % 6 == 3
    skips = world.random.randint(7, 14) if is_slack else world.random.randint(2, 7)
    water = "the dead calm of slack water" if is_slack else "the running tide"
    trail = ", and leaves a ring of light at each" if world.date.night else ""
    record = " That is your best yet." if skips > state.best_skim[player] else ""
    state.best_skim[player] = max(skips, state.best_skim[player])
    player.tell(f"Your pebble makes {skips} skips over {water}{trail}.{record}")
    world.play_animation("skim")
    world.play_sound("skim.ogg", at="pebbles", caption="Small splashes, going away")


def comb(world: World[Skerry], player: Player) -> None:
    state = world.state
    if state.finds == len(FINDS):
        player.tell("Only weed. The shelf on the hut has all that the sea had to give.")
    elif state.combed:
        player.tell("You have been through this heap. The next tide will bring another.")
    else:
        player.tell(f"Under the weed is {FINDS[state.finds]}. It goes to the shelf on the hut.")
        state.finds += 1
        state.combed = True
