"""The kinds of condition that keys are made of. They are generic, never named for a family."""
