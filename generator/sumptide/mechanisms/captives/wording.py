"""The words for a difference in captives and ransoms."""

from sumptide.model.rules import Rules
from sumptide.views.wording import Row, Wording


def wording(rules: Rules) -> dict[str, Wording]:
    credits = rules.words.credits

    def who(row: Row) -> str:
        return f"{row['name']} of {row['of']}"

    def held(row: Row) -> str:
        value = "" if row["value"] is None else f", and is worth {row['value']} {credits}"
        return f"{who(row)} is now held by {row['by']}{value}"

    def ransom(row: Row) -> str:
        amount = "a ransom, if any is due," if row["credits"] is None else f"{row['credits']} {credits}"
        return f"{amount} for {who(row)}"

    return {
        "captives": Wording(
            name=who, comes=held, goes=lambda row: f"{who(row)} is no longer held by {row['by']}", announced=True
        ),
        "captives.by": Wording(verb="is held by"),
        "captives.since": Wording(f"taken in {rules.words.cycle}"),
        "ransoms": Wording(
            name=lambda row: f"the ransom for {who(row)}",
            comes=lambda row: f"{row['by']} get {ransom(row)}",
            goes=lambda row: f"{row['by']} no longer get {ransom(row)}",
            announced=True,
        ),
        "ransoms.by": Wording(verb="goes to"),
        "ransoms.credits": Wording(verb="is", nothing="an unknown sum", shown=lambda amount: f"{amount} {credits}"),
    }
