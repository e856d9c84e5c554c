# Benchmarks. SOLVERS=, FAMILIES=, SIZES=, ENDS=, ROUNDS=, MAZES=, BASELINE= and OUT= narrow or place them.
.PHONY: bench bench-full bench-peers bench-python bench-release check-diff check-versus

PEERS_BINARY := $(BUILD)/mazebench-peers
PEER_SOLVERS := bench/peers/boost.cpp bench/peers/lemon.cpp
PEER_CXXFLAGS ?= -O3 -DNDEBUG
SLOWED_BINARY := $(BUILD)/mazebench-slowed

# The flag $(1) with the variable $(2), or else with $(3). The variable is taken as it was typed, so
# that a $ in a folder's name stays a $.
bench_value = $(or $(value $(1)),$(2))
bench_flag = $(if $(call bench_value,$(2),$(3)),--$(1) $(call quoted,$(call bench_value,$(2),$(3))))
unexport SOLVERS FAMILIES SIZES ENDS ROUNDS MAZES BASELINE OUT

# Takes the default solvers, sizes and folder.
bench_flags = $(strip $(call bench_flag,solver,SOLVERS,$(1)) $(call bench_flag,family,FAMILIES) \
	$(call bench_flag,sizes,SIZES,$(2)) $(call bench_flag,rounds,ROUNDS) \
	$(call bench_flag,ends,ENDS) $(call bench_flag,mazes,MAZES)) $(call bench_flag,out,OUT,$(3)) --report \
	$(call bench_flag,baseline,BASELINE)

bench: ## Verify, time and chart the solvers (SOLVERS=, FAMILIES=, SIZES=, ENDS=, ROUNDS=, MAZES=, BASELINE=, OUT=)
	@sh scripts/setup.sh build bench
	@$(MAKE) $(SUBMAKE_FLAGS) all
	$(BINARY) bench $(call bench_flags,,,results/latest)

bench-full: ## The same, up to side 8192
	@sh scripts/setup.sh build bench
	@$(MAKE) $(SUBMAKE_FLAGS) all
	$(BINARY) bench $(call bench_flags,,16 32 64 128 256 512 1024 2048 4096 8192,results/latest)

bench-peers: ## Time auto and dial beside LEMON and Boost.Graph at side 4096, then as bench-python
	@sh scripts/setup.sh build bench peers python
	@$(MAKE) $(SUBMAKE_FLAGS) $(PEERS_BINARY)
	$(PEERS_BINARY) bench --no-processes \
		$(call bench_flags,auto dial lemon boost,4096,results/peers)
	@$(MAKE) $(SUBMAKE_FLAGS) bench-python

# Lays out the Python package of the checkout $(1) in $(2)/python, with the library built in $(2).
python_package = rm -rf $(2)/python && mkdir $(2)/python && \
	cp -R $(1)/packaging/python/mazebench $(2)/python/ && \
	cp $(2)/libmazebench.so.1 $(2)/python/mazebench/libmazebench.so

bench-python: ## Time the Python package beside scikit-image and SciPy
	@sh scripts/setup.sh python
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@$(call python_package,.,$(BUILD))
	PYTHONPATH=$(BUILD)/python "$$(sh scripts/python.sh)" bench/peers/python_peers.py $(BINARY)

RELEASE ?= 4a35ed2
bench-release: ## Time the Python package beside that of an earlier commit (RELEASE=, by default 1.2.0)
	@sh scripts/setup.sh python
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@rm -rf $(BUILD)/release && mkdir $(BUILD)/release
	@git archive $(call quoted,$(RELEASE)) | tar -x -C $(BUILD)/release
	@$(MAKE) $(SUBMAKE_FLAGS) -C $(BUILD)/release BUILD=build build/libmazebench.so
	@$(call python_package,.,$(BUILD)) && $(call python_package,$(BUILD)/release,$(BUILD)/release/build)
	PYTHONPATH=$(BUILD)/python "$$(sh scripts/python.sh)" bench/peers/earlier_package.py $(BINARY) \
		$(BUILD)/release/build/python $(BUILD)/python

check-diff: ## Count diff's false alarms and catches on this machine (PAIRS=20)
	@sh scripts/setup.sh build
	@$(MAKE) $(SUBMAKE_FLAGS) $(SLOWED_BINARY)
	sh scripts/check-diff.sh $(SLOWED_BINARY) $(PAIRS)

check-versus: ## Count versus's false alarms and catches; about 25 minutes (RUNS=20, SUBJECTS=, LOADS=, MORE=)
	@sh scripts/setup.sh build test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	sh scripts/check-versus.sh $(BINARY)

$(BUILD)/made/peer_solvers.c: FORCE
	$(call refresh,$(solver_registry) $(PEER_SOLVERS))

$(BUILD)/bench/peers/%.o: bench/peers/%.cpp
	@echo "  CXX  $<"
	@mkdir -p $(@D)
	$(Q)$(CXX) $(ALL_CPPFLAGS) $(PEER_CXXFLAGS) -MMD -MP -c -o $@ $<

$(PEERS_BINARY): $(PROGRAM_OBJECTS) $(BUILD)/made/peer_solvers.o \
		$(call objects,$(PEER_SOLVERS) bench/peers/adapter.cpp)
	@echo "  LINK $@"
	$(Q)$(CXX) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)

$(BUILD)/made/slowed_solvers.c: FORCE
	$(call refresh,$(solver_registry) tests/slowed/slowed.c)

$(SLOWED_BINARY): $(PROGRAM_OBJECTS) $(BUILD)/made/slowed_solvers.o $(BUILD)/tests/slowed/slowed.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(LDLIBS)
