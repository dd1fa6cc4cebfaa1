"""A chore from outside the package. Run as a script, it plays the chore on workers: pass a folder, and "ray" or not."""

import sys

import pagym
from pagym.baselines.catch_up.chores import pay_bill as solving
from pagym.baselines.catch_up.solver import solver
from pagym.envs.catch_up.acts import Pay
from pagym.envs.catch_up.levels import chore
from pagym.phrasebook.book import Statement
from pagym.phrasebook.slots import Name

NAME = "club.pay_dues"
