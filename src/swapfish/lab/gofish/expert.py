"""The full search of `expert`. `gofish.bots.expert` explains it, and is the same search made small."""

from swapfish.gofish.bots import tuning
from swapfish.lab.gofish.compiled import Table, inlined, kernel, lowest, ones
from swapfish.lab.gofish.guesses import sample_deals
from swapfish.lab.gofish.piles import count, least, list_sets, size_of, wants_of
from swapfish.lab.gofish.table import BEAM, COPIES, SETS, VALUES, WORDS

DEPTH = 5


@kernel
def expert(table: Table, seat: int) -> tuple[int, int]:
    """The value is 0 if there is no plan."""
    sample_deals(table, seat)
    hand, shown = table.hand[seat], table.known[seat]
    table.unseen = size_of(table, table.live - hand)
    start = table.plan[0]
    start.hand, start.shown, start.first, start.reach, start.gain = hand, shown, 0, 1.0, 0.0
    start.kept = _kept(table, seat, hand, shown)
    for whom in range(table.players):
        start.taken[whom] = 0
    for word in range(WORDS):
        start.deals[word] = -1
    table.best_first, table.best_gain, table.plans = 0, -1e9, table.deals >= tuning.FEWEST_DEALS
    for depth in range(DEPTH):
        # The two halves of `table.plan` take turns to hold the beam and the longer plans.
        beam, plans, table.plans = depth % 2 * BEAM, table.plans, 0
        for plan in range(beam, beam + plans):
            for whom in range(table.players):
                for value in range(1, table.highest + 1 if whom != seat else 0):
                    _extend(table, seat, table.plan[plan], whom, value, BEAM - beam)
    return table.best_first // VALUES, table.best_first % VALUES


@kernel
def expert_set(table: Table, seat: int) -> int:
    hand = table.hand[seat]
    table.unseen = size_of(table, table.live - hand)
    best, most = 0, -1e9
    for one in range(list_sets(table, hand, 0)):
        first = table.sets[one]
        shown, end = _less(table, table.known[seat], first), list_sets(table, hand - first, SETS)
        worth = _kept(table, seat, hand - first, shown) if end == SETS else -1e9
        # Only a hand as dealt holds more sets: three at most, and none of its cards are shown.
        for two in range(SETS, end):
            rest = hand - first - table.sets[two]
            third = wants_of(table, rest) & 1
            worth = max(worth, 1 + third + _kept(table, seat, rest * (1 - third), shown))
        if worth > most:
            best, most = first, worth
    return best


@kernel
def _kept(table: Table, seat: int, hand: int, shown: int) -> float:
    stock = table.cards - table.top
    if not hand:
        return tuning.REFILL if stock else tuning.OUT_OF_CARDS
    worth, late = 0.0, stock <= tuning.LATE_STOCK
    wanted = wants_of(table, hand) & table.alive if stock else 0
    while wanted:
        worth += tuning.LUCKY_DRAW * count(table, table.live - table.hand[seat], lowest(wanted)) / table.unseen
        wanted &= wanted - 1
    while hand:
        value = least(table, hand)
        hand -= table.unit[value]
        if count(table, shown, value):
            shown -= table.unit[value]
            base, slope = tuning.LATE_SHOWN_CARD if late else tuning.SHOWN_CARD
        else:
            base, slope = tuning.LATE_HIDDEN_CARD if late else tuning.HIDDEN_CARD
        worth += base + slope * value / table.target
    return worth


@kernel
def _less(table: Table, pile: int, gone: int) -> int:
    """Without those of the others that are there."""
    while gone:
        value = least(table, gone)
        gone -= table.unit[value]
        pile -= table.unit[value] * (count(table, pile, value) > 0)
    return pile


@inlined
def _extend(table: Table, seat: int, plan: Table, whom: int, value: int, longer: int) -> None:
    copy, caught = count(table, plan.taken[whom], value), 0
    if copy >= COPIES:
        return
    holding = table.holds[whom, value, copy]
    for word in range(WORDS):
        caught += ones(plan.deals[word] & holding[word])
    reach, partner = caught / table.deals, table.target - value
    if reach < tuning.LEAST_CHANCE:
        return
    gain = tuning.TAKING_A_SHOWN_CARD if count(table, table.known[whom], value) > copy else tuning.TAKING_A_HIDDEN_CARD
    gain += tuning.TAKING_FROM_A_LATER_SEAT * ((whom - seat) % table.players - table.players / 2)
    stocked = table.top < table.cards
    if stocked and size_of(table, plan.taken[whom]) + 1 == table.size[whom]:
        gain += tuning.GIVING_A_REFILL
    gain = plan.gain + reach * (gain - plan.kept)
    if partner <= table.highest and count(table, plan.hand - plan.shown, partner):
        gain += (plan.reach - reach) * (tuning.TELLING[0] + tuning.TELLING[1] * partner / table.target)
    unit, first = table.unit[value], plan.first or whom * VALUES + value
    sets = list_sets(table, plan.hand + unit, 0) if wants_of(table, plan.hand + unit) & 1 else 0
    for at in range(max(1, sets)):
        laid = table.sets[at] if sets else 0
        hand, shown = plan.hand + unit - laid, _less(table, plan.shown + unit, laid)
        kept = _kept(table, seat, hand, shown)
        total = gain + reach * ((sets > 0) + kept + (stocked and not hand) * tuning.ASKING_AFTER_A_REFILL)
        if total > table.best_gain:
            table.best_gain, table.best_first = total, first
        place = _place(table, longer, total + tuning.HOPE * reach) if hand else -1
        if place >= 0:
            new = table.plan[place]
            new.hand, new.shown, new.first, new.reach, new.gain, new.kept = hand, shown, first, reach, total, kept
            for other in range(table.players):
                new.taken[other] = plan.taken[other] + unit * (other == whom)
            for word in range(WORDS):
                new.deals[word] = plan.deals[word] & holding[word]


@inlined
def _place(table: Table, start: int, rank: float) -> int:
    """Where a longer plan goes, or -1. An equal rank means the same asks in another order."""
    worst = start
    for plan in range(start, start + table.plans):
        if abs(table.rank[plan] - rank) < 1e-9:
            return -1
        if table.rank[plan] < table.rank[worst]:
            worst = plan
    if table.plans < BEAM:
        worst = start + table.plans
        table.plans += 1
    elif table.rank[worst] > rank:
        return -1
    table.rank[worst] = rank
    return worst
