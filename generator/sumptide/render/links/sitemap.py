"""Where everything is on the site. An address is a path from the site's root, such as `cycles/7.html`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property
from posixpath import splitext

from sumptide.engine.state import State
from sumptide.model import limits
from sumptide.model.campaign import Gang, Territory
from sumptide.model.former_names import FormerKeys
from sumptide.render.links.slugs import distinct_slugs

_FOLDERS = ("index", "assets", "cycles", "handouts", "pages", "private", "rules", "scenarios")


class SiteMap:
    home = "index.html"
    standings = "standings.html"
    companion = "table.html"
    status = "status.json"
    calendar = "calendar.ics"
    cycle_list = "cycles/index.html"
    rules = "rules/index.html"
    rulings = "rules/rulings.html"
    house_rules = "rules/house-rules.html"
    a_to_z = "rules/a-z.html"
    scenario_list = "scenarios/index.html"
    handout_list = "handouts/index.html"
    page_list = "pages.html"

    def __init__(self, states: Sequence[State], page_files: Iterable[str] = ()) -> None:
        now = self._now = states[-1]
        self._cycles = {*_with_pages(states), now.cycle}
        rules, words, campaign = now.rules, now.rules.words, now.campaign
        named = rules.place_names()
        nouns = {key: getattr(words, key).s for key in ("gang", "territory", "zone", "camp", *named)}
        slugs = distinct_slugs(nouns.values(), _FOLDERS)
        gangs, territories = slugs[nouns["gang"]], slugs[nouns["territory"]]
        # Everything keeps its address from the start, but has a page only once it is part of the campaign.
        other_gangs, other_plots = _other_names(campaign.gangs), _other_names(campaign.territories)
        self.other_gangs = {name: key for name, key in other_gangs.items() if now.gangs[key].joined}
        """The gang that each short or former name stands for."""
        places = _addresses(gangs, [*campaign.gangs, *other_gangs])
        self.gangs = {key: places[key] for key, record in now.gangs.items() if record.joined}
        plots = _addresses(territories, [*campaign.territories, *other_plots])
        first = states[0].cycle
        self.territories = {
            key: plots[key]
            for key, each in campaign.territories.items()
            if each.since <= now.cycle and first <= (each.until or first)
        }
        """The address of each territory's page. A territory that is gone keeps its page."""
        kinds = ((other_gangs, places, self.gangs), (other_plots, plots, self.territories))
        self.moved = {
            addresses[name]: (key, pages[key])
            for others, addresses, pages in kinds
            for name, key in others.items()
            if key in pages
        }
        """The key and the address that each address of a former or short name leads on to."""
        rosters = ((campaign.territories, self.territories), (campaign.gangs, self.gangs))
        self.former_names = {
            name: address
            for roster, pages in rosters
            for key, address in pages.items()
            for name in roster[key].formerly
        }
        """The page that each former name belongs to."""
        self.places = {key: _addresses(slugs[nouns[key]], names) for key, names in named.items()}
        """The addresses of the places that the rules name, such as zones, by the key of their word and then by name."""
        self.place_lists = {key: f"{slugs[nouns[key]]}/index.html" for key, names in named.items() if names}
        self.scenarios = _addresses("scenarios", rules.scenarios)
        self.territory_list = f"{territories}/index.html"
        self.pages = _page_addresses(page_files)
        self.future_addresses = (set(places.values()) | set(plots.values())) - self.addresses
        """The addresses that only a later cycle will have."""

    def under(self, keys: FormerKeys) -> "SiteMap":
        """Return the same addresses, to be looked up by the names of an earlier cycle."""
        then = copy(self)
        then.gangs = {keys.gangs.get(key, key): address for key, address in self.gangs.items()}
        then.territories = {keys.territories.get(key, key): address for key, address in self.territories.items()}
        return then

    def place(self, kind: str, name: str) -> str | None:
        """Return the address of a territory, a zone or a camp. `kind` is the key of its word."""
        return (self.territories if kind == "territory" else self.places.get(kind, {})).get(name)

    def cycle(self, number: int) -> str | None:
        return f"cycles/{number}.html" if number in self._cycles else None

    def online(self, address: str) -> str | None:
        """Return the full web address, if the campaign says where it is hosted."""
        url = self._now.campaign.settings.url
        return url and f"{url.removesuffix(self.home).rstrip('/')}/{address}"

    @cached_property
    def addresses(self) -> set[str]:
        """Every page that a club's text may link to."""
        rules = self._now.rules
        lists = {
            self.rulings: rules.rulings or any(scenario.rulings for scenario in rules.scenarios.values()),
            self.house_rules: self._now.campaign.house_rules,
            self.scenario_list: self.scenarios,
            self.territory_list: self.territories,
            **dict.fromkeys(self.place_lists.values(), True),
            self.page_list: any(file.startswith("pages/") for file in self.pages),
            self.calendar: self._now.date,
        }
        named = (self.gangs, self.territories, *self.places.values(), self.scenarios, self.pages)
        return {
            *(self.home, self.standings, self.companion, self.status, self.cycle_list, self.rules, self.a_to_z),
            *(address for address, needed in lists.items() if needed),
            *(address for addresses in named for address in addresses.values()),
            *self.moved,
            *(f"cycles/{number}.html" for number in self._cycles),
        }


def _with_pages(states: Sequence[State]) -> Iterator[int]:
    """Give the cycles that get a page. A long run without files is most likely a typo, so only its start does."""
    since = states[0].cycle
    for state in states:
        since = state.cycle if state.source and state.source.file else since
        if state.cycle - since <= limits.EMPTY_PAGES:
            yield state.cycle


def _other_names(roster: Mapping[str, Gang | Territory]) -> dict[str, str]:
    """Return the key that each short or former name stands for. One that several things have is left out."""
    names = [(name, key) for key, each in roster.items() for name in dict.fromkeys((*each.aka, *each.formerly))]
    uses = Counter(name for name, _ in names)
    return {name: key for name, key in names if uses[name] == 1 and name not in roster}


def _addresses(folder: str | None, names: Iterable[str]) -> dict[str, str]:
    return {name: f"{folder}/{slug}.html" for name, slug in distinct_slugs(names).items()}


def _page_addresses(files: Iterable[str]) -> dict[str, str]:
    siblings: dict[str, dict[str, None]] = {}
    paths = {file: splitext(file)[0].split("/") for file in files}
    for parts in paths.values():
        for depth, part in enumerate(parts):
            siblings.setdefault("/".join(parts[:depth]), {})[part] = None
    slugs = {folder: distinct_slugs(names, ()) for folder, names in siblings.items()}
    addresses: dict[str, str] = {}
    taken = set()
    for file, parts in paths.items():
        stem = "/".join(slugs["/".join(parts[:depth])][part] for depth, part in enumerate(parts))
        # Two files such as a.md and a.markdown would otherwise share an address.
        while stem in taken:
            stem += "-2"
        taken.add(stem)
        addresses[file] = f"{stem}.html"
    return addresses
