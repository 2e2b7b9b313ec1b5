"""`sharp`, as in `gofish.bots.sharp`, and the two lesser bots that the study measures it against."""

from swapfish.gofish.bots.memory import PAIR_HUNCH, SET_HUNCH
from swapfish.gofish.bots.sharp import CATCH, CATCH_IN_A_DUEL
from swapfish.lab.gofish.compiled import Table, kernel, lowest, ones, roll
from swapfish.lab.gofish.piles import count, mask_of, wants_of, wants_with
from swapfish.lab.gofish.simple import steady
from swapfish.lab.gofish.table import FORGETFUL, ONE_STEP


@kernel
def sharp(table: Table, seat: int) -> tuple[int, int]:
    askable, level = table.holders & ~(1 << seat), table.level[seat]
    # With no memory nothing is ever ruled out, and the best ask could be the same miss for ever.
    if level == FORGETFUL and table.top == table.cards:
        return steady(table, seat)
    values = table.highest + 1
    _work_out_odds(table, seat, level != FORGETFUL)
    catch, wants = CATCH if ones(askable) > 1 else CATCH_IN_A_DUEL, table.wants[seat]
    best = 0.0
    for value in range(1, values):
        leads = 0.0
        if wants >> value & 1:
            leads = 1.0
        elif table.likeliest[value] and level != ONE_STEP:
            second = wants_with(table, table.hand[seat], wants, value) & table.alive & ~(1 << value)
            while second:
                leads = max(leads, 0.9 * table.likeliest[lowest(second)])
                second &= second - 1
        table.worth[value] = catch + leads
        best = max(best, table.likeliest[value] * table.worth[value])
    ask, ties = (0, 0), 0
    for value in range(1, values):
        if table.likeliest[value] * table.worth[value] >= best - 1e-9:
            for whom in range(table.players):
                if askable >> whom & 1 and table.odds[whom, value] * table.worth[value] >= best - 1e-9:
                    ties += 1
                    if not roll(table, ties):
                        ask = whom, value
    return ask


@kernel
def _work_out_odds(table: Table, seat: int, remembers: bool) -> None:
    askable, values = table.holders & ~(1 << seat), table.highest + 1
    unknown = table.live - table.hand[seat]
    for whom in range(table.players):
        if whom != seat and remembers:
            unknown -= table.known[whom]
    about = 0
    for value in range(1, values):
        table.unknown[value], table.likeliest[value] = count(table, unknown, value), 0.0
        about |= (table.unknown[value] > 0) << value
    trust = PAIR_HUNCH if table.max_set == 2 else SET_HUNCH
    for whom in range(table.players):
        if not askable >> whom & 1:
            continue
        known = table.known[whom] if remembers else 0
        lacks, hidden = wants_of(table, known), table.hidden[whom] if remembers else table.size[whom]
        hunches = table.hunches[whom] & about & ~lacks if remembers else 0
        unexplained = max(0.1, 1 - trust * ones(hunches) / max(1, hidden))
        for value in range(1, values):
            table.odds[whom, value] = 1.0
        for card in range(hidden):
            possible, total = about & ~(table.ruled_out[whom, card] | lacks) if remembers else about, 0
            for value in range(1, values):
                total += (possible >> value & 1) * table.unknown[value]
            share = unexplained / max(1, total)
            for value in range(1, values):
                table.odds[whom, value] *= 1 - share * ((possible >> value & 1) * table.unknown[value])
        sure = mask_of(table, known)
        for value in range(1, values):
            absent = table.odds[whom, value]
            if hunches >> value & 1 and absent < 1:
                absent *= 1 - trust
            table.odds[whom, value] = 1.0 if sure >> value & 1 else 1 - absent
            table.likeliest[value] = max(table.likeliest[value], table.odds[whom, value])
