# The test pack carries the judge's own source, so that there is no second judge to keep right.
PACK_JUDGE := $(BUILD)/made/pack-judge.txt
PACK_STATEMENT := $(BUILD)/made/pack-statement.html
ASSETS += $(PACK_JUDGE) $(PACK_STATEMENT)

$(BUILD)/made/assets.c: $(PACK_JUDGE) $(PACK_STATEMENT)

$(PACK_STATEMENT): FORCE
	$(call refresh,sed -f mk/statement.sed stress/pack/embedded/pack-statement.tex)

$(PACK_JUDGE): $(BUILD)/made/default_problem.c FORCE
	$(call refresh,sh mk/amalgamate.sh judge/answer/checker.h $<)

.PHONY: test-seeds
test-seeds: ## Fuzz every test program on ten seeds; slow (SEEDS=, PROGRAMS=)
	@sh scripts/setup.sh build test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@MB=$(BINARY) SEEDS=$(call quoted,$(SEEDS)) sh tests/seeds.sh $(PROGRAMS)
