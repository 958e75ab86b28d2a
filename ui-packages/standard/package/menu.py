"""The main menu: the table of contents of the player's own book."""

from sheaf.ui import Entry, Menu

LABELS = {
    "bookshelf": "Bookshelf", "journals": "Journals", "photographs": "Photographs", "wardrobe": "Wardrobe",
    "friends": "Friends", "groups": "Groups", "recent": "Recent people", "invitations": "Invitations",
    "home": "Link home", "avatars": "Avatars", "settings": "Settings", "cache": "Cache", "quit": "Quit",
}

menu = Menu("Contents", *(Entry(label, screen, f"icons/{screen}.png") for screen, label in LABELS.items()))
