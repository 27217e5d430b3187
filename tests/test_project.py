"""What keeps the source and the manual easy to find one's way in."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("engine", "tts_bridge")


def test_no_two_classes_have_one_name():
    files = defaultdict(list)
    for folder in (*PACKAGES, "benchmarks", "examples", "tests"):
        for path in (ROOT / folder).rglob("*.py"):
            for name in re.findall(r"^class (\w+)", path.read_text("utf-8"), re.M):
                files[name].append(path.relative_to(ROOT).as_posix())
    assert "GameLog" in files
    assert {name: paths for name, paths in files.items() if len(paths) > 1} == {}


def test_every_part_has_its_place_in_the_order_of_imports():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    layers = settings["tool"]["importlinter"]["contracts"][0]["layers"]
    placed = {".".join(part.split(".")[:2]) for layer in layers for part in layer.split(" | ")}
    parts = {
        f"{package}.{path.relative_to(ROOT / package).parts[0].removesuffix('.py')}"
        for package in PACKAGES
        for path in (ROOT / package).rglob("[!_]*.py")
    }
    assert parts == placed


def test_the_links_of_the_manual_lead_to_headings_that_exist():
    def anchors(page):
        headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}

    links = [
        (page.parent / target if target else page, anchor)
        for page in (*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md"))
        for target, anchor in re.findall(r"\]\(([\w./-]*)#([^)]+)\)", page.read_text("utf-8"))
    ]
    assert links
    assert [f"{page.name}#{anchor}" for page, anchor in links if anchor not in anchors(page)] == []
