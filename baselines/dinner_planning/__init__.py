"""The reference solver of `dinner_planning`, and the cheats that must lose to it."""
