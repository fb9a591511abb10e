"""Reading a folder into a Campaign."""

import re
from functools import partial
from typing import NamedTuple

from sumptide.installed import rules_model
from sumptide.model import limits
from sumptide.model.campaign import ANY, FORMAT, Campaign, Gang, Settings, Territory, ZonedTerritory
from sumptide.model.memo import CheckedMemo, Same
from sumptide.model.names import child
from sumptide.model.nodes import Map, Node, Scalar
from sumptide.model.problem import Problem, Refused, errors_among
from sumptide.model.rolls import misnamed
from sumptide.reading.cycles import Log
from sumptide.reading.folder import FOLDERS, Folder
from sumptide.reading.overlay import merge
from sumptide.reading.pack import find_pack, read_pack
from sumptide.reading.roster import list_names, read_roster
from sumptide.reading.rules import InForce, rules_in_force
from sumptide.reading.sections import mechanisms_in
from sumptide.reading.strays import strays
from sumptide.reading.validation import Checked, Names, validate
from sumptide.reading.yaml_nodes import read_yaml


class Reading(NamedTuple):
    campaign: Campaign | None
    """The campaign as far as it could be read, or None if that is too little to replay."""
    names: Names
    """Everything that the present cycle's file can name, by kind."""
    pack: Folder | None


class _Rosters(NamedTuple):
    gangs: dict[str, Gang]
    territories: dict[str, Territory]
    names: Names
    doubts: frozenset[str]


_settings: CheckedMemo[Checked[Settings]] = CheckedMemo()
_rules: CheckedMemo[InForce] = CheckedMemo()
_rosters: CheckedMemo[_Rosters] = CheckedMemo()


def read_campaign(folder: Folder, problems: list[Problem]) -> Reading:
    """Read every file of a campaign. A file is parsed and checked again only if it or what it rests on has changed."""
    found = list(strays(folder)) if folder.root.is_dir() else []
    settings, unreliable = _read_settings(folder, found, problems)
    pack, tree, in_force = _read_rules(settings, folder, problems)

    nodes = read_yaml(folder, "gangs", problems), read_yaml(folder, "territories", problems)
    misnamed = not all(problem.warning for problem in found)
    inputs = (*map(Same, (*nodes, in_force)), misnamed)
    rosters = _rosters.get("", inputs, partial(_read_rosters, *nodes, in_force, misnamed), problems)

    log = Log(tree, in_force, rosters.names, problems)
    doubts = {*rosters.doubts, ANY} if unreliable else {*rosters.doubts}
    cycles = tuple(log.read(folder, settings.first_cycle if settings else 1, doubts))
    campaign = None
    if settings and in_force.rules and log.sound and all(each.complete for each in rosters.names.values()):
        house_rules = (*in_force.changes, *(rule for cycle in cycles for rule in cycle.house_rules))
        campaign = Campaign(settings, rosters.gangs, rosters.territories, cycles, in_force.rules, house_rules)
    return Reading(campaign, log.in_force.names | rosters.names, pack)


def _read_rosters(
    listed: Node | None, places: Node | None, in_force: InForce, misnamed: bool, problems: list[Problem]
) -> _Rosters:
    roster = list_names(listed, "gang", "gangs.yaml", limits.GANGS, problems)
    landless = in_force.rules is not None and not in_force.rules.has_territories
    if places and landless:
        problems.append(
            Problem(
                places.place,
                "these rules have no territories; remove this file, or add `territories: {}` to rules.yaml",
            )
        )
        places = Scalar.at("")
    places_roster = list_names(places, "territory", "territories.yaml", limits.TERRITORIES, problems)
    if landless:
        places_roster.directory.if_empty = "these rules have no territories; remove this"
    # A misnamed file gets one message. The names in it must not each be reported as unknown too.
    if misnamed:
        roster.directory.complete = places_roster.directory.complete = False
    own = {"gang": roster.directory, "territory": places_roster.directory}
    before = len(problems)
    gangs = read_roster(Gang, roster, in_force.names | own, problems)
    doubts = {"gang"} if len(problems) > before else set()
    any_zone = {"zone": Scalar.at(next(iter(in_force.names["zone"].keys), "?"))}
    before = len(problems)
    territories = read_roster(
        ZonedTerritory if in_force.names["zone"].keys else Territory,
        places_roster,
        in_force.names | own,
        problems,
        any_zone,
    )
    doubts |= {"territory"} if len(problems) > before else set()
    return _Rosters(gangs, territories, own, frozenset(doubts))


def _read_settings(folder: Folder, stray_files: list[Problem], problems: list[Problem]) -> tuple[Settings | None, bool]:
    """Read campaign.yaml. Also return whether a setting that the replay depends on was wrong."""
    name = folder.yaml_name("campaign")
    if not folder.has(name):
        above = Folder(folder.root.parent)
        if folder.root.name in FOLDERS and above.has(above.yaml_name("campaign")):
            advice = f"go there with `cd ..`, or name {above.root}"
            raise Refused.because(f"this is {folder.root.name}/, and the campaign is the folder above; {advice}")
        if misnamed := errors_among(stray_files):
            raise Refused(misnamed)
        advice = "name a campaign's folder, or start one with `sumptide new FOLDER`"
        raise Refused.because(f"there is no campaign.yaml in {folder.root}; {advice}")
    problems += stray_files
    node = read_yaml(folder, name, problems)
    if node is None:
        return None, True
    stated = child(node, "format")
    # A later format may have keys that we would call mistakes.
    if isinstance(stated, Scalar) and re.fullmatch(r"[0-9]{1,20}(\.[0-9]{1,9})?", stated) and float(stated) > FORMAT:
        message = f"this campaign is in format {stated}, and this version reads up to {FORMAT}; upgrade sumptide"
        raise Refused.because(message, stated.place)
    work = partial(validate, Settings, node or Map(place=node.place), {}, stand_ins={"name": Scalar.at("?")})
    settings, spoiled = _settings.get("", Same(node), work, problems)
    return settings, bool(spoiled & {"", "first_cycle", "cycles_per_arc", "past_climaxes"})


def _read_rules(
    settings: Settings | None, folder: Folder, problems: list[Problem]
) -> tuple[Folder | None, Map | None, InForce]:
    pack = tree = None
    try:
        pack = find_pack(settings.rules, folder) if settings else None
        tree = read_pack(pack, folder, problems) if pack else None
    except Refused as refusal:
        problems += refusal.problems
    overlay = read_yaml(folder, "rules", problems)
    work = partial(_with_house_rules, settings, tree, overlay)
    return pack, tree, _rules.get("", (*map(Same, (settings, tree, overlay)),), work, problems)


def _with_house_rules(
    settings: Settings | None, tree: Map | None, overlay: Node | None, problems: list[Problem]
) -> InForce:
    base = tree
    # The setting becomes a rule like any other, so that the engine and the pack's prose read the same number.
    if (
        settings
        and settings.cycles_per_arc
        and tree
        and "cycles_per_arc" in rules_model(mechanisms_in(tree)).known_keys()
    ):
        length = Scalar.at(str(settings.cycles_per_arc), settings.place)
        base = merge(tree, Map([("cycles_per_arc", length)], tree.place), [])
    in_force = rules_in_force(tree, base, overlay, problems)
    problems += misnamed(in_force.rules) if in_force.rules else ()
    return in_force
