"""What is heard in the cloister."""

from court import SEA_Y, TREE, Court
from terrace import FIRE


def add_ambience(court: Court) -> None:
    court.node(sound="stock:wind", ambient=True, volume=0.15)
    court.node(at=(0, SEA_Y, -34), sound="stock:surf", ambient=True, range=70, volume=0.5, caption="Surf")
    court.node(at=(TREE[0], 5, TREE[2]), sound="stock:birds", range=36, volume=0.6, when="not night")
    court.node(sound="stock:crickets", ambient=True, volume=0.3, when="night")
    court.node(at=FIRE, sound="stock:fire", range=12, caption="The fire crackles")
