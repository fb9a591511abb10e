"""Names and texts of ten times the usual length: nothing is clipped, overlapped or dropped."""

import re
from itertools import count

import support
from handout_support import context_of, flaws, htmls, lay_out, print_all, printed, read
from sumptide.handouts.paper.catalogue import with_parts
from sumptide.handouts.paper.document import Paper
from sumptide.handouts.pdf.maker import PdfMaker


class Writer:
    """No two of its words are alike, so each must be found for itself."""

    def __init__(self):
        self._numbers = count(1000)
        self.texts = []

    def words(self, number):
        self.texts.append(" ".join(f"Wo{next(self._numbers)}m" for _ in range(number)))
        return self.texts[-1]

    def name(self):
        return self.words(18)

    def text(self):
        return self.words(170)

    def missing_from(self, prints):
        found = re.sub(r"\s", "", " ".join(each.text for each in prints.values())).casefold()
        return [word for text in self.texts for word in text.split() if word.casefold() not in found]


def scenario(write, name):
    return f"""
        name: {name}
        summary: {write.words(80)}
        text: {write.text()}
        source: {write.words(50)}
        rounds: 14
        setup: {{{write.name()}: {write.words(600)}}}
        diagram:
          width: 48
          depth: 24
          caption: {write.words(40)}
          features: {{{write.name()}: {{shape: edges, size: 6, labels: [{write.words(3)}], text: {write.text()}}}}}
        rules:
          {write.name()}: {{when: {write.name()}, text: {write.words(900)}, by_round: [{write.words(3)}]}}
        victory: {{{write.name()}: {write.text()}}}
        rewards: {{{write.name()}: {{text: {write.text()}, per_new_opponent: {write.name()}}}}}
        tallies: {{{write.name()}: 60}}
        markers: {{{write.name()}: {{count: 3, size: 1}}, {write.name()}: {{size: 12}}}}
    """


def gangs(write):
    return "".join(
        f"- {{name: {write.name()}, aka: G{n}, player: {write.words(6)}, house: {write.words(8)}}}\n" for n in (1, 2, 3)
    )


def test_a_tide_campaign_loses_no_word(tmp_path):
    write = Writer()
    game = write.name()
    files = {
        "campaign.yaml": f"name: {write.name()}\nrules: deepening\npaper: Letter\nink: full\nurl: https://example.org",
        "gangs.yaml": gangs(write),
        "territories.yaml": f"""
            - {{name: {write.name()}, aka: T, zone: Sprawl, holder: G1, scars: [4, 5], boon: {write.text()}}}
            - {{name: {write.name()}, zone: Sump, income: D6x10, boon: {write.text()}}}
            - {{name: {"W" * 200}, zone: Sump}}
        """,
        "scenarios/long.yaml": scenario(write, game),
        "rules.yaml": f"""
            counters: {{long: {write.name()}}}
            zones: {{The Sprawl: {{name: {write.name()}, text: {write.text()}}}}}
            schedule: {{peak: {{name: {write.words(6)}}}}}
            effects:
              Bad Air: {{name: {write.name()}, when: {write.name()}, brief: {write.words(50)}, text: {write.text()}}}
              The Fog Rolls In: {{text: {write.words(400)}}}
            hazards: {{rows: {{Spore Cloud: {{name: {write.name()}, text: {write.text()}}}}}}}
            scars: {{rows: {{Toxic Spill: {{name: {write.name()}, text: {write.text()}}}}}}}
            reference: {{{write.name()}: {write.text()}}}
        """,
        2: f"""
            - {{decree: Up, levels: {{Sprawl: 3}}}}
            - note: {write.words(700)}
            - {{challenge: {game}, at: T, gangs: [G1, G2, G3]}}
        """,
    }
    prints = print_all(context_of(support.campaign(tmp_path, files)))
    assert write.missing_from(prints) == []
    assert len(prints["zone-sump"].pages) > 1


def test_a_campaign_of_phases_loses_no_word(tmp_path):
    write = Writer()
    files = {
        "campaign.yaml": f"name: {write.name()}\nrules: underhells",
        "gangs.yaml": gangs(write),
        "rules.yaml": f"""
            scenarios: {{The Sludge Flood: remove, Escape the Pit!: remove}}
            points: {{name: {write.name()}}}
            phases:
              Incursion:
                name: {write.name()}
                text: {write.text()}
                conditions: {{Madness: {{name: {write.name()}, text: {write.words(400)}}}}}
            regions:
              Dead Zone: {{rows: {{Fallen Crane: {{name: {write.name()}, text: {write.text()}}}}}}}
            downtime:
              steps: {{{write.name()}: {write.text()}}}
              shop: {{{write.name()}: {{limit: 30, text: {write.text()}}}}}
            triumphs: {{{write.name()}: {{most: played, text: {write.text()}}}}}
        """,
        1: f"""
            - {{battle: Raid, gangs: [G1, G2], winner: G1, gains: {{G1: {{exploration: 1}}}}}}
            - {{challenge: {write.name()}, gangs: [G1, G2, G3]}}
        """,
        2: f"- {{end: Over, honours: {{{write.name()}: G3}}}}",
    }
    root = support.campaign(tmp_path, files, rules="underhells")
    prints = print_all(context_of(root, cycle=1))
    ended = context_of(root)
    prints["certificates"] = printed(ended, "certificates")
    assert flaws("certificates", htmls(ended)["certificates"], prints["certificates"], "A4") == []
    assert write.missing_from(prints) == []


def test_the_chronicle_gang_sheets_map_and_bulletin_lose_no_word(tmp_path):
    write = Writer()
    settings = "handouts: {gang_sheets: yes, chronicle: yes}"
    fighter = f"{{fighter: {write.name()}, of: G2, value: 100}}"
    files = {
        "gangs.yaml": "".join(f"- {{name: {write.name()}, aka: G{n}, text: {write.text()}}}\n" for n in (1, 2)),
        "territories.yaml": f"- {{name: {write.name()}, aka: T, type: Bone Shrine}}",
        1: f"""
            - {{story: {write.name()}, text: {write.text()}}}
            - {{battle: {write.name()}, at: T, gangs: [G1, G2], winner: G1, captives: [{fighter}],
               report: {write.words(700)}}}
            - {{challenge: Raid, at: T, gangs: [G1, G2]}}
        """,
    }
    context = context_of(support.campaign(tmp_path, files, rules="dominion", settings=settings), ink="full")
    print_all(context, but="scenario|quick|markers|checklist|phase")
    (pairs,) = (Paper(context).html(each) for each in with_parts(context) if each.name == "gangs")
    assert flaws("gangs", pairs, read(lay_out(pairs)), "A4") == []
    (chronicle,) = map(read, PdfMaker(context, only={"chronicle"}).run(lambda *_: None).values())
    assert write.missing_from({"chronicle": chronicle}) == []
    assert flaws("chronicle", "", chronicle, "A4") == []
