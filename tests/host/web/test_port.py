"""Pages that may not reach a port, and ports that will not do."""

import pytest

from tests.host.web.boards import Owner
from tests.host.web.cable import RAW_PROMPT

OBSTACLE = "async () => (await import('tama/board.js')).obstacle()"


@pytest.mark.parametrize(
    ("url", "headers", "obstacle"),
    [
        ("https://tama.test/", {}, ""),
        ("http://tama.test/", {}, "insecure"),
        ("https://tama.test/", {"Permissions-Policy": "serial=()"}, "forbidden"),
    ],
)
def test_chromiums_own_web_serial_on_a_host(visit, page_file, url, headers, obstacle):
    def host(page):
        page.route(url, lambda route: route.fulfill(path=page_file, headers=headers))

    assert visit(url, before=host).evaluate(OBSTACLE) == obstacle


def test_the_file_on_a_disk_has_it(tab):
    assert tab.evaluate(OBSTACLE) == ""


def test_a_port_that_is_not_chosen_will_not_open_or_never_answers(visit):
    owner = Owner(visit)
    owner.cable.far_end = lambda sent: b"not a prompt" if sent else b""
    owner.waits(interrupt=20)
    for refusal, said in {
        "NotFoundError": "no-port!",
        "SecurityError": "forbidden!",
        "NetworkError": "busy!",
        None: "no-prompt!",
    }.items():
        owner.page.evaluate("(name) => { navigator.serial.state.refusal = name }", refusal)
        assert owner.asks("install") == [said]


def test_a_boot_py_that_ignores_ctrl_c_is_named(visit):
    owner = Owner(visit)
    answers = {b"\x03\x02": b">>> ", b"\r\x01": RAW_PROMPT.encode(), b"\x04": b"soft reboot\r\n"}
    owner.cable.far_end = lambda sent: answers.pop(sent, b"")
    owner.page.evaluate("""async () => {
      const [{patience}, exchange] = [await import("tama/port.js"), window.exchange];
      window.exchange = (sent) => {
        if (sent === "\\x04") patience.boot = patience.interrupt = 20; // it answers no more
        return exchange(sent);
      };
    }""")
    assert owner.asks("install") == ["locked!"]


def test_a_board_that_falls_silent_is_given_up_on(visit):
    owner = Owner(visit)
    owner.cable.far_end = lambda sent: b">>> " if b"\x02" in sent else b""
    owner.waits(answer=50)
    assert owner.asks("fetchPet") == ["lost!"]
