"""The table format: reading a model file, and the probabilities that it holds."""
