"""Every machine here has two ends, and works only while somebody stands at the other one."""

from sheaf import Age, PerPlayer, Player, State, World, per_player, secret, transient
from sky import BEARINGS, FIGURES, HEIGHTS, HOUSES, PROCESSION, describe_field, field_at


class Observatory(State):
    sun_gate: bool = False
    moon_gate: bool = False
    star_gate: bool = False
    pinned: bool = False

    cinder: int = 2
    pearl: int = 4
    hoop: int = 4
    wound: bool = False

    figure: int = secret(0)
    charted: int = 0

    dome_open: bool = False
    bearing: int = 5
    height: int = 0
    manned: bool = False
    sighted: bool = False

    finished: bool = False
    finders: str = ""
    comet_name: str = "a comet with no name"
    beacons: bool = False
    aurora: bool = False

    watches: list[str] = secret([])
    in_glass: PerPlayer[str] = per_player(transient(""))
    in_telescope: PerPlayer[str] = per_player(transient(""))


Peak = World[Observatory]
age = Age(Observatory)

GATES = {
    "sun_gate": ["outer_sun_treadle", "inner_sun_treadle", "far_sun_treadle"],
    "moon_gate": ["moon_treadle"],
    "star_gate": ["star_treadle"],
}
GEARING = {"oak_crank": ["cinder", "pearl"], "iron_crank": ["pearl", "hoop"],
           "brass_crank": ["cinder", "pearl", "hoop"]}
COMET_NIGHT = (0, 5, 3)
FIGURES_NEEDED = 4
BELLS = ["treble_bell", "alto_bell", "tenor_bell", "bass_bell"]
GATHERING_SECONDS = 30

HOW_TO_INVITE = ("To send for a friend, type: invite NAME. They answer with: visit {}. "
                 "In 3D, put a / before each.")


def listed(names: list[str]) -> str:
    return " and ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names)


def title(name: str) -> str:
    return name.replace("_", " ").title()


def narrate(world: Peak, player: Player, to_them: str, to_others: str) -> None:
    for each in world.players:
        each.tell(to_them if each.name == player.name else f"{player.name} {to_others}")


# Company

@age.on_arrive
def greet(world: Peak, player: Player) -> None:
    if world.state.finished:
        player.tell(f"Over the open dome hangs {world.state.comet_name}, found by {world.state.finders}.")
    elif len(world.players) == 1:
        player.tell('A speaking-tube clears its throat. "One pair of boots! This house takes two to work, '
                    'and has room for four. Enjoy the view, and send for company."')
        player.tell(HOW_TO_INVITE.format(player.name))
    else:
        world.tell(f'The speaking-tubes announce: "{player.name} has arrived. {next_task(world)}"')


@age.on_depart
def see_off(world: Peak, player: Player) -> None:
    others = [each for each in world.players if each.name != player.name]
    if len(others) == 1 and not world.state.finished:
        others[0].tell(f'The speaking-tubes sigh. "{player.name} has gone down. All that you have done will '
                       'keep until you have company again."')


@age.on_use("*_tube")
def enquire(world: Peak, player: Player) -> None:
    player.tell(f'The tube answers: "{next_task(world)}"')
    if len(world.players) == 1:
        player.tell("You will need company. " + HOW_TO_INVITE.format(player.name))


def next_task(world: Peak) -> str:
    state = world.state
    if state.finished:
        return "The register is in the great dome, and the court's bells are for three or four."
    if state.sighted:
        return "All hands to the star carpet, in the great dome."
    if state.dome_open:
        return "The great dome is open, and the comet is still to find."
    if not state.pinned:
        return "Three gates bar the bridge. Treadles raise them, and a pin at the far end will keep them up."
    left = ["the orrery to set"] * (not state.wound) + ["stars to chart"] * (state.charted < FIGURES_NEEDED)
    return f"The bridge is open. Beyond it you have {listed(left)}."


# The bridge

@age.on_enter("*_treadle")
def tread(world: Peak, player: Player, region: str) -> None:
    gate = next(gate for gate, treadles in GATES.items() if region in treadles)
    if world.state.pinned:
        return
    if getattr(world.state, gate):
        player.tell(f"The treadle sinks, but someone is holding the {title(gate)} already.")
    else:
        narrate(world, player, f"The treadle sinks, and the {title(gate)} rises for as long as you stay.",
                f"holds the {title(gate)} open.")
        weigh_gates(world)


@age.on_leave("*_treadle")
def weigh_gates(world: Peak) -> None:
    for gate, treadles in GATES.items():
        held = world.state.pinned or any(world.players_in(treadle) for treadle in treadles)
        if held != getattr(world.state, gate):
            setattr(world.state, gate, held)
            world.play_sound("gate.ogg", at=gate)
            if not held:
                world.tell(f"The {title(gate)} drops shut.")


@age.on_use("gate_pin")
def pin_gates(world: Peak, player: Player) -> None:
    if world.state.pinned:
        player.tell("The pin is home, and will stay there.")
        return
    world.state.pinned = True
    weigh_gates(world)
    outcome = "the gate pin home. All three gates rise, and stay up for good."
    narrate(world, player, f"You drive {outcome}", f"drives {outcome}")


@age.on_use("*_rope_seat")
def ride_back(world: Peak, player: Player) -> None:
    player.tell("The rope seat whisks you over the gulf, back to the terrace.")
    player.play_sound("rope.ogg")
    player.move_to("terrace", how="jump")


# Watches

def is_resting(world: Peak, player: Player) -> bool:
    return world.state.watches[-1:] == [player.name] and not world.state.sighted


def watchers(world: Peak, dais: str) -> list[Player]:
    return [player for player in world.players_in(dais) if not is_resting(world, player)]


def may_watch(world: Peak, player: Player, dais: str) -> bool:
    if player.region != dais:
        player.tell("Step right up on to the dais first.")
    elif is_resting(world, player):
        player.tell("Your eyes still swim from the last watch. Someone else must keep this one.")
    return player in watchers(world, dais)


def why_unwatched(world: Peak, dais: str, where: str) -> str:
    if resting := world.players_in(dais):
        return f"{resting[0].name} kept the last watch, so someone else must take the dais {where}."
    return f"A watcher must stand on the dais {where}."


def end_watch(world: Peak, watcher: Player) -> None:
    world.state.watches.append(watcher.name)
    due = min(world.players, key=lambda each: (each is watcher, world.state.watches.count(each.name)))
    watcher.tell("You have kept a watch, and must rest your eyes.")
    narrate(world, due, "It is your turn to watch.", "is next to watch.")


def open_dome_if_ready(world: Peak) -> None:
    if world.state.wound and world.state.charted == FIGURES_NEEDED:
        world.state.dome_open = True
        world.tell("Both lamps burn over the door of the great dome, and it sinks into the sill.")
        world.play_sound("summons.ogg", caption="A deep bell, from the summit")


@age.on_leave("*_dais")
def look_away(world: Peak, player: Player) -> None:
    world.state.in_glass[player] = world.state.in_telescope[player] = ""
    world.state.manned = bool(watchers(world, "telescope_dais"))


# The orrery

@age.on_enter("orrery_dais")
def engage(world: Peak, player: Player) -> None:
    if not world.state.wound and may_watch(world, player, "orrery_dais"):
        player.tell("The dais sinks, and a clutch bites. While you stay, the cranks in the court will turn.")
        read_orrery(world, player)


@age.on_use("orrery")
def read_orrery(world: Peak, player: Player) -> None:
    state = world.state
    player.tell("The worlds go round by themselves now." if state.wound else
                f"Cinder stands in the {HOUSES[state.cinder]}, Pearl in the {HOUSES[state.pearl]} "
                f"and Hoop in the {HOUSES[state.hoop]}.")


@age.on_use("*_crank")
def crank(world: Peak, player: Player, thing: str) -> None:
    state, watching = world.state, watchers(world, "orrery_dais")
    if state.wound:
        player.tell("The crank has done its work. The orrery runs by itself.")
        return
    if not watching:
        player.tell("The crank spins loose. " + why_unwatched(world, "orrery_dais", "in the orrery house"))
        return
    for planet in GEARING[thing]:
        setattr(state, planet, (getattr(state, planet) + 1) % len(HOUSES))
    world.play_animation(thing)
    world.play_sound("ratchet.ogg", at=thing)
    for watcher in watching:
        read_orrery(world, watcher)
    if (state.cinder, state.pearl, state.hoop) == COMET_NIGHT:
        state.wound = True
        world.tell("The orrery's sun kindles, and its worlds begin to go round by themselves.")
        world.play_sound("right.ogg", caption="A peal of small bells")
        end_watch(world, watching[0])
        open_dome_if_ready(world)
    else:
        player.tell(f"The crank goes round once. Only {watching[0].name} can say what it moved.")


# The star glass and the charts

@age.on_enter("glass_dais")
@age.on_use("star_glass")
def look_in_glass(world: Peak, player: Player) -> None:
    if world.state.charted == FIGURES_NEEDED:
        player.tell("The glass is at rest. Its four figures are charted.")
    elif may_watch(world, player, "glass_dais"):
        world.state.in_glass[player] = figure = PROCESSION[world.state.figure]
        player.tell(f"Five stars shine in the glass, for your eyes only. {FIGURES[figure]}")


@age.on_use("*_chart")
def press_chart(world: Peak, player: Player, thing: str) -> None:
    state, watching = world.state, watchers(world, "glass_dais")
    if state.charted == FIGURES_NEEDED:
        player.tell("The chart is locked. All four figures are charted.")
        return
    if not watching:
        player.tell("The chart will not go in. " + why_unwatched(world, "glass_dais", "at the star glass"))
        return
    name = thing.removesuffix("_chart")
    is_right = name == PROCESSION[state.figure]
    state.figure = (state.figure + 1) % len(PROCESSION)
    if is_right:
        state.charted += 1
        world.tell(f"The {name.title()} it is! That makes {state.charted} of {FIGURES_NEEDED}.")
        world.play_sound("right.ogg", caption="A peal of small bells")
        end_watch(world, watching[0])
        open_dome_if_ready(world)
    else:
        world.tell(f"It was not the {name.title()}. The glass moves on to another figure.")
        world.play_sound("wrong.ogg", at=thing)
    for watcher in watching:
        look_away(world, watcher)
        if not is_resting(world, watcher):
            look_in_glass(world, watcher)


# The great telescope

@age.on_enter("telescope_dais")
@age.on_use("eyepiece")
def look_in_telescope(world: Peak, player: Player) -> None:
    if may_watch(world, player, "telescope_dais"):
        world.state.manned = True
        world.state.in_telescope[player] = sight = field_at(world.state.bearing, world.state.height)
        player.tell(f"In the eyepiece you see {describe_field(sight)}.")


@age.on_use("*_wheel")
def steer(world: Peak, player: Player, thing: str, way: str) -> None:
    state, watching = world.state, watchers(world, "telescope_dais")
    height = state.height + {"up": 1, "down": -1}.get(way, 0)
    if state.sighted:
        player.tell("The wheel is clamped. The telescope has its comet.")
    elif not watching:
        player.tell("The brake is on. " + why_unwatched(world, "telescope_dais", "at the eyepiece"))
    elif height not in range(HEIGHTS):
        player.tell(f"The telescope will go no further {way}.")
    else:
        state.height = height
        state.bearing = (state.bearing + {"right": 1, "left": -1}.get(way, 0)) % BEARINGS
        world.play_animation(thing)
        world.play_sound("ratchet.ogg", at=thing)
        player.tell(f"The telescope swings one field {way}, to bearing {state.bearing} and height {height}.")
        for watcher in watching:
            look_in_telescope(world, watcher)
        if field_at(state.bearing, height) == "comet":
            state.sighted = True
            cry = f'The speaking-tubes cry: "{next_task(world)}"'
            narrate(world, watching[0], f"You have the comet! {cry}", f"has the comet! {cry}")
            world.play_sound("summons.ogg", caption="A deep bell, from the summit")
            gather(world)


# The ending

@age.on_enter("star_carpet")
def step_on_carpet(world: Peak, player: Player) -> None:
    if not world.state.sighted:
        player.tell("Words are woven round the carpet: WHEN IT IS FOUND, STAND HERE TOGETHER.")
    elif len(world.players) == 1 and not world.state.finished:
        player.tell("The floor gives a little, but the dome will not open for one.")
    gather(world)


def gather(world: Peak) -> None:
    here = world.players_in("star_carpet")
    missing = [player.name for player in world.players if player not in here]
    if world.state.finished or not world.state.sighted or not here:
        return
    if missing:
        world.tell(f"The star carpet waits for {listed(missing)}.")
        world.after(GATHERING_SECONDS, unfold, key="gathering")
    else:
        unfold(world)


@age.timer
def unfold(world: Peak) -> None:
    """Stragglers are fetched, so that one who has wandered off can neither stop the ending nor miss it."""
    if world.state.finished or len(world.players_in("star_carpet")) < 2:
        return
    for player in world.players:
        if player.region != "star_carpet":
            player.move_to("carpet")
    world.state.finished = True
    world.state.finders = listed([player.name for player in world.players])
    world.tell("The floor sinks a finger's breadth under you all. Overhead the dome cracks like a bud, and "
               "opens. And night, which has waited all these years, is drawn over from the east.")
    world.play_sound("finale.ogg", caption="Every bell rings, and the musical box finds its last note")
    world.after(9, proclaim)


@age.timer
def proclaim(world: Peak) -> None:
    world.tell("And there it is, in the north, for every eye at once: the comet, with its tail flung over "
               "half the mountains. Paper lanterns rise to meet it.")
    world.tell(f'The speaking-tubes say, quite softly: "Found by {world.state.finders}. The register is '
               'open, if you can agree on a name."')


@age.on_use("register")
def name_comet(world: Peak, player: Player, name: str) -> None:
    name = " ".join(name.split())[:40]
    if name:
        world.state.comet_name = name
        entry = f"in the register. The comet is {name}."
        narrate(world, player, f"You write {entry}", f"writes {entry}")
    else:
        player.tell("The pen hovers. A name needs a letter or two.")


# The bells, for three or four

@age.on_enter("*_bell")
def ring(world: Peak, player: Player, region: str) -> None:
    ringing = sum(bool(world.players_in(bell)) for bell in BELLS)
    world.play_sound(f"{region}.ogg", at=region)
    player.tell(f"The {title(region)} hums while you stand here. Bells sounding: {ringing} of 4.")
    if ringing >= 3 and not world.state.beacons:
        world.state.beacons = True
        world.tell("Three bells carry to the far peaks, and one after another they answer with beacons.")
    if ringing == 4 and not world.state.aurora:
        world.state.aurora = True
        world.tell("Four bells make a chord, and the sky takes it up: an aurora unrolls across the north.")
