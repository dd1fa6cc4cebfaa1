"""The reference solver of `permission`, and the cheats that must lose to it."""
