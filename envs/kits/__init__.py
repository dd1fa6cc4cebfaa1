"""What several families share. Nothing here is a family, and nothing here is public."""
