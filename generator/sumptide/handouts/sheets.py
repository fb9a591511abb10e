"""The handouts that every campaign has, whichever way it moves on."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from sumptide.engine.headlines import fixture
from sumptide.engine.state import State
from sumptide.handouts.share import CUT_OUT, SCENARIOS, TABLE, TONIGHT, WALL, Award, Share, slug_of
from sumptide.model.events import Challenge
from sumptide.model.rule import Marker
from sumptide.render.atlas import Atlas
from sumptide.render.battle import BattleView, battle_view, round_track
from sumptide.render.handout import Handout
from sumptide.render.recap import happenings
from sumptide.render.slugs import distinct_slugs

_BLANK = "blank"


def bulletin(states: Sequence[State], share: Share, atlas: Atlas, reprints: Callable[[], list[Handout]]) -> Handout:
    """`reprints` is asked only when the bulletin is rendered."""
    state, words = states[-1], states[-1].rules.words
    view = {
        "state": state,
        "glance": f"print/{share.templates}/glance.html",
        "news": happenings(state),
        "last_results": [entry.headline for before in states[-2:-1] for entry in before.battles],
        "reprints": reprints if len(states) > 1 else None,
    }
    return Handout(
        "bulletin",
        f"{words.cycle.cap} {state.cycle} bulletin",
        "What changed, the standings, the fixtures and what to reprint, on one page.",
        TONIGHT,
        "print/bulletin.html",
        view,
        about=atlas.cycle(state.cycle),
        tagged=True,
    )


def battle_sheets(state: State, share: Share, atlas: Atlas) -> Iterator[Handout]:
    words = state.rules.words
    for challenge, slug in zip(state.challenges, _slugs(state.challenges), strict=True):
        battle = battle_view(state, challenge.scenario, challenge.at, challenge.gangs)
        # Without a place, there is nothing to roll for or to hand over.
        asks = challenge.at or battle.setting.kind != share.anywhere.kind
        view = _battle(battle, share, share.questions[battle.setting.kind] if asks else ()) | {
            "date": challenge.date,
            "address": atlas.territories.get(challenge.at or "") or atlas.scenarios.get(battle.name) or atlas.home,
        }
        yield Handout(
            f"battle-{slug}",
            fixture(challenge),
            f"Everything for this {words.battle}, with a slip for the result. Print on both sides.",
            TONIGHT,
            "print/battle.html",
            view,
            f"{words.cycle.cap} {state.cycle}",
            challenge,
            tagged=True,
        )


def _slugs(challenges: Sequence[Challenge]) -> list[str]:
    """From the gangs, so that a sheet keeps its name when another challenge is settled."""
    seen: Counter[str] = Counter()
    names = []
    for challenge in challenges:
        name = " v ".join(challenge.gangs)
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    slugs = distinct_slugs(names, (_BLANK,))
    return [slugs[name] for name in names]


def _battle(battle: BattleView, share: Share, questions: Sequence[str]) -> dict[str, Any]:
    return {
        "battle": battle,
        "questions": questions,
        "choices": False,
        "top_level": share.top_level,
        "bonus_name": share.bonus_name,
    }


def blank_battle_sheet(state: State, share: Share, atlas: Atlas) -> Handout:
    setting, words = share.anywhere, state.rules.words
    counters = {key: counter.name for key, counter in state.rules.counters.items() if setting.rewarded}
    battle = BattleView("", (), None, setting, list(setting.rules), round_track(setting.rules, None), [], counters)
    view = _battle(battle, share, share.questions[setting.kind]) | {"choices": share.choices, "date": None}
    return Handout(
        f"battle-{_BLANK}",
        f"Blank {words.battle} sheet",
        "For a pick-up game, with a slip for the result.",
        TABLE,
        "print/battle.html",
        view | {"address": atlas.companion},
        tagged=True,
    )


def scenario_sheets(state: State, atlas: Atlas) -> Iterator[Handout]:
    for name, address in atlas.scenarios.items():
        scenario = state.rules.scenarios[name]
        # Of what holds everywhere, only what this scenario adds: the sheet outlives the phase.
        usual = state.setting(None).rules
        added = [rule for rule in state.setting(name).rules if rule not in usual and rule.name not in scenario.rules]
        rules = [*added, *scenario.rules.values()]
        view = {"scenario": scenario, "address": address, "rules": rules, "track": round_track(rules, scenario)}
        yield Handout(
            f"scenario-{slug_of(address)}",
            name,
            f"How to set it up, play it and win it{', with a map' if scenario.diagram else ''}. Print on both sides.",
            SCENARIOS,
            "print/scenario.html",
            view,
            about=address,
            tagged=True,
        )


def quick_reference(state: State, share: Share, atlas: Atlas) -> Handout:
    template, blurb = f"print/{share.templates}/reference.html", "The campaign's rules and tables on one page."
    view = {"rules": state.rules}
    return Handout("quick-reference", "Quick reference", blurb, TABLE, template, view, about=atlas.rules, tagged=True)


def markers(state: State, share: Share) -> Iterator[Handout]:
    groups = [rule.markers for rule in share.rules]
    for scenario in state.rules.scenarios.values():
        groups += [*(rule.markers for rule in scenario.rules.values()), scenario.markers]
    # Several rules may call for one kind of marker; the most that any needs is enough.
    kinds: dict[tuple[object, str], Marker] = {}
    for marker in sorted((each for group in groups for each in group.values()), key=lambda each: each.count):
        kinds[marker.size, marker.name] = marker
    if kinds:
        view = {"markers": [kinds[key] for key in sorted(kinds)]}
        blurb = "Counters and templates at their true size. Print on card at actual size."
        yield Handout("markers", "Markers", blurb, CUT_OUT, "print/markers.html", view)


def certificates(state: State, share: Share) -> Iterator[Handout]:
    honours = state.end.honours if state.end else {}
    awards = [*share.awards, *(Award(title, gang) for title, gangs in honours.items() for gang in gangs)]
    if awards:
        blurb = "One page for each title and its winner, to sign and hand over."
        view = {"awards": awards}
        yield Handout("certificates", "Certificates", blurb, WALL, "print/certificates.html", view, tagged=True)
