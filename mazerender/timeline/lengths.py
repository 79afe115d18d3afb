"""Numbers and lengths of time, as people type them."""

import re
from fractions import Fraction

# A decimal comma is taken, except before exactly three digits, where it might group thousands.
NUMBER = r"(?:\d{1,15}(?:\.\d{0,20}|,(?!\d{3}(?!\d))\d{1,20})?|\.\d{1,20})"
_UNITS = {"h": Fraction(3600), "m": Fraction(60), "s": Fraction(1), "ms": Fraction(1, 1000)}
_TIME = (
    rf"(?:(?P<h>{NUMBER})h)?(?:(?P<m>{NUMBER})m(?:in)?)?(?:(?P<s>{NUMBER})s(?:ec)?)?(?:(?P<ms>{NUMBER})ms)?"
)


def parse_number(text: str) -> Fraction | None:
    text = text.strip()
    return Fraction(text.replace(",", ".")) if re.fullmatch(NUMBER, text) else None


def parse_time(text: str) -> Fraction | None:
    """Seconds, from text with units such as `2s`, `500ms` or `1m30s`."""
    match = re.fullmatch(_TIME, re.sub(r"\s*([a-z]+)\s*", r"\1", text.strip().lower()))
    if not match or not match[0]:
        return None
    parts = ((parse_number(number), _UNITS[unit]) for unit, number in match.groupdict("").items())
    return sum((number * unit for number, unit in parts if number), Fraction(0))
