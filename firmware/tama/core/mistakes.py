"""Says why a pack's screen or plugin was stopped. It is loaded only then."""

import io
import sys

from tama.core.checkpoint import RecordsFull

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tama.world import World


def tell(world: "World", kind: str, name: str, error: BaseException) -> "tuple[str, str]":
    """Print the error and its event line. Returns the notice. `kind` is "screen" or "plugin"."""
    if isinstance(error, RecordsFull):
        world.announce("records_full", {"name": error.args[0]})
        return "records", error.args[0]
    trace = io.StringIO()
    sys.print_exception(error, trace)
    print(trace.getvalue())
    place = name + ".py" + _line_in(trace.getvalue(), kind, name)
    summary = "%s: %s" % (type(error).__name__, str(error)[:80])
    world.announce("set_aside", {"name": name, "place": place, "error": summary})
    return kind, place + " " + summary


def _line_in(trace: str, kind: str, name: str) -> str:
    """Such as ":12": the file's last line in a traceback, which names its module or its path."""
    module = "pack." + ("plugin_" if kind == "plugin" else "") + name
    path = "%ss/%s.py" % (kind, name)
    found = ""
    for line in trace.split("\n"):
        file, _, rest = line.partition('", line ')
        if file.endswith(module) or file.lower().replace("\\", "/").endswith(path):
            found = ":" + rest.split(",")[0]
    return found
