"""Shape rules for traditional machine learning ops and string ops."""

from netclean.inference.abstract_value import AbstractValue, format_dims
from netclean.inference.context import DtypeError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.indexing import check_indices
from netclean.inference.symbolic_dims import Dim, compute_product, multiply_dims, sum_dims
from netclean.ir.tensor import StoredTensor
from netclean.util.text import format_count

_DTYPES_BY_SUFFIX = {"strings": "string", "int64s": "int64", "ints": "int64", "floats": "float32"}
_NODE_COLUMNS = ("featureids", "nodeids", "treeids", "truenodeids", "falsenodeids", "trueleafs", "falseleafs")


def _find_typed_list(context: InferenceContext, prefix: str) -> tuple[str | None, int]:
    """Return the dtype and the length of the op's attribute named `prefix` plus a suffix such as "_floats".

    Return (None, 0) if there is none.
    """
    for suffix, dtype in _DTYPES_BY_SUFFIX.items():
        if count := context.descriptor.get_attribute_length(f"{prefix}_{suffix}"):
            return dtype, count
    stored = context.descriptor.get_attribute(f"{prefix}_tensor")
    return (stored.tensor.dtype, stored.tensor.element_count or 0) if isinstance(stored, StoredTensor) else (None, 0)


def _get_sample_shape(context: InferenceContext) -> tuple[Dim, Dim]:
    """Return the input's sample count and feature count. A vector is one sample."""
    x = context.get_shape()
    if x is None:
        return None, None
    x = context.require_rank("x", 1, 2)
    return (1, x[0]) if len(x) == 1 else (x[0], x[1])


def _check_features(context: InferenceContext, features: Dim) -> None:
    """Check that the node lists of a tree ensemble have one length, and index only existing `features`."""
    lengths = {context.descriptor.get_attribute_length(f"nodes_{column}") for column in _NODE_COLUMNS} - {0}
    if len(lengths) > 1:
        raise InferenceError(f'expects equally long "nodes_*" attributes, but got lengths {sorted(lengths)}')
    feature_indices = context.get_argument("nodes_featureids")
    if isinstance(feature_indices, tuple):
        check_indices([max(feature_indices)], features)


def _check_coefficients(context: InferenceContext, features: Dim, rows: int) -> None:
    """Check that a linear model has `rows` coefficients for each of its `features`."""
    count = context.descriptor.get_attribute_length("coefficients")
    if context.get_argument("linear") and rows and count:
        message = f"expects {rows} x {features} coefficients, but got {count}"
        context.unify_dims(multiply_dims(features, rows), count, message)


@shape_rule("classifier")
def infer_classifier(context: InferenceContext) -> list[ShapeResult]:
    """Infer one label per sample, and the scores per class."""
    samples, features = _get_sample_shape(context)
    dtype, classes = _find_typed_list(context, "classlabels")
    _check_features(context, features)
    _check_coefficients(context, features, context.descriptor.get_attribute_length("intercepts"))
    is_pairwise = context.has_argument("vectors_per_class") and not context.has_argument("prob_a")
    return [AbstractValue(dtype, (samples,)), (samples, classes if classes > 2 and not is_pairwise else None)]


@shape_rule("regressor")
def infer_regressor(context: InferenceContext) -> ShapeResult:
    """Infer `targets` values per sample."""
    samples, features = _get_sample_shape(context)
    targets = context.require_positive_int("targets", 1)
    _check_features(context, features)
    _check_coefficients(context, features, targets)
    return samples, targets


@shape_rule("zip_map")
def infer_zip_map(context: InferenceContext) -> ShapeResult:
    """Infer a sequence of maps from class label to score."""
    dtype, classes = _find_typed_list(context, "classlabels")
    _, score_count = _get_sample_shape(context)
    context.unify_dims(
        score_count, classes or None, f"has {classes} class labels, which do not match input {context.get_input()}"
    )
    return AbstractValue(f"sequence(map({dtype},float32))" if dtype else None)


@shape_rule("label_encoder")
def infer_label_encoder(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the dtype of the values, after checking the keys."""
    if context.has_argument("classes_strings"):
        return infer_category_mapper(context)
    keys, key_count = _find_typed_list(context, "keys")
    values, value_count = _find_typed_list(context, "values")
    if keys and context.get_input().dtype not in (None, keys):
        raise DtypeError(f"has {keys} keys, but the input is {context.get_input().dtype}")
    if keys and values and key_count != value_count:
        raise InferenceError(f"has {format_count(key_count, 'key')} but {format_count(value_count, 'value')}")
    return AbstractValue(values, context.get_shape())


@shape_rule("category_mapper")
def infer_category_mapper(context: InferenceContext) -> ShapeResult:
    """Return the input's shape, with strings mapped to int64 and int64 to strings."""
    dtype = {"string": "int64", "int64": "string"}.get(context.get_input().dtype or "")
    return AbstractValue(dtype, context.get_shape())


@shape_rule("one_hot_encoder")
def infer_one_hot_encoder(context: InferenceContext) -> ShapeResult:
    """Append an axis with one element per category."""
    return (*context.require_shape(), _find_typed_list(context, "cats")[1] or None)


@shape_rule("pick_features")
def infer_array_feature_extractor(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with the number of indices in the op's input `Y` as the last axis.

    A vector counts as one row.
    """
    x = context.require_shape(min_rank=1)
    indices = context.get_shape("Y")
    check_indices(context.get_input("Y").elements, x[-1])
    return (*(x[:-1] or (1,)), None if indices is None else compute_product(indices))


@shape_rule("per_feature")
def infer_feature_scaler(context: InferenceContext) -> ShapeResult:
    """Return the input's shape.

    Each attribute that the rule's argument `lists` names must have one number, or one per feature.
    """
    x = context.require_shape(min_rank=1)
    for name in context.get_string("lists").split():
        if len(x) <= 2 and (count := context.descriptor.get_attribute_length(name)) > 1:
            context.unify_dims(x[-1], count, f'has {count} values in "{name}", but the input shape is {format_dims(x)}')
    return x


@shape_rule("join_features")
def infer_feature_vectorizer(context: InferenceContext) -> ShapeResult:
    """Return [samples, features] of the concatenated inputs. The attribute `inputdimensions` lists their widths."""
    widths = context.get_ints("inputdimensions")
    context.check_length("inputdimensions", widths, len(context.inputs))
    x = context.get_shape()
    return x[0] if x and len(x) > 1 else None, sum_dims(widths)


@shape_rule("map_to_features")
def infer_dict_vectorizer(context: InferenceContext) -> ShapeResult:
    """Infer one row of features from a map.

    Its dtype is that in the op's attribute `cast_to`, or else that of the map's values.
    """
    value_dtype = (context.get_input().dtype or "").partition(",")[2].removesuffix(")")
    dtypes_by_target = {"TO_FLOAT": "float32", "TO_INT64": "int64", "TO_STRING": "string"}
    dtype = dtypes_by_target.get(context.get_string("cast_to"), value_dtype)
    return AbstractValue(dtype or None, (1, None))


@shape_rule("count_ngrams")
def infer_tfidf_vectorizer(context: InferenceContext) -> ShapeResult:
    """Replace the last axis with the number of n-grams, after validating the n-gram attributes."""
    x = context.require_rank("x", 1, 2)
    indexes = context.get_argument("ngram_indexes")
    pool_count = context.descriptor.get_attribute_length("ngram_counts")
    min_length, max_length = context.get_int("min_gram_length"), context.get_int("max_gram_length")
    if not 0 < min_length <= max_length <= pool_count:
        raise InferenceError(
            f"expects 0 < min_gram_length <= max_gram_length <= {pool_count}, but got {min_length} and {max_length}"
        )
    if context.get_int("max_skip_count") < 0:
        raise InferenceError(
            f'expects "max_skip_count" to be non-negative, but got {context.get_int("max_skip_count")}'
        )
    ngram_count = context.descriptor.get_attribute_length("ngram_indexes")
    if context.has_argument("weights") and ngram_count not in (0, context.descriptor.get_attribute_length("weights")):
        weight_count = context.descriptor.get_attribute_length("weights")
        raise InferenceError(f"expects one weight for each of {ngram_count} n-grams, but got {weight_count}")
    starts = context.get_ints("ngram_counts")
    ends = (*starts[1:], _find_typed_list(context, "pool")[1])
    pool_lengths = [end - start for start, end in zip(starts, ends, strict=True)]
    if ends[-1] and any(pool_length % ngram_length for ngram_length, pool_length in enumerate(pool_lengths, 1)):
        raise InferenceError(f"cannot divide pools of lengths {pool_lengths} into whole n-grams")
    return (*x[:-1], max(indexes) + 1 if isinstance(indexes, tuple) else None)


@shape_rule("normalise_strings")
def infer_string_normalizer(context: InferenceContext) -> ShapeResult:
    """Return the input's shape with an unknown last axis, since stop words are removed."""
    x = context.require_rank("x", 1, 2)
    if len(x) == 2:
        context.check_shape("x", (1, None))
    return (*x[:-1], None)


@shape_rule("split_strings")
def infer_string_split(context: InferenceContext) -> list[ShapeResult]:
    """Infer the substrings along a new last axis, and their count for each string."""
    return [(*context.require_shape(), None), context.require_shape()]
