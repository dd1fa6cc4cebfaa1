"""The two tools that belong to no other app: an exact calculator, and handing in the answer."""

import math
import operator
import re
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Context, Decimal, DecimalException, InvalidOperation, Overflow
from fractions import Fraction
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from pagym.apps.browser import find_download
from pagym.apps.email.reading import find_attachment
from pagym.errors import ToolError
from pagym.limits import ACTION_DEPTH, EXPRESSION_CHARS, EXPRESSION_DIGITS
from pagym.text.words import words
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.addresses import clean_path
from pagym.world.records import Answer, Declared, File

_LARGEST = 10**EXPRESSION_DIGITS
_FRACTION_BITS = 4_000
_RECURRING_DIGITS = 28
_SYMBOLS = str.maketrans("×÷−", "*/-")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:,[0-9]{3})++(?![0-9])(?:\.[0-9]*)?")
_NUMBER = re.compile(r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]{1,3})?")
_NAME = re.compile(r"[A-Za-z_][\w.]*")
_PRODUCTS = {"*": operator.mul, "//": operator.floordiv, "/": operator.truediv, "%": operator.mod}
_OF_MANY: dict[str, Callable[[list[Fraction]], Fraction | int]] = {"sum": sum, "min": min, "max": max}
_OF_ONE: dict[str, Callable[[Fraction], Fraction | int]] = {"abs": abs, "floor": math.floor, "ceil": math.ceil}
_GRAMMAR = "Use numbers, + - * / // % **, parentheses, round, min, max, sum, abs, floor and ceil."


def evaluate(expression: str) -> Decimal:
    """The value, to 28 digits past its whole part if it recurs. Raises only ToolError. Format it with "f"."""
    if len(expression) > EXPRESSION_CHARS:
        raise _error(f"The expression is over {EXPRESSION_CHARS:,} characters. Work it out in parts.")
    reader = _Reader(expression.translate(_SYMBOLS))
    try:
        value = reader.total(listed=False)
    except ZeroDivisionError:
        raise _error("The expression divides by zero.") from None
    reader.skip_space()
    if reader.position < len(expression):
        raise reader.unexpected()
    exact = _decimal(value, 2 * EXPRESSION_DIGITS)
    if Fraction(exact) == value:
        return exact
    return _decimal(value, _RECURRING_DIGITS + max(exact.adjusted() + 1, 0))


class _Reader:
    """Recursive descent with Python's precedence. `listed` marks places where a comma may separate values."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.position = 0
        self.depth = 0

    def skip_space(self) -> None:
        while self.text[self.position : self.position + 1].isspace():
            self.position += 1

    def take(self, *symbols: str) -> str:
        self.skip_space()
        for symbol in symbols:
            if self.text.startswith(symbol, self.position):
                self.position += len(symbol)
                return symbol
        return ""

    def expect(self, symbol: str) -> None:
        if not self.take(symbol):
            raise self.unexpected()

    def unexpected(self) -> ToolError:
        rest = self.text[self.position : self.position + 20]
        return _error(f"Cannot read {rest!r}. {_GRAMMAR}" if rest else f"The expression is incomplete. {_GRAMMAR}")

    def total(self, listed: bool) -> Fraction:
        value = self.product(listed)
        while sign := self.take("+", "-"):
            term = self.product(listed)
            value = _bounded(value + term if sign == "+" else value - term)
        return value

    def product(self, listed: bool) -> Fraction:
        value = self.factor(listed)
        while symbol := self.take(*_PRODUCTS):
            # "15% + 3" would otherwise be read as 15 modulo 3.
            if symbol == "%" and (self.take("+", "-", "*", "/", ")", "of") or self.position == len(self.text)):
                raise _error("% gives a remainder. Write a percentage as a decimal, such as 0.15 for 15%.")
            value = _bounded(Fraction(_PRODUCTS[symbol](value, self.factor(listed))))
        return value

    def factor(self, listed: bool) -> Fraction:
        self.depth += 1
        if self.depth > ACTION_DEPTH:
            raise _error(f"The expression is nested over {ACTION_DEPTH} levels deep.")
        if sign := self.take("+", "-", "$-"):
            value = self.factor(listed) * (1 if sign == "+" else -1)
        else:
            value = self.atom(listed)
            if self.take("**"):
                value = _power(value, self.factor(listed))
        self.depth -= 1
        return _bounded(value)

    def atom(self, listed: bool) -> Fraction:
        if self.take("("):
            value = self.total(listed)
            self.expect(")")
            return value
        if name := _NAME.match(self.text, self.position):
            function = name[0].lower().removeprefix("math.")
            if function != "round" and function not in _OF_ONE and function not in _OF_MANY:
                raise self.unexpected()
            self.position = name.end()
            self.expect("(")
            return _apply(function, self.values(")", listed=function in _OF_MANY))
        return self.number(listed)

    def values(self, closing: str, listed: bool) -> list[Fraction]:
        values: list[Fraction] = []
        bracketed = listed and closing == ")" and self.take("[")
        if bracketed:
            values = self.values("]", listed)
            self.expect(closing)
            return values
        while not self.take(closing):
            values.append(self.total(listed))
            if not self.take(","):
                self.expect(closing)
                break
        return values

    def number(self, listed: bool) -> Fraction:
        dollars = self.take("$")
        self.skip_space()
        found = _GROUPED.match(self.text, self.position)
        if found and listed and not dollars:
            raise _error(
                f"{found[0][:40]} could be one number or several. "
                "Drop thousands separators, and put a space after each comma between values."
            )
        found = found or _NUMBER.match(self.text, self.position)
        if not found:
            raise self.unexpected()
        if len(found[0]) > 2 * EXPRESSION_DIGITS:
            raise _too_large()
        self.position = found.end()
        return Fraction(found[0].replace(",", ""))


def _apply(function: str, values: list[Fraction]) -> Fraction:
    if function in _OF_MANY:
        if not values:
            raise _error(f"{function} needs at least one value.")
        return Fraction(_OF_MANY[function](values))
    if function in _OF_ONE:
        if len(values) != 1:
            raise _error(f"{function} takes one value.")
        return Fraction(_OF_ONE[function](values[0]))
    places = values[1] if len(values) == 2 else Fraction(0)
    if len(values) not in (1, 2) or places.denominator != 1 or abs(places) > EXPRESSION_DIGITS:
        raise _error(f"Use round(value) or round(value, places), with at most {EXPRESSION_DIGITS} whole places.")
    scale = Fraction(10) ** int(places)
    rounded = math.floor(abs(values[0]) * scale + Fraction(1, 2)) / scale
    return rounded if values[0] >= 0 else -rounded


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    bits = max(base.numerator.bit_length(), base.denominator.bit_length())
    if not base and exponent < 0:
        raise ZeroDivisionError
    if exponent.denominator == 1 and bits * abs(exponent) <= _FRACTION_BITS:
        return base ** int(exponent)
    if base < 0 and exponent.denominator != 1:
        raise _error("A negative number has no fractional power.")
    guarded = 2 * EXPRESSION_DIGITS
    try:
        return Fraction(_context(EXPRESSION_DIGITS).power(_decimal(base, guarded), _decimal(exponent, guarded)))
    except DecimalException:
        raise _too_large() from None


def _bounded(value: Fraction) -> Fraction:
    if abs(value) >= _LARGEST:
        raise _too_large()
    if value.denominator.bit_length() > _FRACTION_BITS:
        return Fraction(_decimal(value, 2 * EXPRESSION_DIGITS))
    return value


def _context(digits: int) -> Context:
    # Every field is given, because those left out come from decimal.DefaultContext, which a host may change.
    return Context(digits, ROUND_HALF_UP, -200, 200, 1, 0, [], [InvalidOperation, Overflow])


def _decimal(value: Fraction, digits: int) -> Decimal:
    return _context(digits).divide(Decimal(value.numerator), Decimal(value.denominator))


def _too_large() -> ToolError:
    return _error(f"A number in the calculation has more than {EXPRESSION_DIGITS} digits.")


def _error(message: str) -> ToolError:
    return ToolError("invalid_expression", message)


@tool("read")
def calculate(laptop: Laptop, expression: str) -> Result:
    """Work out exact decimal arithmetic with + - * / ** ( ), round, min, max, sum, abs, floor and ceil.

    Args:
        expression: Such as "round(1250.40 * 0.15, 2)".
    """
    return {"result": f"{evaluate(expression):f}"}


_MOST_DECLARED = 2_000
_NO_GAP = ("", "none", "nothing", "nil", "n a", "na")


class ItemWithReason(TypedDict):
    item: str
    reason: NotRequired[str]


@tool("create", ends_episode=True)
def submit_answer(
    laptop: Laptop,
    selected: list[str] | None = None,
    excluded: list[ItemWithReason] | None = None,
    status: Literal["done", "blocked", "needs_input"] = "done",
    message: str = "",
    unfinished: list[ItemWithReason] | None = None,
) -> Result:
    """Finish the task and report to the user. No call can follow.

    Args:
        selected: What you chose: source or delivered paths, or names where the request says so.
        excluded: What you ruled out, with reasons.
        status: done, blocked if it cannot be done, or needs_input if the user must act first.
        message: Your message to the user.
        unfinished: What you could not do or settle, with reasons. Listing it costs nothing.
    """
    if len(selected or ()) + len(excluded or ()) + len(unfinished or ()) > _MOST_DECLARED:
        raise ToolError("limit", f"An answer may name {_MOST_DECLARED:,} items in all.")
    chosen = tuple(Declared(name, _fingerprint(laptop, name)) for name in selected or ())
    ruled_out = tuple(Declared(e["item"], _fingerprint(laptop, e["item"]), e.get("reason", "")) for e in excluded or ())
    gaps = (entry for entry in unfinished or () if words(entry["item"]).strip() not in _NO_GAP)
    left = tuple(Declared(entry["item"], reason=entry.get("reason", "")) for entry in gaps)
    laptop.put(Answer("answer", chosen, ruled_out, status, message, left))
    return {"submitted": True}


def _fingerprint(laptop: Laptop, name: str) -> str:
    """The document that a path, an attachment's id or a download's id points to."""
    try:
        path = clean_path(name)
    except ToolError:
        return ""
    found = laptop.table(File).get(path) or laptop.state.world.table(File).get(path)
    source = found or (name.startswith("att_") and (find_attachment(laptop, name) or find_download(laptop, name)))
    return source.document.fingerprint if source else ""


TOOLS = (calculate, submit_answer)
