"""What happens when players work the Sluices. The rules of the water are in works.py."""

import re

from reports import chores, dark_lamps, farewell, gate_trouble, levels, well_news
from sheaf import Age, Player, World
from works import (AT_SOURCE, BAR_TURNS, BATH_LINE, CANAL_MARK, CARVINGS, LAMPS, SIGNS, SPRINGS, Works,
                   draught, pour, room_in, settle)

VOYAGE_SECONDS = 26.0
GATE_IS_OPEN = "Nothing will move while the Water Gate stands open. Ring the barge home first."
NO_POWER = "The lever goes over, but the shaft from the mill is not turning."

age = Age(Works)


@age.on_enter("rope_bridge")
def break_bridge(world: World[Works], player: Player) -> None:
    world.state.bridge_broken = True
    player.move_to("cup_water", how="fall")
    world.play_sound("sounds/snap.ogg", caption="Ropes snap, and a splash")
    world.tell("The bridge parts in the middle, and drops you into the Cup. Its halves swing down against "
               "the walls, where they will serve as ladders.")


@age.on_enter("rotten_jib")
def fall_from_jib(world: World[Works], player: Player) -> None:
    world.state.falls += 1
    player.tell("A plank turns over, and the whole canyon comes up at you. You link home just in time. "
                "The Sluices will be as you left them.")
    player.panic_link()


@age.on_use("lamp_*")
def light_lamp(world: World[Works], player: Player, lamp: str) -> None:
    was_lit = getattr(world.state, lamp)
    setattr(world.state, lamp, True)
    player.tell(f"{'It burns steadily' if was_lit else 'The wick catches'}. "
                f"That is {len(LAMPS) - len(dark_lamps(world.state))} of the keeper's {len(LAMPS)} lamps.")


@age.on_use("slate")
def read_slate(world: World[Works], player: Player) -> None:
    player.show(chores(world.state), title="The keeper's slate")


@age.on_use("gauge_*")
def read_gauge(world: World[Works], player: Player, gauge: str) -> None:
    pool = gauge.removeprefix("gauge_")
    if getattr(world.state, pool):
        player.tell(f"{levels(world.state)} Something is carved on the floor of the {pool.title()}, "
                    "but the water hides it.")
    else:
        setattr(world.state, f"seen_{pool}", True)
        player.tell(f"The glass is empty. You look over the edge, and make a note of the {CARVINGS[pool]} "
                    "that is carved there.")


@age.on_use("house_door")
def open_house(world: World[Works], player: Player) -> None:
    player.tell("It is open already." if world.state.house_open else "The door was only on the latch.")
    world.state.house_open = True


@age.on_use("chest")
def open_chest(world: World[Works], player: Player) -> None:
    works = world.state
    works.chest_open = not works.chest_open
    is_gone = works.handwheel_fitted or works.handwheel.carrier
    inside = "Only blankets are left." if is_gone else "On the blankets lies a handwheel."
    player.tell(f"You lift the lid. {inside}" if works.chest_open else "You close the lid.")


@age.on_use("handwheel")
def take_handwheel(world: World[Works], player: Player) -> None:
    world.state.handwheel.give(player)
    player.tell("You hang the handwheel on your shoulder. It is stamped LOWER SLUICE.")


@age.on_use("bath")
def run_bath(world: World[Works], player: Player) -> None:
    works = world.state
    works.bath = 0 if works.bath else BATH_LINE
    player.tell("The tap runs until its float shuts it off, with the water at the line." if works.bath
                else "You pull the plug, and the bath empties.")


@age.on_use("cobble")
def move_cobble(world: World[Works], player: Player) -> None:
    works = world.state
    works.cobble_in_bath = not works.cobble_in_bath
    if works.bath:
        works.bath += 1 if works.cobble_in_bath else -1
    water = ("The bath is dry.", "The water drops below the line.", "The water stands at the line.",
             "The water climbs above the line, to the very brim.")[works.bath]
    player.tell(f"You {'lower the cobble in' if works.cobble_in_bath else 'haul the cobble out'}. {water}")


@age.on_use("shutter_*")
def swing_shutter(world: World[Works], player: Player, shutter: str) -> None:
    works = world.state
    setattr(works, shutter, not getattr(works, shutter))
    works.mill_turning, wind = draught(works)
    player.tell(f"You {'open' if getattr(works, shutter) else 'close'} the shutter. {wind}")


@age.on_use("hatch")
def move_hatch(world: World[Works], player: Player) -> None:
    world.state.hatch_shut = not world.state.hatch_shut
    player.tell("The hatch drops shut. The aqueduct now leads all the way to the Cistern."
                if world.state.hatch_shut else "The hatch opens. The aqueduct will spill back into the Cup.")


def start_flow(world: World[Works], source: str) -> None:
    setattr(world.state, f"{source}_running", True)
    world.after(7.0, end_flow, source, key=source)


@age.timer
def end_flow(world: World[Works], source: str) -> None:
    setattr(world.state, f"{source}_running", False)


def run_water(world: World[Works], player: Player, source: str, target: str, sight: str) -> None:
    works = world.state
    if works.gate_open:
        player.tell(GATE_IS_OPEN)
    elif not getattr(works, source):
        player.tell(f"Nothing runs: the {source.title()} is dry. {levels(works)}")
    elif not room_in(works, target):
        player.tell(f"Nothing runs: the float in the {target.title()} holds the sluice shut. {levels(works)}")
    else:
        pour(works, source, target)
        start_flow(world, source)
        until = (f"the float in the {target.title()} shuts it off" if getattr(works, source)
                 else f"the {source.title()} is dry")
        news = well_news(works) if "well" in (source, target) else ""
        world.tell(f"{sight}, until {until}. {levels(works)} {news}".strip())


@age.on_use("upper_sluice")
def open_upper_sluice(world: World[Works], player: Player) -> None:
    run_water(world, player, "cistern", "well", "Water thunders from the dam into the Well")


@age.on_use("lower_sluice")
def open_lower_sluice(world: World[Works], player: Player) -> None:
    if world.state.handwheel_fitted:
        run_water(world, player, "well", "cup", "Water bursts from the foot of the wall into the Cup")
    elif world.state.handwheel.carrier == player:
        world.state.handwheel.put_back()
        world.state.handwheel_fitted = True
        player.tell("The handwheel drops on to the spindle. Now the sluice can be opened.")
    else:
        player.tell("There is only a bare spindle. Its handwheel is kept indoors.")


@age.on_use("wheel_lever")
def turn_wheel(world: World[Works], player: Player) -> None:
    works = world.state
    if not works.mill_turning:
        player.tell(NO_POWER)
    elif works.cup and not works.hatch_shut:
        start_flow(world, "cup")
        world.tell("The Wheel lifts water to the aqueduct, but it all pours out of an open hatch and back "
                   "into the Cup. A rod runs from the hatch to the top of the dam.")
    else:
        run_water(world, player, "cup", "cistern", "The Wheel lifts water along the aqueduct to the Cistern")


@age.on_use("shackle")
def free_barge(world: World[Works], player: Player) -> None:
    world.state.barge_free = True
    player.tell("You knock out the pin, and the chain falls away. The barge will rise with the water.")


@age.on_use("drum_lock")
def try_lock(world: World[Works], player: Player, words: str) -> None:
    works = world.state
    signs = [word for word in re.findall("[a-z]+", words.lower()) if word in SIGNS]
    if works.grille_open:
        player.tell("The drums have locked fast, their work done.")
    elif len(signs) != len(CARVINGS):
        player.tell(f"Name three signs, for the Cistern, the Well and the Cup, from: {', '.join(SIGNS)}.")
    else:
        works.drum_cistern, works.drum_well, works.drum_cup = map(SIGNS.index, signs)
        works.grille_open = signs == list(CARVINGS.values())
        if works.grille_open:
            world.play_sound("sounds/chain.ogg", caption="A chain runs out")
        player.tell("A weight sinks on its chain. Out in the Well, the grille of the lift tower goes up."
                    if works.grille_open else "The drums turn, but the handle will not go down.")


@age.on_use("grille")
def try_grille(world: World[Works], player: Player) -> None:
    player.tell("It is up, and the lift is behind it." if world.state.grille_open
                else "It will not lift by hand. Its chain runs through the wall, towards the Undercroft.")


@age.on_use("*lift_lever")
def work_lift(world: World[Works], player: Player) -> None:
    works = world.state
    if works.gate_open or not works.mill_turning:
        player.tell(GATE_IS_OPEN if works.gate_open else NO_POWER)
        return
    works.lift_up = not works.lift_up
    world.play_sound("sounds/chain.ogg", caption="Chains run over the jib")
    world.tell("The cage climbs, and the Plummet goes down." if works.lift_up
               else "The cage sinks, and the Plummet goes up.")
    world.after(4.0, lift_passes_halfway, key="lift")


@age.timer
def lift_passes_halfway(world: World[Works]) -> None:
    works = world.state
    works.plummet_sunk = works.lift_up
    if not works.gate_open:
        settle(works)
    if works.mark == CANAL_MARK:
        world.play_sound("sounds/swell.ogg", caption="Water swells to the brim")
        world.tell(well_news(works))
    if not works.ladder_down:
        works.ladder_down = True
        world.tell("The cage trips a catch, and a ladder rattles down from the Eyrie to the dam.")


@age.on_use("pawl")
def flip_pawl(world: World[Works], player: Player) -> None:
    works = world.state
    if works.bar == BAR_TURNS:
        player.tell("The whole weight of the bar is on it, and it will not lift.")
        return
    works.pawl_set, works.bar = not works.pawl_set, 0
    player.tell("The pawl drops on to the ratchet." if works.pawl_set else "The windlass runs free.")


@age.on_use("windlass")
def wind_bar(world: World[Works], player: Player) -> None:
    works = world.state
    if not works.pawl_set:
        player.tell("You heave it round, and it spins back when you let go. Nothing holds the ratchet.")
        return
    works.bar = min(BAR_TURNS, works.bar + 1)
    world.play_sound("sounds/ratchet.ogg", at="windlass", caption="A ratchet clacks")
    player.tell("The bar hangs clear of the Water Gate." if works.bar == BAR_TURNS
                else "Far below, the bar of the Water Gate rises a little. It has further to go.")


@age.on_use("water_gate")
def push_gate(world: World[Works], player: Player) -> None:
    player.tell(gate_trouble(world.state) or "Nothing holds it now. The barge's prow will do the rest.")


@age.on_use("tiller")
def steer(world: World[Works], player: Player) -> None:
    if world.state.barge == AT_SOURCE:
        sail_home(world)
    elif trouble := gate_trouble(world.state):
        player.tell(trouble)
    else:
        sail_upstream(world)


def sail_upstream(world: World[Works]) -> None:
    world.state.gate_open, world.state.barge = True, AT_SOURCE
    world.play_sound("sounds/gate.ogg", caption="Great hinges groan")
    world.tell("The Water Gate swings open at a touch, and the barge slides into the Narrows.")
    world.after(VOYAGE_SECONDS, tie_up, key="gate")


def sail_home(world: World[Works]) -> None:
    world.state.barge = CANAL_MARK
    world.tell("The barge drifts back down the Narrows, towards the Well.")
    world.after(VOYAGE_SECONDS, tie_up, key="gate")


@age.timer
def tie_up(world: World[Works]) -> None:
    if world.state.barge == AT_SOURCE:
        world.tell("The barge comes to rest at the Source.")
    else:
        world.state.gate_open = False
        settle(world.state)
        world.tell("The barge is at its quay, and the Water Gate closes.")


@age.on_use("barge_bell")
def ring_for_barge(world: World[Works], player: Player) -> None:
    world.play_sound("stock:bell", at="barge_bell", caption="A bell rings")
    if world.state.barge == AT_SOURCE:
        sail_home(world)
    else:
        player.tell("The bell calls the barge home from the Source. There is no need, just now.")


@age.on_use("spring_*")
def open_spring(world: World[Works], player: Player, spring: str) -> None:
    works = world.state
    if getattr(works, spring):
        player.tell("It is wide open, and the river will not be shut in again.")
        return
    setattr(works, spring, True)
    world.play_sound("sounds/swell.ogg", caption="The rock groans, and water roars")
    running = sum(getattr(works, f"spring_{side}") for side in SPRINGS)
    if running < len(SPRINGS):
        world.tell("High in the cliff a copper mouth coughs out dust, and then a white rope of water."
                   if running == 1 else "A second fall joins the first. Something ticks in the copper bud.")
        return
    works.finished = True
    world.play_sound("sounds/river.ogg", caption="Music rises")
    world.tell("The river is back. Lilies open on the pool, and far down the canyon you hear waterfalls "
               "begin. The copper bud opens, petal by petal, on a book and a letter.")
    for present in world.players:
        present.give_page("urn:sheaf:age:skerry")
        present.tell("A page comes down on the spray, and you catch it. The Skerry is on your shelf.")


@age.on_use("last_letter")
def read_last_letter(world: World[Works], player: Player) -> None:
    player.give_page("urn:sheaf:age:skerry")
    player.show(farewell(world.state), title="To the new keeper")
