"""What an age's server.py is written with. See docs/scripting.md."""

from .age import Age
from .state import State, secret, transient
from .world import Player, World

__all__ = ["Age", "Player", "State", "World", "secret", "transient"]
