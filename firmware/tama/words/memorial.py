# Written by `tama art` from assets/words/memorial.toml. Edit that file.
# fmt: off
from tama.words import in_both_languages

_ALL = in_both_languages(8863)
TITLE = _ALL[0]  # one phrase, 33x8
LONGEST = _ALL[1]  # one phrase, 52x8
NOBODY = _ALL[2]  # one phrase, 44x24
CALL_BACK = _ALL[3]  # one phrase, 51x8
RETURNS = _ALL[4]  # one phrase, 29x8
LEAVES = _ALL[5]  # one phrase, 24x8
CONFIRM = _ALL[6]  # one phrase, 77x8
HUNGER = _ALL[7]  # one phrase, 29x16
SAD = _ALL[8]  # one phrase, 29x16
TIRED = _ALL[9]  # one phrase, 29x16
LEFT = _ALL[10]  # one phrase, 42x16
RETIRED = _ALL[11]  # one phrase, 41x16
