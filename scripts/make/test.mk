MUTANT_SOURCES := $(sort $(wildcard tests/mutants/*.c))
UNIT_SOURCES := $(sort $(wildcard tests/unit/*_test.c))
UNIT_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(UNIT_SOURCES))
# Any other file in tests/unit/ or tests/stored/ is linked into every unit test.
UNIT_SUPPORT := $(call objects,$(filter-out $(UNIT_SOURCES),$(wildcard tests/unit/*.c \
	tests/stored/*.c solvers/library/*.c)))
SANITIZE_FLAGS := -O1 -g1 -fno-omit-frame-pointer -fsanitize=address,undefined \
	-fno-sanitize-recover=all

.PHONY: test test-forms test-install test-python test-slow test-stub test-programs sanitize
.SECONDARY: $(UNIT_PROGRAMS:=.o) $(UNIT_SUPPORT)

test: ## Run the tests, plain and under sanitizers (TESTS="input gen" picks files or folders)
	@sh scripts/setup.sh test
	@$(MAKE) $(SUBMAKE_FLAGS) test-programs
	@$(MAKE) $(SUBMAKE_FLAGS) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE_FLAGS)' test-programs
	@sh tests/run.sh $(BUILD) $(TESTS)

test-slow: ## Fuzz and pack for every test program and every problem
	@sh scripts/setup.sh test
	@$(MAKE) $(SUBMAKE_FLAGS) $(BINARY) $(BINARY)-mutants
	@sh tests/run.sh $(BUILD) slow

test-install: ## Build and install from the tarball, and test what was installed
	@sh scripts/setup.sh test
	@$(MAKE) $(SUBMAKE_FLAGS) $(BINARY)
	@sh tests/run.sh $(BUILD) install

test-python: ## Build the Python package, install it outside the checkout, and test it
	@sh scripts/setup.sh python
	@mkdir -p $(BUILD)
	@sh tests/run.sh $(BUILD) python

test-forms: ## Pack other grid problems, and run each pack as a judge would
	@sh scripts/setup.sh test
	@$(MAKE) $(SUBMAKE_FLAGS) $(BINARY)
	@TEST_TIMEOUT=$${TEST_TIMEOUT:-1800} sh tests/run.sh $(BUILD) forms

test-stub: ## Check that no command-line test passes on a program that does nothing (TESTS=)
	@sh scripts/setup.sh test
	@sh tests/run.sh --stub $(BUILD) $(TESTS)

sanitize: ## Build build/sanitize/mazebench, with AddressSanitizer and UBSan
	@sh scripts/setup.sh build
	@$(MAKE) $(SUBMAKE_FLAGS) BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZE_FLAGS)' all

test-programs: $(BINARY) $(BINARY)-mutants $(UNIT_PROGRAMS)

$(BUILD)/made/mutants.c: FORCE
	$(call refresh,$(solver_registry) $(MUTANT_SOURCES))

$(BINARY)-mutants: $(PROGRAM_OBJECTS) $(call objects,$(MUTANT_SOURCES)) $(BUILD)/made/mutants.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

$(UNIT_PROGRAMS): %: %.o $(UNIT_SUPPORT) $(LIBRARY_OBJECTS) $(BUILD)/made/solvers.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -lcmocka $(LIBS) $(LDLIBS)

# Renamed, so that it links beside a user's copy of examples/relax.c in solvers/.
$(BUILD)/tests/stored/relax.o: private ALL_CPPFLAGS += -Dsolver_relax=stored_relax

.PHONY: check-problems
check-problems: ## Fuzz the other judges' test programs with no flags; slow (SEEDS=, PROGRAMS=)
	@sh scripts/setup.sh build test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@SEEDS=$(call quoted,$(SEEDS)) sh tests/problems.sh $(BINARY) $(PROGRAMS)

ARM_CC ?= aarch64-linux-gnu-gcc
ARM_RUN ?= qemu-aarch64
ARM_SOURCES := tests/arm/check.c $(patsubst %,solvers/%.c,auto tiles packed dial jps hierarchy) \
	$(SOLVER_PARTS) $(wildcard solvers/library/*.c) \
	$(filter-out gen/cases.c,$(wildcard gen/*.c)) $(patsubst %,harness/%.c,run/scratch \
	judge/oracle/oracle judge/answer/rules judge/fault core/buffer core/fail core/text core/utf8 \
	$(addprefix maze/,maze edit reach $(addprefix problem/,problem promises sizes)))

.PHONY: test-arm
test-arm: ## Cross-build the solvers for 64-bit ARM, and check them under qemu (CASES=2000, SEED=)
	@sh scripts/setup.sh arm
	@$(MAKE) $(SUBMAKE_FLAGS) BUILD=$(BUILD)/arm HOST_CC='$(CC)' CC=$(ARM_CC) \
		CFLAGS='-O2 -Werror' $(BUILD)/arm/check
	$(ARM_RUN) $(BUILD)/arm/check $(or $(CASES),2000) $(or $(SEED),1)

$(BUILD)/check: $(call objects,$(ARM_SOURCES)) $(BUILD)/made/default_problem.o
	@echo "  LINK $@"
	$(Q)$(CC) -static -Wl,--gc-sections -o $@ $^ -lm
