"""The spreadsheets."""

from django.http import HttpResponse
from rest_framework.decorators import api_view
from rest_framework.request import Request

from whistdrive.api.access import own_drive
from whistdrive.api.describing import described
from whistdrive.drives.reading.cache import evening_of
from whistdrive.exchange import sheets
from whistdrive.exchange.sheets.downloads import XLSX


@described("Download every hand", {(200, "text/csv"): str})
@api_view(["GET"])
def hands_csv(request: Request, drive_id: int) -> HttpResponse:
    evening = evening_of(own_drive(request, drive_id))
    return sheets.csv_download(evening.drive, sheets.hands_sheet(evening), for_excel=False)


@described("Download the standings and hands as a workbook", {(200, XLSX): bytes})
@api_view(["GET"])
def results_xlsx(request: Request, drive_id: int) -> HttpResponse:
    return sheets.workbook_download(evening_of(own_drive(request, drive_id)))
