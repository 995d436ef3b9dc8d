"""`python -m burble_build` is the `burble` command."""

from burble_build.cli import main

if __name__ == "__main__":
    main()
