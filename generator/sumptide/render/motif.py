"""The motif that the site and the paper are both drawn in."""

from sumptide.model.rules import Rules


def motif_of(rules: Rules) -> str:
    return rules.look.motif or ("flood" if rules.art == "industrial" else "plain")
