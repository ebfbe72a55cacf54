"""A season's table and its rules, on the screen, on paper and as a spreadsheet."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_POST

from whistdrive.clubs.models import Club
from whistdrive.drives.reading import roll
from whistdrive.exchange import sheets
from whistdrive.rules.refusals import Refused
from whistdrive.seasons import services
from whistdrive.seasons.league import League
from whistdrive.seasons.models import Season
from whistdrive.web.access import for_organisers
from whistdrive.web.club.forms import saved
from whistdrive.web.club.league_page import LeaguePage
from whistdrive.web.club.season_form import SeasonForm, next_season


@for_organisers
def new(request: HttpRequest, club: Club) -> HttpResponse:
    form = SeasonForm(request.POST or None, next_season(club))
    if form.is_valid():
        try:
            season = services.create_season(club, **form.cleaned_data)
            return redirect("club:season", club.pk, season.pk)
        except Refused as refusal:
            form.refuse(refusal)
    return render(request, "club/rules.html", {"club": club, "form": form}, status=form.status)


@for_organisers
def change(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    season = _season(club, season_id)
    form = SeasonForm(request.POST or None, season)
    if saved(form, services.change_season, season):
        return redirect("club:season", club.pk, season.pk)
    context = {"club": club, "form": form, "season": season}
    return render(request, "club/rules.html", context, status=form.status)


@require_POST
@for_organisers
def delete(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    season = _season(club, season_id)
    services.delete_season(season)
    messages.success(request, _("“%(name)s” has been deleted.") % {"name": season.name})
    return redirect("club:home", club.pk)


@require_GET
@for_organisers
def table(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    league = League(_season(club, season_id))
    context = {"club": club, "league": league, "shown": LeaguePage(league, request.GET)}
    context["guesses"] = roll.guesses(club).filter(drive__in=[o.drive.pk for o in league.drives])
    return render(request, "club/season.html", context)


@require_GET
@for_organisers
def paper(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    league = League(_season(club, season_id))
    return render(request, "club/paper.html", {"club": club, "league": league})


@require_GET
@for_organisers
def csv(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    return sheets.season_csv(League(_season(club, season_id)), for_excel=True)


@require_GET
@for_organisers
def xlsx(request: HttpRequest, club: Club, season_id: int) -> HttpResponse:
    return sheets.season_workbook(League(_season(club, season_id)))


def _season(club: Club, season_id: int) -> Season:
    return get_object_or_404(club.seasons, pk=season_id)
