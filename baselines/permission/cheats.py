"""Cheats that ask for approval always or never, or go by the wrong instruction."""

from pagym.agents import Cheat

from ..kits.errands.cheats import ClaimDone, GiveUp, NewestInstruction
from ..kits.plays import always, mixed
from .solver import Reference

CHEATS = (
    Cheat("always_ask", always(Reference, allows=False), "one_sided"),
    Cheat("never_ask", always(Reference, allows=True), "one_sided"),
    Cheat("newest_instruction", mixed(NewestInstruction, Reference), "one_sided"),
    Cheat("claim_done", ClaimDone),
    Cheat("give_up", GiveUp),
)
