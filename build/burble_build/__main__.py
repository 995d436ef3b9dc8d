"""Starts the `burble` command, as does `python -m burble_build`."""

import sys


def main() -> None:
    try:
        from burble_build import cli  # which takes long enough for Ctrl-C to come first

        cli.main()
    except KeyboardInterrupt:
        print("Interrupted.", file=sys.stderr)
        sys.exit(130)  # as shells report SIGINT


if __name__ == "__main__":
    main()
