"""The manual's dimmer is run as written, and what the simulator lacks is told on the screen."""

import re

from tama_host import paths
from tama_host.navigation import open_screen, wait_for_screen

PAGE = (paths.MANUAL / "making" / "pins.md").read_text(encoding="utf-8")
(DIMMER,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_dimmer_follows_its_knob_and_its_switch(folder, sim_with):
    sim = sim_with(folder({"screens/dimmer.py": DIMMER}))
    sim.boot()
    assert sim.spare_pins() == {}
    open_screen(sim, "dimmer")
    sim.set_voltage(26, 3.3)
    sim.wait(200)
    assert sim.shows("100 %")
    assert sim.spare_pins() == {2: ("input", 1), 16: ("pwm", (1000, 65535)), 26: ("adc", 3.3)}
    sim.drive_pin(2, False)
    sim.wait(200)
    assert sim.spare_pins()[16] == ("pwm", (1000, 0))


def test_a_screen_is_told_that_the_board_will_run_it(folder, sim_with):
    source = DIMMER.replace("ADC(26)", "RTC()").replace("import ADC", "import RTC")
    sim = sim_with(folder({"screens/dimmer.py": source}))
    sim.crashes_expected = True
    sim.boot()
    sim.world.open("dimmer")
    wait_for_screen(sim, "notice")
    (event,) = (event for event in sim.events if event["event"] == "set_aside")
    assert event["place"] == "dimmer.py:9"
    assert event["error"].endswith("machine.RTC is not simulated, but will run on the board")
