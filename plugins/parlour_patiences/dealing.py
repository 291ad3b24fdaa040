"""Patiences that are dealt, or go on dealing, in a way that no other is."""

from parlour.kit.cards import ACE, KING, SUITS
from parlour.kit.conditions import OwnSuit
from parlour.kit.dealing import Dealer
from parlour.kit.described import Described
from parlour.kit.piles import Waste
from parlour.kit.refills import Blind, LastTwoFree
from parlour.kit.rulebook import Rulebook


class FourColours(Described):
    """The pack is sorted by suit, face up, into the first four of seven piles."""

    id = "four-colours"
    family = "FreeCell"
    blurb = "Each suit starts in a pile of its own, and has a cell that no other may use."
    description = """
        tableau = { count = 7, build = "down in alternate colours", move = "runs" }
        foundations.take_back = true
        cells.count = 4
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("c", OwnSuit())

    def deal(self, dealer: Dealer) -> None:
        while dealer.pack:
            dealer.round([f"t{list(SUITS).index(dealer.pack[-1].suit) + 1}"])


class AllInARow(Described):
    """The pack is dealt face up to thirteen piles, with the ace of spades last."""

    id = "all-in-a-row"
    title = "All in a Row"
    family = "Golf"
    blurb = "Golf with no stock: the whole pack goes in one run, from a card that you choose."
    description = """
        tableau = { count = 13, build = "never", empty = "none" }
        foundations = { build = "up or down", wrap = true }
    """

    def deal(self, dealer: Dealer) -> None:
        dealer.pack.sort(key=lambda card: (card.rank, card.suit) != (ACE, "S"))
        super().deal(dealer)


class Frog(Described):
    """Two packs are used. Thirteen cards are dealt face up to the reserve, and any ace that turns
    up meanwhile starts a foundation. The five piles begin empty, and the rest is the stock.
    """

    id = "frog"
    family = "Sir Tommy"
    other_names = ("Toad in the Hole",)
    blurb = "Two packs of Sir Tommy, with a reserve of thirteen that must be worked off too."
    description = """
        packs = 2
        tableau = { count = 5, cards = 0, build = "any card", takes_from = "waste" }
        foundations.build = "up in any suit"
        reserves = { count = 1, cards = 13 }
        stock.to = "waste"
        waste.single = true
    """

    def deal(self, dealer: Dealer) -> None:
        homes = iter(dealer.ids("f"))
        while len(dealer.piles["r1"]) < 13:
            dealer.round([next(homes) if dealer.pack[-1].rank == ACE else "r1"])
        dealer.round(["waste"])
        dealer.stock()


class Doublets(Described):
    """Seven cards are dealt to the tableau and one to the foundation. Any king among them goes to
    the bottom of the stock instead. Each rank is double the last, less 13 if it passes that, so a
    king can never be played.
    """

    id = "doublets"
    family = "Pyramid"
    other_names = ("Double or Quits",)
    blurb = "Each card must double the last, while kings clog the places that they land in."
    description = """
        cards_left = 4
        stock = { to = "waste", redeals = 2 }

        [tableau]
        count = 7
        cards = 1
        columns = 7
        build = "never"
        limit = 1
        refill = "from the waste"

        [foundations]
        count = 1
        build = "up in any suit"
        base = "dealt"
        start = 1
        sequence = [1, 2, 4, 8, 3, 6, 12, 11, 9, 5, 10, 7]
        size = 48
    """

    def deal(self, dealer: Dealer) -> None:
        # The numbering of its deals looks for those eight cards from the bottom of the pack.
        eight = [card for card in dealer.pack if card.rank != KING][:8]
        passed = dealer.pack.index(eight[-1]) + 1
        kings = [card for card in dealer.pack[:passed] if card.rank == KING]
        dealer.pack[:] = [*kings, *dealer.pack[passed:], *eight]
        dealer.round([*dealer.ids("t"), "f1", "waste"])
        dealer.stock()


class EagleWing(Described):
    """One card starts a foundation, thirteen lie face down as the reserve, and eight are dealt face
    up as its wings. The rest is the stock.
    """

    id = "eagle-wing"
    family = "Canfield"
    other_names = ("Thirteen Down", "Wings")
    blurb = "Eight short piles are fed blind from the eagle's body, and none may hold over three."
    description = """
        foundations = { base = "dealt", start = 1 }
        reserves = { count = 1, cards = 13 }
        stock = { to = "waste", redeals = 2 }
        deal = { order = ["foundations", "reserves"], from_the_right = true }

        [tableau]
        count = 8
        cards = 1
        build = "down in suit"
        wrap = true
        limit = 3
        refill = "from the reserves"
    """

    def pile_groups(self) -> Rulebook:
        return super().pile_groups().adding("r", Blind())

    def deal(self, dealer: Dealer) -> None:
        super().deal(dealer)
        dealer.piles["r1"] = [card.turned(False) for card in dealer.piles["r1"]]


class Jane(Described):
    id = "jane"
    family = "Klondike"
    blurb = "Klondike with a dealt base, and a stock that feeds seven reserves in place of a waste."
    description = """
        foundations = { base = "dealt", start = 1, take_back = true }
        reserves.count = 7
        stock.to = "reserves"
        deal.from_the_right = true

        [tableau]
        count = 7
        cards = "rising"
        face_down = "all but the top"
        build = "down in alternate colours"
        wrap = true
        move = "runs"
        empty = "one below the base"
    """

    def pile_groups(self) -> Rulebook:
        book = super().pile_groups().adding("stock", LastTwoFree())
        book.append(Waste())
        return book
