"""Agents that see only observations. Installed as `pagym.baselines`."""
