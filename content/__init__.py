"""Rule packs, scenarios and example campaigns."""
