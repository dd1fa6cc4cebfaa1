"""Gives `vf-eval` a top-level module with pagym's tasks and the harness that plays them. See docs/training.md."""

from pagym.wrappers.verifiers import PagymChatTaskset, PagymHarness

__all__ = ["PagymChatTaskset", "PagymHarness"]
