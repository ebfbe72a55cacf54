"""The site's half of a phone's outbox. static/outbox/ is the other."""
