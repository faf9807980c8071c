# Written by `tama art` from assets/art/logo.txt. Edit that file.
# fmt: off
LOGO = 106848256  # one picture, 60x13
