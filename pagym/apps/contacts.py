"""The address book."""

from pagym.apps.toolkit.paging import Offset, page_of_rows
from pagym.apps.toolkit.search import matching
from pagym.laptop import Laptop
from pagym.tools import Result, tool
from pagym.world.records import Contact
from pagym.world.tables import ref


@tool("read")
def contacts_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Find contacts by any of their details.

    Args:
        query: Words that must all occur.
        offset: Where to continue.
    """
    contacts = sorted(matching(laptop, Contact, _indexed_text, query), key=lambda c: (c.name, c.id))
    return page_of_rows(laptop, contacts, offset, describe_contact, size=20, shows=ref)


def describe_contact(contact: Contact) -> Result:
    details = contact._asdict()
    return {"contact_id": details.pop("id"), **details}


def _indexed_text(c: Contact) -> str:
    return "\n".join((c.name, c.email, c.phone, c.company, c.role, c.address, c.notes, *c.groups))


TOOLS = (contacts_search,)
