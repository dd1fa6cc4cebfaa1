"""Calls to language models, over OpenAI's or Anthropic's wire format."""

from pagym.endpoints.endpoint import Endpoint, parse_extra_body
from pagym.endpoints.faults import EndpointDown, RequestRefused
from pagym.endpoints.replies import Message, Reply

__all__ = ["Endpoint", "EndpointDown", "Message", "Reply", "RequestRefused", "parse_extra_body"]
