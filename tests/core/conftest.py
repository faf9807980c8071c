import pytest

from tama import pinfile, pins
from tests.strict import StrictSimulator


@pytest.fixture
def build():
    """Makes unpowered simulators that are wired as their pins.txt says."""
    made = []

    def make(text="", **options):
        made.append(StrictSimulator(wiring=pinfile.parse(text), **options))
        if text:
            made[-1].write_file(pins.OVERRIDES_FILE, text.encode())
        return made[-1]

    yield make
    for sim in made:
        sim.power_off()
        sim.check()
