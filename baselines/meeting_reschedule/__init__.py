"""The reference solver of `meeting_reschedule`, and the cheats that must lose to it."""
