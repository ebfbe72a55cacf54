"""A club's season so far, from the sheet in which it was kept.

`layouts` finds the scores, `dates` settles their days, `people` says whose they are, and `plan`
compares them with the club's drives. Only `importing` writes.
"""
