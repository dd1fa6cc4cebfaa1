"""The reference solver of `recovery`, and the cheats that must lose to it."""
