"""The manual's examples load, and it leaves no key out."""

import re
from pathlib import Path

import pytest

from sumptide.model.base import Model
from sumptide.model.campaign import Theme
from trials import loaded

DOCS = Path(__file__).parents[2] / "docs"
FILES = (DOCS / "campaign-files.md").read_text("utf-8")
RULES = "".join((DOCS / f"{name}.md").read_text("utf-8") for name in ("house-rules-and-packs", "scenarios", "packs"))
MANUAL = "".join(
    path.read_text("utf-8") for path in DOCS.glob("*.md") if path.stem not in ("architecture", "internals", "commands")
)


def examples(page):
    """Each starts with a comment that names its file, and perhaps the pack that it is for."""
    blocks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    return [(*re.match(r"# ([^,\n]+)(?:, for (\w+))?", block).groups(), block) for block in blocks]


@pytest.mark.parametrize(
    ("pack", "phase"), [("deepening", "The Deepening"), ("underhells", "Downtime"), ("dominion", "Occupation")]
)
def test_the_examples_of_campaign_files_make_a_campaign(pack, phase):
    files = {
        file: text.replace("rules: deepening", f"rules: {pack}")
        for file, wanted, text in examples(FILES)
        if wanted in (None, pack)
    }
    result = loaded(files, rules=pack)
    assert (result.now.cycle, result.now.phase, result.problems) == (2 + (pack == "dominion"), phase, [])


def test_the_example_of_uprising_loads_and_seizes_a_territory():
    files = {file: text for file, wanted, text in examples(FILES) if wanted == "uprising" or file == "gangs.yaml"}
    result = loaded(files | {"territories.yaml": "- {name: Ash Gate, holder: Choir}"}, rules="uprising", cycles=5)
    assert result.problems == [] and [each.name for each in result.now.holdings("Iron Eels")] == ["Ash Gate"]


@pytest.mark.parametrize(("file", "pack", "text"), examples(RULES), ids=range(len(examples(RULES))))
def test_each_example_of_rules_loads_and_changes_them(file, pack, text):
    pack = "pack" if file.startswith("pack/") else pack or "deepening"
    result = loaded({file: text}, rules=pack, cycles=3)
    assert result.problems == []
    assert (
        result.campaign.house_rules or f"name: {result.now.rules.name}" in text or len(result.now.rules.scenarios) == 4
    )


def keys_of(model):
    return {
        key
        for each in model.__subclasses__()
        if each.__module__.startswith("sumptide.")
        for key in (*each.known_keys(), *keys_of(each))
    }


def test_every_key_is_in_the_manual():
    mentioned = set(re.findall(r"`(\w+)[`:]", MANUAL))
    assert len(keys_of(Model)) > 100
    assert keys_of(Model) - mentioned <= set(Theme.known_keys())
