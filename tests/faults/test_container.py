"""As much of the Dockerfile and of docker-compose.yml as can be tried with no Docker engine."""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from itertools import takewhile
from pathlib import Path

import pytest
import yaml

from tests.support.installing import PROJECT, check_that_everything_is_served
from tests.support.server import Server, program


def composed(**variables):
    command = [program("docker-compose"), "--profile", "https", "config"]
    with tempfile.TemporaryDirectory() as folder:  # Away from any .env file of the host's.
        shutil.copy(PROJECT / "docker-compose.yml", folder)
        config = subprocess.check_output(command, cwd=folder, env={"PATH": os.environ["PATH"], **variables})
    return yaml.safe_load(config)["services"]


def instructions(name=None):
    lines = (PROJECT / "Dockerfile").read_text().replace("\\\n", "").splitlines()
    found = [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]
    return [rest for word, rest in found if word == name] if name else found


def test_with_nothing_set_only_loopback_reaches_the_service_and_only_it_reaches_the_database():
    services = composed()
    assert [name for name, service in services.items() if "profiles" not in service] == [
        "biggerfish",
        "postgres",
    ]
    assert "127.0.0.1" in str(services["biggerfish"]["ports"])
    assert "ports" not in services["postgres"]
    assert [name for name in services if "database" in services[name].get("networks", ())] == [
        "biggerfish",
        "postgres",
    ]
    assert services["biggerfish"]["depends_on"]["postgres"]["condition"] == "service_healthy"
    assert "/var/lib/postgresql" in str(services["postgres"]["volumes"])
    assert instructions("USER") == ["biggerfish"]


@pytest.mark.parametrize(("domain", "trusted"), [("", ""), ("fish.example.org", "1")])
def test_a_domain_is_all_that_it_takes_to_trust_caddy(domain, trusted):
    service = composed(BIGGERFISH_DOMAIN=domain)["biggerfish"]
    *shell, script = service["command"]
    script = script.replace("$$", "$").partition("exec ")[0] + "printenv BIGGERFISH_TRUSTED_PROXIES"
    variables = {"PATH": os.defpath, **service["environment"]}
    assert subprocess.check_output([*shell, script], env=variables, text=True).strip() == trusted


def build(root):
    """Follow the build stage's steps, with `root` for / and this Python for the base image's."""
    source = root / "source"
    source.mkdir()
    allowed = [line[1:] for line in (PROJECT / ".dockerignore").read_text().split() if line.startswith("!")]
    # Not compiling the modules saves half the time.
    variables = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.defpath}", "PIP_COMPILE": "0"}
    for word, rest in takewhile(lambda instruction: instruction[0] != "FROM", instructions()[1:]):
        if word == "COPY":
            *names, target = rest.split()
            assert set(names) <= set(allowed)
            for name in names:
                (shutil.copytree if (PROJECT / name).is_dir() else shutil.copy)(
                    PROJECT / name, source / target
                )
        elif word == "RUN":
            subprocess.run(
                shlex.split(rest.replace("/opt/", f"{root}/opt/")), cwd=source, env=variables, check=True
            )
    shutil.rmtree(source)


def test_the_images_steps_make_a_service_that_passes_its_health_check(cluster, tmp_path):
    build(tmp_path)
    programs = tmp_path / "opt/biggerfish/bin"
    (command,), (health,) = instructions("CMD"), instructions("HEALTHCHECK")
    health_check = json.loads(health.partition("CMD")[2])

    def healthy():
        arguments = [one.replace("8420", str(server.port)) for one in health_check]
        return subprocess.run(arguments, env={"PATH": str(programs)}, capture_output=True).returncode == 0

    with Server(cluster.new_database(), command=[programs / json.loads(command)[0]]) as server:
        check_that_everything_is_served(server)
        assert healthy()
        server.stop()
        assert not healthy()
