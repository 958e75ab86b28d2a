"""Declaring the values that change how an age looks and sounds for one player."""

import difflib
import typing
from typing import Any, ClassVar

from .._values import SCALARS, conform


class Cosmetics:
    """The base of a script's cosmetic values. Each annotated attribute, with its first value, declares one.

    A scene's `when` and `animate` can name them, for whatever is only seen or heard.
    """

    _types: ClassVar[dict[str, str]] = {}

    def __init_subclass__(cls) -> None:
        cls._types = dict(cls._types)
        for name, hint in typing.get_type_hints(cls).items():
            if name.startswith("_"):
                continue
            if hint not in SCALARS.values() or not hasattr(cls, name):
                raise TypeError(f"declare {name} as a bool, int, float or str, as in `{name}: bool = False`")
            cls._types[name] = hint.__name__
            setattr(cls, name, conform(name, getattr(cls, name), hint.__name__))

    # Hidden from mypy, which would otherwise take any name to be an attribute.
    if not typing.TYPE_CHECKING:
        def __setattr__(self, name, value):
            if name not in self._types:
                meant = difflib.get_close_matches(name, self._types, 1)
                hint = f'. Did you mean "{meant[0]}"?' if meant else ""
                raise AttributeError(f'there is no cosmetic value "{name}"{hint}')
            super().__setattr__(name, conform(name, value, self._types[name]))

    def _values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._types}
