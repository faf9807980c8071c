"""Carries what the two sensors report to the pet. docs/inside/rules.md has the table."""

from tama import const
from tama.pet.rules import LIGHT, SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.boards import Board
    from tama.world import World

_BRIDGE_GAME_MS = const(500)
_BRIDGE_REAL_MS = const(100)
# Asleep at the 1 h day, 11 game seconds of noise outlast the waking limit by only 41 real ms.
_POLL_ASLEEP_MS = const(20)
_POLL_AWAKE_MS = const(100)
_POLL_CLAPS_MS = const(15)
_POLL_STEADY_MS = const(5000)
_POLL_CALM_MS = const(30_000)
_CLAP_QUIET_MS = const(100)  # a sound that follows a shorter hush belongs to the clap before it
_LONGEST_RUN_MS = const(3_600_000)  # game time; counting on would outgrow a small integer

_LEVELS = {"high": 1, "low": 0, "auto": None}


class Room:
    """Keeps `world.light`, `world.sound` and `world.claps` true, and the pet told."""

    def __init__(self, board: "Board", world: "World") -> None:
        self._light = board.light
        self._sound = board.sound
        self._world = world
        self._light_ms = self._sound_ms = 0  # the runs so far, in game time
        self._sound_first = False
        self._deaf = False
        self._on = True  # the modules have power
        self._speed = world.life.clock.speed

    def apply_settings(self) -> None:
        settings = self._world.settings
        self._light.rest_at(int(settings["light_active"] == "low"))
        self._sound.rest_at(_LEVELS[settings["sound_rest"]])
        if not settings["light_sensor"]:
            self._light.end_run()
        if not settings["sound_sensor"]:
            self._sound.end_run()
        self.power(self._on)

    def power(self, on: bool) -> None:
        """While the modules have none, their outputs mean nothing."""
        self._on = on
        self._light.listen(on and self._world.settings["light_sensor"])
        self.deafen(self._deaf)

    def deafen(self, deaf: bool) -> None:
        """Ignore the microphone, while the buzzer sounds."""
        self._deaf = deaf
        self._sound.listen(self._on and self._world.settings["sound_sensor"] and not deaf)

    def has_news(self) -> bool:
        return self._light.latched or self._sound.latched

    def poll(self, now: int) -> bool:
        """Catch up with the sensors. True if the room looks or sounds different now."""
        world, light, sound = self._world, self._light, self._sound
        life = world.life
        pet = life.pet
        speed, self._speed = self._speed, life.clock.speed  # a change of speed forces a poll
        bridge_ms = max(_BRIDGE_GAME_MS // speed, _BRIDGE_REAL_MS)

        changed = False
        if sound.poll(now, bridge_ms):
            if world.claps is not None and not self._deaf:
                changed = not world.sound or sound.gained_ms >= _CLAP_QUIET_MS
                world.claps += changed
            self._sound_ms = min(self._sound_ms + sound.gained_ms * speed, _LONGEST_RUN_MS)
            pet.notice(SOUND, self._sound_ms, sound.held and not self._deaf)
        elif not sound.held:
            pet.set_sound(False)
        if not sound.active:
            self._sound_ms = 0
            self._sound_first = False

        if light.poll(now, bridge_ms):
            if not world.light:
                self._sound_first = sound.active
            self._light_ms = min(self._light_ms + light.gained_ms * speed, _LONGEST_RUN_MS)
            if self._sound_first:
                # A pulse train is confirmed later than a level. Light must not win by that alone.
                pet.notice(LIGHT, min(self._light_ms, self._sound_ms), False)
            else:
                pet.notice(LIGHT, self._light_ms, light.held)
        elif not light.held:
            pet.set_light(False)
        if not light.active:
            self._light_ms = 0

        changed = changed or world.light != light.active or world.sound != sound.active
        world.light = light.active
        world.sound = sound.active
        if light.active:
            world.lit_once = True
        life.report()
        return changed

    def due_ms(self) -> int:
        """Time until the next `poll`, unless an edge comes first."""
        light, sound = self._light, self._sound
        world = self._world
        if sound.active and world.claps is not None:
            return _POLL_CLAPS_MS
        if (light.active and not light.held) or (sound.active and not sound.held):
            if world.calm and not self.deciding():
                return max(_BRIDGE_GAME_MS // self._speed, _POLL_AWAKE_MS)
            return _POLL_ASLEEP_MS if world.life.pet.asleep else _POLL_AWAKE_MS
        if world.calm and not sound.active:
            return _POLL_CALM_MS
        return _POLL_ASLEEP_MS if self._sound_first and self.deciding() else _POLL_STEADY_MS

    def deciding(self) -> bool:
        """Whether light or sound is counting toward waking the pet, or claps are being timed."""
        if self._world.claps is not None:
            return True
        life = self._world.life
        listening = life.pet.asleep and life.pet.alive and not life.sitter
        return listening and (self._light.active or self._sound.active)
