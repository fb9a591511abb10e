"""Dealing a pack's territories and homes: at the start, and later for newcomers."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import count

from sumptide.commands.edits.consequences import to_print_again
from sumptide.commands.edits.revision import revise
from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Form
from sumptide.commands.logbook import ROSTERS
from sumptide.commands.plan import Consequence, Plan
from sumptide.editing.document import Fields
from sumptide.editing.draft import Draft
from sumptide.editing.yaml_text import OneLine
from sumptide.engine.state import State
from sumptide.mechanisms.territories.events import Grant
from sumptide.mechanisms.territories.replay import Territories
from sumptide.model.names import NOBODY, fold
from sumptide.model.problem import Refused
from sumptide.model.rules import HOLDINGS


def deal(form: Form) -> Plan:
    """Plan the territories and homes that are still to be dealt, as new entries in the list of territories."""
    before, state, words = form.loaded, form.state, form.words
    if not state.contenders:
        raise Refused.because(
            f"there is nobody to deal to; add the {words.gang.s} first", in_terminal="see `sumptide record gang`"
        )
    zone = next(iter(form.all_of("zone")), None)
    dealer = _Dealer(state, Roller(form.seed), zone)
    dealt, grants = dealer.territories()
    homes = dealer.homes()
    if not (dealt or homes or grants):
        nothing = Consequence("skipped", f"There is nothing to deal: every {words.gang} has been dealt for.")
        return Plan("Nothing new", Draft(before.folder.root), before._replace(problems=[]), [nothing])

    draft = Draft(before.folder.root)
    if dealt or homes:
        draft = draft.with_entries(before.folder.yaml_name(ROSTERS["territory"]), [*dealt, *homes])
    if grants:
        draft = draft.with_entries(
            draft.cycle_file(state.cycle), [{Grant.kind: key, "to": gang} for key, gang in grants]
        )
    held = [*((each["name"], each["holder"]) for each in dealt if each["holder"]), *grants]
    told = [
        *(Consequence("territory", each["name"], "Unheld", about=each["name"]) for each in dealt if not each["holder"]),
        *(Consequence("territory", f"{gang}: {name}", "Held from the start", about=name) for name, gang in held),
        *(Consequence("home", f"{each['home']}: {each['name']}", "Homes", about=each["name"]) for each in homes),
    ]
    if zone:
        told.append(
            Consequence("note", f"The rules do not say where they lie, so all are put in {zone}. You can correct that.")
        )
    title = words.territory.n(len(dealt) + len(grants))
    title += f" and {len(homes)} home{'s' * (len(homes) != 1)}" * bool(dealer.land.home or homes)
    revision = revise(before, draft)
    return revision.plan(
        told, list(to_print_again(before, revision.after)) if state.campaign.territories else [], title=title
    )


class _Dealer:
    """Makes the entries for one deal, and keeps their names apart."""

    def __init__(self, state: State, roller: Roller, zone: str | None) -> None:
        self.state, self.roller, self.zone = state, roller, zone
        self.own = state.get(Territories)
        self.land = self.own.rules.territories
        listed = state.campaign.territories
        self.taken = {fold(name) for each in listed.values() for name in each.spellings}
        self.there = [key for key, each in listed.items() if not each.home]
        self.used = Counter(type_.name for key in self.there if (type_ := self.own.type_of(key)))

    def homes(self) -> list[Fields]:
        campaign = self.state.campaign
        housed = {each.home for each in campaign.territories.values()}
        types = {gang: self.land.home_for(campaign.gangs[gang].house) for gang in self.state.contenders}
        wanted = ((gang, type_) for gang, type_ in types.items() if type_ and gang not in housed)
        return [self._entry(f"{type_} of {gang}", type_, home=gang) for gang, type_ in wanted]

    def territories(self) -> tuple[list[Fields], list[tuple[str, str]]]:
        """Deal the new territories. Also return the unheld ones that go to newcomers, where no new one is left."""
        land, state = self.land, self.state
        if not land.pool:
            return [], []
        owners = [gang for gang in self._newcomers() for _ in range(land.starting)]
        # Gangs that have left count too, since the territories that were dealt for them are still there.
        joined = [key for key, each in state.campaign.gangs.items() if state.gangs[key].joined and not each.npc]
        if land.one_of_each_per:
            new = max(0, len(land.pool) * math.ceil(len(joined) / land.one_of_each_per) - len(self.there))
        else:
            starting = [key for key in self.there if state.campaign.territories[key].holder not in (None, NOBODY)]
            in_the_pool = len(self.there) - len(starting) * bool(land.starting)
            players = set(map(state.campaign.player_of, joined))
            new = len(owners) + max(0, (land.per_player or 0) * len(players) - in_the_pool)
        entries, given = [], dict[str, list[str]]()
        for n in range(new):
            holder = owners[n] if n < len(owners) else None
            type_ = self._draw(given.get(holder or "", ()), is_unheld=holder is None)
            if holder:
                given.setdefault(holder, []).append(type_)
            entries.append(self._entry(type_, type_, holder=holder))
        staked = {each.at for each in state.challenges}
        unheld = [key for key in self.there if self.own.holders.get(key, NOBODY) is None and key not in staked]
        return entries, list(zip(self.roller.random.sample(unheld, len(unheld)), owners[new:], strict=False))

    def _newcomers(self) -> list[str]:
        """List the gangs that have yet to get the territories that they start with."""
        state = self.state
        served = {each.holder for each in state.campaign.territories.values()}
        is_new = (gang for gang in state.contenders if not state.gangs[gang].played or not self.there)
        return [gang for gang in is_new if gang not in served and not state.measure(gang, HOLDINGS)]

    def _draw(self, beside: Sequence[str], *, is_unheld: bool) -> str:
        """Draw a type for a gang that has been dealt those `beside` it, or for the unheld pool.

        Without dice, a type comes again only when all have been dealt, and each House first gets one of its own.
        """
        land, used = self.land, self.used
        full = (
            each for each in land.groups.values() if each.limit and sum(map(beside.count, each.types)) >= each.limit
        )
        barred = {name for group in full for name in group.types}
        pile = [each.name for each in land.pool if each.name not in barred] or [each.name for each in land.pool]
        if table := land.table:
            rows = table.by_roll()
            while (name := rows[self.roller.total(table.die)].name) not in pile:
                pass
            return name
        if is_unheld:
            houses = (self.state.campaign.gangs[gang].house for gang in self.state.contenders)
            owns = ([name for name in pile if land.types[name].version_for(house)] for house in houses if house)
            pile = next((own for own in owns if own and not any(used[name] for name in own)), pile)
        fewest = min(used[name] for name in pile)
        name = self.roller.random.choice([name for name in pile if used[name] == fewest])
        used[name] += 1
        return name

    def _entry(self, name: str, type_: str, home: str | None = None, holder: str | None = None) -> Fields:
        numbered = (name if n == 1 else f"{name} {n}" for n in count(1))
        name = next(each for each in numbered if fold(each) not in self.taken)
        self.taken.add(fold(name))
        own = self.land.types[type_]
        rolls = {counter: self.roller.total(dice) for counter, dice in own.rolled_when_dealt.items()}
        return {
            "name": name,
            "type": None if name == type_ else type_,
            "zone": self.zone,
            "home": home,
            "holder": holder,
            "while_held": OneLine({**(own.while_held or {}), **rolls}) if rolls else None,
            "from": None if self.state.is_first else self.state.cycle,
        }
