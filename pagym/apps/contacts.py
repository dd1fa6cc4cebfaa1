"""The address book."""

from typing import Literal

from pagym.apps.toolkit.arguments import checked_addresses, checked_text
from pagym.apps.toolkit.edits import discard, put_stamped
from pagym.apps.toolkit.results import Offset, matching, page_of_rows
from pagym.errors import ToolError
from pagym.tools import Result, tool
from pagym.tools.laptop import Laptop
from pagym.world.records import Contact
from pagym.world.tables import ref


@tool("read")
def contacts_search(laptop: Laptop, query: str, offset: Offset = 0) -> Result:
    """Find contacts by any of their details.

    Args:
        query: Words that must all occur.
    """
    contacts = sorted(matching(laptop, Contact, _indexed_text, query), key=lambda c: (c.name, c.id))
    return page_of_rows(laptop, contacts, offset, describe_contact, size=20, shows=ref)


def describe_contact(contact: Contact) -> Result:
    details = contact._asdict()
    return {"contact_id": details.pop("id"), **details}


def _indexed_text(c: Contact) -> str:
    return "\n".join((c.name, c.email, c.phone, c.company, c.role, c.address, c.notes, *c.groups))


@tool("create")
def contacts_create(laptop: Laptop, name: str, email: str = "", phone: str = "") -> Result:
    """Add a contact. contacts_update sets other details.

    Args:
        name: The full name.
        email: An address.
        phone: A number.
    """
    name, email, phone = _checked("name", name), _checked("email", email), _checked("phone", phone)
    contact = Contact(laptop.new_id("con"), name, email, phone, updated=laptop.profile.today)
    return {"contact_id": laptop.put(contact).id}


@tool("change", idempotent=True)
def contacts_update(
    laptop: Laptop,
    contact_id: str,
    field: Literal["name", "email", "phone", "company", "role", "address", "notes", "groups"],
    value: str,
) -> Result:
    """Replace one detail of a contact.

    Args:
        contact_id: The contact.
        field: The detail.
        value: Its text. Commas separate groups.
    """
    text = _checked(field, value)
    groups = tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))
    details = laptop.get(Contact, contact_id, "contacts_search")._asdict()
    details[field] = groups if field == "groups" else text
    contact = put_stamped(laptop, Contact(**details), "updated", laptop.profile.today)
    return {"contact_id": contact.id, field: details[field]}


@tool("change", idempotent=True)
def contacts_delete(laptop: Laptop, contact_id: str) -> Result:
    """Delete a contact for good.

    Args:
        contact_id: The contact.
    """
    discard(laptop, contact := laptop.get(Contact, contact_id, "contacts_search"))
    return {"deleted": contact.id}


def _checked(field: str, value: str) -> str:
    if field != "email":
        return checked_text(field, value, 1_000 if field == "notes" else 200, required=field == "name")
    if len(addresses := checked_addresses([value])) > 1:
        raise ToolError("invalid_arguments", "A contact has one email address. Put any other in its notes.")
    return "".join(addresses)


TOOLS = (contacts_search, contacts_create, contacts_update, contacts_delete)
