"""What it takes to survey one."""

from parlour._search.games_for_workers import find_game
