"""The household generator and the families of tasks. Installed as `pagym.envs`."""
