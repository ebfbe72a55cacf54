"""Settings, routes, the ASGI entry with its event stream, and Celery."""
