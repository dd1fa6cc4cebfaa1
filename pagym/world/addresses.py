"""Email addresses inside "Name <address>" text."""

import re

ADDRESS = re.compile(r"[A-Za-z0-9._%+'-]{1,64}@[A-Za-z0-9-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,6}")


def address_of(mailbox: str) -> str:
    """The lower-case address that mail to this mailbox would reach."""
    found = ADDRESS.findall(mailbox)
    return str(found[-1] if found else mailbox).lower()
