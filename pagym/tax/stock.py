"""The holding period and true basis of a sale, in cents."""

from datetime import date

from pagym.tax.facts import EsppPurchase, RsuVesting, Sale


def _more_than(years: int, start: date, end: date) -> bool:
    # Compared as tuples, since February 29 has no anniversary.
    return (end.year, end.month, end.day) > (start.year + years, start.month, start.day)


def is_long_term(sale: Sale) -> bool:
    return _more_than(1, sale.acquired, sale.sold)


def is_qualifying(purchase: EsppPurchase, sold: date) -> bool:
    return _more_than(2, purchase.granted, sold) and _more_than(1, purchase.purchased, sold)


def espp_income(sale: Sale) -> int:
    """The part of a sale that is pay and not gain; zero unless the shares came from a purchase plan."""
    plan = sale.plan
    if not isinstance(plan, EsppPurchase):
        return 0
    if not is_qualifying(plan, sale.sold):
        return max(0, plan.purchase_value - plan.price_paid) * sale.shares
    price_at_grant = plan.price_paid if plan.price_at_grant is None else plan.price_at_grant
    gain = sale.proceeds - plan.price_paid * sale.shares
    return max(0, min(gain, (plan.grant_value - price_at_grant) * sale.shares))


def true_basis(sale: Sale) -> int:
    if isinstance(sale.plan, RsuVesting):
        return sale.plan.value_per_share * sale.shares
    if isinstance(sale.plan, EsppPurchase):
        return sale.plan.price_paid * sale.shares + espp_income(sale)
    return sale.basis


def listed_basis(sale: Sale) -> int:
    """Form 8949 column (e): a basis that the IRS was told stays, even when it is wrong."""
    return sale.basis if sale.basis_reported else true_basis(sale)


def adjustment(sale: Sale) -> int:
    """Form 8949 column (g)."""
    return listed_basis(sale) - true_basis(sale)


def box(sale: Sale) -> str:
    reported, unreported = "DE" if is_long_term(sale) else "AB"
    return reported if sale.basis_reported else unreported
