"""The clips for standing, sitting and getting about."""

import math
from dataclasses import replace

from sheaf.kit import ease

from forms import read_off
from posing import Clip, Foot, Hand, Stance, blend, both, in_chest, keyed, wave

METRES = {"walk": 1.6, "run": 3.2, "climb": 0.9}
"""How far the avatar goes in one round of each."""


def _blink(t: float, at: float) -> float:
    return 0.12 + 0.88 * ease(0.004, 0.022, abs(t - at))


def idle(t: float) -> Stance:
    sway, breath = wave(t), wave(t, 2)
    glance = ease(0.15, 0.25, t) * ease(0.45, 0.35, t) - 0.7 * ease(0.6, 0.7, t) * ease(0.9, 0.8, t)
    hand = Hand(at=(0.262, 0.872 + 0.003 * breath, -0.03), shrug=0.003 * breath)
    return both(Stance(shift=(0.016 * sway, -0.007, 0), hips=(0, 0, 1.6 * sway),
                       back=(1 + 0.9 * breath, 3 * glance, -2.6 * sway),
                       head=(-1 - breath, 13 * glance, sway),
                       eyes=_blink(t, 0.15) * _blink(t, 0.65), right_foot=Foot((0.105, 0, 0.02), splay=12),
                       left_foot=Foot((0.1, 0, -0.025))), hand)


def _step(t: float, metres: float, down: float, lands: float, lift: float, roll: tuple[float, float]) -> Foot:
    """The foot lands at z = `lands` when t is 0, and goes back with the ground for the share `down`."""
    t %= 1
    heel, toe = roll
    if t <= down:
        pitch = heel * ease(0.2 * down, 0, t) - toe * max(t / down - 0.55, 0) ** 2 / 0.45 ** 2
        return Foot((0.075, 0, lands + metres * t), pitch, 4)
    s = (t - down) / (1 - down)
    # It leaves and meets the ground at the ground's own speed.
    follow = metres * (1 - down) * s * (1 - s) * ((1 - s) ** 3 - s ** 5)
    z = lands + metres * down * ease(1, 0, s) + follow
    (pitch,) = read_off(((0, -toe), (0.18, -toe - 16), (0.55, -14), (0.85, heel), (1, heel)), s)
    return Foot((0.08, lift * math.sin(math.pi * s ** 0.8) ** 1.3, z), pitch, 4)


def walk(t: float) -> Stance:
    def hand(swing: float) -> Hand:
        return Hand((0.255 - 0.015 * swing, 0.885 + 0.045 * swing ** 2 + 0.025 * swing,
                     -0.035 - 0.19 * swing))

    def foot(phase: float) -> Foot:
        return _step(phase, METRES["walk"], 0.54, -0.36, 0.06, (20, 44))

    ahead = wave(t, 1, -0.25)
    return Stance(shift=(0.014 * wave(t), -0.036 - 0.026 * wave(t, 2, -0.22), 0),
                  hips=(-2, 8 * ahead, 2.5 * wave(t)),
                  back=(-1.5, -15 * ahead, -3.5 * wave(t)), head=(2.5, 6.5 * ahead, wave(t)),
                  right=hand(-ahead), left=hand(ahead), right_foot=foot(t), left_foot=foot(t + 0.5),
                  tail=(-7 + 5 * wave(t, 2), 0, 9 * wave(t, 1, 0.1)), sheaf=(-5 + 9 * ahead, 0, -3))


def run(t: float) -> Stance:
    def hand(swing: float) -> Hand:
        return Hand((0.225 - 0.05 * swing, 1.085 + 0.085 * swing + 0.04 * swing ** 2, -0.12 - 0.19 * swing),
                    elbow=(0.3, -0.5, 1), palm=(-1, 0, 0), grip=105, index=95)

    def foot(phase: float) -> Foot:
        return _step(phase, METRES["run"], 0.25, -0.3, 0.3, (10, 48))

    ahead = wave(t, 1, -0.33)
    return Stance(shift=(0.008 * wave(t), -0.05 - 0.036 * wave(t, 2, -0.02), -0.02),
                  hips=(-10, 9 * ahead, 2 * wave(t)), back=(-4, -24 * ahead, -2 * wave(t)),
                  head=(10, 13 * ahead, 0), mouth=0.25,
                  right=hand(-ahead), left=hand(ahead), right_foot=foot(t), left_foot=foot(t + 0.5),
                  tail=(-32 + 14 * wave(t, 2, 0.1), 0, 14 * wave(t)), sheaf=(-20 + 16 * ahead, 0, -8))


def climb(t: float) -> Stance:
    """The ladder is the plane z = 0."""
    def rung(phase: float, low: float) -> tuple[float, float]:
        """The height of a limb, and how far it is off the ladder."""
        phase %= 1
        s = max(phase - 0.55, 0) / 0.45
        return low + METRES["climb"] * (0.55 - phase + ease(0, 1, s)), 0.07 * math.sin(math.pi * s)

    def foot(phase: float) -> Foot:
        y, off = rung(phase, 0.02)
        return Foot((0.11, y, 0.13 + off), -8, 10, knee=(0.6, 0.3, -1))

    body = Stance(shift=(0.025 * wave(t), -0.07, 0.37), hips=(-4, 0, 4 * wave(t, 1, -0.25)),
                  back=(-3, 0, -7 * wave(t, 1, -0.25)), head=(20, 0, 0), right_foot=foot(t),
                  left_foot=foot(t + 0.5))

    def hand(phase: float, sign: int) -> Hand:
        y, off = rung(phase, 1.1)
        x, y, z = in_chest(body, (sign * 0.19, y, 0.06 + off))
        return Hand((sign * x, y, z), elbow=(0.7, -1, 0.3), palm=(0, -0.6, -1), bend=(0, 0.5, 0),
                    grip=100 - 900 * off, index=100 - 900 * off)

    return replace(body, right=hand(t + 0.5, 1), left=hand(t, -1))


def swim(t: float) -> Stance:
    """Breaststroke. The water is at y = 0."""
    def pose(hand: Hand, foot: Foot, lean: float, rise: float) -> Stance:
        return both(Stance(shift=(0, -1.17 + rise, 0.25), hips=(-72 + lean, 0, 0), back=(14, 0, 0),
                           head=(46 - lean, 0, 0), left_foot=foot, right_foot=foot, tail=(-15, 0, 0)), hand)

    down = (0.3, -1, -0.2)
    straight = Foot((0.07, -0.47, 1.3), -140, 0, down)
    glide = pose(Hand((0.07, 1.79, -0.2), (1, 0, 0.3), (0, 0, -1), grip=5, index=5), straight, 0, 0)
    sweep = pose(Hand((0.52, 1.62, -0.2), (1, -0.4, 0.6), (0.6, -0.6, -1), grip=12, index=12), straight, 4,
                 0.03)
    gather = pose(Hand((0.12, 1.42, -0.26), (1, -1, 0.2), (-0.6, 0, -1), grip=15, index=15),
                  Foot((0.17, -0.33, 0.92), -105, 0, (0.8, -1, -0.3)), 9, 0.06)
    kick = pose(glide.left, Foot((0.33, -0.45, 1.2), -125, 0, down), 2, 0.02)
    return keyed(t, (0, glide), (0.3, sweep), (0.55, gather), (0.78, kick), (1, glide))


def tread(t: float) -> Stance:
    def foot(phase: float) -> Foot:
        return Foot((0.14, -1.2 + 0.1 * wave(phase), 0.08 + 0.14 * wave(phase, 1, 0.25)), -35)

    hand = Hand((0.4 + 0.12 * wave(t), 1.2, -0.26 + 0.07 * wave(t)), (1, -0.5, 0.6),
                (0.5 * wave(t, 1, -0.25), -1, 0), grip=8, index=8)
    return both(Stance(shift=(0, -1.34 + 0.018 * wave(t, 2), 0.04), hips=(-9, 0, 0), head=(11, 0, 0),
                       left_foot=foot(t), right_foot=foot(t + 0.5)), hand)


def sit(t: float) -> Stance:
    """The seat's top is at y = 0, and the floor 0.45 m below."""
    body = idle(t)
    body = replace(body, shift=(0, -0.8, 0.1), hips=(8, 0, 0), back=(-12 + wave(t, 2), body.back[1], 0),
                   head=(3, body.head[1], 0), sheaf=(0, 0, -55),
                   right_foot=Foot((0.12, -0.45, -0.33), knee=(0.1, 1, -1)),
                   left_foot=Foot((0.1, -0.45, -0.4), knee=(0.1, 1, -1)))
    return both(body, Hand(in_chest(body, (0.15, 0.235, -0.1)), (0.7, 0, 1), (-0.15, -1, 0), (0, 0.45, 0)))


def fall(t: float) -> Stance:
    def hand(phase: float) -> Hand:
        return Hand((0.48, 1.58 + 0.1 * wave(phase), -0.08 + 0.12 * wave(phase, 1, 0.25)), (0.6, -1, 0.4),
                    (0, -0.3, -1), grip=5, index=0, shrug=0.025)

    def foot(phase: float) -> Foot:
        return Foot((0.15, 0.14 + 0.1 * wave(phase), 0.16 * wave(phase, 1, 0.25)), -28)

    return Stance(hips=(5, 0, 0), back=(-6, 5 * wave(t), 0), head=(-14, 0, 0), right=hand(t),
                  left=hand(t + 0.4),
                  right_foot=foot(t + 0.5), left_foot=foot(t), eyes=1.15, mouth=1,
                  tail=(-100 + 10 * wave(t, 2), 0, 0), sheaf=(-40, 0, -60 + 10 * wave(t, 2)))


def link_out(t: float) -> Stance:
    """Pages whirl up, and the avatar is pressed as flat as one of them, and turns edge on."""
    tiptoe = Foot((0.08, 0, 0), -32)
    touching = Stance(back=(-3, 16, 0), head=(-18, 32, 0), left=Hand((0.25, 0.97, 0.1), (1, 0, 0.6)),
                      right=Hand((0.04, 1.24, -0.2), (1, -1, 0), (0, 0, 1)))
    lifted = both(Stance(shift=(0, 0.045, -0.03), back=(9, 0, 0), head=(16, 0, 0), eyes=0.12,
                         left_foot=tiptoe, right_foot=tiptoe, tail=(-40, 0, 0)),
                  Hand((0.42, 0.94, -0.03), palm=(0, 0, -1), grip=8))
    stance: Stance = blend(keyed(t, (0, Stance()), (0.22, touching)), lifted, ease(0.26, 0.55, t))
    gone, whirl = ease(0.62, 0.88, t), ease(0.1, 0.42, t) * ease(1, 0.8, t)
    size = (1 - 0.99 * gone, ease(0.95, 0.86, t), 1 - 0.97 * ease(0.48, 0.66, t))
    return replace(stance, size=size, spin=200 * ease(0.55, 1, t),
                   pages=(whirl, 420 * t, whirl * (1.4 - t)))


CLIPS = {
    "idle": Clip(8, idle, 10), "walk": Clip(0.75, walk, 54), "run": Clip(0.64, run, 75),
    "climb": Clip(1, climb, 24), "swim": Clip(1.5, swim), "tread": Clip(1.8, tread, 10),
    "sit": Clip(8, sit, 10), "fall": Clip(0.6, fall), "link_out": Clip(1.5, link_out, 24),
    "link_in": Clip(1.3, lambda t: link_out(1 - t), 24),
}
