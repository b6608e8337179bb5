"""Shape rules for variables and tensor lists.

The abstract value of a handle has one item, which describes the variable's content or every element of the list.
"""

from netclean.inference.abstract_value import UNKNOWN, AbstractValue, Dims, format_dims, from_tensor_type
from netclean.inference.context import DtypeError, InferenceContext, InferenceError, ShapeResult
from netclean.inference.shapes import shape_rule
from netclean.inference.shapes.indexing import gather_batched
from netclean.inference.symbolic_dims import is_provably_le
from netclean.ir.tensor import TensorType


def _get_content_dtype(context: InferenceContext) -> str | None:
    """Return the dtype of the handle's content, or None if its code in the rule's argument `holds` is unknown."""
    return context.traits.dtypes.get(context.get_int("holds"))


def _get_declared_shape(context: InferenceContext) -> Dims | None:
    """Return the shape in the op's `shape` attribute, or None if its rank is unknown."""
    shape = context.get_argument("shape")
    return from_tensor_type(shape).dims if isinstance(shape, TensorType) else None


def _unify_optional_shapes(
    context: InferenceContext, left: Dims | None, right: Dims | None, template: str
) -> Dims | None:
    """Return two shapes unified, where None is an unknown rank. `template` formats both for the error."""
    if left is None or right is None:
        return right if left is None else left
    return context.unify_shapes(left, right, template.format(format_dims(left), format_dims(right)))


@shape_rule("as_stated")
def infer_declared_shape(context: InferenceContext) -> ShapeResult:
    """Return the shape in the op's attribute `shape`, or None if its rank is unknown.

    If the rule's argument `empty_is_any` is set, as for old graphs, an empty shape is unknown too.
    """
    dims = _get_declared_shape(context)
    return None if dims == () and context.get_argument("empty_is_any") else dims


@shape_rule("with_default")
def infer_placeholder_with_default(context: InferenceContext) -> ShapeResult:
    """Return the declared shape, which callers may feed, after checking the default value against it."""
    template = "declares shape {}, but its default has shape {}"
    _unify_optional_shapes(context, _get_declared_shape(context), context.get_shape(), template)
    return _get_declared_shape(context)


@shape_rule("ensure_shape")
def infer_ensure_shape(context: InferenceContext) -> ShapeResult:
    """Return the input with its shape unified with the declared shape."""
    dims = _unify_optional_shapes(
        context, _get_declared_shape(context), context.get_shape(), "expects shape {}, but got {}"
    )
    return AbstractValue(None, dims, context.get_input().elements)


def _check_update_shape(context: InferenceContext, variable: Dims | None) -> Dims | None:
    """Return the shape `variable` unified with that of the assigned input, which is the rule's argument `value`."""
    return _unify_optional_shapes(
        context, variable, context.get_shape("value"), "cannot update a variable of shape {} with {}"
    )


@shape_rule("assign")
def infer_assign(context: InferenceContext) -> ShapeResult:
    """Return a variable's shape after an assignment: that of the assigned value.

    If the rule's argument `strict` is set, it must match the variable's previous shape.
    """
    if not context.get_argument("strict"):
        return context.get_shape("value")
    return _check_update_shape(context, context.get_shape())


@shape_rule("restore")
def infer_restore(context: InferenceContext) -> ShapeResult:
    """Check that there is one key per output. The shapes are unknown, as only the checkpoint stores them."""
    context.check_shape("keys", (len(context.descriptor.outputs),))
    return None


def _make_handle(dtype: str | None, dims: Dims | None) -> AbstractValue:
    """Return a scalar handle whose content has `dtype` and `dims`."""
    return AbstractValue(None, (), None, (AbstractValue(dtype, dims),))


def _get_handle_content(context: InferenceContext) -> AbstractValue:
    """Return the content of the first input, after checking it against the dtype that the op declares.

    Return `UNKNOWN` if the content is not tracked.
    """
    items = context.get_input().items
    content = items[0] if items else UNKNOWN
    dtype = _get_content_dtype(context)
    if content.dtype and dtype and content.dtype != dtype:
        raise DtypeError(f"expects {context.format_argument('x')} to contain {dtype}, but got {content.dtype}")
    return content


@shape_rule("make_variable")
def infer_variable_handle(context: InferenceContext) -> ShapeResult:
    """Return a handle to a variable of the declared dtype and shape."""
    return _make_handle(_get_content_dtype(context), _get_declared_shape(context))


@shape_rule("read_variable", reads_variable=True)
def infer_read_variable(context: InferenceContext) -> ShapeResult:
    """Return the shape of the variable's content."""
    return _get_handle_content(context).dims


@shape_rule("write_variable")
def infer_write_variable(context: InferenceContext) -> ShapeResult:
    """Check the shape of the assigned value against the variable's, and return both unified."""
    return _check_update_shape(context, _get_handle_content(context).dims)


@shape_rule("take_from_variable")
def infer_variable_gather(context: InferenceContext) -> ShapeResult:
    """Infer a batched gather from the variable's content."""
    return gather_batched(context, _get_handle_content(context))


def _get_element_shape(context: InferenceContext) -> Dims | None:
    """Return the shape that the op's input `element_shape` lists, or None if it is a scalar or not constant.

    An element of -1 is an unknown dimension.
    """
    shape = context.get_shape("element_shape")
    if not shape or context.get_input("element_shape").elements is None:
        return None
    context.require_rank("element_shape", 1)
    dims = context.get_dims("element_shape")
    if any(is_provably_le(dim, -2) for dim in dims):
        raise InferenceError(f"has the invalid element shape {format_dims(dims)}")
    return tuple(dim if is_provably_le(0, dim) else None for dim in dims)


def _unify_element_shape(context: InferenceContext, dims: Dims | None) -> Dims | None:
    """Return `dims` unified with the shape that the op's input `element_shape` lists."""
    template = "has a list with element shape {}, but expects {}"
    return _unify_optional_shapes(context, dims, _get_element_shape(context), template)


@shape_rule("make_list")
def infer_list_reserve(context: InferenceContext) -> ShapeResult:
    """Return a handle to a new list, after checking that its requested length is not negative."""
    if is_provably_le(context.get_dim("num_elements"), -1):
        raise InferenceError(f"cannot create a list of {context.get_dim('num_elements')} elements")
    return _make_handle(_get_content_dtype(context), _get_element_shape(context))


@shape_rule("list_of_rows")
def infer_list_from_tensor(context: InferenceContext) -> ShapeResult:
    """Return a handle to a list of the input's rows.

    Its elements have the shape in the op's input `element_shape`, because later writes need only match that.
    """
    _unify_element_shape(context, None if context.get_shape() is None else context.require_shape(min_rank=1)[1:])
    return _make_handle(_get_content_dtype(context), _get_element_shape(context))


@shape_rule("list_item")
def infer_list_get_item(context: InferenceContext) -> ShapeResult:
    """Return the shape of an element of the list."""
    return _unify_element_shape(context, _get_handle_content(context).dims)


@shape_rule("list_with_item")
def infer_list_set_item(context: InferenceContext) -> ShapeResult:
    """Return the list's handle, after checking the shape of the op's input `item` against its elements."""
    content = _get_handle_content(context)
    template = "expects element shape {}, but got {}"
    _unify_optional_shapes(context, content.dims, context.get_shape("item"), template)
    return _make_handle(_get_content_dtype(context), content.dims)


@shape_rule("stack_list")
def infer_list_stack(context: InferenceContext) -> ShapeResult:
    """Return the shape of the list's elements stacked along a new first axis, or None if their rank is unknown.

    The rule's argument `count` is the length of that axis; a negative one is unknown.
    """
    dims = _unify_element_shape(context, _get_handle_content(context).dims)
    count = context.get_int("count", -1)
    if dims is None:
        return None
    return (None if count < 0 else count, *dims)
