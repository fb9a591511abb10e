import json
import re

import pytest
from markdown_it import MarkdownIt

import support
from sumptide.load import load
from sumptide.render.reports.post import inert, post
from sumptide.views.cycle import CycleView

HOSTILE = [
    "@everyone and @here",
    "<@1> <@&2> <#3> <t:4> <:x:5> :skull:",
    "*a* **b** _c_ __d__ ~~e~~ ||f|| `g` ```h```",
    "[click](https://example.org) https://example.org discord.gg/abc www.example.org",
    "# big",
    "> quote",
    "- item",
    "12. item",
    "ends in \\",
]


def units(text):
    return len(text.encode("utf-16-le")) // 2


def post_of(root, files=None, **more):
    return post(CycleView(load(support.campaign(root, files, **more)).now))


@pytest.mark.parametrize("text", HOSTILE)
def test_a_text_reads_as_typed_and_does_nothing(text):
    safe = inert(text)
    opening, inline, _ = MarkdownIt("commonmark").enable("strikethrough").parse(safe)
    assert opening.type == "paragraph_open"
    assert [(token.type, token.content.replace("\u200b", "")) for token in inline.children] == [("text", text)]
    assert not re.search(r"@[\w&]|://|\.gg/|www\.\w|:\w+:|(?<!\\)[<|]", safe)


def test_users_text_is_inert_wherever_it_stands(tmp_path):
    evil = "@everyone <@1> `x`"
    files = {
        "campaign.yaml": f"name: '{evil}'\nrules: deepening\nurl: https://example.org/@everyone",
        "gangs.yaml": json.dumps([evil, "Iron Eels"]),
        "territories.yaml": json.dumps([{"name": evil, "zone": "Sump"}]),
        "rules.yaml": json.dumps({"words": {"cycle": evil}, "zones": {"The Sump": {"aka": [evil, "Sump"]}}}),
        1: json.dumps(
            [
                {"battle": evil, "gangs": [evil, "Iron Eels"], "winner": evil, "at": evil},
                {"note": f"{evil}\n# {evil}"},
            ]
        ),
    }
    text = post_of(tmp_path, files)
    assert text.count("everyone") > 10
    assert not re.search(r"@everyone|<@1|(?<!\\)`|^# ", text, re.MULTILINE)


def test_every_cycle_of_the_examples_fits_with_every_result():
    for state in (state for root in support.EXAMPLES for state in load(root).states):
        text = post(view := CycleView(state))
        assert units(text) < 2000 and text.endswith(f"<{state.campaign.settings.url}>")
        assert all(inert(entry.headline) in text for entry in view.results)


def test_a_short_week_is_told_in_full(tmp_path):
    battle = "- {battle: Ambush, gangs: [Iron Eels, Ash Widows], winner: Iron Eels, at: Lock Nine}"
    text = post_of(tmp_path, {1: f"{battle}\n- note: Bring **glue** and [paint](https://example.org)"})
    assert "- Iron Eels beat Ash Widows in Ambush at Lock Nine. *Iron Eels take Lock Nine.*" in text
    assert "- News: Bring glue and paint." in text
    assert "- 1st Iron Eels: 1 territory, won 1 of 1. *Lock Nine*\n- 2nd Gutter Choir: no battles yet." in text
    assert "…" not in text


def test_a_long_week_keeps_every_part_and_counts_what_is_left_out(tmp_path):
    gangs = [f"Gang Number {n}" for n in range(60)]
    log = [{"battle": "Ambush", "gangs": gangs[n : n + 2], "winner": gangs[n]} for n in range(0, 40, 2)]
    log += [{"challenge": "Ambush", "gangs": gangs[n : n + 2]} for n in range(40, 60, 2)]
    text = post_of(tmp_path, {"gangs.yaml": json.dumps(gangs), 1: json.dumps(log)})
    assert 1900 < units(text) < 2000
    assert re.findall(r"\n\n\*\*(.*)\*\*", text) == ["This cycle", "Still to play", "Standings", "Coming"]
    results = text.split("\n\n")[1]
    assert results.count(" beat ") + int(re.search(r"… and (\d+) more$", results)[1]) == 20


@pytest.mark.parametrize("char", ["💀", "*", "@", "a "])
def test_the_longest_names_still_fit(tmp_path, char):
    name = (char * 390)[:390]
    gangs = [f"{name}{n}" for n in range(6)]
    files = {
        "campaign.yaml": f"name: '{name}'\nrules: deepening\nurl: https://example.org/{'ż' * 150}",
        "gangs.yaml": json.dumps(gangs, ensure_ascii=False),
        "rules.yaml": f"words: {{cycle: '{name}'}}\nzones: {{The Sprawl: {{aka: ['{name}', Sprawl]}}}}",
        1: json.dumps([{"battle": name, "gangs": gangs, "winner": "draw"}, {"note": name * 50}], ensure_ascii=False),
    }
    assert units(post_of(tmp_path, files)) < 2000
