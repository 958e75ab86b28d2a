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


def dark_lamps(works: Works) -> list[str]:
    return [place.title() for place in LAMPS if not getattr(works, f"lamp_{place}")]


def chores(works: Works) -> str:
    jobs = [(works.barge_free, "Unpin the barge's shackle, while the Well is dry."),
            (works.handwheel_fitted, "Put the handwheel back on the lower sluice."),
            (works.mill_turning, "Start the mill."),
            (works.hatch_shut, "Stop the aqueduct wasting what the Wheel lifts."),
            (works.grille_open, "Swim to the Undercroft at mark 2, and unlock the lift from there."),
            (works.ladder_down, "Swim to the lift at mark 4, and ride it."),
            (works.bar == BAR_TURNS, "Wind up the bar of the Water Gate, from the Eyrie."),
            (works.highest_mark == CANAL_MARK, "Bring the Well to mark 6. (How?)"),
            (works.finished, "Take the barge upstream, and fetch the river.")]
    lines = [("Done: " if done else "To do: ") + job for done, job in jobs]
    lines += [f"In your own hand: under the {pool.title()}, a {sign}."
              for pool, sign in CARVINGS.items() if getattr(works, f"seen_{pool}")]
    lines.append(f"Lamps to light, if there is time: {', '.join(dark_lamps(works)) or 'none'}.")
    return "\n\n".join([levels(works), *lines])


def farewell(works: Works) -> str:
    lamps = ("The slate will tell you which of my lamps are still dark." if dark_lamps(works)
             else "And you lit every one of my lamps. I shall see them from the sea.")
    jib = " I did tell you about the jib." if works.falls else ""
    return ("So you heard it too: the sound that this place was built to make.\n\n"
            "I dug out the springs, and then I stood here with my hand on the wheel and could not turn it. "
            "A river needs a keeper, and I was tired. So I put everything back as I had found it, and left "
            "it for somebody who would learn the works by heart.\n\n"
            f"You moved my eight measures {works.pours} times. It took me four hundred.{jib} {lamps}\n\n"
            "The Sluices are yours. I have gone where the water goes, to a black rock on which the sea "
            "lifts itself twice a day and nobody has to turn anything. Here is the page. Come and see.\n\n"
            "The sluice-keeper, retired")
