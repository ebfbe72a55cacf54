"""One player taking over another's seat."""

from dataclasses import asdict

from whistdrive.drives.models import Drive, Player, Repair
from whistdrive.drives.reading import whereabouts
from whistdrive.drives.reading.evening import Evening
from whistdrive.drives.services.partners import pair_up
from whistdrive.drives.services.planning import Planning, with_planning
from whistdrive.drives.services.players import Newcomer, enrol, still_in
from whistdrive.drives.services.seating import first_open_round, names_shown, reseat
from whistdrive.drives.services.writing import Actor, record, require_playing
from whistdrive.rules.refusals import Impossible, Refused
from whistdrive.rules.seating.repairs import Substitution
from whistdrive.rules.words import _


def substitute(player: Player, who: Player | Newcomer, *, by: Actor) -> Player:
    """The player withdraws, and the substitute holds the seat from its next unscored hand."""

    def write(drive: Drive, planning: Planning) -> Player:
        require_playing(drive)
        leaver, evening = still_in(drive, player), Evening(drive)
        round, hand = _next_unscored(evening, leaver)
        if isinstance(who, Newcomer):
            [taker] = enrol(drive, [who], round)
            taker.role = who.role or leaver.role  # for tonight: the club does not remember it
        else:
            taker = _check_free(evening, still_in(drive, who), round)
        was = {"first_round": taker.first_round, "is_new": isinstance(who, Newcomer)}
        taker.first_round = min(taker.first_round, round)
        taker.save(update_fields=["first_round", "role"])
        leaver.last_round = round if hand > 1 else round - 1
        leaver.save(update_fields=["last_round"])
        if drive.movement_rules.fixed_pairs and leaver.partner_id:
            pair_up(drive, taker, leaver.partner_id)

        shown = names_shown(drive, round)
        repair = drive.repairs.create(
            kind=Repair.Kind.SUBSTITUTION,
            round=round,
            last_round=round,
            data=asdict(Substitution(leaver.number, taker.number, hand)) | was,
            **by.signature,
        )
        planning.replan(drive, round + 1)
        reseat(drive, round, shown)
        record(drive, "substituted", by, repair=repair.pk, player=leaver.pk, substitute=taker.pk)
        return taker

    return with_planning(player.drive, write)


def undo(repair: Repair, *, by: Actor) -> None:
    def write(drive: Drive, planning: Planning) -> None:
        require_playing(drive)
        standing = drive.repairs.filter(is_undone=False)
        if not standing.filter(pk=repair.pk):
            raise Refused(_("That has been undone already."))
        first = first_open_round(drive)
        if first > repair.round + 1 or standing.filter(pk__gt=repair.pk, round__gte=repair.round):
            raise Refused(
                _("Too much has happened since. Bring the player back from their own page instead.")
            )
        leaver, taker = (drive.players.get(number=repair.data[k]) for k in ("leaver", "substitute"))
        partner_id = taker.partner_id if drive.movement_rules.fixed_pairs else None
        taker.first_round = repair.data["first_round"]
        if repair.data["is_new"]:
            taker.last_round = taker.first_round - 1
        taker.save()
        drive.players.filter(pk=leaver.pk).update(last_round=None)
        if partner_id:
            pair_up(drive, taker, None)
            pair_up(drive, leaver, partner_id)
        shown = names_shown(drive, repair.round)
        standing.filter(pk=repair.pk).update(is_undone=True)
        planning.replan(drive, first)
        reseat(drive, repair.round, shown)
        record(drive, "repair_undone", by, repair=repair.pk)

    with_planning(repair.drive, write)


def _next_unscored(evening: Evening, leaver: Player) -> tuple[int, int]:
    round = whereabouts.round_of(evening, leaver.number)
    if leaver.last_round is not None or leaver.number not in evening.seatings.present(round):
        raise Refused(_("%(name)s is not playing now, so needs no substitute.", name=leaver.name))
    if leaver.number in evening.seatings.of_round(round).out:
        raise Refused(_("%(name)s is sitting out, so can simply be withdrawn.", name=leaver.name))
    table = evening.seatings.table_of(leaver.number, round)
    if table is None:
        if any(sitting.played for sitting in evening.sittings.of_round(round)):
            raise Refused(
                _(
                    "An earlier score is missing, so it is not known whether %(name)s has already"
                    " played this hand. Enter it, or say who won it, and try again.",
                    name=leaver.name,
                )
            )
        return round, 1
    sitting = evening.sittings.at(round, table)
    if not sitting.score.open_hands:
        raise Refused(_("%(name)s has no hand left to play.", name=leaver.name))
    return round, max(sitting.results, default=0) + 1


def _check_free(evening: Evening, taker: Player, round: int) -> Player:
    seatings = evening.seatings
    playing = seatings.present(round) - set(seatings.of_round(round).out)
    if taker.number in playing or taker.last_round is not None:
        message = _("%(name)s is not free. Choose somebody new, or sitting out.", name=taker.name)
        raise Impossible("substitute", message)
    partner = evening.partner_of(taker.number)
    if partner and evening.players[partner].last_round is None:
        raise Impossible("substitute", _("%(name)s already has a partner.", name=taker.name))
    return taker
