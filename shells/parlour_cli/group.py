"""`parlour` itself: it finds the other commands, and turns errors into a line and a status."""

import sys
from collections.abc import Iterator
from importlib import import_module

import click

from parlour import ParlourError
from parlour.shell.words import choices, legible, plain, quoted
from parlour_cli.commands.arguments import NO_MODS, a_shell

_MODULES = (
    "listing",
    "playing",
    "hosting",
    "surveying",
    "studying",
    "training",
    "records",
    "statistics",
    "learning",
    "authoring",
    "sharing",
    "installing",
)
_EXAMPLES = """\b
Examples:
  parlour                                   open the launcher
  parlour play beleaguered-castle --deal 617
  parlour play lancelot --text --seat Ada --seat computer:hard
  parlour host chess --seat guest --seat guest
  parlour solve freecell --deal 1-100
  parlour new my-game"""


class _Group(click.Group):
    """It imports no more modules than it takes to find a command."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(str(command.name) for command in commands())

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return next((command for command in commands() if command.name == cmd_name), None)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if not (ctx.resilient_parsing or self.get_command(ctx, args[0])):
            hint = choices(args[0], self.list_commands(ctx))
            ctx.fail(f"there is no command {quoted(args[0])}{hint}")
        return super().resolve_command(ctx, args)


def commands() -> Iterator[click.Command]:
    for name in _MODULES:
        things = vars(import_module(f"parlour_cli.commands.{name}")).values()
        for command in (thing for thing in things if isinstance(thing, click.Command)):
            if NO_MODS not in command.params:
                command.params.append(NO_MODS)
            yield command


@click.group(cls=_Group, invoke_without_command=True, epilog=_EXAMPLES, params=[NO_MODS])
@click.version_option(package_name="parlour", message="%(prog)s %(version)s")
@a_shell
def launcher(shell: str | None) -> None:
    """Card and board games. With no command, open the launcher."""
    if click.get_current_context().invoked_subcommand is not None:
        return
    from parlour_cli.shells import at_home, in_shell

    with at_home() as home:
        in_shell(shell, lambda chosen: chosen.launch(home))


def _in_words(error: ParlourError) -> str:
    """A program that asks for JSON gets its errors in English too."""
    from parlour.shell import players_language

    return plain(str(error)) if "--json" in sys.argv else legible(str(error), players_language())


def run() -> None:
    try:
        launcher(prog_name="parlour", standalone_mode=False)
    except ParlourError as error:
        sys.exit(f"parlour: {_in_words(error)}")
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except click.Abort:
        sys.exit(130)
