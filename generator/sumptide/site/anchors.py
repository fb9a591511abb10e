"""Checking a club's links to a place on a generated page, which only that page can vouch for."""

import re
from collections.abc import Iterator

from sumptide.model.names import near, offer
from sumptide.model.problem import Problem
from sumptide.render.kit import Kit
from sumptide.site.site import site_files


def dead_anchors(kit: Kit) -> Iterator[Problem]:
    files = site_files(kit, [])
    for place, address, fragment in sorted(kit.anchored):
        ids = re.findall(r' id="([^"_][^"]*)"', files[address].decode())
        if fragment not in ids:
            hint = offer([f"#{each}" for each in near(fragment, ids) or ids]) or "its address alone"
            yield Problem(place, f'{address} has no "#{fragment}"; type {hint}')
