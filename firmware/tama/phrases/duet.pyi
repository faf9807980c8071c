# Written by `tama art` from assets/words/duet.toml. Edit that file.
# fmt: off
TITLE = 125530112  # one phrase, 20x8
HELP = 125530113  # one phrase, 47x32
LISTEN = 125530114  # one phrase, 27x8
YOUR_TURN = 125530115  # one phrase, 33x8
RIGHT = 125530116  # one phrase, 24x8
AGAIN = 125530117  # one phrase, 36x8
NEW_DANCE = 125530118  # one phrase, 44x8
DANCES = 125530119  # one phrase, 24x8
STREAK = 125530120  # one phrase, 24x8
NEW_RECORD = 125530121  # one phrase, 46x8
NOISY = 125530122  # one phrase, 43x16
