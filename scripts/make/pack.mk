# A pack's programs are mazebench's own sources joined into one file each, so that there is no second
# judge to keep right.
PACK_PROGRAMS := $(patsubst %,$(BUILD)/made/pack-%.txt,judge solve validate)
PACK_STATEMENT := $(BUILD)/made/pack-statement.html
ASSETS += $(sort $(wildcard stress/pack/shipped/pack-*)) $(PACK_PROGRAMS) $(PACK_STATEMENT)

$(BUILD)/made/assets.c: $(PACK_PROGRAMS) $(PACK_STATEMENT)

$(PACK_STATEMENT): FORCE
	$(call refresh,sed -f scripts/make/statement.sed stress/pack/shipped/pack-statement.tex)

$(PACK_PROGRAMS): $(BUILD)/made/pack-%.txt: FORCE
	$(call refresh,sh scripts/make/amalgamate.sh stress/pack/shipped/$*.c)

.PHONY: test-seeds
test-seeds: ## Fuzz every test program on ten seeds; slow (SEEDS=, PROGRAMS=)
	@sh scripts/setup.sh build test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@MB=$(BINARY) SEEDS=$(call quoted,$(SEEDS)) sh tests/seeds.sh $(PROGRAMS)
