"""Size limits, which reject oversized input before it consumes significant time or memory."""

from netclean.errors import NetcleanError

MAX_PROTOBUF_BYTES = 2**31 - 1  # no protobuf runtime reads more
MAX_TEXT_BYTES = 2**30  # a text file is loaded into memory in full
MAX_GRAPH_BYTES = 2**29  # a binary file, excluding its weights
MAX_CHECKPOINT_INDEX_BYTES = 2**26  # an index has about 60 bytes per tensor
MAX_SAFETENSORS_HEADER_BYTES = 100_000_000  # the format's own limit, which also applies to its index
MAX_UNBATCHED_JSON_BYTES = 2**22  # a larger header or index is validated in batches before it is kept in memory
MAX_DIAGNOSED_HEADER_BYTES = 2**23  # a larger header with invalid offsets is rejected without per-tensor findings
MAX_JSON_MEMBER_BYTES = 2**20  # one member of a batched header or index, and therefore one batch
MAX_CONFIG_BYTES = 2**24
MAX_CONFIG_SEPARATORS = 1_000_000  # commas and opening brackets, which bound the number of parsed values
MAX_GGUF_HEADER_BYTES = 2**27  # a vocabulary of 250,000 tokens needs about a tenth of this
MAX_GGUF_KEYS = 2**16
MAX_SHARDS = 100_000
MAX_KEY_BYTES = 2**16
MAX_GRAPH_ENTRIES = 4_000_000  # the sum of the ops, weights, declarations, inputs and outputs of one graph
MAX_TEXT_BLOCKS = 32_000_000
MAX_MESSAGE_DEPTH = 100  # protobuf's own limit
MAX_GRAPH_DEPTH = 32  # the subgraph nesting that fits within MAX_MESSAGE_DEPTH


def check_limit(amount: int, limit: int, quantity: str) -> None:
    """Raise NetcleanError if `amount` exceeds `limit`. `quantity` is a plural noun phrase, such as "shards"."""
    if amount > limit:
        raise NetcleanError(f"too many {quantity}: found {amount:,}, the maximum is {limit:,}")
