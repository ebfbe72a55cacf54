from django.urls import path

from whistdrive.web.organiser import codes

urlpatterns = [path("", codes.codes, name="paper")]
