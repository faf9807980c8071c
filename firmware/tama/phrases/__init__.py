"""The number of each phrase, as in `from tama.phrases import menu`. See `tama.pictures`."""

from tama.pictures import read_numbers

TYPE_CHECKING = False
if not TYPE_CHECKING:  # or mypy would let any misspelling pass

    def __getattr__(name):
        return read_numbers("phrases", name)
