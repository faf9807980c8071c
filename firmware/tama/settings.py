"""The owner's settings. They outlast the pet."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

MIN_CONTRAST = 49  # the panel's Vop
MAX_CONTRAST = 90

# Each setting's values. The first is the default.
# As keywords, the names are interned, so other modules need no copy of the long ones.
CHOICES: "dict[str, Sequence[Any]]" = dict(  # noqa: C408
    language=("en", "es"),
    contrast=(63,) + tuple(range(MIN_CONTRAST, MAX_CONTRAST + 1)),
    buzzer=(True, False),
    backlight=("auto", "on", "off"),
    backlight_active=("high", "low"),
    light_sensor=(True, False),
    light_active=("low", "high"),
    sound_sensor=(True, False),
    sound_rest=("auto", "high", "low"),
    volume=("loud", "quiet"),  # while "buzzer" is on
    upside_down=(False, True),
    clock_hours=(24, 12),
    locked=(False, True),  # kept, so that a battery that bounces in its holder does not unlock it
    cells=(2, 3),  # AA, in series
    cell_kind=("alkaline", "nimh"),
    batteries=(False, True),  # only for a W, which cannot tell by itself
    # The wiring check learns these two.
    oled=("ssd1306", "sh1106"),
    threshold=range(100),  # a photoresistor's, in percent; 0 until it is learned
)
TRANSLATIONS: "tuple[str, ...]" = ()  # a pack's languages


def restore(saved: "dict[str, Any]") -> "dict[str, Any]":
    """A full set: a missing or unknown value becomes the default, and unknown names are kept."""
    settings = dict(saved)
    if saved.get("language") in TRANSLATIONS:
        set_language(settings, saved["language"])
    for name, values in CHOICES.items():
        value = settings.get(name)
        if type(value) is not type(values[0]) or value not in values:
            settings[name] = values[0]
    return settings


def language_index(settings: "dict[str, Any]") -> int:
    """Which member of each phrase in `tama.words` to show."""
    return CHOICES["language"].index(settings["language"])


def translation(settings: "dict[str, Any]") -> str:
    """The chosen language if it is a pack's and the pack is here, or else ""."""
    code: str = settings.get("translation", "")
    return code if code in TRANSLATIONS and settings["language"] == "en" else ""


def set_language(settings: "dict[str, Any]", code: str) -> None:
    """A pack's language is English with a translation, so a save outlasts the pack."""
    settings.pop("translation", None)
    if code not in CHOICES["language"]:
        settings["translation"], code = code, "en"
    settings["language"] = code
