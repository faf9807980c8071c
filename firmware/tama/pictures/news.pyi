# Written by `tama art` from assets/art/news.txt. Edit that file.
# fmt: off
CAKE = 76939264  # one picture, 23x19
SEED = 76939265  # one picture, 17x20
PURSE = 76939266  # one picture, 19x17
