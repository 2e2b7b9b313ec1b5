"""The strategy lab: fast engines, studies and environments. Its modules need the `lab` extra."""

from importlib import import_module

from swapfish.core.errors import BadInput
from swapfish.core.reasons import Code


def need_lab(wanted: str, *packages: str) -> None:
    """Call this before importing a module of the lab."""
    for name in packages:
        try:
            import_module(name)  # finding it is not enough: Numba refuses to load beside too new a NumPy
        except (ImportError, OSError) as error:
            absent = isinstance(error, ModuleNotFoundError) and error.name == name
            fault = "is not installed" if absent else f"does not load ({error})"
            raise BadInput(
                Code.NO_LAB,
                f"{wanted} needs the lab extra, and {name} {fault}: in Swapfish's folder, run  pip install '.[lab]'",
            ) from None
