"""Saved emails and web archives: the headers, the body, and the text of what is attached."""

import email
import email.policy
import re
from collections.abc import Iterable, Iterator
from email.message import EmailMessage
from pathlib import PurePosixPath
from typing import Any, cast

from pagym.documents.markup import html_parts
from pagym.documents.model import Archive, Raw, Text
from pagym.documents.readers import (
    CannotRead,
    Illustrated,
    Scan,
    decoded,
    require_reader,
    text_of_parts,
    why_unreadable,
)

_HEADERS = ("From", "To", "Cc", "Bcc", "Date", "Subject")
# Mail programs put these names on text that is really in UTF-8 or Windows-1252.
_LOOSE_CHARSETS = ("us-ascii", "iso-8859-1")
_NEXT_IN_MAILBOX = re.compile(rb"\n(?=From \S+ .{0,40}\d:\d\d)")
_ENCRYPTED = ("multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime")


def read_mail(data: bytes) -> Text | None:
    """One message or a mailbox of them. None for text that has no headers."""
    if b"charset" not in data.lower():
        data = decoded(data).encode()  # no part names an encoding, so the file has just one
    messages = list(map(_message, _NEXT_IN_MAILBOX.split(data) if data.startswith(b"From ") else [data]))
    if not any(name in messages[0] for name in (*_HEADERS, "Content-Type")):
        return None
    return text_of_parts(part for message in messages for part in _whole(message))


def web_pages(data: bytes) -> str:
    """The HTML in a web archive."""
    return "\n".join(_body(part) for part in _message(data).walk() if part.get_content_type() == "text/html")


def _message(data: bytes) -> EmailMessage:
    return email.message_from_bytes(data.removeprefix(b"\xef\xbb\xbf").lstrip(), policy=email.policy.default)


def _whole(message: EmailMessage) -> Iterator[str | Scan]:
    yield from _header_lines((name, value) for name in _HEADERS for value in message.get_all(name, ()))
    yield from _content(message)


def _header_lines(headers: Iterable[tuple[str, object]]) -> list[str]:
    return [*(f"{name}: {value}" for name, value in headers if value), ""]


def _content(part: EmailMessage) -> Iterator[str | Scan]:
    kind = part.get_content_type()
    inner = cast(list[EmailMessage], part.get_payload()) if part.is_multipart() else []
    if kind in _ENCRYPTED:
        yield "[Its content is encrypted or sealed, and cannot be read.]"
    elif kind == "message/rfc822" and inner:
        yield "[Attached message]"
        yield from _whole(inner[0])
    elif kind == "multipart/alternative":
        # The last is the fullest. A plain version often only says to open the other.
        versions = (list(_content(version)) for version in reversed(inner))
        yield from next((version for version in versions if any(version)), ())
    elif inner:
        for each in inner:
            yield from _content(each)
    elif kind in ("text/plain", "text/html") and not part.get_filename():
        yield from html_parts(_body(part)) if kind == "text/html" else [_body(part).strip("\n")]
    elif part.get_content_maintype() == "multipart":
        yield _body(part)  # its boundary is missing
    elif kind != "text/css":
        yield from _attachment(part.get_filename() or kind, _bytes(part))


def _bytes(part: Any) -> bytes:
    return cast(bytes, part.get_payload(decode=True) or b"")


def _body(part: EmailMessage) -> str:
    charset = part.get_content_charset()
    return decoded(_bytes(part), *([charset] if charset and charset not in _LOOSE_CHARSETS else []))


def _attachment(name: str, data: bytes) -> Iterator[str | Scan]:
    file = Raw.of(data, PurePosixPath(name).suffix)
    content = file.parsed
    yield f"[Attachment: {name}]"
    if reason := why_unreadable(content):
        yield f"[{reason}]"
    elif isinstance(content, Archive):
        yield f"[It is a ZIP archive, which is not opened here: {', '.join(entry.name for entry in content.entries)}]"
    elif content.is_image:
        yield Scan("[It is a scan or an image.]", file)
    else:
        yield from content.parts if isinstance(content, Illustrated) else [content.text]


def read_outlook(data: bytes) -> Text:
    require_reader("oxmsg", "an Outlook message")
    from oxmsg import Message

    message = Message.load(data)
    if not message.body and not message.html_body:
        raise CannotRead("It is an Outlook item with no plain or HTML body. Save it as .eml or as a PDF.")
    recipients = ", ".join(f"{each.name} <{each.email_address}>" for each in message.recipients)
    headers = {"From": message.sender, "To or Cc": recipients, "Date": message.sent_date, "Subject": message.subject}
    body = html_parts(message.html_body) if message.html_body else (message.body or "").splitlines()
    parts: list[str | Scan] = [*_header_lines(headers.items()), *body]
    for attachment in message.attachments:
        name = attachment.file_name or "unnamed"
        if attachment.attached_by_value:
            parts += _attachment(name, attachment.file_bytes or b"")
        else:
            parts.append(f"[Attachment: {name}]\n[It is a link or an Outlook item, which is not opened here.]")
    return text_of_parts(parts)
