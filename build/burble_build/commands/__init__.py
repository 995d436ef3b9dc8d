"""One module a subcommand, and what they share. A subcommand is imported only when it runs."""
