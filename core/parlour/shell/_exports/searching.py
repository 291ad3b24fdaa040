"""What it takes to survey one."""

from parlour._search.portable_games import find_game
