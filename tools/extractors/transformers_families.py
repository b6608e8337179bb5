"""Print the tensor templates of each requested transformers model type, measured on models without weights."""

import json
import re
import sys
from importlib import import_module

import torch
import transformers
from formulas import FormulaFitter
from transformers.core_model_loading import revert_weight_conversion

HIDDEN_SIZE_NAMES = ("hidden_size", "n_embd", "d_model", "dim")
HEAD_COUNT_NAMES = (
    "num_attention_heads",
    "n_head",
    "n_heads",
    "num_heads",
    "encoder_attention_heads",
    "decoder_attention_heads",
)
# The names of a hyperparameter, and its value in the three sample models.
SAMPLE_VALUES = {
    HIDDEN_SIZE_NAMES: (84, 330, 260),
    HEAD_COUNT_NAMES: (6, 15, 10),
    ("num_key_value_heads",): (2, 3, 5),
    ("head_dim", "d_kv"): (34, 58, 46),
    ("num_hidden_layers", "n_layer", "n_layers", "num_layers", "encoder_layers"): (3, 4, 2),
    ("num_decoder_layers", "decoder_layers"): (4, 2, 3),
    ("num_local_experts", "num_experts"): (8, 9, 11),
    ("intermediate_size", "n_inner", "d_ff", "hidden_dim", "ffn_dim", "encoder_ffn_dim"): (101, 211, 307),
    ("moe_intermediate_size", "decoder_ffn_dim"): (131, 239, 353),
    ("shared_expert_intermediate_size", "embedding_size", "num_mel_bins"): (59, 83, 71),
    ("vocab_size",): (300_007, 310_019, 330_017),
    ("max_position_embeddings", "n_positions", "max_source_positions"): (521, 613, 709),
    ("max_target_positions", "type_vocab_size", "relative_attention_num_buckets"): (41, 29, 53),
    ("num_labels",): (13, 19, 17),
}
OTHER_FEED_FORWARD = {"relu": "gated-gelu", "gated-gelu": "relu"}  # the only string setting that changes the tensors
LEGACY_ALIASES = {"bloom": {"n_embed": "hidden_size"}}  # which published configurations still use
UNEXPLAINED_DIM_PATTERN = re.compile(r"\b(?![12]\b)\d+\b(?!\*)")  # The settings of a task head are not varied.
# The pooler is often not saved, and the projection exists only if the embedding and hidden sizes differ.
OPTIONAL_TENSOR_PATTERN = re.compile(r"(^|\.)(pooler|embeddings_project)\.")


def build_model(model_class, settings):
    """Instantiate `model_class` on the meta device, with the configuration arguments `settings`."""
    if model_class.__name__ == "DistilBertForQuestionAnswering":
        settings = {**settings, "num_labels": 2}  # It accepts no other value.
    with torch.device("meta"):
        return model_class(model_class.config_class(**settings))


class LayoutExtractor:
    """Measures the tensors of one architecture, whose model without a head is `base_class`.

    Some architectures are saved under other tensor names than they run with, and load from either. `uses_saved_names`
    selects the names.
    """

    def __init__(self, base_class, uses_saved_names):
        self.base_class = base_class
        self.uses_saved_names = uses_saved_names
        self.config = base_class.config_class()
        self.samples = [{}, {}, {}]
        fields = {*self.config.to_dict(), "num_labels"}
        if "num_key_value_heads" in fields:
            fields.add("head_dim")  # Some architectures read it without declaring it.
        for symbols, values in SAMPLE_VALUES.items():
            for symbol in sorted(fields.intersection(symbols)):
                for sample, value in zip(self.samples, values):
                    sample[symbol] = value
        self.fitter = FormulaFitter(self.samples)

    def _convert_names(self, model, tensors):
        """Return the dict `tensors` with the saved names, if this layout uses them."""
        return revert_weight_conversion(model, tensors) if self.uses_saved_names else tensors

    def get_shapes(self, model):
        """Return the shapes of the parameters that a checkpoint of `model` must contain, by name."""
        ignored = model._keys_to_ignore_on_load_missing or ()
        parameters = dict(model.named_parameters(remove_duplicate=False))
        return {
            name: tuple(tensor.shape)
            for name, tensor in self._convert_names(model, parameters).items()
            if not OPTIONAL_TENSOR_PATTERN.search(name) and not any(re.search(pattern, name) for pattern in ignored)
        }

    def fit_templates(self, model_class, **settings):
        """Return the tensor templates of `model_class`, with `settings` added to every sample configuration."""
        return self.fitter.fit_templates(
            [self.get_shapes(build_model(model_class, {**sample, **settings})) for sample in self.samples]
        )

    def describe_layout(self):
        """Return this layout's entry for architectures.json."""
        tensors = self.fit_templates(self.base_class)
        classes = self._describe_classes(tensors)
        text = json.dumps([tensors, classes])
        used_symbols = [symbol for symbol in self.samples[0] if re.search(rf"\b{symbol}\b", text)]
        aliases = {**self.config.attribute_map, **LEGACY_ALIASES.get(self.config.model_type, {})}
        return {
            "base": self.base_class.__name__,
            "defaults": {symbol: self._fit_default(symbol) for symbol in self.samples[0]},
            "aliases": {alias: symbol for alias, symbol in aliases.items() if symbol in used_symbols},
            "tied": bool(getattr(self.config, "tie_word_embeddings", False)),
            "tensors": tensors,
            "switches": dict(self._iter_switches(tensors)),
            "classes": classes,
        }

    def _find_symbol(self, names):
        """Return the first of the synonyms `names` that this architecture uses."""
        return min(self.samples[0].keys() & names, key=names.index)

    def _fit_default(self, symbol):
        """Return the formula for the value of `symbol` when the configuration omits it, or "?"."""
        partial_samples = [{key: value for key, value in sample.items() if key != symbol} for sample in self.samples]
        try:
            values = [getattr(self.base_class.config_class(**sample), symbol, None) for sample in partial_samples]
        except Exception:  # The default is incompatible with the sample's other values.
            values = [getattr(self.config, symbol)] * len(partial_samples)
        if all(isinstance(value, int) for value in values):
            return self.fitter.fit_formula(values)
        hidden_size_name = self._find_symbol(HIDDEN_SIZE_NAMES)
        head_count_name = self._find_symbol(HEAD_COUNT_NAMES)
        default_shapes = self.get_shapes(build_model(self.base_class, partial_samples[0]))
        sample = self.samples[0]
        candidates = {
            f"{hidden_size_name}/{head_count_name}": sample[hidden_size_name] // sample[head_count_name],
            f"4*{hidden_size_name}": 4 * sample[hidden_size_name],
        }
        for formula, value in candidates.items():
            if self.get_shapes(build_model(self.base_class, {**sample, symbol: value})) == default_shapes:
                return formula
        return "?"

    def _iter_switches(self, tensors):
        """Yield (field, effect) for each configuration field outside the samples that changes `tensors`.

        The effect is a dict with the default value ("usual") and the tensors that require it ("drops"). For a boolean
        or a string, it also has the alternative value ("other") and the tensors that this value adds ("adds").
        """
        default_shapes = self.get_shapes(build_model(self.base_class, self.samples[0]))
        sample_config = self.base_class.config_class(**self.samples[0]).to_dict()
        for field, value in sorted(self.config.to_dict().items()):
            other = choose_other_value(field, value)
            if field in self.samples[0] or other is None or sample_config[field] != value:
                continue
            try:
                if self.get_shapes(build_model(self.base_class, {**self.samples[0], field: other})) == default_shapes:
                    continue
                changed_tensors = self.fit_templates(self.base_class, **{field: other})
            except Exception:  # The other value is invalid.
                continue
            switch = {"usual": value, "drops": [name for name in tensors if changed_tensors.get(name) != tensors[name]]}
            if isinstance(other, (bool, str)):
                added_tensors = {name: shape for name, shape in changed_tensors.items() if tensors.get(name) != shape}
                switch.update(other=other, adds=added_tensors)
            yield field, switch

    def _describe_classes(self, tensors):
        """Return the description of each model class of this architecture, by class name."""
        descriptions = {}
        module = import_module(self.base_class.__module__)
        for name in sorted(module.__all__):
            model_class = getattr(module, name)
            if getattr(model_class, "config_class", None) is self.base_class.config_class and "PreTrained" not in name:
                description = self._describe_class(model_class, tensors)
                if description:
                    descriptions[name] = description
        return descriptions

    def _describe_class(self, model_class, tensors):
        """Return how `model_class` extends the base model's `tensors`, or None if the table cannot express that."""
        class_tensors = self.fit_templates(model_class)
        prefixes = ("", model_class.base_model_prefix + ".")
        prefix = max(prefixes, key=lambda prefix: sum(prefix + name in class_tensors for name in tensors))
        shared_names = [name for name in tensors if class_tensors.get(prefix + name) == tensors[name]]
        head = {
            name: shape for name, shape in class_tensors.items() if name not in {prefix + name for name in shared_names}
        }
        if not shared_names or any("{" in name for name in head):
            return None
        model = build_model(model_class, {**self.samples[0], "tie_word_embeddings": True})
        names = {}
        for name, tensor in model.named_parameters(remove_duplicate=False):
            names.setdefault(id(tensor), []).append((name, tensor))
        groups = {
            key: sorted(self._convert_names(model, dict(group))) for key, group in names.items() if len(group) > 1
        }
        output = [name + ".weight" for name, module in model.named_modules() if module is model.get_output_embeddings()]
        description = {
            "prefix": prefix,
            "lacks": sorted({name.split(".")[0] for name in tensors} - {name.split(".")[0] for name in shared_names}),
            "head": {name: UNEXPLAINED_DIM_PATTERN.sub("?", shape) for name, shape in head.items()},
            "ties": list(groups.values()),
            "output": list(self._convert_names(model, {name: model.get_parameter(name) for name in output})),
        }
        # The table can express that a class omits a whole top-level module, but not a part of one.
        expected_names = [name for name in tensors if name.split(".")[0] not in description["lacks"]]
        if len(shared_names) != len(expected_names):
            return None
        return description


def choose_other_value(field, value):
    """Return a second value to try for the configuration `field`, or None if it is not varied."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int) and not field.endswith("_id"):
        return 2 * value + 2
    if field == "feed_forward_proj":
        return OTHER_FEED_FORWARD[value]
    return [0] if value == [] else None


def describe_architecture(model_type):
    """Return the layout with the saved names, followed by the one with the runtime names if they differ."""
    base_class = transformers.MODEL_MAPPING[transformers.CONFIG_MAPPING[model_type]]
    saved_layout = LayoutExtractor(base_class, uses_saved_names=True)
    runtime_layout = LayoutExtractor(base_class, uses_saved_names=False)
    layouts = [saved_layout.describe_layout()]
    for name in layouts[0]["classes"]:
        model = build_model(getattr(sys.modules[base_class.__module__], name), saved_layout.samples[0])
        if saved_layout.get_shapes(model) != runtime_layout.get_shapes(model):
            return [*layouts, runtime_layout.describe_layout()]
    return layouts


if __name__ == "__main__":
    transformers.logging.set_verbosity_error()
    print(json.dumps({model_type: describe_architecture(model_type) for model_type in json.load(sys.stdin)}))
