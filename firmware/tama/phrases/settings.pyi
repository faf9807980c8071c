# Written by `tama art` from assets/words/settings.toml. Edit that file.
# fmt: off
TITLE = 100651008  # one phrase, 30x8
LABELS = 100651009  # a list of 9, 51x8
UPSIDE_DOWN = 100651018  # one phrase, 42x8
BRIGHT = 100651019  # one phrase, 53x8
CLOCK = 100651020  # one phrase, 48x8
CELLS = 100651021  # one phrase, 34x8
PINS = 100651022  # one phrase, 60x8
PACE = 100651023  # one phrase, 20x8
RELAXED = 100651024  # one phrase, 29x8
CLASSIC = 100651025  # one phrase, 24x8
RELAXED_PACE = 100651026  # one phrase, 64x8
CLASSIC_PACE = 100651027  # one phrase, 59x8
RELAXED_ASKS = 100651028  # one phrase, 78x24
CLASSIC_ASKS = 100651029  # one phrase, 72x24
HOUSE_ASKS = 100651030  # one phrase, 66x16
LANGUAGE = 100651031  # one phrase, 26x8
ON = 100651032  # one phrase, 7x8
OFF = 100651033  # one phrase, 11x8
AUTO = 100651034  # one phrase, 15x8
HIGH = 100651035  # one phrase, 14x8
LOW = 100651036  # one phrase, 14x8
QUIET = 100651037  # one phrase, 19x8
LOUD = 100651038  # one phrase, 23x8
