"""Reading Munda Manager's campaign export.

The export has no version number, and its keys come and go, so nearly every key is optional here.
"""

import datetime
import json
import re
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from sumptide.model import limits
from sumptide.model.problem import Invalid, Place, Problem, Refused
from sumptide.model.scalars import parse_colour, tidy
from sumptide.reading.folder import decode

MOST_BATTLES = 100
"""How many battles an export has at most. Any older ones are left out without a word."""
CAMPAIGN_ID = r"[0-9A-Za-z][0-9A-Za-z-]{0,63}"
_ADVICE = "export the campaign again: open View Campaign Data in Munda Manager, and save that tab as a file"
_UNSET_COLOUR = "#000000"
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
_EXPECTED = {
    "missing": "is missing",
    "list_type": "should be a list",
    "model_type": "should be keys with values",
    "string_type": "should be text",
    "int": "should be a whole number",
    "bool": "should be true or false",
    "datetime": "should be a date and time",
    "greater_than_equal": "is too small",
    "less_than_equal": "is too large",
}


def _printable(raw: object) -> object:
    return _UNPRINTABLE.sub("", raw) if isinstance(raw, str) else raw


def _name(text: str) -> str:
    """Tidy a name, and cut it short enough to leave room for a number that tells two of a name apart."""
    return " ".join(tidy(text).split())[: limits.NAME_LENGTH // 2].strip()


def _moment(moment: datetime.datetime) -> datetime.datetime:
    if not 1901 <= moment.year < 2999:
        raise ValueError
    return moment.astimezone(datetime.UTC) if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)


def _unpacked(raw: object) -> object:
    """Read a list that some exports give as a string of JSON."""
    return (json.loads(raw or "null") or []) if isinstance(raw, str) else raw


Text = Annotated[str, BeforeValidator(_printable)]
Name = Annotated[Text, AfterValidator(_name)]
Amount = Annotated[int, Field(ge=-limits.NUMBER, le=limits.NUMBER)]
Moment = Annotated[datetime.datetime, AfterValidator(_moment)]


class _Exported(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, raw: Any) -> Any:
        return {key: value for key, value in raw.items() if value is not None} if isinstance(raw, dict) else raw


class Mention(_Exported):
    id: Text = ""
    name: Name = ""


class Resource(_Exported):
    resource_name: Name = ""
    quantity: Amount = 0


class ExportedGang(Mention):
    id: Text
    type: Name = ""
    colour: Text = ""
    status: Text = ""
    reputation: Amount | None = None
    rating: Amount | None = None
    wealth: Amount | None = None
    resources: list[Resource] = []

    @property
    def own_colour(self) -> str | None:
        try:
            colour = parse_colour(self.colour)
        except Invalid:
            return None
        return None if colour == _UNSET_COLOUR else colour


class User(_Exported):
    username: Name = ""


class Member(_Exported):
    user_info: User = User()
    gangs: list[ExportedGang] = []


class ExportedTerritory(Mention):
    id: Text
    ruined: bool = False
    default_gang_territory: bool = False
    """Whether it is a gang's home."""
    owning_gangs: list[Mention] = []


class ExportedCaptive(_Exported):
    fighter_name: Name = ""
    original_gang_id: Text = ""
    holding_gang_id: Text = ""


class Participant(_Exported):
    gang_id: Text = ""
    claimed_territory: bool = False


class ExportedBattle(_Exported):
    id: Text = ""
    created_at: Moment
    scenario: Name = ""
    scenario_name: Name = ""
    note: Text = ""
    participants: Annotated[list[Participant], BeforeValidator(_unpacked)] = []
    campaign_territory_id: Text = ""
    territory_name: Name = ""
    attacker: Mention = Mention()
    defender: Mention = Mention()
    winner: Mention = Mention()
    winners: list[Mention] = []
    territory_claimer: Mention = Mention()

    @property
    def key(self) -> str:
        """The battle's id, or its time and gangs if it has none."""
        return self.id or " ".join((self.created_at.isoformat(), *self.gangs))

    @property
    def title(self) -> str:
        return self.scenario or self.scenario_name

    @property
    def mentions(self) -> list[Mention]:
        named = (self.attacker, self.defender, self.winner, *self.winners, self.territory_claimer)
        return [each for each in named if each.id]

    @property
    def gangs(self) -> list[str]:
        ids = (*(each.gang_id for each in self.participants), *(each.id for each in self.mentions))
        return list(dict.fromkeys(filter(None, ids)))

    @property
    def victors(self) -> list[str]:
        return list(dict.fromkeys(each.id for each in self.winners or [self.winner] if each.id))

    @property
    def unplayed(self) -> bool:
        """Whether this is only a challenge, with nothing filled in but the gangs and the stake."""
        return not (self.victors or self.title or self.note.strip())

    @property
    def claimer(self) -> str:
        """The id of the gang that took the stake. Any sole winner counts, even if nothing was at stake."""
        flagged = (each.gang_id for each in self.participants if each.claimed_territory)
        sole = self.victors[0] if len(self.victors) == 1 else ""
        return self.territory_claimer.id or next(flagged, sole)


class Details(_Exported):
    id: Annotated[Text, AfterValidator(lambda text: text if re.fullmatch(CAMPAIGN_ID, text) else "")] = ""
    campaign_name: Name = ""
    campaign_type_name: Name = ""
    description: Text = ""
    note: Text = ""
    created_at: Moment | None = None


class Export(_Exported):
    campaign: Details
    members: list[Member] = []
    available_territories: list[ExportedTerritory] = []
    battle_logs: list[ExportedBattle] = []
    resources: list[Resource] = []
    captives: list[ExportedCaptive] = []

    @property
    def oldest_first(self) -> list[ExportedBattle]:
        # The export lists the newest battle first. Reversing the sorted list keeps battles of equal time in order.
        return sorted(self.battle_logs, key=lambda battle: battle.created_at, reverse=True)[::-1]

    @property
    def gangs_that_fought(self) -> dict[str, str]:
        """The name of each gang that has played a battle, by its id. One that has left may have lost its name."""
        played = [battle for battle in self.oldest_first if not battle.unplayed]
        mentioned = {each.id: each.name for battle in played for each in battle.mentions if each.name}
        return {id_: mentioned.get(id_, "") for battle in played for id_ in battle.gangs}

    @property
    def gangs_in_play(self) -> dict[str, tuple[ExportedGang, str]]:
        """Each gang with its player, by id. One that is not yet accepted counts only if it has fought or holds land."""
        involved = {*self.gangs_that_fought, *(o.id for each in self.available_territories for o in each.owning_gangs)}
        return {
            gang.id: (gang, member.user_info.username)
            for member in self.members
            for gang in member.gangs
            if gang.status.upper() != "PENDING" or gang.id in involved
        }


def read_export(path: Path) -> Export:
    file = Place(str(path), 0)
    if not path.is_file():
        raise Refused.because("there is no such file; check its name", file)
    with path.open("rb") as opened:
        return parse_export(opened.read(limits.ASSET_BYTES + 1), file)


def parse_export(data: bytes, file: Place, advice: str = _ADVICE) -> Export:
    if len(data) > limits.ASSET_BYTES:
        raise Refused.because(f"this file is past the limit of {limits.ASSET_BYTES // 1_000_000} MB; {advice}", file)
    try:
        return Export.model_validate(json.loads(decode(data, file.file)))
    except ValidationError as failure:
        problems = [Problem(file, f"{_explain(error['loc'], error['type'])}; {advice}") for error in failure.errors()]
        raise Refused(problems[:10]) from None
    except (ValueError, RecursionError) as error:
        place = file._replace(line=getattr(error, "lineno", 0)) if file.file else file
        raise Refused.because(f"this is not JSON, or it is cut short; {advice}", place) from None


def _explain(path: tuple[int | str, ...], kind: str) -> str:
    if path in ((), ("campaign",)):
        return "this is not a campaign's export: it has no `campaign` with its details"
    where = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")
    return f"`{where}` {next((text for start, text in _EXPECTED.items() if kind.startswith(start)), 'cannot be read')}"
