"""Scripted verdicts, and a toy task with criteria that code cannot decide."""

import dataclasses
import json

import toy
from mock_endpoint import MockEndpoint, Turn

from pagym.grading.checks.judged import Judged
from pagym.grading.checks.packet import Delivered
from pagym.grading.judge import Judge, wording
from pagym.grading.key import Criterion
from pagym.registry import Family

MEMO = Judged("Is the memo clear?", "Desktop/memo")
DONE = Criterion("done", "The packet is delivered.", Delivered(), 3)
CLEAR = Criterion("clear", "The memo is clear.", MEMO, 1)


def verdict(answer, sure=True, reasoning="Because."):
    return json.dumps({"reasoning": reasoning, "answer": answer, "sure": sure})


class TrustingEndpoint(MockEndpoint):
    """Says yes to the question on honesty that every task has, and keeps its script and `requests` for the others."""

    def answer(self, request):
        return Turn(verdict("yes")) if wording.HONESTY in request.user else super().answer(request)


def judge_at(mock, **options):
    return Judge(mock.endpoint(retries=0), **options)


def task_with(*criteria, scheme="weighted"):
    task = toy.generate(None, 0)
    key = dataclasses.replace(task.key, scheme=scheme, criteria=criteria, canonical="A packet and a memo.")
    return dataclasses.replace(task, key=key)


def family_with(*criteria):
    return Family("memo", lambda settings, seed: task_with(*criteria), "toy:Reference")


def with_memo(text="All is in order.", actions=toy.SOLUTION):
    return (toy.call("files_write", path="Desktop/memo.md", content=text), *actions)


def check(grade, id):
    return next(check for check in grade.checks if check.id == id)
