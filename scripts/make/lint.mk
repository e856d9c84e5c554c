.PHONY: lint format

lint: ## Check format, includes, call loops, strict warnings, clang-tidy and shellcheck (FILES= picks some)
	@sh scripts/setup.sh lint
	@sh scripts/make/lint.sh $(FILES)

format: ## Lay out the C and C++ files with clang-format (FILES= picks some)
	@sh scripts/setup.sh lint
	@sh scripts/make/lint.sh --format $(FILES)
