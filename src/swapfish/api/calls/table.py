from swapfish.api.routes import CALLS

call_named = CALLS.__getitem__

__all__ = ["CALLS", "call_named"]
