"""munda.yaml, which ties a campaign's gangs, territories and battles to Munda Manager's ids."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from sumptide.editing.yaml_text import flow_text
from sumptide.importing.munda_dates import timezone_named
from sumptide.importing.munda_export import CAMPAIGN_ID
from sumptide.model.names import child
from sumptide.model.nodes import Node, items_of
from sumptide.model.problem import Invalid, Problem, Refused
from sumptide.reading.folder import MUNDA, Folder
from sumptide.reading.yaml_nodes import parse_yaml

_HEADER = "# Sumptide writes this file. By these ids it knows the campaign again in Munda Manager.\n"


class Link(NamedTuple):
    """One gang or territory of Munda Manager's."""

    there: str
    """Its name in Munda Manager when it was last seen."""
    here: str = ""
    """Its name in this campaign, or "" if the user has chosen to leave it out."""


class Links(NamedTuple):
    campaign: str
    """The campaign's id in Munda Manager, or "" if that is not known."""
    timezone: str
    gangs: Mapping[str, Link]
    territories: Mapping[str, Link]
    battles: frozenset[str]
    """The message ids of the battles that reached the log without the inbox. None is brought back once removed."""

    def text(self) -> str:
        lines = [f"{key}: {flow_text(value)}" for key in ("campaign", "timezone") if (value := getattr(self, key))]
        for key, links in (("gangs", self.gangs), ("territories", self.territories)):
            rows = (
                {"id": id_, **{k: v for k, v in link._asdict().items() if v}} for id_, link in sorted(links.items())
            )
            lines += [f"{key}:", *(f"  - {flow_text(row)}" for row in rows)] if links else ()
        lines += ["battles:", *(f"  - {each}" for each in sorted(self.battles))] if self.battles else ()
        return _HEADER + "".join(f"{line}\n" for line in lines)


NO_LINKS = Links("", "", {}, {}, frozenset())


def read_links(folder: Folder) -> Links:
    problems: list[Problem] = []
    if not folder.has(MUNDA) or not (tree := parse_yaml(folder.text(MUNDA), MUNDA, problems)) or problems:
        if problems:
            raise Refused(problems)
        return NO_LINKS
    campaign, timezone = _text(tree, "campaign", CAMPAIGN_ID), _text(tree, "timezone")
    try:
        timezone_named(timezone)
    except Invalid as error:
        raise Refused.because(str(error), (child(tree, "timezone") or tree).place) from None
    gangs, territories = (
        {_text(row, "id"): Link(_text(row, "there"), _text(row, "here")) for row in items_of(child(tree, key))}
        for key in ("gangs", "territories")
    )
    battles = frozenset(_checked(each, r"[\w-]+") for each in items_of(child(tree, "battles")))
    return Links(campaign, timezone, gangs, territories, battles)


def _text(node: Node, key: str, pattern: str = ".*") -> str:
    if not isinstance(node, Mapping):
        raise _changed(node)
    return _checked(value, pattern) if (value := child(node, key)) else ""


def _checked(node: Node, pattern: str) -> str:
    if not (isinstance(node, str) and re.fullmatch(pattern, node)):
        raise _changed(node)
    return str(node)


def _changed(node: Node) -> Refused:
    return Refused.because("this line is not as Sumptide wrote it; delete the line, and sync again", node.place)
