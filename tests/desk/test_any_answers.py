"""Every form of every built-in pack is filled in at random, and the entry that is saved is what the screen showed.

The packs and their examples are found in content/, and the forms in the catalogue, so new ones join by themselves.
Set FORMS_SEED to try other answers.
"""

import os
import shutil
from contextlib import suppress
from random import Random

import pytest
import yaml

from desk_support import at_the_desk
from random_user import LONGEST, RandomUser
from sumptide.commands.kinds.catalogue import kinds, offered
from sumptide.desk.controls import Builder
from sumptide.load import load
from sumptide.model.events import RESULTS
from sumptide.model.problem import Refused
from sumptide.reading.pack import CONTENT, built_in_packs
from support import write

SEED = os.environ.get("FORMS_SEED", "1")
# These answers say which entry is meant, or whose choices to offer, and are no part of the entry.
POINTERS = {"owed_by", "settles", "duplicate", "battle", "old", "kind"}
# A page must not reload by itself while the files are being set back. Painting and previews only cost time here.
QUIET = """
    window.setInterval = () => 0;
    document.addEventListener("readystatechange", () => {
        document.documentElement.style.display = "none";
        for (const preview of document.querySelectorAll("[data-previews]")) preview.remove();
    }, {once: true});
"""


def example_of(pack):
    examples = (path for path in CONTENT.glob("campaigns/*/campaign.yaml") if read(path)["rules"] == pack)
    return next(examples).parent


def read(path):
    return yaml.load(path.read_bytes(), yaml.CBaseLoader)


def log_of(root):
    return [read(path) or [] for path in sorted(root.glob("cycles/*.yaml"))]


def entries_of(root):
    """The log's entries with their references, and the gangs and territories."""
    listed = (
        each for name in ("gangs", "territories") for path in root.glob(f"{name}.yaml") for each in read(path) or []
    )
    logged = ((f"{cycle}.{n}", each) for cycle, log in enumerate(log_of(root), 1) for n, each in enumerate(log, 1))
    return [*((None, each) for each in listed), *logged]


def is_result(command):
    return bool(command.model and issubclass(command.model, RESULTS))


def moments(command, log):
    """Yield beginnings of a log at which the command may be on offer, the likeliest first."""
    places = [(cycle, n, entry) for cycle, entries in enumerate(log) for n, entry in enumerate(entries)]
    for cycle, n, _ in [place for place in places if command.model and command.name in place[2]][:1]:
        yield [*log[:cycle], log[cycle][:n]]
    yield log[:2]
    yield log
    # A command with no entry of its own fills in what a result lacks.
    for kind in (name for name, each in kinds().items() if is_result(each) and not command.model):
        for cycle, n, entry in [place for place in places if kind in place[2]][:1]:
            for lacking in entry:
                yield [*log[:cycle], [*log[cycle][:n], {key: entry[key] for key in entry if key != lacking}]]


def leaves(value, path=()):
    if isinstance(value, dict):
        return [leaf for key, each in value.items() for leaf in leaves(each, (*path, key))]
    if isinstance(value, list):
        return [leaf for each in value for leaf in leaves(each, path)]
    return [] if value is None else [(path, value.strip())]


def as_written(field, answer):
    """The paths and values that an entry has for an answer."""
    if field.shape == "yaml":
        return [leaf for _, text in answer for leaf in leaves(yaml.load(text, yaml.CBaseLoader))]
    if answer and answer[0][0] == ("key",):
        written, subject = [], None
        for path, text in answer:
            subject = text if path == ("key",) else subject
            written += [((subject,), text)] if path == ("value",) else []
        return written
    return [] if field.alone == "none" and answer in ([((), "none")], [(("none",), "yes")]) else answer


def full_names(entries):
    """The name for which each `aka` stands. A change to an entry leaves its names as they were typed."""
    return {aka: entry["name"] for entry in entries if "aka" in entry for _, aka in leaves(entry["aka"])}


def compare(command, answers, changed, names):
    """An entry's own keys must be exactly as shown. Any other answer must be somewhere in what was written."""
    own = set(command.model.known_keys()) if command.model else set()
    entry = next((each for each in changed if command.arguments[0] in each), {})
    everything = [([names.get(step, step) for step in path], text) for path, text in leaves(changed)]
    for key, answer in answers.items():
        field = command.field(key)
        if key in own:
            expected, saved = as_written(field, answer), leaves(entry.get(key))
            if key == "winner" and answers.get("draw"):
                # Naming those who tied says that it was a draw.
                expected = [leaf for leaf in expected if leaf != ((), "draw")]
            if key == "from" and not answer:
                # The form's heading says that a new territory exists from this cycle on.
                continue
            if key == "gains":
                # Pooled points have boxes of their own, and are written among the gains.
                points = [(gang, value) for (gang,), value in answers.get("points", ())]
                saved = [leaf for leaf in saved if leaf in expected or (leaf[0][0], leaf[1]) not in points]
            in_order = list if field.many and not (field.columns or field.per) and key != "winner" else sorted
            assert in_order(saved) == in_order(expected), f"{command.name}: {key} was not saved as shown"
        elif field and key not in POINTERS:
            for path, value in as_written(field, answer):
                assert any(value == text and set(path) <= set(at) for at, text in everything), (command.name, key)


class Trial:
    """A copy of a pack's example at the desk, which is set back to some moment of its log for each form."""

    def __init__(self, page, root, example):
        self.page, self.root, self.example, self.home = page, root, example, page.url
        self.logs, self.saved, self.longest = [log_of(example)], set(), 0
        page.add_init_script(QUIET)
        page.reload()

    def offers(self, command, log):
        """Set the campaign back to this log, and say whether the command is then on offer."""
        shutil.rmtree(self.root / "cycles")
        write(self.root, {path.name: path.read_bytes() for path in self.example.glob("*.yaml")})
        texts = (yaml.dump(entries, Dumper=yaml.CSafeDumper, sort_keys=False).encode() for entries in log)
        write(self.root, dict(enumerate(texts, 1)))
        with suppress(Refused):
            return command.name in {form.command.name for form in offered(load(self.root))}

    def fill_in(self, command, address, random):
        """Fill in one form, save it and compare. Return the reference of its entry, if that is in the log."""
        before = [entry for _, entry in entries_of(self.root)]
        self.page.goto(self.home + address)
        if cards := self.page.evaluate("[...document.querySelectorAll('.picks a')].map((card) => card.href)"):
            self.page.goto(random.choice(cards))
        user = RandomUser(self.page, command, random)
        user.fill_in()
        answers = user.save()
        changed = [(reference, entry) for reference, entry in entries_of(self.root) if entry not in before]
        compare(command, answers, [entry for _, entry in changed], full_names(before))
        self.saved.add(command.name)
        self.longest = max(self.longest, user.longest)
        return next((reference for reference, entry in changed if command.name in entry), None)

    def record(self, command, random):
        first = command.name not in self.saved
        reference = self.fill_in(command, f"record/{command.name}", random)
        self.logs.append(log_of(self.root))
        if first and reference and command.model and any(field.many and not field.rare for field in command.fields):
            self.fill_in(command, f"correct?entry={reference}", random)

    def try_out(self, command):
        """Try the form where the example offers it, or else where another form's entry has made it possible."""
        random = Random(f"{SEED} {command.name}")
        candidates = (*moments(command, self.logs[0]), *(each for log in self.logs[1:] for each in later(command, log)))
        if any(self.offers(command, log) for log in candidates):
            self.record(command, random)
        # The example's last cycle has open challenges, which fill a result's form in.
        if is_result(command) and self.offers(command, self.logs[0]):
            self.record(command, random)


def later(command, log):
    """Yield a log that a form has added to, and for a command that fills in a result, that log less each last key."""
    *earlier, last = log
    if last and any(is_result(kinds()[key]) for key in last[-1] if key in kinds()):
        yield log
        for lacking in last[-1] if not command.model else ():
            yield [*earlier, [*last[:-1], {key: each for key, each in last[-1].items() if key != lacking}]]


@pytest.mark.parametrize("pack", built_in_packs())
def test_the_entry_that_is_saved_is_what_the_screen_showed(browser, tmp_path, pack):
    example = example_of(pack)
    root = shutil.copytree(example, tmp_path / "club")
    loaded = load(root)
    commands = [each for each in kinds().values() if each.mechanism in ("", *loaded.now.rules.mechanisms)]
    with at_the_desk(browser, root) as page:
        trial = Trial(page, root, example)
        for command in sorted(commands, key=lambda each: not each.model):
            trial.try_out(command)
    on_offer = {form.command.name for state in loaded.states for form in offered(loaded, state.cycle)}
    used = {entry.event.kind for state in loaded.states for entry in state.entries}
    assert on_offer | used <= trial.saved and trial.longest == LONGEST


def test_the_trial_fails_if_the_items_of_a_list_are_matched_by_position(browser, tmp_path, monkeypatch):
    """Without what the browser sent, the desk numbers the items afresh, so they move up when one is emptied."""
    monkeypatch.setattr("sumptide.desk.forms.Builder", lambda form, uploads, sent=None: Builder(form, uploads))
    example = example_of(built_in_packs()[0])
    root = shutil.copytree(example, tmp_path / "club")
    with at_the_desk(browser, root) as page, pytest.raises(AssertionError, match="changed by itself"):
        Trial(page, root, example).try_out(kinds()["challenge"])
