"""`pagym view`: runs, episodes and laptops in a browser."""

from pagym.serve.viewer.app import create_viewer

__all__ = ["create_viewer"]
