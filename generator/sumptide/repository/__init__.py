"""The git repository that holds a campaign: running git, and keeping secrets out of its commits."""
