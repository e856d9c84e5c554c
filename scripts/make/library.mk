# libmazebench: auto and the solvers that it calls, behind solvers/library/mazebench.h.
OBJCOPY ?= objcopy
LIBRARY_PARTS := $(patsubst %.c,$(BUILD)/pic/%.o,$(sort $(wildcard solvers/library/*.c)) \
	$(patsubst %,solvers/%.c,auto tiles packed dial)) $(PART_OBJECTS)
LIBRARIES := $(BUILD)/libmazebench.a $(BUILD)/libmazebench.so

all: $(LIBRARIES)

$(BUILD)/pic/%.o: private ALL_CFLAGS += -fPIC -fno-semantic-interposition -fno-lto
$(BUILD)/pic/%.o: %.c $(BUILD)/made/flags
	$(compile)

# Joined first, so that the solvers' names can be hidden in the static library too.
$(BUILD)/pic/joined.o: $(LIBRARY_PARTS)
	$(Q)$(CC) -r -nostdlib -o $@ $^
	$(Q)$(OBJCOPY) --wildcard --keep-global-symbol='mazebench_*' $@

$(BUILD)/libmazebench.a: $(BUILD)/pic/joined.o
	@echo "  AR   $@"
	$(Q)$(AR) rcs $@ $<

# The link lets a program that was built in the checkout find it by its soname.
$(BUILD)/libmazebench.so: $(BUILD)/pic/joined.o
	@echo "  LINK $@"
	$(Q)$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,libmazebench.so.1 -o $@.1 $<
	$(Q)ln -sf libmazebench.so.1 $@
