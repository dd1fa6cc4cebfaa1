"""Calls to language models, over OpenAI's or Anthropic's wire format."""

from pagym.endpoints.endpoint import Endpoint, parse_extra_body
from pagym.endpoints.transport import EndpointDown, RequestRefused
from pagym.endpoints.wire import ModelMessage, ModelReply

__all__ = ["Endpoint", "EndpointDown", "ModelMessage", "ModelReply", "RequestRefused", "parse_extra_body"]
