"""Playing many episodes, and the folders that they are stored in."""
