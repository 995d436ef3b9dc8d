"""Files, folders, archives and URLs to clean sentences."""
