import doctest
import re
import tomllib
from importlib.metadata import requires
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


@pytest.mark.parametrize(
    "page",
    [page for page in PAGES if ">>> " in page.read_text("utf-8")],
    ids=lambda page: page.name,
)
def test_the_python_examples_give_what_they_show(page):
    result = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert (result.failed, result.attempted > 0) == (0, True)


def test_the_licence_of_every_dependency_is_recorded():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    names = needed_by([*project["dependencies"], *extras["postgres"], *extras["shop"]])
    recorded = re.findall(
        r"[\w-]+", (ROOT / "docs" / "reference" / "licences.md").read_text("utf-8").lower()
    )
    assert "starlette" in names
    assert names - set(recorded) == set()


def needed_by(requirements, extras=("",)):
    names = set()
    for each in map(Requirement, requirements):
        if not each.marker or any(each.marker.evaluate({"extra": extra}) for extra in extras):
            names.add(canonicalize_name(each.name))
            names |= needed_by(requires(each.name) or (), ("", *each.extras))
    return names


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in titles]
