"""The rules on real MicroPython."""

import json
from pathlib import Path

CASES = Path(__file__).parent.parent / "data" / "rule-cases.json"

RUN_CASES = """
import json, sys
from tama.pet import Pet
passed = 0
for case in json.load(open(sys.argv[1])):
    pet = Pet()
    for step in case["steps"]:
        result = getattr(pet, step["call"])(*step["args"])
        assert result is step.get("returns", result), case["name"]
        assert {name: getattr(pet, name) for name in step["then"]} == step["then"], case["name"]
    passed += 1
print(passed)
"""


def test_the_worked_cases(micropython):
    assert int(micropython(RUN_CASES, CASES)) == CASES.read_text().count('"name"')


RUN_MONTH = """
import json
from tama import savefile
from tama.pet.life import Life
life = Life(lambda event, extra: None)
for _ in range(31 * 8):
    life.feed()
    life.play()
    life.duet()
    life.advance(3 * 3600 * 1000)
life.plant()
state = life.to_state()
state.update({"settings": {}, "records": {}})
print(json.dumps(savefile.decode(savefile.encode(state))))
"""


def test_a_month_ends_the_same_as_on_cpython(micropython, capsys):
    exec(RUN_MONTH, {})
    here = json.loads(capsys.readouterr().out)
    assert (here["parent"], here["keeps"]["coins"]) == ("bard", 310)
    assert json.loads(micropython(RUN_MONTH)) == here
