"""What Status says of a teen's leaning and an adult's favourite thing."""

import pytest

from tama.pet import diary
from tama.words import album, status, status_adults
from tama_host.board.readable import GOODS
from tama_host.navigation import open_screen
from tests.support import boot_with


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({"form": "teen"}, "Sunny teen"),
        ({"form": "teen", "habits": [30, 0, 0, 0]}, "Musical teen"),
        ({"form": "bard"}, "radio"),
    ],
)
def test_the_last_page(sim, fields, text):
    boot_with(sim, **fields)
    open_screen(sim, "status")
    sim.press("feed")
    assert sim.shows(text)


def test_the_words_agree_with_the_rules_and_the_album():
    for phrase, good in zip(status_adults.FAVOURITES, diary.FAVOURITES, strict=True):
        assert phrase[0].decode().replace("\n", " ") == f"Loves the {GOODS[good]}"
    assert album.NAMES[3:] == (status.STAR, status.OWL, status.WILD)
    assert len(album.NAMES + status_adults.NAMES) == len(diary.FORMS)
    assert len(status_adults.HINTS) == len(diary.ADULTS)
