"""Putting the accounts of one game together: the log's entry, if there is one, and the players' messages.

Three rules decide what becomes of each claim:

- What only one account says is kept, so both players' gains, captives and stories end up in the entry.
- What an earlier message has said already is not acted on again. If the log now says otherwise, that is a correction.
- A phone's later message replaces what its own earlier one said of gains, figures, captives and the story.

Whatever still has two answers is a conflict, which only the user can settle. What follows from the winner and
the stake, such as income, is settled along with them.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, product
from typing import NamedTuple

from sumptide.commands.forms.form import Form
from sumptide.commands.inbox.claims import REPORT, WINNER, Claim, Claims, Topic, named
from sumptide.commands.inbox.memory import Dealt
from sumptide.commands.inbox.messages import Message
from sumptide.model.events import Collect
from sumptide.writing.digest import digest

RESULT: tuple[Topic, ...] = ((WINNER,), ("at",))
_FOLLOWS_THE_RESULT = (Collect.kind, "seizes", "takes")


class Answer(NamedTuple):
    """One answer to a question about a game, and who gives it."""

    claim: Claim
    in_the_log: bool = False
    messages: tuple[Message, ...] = ()


class Conflict(NamedTuple):
    """Something that the accounts of a game disagree about."""

    topic: Topic
    answers: Sequence[Answer]
    """The different answers, with the log's first."""

    @property
    def key(self) -> str:
        """A name for the conflict that a page can use."""
        return digest(*self.topic)[:8]


class Account(NamedTuple):
    """All that is said of one game."""

    logged: Claims
    """What the log says now."""
    answers: Mapping[Topic, Sequence[Answer]]
    corrected: Claims
    """What the messages only repeat from earlier ones, and the log no longer says. It is not filed again."""

    @property
    def conflicts(self) -> list[Conflict]:
        several = (Conflict(topic, answers) for topic, answers in self.answers.items() if len(answers) > 1)
        return [each for each in several if not self._goes_with_the_result(each)]

    def _goes_with_the_result(self, conflict: Conflict) -> bool:
        """Say whether each answer was given for another result, so that choosing the result chooses among them."""
        return conflict.topic[0] in _FOLLOWS_THE_RESULT and all(
            _differences(one, other)
            for first, second in combinations(conflict.answers, 2)
            for one, other in product(self.sources(first), self.sources(second))
        )

    def sources(self, answer: Answer) -> list[Claims]:
        """Return the whole of each account that gives an answer."""
        return [*[self.logged] * answer.in_the_log, *(each.claims for each in answer.messages)]

    def given_for(self, topic: Topic, answer: Answer, claims: Claims) -> Claims:
        """Return the other winner or stake that an answer rests on. This is empty if it holds for these claims."""
        sources = self.sources(answer) if topic[0] in _FOLLOWS_THE_RESULT else ()
        return min((_differences(each, claims) for each in sources), key=len, default={})

    @property
    def agreed(self) -> Claims:
        return {topic: answers[0].claim for topic, answers in self.answers.items() if len(answers) == 1}

    @property
    def changes_the_log(self) -> bool:
        return any(len(each) > 1 for each in self.answers.values()) or self.agreed != self.logged

    def settled(self, choices: Mapping[str, int]) -> Mapping[Topic, Answer]:
        """Return the answers to file. `choices` has an answer's number for each conflict's key, or else it is 0."""
        chosen = {each.topic: choices.get(each.key, 0) for each in self.conflicts}
        result = {topic: self.answers[topic][chosen.get(topic, 0)].claim for topic in RESULT if topic in self.answers}

        def fittest(topic: Topic) -> Answer:
            return min(self.answers[topic], key=lambda each: len(self.given_for(topic, each, result)))

        return {
            topic: each[chosen[topic]] if topic in chosen else fittest(topic) for topic, each in self.answers.items()
        }


def _differences(one: Claims, other: Claims) -> Claims:
    """Return what one account says of the result, where another says something else."""
    return {key: one[key] for key in RESULT if key in one and key in other and not _says(other, key, one[key])}


def latest(messages: Sequence[Message]) -> list[Message]:
    """Leave out the messages that the same phone has since replaced."""
    newest = {each.id[:2]: each for each in sorted(messages, key=lambda each: each.id or ()) if each.id}
    return [each for each in messages if not each.id or newest[each.id[:2]] is each]


def merge(logged: Claims, messages: Sequence[Message], earlier: Sequence[Dealt], again: Collection[str]) -> Account:
    """Put a game's accounts together.

    `earlier` lists the messages that were filed into its entry. A message in `again` takes no notice of them.
    """
    past = [(each, *_said_before(each, () if each.digest in again else earlier)) for each in latest(messages)]
    withdrawn = {
        topic
        for message, own, others in past
        for topic, claim in logged.items()
        if len(topic) > 1 and claim.digest in own - others and not _says(message.claims, topic, claim)
    }
    answers = {
        topic: {} if topic in withdrawn else {claim.digest: Answer(claim, True)} for topic, claim in logged.items()
    }
    corrected = {}
    for message, own, others in past:
        for topic, claim in message.claims.items():
            # A player who changes their answer to one that was overruled is heard, since both may now agree on it.
            repeats = claim.digest in (own if own and topic in logged else own | others)
            if repeats and not _says(logged, topic, claim):
                corrected[topic] = claim
                continue
            answer = answers.setdefault(topic, {}).get(claim.digest, Answer(claim))
            answers[topic][claim.digest] = answer._replace(messages=(*answer.messages, message))
    form = messages[0].form
    given = {topic: _fullest(form, topic, list(each.values())) for topic, each in answers.items() if each}
    return Account(logged, _without_beginnings(given), corrected)


def _says(claims: Claims, topic: Topic, claim: Claim) -> bool:
    return topic in claims and claims[topic].digest == claim.digest


def _said_before(message: Message, earlier: Sequence[Dealt]) -> tuple[frozenset[str], frozenset[str]]:
    """Return the digests of what the same phone last said of the game, and of what any other message has said."""
    own = [line for line in earlier if message.id and message.id.revises(line.id)]
    last = max(reversed(own), key=lambda line: line.id or (), default=None)
    return last.said if last else frozenset(), frozenset().union(*(line.said for line in earlier if line not in own))


def _fullest(form: Form, topic: Topic, answers: list[Answer]) -> list[Answer]:
    """Of several lists of rolls, leave out any that is only a part of another, as when one player has yet to roll."""
    field = form.command.field(topic[0])
    if len(answers) < 2 or not (field and field.many and field.roll):
        return answers
    rolls = [Counter(named(form, topic, str(each)) for each in answer.claim.value) for answer in answers]
    return [answer for answer, own in zip(answers, rolls, strict=True) if not (own and any(own < o for o in rolls))]


def _without_beginnings(answers: Mapping[Topic, list[Answer]]) -> Mapping[Topic, list[Answer]]:
    """Leave out any paragraph that a newly sent one begins with: its player has written on, and sent it again."""
    paragraphs = {topic: each[0] for topic, each in answers.items() if topic[0] == REPORT}
    sent = [str(each.claim.value) for each in paragraphs.values() if not each.in_the_log]
    begun = {
        topic for topic, each in paragraphs.items() if any(text.startswith(f"{each.claim.value} ") for text in sent)
    }
    return {topic: each for topic, each in answers.items() if topic not in begun}
