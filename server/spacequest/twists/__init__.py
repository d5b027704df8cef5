"""Twists and modules, one file or folder each. Importing this package registers every part and event of the game."""

from importlib import import_module
from pkgutil import walk_packages

from spacequest import rules

for _path, _package in ((rules.__path__, rules.__name__), (__path__, __name__)):
    for _module in walk_packages(_path, f"{_package}."):
        import_module(_module.name)
