# Each target does its own set-up, so any of them can be the first command on a new machine.
# ARGS goes to pytest, the benchmark or uv: make test ARGS="-k scars"

PYTHON ?= python3
BIN := .venv/bin
LOCK := requirements.lock
REQUIRE := $(PYTHON) -m scripts.require
GECKODRIVER := .venv/geckodriver/bin/geckodriver
TYPESCRIPT := 5.9.3
TSC := .venv/typescript-$(TYPESCRIPT)/node_modules/typescript/bin/tsc

# The lock is used as constraints, so that it pins both the plain install and the one with the dev tools.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(LOCK)

WITH_CHROMIUM := CHROMIUM="$$($(PYTHON) -m scripts.chromium)"

.PHONY: demo test test-firefox lint bench lock

demo: .venv/installed
	@$(REQUIRE) pango
	$(BIN)/sumptide build content/campaigns/sump-sink-17 --out output
	@echo "Open output/index.html in a browser, and print output/handouts/game-night.pdf."

test: .venv/installed-dev
	@$(REQUIRE) pango chromium git gh
	$(WITH_CHROMIUM) $(BIN)/pytest -n 2 $(ARGS)

# This is separate from `test`, since Debian has no geckodriver.
# Where there is none, it comes from conda-forge, by micromamba.
test-firefox: .venv/installed-dev
	@$(REQUIRE) firefox
	@command -v geckodriver >/dev/null || $(MAKE) --no-print-directory $(GECKODRIVER)
	PATH="$$PATH:$(CURDIR)/$(dir $(GECKODRIVER))" $(BIN)/pytest tests/site/in_firefox.py $(ARGS)

lint: .venv/installed-dev $(TSC)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy benchmarks launcher scripts
	$(BIN)/lint-imports
	$(BIN)/biome check --error-on-warnings
	$(BIN)/node $(TSC) --project tsconfig.json

# The command is not echoed, so that stdout is nothing but the Markdown report.
bench: .venv/installed-dev
	@$(REQUIRE) pango chromium
	@$(WITH_CHROMIUM) $(BIN)/python -m benchmarks $(ARGS)

# This keeps the versions that are already pinned. ARGS=--upgrade moves them on.
lock: $(BIN)/uv
	$(BIN)/uv pip compile pyproject.toml --quiet --extra dev --universal --python-version 3.11 \
		--custom-compile-command "make lock" --output-file $(LOCK) $(ARGS)

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Sumptide needs Python 3.11 or newer. Name one like this: make demo PYTHON=python3.13" >&2; exit 1; }
	@$(REQUIRE) venv
	@$(PYTHON) -m venv .venv

$(BIN)/uv: | $(BIN)/pip
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv

$(GECKODRIVER):
	@command -v micromamba >/dev/null || { echo "Install geckodriver, or micromamba to fetch it with." >&2; exit 1; }
	micromamba create --quiet --yes --prefix "$(CURDIR)/.venv/geckodriver" --channel conda-forge geckodriver

# TypeScript is not on PyPI. The npm that fetches it is among the dev tools, so the machine needs no Node of its own.
$(TSC): | .venv/installed-dev
	$(BIN)/npm install --silent --no-save --ignore-scripts --prefix .venv/typescript-$(TYPESCRIPT) typescript@$(TYPESCRIPT)

.venv/installed: pyproject.toml $(LOCK) | $(BIN)/pip
	@echo "Installing Sumptide into .venv" >&2
	@$(INSTALL) --editable .
	@touch $@

.venv/installed-dev: pyproject.toml $(LOCK) | $(BIN)/pip
	@echo "Installing Sumptide and the dev tools into .venv" >&2
	@$(INSTALL) --editable ".[dev]"
	@touch .venv/installed $@
