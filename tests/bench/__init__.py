"""Benchmarks beside peers. Run them with `python -m tests.bench [NAME...] --data DIR`."""
