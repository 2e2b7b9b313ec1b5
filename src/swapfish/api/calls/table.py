"""Every call, by the name that the client knows it by."""

from swapfish.api.calls import house_rules, paper, progress, trials
from swapfish.api.calls.call import Call
from swapfish.core.errors import BadInput
from swapfish.core.shapes import quoted

CALLS: dict[str, Call] = {
    "house-rules": Call(house_rules.kept),
    "keep-house-rules": Call(house_rules.keep),
    "forget-house-rules": Call(house_rules.forget),
    "try-trading": Call(trials.try_trading),
    "try-go-fish": Call(trials.try_go_fish),
    "paper-lesson": Call(paper.lesson),
    "paper-switch": Call(paper.switch),
    "paper-hand": Call(paper.check_hand),
    "groups": Call(progress.groups),
    "keep-group": Call(progress.keep_group),
    "forget-group": Call(progress.forget_group),
    "group-report": Call(progress.group_report, slow=True),
    "room-report": Call(progress.room_report, slow=True),
}


def call_named(name: str) -> Call:
    if name not in CALLS:
        raise BadInput("malformed", f"there is no call {quoted(name)}")
    return CALLS[name]
