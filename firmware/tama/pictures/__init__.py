"""The number of each picture, as in `from tama.pictures import icons`. See `tama.gfx.assets`.

`tama art` writes the numbers into the assets, since a module for each set would not fit on the
flash. The stubs in this folder list them for readers and for mypy. A build needs neither, as it
has the numbers in place of their names.
"""

from tama import bundle

TYPE_CHECKING = False


class _Numbers:
    """Stands in for a module of constants."""


def read_numbers(package: str, name: str) -> object:
    numbers = _Numbers()
    try:
        for _, line in bundle.assets().items(package + "." + name):
            constant, value = line.decode().split("=")
            setattr(numbers, constant, int(value))
    except ImportError:
        raise AttributeError("tama.%s has no %s" % (package, name))
    return numbers


if not TYPE_CHECKING:  # or mypy would let any misspelling pass

    def __getattr__(name):
        return read_numbers("pictures", name)
