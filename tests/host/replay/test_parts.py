"""Stories off the cable, and with a clock chip."""

import pytest

from tama_host.errors import UserError
from tama_host.replay import story
from tama_host.replay.parts import Cells, Clock
from tama_host.replay.story import Expect
from tests.host.replay.test_player import passes, play
from tests.support import HOUR


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("Cells 2,4V", Cells(2.4)),
        ("cells 3", Cells(3)),
        ("cells out", Cells(None)),
        ("clock 7 pm", Clock(19 * HOUR)),
        ("expect time 07:05", Expect("time", "7:05")),
    ],
)
def test_the_steps_as_people_write_them(line, action):
    assert [step.action for step in story.parse(line)] == [action]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("cells", "the voltage is missing"),
        ("cells 2 aa", "write cells 3 V"),
        ("cells 6 v", "would damage a Pico"),
        ("clock jam", "did you mean 'jammed'"),
        ("clock 25:00", "not a time of day"),
        ("expect cells flat", "not a charge"),
    ],
)
def test_mistakes_are_named(line, advice):
    with pytest.raises(UserError, match=advice):
        story.parse(line)


def test_an_event_off_the_cable_is_in_the_timeline_once_and_at_its_time():
    lines = ("cells 3 v", "usb off", "wait 4 min", "expect state asleep", "usb on", "wait 1 min")
    events = passes(*lines).events
    assert [at_ms // 1000 for at_ms, event in events if event["event"] == "slept"] == [180]


def test_without_cells_the_cable_is_the_power():
    outcome, _ = play("usb off", "expect health 3", "power on", "usb on", "expect health 3")
    assert outcome.met == 1
    assert [failure.partition(", but ")[2] for failure in outcome.failures] == [
        "the power is off",
        "there is no USB, and there are no cells that could start it",
    ]


@pytest.mark.parametrize("cut", [(), ("power off", "power on")])
def test_empty_cells_stop_the_game_and_are_no_crash(cut):
    passes(
        *("cells 3 v", "usb off", "press speed", "wait 1 min", "cells 2.23 v", "wait 10 min", *cut),
        *("expect cells empty", "usb on", "wait 1 min", "expect day 12 h", "expect cells unused"),
    )


def test_the_clock_chip_can_be_set_and_spoilt():
    passes(
        *("clock on", "wait 90 s", "expect time 8:01"),
        *("clock 19:30", "power off", "power on", "expect time 19:30"),
        *("power off", "clock lost", "power on", "expect time unknown"),
    )
    assert "there is no clock chip" in play("clock jammed")[0].failures[0]
