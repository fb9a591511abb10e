"""The first half of the pipeline, which every command starts with: read the files, then replay the log.

A second load returns the same objects for all that has not changed, so nobody may change them.
"""

from pathlib import Path
from typing import NamedTuple

from sumptide.engine.replay import replay
from sumptide.engine.state import State
from sumptide.installed import mechanisms_of
from sumptide.model.campaign import Campaign
from sumptide.model.memo import Memo
from sumptide.model.problem import Problem, Refused, settle
from sumptide.reading.campaign import read_campaign
from sumptide.reading.folder import Edits, Folder
from sumptide.reading.validation import Names

_states: Memo[State] = Memo()


class Loaded(NamedTuple):
    """A campaign that has been read and replayed."""

    folder: Folder
    pack: Folder
    campaign: Campaign
    states: list[State]
    """The state at the end of each cycle, from the first to the present."""
    names: Names
    """The names that the log may use, by kind."""
    problems: list[Problem]

    @property
    def now(self) -> State:
        return self.states[-1]

    def as_of(self, cycle: int | None) -> "Loaded":
        """Return the campaign as it stood in an earlier cycle. None means the present one."""
        if cycle is None:
            return self
        first, last = self.states[0].cycle, self.now.cycle
        if not first <= cycle <= last:
            word = self.now.rules.words.cycle
            advice = f"give --cycle a number from {first} to {last}" if first < last else f"the only one is {last}"
            raise Refused.because(f"there is no {word} {cycle}; {advice}")
        return self._replace(states=self.states[: cycle - first + 1])


def load_with_problems(root: Path, edits: Edits | None = None) -> Loaded:
    """Load as much as the files allow, so that later checks can add their problems to the same report."""
    folder = Folder(root, edits)
    problems: list[Problem] = []
    campaign, names, pack = read_campaign(folder, problems)
    if campaign is None or pack is None:
        raise Refused(problems)
    states, broken_rules = replay(campaign, mechanisms_of(campaign.rules), _states)
    if not edits:
        # The state of a cycle that was only tried, or was undone, would keep every state before it in memory for ever.
        later = states[-1].cycle + 1
        while _states.forget(later):
            later += 1
    return Loaded(folder, pack, campaign, states, names, problems + broken_rules)


def load(root: Path, edits: Edits | None = None) -> Loaded:
    """Load a campaign, and raise `Refused` on any error, so that `problems` holds only warnings.

    `edits` stand in for files, so that a change can be tried before it is saved.
    """
    loaded = load_with_problems(root, edits)
    return loaded._replace(problems=settle(loaded.problems))
