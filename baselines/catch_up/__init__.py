"""The solver and the cheats of `catch_up`."""
