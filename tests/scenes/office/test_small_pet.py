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
