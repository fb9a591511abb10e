"""The sheets that lie beside a game: one for each challenge, a blank one, and one for each scenario."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from sumptide.handouts.paper.hooks import SCENARIOS, TABLE, TONIGHT, Edition, Section, slug_of
from sumptide.handouts.paper.rolled import RolledSheet
from sumptide.model.dates import long_date
from sumptide.model.gains import BATTLE
from sumptide.model.names import listed
from sumptide.model.rolls import only_scenario
from sumptide.model.rule import Passage, Rule, Table
from sumptide.model.scenario import Scenario, Tally
from sumptide.render.diagram import for_gangs
from sumptide.render.handout import Handout
from sumptide.render.links.slugs import distinct_slugs
from sumptide.views.details import Detail
from sumptide.views.game import GameView
from sumptide.views.income import when_paid
from sumptide.views.phrases import decimal, stopped, versus
from sumptide.views.track import Track, round_track

_BLANK = "blank"
_BLANK_ROWS = 4
# Beside a table of hazards, the front has room for this many letters of rules. A heading counts as the second number.
_FRONT, _HEADING = 1950, 110
# A fact of more letters than this gets a row of its own. A sheet with fewer than the second number gets larger type.
_LONG_FACT, _SPARSE = 60, 2200


class ResultSlip(NamedTuple):
    about: str
    gangs: Sequence[str]
    """The gangs' names. An empty name leaves a row to fill in by hand."""
    columns: list[str]
    """What each gang reports besides its outcome."""
    questions: list[str]


class BattleSheet(NamedTuple):
    game: GameView
    title: str
    icon: str
    where: str
    address: str
    top_level: int
    crew: str
    """The label of the box for the strength that a gang fields."""
    facts: list[Detail]
    """The facts under the header. A fact without a text leaves a space to fill in by hand."""
    long_facts: list[Detail]
    """The facts that are too long to stand side by side."""
    boons: dict[str, list[Detail]]
    """Each gang's boons, in Markdown, by the holding that gives them."""
    setup: str
    board: Scenario | None
    """The scenario with its diagram drawn for this game's gangs, if it has a diagram."""
    rolled: RolledSheet | None
    """What has been rolled and what is still to roll, if the scenario is made from tables."""
    hazards: Table | None
    before: list[Rule]
    track: Track | None
    """The round track, unless no rule would be on it."""
    choices: bool
    """Whether the players tick which of the track's rules apply."""
    spare: list[str]
    """The labels of the track's empty rows, which players fill in by hand."""
    briefly: set[str]
    """The rules whose full wording is left to the scenario's sheet."""
    tallies: list[Tally]
    tables: list[Table]
    after: list[Rule]
    income: list[Detail]
    """Each gang's income, if that is collected after each battle."""
    slip: ResultSlip
    sections: list[Section]
    """The mechanisms' pieces of the result slip."""
    steps: Sequence[Passage] = ()
    """The campaign's steps around a game, for a blank sheet that has room for them."""

    @property
    def sparse(self) -> bool:
        """Whether the sheet says so little that it has room for larger type."""
        details = (*self.long_facts, *self.income, *(each for own in self.boons.values() for each in own))
        rules = (*self.before, *self.after, *self.steps, *(row for each in self.tables for row in each.in_order()))
        texts = (self.game.briefing, *(each.text for each in details), *(each.text for each in rules))
        full = self.track or self.game.scenario or self.game.setting.scars or len(self.slip.gangs) > _BLANK_ROWS
        return not full and sum(_LONG_FACT + len(text) for text in texts) < _SPARSE


def battle_sheets(edition: Edition) -> Iterator[Handout]:
    cycle, sitemap = edition.cycle, edition.sitemap
    for game, slug in zip(cycle.games, _slugs(cycle.games), strict=True):
        address = sitemap.territories.get(game.at or "") or sitemap.scenarios.get(game.name) or sitemap.home
        yield Handout(
            f"battle-{slug}",
            game.label,
            f"Everything for this {edition.words.battle}, with a slip for the result. Print on both sides.",
            TONIGHT,
            "print/battle.html",
            _sheet(edition, game, address, choices=False),
            cycle.name,
            game.challenge,
            tagged=True,
        )


def _slugs(games: Sequence[GameView]) -> list[str]:
    """Name each game's file after its gangs, so that a sheet keeps its name when another challenge is settled."""
    seen: Counter[str] = Counter()
    names = []
    for game in games:
        seen[name := versus(game.gangs)] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    slugs = distinct_slugs(names, (_BLANK,))
    return [slugs[name] for name in names]


def blank_battle_sheet(edition: Edition) -> Handout:
    only = only_scenario(edition.rules)
    game = usual = edition.cycle.game(only)._replace(details=() if only else (Detail("Scenario", ""),))
    for mechanism in edition.mechanisms:
        game = mechanism.blank_game(game)
    view = _sheet(edition, game, edition.sitemap.companion, choices=game.rules != usual.rules)
    if view.sparse:
        # The players of a pick-up game have no fixture to tell them what to play, or what to report.
        table = game.setting.scenario_table if game.setting.rewarded else None
        view = view._replace(steps=list(edition.rules.reference.values()), tables=[table] if table else [])
    title, blurb = f"Blank {edition.words.battle} sheet", "For a pick-up game, with a slip for the result."
    return Handout(f"battle-{_BLANK}", title, blurb, TABLE, "print/battle.html", view, tagged=True)


def _sheet(edition: Edition, game: GameView, address: str, *, choices: bool) -> BattleSheet:
    words, scenario, roll = edition.words, game.scenario, game.setting.hazard
    hazards = roll.table if roll and (roll.chance or choices) else None
    # A table that is rolled on in every game is on the sheet whole, and needs no spare row in the track.
    is_chancy = bool(hazards and roll and not roll.reason)
    # The track should stay on the front, so a crowded one leaves the scenario's full wording to the scenario sheet.
    crowded = hazards and sum(_HEADING + len(rule.text) for rule in game.rules) > _FRONT
    # With many gangs the back is full too, and the scenario sheet has the same tallies.
    full = game.setting.scars and len(game.gangs) > (2 if crowded else 3)
    board = None
    if scenario and scenario.diagram:
        board = scenario.model_copy(update={"diagram": for_gangs(scenario.diagram, len(game.gangs))})
    rolled = RolledSheet.of(game) if game.rolls else None
    unsettled = not scenario or bool(rolled and (rolled.questions or not game.track.rows))
    own = scenario.tallies.values() if scenario and not full else ()
    tallies = {tally.name: tally for tally in (*(rolled.possible_tallies if rolled else ()), *own)}
    asked = {key: section for each in edition.mechanisms for key, section in each.slip_sections(game).items()}
    facts = [_without_boons_below(each, game) for each in game.details]
    return BattleSheet(
        game=game,
        title=(rolled and rolled.title) or game.name or f"Pick-up {words.battle}",
        icon=scenario.icon if scenario else "",
        where=_line(
            game.name if rolled and rolled.title else "",
            game.place,
            game.area,
            long_date(game.date) if game.date else "",
        ),
        address=address,
        top_level=edition.cycle.top_level,
        crew=_crew(edition),
        facts=[each for each in facts if len(each.text) <= _LONG_FACT],
        long_facts=[each for each in facts if len(each.text) > _LONG_FACT],
        # Hazards with a scenario, or scars, fill both sides, so then the boons are left to each gang's own sheet.
        boons={} if (hazards and scenario) or game.setting.scars else _boons(edition, game),
        setup="" if rolled else _setup(game, board, edition),
        board=board,
        rolled=rolled,
        hazards=hazards,
        before=_at_step(game.rules_with_boons, "before"),
        track=game.track if game.track.rows or is_chancy or rolled else None,
        choices=choices,
        spare=[f"{words.hazard.cap}, if any:"] * is_chancy + ["The scenario's own rules:"] * unsettled,
        briefly=set(scenario.rules) if scenario and crowded else set(),
        tallies=list(tallies.values()),
        tables=list(scenario.tables.values()) if scenario else [],
        after=_at_step(game.rules_with_boons, "after"),
        income=_income(edition, game),
        slip=_slip(edition, game, asked.keys(), rolled.questions if rolled else []),
        sections=[section for key, section in asked.items() if key in game.questions],
    )


def _line(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))


def _at_step(rules: Iterable[Rule], *steps: str) -> list[Rule]:
    return [rule for rule in rules if rule.step in steps]


def _setup(game: GameView, board: Scenario | None, edition: Edition) -> str:
    if board and (plan := board.diagram) and plan.per_gang:
        size = f'{decimal(plan.width)}" × {decimal(plan.depth)}"'
        said = f"Set up as the scenario sheet says, on a board of {size} or more."
    elif game.scenario:
        said = "Set up as the scenario sheet shows."
    else:
        said = ""
    tables = listed(edition.rules.tables)
    return f"{said} The quick reference has {tables}.".strip() if tables else said


def _without_boons_below(fact: Detail, game: GameView) -> Detail:
    """Shorten a fact of the stake that quotes a boon which the sheet also has at its step, as its holder is playing."""
    text = fact.text
    for boon in (boon for player in game.players for boon in player.boons if boon.text and fact.markdown):
        text = text.replace(f"** {boon.text}", "** It is given below.")
    return fact._replace(text=text)


def _boons(edition: Edition, game: GameView) -> dict[str, list[Detail]]:
    """List each gang's boons that are only a text, and so have no step, but for any that the sheet's facts give."""

    def of(gang: str) -> list[Detail]:
        held = (each for each in edition.cycle.state.holdings(gang) if each.boon)
        unsaid = (each for each in held if not any(each.boon in detail.text for detail in game.details))
        return [Detail(each.name, each.boon, markdown=True) for each in unsaid]

    return {gang: boons for gang in game.gangs if (boons := of(gang))}


def _crew(edition: Edition) -> str:
    """Label the box for a crew's rating. A name such as "Warband rating" already says whose it is."""
    name = next((each.name for each in edition.rules.counters.values() if each.underdog), "")
    return f"{name} fielded" if " " in name else f"Crew {name.lower()}"


def _income(edition: Edition, game: GameView) -> list[Detail]:
    """List what each gang collects after the game from what it holds now."""
    words, after = edition.words, when_paid(BATTLE, edition.words)
    own = (each for gang in game.gangs for each in edition.cycle.collections(gang) if each.when == after)
    return [Detail(each.gang, stopped(each.told(words))) for each in own if each.paying and game.setting.rewarded]


def _slip(edition: Edition, game: GameView, answered: Iterable[str], rolls: list[str]) -> ResultSlip:
    questions = {key: label for key, label in game.questions.items() if key not in answered}
    side = [questions.pop("sides")] if "sides" in questions else []
    columns = [
        *(f"{name} gained" for name in game.counters.values()),
        *game.claims,
        *(f"{name} now" for name in game.stated.values()),
    ]
    when = edition.cycle.name if game.challenge else f"{edition.words.cycle} ______"
    about = _line(f"For the {edition.words.arbitrator}", game.name, game.at, when)
    return ResultSlip(about, game.gangs or [""] * _BLANK_ROWS, columns + side, [*rolls, *questions.values()])


class ScenarioSheet(NamedTuple):
    scenario: Scenario
    address: str
    outside: list[Rule]
    """The rules that apply before or after the rounds."""
    track: Track
    rows: list[str]
    """An empty name for each row of the tallies."""


def scenario_sheets(edition: Edition) -> Iterator[Handout]:
    usual = edition.cycle.game().setting.rules
    for name, address in edition.sitemap.scenarios.items():
        scenario = edition.rules.scenarios[name]
        # The sheet outlives the phase, so it has only the rules that this scenario brings.
        setting = edition.cycle.game(name).setting
        rules = [rule for rule in setting.rules if rule not in usual and rule.name not in scenario.rules]
        rules += scenario.rules.values()
        possible = {tally.name: tally for tally in RolledSheet.of(edition.cycle.game(name)).possible_tallies}
        scenario = scenario.model_copy(update={"tallies": possible | scenario.tallies})
        most = min((players.high or players.low + 2) if (players := scenario.players) else 2, 6)
        yield Handout(
            f"scenario-{slug_of(address)}",
            name,
            f"How to set it up, play it and win it{', with a map' if scenario.diagram else ''}. Print on both sides.",
            SCENARIOS,
            "print/scenario.html",
            ScenarioSheet(
                scenario, address, _at_step(rules, "before", "after"), round_track(rules, scenario), [""] * most
            ),
            about=address,
            tagged=True,
        )
