"""Addition Go Fish as a PettingZoo environment, played by the reference rules."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from swapfish import BadInput, Refused, gofish
from swapfish.core.reasons import Code
from swapfish.gofish.bots.memory import recall
from swapfish.gofish.sums import cards_in, every_set
from swapfish.records import Record
from swapfish.records.gofish import MOST_MOVES

Observation = dict[str, NDArray[np.int8]]


def env(preset: str = "rook", players: int = 4, render_mode: str | None = None) -> Any:  # noqa: ANN401
    """`preset` is any ready level."""
    return OrderEnforcingWrapper(GoFishEnv(preset, players, render_mode))


class GoFishEnv(AECEnv):  # type: ignore[misc]
    """The agent to move is whoever must lay, or else whoever asks. The winners share a reward of 1 at the end.

    The first actions are asks: `(seats to the left - 1) * len(values) + values.index(value)`. The rest lay `sets`.
    """

    metadata: ClassVar = {"name": "swapfish_go_fish_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(self, preset: str = "rook", players: int = 4, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise BadInput(Code.RENDER_MODE, f"there is no render mode {render_mode!r}: choose from ansi, human")
        self.render_mode, self._preset, self._rng = render_mode, preset, Random()
        view = gofish.deal(preset, players=players, seed=0).view(None)
        self.values, self.sets = view.values, tuple(every_set(view.deck, view.rules))
        self._needs = np.array([self._counts(cards_in(terms, view.rules)) for terms in self.sets])
        self._asks = (players - 1) * len(self.values)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        actions, figures = self._asks + len(self.sets), 2 * len(self.values) + 1 + players * (3 + 3 * len(self.values))
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, len(view.deck), (figures,), np.int8),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.game = self._deal = gofish.deal(self._preset, players=len(self.possible_agents), seed=self._rng)
        self._moves: list[gofish.Move] = []
        self._history: list[gofish.Event] = []
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0.0), dict.fromkeys(self.agents, 0.0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        """The hand, the unseen cards and the stock's size; then for each seat from this one, its size, score,
        whether it must lay, the cards known to be there, the values known not to be, and the last one it asked for.
        """
        seat, players = self.possible_agents.index(agent), len(self.possible_agents)
        view = self.game.view(seat)
        notes = recall(view, self._history)
        asked = {event.seat: [event.value] for event in self._history if isinstance(event, gofish.Asked)}
        figures = [*self._counts(view.hand), *self._counts([*view.unseen.elements()]), view.stock_size]
        for other in ((seat + step) % players for step in range(players)):
            known, hidden = notes[other].known, notes[other].ruled_out
            lacks = [value not in known and all(value in card for card in hidden) for value in self.values]
            figures += [view.hand_sizes[other], view.outcome.scores[other], other in view.must_lay]
            figures += [*self._counts(known), *lacks, *self._counts(asked.get(other, []))]
        return {"observation": np.array(figures, np.int8), "action_mask": self._mask(seat)}

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises `Refused`, and changes nothing."""
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        seat = self.possible_agents.index(agent)
        if action is None or not self.action_space(agent).contains(action) or not self._mask(seat)[action]:
            raise Refused(Code.MASKED, f"{agent} cannot take action {action!r} now: see its action_mask")
        move = self.move_for(seat, int(action))
        self.game, events = self.game.play(move)
        self._moves.append(move)
        self._history += events
        winners = self.game.outcome.winners
        self.rewards = {name: 1 / len(winners) if n in winners else 0.0 for n, name in enumerate(self.agents)}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, bool(winners))
        self.truncations = dict.fromkeys(self.agents, not winners and len(self._moves) == MOST_MOVES)
        self._select()
        if self.render_mode == "human":
            self.render()

    def move_for(self, seat: int, action: int) -> gofish.Ask | gofish.Lay:
        if action >= self._asks:
            return gofish.Lay(seat, self.sets[action - self._asks])
        left, value = divmod(action, len(self.values))
        return gofish.Ask(seat, (seat + left + 1) % len(self.possible_agents), self.values[value])

    def record(self) -> Record:
        return Record(self._deal, tuple(self._moves))

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return repr(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[
            self.game.must_lay[0] if self.game.must_lay else self.game.turn or 0
        ]

    def _mask(self, seat: int) -> NDArray[np.int8]:
        mask, hands = np.zeros(self._asks + len(self.sets), np.int8), self.game.hands
        if self.game.outcome.over or self.possible_agents[seat] != self.agent_selection:
            return mask
        if self.game.must_lay:
            mask[self._asks :] = (self._needs <= self._counts(hands[seat])).all(axis=1)
        else:
            mask[: self._asks] = np.repeat([bool(hand) for hand in hands[seat + 1 :] + hands[:seat]], len(self.values))
        return mask

    def _counts(self, cards: Sequence[int]) -> list[int]:
        counts = Counter(cards)
        return [counts[value] for value in self.values]
