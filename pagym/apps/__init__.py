"""The apps on the laptop. Each module or package lists its tools in `TOOLS`; `toolkit` is what they share."""
