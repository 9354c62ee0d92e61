# `make run` and `make test` need only python3. Everything is installed into .venv.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --disable-pip-version-check

.PHONY: run site test test-site lint types build kernels lock

run: kernels
	@$(BIN)/gridwit serve

# It also needs npm and micromamba.
site: build
	$(BIN)/python -W ignore tools/site/build.py

test: build $(if $(shell command -v npm),node_modules)
	$(if $(shell command -v node),node --test tests/js/*.test.js)
	$(BIN)/pytest -n auto --dist worksteal
	$(BIN)/pytest -n auto --dist worksteal --interpreted -m "not compiled" tests/engine tests/genres tests/reasoning

test-site: site
	$(BIN)/pytest -n auto tests/site

lint: build types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/tsc
	node_modules/.bin/biome ci --error-on-warnings

# The browser's types, from the server's.
types: build node_modules
	mkdir -p build
	$(BIN)/python tools/browser_types.py > build/api.json
	node_modules/.bin/json2ts --additionalProperties=false --bannerComment="export as namespace Api;" build/api.json build/api.d.ts

build: kernels .venv/tools

kernels: .venv/installed
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@$(BIN)/python -m compileall -q src

lock:
	uv pip compile --quiet --universal --no-header --python-version 3.11 --extra dev pyproject.toml -o requirements.lock

.venv/installed: pyproject.toml requirements.lock
	@echo "Setting up, which takes a minute or two. 1 of 3: making .venv"
	@test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(INSTALL) -c requirements.lock Cython setuptools
	@echo "2 of 3: compiling the engine"
	@$(BIN)/python setup.py --quiet build_ext --inplace
	@echo "3 of 3: installing Gridwit and its libraries"
	@$(INSTALL) -c requirements.lock --no-build-isolation --editable .
	@touch $@

.venv/tools: .venv/installed
	$(INSTALL) -r requirements.lock
	-$(BIN)/python -m compileall -qq -j0 .venv/lib
	touch $@

node_modules: package.json package-lock.json
	npm ci --silent
	touch $@
