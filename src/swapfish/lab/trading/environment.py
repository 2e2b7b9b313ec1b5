"""The Trading Game as a PettingZoo environment, in the rounds of the stated model.

Two pupils who meet show each other their cards. The winner of the toss proposes swaps until the other accepts one,
or passes. Proposing one's gains from the best down, and accepting any gain, is the stated model.
"""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from swapfish import trading
from swapfish.core.errors import BadInput, Refused
from swapfish.core.reasons import Code
from swapfish.records import Record
from swapfish.sim.rounds import Dice, Floor, pair_off
from swapfish.sim.trading import Experiment, record_of

Observation = dict[str, np.ndarray[Any, Any]]

NO, ACCEPT, FIRST_SWAP = 0, 1, 2
"""`FIRST_SWAP + give * hand + get` proposes one's own card at place `give` for the partner's at place `get`."""
CARD = ("word", "value", "held by me", "held by my partner", "in the proposal")


def env(**setup: Any) -> Any:  # noqa: ANN401
    """A `TradingEnv` that says so if it is used before `reset`, as PettingZoo's own do."""
    return OrderEnforcingWrapper(TradingEnv(**setup))


class TradingEnv(AECEnv[str, Observation, int]):  # type: ignore[misc]
    """An observation has a row of `CARD` for each of one's own cards, and then for the partner's, or zeros.

    A last row has the rounds left after this one, the pupils, the words, and the least and the greatest value.
    Each pupil's only reward is their score at the bell.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "swapfish_trading_v0",
        "render_modes": ["ansi"],
        "is_parallelizable": False,
    }
    agent_selection: str
    _proposal: tuple[int, int] | None

    def __init__(
        self,
        students: int = 30,
        rounds: int = 10,
        hand: int = 4,
        multipliers: Mapping[int, int] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if rounds < 1:
            raise BadInput(Code.ROUNDS, f"an episode needs at least one round, not {rounds}")
        if render_mode not in (None, "ansi"):
            raise BadInput(Code.RENDER_MODE, f"render_mode is None or 'ansi', not {render_mode!r}")
        self._experiment = Experiment("scorer", ("scorer",), students, rounds, hand=hand, multipliers=multipliers or {})
        self._experiment.deal(0)
        self._rng, self._hand, self.render_mode = Random(), hand, render_mode
        self.possible_agents = [f"pupil_{seat}" for seat in range(students)]
        self._actions = FIRST_SWAP + hand * hand
        self.action_spaces = {agent: spaces.Discrete(self._actions) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observations() for agent in self.possible_agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        deal, dice = self._experiment.deal(self._rng.getrandbits(63))
        self._floor, self._swaps = Floor(deal, (), Dice(dice)), list[trading.Swap]()
        self._words = {word: number for number, word in enumerate(deal.values, start=1)}
        self.agents = list(self.possible_agents)
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = dict.fromkeys(self.agents, False), dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._meetings = self._all_meetings()
        self._next_meeting()

    def observe(self, agent: str) -> Observation:
        seat, hands, values = self.possible_agents.index(agent), self._floor.hands, self._floor.deal.values
        talking = seat in self._pair
        mine, theirs = hands[seat], hands[sum(self._pair) - seat] if talking else ()
        rows = np.zeros((2 * self._hand + 1, len(CARD)), np.int16)
        for place, word in enumerate(mine + theirs):
            rows[place] = self._words[word], values[word], mine.count(word), theirs.count(word), 0
        if talking and self._proposal:
            give, get = self._proposal if seat == self._pair[0] else reversed(self._proposal)
            rows[[give, self._hand + get], -1] = 1
        rows[-1] = self._rounds_left, len(hands), len(values), min(values.values()), max(values.values())
        mask = np.zeros(self._actions, np.int8)
        if talking and agent == self.agent_selection:
            mask[self._legal()] = 1
        return {"observation": rows, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or action not in self._legal():
            raise Refused(Code.ILLEGAL_ACTION, f"{self.agent_selection} may take actions {self._legal()}, not {action}")
        picker, partner = self._pair
        if self._proposal and action == ACCEPT:
            (give, get), hands = self._proposal, self._floor.hands
            self._swaps.append(self._floor.swap(picker, partner, (hands[picker][give],), (hands[partner][get],)))
            self._next_meeting()
        elif self._proposal:
            self._proposal, self.agent_selection = None, self.possible_agents[picker]
        elif action == NO:
            self._next_meeting()
        else:
            self._proposed.add(action)
            self._proposal = divmod(int(action) - FIRST_SWAP, self._hand)
            self.agent_selection = self.possible_agents[partner]

    def record(self) -> Record:
        """The game so far, closed by the bell."""
        return record_of(self._floor.deal, self._swaps)

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        hands = zip(self.possible_agents, self._floor.hands, strict=True)
        return "\n".join(
            f"{agent}: {', '.join(hand)} ({self._floor.score(n)})" for n, (agent, hand) in enumerate(hands)
        )

    def close(self) -> None:
        """There is nothing to release."""

    def _observations(self) -> spaces.Dict:
        rows = spaces.Box(0, np.iinfo(np.int16).max, (2 * self._hand + 1, len(CARD)), np.int16)
        return spaces.Dict({"observation": rows, "action_mask": spaces.Box(0, 1, (self._actions,), np.int8)})

    def _all_meetings(self) -> Iterator[tuple[int, tuple[int, ...]]]:
        for left in reversed(range(self._experiment.rounds)):
            for seat, partner, luck in pair_off(self._experiment.students, self._floor.dice):
                yield left, (partner, seat) if luck % 2 else (seat, partner)

    def _next_meeting(self) -> None:
        self._rounds_left, self._pair = next(self._meetings, (0, ()))
        self._proposal, self._proposed = None, set[int]()
        self.agent_selection = self.possible_agents[self._pair[0] if self._pair else 0]
        if not self._pair:
            self.rewards = {agent: self._floor.score(seat) for seat, agent in enumerate(self.agents)}
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def _legal(self) -> list[int]:
        """Of cards alike, only the first can be named. No swap is proposed twice."""
        if self._proposal:
            return [NO, ACCEPT]
        mine, theirs = (self._floor.hands[seat] for seat in self._pair)
        swaps = {FIRST_SWAP + mine.index(a) * self._hand + theirs.index(b) for a in mine for b in theirs if a != b}
        return [NO, *sorted(swaps - self._proposed)]
