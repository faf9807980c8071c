# Written by `tama art` from assets/art/talk.txt. Edit that file.
# fmt: off
MOON = 11231232  # one picture, 21x18
BULB = 11231233  # one picture, 21x20
NOISE = 11231234  # one picture, 21x16
HAND = 11231235  # one picture, 18x18
BUTTONS = 11231236  # one picture, 23x16
NOTES = 11231237  # one picture, 18x16
DIGITS = 11231238  # one picture, 23x14
BRIEFCASE = 11231239  # one picture, 21x15
STAR = 11231240  # one picture, 21x17
