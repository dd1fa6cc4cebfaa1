"""The reference solver of `subscription_audit`, and the cheats that must lose to it."""
