"""The reference solver of `tax_return_filing`, and the cheats that must lose to it."""
