import contextlib
import json

import pytest
from PIL import Image

from tama_host import cli
from tama_host.board import ports, readable
from tama_host.board.gauge_plot import GaugePlot

STATUS = {"state": "awake", "health": 3, "happiness": 1, "energy": 75, "day_hours": 1}


def line(event, **more):
    return json.dumps({"event": event} | STATUS | more).encode() + b"\r\n"


@pytest.fixture
def monitor(monkeypatch):
    """Runs it on a port that gives these pieces, and raises the last."""

    def run(pieces, *options):
        class Port:
            def read_until(self, _end, _size):
                if isinstance(piece := pieces.pop(0), bytes):
                    return piece
                raise piece

        monkeypatch.setattr(ports, "open_port", lambda *_: contextlib.nullcontext(Port()))
        return cli.main(["monitor", "--port", "fake", *map(str, options)])

    return run


def test_lines_are_readable_however_they_arrive(monitor, capsys):
    woke = line("woke", cause="sound", name_of_pet="Luna", age_s=7500)
    pieces = [
        line("fed")[20:],
        woke[:9],
        b"",
        woke[9:],
        b"Oops \xff\x1b\r\n",
        b"--> " + line("fed"),
    ]
    assert monitor([*pieces, KeyboardInterrupt]) == 0
    shown = [" ".join(row.split()[1:]) for row in capsys.readouterr().out.splitlines()[1:]]
    assert shown == [
        "woke up (sound) Luna, 2 h 5 min old, awake: health 3/3, happiness 1/3, energy 75 %",
        "| Oops \ufffd",
        "was fed The pet, awake: health 3/3, happiness 1/3, energy 75 %",
    ]


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (
            {"event": "refused", "button": "feed", "wait_ms": 59_001},
            "refused feed, 1 min 0 s to wait",
        ),
        ({"event": "refused", "button": "play", "wait_ms": 0}, "refused play"),
        ({"event": "crash", "error": "KeyError: 1"}, "CRASHED: KeyError: 1"),
        ({"event": "woke"}, "woke"),
        ({"event": "won", "score": 7} | STATUS, "won (score 7)"),
        ({"event": [1]}, "[1]"),
    ],
)
def test_any_event_has_words(event, words):
    assert readable.happening(event) == words


def test_a_pulled_cable_is_reported_and_the_plot_is_kept(monitor, tmp_path, capsys):
    assert monitor([line("fed"), OSError()], "--plot", tmp_path / "a.PNG") == 1
    assert "lost contact" in capsys.readouterr().err
    with Image.open(tmp_path / "a.PNG") as picture:
        assert picture.format == "PNG"


def test_a_plot_overwrites_no_file(monitor, tmp_path, capsys):
    (tmp_path / "a.svg").write_text("mine")
    assert monitor([line("fed"), KeyboardInterrupt], "--plot", tmp_path / "a.svg") == 0
    assert (tmp_path / "a.svg").read_text() == "mine"
    assert "<svg" in (tmp_path / "a-2.svg").read_text(encoding="utf-8")
    assert "a-2.svg" in capsys.readouterr().out


def test_without_events_there_is_no_plot(monitor, tmp_path, capsys):
    assert monitor([KeyboardInterrupt], "--plot", tmp_path / "a.png") == 0
    assert "no plot" in capsys.readouterr().out
    assert not (tmp_path / "a.png").exists()


def test_the_plot_follows_each_gauge_to_the_end(tmp_path):
    plot = GaugePlot(tmp_path / "a.svg")
    events = [STATUS, STATUS, {"event": "crash"}, STATUS | {"health": 2, "energy": 50}]
    assert [plot.add(60 * n, event) for n, event in enumerate(events)] == [True, False, False, True]
    curves = [axes.lines[0].get_xydata().tolist() for axes in plot.figure(300).axes]
    assert curves == [
        [[0, 3], [3, 2], [5, 2]],
        [[0, 1], [3, 1], [5, 1]],
        [[0, 75], [3, 50], [5, 50]],
    ]
