# `make run` and `make test` set up all that they need. Choose a Python with PYTHON=...
VENV ?= .venv
BIN := $(VENV)/bin
PYTHON ?= $(shell for python in python3.13 python3.12 python3.11 python3 python; do \
	$$python -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

.PHONY: run test lint docs browser benchmark

run: $(VENV)/.run-ready
	$(BIN)/headgen app $(if $(PORT),--port $(PORT))

test: browser lint
	$(BIN)/python -c 'from headgen.article.spacy_pipeline import ensure_pipeline; ensure_pipeline()'
	$(BIN)/pytest

lint: $(VENV)/.test-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: $(VENV)/.test-ready
	$(BIN)/python -m benchmarks $(if $(CORPORA),--corpora $(CORPORA))

docs: $(VENV)/.run-ready
	$(BIN)/python -m headgen.cli.reference docs/parameters.md

browser:
	@command -v chromium || command -v chromium-browser || command -v google-chrome || { \
	echo "The tests drive a real browser, and there is no chromium on PATH."; \
	echo "Install it (Debian: sudo apt-get install chromium), then run make test again."; \
	exit 1; }

$(BIN)/pip:
	@test -n "$(PYTHON)" || { \
	echo "Install Python 3.11 or later with venv (Debian: sudo apt-get install python3-venv)."; \
	exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run-ready: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

$(VENV)/.test-ready: requirements.txt pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable '.[dev]'
	touch $@ $(VENV)/.run-ready
