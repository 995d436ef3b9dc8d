"""`make modules`: record what the features load, so that each site carries it."""

from burble_build.site.dependencies import LOCKS
from tests.features import loaded, whole_libraries

for name, library in whole_libraries().items():
    paths = loaded(name, library)
    lines = [f"# What the {name} loads as its features run. `make modules` writes this."]
    lines += sorted(path for path in paths if not path.startswith("burble/"))
    (LOCKS / f"{name}-modules.txt").write_bytes("".join(f"{line}\n" for line in lines).encode())
