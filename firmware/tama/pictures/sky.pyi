# Written by `tama art` from assets/art/sky.txt. Edit that file.
# fmt: off
SKY = 31670272  # 5 pictures, 15x12
