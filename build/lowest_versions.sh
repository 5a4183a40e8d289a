#!/usr/bin/env bash
# Runs the tests with the lowest versions that pyproject.toml allows. Arguments go to pytest.
set -euo pipefail
cd "$(dirname "$0")/.."

environment=build/lowest
uv venv --quiet --clear --python 3.11 "$environment"
# Given on standard input, the requirements are free of the project's pins of the tested versions.
"$environment/bin/python" -c '
import tomllib
project = tomllib.load(open("pyproject.toml", "rb"))
print(*project["project"]["dependencies"], *project["dependency-groups"]["dev"], sep="\n")
' | (cd "$environment" && uv pip install --no-config --python bin/python --resolution lowest-direct -r -)
exec "$environment/bin/python" -m pytest "$@"
