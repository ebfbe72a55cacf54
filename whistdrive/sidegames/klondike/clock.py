"""The server's clock for a timed game. It counts only the time that the site was running.

The pulse ticks every running clock each second. So a longer gap between two ticks is time in which
the site was stopped or the laptop asleep, and the player is not charged for it.
"""

from django.utils import timezone

from whistdrive.sidegames.models import Game

LONGEST_GAP_MS = 4000


def used_ms(game: Game) -> int:
    if game.ticked_at is None or game.seconds is None:
        return game.used_ms
    gap = round((timezone.now() - game.ticked_at).total_seconds() * 1000)
    return min(game.used_ms + (gap if 0 <= gap <= LONGEST_GAP_MS else 0), game.seconds * 1000)


def seconds_left(game: Game) -> float | None:
    return None if game.seconds is None else game.seconds - used_ms(game) / 1000


def tick(game: Game) -> None:
    if game.ticked_at is not None:
        game.used_ms, game.ticked_at = used_ms(game), timezone.now()
        if game.used_ms >= (game.seconds or 0) * 1000:
            end(game, Game.Ending.TIME)


def end(game: Game, ending: Game.Ending) -> None:
    game.ending, game.used_ms, game.ticked_at = ending, used_ms(game), None


def resume_all() -> None:
    """At a start, since a quick restart leaves too short a gap to notice."""
    Game.objects.filter(ticked_at__isnull=False).update(ticked_at=timezone.now())
