"""Handouts to PDFs."""

from collections.abc import Callable

from sumptide.model.problem import Problem
from sumptide.render.handout import Offer
from sumptide.render.kit import Kit


class NoPress(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Press:
    def __init__(self, kit: Kit) -> None:
        self.offers: list[Offer] = []
        self.warnings: list[Problem] = []

    def run(self, progress: Callable[[str, int, int], None]) -> dict[str, bytes]:
        return {}
