"""What a program written for a release would find gone or changed. Additions harm nobody."""

import csv
import io

LEAST = ("minimum", "minLength", "minItems")
MOST = ("maximum", "maxLength", "maxItems")


def reply_changes(old, new, at=""):
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old:
            if name in new:
                yield from reply_changes(old[name], new[name], f"{at}.{name}")
            else:
                yield f"{at}.{name} has gone"
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for place, pair in enumerate(zip(old, new, strict=True)):
            yield from reply_changes(*pair, f"{at}[{place}]")
    elif old != new or type(old) is not type(new):
        yield f"{at} was {old!r} and is {new!r}"


def sheet_changes(old, new, at=""):
    """New columns go at the end, since a spreadsheet's formulas count across."""
    old, new = (list(csv.reader(io.StringIO(text))) for text in (old, new))
    return reply_changes(old, [row[: len(old[0])] for row in new], at)


class Schemas:
    def __init__(self, old, new):
        self.old, self.new = old, new

    def changes(self):
        for path, methods in self.old["paths"].items():
            for method, old in methods.items():
                at = f"{method.upper()} {path}"
                if new := self.new["paths"].get(path, {}).get(method):
                    yield from self._operation(old, new, at)
                else:
                    yield f"{at} has gone"

    def _operation(self, old, new, at):
        yield from self._shape(_parameters(old), _parameters(new), f"{at} ?", is_sent=True)
        sent, taken = old.get("requestBody", {}), new.get("requestBody", {})
        if taken.get("required") and not sent.get("required"):
            yield f"{at} now needs a body"
        yield from self._body(sent, taken, f"{at} request", is_sent=True)
        for status, reply in old["responses"].items():
            if status in new["responses"]:
                yield from self._body(reply, new["responses"][status], f"{at} {status}", False)
            else:
                yield f"{at} {status} has gone"

    def _body(self, old, new, at, is_sent):
        for kind, content in old.get("content", {}).items():
            if kind in new.get("content", {}):
                yield from self._shape(
                    content["schema"], new["content"][kind]["schema"], at, is_sent
                )
            else:
                yield f"{at} as {kind} has gone"

    def _shape(self, old, new, at, is_sent):
        """Each of the old alternatives must survive as one of the new."""
        offered = list(_alternatives(new, self.new))
        for one in _alternatives(old, self.old):
            yield from min((list(self._plain(one, its, at, is_sent)) for its in offered), key=len)

    def _plain(self, old, new, at, is_sent):
        if "type" in old and old["type"] != new.get("type"):
            yield f"{at} is no longer {old['type']}"
            return
        if "enum" in new:
            gone = [
                one for one in old.get("enum", ["anything"] * is_sent) if one not in new["enum"]
            ]
            yield from (f"{at} no longer offers {one}" for one in gone)
        needed, was_needed = set(new.get("required", ())), set(old.get("required", ()))
        if is_sent:
            yield from (f"{at}.{name} is now required" for name in needed - was_needed)
            for limit in new.keys() & {*LEAST, *MOST}:
                looser = min if limit in LEAST else max
                if limit not in old or looser(old[limit], new[limit]) != new[limit]:
                    yield f"{at} has a tighter {limit}"
        else:
            yield from (f"{at}.{name} may now be missing" for name in was_needed - needed)
        for name, shape in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self._shape(shape, new["properties"][name], f"{at}.{name}", is_sent)
            else:
                yield f"{at}.{name} has gone"
        for inner in ("items", "additionalProperties"):
            if isinstance(old.get(inner), dict):
                yield from self._shape(old[inner], new.get(inner) or {}, f"{at}[]", is_sent)


def _parameters(operation):
    every = operation.get("parameters", [])
    return {
        "properties": {one["name"]: one["schema"] for one in every},
        "required": [one["name"] for one in every if one.get("required")],
    }


def _alternatives(shape, schema):
    """With references followed, so that a shape may be renamed."""
    if "$ref" in shape:
        name = shape["$ref"].rpartition("/")[2]
        yield from _alternatives(schema["components"]["schemas"][name], schema)
    elif several := shape.get("oneOf") or shape.get("anyOf") or shape.get("allOf"):
        for one in several:
            yield from _alternatives(one, schema)
    elif isinstance(shape.get("type"), list):
        yield from ({**shape, "type": one} for one in shape["type"])
    else:
        yield shape
