"""`tama run`: the simulator in real time, in a window or a terminal.

See docs/playing/simulator.md.
"""
