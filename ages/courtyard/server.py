"""The notice board, the clock and the toys.

Nothing here speaks unless a player acts, since people come to talk. The hours are struck by client.py.
"""

from contextlib import suppress
from typing import Any

from notes import DAY, PLACES, Note, Refusal, as_page, unfaded, with_note
from sheaf import Age, Player, Shared, State, World, secret, shared, transient

SKY_LAMPS = 12
SKY_LAMP_SECONDS = 60
CHIMES = ("lowest", "low", "middle", "high", "highest")


class Courtyard(State):
    lanterns_lit: bool = False

    notes: Shared[list[list[Any]]] = shared(secret([]))
    pinned: Shared[int] = shared(0)

    day: int = 1
    hundreds: int = 0
    tens: int = 0
    ones: int = 1
    year_name: str = "Heron"

    left_die: int = 5
    right_die: int = 2
    rolling: bool = transient(False)
    lamps_aloft: int = transient(0)


age = Age(Courtyard)


def minute_of(world: World[Courtyard]) -> int:
    date = world.date
    return (360 * date.year + date.day - 1) * DAY + 60 * date.hour + date.minute


def notes_of(world: World[Courtyard]) -> list[Note]:
    return unfaded([Note(*fields) for fields in world.state.notes.value], minute_of(world))


def put_up(world: World[Courtyard], notes: list[Note]) -> None:
    world.state.notes.set([list(note) for note in notes])
    world.state.pinned.set(len(notes))


def change(world: World[Courtyard], note: Note, wanted: bool) -> None:
    notes = notes_of(world)
    put_up(world, with_note(notes, note) if wanted else [each for each in notes if each != note])
    # Of two instances that set a shared value at one moment the later wins, so each looks again.
    delay = world.random.uniform(0.5, 1.5)
    world.after(delay, look_again, list(note), wanted, minute_of(world), key=f"note {note.author}")


@age.timer
def look_again(world: World[Courtyard], fields: list[Any], wanted: bool, minute: int) -> None:
    note = Note(*fields)
    # A timer waits while its instance is empty, and by then the author may have thought again.
    if (note in notes_of(world)) != wanted and minute_of(world) - minute <= 1:
        with suppress(Refusal):
            change(world, note, wanted)


@age.on_use("board")
def read_board(world: World[Courtyard], player: Player) -> None:
    notes = notes_of(world)
    player.show(as_page(notes, minute_of(world)) or "Nothing but pins. The pen is on the desk beside it.",
                title=f"Notes: {len(notes)} of {PLACES}")


@age.on_use("pen")
def pin(world: World[Courtyard], player: Player, text: str) -> None:
    try:
        change(world, Note(player.name, text.strip(), minute_of(world)), True)
    except Refusal as why:
        player.tell(str(why))
    else:
        player.tell("You pin your note to the board. It will fade in ninety days.")


@age.on_use("basket")
def offer_to_unpin(world: World[Courtyard], player: Player) -> None:
    own = {f"Take down: {note.text}": list(note) for note in notes_of(world) if note.author == player.name}
    if own:
        player.ask("Which of your notes has had its day?", [*own, "Leave them up"], unpin, own)
    else:
        player.tell("None of the notes is yours, and only its author may take one down.")


@age.answer
def unpin(world: World[Courtyard], player: Player, choice: str, own: dict[str, list[Any]]) -> None:
    if choice in own:
        change(world, Note(*own[choice]), False)
    player.tell("You drop your note in the basket." if choice in own else "You leave them where they are.")


@age.on_arrive
@age.on_hour(0)
def turn_the_day(world: World[Courtyard]) -> None:
    state, date = world.state, world.date
    state.day, state.year_name = date.day, date.year_name
    state.hundreds, state.tens, state.ones = (int(digit) for digit in f"{date.day:03}")
    if len(notes := notes_of(world)) != state.pinned.value:
        put_up(world, notes)


@age.on_use("clock")
def tell_time(world: World[Courtyard], player: Player) -> None:
    date = world.date
    player.tell(f"It is {date.hour}:{date.minute:02} on day {date.day}, in {date.season}, "
                f"in the year of the {date.year_name}.")


@age.on_use("lantern")
def turn_key(world: World[Courtyard], player: Player) -> None:
    world.play_sound("stock:click", at="lantern", caption="A wick key clicks")
    player.tell("Light runs from branch to branch of the great tree." if world.state.lanterns_lit
                else "The paper lanterns in the tree go out.")


@age.on_use("gate_bar")
def try_gate(world: World[Courtyard], player: Player) -> None:
    player.tell("It is locked, and nobody has the key. The ways on from here are the books in the library.")


@age.on_use("dice")
def throw(world: World[Courtyard], player: Player) -> None:
    if world.state.rolling:
        player.tell("The dice are still rolling.")
        return
    world.state.rolling = True
    world.play_sound("dice.ogg", at="dice", caption="Dice rattle")
    world.after(1.5, settle, player.name)


@age.timer
def settle(world: World[Courtyard], thrower: str) -> None:
    left, right = world.random.randint(1, 6), world.random.randint(1, 6)
    world.state.left_die, world.state.right_die, world.state.rolling = left, right, False
    world.tell(f"{thrower} throws {left} and {right}: {left + right}{', a pair!' if left == right else '.'}")


@age.on_use("chime_*")
def strike(world: World[Courtyard], player: Player, chime: str) -> None:
    # A tune is many notes, and one caption does for them all.
    caption = "Someone plays the chimes" if world.time_left("tune") is None else ""
    world.after(10, end_tune, key="tune")
    world.play_sound(f"{chime}.ogg", at=chime, caption=caption)
    world.play_animation(chime)
    player.tell(f"The {CHIMES[int(chime[-1]) - 1]} note rings out.")


@age.timer
def end_tune(world: World[Courtyard]) -> None:
    """Only its running out matters."""


@age.on_use("sky_lamps")
def let_go(world: World[Courtyard], player: Player) -> None:
    free = [lamp for lamp in (f"sky_lamp_{i}" for i in range(SKY_LAMPS)) if world.time_left(lamp) is None]
    if not free:
        player.tell("The rack is empty for now. Watch the ones that are up.")
        return
    lamp = world.random.choice(free)
    world.play_animation(lamp)
    world.play_sound("sky_lamp.ogg", at="sky_lamps", caption="A sky lamp goes up")
    world.after(SKY_LAMP_SECONDS, burn_out, key=lamp)
    world.state.lamps_aloft = SKY_LAMPS - len(free) + 1
    player.tell("The paper fills with warm air, tugs, and leaves your hands. "
                f"That makes {world.state.lamps_aloft} of {SKY_LAMPS} in the air.")
    if len(free) == 1:
        world.tell("All twelve sky lamps are up at once. Far out, a ship's bell answers.")
        world.play_sound("ship_bell.ogg", caption="A ship's bell")


@age.timer
def burn_out(world: World[Courtyard]) -> None:
    world.state.lamps_aloft = max(0, world.state.lamps_aloft - 1)
