"""The container files, as far as they can be checked with no engine and no cluster."""

import os
import re
import shutil
import subprocess
import tomllib

import kubernetes_validate
import pytest
import typer.main
import yaml

from tests.support.deployment import ROOT
from turnstate.cli import app

DEPLOY = ROOT / "deploy"
KUBERNETES_VERSION = "1.32"


def test_compose_accepts_the_stack_but_not_without_a_password():
    if not shutil.which("docker-compose"):
        pytest.skip("docker-compose is not installed")
    command = ["docker-compose", "-f", DEPLOY / "compose.yaml", "config"]
    refused = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"TURNSTATE_PASSWORD": ""})
    assert "choose a password" in refused.stderr
    stack = yaml.safe_load(subprocess.check_output(command, env=os.environ | {"TURNSTATE_PASSWORD": "x" * 12}))
    services = stack["services"].values()
    assert {port["host_ip"] for service in services for port in service.get("ports", ())} == {"127.0.0.1"}
    bound = [volume["source"] for service in services for volume in service.get("volumes", ()) if "bind" in volume]
    assert bound
    assert all((ROOT / source).exists() for source in bound)


@pytest.mark.parametrize("name", ["worker.yaml", "dashboard.yaml"])
def test_manifests_fit_the_kubernetes_schemas(name):
    for manifest in yaml.safe_load_all((DEPLOY / "kubernetes" / name).read_text()):
        kubernetes_validate.validate(manifest, KUBERNETES_VERSION, strict=True)


def test_kustomize_builds_the_manifests():
    if not shutil.which("kubectl"):
        pytest.skip("kubectl is not installed")
    built = list(yaml.safe_load_all(subprocess.check_output(["kubectl", "kustomize", DEPLOY / "kubernetes"])))
    names = {(manifest["kind"], manifest["metadata"]["name"]): manifest for manifest in built}
    target = names["ScaledObject", "turnstate-worker"]["spec"]["scaleTargetRef"]
    [container] = names[target["kind"], target["name"]]["spec"]["template"]["spec"]["containers"]
    assert ("ConfigMap", container["envFrom"][0]["configMapRef"]["name"]) in names


def test_every_variable_is_one_that_a_command_reads():
    commands = typer.main.get_command(app).commands
    variables = [parameter.envvar for name in ("run", "dashboard") for parameter in commands[name].params]
    known = {name for names in variables for name in (names if isinstance(names, list) else [names])}
    files = [DEPLOY / "Dockerfile", DEPLOY / "compose.yaml", *DEPLOY.glob("kubernetes/*")]
    used = {name for file in files for name in re.findall(r"TURNSTATE_[A-Z_]+", file.read_text())}
    assert used - known == {"TURNSTATE_PASSWORD"}


def test_the_image_copies_all_that_the_wheel_is_built_from():
    folders = set(tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["setuptools"]["package-dir"].values())
    lines = re.findall(r"^COPY ([^-].*) \S+$", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
    copied = {name for line in lines for name in line.split()}
    assert folders <= copied
    assert all((ROOT / name).exists() for name in copied)
    assert copied == set(re.findall(r"^!(.*)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.MULTILINE))
