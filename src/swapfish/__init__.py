"""Addition Go Fish and the Trading Game.

The public library is this module, `swapfish.gofish`, `swapfish.trading` and `swapfish.records`, and of those only
the names in `__all__`. Every other module is private and may change in any release.
"""

from swapfish.core.errors import BadInput, Refused
from swapfish.core.game import End, Outcome

__all__ = ["BadInput", "End", "Outcome", "Refused", "__version__"]
__version__ = "0.1.0"
