"""Writing HTML and SVG. Whatever is not `Markup` is text, so a mod's words can only be words."""

from html import escape

from parlour.shell.words import legible


class Markup(str):
    """What has been escaped already."""


def tag(name: str, /, *children: str, **attributes: object) -> Markup:
    """An attribute's `_` is written as `-`, or dropped from its end. None leaves it out."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    inside = "".join(c if isinstance(c, Markup) else escape(legible(c)) for c in children)
    return Markup(f"<{name}{written}>{inside}</{name}>")


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else escape(legible(str(value)))
