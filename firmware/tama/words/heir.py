# Written by `tama art` from assets/words/heir.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(4693)
TITLE = _ALL[0]  # one phrase, 72x8
EYES_LIKE = _ALL[1]  # one phrase, 39x8
