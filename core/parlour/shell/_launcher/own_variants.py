"""The player's own variants: what each changed, and deleting one."""

from itertools import count

from parlour._base.errors import BadInput
from parlour._base.files import read_toml
from parlour._base.phrases import joined, listed, say
from parlour._base.text import id_from, located
from parlour._catalogue.listing import Listing
from parlour._catalogue.registry import catalogue


def base_of(variant: Listing) -> Listing | None:
    """The game that a player's file names as its base."""
    try:
        written = read_toml(variant.own_file) if variant.own_file else {}
        name = next(str(value) for key, value in written.items() if key.lower() == "base")
        base = catalogue().find(name)
        return catalogue().find(f"{id_from(name)}-standard") if base == variant else base
    except (BadInput, StopIteration):
        return None


def changes_in(variant: Listing) -> str:
    """How a player's variant differs from its base, in words. For any other game it is empty."""
    from parlour._catalogue.game_files.descriptions import words_of
    from parlour.kit._language.form import differences

    if (base := base_of(variant)) is None:
        return ""
    if variant.words is not None:
        old, new = words_of(base.build()), words_of(variant.build())
        changes = differences(new, old) if old is not None and new is not None else []
    else:
        values = variant.defaults.items()
        changes = [base.options[name].stated(v) for name, v in values if v != base.defaults[name]]
    if not changes:
        return say("It plays as {game} does.", game=base.title)
    return located(base.title, joined("; ", changes))


def delete_variant(variant: Listing) -> None:
    """Move its file to `deleted` in the home folder. Its saved games still open."""
    if (file := variant.own_file) is None:
        raise BadInput("{game} is not one of your own variants", game=variant.title)
    if heirs := [g.title for g in catalogue().games.values() if base_of(g) == variant]:
        raise BadInput("it is the base of {games}, which must go first", games=listed(heirs))
    folder = file.parent.with_name("deleted")
    names = (folder / f"{file.stem}-{n}{file.suffix}" for n in count(1))
    try:
        folder.mkdir(exist_ok=True)
        file.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise BadInput(located(file, error.strerror)) from None
