from datetime import date
from fractions import Fraction

import pytest

from sumptide.model.dates import parse_date
from sumptide.model.dice import Dice, Span
from sumptide.model.problem import Invalid
from sumptide.model.scalars import parse_colour, tidy
from sumptide.model.words import Word


@pytest.mark.parametrize(
    "typed",
    [
        "2026-03-25",
        "2026-3-25",
        "2026/03/25",
        "25/03/2026",
        "3/25/2026",
        "25.03.2026",
        "25 March 2026",
        "Wed 25th of Mar 2026",
        "March 25, 2026",
    ],
)
def test_a_date_is_understood_however_it_is_written(typed):
    assert parse_date(typed) == date(2026, 3, 25)


@pytest.mark.parametrize(
    "typed", ["2026-02-30", "0", "2026", "25/03/26", "2026-13-01", "next week", "2026-03-07 19:00"]
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(Invalid, match="is not a date"):
        parse_date(typed)


def test_a_date_that_reads_two_ways_offers_both():
    with pytest.raises(Invalid, match="ambiguous; type 2026-03-04 for 4 March 2026 or 2026-04-03 for 3 April 2026"):
        parse_date("03/04/2026")
    assert parse_date("03/03/2026") == date(2026, 3, 3)


@pytest.mark.parametrize(
    ("spellings", "shown", "lowest", "highest"),
    [
        (["d6 x 10", "D6×10", "D6*10", "1D6X10", "10 x D6"], "D6×10", 10, 60),
        (["2d6+1", "2D6 + 1"], "2D6+1", 3, 13),
        (["D6-1", "D6 – 1"], "D6−1", 0, 5),
        (["(D3+1)x10"], "D3×10+10", 20, 40),
        (["D66"], "D66", 11, 66),
        (["40", "+40", "040"], "40", 40, 40),
    ],
)
def test_dice_are_understood_alike(spellings, shown, lowest, highest):
    (dice,) = set(map(Dice.parse, spellings))
    assert (str(dice), dice.lowest, dice.highest, Dice.parse(shown)) == (shown, lowest, highest, dice)


@pytest.mark.parametrize(
    "typed", ["D6 10", "4 0", "2D6+1x10", "D", "1,000", "1.5", "-10", "40 credits", "0D6", "D1", "D6x0"]
)
def test_dice_that_could_be_misread_are_refused(typed):
    with pytest.raises(Invalid):
        Dice.parse(typed)


def test_the_odds_of_several_dice_and_of_a_d66():
    assert Dice.parse("2D6").chance_of_at_most(4) == Fraction(1, 6)
    assert Dice.parse("D66").chance_of_at_most(20) == Fraction(1, 6)


def test_rows_of_a_table_are_understood_alike():
    assert set(map(Span.parse, ["1-2", "1–2", "1 - 2", "1 to 2"])) == {Span(1, 2)}
    assert [Span.parse("5+").covers(roll) for roll in (4, 5, 66)] == [False, True, True]


@pytest.mark.parametrize("typed", ["2-1", "1 2", "1,2", "-2", "one"])
def test_what_is_no_row_is_refused(typed):
    with pytest.raises(Invalid):
        Span.parse(typed)


def test_there_is_one_inch_mark_and_quotations_keep_theirs():
    assert {tidy(f"6{mark}") for mark in ('"', "”", "''", "″", "’’")} == {'6"'}
    assert tidy("They hold “Lock 9” at 6”") == 'They hold “Lock 9” at 6"'


def test_colours_become_six_digits():
    assert set(map(parse_colour, ["#008080", "008080", "Teal", "rgb(0,128,128)", "“#008080”"])) == {"#008080"}
    assert parse_colour('"#008080"') == "#008080" and parse_colour("Dark green") == "#006400"
    assert parse_colour("#A30") == "#aa3300"


@pytest.mark.parametrize("typed", ["sludge", "red;}", "#12345", "url(x)", "transparent", "currentColor", '"><b>'])
def test_what_is_no_colour_is_refused(typed):
    with pytest.raises(Invalid, match="not a colour"):
        parse_colour(typed)


def test_words_have_plurals_and_articles():
    assert [Word(word).s for word in ("valley", "territory", "skirmish")] == ["valleys", "territories", "skirmishes"]
    assert [Word(word).a for word in ("arc", "honour", "unit", "clan")] == ["an arc", "an honour", "a unit", "a clan"]
    assert [Word.of("wolf", "wolves").n(count) for count in (1, 2)] == ["1 wolf", "2 wolves"]
