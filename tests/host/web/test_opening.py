"""The page starts the firmware, wherever it is served from."""


def test_it_runs_from_disk_and_writes_event_lines_to_the_console(tab):
    tab.wait_for_function("localStorage.length")
    assert any(line.startswith('{"event": "boot"') for line in tab.lines)
    assert tab.evaluate("main.keeper.keeping") == "kept"
