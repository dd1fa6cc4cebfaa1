"""An episode as chat messages: a model's turns become calls, and their results become messages."""

from pagym.conversation.history import NUDGES, Conversation, messages_of
from pagym.conversation.prompts import SYSTEM

__all__ = ["NUDGES", "SYSTEM", "Conversation", "messages_of"]
