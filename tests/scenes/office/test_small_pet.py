"""The small pet that is made from each form's body."""

from tama.pet.diary import FORMS


def test_every_form_has_its_own_look_and_walk_within_its_box(sim):
    sim.power_on()
    load, seen = sim.interpreter.load, set()
    for form in FORMS:
        pet = load("tama.gfx.small_pet").SmallPet(form)
        for step in range(3):
            canvas = load("tama.gfx.canvas").Canvas()
            pet.draw(canvas, 20, 30, step)
            ink = frozenset((x, y) for x in range(40) for y in range(40) if canvas.pixel(x, y))
            assert all(abs(x - 20) <= 7 and y >= 30 - 16 - (step > 0) for x, y in ink)
            assert max(y for _, y in ink) == 29
            seen.add(ink)
    assert len(seen) == 3 * len(FORMS)


def test_each_hat_changes_its_look_within_the_same_box(sim):
    sim.power_on()
    load, seen = sim.interpreter.load, set()
    for hat in range(-1, 8):
        canvas = load("tama.gfx.canvas").Canvas()
        figure = load("tama.gfx.mascot").Mascot("owl", hat)
        load("tama.gfx.small_pet").SmallPet(figure).draw(canvas, 20, 30)
        seen.add(bytes(canvas.buffer))
        canvas.fill_rect(13, 14, 15, 16, 0)
        assert not any(canvas.buffer)
    assert len(seen) == 9
