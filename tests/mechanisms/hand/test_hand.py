"""A pack's hidden hand: its keys, its cards in words, and its rules in a game."""

import pytest

import trials
from sumptide.mechanisms.hand.view import View
from sumptide.views.cycle import CycleView

PACK = """
    name: Plots
    words: {credits: ducats}
    counters: {credits: Ducats, fame: Fame, rating: {name: Rating, stated: yes}}
    sides: [Crown, Church, Mob]
    hand:
      rules:
        Plotting: {step: before, text: Draw one.}
      cards:
        Theft:
          text: Steal.
          side: mob
          check: 2D6
          redraw: there is nothing to steal
          reward: {gains: {credits: 10, fame: 1}, opponent: {fame: -1}, per: purse}
          other_reward: {text: a horse., if: you stole one}
        Prayer: {text: Kneel., reward: {text: You heal}}
"""


def options(old="", new=""):
    return {"files": {"pack/pack.yaml": PACK.replace(old, new)}, "rules": "pack"}


def test_a_card_says_its_rewards_its_check_and_when_it_may_be_redrawn():
    view = CycleView(trials.now(**options())).view_of(View)
    theft, prayer = view.cards
    assert (theft.kind, theft.check) == ("Mob secret aim", "2D6 if Crown or Church")
    assert theft.text == "Steal. You may redraw it if there is nothing to steal."
    assert theft.reward == (
        "+10 ducats and +1 Fame, and −1 Fame for your opponent for each purse, or a horse if you stole one."
    )
    assert (prayer.kind, prayer.reward, prayer.check) == ("Secret aim", "You heal.", "")
    assert view.deck.name == "Secret aims" and "draws 1 secret aim" in view.in_brief
    assert [rule.text for rule in view.state.setting().rules] == ["Draw one."]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("credits: 10", "rating: 10", 14, "does not ask for gains of Rating"),
        ("credits: 10", "fmae: 10", 14, 'no counter is called "fmae"'),
        ("{text: You heal}", "{per: knee}", 16, "does not say how much"),
        ("          side: mob\n", "", 9, "has a `check` for other sides, but no side"),
        ("      rules:", "      size: 2\n      rules:", 6, "two hands of 2 need 4 cards"),
    ],
)
def test_a_mistake_in_the_deck_is_reported_at_its_line(old, new, line, words):
    (message,) = trials.problems(**options(old, new))
    assert message.startswith(f"pack/pack.yaml:{line}: ") and words in message


def test_a_house_rule_can_take_the_hand_away():
    state = trials.now({"rules.yaml": "hand: remove"}, rules="misrule")
    assert not state.setting().rules
