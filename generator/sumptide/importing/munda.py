"""Converting a Munda Manager export to the files of a campaign, with a list of all that had to be assumed."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from sumptide.commands.setup.new import Files, starter
from sumptide.editing.yaml_text import entry_text, mapping_text
from sumptide.importing.calendar import calendar
from sumptide.importing.munda_battles import message_id
from sumptide.importing.munda_dates import day_of
from sumptide.importing.munda_export import MOST_BATTLES, Export, ExportedBattle, ExportedGang
from sumptide.importing.munda_links import Link, Links
from sumptide.importing.munda_names import UniqueName, labels, unnumbered
from sumptide.importing.munda_prose import as_markdown, without_html
from sumptide.importing.munda_totals import Totals
from sumptide.load import Loaded
from sumptide.model import events, limits
from sumptide.model.dates import long_date
from sumptide.model.game_ids import MESSAGES
from sumptide.model.names import DRAW, NOBODY, child, fold, listed
from sumptide.model.nodes import items_of
from sumptide.model.problem import Invalid, Refused
from sumptide.reading.folder import MUNDA, Folder
from sumptide.reading.log import cycle_file
from sumptide.reading.pack import CONTENT, built_in_packs
from sumptide.reading.yaml_nodes import read_yaml
from sumptide.views.phrases import versus

CREDIT = "Campaign data from Munda Manager."
NOTES = "private/import.md"
_NO_SCENARIO = "Scenario to be agreed"


class Choices(NamedTuple):
    """The user's answers about things that the export does not say."""

    timezone: datetime.tzinfo | None = None
    starts: datetime.date | None = None
    cycle_days: int | None = None
    zone: str | None = None
    pack: str | None = None


def pack_for(export: Export, choices: Choices) -> str:
    """Choose the pack: the user's, or the built-in one that the export's type names, or else the first.

    Choosing a zone also means the first, since only that pack has zones.
    """
    named = (pack for pack in built_in_packs() if _is_of_type(export, pack) and not choices.zone)
    return choices.pack or next(named, built_in_packs()[0])


def _is_of_type(export: Export, pack: str) -> bool:
    """Say whether a built-in pack is for the export's type of campaign: it says so, or the type has the pack's name."""
    kind, tree = fold(export.campaign.campaign_type_name), read_yaml(Folder(CONTENT / "rules" / pack), "pack", [])
    return pack in kind.split() or kind in (fold(str(each)) for each in items_of(child(tree, "munda_type")))


def convert(export: Export, bare: Loaded, choices: Choices) -> tuple[Files, list[str]]:
    """Return the campaign's files, and the assumptions made. `bare` is an empty campaign under the chosen pack."""
    run = _Conversion(export, bare, choices)
    return run.files(), run.assumed


def _quoted(names: Iterable[str]) -> str:
    return listed(f'"{name}"' for name in names)


def _entries(entries: Iterable[Mapping[str, object]]) -> str:
    return "\n".join(map(entry_text, entries))


class _Conversion:
    """One run of the conversion. Each step adds what it had to assume to `assumed`."""

    def __init__(self, export: Export, bare: Loaded, choices: Choices) -> None:
        self.export, self.bare, self.choices = export, bare, choices
        self.words = bare.now.rules.words
        self.assumed: list[str] = []
        self._say_which_rules()
        logs = export.oldest_first
        self.battles = [each for each in logs if not each.unplayed]
        self.challenges = [each for each in logs if each.unplayed and len(each.gangs) > 1]
        self.cycle_days = choices.cycle_days or bare.campaign.settings.cycle_days
        self.starts = self._start()
        self.present = max(map(self._cycle, self.battles + self.challenges), default=1)
        self.calendar = calendar(bare.now, self.present, set(map(self._cycle, self.battles)))
        self.members = self._members()
        self.gangs = self._gang_labels()
        self.zone = self._zone()
        self.territories = {each.id: each for each in export.available_territories if self._has_land}
        self.places = self._labels({id_: each.name for id_, each in self.territories.items()}, self.words.territory)
        self.log: dict[int, list[str]] = defaultdict(list)
        self.claims: dict[str, str] = {}
        """The last gang to take each territory in a battle."""
        self.first_holders: dict[str, str] = {}
        """The first holder of each territory that must have had one when it was first fought for."""
        self.totals = Totals(bare)
        self.captives = self._captives()

    @property
    def _has_land(self) -> bool:
        return self.bare.now.rules.has_territories

    def _say_which_rules(self) -> None:
        kind, rules = self.export.campaign.campaign_type_name, self.bare.now.rules.name
        if not self.choices.pack:
            fits = _is_of_type(self.export, self.bare.campaign.settings.rules)
            why = f'The export\'s type is "{kind}"' if kind else "The export gives no type"
            self.assumed.append(f"{why}, {'so' if fits else 'and'} it is run as {rules}.")

    def files(self) -> Files:
        details = self.export.campaign
        name = details.campaign_name or self.bare.now.rules.name
        files = starter(self.bare, name, starts=self.starts, cycle_days=self.cycle_days, credit=CREDIT)
        self._log_phases()
        for battle in self.battles:
            self._log_battle(battle)
        self._log_leavers()
        self._log_holders()
        self._log_ruins()
        self._log_challenges()
        self._log_counters()
        files |= {
            cycle_file(n): "\n".join(self.log[n])
            for n in range(1, self.present + 1)
            if self.battles or self.log[self.present]
        }
        if self.gangs:
            files["gangs.yaml"] = _entries(map(self._gang, self.gangs))
        if self.places:
            files["territories.yaml"] = _entries(map(self._territory, self.places))
        if self.totals.added:
            files["rules.yaml"] = mapping_text({"counters": self.totals.added})
        if about := as_markdown(f"{details.description}\n\n{without_html(details.note)}"):
            files["pages/welcome.md"] = f"# Welcome\n\n{about}\n"
            self.assumed.append("The campaign's description and note are public, as plain text, in pages/welcome.md.")
        files[MUNDA] = self._links().text()
        files[NOTES] = "# What the import assumed\n\n" + "".join(f"- {as_markdown(line)}\n" for line in self.assumed)
        return files

    def _links(self) -> Links:
        """Tie all that has been brought over to its id, so that `sync` can go on from here."""
        names = self.export.gangs_that_fought | {id_: gang.name for id_, (gang, _) in self.members.items()}
        return Links(
            self.export.campaign.id,
            str(self.choices.timezone or ""),
            {id_: Link(names[id_], label.key) for id_, label in self.gangs.items()},
            {id_: Link(self.territories[id_].name, label.key) for id_, label in self.places.items()},
            frozenset(str(message_id(each)) for each in self.battles),
        )

    def _day(self, moment: datetime.datetime) -> datetime.date:
        return day_of(moment, self.choices.timezone)

    def _start(self) -> datetime.date | None:
        choices, cycle = self.choices, self.words.cycle
        played = sorted(self._day(battle.created_at) for battle in self.battles + self.challenges)
        created = [self._day(self.export.campaign.created_at)] if self.export.campaign.created_at else []
        starts = choices.starts or min(created + played, default=None)
        if starts and not choices.starts:
            self.assumed.append(f"{cycle.cap} 1 starts on {long_date(starts)}, the export's first date.")
        if not choices.cycle_days:
            self.assumed.append(f"Each {cycle} lasts {self.cycle_days} days.")
        if played and not choices.timezone:
            self.assumed.append(
                "No time zone was given. A time on the quarter hour was read as midnight where it was entered, "
                "and any other time as UTC."
            )
        if early := sum(day < starts for day in played if starts):
            self.assumed.append(f"{cycle.cap} 1 also has {self.words.battle.n(early)} from before its date.")
        if played and len(self.export.battle_logs) == MOST_BATTLES:
            self.assumed.append(
                f"The export has exactly {MOST_BATTLES} {self.words.battle.s}, the most that Munda Manager gives, so "
                f"any before {long_date(played[0])} are missing. Add their totals to `start` in gangs.yaml."
            )
        return starts

    def _cycle(self, battle: ExportedBattle) -> int:
        day = self._day(battle.created_at)
        number = max(0, (day - (self.starts or day)).days) // self.cycle_days + 1
        if number > limits.CYCLES:
            message = f"{long_date(day)} would be in cycle {number:,}, past the limit of {limits.CYCLES:,}"
            raise Refused.because(f"{message}; check that date, the first day and the days in a cycle")
        return number

    def _members(self) -> dict[str, tuple[ExportedGang, str]]:
        """Return each gang with its player, by id."""
        found = self.export.gangs_in_play
        for gang in (gang for member in self.export.members for gang in member.gangs if gang.id not in found):
            self.assumed.append(f'"{gang.name}" is left out, as it is still waiting to be accepted.')
        if found and self.bare.now.rules.sides:
            sides = listed(self.bare.now.rules.sides, "or")
            self.assumed.append(f"No {self.words.gang} has a side. Add `side` in gangs.yaml: {sides}.")
        return found

    def _gang_labels(self) -> dict[str, UniqueName]:
        fought = self.export.gangs_that_fought
        names = {id_: gang.name for id_, (gang, _) in self.members.items()}
        return self._labels(names | {id_: name for id_, name in fought.items() if id_ not in names}, self.words.gang)

    def _labels(self, names: Mapping[str, str], kind: str) -> dict[str, UniqueName]:
        made = labels(names, kind)
        if shared := [label.aka for label in made.values() if label.aka]:
            self.assumed.append(f"Some share a name, so the log calls them {_quoted(shared)}.")
        if renamed := [label.key for id_, label in made.items() if label.name != names[id_]]:
            self.assumed.append(f"The export has no name that can be used for {_quoted(renamed)}.")
        return made

    def _zone(self) -> str | None:
        zones, words, count = self.bare.names["zone"], self.words, len(self.export.available_territories)
        try:
            zone = zones.find(self.choices.zone) if self.choices.zone else next(iter(zones.keys), None)
        except Invalid as error:
            raise Refused.because(f"--zone: {error}") from None
        if count and zone:
            self.assumed.append(
                f"Every {words.territory} is in {zone} and has no income, since the export gives neither. "
                "Set `zone` and `income` in territories.yaml."
            )
        elif count and not self._has_land:
            self.assumed.append(f"These rules have no map, so the export's {words.territory.n(count)} are left out.")
        return zone

    def _gang(self, id_: str) -> dict[str, object]:
        entry: dict[str, object] = {**self.gangs[id_]._asdict()}
        if id_ in self.members:
            gang, player = self.members[id_]
            entry |= {"player": player or None, "house": gang.type or None, "colour": gang.own_colour}
        return entry

    def _territory(self, id_: str) -> dict[str, object]:
        territory, types = self.territories[id_], self.bare.names["type of territory"]
        entry: dict[str, object] = {**self.places[id_]._asdict(), "zone": self.zone}
        entry["type"] = None if types.get(territory.name) else types.get(unnumbered(territory.name))
        if home := self._home(id_):
            entry["home"] = home
        else:
            entry["holder"] = self.first_holders.get(id_) if id_ in self.claims else self._holder_today(id_)
        return entry | {"text": "Ruined." if territory.ruined and not self.calendar.open_to_ruin else None}

    def _home(self, id_: str) -> str | None:
        return self._holder_today(id_) if self.territories[id_].default_gang_territory else None

    def _stake(self, battle: ExportedBattle, which: str) -> str | None:
        id_, word = battle.campaign_territory_id, self.words.territory
        if self._cycle(battle) in self.calendar.without_stakes:
            return None
        if id_ in self.places and not self._home(id_):
            return self.places[id_].key
        if id_ and self._has_land:
            what = "a home, which is never staked" if id_ in self.places else f"{word.a} that has since been deleted"
            self.assumed.append(f"{which} was for {what}; it has no `at`.")
        return None

    def _captives(self) -> dict[int, dict[str, dict[str, str]]]:
        """Choose the battle in which each captive was taken, and group the captives by that battle's `id()`."""
        found: dict[int, dict[str, dict[str, str]]] = defaultdict(dict)
        for each in self.export.captives:
            name, of, by = each.fighter_name, each.original_gang_id, each.holding_gang_id
            fought = [battle for battle in self.battles if of in battle.gangs and len(battle.gangs) > 1]
            earlier = (captives for captives in found.values() if f"{of} {fold(name)}" in captives)
            if fold(name) and fought and of != by and {of, by} <= self.members.keys() and not any(earlier):
                battle = ([battle for battle in fought if by in battle.gangs] or fought)[-1]
                capture = {"fighter": name, "of": self.gangs[of].key, "by": self.gangs[by].key}
                found[id(battle)][f"{of} {fold(name)}"] = capture
            else:
                self.assumed.append(f'The captive "{name}" fits no {self.words.battle}, and is left out.')
        if found:
            self.assumed.append(
                f"Each captive is taken in its {self.words.gang}'s last {self.words.battle}, against the captor if "
                "there was one. Add its `value` there, for the ransom."
            )
        return found

    def _log_phases(self) -> None:
        for cycle, phase in self.calendar.pins.items():
            self.log[cycle].append(entry_text({"phase": phase}))
        if pinned := list(map(str, self.calendar.pins)):
            word = self.words.cycle
            self.assumed.append(
                f"So that every {self.words.battle} counts, a `phase` entry overrides the calendar in "
                f"{word if len(pinned) == 1 else word.s} {listed(pinned)}."
            )

    def _log_ruins(self) -> None:
        ruined = [self.places[id_].key for id_, each in self.territories.items() if each.ruined]
        if ruined and self.present in self.calendar.open_to_ruin:
            self.log[self.present] += (entry_text({"ruin": key}) for key in ruined)
            when = f"{self.words.cycle} {self.present}"
            self.assumed.append(f"The export does not say when, so {_quoted(ruined)} fell to ruin in {when}.")

    def _log_challenges(self) -> None:
        for battle in self.challenges:
            if not set(battle.gangs) <= self.members.keys():
                self.assumed.append(f"A challenge is left out, as it names {self.words.gang.a} that is not a member.")
                continue
            gangs = tuple(self.gangs[id_].key for id_ in battle.gangs)
            at = self._stake(battle, versus(gangs))
            self.log[self.present].append(entry_text({"challenge": _NO_SCENARIO, "gangs": gangs, "at": at}))
            self.assumed.append(f"{versus(gangs)} has no scenario, winner or note, so it is an open challenge.")

    def _holder_today(self, id_: str) -> str | None:
        owners = (owner.id for owner in self.territories[id_].owning_gangs if owner.id in self.members)
        return next((self.gangs[owner].key for owner in owners), None)

    def _log_battle(self, battle: ExportedBattle) -> None:
        cycle, day, scenario = self._cycle(battle), self._day(battle.created_at), self._scenario(battle)
        gangs = tuple(self.gangs[id_].key for id_ in battle.gangs)
        which = f"{scenario} on {long_date(day)} ({cycle_file(cycle)})"
        if len(gangs) < 2:
            self.assumed.append(f"{which} names fewer than two {self.words.gang.s}, so it is a note, not a result.")
            told = f"{listed(gangs) or 'Somebody'} played {scenario}.\n\n{battle.note}"
            self.log[cycle].append(entry_text({"note": as_markdown(told)}))
            return
        winners = [self.gangs[id_].key for id_ in battle.victors] or [DRAW]
        entry: dict[str, object] = {"battle": scenario, "date": day, "gangs": gangs}
        entry["winner"] = winners if winners[1:] else winners[0]
        if at := self._stake(battle, which):
            # The dice for scars were never exported, so they are not asked for.
            entry |= {"at": at, "takes": self.gangs[battle.claimer].key if battle.claimer else NOBODY}
            entry |= {"scars": []} if self.bare.names["scar"].keys else {}
            self._note_claim(battle, cycle)
        if cycle == self.present and any({*battle.gangs} <= {*each.gangs} for each in self.challenges):
            entry["pick_up"] = True
        entry["captives"] = list(self.captives.get(id(battle), {}).values()) or None
        text = entry_text(entry | {"report": as_markdown(battle.note) or None, MESSAGES: [str(message_id(battle))]})
        if not battle.victors:
            self.assumed.append(f"Confirm this draw, or remove it if it was never played: {versus(gangs)}, {which}.")
            text = f"# The export names no winner. If this was never played, remove it.\n{text}"
        self.log[cycle].append(text)

    def _note_claim(self, battle: ExportedBattle, cycle: int) -> None:
        """Note who holds a territory after a battle, and who must have held it before the first."""
        id_ = battle.campaign_territory_id
        if id_ not in self.claims and cycle in self.calendar.for_held_land and battle.defender.id:
            self.claims[id_] = battle.defender.id
            self.first_holders[id_] = self.gangs[battle.defender.id].key
        if battle.claimer:
            self.claims[id_] = battle.claimer

    def _scenario(self, battle: ExportedBattle) -> str:
        name = battle.title or f"Unnamed {self.words.battle}"
        known = self.bare.names["scenario"].get(unnumbered(name))
        if known and self.bare.now.setting(known).kind != events.Battle.kind:
            self.assumed.append(f"{known} is logged as a plain {self.words.battle}; make it a `climax` if it was one.")
            return f"{known} (imported)"
        return known or name

    def _log_leavers(self) -> None:
        last_seen = {id_: self._cycle(battle) for battle in self.battles for id_ in battle.gangs}
        for id_, cycle in last_seen.items():
            if id_ not in self.members:
                gang = self.gangs[id_].key
                self.log[cycle].append(entry_text({"leave": gang}))
                self.assumed.append(
                    f'"{gang}" is no longer a member, so it leaves after its last game, in {self.words.cycle} {cycle}.'
                )

    def _log_holders(self) -> None:
        """Add a `grant` for each territory whose battles do not lead to the holder that it has today."""
        territory = self.words.territory
        if self.places:
            self.assumed.append(
                f"{territory.a.cap} that somebody won starts unheld. Any other starts with the holder it has today."
            )
        if defended := [self.places[id_].key for id_ in self.first_holders]:
            self.assumed.append(f"By its phase's rules, the first defender starts with {_quoted(defended)}.")
        types = self.bare.names["type of territory"]
        plain = [self.places[id_].key for id_, each in self.territories.items() if not types.get(unnumbered(each.name))]
        if plain and not self.zone:
            self.assumed.append(
                f"The rules have no boons for {_quoted(plain)}. Set `type` or `income` in territories.yaml."
            )
        for id_, claimer in self.claims.items():
            replayed, today = self.gangs[claimer].key if claimer in self.members else None, self._holder_today(id_)
            if replayed != today:
                place = self.places[id_].key
                self.log[self.present].append(entry_text({"grant": place, "to": today or NOBODY}))
                self.assumed.append(f'"{place}" changed hands outside a game, so a `grant` gives it today\'s holder.')

    def _log_counters(self) -> None:
        totals, log = self.totals, self.log[self.present]
        for each in self.export.resources:
            totals.counter(each.resource_name)
        gangs = {self.gangs[id_].key: gang for id_, (gang, _) in self.members.items()}
        if gains := {key: own for key, gang in gangs.items() if (own := totals.gained(gang))}:
            log.append(entry_text({"award": "Totals from Munda Manager", "gains": gains}))
        if stats := {key: own for key, gang in gangs.items() if (own := totals.stated(gang))}:
            log.append(entry_text({"stats": stats}))
        if gains or stats:
            self.assumed.append(
                f"Reputation, ratings, wealth and resources are today's totals, logged in the last {self.words.cycle}. "
                "Stashes stay in Munda Manager."
            )
        if totals.added:
            self.assumed.append(f"rules.yaml adds a counter for {_quoted(totals.added.values())}.")
