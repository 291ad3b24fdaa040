import pytest

from parlour import IllegalMove, Rng, Stop
from parlour._play.position import Position
from parlour.kit.cards import Card, short_pack
from parlour_durak import Durak
from parlour_durak.opponent import Opponent
from parlour_durak.state import Bout
from parlour_president import President


def piles(text):
    numbers = iter(range(100))
    return tuple(
        tuple(Card.parse(code)._replace(number=next(numbers)) for code in pile.split())
        for pile in text.split("/")
    )


def after(at, moves):
    for move in moves.split():
        at = at.after(*at.recognise(move), Rng("next"))
    return at


def president(hands, moves="", **options):
    game = President(players=len(piles(hands)), **options)
    return after(Position(game, game.setup(Rng(1))._replace(hands=piles(hands))), moves)


def durak(cards, moves="", **options):
    """The hands and then the stock. Spades are trumps."""
    *hands, stock = piles(cards)
    game, held = Durak(players=len(hands), **options), cards.replace("/", " ").split()
    state = game.setup(Rng(1))._replace(
        hands=tuple(hands),
        stock=stock,
        trumps="S",
        bout=Bout(0, 1, asked=(0,)),
        discards=tuple(card for card in short_pack(36) if card.code not in held),
    )
    return after(Position(game, state), moves)


def codes(at):
    return [" ".join(card.code for card in hand) for hand in at.state.hands]


def test_a_set_is_beaten_by_a_higher_one_of_its_size():
    hands = "TC TD 3C/TH TS 2C 2D AC/4C"
    assert set(president(hands, "10d10c").legal) == {"2C,2D", "pass"}
    assert set(president(hands, "TC,TD", equal_ranks=True).legal) == {"TH,TS", "2C,2D", "pass"}
    for move, reason in [("AC", "play 2 cards"), ("TH,TS", "pair of tens"), ("AC,2C", "one rank")]:
        with pytest.raises(IllegalMove, match=reason):
            president(hands, f"TC,TD {move}")


@pytest.mark.parametrize(("is_final", "moves"), [(False, ["KC", "pass"]), (True, ["9C"])])
def test_a_pass_may_be_final(is_final, moves):
    at = president("3C 4C/KC/8C 9C", "3C pass 8C pass", passing_is_final=is_final)
    assert list(at.legal) == moves


def test_the_lead_passes_on_from_a_player_who_has_gone_out():
    at = president("2C/4C 5C/6C", "2C pass pass")
    assert (at.to_move, list(at.legal)) == (1, ["4C", "5C"])


def test_a_revolution_reverses_the_ranks():
    at = president("8C 8D 8H 8S 9C/3C KC/4C", "8C,8D,8H,8S pass pass 9C", revolutions=True)
    assert list(at.legal) == ["3C", "pass"]


def test_the_beggar_gives_up_the_best_card_in_secret():
    at = president("3C/4C/5C 6C", "3C 4C")
    game, state = at.game, at.state
    assert (state.scorecard.totals, at.to_move) == ((2, 1, 0), 2)
    best = max(state.hands[2], key=state.ladder.height)
    assert {move[0] for move in at.legal} == {best.code[0]}
    assert game.announce(state, best.code, 1) == "{name} hands over a card"
    at = after(at, f"{best.code} {state.hands[0][0].code}")
    assert best in at.state.hands[0] and at.to_move == 0 and not at.state.debts


def test_an_attack_is_beaten_in_suit_or_by_a_trump():
    at = durak("9H 7C/8H TH 6S AD/", "9H")
    assert list(at.legal) == ["TH", "6S", "take"]
    with pytest.raises(IllegalMove, match="only higher hearts or a trump"):
        after(at, "AD")


def test_the_attacker_draws_first_and_the_defender_last():
    at = durak("6H 7C 8C 9C TC JC/7H 6D 8D 9D TD JD/AC KS", "6H 7H pass")
    assert [hand[-2:] for hand in codes(at)] == ["AC", "KS"] and at.to_move == 1
    assert (1, Card.parse("KS")) in at.state.known


def test_cards_are_thrown_in_up_to_what_the_defender_held_and_the_taker_misses_a_turn():
    at = durak("6H 6C AC/7D 8D/6D KC/", "6H take pass 6D")
    assert (codes(at), at.to_move) == (["6C AC", "7D 8D 6H 6D", "KC"], 2)
    assert durak("6H AC/7D 8D/6D KC/", "6H take pass", attackers="one player").state.bouts == 1


def test_an_attack_is_passed_on_only_to_a_hand_that_can_meet_it():
    at = durak("6H 7C 8C/6D 9D/", "6H transfer:6D", transfers=True)
    assert (at.to_move, len(at.state.bout.attacks)) == (0, 2)
    assert list(durak("6H 7C/6D 9D/", "6H", transfers=True).legal) == ["take"]


def test_the_last_with_cards_is_the_fool_unless_both_go_out():
    assert durak("6H/7H 8C/", "6H 7H").outcome.winners == (0,)
    assert durak("6H/7H/", "6H 7H").outcome.winners == ()


def test_the_opponent_works_out_an_ending():
    at = durak("6H AS/7H 8C/")
    assert Opponent().choose_gently(at.game, at.view(0), Rng(1), "medium") == "6H"
    assert Opponent().choose(at.game, at.view(0), Rng(1), Stop(1e6)) == "AS"
