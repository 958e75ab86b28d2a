"""Strikes the hours. Done on the shard, it would put a line among everyone's talk every five minutes."""

from sheaf.client import Client, Cosmetics, View


class Hearth(Cosmetics):
    burning: bool = True


client = Client(Hearth)


@client.on_hour()
def ring(view: View[Hearth]) -> None:
    hour = view.date.hour
    strike(view, f"The bell rings for hour {hour}")
    if hour in (6, 18):
        view.after(2.5, strike, "")
        view.after(5.0, strike, "")


def strike(view: View[Hearth], caption: str) -> None:
    view.play_animation("tower_bell")
    view.play_sound("tower_bell.ogg", at="tower_bell", caption=caption)
