from django.apps import AppConfig
from django.utils import translation

from whistdrive.rules.words import Phrase


class ClubsConfig(AppConfig):
    name = "whistdrive.clubs"

    def ready(self) -> None:
        Phrase.translator = translation
