"""Stories drive spare pins, and expect things of them."""

import pytest

from tama_host.errors import UserError
from tama_host.replay.player import Player
from tama_host.replay.story import parse
from tests.host.pins.book import ONE_OF_EACH


def play(story):
    player = Player(lambda line: None)
    player.sim.write_file("/main.py", ONE_OF_EACH.encode() + player.sim.read_file("/main.py"))
    outcome = player.play(parse(story))
    player.sim.power_off()
    return outcome


def test_a_story_drives_pins_and_sees_what_follows():
    story = """
        expect pin GP2 high
        pin GP2 low
        expect pin LED on
        Pin 2 = OPEN
        expect pin led off
        expect pin 16 low
        pin gpio26 1,65V
        expect pin GP26 1.65 volts
        expect pin GP16 50%
        expect pin GP16 440 Hz
        expect pin GP0 light 1 at 255, 128, 0
        expect pin GP3 unused
        pin GP2 0
        power off
        expect pin GP2 unused
        power on
        expect pin GP2 low
    """
    outcome = play(story)
    assert (outcome.failures, outcome.met) == ([], story.count("expect"))


def test_a_failure_says_what_the_pin_does():
    story = "expect pin 3 low\npin 26 3.3 V\nexpect pin 16 10 %\nexpect pin 0 light 0 at 1 2 3"
    assert [failure.partition(", but ")[2] for failure in play(story).failures] == [
        "it is unused",
        "it is 440 Hz, 100 %, high",
        "it is light 0 at 0 0 0, light 1 at 255 128 0",
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pin GP11 high", "the game uses it for feed"),
        ("expect pin 9 high", "the game uses it for buzzer"),
        ("pin 40 high", "no leg for GP40"),
        ("pin LED high", "no leg for LED"),
        ("pin high", "name the pin first"),
        ("pin GP2", "a level is missing"),
        ("pin GP2 hihg", "did you mean 'high'"),
        ("pin GP26 5 V", "the limit is 3.3 V"),
        ("pin GP26 -1 V", "not a number with its unit"),
        ("pin GP26 1.5", "not a number with its unit"),
        ("pin GP26 50 %", "cannot be set"),
        ("expect pin GP16 101 %", "the limit is 100 %"),
        ("expect pin GP0 light 0 at 256 0 0", "its colour"),
    ],
)
def test_a_mistake_is_named(line, cause):
    with pytest.raises(UserError, match=f"line 1: .*{cause}"):
        parse(line)
