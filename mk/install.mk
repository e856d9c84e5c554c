PREFIX ?= /usr/local
MANUAL := $(BUILD)/mazebench.1
install_place = $(call quoted,$(BUILD)) $(call quoted,$(DESTDIR)$(PREFIX))

.PHONY: install uninstall manual dist deb

install: $(BINARY) $(MANUAL) ## Install under PREFIX (default /usr/local), inside DESTDIR if given
	@sh packaging/install.sh install $(install_place)

uninstall: ## Remove what install put there (same PREFIX and DESTDIR)
	@sh packaging/install.sh uninstall $(install_place)

manual: $(MANUAL)

$(MANUAL): $(BINARY) packaging/manual.sh
	@echo "  MAN  $@"
	$(Q)sh packaging/manual.sh $(BINARY) >$@

dist: ## Pack the source as build/mazebench-VERSION.tar.gz
	@sh packaging/dist.sh $(BUILD) $(VERSION)

deb: ## Build a Debian package in build/
	@sh scripts/setup.sh deb
	@$(MAKE) $(SUBMAKE_FLAGS) all manual
	@sh packaging/deb.sh $(BUILD) $(VERSION)
