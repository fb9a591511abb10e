"""Click commands that accept what a newcomer is likely to type, or suggest what was meant."""

import re

import click

from sumptide.model.names import likely_words, offer

# A shell ignores the curly quotes of a word processor or a phone, and splits the text between them into words.
# This finds such a quotation among arguments that are joined by \0. It never reaches over an --option.
_CURLY = re.compile(r"(?<![^\0])[“‘]((?:(?!\0--)[^\s“”])+?)[”’](?![^\0])")


class Group(click.Group):
    """A group of commands that suggests the right one after a typo."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """Join the words between curly quotes into one argument, and read `help X` as `X --help`."""
        if any(arg.startswith(("“", "‘")) for arg in args):
            args = _CURLY.sub(lambda quoted: quoted[1].replace("\0", " "), "\0".join(args)).split("\0")
        return super().parse_args(ctx, [*args[1:], "--help"] if args[:1] == ["help"] else args)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if not self.get_command(ctx, args[0]) and not ctx.resilient_parsing:
            likely = likely_words(args[0], names)
            advice = f"did you mean {offer(likely)}?" if likely else f"type {offer(names, len(names))}"
            ctx.fail(f'there is no "{args[0]}"; {advice}')
        return super().resolve_command(ctx, args)


class Verb(click.Command):
    """A command that suggests the right option after a typo."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            keys = [param.opts[0].removeprefix("--") for param in self.params if isinstance(param, click.Option)]
            likely = [f"--{key}" for key in likely_words(error.option_name.lstrip("-"), keys)]
            advice = f"did you mean {offer(likely)}?" if likely else "--help lists them"
            ctx.fail(f"there is no option {error.option_name}; {advice}")
