"""The parts of a trick file's rules page that are about scoring and winning."""

from collections.abc import Iterator, Mapping

from parlour._base.phrases import counted, joined, listed, say
from parlour.kit._tricks.language.description import BY_CARDS
from parlour.kit._tricks.rules.names import faces_name
from parlour.kit._tricks.rules.plan import Plan


def scoring(plan: Plan) -> Iterator[str]:
    by = plan.words["score.by"]
    yield from _card_points(plan) if by in BY_CARDS else ()
    yield from (
        _by_bids
        if by == "bids"
        else _by_contract
        if "contract" in by or by == "bid value"
        else _otherwise
    )(plan)


def ending(plan: Plan) -> Iterator[str]:
    words, wins = plan.words, plan.words["match.wins"]
    if wins == "last left in":
        yield say("Whoever takes no trick in a hand is out, and the last left in wins.")
        return
    if words["match.tricks"] != "none":
        yield say("Taking {tricks} tricks in one hand wins the game.", tricks=words["match.tricks"])
    if (target := words["match.target"]) != "none":
        if wins != "declarer only":
            yield say(
                "The game ends with the hand in which somebody reaches {target}.", target=target
            )
        if "declarer" in wins:
            yield say(
                "A declarer who makes the contract and has {target} wins, whatever the others "
                "have.",
                target=target,
            )
    if words["match.floor"] != "none":
        yield say(
            "The game ends if somebody falls to {total}.", total=_signed(words["match.floor"])
        )
    if target == "none" or words["match.deals"] != "auto":
        yield counted(plan.deals, "One hand is played.", "At most {count} hands are played.")
    yield say("The lowest total wins.") if wins == "lowest" else say("The highest total wins.")
    if words["match.play_on"] and words["deal.next"] == "the same":
        yield say("While the leaders are level, another hand is played, up to twice that many.")


def _signed(points: int) -> str:
    return str(points).replace("-", "−")


def _table(points: Mapping[str, int]) -> str:
    worth = ((faces_name(faces), _signed(n)) for faces, n in points.items() if n)
    return joined(", ", (joined(" = ", pair) for pair in worth))


def _card_points(plan: Plan) -> Iterator[str]:
    words = plan.words
    yield say("Cards in tricks are worth: {points}.", points=_table(words["points.cards"]))
    if words["points.trumps"]:
        yield say("As trumps, these differ: {points}.", points=_table(words["points.trumps"]))
    if words["points.last_trick"]:
        yield say("The last trick is worth {points}.", points=words["points.last_trick"])
    plain, royal = words["points.marriage"], words["points.royal_marriage"]
    if plain:
        yield say(
            "Leading a king or a queen while you hold the other declares a marriage, worth "
            "{points}, or in trumps {royal}.",
            points=plain,
            royal=royal or plain,
        )
    elif royal:
        yield say(
            "Holding the king and queen of trumps is worth {points}, when you play the first.",
            points=royal,
        )
    if words["points.runs"]:
        yield say(
            "Runs in suit of three cards and more are worth {points}.",
            points=listed(words["points.runs"]),
        )
    if words["points.fours"]:
        yield say("Four of a rank are worth: {points}.", points=_table(words["points.fours"]))
    if words["points.runs"] or words["points.fours"]:
        yield say(
            "As the play begins, the side with the best of these shows and scores all that it has."
        )


def _each_trick(plan: Plan) -> str:
    points = plan.words["score.trick"]
    return say("Each trick scores {points}.", points=_signed(points)) if points else ""


def _every_trick(plan: Plan) -> str:
    points = plan.words["score.all_tricks"]
    return say("Taking every trick scores at least {points}.", points=points) if points else ""


def _by_bids(plan: Plan) -> Iterator[str]:
    words = plan.words
    yield say("Partners add their bids together.") if plan.sides < plan.players else ""
    yield (
        say("A bid is made only by taking exactly that many tricks.")
        if words["score.exact"]
        else ""
    )
    yield _each_trick(plan)
    if words["score.made"]:
        yield say("Making your bid scores {points}.", points=words["score.made"])
    if words["score.bid_trick"]:
        yield say(
            "You win {points} for each trick bid if you make the bid, and lose as much if not.",
            points=words["score.bid_trick"],
        )
    if words["score.overtrick"]:
        yield say(
            "Each trick over the bid scores {points}.", points=_signed(words["score.overtrick"])
        )
    if words["score.bags"]:
        yield say(
            "Tricks over the bid are bags, and every {bags} of them cost {points}.",
            bags=words["score.bags"],
            points=words["score.bag_penalty"],
        )
    if words["bidding.nil"]:
        yield say(
            "A nil wins or loses {points}. Any tricks that its player takes are over the bid, "
            "and no help to a partner.",
            points=words["score.nil"],
        )


def _by_contract(plan: Plan) -> Iterator[str]:
    words, by = plan.words, plan.words["score.by"]
    if by == "card contract":
        yield say(
            "Each side scores its card points. But if the declarer's side has fewer than another, "
            "that side gets them, apart from a marriage."
        )
    elif by == "contract":
        yield say(
            "The declarer's side scores {made} for taking the tricks that it bid, or with no "
            "number most of them. If not, the others score {set}.",
            made=words["score.made"],
            set=words["score.set"],
        )
    else:
        bids = plan.ladder(max(plan.sizes))
        yield say(
            "The declarer's side wins its bid's value by taking those tricks, and loses it if "
            "not. From the lowest, the bids are worth {values}.",
            values=joined(", ", [*(bid.value for bid in bids[:6]), "…" * (len(bids) > 6)]),
        )
        if words["score.trick"]:
            yield say(
                "The others score {points} for each of their tricks.", points=words["score.trick"]
            )
    yield _every_trick(plan)
    if by == "contract" and words["bidding.alone"] and words["score.alone"]:
        yield say("Doing so alone scores {points}.", points=words["score.alone"])
    if by == "bid value" and words["bidding.misere"]:
        yield say(
            "A misère, worth {points}, is to take no trick, alone and with no trump suit.",
            points=words["bidding.misere"],
        )
    if by == "bid value" and words["bidding.open_misere"]:
        yield say(
            "An open misère, worth {points}, is played face up after the first trick.",
            points=words["bidding.open_misere"],
        )


def _otherwise(plan: Plan) -> Iterator[str]:
    words = plan.words
    match words["score.by"]:
        case "tricks":
            yield _each_trick(plan)
            if words["bidding.quotas"]:
                yield say("Your quota is taken off your tricks.")
            elif words["score.book"]:
                yield say("The first {book} tricks score nothing.", book=words["score.book"])
            if not words["score.while_drawing"]:
                yield say("Tricks count only once the stock is gone.")
        case "cards":
            yield counted(
                words["score.divide"],
                "You score your card points.",
                "You score 1 for every {count} card points.",
            )
            yield {
                "add": say(
                    "Take every card that counts against you, and you shoot the moon: everybody "
                    "else scores them instead."
                ),
                "subtract": say(
                    "Take every card that counts against you, and you shoot the moon: they are "
                    "taken off your total."
                ),
            }.get(words["score.moon"], "")
        case "honours":
            yield say(
                "A point each goes to whoever takes the highest trump in play, the lowest, the "
                "jack of trumps, and the most card points."
            )
            yield say(
                "A declarer who makes fewer points than the bid scores none, and loses the bid."
            )
        case "race":
            yield say(
                "The first to {goal} card points wins the hand at once, or else the last trick "
                "does, for 1. A marriage counts once you have a trick.",
                goal=words["score.goal"],
            )
            yield say(
                "Reaching it scores 1, or 2 if the loser has less than half of that, or 3 if they "
                "have no trick."
            )
            if words["stock.close"]:
                yield say(
                    "Whoever closes the stock is paid by what the other had then, and by failing "
                    "gives them 2, or 3 if they had no trick."
                )
        case _:
            yield say(
                "The declarer plays against the rest, and needs more than half of the card "
                "points. The kitty counts for the declarer."
            )
            yield say(
                "A game's base is 9 for diamonds, 10 for hearts, 11 for spades, 12 for clubs, and "
                "24 for grand, which has no trump suit."
            )
            yield say(
                "It is multiplied by one more than the top trumps that the declarer holds, or "
                "lacks, in a row. Add one each for leaving the kitty, for either side having a "
                "quarter of the points or less, and for taking every trick."
            )
            yield say(
                "Null is to take no trick, with no trumps and the ranks in their plain order. It "
                "is worth 23, or 35 without the kitty, and face up 46 or 59."
            )
            yield say("A lost game costs double. A game that is worth less than the bid is lost.")
