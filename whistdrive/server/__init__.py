"""The process that `serve` runs: its ASGI entry, thread pools and event stream."""
