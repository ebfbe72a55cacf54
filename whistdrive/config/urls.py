from django.urls import include, path

urlpatterns = [
    path("", include("whistdrive.web.urls")),
    path("api/v1/", include("whistdrive.api.urls")),
]

handler400 = "whistdrive.web.errors.bad_request"
handler404 = "whistdrive.web.errors.not_found"
handler500 = "whistdrive.web.errors.server_error"
handler403 = "whistdrive.web.errors.forbidden"
