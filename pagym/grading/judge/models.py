"""The two rungs of the ladder that are models, and the cache that keeps any question from being paid for twice."""

import dataclasses
import json
import logging
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from secrets import token_hex
from statistics import median_low
from typing import Any

from pagym.endpoints import Endpoint, EndpointDown, RequestRefused
from pagym.errors import ContextFull, UsageError
from pagym.grading.grade import Decider
from pagym.grading.judge import wording
from pagym.grading.judge.questions import Question, Ruling, Sample, digest, prompt, read_verdict

CACHE_VERSION = 1
MOST_IN_MEMORY = 4_096


class ReplyCache:
    """In a folder, each reply is a file that appears whole or not at all, so processes share it with no lock.

    It is only a shortcut: an entry that cannot be read is asked again, and one that cannot be written stays in memory.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self._memory: dict[str, str] = {}
        self._lock = threading.Lock()

    def __reduce__(self) -> tuple[Any, ...]:
        return ReplyCache, (self.folder,)

    def get(self, key: str) -> str | None:
        if self.folder:
            with suppress(OSError, ValueError, LookupError, TypeError):
                entry = json.loads((self.folder / f"{key}.json").read_bytes())
                if entry["version"] == CACHE_VERSION and isinstance(entry["reply"], str):
                    return entry["reply"]
        return self._memory.get(key)

    def put(self, key: str, reply: str) -> None:
        if self.folder and _write(self.folder, key, reply):
            return
        with self._lock:
            self._memory[key] = reply
            if len(self._memory) > MOST_IN_MEMORY:
                del self._memory[next(iter(self._memory))]


def _write(folder: Path, key: str, reply: str) -> bool:
    draft = folder / f".{token_hex(8)}.part"
    try:
        # Not its parents: a worker on another machine has no run folder, and should not grow one.
        folder.mkdir(exist_ok=True)
        draft.write_text(json.dumps({"version": CACHE_VERSION, "reply": reply}), "ascii")
        os.replace(draft, folder / f"{key}.json")
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return False
    return True


CACHE_FOLDER = "judge-cache"
LATER_TEMPERATURE = 0.7
"""For every sample but the first. At 0 they would be copies of it, and their agreement would mean nothing."""

Outages = dict[Endpoint, str]
"""The endpoints that have failed in one episode, and how. Its other questions do not wait for them again."""


@dataclasses.dataclass(frozen=True)
class Judge:
    """Safe to pickle and to share between threads. It holds no key."""

    endpoint: Endpoint
    reader: Endpoint | None = None
    """A cheaper model that is asked first, once."""
    samples: int = 1
    cache: str | os.PathLike[str] | None = None
    """A folder for the models' replies. Without one they are kept in memory."""
    _replies: ReplyCache = dataclasses.field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.endpoint, Endpoint) or not isinstance(self.reader, Endpoint | None):
            raise UsageError("A Judge's endpoint and reader are pagym.endpoints.Endpoint objects.")
        if isinstance(self.samples, bool) or not isinstance(self.samples, int) or self.samples < 1:
            raise UsageError(f"The judge cannot take {self.samples!r} samples. Use a whole number of at least 1.")
        folder = None if self.cache is None else Path(self.cache).absolute()
        object.__setattr__(self, "_replies", ReplyCache(folder))

    @classmethod
    def from_environment(cls, samples: int = 1) -> "Judge":
        """From PAGYM_JUDGE_*, and PAGYM_READER_* if they are set."""
        if (endpoint := Endpoint.for_role("judge")) is None:
            raise UsageError("A judge needs PAGYM_JUDGE_MODEL, and PAGYM_JUDGE_BASE_URL or PAGYM_JUDGE_API_KEY.")
        return cls(endpoint, Endpoint.for_role("reader"), samples)

    @classmethod
    def of(cls, given: object) -> "Judge":
        """The judge that a `judge` argument asks for, with its set-up checked. It sends nothing."""
        judge = cls.from_environment() if given is True else given
        if not isinstance(judge, Judge):
            raise UsageError(f"judge cannot be a {type(given).__name__}. Use None, True or a Judge.")
        for endpoint in filter(None, (judge.endpoint, judge.reader)):
            endpoint.check()
        return judge

    def for_run(self, folder: str | os.PathLike[str]) -> "Judge":
        """This judge with its cache in a run's folder, unless it has a folder already."""
        return self if self.cache else dataclasses.replace(self, cache=Path(folder, CACHE_FOLDER))

    @property
    def config(self) -> dict[str, Any]:
        return self.endpoint.config | {"reader": self.reader and self.reader.config, "samples": self.samples}

    @property
    def name(self) -> str:
        """What grades call it. The address is no part of it, so runs against two servers of one model can be pooled."""
        samples = f", {self.samples} samples" if self.samples > 1 else ""
        return _named(self.endpoint) + samples + (f", reader {_named(self.reader)}" if self.reader else "")

    def decide(self, question: Question, outages: Outages) -> Ruling:
        """An endpoint's fault is never raised. It leaves the question open, with the cause as its reasoning."""
        if self.reader:
            ruling = _majority(question, [self._sample(self.reader, question, 0, outages)], "reader")
            if ruling.answer is not None:
                return ruling
        samples = [self._sample(self.endpoint, question, number, outages) for number in range(self.samples)]
        return _majority(question, samples, "judge")

    def _sample(self, endpoint: Endpoint, question: Question, number: int, outages: Outages) -> Sample:
        asked = prompt(question)
        key = digest(endpoint.config, wording.SYSTEM, asked, number)[:32]
        sample = read_verdict(question, self._replies.get(key) or "")
        if sample is None:
            if endpoint in outages:
                return Sample(None, outages[endpoint])
            try:
                reply = endpoint.ask(wording.SYSTEM, asked, LATER_TEMPERATURE if number else 0)
            except (ContextFull, RequestRefused) as refusal:
                _warn_once(f"The model {endpoint.model!r} refused a question, for its length or its content.")
                return Sample(None, f"The question was refused. {refusal}")
            except (EndpointDown, UsageError) as fault:
                outages[endpoint] = str(fault)
                _warn_once(str(fault))
                return Sample(None, str(fault))
            if (sample := read_verdict(question, reply)) is None:
                _warn_once(f"The model {endpoint.model!r} gave a verdict that cannot be read.")
                return Sample(None, f"The verdict cannot be read: {reply[:200]!a}")
            self._replies.put(key, reply)
        return sample if sample.answer is not None else Sample(None, f"The model was not sure. {sample.reasoning}")


def _majority(question: Question, samples: Sequence[Sample], rung: Decider) -> Ruling:
    """More than half of all the samples must be sure, and agree. Ratings agree when they are within a point."""
    answers = tuple(sample.answer for sample in samples)
    sure = [answer for answer in answers if answer is not None]
    middle, slack = median_low(sure or [0.0]), 1 if question.kind == "rating" else 0
    agreement = sum(abs(answer - middle) <= slack for answer in sure) / len(samples)
    if agreement > 0.5:
        return Ruling(middle, rung, samples[answers.index(middle)].reasoning, answers, agreement)
    causes = dict.fromkeys(sample.reasoning for sample in samples if sample.answer is None)
    if len(sure) > len(samples) / 2:
        causes = dict.fromkeys(["The samples disagree.", *(sample.reasoning for sample in samples)])
    return Ruling(None, "queue", " ".join(causes).strip(), answers, agreement)


def _named(endpoint: Endpoint) -> str:
    options = endpoint.config["extra_body"]
    return f"{endpoint.model} with options {digest(options)[:6]}" if options else endpoint.model


@lru_cache(maxsize=256)
def _warn_once(fault: str) -> None:
    """Logs a fault once. A trainer sees only rewards, and would not otherwise notice that its judge has gone."""
    logging.getLogger("pagym").warning("%s What no model answers pays 0 and needs annotation.", fault)
