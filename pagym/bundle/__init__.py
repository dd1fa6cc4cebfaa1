"""A task as a self-contained folder. It is also how a task is written without Python."""

FORMAT_VERSION = 1

FILESYSTEM = "filesystem"
STORED = ".attachments"
"""Inside `filesystem/`: the files of mail, web pages and other apps, which the file manager does not list."""
