"""The reference solver of `proactivity`, and the cheats that must lose to it."""
