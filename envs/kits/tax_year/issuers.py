"""The firms and people that a tax year involves."""

from random import Random

from ...household import Firm, Household, draw_firm

_OWN_TRADES = {"county": "County Treasurer", "bookkeeper": "Bookkeeping", "tax_payments": "Tax Payments"}


class Issuers:
    """Draws a firm the first time that its role is asked for. No two share a first word."""

    def __init__(self, rng: Random, household: Household) -> None:
        self.household = household
        self._rng = rng
        self._roles: dict[tuple[str, int], Firm] = {}
        self.by_name = {firm.name: firm for firm in (household.employer, household.spouse_employer) if firm}

    def firm(self, trade: str, number: int = 0) -> Firm:
        while (trade, number) not in self._roles:
            firm = draw_firm(self._rng, "client" if trade in _OWN_TRADES else trade, self.household.city)
            if words := _OWN_TRADES.get(trade):
                name, domain = f"{firm.short} {words}", f"{firm.short}{words.split()[0]}.example".lower()
                firm = firm._replace(name=name, domain=domain, descriptor=name.upper())
            if all(firm.short != other.short for other in self.by_name.values()):
                self._roles[trade, number] = self.by_name[firm.name] = firm
        return self._roles[trade, number]
