"""The benchmark's groups. Each is a module here with a function `figures`."""

ON_THE_CHIP = (  # the longest first
    "tour", "pack_tour", "plugin_tour", "plugin_times", "screens", "battery", "response",
    "idle", "office", "numbers", "language", "oled",
)  # fmt: skip
QUICK = ("memory", "clock")  # `make test` runs these too
TIMED = ("replay", "web")  # by the wall clock, so nothing else may run beside them
GROUPS = (*ON_THE_CHIP, *QUICK, *TIMED)
