"""The voices that `burble demo` trains: where each corpus comes from, and how it is edited."""
