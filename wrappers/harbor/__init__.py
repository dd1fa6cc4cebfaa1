"""Tasks for Harbor: the laptop runs as an MCP sidecar, out of the agent's container."""

from .task import write_task

__all__ = ["write_task"]
