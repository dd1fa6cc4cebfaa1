PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo test test-slow lint bench docs smol

$(READY): pyproject.toml setup.py
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "pagym needs Python 3.11 or newer. Try: make PYTHON=python3.11")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -e .
	touch $@

$(READY)-dev: $(READY)
	$(BIN)/python -m pip install --quiet -e '.[dev]'
	touch $@

demo: $(READY)
	rm -rf runs/demo
	$(BIN)/pagym rollout tax_packet reimbursement_packet subscription_audit tax_return_filing \
		--split demo --agent reference --out runs/demo

# Ray's start-up times out beside parallel tests, so those tests run alone afterwards.
test: $(READY)-dev
	$(BIN)/pytest -q -n auto --dist loadgroup -m 'not slow and not ray'
	$(BIN)/pytest -q -m 'ray and not slow'

test-slow: $(READY)-dev
	$(BIN)/pytest -q -n auto --dist loadgroup -m 'slow and not ray'
	$(BIN)/pytest -q -m 'slow and ray'

lint: $(READY)-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy pagym envs wrappers baselines

bench: $(READY)-dev
	$(BIN)/python benchmarks/speed.py

smol: $(READY)
	$(BIN)/python -c 'import openai' 2>/dev/null || $(BIN)/python -m pip install --quiet -e '.[openai]'
	$(BIN)/python examples/smol/run.py tax_packet

docs: $(READY)
	$(BIN)/python docs/generate.py
