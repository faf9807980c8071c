"""Finds a Pico's serial port, and says why when there is none to be had."""

import errno
import glob
import os
import string
import sys
from pathlib import Path

import serial
from serial.tools import list_ports

from tama_host import paths
from tama_host.errors import UserError
from tama_host.portable.identity import GET_MICROPYTHON as GET_MICROPYTHON

LOCKED_OUT = paths.cite('see "Files from another project" in docs/making/troubleshooting.md')

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = 0x0005
_BOOT_ROMS = ("2e8a:0003", "2e8a:000f")  # RP2040, RP2350
_BOOT_DRIVES = ("RPI-RP2", "RP2350")  # their Board-ID in INFO_UF2.TXT
_USB_DEVICES = Path("/sys/bus/usb/devices")
_MOUNT_POINTS = ("/media/*", "/media/*/*", "/run/media/*/*", "/Volumes/*")


def choose(port: str | None) -> str:
    """`port` if one was given, else that of the only Pico running MicroPython."""
    if port:
        return port
    on_usb = sorted((p for p in list_ports.comports() if p.vid is not None), key=lambda p: p.device)
    picos = [p.device for p in on_usb if (p.vid, p.pid) == (_RASPBERRY_PI, _MICROPYTHON)]
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise UserError(f"several boards are connected ({', '.join(picos)}); pick one with --port")
    if in_bootsel_mode():
        raise UserError(f"the Pico is in BOOTSEL mode; {GET_MICROPYTHON}, then try again")
    if others := [p.device for p in on_usb if p.vid == _RASPBERRY_PI]:
        raise UserError(
            f"the board on {others[0]} does not look like a Pico with MicroPython; plug it in "
            f"with BOOTSEL held and {GET_MICROPYTHON}, or name it with --port"
        )
    also = f", or name it with --port (seen: {', '.join(p.device for p in on_usb)})"
    raise UserError(
        "no Pico found; plug it in with a cable that carries data, not only power"
        + (also if on_usb else "")
        + f". A boot.py that never ends also keeps USB off: {LOCKED_OUT}"
    )


def in_bootsel_mode() -> bool:
    """Whether a boot ROM is on the bus (Linux can tell) or its drive is mounted."""
    for device in _USB_DEVICES.glob("*"):
        if f"{_read(device / 'idVendor')}:{_read(device / 'idProduct')}" in _BOOT_ROMS:
            return True
    drives = [place for pattern in _MOUNT_POINTS for place in glob.glob(pattern)]
    if sys.platform == "win32":
        drives = [f"{letter}:/" for letter in string.ascii_uppercase[2:]]
    notes = [_read(Path(drive, "INFO_UF2.TXT")) for drive in drives]
    return any(f"Board-ID: {name}" in note for note in notes for name in _BOOT_DRIVES)


def open_port(port: str, timeout_s: float) -> serial.Serial:
    try:
        return serial.Serial(port, 115_200, timeout=timeout_s, exclusive=True)
    except OSError as error:
        raise explain(port, error) from None


def explain(port: str, error: OSError) -> UserError:
    """What to do about pyserial's failure to open a port."""
    # On Windows the cause is only in the text, and "access denied" means that the port is taken.
    text = str(error)
    if error.errno in (errno.EBUSY, errno.EAGAIN) or "PermissionError(" in text:
        return UserError(f"{port} is busy; close Thonny, `tama monitor` or whatever has it open")
    if error.errno in (errno.EACCES, errno.EPERM):
        return UserError(
            f"no permission to use {port}; run `sudo usermod -aG {_group_of(port)} $USER`, "
            "then log out and in again"
        )
    if error.errno in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError(" in text:
        return UserError(f"there is no port {port}; plug the Pico in, or leave out --port")
    return UserError(f"{port} does not work as a serial port ({text}); check --port")


def _group_of(port: str) -> str:
    """The group that may use the port, unless that is root's."""
    if sys.platform != "win32":
        import grp

        try:
            if group_id := os.stat(port).st_gid:
                return grp.getgrgid(group_id).gr_name
        except (OSError, KeyError):
            pass
    return "dialout"


def _read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(512).decode(errors="replace").strip()
    except OSError:
        return ""
