"""What the tide adds to a fight: the level that it was played at, the bonus for a win, and the climax's title."""

from sumptide.engine.records import Entry, Title
from sumptide.engine.state import State
from sumptide.mechanisms.scars.replay import Scarred
from sumptide.mechanisms.territories.played import as_played
from sumptide.mechanisms.territories.replay import Territories
from sumptide.mechanisms.tide.events import Climax
from sumptide.mechanisms.tide.facts import BonusEarned, Titled
from sumptide.mechanisms.tide.rules import TideRules
from sumptide.mechanisms.tide.zones import bonus_at
from sumptide.model.events import Battle
from sumptide.model.names import fold


def apply_battle(state: State, rules: TideRules, entry: Entry, battle: Battle) -> None:
    """Find the level that a battle was played at, and note any bonus that its winners earn at that level."""
    referee, territories = state.referee, state.get(Territories)
    if rules.climax and battle.scenario == rules.climax.scenario:
        message = f"{battle.scenario} is the {rules.words.climax}; type `climax:` in place of `battle:`"
        referee.refuse(battle, message, "battle")
        referee.certain = False
    if battle.at is None or battle.at not in territories.holders:
        return
    played = as_played(state, battle)
    # A battle is fought at the level that the territory had before its scars.
    plot = next((each.before for each in entry.facts_of(Scarred)), None) or territories.at(battle.at)
    stated = (battle.level, played and played.level, plot.level)
    entry.level = next(level for level in stated if isinstance(level, int))
    if battle.level is not None and battle.level > rules.top_level:
        referee.refuse(battle, f"`level` is past the top level; type {rules.top_level} or less", "level")
    if battle.winners and (bonus := bonus_at(rules, entry.level)):
        entry.facts.append(BonusEarned(battle.winners, bonus.brief))


def award_title(state: State, entry: Entry, event: Climax, title: Title) -> None:
    """Give the title to the winner of a climax. No fighter can win it twice."""
    titles = state.gangs[event.winner].titles
    if event.champion and any(each.name == title.name and fold(each.fighter) == fold(title.fighter) for each in titles):
        message = f"{event.champion} has been {title.name} before, and cannot be again; name another `champion`"
        state.referee.warn(event.champion, message, "champion")
        return
    state.update(event.winner, titles=(*titles, title))
    entry.facts += [Titled(title)] if event.champion else []
