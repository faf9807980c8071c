"""What a Pico's MicroPython has and ours may lack. Using it must not look like a mistake."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

# From `dir` and `help("modules")` on a Pico, less what both the simulator and the page have.
_MEMBERS = {
    "machine": "I2CTarget I2S RTC Signal SoftI2C SoftSPI USBDevice WDT PWRON_RESET WDT_RESET "
    "bitstream bootloader deepsleep dht_readinto freq idle lightsleep mem8 mem16 reset "
    "reset_cause soft_reset time_pulse_us unique_id",
    "I2C": "init readfrom readfrom_into readfrom_mem readinto scan start stop write writevto",
    "SPI": "LSB MSB deinit init read readinto write_readinto",
    "time": "ticks_cpu time_ns",
    "asyncio": "Event Loop Lock StreamReader StreamWriter Task TimeoutError current_task gather "
    "wait_for wait_for_ms",
    "micropython": "RingIO heap_lock heap_unlock kbd_intr mem_info opt_level qstr_info schedule "
    "stack_use",
    "framebuf": "FrameBuffer1",
    "gc": "disable enable isenabled mem_alloc",
    "os": "VfsFat VfsLfs2 chdir dupterm dupterm_notify getcwd ilistdir mount rmdir sep statvfs "
    "sync umount uname unlink",
    "select": "POLLERR POLLHUP POLLIN select",
    "sys": "argv byteorder maxsize path platform ps1 ps2 stderr stdin version version_info",
}
HARDWARE_MODULES = ("_thread", "dht", "ds18x20", "onewire", "rp2")
RADIO_MODULES = ("bluetooth", "network", "ntptime", "requests", "socket", "ssl", "urequests")
LIBRARY_MODULES = ("cryptolib", "deflate", "platform", "uctypes", "vfs")  # the page has its own
_I2C_PARTS = (0x3C, 0x3D, 0x68)  # the OLEDs and the clock chip


class NotSimulated(NotImplementedError):
    __module__ = "builtins"  # so that a traceback gives its bare name


def refuse(what: str) -> "NoReturn":
    board = "a Pico W" if what.split(".")[0] in RADIO_MODULES else "the board"
    raise NotSimulated(f"{what} is not simulated, but will run on {board}")


def check_address(address: int) -> None:
    if address not in _I2C_PARTS:
        refuse(f"An I2C part at {address:#x}")


class Absent:
    """Stands for a module, a class, a function or a value. It can be imported, but not used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> "Absent":
        if member.startswith("__"):
            raise AttributeError(member)
        return Absent(f"{self._name}.{member}")

    def __call__(self, *arguments: object, **named: object) -> "NoReturn":
        refuse(self._name)

    __getitem__ = __setitem__ = __iter__ = __str__ = __bool__ = __call__
    __eq__ = __lt__ = __gt__ = __add__ = __or__ = __call__


def fill_in(name: str, stand_in: "Any") -> "Any":
    """Give the stand-in for a module or a class an `Absent` for each member that it lacks."""
    for member in _MEMBERS.get(name, "").split():
        if not hasattr(stand_in, member):
            setattr(stand_in, member, Absent(f"{name}.{member}"))
    return stand_in
