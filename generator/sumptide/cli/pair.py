from sumptide.cli.changing import proposing
from sumptide.commands.week.pairing import PAIR

command = proposing(PAIR, "Write these challenges?")
