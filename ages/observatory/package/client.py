"""Each wheel has a panel that stays open, so that a turn is one click while the watcher calls the way."""

from functools import partial

from sheaf.client import Button, Client, Cosmetics, Lamp, Panel, Row, Text, View

client = Client()


def wheel(view: View[Cosmetics], name: str, *ways: str) -> Panel:
    buttons = (Button(way.title(), partial(View.use, input=way)) for way in ways)
    reading = Text(f"Bearing {view.state['bearing']}, height {view.state['height']}", italic=True)
    if view.state["sighted"]:
        return Panel(f"{name.title()} wheel", reading, Lamp(True, "Clamped, on the comet"))
    manned = view.state["manned"]
    brake = Lamp(manned, "A watcher is at the eyepiece" if manned else "Braked, for want of a watcher")
    return Panel(f"{name.title()} wheel", reading, brake, Row(*buttons))


@client.panel("bearing_wheel")
def bearing(view: View[Cosmetics]) -> Panel:
    return wheel(view, "bearing", "left", "right")


@client.panel("height_wheel")
def height(view: View[Cosmetics]) -> Panel:
    return wheel(view, "height", "up", "down")
