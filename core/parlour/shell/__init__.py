"""All that a shell needs. docs/shells.md is its manual."""

from typing import TYPE_CHECKING

from parlour._base.files import mods_folder, write_text
from parlour._base.late import late
from parlour._catalogue.listing import Listing
from parlour._catalogue.mods import skip_mods
from parlour._catalogue.registry import Catalogue, catalogue
from parlour._catalogue.saving import can_customise, save_variant
from parlour._contract.looks import SURFACES
from parlour._contract.options import Option, Value
from parlour._contract.rng import deal_range
from parlour._contract.scene import CARD_HEIGHT, FACE_DOWN, Changes
from parlour.shell._shells import CannotOpen, Shell, find_shell, shells

if TYPE_CHECKING:
    from parlour._catalogue.copying import description_of, save_copy
    from parlour._catalogue.languages import find_language, language_names, nearest_language
    from parlour._catalogue.schema import file_schema
    from parlour._play.clocks import Clocks
    from parlour._play.endings import Ending
    from parlour._play.frames import Event, Frame
    from parlour._play.line import read_board
    from parlour._play.picker import Picker
    from parlour._play.record import Record
    from parlour._play.seats import (
        LEVELS,
        NAME_LIMIT,
        Seat,
        as_guest,
        moved_round,
        read_seats,
        tokens_of,
        with_own_name,
    )
    from parlour._search.game_files import find_game
    from parlour._search.searcher import Search
    from parlour._store.game_files import (
        FiledGame,
        games_in,
        read_export,
        suffixes_for,
        write_export,
    )
    from parlour._store.history import Saved
    from parlour._store.settings import Settings
    from parlour._store.sieves import Sieve
    from parlour._store.statistics import Tally
    from parlour.kit._language.fields import Field
    from parlour.shell._arbiter import Arbiter
    from parlour.shell._boards import board_of, has_boards, write_board
    from parlour.shell._browsing import families, featured, search_games
    from parlour.shell._coach import Advice, Wish, caveat, hint
    from parlour.shell._consent import Favour, Request
    from parlour.shell._drafts import Draft
    from parlour.shell._engines import Engines
    from parlour.shell._figures import (
        Figures,
        figures_for,
        page_with_figures,
        save_figures,
        usual_figures,
    )
    from parlour.shell._home import Home, players_language
    from parlour.shell._lessons import Lesson, lessons
    from parlour.shell._looks import looks_for, missing_looks, theme_for
    from parlour.shell._own_variants import changes_in, delete_variant
    from parlour.shell._previews import preview
    from parlour.shell._reports import Report
    from parlour.shell._sitting import Sitting, Step
    from parlour.shell._translating import write_catalogue
else:
    __getattr__ = late(
        __name__,
        {
            "_catalogue.copying": ("description_of", "save_copy"),
            "_catalogue.schema": ("file_schema",),
            "_play.clocks": ("Clocks",),
            "_play.endings": ("Ending",),
            "_play.line": ("read_board",),
            "_play.picker": ("Picker",),
            "_play.record": ("Record",),
            "_play.seats": (
                "LEVELS",
                "NAME_LIMIT",
                "Seat",
                "as_guest",
                "moved_round",
                "read_seats",
                "tokens_of",
                "with_own_name",
            ),
            "_search.game_files": ("find_game",),
            "_search.searcher": ("Search",),
            "_store.game_files": (
                "FiledGame",
                "games_in",
                "read_export",
                "suffixes_for",
                "write_export",
            ),
            "_store.history": ("Saved",),
            "_store.settings": ("Settings",),
            "_store.statistics": ("Tally",),
            "kit._language.fields": ("Field",),
            "_catalogue.languages": ("find_language", "language_names", "nearest_language"),
            "_store.sieves": ("Sieve",),
            "shell._browsing": ("families", "featured", "search_games"),
            "shell._lessons": ("Lesson", "lessons"),
            "shell._looks": ("looks_for", "missing_looks", "theme_for"),
            "shell._own_variants": ("changes_in", "delete_variant"),
            "shell._reports": ("Report",),
            "shell._translating": ("write_catalogue",),
            "shell._arbiter": ("Arbiter",),
            "shell._boards": ("board_of", "has_boards", "write_board"),
            "shell._coach": ("Advice", "Wish", "caveat", "hint"),
            "shell._consent": ("Favour", "Request"),
            "shell._drafts": ("Draft",),
            "shell._engines": ("Engines",),
            "shell._figures": (
                "Figures",
                "figures_for",
                "page_with_figures",
                "save_figures",
                "usual_figures",
            ),
            "_play.frames": ("Event", "Frame"),
            "shell._home": ("Home", "players_language"),
            "shell._previews": ("preview",),
            "shell._sitting": ("Sitting", "Step"),
        },
    )

__all__ = [
    "CARD_HEIGHT",
    "FACE_DOWN",
    "LEVELS",
    "NAME_LIMIT",
    "SURFACES",
    "Advice",
    "Arbiter",
    "CannotOpen",
    "Catalogue",
    "Changes",
    "Clocks",
    "Draft",
    "Ending",
    "Engines",
    "Event",
    "Favour",
    "Field",
    "Figures",
    "FiledGame",
    "Frame",
    "Home",
    "Lesson",
    "Listing",
    "Option",
    "Picker",
    "Record",
    "Report",
    "Request",
    "Saved",
    "Search",
    "Seat",
    "Settings",
    "Shell",
    "Sieve",
    "Sitting",
    "Step",
    "Tally",
    "Value",
    "Wish",
    "as_guest",
    "board_of",
    "can_customise",
    "catalogue",
    "caveat",
    "changes_in",
    "deal_range",
    "delete_variant",
    "description_of",
    "families",
    "featured",
    "figures_for",
    "file_schema",
    "find_game",
    "find_language",
    "find_shell",
    "games_in",
    "has_boards",
    "hint",
    "language_names",
    "lessons",
    "looks_for",
    "missing_looks",
    "mods_folder",
    "moved_round",
    "nearest_language",
    "page_with_figures",
    "players_language",
    "preview",
    "read_board",
    "read_export",
    "read_seats",
    "save_copy",
    "save_figures",
    "save_variant",
    "search_games",
    "shells",
    "skip_mods",
    "suffixes_for",
    "theme_for",
    "tokens_of",
    "usual_figures",
    "with_own_name",
    "write_board",
    "write_catalogue",
    "write_export",
    "write_text",
]
