"""A pack's house rules: rules.toml becomes assignments at the end of `tama.pet.tuning`."""

import difflib
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tama.pet import Pet, tuning
from tama_host.assets.words import parse_toml
from tama_host.errors import UserError
from tama_host.textfile import read_text

if TYPE_CHECKING:
    from tama_host.pack import Pack

_TUNING = "/lib/tama/pet/tuning.py"
_MAX_BYTES = 16 * 1024

# Each divides a day into a time that fits the pet's line, at every day length.
_VISITS = (1, 2, 3, 4, 6, 8, 12, 24, 48)
_TRIAL_DAYS = 10
_LIT_HOURS = 16
_MINUTES_A_DAY = 24 * 60


@dataclass(frozen=True)
class Rule:
    name: str  # in `tama.pet.tuning`
    kind: type  # float allows whole numbers too
    least: float = False
    most: float = True
    unit: int = 1  # of the key, in those of `name`

    @property
    def standard(self) -> float:
        return self.in_file(getattr(tuning, self.name))

    @property
    def limits(self) -> str:
        if self.kind is bool:
            return "true or false"
        return f"a {'whole ' * (self.kind is int)}number from {self.least} to {self.most}"

    def in_file(self, value: int) -> float:
        return value / self.unit

    def as_written(self, value: float) -> str:
        return ("false", "true")[bool(value)] if self.kind is bool else f"{value:g}"


RULES = {
    "heart_hours": Rule("HEART_MS", float, 0.25, 18, tuning.HOUR_MS),
    "face_hours": Rule("FACE_MS", float, 0.25, 48, tuning.HOUR_MS),
    "battery_hours": Rule("ENERGY_STEP_MS", float, 0.25, 48, tuning.HOUR_MS),
    "feed_wait_minutes": Rule("FEED_WAIT_MS", int, 0, 720, tuning.MINUTE_MS),
    "play_wait_minutes": Rule("PLAY_WAIT_MS", int, 0, 720, tuning.MINUTE_MS),
    "noise_faces": Rule("GRUMPY_FACES", int, 0, 3),
    "wait_on_last_heart": Rule("KEPT_HEARTS", bool),
}


def make(files: list[Path], pack: "Pack") -> dict[str, bytes]:
    """Also says in `pack.rules` what differs from the standard rules."""
    chosen = read(files[0]) if files else {}
    changed = {key: value for key, value in chosen.items() if value != RULES[key].standard}
    if not changed:
        return {}
    numbers = {RULES[key].name: round(value * RULES[key].unit) for key, value in changed.items()}
    in_force = {rule.name: getattr(tuning, rule.name) for rule in RULES.values()} | numbers
    for key, value in changed.items():
        rule = RULES[key]
        standard = rule.as_written(rule.standard)
        pack.rules.append(f"{key} = {rule.as_written(value)}, in place of {standard}")
    visits = {}
    for pace in tuning.PACES:
        fewest = visits_a_day(in_force, pace)
        visits[pace] = fewest or _VISITS[-1]
        if not (fewest or in_force["KEPT_HEARTS"]):
            pack.notes.append(
                f"{files[0]}: at the {pace} pace, not even a visit every half hour keeps the pet "
                "alive; make the hearts last longer, or the waits shorter"
            )
    lines = [
        f"{name} = {value!r}\n" for name, value in (*numbers.items(), ("VISITS_A_DAY", visits))
    ]
    return {_TUNING: pack.sources[_TUNING].read_bytes() + "".join(lines).encode()}


def read(path: Path) -> dict[str, float]:
    """The file's values, by their keys in `RULES`. Raises UserError, with all its mistakes."""
    chosen: dict[str, float] = {}
    mistakes = []
    for written, value in parse_toml(read_text(path, _MAX_BYTES).lower(), path).items():
        key = written.replace("-", "_")
        rule = RULES.get(key)
        if isinstance(value, dict):
            mistakes.append(f"[{written[:40]}]: write the rules with no heading above them")
        elif not rule:
            (nearest,) = difflib.get_close_matches(key[:40], RULES, 1, 0)
            mistakes.append(f"there is no rule {written[:40]}; did you mean {nearest}?")
        elif key in chosen:
            mistakes.append(f"{key} is given twice")
        elif _is_of(rule.kind, value) and rule.least <= value <= rule.most:
            chosen[key] = value
        else:
            mistakes.append(f"{key} must be {rule.limits}, not {repr(value)[:40]}")
    if mistakes:
        raise UserError("\n".join(f"{path}: {mistake}" for mistake in mistakes))
    return chosen


def _is_of(kind: type, value: object) -> bool:
    if isinstance(value, float):
        return kind is float or (kind is int and value.is_integer())
    return type(value) is (bool if kind is bool else int)


def visits_a_day(in_force: dict[str, int], pace: str) -> int | None:
    """The fewest, evenly spread, that keep a pet from dying under these values of `tuning`."""
    return next((visits for visits in _VISITS if _survives(in_force, pace, visits)), None)


def _survives(in_force: dict[str, int], pace: str, visits: int) -> bool:
    """Each visit is a press of Feed and one of Play. The room is silent, and dark at night."""
    pet = Pet(pace)
    pet.hearts.resize(pet.hearts.step * in_force["HEART_MS"] // tuning.HEART_MS)
    pet.faces.resize(in_force["FACE_MS"] * tuning.PACES[pace])
    pet.battery.resize(in_force["ENERGY_STEP_MS"] * tuning.PACES[pace])
    step_min = _MINUTES_A_DAY // _VISITS[-1]
    for minute in range(0, _TRIAL_DAYS * _MINUTES_A_DAY, step_min):
        pet.set_light(minute % _MINUTES_A_DAY < _LIT_HOURS * 60)
        if minute % (_MINUTES_A_DAY // visits) == 0:
            if pet.feed():
                pet.feed_wait_ms = in_force["FEED_WAIT_MS"]
            if pet.play():
                pet.play_wait_ms = in_force["PLAY_WAIT_MS"]
        pet.advance(step_min * tuning.MINUTE_MS)
    return pet.alive
