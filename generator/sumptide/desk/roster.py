"""Adding and renaming gangs and territories."""

from pathlib import Path

from sumptide.desk.document import Fields
from sumptide.desk.draft import Change, Draft
from sumptide.desk.fill import known
from sumptide.desk.late import Gap, shield
from sumptide.load import Loaded, load
from sumptide.model.events import Join
from sumptide.model.names import fold, near
from sumptide.model.problem import Refused

FILES = {"gang": "gangs", "territory": "territories"}


def add_gang(root: Path, gang: Fields, cycle: int | None) -> Change:
    """In a campaign that is under way it also joins, or it would have been there from the start."""
    before = load(root)
    state, words = before.as_of(cycle).now, before.now.rules.words
    name = before.folder.yaml_name(FILES["gang"])
    listed = Draft(root).with_entries(name, [gang])
    *_, key = listed.survey().campaign.gangs or [""]
    joins = [] if state is before.states[0] else [{Join.kind: key}]

    def edit(draft: Draft) -> Draft:
        draft = draft.with_entries(name, [gang])
        return draft.with_entries(draft.cycle_file(state.cycle), joins, len(state.entries)) if joins else draft

    base, after, notes = shield(before, edit, Gap(state.cycle, len(state.entries), len(joins)))
    joined = [f"They join in {words.cycle} {state.cycle}."] if joins else []
    return Change(edit(base), after, [f"New {words.gang}: {key}", *joined, *notes])


def add_territory(root: Path, territory: Fields, cycle: int | None) -> Change:
    """In a campaign that is under way it exists from this cycle on."""
    before = load(root)
    state, words = before.as_of(cycle).now, before.now.rules.words
    if state is not before.states[0]:
        territory = {**territory, "from": territory.get("from") or state.cycle}
    draft = Draft(root).with_entries(before.folder.yaml_name(FILES["territory"]), [territory])
    after = draft.check()
    *_, (key, added) = after.campaign.territories.items()
    since = [f"It exists from {words.cycle} {added.since}."] if added.since > before.states[0].cycle else []
    return Change(draft, after, [f"New {words.territory}: {key}, in {added.zone}", *since])


def rename(root: Path, old: str, new: str, kind: str | None) -> Change:
    """The old name becomes an `aka`, so that the log stays as it was typed."""
    before = load(root)
    kind = kind or _kind_of(old, before)
    things = before.campaign.gangs if kind == "gang" else before.campaign.territories
    key = known(before, kind, old)
    thing = things[key]
    answers_to = {fold(name) for name in (new, *thing.aka)}
    changes = {"name": new} | ({} if fold(thing.name) in answers_to else {"aka": [thing.name]})
    draft = Draft(root).with_values(before.folder.yaml_name(FILES[kind]), list(things).index(key), changes)
    return Change(draft, draft.check(), [f"Renamed: {thing.name} to {new}", "The old name still works."])


def _kind_of(name: str, loaded: Loaded) -> str:
    kinds = [kind for kind in FILES if loaded.names[kind].get(name)]
    if len(kinds) > 1:
        words = loaded.now.rules.words
        raise Refused.because(
            f'"{name}" is {words.gang.a} and {words.territory.a}; add --kind gang or --kind territory'
        )
    # An unknown name gets the hint of the kind that it looks like.
    return next(iter(kinds or [kind for kind in FILES if near(name, loaded.names[kind].keys)]), "gang")
