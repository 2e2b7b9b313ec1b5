"""The guide's text is kept with the site, and its pictures only once they are seen."""

from playwright.sync_api import expect

from tests.site.visiting import go, in_state


def test_the_pictures_are_fetched_when_the_guide_is_opened(device, host):
    def fetched():
        return {path.rpartition("/")[2] for path in host.asked if "/guide/" in path}

    laptop = device(host.url)
    in_state(laptop, offline="ready")
    assert fetched() == {"en.json", "es.json", "ja.json"}
    go(laptop, "#/guide/go-fish")
    picture = laptop.page.get_by_role("img", name="The levels to choose from")
    expect(picture).to_have_js_property("naturalWidth", 720)
    assert "en-go-fish-level.jpg" in fetched()
