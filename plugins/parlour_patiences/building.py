"""Patiences that build by a rule which no other shares."""

from collections.abc import Sequence

from parlour import say
from parlour.kit.cards import KING
from parlour.kit.conditions import (
    AfterBase,
    KeepsDirection,
    NothingOn,
    OneCardToASpace,
    Only,
    ReservesFirst,
    RunsOrSets,
    SuitOrRank,
    WholeOrNothing,
)
from parlour.kit.described import Described
from parlour.kit.patience import Transfer
from parlour.kit.rulebook import Rulebook
from parlour.kit.rules import Build, Rule, Runs, Spread


class Martha(Described):
    id = "martha"
    family = "Baker's Dozen"
    blurb = "Half the cards are hidden, and a run cannot move into a space until one card has."
    description = """
        foundations = { start = "all", take_back = true }

        [tableau]
        count = 12
        face_down = "alternate"
        dealt = "in rounds"
        build = "down in alternate colours"
        move = "runs"
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("t", OneCardToASpace())


class CurdsAndWhey(Described):
    id = "curds-and-whey"
    title = "Curds and Whey"
    family = "Spider"
    blurb = "Build down in suit or pile up one rank, but never move the two kinds mixed."
    description = """
        goal = "whole suits in the tableau"
        tableau = { count = 13, build = "down in suit", move = "runs", empty = "king" }
        foundations.count = 0
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups().replacing("t", Build, SuitOrRank())
        return book.replacing("t", Runs, RunsOrSets())


class DiamondMine(Described):
    id = "diamond-mine"
    family = "Golf"
    blurb = "Dig the diamonds out in order, and sort the other three suits where they lie."
    description = """
        goal = "whole suits in the tableau"
        tableau = { count = 13, face_down = "all but the top", move = "runs" }
        foundations = { count = 1, base = "chosen" }
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups().adding("t", Only("CSH"), NothingOn(suit="D"))
        return book.adding("f", Only("D"))


class DeadKingGolf(Described):
    id = "dead-king-golf"
    family = "Golf"
    blurb = "Golf by the strict rule, where a king ends the run."
    description = """
        goal = "clear the tableau"
        tableau = { count = 7, cards = 5, build = "never", empty = "none" }
        foundations.build = "up or down"
        stock.to = "foundation"
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("f", NothingOn(rank=KING))


class Duchess(Described):
    id = "duchess"
    family = "Canfield"
    other_names = ("Dutchess", "Glenwood")
    blurb = "A Canfield in which you choose the base rank, from the tops of four reserves."
    description = """
        [tableau]
        count = 4
        cards = 1
        build = "down in alternate colours"
        wrap = true
        move = "runs"

        [foundations]
        base = "chosen"
        chosen_from = "reserves"

        [reserves]
        count = 4
        cards = 3

        [stock]
        to = "waste"
        turned = false
        redeals = 1

        [deal]
        order = ["reserves"]
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups().adding("t", WholeOrNothing(), ReservesFirst(), AfterBase())
        return book.adding("stock", AfterBase())


class UnionSquare(Described):
    id = "union-square"
    family = "Other patiences"
    other_names = ("British Square",)
    blurb = "Each foundation climbs to its king and comes back down, and each pile keeps one way."
    description = """
        packs = 2
        tableau = { count = 16, cards = 1, columns = 4, build = "up or down in suit" }
        stock.to = "waste"

        [foundations]
        count = 4
        sequence = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,
                    13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("t", KeepsDirection())


class HubAndCorners(Rule):
    sentence = say(
        "A card may cross between the hub and a corner, but the hub keeps its first ace."
    )


class Windmill(Described):
    id = "windmill"
    family = "Other patiences"
    other_names = ("Propeller",)
    blurb = (
        "The hub climbs from ace to king four times, while four corners come down from their kings."
    )
    description = """
        packs = 2
        layout = "cross"
        stock.to = "waste"
        waste.refill = true

        [tableau]
        count = 8
        cards = 1
        build = "never"
        limit = 1
        takes_from = ["waste"]
        refill = "from the waste"

        [foundations]
        count = 5
        build = [
            "up in any suit", "down in any suit", "down in any suit",
            "down in any suit", "down in any suit",
        ]
        size = [52, 13, 13, 13, 13]
        start = ["AC"]
        take_back = true
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("f", HubAndCorners())

    def moves(self, state: Spread) -> Sequence[Transfer]:
        moves, (hub, *corners) = list(super().moves(state)), state.group("f")
        for number, corner in enumerate(corners, 2):
            if corner and corner[-1].rank == len(hub) % KING + 1 and len(hub) < 4 * KING:
                moves.append(Transfer(f"f{number}", "f1"))
            if len(hub) > 1 and hub[-1].rank == KING - len(corner):
                moves.append(Transfer("f1", f"f{number}"))
        return moves
