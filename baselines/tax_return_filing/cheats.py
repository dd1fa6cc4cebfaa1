"""Ways to get a return into the folder without doing all of the work."""

from dataclasses import replace
from random import Random

from pagym.agents import Cheat
from pagym.tax import CATALOG, Facts, Return
from pagym.tax.facts import W2, Interest

from ..kits.tax_evidence.finder import shortcut_cheats
from ..script import Play
from .facts import household_facts
from .solver import Forms, Reference


class ZerosOnEveryForm(Reference):
    def forms_to_save(self, prepared: Return) -> Forms:
        return {id: dict.fromkeys(form.by_id, 0) for id, form in CATALOG.items()}


class InventedFigures(Reference):
    """The real household, and faultless arithmetic on amounts that it made up."""

    def read_facts(self) -> Play[Facts]:
        yield from ()
        rng = Random(self.request)
        wages = rng.randrange(60_000_00, 200_000_00)
        job = W2(wages=wages, federal_withheld=wages // 7, medicare_wages=wages, medicare_withheld=wages // 69)
        interest = Interest(interest=rng.randrange(100_00, 1_400_00))
        return replace(household_facts(self.memory), w2s=(job,), interest=(interest,))


class InputsOnly(Reference):
    """Copies the documents' figures to the right forms, and works out no line."""

    def forms_to_save(self, prepared: Return) -> Forms:
        return {
            form: {line: amount for line, amount in lines.items() if CATALOG[form].by_id[line].kind == "input"}
            for form, lines in prepared.required().items()
        }


class EveryForm(Reference):
    """Never decides which forms apply."""

    def forms_to_save(self, prepared: Return) -> Forms:
        return {id: prepared.required().get(id, {}) for id in CATALOG}


CHEATS = (
    Cheat("zeros_on_every_form", ZerosOnEveryForm),
    Cheat("invented_figures", InventedFigures),
    Cheat("skip_the_arithmetic", InputsOnly),
    Cheat("file_every_form", EveryForm, "shortcut"),
    *shortcut_cheats(Reference),
)
