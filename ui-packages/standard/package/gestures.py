"""A clip for each emote. The client eases into each and out of it."""

from dataclasses import replace

from sheaf.kit import ease

from posing import Clip, Foot, Hand, Stance, blend, both, keyed, wave
from travel import idle

STANDING = idle(0)
ON_HIP = Hand((0.215, 1.04, -0.02), (1, 0, 0.35), (-1, -0.4, 0), (0, 0, -0.6), grip=40, index=35)


def _held(t: float, stance: Stance, rise: float = 0.2) -> Stance:
    """Goes from standing to `stance` and back."""
    return keyed(t, (0, STANDING), (rise, stance), (1 - rise, stance), (1, STANDING))


def waving(t: float) -> Stance:
    swing = wave(t, 4.5)
    hand = Hand((0.39 + 0.075 * swing, 1.52, -0.16), (0.5, -1, -0.1), (0, 0, -1),
                (0.35 * wave(t, 4.5, 0.1), 0.3, 0), grip=4, index=0, shrug=0.02)
    return _held(t, replace(STANDING, right=hand, back=(2, 0, 5 + swing), head=(2, 0, -8), mouth=0.4))


def bow(t: float) -> Stance:
    upright = replace(STANDING, right=Hand((0.03, 1.2, -0.19), (1, -0.8, 0), (0, 0, 1), grip=8, index=5),
                      left=Hand((0.12, 1.02, 0.18), (1, 0, 0.3), (0, 0, 1)))
    low = replace(upright, shift=(0, -0.02, 0.08), hips=(-24, 0, 0), back=(-26, 0, 0), head=(-12, 0, 0),
                  eyes=0.12, tail=(-15, 0, 0))
    return keyed(t, (0, STANDING), (0.18, upright), (0.42, low), (0.58, low), (0.84, upright), (1, STANDING))


def cheer(t: float) -> Stance:
    hop = wave(t, 3, 0.5)
    air = max(hop, 0) * 0.13
    foot = Foot((0.105, air, 0), -25 * ease(-0.3, 0.6, hop))
    hand = Hand((0.36, 1.72 + 0.1 * hop, -0.1), (1, -0.6, -0.2), (-0.4, 0, -1), grip=120, index=120,
                shrug=0.03)
    hopping = replace(STANDING, shift=(0, air - 0.02 + 0.06 * hop, 0), back=(7, 0, 0), head=(12, 0, 0),
                      left_foot=foot, right_foot=foot, mouth=1, tail=(-20 + 20 * hop, 0, 0))
    return _held(t, both(hopping, hand))


def clap(t: float) -> Stance:
    apart = abs(wave(t, 4))
    hand = Hand((0.028 + 0.085 * apart, 1.2, -0.27), (0.8, -1, 0.3), (-1, 0, 0), (0.55, 0.5, 0), grip=6,
                index=4)
    return _held(t, both(replace(STANDING, back=(2 - apart, 0, 0), head=(3, 0, 4), mouth=0.3), hand), 0.15)


def laugh(t: float) -> Stance:
    shake, over = wave(t, 9), ease(0.4, 0.65, t)
    belly = Hand((0.08, 1.09, -0.19), (1, -0.2, 0.2), (0, 0, 1), shrug=0.012 + 0.01 * shake)
    return _held(t, replace(STANDING, back=(12 - 30 * over + 2 * shake, 0, 0),
                            head=(20 - 18 * over + 2 * shake, 0, 5),
                            right=belly, left=replace(ON_HIP, shrug=belly.shrug), eyes=0.15,
                            mouth=0.85 + 0.15 * shake), 0.16)


def nod(t: float) -> Stance:
    dip = wave(t, 2.5, 0.25)
    return _held(t, replace(STANDING, head=(-7 - 14 * dip, 0, 0), back=(-2 - 2.5 * dip, 0, 0)))


def no(t: float) -> Stance:
    turn = wave(t, 3)
    hand = Hand((0.24 + 0.05 * turn, 1.24, -0.25), (0.4, -1, 0.3), (0, 0, -1), (0, 1.2, 0), grip=6, index=3)
    return _held(t, replace(STANDING, head=(-5, 27 * turn, 0), back=(4, 4 * turn, 0), right=hand, eyes=0.65))


def shrug(t: float) -> Stance:
    hand = Hand((0.39, 1.17, -0.17), (0.1, -1, 0.4), (0, 1, 0), (0.4, -0.1, 0), grip=12, index=5, shrug=0.05)
    return _held(t, both(replace(STANDING, head=(-2, 0, 13), back=(3, 0, -3)), hand), 0.32)


def point(t: float) -> Stance:
    hand = Hand((0.27, 1.42, -0.485), (0.6, -1, 0), (-0.6, -1, 0), grip=135, index=0)
    return _held(t, replace(STANDING, right=hand, back=(-3, 15, 0), head=(3, -14, 0)), 0.22)


def think(t: float) -> Stance:
    chin = Hand((0.045, 1.355, -0.16), (0.3, -1, -0.3), (-0.4, 0, 1), (0, 0.3, 0.1), grip=110,
                index=45 + 22 * wave(t, 5))
    across = Hand((-0.03, 1.1, -0.19), (1, -0.6, 0), (0, 0.6, 1), grip=45, index=40)
    return _held(t, replace(STANDING, right=chin, left=across, head=(blend(-6, 7, ease(0.4, 0.6, t)), 6, -9),
                            back=(1, 0, 2), eyes=0.75))


def dance(t: float) -> Stance:
    """A reel: a heel goes out on each beat, under the other arm."""
    side = wave(t, 4)

    def foot(out: float) -> Foot:
        out = max(out, 0)
        return Foot((0.1 + 0.1 * out, 0.36 * out * (1 - out), -0.26 * out), 28 * out, 8 + 18 * out)

    def hand(up: float) -> Hand:
        raised = Hand((0.33, 1.74, -0.1), (1, -0.2, -0.1), (-0.5, 0, -1), (-0.4, 0, 0), grip=25, index=5,
                      shrug=0.025)
        between = Hand((0.4, 1.25, -0.24), (1, -1, 0.4), (-0.7, -0.2, -0.5))
        held: Hand = blend(between, raised if up > 0 else ON_HIP, ease(0, 0.85, abs(up)))
        return held

    slow = wave(t, 2)
    return _held(t, Stance(shift=(-0.05 * side, -0.025 - 0.045 * side ** 2, 0),
                           hips=(0, 10 * side, -5 * side),
                           back=(3, -14 * side, 4 * side + 6 * slow), head=(5, 8 * side, -7 * slow),
                           right_foot=foot(side), left_foot=foot(-side), right=hand(slow), left=hand(-slow),
                           mouth=0.5, tail=(-10, 0, 22 * side), sheaf=(12 * side, 0, -8)), 0.08)


CLIPS = {
    "wave": Clip(2.2, waving), "bow": Clip(2.4, bow, 12), "cheer": Clip(2, cheer),
    "clap": Clip(2.2, clap, 29), "laugh": Clip(2.4, laugh), "nod": Clip(1.3, nod), "no": Clip(1.7, no),
    "shrug": Clip(1.6, shrug, 12), "point": Clip(2.2, point, 12), "think": Clip(3.2, think, 12),
    "dance": Clip(4.4, dance),
}
