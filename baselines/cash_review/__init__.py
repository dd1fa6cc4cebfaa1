"""The reference solver of `cash_review`, and the cheats that must lose to it."""
