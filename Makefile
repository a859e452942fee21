# Needs Rust, a C compiler and Python 3. Everything else is installed into
# POLYSTACK_CACHE (default ~/.cache/polystack) on first use. See docs/testing.md.

PYTHON ?= python3
CACHE := $(shell $(PYTHON) -c 'from tools.bootstrap import CACHE; print(CACHE)')
TOOLS := PATH="$(CACHE)/venv/bin:$(CACHE)/bin:$$PATH"
LAB := $(PYTHON) -m tests.lab
SCRIPTS = .ci/run $(shell find . -name target -prune -o -name '*.sh' -print)
WORKFLOWS = $(wildcard .github/workflows/*.yml)
FUZZ_SECONDS ?= 60
POLYSTACK_EDITS ?= 2500
FAULTS ?= 20000
QUICK_TESTS = tests/tools tests/conformance/test_coverage.py tests/acceptance/test_protocol.py \
	tests/acceptance/test_types.py
YOGA_TESTS = tests/conformance/test_conformance.py tests/acceptance/test_older_clouds.py \
	tests/acceptance/moving_in/test_export.py::test_the_default_groups_own_rules_are_left_to_the_cloud

.NOTPARALLEL:
.PHONY: help demo check test generic yoga build tools lint unit stale acceptance docs bench run-bench \
	release fuzz edits invariant lab-up lab-down

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile | expand -t 12

# A CLOUD that happens to be in the environment does not count as naming one.
demo: ## Apply, plan and destroy examples/demo on a local OpenStack, or on CLOUD=name
	@$(PYTHON) -m tools.demo $(if $(filter command line,$(origin CLOUD)),--cloud "$$CLOUD")

check: lint unit stale ## Run the checks that need no lab and little time
	$(TOOLS) pytest --quiet --numprocesses 2 --cli tofu $(QUICK_TESTS)

test: ## Run every check; the lab starts while the compiler works
	$(LAB) during $(MAKE) --no-print-directory --keep-going lint unit stale acceptance

yoga: ## Run the conformance suite on OpenStack Yoga, in a lab of its own
	LAB_RELEASE=yoga $(LAB) during $(MAKE) --no-print-directory acceptance ARGS="$(YOGA_TESTS) $(ARGS)"

build:
	cargo build --locked

tools:
	@$(PYTHON) -m tools.bootstrap demo python test bench

lint: tools ## Run the formatters' checks, the linters and mypy
	cargo fmt --check
	$(TOOLS) ruff format --check
	$(TOOLS) ruff check
	$(TOOLS) shellcheck --shell=bash $(SCRIPTS)
	$(if $(WORKFLOWS),$(TOOLS) actionlint $(WORKFLOWS))
	$(TOOLS) mypy
	cd tests/lab/runtime && $(TOOLS) mypy --config-file ../mypy.ini .
	cargo clippy --locked --all-targets -- -D warnings

unit: ## Run the unit tests
	cargo test --locked --quiet

stale: tools build ## Fail if the generated docs are out of date
	$(TOOLS) python -m tools.docs --check

acceptance: tools build lab-up ## Run pytest, with ARGS; leaves the lab running
	$(TOOLS) pytest --numprocesses 3 --dist loadgroup --durations 15 -m "not generic_form and not slow" $(ARGS)

generic: ## Run the conformance suite with generic resources in place of typed ones
	$(LAB) during $(MAKE) --no-print-directory acceptance ARGS="-m generic_form $(ARGS)"

edits: tools build lab-up ## Make POLYSTACK_EDITS random edits with each CLI; POLYSTACK_SEED picks others
	$(TOOLS) POLYSTACK_EDITS=$(POLYSTACK_EDITS) pytest --capture no tests/acceptance/random_edits $(ARGS)

invariant: tools build lab-up ## Run the fault invariant until FAULTS requests have been faulted
	POLYSTACK_FAULTS=$(FAULTS) $(TOOLS) pytest --capture no --timeout 0 tests/acceptance/faults/test_invariant.py

docs: tools build ## Generate the reference pages
	$(TOOLS) python -m tools.docs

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
