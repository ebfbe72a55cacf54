"""Rows that most drives have none of. Reading an evening skips the query for those."""

from typing import TypeVar

from django.db.models import Exists, OuterRef, QuerySet

from whistdrive.drives.models.drive import Drive
from whistdrive.drives.models.play import Repair, ScoreLine, TieResolution

Rare = TypeVar("Rare", Repair, ScoreLine, TieResolution)


def noting_rare_rows(drives: QuerySet[Drive]) -> QuerySet[Drive]:
    return drives.annotate(
        **{
            f"has_{model.__name__}": Exists(model._default_manager.filter(drive=OuterRef("pk")))
            for model in (Repair, ScoreLine, TieResolution)
        }
    )


def seldom(drive: Drive, model: type[Rare]) -> list[Rare]:
    if not getattr(drive, f"has_{model.__name__}", True):
        return []
    return list(model.objects.filter(drive=drive).order_by("pk"))
