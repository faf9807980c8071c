import re
from pathlib import Path

import pytest

from tama import pins

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def test_the_readme_wires_what_the_firmware_uses():
    rows = re.findall(r"\| (LCD \w+|\w+)[^|]* \| GP(\d+) ", read(PAGES[0]))
    assert {name.lower().replace(" ", "_"): int(gpio) for name, gpio in rows} == pins.STANDARD


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere_and_the_readme_to_every_page(page):
    assert page == PAGES[0] or f"({page.relative_to(ROOT).as_posix()})" in read(PAGES[0])
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", read(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", read(target), re.MULTILINE)
            plain = [re.sub(r"[^\w -]", "", heading) for heading in headings]  # as GitHub does
            assert anchor in [heading.lower().replace(" ", "-") for heading in plain]
