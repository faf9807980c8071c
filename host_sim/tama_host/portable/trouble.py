"""Failures that the page words in its own languages, and with its own cures."""

from tama_host.errors import UserError


class Trouble(UserError):
    """`message` is for the command line. The page goes by `code`: see its trouble.js."""

    def __init__(self, code: str, message: str, detail: str = "") -> None:
        super().__init__(message)
        self.code, self.detail = code, detail


class BoardError(Trouble):
    """Code that was sent to the board raised an exception there."""

    def __init__(self, traceback: str) -> None:
        self.cause = (traceback.strip().splitlines() or ["no reason given"])[-1]
        if self.cause in ("OSError: 28", "OSError: [Errno 28] ENOSPC"):
            cure = "remove some of your own files from it"
            super().__init__("full", f"the board's flash is full; {cure}")
        else:
            super().__init__("failed", f"the board reported {self.cause}", self.cause)
