import pytest

from tama_host.board import readable


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ({"event": "pace", "pace": "relaxed"}, "the pace is now relaxed"),
        ({"event": "sitter", "on": True}, "the sitter came"),
        ({"event": "sitter", "on": False}, "the sitter left"),
        ({"event": "sitter", "on": [1], "pace": "classic"}, "sitter (on [1])"),
        ({"event": "unsaved", "on": True}, "SAVES ARE FAILING"),
        ({"event": "unsaved", "on": False}, "saves work again"),
        ({"event": "slept", "frail": True}, "fell asleep, too weak for a night"),
        ({"event": "returned", "name_of_pet": "Pipo"}, "Pipo was called back"),
    ],
)
def test_an_event_in_plain_words(event, words):
    assert readable.happening(event) == words
