"""Adds the hand's rules to each game. The log has only the gains that cards brought, so there is no state to keep."""

from sumptide.engine.setting import Game, Setting
from sumptide.engine.state import Mechanism
from sumptide.mechanisms.hand.rules import HandRules


class Hand(Mechanism[HandRules]):
    name, section, switches = "hand", HandRules, ("hand",)
    order = 65

    def setting(self, setting: Setting, game: Game) -> Setting:
        deck = self.rules.hand
        return setting._replace(rules=(*setting.rules, *deck.rules.values())) if deck and setting.rewarded else setting
