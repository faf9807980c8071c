# Written by `tama art` from assets/words/office_lobby.toml. Edit that file.
# fmt: off
BOSSES = 74477568  # a list of 3, 38x8
LOCKED = 74477571  # one phrase, 46x8
RESUME = 74477572  # one phrase, 33x8
NO_LEVELS = 74477573  # one phrase, 84x16
DROP_JOB = 74477574  # one phrase, 74x16
REASONS = 74477575  # a list of 10, 75x8
