"""Turns states into views: what there is to show of each thing, with its sentences, for any page or handout."""
