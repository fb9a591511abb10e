"""Handouts to PDFs. Only what the store lacks is laid out or bound."""

import posixpath
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache, cached_property
from importlib import import_module
from importlib.metadata import version

from sumptide.handouts.book import Book, likely_pages
from sumptide.handouts.catalogue import catalogue, reprints
from sumptide.handouts.job import Job, Proof
from sumptide.handouts.pango import NoPress as NoPress
from sumptide.handouts.pango import layout, pull
from sumptide.handouts.paper import Paper
from sumptide.model.names import listed
from sumptide.model.problem import NOWHERE, Problem
from sumptide.render.handout import Handout, Offer
from sumptide.render.kit import Kit
from sumptide.render.workers import cores, ordered_map
from sumptide.writing.digest import code_digest, digest

_SHELF = "pdfs"
# Jobs for each core.
_MANY = 4
_LIBRARIES = (
    *("weasyprint", "pydyf", "pypdf", "pillow"),
    *("fontpkg-fira-sans", "fontpkg-fira-sans-condensed", "fontpkg-russo-one"),
)


@cache
def _tools() -> str:
    return digest(code_digest("handouts"), *map(version, _LIBRARIES))


def _key(job: Job) -> str:
    # A picture's address has its digest in it, so the HTML stands for the pictures too.
    return digest(_tools(), job.html, bytes((job.tagged, job.loose)))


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

    def start(self) -> None:
        """Sets the workers going, for a caller with something else to do before it calls `run`."""
        _ = self._results

    def run(self, progress: Callable[[str, int, int], None]) -> dict[str, bytes]:
        self.start()
        if any(not handout.template for handout, _ in self._plan):
            # Now, while the workers are busy, and not once they are done.
            import_module("sumptide.handouts.binding")
        total, done = sum(len(jobs) + (not handout.template) for handout, jobs in self._plan), 0
        for handout, jobs in self._plan:
            for n, key in enumerate(jobs, 1):
                self._put(key, next(self._results))
                progress(handout.title if handout.template else f"{handout.title}, part {n}", done := done + 1, total)
            if not handout.template:
                self._put(self._keys[handout.name], self._stacked(handout) if handout.parts else self._sewn(handout))
                progress(handout.title, done := done + 1, total)
        # Lets the workers go.
        next(self._results, None)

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

    @cached_property
    def _plan(self) -> list[tuple[Handout, dict[str, Job]]]:
        """The handouts to make, each with the jobs that it still needs, by key.

        Those to be bound come early, so that we bind them while the workers lay out the rest. Of the rest the longest
        come first, so that the workers finish together.
        """
        bound = [handout for handout in self._handouts.values() if not handout.template]
        names = [name for each in sorted(bound, key=lambda each: not each.parts) for name in (*each.parts, each.name)]
        names += sorted(self._sheets, key=lambda name: -len(self._sheets[name].html))
        plan = []
        for handout in (self._handouts[name] for name in dict.fromkeys(names) if not self._has(self._keys[name])):
            jobs = [self._sheets[handout.name]] if handout.template else [] if handout.parts else self._book.jobs
            plan.append((handout, {key: job for job in jobs if not self._has(key := _key(job))}))
        return plan

    @cached_property
    def _results(self) -> Iterator[Proof]:
        jobs = [job for _, jobs in self._plan for job in jobs.values()]
        if len(jobs) > _MANY * cores():
            # Forked workers then share one import. With few jobs it is quicker to get on with our own work.
            with suppress(NoPress):
                layout()
        return ordered_map(pull, jobs, aside=True)

    def _proof(self, job: Job) -> Proof:
        if not self._has(key := _key(job)):
            self._put(key, pull(job))
        return self._proofs[key]

    def _stacked(self, handout: Handout) -> Proof:
        from sumptide.handouts.binding import stack

        sheets = [(self._handouts[name].title, self._proofs[self._keys[name]]) for name in handout.parts]
        return Proof(stack(self._title(handout), sheets))

    def _sewn(self, handout: Handout) -> Proof:
        from sumptide.handouts.binding import sew

        book = self._book
        body, cover = [self._proof(part.job) for part in book.parts], self._proof(book.cover)
        # Contents take the same room whatever their numbers are, so if the first guess is wrong, the next is right.
        trial = book.contents(book.entries(body, cover.pages + likely_pages(book.entries(body, 0))))
        entries = book.entries(body, cover.pages + self._proof(trial).pages)
        contents = book.contents(entries)
        parts = [("cover", cover), ("contents", self._proof(contents))]
        parts += zip((part.address for part in book.parts), body, strict=True)
        pdf = sew(self._title(handout), parts, self._proof(book.digits), entries, self._kit.atlas.online)
        jobs = [*book.jobs, trial, contents]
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
