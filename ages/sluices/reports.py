"""The state of the waterworks, put into words."""

from works import BAR_TURNS, CANAL_MARK, CARVINGS, LAMPS, Works

DOORS = {0: "The floor of the Well is dry enough to walk on.",
         2: "The water is level with the Undercroft's door, under the dam.",
         4: "The water is level with the door of the lift tower.",
         CANAL_MARK: "The Well brims, level with the canal."}


def levels(works: Works) -> str:
    return f"Cistern {works.cistern}, Well {works.mark}, Cup {works.cup}."


def well_news(works: Works) -> str:
    news = [DOORS.get(works.mark, "")]
    if works.mark and not works.barge_free:
        news.append("The barge is still on the bottom, held by its chain.")
    return " ".join(news).strip()


def gate_trouble(works: Works) -> str:
    """What keeps the Water Gate shut, if anything does."""
    if works.mark < CANAL_MARK:
        return (f"The canal stands at mark {CANAL_MARK} and the Well at {works.mark}. Until they are level, "
                "the weight of the canal holds the Water Gate shut.")
    if works.bar < BAR_TURNS:
        return "The water is level, but a bar lies across the Water Gate. Its chain goes up to the Eyrie."
    return ""


def lamps_lit(works: Works) -> int:
    return sum(getattr(works, f"lamp_{place}") for place in LAMPS)


def chores(works: Works) -> str:
    jobs = [(works.barge_free, "Unchain the barge. The Well must be dry."),
            (works.handwheel_fitted, "Put the handwheel back on the lower sluice."),
            (works.mill_turning, "Start the mill."),
            (works.hatch_shut, "Stop the aqueduct wasting what the Wheel lifts."),
            (works.grille_open, "Unlock the lift, from the Undercroft. Its door is at mark 2."),
            (works.ladder_down, "Ride the lift. Its door is at mark 4."),
            (works.bar == BAR_TURNS, "Wind up the bar of the Water Gate, from the Eyrie."),
            (works.highest_mark == CANAL_MARK, "Bring the Well to mark 6. (How?)"),
            (works.finished, "Take the barge upstream, and fetch the river.")]
    lines = [("Done: " if done else "To do: ") + job for done, job in jobs]
    lines += [f"In your own hand: under the {pool.title()}, a {sign}."
              for pool, sign in CARVINGS.items() if getattr(works, f"seen_{pool}")]
    lines.append(f"Lamps lit, if there is time: {lamps_lit(works)} of {len(LAMPS)}.")
    return "\n\n".join([levels(works), *lines])


def farewell(works: Works) -> str:
    lamps = ("And you lit every one of my lamps. I shall see them from the sea."
             if lamps_lit(works) == len(LAMPS) else "Some of my lamps are still dark, if you care to stay.")
    jib = " I did tell you about the jib." if works.falls else ""
    return ("So you heard it too: the sound that this place was built to make.\n\n"
            "I dug out the springs, and then I stood here with my hand on the wheel and could not turn it. "
            "A river needs a keeper, and I was tired. So I put everything back as I had found it, and left "
            "it for somebody who would learn the works by heart.\n\n"
            f"You moved my eight measures {works.pours} times. It took me four hundred.{jib} {lamps}\n\n"
            "The Sluices are yours. I have gone where the water goes, to a black rock on which the sea "
            "lifts itself twice a day and nobody has to turn anything. Here is the page. Come and see.\n\n"
            "The sluice-keeper, retired")
