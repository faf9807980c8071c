# Written by `tama art` from assets/words/memorial.toml. Edit that file.
# fmt: off
TITLE = 36302848  # one phrase, 33x8
LONGEST = 36302849  # one phrase, 52x8
NOBODY = 36302850  # one phrase, 44x24
CALL_BACK = 36302851  # one phrase, 51x8
RETURNS = 36302852  # one phrase, 29x8
LEAVES = 36302853  # one phrase, 24x8
CONFIRM = 36302854  # one phrase, 77x8
HUNGER = 36302855  # one phrase, 29x16
SAD = 36302856  # one phrase, 29x16
TIRED = 36302857  # one phrase, 29x16
LEFT = 36302858  # one phrase, 42x16
RETIRED = 36302859  # one phrase, 41x16
