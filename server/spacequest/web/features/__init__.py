"""What the server does besides the game itself. Each file registers its postings, operations and `routes`."""

from importlib import import_module
from pkgutil import iter_modules

from aiohttp import web

_MODULES = [import_module(module.name) for module in iter_modules(__path__, f"{__name__}.")]

ROUTES: list[web.RouteTableDef] = [module.routes for module in _MODULES if hasattr(module, "routes")]
