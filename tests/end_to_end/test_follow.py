"""`troupe run --follow`."""

import pytest

TWO_ROOMS = """\
places: [kitchen, hall]
cast: {Ann: , Bo: , Cy: {at: hall}}
actions: {hum: }
motives: {idle: {do: hum, urge: 0.5}}
ends: turn >= 12
"""


@pytest.mark.parametrize("storage", [[], ["--db", "kept.db"]], ids=["in memory", "in SQLite"])
def test_following_somebody_shows_only_the_turns_of_her_place(troupe, storage):
    story = troupe.write("rooms.yaml", TWO_ROOMS)

    def actors(*options):
        events = troupe.objects("run", story, *storage, *options)
        return [each["turn"]["act"]["actor"] for each in events if "turn" in each]

    everybody = actors()
    assert set(everybody) == {"Ann", "Bo", "Cy"}
    assert actors("--follow", "Ann") == [name for name in everybody if name != "Cy"]


def test_following_nobody_is_a_wrong_call(troupe):
    refusal = troupe("run", "party", "--follow", "Eba", code=2).stderr
    assert "--follow" in refusal and "Ebba" in refusal
