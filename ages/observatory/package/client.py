"""Each wheel has a panel that stays open, so that a turn is one click while the watcher calls the way."""

from functools import partial

from sheaf.client import Button, Client, Cosmetics, Panel, Row, Text, View

client = Client()


def wheel(view: View[Cosmetics], name: str, *ways: str) -> Panel:
    buttons = (Button(way.title(), partial(View.use, input=way)) for way in ways)
    reading = Text(f"The {name} stands at {view.state[name]}.", italic=True)
    return Panel(f"{name.title()} wheel", reading, Row(*buttons))


@client.panel("bearing_wheel")
def bearing(view: View[Cosmetics]) -> Panel:
    return wheel(view, "bearing", "left", "right")


@client.panel("height_wheel")
def height(view: View[Cosmetics]) -> Panel:
    return wheel(view, "height", "up", "down")
