"""The rules on real MicroPython."""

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
