"""The spreadsheets."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_GET

from whistdrive.drives.models import Drive
from whistdrive.drives.reading.cache import evening_of
from whistdrive.exchange import sheets
from whistdrive.web.access import for_organisers


@require_GET
@for_organisers
def standings_csv(request: HttpRequest, drive: Drive) -> HttpResponse:
    return sheets.csv_download(drive, sheets.standings_sheet(evening_of(drive)), for_excel=True)


@require_GET
@for_organisers
def hands_csv(request: HttpRequest, drive: Drive) -> HttpResponse:
    return sheets.csv_download(drive, sheets.hands_sheet(evening_of(drive)), for_excel=True)


@require_GET
@for_organisers
def results_xlsx(request: HttpRequest, drive: Drive) -> HttpResponse:
    return sheets.workbook_download(evening_of(drive))
