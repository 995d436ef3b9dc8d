"""English sentences from word n-gram counts."""
