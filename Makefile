# Each target sets up what it needs in .venv, at the versions in constraints.txt.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
PYTEST := $(BIN)/pytest -n auto --dist loadgroup --no-loadscope-reorder
STUBS := micropython-rp2-stubs==1.25.0.post3 micropython-stdlib-stubs==1.29.0.post2
JS := .venv/js/node_modules
JS_TOOLS := @biomejs/biome@2.6.11 typescript@7.1.2

# The tests start hundreds of Pythons, and each would compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: help run web build flash test test-slow test-chip bench lint art case clean

help:
	@echo "make run        play on this computer"
	@echo "make web        write build/tama.html, which plays in a browser"
	@echo "make flash      install on a Pico (PORT=... picks one)"
	@echo "make build      write the Pico's files to build/pico"
	@echo "make test       run the quick tests: all that need no chip, browser or fresh install"
	@echo "make test-slow  run the other tests and the benchmark; a tier without its tools says so"
	@echo "make test-chip  run only the tests on the emulated RP2040, downloading MicroPython once"
	@echo "make bench      measure speed and memory (ARGS=memory picks a group)"
	@echo "make lint       ruff and strict mypy; Biome and tsc for the page, which need npm"
	@echo "make art        compile firmware/assets"
	@echo "make case       write the house's STL files in docs/case, which needs OpenSCAD"

run: .venv/.user
	@$(BIN)/tama run

web: .venv/.user
	@$(BIN)/tama web $(ARGS)

build: .venv/.user
	@$(BIN)/tama build --out build/pico

flash: .venv/.user
	@$(BIN)/tama flash $(if $(PORT),--port "$(PORT)")

art: .venv/.user
	@$(BIN)/tama art

case:
	@for part in test_piece tray walls big_roof small_roof; do echo docs/case/$$part.stl; \
	  openscad -q --export-format binstl -D "part=\"$$part\"" -o docs/case/$$part.stl docs/case/house.scad || exit; done

test: .venv/.dev
	$(PYTEST) --tiers quick $(ARGS)

test-slow: .venv/.emulator
	@$(BIN)/python -m tama_host.image || echo "!!! THE CHIP TIER AND ITS BENCHMARK WILL BE SKIPPED !!!"
	$(PYTEST) --tiers slow -m "not timed" $(ARGS)
	$(BIN)/pytest -q -m timed tests/bench

test-chip: .venv/.emulator
	@$(BIN)/python -m tama_host.image
	$(PYTEST) -m chip $(ARGS)

bench: .venv/.emulator
	@$(BIN)/python -m tama_host.image
	@$(BIN)/python -m tests.bench $(ARGS)

lint: .venv/.dev .venv/.stubs .venv/.js
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo --cache-dir .venv/import-cache
	$(BIN)/mypy
	$(BIN)/mypy --config-file .ci/mypy-device.ini
	$(JS)/.bin/biome check --error-on-warnings --config-path .ci host_sim/tama_host/web/page
	$(JS)/.bin/tsc --project .ci

clean:
	rm -rf build dist .venv

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit("tama needs Python 3.11 or later: try make PYTHON=python3.11" if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/.user: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Setting up, just this once..."
	@$(INSTALL) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Setting up the test tools, just this once..."
	@$(INSTALL) -e '.[dev]'
	@touch $@ .venv/.user

.venv/.emulator: .venv/.dev $(wildcard tests/emulator/*.p*)
	@$(BIN)/python -m tests.emulator.quicken && touch $@ || echo "!!! No C compiler or Python headers: THE CHIP WILL BE TEN TIMES SLOWER !!!"

.venv/.stubs: Makefile | $(BIN)/pip
	@$(INSTALL) --upgrade --no-deps --target .venv/stubs $(STUBS)
	@touch $@

.venv/.js: Makefile | $(BIN)/pip
	@npm install --prefix .venv/js --loglevel=error --no-audit --no-fund --no-package-lock --ignore-scripts $(JS_TOOLS)
	@touch $@
