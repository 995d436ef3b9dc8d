"""The build hook: puts the browser's parts, its compiled Python and the sounds in the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BrowserParts(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path[:0] = str(root / "py"), str(root / "build")
        from burble.errors import BurbleError
        from burble_build import sounds
        from burble_build.site.library import find_library
        from burble_build.site.parts import find_parts, install_packages

        table = root / "py" / sounds.TABLE
        try:
            install_packages(root / "web")
            sounds.write_table(root / "web/node_modules", table)
            parts = find_parts(self.app.display_waiting)._asdict()
            library = find_library(self.app.display_waiting)
        except BurbleError as error:
            sys.exit(str(error))
        if version != "editable":  # a checkout uses them where they lie
            parts |= {f"library/{name}": path for name, path in library.items()}
            build_data["force_include"][str(table)] = sounds.TABLE
            for name, path in parts.items():
                build_data["force_include"][str(path)] = f"burble_build/site/bundled/{name}"
