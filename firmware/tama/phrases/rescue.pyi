# Written by `tama art` from assets/words/rescue.toml. Edit that file.
# fmt: off
RESET_HELD = 72986624  # one phrase, 79x24
ALL_DOWN = 72986625  # one phrase, 69x8
TO_SUPPLY = 72986626  # one phrase, 83x16
TO_GROUND = 72986627  # one phrase, 84x16
MORE_HELP = 72986628  # one phrase, 65x8
CRASHED = 72986629  # one phrase, 47x8
RESTARTING = 72986630  # one phrase, 44x8
STOPPED = 72986631  # one phrase, 60x8
