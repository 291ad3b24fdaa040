"""The legal moves, and those that can never hurt. A move is a card and what it goes onto."""

import numpy as np
from numpy.typing import NDArray

from parlour_castle.solver.bits import ACES, PACK, compiled, first, has, raised, size
from parlour_castle.solver.position import CELL, HOME, SPACE, UNCHOSEN, Packed, is_built, place
from parlour_castle.solver.rules import Rules

Moves = NDArray[np.int16]
# A card has at most eight hosts, a space, a cell and a foundation to go to.
MOST_MOVES = 52 * 11


@compiled
def due(position: Packed, rules: Rules) -> int:
    """The cards that a foundation would take, exposed or not."""
    home: int = position.home
    if position.base == UNCHOSEN:
        return PACK
    cards: int = ACES << 4 * position.base
    after = raised(home, 1)
    if not rules.mixed_foundations:
        return (cards | after) & ~home
    for rank in range(13):
        four = ACES << 4 * rank
        if size(after & four) > size(home & four):
            cards |= four
    return cards & ~home


@compiled
def list_moves(position: Packed, rules: Rules, moves: Moves) -> int:
    """Write down every legal move that changes the position, and return how many there are."""
    count = 0
    homeward = position.exposed & due(position, rules)
    while homeward:
        moves[count] = first(homeward) << 6 | HOME
        count += 1
        homeward &= homeward - 1
    if rules.base_first and not position.home:
        return count

    tops = position.exposed
    if rules.take_back:
        covering = position.home & ~(ACES << 4 * position.base)
        tops |= position.home & ~raised(covering, 12)
    while tops:
        count = _list_moves_from(position, first(tops), rules, moves, count)
        tops &= tops - 1
    return count


@compiled
def _list_moves_from(position: Packed, top: int, rules: Rules, moves: Moves, count: int) -> int:
    if position.free_cells and position.under[top] != CELL:
        moves[count] = top << 6 | CELL
        count += 1
    onto_card, into_space = _longest_runs(position, rules)
    if has(position.aside, top):
        onto_card = 1
    targets = position.exposed & ~position.aside & ~(1 << top)
    card, onward = top, PACK
    for length in range(1, onto_card + 1):
        under = position.under[card]
        hosts = rules.hosts[card] & targets & onward
        while hosts:
            moves[count] = card << 6 | first(hosts)
            count += 1
            hosts &= hosts - 1
        if position.spaces and length <= into_space and under != SPACE and has(rules.fillers, card):
            moves[count] = card << 6 | SPACE
            count += 1

        if not is_built(position, card, rules) or (rules.suited_runs and (under ^ card) & 3):
            break
        # A run and its target all go one way, so the run so far fixes the rank that comes next.
        if not has(onward, under):
            break
        onward = ACES << 4 * ((2 * (under >> 2) - (card >> 2)) % 13)
        card = under
    return count


@compiled
def _longest_runs(position: Packed, rules: Rules) -> tuple[int, int]:
    """How many cards may move at once onto a card, and into a space."""
    if not rules.shortcut:
        return (52, 52) if rules.runs else (1, 1)
    room = position.free_cells + 1
    if rules.fillers != PACK:
        return room, room
    return room << position.spaces, room << position.spaces >> 1


@compiled
def safe_cards(position: Packed, rules: Rules) -> int:
    """The exposed cards that can go home without spoiling any win. docs/solver.md says why."""
    if rules.take_back or position.base == UNCHOSEN:
        return 0
    safe = due(position, rules)
    if rules.mixed_foundations:
        safe = _unrivalled(position, safe)
    while safe & position.exposed:
        before = rest = safe
        while rest:
            card = first(rest)
            rest &= rest - 1
            needy = rules.guests[card] & ~position.home & ~safe
            if rules.same_suit_singly:
                needy &= ~raised(1 << card, 1)
            if needy:
                safe &= ~(1 << card)
        if safe == before:
            break
    return int(safe & position.exposed)


@compiled
def _unrivalled(position: Packed, cards: int) -> int:
    """Those of the cards whose rank has a foundation ready for each of its four suits."""
    ready = raised(position.home, 1) | ACES << 4 * position.base
    for rank in range(13):
        if ready >> 4 * rank & ACES != ACES:
            cards &= ~(ACES << 4 * rank)
    return cards


@compiled
def send_home(position: Packed, rules: Rules) -> None:
    """Play safe cards until none is left."""
    while True:
        safe = safe_cards(position, rules)
        if not safe:
            return
        place(position, first(safe), HOME, rules)


@compiled
def play(position: Packed, move: int, rules: Rules) -> None:
    """Make a move, and the safe moves that follow it."""
    place(position, move >> 6, move & 63, rules)
    send_home(position, rules)


@compiled
def unfold(position: Packed, line: Moves, rules: Rules, moves: Moves) -> int:
    """Play a line, write it down with its safe moves too, and return how many that makes."""
    count = done = 0
    while True:
        safe = safe_cards(position, rules)
        if safe:
            moves[count] = first(safe) << 6 | HOME
        elif done < len(line):
            moves[count] = line[done]
            done += 1
        else:
            return count
        place(position, moves[count] >> 6, moves[count] & 63, rules)
        count += 1
