"""Functions in seats, the environments for learning, and a session in a notebook."""

import re
from xml.etree import ElementTree

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import parlour
from parlour import BadInput, IllegalMove
from parlour._contract.rng import Rng
from parlour._play.line import Line
from parlour.rl._actions import Actions
from parlour.rl._sampling import Sampled
from support.mods import ROOT, write_examples

# They advise a plain array and no mask, as PettingZoo's own board games are also advised.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def first(summary):
    return summary["legal"][0]


def test_a_function_sees_only_its_own_seats_summary():
    seen = []

    def spy(summary):
        seen.append(summary)
        return first(summary)

    [played] = parlour.match("crazy-eights", ["random", spy], 1, deal=4)
    session, expected = parlour.start("crazy-eights", deal=4, players=2), []
    for move in played.moves:
        expected += [session.summary(1)] if session.to_move == 1 else []
        session.play(move)
    assert seen == expected and len(seen) > 3
    assert {(each["deal"], *set(each["places"]["h0"])) for each in seen} == {(None, "??")}


def test_a_match_tells_which_seat_won_as_well_as_which_player():
    played = list(parlour.match("four-in-a-row", [first, first], 2))
    assert [(each.winners, each.winning_seats) for each in played] == [((0,), (0,)), ((1,), (0,))]


@pytest.mark.parametrize(("move", "why"), [("z99", "cannot play 'z99'"), (None, "a move is text")])
def test_an_agents_bad_move_is_blamed_on_it(move, why):
    def careless(summary):
        return move

    with pytest.raises(IllegalMove, match=f"the agent careless failed at move 2: {why}"):
        parlour.study("hex", levels=[first, careless])


@pytest.mark.parametrize("game", ["kalah", "go-fish", "klondike", "tic-tac-toe"])
def test_pettingzoo_accepts_any_game(game):
    write_examples()
    api_test(parlour.rl.env(game), num_cycles=60)


def test_an_action_is_one_move_and_the_mask_is_the_legal_moves():
    env, luck = parlour.rl.env("breakthrough"), np.random.default_rng(1)
    env.reset(seed=1)
    while not env.session.outcome:
        legal = np.flatnonzero(env.last()[0]["action_mask"])
        assert sorted(env.moves[action] for action in legal) == sorted(env.session.legal_moves())
        env.step(action := luck.choice(legal))
        assert env.session.moves[-1] == env.moves[action]
    [winner] = env.session.outcome.winners
    assert env.rewards == {f"player_{winner}": 1, f"player_{1 - winner}": -1}
    env.reset()
    with pytest.raises(IllegalMove, match="mask does not allow"):
        env.step(env.moves.index("a1-h8"))


def test_moves_that_were_never_sampled_are_filled_in_or_spelt():
    env = parlour.rl.env("kalah")
    env._episode.actions = Actions(Sampled({"a"}))
    env.reset()
    letter, end = env.actions_for("c")
    env.step(letter)
    assert (env.session.moves, env.last()[0]["action_mask"].sum()) == ([], 1)
    spelt = env.observation_parts["spelt"]
    assert [env.observe(agent)["observation"][spelt].sum() for agent in env.agents] == [1, 0]
    env.step(end)
    assert env.session.moves == ["c"]
    actions = Actions(Sampled({"bet:2", "bet:5", "a1-b1"}, dict.fromkeys(["a1", "b1"], "square")))
    assert " ".join(actions.moves) == "a1-a1 a1-b1 b1-a1 b1-b1 bet:2 bet:3 bet:4 bet:5"


def test_hidden_cards_make_no_difference_to_an_observation():
    env = parlour.rl.env("go-fish")
    env.reset(options={"deal": 3})
    session, before = env.session, [env.observe(agent) for agent in env.agents]
    other = session.game.guess(session.game.view(session.state, 0), Rng("other hands"))
    env._episode._begin(Line(session.listing, session.game, 4, first=other))
    same = [
        all(np.array_equal(was[key], env.observe(agent)[key]) for key in was)
        for was, agent in zip(before, env.agents, strict=True)
    ]
    assert same == [True, False, False]


def test_gymnasium_accepts_a_game_for_one():
    check_env(parlour.rl.gym_env("klondike"), skip_render_check=True)
    env, is_over = parlour.rl.gym_env("yacht", players=1), False
    _, info = env.reset(seed=2)
    assert env.step(info["action_mask"].argmin())[4]["illegal"] and not env.session.moves
    while not is_over:
        _, reward, is_over, _, info = env.step(info["action_mask"].argmax())
    assert reward == env.session.summary()["scores"][0] > 0
    with pytest.raises(BadInput, match="for 2 players"):
        parlour.rl.gym_env("kalah")


def test_the_manuals_agent_beats_random(capsys):
    page, names = (ROOT / "docs/agents.md").read_text("utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.S):
        exec(example, names)
    assert names["won"] > 160


def test_a_notebook_shows_the_table_and_no_hidden_card():
    session = parlour.start("go-fish", deal=3)
    picture = ElementTree.fromstring(session._repr_svg_())
    assert "Player 1 to move" in "".join(picture.itertext())
    hands = [cards for name, cards in session.summary()["places"].items() if name[0] == "h"]
    assert len(picture.findall(".//{*}use")) == sum(map(len, hands)) + 2  # and the stock's top
    other = session.game.guess(session.game.view(session.state, 0), Rng("other hands"))
    twin = parlour.Session(Line(session.listing, session.game, 4, first=other))
    assert twin._repr_html_() == session._repr_html_() != session.again(4)._repr_html_()
