"""What an age's server.py is written with. See docs/scripting.md."""

from .age import Age
from .holders import Item, PerPlayer, Shared
from .player import Player
from .state import State, item, per_player, secret, shared, transient
from .world import Date, World

__all__ = ["Age", "Date", "Item", "PerPlayer", "Player", "Shared", "State", "World", "item", "per_player",
           "secret", "shared", "transient"]
