"""What a build needs in order to show an earlier cycle under the names of that time."""

from dataclasses import replace

from sumptide.engine.replay import replay
from sumptide.installed import mechanisms_of
from sumptide.model.former_names import FormerKeys, former_keys, renamed
from sumptide.model.memo import Memo
from sumptide.render.context import BuildContext


class Eras:
    """The context of each era: a run of cycles in which no gang or territory changed its name."""

    def __init__(self, context: BuildContext) -> None:
        self._known = [(FormerKeys({}, {}), context)]
        self._present = context

    def context_in(self, cycle: int) -> BuildContext:
        """Return the context with that cycle's names. Its links lead to the same pages as the present one's."""
        keys = former_keys(self._present.campaign, cycle)
        if not (found := next((context for each, context in self._known if each == keys), None)):
            self._known.append((keys, found := _under(self._present, keys)))
        return found


def _under(context: BuildContext, keys: FormerKeys) -> BuildContext:
    campaign = renamed(context.campaign, keys)
    states = replay(campaign, mechanisms_of(campaign.rules), Memo())[0][: len(context.states)]
    return replace(
        context,
        campaign=campaign,
        states=states,
        now=states[-1],
        colours={keys.gangs.get(key, key): colour for key, colour in context.colours.items()},
        sitemap=context.sitemap.under(keys),
    )
