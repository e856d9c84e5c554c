# The test pack carries the judge's own source, so that there is no second judge to keep right.
PACK_JUDGE := $(BUILD)/made/pack-judge.txt
ASSETS += $(PACK_JUDGE)

$(BUILD)/made/assets.c: $(PACK_JUDGE)

$(PACK_JUDGE): FORCE
	$(call refresh,sh mk/amalgamate.sh judge/checker.h)

.PHONY: test-seeds
test-seeds: ## Fuzz every test program on ten seeds; slow (SEEDS=, PROGRAMS=)
	@sh scripts/setup.sh build test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@MB=$(BINARY) SEEDS=$(call quoted,$(SEEDS)) sh tests/seeds.sh $(PROGRAMS)
