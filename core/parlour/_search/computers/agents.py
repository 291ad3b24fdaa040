"""What may sit in a seat of a match or a study: a level, or somebody's own function."""

import pickle
from collections.abc import Callable, Sequence
from typing import Any

from parlour._base.errors import BadInput, IllegalMove
from parlour._contract.stop import Cancelled, never
from parlour._play.line import Line
from parlour._play.seats import ENGINE, read_seats
from parlour._search.computers.opponents import choose_move, prepare

Agent = str | Callable[[dict[str, Any]], str]


def read_agents(given: Sequence[object], jobs: int = 1) -> list[Agent]:
    """Each level under its usual name, and each function as it is."""
    agents: list[Agent] = [each if callable(each) else _level(each) for each in given]
    for agent in agents if jobs != 1 else ():
        try:
            pickle.dumps(agent)
        except (pickle.PicklingError, AttributeError, TypeError):
            raise BadInput(
                "{name} cannot be sent to other processes; define it at the top of a module, "
                "or use one job",
                name=name_of(agent),
            ) from None
    return agents


def name_of(agent: Agent) -> str:
    return agent if isinstance(agent, str) else getattr(agent, "__name__", type(agent).__name__)


def prepare_for(line: Line, agents: Sequence[Agent]) -> None:
    """Compile a kernel once, before any job needs it."""
    prepare(line, [agent if isinstance(agent, str) else "random" for agent in agents])


def moves_by(
    agent: Agent, line: Line, seconds: float, seed: str = "", cancelled: Cancelled = never
) -> list[str]:
    """Its move for the seat whose turn it is, or the several that a notation writes as one."""
    if isinstance(agent, str):
        return [choose_move(line, agent, seconds, seed, cancelled=cancelled)]
    answer = agent(line.summary(line.position.to_move or 0))
    try:
        return line.recognise(answer)
    except IllegalMove as error:
        raise IllegalMove(
            "the agent {name} failed at move {number}: {error}",
            name=name_of(agent),
            number=line.cursor + 1,
            error=error,
        ) from None


def _level(given: object) -> str:
    level = read_seats([f"computer:{given}"])[0].level or ""
    if level == ENGINE:
        raise BadInput("a match is between levels; an engine plays only at a table")
    return level
