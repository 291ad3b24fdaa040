"""The language of patiences, as `descriptions.FileLanguage` has it."""

from functools import lru_cache
from typing import Any

from parlour._base.blame import blame
from parlour._base.errors import BadInput
from parlour._contract.game import AnyGame, overridden
from parlour._contract.rng import Rng
from parlour.kit._language.description import Description, Flaw
from parlour.kit._patience_language.description import PatienceDescription
from parlour.kit._patience_language.plan import Plan
from parlour.kit._patience_language.validation import check_goal, check_plan
from parlour.kit.described import Described
from parlour.kit.patience import Patience

WORDS, PLAIN = PatienceDescription, Described
_TRIAL_DEALS = 30


@lru_cache(maxsize=64)
def words_of(game: AnyGame) -> Description | None:
    if not isinstance(game, Patience):
        return None
    owner = next(cls for cls in type(game).__mro__ if "in_words" in vars(cls))
    if owner is not Patience and not isinstance(game, Described) and overridden(type(game), owner):
        return None
    with blame(game.id):
        if (words := game.in_words()) is None:
            return None
        # A subclass may lay a dotted key over the table that it inherits.
        return PatienceDescription(dict(PatienceDescription.flattened(words)))


def python_beneath(game: type[Any]) -> type[Described]:
    written = (c for c in game.__mro__ if issubclass(c, Described) and c.__module__ != __name__)
    return next(written, Described)


@lru_cache(maxsize=1024)
def game_of(words: Description, beneath: type[Described], name: str, title: str) -> type[Described]:
    members = {"id": name, "title": title, "description": words, "__module__": __name__}
    made: type[Described] = type(beneath.__name__, (beneath,), members)
    check_plan(plan := Plan(words))
    if beneath is not Described:
        _check_piles_kept(plan, Plan(PatienceDescription(beneath().in_words())))
    game = made()
    try:
        dealt = game.setup(Rng(1))
    except BadInput as error:
        raise Flaw(str(error), "tableau.cards", "foundations.start", "goal") from None
    if beneath is Described:  # Python may add the very moves that the words lack
        check_goal(plan, game.pile_groups(), dealt)
    if all(game.outcome(game.setup(Rng(deal))) for deal in range(1, _TRIAL_DEALS)):
        raise Flaw(
            "the game is over before its first move, deal after deal", "goal", "tableau.build"
        )
    return made


def trimmed(words: Description) -> Description:
    return words


def check_file(words: Description) -> None:
    pass


def _check_piles_kept(plan: Plan, written: Plan) -> None:
    """Rules in Python may name any kind of pile that their own game has."""
    now, before = _kinds_in(plan), _kinds_in(written)
    if lost := sorted(before - now):
        keys = (f"{lost[0]}.count", "stock.to", "tableau.gaps", "tableau.cards")
        raise Flaw("the base has rules in Python, which need its {lost}", *keys, lost=lost[0])


def _kinds_in(plan: Plan) -> set[str]:
    others = {"stock": plan.in_stock, "waste": plan.words["stock.to"] == "waste"}
    return {kind for kind, count in (plan.counts | others).items() if count}
