"""Random games from two phones, pasted in any order and any number of times, among all the other changes of a week."""

from dataclasses import dataclass, field
from itertools import combinations
from random import Random

import pytest

from chats import sent, whatsapp_export
from command_support import correct, done, log, own_files, record, remove, status
from previews import untold
from sumptide.commands.inbox.chat import read_paste
from sumptide.commands.inbox.filing import Filing, leaving_out, plan_of
from sumptide.commands.inbox.sorting import sort_out
from sumptide.commands.transaction import Transaction
from sumptide.load import load
from support import campaign, write

GANGS = ("Gutter Choir", "Iron Eels", "Ash Widows", "Rust Kings", "Bilge Queens", "Lamp Rats")
STAKES = ("Cable Orchard", "Lock Nine", "Black Weir", None)
STEPS = 45


@dataclass
class Game:
    """What the log must say of one game. Gangs are known by their places on the roster, which outlast a rename."""

    number: int
    gangs: tuple[int, int]
    scenario: str
    at: str | None
    winner: int
    began: int
    challenge: str = ""
    has_ids: bool = True
    codes: dict[int, list[str]] = field(default_factory=dict)
    """What each gang's phone has sent, oldest first."""
    filed: dict[int, int] = field(default_factory=dict)
    """The latest revision from each phone that has been pasted."""
    ratings: dict[int, int] = field(default_factory=dict)
    """The ratings that the Arbitrator has corrected."""
    corrected: dict[str, object] = field(default_factory=dict)
    removed: bool = False

    def story(self, gang, revision):
        return f"Game {self.number} as gang {gang} tells it, take {revision}."


class Club:
    def __init__(self, root, seed):
        self.root = campaign(root, {"gangs.yaml": "".join(f"- name: {name}\n" for name in GANGS)})
        self.random, self.games, self.names, self.cycle = Random(seed), [], list(GANGS), 1
        self.pairs = self.random.sample(list(combinations(range(len(GANGS)), 2)), 15)

    def play(self):
        """Gangs may meet again with a challenge and ids. Without those, nothing would tell their games apart."""
        random = self.random
        booked, has_ids = random.random() < 0.6, random.random() < 0.7
        gangs = random.choice(self.pairs[:2]) if booked and has_ids else self.pairs.pop()
        scenario, at = random.choice(["Ambush", "Looters"]), random.choice(STAKES)
        game = Game(len(self.games) + 1, gangs, scenario, at, random.choice(gangs), self.cycle, has_ids=has_ids)
        one, other = (self.names[gang] for gang in gangs)
        if booked and random.random() < 0.5:
            typed = f"- challenge: {scenario}\n  gangs: [{one}, {other}]\n" + f"  at: {at}\n" * bool(at)
            write(self.root, {self.cycle: log(self.root, self.cycle) + typed})
        elif booked:
            record(self.root, "challenge", scenario, "--gangs", one, "--gangs", other, *["--at", at] * bool(at))
        game.challenge = load(self.root).now.entries[-1].event.game if booked else ""
        self.games.append(game)
        self.send(game)

    def send(self, game=None):
        """One phone sends its account, or sends it again with changes."""
        game = game or self.random.choice(self.games)
        gang = self.random.choice(game.gangs)
        codes, [other] = game.codes.setdefault(gang, []), {*game.gangs} - {gang}
        if codes and not game.has_ids:
            return
        revision, name = len(codes) + 1, self.names[gang]
        entry = {
            "battle": game.scenario,
            "gangs": self.random.sample([self.names[each] for each in game.gangs], 2),
            "winner": self.names[game.winner],
            "gains": {name: {"reputation": revision}},
            "captives": [{"fighter": f"Fighter {game.number}", "of": self.names[other]}],
            "stats": {name: {"rating": 1000 + game.number}},
            "report": game.story(gang, revision),
            **({"at": game.at} if game.at else {}),
            **({"game": game.challenge} if game.challenge and game.has_ids else {}),
        }
        by = f"phone{gang}-{game.number}-{revision}" if game.has_ids else None
        codes.append(sent(entry, game.began, by=by, label="A challenge" * bool(game.challenge)))

    def paste(self, everything=False):
        chat = [
            (game, gang, n, code)
            for game in self.games
            for gang, own in game.codes.items()
            for n, code in enumerate(own, 1)
        ]
        some = self.random.sample(chat, len(chat)) if everything else self.random.choices(chat, k=5)
        found = read_paste(whatsapp_export(*(code for *_, code in some)), "chat").found
        while waiting := [item for item in sort_out(found, load(self.root)) if item.status != "known"]:
            item = self.random.choice(waiting)
            assert not (item.problems or item.conflicts or item.confirmations)
            plan = leaving_out(item, load(self.root)) if item.doubt and not item.logged else plan_of([Filing(item)])
            told = "\n".join(line for each in plan.consequences for line in (each.text, *each.details))
            before = status(self.root) if item.messages[0].cycle < self.cycle and not item.logged else None
            Transaction(self.root).save(plan)
            assert not before or not untold(before, status(self.root), told)
        for game, gang, revision, _ in some:
            game.filed[gang] = max(revision, game.filed.get(gang, 0))

    def entries_of(self, game):
        """The game's result, and its roster figures, each with its reference."""
        entries = {
            f"{state.cycle}.{n}": each for state in load(self.root).states for n, each in enumerate(state.entries, 1)
        }
        results = {
            ref: each for ref, each in entries.items() if f"Game {game.number} " in getattr(each.event, "report", "")
        }
        ids = {each.event.game for each in results.values()}
        figures = {ref: each for ref, each in entries.items() if each.event.kind == "stats" and each.event.game in ids}
        return results, figures

    def previewed(self, command, *args):
        before = status(self.root)
        said = command(*args)
        assert not untold(before, status(self.root), said), said

    def change(self):
        if not (filed := [game for game in self.games if game.filed and not game.removed]):
            return
        game, random = self.random.choice(filed), self.random
        [reference], [figures] = self.entries_of(game)
        match random.choice(["scenario", "at", "winner", "cycle", "rating", "remove"]):
            case "scenario":
                game.corrected["scenario"] = scenario = f"Scenario {random.randrange(99)}"
                self.previewed(correct, self.root, reference, scenario)
            case "at":
                game.corrected["at"] = at = random.choice(STAKES[:3])
                self.previewed(correct, self.root, reference, "--at", at)
            case "winner":
                game.corrected["winner"] = winner = random.choice(game.gangs)
                self.previewed(correct, self.root, reference, "--winner", self.names[winner])
            case "cycle":
                game.corrected["cycle"] = cycle = random.randint(1, self.cycle)
                self.previewed(correct, self.root, reference, "--cycle", cycle)
            case "rating":
                game.ratings |= {gang: random.randrange(2000, 3000) for gang in game.filed}
                ratings = (f"{self.names[gang]}: rating={rating}" for gang, rating in game.ratings.items())
                self.previewed(correct, self.root, figures, *ratings)
            case "remove":
                game.removed = True
                self.previewed(remove, self.root, reference)

    def rename(self):
        gang = self.random.randrange(len(GANGS))
        old, self.names[gang] = self.names[gang], f"Gang {self.random.randrange(10**6)}"
        record(self.root, "rename", old, self.names[gang])

    def close(self):
        self.previewed(done, "advance", self.root, "--yes")
        self.cycle += 1

    def check(self):
        live = [game for game in self.games if game.filed and not game.removed]
        kinds = [entry.event.kind for state in load(self.root).states for entry in state.entries]
        assert kinds.count("battle") == kinds.count("stats") == len(live)
        for game in live:
            results, figures = self.entries_of(game)
            [(reference, entry)], [(beside, stats)] = results.items(), figures.items()
            battle, names = entry.event, self.names
            wanted = {
                "scenario": game.scenario,
                "at": game.at,
                "winner": game.winner,
                "cycle": game.began,
            } | game.corrected
            assert (battle.scenario, battle.at) == (wanted["scenario"], wanted["at"])
            assert battle.winners == (names[wanted["winner"]],)
            assert reference.partition(".")[0] == beside.partition(".")[0] == str(wanted["cycle"])
            assert battle.gains == {names[gang]: {"reputation": n} for gang, n in game.filed.items()}
            assert sorted(battle.report.split("\n\n")) == sorted(game.story(*each) for each in game.filed.items())
            assert sorted(battle.captor(each) for each in battle.captives) == sorted(names[gang] for gang in game.filed)
            ratings = {names[gang]: {"rating": game.ratings.get(gang, 1000 + game.number)} for gang in game.filed}
            assert stats.event.stats == ratings
            ids = [f"phone{gang}-{game.number}-{n}" for gang, n in game.filed.items() if game.has_ids]
            assert sorted(battle.messages) == sorted(ids)
            assert not game.challenge or game.challenge in entry.games


@pytest.mark.parametrize("seed", range(6))
def test_each_game_is_filed_once_with_all_that_both_sent_and_no_correction_is_undone(tmp_path, seed):
    club = Club(tmp_path, seed)
    club.play()
    steps = {club.play: 3, club.send: 6, club.paste: 5, club.change: 5, club.rename: 1, club.close: 1}
    for step in club.random.choices(list(steps), list(steps.values()), k=STEPS):
        step()
        club.check()
    club.paste(everything=True)
    club.check()
    before = own_files(club.root)
    club.paste(everything=True)
    assert own_files(club.root) == before
