"""House rules: finding a rule, and changing, adding, removing or bringing it back."""

import json
import re
from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from flask import Blueprint, abort, render_template, request, url_for
from werkzeug.utils import redirect

from sumptide.commands.plan import Consequence, Plan, no_change
from sumptide.commands.setup import house_rules
from sumptide.commands.setup.trial import ROLL, Trial, moved_rolls
from sumptide.desk import saving
from sumptide.desk.forms import Page
from sumptide.desk.opened import loaded
from sumptide.desk.rule_boxes import Layout, Panel
from sumptide.desk.rule_edits import TITLE, Edit, braced
from sumptide.desk.rule_pages import Link, Pages
from sumptide.desk.rule_preview import Preview, preview
from sumptide.desk.sent import under
from sumptide.editing.yaml_text import as_read
from sumptide.model import limits
from sumptide.model.keys import Path, keys_along
from sumptide.model.names import fold_key, node_at
from sumptide.model.problem import NOWHERE, Problem, Refused, errors_among
from sumptide.reading.overlay import REMOVE
from sumptide.views.cycle import CycleView
from sumptide.views.house_rules import changes_in, summary

screens = Blueprint("rules", __name__)


@screens.get("/rules")
def browse() -> Page:
    pages = Pages(loaded())
    return render_template(
        "rules.html",
        sections=list(pages.sections()),
        editions=CycleView(loaded().now).house_rules,
        address=lambda change: _exists(pages, change.path) and pages.link(change.path).address,
    )


def _exists(pages: Pages, path: Path) -> bool:
    page = pages.page_of(path)
    return len(page) < 2 or node_at(pages.trees.now, page) is not None


@screens.route("/rule", methods=["GET", "POST"])
def change() -> Page:
    pages, path = Pages(loaded()), tuple(request.args.getlist("at")) + ("",) * ("new" in request.args)
    restoring, removing = "restore" in request.args, "remove" in request.args
    if pages.page_of(path) != path or ((restoring or removing) and not path):
        abort(HTTPStatus.NOT_FOUND)
    if request.method == "GET" and path[-1:] != ("",) and _exists(pages, path) == (restoring and len(path) > 1):
        # The user has most likely pressed Back after removing the rule, or bringing it back.
        return redirect(url_for(".browse"))
    whole: dict[Path, Any] = {path: REMOVE} if removing else {}
    if restoring:
        whole = {path: as_read(node_at(pages.trees.pack, path) or abort(HTTPStatus.NOT_FOUND))}
    screen = _Screen(pages, path, whole)
    try:
        if saving.wanted() == "save":
            saving.require_fresh()
        if plan := screen.work_out():
            if saving.wanted() == "save" and saving.is_agreed(plan):
                return saving.save(plan, url_for(".browse"))
            screen.show(plan)
    except Refused as refusal:
        screen.problems += _explained(errors_among(refusal.problems))
    return screen.render()


def _explained(problems: list[Problem]) -> list[Problem]:
    """Say first why a change of the rules has turned entries of the log into mistakes, if it has."""
    if not any(each.place.file.startswith("cycles/") for each in problems):
        return problems
    word = loaded().now.rules.words.cycle
    message = f"the log would no longer fit the rules; choose From a later {word}, or correct these entries first"
    return [Problem(NOWHERE, message), *problems]


class _Screen:
    """The page on which a rule is changed, with any other rules that have to change together with it."""

    def __init__(self, pages: Pages, path: Path, whole: dict[Path, Any]) -> None:
        self.pages, self.path, self.whole = pages, path, whole
        self.acted = request.form.get("add") or request.form.get("drop") or ""
        self.problems: list[Problem] = []
        self.edits: list[Edit] = []
        self.notes: dict[str, str] = {}
        self.plan: Plan | None = None
        self.preview: Preview | None = None
        self.taken: Link | None = None
        self.trial: Trial | None = None
        for each in [path] * (not whole) + [tuple(json.loads(each)) for each in request.form.getlist("also")]:
            self._open(each).read(request.form)

    def _open(self, path: Path) -> Edit:
        self.edits.append(self.pages.edit(f"r{len(self.edits)}", path))
        return self.edits[-1]

    def _cycle(self) -> int | None:
        """Return the cycle from which the change is to hold, or None if from the start."""
        now = loaded().now
        when = request.form.get("when", "start" if now.is_first else "now")
        if when != "later":
            return now.cycle if when == "now" else None
        later = request.form.get("later", 0, type=int)
        if not now.cycle < later <= limits.CYCLES:
            raise Refused.because(f"say from which {now.rules.words.cycle} it holds: {now.cycle + 1}, or a later one")
        return later

    def work_out(self) -> Plan | None:
        """Plan what the boxes say, or mark what is wrong with them and return None."""
        changes = self.whole | {path: value for edit in self.edits for path, value in edit.changes().items()}
        self._require_a_free_name()
        if not any(edit.errors for edit in self.edits):
            self._move_rolls(changes)
        if self.acted or not (saving.wanted() or self.whole):
            for edit in self.edits:
                edit.errors.clear()
            return None
        if self.problems or any(edit.errors for edit in self.edits):
            return None
        if not changes:
            return no_change(loaded(), "every box says what the rules say now")
        cycle = self._cycle()
        if not cycle and self._came_later():
            word = self.pages.rules.words.cycle
            raise Refused.because(f"this rule was not there at the start; choose From this {word} on")
        self.trial = trial = Trial(house_rules.trees(loaded(), cycle), changes)
        for path, problem in trial.mistakes():
            self._blame(path, problem)
        if not trial.in_force.rules:
            return None
        if cycle and trial.in_force.rules.mechanisms != self.pages.rules.mechanisms:
            raise Refused.because("a whole part of the rules cannot come or go in mid-campaign; choose From the start")
        told = summary(changes_in(trial.in_force.changes, trial.in_force.rules, self.pages.rules))
        title = told or f"Changed: {self.pages.title(self.path)}"
        if cycle:
            plan = house_rules.as_amendment(loaded(), changes, request.form.get("reason", "").strip() or title, cycle)
        else:
            plan = house_rules.from_the_start(loaded(), changes, title)
        if not plan.draft.files:
            return plan
        since = f"{self.pages.rules.words.cycle} {cycle} on" if cycle else "the start"
        first = Consequence("change", f"{title.rstrip('.')}. This holds from {since}.")
        return plan._replace(title=f"House rule. {title}", consequences=[first, *plan.consequences])

    def _came_later(self) -> bool:
        at_first, now = house_rules.trees(loaded(), 0).now, self.pages.trees.now
        return len(self.path) > 1 and node_at(at_first, self.path) is None and node_at(now, self.path) is not None

    def show(self, plan: Plan) -> None:
        self.plan = plan
        if self.trial and plan.draft.files:
            target = self.path if self.whole else self.edits[0].target
            self.preview = preview(self.pages, self.trial, plan, target, self._cycle())

    def _require_a_free_name(self) -> None:
        for edit in (each for each in self.edits if each.is_new and each.item.name):
            if key := house_rules.key_named(node_at(self.pages.trees.now, edit.path[:-1]), edit.item.name):
                self.taken = self.pages.link((*edit.path[:-1], key))
                message = f'"{self.taken.title}" is a rule here already; change that rule, or give this another name'
                edit.complain(under(edit.prefix, TITLE), message)

    def _move_rolls(self, changes: dict[Path, Any]) -> None:
        """Add the changes that keep each dice table whole, and say under each roll's box what becomes of it."""
        for path, roll in moved_rolls(self.pages.top, self.pages.trees.now, changes).items():
            control = next((edit.controls[path] for edit in self.edits if path in edit.controls), "")
            if not roll:
                advice = "remove a row, or choose dice with more results"
                self._blame(path, Problem(NOWHERE, f'no roll is left for "{path[-2]}"; {advice}'))
                self.notes[control] = "No roll is left"
                continue
            self.notes[control] = f"Becomes {roll}"
            above = next((path[:n] for n in range(1, len(path)) if path[:n] in changes), None)
            if above is None:
                changes[path] = roll
            else:
                row = changes[above]
                for step in path[len(above) : -1]:
                    row = row[step]
                row[ROLL] = roll

    def _blame(self, path: Path, problem: Problem) -> None:
        """Show a problem at the box that it is about. If that is another rule's, bring that rule onto the page."""
        page, message = self.pages.page_of(path), re.sub(r"\$\w+", lambda name: braced(name[0]), problem.message)
        edit = next((each for each in self.edits if each.target == page), None)
        if not edit and path and page not in self.whole:
            (edit := self._open(page)).changes()
        if not edit:
            self.problems.append(Problem(NOWHERE, message))
            return
        known = {tuple(map(fold_key, at)): control for at, control in edit.controls.items()}
        folded, keys = tuple(map(fold_key, path)), keys_along(self.pages.top, path)
        lacking = [name for name in (keys[-1].keys if keys else ()) if f"`{name}`" in message]
        if problem.kind == "missing" and lacking:
            folded, message = (*folded, lacking[0]), "this needs an answer"
        nearest = (known.get(folded[:n]) for n in range(len(folded), -1, -1))
        edit.complain(next(filter(None, nearest), edit.prefix), message)

    def _panels(self) -> Iterator[tuple[Edit, Panel]]:
        for edit in self.edits:
            yield edit, Layout(edit, loaded(), self.notes, self.acted).panel(self.pages.title(edit.path))

    def render(self) -> Page:
        keys = keys_along(self.pages.top, self.path)
        is_there = node_at(self.pages.trees.now, self.path) is not None
        refused = bool(self.problems or any(edit.errors for edit in self.edits))
        return render_template(
            "rule.html",
            screen=self,
            title=self.pages.title(self.path),
            title_of=self.pages.title,
            panels=list(self._panels()),
            removing=self.whole.get(self.path) == REMOVE,
            removable=bool(keys and is_there and not (self.whole or keys[-1].required or keys[-1].default)),
            agreed=self.plan and saving.plan_digest(self.plan),
            refused=refused,
        )
