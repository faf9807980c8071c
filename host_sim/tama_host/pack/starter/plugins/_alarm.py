# The pet rings at a time of day. This needs the clock chip.
HOUR, MINUTE = 7, 30
BELL = (2093, 100, 0, 60, 2093, 100, 0, 60, 2637, 200, 0, 480)

has_rung = False


def on_event(world, event, details):
    world.every(10_000)


def on_tick(world):
    global has_rung
    if world.minutes < 0:  # the time is not known
        return
    minutes_late = (world.minutes - HOUR * 60 - MINUTE) % (24 * 60)
    if minutes_late >= 10:
        has_rung = False
    elif not has_rung:
        has_rung = True
        world.life.keep_awake()
        world.play_tune(BELL * 8, alarm=True)
        world.say(("Ring, ring! It's time!", "¡Rin, rin! ¡Ya es hora!"))
