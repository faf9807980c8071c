"""The shipped levels against the bots, and the same games on MicroPython."""

import functools
import json

import pytest

from tama.games import office
from tama.games.office import NOBODY, record
from tama.games.office.job import Job
from tama_host.levels import FOLDER
from tama_host.players import bots
from tests.games.office.support import shipped_levels

SEEDS = 60
each_level = pytest.mark.parametrize("level", shipped_levels(), ids=lambda level: level.name)
each_action = pytest.mark.parametrize("action", range(len(office.ACTIONS)), ids=bots.ACTION_NAMES)


@functools.cache
def thoughtful_wins(level):
    """The seed and the moves of each game won."""
    games = []
    for seed in range(SEEDS):
        moves = []
        if bots.play(level, bots.thoughtful, seed, moves).ending == office.WON:
            games.append((seed, moves))
    return games


def test_three_companies_of_three_projects_each_with_its_boss():
    levels = shipped_levels()
    assert [level.boss for level in levels] == [0, 0, 0, 1, 1, 1, 2, 2, 2]
    assert len({(level.company, level.boss) for level in levels}) == 3
    assert [level.after for level in levels] == ["", *(level.name for level in levels[:-1])]
    assert (levels[0].days, levels[0].tutorial) == (2, True)


@each_level
def test_doing_nothing_and_only_working_lose(level):
    for seed in range(SEEDS):
        assert bots.play(level, bots.idle, seed).ending == office.FIRED_IDLE
        assert bots.play(level, bots.worker, seed).ending == office.SHIPPED


@each_action
def test_repeating_one_action_loses(action):
    assert [bots.wins(level, bots.repeater(action), 20) for level in shipped_levels()] == [0] * 9


@each_level
def test_recklessness_gets_you_fired(level):
    endings = {bots.play(level, bots.reckless, seed).ending for seed in range(SEEDS)}
    assert endings == {office.FIRED_TROUBLE}


def test_thought_wins_every_level_and_less_often_under_a_harder_boss():
    rates = [len(thoughtful_wins(level)) / SEEDS for level in shipped_levels()]
    easy, middling, hard = (sum(rates[first : first + 3]) / 3 for first in (0, 3, 6))
    assert min(rates) >= 0.3
    assert easy >= 0.95
    assert easy - 0.08 > middling > hard + 0.08


def test_a_beginner_has_a_fair_chance_at_first_and_none_at_last():
    first, *_, last = shipped_levels()
    assert bots.wins(first, bots.casual, SEEDS) > SEEDS // 3
    assert bots.wins(last, bots.casual, SEEDS) < SEEDS // 20


@each_level
def test_few_turns_are_upkeep_at_the_desk_or_the_window(level):
    actions = [action for _, moves in thoughtful_wins(level) for action, _ in moves]
    assert bots.upkeep_share(actions) < 1 / 3


@each_action
def test_every_action_decides_some_game(action):
    """There is a game that is won, and lost if that action gives way to a free one."""

    def lost_without(level, seed, moves, free):
        job = Job(level, bots.job_seed(seed))
        for move in moves:
            if job.ending:
                break
            job.act(*((free, NOBODY) if move[0] == action or job.obstacle(*move) else move))
        return job.ending != office.WON

    assert any(
        all(lost_without(level, *game, free) for free in {office.WORK, office.GAZE} - {action})
        for level in shipped_levels()
        for game in thoughtful_wins(level)
    )


REPLAY = """
import json, sys
from tama.art.font_text import FONT
from tama.games.office import loader, record
from tama.games.office.job import Job
for name, seed, moves in json.load(open(sys.argv[2])):
    with open(sys.argv[1] + "/" + name + ".json", "rb") as file:
        job = Job(loader.load(name, file.read(), FONT), seed)
    news = [job.act(*move) for move in moves]
    print(json.dumps([news, record.pack(job), job.ending, list(job.level.description[1])]))
"""


def test_the_same_seed_gives_the_same_game_on_micropython(micropython, tmp_path):
    games, expected = [], []
    for level in shipped_levels():
        for seed, bot in enumerate([bots.thoughtful, bots.casual, bots.reckless] * 2):
            moves = []
            bots.play(level, bot, seed, moves)
            job = Job(level, bots.job_seed(seed))
            news = [job.act(*move) for move in moves]
            games.append((level.name, bots.job_seed(seed), moves))
            expected.append([news, record.pack(job), job.ending, list(level.description[1])])
    (tmp_path / "games.json").write_text(json.dumps(games))
    lines = micropython(REPLAY, FOLDER, tmp_path / "games.json").splitlines()
    assert [json.loads(line) for line in lines] == json.loads(json.dumps(expected))
