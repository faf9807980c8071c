# Written by `tama art` from assets/words/empty.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(29365)
TITLE = _ALL[0]  # one phrase, 69x8
ADVICE = _ALL[1]  # one phrase, 46x32
