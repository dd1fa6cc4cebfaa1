"""The reference solver of `debt_reconciliation`, and the cheats that must lose to it."""
