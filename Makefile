PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.installed

.PHONY: demo test test-slow lint format bench docs transcripts

demo: $(READY)
	$(BIN)/rulewright simulate helios --players 4 --games 200
	@echo "Now play it: $(BIN)/rulewright play helios"

test: lint
	$(BIN)/pytest -q -n auto

test-slow: $(READY)
	$(BIN)/pytest -q -n auto -m slow

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(READY)
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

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
