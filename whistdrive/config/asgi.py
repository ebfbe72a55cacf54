"""The name by which a deployment's own ASGI server finds the site."""

from whistdrive.server.asgi import application

__all__ = ["application"]
