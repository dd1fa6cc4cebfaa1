"""The reference solver of `tax_packet`, and the cheats that must lose to it."""
