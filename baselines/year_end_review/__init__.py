"""The reference solver of `year_end_review`, and the cheats that must lose to it."""
