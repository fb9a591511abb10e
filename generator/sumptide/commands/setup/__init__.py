"""Setting a campaign up: its folder, lists, deal, settings, house rules and pages."""
