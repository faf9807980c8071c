"""What the page's MicroPython runs besides the firmware. Nothing here is run by CPython."""
