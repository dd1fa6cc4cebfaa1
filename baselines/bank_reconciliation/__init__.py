"""The reference solver of `bank_reconciliation`, and the cheats that must lose to it."""
