"""Strips the name components that PyTorch's wrappers, such as `torch.compile`, DDP and FSDP, add to tensor names."""

import re
from collections.abc import Sequence

_WRAPPER_COMPONENT_PATTERN = re.compile(
    r"(?<![^.])(?:_orig_mod|_fsdp_wrapped_module|_checkpoint_wrapped_module|_forward_module)\."
)
_DATA_PARALLEL_PREFIX = "module."  # also a valid submodule name, so it is stripped only if every name has it


def map_unprefixed_names(names: Sequence[str], custom_prefix: str) -> dict[str, str]:
    """Map each of `names` that has a wrapper's component or `custom_prefix` to the name without them.

    A wrapper is a PyTorch module such as that of `torch.compile` or DDP. Return {} if two names would become equal.
    """
    new_names = [_WRAPPER_COMPONENT_PATTERN.sub("", name.removeprefix(custom_prefix)) for name in names]
    if all(name.startswith(_DATA_PARALLEL_PREFIX) for name in new_names):
        new_names = [name.removeprefix(_DATA_PARALLEL_PREFIX) for name in new_names]
    if len(set(new_names)) < len(names):  # a tensor is stored under both names, so the prefix is intentional
        return {}
    return {name: new_name for name, new_name in zip(names, new_names, strict=True) if name != new_name}
