"""The maps, the result, the party for a cleared company, and the ending."""

import pytest

from tama.games import office
from tama.games.office import DAY_HOURS, record
from tama_host.gallery.office import shots
from tama_host.navigation import open_screen
from tests.games.office.support import level_file
from tests.scenes.office.support import (
    LEVELS,
    do,
    job_in,
    open_office,
    page,
    read_on,
    resume,
    shift_of,
)
from tests.support import boot_with

LANGUAGES = ["en", "es"]
NAMES = [f"{company}-{project}" for company in "123" for project in "123"]


def won(names):
    return dict.fromkeys(names, 2)


def on_the_map(sim):
    return [project.name for project in sim.scene.page._street.projects]


def finish(sim, name, stars, language="en", **changes):
    """Work a project's last hour and leave its result. Returns the pages up to the map."""
    job = job_in(name, **changes)
    job.hours = job.level.days * DAY_HOURS - 1
    open_office(sim, {"job": record.pack(job), "stars": stars}, language)
    sim.press("play")
    do(sim, office.WORK)
    read_on(sim)
    sim.press("play")
    pages = []
    while page(sim) == "Party":
        pages.append((" ".join(sim.texts).replace("\n", " "), sim.screen()))
        sim.press("play")
    assert page(sim) == "Lobby"
    return pages


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_company_has_its_map(sim, golden, language):
    open_office(sim, {"stars": {"1-1": 3, "1-2": 1, "1-3": 2, "2-1": 2}}, language)
    for company, button, taps in ((2, "speed", 0), (3, "speed", 2), (1, "feed", 4)):
        for _ in range(taps):
            sim.press(button)
        sim.wait(700)
        assert on_the_map(sim) == NAMES[company * 3 - 3 : company * 3]
        golden(f"office-map-{company}-{language}", sim.screen())


def test_a_tap_selects_at_once_and_the_pet_follows(sim):
    open_office(sim, {"stars": won(NAMES)})
    sim.wait(700)
    street = sim.scene.page._street
    sim.press("speed")
    assert sim.shows("Smart Toaster")
    on_the_way = street.pet_x
    sim.wait(700)
    assert street.pet_x > on_the_way
    sim.press("speed", 30)
    sim.press("play", 30)
    read_on(sim)
    assert shift_of(sim).job.level.name == "1-3"


def test_the_pet_on_the_map_is_your_own(sim):
    pictures = set()
    for form in ("baby", "owl"):
        sim.light(True)
        boot_with(sim, form=form)
        open_screen(sim, "office")
        sim.wait(700)
        pictures.add(sim.screen())
        sim.power_off()
    assert len(pictures) == 2


def test_opening_reads_one_map_only(sim):
    open_office(sim, {"stars": won(NAMES[:4])})
    sim.wait(700)
    assert [each.name for each in sim.scene.page._atlas.projects if each.level] == NAMES[3:6]


@pytest.mark.parametrize(
    ("language", "message"), [("en", "First win Reply All 2"), ("es", "Primero gana")]
)
def test_a_locked_project_names_the_one_to_win(sim, language, message):
    open_office(sim, language=language)
    for button in ("speed", "speed", "speed", "play"):
        sim.press(button)
    assert sim.shows(message)
    sim.press("play")
    assert page(sim) == "Lobby"
    assert not sim.shows(message)


def test_owners_levels_are_gathered_by_their_names(sim):
    for name in ("1-4", "Acme-b", "acme-a", "able", "zed"):
        sim.write_file(f"{LEVELS}/{name}.json", level_file())
    open_office(sim)
    maps = []
    for _ in range(14):
        if on_the_map(sim) not in maps:
            maps.append(on_the_map(sim))
        sim.press("speed")
    own = [["acme-a", "acme-b"], ["able", "zed"]]
    assert maps == [NAMES[:3], ["1-4"], NAMES[3:6], NAMES[6:], *own]


@pytest.mark.parametrize(
    ("name", "stars", "changes", "count"),
    [
        ("1-2", ["1-1"], {}, 0),
        ("1-3", NAMES[:2], {"work": 639_000}, 0),  # lost
        ("1-3", NAMES[:2], {}, 2),
        ("1-2", ["1-1", "1-3"], {}, 2),
        ("1-2", NAMES[:3], {}, 0),  # seen before
        ("1-3", NAMES[:3], {}, 2),  # the last project shows it again
        ("3-3", NAMES[6:8], {}, 2),
        ("2-3", NAMES[:5] + NAMES[6:], {}, 5),
    ],
)
def test_when_there_is_a_party(sim, name, stars, changes, count):
    assert len(finish(sim, name, won(stars), **changes)) == count


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_ending_does_not_wait_for_an_owners_company(sim, golden, language):
    sim.write_file(f"{LEVELS}/4-1.json", level_file())
    pages = finish(sim, "3-3", won(NAMES[:8]), language)
    assert "7/9" in pages[1][0]
    assert "19/27" in pages[4][0]
    for number, (_, picture) in enumerate(pages):
        golden(f"office-party-{number}-{language}", picture)
    assert sim.shows("Acme")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "work"), [("won", 315_000), ("lost", 359_000)])
def test_the_result(sim, golden, language, name, work):
    resume(sim, job_in(hours=23, work=work), language)
    do(sim, office.WORK)
    read_on(sim)
    golden(f"office-{name}-{language}", sim.screen())


def test_the_gallery_shows_every_map_and_party():
    pictures = dict.fromkeys(picture for _, picture in shots("en"))
    assert len(pictures) == 3 + 3 + 2 + 2 + 5  # maps, a level, two parties, one with the ending
