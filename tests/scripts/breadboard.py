"""Lets the real app run on the unix port in virtual time, on the page's `machine` and `time`."""

import asyncio  # noqa: F401  (it must keep the real `time`)
import sys

sys.path.append(__file__.rsplit("/", 3)[0] + "/host_sim")

from tama_host.web.runtime import machine, time

time.now_us = ((1 << 30) - 100_000) * 1000  # the ticks are about to wrap
machine.SPI.write = lambda self, data: None  # nobody looks at the picture
sys.modules["time"] = time
sys.modules["machine"] = machine
