# Written by `tama art` from assets/words/office.toml. Edit that file.
# fmt: off
DAYS = 18780160  # a list of 5, 13x8
PLACES = 18780165  # a list of 7, 46x8
LIKES = 18780172  # a list of 6, 27x8
STATS = 18780178  # a list of 4, 45x8
OBSTACLES = 18780182  # a list of 6, 73x8
UNTIL = 18780188  # one phrase, 7x8
WOULD_FIRE = 18780189  # one phrase, 64x8
WOULD_CALL = 18780190  # one phrase, 61x8
WOULD_BACKFIRE = 18780191  # one phrase, 64x8
EFFECT = 18780192  # one phrase, 23x8
WEAK_SPOT = 18780193  # one phrase, 43x8
OLD_TRICK = 18780194  # one phrase, 51x8
MINUTES_OFF = 18780195  # one phrase, 50x8
TOMORROW = 18780196  # one phrase, 64x8
YOUR_ENERGY = 18780197  # one phrase, 39x8
PRODUCTIVITY = 18780198  # one phrase, 48x8
CONFLICT = 18780199  # one phrase, 32x8
WALK = 18780200  # one phrase, 77x16
LOOK_BUSY = 18780201  # one phrase, 73x16
LIE_LOW = 18780202  # one phrase, 72x16
ACTIONS = 18780203  # a list of 14, 61x8
PROMISES = 18780217  # a list of 14, 84x16
REPLIES = 18780231  # a list of 28, 78x16
NEWS = 18780259  # a list of 8, 75x16
