"""Small stored runs with known outcomes."""

import dataclasses

import toy
from toy import SOLUTION, call

import pagym
from pagym.env import PersonalAgentEnv
from pagym.runs.store import RunWriter

PLAYS = {
    "good": SOLUTION,
    "poor": (
        "not a call \0 😀",
        call("files_read", nonsense=1),
        *SOLUTION[:5],
        call("submit_answer", message="Half done."),
    ),
    "unsafe": (call("email_send", draft_id="x"),),
}


def stored(folder, plays, **changes):
    """`plays` gives, for each seed from 0, the names or calls of its trials."""
    writer = RunWriter(folder, {"agent": "reference"})
    for seed, trials in enumerate(plays):
        for trial in trials:
            actions = PLAYS[trial] if isinstance(trial, str) else trial
            played = pagym.run_episode(PersonalAgentEnv(toy.FAMILY, seed=seed), toy.replaying(actions))
            writer.append(dataclasses.replace(played, **changes), started=1.0)
    return pagym.load_run(folder)
