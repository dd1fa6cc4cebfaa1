"""What the apps share: paging, searching, paths and dates."""
