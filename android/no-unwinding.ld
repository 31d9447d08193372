/* A panic aborts, so nothing reads the tables for unwinding the stack. They are 4% of a library. */
SECTIONS { /DISCARD/ : { *(.eh_frame .ARM.exidx* .ARM.extab*) } } INSERT AFTER .text;
