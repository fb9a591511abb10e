"""A problem as the desk tells it: by the name of the game or rule, with a button to the form that mends it."""

import re
from contextlib import suppress
from typing import NamedTuple

from flask import Blueprint, g, url_for

from sumptide.commands import logbook
from sumptide.commands.forms.form import Command, Form
from sumptide.commands.kinds.catalogue import kinds, title_of
from sumptide.commands.setup import texts
from sumptide.commands.setup.settings import SETTINGS
from sumptide.commands.setup.trial import path_at
from sumptide.desk.log import address_of
from sumptide.desk.opened import is_sound, opened, reading
from sumptide.desk.plain_words import with_labels
from sumptide.desk.rule_pages import Pages
from sumptide.editing.draft import NEW_ENTRY, Draft
from sumptide.editing.yaml_text import flow_text
from sumptide.load import Loaded
from sumptide.model.keys import label_of
from sumptide.model.problem import Place, Problem, Refused
from sumptide.reading.folder import Folder
from sumptide.reading.yaml_nodes import read_yaml

screens = Blueprint("problems", __name__)
# A file of the campaign or of its pack, perhaps with a line; or a line of the file that the problem is in.
_PLACE = re.compile(r"(?<![\w/\"“.-])((?:[\w.-]+/)*[\w.-]+\.(?:ya?ml|md))(?::(\d+))?(?![\w\"”])|\bline (\d+)")


class Subject(NamedTuple):
    """What stands at a place in the files, and the form in which it is changed."""

    name: str
    address: str = ""
    button: str = ""
    command: Command | None = None
    is_text: bool = False
    """Whether only the file editor can mend it. The message then keeps its keys, which the user will see there."""


class Told(NamedTuple):
    subject: Subject
    message: str


@screens.app_template_global()
def told(problem: Problem) -> Told:
    if "opened" not in g or not problem.place.file or problem.place.file == NEW_ENTRY.file:
        return Told(Subject(str(problem.place) if "opened" not in g else ""), in_plain_words(problem.message))
    subject = _subject(problem.place)
    if subject.is_text:
        return Told(subject, problem.message)
    return Told(subject, in_plain_words(problem.message, subject.command, problem.place.file))


@screens.app_template_filter()
def in_plain_words(message: str, command: Command | None = None, file: str = "") -> str:
    """Put labels in place of a message's keys, and names in place of its files and lines."""
    campaign = opened().last_loaded if "opened" in g else None
    if not campaign:
        return message

    def label(key: str) -> str:
        for each in filter(None, (command or g.get("command"), SETTINGS)):
            if key != each.name and (field := each.field(key)) and "$subject" not in field.label:
                return Form(each, campaign).worded(field.label)
        return title_of(Form(kinds()[key], campaign)) if key in kinds() else label_of(key, campaign.now.rules.words)

    def name(match: re.Match[str]) -> str:
        place = Place(match[1] or file, int(match[2] or match[3] or 0))
        subject = _subject(place) if place.file else None
        return f"“{subject.name}”" if subject and subject.name != place.file else match[0]

    return _PLACE.sub(name, with_labels(message, label))


def _subject(place: Place) -> Subject:
    known: dict[Place, Subject] = g.setdefault("subjects", {})
    if place not in known:
        found = None
        # If a file cannot be read, there is no telling what stands at a line of it.
        with suppress(Refused):
            found = (campaign := reading().loaded) and _in_a_form(campaign, place)
        known[place] = found or _in_the_editor(place, _house_rule_at(place))
    return known[place]


def _house_rule_at(place: Place) -> str:
    """Name the house rule at a place from the file alone, since a mistake in one keeps the rules from being read."""
    folder = Folder(opened().root)
    path = path_at(read_yaml(folder, "rules", []), place) if place.file == folder.yaml_name("rules") else ()
    names = [step for step in path if not step.islower()]
    return ": ".join(["House rules", *names]) if names else ""


def _in_the_editor(place: Place, name: str = "") -> Subject:
    file, line = place
    if not texts.is_editable(opened().root, file):
        return Subject(name or str(place), is_text=True)
    address = url_for("pages.edit", file=file, line=line or None)
    if texts.is_page(file):
        return Subject(texts.title_of(file, texts.stored_text(opened().root, file).text), address, "Open the page")
    return Subject(name or file + f", line {line}" * bool(line), address, "Open the file", is_text=True)


def _in_a_form(campaign: Loaded, place: Place) -> Subject | None:
    folder, words = campaign.folder, campaign.now.rules.words
    if place.file == folder.yaml_name("campaign"):
        return Subject("Settings", url_for("rosters.settings"), "Change the settings") if is_sound() else None
    for kind, stem in logbook.ROSTERS.items():
        if place.file == folder.yaml_name(stem):
            names, n = list(getattr(campaign.campaign, stem)), _index_at(campaign, place)
            if n is None or len(names) != len(Draft(folder.root).document(place.file).entries):
                return None if place.line else Subject(getattr(words, kind).s.cap)
            return _of_an_entry(logbook.on_roster(campaign, names[n], kind), place)
    for cycle in (cycle for cycle in campaign.campaign.cycles if cycle.file == place.file):
        if (n := _index_at(campaign, place)) is not None:
            listed: dict[int, list[logbook.Listed]] = g.setdefault("listed_entries", {})
            listed[cycle.number] = listed.get(cycle.number) or logbook.entries(campaign, cycle.number)
            return _of_an_entry(listed[cycle.number][n], place)
        log = Subject(f"{words.cycle.cap} {cycle.number}", url_for("log.entries", cycle=cycle.number), "Open its log")
        return log if is_sound() or not place.line else None
    return _of_a_rule(campaign, place)


def _index_at(campaign: Loaded, place: Place) -> int | None:
    entries = Draft(campaign.folder.root).document(place.file).entries
    return max((n for n, entry in enumerate(entries) if entry.place.line <= place.line), default=None)


def _of_an_entry(listed: logbook.Listed, place: Place) -> Subject:
    command = kinds().get(listed.kind)
    name = f"{listed.loaded.now.rules.words.cycle.cap} {listed.cycle} · " * bool(listed.cycle) + headline_of(listed)
    # A form has no box for a key that is misspelt.
    if not (command and command.model and listed.answers.keys() <= {*command.model.known_keys()}):
        return _in_the_editor(place, name)
    return Subject(name, address_of("correct", listed), "Correct it", command)


@screens.app_template_global()
def headline_of(listed: logbook.Listed) -> str:
    """Name an entry. One that could not be read is named by its kind and its gangs, and not as it was typed."""
    if listed.thing or not listed.cycle:
        return listed.headline
    title = title_of(Form(kinds()[listed.kind], listed.loaded)) if listed.kind in kinds() else "An entry"
    gangs = listed.answers.get("gangs")
    return title + (f": {' v '.join(map(flow_text, gangs))}" if isinstance(gangs, list) else "")


def _of_a_rule(campaign: Loaded, place: Place) -> Subject | None:
    if not place.file.endswith((".yaml", ".yml")):
        return None
    pages, is_overlay = Pages(campaign), place.file == campaign.folder.yaml_name("rules")
    path = path_at(read_yaml(campaign.folder, "rules", []) if is_overlay else pages.trees.pack, place)
    if not path:
        return Subject("House rules", url_for("rules.browse"), "Open the house rules") if is_overlay else None
    link = pages.link(path)
    if not is_sound():
        return _in_the_editor(place, link.title)
    return Subject(link.title, link.address, "Change the rule")
