"""The tables that the companion looks things up in. Every rule is applied here, so its scripts have none.

templates/site/scripts/table.d.ts describes them for the scripts.
"""

import json
from collections.abc import Iterator

from sumptide.model import limits
from sumptide.model.dates import long_date
from sumptide.model.events import Fight, stake_of
from sumptide.model.names import DRAW, fold
from sumptide.model.scenario import Scenario
from sumptide.model.score import Gain, Prize
from sumptide.render.links.slugs import anchor
from sumptide.site.hooks import Conditional, Venue, forms_of
from sumptide.site.page import Web
from sumptide.site.shelf import Json, Shelf
from sumptide.views.game import GameView, HazardView
from sumptide.views.track import in_play_order
from sumptide.writing.digest import digest

FORMAT = 1
"""A phone keeps the tables that a game began with. A script reads only those of its own format."""
_RECENT_CYCLES = 8


def companion_tables(web: Web) -> Json:
    tables = _Tables(web).whole()
    return {**tables, "version": digest(json.dumps(tables))[:12]}


class _Tables:
    def __init__(self, web: Web) -> None:
        self.web, self.now, self.shelf = web, web.now, Shelf(web)
        self.forms = forms_of(web.now)
        self.columns = ["", *web.now.rules.scenarios]
        """The scenarios that make a difference to a setting. Any other is like none."""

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
            "challenges": list({each["id"]: each for each in map(self._challenge, now.games)}.values()),
            "called": [(title, anchor(name)) for form in forms for title, name in form.called],
            "results": list(self._results()),
            "scenarios": [self._scenario(name) for name in ("", *now.rules.scenario_names)],
            "places": [self._place(place) for place in places],
            "details": [self._conditional(each) for form in forms for each in form.details],
            "scenarioTable": self._scenario_table(),
            "tables": [self.shelf.table(table) for table in now.rules.tables.values()],
            "sides": now.rules.sides,
            "shelf": self.shelf.things,
        }

    def _gang(self, gang: str) -> Json:
        state = self.now.state
        [player], record = self.now.game(gangs=(gang,)).players, state.gangs[gang]
        rolls = self.now.collection(gang).told(self.now.words) if state.rules.income_after == "battle" else ""
        return {
            "name": gang,
            "income": rolls and f"They collect from all that they hold after this. Before it, that was {rolls}.",
            "about": player.about,
            "rating": player.rating,
            "titles": player.titles,
            "side": record.side,
            "met": [other for other, battles in record.met.items() if battles],
            "totals": [(key, state.measure(gang, key)) for key in record.counters if state.rules.counters[key].stated],
        }

    def _challenge(self, game: GameView) -> Json:
        assert game.challenge
        return {
            "id": self.web.challenge_id(game.challenge),
            "label": game.label,
            "date": long_date(game.date) if game.date else "",
            "scenario": game.name,
            "at": game.challenge.at or "",
            "gangs": game.gangs,
            "briefing": self.shelf.markdown(game.briefing),
            "underdogs": [each.gang for each in game.players if each.underdog],
        }

    def _results(self) -> Iterator[Json]:
        """By these, a phone knows that a game of its own has arrived."""
        for cycle in self.web.archive[-_RECENT_CYCLES:]:
            for entry in cycle.results:
                event, settled = entry.event, entry.entry.settles
                fight = event if isinstance(event, Fight) else None
                yield {
                    "cycle": cycle.number,
                    "settles": self.web.challenge_id(settled) if settled else "",
                    "scenario": fight.scenario if fight else "",
                    "at": stake_of(event) or "",
                    "gangs": fight.gangs if fight else (),
                    "winners": fight.winners if fight else (),
                    "headline": entry.headline,
                    "page": self.web.sitemap.cycle(cycle.number),
                }

    def _scenario(self, name: str) -> Json:
        scenario = self.now.rules.scenarios.get(name) or Scenario.model_construct(name=name)
        score, tallies = scenario.score, {fold(tally): tally for tally in scenario.tallies}
        return {
            "id": name and anchor(name),
            "name": name,
            "column": self.columns.index(name) if name in self.columns else 0,
            "page": self.web.sitemap.scenarios.get(name),
            "setup": [(each.name, self.shelf.markdown(each.text)) for each in scenario.setup.values()],
            "victory": [(each.name, self.shelf.markdown(each.text)) for each in scenario.victory.values()],
            "tallies": list(scenario.tallies),
            "wins": [(tallies[fold(tally)], 1 if best == "most" else -1) for tally, best in score.wins.items()],
            "gains": [self._gain(gain, tallies) for gain in score.gains.values()],
            "lastRound": score.last_round or limits.ROUNDS,
            "ends": score.last_round is not None,
            "tables": [self.shelf.table(table) for table in scenario.tables.values()],
        }

    def _gain(self, gain: Gain, tallies: dict[str, str]) -> Json:
        def prize(when: str, tally: str, worth: Prize) -> Json:
            return {"when": when, "tally": tally, "dice": self.shelf.dice(worth.dice), "sign": -1 if worth.lost else 1}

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
        if not (table := self.now.rules.pairing.table):
            return None
        offers = [(row.name, row.scenarios) for row in table.rows.values()]
        return {"table": self.shelf.table(table), "offers": offers}

    def _place(self, place: Venue) -> Json:
        stake = place.stake
        return {
            "id": place.key and anchor(place.key),
            "name": place.key,
            "label": place.label,
            "stake": stake and {**stake._asdict(), "hindered": self.shelf.put(stake.hindered)},
            "details": [self._conditional(each) for each in place.details],
            "settings": [self._setting(self.now.game(name, place.key or None)) for name in self.columns],
        }

    def _conditional(self, each: Conditional) -> Json:
        return {"detail": self.shelf.detail(each.detail), "among": [self.shelf.put(gangs) for gangs in each.among]}

    def _setting(self, game: GameView) -> Json:
        shelf, setting = self.shelf, game.setting
        at = game.at if setting.rewarded else None
        level = "" if game.level is None else f"level {game.level}"
        rewards = [
            (each.reward.name, shelf.markdown(each.reward.text), each.reward.per_new_opponent) for each in game.earnings
        ]
        return shelf.put(
            {
                "at": at,
                "level": game.level if at else None,
                "where": " · ".join(filter(None, (game.place, game.area, level))),
                "details": shelf.put([shelf.detail(each) for each in game.details]),
                "bonus": setting.bonus and setting.bonus.brief,
                "rules": shelf.put([shelf.rule(rule) for rule in in_play_order(game.rules)]),
                "hazard": game.hazard and self._hazard(game.hazard),
                "scars": setting.scars and shelf.table(setting.scars),
                "rewards": shelf.put(rewards),
                "form": shelf.put(self._form(game)),
            }
        )

    def _form(self, game: GameView) -> Json:
        """What the result has to say."""
        setting, asked = game.setting, dict(game.questions)
        kind = next((form.kinds[setting.kind] for form in self.forms if setting.kind in form.kinds), None)
        choices = {key: answers for form in self.forms for key, answers in form.choices.items()}
        earned = {counter for form in self.forms for counter in form.earned}
        # The dice have parts of their own, and who gets the stake is for the log to work out.
        captives, sides, *_ = (asked.pop(key, None) for key in ("captives", "sides", "hazard", "scars", "takes"))
        return {
            "key": setting.kind,
            "kind": kind and {**kind._asdict(), "keys": dict(kind.keys)},
            "rewarded": setting.rewarded,
            "counters": [(key, name, key in earned) for key, name in game.counters.items()],
            "stated": list(game.stated.items()),
            "captives": captives,
            "captures": [rule.name for rule in game.rules if rule.captures and setting.rewarded],
            "sides": None if kind else sides,
            "spoils": [(key, label, choices.get(key)) for key, label in asked.items()],
        }

    def _hazard(self, view: HazardView) -> Json:
        roll, shelf = view.roll, self.shelf
        check = {
            "dice": shelf.dice(roll.check),
            "totals": list(roll.check.ways()),
            "hits": [total for total in roll.check.ways() if total <= roll.level],
        }
        table = shelf.table(roll.table) if roll.chance else None
        return shelf.put({"text": view.text, "check": check if 0 < roll.chance < 1 else None, "table": table})
