"""The tensors that a configuration requires, from the table that `tools/update_architectures.py` generates."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from netclean.diagnostics import Finding
from netclean.formats.common.shards import MAX_ELEMENT_COUNT
from netclean.formats.common.weight_schema import Hyperparameters, WeightSchema
from netclean.formats.safetensors.file_names import CONFIG_NAME
from netclean.ir.graph import Weight

type Config = Mapping[str, Any]  # the parsed config.json
type Layout = Mapping[str, Any]  # an entry in architectures.json: one naming scheme for a model type's tensors

# These store one value per element, so a tensor's shape is its logical shape.
UNPACKED_DTYPES = ("float16", "bfloat16", "float32", "float64", "float8e4m3fn", "float8e5m2")
_PACKED_WEIGHT_SUFFIXES = (".qweight", ".weight_packed")  # recognized even with no quantization in the configuration
_AUXILIARY_TENSOR_SUFFIXES = ("bias", "scale", "scales", "scale_inv", "zeros", "g_idx")
_MAX_QUANTIZER_DEPTH = 3  # the name components that a quantizer adds to a module, as in "weight.quant_state.nf4"
_LEGACY_SUFFIXES = frozendict({"LayerNorm.gamma": "LayerNorm.weight", "LayerNorm.beta": "LayerNorm.bias"})


@cache
def load_layouts() -> dict[str, list[Layout]]:
    """Return the tensor naming schemes of each model type: the saved names, and the runtime names if they differ."""
    layouts: dict[str, list[Layout]] = json.loads(Path(__file__).with_name("architectures.json").read_bytes())
    return layouts


def is_valid_dim(value: object) -> bool:
    """Return whether `value` is a non-negative integer, not a bool, that fits in int64."""
    return type(value) is int and 0 <= value <= MAX_ELEMENT_COUNT


def get_class_name(config: Config) -> str:
    """Return the first model class in the configuration's `architectures`, or an empty string."""
    match config.get("architectures"):
        case [str(class_name), *_]:
            return class_name
    return ""


def find_wrapper_prefix(config: Config, names: Collection[str]) -> str:
    """Return the prefix that all tensor `names` add to the names of the configured model, or an empty string."""
    for layout in _find_layouts(config):
        class_prefix: str = layout["classes"][get_class_name(config) or layout["base"]]["prefix"]
        # The prefix is detected on one tensor that is outside the repeated layers.
        fixed_names = [name for name in layout["tensors"] if "{" not in name]
        reference_name = class_prefix + fixed_names[0]
        prefixes = [name.removesuffix(reference_name) for name in names if name.endswith("." + reference_name)]
        if len(prefixes) != 1 or reference_name in names:
            continue
        [prefix] = prefixes
        other_class_prefixes = {model_class["prefix"] for model_class in layout["classes"].values()} - {class_prefix}
        if prefix not in other_class_prefixes:
            return prefix if all(name.startswith(prefix) for name in names) else ""
    return ""


def find_architecture(config: Config, weights: Mapping[str, Weight], is_nonstandard: bool) -> Architecture | None:
    """Return the known architecture for `config` that matches the most `weights`, or None if there is none.

    `is_nonstandard` states that a quantizer, another framework or custom code may store modules differently.
    """
    weights = {_normalize_name(name): weight for name, weight in weights.items()}
    configured_class = get_class_name(config)
    candidates = [
        Architecture(config, layout, class_name, has_head, weights, is_nonstandard)
        for layout in _find_layouts(config)
        for class_name, has_head in _list_candidate_classes(layout, configured_class)
    ]
    best = max(candidates, key=lambda candidate: candidate.match_count, default=None)
    if best is None or (config.get("auto_map") and best.modified_blocks):
        return None
    requires_match = is_nonstandard or not configured_class
    return None if requires_match and not best.match_count else best


def build_untied_head_finding(evidence: str, name: str | None = None) -> Finding:
    """Return the finding for a missing output head. `evidence` is the clause that shows it to be missing."""
    message = f"{CONFIG_NAME} does not tie the output head to the embedding, but {evidence}"
    return Finding(
        message, value=name, advice="save the output head too, or set tie_word_embeddings if the head is tied"
    )


def _find_layouts(config: Config) -> list[Layout]:
    """Return the tensor naming schemes for the model type and class in `config`, or [] if either is unknown."""
    model_type = config.get("model_type")
    if not isinstance(model_type, str):
        return []
    class_name = get_class_name(config)
    return [
        layout for layout in load_layouts().get(model_type, []) if not class_name or class_name in layout["classes"]
    ]


def _normalize_name(name: str) -> str:
    """Return `name` with a legacy suffix replaced by the current one."""
    for legacy_suffix, suffix in _LEGACY_SUFFIXES.items():
        if name.endswith(legacy_suffix):
            return name.removesuffix(legacy_suffix) + suffix
    return name


def _list_candidate_classes(layout: Layout, configured_class: str) -> list[tuple[str, bool]]:
    """Return the name of each class whose tensor names the model may use, and whether its head is required.

    Loaders add or strip the base model's prefix regardless of `configured_class`, so each prefix is a candidate.
    """
    class_names_by_prefix = {
        model_class["prefix"]: name for name, model_class in layout["classes"].items() if not model_class["lacks"]
    }
    return [(configured_class or layout["base"], True), *((name, False) for name in class_names_by_prefix.values())]


def _read_hyperparameters(config: Config, layout: Layout) -> Hyperparameters:
    """Return the values in `config` of the layout's symbols, and the default formulas of the remaining symbols."""
    settings = {layout["aliases"].get(key, key): value for key, value in config.items()}
    if isinstance(config.get("id2label"), dict):
        settings["num_labels"] = config.get("num_labels", len(config["id2label"]))
    declared = {symbol: settings[symbol] for symbol in layout["defaults"] if is_valid_dim(settings.get(symbol))}
    # Unlike an omitted key, null requests a value that is derived from the others, so no constant default applies.
    defaults = {
        symbol: formula
        for symbol, formula in layout["defaults"].items()
        if symbol not in settings or (settings[symbol] is None and not formula.isdigit())
    }
    return Hyperparameters(CONFIG_NAME, declared, defaults)


def _select_base_tensors(config: Config, layout: Layout) -> dict[str, str]:
    """Return the shape formula of each base model tensor, given the options in `config` that add or remove tensors.

    The table records each option in isolation, so an option adds its tensors only if no other removes different ones.
    """
    tensors = dict(layout["tensors"])
    active_switches = {
        key: switch
        for key, switch in layout["switches"].items()
        if config.get(key) is not None and config[key] != switch["usual"]
    }
    for switch in active_switches.values():
        for name in switch["drops"]:
            tensors.pop(name, None)
    for key, switch in active_switches.items():
        has_conflict = any(other["drops"] not in ([], switch["drops"]) for other in active_switches.values())
        if config[key] == switch.get("other") and not has_conflict:
            tensors.update(switch["adds"])
    return tensors


class Architecture:
    """Validates a model's weights against one class of one layout, with the dimensions from the configuration."""

    def __init__(
        self,
        config: Config,
        layout: Layout,
        class_name: str,
        has_head: bool,
        weights: Mapping[str, Weight],
        is_nonstandard: bool,
    ) -> None:
        model_class = layout["classes"][class_name]
        self._weights = weights
        self._is_nonstandard = is_nonstandard
        self._head_tensors = model_class["head"] if has_head else {}
        base_tensors = {
            model_class["prefix"] + name: shape
            for name, shape in _select_base_tensors(config, layout).items()
            if name.partition(".")[0] not in model_class["lacks"]
        }
        hyperparameters = _read_hyperparameters(config, layout)
        self._weight_schema = WeightSchema(base_tensors | self._head_tensors, hyperparameters, weights)
        self._expected_names = self._weight_schema.get_expected_templates().keys()
        self.match_count = sum(name in weights for name in self._expected_names)
        self._untied_names = [] if config.get("tie_word_embeddings", layout["tied"]) else model_class["output"]
        self._tied_groups = [set(group).difference(self._untied_names) for group in model_class["ties"]]

    def check_shapes(self) -> Iterator[Finding]:
        """Yield findings for layers beyond the configured count, and for tensors with an unexpected shape."""
        shapes = {
            name: weight.tensor.shape or () for name, weight in self._weights.items() if self._has_logical_shape(name)
        }
        yield from self._weight_schema.check_extra_layers()
        yield from self._weight_schema.check_shapes(shapes)

    def check_missing_weights(self) -> Iterator[Finding]:
        """Yield findings for the required layers and tensors that are not stored."""
        if not self.match_count:
            example = next(iter(self._weights), "")
            message = f'no stored tensor matches the architecture in {CONFIG_NAME} (for example, "{example}")'
            yield Finding(message, value=example, advice="use the configuration that was saved with these weights")
            return
        yield from self._weight_schema.check_missing_layers(self._is_nonstandard)
        missing_names = [name for name in self._expected_names if name not in self._weights and self._is_missing(name)]
        for name in missing_names:
            if name in self._untied_names:
                yield build_untied_head_finding(f'"{name}" is missing', name)
        # Loaders initialize missing biases to zero, which does not change a model that never had any.
        has_biases = any(name.endswith(".bias") for name in self._weights)
        is_harmless = not has_biases and all(name.endswith(".bias") for name in missing_names)
        remaining_names = [name for name in missing_names if name not in self._untied_names]
        for finding in self._weight_schema.report_missing_tensors(remaining_names):
            yield finding._replace(severity="warning") if is_harmless else finding

    @cached_property
    def modified_blocks(self) -> set[str]:
        """The names of the modules that contain a submodule unknown to the table, which may replace expected ones."""
        expected_modules = set(map(_get_parent_module, self._expected_names))
        blocks: set[str] = set()
        for name in self._weights:
            ancestors = _list_nearest_ancestors(name)
            if expected_modules.isdisjoint(ancestors):
                blocks.update(ancestors[1:])
        return blocks

    @cached_property
    def _quantized_modules(self) -> set[str]:
        """The modules that store their weight under a quantizer's names."""
        unexpected_names = [name for name in self._weights if name not in self._expected_names]
        if not self._is_nonstandard:
            return {_get_parent_module(name) for name in unexpected_names if name.endswith(_PACKED_WEIGHT_SUFFIXES)}
        return {
            *_list_nearest_ancestors(name) for name in unexpected_names if not name.endswith(_AUXILIARY_TENSOR_SUFFIXES)
        }

    def _has_logical_shape(self, name: str) -> bool:
        """Return whether the stored shape of the weight `name` is comparable with the table's."""
        tensor = self._weights[name].tensor
        if tensor.dtype not in UNPACKED_DTYPES or tensor.shape == (0,):
            return False
        if f"{name}.absmax" in self._weights:  # bitsandbytes may pack 4-bit values into elements of any dtype
            return False
        is_filter = len(tensor.shape or ()) > 2
        return not (self._is_nonstandard and is_filter)  # MLX orders a filter's axes differently

    def _is_missing(self, name: str) -> bool:
        """Return whether the expected tensor `name` is required, and is neither stored, tied nor replaced."""
        # Many settings control whether a head has a bias, and a head for zero labels is not saved.
        is_head = name in self._head_tensors
        if is_head and (name.endswith("bias") or 0 in self._weight_schema.compute_expected_shape(name)):
            return False
        for group in self._tied_groups:  # one stored member suffices, and only the last member is reported
            if name in group and (name != max(group) or any(map(self._is_stored, group))):
                return False
        if self._is_stored(name):
            return False
        block = _get_parent_module(_get_parent_module(name))
        return not (self._is_nonstandard and block in self.modified_blocks)

    def _is_stored(self, name: str) -> bool:
        """Return whether the tensor `name` is stored, as it is or quantized."""
        if name in self._weights:
            return True
        return name.endswith(".weight") and _get_parent_module(name) in self._quantized_modules


def _get_parent_module(name: str) -> str:
    """Return the dotted `name` without its last component, or "" if it has only one."""
    return name.rpartition(".")[0]


def _list_nearest_ancestors(name: str) -> list[str]:
    """Return the modules that contain `name`, innermost first, up to `_MAX_QUANTIZER_DEPTH`. The root is ""."""
    ancestors: list[str] = []
    while name and len(ancestors) < _MAX_QUANTIZER_DEPTH:
        name = _get_parent_module(name)
        ancestors.append(name)
    return ancestors
