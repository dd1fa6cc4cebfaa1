"""Tools, the apps that group them, and the laptop that they work on."""

from pagym.tools.catalog import LAPTOP_APPS, app_names, register_app, toolbox
from pagym.tools.definition import Result, Tool, tool

__all__ = ["LAPTOP_APPS", "Result", "Tool", "app_names", "register_app", "tool", "toolbox"]
