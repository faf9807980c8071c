"""Every duration and rate of the rules. All durations are game time.

Keep HEART_MS under 18 hours: a heart is counted in sixteenths of a millisecond, and MicroPython
allocates for integers from 2**30 up. A pack's rules.toml adds its own values at the end.
"""

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS

DAY_HOURS = (24, 12, 3, 1)  # real hours in a game day; each must divide 24

HEART_MS = 8 * HOUR_MS  # one heart, before the multipliers
FACE_MS = 4 * HOUR_MS  # at the classic pace
ENERGY_STEP_MS = 4 * HOUR_MS  # awake, at the classic pace
PACES = {"classic": 1, "relaxed": 2}  # how many times longer those two last
SAVED_MS = (HEART_MS, FACE_MS, ENERGY_STEP_MS)  # the units of a save, whatever the house rules
KEPT_HEARTS = 0  # with 1, the pet waits on its last heart instead of dying
VISITS_A_DAY = {"classic": 6, "relaxed": 4}  # that keep a pet, as Speed tells the owner
RECHARGE_MS = HOUR_MS  # asleep, unbroken, for one battery step
FEED_WAIT_MS = HOUR_MS
PLAY_WAIT_MS = HOUR_MS
FALL_ASLEEP_MS = 3 * MINUTE_MS
WAKE_LIMIT_MS = 10_000  # light or sound for longer than this wakes it
GRUMPY_FACES = 2  # lost when sound wakes it
NIGHT_MS = 9 * HOUR_MS  # it warns if it falls asleep without the health for this

# Health decay in quarters, from an empty gauge to a full one.
DECAY_BY_FACES = (8, 6, 5, 4)
DECAY_BY_ENERGY = (8, 7, 6, 5, 4)

CHILD_AT_MIN = 8 * 60
TEEN_AT_MIN = 24 * 60
ADULT_AT_MIN = 3 * 24 * 60
SAMPLE_MS = 20 * MINUTE_MS  # of the diary; it must divide a day and the three ages above

ROUND_COINS = 1  # for a round of Numbers or a rhythm, and as much again if it is a record
STAR_COINS = 5  # for each new star in Office
LONG_SLEEP_HOURS = 12  # a sleep this long leans a young pet toward the cloud
