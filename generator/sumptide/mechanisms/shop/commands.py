"""The shop in the commands: what a gang can buy, and rolling what it gets."""

from sumptide.commands.forms.dice import Roller
from sumptide.commands.forms.form import Command, Field, Form
from sumptide.commands.forms.hooks import MechanismCommands
from sumptide.commands.forms.topics import Topic
from sumptide.mechanisms.camps.replay import Camps
from sumptide.mechanisms.camps.rules import Region
from sumptide.mechanisms.phases.replay import Phases
from sumptide.mechanisms.phases.rules import Purchase
from sumptide.mechanisms.shop.events import Spend
from sumptide.mechanisms.shop.replay import Shop
from sumptide.views.phrases import span


def _purchase(form: Form) -> Purchase | None:
    """Look up what the form is buying."""
    return form.state.get(Shop).rules.downtime.shop.get(str(form["buy"]))


def _gives(form: Form) -> str | None:
    return purchase.gives if (purchase := _purchase(form)) else None


def _buyers(form: Form) -> list[str]:
    return [gang for gang in form.state.active if form.state.get(Shop).offers(gang)]


def _on_sale(form: Form) -> list[str]:
    gang = form[Spend.kind]
    is_known = isinstance(gang, str) and gang in form.state.gangs and not form.correcting
    return list(form.state.get(Shop).offers(gang)) if is_known else form.all_of("purchase")


def _how_many(form: Form) -> str:
    gang, purchase = form[Spend.kind], _purchase(form)
    is_known = isinstance(gang, str) and gang in form.state.gangs and not form.correcting
    most = form.state.get(Shop).offers(gang).get(purchase.name) if is_known and purchase else None
    return f"Points ({span(purchase.cost, most)})" if purchase and most else "Points"


def _next_region(form: Form) -> Region | None:
    return form.state.get(Camps).rules.region_of(form.state.get(Phases).following)


def _roll_camp(form: Form, roller: Roller) -> str | None:
    region = _next_region(form)
    return roller.row(region, f"the {form['buy']} of {form[Spend.kind]}") if region and not form["camp"] else None


def _has_worth(form: Form) -> bool:
    return bool((purchase := _purchase(form)) and purchase.worth)


def _roll_worth(form: Form, roller: Roller) -> int | None:
    """Roll what the goods come to, with one roll for each lot that the points pay for."""
    purchase = _purchase(form)
    assert purchase and purchase.worth
    points = str(form["points"] or purchase.cost)
    if form["worth"] is not None or not (points.isdecimal() and len(points) < 8):
        return None
    count = min(int(points) // purchase.cost, purchase.limit)
    return sum(roller.roll(purchase.worth, f"the {purchase.name} of {form[Spend.kind]}") for _ in range(count))


class Commands(MechanismCommands):
    commands = (
        Command(
            Spend.kind,
            "A purchase between phases.",
            (
                Field(Spend.kind, "Who buys", choices=_buyers),
                Field("buy", "Buy", "What is bought.", choices=_on_sale),
                Field(
                    "points",
                    "Points",
                    "How many points go on goods.",
                    named=_how_many,
                    matters=False,
                    required=lambda form: (each := _purchase(form)) and each.gives == "goods" and each.limit > 1,
                ),
                Field(
                    "camp",
                    "$Camp",
                    "The $camp that is bought.",
                    matters=False,
                    required=lambda form: _gives(form) not in (None, "goods"),
                    choices=lambda form: region.rows if (region := _next_region(form)) else (),
                    roll=_roll_camp,
                    by_dice=lambda form: _gives(form) == "extra camp",
                ),
                Field(
                    "worth",
                    "What it came to",
                    "What the goods came to, as rolled.",
                    matters=_has_worth,
                    roll=_roll_worth,
                    by_dice=_has_worth,
                ),
            ),
            ('"Iron Eels" --buy PURCHASE --points 3 --roll', '"Iron Eels" --buy PURCHASE --camp CAMP'),
            offered=_buyers,
            title="A purchase",
            topic=Topic.GANGS,
        ),
    )
