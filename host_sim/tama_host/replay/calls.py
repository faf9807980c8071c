"""The story's pet calls the friend's by the real buttons, and both go back to their rooms."""

from collections.abc import Callable

from tama.pet import friends
from tama.scenes import HOME
from tama_host import navigation
from tama_host.cable import Cable
from tama_host.errors import UserError
from tama_host.players.friends import keep_the_name, type_code
from tama_host.replay.stopwatch import TimedSimulator

_FINDING_MS = 2000
_VISIT_MS = 23_000  # up to the offer of a treat, which waits for an answer


def by_code(host: TimedSimulator, guest: TimedSimulator) -> None:
    seen = len(host.events)
    _open_friends(host)
    type_code(host, friends.code(friends.of(guest.world.life)))
    if not _called(host, seen):
        keep_the_name(host)
    _watch(host.wait, host)


def by_cable(host: TimedSimulator, guest: TimedSimulator) -> None:
    seen = len(host.events)
    _open_friends(host)
    _open_friends(guest)
    cable = Cable(host, guest)
    try:
        cable.wait(_FINDING_MS)
        if not _called(host, seen):
            raise UserError("the cable's pins have another use")
        _watch(cable.wait, host, guest)
    finally:
        cable.pull()


def _open_friends(sim: TimedSimulator) -> None:
    navigation.go_to(sim, HOME)  # so that it opens at its first line
    navigation.go_to(sim, "friends")


def _called(sim: TimedSimulator, seen: int) -> bool:
    return any(event["event"] == "friend" for event in sim.events[seen:])


def _watch(wait: Callable[[float], None], *sims: TimedSimulator) -> None:
    sims[0].on_press(_VISIT_MS)
    wait(_VISIT_MS)
    for sim in sims:
        sim.press("reset")  # which leads to the postcard
        sim.on_press(_FINDING_MS)
        sim.wait(_FINDING_MS)
        navigation.go_to(sim, HOME)
