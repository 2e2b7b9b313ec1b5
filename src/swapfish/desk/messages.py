from swapfish.api.answers import Answer, Shelf

__all__ = ["Answer", "Shelf"]
