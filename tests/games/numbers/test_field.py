"""What each round deals, how it moves, and that the deal is fair."""

from collections import Counter
from itertools import combinations, pairwise
from math import hypot
from statistics import correlation, mean, median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tama.chance import Chance
from tama.games.numbers.field import Field
from tama.games.numbers.layout import BOXES, HEIGHT, VIEW_WIDTH
from tama.games.numbers.rounds import Plan, reward
from tama.games.numbers.run import LAST_ROUND

any_round = st.integers(1, 70) | st.just(LAST_ROUND)
seeds = st.integers(0, 2**30 - 1)


def deal(round_number, seed=1):
    return Field(Plan(round_number), Chance(seed))


def places(field):
    return [(number.x(), number.y()) for number in field.numbers]


def velocities(field):
    return [(number.speed_x, number.speed_y) for number in field.numbers if number.speed]


@pytest.mark.parametrize(
    ("round_number", "count", "moving", "best"),
    [(1, 2, 0, max), (2, 3, 1, min), (3, 4, 2, min), (4, 5, 5, max), (5, 6, 3, min)],
)
def test_the_first_five_rounds_are_as_listed_and_fit_one_view(round_number, count, moving, best):
    for seed in range(100):
        field = deal(round_number, seed)
        seen = [set() for _ in field.numbers]
        for _ in range(10):
            field.advance(300)
            for spots, spot in zip(seen, places(field), strict=True):
                spots.add(spot)
        assert (len(seen), sum(len(spots) > 1 for spots in seen)) == (count, moving)
        assert field.answer == best(number.value for number in field.numbers)
        assert field.width == VIEW_WIDTH


def test_rounds_grow_to_fifty_numbers_and_vary():
    assert [len(deal(r).numbers) for r in range(6, 62)] == [*range(7, 51), *[50] * 12]
    for rounds in (range(6, 50), range(50, 100)):
        assert 0.3 < sum(Plan(r).highest for r in rounds) / len(rounds) < 0.7
    assert len({Plan(r).count - len(velocities(deal(r))) for r in range(6, 50)}) > 8


def test_one_screen_to_round_twelve_and_then_at_most_four_even_pages():
    for round_number in range(1, 52):
        field = deal(round_number, round_number)
        counts = [len(crowd) for crowd in field.pages]
        assert field.width == len(counts) * VIEW_WIDTH
        assert len(counts) == 1 if round_number <= 12 else 2 <= len(counts) <= 4
        assert len(counts) == 1 or 7 <= min(counts) >= max(counts) - 1


def test_a_crowd_is_mostly_small_with_one_or_two_large_on_each_page():
    for round_number in range(6, 52):
        for crowd in deal(round_number).pages:
            heights = [BOXES[number.size][1] - 2 for number in crowd]
            assert sum(height <= 7 for height in heights) >= 0.7 * len(crowd)
            assert 1 <= sum(height >= 12 for height in heights) <= 2


def test_sizes_and_speeds_spread():
    heights = [[BOXES[n.size][1] for n in deal(r).pages[0]] for r in range(1, 52)]
    spreads = [max(each) - min(each) for each in heights]
    assert spreads == sorted(spreads)
    assert sorted(set(spreads)) == [2, 4, 7, 11]
    fields = [deal(r) for r in (3, 4, 8, 16, 49)]
    speeds = [[number.speed for number in f.numbers if number.speed] for f in fields]
    assert all(a < b for a, b in pairwise(max(each) - min(each) for each in speeds))


def test_from_round_fifty_all_move_and_every_round_is_faster():
    speeds = [sorted(number.speed for number in deal(r).numbers) for r in range(49, 80)]
    for before, after in pairwise(speeds):
        assert all(a < b for a, b in zip(before, after, strict=True))


@pytest.mark.parametrize(("round_number", "turning"), [(49, 0), (50, 13)])
def test_numbers_turn_at_random_from_round_fifty(round_number, turning):
    field = deal(round_number)
    first, turned = {n: abs(n.speed_y) for n in field.pages[0]}, set()  # a bounce keeps the angle
    for _ in range(40):
        field.advance(1000)
        turned |= {number for number in first if abs(number.speed_y) != first[number]}
    assert len(turned) == turning


@given(any_round, seeds)
def test_values_speeds_and_directions_differ(round_number, seed):
    field = deal(round_number, seed)
    values = {number.value for number in field.numbers}
    assert len(values) == field.plan.count
    assert values <= set(range(100))
    assert field.answer == (max(values) if field.plan.highest else min(values))
    movers = [number for number in field.numbers if number.speed]
    assert len({number.speed for number in movers}) == field.plan.moving
    headings = {(round(n.speed_x / n.speed, 1), round(n.speed_y / n.speed, 1)) for n in movers}
    assert len(headings) >= min(len(movers), 24)
    for number in movers:
        assert hypot(number.speed_x, number.speed_y) == pytest.approx(number.speed, rel=0.01)


def test_a_number_left_alone_covers_the_distance_that_its_speed_says():
    mover = next(number for number in deal(2).numbers if number.speed)
    travelled = 0
    for _ in range(2000):
        before = mover.x()
        mover.drift(10)
        travelled += abs(mover.x() - before)
    assert travelled == pytest.approx(abs(mover.speed_x) / 100 * 20, rel=0.03)


def watch_each_page(field, steps, step_ms):
    """Flips through the pages, and gives the one in view after each step."""
    for page, crowd in enumerate(field.pages):
        while field.page() != page:
            field.move_cursor(1, True)
        for _ in range(steps):
            field.advance(step_ms)
            yield crowd


@pytest.mark.parametrize("round_number", [*range(2, 52), 70, LAST_ROUND])
def test_a_typical_mover_covers_a_third_of_the_screen_in_twenty_seconds(round_number):
    seen = {}
    for seed in range(4 // Plan(round_number).pages):
        for crowd in watch_each_page(deal(round_number, 1000 * seed + round_number), 80, 250):
            for number in crowd:
                seen.setdefault(number, []).append(number.x())
    assert median(max(xs) - min(xs) for n, xs in seen.items() if n.speed) >= VIEW_WIDTH / 3


def assert_apart_and_on_the_page(crowd, page):
    # A box has two clear columns on each side, and one row above and below.
    inks = []
    for number in crowd:
        x, y, (width, height) = number.x() - page * VIEW_WIDTH, number.y(), BOXES[number.size]
        assert 0 <= x <= VIEW_WIDTH - width and 0 <= y <= HEIGHT - height
        inks.append((x + 2, x + width - 2, y + 1, y + height - 1))
    for a, b in combinations(inks, 2):
        assert max(a[0] - b[1], b[0] - a[1]) >= 5 or max(a[2] - b[3], b[2] - a[3]) >= 2


def test_every_deal_starts_with_room_for_all():
    for seed in range(1000):
        for page, crowd in enumerate(deal(1 + seed % 50, seed).pages):
            assert_apart_and_on_the_page(crowd, page)


@pytest.mark.parametrize("round_number", [4, 8, 11, 12, 17, 38, 49, 60, LAST_ROUND])
def test_every_number_in_view_is_wholly_visible_all_the_time(round_number):
    field = deal(round_number, round_number)
    for crowd in watch_each_page(field, 300, 20):
        assert_apart_and_on_the_page(crowd, field.page())


def test_pages_out_of_view_stay_as_they_were_left():
    field = deal(49)
    before = places(field)
    field.advance(3000)
    assert places(field)[:13] != before[:13]
    assert places(field)[13:] == before[13:]


@settings(max_examples=25)
@given(any_round, seeds, st.lists(st.integers(0, 700), max_size=30))
def test_motion_follows_time_not_frames(round_number, seed, steps):
    stepped, at_once = deal(round_number, seed), deal(round_number, seed)
    for real_ms in steps:
        stepped.advance(real_ms)
    at_once.advance(sum(steps))
    assert places(stepped) == places(at_once)
    assert stepped.elapsed_ms == sum(steps)


def middle(number):
    return number.x() + BOXES[number.size][0] // 2


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("round_number", [4, 11, 60])
def test_the_cursor_goes_to_the_nearest_number_on_that_side_as_they_stand(round_number, step):
    field, dice = deal(round_number), Chance(round_number)
    for _ in range(100):
        field.advance(dice.below(900))
        was = field.chosen()
        ahead = [step * (middle(n) - middle(was)) for n in field.numbers if n is not was]
        field.move_cursor(step, True)
        moved = step * (middle(field.chosen()) - middle(was))
        if max(ahead) > 0:
            assert 0 <= moved <= min(gap for gap in ahead if gap > 0)
        else:
            assert moved in (0, min(ahead)), "round to the far end"


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize("tap_ms", [111, 480])
@pytest.mark.parametrize("round_number", [4, 11, 49, LAST_ROUND])
def test_a_run_of_taps_meets_every_number_once_a_lap_while_they_move(round_number, tap_ms, step):
    field = deal(round_number, tap_ms)
    field.advance(3000)
    field.cursor = field.numbers.index(max(field.numbers, key=lambda n: step * n.order()))
    for _ in range(3):
        met = set()
        for _ in field.numbers:
            field.move_cursor(step, True)
            field.advance(tap_ms)
            met.add(field.chosen().value)
        assert len(met) == field.plan.count


@pytest.mark.parametrize(("step", "end"), [(1, max), (-1, min)])
def test_without_wrap_the_cursor_stops_at_the_edge_of_its_page(step, end):
    field = deal(49)
    field.cursor = 20
    for _ in range(30):
        field.move_cursor(step, False)
    assert middle(field.chosen()) == end(map(middle, field.pages[1]))


def test_neither_the_motion_nor_the_cursor_depends_on_the_values():
    field, other = deal(60), deal(60)
    other.answer = 99 - other.answer
    for number in other.numbers:
        number.value = 99 - number.value
    for _ in range(60):
        for each in (field, other):
            each.move_cursor(1, True)
            each.advance(200)
        assert (places(field), field.cursor) == (places(other), other.cursor)


@pytest.mark.parametrize("round_number", [1, 5, 11, 13, 25, 38, 49, 60])
def test_the_time_allowed_pays_a_steady_player_alike_in_every_round(round_number):
    """One who takes 0.4 s to read a number, 0.25 s for a tap and 1 s to pick or to flip."""
    shares = []
    for seed in range(12):
        field = deal(round_number, seed)
        real_ms = 400 * field.plan.count + 1000 * field.plan.pages
        field.cursor = len(field.numbers) - len(field.pages[-1])  # where the reading ends
        answer = [number.value for number in field.numbers].index(field.answer)
        taps = abs(answer - field.cursor)
        real_ms += 250 * min(taps, field.plan.count - taps)
        shares.append(reward(round_number, real_ms) / reward(round_number, 0))
    assert 0.55 < mean(shares) < 0.75


@pytest.mark.parametrize(("round_number", "deals"), [(1, 1000), (5, 1800), (20, 1500)])
def test_place_size_and_speed_give_nothing_away(round_number, deals):
    # Seeds are clock readings, so neighbouring ones must be as good as any.
    fields = [deal(round_number, seed) for seed in range(5000, 5000 + deals)]
    count = fields[0].plan.count
    found_at = Counter([n.value for n in f.numbers].index(f.answer) for f in fields)
    expected = deals / count
    assert all(abs(found_at[place] - expected) < 4 * expected**0.5 for place in range(count))
    numbers = [number for field in fields for number in field.numbers]
    values = [number.value for number in numbers]
    for trait in (lambda n: n.size, lambda n: n.y(), lambda n: n.speed + n.x()):
        assert abs(correlation(values, list(map(trait, numbers)))) < 4 / len(values) ** 0.5


def test_a_crowded_rounds_answer_cannot_be_known_without_searching():
    answers = Counter(deal(49, seed).answer for seed in range(300))
    assert max(answers.values()) < 30


GAME = """
from tama.chance import Chance
from tama.games.numbers.field import Field
from tama.games.numbers.rounds import Plan
from tama.games.numbers.run import Run

run, chance = Run(), Chance(123456789)
while run.round < 63:
    field = Field(Plan(run.round), chance)
    run.deal()
    field.advance(chance.below(900) * 3)
    field.move_cursor(-1, True)
    field.advance(600)
    print(field.cursor, [(n.value, n.size, n.x(), n.y()) for n in field.numbers])
    run.settle(chance.below(12) > 0, field.elapsed_ms)
    print(sorted(run.to_record().items()))
"""


def test_the_same_seed_gives_the_same_game_on_micropython(micropython, capsys):
    exec(GAME, {})
    on_cpython = capsys.readouterr().out
    assert on_cpython.count("\n") > 120
    assert micropython(GAME) == on_cpython
