"""Who is known to be a lady or a gent, as against merely moving as one."""

from whistdrive.drives.models import Drive, Repair

RESEATING = {"movement", "mixed", "first_seating", "seed"}


def drawn_parts(drive: Drive) -> set[int]:
    """The ids of those whose part the site drew, or who borrowed it with a seat.

    The history says, so this holds for stored drives and for drive files alike.
    """
    substitutions = drive.repairs.filter(kind=Repair.Kind.SUBSTITUTION).values_list("pk", "data")
    by_newcomers = {pk for pk, data in substitutions if data["is_new"]}
    verbs = ["started", "substituted", "players_added", "player_changed", "settings_changed"]
    history = drive.actions.filter(verb__in=verbs).order_by("pk").values_list("verb", "about")
    drawn: set[int] = set()
    since_the_start: set[int] = set()  # any of them may have no part, when seats are drawn again
    has_started = False
    for verb, about in history:
        if verb == "started":
            drawn.update(about["without_role"])
            has_started, since_the_start = True, set()
        elif verb == "substituted" and about.get("repair") in by_newcomers:
            drawn.add(about.get("substitute"))
        elif verb == "players_added":
            since_the_start.update(about.get("players", ()))
        elif verb == "player_changed" and "role" in about.get("details", ()):
            drawn.discard(about.get("player"))
            since_the_start.add(about.get("player"))
        elif has_started and RESEATING.intersection(about.get("settings", ())):
            drawn |= since_the_start
    return drawn
