"""The reference solver of `clarification`, and the cheats that must lose to it."""
