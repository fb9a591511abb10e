"""Players are told who has no game, wherever they are told the fixtures."""

from command_support import done, record
from handout_support import context_of, htmls, said
from sites import Document, build
from support import campaign

GANGS = "".join(f"- {name}\n" for name in ("Moths", "Nuns", "Owls", "Pikes", "Rats"))


def test_the_gang_without_a_game_is_named_once_most_have_one(tmp_path):
    root = campaign(tmp_path / "club", {"gangs.yaml": GANGS, "territories.yaml": ""}, rules="skirmish")

    def told():
        out = build(root, tmp_path / "out")
        pages = [Document(out / name).text for name in ("index.html", "cycles/1.html")]
        return [*pages, done("status", root), done("status", root, "--markdown")]

    record(root, "challenge", "Skirmish", "--gangs", "Moths", "--gangs", "Nuns")
    assert not any("Without a game" in text for text in told())
    record(root, "challenge", "Skirmish", "--gangs", "Owls", "--gangs", "Pikes")
    assert all("Without a game: Rats" in text for text in told())
    assert "Without a game Rats" in said(htmls(context_of(root))["bulletin"])
    assert "You have no game in cycle 1" in (tmp_path / "out/index.html").read_text("utf-8")
    done("advance", root, "--yes")
    assert "Owls" in done("status", root) and "Without a game" not in done("status", root)
