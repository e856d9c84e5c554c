.PHONY: campaign test-campaign

campaign_option = $(if $(strip $(2)),--$(1) $(call quoted,$(2)))

# PROGRAM and FUZZ_FLAGS are shell words, so quote inside them as you would on a command line.
campaign: ## Fuzz on many machines (HOSTS=, PROGRAM=, CASES=, SEED=, SHARDS=, OUT=)
	@sh scripts/setup.sh campaign
	@$(MAKE) $(SUBMAKE_FLAGS) all
	@sh scripts/campaign.sh --binary $(BINARY) $(call campaign_option,hosts,$(HOSTS)) \
		$(call campaign_option,cases,$(CASES)) $(call campaign_option,seed,$(SEED)) \
		$(call campaign_option,shards,$(SHARDS)) $(call campaign_option,out,$(OUT)) \
		$(call campaign_option,ssh-options,$(SSH_OPTIONS)) \
		$(foreach file,$(WITH),$(call campaign_option,with,$(file))) $(PROGRAM) -- $(FUZZ_FLAGS)

test-campaign: ## Test campaigns over two ssh servers on loopback; installs openssh-server
	@sh scripts/setup.sh campaign-test
	@$(MAKE) $(SUBMAKE_FLAGS) all
	MB="$$(realpath $(BINARY))" bats --print-output-on-failure tests/campaign
