from tests.rooms.classroom.school import fishing
from tests.rooms.playing import request


def test_a_device_that_leads_by_a_link_chooses_among_the_owners_classes(teacher, colleague):
    members = [{"animal": "owl", "label": "Ann"}, {"animal": "fox", "hidden": True}]
    teacher.post("api/calls/keep-group", json={"id": "3a", "name": "3A", "members": members}).raise_for_status()
    teacher.open(fishing(group="3a"))
    commands, groups, ticket = f"{teacher.room}/commands", f"{teacher.room}/groups", "a-ticket-for-a-phone"

    def let_in(duty):
        teacher.post(f"{commands}?as=teacher", json=request({"kind": "invite", "ticket": ticket, "duty": duty}))
        colleague.post(f"{commands}?as=pupil", json=request({"kind": "use-ticket", "ticket": ticket}))

    let_in("projector")
    assert colleague.post(groups, json={}).json()["code"] == "not-the-teacher"
    let_in("teacher")
    assert colleague.post(groups, json={"id": "3a", "name": "Not renamed"}).json()["result"] == {
        "groups": [{"id": "home", "name": ""}, {"id": "3a", "name": "3A"}],
        "animals": ["owl"],
        "names": {"owl": "Ann"},
    }
    assert colleague.post(groups, json={"id": "3b"}).json()["refusal"]["reason"] == "no-group"
    colleague.post(groups, json={"id": "3b", "name": "3B"})
    assert [group["name"] for group in teacher.post("api/calls/groups", json={}).json()["result"]] == ["", "3A", "3B"]
