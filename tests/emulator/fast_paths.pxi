# Cython that `quicken.py` includes in rp2040py's core. Each function does in C what the original
# does through Python objects. What is not memory, the divider or a poll is passed on.

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from rp2040py.native._simulation_clock cimport SimulationClock

cdef enum:
    FLASH = 0x10000000
    RAM = 0x20000000
    DIVIDER = 0x60  # in SIO; its seven registers are kept after the processor's 16
    DIVIDEND = 16
    DIVISOR = 17
    QUOTIENT = 20
    REMAINDER = 21
    STATUS = 22
    RARE = 0x7EADBEE5  # a value that makes the caller look for an exception
    BATCH = 1000000  # instructions, after which Python may handle a signal

ctypedef fused word:
    uint8_t
    uint16_t
    uint32_t

cdef bint python_ran = False  # only Python code can stop a batch
# A bus's status changes only when Python code runs, so a loop that polls it can skip the model.
cdef uint32_t polled_at = 0, polled = 0


cdef inline unsigned int u32(long long n) noexcept:
    return <unsigned int> n


cdef inline int s32(long long n) noexcept:
    return <int> n


cdef inline unsigned int* registers(CortexM0Core core) noexcept:
    return &core.registers[0]


cdef inline bint condition_holds(CortexM0Core core, unsigned int code) noexcept:
    """ARMv6-M Architecture Reference Manual, A6.3. An odd code negates the even one before it."""
    cdef unsigned int pair = code >> 1
    cdef bint holds = (
        core.z if pair == 0
        else core.c if pair == 1
        else core.n if pair == 2
        else core.v if pair == 3
        else core.c and not core.z if pair == 4
        else core.n == core.v if pair == 5
        else core.n == core.v and not core.z if pair == 6
        else True
    )
    return not holds if code & 1 and code != 15 else holds


cdef inline void entering_python() noexcept:
    global python_ran, polled_at
    python_ran, polled_at = True, 0


cdef inline bint is_status(uint32_t at) noexcept:
    """SSPSR of either SPI, the raw interrupts of either I2C, or a DMA channel's register."""
    return at in (0x4003C00C, 0x4004000C, 0x40044034, 0x40048034) or at >> 10 == 0x50000000 >> 10


cdef inline int divider_register(uint32_t at) noexcept:
    """Its place in `registers`, or 0. The signed operands have the places after the unsigned."""
    cdef uint32_t offset = at - SIO_START - <uint32_t> DIVIDER
    return DIVIDEND + offset // 4 if offset <= 24 else 0


cdef void divide(CortexM0Core core, bint signed) noexcept:
    cdef unsigned int* r = registers(core)
    cdef long long dividend = r[DIVIDEND], divisor = r[DIVISOR]
    if not divisor:
        r[QUOTIENT], r[REMAINDER] = u32(-1 if dividend else 1), u32(dividend)
    else:
        if signed:
            dividend, divisor = s32(dividend), s32(divisor)
        r[QUOTIENT], r[REMAINDER] = u32(dividend // divisor), u32(dividend % divisor)  # as in C
    core.cycles += 8


cdef uint32_t read_register(CortexM0Core core, uint32_t at, int size) except? RARE:
    global polled_at, polled
    cdef int place = divider_register(at)
    if place:
        if place == QUOTIENT:
            registers(core)[STATUS] &= ~2  # no longer dirty
        return registers(core)[place & ~2 if place < QUOTIENT else place]
    if size == 4 and at and at == polled_at:
        return polled
    entering_python()
    if size < 4:
        return core.rp2040.read_uint8(at) if size == 1 else core.rp2040.read_uint16(at)
    polled = core.rp2040.read_uint32(at)
    polled_at = at if is_status(at) else 0
    return polled


cdef int write_register(CortexM0Core core, uint32_t at, long long value, int size) except -1:
    cdef int place = divider_register(at)
    if place and place != STATUS:
        registers(core)[place & ~2 if place < QUOTIENT else place] = u32(value)
        registers(core)[STATUS] = 3  # ready and dirty
        if place < QUOTIENT:
            divide(core, place & 2)
        return 0
    entering_python()
    if size == 1:
        core.rp2040.write_uint8(at, value)
    elif size == 2:
        core.rp2040.write_uint16(at, value)
    else:
        core.rp2040.write_uint32(at, value)
    return 0


cdef inline uint32_t load(CortexM0Core core, uint32_t at, word size) except? RARE:
    """Only the type of `size` matters."""
    if not at % sizeof(word):
        if at - <uint32_t> RAM < core.rp2040.ram_byte_size:
            return (<word*> &core.rp2040._sram[0])[(at - RAM) // sizeof(word)]
        if at - <uint32_t> FLASH < core.rp2040.flash_byte_size:
            return (<word*> &core.rp2040._flash[0])[(at - FLASH) // sizeof(word)]
        if at < core.rp2040.bootrom_byte_size:
            return (<word*> &core.rp2040._bootrom[0])[at // sizeof(word)]
    return read_register(core, at, sizeof(word))


cdef inline int store(CortexM0Core core, uint32_t at, long long value, word size) except -1:
    if not at % sizeof(word) and at - <uint32_t> RAM < core.rp2040.ram_byte_size:
        (<word*> &core.rp2040._sram[0])[(at - RAM) // sizeof(word)] = <word> value
        return 0
    return write_register(core, at, value, sizeof(word))


def execute_batch(processor, tick_batch):
    """rp2040py's function of this name, with a tick for each instruction and no PIO."""
    global python_ran
    cdef CortexM0Core core = processor.rp2040.core
    cdef SimulationClock clock = processor.clock
    cdef unsigned int* pc = registers(core) + 15
    cdef uint32_t at, opcode
    cdef OpHandler handler
    cdef double alarm_nanos = 0, nanos
    cdef int cycles, _
    entering_python()
    for _ in range(BATCH):
        if python_ran:
            if processor.stopped:
                break
            python_ran = False
            alarm_nanos = 0 if clock._next_alarm is None else clock._next_alarm.nanos
        if core.waiting:
            entering_python()
            clock.tick(clock.nanos_to_next_alarm)
            continue
        at = pc[0] & ~1
        opcode = load(core, at, <uint16_t> 0)
        handler = DISPATCH_TABLE[opcode]
        if core.interrupts_updated or opcode >= 0xE800 or not handler:  # from there on, 32 bits
            cycles = CortexM0Core.execute_instruction(core)
        else:
            pc[0] += 2
            cycles = handler(core, opcode, 0, at)
            core.cycles += cycles
        nanos = 8.0 * cycles  # at 125 MHz
        if python_ran or clock._nanos_counter + nanos >= alarm_nanos:
            tick(clock, nanos)
        else:
            clock._nanos_counter += nanos
    entering_python()


cdef int tick(SimulationClock clock, double nanos) except -1:
    if clock._next_alarm is not None and clock._nanos_counter + nanos >= clock._next_alarm.nanos:
        entering_python()
    clock.tick(nanos)
    return 0
