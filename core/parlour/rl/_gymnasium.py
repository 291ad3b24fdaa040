"""A game for one, as Gymnasium has it."""

from typing import Any

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray

from parlour._base.errors import IllegalMove
from parlour._search.findings import LONGEST_GAME
from parlour.rl._episode import Episode, Face
from parlour.rl._observations import LIMIT

Observation = NDArray[np.float32]


class SoloEnv(Face, Env[Observation, Any]):
    """Many learners know no mask, so an action that it forbids wastes a step and is no error."""

    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        self._episode, self.render_mode, self._wasted = episode, render_mode, 0
        self.metadata = {"render_modes": ["ansi"], "render_fps": 1}
        self.action_space = spaces.Discrete(episode.actions.count)
        self.observation_space = spaces.Box(-LIMIT, LIMIT, (episode.observations.size,), np.float32)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each action that is allowed. Each `info` has it too, as `action_mask`."""
        return self._episode.mask(0)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.deal(self.np_random, options)
        self._wasted = 0
        return self._episode.observation(0), {"action_mask": self.action_masks()}

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode, is_illegal = self._episode, False
        try:
            episode.act(action)
        except IllegalMove:
            self._wasted, is_illegal = self._wasted + 1, True
        reward = 0.0 if is_illegal else episode.rewards()[0]
        is_cut_short = episode.is_too_long or self._wasted >= LONGEST_GAME
        info = {"action_mask": self.action_masks(), "illegal": is_illegal}
        return episode.observation(0), reward, self.session.outcome is not None, is_cut_short, info
