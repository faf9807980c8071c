"""What a build does to keep few qstrs on the board."""

from tama_host import build
from tama_host.assets import private_names, qstrs
from tama_host.portable import archives
from tests.chips import firmware


def shortened(source, *others):
    sources = [text.encode() for text in (source, *others)]
    return private_names.shortened(sources[0], private_names.shared_by(sources)).decode()


def test_private_variables_attributes_and_functions_are_numbered():
    source = "_seen = []\ndef _tell(self):\n    self._told = _seen\n    _tell(self._told)\n"
    assert shortened(source) == "_0 = []\ndef _2(self):\n    self._1 = _0\n    _2(self._1)\n"


def test_a_name_that_another_module_reaches_is_kept():
    source = "_a = _b = 1\ndef _c(): pass\n"
    assert shortened(source, "from it import _a", "it._c()") == "_a = _0 = 1\ndef _c(): pass\n"


def test_a_base_class_keeps_its_names_for_its_subclasses():
    source = "class Base:\n    def _draw(self): self._x = 1\n"
    assert shortened(source, "from it import Base as Old\nclass New(Old): pass") == source


def test_a_misspelling_keeps_its_name():
    assert shortened("_count = 1\nprint(_cuont)") == "_0 = 1\nprint(_cuont)"


def test_the_screens_qstrs_are_in_one_module_that_micropython_loads(micropython, tmp_path):
    members = archives.members_of(firmware()[build.BUNDLE])
    listed = set(qstrs.names_in(members["/qstrs"]))
    assert set(qstrs.names_in(members["/scenes/office/shift"])) < listed
    (tmp_path / "listed.mpy").write_bytes(members["/qstrs"])
    script = f"""
import micropython, sys
sys.path.append({str(tmp_path)!r})
import listed
micropython.qstr_info(1)
"""
    assert "Q(tama.scenes.office.shift)" in micropython(script)
