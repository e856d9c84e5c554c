PREFIX ?= /usr/local
MANUAL := $(BUILD)/mazebench.1
install_place = $(call quoted,$(BUILD)) $(call quoted,$(DESTDIR)$(PREFIX))

.PHONY: install uninstall manual $(BUILD)/mazebench.pc dist deb

install: all $(MANUAL) $(BUILD)/mazebench.pc ## Install under PREFIX (default /usr/local), inside DESTDIR if given
	@sh packaging/install.sh install $(install_place)

uninstall: ## Remove what install put there (same PREFIX and DESTDIR)
	@sh packaging/install.sh uninstall $(install_place)

manual: $(MANUAL)

$(MANUAL): $(BINARY) packaging/manual.sh
	@echo "  MAN  $@"
	$(Q)sh packaging/manual.sh $(BINARY) >$@

# It finds the prefix from its own place, so that DESTDIR and a moved tree both work.
$(BUILD)/mazebench.pc: packaging/mazebench.pc Makefile
	@mkdir -p $(@D)
	$(Q)sed 's/@VERSION@/$(VERSION)/' $< >$@

dist: ## Pack the source as build/mazebench-VERSION.tar.gz
	@sh packaging/dist.sh $(BUILD) $(VERSION)

deb: ## Build a Debian package in build/
	@sh scripts/setup.sh deb
	@$(MAKE) $(SUBMAKE_FLAGS) all manual $(BUILD)/mazebench.pc
	@sh packaging/deb.sh $(BUILD) $(VERSION)
