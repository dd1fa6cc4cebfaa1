"""Calls to language models, over OpenAI's or Anthropic's wire formats."""

from pagym.endpoints.endpoint import Endpoint, parse_extra_body
from pagym.endpoints.faults import ContentFlagged, EndpointDown, RequestRefused
from pagym.endpoints.turns import ModelMessage, ModelReply

__all__ = [
    "ContentFlagged",
    "Endpoint",
    "EndpointDown",
    "ModelMessage",
    "ModelReply",
    "RequestRefused",
    "parse_extra_body",
]
