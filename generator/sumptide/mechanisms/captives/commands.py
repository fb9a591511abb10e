"""Captives in the commands: asking who was taken, ending a captivity, and proposing rescues."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from sumptide.commands import telling
from sumptide.commands.edits import games
from sumptide.commands.forms.answers import NONE
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import Fixture, MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.games import gainable
from sumptide.commands.naming import fitting
from sumptide.commands.plan import Consequence
from sumptide.editing.document import Fields
from sumptide.engine.moments import setting_as_played
from sumptide.engine.state import State
from sumptide.installed import event_kinds
from sumptide.mechanisms.captives.events import FATES, RESCUED, Death, Fate
from sumptide.mechanisms.captives.replay import Captive, Captives
from sumptide.model.events import Fight, Meeting
from sumptide.model.names import fold, listed

KEY = "captives"


def _all_are_taken(form: Form) -> bool:
    scenario, at = form[form.command.name], form["at"]
    return not form.correcting and form.state.setting(scenario and str(scenario), at and str(at)).captures


def _known_fighters(form: Form) -> list[tuple[str, str]]:
    """List the fighters that the entry could be about, each with its gang."""
    held = [(each.name, each.of) for each in form.state.get(Captives).held]
    titled = [(title.fighter, gang) for gang, record in form.state.gangs.items() for title in record.titles]
    return [(name, gang) for name, gang in (*held, *(titled if form.command.name == Death.kind else ())) if name]


def _fighter_in_full(form: Form) -> Fields:
    """Complete a fighter's name. Only a captive's may be typed in part, since a fighter who dies may be anybody."""
    kind, typed = form.command.name, form.given.get(form.command.name)
    spellings = {fold(name): [name] for name, _ in _known_fighters(form)}
    found = fitting(typed, spellings, whole=kind == Death.kind) if isinstance(typed, str) else []
    return {kind: found[0]} if len(found) == 1 else {}


def _owners(form: Form) -> list[str]:
    return list(
        dict.fromkeys(gang for name, gang in _known_fighters(form) if fold(name) == fold(str(form[form.command.name])))
    )


def _parties(form: Form) -> list[str]:
    """List the captive's own gang and its captor, or every gang if no captive is named yet."""
    held = (each for each in form.state.get(Captives).held if each.name == form[Fate.kind])
    return list(dict.fromkeys(gang for each in held for gang in (each.of, each.by))) or form.state.active


def _names(form: Form) -> list[str]:
    return [name for name, _ in _known_fighters(form)]


def _rescue(state: State) -> str:
    """Return the rescue scenario, or "" if no rescue can be played now."""
    rule = state.get(Captives).rules.captives
    return rule.rescue if rule and state.setting().rewarded else ""


def _fates(form: Form) -> list[str]:
    """List the fates to offer. Nobody is rescued in a pack that has no rescue scenario, unless the log says so."""
    rule = form.state.get(Captives).rules.captives
    is_logged = form.correcting and fold(str(form.correcting.answers.get("fate"))) == RESCUED
    return [fate for fate in FATES if fate != RESCUED or not rule or rule.rescue or is_logged]


def _untried(form: Form, captive: Captive) -> bool:
    """Say whether no rescue has been called or played since the captive was taken."""
    events = (entry.event for state in form.loaded.states if state.cycle >= captive.since for entry in state.entries)
    return not any(
        isinstance(event, Meeting)
        and event.scenario == _rescue(form.state)
        and {*event.gangs} == {captive.of, captive.by}
        for event in events
    )


def _rescues_on_offer(state: State) -> Iterator[Consequence]:
    """Remind each gang that has lost a fighter that it may call a rescue, unless one is called already."""
    rescue, held = _rescue(state), dict[tuple[str, ...], list[str]]()
    called = {game.gangs for game in state.challenges if game.scenario == rescue}
    for each in state.get(Captives).held if rescue else ():
        held.setdefault((each.of, each.by), []).append(each.name)
    for (of, by), names in ((gangs, names) for gangs, names in held.items() if gangs not in called):
        yield Consequence("offer", f"{of} may challenge {by} to {rescue} instead, to free {listed(names)}.", about=of)


CAPTIVES = Field(
    KEY,
    "Name those who were taken",
    "A $fighter who was taken captive.",
    if_typed=f"; or {NONE}",
    alone=NONE,
    columns=(
        Field("fighter", "$Fighter taken captive", metavar="NAME"),
        Field("of", "Whose $fighter", choices=games.at_the_table),
        Field("by", "Taken by", choices=games.at_the_table, required=lambda form: len(form.named("gangs")) > 2),
        Field("value", "Value, for the ransom"),
    ),
    matters=lambda form: form.counts and form.state.get(Captives).rules.captives,
    insisted=_all_are_taken,
    why=lambda form: form.worded("Here every $fighter who goes down is taken captive."),
    rank=1,
)


class Commands(MechanismCommands):
    commands = (
        Command(
            Fate.kind,
            "A captive is rescued, ransomed, traded, sold or released.",
            (
                Field(Fate.kind, "Which captive", shape="name", metavar="FIGHTER", choices=_names),
                Field(
                    "of",
                    "Whose $fighter",
                    "The captive's $gang, if two captives share the name.",
                    choices=_owners,
                    matters=False,
                    required=lambda form: len(_owners(form)) > 1,
                ),
                Field("fate", "Fate", "How the captivity ended.", choices=_fates),
                Field(
                    "gains",
                    "Gains of $subject",
                    "What a $gang gained or paid.",
                    subjects=_parties,
                    choices=gainable,
                ),
            ),
            ("Vex --fate rescued", 'Vex --fate ransomed --gains "Iron Eels: credits=60"'),
            defaults=_fighter_in_full,
            offered=_known_fighters,
            title="A captive's fate",
            topic=Topic.GAMES,
        ),
        Command(
            Death.kind,
            "A $fighter dies, which ends any captivity or title.",
            (
                Field(Death.kind, "Who died", metavar="FIGHTER", choices=_names),
                Field("of", "Whose $fighter", "The $fighter's $gang."),
            ),
            ('Vex --of "Iron Eels"',),
            defaults=_fighter_in_full,
            title="A death",
            topic=Topic.GAMES,
        ),
    )
    fields: ClassVar = {
        **{kind: (CAPTIVES,) for kind, model in event_kinds().items() if issubclass(model, Fight)},
        "pair": (
            Field(
                "rescues",
                "Propose rescues?",
                "Pair a captive's $gang with the captor, once for each capture. This is the default.",
                shape="flag",
                deniable=True,
                matters=lambda form: form.state.get(Captives).held and _rescue(form.state),
            ),
        ),
    }
    news: ClassVar = {"pair": _rescues_on_offer}

    def remarks(self, state: State, index: int) -> Iterator[Consequence]:
        fight, about = state.entries[index].event, telling.reference(state, index)
        if isinstance(fight, Fight) and fight.captives is None and setting_as_played(state, index).captures:
            text = f"Here every {state.rules.words.fighter} who goes down is taken captive. If any did, correct {about}"
            yield Consequence("due", text, about=about, remedy=(KEY, ""))

    def fixtures(self, form: Form, present: Sequence[str], free: Sequence[str]) -> Iterator[Fixture]:
        state, left = form.state, set(free)
        wanted = _rescue(state) and form["rescues"] is not False and not form["scenario"]
        players = {gang: state.campaign.player_of(gang) for gang in free}
        for each in state.get(Captives).held if wanted else ():
            if {each.of, each.by} <= left and players[each.of] != players[each.by] and _untried(form, each):
                left -= {each.of, each.by}
                names = listed(one.name for one in state.get(Captives).held if (one.of, one.by) == (each.of, each.by))
                yield Fixture(_rescue(state), (each.of, each.by), briefing=f"To free {names}.")
