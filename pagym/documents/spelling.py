"""One spelling for text that looks the same, such as the names that macOS gives to files."""

import re
import unicodedata

_SPACES = "\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_UNSEEN = "\xad\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_LIGATURES = {letter: unicodedata.normalize("NFKC", letter) for letter in "\ufb00\ufb01\ufb02\ufb03\ufb04"}
_PLAIN = dict.fromkeys(_SPACES, " ") | dict.fromkeys(_UNSEEN, "") | _LIGATURES
_SPECIAL = re.compile(f"[{''.join(_PLAIN)}]")
# A piece at a time, since composing a long run of accents sorts it in quadratic time.
_PIECE = re.compile(r"\S{1,256}")


def plain(text: str) -> str:
    """As it would be typed: composed accents, ordinary spaces, and no ligatures or invisible marks."""
    if text.isascii():
        return text
    text = _SPECIAL.sub(lambda special: _PLAIN[special[0]], text)
    if unicodedata.is_normalized("NFC", text):
        return text
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)
