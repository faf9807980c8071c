"""What the `tama` command and the web page share: what they do to a board, and a Pico's pins.

The page runs these modules on MicroPython. So they import only each other, the firmware and what
`web/runtime/stand_ins.py` stands in for, and rely on neither a dict's order nor a stable sort.

A browser cannot block, so whatever waits for the board is a coroutine. `link.finish` runs one.
"""
