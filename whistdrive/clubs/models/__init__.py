from whistdrive.clubs.models.club import Club, Regular, regulars_of
from whistdrive.clubs.models.letters import Letter
from whistdrive.clubs.models.list_layouts import ListLayout
from whistdrive.clubs.models.organisers import (
    ApiToken,
    HostedClub,
    Invitation,
    Membership,
    ResetLink,
    SignInLink,
    User,
    clubs_of,
)
from whistdrive.clubs.models.presses import Press

__all__ = [
    "ApiToken",
    "Club",
    "HostedClub",
    "Invitation",
    "Letter",
    "ListLayout",
    "Membership",
    "Press",
    "Regular",
    "ResetLink",
    "SignInLink",
    "User",
    "clubs_of",
    "regulars_of",
]
