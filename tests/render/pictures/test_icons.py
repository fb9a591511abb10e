"""An `icon` is a name from the set or a picture, and looks the same in every medium."""

import pytest

import support
from handout_support import context_of
from sumptide.checking import check
from sumptide.render.medium import Medium

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7H1z"/></svg>'


def shown(root):
    context = context_of(root)
    return Medium(context, lambda address: address).icon(context.rules.effects["Bad Air"].icon)


def with_icon(root, icon):
    return support.campaign(root, {"rules.yaml": f"effects:\n  Bad Air:\n    icon: {icon}", "assets/air.svg": SQUARE})


@pytest.mark.parametrize("typed", ["Weather Fog", "mdi-weather-fog", "mdi:weather_fog"])
def test_a_name_is_understood_however_it_is_typed(tmp_path, typed):
    plain = shown(with_icon(tmp_path / "plain", "weather-fog"))
    assert ' d="M' in plain
    assert shown(with_icon(tmp_path / "typed", typed)) == plain


def test_a_picture_will_do(tmp_path):
    assert shown(with_icon(tmp_path, "assets/air.svg")).startswith('<img class="emblem" src="assets/air.')


@pytest.mark.parametrize(("typed", "hint"), [("skul", "skull"), ("assets/aer.svg", "assets/air.svg")])
def test_a_slip_is_a_warning_with_its_line_and_costs_only_the_icon(tmp_path, typed, hint):
    (warning,) = check(with_icon(tmp_path, typed))[1]
    assert (warning.place.file, warning.place.line) == ("rules.yaml", 3)
    assert hint in warning.message
    assert shown(tmp_path) == ""
