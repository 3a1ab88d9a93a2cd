# Each target does all of its own set-up, with nothing but Python 3.11+ and make.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := pip install --quiet --disable-pip-version-check
PIP := $(BIN)/python -m $(INSTALL)
export PATH := $(CURDIR)/$(BIN):$(PATH)

.PHONY: run test test-all test-python check programs system-programs screens fit language fairness kills damage pocket bench bench-page bench-pocket lock

run: .venv/run-installed
	@$(BIN)/sobremesa serve $(FLAGS)

# Playwright's event loop and pytest-asyncio's cannot share a process.
test: SAMPLE = -m "not thorough"
test test-all: check
	$(BIN)/pytest -n 2 $(SAMPLE) --ignore tests/browser
	$(BIN)/pytest -n 2 $(SAMPLE) tests/browser

# The tests that need no browser, on another Python: make test-python PYTHON=python3.14
test-python: OTHER = build/venv-$(shell $(PYTHON) -c 'import sys; print(sys.implementation.cache_tag)')
test-python: programs
	$(PYTHON) -m venv $(OTHER)
	$(OTHER)/bin/python -m $(INSTALL) -r requirements/dev.txt
	$(OTHER)/bin/python -m $(INSTALL) --no-deps --editable .
	PATH="$(CURDIR)/$(OTHER)/bin:$$PATH" $(OTHER)/bin/pytest -n 2 --ignore tests/browser $(TESTS)

check: node_modules/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx tsc
	npx biome ci --error-on-warnings

# Two steps, so that `make -j2` installs the system's packages while pip works.
programs: .venv/dev-installed system-programs
	@$(BIN)/python scripts/programs.py pip

system-programs: | $(BIN)/pip
	@$(BIN)/python scripts/programs.py system

screens: node_modules/installed
	$(BIN)/python -m tests.browser.contact_sheet $(TESTS)

# Every screen at 320 px in other languages: make fit TAGS="pt it"
fit: TAGS = de fr
fit: node_modules/installed
	SOBREMESA_LANGUAGES="$(TAGS)" $(BIN)/python -m tests.browser.contact_sheet $(TESTS)

# For a translator: make language TAG=pt
language: .venv/dev-installed
	$(BIN)/pytest -q --tb=short -k "[$(TAG)]" tests/test_languages.py tests/games/race/test_wording.py

fairness: programs
	$(BIN)/python -m tests.fairness.trials
	$(BIN)/python -m tests.fairness.cuts

kills: COUNT = 100
kills: SEED = 1
kills: programs
	SOBREMESA_KILLS=$(COUNT) SOBREMESA_SEED=$(SEED) $(BIN)/pytest -s tests/operations/test_kills.py

damage: programs
	SOBREMESA_EVERY_PAGE=1 $(BIN)/pytest --timeout 0 tests/stores/test_damage.py

pocket: node_modules/installed
	$(BIN)/pytest tests/pocket
	$(BIN)/pytest tests/browser/pocket

bench: bench/node_modules/installed
	$(BIN)/python -m bench $(FLAGS)

bench-page: bench/page/node_modules/installed
	$(BIN)/python -m bench.page

bench-pocket: node_modules/installed
	$(BIN)/python -m bench.pocket

# Needs uv. Plain requirements files, because they name no download host.
LOCK := uv pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml
lock:
	$(LOCK) -o requirements/run.txt
	$(LOCK) --all-extras --group dev -c requirements/run.txt -o requirements/dev.txt

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Sobremesa needs Python 3.11 or later. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)")'
	$(PYTHON) -m venv .venv

.venv/%-installed: requirements/%.txt pyproject.toml | $(BIN)/pip
	$(PIP) -r $<
	$(PIP) --no-deps --editable .
	@touch $@

node_modules/installed bench/node_modules/installed bench/page/node_modules/installed: \
		%node_modules/installed: %package-lock.json | programs
	cd $(dir $<) && npm ci --no-audit --no-fund --loglevel error
	@touch $@
