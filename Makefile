# Needs Rust, a C compiler and Python 3. Everything else is installed into
# POLYSTACK_CACHE (default ~/.cache/polystack) on first use. See docs/testing.md.

PYTHON ?= python3
CACHE := $(shell $(PYTHON) -c 'from tools.bootstrap import CACHE; print(CACHE)')
# Without bytecode, every Python process compiles openstacksdk again.
TOOLS := PATH="$(CACHE)/venv/bin:$(CACHE)/bin:$$PATH" PYTHONDONTWRITEBYTECODE=
LAB := $(PYTHON) -m tests.lab
SCRIPTS = .ci/run $(shell find . -name target -prune -o -name '*.sh' -print)
WORKFLOWS = $(wildcard .github/workflows/*.yml)
FUZZ_SECONDS ?= 60
POLYSTACK_EDITS ?= 2500
FAULTS ?= 20000
MARKS = not generic_form and not slow
# What `make test-all` runs. Each has a job in CI.
SUITES = test slow generic yoga platforms
QUICK_TESTS = tests/tools tests/conformance/test_coverage.py tests/acceptance/test_protocol.py \
	tests/acceptance/test_types.py tests/acceptance/test_docs_tool.py tests/laws/test_exceptions.py
YOGA_TESTS = tests/conformance/test_conformance.py tests/acceptance/test_older_clouds.py \
	tests/acceptance/moving_in/test_export.py::test_the_default_groups_own_rules_are_left_to_the_cloud

.NOTPARALLEL:
.PHONY: test-all slow platforms static lint-rust lint-scripts
.PHONY: help demo check test generic yoga build tools lint unit stale acceptance docs lock bench run-bench \
	release fuzz edits invariant laws lab-up lab-down

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12

# A CLOUD that happens to be in the environment does not count as naming one.
demo: ## Apply, plan and destroy examples/demo on a local OpenStack, or on CLOUD=name
	@$(PYTHON) -m tools.demo $(if $(filter command line,$(origin CLOUD)),--cloud "$$CLOUD")

check: static ## Run the checks that need no lab and little time
	$(TOOLS) pytest --quiet --numprocesses 2 --cli tofu -m "$(MARKS)" $(QUICK_TESTS)

test: ## Run the checks and all but the slow tests; the lab starts while the compiler works
	$(LAB) during $(MAKE) --no-print-directory --keep-going static acceptance

test-all: ## Run every suite
	$(MAKE) --no-print-directory --keep-going $(SUITES)

slow: ## Run the tests that are marked slow, and the lab's tests on the second CLI
	$(LAB) during $(MAKE) --no-print-directory acceptance MARKS="slow and not generic_form"

# The compiler uses one core for much of its work on this crate, so the other checks run beside it.
static: tools build
	$(MAKE) --no-print-directory --keep-going --old-file build lint-scripts stale & scripts=$$!; \
	$(MAKE) --no-print-directory --keep-going lint-rust unit; rust=$$?; \
	wait $$scripts && exit $$rust

yoga: ## Run the conformance suite on OpenStack Yoga, in a lab of its own
	LAB_RELEASE=yoga $(LAB) during $(MAKE) --no-print-directory acceptance MARKS="not generic_form" ARGS="$(YOGA_TESTS) $(ARGS)"

platforms: tools ## Type-check for macOS and Windows; build and test the static Linux binaries
	$(LAB) during env $(TOOLS) python -m tools.platforms $(ARGS)

build:
	cargo build --locked

tools:
	@$(PYTHON) -m tools.bootstrap demo python test bench

lint: lint-scripts lint-rust ## Run the formatters' checks, the linters and mypy

lint-scripts: tools
	$(TOOLS) ruff format --check
	$(TOOLS) ruff check
	$(TOOLS) shellcheck --shell=bash $(SCRIPTS)
	$(if $(WORKFLOWS),$(TOOLS) actionlint $(WORKFLOWS))
	$(TOOLS) mypy
	cd tests/lab/runtime && $(TOOLS) mypy --config-file ../mypy.ini .

lint-rust:
	cargo fmt --check
	cargo clippy --locked --all-targets -- -D warnings

unit: ## Run the unit tests
	cargo test --locked --quiet

stale: tools build ## Fail if the schema lock or the generated docs are out of date
	$(TOOLS) python -m tools.catalog lock --check
	$(TOOLS) python -m tools.docs --check

acceptance: tools build lab-up ## Run the tests that have MARKS, with ARGS for pytest; leaves the lab running
	$(TOOLS) pytest --numprocesses 3 --dist loadgroup --durations 15 -m "$(MARKS)" $(ARGS)

generic: ## Run the tests that have two forms with generic resources in place of typed ones
	$(LAB) during $(MAKE) --no-print-directory acceptance MARKS=generic_form

edits: tools build lab-up ## Make POLYSTACK_EDITS random edits with each CLI; POLYSTACK_SEED picks others
	$(TOOLS) POLYSTACK_EDITS=$(POLYSTACK_EDITS) pytest --capture no tests/acceptance/random_edits $(ARGS)

invariant: tools build lab-up ## Run the fault invariant until FAULTS requests have been faulted
	POLYSTACK_FAULTS=$(FAULTS) $(TOOLS) pytest --capture no --timeout 0 tests/acceptance/faults/test_invariant.py

laws: tools build lab-up ## Try the six laws on every typed resource; ARGS="-k network" picks a service
	$(TOOLS) pytest --numprocesses 3 -m slow tests/laws $(ARGS)

docs: tools build ## Generate the reference pages
	$(TOOLS) python -m tools.docs

lock: tools build ## Record what the provider serves in catalog/schema.lock
	$(TOOLS) python -m tools.catalog lock

bench: ## Compare with the Go provider on the lab; see ARGS=--help
	$(PYTHON) -m tools.bootstrap demo python bench
	$(LAB) during $(MAKE) --no-print-directory run-bench

run-bench:
	cargo build --locked --release
	$(LAB) up
	$(TOOLS) python -m benches $(ARGS)

release: tools ## Build the files of a release
	$(TOOLS) python -m tools.release $(ARGS)

fuzz: ## Fuzz each parser for FUZZ_SECONDS
	cargo install --quiet --locked --debug --root "$(CACHE)" cargo-fuzz
	export $(TOOLS) && targets=$$(cargo fuzz list --fuzz-dir fuzz/.crate) && for target in $$targets; do \
		cargo fuzz run --fuzz-dir fuzz/.crate --sanitizer none $$target -- \
			-dict=fuzz/provider.dict -max_total_time=$(FUZZ_SECONDS) || exit 1; \
	done

lab-up: ## Start the local OpenStack and leave it running
	$(LAB) up

lab-down: ## Stop it
	$(LAB) down
