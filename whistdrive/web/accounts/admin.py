"""The operator's admin. It holds no drive or score, and deletes nothing that they refer to."""

from typing import TYPE_CHECKING, Any

from django.contrib import admin, messages
from django.contrib.auth.views import redirect_to_login
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from whistdrive.clubs.models import HostedClub, Letter, Membership, User, clubs_of
from whistdrive.clubs.services import accounts, invitations, mail, organisers, resets
from whistdrive.drives.services.club import redraw
from whistdrive.laptop.addresses import site_url_for_phones
from whistdrive.rules.refusals import Refused
from whistdrive.web.accounts.admin_forms import ClubForm, MembershipForm, OrganiserForm

if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
else:
    ModelAdmin = admin.ModelAdmin


class Site(admin.AdminSite):
    """Its own password pages give way to the site's, so that a password is tried in one place."""

    site_header = site_title = _("Whistdrive admin")
    index_title = _("Clubs and organisers")

    def has_permission(self, request: HttpRequest) -> bool:
        return isinstance(request.user, User) and request.user.is_operator

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if self.has_permission(request):
            return redirect("admin:index")
        if request.user.is_authenticated:
            raise Http404
        return redirect_to_login(reverse("admin:index"))

    def password_change(self, request: HttpRequest, extra_context: Any = None) -> Any:
        return redirect("account:home")


site = Site()
site.disable_action("delete_selected")


class NeverDeleted(ModelAdmin):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


@admin.register(HostedClub, site=site)
class ClubAdmin(NeverDeleted):
    form = ClubForm
    list_display = ["name", "time_zone", "organised_by", "invited"]
    search_fields = ["name"]
    ordering = ["name"]

    @admin.display(description=_("Organisers"))
    def organised_by(self, club: HostedClub) -> str:
        return ", ".join(str(one.user) for one in club.memberships.select_related("user"))

    @admin.display(description=_("Invited"))
    def invited(self, club: HostedClub) -> str:
        return ", ".join(one.email for one in invitations.open_invitations(club))

    def save_model(self, request: HttpRequest, obj: HostedClub, form: Any, change: bool) -> None:
        organisers.save_club(obj)
        redraw(obj.drives.values_list("pk", flat=True))  # their pages show its time
        if email := form.cleaned_data["organiser"]:
            path = invitations.invite(obj, email, by=None, by_mail=mail.sends_links())
            if mail.sends_links():
                messages.success(
                    request, _("An invitation is on its way to %(to)s.") % {"to": email}
                )
            else:
                _show_link(request, email, path)


@admin.register(User, site=site)
class OrganiserAdmin(NeverDeleted):
    form = OrganiserForm
    list_display = ["__str__", "called", "clubs", "is_active", "operator", "last_login"]
    readonly_fields = ["clubs", "operator", "last_login"]
    search_fields = ["email", "first_name"]
    ordering = ["email"]
    actions = ["make_reset_link"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False  # accounts come by invitation

    @admin.display(description=_("Name"), ordering="first_name")
    def called(self, user: User) -> str:
        return user.first_name

    @admin.display(description=_("Clubs"))
    def clubs(self, user: User) -> str:
        return ", ".join(club.name for club in clubs_of(user))

    @admin.display(description=_("Operator"), boolean=True)
    def operator(self, user: User) -> bool:
        return user.is_operator

    @admin.action(description=_("Make a link to choose a new password"))
    def make_reset_link(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        if len(queryset) != 1:
            messages.error(request, _("Tick one organiser at a time."))
            return
        try:
            _show_link(request, queryset[0].email, resets.copy_for_operator(queryset[0]))
        except Refused as refusal:
            messages.error(request, str(refusal))

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        accounts.change_details(obj, email=obj.email, name=obj.first_name)
        accounts.set_active(obj, obj.is_active)


@admin.register(Membership, site=site)
class MembershipAdmin(ModelAdmin):
    form = MembershipForm
    list_display = ["user", "club__name"]
    list_select_related = ["user", "club"]
    search_fields = ["user__email", "club__name"]
    ordering = ["club__name", "user__email"]

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return ["club_name", "user"] if obj else ["club", "user"]

    @admin.display(description=_("Club"))
    def club_name(self, membership: Membership) -> str:
        return membership.club.name

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return obj is None or not organisers.reason_to_stay(obj)

    def save_model(self, request: HttpRequest, obj: Membership, form: Any, change: bool) -> None:
        obj.pk = organisers.add_organiser(obj.club, obj.user).pk

    def delete_model(self, request: HttpRequest, obj: Membership) -> None:
        organisers.remove_organiser(obj)


@admin.register(Letter, site=site)
class LetterAdmin(NeverDeleted):
    """Never the body, which may hold somebody's link."""

    fields = ("to", "subject", "created_at", "state", "attempts", "trouble")
    list_display = fields
    list_filter = ["state", "kind"]
    search_fields = ["to"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def _show_link(request: HttpRequest, email: str, path: str) -> None:
    words = {"to": email, "link": site_url_for_phones(request) + path}
    messages.warning(request, _("Give %(to)s this link, which is shown only now: %(link)s") % words)
