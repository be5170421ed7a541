import importlib.util
import subprocess
import sys

import pytest

from turnstate.models.architectures import ARCHITECTURES
from turnstate.models.training.job import train_bundle
from turnstate.models.training.recipe import Recipe
from turnstate.schemas.errors import TurnstateError


@pytest.mark.parametrize("arch", ARCHITECTURES)
def test_each_entry_names_a_folder_that_serves_and_trains(arch):
    for module in ("serving", "training"):
        assert importlib.util.find_spec(f"turnstate.models.{ARCHITECTURES[arch].folder}.{module}")


def test_reading_the_registry_imports_no_torch():
    code = "import sys, turnstate.models.training.job; print(*sys.modules)"
    assert "torch" not in subprocess.check_output([sys.executable, "-c", code], text=True).split()


@pytest.mark.parametrize(
    ("recipe", "cause"),
    [
        (Recipe("kvrn", hops=2), "--hops is for --arch mem2seq only"),
        (Recipe("open", hops=2), "--hops"),
        (Recipe("q2sm", no_knowledge_attention=True), "kvrn only"),
        (Recipe("rowcopy", layers=2), "--layers is for --arch open"),
        (Recipe("mem2seq", learning_rate=0.1), "--learning-rate"),
        (Recipe("q2sm", start="multiwoz"), "--from is for --arch open"),
        (Recipe("", start="in-car"), "--from is for .*, not rowcopy"),
        (Recipe(start="multiwoz", layers=3), "--layers has no effect with --from"),
        (Recipe("gpt"), "no architecture gpt"),
    ],
)
def test_an_option_of_another_architecture_is_refused(tmp_path, recipe, cause):
    with pytest.raises(TurnstateError, match=cause):
        train_bundle([tmp_path], tmp_path, recipe)
