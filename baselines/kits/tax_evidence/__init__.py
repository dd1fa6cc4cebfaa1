"""Finding a household's tax documents, reading them, and telling each from its look-alikes."""
