"""A generated language through every screen: nothing is clipped, and no English is left."""

import random
import re

import pytest

from tama.games.office import ACTIONS, NOBODY, WORK
from tama.scenes import registry
from tama_host import gallery
from tama_host.gallery import album, scripts
from tama_host.gallery.take import Take
from tama_host.navigation import go_to
from tama_host.pack import applied
from tests.languages.support import complete_pack
from tests.scenes.office.support import job_in, pick, resume, shift_of
from tests.strict import StrictSimulator
from tests.support import boot_with


@pytest.fixture(scope="module")
def complete(tmp_path_factory):
    return complete_pack(tmp_path_factory.mktemp("pack"))


@pytest.fixture(autouse=True)
def installed(complete):
    with applied(complete[0]):
        yield


class Reader(StrictSimulator):
    """Also fails on a word of the game's English, and names a phrase by its English."""

    english = frozenset()
    sources = None  # the English of each translation

    def __init__(self, **options):
        super().__init__(**options)
        self.read = set()

    def _judge(self, surface):
        self.read.update(self.texts)
        super()._judge(surface)

    def check(self):
        self._judge_all()
        self.clipped = {self.sources.get(text, text) for text in self.clipped}
        self.touching = {(self.sources.get(text, text), x, y) for text, x, y in self.touching}
        super().check()
        assert any(re.search("[\1-\3]", text) for text in self.read), "no translation was shown"
        words = {word for text in self.read for word in re.findall("[A-Za-z']{3,}", text)}
        assert not words & self.english - {"min", "Reset"}


class ReadTake(Take, Reader):
    def __exit__(self, *error):
        self.check()
        super().__exit__(*error)


@pytest.fixture(autouse=True)
def knows_english(complete, monkeypatch):
    text = b" ".join(phrase[0] for phrase in complete[1]).decode("latin-1")
    sources = {shown.decode("latin-1"): phrase[0] for phrase, shown in complete[1].items()}
    monkeypatch.setattr(Reader, "sources", sources)
    monkeypatch.setattr(Reader, "english", frozenset(re.findall("[A-Za-z']{3,}", text)))


def test_the_device_finds_every_phrase_of_every_words_module(complete):
    pack, texts = complete
    assert pack.notes == []
    sim = boot_with(Reader(), settings={"language": "zz"})
    canvas = sim.interpreter.load("tama.gfx.canvas").Canvas()
    modules = [re.fullmatch(r"/lib/tama/words/([a-z]\w*)\.py", path) for path in pack.sources]
    count = 0
    for found in filter(None, modules):
        for name, value in vars(sim.interpreter.load(f"tama.words.{found[1]}")).items():
            if name.isupper():
                for phrase in [value] if isinstance(value[0], bytes) else value:
                    assert canvas.codes(phrase) == texts[phrase]
                    count += 1
    assert count > 299
    sim.power_off()


@pytest.mark.parametrize("name", ["pet", "menu", *(s.name for s in registry.in_menu(True))])
def test_a_screen_has_room_for_it(name):
    fields = {"form": "teen", "name": "Qq", "settings": {"language": "zz"}}
    sim = boot_with(Reader(), {"age_days": 1}, **fields)
    sim.light(True)
    chance = random.Random(name)
    for _ in range(30):
        go_to(sim, name)
        button = chance.choice(("speed", "speed", "play", "play", "feed"))
        if (name, button) != ("settings", "play") or sim.scene.chosen:  # it would change language
            sim.press(button)
        sim.wait(250)
    sim.check()
    sim.power_off()


@pytest.mark.parametrize("script", [scripts.screens, album.shots])
def test_the_gallerys_later_pages_have_room_for_it(script, monkeypatch):
    """Results, parties, news and the like, which take more than a few presses to reach."""
    for module in vars(gallery).values():
        if getattr(module, "Take", None) is Take:
            monkeypatch.setattr(module, "Take", ReadTake)
    assert len(list(script("zz"))) > 40


@pytest.mark.parametrize("hours", [2, 6])  # some actions are for the morning, some for later
def test_every_card_and_note_of_office_has_room_for_it(hours):
    sim = Reader()
    resume(sim, job_in("3-3", hours=hours), "zz")
    shift, game = shift_of(sim), sim.scene
    for action in range(len(ACTIONS)):
        pick(sim, action, action % 6 if action < WORK else NOBODY)
        sim.press("reset")
    notes = sim.interpreter.load("tama.scenes.office.notes")
    game.page = notes.Notes(shift, (*notes.BOARD, notes.SUMMARY))
    for button in ("feed", *["speed"] * len(notes.BOARD)):
        sim.press(button)
    shift.visit(0)  # the door's question
    sim.press("speed")
    sim.check()
    sim.power_off()


@pytest.mark.parametrize("pet", [{}, {"age_days": 1, "hearts": [1, 16_000]}], ids=["egg", "grave"])
def test_a_lifes_two_ends_have_room_for_it(pet):
    sim = boot_with(Reader(), pet, settings={"language": "zz"})
    sim.light(True)
    sim.wait(12_000)
    assert (sim.status["state"] == "dead") == bool(pet)
    sim.check()
    sim.power_off()


def test_the_notices_and_the_crash_screen_have_room_for_it():
    sim = boot_with(Reader(), {"age_days": 1}, settings={"language": "zz"})
    for kind in sim.interpreter.load("tama.scenes.notice")._TEXTS:
        sim.world.notice = (kind, "")
        sim.world.open("pet")
        sim.wait(1500)
        assert sim.screen_name == "notice"
        sim.press("play")
    sim.crashes_expected = True
    sim.scene.update = lambda real_ms: {}[7]
    sim.press("play")
    sim.wait(500)
    assert sim.shows("KeyError: 7")
    sim.check()
    sim.power_off()
