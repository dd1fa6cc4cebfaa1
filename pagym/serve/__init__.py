"""Episodes over REST and MCP, and the viewer."""
