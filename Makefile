PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed
JS_TOOLS := node_modules/.package-lock.json

.PHONY: demo test test-slow lint format bench docs transcripts

demo: $(READY)
	$(BIN)/rulewright simulate helios --players 4 --games 50
	@echo "Now play it: $(BIN)/rulewright play helios"

test: lint
	$(BIN)/pytest -q -n auto

test-slow: $(READY)
	$(BIN)/pytest -q -n auto --dist worksteal -m slow

lint: $(READY) $(JS_TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

format: $(READY) $(JS_TOOLS)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	npm run --silent format

bench: $(READY)
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[bench]"
	$(BIN)/python tests/benchmarks/speed.py

docs: $(READY)
	$(BIN)/python -m rulewright.cli.reference_docs

transcripts: $(READY)
	REWRITE_TRANSCRIPTS=1 $(BIN)/pytest -q tests/games/test_transcripts.py

# Installing compiles the core, so it is done again when that changes.
$(READY): pyproject.toml interpreter/build_core.py $(wildcard interpreter/rulewright/core/*.p*)
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@

# Only `lint` and `format` need Node.js.
$(JS_TOOLS): package-lock.json
	@command -v npm >/dev/null || { echo "The checks of the page's JavaScript need Node.js 18 or later, with npm."; exit 1; }
	npm ci --ignore-scripts
