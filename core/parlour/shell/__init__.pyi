from ._api.listing import (
    CARD_HEIGHT as CARD_HEIGHT,
    FACE_DOWN as FACE_DOWN,
    SURFACES as SURFACES,
    Catalogue as Catalogue,
    Changes as Changes,
    Listing as Listing,
    Option as Option,
    Value as Value,
    can_customise as can_customise,
    catalogue as catalogue,
    deal_range as deal_range,
    find_language as find_language,
    language_names as language_names,
    mods_folder as mods_folder,
    nearest_language as nearest_language,
    save_variant as save_variant,
    skip_mods as skip_mods,
    write_bytes as write_bytes,
    write_text as write_text,
)
from ._api.playing import (
    LEVELS as LEVELS,
    NAME_LIMIT as NAME_LIMIT,
    Clocks as Clocks,
    Ending as Ending,
    Event as Event,
    Frame as Frame,
    PanelRow as PanelRow,
    Picker as Picker,
    Record as Record,
    Row as Row,
    Search as Search,
    Seat as Seat,
    Sheet as Sheet,
    as_guest as as_guest,
    hands_scored as hands_scored,
    last_trick as last_trick,
    moved_round as moved_round,
    panel_of as panel_of,
    read_board as read_board,
    read_seats as read_seats,
    score_sheet as score_sheet,
    tokens_of as tokens_of,
    with_own_name as with_own_name,
)
from ._api.searching import find_game as find_game
from ._api.storing import (
    FiledGame as FiledGame,
    Saved as Saved,
    Settings as Settings,
    Sieve as Sieve,
    games_in as games_in,
    read_export as read_export,
    suffixes_for as suffixes_for,
    write_export as write_export,
)
from ._discovery import (
    CannotOpen as CannotOpen,
    Shell as Shell,
    find_shell as find_shell,
    shells as shells,
)
from ._home.home import Home as Home, players_language as players_language
from ._home.reports import Report as Report
from ._home.statistics import Tally as Tally
from ._home.themes import (
    looks_for as looks_for,
    missing_looks as missing_looks,
    theme_for as theme_for,
)
from ._launcher.browsing import (
    families as families,
    featured as featured,
    folded_up as folded_up,
    search_games as search_games,
)
from ._launcher.copying import (
    description_of as description_of,
    file_schema as file_schema,
    save_copy as save_copy,
)
from ._launcher.drafts import Draft as Draft, Field as Field
from ._launcher.own_variants import changes_in as changes_in, delete_variant as delete_variant
from ._launcher.previews import preview as preview
from ._launcher.win_rates import (
    Figures as Figures,
    figures_for as figures_for,
    page_with_figures as page_with_figures,
    save_figures as save_figures,
    usual_figures as usual_figures,
)
from ._learning.daily import Calendar as Calendar, Day as Day
from ._learning.exercises import Exercise as Exercise
from ._learning.learning import Learning as Learning
from ._learning.lessons import Lesson as Lesson, lessons as lessons
from ._learning.preparation import Preparation as Preparation
from ._learning.ratings import Rating as Rating
from ._learning.review import Grade as Grade, Remark as Remark, Review as Review
from ._message_extraction import write_catalogue as write_catalogue
from ._sharing.installing import (
    install_pack as install_pack,
    python_warning as python_warning,
    replacing_warning as replacing_warning,
)
from ._sharing.inventory import (
    Inventory as Inventory,
    inventory_of as inventory_of,
    is_card as is_card,
)
from ._sharing.pack_files import Pack as Pack, read_pack as read_pack
from ._sharing.packing import pack_game as pack_game
from ._study.answers import (
    Answer as Answer,
    answers_from as answers_from,
    level_name as level_name,
    team_name as team_name,
)
from ._study.running_study import RunningStudy as RunningStudy
from ._study.variations import (
    Variation as Variation,
    comparison as comparison,
    fairest as fairest,
    variations_of as variations_of,
)
from ._table.advice import Advice as Advice, Wish as Wish, caveat as caveat, hint as hint
from ._table.arbiter import Arbiter as Arbiter
from ._table.board_files import (
    board_of as board_of,
    has_boards as has_boards,
    write_board as write_board,
)
from ._table.commands import (
    COMMANDS as COMMANDS,
    Command as Command,
    Question as Question,
    commands_for as commands_for,
)
from ._table.engines import Engines as Engines
from ._table.puzzle_games import has_puzzles as has_puzzles
from ._table.requests import Favour as Favour, Request as Request
from ._table.selection import Selection as Selection
from ._table.sitting import Sitting as Sitting, Step as Step
