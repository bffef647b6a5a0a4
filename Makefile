# Each target makes its own virtual environment, so Python 3.11+ and make are all that is needed.
PYTHON ?= python3
ARGS ?= --demo

.PHONY: run test lint bench simulate openapi constraints

run: .venv-run/ready
	.venv-run/bin/biggerfish serve $(ARGS)

test: .venv/ready
	.venv/bin/pytest --numprocesses=auto --maxprocesses=4 --dist=loadfile

lint: .venv/ready
	.venv/bin/ruff check
	.venv/bin/ruff format --check
	.venv/bin/mypy
	.venv/bin/lint-imports

bench: .venv/ready
	.venv/bin/python -m tests.bench $(BENCH)

simulate: .venv/ready
	.venv/bin/python -m tests.bench.simulate

openapi: .venv/ready
	.venv/bin/biggerfish openapi > openapi.yaml

# Pins the newest versions, for every platform and Python that is supported.
constraints: .venv/ready
	.venv/bin/uv pip compile pyproject.toml --all-extras --universal --python-version=3.11 --upgrade \
		--no-header --no-annotate --quiet --output-file=constraints.txt

.venv-run/ready: EXTRAS =
.venv/ready: EXTRAS = [test,lint]
.venv-run/ready .venv/ready: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --constraint constraints.txt --editable '.$(EXTRAS)'
	@touch $@
