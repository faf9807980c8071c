# Written by `tama art` from assets/art/empty.txt. Edit that file.
# fmt: off
PICTURES = 4218880  # one picture, 28x32
