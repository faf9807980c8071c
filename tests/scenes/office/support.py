"""Playing the Office game by its buttons, with a look inside the simulator to find the way."""

from tama.games import office
from tama.games.office import NOBODY, record
from tama.games.office.job import Job
from tama_host.navigation import open_screen
from tests.games.office.support import shipped_levels
from tests.support import boot_with

LEVELS = "/lib/tama/games/office/levels"
EVERYTHING = -1  # as the set of lessons that have been read
DOOR, BOARD, PLANT, WINDOW, DESK, COFFEE, BOSS, SEAT = range(8)
PLACE_OF = {
    office.WORK: DESK,
    office.GAZE: WINDOW,
    office.COFFEE: COFFEE,
    office.DECAF: COFFEE,
    office.FOOL: PLANT,
    office.PRAISE: BOSS,
    office.SPEECH: BOSS,
}


def job_in(name="1-2", team=(), **changes):
    """A job in a shipped level, with changes to it and to its first developers."""
    job = Job(next(level for level in shipped_levels() if level.name == name), 12345)
    vars(job).update(changes)
    for developer, stats in zip(job.team, team, strict=False):
        vars(developer).update(stats)
    return job


def open_office(device, progress=None, language="en"):
    device.light(True)
    records = {} if progress is None else {"office": progress}
    boot_with(device, records=records, settings={"language": language})
    open_screen(device, "office")
    device.wait(1600)  # the face that it gains shows first


def resume(sim, job, language="en", learned=EVERYTHING):
    """Power up with this job saved, and go to its room."""
    open_office(sim, {"job": record.pack(job), "learned": learned}, language)
    sim.press("play")
    assert page(sim) == "Walk"


def page(sim):
    return type(sim.scene.page).__name__


def shift_of(sim):
    return sim.scene.page._shift


def walk_to(sim, place):
    floor = shift_of(sim).floor
    steps = floor.places.index(place) - floor.stops.index(floor.pet_x)
    for _ in range(abs(steps)):
        sim.press("speed" if steps > 0 else "feed", 30)
    while floor.pet_x != floor.stop_at(place):
        assert sim.scene.page.place() == place
        sim.wait(100)


def pick(sim, action, seat=NOBODY):
    """Walk there and turn to the action's card."""
    walk_to(sim, PLACE_OF.get(action, SEAT + seat))
    while page(sim) != "Cards":
        sim.press("play")
    for _ in range(office.WORK + 1):
        if sim.scene.page.action == action:
            return
        sim.press("speed")
    raise AssertionError(f"no card for action {action}")


def do(sim, action, seat=NOBODY):
    pick(sim, action, seat)
    sim.press("play")


def read_on(sim):
    """Press Play until the pet may walk or the job is over. Returns all that was written."""
    texts = []
    while page(sim) not in ("Walk", "Result"):
        texts += sim.texts
        sim.press("play")
    return " ".join(texts).replace("\n", " ")
