import mimetypes

from swapfish.server.pages import CLIENT, MEDIA_TYPES, PICTURES


def test_every_file_is_served_with_our_own_media_type_whatever_the_system_says(browser, monkeypatch):
    mimetypes.init()
    for suffix in MEDIA_TYPES:
        monkeypatch.setitem(mimetypes.types_map, suffix, "text/plain")
    served = {}
    for folder, prefix in (CLIENT, ""), (PICTURES, "pictures/"):
        for file in filter(lambda path: path.is_file(), folder.rglob("*")):
            answer = browser.get(prefix + file.relative_to(folder).as_posix())
            assert answer.content == file.read_bytes()
            assert answer.headers["Content-Type"] != "application/octet-stream", f"{file.name} needs a media type"
            served[file.suffix] = answer.headers["Content-Type"].partition(";")[0]
    assert [served[suffix] for suffix in (".js", ".css", ".svg")] == ["text/javascript", "text/css", "image/svg+xml"]


def test_the_page_is_checked_on_every_visit_and_may_load_only_from_here(browser):
    page = browser.get("")
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    assert page.headers["Cache-Control"] == "no-cache"
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert browser.get("", headers={"If-None-Match": page.headers["ETag"]}).status_code == 304


def test_nothing_else_is_served(browser):
    paths = ["docs", "openapi.json", "%2e%2e/app.py", "pictures/%2e%2e/__init__.py", "%00", "x" * 5000, "api/rooms/%00"]
    assert [browser.get(path).status_code for path in paths] == [404] * len(paths)
