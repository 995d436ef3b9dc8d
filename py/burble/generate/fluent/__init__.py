"""The fluent style."""

from burble.generate.classic import write

__all__ = ["write"]
