from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from tests.accounts.people import (
    ANOTHER,
    PASSWORD,
    SITE,
    browser,
    choosing,
    link_in,
    page,
    person,
    sign_in,
    who,
)
from tests.hall import Hall, words
from whistdrive.clubs.models import Invitation, User, clubs_of
from whistdrive.clubs.services import invitations, issue_token, token_holder
from whistdrive.clubs.services.accounts import set_active
from whistdrive.clubs.tasks import tidy_up
from whistdrive.rules.refusals import Refused

CAT = "cat@example.org"
JOINING = choosing(PASSWORD, name="Catrin")


def invite(by, club, email=CAT):
    return link_in(browser(by).post(page(club), {"email": email}))


def test_a_link_survives_being_opened_and_works_once(ann, llan, client):
    shown = browser(ann).post(page(llan), {"email": "Cat@Example.org"})
    link = link_in(shown)
    assert SITE + link in words(shown)
    assert link.split("/")[2] not in str(Invitation.objects.values().get())
    assert [Client().head(link).status_code, Client().get(link).status_code] == [200, 200]
    assert "too short" in words(client.post(link, choosing("short", name="Catrin")))
    client.post(link, JOINING)
    assert who(client) == who(sign_in(CAT)) == CAT
    assert list(clubs_of(User.objects.get(email=CAT))) == [llan]
    assert Client().post(link, choosing(ANOTHER, name="Other")).status_code == 404


@pytest.mark.parametrize("how", ["expired", "withdrawn", "replaced", "removed", "switched off"])
def test_a_link_stops_working(ann, llan, client, how):
    link = invite(ann, llan)
    if how == "expired":
        Invitation.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    elif how == "withdrawn":
        browser(ann).post(f"{page(llan)}invitations/{Invitation.objects.get().pk}/withdraw/")
    elif how == "replaced":
        invite(ann, llan)
    elif how == "removed":
        browser(person("dai", llan)).post(f"{page(llan)}{ann.memberships.get().pk}/remove/")
    else:
        set_active(ann, False)
    assert client.post(link, JOINING).status_code == 404
    assert not User.objects.filter(email=CAT)


def test_only_expired_invitations_are_tidied_away(ann, llan):
    invite(ann, llan)
    Invitation.objects.update(expires_at=timezone.now())
    invite(ann, llan, "dai@example.org")
    tidy_up()
    assert Invitation.objects.get().email == "dai@example.org"


def test_an_invitation_withdrawn_while_the_form_is_being_saved_makes_no_account(ann, llan):
    found = invitations.invitation_for(invite(ann, llan).split("/")[2])
    Invitation.objects.all().delete()
    with pytest.raises(Refused, match="used or withdrawn"):
        invitations.accept_as_newcomer(found, name="Catrin", password=PASSWORD)


@pytest.mark.parametrize("account_comes", ["before", "after"])
def test_a_link_for_a_known_address_signs_nobody_in(ann, llan, aber, account_comes):
    link = invite(ann, llan) if account_comes == "after" else None
    cat = person("cat", aber)
    link = link or invite(ann, llan)
    for client, was in ((Client(), None), (browser(ann), ann.email)):
        assert "already has an account" in words(client.post(link, choosing(ANOTHER, name="X")))
        assert who(client) == was
    assert list(clubs_of(cat)) == [aber]
    own = sign_in(CAT)
    assert own.get(link).status_code == 200
    assert list(clubs_of(cat)) == [aber]
    own.post(link)
    assert list(clubs_of(cat)) == [llan, aber]


def test_whoever_copied_a_link_cannot_follow_the_account_into_another_club(ann, llan, bob, aber):
    anns_tab = Client()
    anns_tab.post(invite(ann, llan), JOINING)  # Ann sets it up, and tells Catrin the password
    anns_token = issue_token(User.objects.get(email=CAT))
    link, catrin = invite(bob, aber), sign_in(CAT)
    assert catrin.post(link).status_code == 400
    assert "different password" in words(catrin.post(link, choosing(PASSWORD)))
    catrin.post(link, choosing(ANOTHER))
    assert catrin.get(page(aber)).status_code == 200
    assert (who(anns_tab), who(sign_in(CAT)), token_holder(anns_token)) == (None, None, None)


@pytest.mark.parametrize(
    ("email", "fault"),
    [("ANN@example.org", "already"), ("cat", "valid email"), ("cat@localhost", "not an e-mail")],
)
def test_a_pointless_invitation_is_explained(ann, llan, email, fault):
    assert fault in words(browser(ann).post(page(llan), {"email": email}))
    assert not Invitation.objects.exists()


def test_a_removed_organiser_loses_the_club_and_the_last_one_stays(ann, llan):
    dai, drive = person("dai", llan), Hall(ann, 8).desk_path
    his, hers = browser(dai), browser(ann)
    assert his.get(drive).status_code == 200
    hers.post(f"{page(llan)}{dai.memberships.get().pk}/remove/")
    assert his.get(drive).status_code == 404
    assert "do not organise for any club" in words(his.get("/drives/new/", follow=True))
    set_active(person("eve", llan), False)  # who is no use as the last
    leaving = hers.post(f"{page(llan)}{ann.memberships.get().pk}/remove/", follow=True)
    assert "A club needs an organiser" in words(leaving)
    assert hers.get(drive).status_code == 200


def test_the_organiser_whom_a_laptop_signs_in_stays(ann, llan, settings):
    settings.PUBLIC_URL = ""
    path = f"{page(llan)}{ann.memberships.get().pk}/remove/"
    assert "cannot be removed" in words(browser(person("dai", llan)).post(path, follow=True))
    assert list(clubs_of(ann)) == [llan]


def removed(by, club, name):
    user = person(name, club)
    browser(by).post(f"{page(club)}{user.memberships.get().pk}/remove/")
    return user


def test_somebody_invited_back_can_choose_a_new_password(ann, llan, client):
    cat = removed(ann, llan, "cat")
    old_tab, old_token, link = browser(cat), issue_token(cat), invite(ann, llan)
    assert client.post(link, choosing("short")).status_code == 400
    client.post(link, choosing(ANOTHER))
    assert who(client) == who(sign_in(CAT, ANOTHER)) == CAT
    assert (list(clubs_of(cat)), who(old_tab), token_holder(old_token)) == ([llan], None, None)
    assert User.objects.get(email=CAT).came_by_copied_link
    assert Client().get(link).status_code == 404


def test_somebody_invited_back_can_keep_their_old_password(ann, llan):
    cat = removed(ann, llan, "cat")
    sign_in(CAT).post(invite(ann, llan))
    assert (list(clubs_of(cat)), who(sign_in(CAT))) == ([llan], CAT)


@pytest.mark.parametrize("why", ["another club asks", "serves another", "operator", "switched off"])
def test_no_other_invitation_opens_a_removed_organisers_account(ann, llan, bob, aber, client, why):
    cat = removed(ann, llan, "cat")
    link = invite(bob, aber) if why == "another club asks" else invite(ann, llan)
    if why == "serves another":
        cat.memberships.create(club=aber)
    User.objects.filter(pk=cat.pk).update(
        is_superuser=why == "operator", is_active=why != "switched off"
    )
    assert "already has an account" in words(client.post(link, choosing(ANOTHER)))
    assert User.objects.get(pk=cat.pk).check_password(PASSWORD)
