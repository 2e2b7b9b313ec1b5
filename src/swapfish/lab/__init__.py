"""The strategy lab: fast engines, studies and environments. Its modules need the `lab` extra."""

from importlib.util import find_spec

from swapfish.core.errors import BadInput


def need_lab(wanted: str, *packages: str) -> None:
    """Call this before importing a module of the lab."""
    if missing := [name for name in packages if find_spec(name) is None]:
        raise BadInput(
            "no-lab",
            f"{wanted} needs the lab extra, and {missing[0]} is not installed: "
            "in Swapfish's folder, run  pip install '.[lab]'",
        )
