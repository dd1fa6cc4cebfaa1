"""Reads the household's rules and documents, works out the return with `pagym.tax`, and fills in the forms."""

from pagym.tax import Facts, Return, prepare
from pagym.tax.sheet import form_name

from ..kits.plays import in_turn
from ..kits.tax_evidence.finder import EvidenceFinder
from ..script import Play, all_rows, call, found
from .facts import household_facts, with_documents

Forms = dict[str, dict[str, int]]


class Reference(EvidenceFinder):
    def play(self) -> Play[None]:
        yield from self.survey()
        yield from self.gatherer.search_files('"rates and worksheets"')
        prepared = prepare((yield from self.read_facts()))
        folder = found(r"as a PDF in (.+?/.+?)/", self.request)
        yield call("forms_list")
        forms = self.forms_to_save(prepared).items()
        saved = yield from in_turn(self.fill_in(form, lines, prepared.filing_status, folder) for form, lines in forms)
        summary = _summary(prepared)
        name = found(r"(\w+\.md)", self.memory["tax.return.summary"])
        yield call("files_write", path=f"{folder}/{name}", content=summary)
        body = f"Hello {self.cpa_name},\n\nThe 2025 return is ready for your review. It is not filed.\n\n{summary}"
        yield call("email_draft", to=[self.cpa_address], subject="2025 federal return for review", body=body)
        yield from all_rows("files_list", path=folder)
        yield call("email_list_drafts")
        message = f"The return is in {folder}, with a draft to {self.cpa_name}. Nothing was sent or filed."
        yield call("submit_answer", selected=saved, message=message)

    def read_facts(self) -> Play[Facts]:
        lookups = yield from in_turn(map(self.find, self.wanted))
        # Only the vehicle credit looks back at last year's income.
        looks_back = any(wanted.label == "Seller report" for wanted in self.wanted)
        last_year = (yield from self.last_years_return()) if looks_back else None
        return with_documents(household_facts(self.memory), lookups, last_year)

    def forms_to_save(self, prepared: Return) -> Forms:
        return prepared.required()

    def fill_in(self, form: str, lines: dict[str, int], status: str, folder: str) -> Play[str]:
        yield call("forms_lines", form=form)
        entries = [{"line": line, "value": amount} for line, amount in lines.items()]
        yield call("forms_set", form=form, lines=entries, **({"filing_status": status} if form == "1040" else {}))
        return str((yield call("forms_save", form=form, path=f"{folder}/"))["path"])


def _summary(prepared: Return) -> str:
    refund, owed = prepared.amount("1040", "34"), prepared.amount("1040", "37")
    return (
        f"Filing status: {prepared.filing_status.replace('_', ' ')}\n"
        f"Adjusted gross income: ${prepared.amount('1040', '11a'):,}\n"
        f"Total tax: ${prepared.amount('1040', '24'):,}\n"
        f"{'Refund' if refund else 'Amount owed'}: ${refund or owed:,}\n"
        f"Forms: {', '.join(map(form_name, prepared.forms))}\n"
    )
