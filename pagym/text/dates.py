"""The one grammar of dates."""

import re
from datetime import date, datetime

_DAY = re.compile(
    r"\d{4}[-/]\d\d?[-/]\d\d?|\d\d?/\d\d?/\d{2,4}|(?<![\w-])\d\d?-\d\d?-\d{4}(?![\w-])"
    r"|[A-Za-z]{3,9}\.? \d\d?(?:st|nd|rd|th)?(?:, ?| )\d{4}|\d\d?-[A-Za-z]{3}-\d\d(?!\d)"
    r"|\d\d?(?:st|nd|rd|th)?[ -][A-Za-z]{3,9}\.?,?[ -]\d{4}"
)
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def days_in(text: str) -> list[date]:
    """The whole dates in a text. 03/04/2026 is read the US way, as the laptop is in the US."""
    days = []
    for found in _DAY.findall(text):
        numbers = [int(number) for number in re.findall(r"\d+", found)]
        name = re.search(r"[A-Za-z]{3,}", found)
        try:
            if name:
                days.append(
                    date(numbers[1] + 2000 * (numbers[1] < 100), MONTHS.index(name[0][:3].lower()) + 1, numbers[0])
                )
            elif numbers[0] > 999:
                days.append(date(*numbers))
            else:
                days.append(
                    datetime.strptime(found.replace("-", "/"), "%m/%d/%Y" if numbers[2] > 99 else "%m/%d/%y").date()
                )
        except ValueError:
            continue
    return days
