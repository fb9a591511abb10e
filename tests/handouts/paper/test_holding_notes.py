"""What a gang's sheet says beside its holdings."""

from handout_support import context_of
from sumptide.handouts.paper.catalogue import with_parts
from sumptide.handouts.paper.document import Paper
from support import campaign
from uprising_support import FILES, UPRISING, rout


def test_a_territory_that_changed_hands_after_the_income_says_so_on_paper(tmp_path):
    context = context_of(campaign(tmp_path, FILES | {1: rout(seizes="Gate")}, **UPRISING))
    sheets = "".join(Paper(context).html(each) for each in with_parts(context) if each.name.startswith("gang"))
    assert "Gained after the week opened" in sheets and "Lost since" in sheets
