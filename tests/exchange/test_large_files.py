"""A file is read a row at a time, and however it is laid out, no further than its first fault."""

import gzip
import io
import json
from pathlib import Path

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st

from whistdrive.exchange.drivefile import layout, scanning, uploaded
from whistdrive.exchange.drivefile.reading import read
from whistdrive.rules.refusals import Impossible

EXAMPLE = (Path(__file__).parent.parent / "cases" / "drive-1.json").read_bytes()
HEADING = b'{"format":"whistdrive","version":1,'
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=6,
)


@given(st.lists(VALUES, max_size=5), st.integers(1, 9), st.sampled_from([None, 2]))
def test_a_value_is_the_same_wherever_a_read_ends(values, step, indent):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanning, "STEP", step)
        scanner = scanning.Scanner(io.StringIO(json.dumps(values, indent=indent)))
        assert (list(scanner.items()), scanner.peek()) == (values, "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_sorted_and_indented_reads_the_same(encoding):
    text = json.dumps(json.loads(EXAMPLE), indent="\t", sort_keys=True, ensure_ascii=False)
    assert read(text.replace("\n", "\r\n").encode(encoding)) == read(EXAMPLE)


def test_the_longest_plan_is_not_too_long_a_row_even_with_a_number_to_a_line():
    tables = [[1000] * 4] * 250
    seating = {"tables": tables, "out": [], "stationary": [1000] * 250}
    whole = json.loads(EXAMPLE)
    whole["drive"]["plan"] = [{**seating, "gent_first": [[250, "ns"]] * 500}] * 200
    [drive] = read(json.dumps(whole, indent=4).encode()).rows[layout.DRIVE.model]
    assert len(drive["plan"]) == 200


@pytest.mark.parametrize("part", [part.name for part in layout.PARTS[1:]])
def test_empty_rows_are_refused_at_the_first(part):
    """Reading on would have found the file cut short."""
    with pytest.raises(Impossible, match=f"is wrong in “{part}”, row 1"):
        read(HEADING + f'"{part}":['.encode() + b"{}," * 1000)


@pytest.mark.parametrize(
    ("opening", "repeated", "times", "says"),
    [
        (b'"drive":{"plan":[', b"{},", 10**6, "“drive” cannot be read"),
        (b'"erased":', b"[", 10**6, "“erased” cannot be read"),
        (b'"history":[{"verb":"', b"x", 21 * 10**6, "“history” cannot be read"),
        (b"", b'"seats":[],', 3, "“seats” cannot be read"),
        (b'"players":[', b'{"name":"A","number":1},', 1001, "1000 players at most"),
        (b'"sittings":[', b'{"round":1,"table":1},', 50_001, "50000 sittings at most"),
    ],
)
def test_more_than_any_drive_could_hold_is_refused(opening, repeated, times, says):
    with pytest.raises(Impossible, match=says):
        read(HEADING + opening + repeated * times)


@pytest.mark.parametrize(("repeated", "times"), [(b"{},", 2_100_000), (b"1,", 10_100_000)])
def test_an_upload_is_limited_by_its_values_as_well_as_its_bytes(repeated, times):
    file = SimpleUploadedFile("drive.json.gz", gzip.compress(HEADING + repeated * times, 1))
    with pytest.raises(Impossible, match="too large to upload"):
        uploaded(file)
