# Written by `tama art` from assets/art/sitter.txt. Edit that file.
# fmt: off
GRANNY = 86294528  # 2 pictures, 23x28
SUITCASE = 86294530  # one picture, 17x9
