from sumptide.render.colours import gang_colours


def test_an_automatic_colour_gives_way_only_to_a_chosen_one_that_looks_like_it():
    plain = gang_colours(dict.fromkeys("abcdefg"))
    with_teal = gang_colours(dict.fromkeys("abcdefg") | {"a": "#008080"})
    assert [gang for gang in plain if plain[gang] != with_teal[gang]] == ["a", "g"]
    assert len(set(with_teal.values())) == 7


def test_a_newcomer_changes_nobodys_automatic_colour():
    chosen = {"a": "#008080"} | dict.fromkeys("bcdefghijkl")
    assert gang_colours(chosen).items() <= gang_colours(chosen | {"m": None}).items()
