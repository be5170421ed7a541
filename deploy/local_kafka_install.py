"""Fetches Apache Kafka from Maven, and Java and Maven where they are missing, into `.cache/`."""

import asyncio
import fcntl
import os
import re
import shutil
import ssl
import subprocess
import sys
import tempfile
from pathlib import Path

from turnstate.schemas.errors import TurnstateError

# Kafka 4.3 can finish a transaction without writing its markers: see docs/guarantees.md.
KAFKA_VERSION = "4.2.0"
SKIPS_MARKERS_VERSION = "4.3.1"
JAVA_VERSION = 17
CACHE = Path(__file__).resolve().parents[1] / ".cache"

_POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>turnstate</groupId><artifactId>local-kafka</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>{version}</version>
    </dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version></dependency>
  </dependencies>
</project>
"""


def install(version: str = KAFKA_VERSION, cache: Path = CACHE) -> tuple[str, Path]:
    """The `java` to run and the folder of Kafka's jars. Safe to call from several processes at once."""
    cache.mkdir(parents=True, exist_ok=True)
    jars = cache / f"kafka-{version}"
    with (cache / "kafka.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        java, maven = _system_java(), shutil.which("mvn")
        environment = dict(os.environ)
        if not java or not (maven or jars.exists()):
            tools = _conda_tools(cache / "java")
            java, maven = str(tools / "bin/java"), str(tools / "bin/mvn")
            environment["JAVA_HOME"] = str(tools / "lib/jvm")
            if not jars.exists():
                environment["MAVEN_OPTS"] = _system_trust(tools)
        if maven and not jars.exists():
            _fetch_jars(maven, environment, version, jars)
    return java, jars


def _system_java() -> str | None:
    java = shutil.which("java")
    if not java:
        return None
    version = re.search(r'version "(\d+)', subprocess.run([java, "-version"], capture_output=True, text=True).stderr)
    return java if version and int(version[1]) >= JAVA_VERSION else None


def _conda_tools(prefix: Path) -> Path:
    if not (prefix / "installed").exists():
        print("Installing Java and Maven from conda-forge, once.", file=sys.stderr)
        try:
            asyncio.run(_conda_install(prefix))
        except Exception as error:
            raise TurnstateError(
                f"The local Kafka needs Java {JAVA_VERSION} or later and Maven: install them, as fetching them "
                f"from conda-forge failed ({error})."
            ) from error
        (prefix / "installed").touch()
    return prefix


async def _conda_install(prefix: Path) -> None:
    import rattler

    packages = await rattler.solve(
        ["conda-forge"], [f"openjdk={JAVA_VERSION}", "maven=3"], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(packages, prefix, show_progress=False)


def _system_trust(tools: Path) -> str:
    """Options that make conda's Java trust what this system trusts, such as a company's TLS proxy."""
    authorities = ssl.get_default_verify_paths().cafile
    if not authorities:
        return ""
    from cryptography import x509
    from cryptography.hazmat.primitives.serialization import BestAvailableEncryption, pkcs12

    certificates = x509.load_pem_x509_certificates(Path(authorities).read_bytes())
    entries = [pkcs12.PKCS12Certificate(each, b"%d" % number) for number, each in enumerate(certificates)]
    store = tools / "trust.p12"
    store.write_bytes(pkcs12.serialize_java_truststore(entries, BestAvailableEncryption(b"public")))
    return f"-Djavax.net.ssl.trustStore={store} -Djavax.net.ssl.trustStorePassword=public"


def _fetch_jars(maven: str, environment: dict[str, str], version: str, jars: Path) -> None:
    print(f"Fetching Apache Kafka {version} with Maven, once.", file=sys.stderr)
    log = jars.parent / "maven.log"
    with tempfile.TemporaryDirectory(dir=jars.parent) as folder, log.open("w") as output:
        Path(folder, "pom.xml").write_text(_POM.format(version=version))
        goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies"
        command = [maven, "--batch-mode", goal, "-DoutputDirectory=jars"]
        if subprocess.run(command, cwd=folder, env=environment, stdout=output, stderr=output).returncode:
            raise TurnstateError(f"Maven could not fetch Apache Kafka {version}: its output is in {log}.")
        Path(folder, "jars").rename(jars)
