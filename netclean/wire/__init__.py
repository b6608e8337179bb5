"""Format-neutral scanning and patching of protobuf and JSON files. A patch preserves every byte outside its range."""
