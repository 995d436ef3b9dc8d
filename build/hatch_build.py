"""The build hook: puts the browser's parts and the sounds of words in the wheel."""

import runpy
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BrowserParts(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        sys.path.insert(0, str(root / "py"))
        from burble.errors import BurbleError

        # By path, since importing its package would need all of Burble's dependencies.
        site, sounds = (
            runpy.run_path(str(root / "build/burble_build" / name))
            for name in ("site/parts.py", "sounds.py")
        )
        try:
            parts = site["gather"](root, lambda step: self.app.display_waiting(step))
            site["install_packages"](root / "web")
        except BurbleError as error:
            sys.exit(str(error))
        table = root / "py" / sounds["TABLE"]
        sounds["write_table"](root / "web/node_modules", table)
        if version != "editable":  # a checkout uses them where they lie
            build_data["force_include"][str(table)] = sounds["TABLE"]
            for name, folder in parts._asdict().items():
                build_data["force_include"][str(folder)] = f"burble_build/site/bundled/{name}"
