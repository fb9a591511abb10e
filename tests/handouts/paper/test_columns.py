from hypothesis import given, settings
from hypothesis import strategies as st

from sumptide.handouts.paper.columns import Run, in_columns

LISTS = st.lists(st.lists(st.floats(3, 40), min_size=1, max_size=8), min_size=1, max_size=8)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(LISTS, st.integers(-20, 200))
def test_every_item_stands_once_in_its_order_and_no_column_is_too_tall(lists, room):
    columns = in_columns(lists, 9, 3, room)
    if columns is None:
        # With this much room, even a careless split would do.
        assert room < sum(9 + sum(items) for items in lists) / 3 + 2 * (40 + 9)
        return
    placed = [(n, k) for runs in columns for n, items in runs for k in items]
    assert placed == [(n, k) for n, items in enumerate(lists) for k in range(len(items))]
    assert len(columns) == 3
    assert all(sum(9 + sum(lists[n][k] for k in items) for n, items in runs) <= room + 1e-6 for runs in columns)


def test_a_list_is_split_only_where_that_saves_much():
    assert in_columns([[10] * 4, [10] * 3, [10] * 2], 9, 3, 200) == [[Run(n, range(4 - n))] for n in range(3)]
    assert in_columns([[10] * 9], 9, 3, 200) == [[Run(0, range(n, n + 3))] for n in (0, 3, 6)]
