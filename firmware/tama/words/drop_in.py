# Written by `tama art` from assets/words/drop_in.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(6359)
TITLE = _ALL[0]  # one phrase, 47x8
CAME = _ALL[1]  # one phrase, 27x8
GREETINGS = _ALL[2:6]  # a list of 4, 79x8
