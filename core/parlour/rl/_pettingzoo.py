"""Any game, as PettingZoo's agents take turns at it."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from parlour.rl._episode import Episode, Face
from parlour.rl._observations import LIMIT


class TableEnv(Face, AECEnv):  # type: ignore[misc]  # PettingZoo has no types
    """`player_0` is seat 0. An observation has an `observation` and an `action_mask`."""

    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        super().__init__()
        self._episode, self.render_mode, self._luck = episode, render_mode, np.random.default_rng()
        name = episode.session.listing.id
        self.metadata = {"name": name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(episode.players)]
        count, size = episode.actions.count, episode.observations.size
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-LIMIT, LIMIT, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The seed decides this deal and those after it, unless `options` names a `deal`."""
        if seed is not None:
            self._luck = np.random.default_rng(seed)
        self._episode.deal(self._luck, options)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._skip_agent_selection = None
        self._follow()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episode = self.possible_agents.index(agent), self._episode
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
        else:
            self._episode.act(action)
            self._follow()

    def _follow(self) -> None:
        episode, agents, outcome = self._episode, self.agents, self.session.outcome
        self.agent_selection = agents[self.session.to_move or 0]
        self.rewards = dict(zip(agents, episode.rewards(), strict=True))
        self.terminations = dict.fromkeys(agents, outcome is not None)
        self.truncations = dict.fromkeys(agents, episode.is_too_long)
        self.infos = {agent: outcome.summary() if outcome else {} for agent in agents}
        self._accumulate_rewards()
