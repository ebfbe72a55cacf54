from django.urls import URLPattern, URLResolver, include, path

from whistdrive.web.organiser import (
    codes,
    comings,
    desk,
    drives,
    players,
    programme,
    seating,
    sittings,
)

SITTING = "rounds/<int:round>/tables/<int:table>/"

in_a_drive: list[URLPattern | URLResolver] = [
    path("", desk.desk, name="desk"),
    path("call/", desk.call, name="call"),
    path("finish/", desk.finish, name="finish"),
    path("reopen/", desk.reopen, name="reopen"),
    path("notes/<int:note_id>/dismiss/", desk.dismiss, name="dismiss"),
    path("settings/", drives.settings, name="settings"),
    path("delete/", drives.delete, name="delete"),
    path("play-on/", drives.play_on, name="play_on"),
    path("print/", include("whistdrive.web.paper.urls")),
    path("trumps/", programme.programme, name="programme"),
    path("codes/", codes.codes, name="codes"),
    path("codes/<int:link_id>/reissue/", codes.reissue, name="reissue"),
    path("players/", players.roster, name="players"),
    path("players/<int:player_id>/", players.details, name="player_details"),
    path("players/<int:player_id>/remove/", players.remove, name="remove"),
    path("players/<int:player_id>/back/", comings.bring_back, name="bring_back"),
    path("players/stand-ins/", players.add_stand_ins, name="add_stand_ins"),
    path("players/role/", players.set_role, name="set_role"),
    path("leaving/", comings.leaving, name="leaving"),
    path("advice/", drives.take_advice, name="take_advice"),
    path("seating/", seating.seating, name="seating"),
    path("seating/first/", seating.first_seats, name="first_seats"),
    path("seating/fairness/", seating.fairness, name="fairness"),
    path("seating/<int:round>/", seating.place, name="place"),
    path("repairs/<int:repair_id>/undo/", seating.undo, name="undo_repair"),
    path(SITTING, sittings.sitting, name="sitting"),
    path(SITTING + "moved/", sittings.moved, name="moved"),
    path("results/<int:result_id>/", sittings.correct, name="correct"),
    path("results/<int:result_id>/take-off/", sittings.take_off, name="take_off"),
    path("working/", sittings.working, name="desk_working"),
]
urlpatterns = [
    path("new/", drives.new, name="new_drive"),
    path("sample/", drives.add_sample, name="add_sample"),
    path("<int:drive_id>/", include(in_a_drive)),
]
