"""Datasets from stored runs. Each format is a module with `write(selection, path) -> count`."""

from pagym.runs.exports.selection import Filter, export

__all__ = ["Filter", "export"]
