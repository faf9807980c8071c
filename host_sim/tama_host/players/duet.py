"""Plays the owner's part in a duet."""

from collections.abc import Callable, Sequence

from tama_host.device import Device
from tama_host.errors import UserError
from tama_host.sim import Simulator

_ROUND_LIMIT_MS = 15_000


def clap(device: Device, real_ms: float = 30) -> None:
    device.sound(True)
    device.wait(real_ms)
    device.sound(False)


def tap(device: Device) -> None:
    device.press("play")


def beat_out(device: Device, times: Sequence[float], beat: Callable[[Device], None]) -> None:
    """Make a `beat` at each of these times from now."""
    start_ms = device.now_ms
    for real_ms in times:
        device.wait(max(0, start_ms + real_ms - device.now_ms))
        beat(device)


def await_turn(sim: Simulator) -> list[int]:
    """On the duet screen: start a game if none is on, hear the pet out, and give its rhythm."""
    end_ms = sim.now_ms + _ROUND_LIMIT_MS
    while sim.screen_name == "duet" and sim.now_ms < end_ms:
        scene = sim.scene
        if scene.listening and scene.times:
            return list(scene.times)
        if scene.listening:
            tap(sim)
        sim.wait(50)
    raise UserError(f"no duet is going on: the screen is {sim.screen_name}")


def play_round(sim: Simulator, clapping: bool = False) -> None:
    """Answer one rhythm rightly."""
    beat_out(sim, await_turn(sim), clap if clapping else tap)
