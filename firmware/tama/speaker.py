"""Plays the tunes that scenes ask for, and keeps them from the microphone."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.room import Room
    from tama.world import World
    from tama_drivers.buzzer import Buzzer


def sound(buzzer: "Buzzer", world: "World", room: "Room") -> int:
    """Start, continue or stop the tune. While the buzzer is busy, returns when to call again."""
    pet = world.life.pet
    tune, world.next_tune = world.next_tune, None
    if not world.settings["buzzer"] or (pet.asleep and pet.alive and not world.alarm):
        buzzer.stop()
    elif tune:
        room.deafen(True)
        buzzer.play(tune)
    due_ms = buzzer.poll()
    if not buzzer.busy:
        room.deafen(False)
    return due_ms
