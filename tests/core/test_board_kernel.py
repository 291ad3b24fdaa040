"""The kernel's rules are the table's."""

import random
import re

import pytest

import parlour
from parlour._search import boards
from parlour._search.boards.encoding.games import kernel_of
from parlour._search.boards.encoding.positions import write_position
from parlour._search.boards.kernel.rules.basics import restore, save
from parlour._search.boards.kernel.rules.game import judge, list_moves, play
from parlour.kit._boards.language.phrases import ENDINGS, WAYS
from parlour.kit._boards.language.vocabulary import WORDS
from parlour.shell import catalogue
from support.board_words import in_general, random_game
from support.chess_positions import PERFT
from support.lockstep import lockstep
from support.mods import some_of

NO_RULES = (
    r"look\.|sides|notation|choices|rulings|file_tag|gaps|race.yard"
    r"|.*\.(look|letter|character|picture)"
)


def test_the_built_in_games():
    games = {n: each.build() for n, each in catalogue().games.items() if each.seats != (1,)}
    covered = [name for name, game in games.items() if boards.covers(game)]
    assert len(covered) > 95
    for name in some_of(covered):
        assert lockstep(games[name], random.Random(name), 80)


def test_random_descriptions_that_draw_every_word():
    chance, unsaid = random.Random(1), {key for key in WORDS if not re.match(NO_RULES, key)}
    endings, ways = set(ENDINGS), set(WAYS)
    for _ in range(400):
        wanted = {
            "ending": chance.choice(sorted(endings or ENDINGS)),
            "way": chance.choice(sorted(ways or WAYS)),
        }
        game = random_game(chance, 6, unsaid, **wanted)()
        rules, said = game._parts.rules, {*map(in_general, game.in_words())}
        forms = {pattern.way.parsed.form for each in rules.plan.types for pattern in each.patterns}
        if (said & unsaid or rules.forms & endings or forms & ways) and lockstep(
            game, chance, 60, 2
        ):
            unsaid, endings, ways = unsaid - said, endings - rules.forms, ways - forms
        if not (unsaid or endings or ways):
            break
    assert not unsaid | endings | ways


def perft(k, depth):
    top, count = k.top, 0
    end = top if judge(k) else list_moves(k, False)
    if depth == 1:
        return end - top
    save(k, depth)
    for move in k.moves[top:end].tolist():
        k.top = end
        play(k, move, False)
        count += perft(k, depth - 1)
        restore(k, depth)
    k.top = top
    return count


def kernel_at(session):
    k = kernel_of(rules := session.game._parts.rules)
    write_position(k, rules, session.state)
    return k


@pytest.mark.parametrize(("fen", "depth", "count"), PERFT)
def test_the_published_counts_of_chess(fen, depth, count):
    assert perft(kernel_at(parlour.start("chess", board=fen, chess960=True)), depth) == count


@pytest.mark.parametrize(
    ("game", "depth", "count"),
    [
        ("shogi", 3, 25470),
        ("mini-shogi", 4, 35401),
        ("xiangqi", 3, 79666),
        ("capablanca", 3, 25228),
        ("crazyhouse", 4, 197281),
        ("horde", 4, 23310),
        ("racing-kings", 3, 11264),
        ("breakthrough", 3, 11132),
        ("grand-chess", 3, 259514),
    ],
)
def test_the_counts_of_fairy_stockfish(game, depth, count):
    assert perft(kernel_at(parlour.start(game)), depth) == count
