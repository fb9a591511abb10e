"""The site takes its pack's look, a club's own colours win, and any colours stay legible."""

import re
from random import Random

from sites import build
from sumptide.model.campaign import Theme
from sumptide.model.look import Look
from sumptide.render.colours import contrast
from sumptide.site.palette import Palette
from support import campaign

PAIRS = [
    *((text, ground) for text in ("ink", "soft", "link", "water-ink") for ground in ("page", "panel", "sunk")),
    *((text, f"deep-{n}") for text in ("on-deep", "deep-soft") for n in range(4)),
    *((f"on-{fill}", fill) for fill in ("accent", "water", "banner")),
    ("banner-link", "banner"),
    ("banner-on-accent", "banner-accent"),
]


def themes(css):
    light, dark = (dict(re.findall(r"--([\w-]+):(#\w{6})[;}]", line)) for line in css.splitlines()[:2])
    return light, light | dark


def test_text_is_legible_in_light_and_dark_whatever_colours_a_pack_and_a_club_choose():
    dice = Random(1)

    def colours(*keys):
        return {key: f"#{dice.randrange(1 << 24):06x}" for key in keys}

    for n in range(60):
        pack = Look.model_construct(**colours("dark", "pale", "heading", "accent", "water"))
        club = Theme.model_construct(**colours(*("accent", "water", "banner") * (n % 2)))
        for theme in themes(Palette.of(pack, club).css("plain")):
            assert [pair for pair in PAIRS if contrast(theme[pair[0]], theme[pair[1]]) < 4.5] == []


def test_the_site_has_its_packs_colours_and_trim_unless_the_club_has_its_own(tmp_path):
    def style(name, **more):
        css = (build(campaign(tmp_path / name, **more), tmp_path / f"{name}-out") / "assets/site.css").read_text(
            "utf-8"
        )
        return css.partition("\n")[2]

    packs, clubs = style("a", rules="dominion"), style("b", settings="theme: {banner: navy, accent: '#d9480f'}")
    assert (themes(packs)[0]["banner"], themes(packs)[0]["accent"]) == ("#330c10", "#e6b752")
    assert (themes(clubs)[0]["banner"], themes(clubs)[0]["accent"]) == ("#000080", "#d9480f")
    assert "--trim:url(" in packs and "--trim:repeating-linear-gradient(" in clubs
