from swapfish.api.answers import OpenClass

__all__ = ["OpenClass"]
