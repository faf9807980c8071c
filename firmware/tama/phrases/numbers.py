# Written by `tama art` from assets/words/numbers.toml. Edit that file.
# fmt: off
TITLE = 113086464  # one phrase, 30x8
PLAY = 113086465  # one phrase, 19x8
RESUME = 113086466  # one phrase, 33x8
FROM_ZERO = 113086467  # one phrase, 38x8
SURE = 113086468  # one phrase, 32x8
RECORDS = 113086469  # one phrase, 28x8
HELP = 113086470  # one phrase, 20x8
BEST_SCORE = 113086471  # one phrase, 38x8
BEST_ROUND = 113086472  # one phrase, 42x8
MOVE = 113086473  # one phrase, 21x8
PICK = 113086474  # one phrase, 20x8
ROUND = 113086475  # one phrase, 20x8
PICK_THE = 113086476  # one phrase, 41x8
HIGHEST = 113086477  # one phrase, 31x8
LOWEST = 113086478  # one phrase, 27x8
SCORE = 113086479  # one phrase, 24x8
UNTIMED = 113086480  # one phrase, 78x8
RIGHT = 113086481  # one phrase, 35x8
NEW_RECORD = 113086482  # one phrase, 60x8
IT_WAS = 113086483  # one phrase, 35x8
RESTART = 113086484  # one phrase, 71x8
NEXT = 113086485  # one phrase, 32x8
RETRY = 113086486  # one phrase, 38x8
RULES = 113086487  # one phrase, 71x32
