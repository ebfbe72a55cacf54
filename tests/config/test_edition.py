import re
from urllib.parse import urljoin

from whistdrive.config.edition import edition


def test_a_change_to_any_script_or_to_the_words_is_a_new_edition(tmp_path):
    (tmp_path / "static/outbox").mkdir(parents=True)
    files, seen = [tmp_path / "static/outbox/post.js", tmp_path / "words.py"], set()
    for file in files:
        file.write_text("before")
    for file in [None, None, *files]:
        if file:
            file.write_text("after")
        seen.add(edition(tmp_path / "static", files[1]))
    assert len(seen) == 3


def test_a_pages_scripts_and_their_words_all_come_from_one_edition(hall, client):
    wanted = re.findall(r'src="([^"]+\.js)', client.get(hall(4).board_path).text)
    for path in wanted:  # which grows, by what each imports
        script = client.get(path)
        assert script.status_code == 200, path
        imports = re.findall(r'^import .* from "(.+)"', script.getvalue().decode(), re.MULTILINE)
        wanted += {urljoin(path, one) for one in imports} - set(wanted)
    assert any(path.endswith("/outbox/words.js") for path in wanted)
    assert len({re.match(r"/static/(\w+)/", path)[1] for path in wanted}) == 1
