"""The reference solver of `receipt_review`, and the cheats that must lose to it."""
