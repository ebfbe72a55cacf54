"""The API still offers all that each release's schema did."""

import json

import pytest

from tests.release import RELEASES
from tests.release.comparing import Schemas, reply_changes, sheet_changes
from whistdrive.api.schema import schema_text

DRIVES = "/api/v1/drives/"


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_every_route_field_and_choice_is_still_offered(release):
    assert list(Schemas(release.json("schema.json"), json.loads(schema_text())).changes()) == []


def followed(schema, body):
    name = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
    return schema["components"]["schemas"][name]


def sent(schema):
    return followed(schema, schema["paths"][DRIVES]["post"]["requestBody"])


def reply(schema):
    return followed(schema, schema["paths"][DRIVES]["post"]["responses"]["201"])


def choices(schema):
    return sent(schema)["properties"]["movement"]["enum"]


BREAKS = {
    f"GET {DRIVES} has gone": lambda schema: schema["paths"][DRIVES].pop("get"),
    "201.seed has gone": lambda schema: reply(schema)["properties"].pop("seed"),
    "201.id is no longer": lambda schema: reply(schema)["properties"]["id"].update(type="string"),
    "request.seed is now required": lambda schema: sent(schema)["required"].append("seed"),
    "tighter maxLength": lambda schema: sent(schema)["properties"]["name"].update(maxLength=5),
    "no longer offers mitchell": lambda schema: choices(schema).remove("mitchell"),
}


@pytest.mark.parametrize("says", BREAKS)
def test_a_break_in_the_schema_is_noticed(says):
    old, new = (RELEASES[0].json("schema.json") for _copy in range(2))
    BREAKS[says](new)
    assert any(says in change for change in Schemas(old, new).changes())


def test_a_reply_may_gain_a_field_but_not_lose_or_change_one():
    old = [{"rank": 1, "tied": False}]
    assert not list(reply_changes(old, [{"rank": 1, "tied": False, "team": None}]))
    for new in ([], [{"rank": 1}], [{"rank": 2, "tied": False}], [{"rank": 1, "tied": 0}]):
        assert list(reply_changes(old, new))
    assert not list(sheet_changes("a,b\n1,2\n", "a,b,c\n1,2,3\n"))
    assert list(sheet_changes("a,b\n1,2\n", "a,c,b\n1,3,2\n"))
