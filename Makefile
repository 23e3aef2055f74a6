# `make run` and `make test` set up all that they need. Choose a Python with PYTHON=...
VENV ?= .venv
BIN := $(VENV)/bin
SUPPORTED := import sys, ensurepip; sys.exit(not (3, 11) <= sys.version_info < (3, 14))
PYTHON ?= $(shell for python in python3.13 python3.12 python3.11 python3 python; do \
	$$python -c '$(SUPPORTED)' 2>/dev/null && echo $$python && break; done)

.PHONY: run test lint docs benchmark

run: $(VENV)/.run-ready
	$(BIN)/headgen app $(if $(PORT),--port $(PORT))

# Without a browser the other tests still run, except where CI is set.
test: lint
	$(BIN)/headgen fetch
	@if $(BIN)/python tests/browser/chromium.py; then $(BIN)/pytest; else \
	test -z "$$CI" || exit 1; \
	$(BIN)/pytest --ignore tests/browser; status=$$?; \
	echo "SKIPPED: all of tests/browser. Install Chromium, then run make test again."; \
	exit $$status; fi

lint: $(VENV)/.test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(VENV)/.test-ready
	$(BIN)/python -m benchmarks $(if $(CORPORA),--corpora $(CORPORA))

docs: $(VENV)/.run-ready
	$(BIN)/python -m headgen.cli.reference docs/parameters.md

$(BIN)/pip:
	@test -n "$(PYTHON)" && $(PYTHON) -c '$(SUPPORTED)' || { \
	echo "Install Python 3.11, 3.12 or 3.13 with venv (Debian: sudo apt-get install python3-venv)."; \
	exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run-ready: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.test-ready: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	touch $@ $(VENV)/.run-ready
