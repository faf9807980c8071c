"""Saves on real MicroPython and its littlefs."""

import pytest

from tests.scripts import fuzz_saves


def test_a_cut_at_any_write_of_littlefs_gives_the_old_state_or_the_new(micropython):
    assert int(micropython("import power_cuts; power_cuts.cut_everywhere(70)")) > 1500


def test_a_save_that_ctrl_c_cuts_short_can_be_made_again(micropython):
    assert int(micropython("import interrupted_saves; interrupted_saves.main(5)")) > 50


def test_a_full_littlefs_keeps_the_last_save(micropython):
    assert micropython("import power_cuts; power_cuts.fill_up()").split() == ["True", "True"]


@pytest.mark.long
def test_saves_wear_the_flash_as_docs_saves_md_says(micropython):
    erases, most = map(int, micropython("import power_cuts; power_cuts.wear(20_000)").split())
    assert round(erases / 20_000, 1) <= 1.3
    assert most <= 20_000 / 100


def test_the_fuzzed_loader_loads_a_playable_pet_or_refuses(micropython):
    loaded, refused = map(int, micropython("import fuzz_saves; fuzz_saves.main(5000)").split())
    assert min(loaded, refused) > 500


def test_the_fuzzed_loader_on_cpython(capsys):
    fuzz_saves.main(1500)
    assert min(map(int, capsys.readouterr().out.split())) > 150
