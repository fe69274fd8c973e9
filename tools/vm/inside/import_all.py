"""Runs on a package's own Python. Imports all of the box, and every compiled library."""

import importlib
import platform
from pathlib import Path

import companion

LEFT_OUT = (
    "__main__",  # runs when it is imported
    "_imagingtk",  # needs a desktop
    "piper_process",  # needs the voice's extra
    "rpi_lgpio",  # needs packages from Raspberry Pi's own archive
)

site = Path(companion.__file__).parents[1]
imported = 0
for pattern in ("companion/**/*.py", "**/*.cpython-*.so", "**/*.abi3.so"):
    for path in site.glob(pattern):
        name = path.name.partition(".")[0]
        if name not in LEFT_OUT:
            module = ".".join(path.relative_to(site).with_name(name).parts)
            importlib.import_module(module.removesuffix(".__init__"))
            imported += 1
print(f"{imported} modules import on {platform.machine()}, Python {platform.python_version()}")
