# A tilt switch between GP6 and GND counts your steps, and the pet pays a coin for every 20.
STEPS_A_COIN = 20

steps = 0


def on_event(world, event, details):
    if event == "boot":
        world.watch(6)


def on_pin(world, pin, level):
    global steps
    if level == 0:  # the switch has closed
        steps += 1
    if steps == STEPS_A_COIN:
        world.records["steps"] = world.records.get("steps", 0) + steps
        world.life.earn(1, "steps")
        world.say(f"{world.records['steps']} steps!")
        steps = 0
