"""The quicker core takes the same cycles, and leaves the same memory, as rp2040py's own."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.chips import micropython_image
from tests.emulator.quicken import CORE, SUFFIX

pytestmark = pytest.mark.chip

# It divides, polls each bus, with and without DMA, and sleeps until an interrupt.
BOOT = b"""
import machine, time
numbers = [(a // b, a % b) for a in (0, 7, -7, 2**29, 3**30) for b in (1, -2, 3, -2**29)]
spi = machine.SPI(0, 1_000_000, sck=18, mosi=19, miso=None)
spi.write(bytes(4))
spi.write(bytes(84))
time.sleep_ms(3)
seconds = machine.I2C(0, scl=5, sda=4).readfrom_mem(0x68, 0, 7)
open("done", "w").close()
"""
RUN = """
import hashlib, importlib.util, sys
from pathlib import Path

class Core:
    def find_spec(name, *_):
        if name.endswith(".{core}"):
            return importlib.util.spec_from_file_location(name, {path!r})

sys.meta_path.insert(0, Core)
from tama_host.chip import ChipDevice

chip = ChipDevice(Path({image!r}), {{"/boot.py": {boot!r}}})
chip.fit_clock()
chip.power_on()
chip.wait(200)
assert "/done" in chip.files(), chip.console
mcu = chip._processor.rp2040
print(chip.cycles, list(mcu.core.registers)[:16], hashlib.sha256(mcu.sram).hexdigest())
"""


def test_it_runs_micropython_exactly_as_the_original_does():
    native = Path(sys.modules["rp2040py"].__file__).with_name("native")
    cores = [native / f"{CORE}{suffix}" for suffix in (SUFFIX, ".abi3.so")]
    if not all(core.exists() for core in cores):
        pytest.skip("THE QUICKER EMULATOR IS NOT BUILT: `make test-chip` builds it")
    given = {"core": CORE, "image": str(micropython_image()), "boot": BOOT}
    quick, original = (
        subprocess.check_output([sys.executable, "-c", RUN.format(path=str(core), **given)])
        for core in cores
    )
    assert quick == original
