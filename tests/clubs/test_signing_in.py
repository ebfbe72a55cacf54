from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.hall import words
from whistdrive.clubs.models import SignInLink
from whistdrive.clubs.services import first_organiser, issue_sign_in
from whistdrive.clubs.tasks import tidy_up
from whistdrive.rules.refusals import Refused


def signs_in(secret):
    return "Set up a drive" in words(Client().get(f"/sign-in/{secret}/", follow=True))


def test_the_first_organiser_is_made_once_and_has_no_password(organiser):
    assert first_organiser() == organiser
    assert not organiser.has_usable_password()


def test_a_link_works_once(organiser):
    secret = issue_sign_in(organiser)
    assert (signs_in(secret), signs_in(secret), signs_in("guess")) == (True, False, False)


def test_a_link_expires_and_is_tidied_away(organiser):
    secret = issue_sign_in(organiser)
    SignInLink.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    fresh = issue_sign_in(organiser)
    assert not signs_in(secret)
    tidy_up()
    assert (SignInLink.objects.count(), signs_in(fresh)) == (1, True)


def test_a_hosted_site_neither_issues_nor_honours_one(organiser, settings):
    secret = issue_sign_in(organiser)
    settings.PUBLIC_URL = "https://whist.example.org"
    assert not signs_in(secret)
    with pytest.raises(Refused, match="WHISTDRIVE_URL"):
        issue_sign_in(organiser)
