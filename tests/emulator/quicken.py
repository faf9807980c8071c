"""`python -m tests.emulator.quicken` rebuilds the installed rp2040py's core with `fast_paths.pxi`.

The cycles and the results stay the same. It needs a C compiler and Python's headers.
"""

import hashlib
import importlib.metadata
import importlib.util
import re
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path
from shutil import copytree, ignore_patterns

from tama_host import paths
from tama_host.safefile import write_whole

_FAST_PATHS = Path(__file__).with_name("fast_paths.pxi")
SUFFIX = sysconfig.get_config_var("EXT_SUFFIX")  # Python prefers it to the wheel's .abi3.so
CORE = "_cortex_m0_core"
_COMPILE = "cc -O3 -DNDEBUG -fwrapv -fno-plt -fno-strict-aliasing -fPIC -shared -w"

# Patterns in the core's source, and what takes their place.
_EDITS = {
    r"^from .*_bit cimport .*": f'include "{_FAST_PATHS.name}"',
    r"core\.rp2040\.read_uint(\d+)\((.*?)\)": r"load(core, \2, <uint\1_t> 0)",
    r"self\.rp2040\.read_uint16\((.*?)\)": r"load(self, \1, <uint16_t> 0)",
    r"core\.rp2040\.write_uint(\d+)\((.*)\)$": r"store(core, \2, <uint\1_t> 0)",
    r"\b(core|self)\.registers\[": r"registers(\1)[",
    r"\[0\] \* 16\)": "[0] * 23)",  # room for the divider's registers
    r"core\.check_condition\(": "condition_holds(core, ",
    r"core\.bl_taken\(.*": "pass",  # a hook for profilers
    r"cdef void (bx_write_pc.*) except \*": r"cdef int \1 except -1",
}


def _build(package: Path) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        native = Path(
            copytree(package, f"{folder}/rp2040py", ignore=ignore_patterns("*.so", "*.c"))
        )
        native /= "native"
        source = (native / f"{CORE}.pyx").read_text(encoding="utf-8")
        for pattern, replacement in _EDITS.items():
            source, count = re.subn(pattern, replacement, source, flags=re.MULTILINE)
            assert count, f"this rp2040py has no {pattern}"
        (native / f"{CORE}.pyx").write_text(source, encoding="utf-8")
        cython = [sys.executable, "-m", "cython", "-X", "initializedcheck=False", f"{CORE}.pyx"]
        subprocess.run([*cython, "-I", _FAST_PATHS.parent], cwd=native, check=True)
        headers = ["-I", sysconfig.get_path("include")]
        subprocess.run([*_COMPILE.split(), *headers, f"{CORE}.c"], cwd=native, check=True)
        return (native / "a.out").read_bytes()


def main() -> None:
    package = Path(importlib.util.find_spec("rp2040py").origin).parent
    recipe = Path(__file__).read_bytes() + _FAST_PATHS.read_bytes()
    key = hashlib.sha256(recipe + importlib.metadata.version("rp2040py").encode()).hexdigest()
    cached = paths.cache_dir() / "emulator" / f"{key[:16]}{SUFFIX}"
    if not cached.exists():
        print("Building the quicker emulator, just this once...", flush=True)
        write_whole(cached, _build(package))
    for earlier in (package / "native").glob(f"*{SUFFIX}"):
        earlier.unlink()
    write_whole(package / "native" / f"{CORE}{SUFFIX}", cached.read_bytes())


if __name__ == "__main__":
    main()
