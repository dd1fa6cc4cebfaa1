"""What the solvers and cheats of several families share."""
