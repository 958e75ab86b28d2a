"""The rules of the notice board. They take a list of notes, oldest first, and give a new one."""

from collections import Counter
from typing import NamedTuple

PLACES = 36
EACH = 3
LONGEST = 200
DAY = 24 * 60
SAFE_FOR = 12 * DAY
"""About a real day, for which nobody's only note can be pushed off, however many avatars try."""
FADES_AFTER = 90 * DAY


class Note(NamedTuple):
    author: str
    text: str
    minute: int
    """When it was pinned, by the calendar."""


class Refusal(Exception):
    """Says why a note cannot be pinned."""


def unfaded(notes: list[Note], minute: int) -> list[Note]:
    return [note for note in notes if minute - note.minute < FADES_AFTER]


def _gives_way(notes: list[Note], new: Note) -> Note:
    """On a full board, whoever has most notes loses their oldest. A last note goes only when it is stale."""
    counts = Counter(note.author for note in notes)
    oldest = max(notes, key=lambda note: counts[note.author])
    if counts[oldest.author] > counts[new.author] + 1:
        return oldest
    if counts[new.author]:
        raise Refusal("The board is full, and you have your share of it. Take a note down to make room.")
    if new.minute - oldest.minute < SAFE_FOR:
        raise Refusal("The board is full of fresh notes, each by a different hand. Try again in a few days.")
    return oldest


def with_note(notes: list[Note], new: Note) -> list[Note]:
    own = [note.text for note in notes if note.author == new.author]
    if not any(letter.isprintable() and not letter.isspace() for letter in new.text):
        raise Refusal("A blank card would tell nobody anything.")
    if len(new.text) > LONGEST:
        raise Refusal(f"A card has room for {LONGEST} characters, and that is {len(new.text)}.")
    if new.text in own:
        raise Refusal("You have pinned those very words already.")
    if len(own) >= EACH:
        raise Refusal(f"You have {EACH} notes up, which is all that anyone may. The basket takes old ones.")
    gone = _gives_way(notes, new) if len(notes) >= PLACES else None
    return [note for note in notes if note != gone] + [new]


def as_page(notes: list[Note], minute: int) -> str:
    """A note is one line, and follows its author's name, so that it cannot pass for another's."""
    def when(note: Note) -> str:
        days = minute // DAY - note.minute // DAY
        return "today" if days < 1 else "yesterday" if days == 1 else f"{days} days ago"

    return "\n\n".join(f"From {note.author}, {when(note)}: {note.text}" for note in reversed(notes))
