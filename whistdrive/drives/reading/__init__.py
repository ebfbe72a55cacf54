"""Every read of a drive. `cache.evening_of` is the way in."""
