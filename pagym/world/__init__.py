"""Records, the immutable World that holds them, and one episode's State."""
