"""State that is not simply the instance's: each player's, the whole age's, and things carried."""

import copy
from typing import Any, Generic, TypeVar, cast

from ._call import Call
from ._values import Declaration, conform
from .player import Player

T = TypeVar("T")


class Holder:
    __slots__ = ("_call", "_declared", "_name")

    def __init__(self, call: Call, name: str, declared: Declaration) -> None:
        self._call = call
        self._name = name
        self._declared = declared

    def __bool__(self) -> bool:
        raise TypeError(f"{self._name} is a {type(self).__name__}, and is neither true nor false")


class PerPlayer(Holder, Generic[T]):
    """A value that each player has in this age, in whichever instance: `world.state.visits[player]`."""

    __slots__ = ("_lent",)

    def __init__(self, call: Call, name: str, declared: Declaration) -> None:
        super().__init__(call, name, declared)
        self._lent: dict[str, dict[str, Any]] = {}

    def __getitem__(self, player: Player) -> T:
        return cast(T, self._values_of(player)[self._name])

    def __setitem__(self, player: Player, value: T) -> None:
        conform(self._name, value, self._declared.type)
        self._values_of(player)[self._name] = value

    def _values_of(self, player: Player) -> dict[str, Any]:
        if not isinstance(player, Player):
            raise TypeError(f"write {self._name}[player], with a Player")
        if player.name not in self._lent:
            self._lent[player.name] = self._call.given["own"][player.name]
            self._call.lend(self._lent[player.name], self._name, self._declared.type, player.name)
        return self._lent[player.name]


class Shared(Holder, Generic[T]):
    """A value that all instances of the age share. Another instance's change may be seen a moment late."""

    __slots__ = ()

    @property
    def value(self) -> T:
        return cast(T, copy.deepcopy(self._call.given["state"][self._name]))

    def set(self, value: T) -> None:
        self._call.given["state"][self._name] = plain = conform(self._name, value, self._declared.type)
        self._call.do("set", name=self._name, value=plain)

    def add(self, amount: T) -> None:
        """Adds to a number. No addition is lost, whatever other instances do meanwhile."""
        if self._declared.type not in ("int", "float"):
            raise TypeError(f"{self._name} is not a number, and so can only be set")
        plain = conform(self._name, amount, self._declared.type)
        self._call.given["state"][self._name] += plain
        self._call.do("add", name=self._name, value=plain)


class Item(Holder):
    """Something that one player at a time can carry. It goes back when they leave the instance."""

    __slots__ = ()

    @property
    def carrier(self) -> Player | None:
        return self._call.players.get(self._call.given["state"][self._name])

    def give(self, player: Player) -> None:
        """Hands it to the player, whoever has it now."""
        self._pass_to(player.name)

    def put_back(self) -> None:
        self._pass_to("")

    def _pass_to(self, name: str) -> None:
        self._call.given["state"][self._name] = name
        self._call.do("set", name=self._name, value=name)
