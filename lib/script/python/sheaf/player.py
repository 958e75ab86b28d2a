"""What a handler can do to one player. Nothing takes effect unless the handler returns."""

from typing import Any, Callable, Sequence

from ._call import Call, duration

OFFICE = "urn:sheaf:age:office"


class Player:
    """An avatar in the instance."""

    __slots__ = ("_call", "_name")

    def __init__(self, call: Call, name: str) -> None:
        self._call = call
        self._name = name

    def __repr__(self) -> str:
        return self._name

    @property
    def name(self) -> str:
        return self._name

    @property
    def is_owner(self) -> bool:
        """Whether this instance is the player's own, or that of a group that they are in."""
        return self._name in self._call.given["owners"]

    @property
    def region(self) -> str | None:
        """The sticky region that the player stands in. A move in this handler does not show here."""
        region: str | None = self._call.given["regions"].get(self._name)
        return region

    def tell(self, text: str) -> None:
        """Shows a line to this player alone."""
        self._call.cue(self._name, "line", text=text)

    def show(self, text: str = "", *, title: str = "", picture: str = "") -> None:
        """Opens a page for the player. `picture` is a PNG or JPEG file in the package."""
        self._call.cue(self._name, "page", text=text, title=title, name=picture)

    def play_sound(self, file: str, *, at: str = "", caption: str = "") -> None:
        """Plays a file of the package to this player alone, from the node `at` or from all around."""
        self._call.cue(self._name, "sound", name=file, place=at, text=caption)

    def play_animation(self, name: str) -> None:
        """Plays one of the scene's animations once, for this player alone."""
        self._call.cue(self._name, "animation", name=name)

    def ask(self, text: str, choices: Sequence[str], then: Callable[..., None], *arguments: Any) -> None:
        """Asks the player to choose, and runs `then(world, player, choice, *arguments)` if they do.

        `then` is marked `@age.answer`. A new question replaces one that is unanswered.
        """
        if isinstance(choices, str):
            raise TypeError("the choices must be a list")
        question = {"text": str(text), "choice": [str(each) for each in choices]}
        later = self._call.later("answer", then, arguments)
        self._call.do("ask", player=self._name, question=question, **later)

    def move_to(self, spawn: str, how: str = "") -> None:
        """Puts the player at a spawn. With a `how` of "fall" or "jump" they are seen to go there."""
        self._call.do("move", player=self._name, name=str(spawn), value=str(how))

    def link(self, uri: str) -> None:
        """Sends the player to another age, as a book would. The URI may end in `#spawn`."""
        self._call.do("link", player=self._name, name=str(uri))

    def panic_link(self) -> None:
        """Sends the player home, as from a fall with no bottom. They cannot come back to where they were."""
        self.move_to("start", how="link")
        self.link(OFFICE)

    def give_page(self, uri: str) -> None:
        """Lets the player link to that age from now on, even if it is not listed."""
        self._call.do("page", player=self._name, name=str(uri))

    @property
    def statuses(self) -> dict[str, float | None]:
        """Each status that the player has, with the seconds that it has left, or None if it does not end."""
        return dict(self._statuses())

    def add_status(self, name: str, seconds: float | None = None, *, every: float | None = None) -> None:
        """Gives the player a status, or sets the time left of one that they have.

        Its `on_tick` handler runs `every` so many seconds, and its `on_lapse` handler when its time is up.
        """
        self._statuses()[str(name)] = left = None if seconds is None else duration(seconds)
        self._call.do("status", player=self._name, name=str(name), seconds=left,
                      every=None if every is None else duration(every))

    def remove_status(self, name: str) -> None:
        self._statuses().pop(str(name), None)
        self._call.do("cure", player=self._name, name=str(name))

    def _statuses(self) -> dict[str, float | None]:
        statuses: dict[str, float | None] = self._call.given["statuses"].setdefault(self._name, {})
        return statuses
