"""`python -m tests.bench [GROUP ...]` prints the figures, and fails if one misses its Must."""

import subprocess
import sys
from pathlib import Path

from tests.bench.groups import GROUPS, TIMED


def main() -> int:
    chosen = sys.argv[1:] or GROUPS
    if unknown := set(chosen) - set(GROUPS):
        sys.exit(f"no benchmark {', '.join(sorted(unknown))}; there are {', '.join(GROUPS)}")
    test = f"{Path(__file__).with_name('test_figures.py')}::test_figures"
    status = 0
    for timed in (False, True):
        if tests := [f"{test}[{name}]" for name in chosen if (name in TIMED) == timed]:
            workers = "0" if timed or len(tests) == 1 else "auto"
            options = ["-q", "-m", "", "--tb=short", "-n", workers, "--maxschedchunk=1"]
            status |= subprocess.call([sys.executable, "-m", "pytest", *options, *tests])
    return status


if __name__ == "__main__":
    sys.exit(main())
