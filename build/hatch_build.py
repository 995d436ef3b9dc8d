"""The build hook: puts the browser's parts in the wheel, so that `burble site` needs no Node."""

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
        gather = runpy.run_path(str(root / "build/burble_build/site/parts.py"))["gather"]
        try:
            parts = gather(root, lambda step: self.app.display_waiting(step))
        except BurbleError as error:
            sys.exit(str(error))
        if version != "editable":  # a checkout uses them where they lie
            for name, folder in parts._asdict().items():
                build_data["force_include"][str(folder)] = f"burble_build/site/bundled/{name}"
