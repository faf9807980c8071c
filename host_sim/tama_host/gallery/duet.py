"""A duet, from its first page to a new dance."""

from collections.abc import Iterator

from tama_host.gallery.take import Take
from tama_host.picture import Picture
from tama_host.players.duet import await_turn, beat_out, clap, play_round


def shots(language: str) -> Iterator[tuple[str, Picture]]:
    with Take(language, pet={"age_days": 5}, form="bard") as take:
        take.open("duet")
        for turn in range(1, 7):
            play_round(take, clapping=True)
            take.wait(300)
            if turn in (2, 3):
                yield "duet, " + ("right" if turn == 2 else "a new dance"), take.screen()
        take.wait(2000)
        yield "duet, its call", take.screen()
        beat_out(take, await_turn(take)[:2], clap)
        yield "duet, your turn", take.screen()
        take.wait(2300)
        yield "duet, missed", take.screen()
