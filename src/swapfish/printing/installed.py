"""Typst has no build for ARM or 32-bit Windows, where all of Swapfish but printing works."""

import sysconfig
from importlib.util import find_spec

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Reason


def need_typst() -> None:
    if find_spec("typst") is None:
        raise BadInput(Reason.NO_TYPST, platform=sysconfig.get_platform())
