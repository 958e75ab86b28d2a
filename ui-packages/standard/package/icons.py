"""A pen drawing, 24 by 24, for each built-in screen."""

from sheaf.kit import Drawing


def _bust(pen: Drawing, x: float, y: float, size: float) -> Drawing:
    return pen.arc(x, y, size).curve((x - 1.7 * size, y + 3.4 * size), (x - 1.7 * size, y + 0.8 * size),
                                     (x + 1.7 * size, y + 0.8 * size), (x + 1.7 * size, y + 3.4 * size))


def bookshelf(pen: Drawing) -> Drawing:
    pen.box(3, 5, 7.5, 21).box(7.5, 3, 12.5, 21).line((1.5, 21), (22.5, 21), width=1.3)
    pen.line((13.5, 7), (17.3, 5.8), (21.8, 19.8), (18, 21), (13.5, 7))
    return pen.line((3, 8), (7.5, 8)).line((7.5, 6), (12.5, 6)).line((7.5, 18), (12.5, 18)).dot(10, 12, 1)


def journals(pen: Drawing) -> Drawing:
    for y in (6.5, 20.5):
        pen.curve((12, y), (8, y - 3), (2, y - 2))
    for y in (10, 13, 16):
        pen.curve((9.6, y), (7.5, y - 1.2), (4.6, y - 1), width=0.6)
    return pen.line((2, 4.5), (2, 18.5)).line((12, 6.5), (12, 20.5)).mirror()


def photographs(pen: Drawing) -> Drawing:
    pen.box(2, 4, 22, 20).box(4.2, 6.2, 19.8, 17.8, 0.5).arc(16, 9.6, 1.5, width=0.8)
    return pen.line((4.2, 16), (9, 10), (13, 15), (15.5, 13), (19.8, 17), width=0.9)


def wardrobe(pen: Drawing) -> Drawing:
    pen.line((12, 21.5), (6, 21.5), (7.4, 9.5), (4.8, 15.5), (2, 14.4), (5.5, 5), (9.5, 3), (12, 9))
    pen.line((12, 9), (12, 21.5)).line((9.5, 3), (12, 3.6))
    return pen.mirror().dot(13.8, 12, 0.7).dot(13.8, 15.5, 0.7)


def friends(pen: Drawing) -> Drawing:
    return _bust(pen, 6.8, 9, 3).mirror()


def groups(pen: Drawing) -> Drawing:
    return _bust(_bust(pen, 12, 5, 2.4), 5.4, 13.5, 2.4).mirror()


def recent(pen: Drawing) -> Drawing:
    pen.line((5, 2.5), (12, 2.5), width=1.5).curve((7, 2.5), (6.5, 9), (11, 10), (11, 12)).mirror(down=True)
    return pen.curve((9.5, 20), (12, 17.5), (14.5, 20), swell=1.4).dot(12, 15, 0.5)


def invitations(pen: Drawing) -> Drawing:
    pen.box(2, 5, 22, 19).line((2, 5), (12, 13)).line((2, 19), (8.6, 10.6), width=0.6)
    return pen.mirror().dot(12, 13, 2.2)


def home(pen: Drawing) -> Drawing:
    pen.line((1.8, 12), (12, 3), width=1.3).line((4.8, 9.6), (4.8, 21), (12, 21)).line((9.4, 21), (9.4, 15.5))
    return pen.arc(12, 15.5, 2.6, 180, 270).mirror().line((16.5, 6.8), (16.5, 3.6), (19, 3.6), (19, 9))


def avatars(pen: Drawing) -> Drawing:
    return _bust(pen, 12, 9, 3.2).arc(12, 12, 10)


def settings(pen: Drawing) -> Drawing:
    for y, knob in ((6, 8), (12, 16), (18, 11)):
        pen.line((2.5, y), (knob - 2.2, y)).arc(knob, y, 2.2).line((knob + 2.2, y), (21.5, y))
    return pen


def cache(pen: Drawing) -> Drawing:
    pen.box(2.5, 11, 21.5, 20).curve((2.5, 11), (2.5, 4.5), (6, 4.5), (12, 4.5))
    return pen.line((6.5, 5.2), (6.5, 20), width=0.7).mirror().line((12, 10.5), (12, 13.5), width=2.4)


def quit(pen: Drawing) -> Drawing:
    pen.line((14, 8), (14, 3), (4, 3), (4, 21), (14, 21), (14, 16)).line((9.5, 12), (22, 12))
    return pen.line((18.5, 8.5), (22, 12), (18.5, 15.5))


ICONS = (bookshelf, journals, photographs, wardrobe, friends, groups, recent, invitations, home, avatars,
         settings, cache, quit)
