"""The entries that every campaign has, other than its games."""

from sumptide.commands.edits.placing import event_of
from sumptide.commands.edits.recording import record
from sumptide.commands.forms.form import Command, Field, Form, refusal_of
from sumptide.commands.forms.topics import Topic
from sumptide.commands.kinds.games import gainable
from sumptide.commands.plan import Plan, no_change
from sumptide.model import events


def _absent(form: Form) -> list[str]:
    """List the gangs that can join.

    A gang that was typed into gangs.yaml in mid-campaign counts as active, but can join until the log first names it.
    """
    state = form.state
    return [gang for gang, record in state.gangs.items() if not (record.active and _first_seen(form, gang))]


def _first_seen(form: Form, gang: str) -> int | None:
    """Find the first cycle in which a gang plays or joins."""
    for state in form.then.states:
        for event in (entry.event for entry in state.entries):
            if gang in getattr(event, "gangs", ()) or getattr(event, events.Join.kind, None) == gang:
                return state.cycle
    return None


def _join(form: Form) -> Plan:
    gang = form[events.Join.kind]
    if isinstance(gang, str) and gang in form.state.active and (cycle := _first_seen(form, gang)):
        raise refusal_of(events.Join.kind, f'"{gang}" are in the campaign already, as {form.words.cycle} {cycle} shows')
    return record([form])


def everyone(form: Form) -> list[str]:
    return [gang for gang, record in form.state.gangs.items() if record.joined]


def _totals(form: Form) -> list[str]:
    counters = form.state.rules.counters
    return sorted(counters, key=lambda key: not counters[key].stated)


def _amend(form: Form) -> Plan:
    plan = record([form])
    added = len(plan.after.as_of(form.cycle).now.campaign.house_rules) > len(form.state.campaign.house_rules)
    return plan if added else no_change(form.loaded, "the rules say that already")


def _same_totals(form: Form) -> bool:
    state, typed = form.state, event_of(form.entry(form.values), form.loaded, [])
    assert isinstance(typed, events.Stats)
    return all(
        counter in state.gangs[gang].counters and state.measure(gang, counter) == total
        for gang, totals in typed.stats.items()
        for counter, total in totals.items()
    )


def _same_story(form: Form) -> bool:
    told = [each.story for each in form.state.chapters if each.last is None or each.last >= form.state.cycle]
    return any((each.story, each.text.strip()) == (form["story"], (form["text"] or "").strip()) for each in told[-1:])


COMMANDS = (
    Command(
        events.Award.kind,
        "Counters gained outside a $battle.",
        (
            Field("award", "Reason", metavar="REASON"),
            Field("gains", "Gains of $subject", "What a $gang gained.", subjects=everyone, choices=gainable),
        ),
        ('"Best painted" --gains "Iron Eels: reputation=1"',),
        title="A reward or penalty",
        topic=Topic.GANGS,
    ),
    Command(
        events.Note.kind,
        "News for the $cycle's page.",
        (Field("note", "The news"),),
        ('"No games next week: **tournament**."',),
        title="News for the players",
        topic=Topic.COMMON,
    ),
    Command(
        events.Join.kind,
        "A listed $gang joins, or comes back.",
        (Field("join", "Who joins", choices=_absent),),
        ('"Iron Eels"',),
        plan=_join,
        offered=_absent,
        title="Somebody comes back",
        topic=Topic.GANGS,
    ),
    Command(
        events.Leave.kind,
        "A $gang leaves, and gives up what it holds.",
        (Field("leave", "Who leaves"),),
        ('"Iron Eels"',),
        title="Somebody leaves",
        topic=Topic.GANGS,
    ),
    Command(
        events.Amend.kind,
        "A house rule that holds from this $cycle on.",
        (
            Field("amend", "Reason", metavar="REASON"),
            Field("rules", "The change", "The change, as in rules.yaml."),
            Field("from_cycle", "From which $cycle, if not this one", "A later $cycle to start in.", rare=True),
        ),
        ('"Too many land grabs" --rules "zones: {ZONE: {cap: 2}}"',),
        plan=_amend,
        title="A house rule",
        topic=Topic.CAMPAIGN,
    ),
    Command(
        events.Stats.kind,
        "Counters' totals as they now stand, such as those on a roster.",
        (Field("stats", "Totals of $subject", choices=_totals),),
        ('"Iron Eels: COUNTER=1250, COUNTER=1400" "Ash Widows: COUNTER=1100"',),
        restates=_same_totals,
        title="Figures from the rosters",
        topic=Topic.GAMES,
    ),
    Command(
        events.Ally.kind,
        "A $gang is on this side from here on.",
        (Field("ally", "Who changes sides"), Field("side", "Side", "Its side from here on.")),
        ('"Iron Eels" --side SIDE',),
        offered=lambda form: form.state.rules.sides,
        restates=lambda form: form.state.gangs[form["ally"]].side == form["side"],
        title="A change of sides",
        topic=Topic.GANGS,
    ),
    Command(
        events.Story.kind,
        "A name for the $arc or phase, and its story.",
        (
            Field("story", "Title", metavar="TITLE"),
            Field("text", "The story", "What has happened, for the players to read."),
        ),
        ('"The Long Dark" --text "The lights fail, one level after another."',),
        restates=_same_story,
        title="A chapter of the story",
        topic=Topic.CAMPAIGN,
    ),
    Command(
        events.Opens.kind,
        "The date of this $cycle, or of a later one after a holiday. The dates after it follow from it.",
        (
            Field("opens", "Date"),
            Field("for_cycle", "Which $cycle, if not this one", "The later $cycle that opens then."),
        ),
        ("2026-09-05", "2027-01-09 --for-cycle 14"),
        title="A holiday or a new date",
        topic=Topic.CAMPAIGN,
    ),
    Command(
        events.End.kind,
        "End the campaign.",
        (
            Field("end", "Closing words"),
            Field(
                "honours",
                "Who is $subject",
                "A title, and who gets it.",
                per="title",
                next_label="A title to award",
                choices=everyone,
            ),
        ),
        ('"That was the year." --honours "Best painted=Iron Eels"',),
        offered=lambda form: form.state.end is None,
        title="The end of the campaign",
        topic=Topic.CAMPAIGN,
    ),
)
