from sumptide.cli.changing import proposing
from sumptide.commands.setup.deal import DEAL

command = proposing(DEAL, "Write these?")
