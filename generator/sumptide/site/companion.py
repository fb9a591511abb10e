"""The tables in which the companion, the phone's aid during a game, looks everything up.

Every rule is applied here, so that the scripts need none. templates/site/scripts/table.d.ts describes the tables.
"""

import json
from functools import cached_property

from sumptide.model import limits
from sumptide.model.dates import long_date
from sumptide.model.gains import BATTLE
from sumptide.model.names import DRAW, fold
from sumptide.model.pairing import FREE_CHOICE
from sumptide.model.rolls import most_claims, only_scenario, times_rolled
from sumptide.model.scenario import Scenario
from sumptide.model.score import Gain, Prize
from sumptide.render.links.slugs import anchor
from sumptide.site.hooks import Conditional, Venue, forms_of
from sumptide.site.income import PaymentLine, payment_lines, stake_lines
from sumptide.site.page import Web
from sumptide.site.results import recent_results
from sumptide.site.rolled import rolled_tables, totals_of
from sumptide.site.shared_values import Json, SharedValues
from sumptide.views.game import GameView, HazardView
from sumptide.views.track import in_play_order
from sumptide.writing.digest import digest

FORMAT = 1
"""The tables' format. A phone stores the tables that each game began with, and can read only this format."""


def companion_tables(web: Web) -> Json:
    tables = _Tables(web).whole()
    return {**tables, "version": digest(json.dumps(tables))[:12]}


class _Tables:
    def __init__(self, web: Web) -> None:
        self.web, self.now, self.shared = web, web.now, SharedValues(web)
        self.forms = forms_of(web.now)
        self.columns = ["", *web.now.rules.scenarios]
        """The scenarios that have rules of their own.

        Any other scenario uses the first column, as if there were none.
        """

    def whole(self) -> Json:
        web, now, words, forms = self.web, self.now, self.now.words, self.forms
        places = (Venue("", "None", None, ()), *(place for form in forms for place in form.places))
        return {
            "format": FORMAT,
            "campaign": web.context.settings.name,
            "cycle": now.number,
            "cycleName": now.name,
            "ended": now.ended,
            "url": web.sitemap.online(web.sitemap.companion),
            "words": {
                "cycle": words.cycle,
                "battle": words.battle,
                "gangs": words.gang.s,
                "fighter": words.fighter.cap,
                "arbitrator": words.arbitrator,
                "territory": words.territory.cap,
                "hazard": words.hazard.cap,
                "scars": words.scar.s.cap,
            },
            "draw": DRAW,
            "longest": {"name": limits.NAME_LENGTH, "number": limits.NUMBER},
            "gangs": [self._gang(gang) for gang in now.state.active],
            **recent_results(web),
            "challenges": [self._challenge(game) for game in now.games],
            "called": [(title, anchor(name)) for form in forms for title, name in form.called],
            "scenarios": [self._scenario(name) for name in ("", *now.rules.scenario_names)],
            "places": [self._place(place) for place in places],
            "details": [self._conditional(each) for form in forms for each in form.details],
            "onlyScenario": only_scenario(now.rules),
            "freeChoice": FREE_CHOICE,
            "scenarioTable": self._scenario_table(),
            "tables": [self.shared.table(table) for table in now.rules.tables.values()],
            "sides": now.rules.sides,
            "against": [each for form in forms for each in form.against.items()],
            **{key: value for form in forms for key, value in form.tables(self.shared).items()},
            # Phones have stored tables with this key, so renaming it would need a new FORMAT.
            "shelf": self.shared.values,
        }

    def _gang(self, gang: str) -> Json:
        state = self.now.state
        [player], record = self.now.game(gangs=(gang,)).players, state.gangs[gang]
        return {
            "name": gang,
            "payments": [self._payment(each) for each in payment_lines(state, gang)],
            "boons": [self.shared.rule(each) for each in player.boons],
            "about": player.about,
            "rating": player.rating,
            "titles": player.titles,
            "side": record.side,
            "held": [(name, by) for form in self.forms for name, of, by in form.captives if of == gang],
            "met": [other for other, battles in record.met.items() if battles],
            "totals": [(key, state.measure(gang, key)) for key in record.counters if state.rules.counters[key].stated],
        }

    def _challenge(self, game: GameView) -> Json:
        assert game.challenge
        return {
            "id": self.web.challenge_id(game.challenge),
            "game": game.challenge.game,
            "label": game.label,
            "date": long_date(game.date) if game.date else "",
            "scenario": game.name,
            "at": game.challenge.at or "",
            "gangs": game.gangs,
            "briefing": self.shared.markdown(game.briefing),
            "underdogs": [each.gang for each in game.players if each.underdog],
            "handicaps": [(each.gang, each.handicap) for each in game.players if each.handicap],
            "rolls": totals_of(game.rolls),
        }

    def _scenario(self, name: str) -> Json:
        scenario = self.now.rules.scenarios.get(name) or Scenario.model_construct(name=name)
        return {
            "id": name and anchor(name),
            "name": name,
            "column": self.columns.index(name) if name in self.columns else 0,
            "page": self.web.sitemap.scenarios.get(name),
            "setup": [(each.name, self.shared.markdown(each.text)) for each in scenario.setup.values()],
            "roles": scenario.roles,
            "rolled": list(rolled_tables(scenario, self.web, self.shared, self._scoring)),
            "tables": [self.shared.table(table) for table in scenario.tables.values()],
            **self._scoring(scenario),
        }

    def _scoring(self, scenario: Scenario) -> Json:
        score, tallies = scenario.score, {fold(tally): tally for tally in scenario.tallies}
        return {
            "victory": [(each.name, self.shared.markdown(each.text)) for each in scenario.victory.values()],
            "tallies": list(scenario.tallies),
            "wins": [(tallies[fold(tally)], 1 if best == "most" else -1) for tally, best in score.wins.items()],
            "gains": [self._gain(gain, tallies) for gain in score.gains.values()],
            "lastRound": score.last_round or limits.ROUNDS,
            "ends": score.last_round is not None,
            "firstTo": score.first_to,
        }

    def _gain(self, gain: Gain, tallies: dict[str, str]) -> Json:
        def prize(when: str, tally: str, worth: Prize) -> Json:
            return {"when": when, "tally": tally, "dice": self.shared.dice(worth.dice), "sign": -1 if worth.lost else 1}

        counters = self.now.rules.counters
        key = next((key for key, each in counters.items() if fold(gain.name) in (fold(key), fold(each.name))), None)
        by_tally = {"per": gain.per, "any": gain.if_any, "none": gain.if_none}
        prizes = [prize(when, tallies[fold(t)], worth) for when, some in by_tally.items() for t, worth in some.items()]
        return {
            "name": counters[key].name if key else gain.name,
            "counter": key,
            "prizes": prizes + ([prize("winner", "", gain.winner)] if gain.winner else []),
        }

    def _scenario_table(self) -> Json | None:
        if not (table := self.now.state.setting().scenario_table):
            return None
        offers = [(row.name, row.scenarios) for row in table.rows.values()]
        return {"table": self.shared.table(table), "offers": offers}

    def _place(self, place: Venue) -> Json:
        stake = place.stake
        return {
            "id": place.key and anchor(place.key),
            "name": place.key,
            "label": place.label,
            "stake": stake and {**stake._asdict(), "hindered": self.shared.put(stake.hindered)},
            "details": [self._conditional(each) for each in place.details],
            "open": place.open,
            "incomes": [
                self.shared.put((gang, lost, [*map(self._payment, more)])) for gang, lost, more in place.incomes
            ],
            "extras": [
                self.shared.put((gang, [*map(self._payment, lines)]))
                for gang, lines in stake_lines(self.now.state, place.key).items()
            ],
            "settings": [self._setting(self.now.game(name, place.key or None)) for name in self.columns],
        }

    def _payment(self, line: PaymentLine) -> Json:
        return self.shared.put(line._asdict())

    def _conditional(self, each: Conditional) -> Json:
        return {"detail": self.shared.detail(each.detail), "among": [self.shared.put(gangs) for gangs in each.among]}

    def _setting(self, game: GameView) -> Json:
        """Describe one scenario at one place: the rules, dice and rewards that apply there."""
        shared, setting = self.shared, game.setting
        at = game.at if setting.rewarded else None
        level = "" if game.level is None else f"level {game.level}"
        rewards = [
            (each.reward.name, shared.markdown(each.reward.text), each.reward.per_new_opponent)
            for each in game.earnings
        ]
        return shared.put(
            {
                "at": at,
                "level": game.level if at else None,
                "where": " · ".join(filter(None, (game.place, game.area, level))),
                "details": shared.put([shared.detail(each) for each in game.details]),
                "bonus": setting.bonus and setting.bonus.brief,
                "rules": shared.put([shared.rule(rule) for rule in in_play_order(game.rules)]),
                "hazard": game.hazard and self._hazard(game.hazard),
                "scars": setting.scars and shared.table(setting.scars),
                "twice": [*{each.table.name: 0 for each in game.rolls if times_rolled(each.table, setting.rules) > 1}],
                "rewards": shared.put(rewards),
                "form": shared.put(self._form(game)),
            }
        )

    def _form(self, game: GameView) -> Json:
        """Describe what a game's result has to say."""
        setting, asked = game.setting, dict(game.questions)
        kind = next((form.kinds[setting.kind] for form in self.forms if setting.kind in form.kinds), None)
        choices = {key: answers for form in self.forms for key, answers in form.choices.items()}
        earned = {counter for form in self.forms for counter in form.earned}
        # The hazard and the scars have their own controls, and the replay works out who takes the stake.
        captives, sides, *_ = (asked.pop(key, None) for key in ("captives", "sides", "hazard", "scars", "takes"))
        seizures = (
            {"key": key, "label": asked.pop(key), **each._asdict()}
            for form in self.forms
            for key, each in form.seizures.items()
            if key in asked
        )
        seizure = next(seizures, None)
        return {
            "key": setting.kind,
            "kind": kind and {**kind._asdict(), "keys": dict(kind.keys)},
            "rewarded": setting.rewarded,
            "counters": [(key, name, key in earned) for key, name in game.counters.items()],
            "claims": game.claims,
            "once": [name for name in game.claims if most_claims(self.web.now.rules, name, setting.rules) == 1],
            "collected": list(self._collected.items()) if setting.rewarded else [],
            "stated": list(game.stated.items()),
            "captives": captives,
            "captures": [rule.name for rule in game.rules if rule.captures and setting.rewarded],
            "sides": None if kind else sides,
            "seizure": seizure,
            "spoils": [(key, label, choices.get(key)) for key, label in asked.items()],
        }

    @cached_property
    def _collected(self) -> dict[str, str]:
        """The counters that a gang can collect after a game, each with the label of its box."""
        rules = self.now.rules
        if BATTLE not in rules.moments or not rules.money:
            return {}
        others = {key: f"{rules.counters[key].name} rolled" for key in rules.collected_counters if key != rules.money}
        return {rules.money: "Income rolled", **others}

    def _hazard(self, view: HazardView) -> Json:
        roll, shared = view.roll, self.shared
        check = {
            "dice": shared.dice(roll.check),
            "totals": list(roll.check.ways()),
            "hits": [total for total in roll.check.ways() if total <= roll.level],
        }
        table = shared.table(roll.table) if roll.chance else None
        return shared.put({"text": view.text, "check": check if 0 < roll.chance < 1 else None, "table": table})
