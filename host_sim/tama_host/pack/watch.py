"""Notices that a pack's files have been saved."""

import contextlib
from pathlib import Path

from tama_host.pack import contents

_POLL_S = 0.2


class Watch:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._taken = self._seen = self._stamps()
        self._polled_at_s = 0.0

    def changed(self, now_s: float) -> bool:
        """True once for each change, when two polls agree: an editor may save in several steps."""
        if 0 <= now_s - self._polled_at_s < _POLL_S:
            return False
        self._polled_at_s = now_s
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._taken:
            return False
        self._taken = self._seen
        return True

    def _stamps(self) -> dict[Path, tuple[int, int]]:
        stamps = {}
        with contextlib.suppress(OSError):  # a file went meanwhile, which the next poll will see
            folder = self._folder
            for path in [folder] if folder.is_file() else contents.candidates(folder):
                status = path.stat()
                stamps[path] = (status.st_mtime_ns, status.st_size)
        return stamps
