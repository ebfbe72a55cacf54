"""Every write to a drive. Pages, the API and commands all come through here."""
