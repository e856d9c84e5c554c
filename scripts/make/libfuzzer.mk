READERS ?= $(basename $(notdir $(sort $(wildcard tests/libfuzzer/*.c))))
FUZZER_FLAGS := -O1 -g -fno-omit-frame-pointer -fsanitize=fuzzer-no-link,address,undefined \
	-fno-sanitize-recover=all
FUZZERS := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/libfuzzer/*.c))
comma := ,
chosen_readers = $(subst $(comma), ,$(READERS))
unknown_readers = $(filter-out $(notdir $(FUZZERS)),$(chosen_readers))

.PHONY: fuzz-readers

# The corpus grows in the build folder, so the committed seeds stay as they are.
fuzz-readers: ## Run libFuzzer on our own parsers (SECONDS= each, READERS=maze,map, SEED=)
	$(if $(unknown_readers),$(error no reader '$(unknown_readers)': there are $(notdir $(FUZZERS))))
	@sh scripts/setup.sh libfuzzer
	@$(MAKE) $(SUBMAKE_FLAGS) BUILD=$(BUILD)/libfuzzer CC=clang CFLAGS='$(FUZZER_FLAGS)' \
		$(chosen_readers:%=$(BUILD)/libfuzzer/tests/libfuzzer/%)
	@sh tests/libfuzzer/run.sh $(BUILD)/libfuzzer $(or $(SECONDS),60) $(or $(SEED),0) \
		$(chosen_readers)

$(FUZZERS): %: %.o $(LIBRARY_OBJECTS) $(BUILD)/made/solvers.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)
