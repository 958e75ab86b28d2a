"""What is heard in the cloister, by the hour and the season."""

from court import EDGE, RESTING, SEA_Y, TREE, Court
from score import sound_files
from terrace import FIRE


def add_ambience(court: Court) -> None:
    for path, data in sound_files().items():
        court.file(path, data)
    court.node(sound="stock:wind", ambient=True, volume=0.12, caption="A sea breeze")
    court.node(at=(0, SEA_Y, -34), sound="stock:surf", ambient=True, range=70, volume=0.5, caption="Surf")
    court.node(at=FIRE, sound="stock:fire", range=12, caption="The fire crackles")
    court.node(at=(0, 8, -34), sound="gulls.ogg", range=60, volume=0.4, when="not night", caption="Gulls")
    court.node(at=(TREE[0], 5, TREE[2]), sound="stock:birds", range=30, volume=0.5,
               when=f'not night and season != "winter" and not ({RESTING})', caption="Birds in the tree")
    court.node(sound="stock:crickets", ambient=True, volume=0.25, when='night and season != "winter"',
               caption="Crickets")
    court.node(at=(-EDGE, 6.5, 1.7), sound="boat_song.ogg", range=55, volume=0.5,
               when="hour >= 16 and hour < 23",
               caption="Strings and a flute, from a window")
