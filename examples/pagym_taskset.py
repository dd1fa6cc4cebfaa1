"""Gives `vf-eval` the top-level module that it needs: it cannot import a dotted name. See docs/training.md."""

from pagym.wrappers.verifiers import PagymTaskset

__all__ = ["PagymTaskset"]
