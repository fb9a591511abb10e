"""Comparing a campaign with its export from Munda Manager, and planning the changes that bring it into step.

Nothing here writes or goes online. `sync` and the desk both show one `Comparison`, and save its plans.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count
from typing import NamedTuple

from sumptide.commands import logbook
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.form import Form
from sumptide.commands.kinds.catalogue import kinds
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.importing.munda import CREDIT
from sumptide.importing.munda_battles import Battles
from sumptide.importing.munda_export import Export, ExportedGang
from sumptide.importing.munda_links import NO_LINKS, Link, Links, read_links
from sumptide.importing.munda_matching import Theirs, matched
from sumptide.importing.munda_names import labels
from sumptide.importing.munda_totals import Totals
from sumptide.load import Loaded
from sumptide.model.events import Stats
from sumptide.model.game_ids import MESSAGES
from sumptide.model.names import NOBODY, fold, near
from sumptide.reading.folder import MUNDA

ADD, RENAME, KEEP, LEAVE_OUT = "add", "rename", "keep", "leave"
_SAME = "is:"
_TITLE = "Brought in from Munda Manager"


class GangQuestion(NamedTuple):
    """A question about a gang that is new in Munda Manager, or has a new name there."""

    id: str
    text: str
    answers: Mapping[str, str]
    """The words for each answer, with the likeliest first."""


class Difference(NamedTuple):
    """One thing about which the campaign and Munda Manager differ."""

    what: str
    ours: str
    theirs: str
    kind: str
    """The kind of entry that would make ours as theirs."""
    answers: Fields
    """The answers to that kind's form."""


class Comparison:
    """A campaign beside an export. Make a new one after each change to the campaign."""

    def __init__(self, export: Export, loaded: Loaded, timezone: str = "") -> None:
        self.export, self.loaded, self._words = export, loaded, loaded.now.rules.words
        self._stored = read_links(loaded.folder)
        own_id, stored = export.campaign.id, self._stored
        self._is_another = bool(own_id and stored.campaign and fold(own_id) != fold(stored.campaign))
        links = NO_LINKS if self._is_another else stored
        self._links = links._replace(campaign=own_id or links.campaign, timezone=timezone or stored.timezone)
        self._members = export.gangs_in_play
        self._gangs = self._matched_gangs()
        self._holders = {
            each.name: gang
            for gang in loaded.now.gangs
            for each in loaded.now.holdings(gang)
            if each.kind == "territory"
        }
        self._places = self._matched_places()

    def _matched_gangs(self) -> dict[str, str]:
        names, marks = self.loaded.names["gang"], {key: each.player for key, each in self.loaded.campaign.gangs.items()}
        members = {id_: Theirs(gang.name, player) for id_, (gang, player) in self._members.items()}
        left = {id_: Theirs(name) for id_, name in self.export.gangs_that_fought.items() if id_ not in members}
        return matched(members | left, self._links.gangs, names, marks)

    def _matched_places(self) -> dict[str, str]:
        theirs = {
            each.id: Theirs(each.name, "".join(self._gangs.get(owner.id, "") for owner in each.owning_gangs))
            for each in self.export.available_territories
        }
        marks = {key: self._holders.get(key, "") for key in self.loaded.campaign.territories}
        return matched(theirs, self._links.territories, self.loaded.names["territory"], marks)

    @property
    def doubt(self) -> str:
        """Why this may be the export of some other campaign, or "". The user must agree before anything is saved."""
        name = self.export.campaign.campaign_name or "The export"
        if self._is_another:
            return f'"{name}" is not the campaign in Munda Manager that this one has followed so far.'
        if self._members and self.loaded.campaign.gangs and not (self._links.gangs or any(self._gangs.values())):
            return f'"{name}" has none of this campaign\'s {self._words.gang.s}.'
        return ""

    @cached_property
    def battles(self) -> Battles:
        return Battles(self.export, self.loaded, self._links, self._gangs, self._places)

    @property
    def notes(self) -> list[str]:
        """What cannot be brought in, or is no longer in Munda Manager."""
        gone = [key for id_, key in self._gangs.items() if id_ not in self._members and key in self.loaded.now.active]
        told = [f"{key} is no longer a member in Munda Manager. If they have left, record that." for key in gone]
        territories = self.export.available_territories if self.loaded.now.rules.has_territories else ()
        unknown = (each.name for each in territories if each.id not in self._places)
        told += (f'The {self._words.territory} "{name}" is not in this campaign.' for name in dict.fromkeys(unknown))
        return [*told, *self.battles.notes]

    @property
    def questions(self) -> list[GangQuestion]:
        return [question for id_ in self._members if (question := self._question(id_))]

    def _question(self, id_: str) -> GangQuestion | None:
        (gang, player), ours, link = self._members[id_], self.loaded.campaign.gangs, self._links.gangs.get(id_)
        if key := self._gangs.get(id_):
            if not (link and gang.name) or gang.name in (link.there, ours[key].name):
                return None
            answers = {RENAME: "Rename it here too", KEEP: f'Keep "{ours[key].name}"'}
            return GangQuestion(id_, f'"{key}" is now called "{gang.name}" in Munda Manager.', answers)
        if key == "":
            return None
        free = [each for each in ours if each not in self._gangs.values() and not ours[each].npc]
        theirs = (fold(player), fold(gang.type))
        likely = near(gang.name, free, 0.85) or [
            each for each in free if all(theirs) and (fold(ours[each].player), fold(ours[each].house)) == theirs
        ]
        same = {f"{_SAME}{each}": f'It is our "{each}"' for each in (*likely, *free)}
        answers = {**dict(list(same.items())[: len(likely) == 1]), ADD: "Add it", **same, LEAVE_OUT: "Leave it out"}
        played_by = f", played by {player}," if player else ""
        return GangQuestion(id_, f'"{gang.name}"{played_by} is in Munda Manager but not here.', answers)

    def answered(self, question: GangQuestion, answer: str) -> Plan:
        """Plan what an answer asks for, and to remember it in the same change."""
        gang, player = self._members[question.id]
        here, name = self._gangs.get(question.id, ""), labels({"": gang.name}, self._words.gang)[""].name
        if answer == ADD:
            details = {"player": player, "house": gang.type, "colour": gang.own_colour}
            plan = self._plan(
                "gang", {"name": self._free(name), **{key: value for key, value in details.items() if value}}
            )
            *_, here = plan.after.campaign.gangs
        elif answer == RENAME:
            position = list(self.loaded.campaign.gangs).index(here)
            plan = self._plan("rename", {"old": here, "new": name, "kind": "gang"})
            here = list(plan.after.campaign.gangs)[position]
        else:
            here = answer.removeprefix(_SAME) if answer.startswith(_SAME) else here
            title = f'Munda Manager\'s "{gang.name}" is ' + (f'our "{here}"' if here else "left out")
            draft, after = Draft(self.loaded.folder.root), self.loaded._replace(problems=[])
            plan = Plan(title, draft, after, [Consequence("entry", title)])
        links = self._links_now()
        links = links._replace(gangs={**links.gangs, question.id: Link(gang.name, here)})
        return plan._replace(draft=self._remembering(plan.draft, links))

    def _free(self, name: str) -> str:
        """Return a name for a new gang, with a number after it if one of ours has that name."""
        names = (f"{name} {n}" if n > 1 else name for n in count(1))
        return next(each for each in names if fold(each) not in self.loaded.names["gang"].spellings)

    def _plan(self, kind: str, answers: Fields) -> Plan:
        return Form(kinds()[kind], self.loaded, answers).plan()

    def _links_now(self) -> Links:
        """Add what has been matched by name. A gang's former name stays until the user has been asked about it."""
        asked = {each.id for each in self.questions}
        names = self.export.gangs_that_fought | {id_: gang.name for id_, (gang, _) in self._members.items()}
        names = {id_: name for id_, name in names.items() if id_ in self._members or id_ not in self._links.gangs}
        gangs = {id_: Link(names[id_], key) for id_, key in self._gangs.items() if id_ in names.keys() - asked}
        known = [each for each in self.export.available_territories if each.id in self._places]
        places = {each.id: Link(each.name, self._places[each.id]) for each in known}
        # A link whose names still work is left as it is, so that a sync with nothing new writes nothing.
        gangs = {id_: link for id_, link in gangs.items() if not self._stands(self._links.gangs.get(id_), link, "gang")}
        old = self._links.territories
        places = {id_: link for id_, link in places.items() if not self._stands(old.get(id_), link, "territory")}
        return self._links._replace(gangs={**self._links.gangs, **gangs}, territories={**old, **places})

    def _stands(self, old: Link | None, new: Link, kind: str) -> bool:
        return old is not None and (old.there, self.loaded.names[kind].get(old.here) or "") == new

    def _remembering(self, draft: Draft, links: Links) -> Draft:
        """Write the links if they have changed. With the first go the credit that Munda Manager's terms ask for."""
        credit = self.loaded.campaign.settings.credit
        if links == self._stored:
            return draft
        if self._stored == NO_LINKS and "munda manager" not in fold(credit):
            file = self.loaded.folder.yaml_name("campaign")
            draft = draft.with_values(file, 0, {"credit": f"{credit} {CREDIT}".strip()})
        return draft.with_file(MUNDA, links.text().encode())

    def _counters(self, *, stated: bool) -> Iterator[Difference]:
        now, totals = self.loaded.now, Totals(self.loaded)
        ours: dict[str, ExportedGang] = {self._gangs.get(id_, ""): gang for id_, (gang, _) in self._members.items()}
        for gang in (each for each in now.active if each in ours):
            for key, theirs in totals.figures(ours[gang]).items():
                if now.rules.counters[key].stated == stated and theirs != (own := now.measure(gang, key)):
                    what = f"{now.rules.counters[key].name} of {gang}"
                    yield Difference(what, f"{own:,}", f"{theirs:,}", Stats.kind, {Stats.kind: {gang: {key: theirs}}})

    @property
    def figures(self) -> list[Difference]:
        """The figures from the rosters that have changed. For these, Munda Manager is taken at its word."""
        return list(self._counters(stated=True))

    @property
    def differences(self) -> list[Difference]:
        """The holders and counters that differ although we work them out. None is changed unless the user asks."""
        found, now = [], self.loaded.now
        for each in self.export.available_territories:
            key = self._places.get(each.id)
            territory = self.loaded.campaign.territories.get(key or "")
            theirs = next((self._gangs.get(owner.id) for owner in each.owning_gangs), NOBODY)
            if key and territory and territory.exists_in(now.cycle) and not territory.home:
                ours = self._holders.get(key, NOBODY)
                if theirs in (NOBODY, *now.active) and theirs != ours:
                    found.append(
                        Difference(f"Holder of {key}", ours, str(theirs), "grant", {"grant": key, "to": theirs})
                    )
        return [*found, *self._counters(stated=False)]

    def taking(self, difference: Difference) -> Plan:
        """Plan the entry that makes ours as Munda Manager has it."""
        return self._plan(difference.kind, difference.answers)

    def plan(self) -> Plan:
        """Plan all that needs no question: one `stats` entry, and noting the ids of what is here already."""
        loaded, recognised, stats = self.loaded, self.battles.recognised, dict[str, dict[str, int]]()
        draft, told = Draft(loaded.folder.root), []
        for message, (state, position, event) in recognised.items():
            listed = logbook.entries(loaded, state.cycle)[position]
            draft = draft.with_values(listed.file, listed.index, {MESSAGES: [*event.messages, message]})
        for each in self.figures:
            for gang, figure in each.answers[Stats.kind].items():
                stats.setdefault(gang, {}).update(figure)
            told.append(Consequence("entry", f"{each.what}: {each.theirs}, from {each.ours}."))
        if stats:
            draft = draft.with_entries(draft.cycle_file(loaded.now.cycle), [{Stats.kind: stats}])
        if recognised:
            told.append(Consequence("entry", f"In the log already: {self._words.battle.n(len(recognised))}."))
        links = self._links_now()
        draft = self._remembering(draft, links._replace(battles=links.battles | recognised.keys()))
        if MUNDA in draft.files and self._stored == NO_LINKS:
            text = "This campaign now follows Munda Manager, and the foot of each page credits it, as its terms ask."
            told.append(Consequence("entry", text))
        if not draft.files:
            return Plan(_TITLE, draft, loaded._replace(problems=[]), [])
        revision = revise(loaded, draft)
        return Plan(_TITLE, revision.draft, revision.after, [*told, *revision.effects])
