"""Dealing a pack's territories and homes: at the start, and later for newcomers."""

from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random

from sumptide.commands.edits.revision import revise, to_print_again
from sumptide.commands.forms.form import Form
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.engine.state import State
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.names import fold
from sumptide.model.problem import Refused


def deal(form: Form) -> Plan:
    """Plan the territories and homes that are still to be dealt, as new entries in the list of territories."""
    before, state, words = form.loaded, form.state, form.words
    gangs = state.contenders
    if not gangs:
        raise Refused.because(
            f"there is nobody to deal to; add the {words.gang.s} first", in_terminal="see `sumptide record gang`"
        )
    territories, since = state.get(Territories), None if state.is_first else state.cycle
    zone = next(iter(form.all_of("zone")), None)
    taken = {fold(name) for each in state.campaign.territories.values() for name in (each.name, *each.aka)}

    def entry(name: str, type_: str, home: str | None = None) -> Fields:
        numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
        name = next(each for each in numbered if fold(each) not in taken)
        taken.add(fold(name))
        return {"name": name, "type": None if name == type_ else type_, "zone": zone, "home": home, "from": since}

    home, housed = territories.rules.territories.home, {each.home for each in state.campaign.territories.values()}
    dealt = [entry(name, name) for name in _drawn(state, gangs, Random(form.seed))]
    homes = [entry(f"{home} of {gang}", home, gang) for gang in gangs if home and gang not in housed]
    if not (dealt or homes):
        nothing = Consequence("skipped", f"There is nothing to deal: every {words.gang} has been dealt for.")
        return Plan("Nothing new", Draft(before.folder.root), before._replace(problems=[]), [nothing])
    draft = Draft(before.folder.root).with_entries(before.folder.yaml_name(ROSTERS["territory"]), [*dealt, *homes])
    told = [
        *(Consequence("territory", each["name"], "Unheld", about=each["name"]) for each in dealt),
        *(Consequence("home", f"{each['home']}: {each['name']}", "Homes", about=each["name"]) for each in homes),
    ]
    if zone:
        told.append(
            Consequence("note", f"The rules do not say where they lie, so all are put in {zone}. You can correct that.")
        )
    title = f"{words.territory.n(len(dealt))} and {len(homes)} home{'s' * (len(homes) != 1)}"
    revision = revise(before, draft)
    return revision.plan(told, list(to_print_again(before, revision.after)) if housed else [], title=title)


def _drawn(state: State, gangs: list[str], random: Random) -> Iterator[str]:
    """Draw the types of territory: first one for each House that has none of its own, then the rest.

    A type comes again only when all have been dealt.
    """
    territories, everyone = state.get(Territories), state.campaign.gangs
    land = territories.rules.territories
    # Players who have left count too, since the territories that were dealt for them are still there.
    players = {
        state.campaign.player_of(key) for key, each in everyone.items() if state.gangs[key].joined and not each.npc
    }
    there = [key for key, each in state.campaign.territories.items() if not each.home]
    used = Counter(type_.name for key in there if (type_ := territories.type_of(key)))
    houses = [everyone[gang].house for gang in gangs if everyone[gang].house]
    for _ in range((land.per_player or 0) * len(players) - len(there)):
        owns = ([name for name, each in land.types.items() if each.version_for(house)] for house in houses)
        pile = next((own for own in owns if own and not any(used[name] for name in own)), list(land.types))
        fewest = min(used[name] for name in pile)
        name = random.choice([name for name in pile if used[name] == fewest])
        used[name] += 1
        yield name
