import json

import pytest
from jsonschema import Draft202012Validator

from tests.games import random_log
from tests.samples import TIDY, snapshots, write_capture
from tts_bridge.library.files.schemas import MODELS, errors, generated
from tts_bridge.library.folder import log_text
from tts_bridge.tts.resources import shipped


@pytest.mark.parametrize("name", MODELS)
def test_the_schemas_have_not_drifted_from_the_models(name):
    stored = json.loads((shipped("schemas") / f"{name}.schema.json").read_bytes())
    assert stored == json.loads(generated(name)), "run: python -m tts_bridge.library.files.schemas"
    Draft202012Validator.check_schema(stored)


def test_a_log_fits_its_schema():
    assert errors("game-log", json.loads(log_text(random_log("pushman")))) == {}


def test_validate_names_the_place_of_each_error(cli, tmp_path):
    capture = snapshots(TIDY)[:3]
    good = write_capture(tmp_path / "good.jsonl", capture)
    reply = write_capture(tmp_path / "reply.json", [{"version": 1, "say": [{"text": "hi"}]}])
    assert cli("validate", good, reply).status == 0
    capture[1]["objects"][0]["x"] = "left"
    del capture[2]["run"], capture[2]["zones"][1]["angle"]
    bad = write_capture(tmp_path / "bad.jsonl", capture)
    result = cli("validate", "--json", bad)
    places = {(error["line"], error["field"]) for error in json.loads(result.out)["errors"]}
    assert (result.status, places) == (1, {(2, "objects[0].x"), (3, "run"), (3, "zones[1].angle")})
    assert f'{bad}: Line 2: "objects[0].x" cannot be "left"' in cli("validate", bad).out
    assert cli("validate", write_capture(bad, snapshots(TIDY, version=2))).status == 2
