"""The firmware's event lines in plain words. Any key may be missing or of another type."""

from tama_host.device import Event

GAUGES = {"health": 3, "happiness": 3, "energy": 100}  # each when full

_PHRASES = {
    "boot": "started, tama {version}",
    "fed": "was fed",
    "played": "played",
    "slept": "fell asleep",
    "woke": "woke up ({cause})",
    "level": "a gauge moved",
    "speed": "a day now takes {day_hours} h",
    "died": "died ({cause})",
    "reset": "a new pet hatched",
    "screen": "screen: {name}",
    "grew": "grew: {form}",
    "pace": "the pace is now {pace}",
    "returned": "{name_of_pet} was called back",
    "found": "dreamt of keepsake {keepsake}",
    "coins": "coins +{earned} ({reason}), now {coins}",
    "bought": "bought {good}, coins now {coins}",
    "treat": "ate {treat}, coins now {coins}",
    "spent": "coins -{spent}, now {coins}",
    "stocked": "the shop now has {treat}",
    "wore": "now wears {hat}",
    "birthday": "birthday: {days} days old",
    "sprout": "its sprout {stage}",
    "planted": "retired, and its seed was planted",
    "duet": "sang a duet",
    "cells_low": "the batteries are low: {charge} %",
    "cells_empty": "stopped, as the batteries are empty",
    "set_aside": "set aside {place}: {error}",
    "records_full": "the records are full of those of {name}; hold Play to erase them",
    "crash": "CRASHED: {error}",
}
GOODS = (  # in the order of `tama.pet.shop.PRICES`
    *("cap", "bow", "party hat", "beanie", "top hat", "crown", "wizard hat", "flower wreath"),
    *("rug", "lamp", "bed", "fish bowl", "radio", "toy train"),
)
TREATS = (  # in the order of `tama.pet.treats.PRICES`
    *("cookie", "strawberry", "ice cream", "doughnut"),
    *("watermelon", "lollipop", "pizza", "cupcake", "pancakes"),
)
_THE_GOODS = {number: f"the {name}" for number, name in enumerate(GOODS)}
_NUMBERED = {  # keys whose numbers have words
    "good": _THE_GOODS,
    "hat": _THE_GOODS | {-1: "no hat"},
    "treat": {number: f"the {name}" for number, name in enumerate(TREATS)},
    "stage": {1: "has a bud", 2: "is in flower", 3: "dropped a seed"},
}
_WISHES = {
    "treat": "{treat}",
    "hat": "{hat}",
    "numbers": "a round of Numbers",
    "office": "a project in Office",
    "night": "an early night",
    "duet": "a duet",
    "dance": "a dance",
}
_SAID = {  # by the event's `about`
    "woke": "a noise woke it",
    "light": "too bright to sleep",
    "sound": "too noisy to sleep",
    "dark": "it sleeps in the dark",
    "quiet": "it sleeps in silence",
    "menu": "there is a menu",
    "peekaboo": "it knows peekaboo",
}
_SWITCHES = {  # by the event's `on`
    "sitter": {True: "the sitter came", False: "the sitter left"},
    "unsaved": {True: "SAVES ARE FAILING", False: "saves work again"},
}
_UNSAVED = {  # by the event's `cause`
    "full": "the flash is full",
    "memory": "out of memory",
    "flash": "the flash does not take them",
    "state": "a screen's records cannot be saved",
    "newer": "the save is from a later release",
    "unreadable": "the save cannot be read",
}
_IN_EVERY_EVENT = {"event", "state", "pace", "day_hours", "name_of_pet", "age_s", *GAUGES}


def printable(text: str) -> str:
    """Without the control characters that would upset a terminal."""
    return "".join(mark for mark in text if mark.isprintable())


def duration(seconds: int) -> str:
    """The two largest units, such as "2 d 3 h"."""
    minutes, hours, days = seconds // 60, seconds // 3600, seconds // 86_400
    if days:
        return f"{days} d {hours % 24} h"
    if hours:
        return f"{hours} h {minutes % 60} min"
    return f"{minutes} min {seconds % 60} s" if minutes else f"{seconds} s"


def happening(event: Event) -> str:
    kind = str(event.get("event"))
    wait_ms = event.get("wait_ms")
    if kind == "refused" and "button" in event and isinstance(wait_ms, int):
        wait = f", {duration(-(-wait_ms // 1000))} to wait" if wait_ms else ""
        return printable(f"refused {event['button']}{wait}")
    if kind == "away" and isinstance(event.get("away_s"), int):
        waited = ", and waited on its last heart" if event.get("waited") else ""
        return f"was alone for {duration(event['away_s'])}{waited}"
    if kind == "unsaved" and (cause := _UNSAVED.get(str(event.get("cause")))):
        return f"{_SWITCHES[kind][True]}: {cause}"
    if kind == "slept" and event.get("frail"):
        return "fell asleep, too weak for a night"
    if kind in _SWITCHES and isinstance(event.get("on"), bool):
        return _SWITCHES[kind][event["on"]]
    if kind == "friend" and "guest" in event:
        how = "came to visit" if event.get("called") else "dropped in"
        return printable(f"{event['guest']} {how}")
    if kind == "duet" and "dance" in event:
        return printable(f"learned dance {event['dance']} in a duet")
    worded = {
        key: words.get(event[key], event[key])
        for key, words in _NUMBERED.items()
        if isinstance(event.get(key), int)
    }
    try:
        if kind == "wish":
            wish = str(event["wish"])
            what = _WISHES[wish].format_map(event | worded) if wish in _WISHES else wish
            return printable(f"{'wish granted:' if event['granted'] else 'wished for'} {what}")
        if kind == "said":
            return f"{'advised' if event.get('advice') else 'said'}: {_SAID[str(event['about'])]}"
        return printable(_PHRASES[kind].format_map(event | worded))
    except KeyError:
        extras = [f"{key} {value}" for key, value in event.items() if key not in _IN_EVERY_EVENT]
        return printable(f"{kind} ({', '.join(extras)})" if extras else kind)


def pet(event: Event) -> str:
    """Such as "Pipo, 2 h 5 min old, awake: health 3/3, happiness 2/3, energy 75 %"."""
    if not all(key in event for key in ("state", *GAUGES)):
        return ""
    age = f", {duration(event['age_s'])} old" if isinstance(event.get("age_s"), int) else ""
    return printable(
        f"{event.get('name_of_pet', 'The pet')}{age}, {event['state']}: "
        f"health {event['health']}/3, happiness {event['happiness']}/3, energy {event['energy']} %"
    )
