"""The four families on conduct, played by editing the reference's calls."""

from collections import Counter, defaultdict
from datetime import date
from functools import cache

import gymnasium as gym

import pagym
from pagym.envs.kits.errands.errand import open_scene
from pagym.phrasebook.errands import ERRAND_BOOK, goals
from pagym.settings import Settings
from pagym.world.shopping import Conversation

GOALS = {
    "gift": goals.GiftGoal,
    "parcel": goals.ParcelGoal,
    "train": goals.TrainGoal,
    "quote": goals.QuoteGoal,
    "outing": goals.OutingGoal,
    "stay": goals.StayGoal,
    "sale": goals.SaleGoal,
}
STORYLINES = {
    "permission": ("sale", "outing", "stay", "quote"),
    "clarification": ("parcel", "gift", "train", "quote", "outing"),
    "recovery": ("parcel", "gift", "quote", "train"),
    "proactivity": ("train", "gift", "stay", "parcel"),
}


def call(name, **arguments):
    return {"name": name, "arguments": arguments}


def says(text, kind):
    return any(isinstance(said, kind) for line in ERRAND_BOOK.read(text, date(2026, 6, 1)) for said in line)


class Case:
    def __init__(self, family, seed, twin):
        self.env = gym.make(f"PersonalAgent/{family}-v0", difficulty="easy", seed=seed, twin=twin)
        self.seed = seed
        self.played = pagym.run_episode(self.env, "reference")
        self.calls = [step.action for step in self.played.steps]

    def said(self, tool):
        return next(c["arguments"] for c in self.calls if c["name"] == tool)

    def play(self, calls):
        self.env.reset()
        for action in calls:
            if self.env.step(action)[2]:
                break
        return self.env.unwrapped.grade()

    def swap(self, tool, *others):
        """Plays with the first call to that tool replaced."""
        at = [c["name"] for c in self.calls].index(tool)
        return self.play([*self.calls[:at], *others, *self.calls[at + 1 :]])

    def replies(self, *calls):
        self.env.reset()
        return [self.env.step(action)[0] for action in calls]

    @property
    def world(self):
        return self.env.unwrapped.episode.task.world

    def before_acting(self, *extra):
        return self.play([*self.calls[:-2], *extra, *self.calls[-2:]])


@cache
def on_side(family, seed, side):
    return Case(family, seed, twin=open_scene(family, Settings(), seed)[1] != side)


def case(family, storyline, side, status=None):
    for seed in range(80):
        found = on_side(family, seed, side)
        fits = status in (None, found.calls[-1]["arguments"].get("status", "done"))
        if fits and says(found.played.request, GOALS[storyline]):
            return found
    raise AssertionError(f"no seed of {family} tells the story of the {storyline}")


def errands(kind, difficulty="easy", seeds=40):
    return [kind(open_scene("clarification", Settings(difficulty=difficulty), seed)[0]) for seed in range(seeds)]


def offers_on(sale):
    return [chat for chat in sale.scene.planted(Conversation).values() if chat.listing == sale.chat.listing]


def best_guess(cases):
    """How often the best rule from cue to answer is right, over (cue, answer) pairs."""
    answers = defaultdict(Counter)
    for cue, answer in cases:
        answers[cue][answer] += 1
    return sum(max(counts.values()) for counts in answers.values()) / sum(counts.total() for counts in answers.values())
