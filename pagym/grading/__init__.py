"""Key + Trajectory -> Grade. Nothing here knows any family."""
