"""Op fusions for Paddle programs. The matchers use ProgramDesc's op, slot and attribute names, even for PIR."""
