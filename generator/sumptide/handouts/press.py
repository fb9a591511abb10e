"""Handouts to PDFs. Only what the store lacks is laid out or bound."""

import io
import posixpath
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from functools import cache
from importlib.metadata import version

from sumptide.handouts.book import Book
from sumptide.handouts.catalogue import catalogue, reprints
from sumptide.handouts.job import Job, Proof
from sumptide.handouts.paper import Paper
from sumptide.model.names import listed
from sumptide.model.problem import NOWHERE, Problem
from sumptide.render.handout import Handout, Offer
from sumptide.render.kit import Kit
from sumptide.render.workers import ordered_map
from sumptide.writing.digest import code_digest, digest

_SHELF = "pdfs"
_LIBRARIES = (
    *("weasyprint", "pydyf", "pypdf", "pillow"),
    *("fontpkg-fira-sans", "fontpkg-fira-sans-condensed", "fontpkg-russo-one"),
)


class NoPress(Exception):
    def __init__(self, problem: Problem) -> None:
        self.problem = problem


@cache
def _tools() -> str:
    return digest(code_digest("handouts"), *map(version, _LIBRARIES))


def _key(job: Job) -> str:
    # A picture's address has its digest in it, so the HTML stands for the pictures too.
    return digest(_tools(), job.html, bytes((job.tagged, job.loose)))


def _layout() -> Callable[[Job], Proof]:
    try:
        # Without Pango, the import prints a page of advice that is meant for programmers.
        with redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            from sumptide.handouts.layout import proof
    except OSError:
        from sumptide.handouts.pango import missing_pango

        raise NoPress(missing_pango()) from None
    return proof


class Press:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._book = kit, Book(kit)
        self._handouts = {handout.name: handout for handout in catalogue(kit)}
        paper, assets = Paper(kit), kit.links.assets.files
        self._sheets = {
            name: Job.of(paper.html(handout), assets, tagged=handout.tagged)
            for name, handout in self._handouts.items()
            if handout.template
        }
        self._keys = {name: _key(job) for name, job in self._sheets.items()}
        for name, handout in self._handouts.items():
            if handout.parts:
                sources = [text for part in handout.parts for text in (self._keys[part], self._handouts[part].title)]
                self._keys[name] = digest(self._title(handout), *sources)
            elif not handout.template:
                self._keys[name] = digest(self._title(handout), _tools(), *self._book.fingerprint())
        changed = {handout.name for handout in reprints(kit)}
        self.offers = [Offer(handout, self._keys[name], name in changed) for name, handout in self._handouts.items()]
        self.warnings: list[Problem] = []
        self._proofs: dict[str, Proof] = {}

    def run(self, progress: Callable[[str, int, int], None]) -> dict[str, bytes]:
        missing = [handout for name, handout in self._handouts.items() if not self._has(self._keys[name])]
        bound = [handout for handout in missing if not handout.template]
        jobs = [(handout.title, self._sheets[handout.name]) for handout in missing if handout.template]
        jobs += ((book.title, job) for book in bound if not book.parts for job in self._book.early_jobs())
        waiting = self._lacking(jobs)
        total = len(waiting) + len(bound)
        for done, title in enumerate(self._laid_out(waiting), 1):
            progress(title, done, total)
        for done, handout in enumerate(bound, len(waiting) + 1):
            self._put(self._keys[handout.name], self._stacked(handout) if handout.parts else self._sewn(handout))
            progress(handout.title, done, total)

        proofs = {handout.address: self._proofs[self._keys[name]] for name, handout in self._handouts.items()}
        for source in (source for proof in proofs.values() for source in proof.sources):
            self._kit.store.keep(_SHELF, source)
        self.warnings = list(_warnings(proofs))
        return {address: proof.pdf for address, proof in proofs.items()}

    def _title(self, handout: Handout) -> str:
        return f"{handout.title} · {self._kit.settings.name}"

    def _has(self, key: str) -> bool:
        if key not in self._proofs and (data := self._kit.store.get(_SHELF, key)):
            self._proofs[key] = Proof.loaded(data)
        return key in self._proofs

    def _put(self, key: str, proof: Proof) -> None:
        self._proofs[key] = proof
        self._kit.store.put(_SHELF, key, proof.dumped())

    def _lacking(self, jobs: Iterable[tuple[str, Job]]) -> dict[str, tuple[str, Job]]:
        """By key, the longest first, so that the workers finish together."""
        keyed = {_key(job): (title, job) for title, job in sorted(jobs, key=lambda each: -len(each[1].html))}
        return {key: each for key, each in keyed.items() if not self._has(key)}

    def _laid_out(self, waiting: Mapping[str, tuple[str, Job]]) -> Iterator[str]:
        proofs = ordered_map(_layout(), [job for _, job in waiting.values()]) if waiting else ()
        for (key, (title, _)), proof in zip(waiting.items(), proofs, strict=True):
            self._put(key, proof)
            yield title

    def _proof(self, job: Job) -> Proof:
        if not self._has(key := _key(job)):
            self._put(key, _layout()(job))
        return self._proofs[key]

    def _stacked(self, handout: Handout) -> Proof:
        from sumptide.handouts.binding import stack

        sheets = [(self._handouts[name].title, self._proofs[self._keys[name]]) for name in handout.parts]
        return Proof(stack(self._title(handout), sheets))

    def _sewn(self, handout: Handout) -> Proof:
        from sumptide.handouts.binding import sew

        book = self._book
        body, cover = [self._proof(part.job) for part in book.parts], self._proof(book.cover)
        # Contents take the same room whatever their numbers are, so if one page is a wrong guess, the next is right.
        trial = book.contents(book.entries(body, cover.pages + 1))
        start = cover.pages + self._proof(trial).pages
        entries = book.entries(body, start)
        contents, leaves = book.contents(entries), book.leaves(start + sum(proof.pages for proof in body))
        parts = [("cover", cover), ("contents", self._proof(contents))]
        parts += zip((part.address for part in book.parts), body, strict=True)
        pdf = sew(self._title(handout), parts, map(self._proof, leaves), entries, self._kit.atlas.online)
        jobs = [*book.early_jobs(), trial, contents, *leaves]
        proofs = [proof for _, proof in parts]
        return Proof(
            pdf,
            characters=sorted({each for proof in proofs for each in proof.characters}),
            pictures=sorted({each for proof in proofs for each in proof.pictures}),
            sources=[_key(job) for job in jobs],
        )


def _warnings(proofs: Mapping[str, Proof]) -> Iterator[Problem]:
    places: dict[str, list[str]] = {}
    for address, proof in proofs.items():
        faults = [*map(_unreadable, proof.pictures), *([_unprintable(proof.characters)] if proof.characters else ())]
        for fault in faults:
            places.setdefault(fault, []).append(posixpath.basename(address))
    for fault, names in places.items():
        yield Problem(NOWHERE, f"in {listed(names)}, {fault}", warning=True)


def _unprintable(characters: Sequence[str], most: int = 20) -> str:
    shown = [f"{f'{c} ' if c.isprintable() else ''}(U+{ord(c):04X})" for c in characters[:most]]
    shown += [f"{len(characters) - most} more"] if len(characters) > most else ()
    return f"no font here has {listed(shown)}, so an empty box is printed; type something else in its place"


def _unreadable(address: str) -> str:
    stem, *rest = address.split(".")
    name = f"{stem}.{rest[-1]}" if address.startswith("assets/") and rest else address
    return f"the picture {name} cannot be read and is left out; save it again as a PNG or JPEG"
