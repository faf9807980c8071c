# Written by `tama art` from assets/words/office_party.toml. Edit that file.
# fmt: off
FATES = 131239936  # a list of 3, 81x16
CLEARED = 131239939  # one phrase, 67x8
NO_BOSSES = 131239940  # one phrase, 77x16
HOLIDAY = 131239941  # one phrase, 79x16
THE_END = 131239942  # one phrase, 28x8
THANKS = 131239943  # one phrase, 70x8
