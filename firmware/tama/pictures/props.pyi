# Written by `tama art` from assets/art/props.txt. Edit that file.
# fmt: off
WINDOW_DAY = 128835584  # one picture, 19x15
WINDOW_NIGHT = 128835585  # one picture, 19x15
CAKE = 128835586  # one picture, 7x7
CACTUS = 128835587  # one picture, 9x11
APPLE = 128835588  # 3 pictures, 13x12
BALL = 128835591  # 2 pictures, 11x11
LOVE = 128835593  # one picture, 9x9
NOTE = 128835594  # 2 pictures, 9x9
ALARM = 128835596  # one picture, 5x9
QUERY = 128835597  # one picture, 7x9
ANGER = 128835598  # one picture, 9x9
SWEAT = 128835599  # one picture, 7x9
SIGH = 128835600  # one picture, 10x9
SNORE = 128835601  # 2 pictures, 15x12
SPARKLE = 128835603  # 2 pictures, 12x12
WISH_FOOD = 128835605  # one picture, 17x17
WISH_PLAY = 128835606  # one picture, 17x17
WISH_SLEEP = 128835607  # one picture, 17x17
EGG = 128835608  # 3 pictures, 15x17
PUFF = 128835611  # 2 pictures, 31x25
GHOST = 128835613  # 2 pictures, 15x16
GRAVE = 128835615  # one picture, 19x13
