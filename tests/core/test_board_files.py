"""Board files, as people and solvers write them."""

import pytest

import parlour
from parlour import BadInput
from parlour.kit.cards import Card, pack
from support.positions import CASES

HEADINGS = "Foundations: H-J C-Q D-Q S-Q\n"
CLEAN = """Foundations: H-0 C-K D-9 S-Q
Freecells: - KS - TD
: AH 2H 3H
: 4H 5H TH
:
: 6H 7H 8H 9H
: JH QH KH
: JD QD
:
: KD
"""


def places(text, game="freecell"):
    return parlour.start(game, board=text).summary()["places"]


def rows(text):
    return [" ".join(places(text)[f"t{n}"]) for n in range(1, 9)]


def test_blank_lines_are_empty_piles_as_freecell_solver_reads_them():
    text = (CASES / "blank-piles.board").read_text()
    session = parlour.start("freecell", board=text)
    for move in ("t6-f", "t1-f", "t2-f", "t4-f", "t5-f"):
        session.play(move)
    assert session.summary()["outcome"]["winners"] == [0]


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \t\n", ",,,\n"])
@pytest.mark.parametrize(
    "text",
    [
        HEADINGS + "KH\nKC\n\nKD\nKS\nQH\n\n\n",
        HEADINGS + "KH\nKC\n\nKD\nKS\nQH\n\n\n\n\n",
        HEADINGS + "\nKH\nKC\n\nKD\nKS\nQH\n\n\n",
        "\n\n" + HEADINGS + "\nFreecells:\nKH\nKC\n\nKD\nKS\nQH\n\n\n",
        "# mine\n\n" + HEADINGS + "KH\n# next\nKC # king\n\nKD\nKS\nQH\n\n\n# end\n",
        HEADINGS + "\n\nKH\nKC\n\nKD\nKS\nQH\n:\n:\n\n",
        "KH\nKC\n\nKD\nKS\nQH\n\n\n" + HEADINGS,
    ],
    ids=["exact", "trailing", "under-headings", "leading", "comments", "colons", "headings-last"],
)
def test_spacing_is_told_from_empty_piles(text, newline):
    assert rows(text.replace("\n", newline)) == ["KH", "KC", "", "KD", "KS", "QH", "", ""]


def test_the_first_pile_may_be_blank():
    assert rows(HEADINGS + "\nKH\nKC\nKD\nKS\nQH\n\n\n") == [
        "",
        "KH",
        "KC",
        "KD",
        "KS",
        "QH",
        "",
        "",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADINGS + "KH\n\nKC\n\nKD\n\nKS\n\nQH\n", "not clear which"),
        (HEADINGS + "\nKH\nKC\n\n\nKD\nKS\nQH\n\n", "not clear which"),
        (HEADINGS + "KH\nKC\n\nKD\nKS\nQH\n", "5 piles, and this game has 8; write an empty"),
        (CLEAN + ":\n", "9 piles, and this game has 8$"),
        ("", "0 piles"),
        (HEADINGS + "1: KH\n3: KC", "line 3 of the board: '3' is out of order"),
        (CLEAN.replace("D-9", "X-9"), "'X-9' is not a foundation"),
        (CLEAN.replace("2H", "* 2H"), r"line 3 of the board: '\*' is not a card"),
    ],
    ids=lambda value: value[-12:],
)
def test_a_doubtful_board_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        places(text)


def test_a_blank_line_is_never_guessed_where_it_would_make_a_pile_a_reserve():
    game = "castle-of-indolence"
    dealt = parlour.start(game, deal=1).summary()["places"]
    piles = [" ".join(cards) for name, cards in dealt.items() if name[0] in "tr"]
    text = "\n".join([f"{piles[0]} {piles[1]} {piles[2]}", *piles[3:]])
    assert places(f"\n\n{text}\n", game)["r1"] == dealt["r1"]
    with pytest.raises(BadInput, match="not clear which"):
        places(f"\n\n{text}\n\n", game)


def test_a_deal_written_across_is_not_taken_for_seven_piles_and_a_blank():
    codes = [card.code for card in pack()]
    text = "".join(" ".join(codes[n : n + 8]) + "\n" for n in range(0, 52, 8))
    with pytest.raises(BadInput, match="written across, 8 cards to a line"):
        places(text + "\n")


def labelled(label, first=1):
    lines = CLEAN.splitlines()
    return "\n".join([*lines[:2], *(f"{label}{n}{s}" for n, s in enumerate(lines[2:], first))])


def with_symbols(symbols, selector=""):
    headings, piles = CLEAN.split("\n", 1)
    table = str.maketrans({s: to + selector for s, to in zip("CSHD", symbols, strict=True)})
    return f"{headings.translate(table)}\n{piles.translate(table)}"


SPELLINGS = {
    "one": CLEAN.replace("AH", "1H"),
    "star": CLEAN.replace(" - ", " * "),
    "dashes": CLEAN.replace(" - ", " -- "),
    "en-dash": CLEAN.replace("-", "–"),
    "singular": CLEAN.replace("s:", ":"),
    "free-cells": CLEAN.replace("Freecells", "Free Cells "),
    "short": CLEAN.replace("Freecells", "FC").replace("Foundations", "Founds"),
    "top-cards": CLEAN.replace("H-0 C-K D-9 S-Q", "- KC 9D Q♠"),
    "filled": with_symbols("♣♠♥♦"),
    "outline": with_symbols("♧♤♡♢"),
    "emoji": with_symbols("♣♠♥♦", "\ufe0f"),
    "text-form": with_symbols("♣♠♥♦", "\ufe0e"),
    "commas": CLEAN.replace(" ", ","),
    "commas-and-spaces": CLEAN.replace("H ", "H, "),
    "semicolons": CLEAN.replace(" ", ";"),
    "quoted": CLEAN.replace("AH 2H", '"AH","2H"'),
    "dash-pile": CLEAN.replace("\n:\n", "\n-\n"),
    "word-pile": CLEAN.replace("\n:\n", "\n: (empty)\n"),
    "ruled": f"-=-=-=-=-=-\n\n{CLEAN}\n==========\n",
    "section": CLEAN.replace(": AH", "Tableau:\n: AH"),
    "numbered": labelled(""),
    "from-zero": labelled("Stack ", 0),
    "ids": labelled("t"),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_spelling_gives_the_same_position(spelling):
    read = places(SPELLINGS[spelling])
    assert (read["t1"], read["c2"], read["t3"]) == (["AH", "2H", "3H"], ["KS"], [])
    assert read == places(CLEAN)


def test_a_card_is_parsed_from_its_code_or_its_symbol():
    for card in pack():
        assert Card.parse(card.code) == Card.parse(card.code.lower().replace("t", "10")) == card
    assert {Card.parse(text) for text in ("10♥", "♥10", "♡\ufe0ft")} == {Card(10, "H")}
    assert Card.parse("1s") == Card(1, "S")
    for text in ("", "♥", "11H", "0H", "H4", "♥♥", "110H"):
        with pytest.raises(BadInput, match="is not a card"):
            Card.parse(text)
