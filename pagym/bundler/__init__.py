"""Writing a task out as a bundle. `pagym.bundle` reads one."""
