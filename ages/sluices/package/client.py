"""The wind in the pennants, and a close-up of the drum lock."""

from sheaf.client import Button, Client, Cosmetics, Dial, Lamp, Panel, Row, Text, View


class Weather(Cosmetics):
    windy: bool = True


client = Client(Weather)


def click(view: View[Weather]) -> None:
    view.play_sound("stock:click")


drums = [Dial(["sun", "moon", "star", "fish", "leaf", "key"], pool, on_turn=click)
         for pool in ("Cistern", "Well", "Cup")]


def pull(view: View[Weather]) -> None:
    view.use(" ".join(drum.face for drum in drums))


@client.panel("drum_lock")
def drum_lock(view: View[Weather]) -> Panel:
    is_open = bool(view.state["grille_open"])
    return Panel("The Drum Lock", Text("What sleeps under each water?", italic=True), Row(*drums),
                 Lamp(is_open, "The lift's grille is up" if is_open else "The lift's grille is down"),
                 Button("Pull the handle", pull))
