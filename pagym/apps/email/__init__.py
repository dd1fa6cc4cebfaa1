"""The mail client."""

from pagym.apps.email.drafts import email_delete_draft, email_draft, email_list_drafts, email_send, email_update_draft
from pagym.apps.email.reading import email_read, email_save_attachment, email_search

TOOLS = (
    email_search,
    email_read,
    email_save_attachment,
    email_draft,
    email_list_drafts,
    email_update_draft,
    email_delete_draft,
    email_send,
)
