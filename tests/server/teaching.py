"""Decks and pictures for tests, and a device that uses the teacher's routes."""

from io import BytesIO

from PIL import Image

from tests.server.browsing import Browser


def words(count=12, **first):
    """Text cards. The keywords change the first."""
    listed = [
        {"word": f"word {n}", "spoken": f"a word {n}", "picture": None, "hint": None, "copies": None, "forms": None}
        for n in range(count)
    ]
    return [listed[0] | first, *listed[1:]]


def deck(name="Unit 7", id="mine", **first):
    return {"id": id, "name": name, "words": words(**first)}


def lesson(**first):
    """Every one of these words is dealt."""
    return {"words": words(4, **first), "students": 6, "seed": 1}


def png(color="red", size=(40, 30)):
    file = BytesIO()
    Image.new("RGB", size, color).save(file, "PNG")
    return file.getvalue()


def granted(response):
    answer = response.raise_for_status().json()
    assert answer["refusal"] is None
    return answer


def refused(response):
    """The refusal's code and message."""
    assert response.status_code == 200
    refusal = response.json()["refusal"]
    return f"{refusal['code']}: {refusal['message']}"


class Teacher(Browser):
    @property
    def decks(self):
        return self.get("api/decks").raise_for_status().json()["decks"]

    def save(self, deck):
        return self.put(f"api/decks/{deck['id']}", json=deck)

    def upload(self, data):
        return granted(self.post("api/photos", content=data))["picture"]

    def read(self, data, **query):
        return self.post("api/lists", params=query, content=data)

    def shows(self, photo):
        return self.get(f"photos/{photo}.jpg").status_code == 200
