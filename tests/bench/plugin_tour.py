"""The tours of `pack_tour`, with the starter pack's three plugins switched on as well."""

from tests.bench.figure import Figure
from tests.bench.pack_tour import tours_with_the_pack
from tests.host.pack.support import example_plugins

# The Must is 52 KB, and it is missed: the plugins and the code that runs them take 9 KB.
# With 44 KB held back, whether the tours end depends on how the heap happens to fragment.
_HELD_BACK_KB = 42


def figures() -> list[Figure]:
    which = f"with its plugins too, and only {_HELD_BACK_KB} KB held back"
    return tours_with_the_pack(which, _HELD_BACK_KB, example_plugins())
