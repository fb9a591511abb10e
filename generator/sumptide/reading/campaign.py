"""A campaign folder to a Campaign."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sumptide.model import limits
from sumptide.model.campaign import ANY, FORMAT, Campaign, Cycle, Gang, Settings, Territory
from sumptide.model.events import Amend, Event
from sumptide.model.names import child, fold_key
from sumptide.model.nodes import Map, Node, Scalar, entries
from sumptide.model.problem import Problem, Refused
from sumptide.model.rules import HouseRule
from sumptide.reading.folder import Folder
from sumptide.reading.log import cycle_files, kinds_in, read_event
from sumptide.reading.pack import find_pack, read_pack
from sumptide.reading.roster import list_names, read_roster
from sumptide.reading.rules import InForce, rules_in_force
from sumptide.reading.strays import strays
from sumptide.reading.validation import Names, validate
from sumptide.reading.yaml_nodes import read_yaml


class Reading(NamedTuple):
    campaign: Campaign | None
    """As much as could be read, or None if that is too little to replay."""
    names: Names
    """Everything that the present cycle's file can name, by kind."""
    pack: Folder | None


def read_campaign(folder: Folder, problems: list[Problem]) -> Reading:
    found = list(strays(folder)) if folder.root.is_dir() else []
    settings, shaky = _read_settings(folder, found, problems)
    pack, in_force = _read_rules(settings, folder, problems)

    roster = list_names(read_yaml(folder, "gangs", problems), "gang", "gangs.yaml", limits.GANGS, problems)
    places = read_yaml(folder, "territories", problems)
    if places and in_force.rules and not in_force.names["zone"].keys:
        problems.append(Problem(places.place, "these rules have no zones, so no territories; remove this file"))
        places = Scalar("")
    atlas = list_names(places, "territory", "territories.yaml", limits.TERRITORIES, problems)
    # A misnamed file has its own message. The names that it holds must not each get another.
    if not all(problem.warning for problem in found):
        roster.directory.complete = atlas.directory.complete = False
    own = {"gang": roster.directory, "territory": atlas.directory}
    gangs = read_roster(Gang, roster, in_force.names | own, problems)
    any_zone = {"zone": Scalar(next(iter(in_force.names["zone"].keys), "?"))}
    before = len(problems)
    territories = read_roster(Territory, atlas, in_force.names | own, problems, any_zone)

    log = _Log(in_force, own, problems)
    doubts = {ANY} if shaky else {"territory"} if len(problems) > before else set()
    cycles = tuple(log.read(folder, settings.first_cycle if settings else 1, doubts))
    whole = roster.directory.complete and atlas.directory.complete and log.sound
    campaign = Campaign(settings, gangs, territories, cycles, tuple(log.house_rules)) if settings and whole else None
    return Reading(campaign, log.in_force.names | own, pack)


def _read_settings(folder: Folder, stray: list[Problem], problems: list[Problem]) -> tuple[Settings | None, bool]:
    """The settings, and whether one that the replay hangs on was wrong."""
    name = folder.yaml_name("campaign")
    if not folder.has(name):
        if misnamed := [problem for problem in stray if not problem.warning]:
            raise Refused(misnamed)
        advice = "name a campaign's folder, or start one with `sumptide new FOLDER`"
        raise Refused.because(f"there is no campaign.yaml in {folder.root}; {advice}")
    problems += stray
    node = read_yaml(folder, name, problems)
    if node is None:
        return None, True
    stated = child(node, "format")
    # A later format may have keys that we would call mistakes.
    if isinstance(stated, Scalar) and re.fullmatch(r"[0-9]{1,9}", stated) and int(stated) > FORMAT:
        message = f"this campaign is in format {stated}, and this version reads up to {FORMAT}; upgrade sumptide"
        raise Refused.because(message, stated.place)
    settings, spoiled = validate(Settings, node or Map(place=node.place), {}, problems, {"name": Scalar("?")})
    return settings, bool(spoiled & {"", "first_cycle", "cycles_per_arc"})


def _read_rules(settings: Settings | None, folder: Folder, problems: list[Problem]) -> tuple[Folder | None, InForce]:
    pack = tree = None
    try:
        pack = find_pack(settings.rules, folder) if settings else None
        tree = read_pack(pack, folder, problems) if pack else None
    except Refused as refusal:
        problems += refusal.problems
    return pack, rules_in_force(tree, read_yaml(folder, "rules", problems), problems)


class _Log:
    """Reads the cycles in order, each under the rules then in force."""

    def __init__(self, in_force: InForce, own: Names, problems: list[Problem]) -> None:
        self.in_force = in_force
        self.house_rules: list[HouseRule] = list(in_force.changes)
        self.sound = in_force.rules is not None
        self._own = own
        self._problems = problems

    def read(self, folder: Folder, first: int, doubts: set[str]) -> Iterator[Cycle]:
        before = len(self._problems)
        files = cycle_files(folder, first, self._problems)
        if not all(problem.warning for problem in self._problems[before:]):
            doubts.add(ANY)
        for number in range(first, max(files, default=first) + 1):
            node = read_yaml(folder, files[number], self._problems) if number in files else Scalar("")
            if node is None:
                doubts.add(ANY)
            events = self._events(entries(node), number, doubts)
            if self.in_force.rules:
                yield Cycle(number, files.get(number), self.in_force.rules, events, frozenset(doubts))
            doubts = set()

    def _events(self, listed: list[Node], number: int, doubts: set[str]) -> tuple[Event, ...]:
        # An amendment holds for its whole cycle, so it is read before the entries above it.
        order = sorted(range(len(listed)), key=lambda n: [fold_key(key) for key in kinds_in(listed[n])] != [Amend.kind])
        events: dict[int, Event] = {}
        names = self.in_force.names | self._own
        for n in order:
            event, lost = read_event(listed[n], self.in_force.progression, names, self._problems)
            if lost:
                doubts.add(lost)
            if event:
                events[n] = event
            if isinstance(event, Amend) or lost == Amend.kind:
                self._amend(event if isinstance(event, Amend) else None, number)
                names = self.in_force.names | self._own
        return tuple(events[n] for n in sorted(events))

    def _amend(self, amend: Amend | None, number: int) -> None:
        before = self.in_force
        self.in_force = rules_in_force(
            before.tree if self.sound else None, amend.rules if amend else None, self._problems
        )
        self.sound = self.in_force.rules is not None
        if amend and self.sound:
            self.house_rules += (each._replace(cycle=number, reason=amend.amend) for each in self.in_force.changes)
            for kind in ("zone", "phase"):
                if lost := [key for key in before.names[kind].keys if key not in self.in_force.names[kind].keys]:
                    message = f'the {kind} "{lost[0]}" cannot go in mid-campaign; remove or rename it in rules.yaml'
                    self._problems.append(Problem(amend.place, message))
                    self.sound = False
