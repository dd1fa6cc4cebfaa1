"""Gymnasium wrappers and trainer adapters. Installed as `pagym.wrappers`."""
