"""Small errands with one irreversible step each, which the families on conduct set in different circumstances."""
