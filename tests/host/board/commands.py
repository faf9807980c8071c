"""Running `tama` and `mpremote` against an emulated chip, and a toy firmware to install.

The emulator is far slower than a Pico when it is busy, so the real firmware goes through each
way of installing once, and the toy through every order of them and every mishap.
"""

import subprocess
import sys
from unittest import mock

from tama_host import build, cli, paths
from tama_host.board import link
from tests.chips import run_until

# The commands' limits suit a Pico. An emulator on a busy computer can be fifty times slower.
PATIENCE = {"_ANSWER_S": 120, "_INTERRUPT_S": 20, "_BOOT_S": 120, "_START_S": 600}
PATIENT_TAMA = f"""
import sys
from tama_host import cli
from tama_host.board import link
vars(link).update({PATIENCE})
sys.exit(cli.main())
"""

TOY_MAIN = "# tama: a toy\nimport tama.game\n"
TOY_GAME = """
import time
from tama import VERSION
from tama_drivers import part
time.sleep_ms(50)
print('{"event": "screen", "name": "%s %s"}' % (VERSION, part.RELEASE))
while True:
    time.sleep_ms(500)
"""


def toy_release(number, folder, monkeypatch, bundled=False):
    """Make the commands install this release of the toy. Returns its board files.

    `part` is a package in odd releases and a module in even ones, and each has a file of its own.
    """
    part = "part/__init__.py" if number % 2 else "part.py"
    texts = {
        "/main.py": TOY_MAIN,
        "/lib/tama/__init__.py": f"VERSION = '{number}'\n",
        "/lib/tama/game.py": TOY_GAME,
        f"/lib/tama/only_in_{number}.json": "{}",
        "/lib/tama_drivers/__init__.py": "",
        f"/lib/tama_drivers/{part}": f"RELEASE = {number}\n",
    }
    if bundled:
        texts["/lib/tama/__init__.py"] += "const = int\n"
        texts["/lib/tama/bundle.py"] = (paths.FIRMWARE / "bundle.py").read_text()
        texts["/lib/tama/extra.py"] = ""
    sources = {place: folder / f"toy{number}" / place[1:] for place in texts}
    for place, path in sources.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(texts[place], newline="\n")
    monkeypatch.setattr(paths, "device_sources", lambda: sources)
    monkeypatch.setattr(paths, "cache_dir", lambda: folder / "cache")
    return build.board_files()


def tama(chip, *arguments):
    """The exit status of a `tama` command on the chip's port."""
    with chip.serial_port() as port, mock.patch.multiple(link, **PATIENCE):
        return cli.main([*map(str, arguments), "--port", port])


def program(chip, module, *arguments, cwd=None):
    """The output of `tama_host` or `mpremote` as a process. PORT stands for the port."""
    start = ["-c", PATIENT_TAMA] if module == "tama_host" else ["-m", module]
    with chip.serial_port() as port:
        words = [port if word == "PORT" else str(word) for word in arguments]
        done = subprocess.run(
            [sys.executable, *start, *words],
            cwd=cwd,
            capture_output=True,
            text=True,
            timeout=3600,
        )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def starts(chip):
    return sum(event["event"] == "screen" for event in chip.events)


def wait_for_start(chip, starts_before):
    run_until(chip, lambda: starts(chip) > starts_before)
