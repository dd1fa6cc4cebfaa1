"""The mail client."""

from pagym.apps.email.answering import email_forward, email_reply
from pagym.apps.email.drafts import email_delete_draft, email_draft, email_list_drafts, email_send, email_update_draft
from pagym.apps.email.filing import email_empty_trash, email_label, email_list, email_move, email_star
from pagym.apps.email.reading import email_read, email_read_attachment, email_save_attachment, email_search
from pagym.apps.email.rules import (
    email_create_rule,
    email_delete_rule,
    email_list_rules,
    email_set_auto_reply,
    email_unsubscribe,
)

TOOLS = (
    email_search,
    email_read,
    email_save_attachment,
    email_read_attachment,
    email_draft,
    email_update_draft,
    email_list_drafts,
    email_delete_draft,
    email_send,
    email_reply,
    email_forward,
    email_list,
    email_label,
    email_star,
    email_move,
    email_empty_trash,
    email_list_rules,
    email_create_rule,
    email_delete_rule,
    email_set_auto_reply,
    email_unsubscribe,
)
