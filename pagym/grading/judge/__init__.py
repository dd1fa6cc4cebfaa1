"""The judge ladder: code, then a saved human answer, then a reader model, then the judge, then the queue."""

from pagym.grading.judge.models import Judge

__all__ = ["Judge"]
