"""Each kind of list that clubs bring is read rightly, or refused with the line or column."""

import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from whistdrive.drives.models import Drive
from whistdrive.exchange import rosters
from whistdrive.exchange.cells import cells_of_text
from whistdrive.rules.refusals import Impossible

SINGLES, PAIRS = Drive(), Drive(movement="partners")


def spelt(people):
    """As "Ann/lady & Tom#4; Jean": a role after a stroke, a card after a hash, pairs joined."""
    return "".join(
        (" & " if one.with_previous else "; ")
        + one.name
        + (f"/{one.role}" if one.role else "")
        + (f"#{one.number}" if one.number else "")
        for one in people
    )[2:]


@pytest.mark.parametrize(
    "text",
    [
        # Sign-up forms
        "Timestamp,What is your full name?,Team name\n1/2/27,Edna Voss,Aces\n1/2/27,Hugh Pratt,Us",
        "Id,Email,Name,Please tell us your name\n1,anonymous,anonymous,Edna Voss\n"
        "2,anonymous,anonymous,Hugh Pratt",
        "Id,Name,Your first name,Your surname\n1,,Edna,Voss\n2,,Hugh,Pratt",
        "Timestamp,Who's playing?\n1/2/27,Edna Voss\n1/2/27,Hugh Pratt",
        "Timestamp,Pwy sy'n dod?,Email\n1/2/27,Edna Voss,e@x.test\n1/2/27,Hugh Pratt,h@x.test",
        'Your name,Will you be coming?\nEdna Voss,"Yes, can\'t wait"\nUna Platt,"Sorry, can\'t"\n'
        "Rex Dyer,No\nHugh Pratt,Yes",
        "Name,Do you need a partner?,Emergency contact name\nEdna Voss,No,Al\nHugh Pratt,Yes,Jo",
        # Ticket exports
        "Buyer name,Attendee name,Ticket name,Order status\nAl Orr,Edna Voss,Adult,Completed\n"
        "Al Orr,Una Platt,Adult,Refunded\nAl Orr,Hugh Pratt,Adult,Completed",
        "Buyer first name,Buyer last name,Attendee first name,Attendee last name\n"
        "Al,Orr,Edna,Voss\nAl,Orr,Hugh,Pratt",
        "Name,Cancelled?\nEdna Voss,No\nUna Platt,Yes\nHugh Pratt,",
        "Name,Payment status\nEdna Voss,No\nHugh Pratt,Pending",
        "Name,Notes\nEdna Voss,\nUna Platt,cancelled\nHugh Pratt,can't manage stairs",
        "Edna Voss\nUna Platt (cancelled)\nHugh Pratt",
        # Membership lists
        "Title,Initials,First name,Surname\nMrs,E,Edna,Voss\nMr,H J,Hugh,Pratt",
        "Name,Surname\nEdna Voss,Voss\nHugh,Pratt",
        "Name,First name\nVoss,Edna\nPratt,Hugh",
        "Name,First name\nEdna Voss,Edna\nHugh Pratt,Hugh",
        "Member,Name,Role,Status,Card\nA1,Edna Voss,Chair,Life,1023\nA2,Hugh Pratt,,Full,1024",
        # Titles, headings and totals
        "Harvest Supper\nName\nEdna Voss\nHugh Pratt",
        "Llanfair Institute\nSt Mary's Hall\nPlayers\nEdna Voss\nHugh Pratt\n2 players",
        "Venue,The Old School\nFirst name,Surname\nEdna,Voss\nHugh,Pratt",
        "Whist Drive\nFriday 12 March\nTable 1\nEdna Voss\nHugh Pratt",
        "Players\nNo.,Name\n1,Edna Voss\nNo.,Name\n2,Hugh Pratt",
        "Name,Type,Here as\nEdna Voss,Member,Player\nHugh Pratt,Guest,",
        "Edna Voss,Guest\nHugh Pratt,Member",
        "Order,Name\n#N/A,Edna Voss\n#A17,Hugh Pratt\n# Una, perhaps",
        "Spring report\n\nEdna Voss\nHugh Pratt",
        "Guest\nEdna Voss\nHugh Pratt",
        "Edna Voss,paid\nHugh Pratt,unpaid",
    ],
)
def test_lists_of_edna_and_hugh(text):
    assert spelt(rosters.read_text(text, SINGLES)) == "Edna Voss; Hugh Pratt"


@pytest.mark.parametrize(
    ("text", "right"),
    [
        (
            "Voornaam,Tussenvoegsel,Achternaam\nJan,van der,Berg\nEls,,Smit",
            "Jan van der Berg; Els Smit",
        ),
        ("First name,Prefix,Surname\nJan,van der,Berg\nEls,,Smit", "Jan van der Berg; Els Smit"),
        ("Title,First name,Surname\nMr,,Orr\nMrs,Nell,Orr", "Mr Orr; Nell Orr"),
        ("Mr,K,Marsh\nMiss,N,Orr", "Mr K Marsh; Miss N Orr"),
        ("Marsh, M\nOrr, G\nImber, J", "M Marsh; G Orr; J Imber"),
        ("Player 1\nPlayer 2", "Player 1; Player 2"),
        ("Player\nPlayer 1\nPlayer 2", "Player 1; Player 2"),
        ("Name\nG\nM", "G; M"),
        ("Ann Night\nTom Orr", "Ann Night; Tom Orr"),
        ("Name,Initials\nAnn,AL\nTom,TO", "Ann; Tom"),
        ("Name,Initials\nMarsh,K\nOrr,O", "K Marsh; O Orr"),
        ("Surname,Village\nLee,Bala", "Lee"),
        ("Name,Will you attend the AGM?\nAnn,No", "Ann"),
        ("Ann, F\nTom, M", "Ann/lady; Tom/gent"),
        ("Edna Voss,lady\nGuest,gent\nRex Dyer,gent", "Edna Voss/lady; Guest/gent; Rex Dyer/gent"),
        ("Guest\nEdna Voss\nGuest", "Guest; Edna Voss; Guest"),
        ("John Smith, Jr, gent\nUna Platt, lady", "John Smith Jr/gent; Una Platt/lady"),
        ("Card no,Name\n7,Edna Voss\n3,Hugh Pratt", "Edna Voss#7; Hugh Pratt#3"),
        ("Mr & Mrs Tolley\nEdna Voss", "Mr Tolley; Mrs Tolley; Edna Voss"),
        ("Name,Partner\nAl Orr,Jo Orr\nUna Platt,\nJo Orr,Al Orr", "Al Orr; Una Platt; Jo Orr"),
    ],
)
def test_names_come_whole(text, right):
    assert spelt(rosters.read_text(text, SINGLES)) == right


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("Jan and Els van der Berg\nAnn & Tom", "Jan van der Berg & Els van der Berg; Ann & Tom"),
        ("Dr and Mrs W Imber\nAl Orr / Jo Rees", "Dr W Imber & Mrs W Imber; Al Orr & Jo Rees"),
        ("Title,Surname\nMr & Mrs,Tolley", "Mr Tolley & Mrs Tolley"),
        ("Jim (G) & Trish Garside (L)", "Jim Garside/gent & Trish Garside/lady"),
        ("Player 1,Player 2\nAl Orr,Jo Rees\nUna Platt,n/a", "Al Orr & Jo Rees; Una Platt"),
        (
            "First name,Surname,Partner's first name,Partner's surname,Partner's email\n"
            "Al,Orr,Jo,Rees,j@x.test",
            "Al Orr & Jo Rees",
        ),
        ("Name,Sex,Partner,Partner's sex\nAl Orr,M,Jo Rees,F", "Al Orr/gent & Jo Rees/lady"),
        (
            "Name,Role,Who are you playing with?\nAl Orr,G,Sian Rees\nUna Platt,L,I need one\n"
            "Siân Rees,L,al orr",
            "Al Orr/gent & Siân Rees/lady; Una Platt/lady",
        ),
    ],
)
def test_pairs(text, right):
    assert spelt(rosters.read_text(text, PAIRS)) == right


@pytest.mark.parametrize(
    ("text", "drive", "says"),
    [
        ("Name,Role\nAnn,lady\nTom,gnet", SINGLES, "Line 3 has the role “gnet”"),
        ("Ann Rees, lady\nTom Orr, gnet", SINGLES, "Line 2 has the role “gnet”"),
        ("Name,Status\nAnn,Going\nTom,Waiting list", SINGLES, "Line 3 says “Waiting list”"),
        ("Edna Voss\nHugh Pratt\nName\nUna Platt", SINGLES, "Line 1 is above the headings"),
        ("Edna Voss,lady\nName,Role\nUna Platt,lady", SINGLES, "Line 1 is above the headings"),
        ("Joan List\nUna Platt", SINGLES, "Line 1 could be a title or a player"),
        ("Ladies\nEdna Voss\nGents\nHugh Pratt", SINGLES, "Line 1 seems to head another list"),
        ("Edna Voss\nReserves:\nHugh Pratt", SINGLES, "Line 2 seems to head another list"),
        ("Name,Email\nAnn,a@x.test\n,t@x.test", SINGLES, "Line 3 has no name"),
        ("Name\nAnn\nanonymous", SINGLES, "Line 3 has no name"),
        ("Name,Role\nAnn,lady\n#REF!,gent", SINGLES, "Line 3 has no name"),
        ("Name,Guest\nAl Orr,Jo Rees", SINGLES, "Line 2 has the partner “Jo Rees”"),
        ("First,Last,First,Last\nAl,Orr,Jo,Rees", SINGLES, "More than one column"),
        ("Name,Name\nAnn,Tom", SINGLES, "More than one column"),
        ("Edna,Voss\nGary,Player\nUna,Platt", SINGLES, "Line 1 has both"),
        ("Marsh, M.\nOrr, F.", SINGLES, "column 2 holds initials or roles"),
        ("Known as,Surname\nEdna,Voss", SINGLES, "“Known as” holds first names"),
        ("Edna Voss + 1", SINGLES, "Line 1 brings somebody with no name"),
        ("Name,Partner\nAl Orr,Jo Rees", SINGLES, "Line 2 .* no fixed pairs"),
        ("Al & Jo & Una", PAIRS, "Line 1 seems to name more than two"),
        ("Name,Partner\nAl Orr,Jo Rees\nJo Rees,Una Platt", PAIRS, "line 3 does not agree"),
        ("Name,Partner\nAl Orr,Jo\nJo Rees,", PAIRS, "Line 2 .* may be on another line"),
    ],
)
def test_what_needs_a_person_is_refused_with_its_place(text, drive, says):
    with pytest.raises(Impossible, match=says):
        rosters.read_text(text, drive)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Zoë Orr", "mac_roman"),
        ("Siân Orr", "mac_roman"),
        ("Hélène Orr", "mac_roman"),
        ("Jörg Orr", "mac_roman"),
        ("José Orr", "cp850"),
        ("Michał Orr", "cp1250"),
        ("Иван Петров", "cp1251"),
    ],
)
def test_odd_accents_are_questioned_until_the_encoding_is_named(name, encoding):
    with pytest.raises(Impossible, match="encoding"):
        rosters.read_file(name.encode(encoding), SINGLES)
    assert spelt(rosters.read_file(name.encode(encoding), SINGLES, encoding)) == name


@pytest.mark.parametrize("name", ["Seán Ó hÉigeartaigh", "Miloš Žižek", "RENÉE O’NEIL", "Þórður"])
def test_real_accents_are_not_questioned(name):
    assert spelt(rosters.read_file(name.encode("cp1252"), SINGLES)) == name


NAMES = ["Edna Voss", "Hugh Pratt", "Gary Player", "Joan List", "May Last", "Ann Guest", "Al Hall"]
NAMES += ["Siân Gent", "Jo Church", "Una Card"]
OVER_NAMES = ["Name", "Your name", "Guest", "Players"]
OVER_OTHERS = ["Role", "Status", "Email", "Timestamp", "Partner", "Notes", ""]
OTHERS = ["", "", "lady", "G", "gnet", "Refunded", "Yes", "e@x.test", "12", "Jr", "Total", "Guest"]


@settings(max_examples=400)
@given(st.data(), st.integers(1, 3), st.sampled_from([SINGLES, PAIRS]))
def test_every_line_with_a_name_is_a_player_or_is_reported(data, width, drive):
    def cells(words, size):
        return data.draw(st.lists(st.sampled_from(words), min_size=size, max_size=size))

    names = data.draw(st.lists(st.sampled_from(NAMES), min_size=1, max_size=6, unique=True))
    column = data.draw(st.integers(0, width - 1))
    rows = [cells(OTHERS, width - 1) for _name in names]
    rows = [[*row[:column], name, *row[column:]] for row, name in zip(rows, names, strict=True)]
    if data.draw(st.booleans()):
        headings = cells(OVER_OTHERS, width - 1)
        headings[column:column] = cells(OVER_NAMES, 1)
        rows.insert(data.draw(st.integers(0, len(rows))), headings)
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    reading = rosters.read(cells_of_text(text.getvalue()), drive)
    lines = {line.number: line for line in reading.lines}
    assert list(lines) == [number for number, row in enumerate(rows, 1) if any(row)]
    for number, row in enumerate(rows, 1):
        if row[column] in names:
            line = lines[number]
            is_in = any(row[column] in one.name for one in reading.people)
            assert is_in or line.left_out or reading.doubts
            # The API reports only doubts, so there nobody goes unless their own line says so.
            has_gone = "Refunded" in row or "Total" in row[:column]
            is_a_title = number == 1 and len(rows) > 1 and reading.layout.heading == 2
            assert is_in or reading.doubts or not reading.people or has_gone or is_a_title
