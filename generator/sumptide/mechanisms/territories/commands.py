"""Territories in the commands: stakes, grants, the list of them, and keeping each result as it was played."""

import dataclasses
from collections.abc import Callable, Collection, Sequence
from itertools import takewhile
from random import Random
from typing import ClassVar

from sumptide.commands import telling
from sumptide.commands.edits.games import at_the_table, challenge_of, gangs_in, is_unbooked
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.answers import Choice
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands, Played
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds import roster
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import as_list
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import OneLine
from sumptide.engine.state import State
from sumptide.mechanisms.territories.deal import deal
from sumptide.mechanisms.territories.events import Grant
from sumptide.mechanisms.territories.replay import Moved, Territories, Withheld, played_as
from sumptide.model.campaign import Territory
from sumptide.model.events import Battle, Challenge, Forfeit
from sumptide.model.names import NOBODY


def _stakes(form: Form) -> list[str | Choice]:
    """List the territories that the game can be for, starting with its challenge's stake."""
    state, gangs = form.state, gangs_in(form.values)
    game = challenge_of(form) if form.command.name != Challenge.kind else None
    agreed = [game.at] if game and game.at else []
    allowed = [*agreed, *state.get(Territories).stakes_for(gangs or state.active)]
    # A page keeps what was chosen before a gang was changed, so that choice has to be marked.
    chosen = form["at"] if "at" in form.shown and not form.correcting else None
    return [*allowed, *([Choice(chosen, f"{chosen}: not allowed")] if chosen and chosen not in allowed else [])]


def _open_to_challenge(state: State, gangs: Sequence[str], taken: Collection[str | None]) -> list[str]:
    """List what the first of these gangs may challenge the others for, if `taken` are at stake already."""
    territories = state.get(Territories)
    # Where the pack tells the challenger from the challenged, nobody challenges for what is theirs already.
    defenders = gangs[1:] if state.rules.pairing.has_challengers else gangs
    allowed = (key for key in territories.stakes_for(gangs) if territories.holders[key] not in {*gangs} - {*defenders})
    if (spare := [key for key in allowed if key not in taken]) or territories.stake_rule == "none":
        return spare
    # The games before this one have taken the last unheld territories.
    held = (key for gang in defenders for key in territories.held.get(gang, ()) if state.setting().rewarded)
    return [key for key in held if key not in taken and not state.campaign.territories[key].home]


def _movable(form: Form) -> list[str]:
    return [key for key in form.state.get(Territories).holders if not form.loaded.campaign.territories[key].home]


def _add(form: Form) -> Plan:
    """Add a territory to the list. In a campaign that is under way, it exists from this cycle on."""
    before, state, words = form.loaded, form.state, form.words
    if key := roster.listed_already(form):
        raise roster.refusal_to_list(form, key)
    entry = form.entry({**({} if state.is_first else {"from": state.cycle}), **form.values})
    revision = revise(
        before, Draft(before.folder.root).with_entries(before.folder.yaml_name(ROSTERS["territory"]), [entry])
    )
    *_, (key, added) = revision.after.campaign.territories.items()
    title = f"New {words.territory}: {key}" + (f", in {added.zone}" if added.zone else "")
    told = [Consequence("entry", title, about=key)]
    if added.since > before.states[0].cycle:
        told.append(Consequence("outcome", f"It exists from {words.cycle} {added.since}.", about=key))
    return revision.plan(told, title=title)


def _taken_from_an_outsider(state: State, index: int, gangs: Sequence[str]) -> Consequence | None:
    """Tell of a result that takes its stake from a gang that did not play."""
    for key, holder, taker in state.entries[index].facts_of(Moved)[:1]:
        if holder and holder not in gangs:
            about, details = telling.reference(state, index), (telling.headline(state, index),)
            taken = f"{taker} now take {key} from {holder}, who were not in that game"
            text = f"{about} stays as it was played, so {taken}."
            return Consequence("taken", text, details=details, about=about, cycles=(state.cycle,))
    return None


AT = Field("at", "$Territory at stake", "The $territory at stake.", choices=_stakes, matters=lambda form: form.counts)
_GIVEN_UP = dataclasses.replace(AT, matters=lambda form: form.counts and is_unbooked(form))
TAKES = Field(
    "takes",
    "Who gets it, whatever the rules say",
    "Who gets the $territory, whatever the rules say.",
    if_typed=f"; or {NOBODY}",
    choices=lambda form: [*at_the_table(form), NOBODY],
    matters=lambda form: form["at"],
    rare=True,
)


class Commands(MechanismCommands):
    commands = (
        Command(
            Grant.kind,
            "Change a $territory's holder, whatever the rules say.",
            (
                Field("grant", "$Territory", choices=_movable),
                Field("to", "To whom", "Who gets it.", if_typed=f"; or {NOBODY}"),
            ),
            ('"Lock Nine" --to "Iron Eels"', '"Lock Nine" --to nobody'),
            restates=lambda form: (form.state.get(Territories).holders[form["grant"]] or NOBODY) == form["to"],
            title="A change of hands",
            topic=Topic.PLACES,
        ),
        Command(
            "territory",
            "Add a $territory.\n\nAfter the first $cycle, it exists from this one on.",
            (
                roster.NAME,
                Field("zone", "$Zone", "Where it lies.", required=lambda form: form.all_of("zone")),
                Field("type", "Type", "Which of the pack's types it is, if its name does not say.", metavar="TYPE"),
                Field("income", "Income", "A number, dice, or varies.", metavar="DICE"),
                Field("holder", "Holder", "Who holds it to begin with."),
                Field("boon", "Boon", "What else its holder gets."),
                Field("home", "Home of", "The $gang whose home it is.", rare=True),
                Field("while_held", "While held", "A counter that its holder has while holding it.", rare=True),
                Field("from", "From $cycle", "The first $cycle in which it exists.", rare=True),
                Field("until", "Until $cycle", "The last $cycle in which it exists.", rare=True),
                Field("pin", "Place on the map", "Per cent across the map, and then down.", shape="number", rare=True),
                roster.AKA,
                roster.FORMERLY,
                roster.ICON,
                roster.TEXT,
            ),
            ('"Lock Nine" --zone ZONE --income 40',),
            plan=_add,
            model=Territory,
            arguments=("name",),
            title="A new $territory",
            topic=Topic.PLACES,
        ),
    )
    fields: ClassVar = {Battle.kind: (AT, TAKES), Forfeit.kind: (_GIVEN_UP, TAKES), Challenge.kind: (AT,)}

    def played(self, state: State, index: int) -> Played | None:
        entry = state.entries[index]
        if not (played := played_as(state, index)):
            return None
        assert isinstance(entry.event, Battle | Forfeit)
        defender = played["held_by"] if entry.event.winners == (played["held_by"],) else NOBODY
        return Played(
            outcome={"takes": next((move.after for move in entry.facts_of(Moved)), defender), "level": entry.level},
            keys={"as_played": OneLine(played, winner=as_list(played["winner"]))},
            surprise=_taken_from_an_outsider(state, index, entry.event.gangs),
        )

    def dealer(self, state: State) -> Callable[[Form], Plan] | None:
        land = state.get(Territories).rules.territories
        return deal if land.is_dealt else None

    def carries(self, challenge: Challenge, closing: State, opening: State) -> bool:
        """Carry a challenge only if it could be made again, after those that come before it."""
        earlier = {each.at for each in takewhile(lambda each: each is not challenge, closing.challenges)}
        allowed = opening.get(Territories).stakes_for(challenge.gangs)
        return not challenge.at or challenge.at in (*allowed, *_open_to_challenge(opening, challenge.gangs, earlier))

    def stakes(self, state: State, gangs: Sequence[str], taken: Collection[str | None]) -> list[str]:
        return _open_to_challenge(state, gangs, taken)

    def stake(self, state: State, gangs: Sequence[str], taken: Collection[str | None], random: Random) -> str | None:
        """Choose a territory that either gang could keep with a win.

        Unheld territories come first, then those of whichever gang holds most.
        """
        territories = state.get(Territories)
        holders = territories.holders
        fair = [
            key
            for key in self.stakes(state, gangs, taken)
            if holders[key] in (None, *gangs)
            and not any(isinstance(territories.won_by(gang, gangs, territories.at(key)), Withheld) for gang in gangs)
        ]
        random.shuffle(fair)
        fair.sort(key=lambda key: (holders[key] is not None, -len(territories.held.get(holders[key] or "", ()))))
        return fair[0] if fair else None
