# Written by `tama art` from assets/art/traits.txt. Edit that file.
# fmt: off
EYES = 123772928  # 16 pictures, 11x7
BADGE = 123772944  # 8 pictures, 7x5
SPROUT = 123772952  # 12 pictures, 15x7
