"""Write sentences from a model's tables, with the standard library alone."""
