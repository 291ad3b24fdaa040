"""Installing the packs that are dropped on the window."""

from pathlib import Path

from parlour.shell import install_pack, python_warning, read_pack, replacing_warning
from parlour.shell.words import joined, say
from parlour_arcade.dialogs import Message
from parlour_arcade.screen import Navigator


def offer_pack(app: Navigator, path: Path) -> None:
    """Install it at once, unless it holds Python or would replace a file."""
    pack = read_pack(path)
    python, replacing = python_warning(pack), replacing_warning(pack)

    def install() -> None:
        install_pack(pack, trust=bool(python), replace=bool(replacing))
        app.show(
            Message(
                app, say("Installed"), say("{title} is now among your games.", title=pack.title)
            )
        )

    if not (python or replacing):
        install()
        return
    yes = say("Trust and install") if python else say("Replace")
    question = Message(
        app, say("Install this game?"), joined(" ", [python, replacing]), (yes, install)
    )
    question.focus = "Cancel"  # so that a stray Enter agrees to nothing
    app.show(question)
