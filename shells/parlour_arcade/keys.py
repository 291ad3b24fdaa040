"""The list of keys."""

from parlour.shell import COMMANDS
from parlour.shell.words import itemised, joined, say, section


def key_names(key: str) -> str:
    """Such as `Ctrl+B`, as the player's keyboard has it."""
    return say("Ctrl+{key}", key=key.removeprefix("Ctrl+")) if key.startswith("Ctrl+") else key


_AT_THE_TABLE = {
    say("Arrows"): say("Move the cursor"),
    say("Tab, Shift+Tab"): say("Go round what can be picked"),
    say("Enter, Space"): say("Pick it. After a hint, Enter plays the hint."),
    say("Shift+Enter"): say("Send a card to its best place, as a right click does"),
    "D": say("Draw a card"),
    "T": say("Take or put back a tool, as a right click does"),
    say("Esc"): say("Put down, or go back to the games"),
    **{key_names(c.key): c.label for c in COMMANDS.values() if c.key and c.name != "cancel"},
    "G": say("The guests' links"),
    key_names("Ctrl+T"): say("Chat"),
    "M": say("Menu"),
}
_IN_A_REVIEW = {
    say("Arrows"): say("Go to the move before, or the move after"),
    "T": say("Go to the next mistake"),
    "R": say("Try again"),
}
_IN_FORMS = {
    say("Tab, arrows"): say("Move between controls; left and right change a value"),
    say("Enter, Space"): say("Press"),
    say("Ctrl+Enter"): say("Start or save"),
    say("Any letter"): say("Search, in the launcher"),
}
_EVERYWHERE = {
    "F1": say("Rules"),
    "F5": say("Reload mods"),
    "F11": say("Full screen"),
    key_names("Ctrl+M"): say("Mute"),
    key_names("Ctrl+Q"): say("Quit"),
    "?": say("This list"),
}


def keys_page() -> str:
    lists = {
        say("At the table"): _AT_THE_TABLE,
        say("In a review"): _IN_A_REVIEW,
        say("In forms and lists"): _IN_FORMS,
        say("Everywhere"): _EVERYWHERE,
    }
    rows = (
        (heading, (joined("\t", row) for row in keys.items())) for heading, keys in lists.items()
    )
    return joined("\n\n", (section(heading, itemised(items)) for heading, items in rows))
