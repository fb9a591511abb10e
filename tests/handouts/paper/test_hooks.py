"""The seam between the mechanisms and the handouts."""

import pytest

from sumptide.handouts.paper.hooks import MechanismHandouts


def test_a_misspelt_hook_is_refused_by_name():
    with pytest.raises(TypeError, match="`section`, which is not a hook"):

        class Handouts(MechanismHandouts):
            def section(self, sheet):
                return ()
