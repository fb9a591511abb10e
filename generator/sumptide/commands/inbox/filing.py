"""Filing the inbox's items, and noting their messages as dealt with in the same change."""

import dataclasses
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from textwrap import shorten
from types import MappingProxyType
from typing import NamedTuple

from sumptide.commands.edits import games
from sumptide.commands.edits.games import ADD, DUPLICATE, PICK_UP
from sumptide.commands.edits.identity import PARTS, id_of, ids_in
from sumptide.commands.edits.income import payment_phrases
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.form import Form
from sumptide.commands.inbox.claims import AS_PLAYED, REPORT, WINNER, Claims, Topic, has_rows, likeness, values_of
from sumptide.commands.inbox.memory import Dealt, MessageId, remembering
from sumptide.commands.inbox.merging import latest
from sumptide.commands.inbox.messages import level_played
from sumptide.commands.inbox.sorting import Item
from sumptide.commands.inbox.wording import headline, label_of, result_text, text_of
from sumptide.commands.kinds.catalogue import correction
from sumptide.commands.logbook import Listed
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.engine.records import Collects
from sumptide.load import Loaded
from sumptide.model.events import Collect
from sumptide.model.game_ids import GAME, MESSAGES, free_id
from sumptide.model.names import DRAW, listed
from sumptide.model.problem import Refused


class Filing(NamedTuple):
    """An item, with all that the user has said about it."""

    item: Item
    choices: Mapping[str, int] = MappingProxyType({})
    """The number of the right answer to each conflict, by the conflict's key."""
    answers: Fields = MappingProxyType({})
    """Answers to the form's other questions, such as photos."""
    rolling: bool | Collection[str] = False
    seed: int = 0
    without: Collection[Topic] = ()
    """The claims to leave out."""
    drops_overruled_story: bool = False
    """Whether to leave out a story that was sent with another winner."""

    @property
    def claims(self) -> Claims:
        settled = self.item.account.settled(self.choices)
        return {topic: each.claim for topic, each in settled.items() if topic not in self.without}

    def form(self) -> Form:
        """Make the form that records the item, or that corrects its game's entry."""
        item = self.item
        if not item.is_a_result:
            form = item.messages[0].form
        else:
            form = _correction(item, item.logged, self.claims) if item.logged else _new_game(item, self.claims)
        return dataclasses.replace(form.with_answers(self.answers), rolling=self.rolling, seed=self.seed)


def _new_game(item: Item, claims: Claims) -> Form:
    first = item.messages[0]
    answers = values_of(first.form, claims) | {
        PICK_UP: next(filter(None, (each.form.given.get(PICK_UP) for each in item.messages)), None),
        GAME: item.challenge or free_id(item.digests[:1], ids_in(first.form.loaded)),
        MESSAGES: _message_ids(item, ()),
        DUPLICATE: ADD,
    }
    form = dataclasses.replace(first.form, answers=answers)
    # A challenge that has been moved to another cycle takes its game with it.
    homes = [each.cycle for each in form.loaded.states if any(c.game == item.challenge for c in each.challenges)]
    if homes and first.cycle not in homes and not first.cycle_is_chosen:
        form = dataclasses.replace(form, cycle=None if homes[-1] == form.loaded.now.cycle else homes[-1])
    return with_level_played(form, next(filter(None, map(level_played, item.found)), None))


def with_level_played(form: Form, level: str | None) -> Form:
    """Keep the level that the companion says a game was played at.

    If the level has changed since, the game goes into the log as a late result, ahead of that change.
    """
    if level is None or "level" in form.given or (now := form.state.setting(at=str(form["at"])).level) is None:
        return form
    played = {"cycle": form.state.cycle, "at": form["at"], "level": level}
    late = form.cycle if str(now) == level else form.state.cycle
    return dataclasses.replace(form, cycle=late).with_answers({AS_PLAYED: played})


def _correction(item: Item, logged: Listed, claims: Claims) -> Form:
    """Make the correction of a logged game. Only the keys whose claims have changed are touched."""
    form, old = correction(logged), item.account.logged
    values = values_of(item.messages[0].form, claims)
    keys = {topic[0] for topic in {*old, *claims} if old.get(topic) != claims.get(topic)}
    changes = {
        key: values.get(key, {} if key in PARTS else None)
        for key in sorted(keys | ({DRAW} if WINNER in keys else set()))
    }
    messages = _message_ids(item, getattr(logged.thing, MESSAGES, ()))
    return form.with_answers({**changes, GAME: logged.answers.get(GAME, id_of(logged)), MESSAGES: messages})


def _message_ids(item: Item, filed: Sequence[str]) -> list[str] | None:
    """List the ids for a result's `messages`, with only the latest of each phone's."""
    new = [each.id for each in latest(item.messages) if each.id]
    kept = [each for each in filed if not any(one.revises(MessageId.read(each)) for one in new)]
    return [*kept, *map(str, new)] or None


def plan_of(filings: Sequence[Filing]) -> Plan:
    """Plan to file all the items or none. The caller must have asked about every conflict, doubt and confirmation.

    The new ones must be of one cycle. A row that the log cannot take, such as a captive who is held already, is left
    out and told of, so that it does not cost the players their result. So is what rests on an overruled result.
    """
    void = [dict(_overruled(each)) for each in filings]
    filings = [each._replace(without=own) for each, own in zip(filings, void, strict=True)]
    plan = _plan_of_what_fits(filings)
    told = (*(each for own in void for each in own.values()), *(line for each in filings for line in _to_check(each)))
    return plan._replace(consequences=[*plan.consequences, *told])


def _overruled(filing: Filing) -> Iterator[tuple[Topic, Consequence]]:
    """Yield the claims that were made for another winner or stake. Income stays if that result pays the same."""
    item, claims = filing.item, filing.claims
    answers = item.account.settled(filing.choices).items()
    others = {topic: other for topic, each in answers if (other := item.account.given_for(topic, each, claims))}
    bare, form = filing._replace(without=others), item.messages[0].form
    for topic, other in others.items():
        if topic[0] != Collect.kind or not _pays_the_same(bare, other, topic):
            text = f"Left out of this game: {label_of(item, topic)}, {text_of(form, topic, claims[topic].value)}."
            yield topic, Consequence("due", text, details=(f"It was for another result: {result_text(form, other)}.",))
    for topic in sorted(_sent_with_another_winner(filing)) if filing.drops_overruled_story else ():
        if topic[0] == REPORT:
            text = "Left out of this game: a part of the report that was sent with another result."
            yield topic, Consequence("due", text, details=(_opening_of(claims[topic].value),))


def _pays_the_same(filing: Filing, other: Claims, income: Topic) -> bool:
    """Say whether a gang would be due the same income in a counter, if the game had this other result."""
    first, (_, gang, counter) = filing.item.messages[0].form, income

    def due(each: Filing) -> Counter[str]:
        game, states = _game_id(each.item, each.form()), _plan_of_what_fits([each]).after.states
        found = ((state, entry) for state in states for entry in state.entries if game in entry.games)
        state, paid = next(
            ((state, paid) for state, entry in found for who, paid in entry.facts_of(Collects) if who == gang),
            (first.state, ()),
        )
        return payment_phrases((one for one in paid if (one.counter or state.rules.money) == counter), state)

    result = (dict.fromkeys((WINNER, DRAW)) if (WINNER,) in other else {}) | values_of(first, other)
    try:
        return due(filing) == due(filing._replace(answers={**filing.answers, **result}))
    except Refused:
        return False


def _sent_with_another_winner(filing: Filing) -> set[Topic]:
    """Find the claims that are to be filed, and that only an account with an overruled winner makes."""
    filed, accounts = filing.claims, [filing.item.account.logged, *(each.claims for each in filing.item.messages)]
    if not (winner := filed.get((WINNER,))):
        return set()
    overruled, upheld = set[Topic](), set[Topic]()
    for claims in accounts:
        agrees = claims.get((WINNER,), winner).digest == winner.digest
        (upheld if agrees else overruled).update(topic for topic in claims if claims[topic] == filed.get(topic))
    return overruled - upheld


def _opening_of(story: object) -> str:
    return shorten(str(story), 120, placeholder=" …")


def _to_check(filing: Filing) -> Iterator[Consequence]:
    """Point out the gains and the story that were sent with another winner. Only a person can tell if they fit."""
    kept = _sent_with_another_winner(filing)
    if gangs := sorted({topic[1] for topic in kept if topic[0] == "gains" and len(topic) > 1}):
        text = f"The gains of {listed(gangs)} were sent with another result. If any went by who won, correct them."
        yield Consequence("due", text)
    for story in sorted(str(filing.claims[topic].value) for topic in kept if topic[0] == REPORT):
        text = "This part of the report was sent with another result. If it no longer fits, correct the game."
        yield Consequence("due", text, details=(_opening_of(story),))


def _plan_of_what_fits(filings: Sequence[Filing]) -> Plan:
    try:
        return _plan_of(filings)
    except Refused as refusal:
        unfit = [dict(_unfit_rows(each, {problem.field for problem in refusal.problems})) for each in filings]
        if not any(unfit):
            raise
    plan = _plan_of([each._replace(without={*each.without, *rows}) for each, rows in zip(filings, unfit, strict=True)])
    return plan._replace(consequences=[*plan.consequences, *(told for rows in unfit for told in rows.values())])


def _unfit_rows(filing: Filing, refused_keys: Collection[str]) -> Iterator[tuple[Topic, Consequence]]:
    """Try each new row of the refused keys by itself, and yield those that the log cannot take."""
    form, claims = filing.item.messages[0].form, filing.claims
    keys = [key for key in refused_keys if has_rows(form.command.field(key))]
    rows = [topic for topic in claims if topic[0] in keys and len(topic) == 2]
    new = [topic for topic in rows if topic not in filing.item.account.logged]
    for topic in new:
        try:
            _plan_of([filing._replace(without={*filing.without, *new} - {topic})])
        except Refused as refusal:
            for problem in [each for each in refusal.problems if each.field == topic[0]][:1]:
                text = f"Left out of this game: {text_of(form, topic, claims[topic].value)}."
                yield topic, Consequence("due", text, details=(f"{problem.message}.",))


def _plan_of(filings: Sequence[Filing]) -> Plan:
    loaded = filings[0].item.messages[0].form.loaded
    forms = [(each.item, each.form()) for each in sorted(filings, key=lambda each: each.item.status != "new")]
    writing = [form for item, form in forms if _writes_to_the_log(item, form)]
    for form in (each for each in writing if not each.correcting):
        form.require_answers()
    plan = record(writing, pasted=True) if writing else _empty_plan(loaded)
    added = [
        Consequence("added", f"{_WHAT[item.status]} {item.logged.reference}: {item.logged.headline}")
        for item, _ in forms
        if item.logged
    ]
    told = [*added, *(each for each in plan.consequences if each.kind != "was")]
    title = f"{len(forms)} results from the inbox" if len(forms) > 1 else added[0].text if added else plan.title
    lines = [line for item, form in forms for line in dealt_with(item, form)]
    return plan._replace(title=title, draft=remembering(plan.draft, lines, loaded.campaign), consequences=told)


_WHAT = {"more": "Added to", "same": "In the log already, as"}


def _writes_to_the_log(item: Item, form: Form) -> bool:
    """Say whether filing an item changes the log. Even a mere repeat may give its game an id, or a message's id."""
    if item.status != "same" or not item.logged:
        return True
    return item.is_a_result and (not item.logged.games or form.answers != correction(item.logged).answers)


def _game_id(item: Item, form: Form) -> str:
    challenge = games.challenge_of(form) if item.is_a_result and not form.correcting else None
    return challenge.game if challenge else str(form.answers.get(GAME) or "") if item.is_a_result else ""


def dealt_with(item: Item, form: Form) -> Iterator[Dealt]:
    """Make the record's lines for the messages of an item that this form files."""
    game, current = _game_id(item, form), latest(item.messages)
    for n, each in enumerate(item.messages):
        said = [claim.digest for claim in each.claims.values() if any(each is one for one in current)]
        marks = frozenset((*said, likeness(each.form, each.claims)) if game else ())
        yield Dealt(each.digest, each.cycle, game, each.id, not n and (item.status == "new" or not game), marks)


def leaving_out(item: Item, loaded: Loaded) -> Plan:
    """Plan to note an item's messages as dealt with, and to file nothing of them."""
    ids = {each.digest: each.id for each in item.messages}
    lines = [Dealt(digest, loaded.now.cycle, id=ids.get(digest)) for digest in item.digests]
    plan, title = _empty_plan(loaded), f"Left out: {headline(item) or 'a message that cannot be filed'}"
    return plan._replace(
        title=title, draft=remembering(plan.draft, lines, loaded.campaign), consequences=[Consequence("entry", title)]
    )


def _empty_plan(loaded: Loaded) -> Plan:
    return Plan("", Draft(loaded.folder.root), loaded._replace(problems=[]), [])
