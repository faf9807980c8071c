"""Every link in the manual, and every page that the code or a message cites, leads somewhere."""

import ast
import re
from pathlib import Path

import pytest

from tama_host import cli, paths

ROOT = Path(__file__).parent.parent.parent
README = ROOT / "README.md"
PAGES = [README, *sorted(paths.MANUAL.rglob("*.md"))]
SOURCES = [
    path
    for folder in ("firmware", "drivers", "host_sim")
    for path in sorted((ROOT / folder).rglob("*"))
    if path.suffix in (".py", ".js", ".html", ".md", ".txt", ".toml")
    and "node_modules" not in path.parts
]
CITATION = re.compile(r'(?:"([^"\n]+)" in )?\bdocs/([\w/-]+\.md)')


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return re.sub(r"```.*?```", "", read(page), flags=re.DOTALL)


def headings(page):
    return re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)


def links(page):
    """The file and the anchor of each."""
    found = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, anchor in links(page):
        assert target.exists(), target
        assert page == README or target.is_relative_to(paths.MANUAL), "pip installs only docs/"
        if anchor:  # made as GitHub makes it
            plain = [re.sub(r"[^\w -]", "", heading) for heading in headings(target)]
            assert anchor in [heading.lower().replace(" ", "-") for heading in plain], target


def test_links_lead_from_the_readme_to_every_page():
    reached = [README]
    for page in reached:
        reached += {target for target, _ in links(page) if target in PAGES} - set(reached)
    assert set(reached) == set(PAGES)


def test_every_page_and_heading_that_the_code_cites_exists():
    cited = [found for path in SOURCES for found in CITATION.findall(read(path))]
    assert any(heading for heading, _ in cited)
    for heading, name in cited:
        assert (paths.MANUAL / name).is_file(), name
        assert not heading or heading in headings(paths.MANUAL / name)


def test_every_message_cites_the_installed_manual():
    """A string that names a page is a docstring, or else it goes through `paths.cite`."""
    for path in SOURCES:
        if path.suffix == ".py" and CITATION.search(read(path)):
            nodes = list(ast.walk(ast.parse(read(path))))
            fine = [node.value for node in nodes if isinstance(node, ast.Expr)]
            for node in nodes:
                if isinstance(node, ast.Call) and ast.unparse(node.func) == "paths.cite":
                    fine += ast.walk(node)
            for node in nodes:
                if isinstance(node, ast.Constant) and CITATION.search(str(node.value)):
                    assert node in fine, f"{path}:{node.lineno}"


def test_help_cites_the_installed_manual(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(paths, "MANUAL", tmp_path / "manual")
    with pytest.raises(SystemExit):
        cli.main(["levels", "--help"])
    assert f"{tmp_path.as_posix()}/manual/making/levels.md" in capsys.readouterr().out
