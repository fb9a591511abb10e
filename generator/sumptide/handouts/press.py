"""Handouts to PDFs."""

from collections.abc import Callable

from sumptide.handouts.catalogue import catalogue, reprints
from sumptide.model.problem import Problem
from sumptide.render.handout import Offer
from sumptide.render.kit import Kit
from sumptide.writing.digest import digest


class NoPress(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Press:
    def __init__(self, kit: Kit) -> None:
        from sumptide.handouts.paper import Paper

        paper = Paper(kit)
        self._kit = kit
        self._html = [(each, paper.html(each)) for each in catalogue(kit) if each.template]
        changed = {each.name for each in reprints(kit)}
        self.offers = [Offer(each, digest(html), each.name in changed) for each, html in self._html]
        self.warnings: list[Problem] = []

    def run(self, progress: Callable[[str, int, int], None]) -> dict[str, bytes]:
        from sumptide.handouts.layout import lay_out

        files = self._kit.links.assets.files
        return {each.address: lay_out(html, files, tagged=each.tagged) for each, html in self._html}
