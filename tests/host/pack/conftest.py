import pytest

from tama_host.pack import Pack, applied
from tests.strict import StrictSimulator


@pytest.fixture
def folder(tmp_path):
    """Writes files into a pack's folder, and gives the folder."""

    def write(files):
        for name, content in files.items():
            path = tmp_path / "my pack" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / "my pack"

    return write


@pytest.fixture
def sim_with():
    """Makes an unpowered simulator with the pack in a folder."""
    made = []

    def make(folder):
        with applied(Pack(folder)):
            made.append(StrictSimulator())
        return made[-1]

    yield make
    for sim in made:
        sim.power_off()
        sim.check()
