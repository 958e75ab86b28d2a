"""A harbour's menu, with a tide table of its own."""

from sheaf.ui import Button, Dial, Entry, Lamp, Menu, Panel, Text, View

HIGH_WATER = {"Quay": 3, "Bar": 5, "Reef": 9}
mooring = Dial(list(HIGH_WATER), "Mooring")


def set_sail(view: View) -> None:
    view.open("bookshelf")


def tides(view: View) -> Panel:
    wait = (HIGH_WATER[mooring.face] - view.hour) % 12
    return Panel("The Tide Table",
                 Text(f"Reckoned for {view.avatar}.", italic=True),
                 mooring,
                 Lamp(wait == 0, "High water now" if wait == 0 else f"High water in {wait} h"),
                 Button("Choose a passage", set_sail))


def menu(view: View) -> Menu:
    screens = {"Charts": "bookshelf", "Logbooks": "journals", "Sea chest": "wardrobe", "Shipmates": "friends",
               "Crews": "groups", "Signals": "invitations", "Make for port": "home", "Settings": "settings"}
    return Menu("The Day Watch" if 6 <= view.hour < 18 else "The Night Watch",
                Entry("Tide table", tides, "icons/tides.png"),
                *(Entry(label, screen, f"icons/{screen}.png") for label, screen in screens.items()))
