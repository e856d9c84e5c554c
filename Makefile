# `make help` lists the targets. Paths stay relative, so the checkout may lie anywhere.
VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O3 -g
WARNINGS := -Wall -Wextra
ALL_CPPFLAGS = -I. -Iharness -Isolvers -D_GNU_SOURCE $(CPPFLAGS)
ALL_CFLAGS = -std=c11 $(WARNINGS) $(CFLAGS)
LIBS := -lxxhash -ljansson -lpng -ldl -lm

BINARY := $(BUILD)/mazebench
SOLVER_SOURCES := $(sort $(wildcard solvers/*.c))
SOLVER_PARTS := $(sort $(wildcard solvers/*/*.part.c))
COMMAND_SOURCES := $(sort $(wildcard cli/commands/*.c))
LIBRARY_SOURCES := $(sort $(wildcard $(foreach top,gen stress bench harness/*, \
	$(top)/*.c $(top)/*/*.c)))
CLI_SOURCES := $(sort $(wildcard cli/*.c)) $(COMMAND_SOURCES)
ASSETS := $(sort $(wildcard */*/embedded/* */*/*/embedded/* problems/*.json scripts/*.gp solvers/solver.* \
	solvers/common/*))

objects = $(patsubst %,$(BUILD)/%.o,$(basename $(1)))
# These are slow to compile, so the program shares the library's objects.
PART_OBJECTS := $(patsubst %.c,$(BUILD)/pic/%.o,$(SOLVER_PARTS))
LIBRARY_OBJECTS := $(PART_OBJECTS) $(call objects,$(LIBRARY_SOURCES) $(SOLVER_SOURCES)) \
	$(BUILD)/made/assets.o $(BUILD)/made/default_problem.o $(BUILD)/made/build_info.o
# Everything but the list of solvers, which the peers' and the mutants' binaries extend.
PROGRAM_OBJECTS := $(LIBRARY_OBJECTS) $(call objects,$(CLI_SOURCES)) $(BUILD)/made/commands.o

JOBS := $(shell getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
# For targets that must install packages before they can build.
SUBMAKE_FLAGS = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
Q := $(if $(V),,@)

.DELETE_ON_ERROR:
.PHONY: all help clean fuzz FORCE

all: $(BINARY) ## Build build/mazebench and the library; installs nothing

$(BINARY): $(PROGRAM_OBJECTS) $(BUILD)/made/solvers.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

define compile
@echo "  CC   $<"
@mkdir -p $(@D)
$(Q)$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) -MMD -MP -c -o $@ $<
endef

$(BUILD)/%.o: %.c $(BUILD)/made/flags
	$(compile)

$(BUILD)/made/%.o: $(BUILD)/made/%.c $(BUILD)/made/flags
	$(compile)

# Runs a command on every make, but touches the target only when the output has changed.
define refresh
@mkdir -p $(@D)
@$(1) >$@.$$$$ && { cmp -s $@.$$$$ $@ || mv $@.$$$$ $@; }; status=$$?; rm -f $@.$$$$; exit $$status
endef
quoted = '$(subst ','\'',$(1))'
solver_registry = sh scripts/make/registry.sh run/run.h solver all_solvers $(SOLVER_SOURCES)

$(BUILD)/made/flags: FORCE
	$(call refresh,echo $(call quoted,$(CC) $(ALL_CPPFLAGS) $(ALL_CFLAGS) $(LDFLAGS)))

$(BUILD)/made/solvers.c: FORCE
	$(call refresh,$(solver_registry))

$(BUILD)/made/commands.c: FORCE
	$(call refresh,sh scripts/make/registry.sh cli/options.h command commands $(COMMAND_SOURCES))

$(BUILD)/made/build_info.c: FORCE
	$(call refresh,sh scripts/make/build-info.sh $(VERSION) $(call quoted,$(CFLAGS)) $(CC))

# The tool runs during the build, so a cross build sets HOST_CC.
HOST_CC ?= $(CC)
PROBLEM_TOOL_SOURCES := scripts/make/problem_source.c $(patsubst %,harness/maze/problem/%.c,as_source description keys \
	layout_keys cell_keys answer_keys problem sizes) $(patsubst %,harness/core/%.c,buffer fail files lines text utf8)

$(BUILD)/made/default_problem.c: problems/hdu1026.json $(PROBLEM_TOOL_SOURCES) harness/maze/problem/problem.h
	@mkdir -p $(@D)
	$(Q)$(HOST_CC) $(ALL_CPPFLAGS) -std=c11 $(LDFLAGS) -o $(@D)/problem_source \
		$(PROBLEM_TOOL_SOURCES) -ljansson $(LDLIBS)
	$(Q)$(@D)/problem_source $< >$@

$(BUILD)/made/assets.c: $(ASSETS) FORCE
	$(call refresh,sh scripts/make/embed.sh $(ASSETS))

fuzz: ## Cross-check the solvers on all cores (CASES=, TIME=, SEED=, SOLVERS=)
	@sh scripts/setup.sh build
	@$(MAKE) $(SUBMAKE_FLAGS) all
	$(BINARY) fuzz $(if $(CASES),--cases $(CASES)) $(if $(TIME),--time $(TIME)) \
		$(if $(SEED),--seed $(SEED)) $(if $(SOLVERS),--solver $(call quoted,$(SOLVERS)))

clean: ## Remove build/
	rm -rf $(BUILD)

help: ## List these targets
	@grep -hE '^[a-z-]+:.*## ' Makefile scripts/make/*.mk | sed 's/:.*## /\t/' | \
		awk -F '\t' '{ printf "  make %-14s %s\n", $$1, $$2 }'

include $(sort $(wildcard scripts/make/*.mk))
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d $(BUILD)/pic/*/*/*/*.d)
