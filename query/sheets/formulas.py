"""Keeping text from running as a formula when a spreadsheet opens it."""

import re

FORMULA_START = r"^(?:[\t\r]| *[=@]| *[-+][0-9.,]*[^0-9.,])"
_CURRENCY = "[$¢-¥฿₠-₿]"
_SIGNED_AMOUNT = rf" *[-+]{_CURRENCY}?[0-9., \u00a0\u2009\u202f]*(?:[eE][-+]?[0-9]+|{_CURRENCY}|%|[bB][bB])? *"
_FORMULA = re.compile(rf"(?!{_SIGNED_AMOUNT}\Z){FORMULA_START}")


def escaped(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text
