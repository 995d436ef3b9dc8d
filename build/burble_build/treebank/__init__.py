"""Learn the weights of `burble.parsing` from a treebank: `python -m burble_build.treebank`."""
