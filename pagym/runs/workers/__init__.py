"""Where episodes are played: on threads, in child processes or on Ray."""
