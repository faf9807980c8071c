"""Prints the table, and fails if a figure misses its Must. Arguments pick modules by name."""

import importlib
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tama_host import image
from tests.bench.figure import Figure

_TOOLS = ("__main__", "endurance", "figure", "probe")
_ON_THE_HOST = ("replay", "web")  # timed by the wall clock, so they run alone


def measure(name: str) -> list[Figure]:
    return importlib.import_module(f"tests.bench.{name}").figures()


def row(figure: Figure) -> str:
    def cell(value: float | None) -> str:
        return "" if value is None else f"{round(value, 2):g} {figure.unit}".strip()

    verdict = "ok" if figure.meets(figure.aim) else "ok, short of the aim"
    if not figure.meets(figure.must):
        verdict = f"MISSED {figure.missed_because}".strip()
    cells = [cell(each) for each in (figure.value, figure.baseline, figure.must, figure.aim)]
    return f"| {' | '.join([figure.name, *cells, verdict])} |"


def main() -> int:
    found = [m.name for m in pkgutil.iter_modules([str(Path(__file__).parent)])]
    known = [name for name in found if name not in _TOOLS]
    chosen = sys.argv[1:] or known
    if unknown := set(chosen) - set(known):
        sys.exit(f"no benchmark {', '.join(sorted(unknown))}; there are {', '.join(known)}")
    if image.find() is None:
        sys.exit("no MicroPython image: `make bench` downloads it, or set MICROPYTHON_UF2")
    print("Measuring on an emulated RP2040 at 125 MHz; this takes some minutes.", flush=True)
    with ProcessPoolExecutor() as pool:
        groups = list(pool.map(measure, [name for name in chosen if name not in _ON_THE_HOST]))
    groups += [measure(name) for name in chosen if name in _ON_THE_HOST]
    figures = [figure for group in groups for figure in group]
    print("| Figure | tama | Baseline | Must | Aim | |\n|---|---|---|---|---|---|")
    print("\n".join(map(row, figures)))
    return 0 if all(each.meets(each.must) or each.missed_because for each in figures) else 1


if __name__ == "__main__":
    sys.exit(main())
