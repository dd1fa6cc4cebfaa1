"""The reference solver of `reimbursement_packet`, and the cheats that must lose to it."""
