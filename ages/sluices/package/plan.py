"""The heights that the parts of the waterworks have in common. The Well is at the origin, and north is -Z."""

MARK = 1.6
"""Metres between the Well's marks."""
SECONDS_A_MARK = 1.6
FREEBOARD = 0.3
"""How far water lies under the ledge that it serves: no more than a swimmer can step."""

QUAY_Y, CREST_Y, EYRIE_Y = -10.0, 8.0, 20.0
AQUEDUCT_X, AQUEDUCT_Y = -18.0, 9.0
CANAL_Z = 5.0
SOURCE_X = 91.0


def ledge(mark: int) -> float:
    """The height of what can be walked on at a mark of the Well: its floor at 0, and its rim at 6."""
    return (mark - 6) * MARK
