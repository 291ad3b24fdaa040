"""What it takes to play one."""

from parlour._play.clocks import Clocks
from parlour._play.endings import Ending
from parlour._play.frames.building import Event, Frame
from parlour._play.frames.panels import PanelRow, panel_of
from parlour._play.frames.sheets import Row, Sheet, hands_scored, last_trick, score_sheet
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
from parlour._search.running.searcher import Search
