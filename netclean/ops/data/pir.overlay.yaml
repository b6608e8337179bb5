# What PIR's headers don't record. Each group sets its keys on every op that it names or matches.

- {ops: data feed, role: input, effects: false}
- {ops: fetch, role: output, inputs: x, outputs: out, attributes: {name: string, col: int}}
- {ops: builtin.parameter, role: weight, inputs: '', outputs: out}
- {ops: builtin.combine, inputs: x*, outputs: out}
- {ops: builtin.split, inputs: x, outputs: out*}
- {ops: builtin.slice, inputs: x, outputs: out, attributes: {index: int}}
- {ops: add_n expand shape_broadcast, effects: false}
- ops: >-
    builtin.constant builtin.set_parameter builtin.shadow_output builtin.group cf.yield cf.stack_create cf.tuple_push
    cf.tuple_pop cf.has_elements
  effects: true
- {ops: if while pylayer, graphs: regions}

- {ops: conv2d conv3d depthwise_conv2d conv2d_transpose conv3d_transpose depthwise_conv2d_transpose, weights: filter}
- ops: batch_norm batch_norm_
  weights: mean variance scale bias
  auxiliary: mean_out variance_out saved_mean saved_variance reserve_space
- {ops: layer_norm, weights: scale bias, auxiliary: mean variance}
- {ops: dropout, auxiliary: mask}

- ops: round round_
  behaviours: [{case: some data, until: 3.1.1, does: rounds a half away from zero, otherwise: rounds a half to even}]

- {ops: cudnn_lstm tensorrt_engine memcpy_h2d flash_attn flash_attn_unpadded flash_attn_qkvpacked, needs: a GPU}
- {ops: '*_xpu', needs: an XPU}

# The value at which an attribute that a later version added does what the op did before.
- {ops: repeat_interleave repeat_interleave_with_tensor_index, neutral: {output_size: -1}}
- {ops: moe_permute, neutral: {using_ue8m0_scale: false, return_expert_indices: false, override_buffer_size: -1}}
- {ops: moe_unpermute, neutral: {using_weighted_combine: false}}

# Version 2 widened k, but only the releases from version 3 on upgrade an older file.
- {ops: kthvalue, upgraded_by: 3}

# Training that an export should have switched off.
- {ops: dropout, training: {.is_test: false}}
- {ops: batch_norm batch_norm_ sync_batch_norm_, training: {.is_test: false, .use_global_stats: false}}

# The values that an attribute can have, where Paddle refuses others.
- {ops: prelu, choices: {mode: [all, channel, element]}}
- {ops: pad3d, choices: {mode: [constant, reflect, replicate, circular]}}
- {ops: '*_interp', choices: {interp_method: [nearest, linear, bilinear, bicubic, trilinear]}}
- ops: batch_norm batch_norm_ group_norm pool2d conv2d_transpose depthwise_conv2d_transpose *_interp
  choices: {data_format: [NCHW, NHWC, NCDHW, NDHWC, AnyLayout, Undefined(AnyLayout), MKLDNNLAYOUT, ONEDNN]}
- {ops: repeat_interleave, least: {repeats: 1}}
- {ops: rnn, choices: {mode: [LSTM, GRU, RNN_RELU, RNN_TANH]}}

# Element types. T is the one by which Paddle picks the kernel, and the generated entries say what it can be. A vector
# of tensors has the type that they share.
- ops: >-
    add add_ add_n addmm affine_channel amax amin assign bicubic_interp bilinear_interp bitwise_and bitwise_not
    bitwise_or bitwise_xor bmm channel_shuffle clip concat conv2d conv2d_transpose conv3d conv3d_transpose crop
    depthwise_conv2d depthwise_conv2d_transpose diag diagonal dot dropout einsum expand fc fetch flatten flip fmax fmin
    grid_sample kron linear_interp linear_v2 log_softmax logsumexp max max_pool2d_with_index maxout min nearest_interp
    p_norm pad pad3d pixel_shuffle pixel_unshuffle pool2d pool3d prelu reshape reshape_ roi_align roll scale scale_
    set_value_ set_value_with_tensor_ shuffle_channel slice softmax split split_with_num squeeze stack strided_slice
    temporal_shift tile transpose tril trilinear_interp triu unbind unfold unsqueeze unstack
  types: {x: T, y: T, input: T, inputs: T, filter: T, weight: T, alpha: T, grid: T, out: T, output: T}
- {ops: where, types: {condition: bool, x: T, y: T, out: T}}
- {ops: batch_norm batch_norm_ sync_batch_norm_ group_norm instance_norm layer_norm, types: {x: T, y: T, out: T}}
# These convert one operand to the other's type.
- ops: subtract multiply matmul maximum minimum remainder floor_divide elementwise_pow
  dtype: widest
- {ops: expand_as, types: {x: T, out: T}}
- ops: equal not_equal less_than less_equal greater_than greater_equal logical_and logical_or logical_xor logical_not
  types: {out: bool}
- {ops: isfinite isinf isnan all any equal_all allclose isclose, types: {out: bool}}
- ops: gather gather_nd index_select index_sample scatter scatter_nd_add
  types: {x: T, updates: T, index: I, out: T}
  constraints: {I: int32 int64}
- {ops: take_along_axis put_along_axis, types: {arr: T, out: T}}
- {ops: embedding, types: {weight: T, x: I, out: T}, constraints: {I: int16 int32 int64}}
- {ops: topk argsort kthvalue, types: {x: T, out: T, indices: int64}}
- {ops: argmax argmin, types: {x: T, out: I}, dtype: .dtype, constraints: {I: int32 int64}}
- {ops: unique, types: {x: T, out: T}, dtype: {indices: .dtype, inverse: .dtype, counts: .dtype}}
- {ops: rnn, types: {x: T, out: T, state: T, dropout_state_out: uint8, reserve: uint8}}
- {ops: one_hot, types: {x: T, out: float32}}
# A cast is left out, since it gives the type that its result is declared with.
- ops: full full_int_array full_like full_with_tensor assign_value assign_value_ arange eye linspace gaussian uniform
  dtype: .dtype
- {ops: full_int_array, types: {out: T}}
- {ops: shape, types: {out: int32}}
- {ops: shape64 nonzero numel, types: {out: int64, size: int64}}
- {ops: sequence_mask, dtype: .out_dtype}
- {ops: prior_box yolo_box, types: {input: T, x: T, out: T, var: T, boxes: T, scores: T}}
- {ops: box_coder, types: {prior_box: T, target_box: T, output_box: T}}

# Shapes, by the rules in inference/shapes.
- {ops: builtin.combine, shape: {rule: pack_values}}
- {ops: builtin.split builtin.slice, shape: {rule: unpack_values}}
- {ops: fetch assign, shape: {rule: identity}}
- ops: >-
    abs acos acosh asin asinh atan atanh ceil celu cos cosh digamma elu erf erfinv exp expm1 floor gelu hardshrink
    hardsigmoid hardswish hardtanh leaky_relu lgamma log log10 log1p log2 logit logsigmoid mish pow reciprocal relu relu_
    relu6 round rsqrt selu sigmoid sign silu sin sinh softplus softshrink softsign sqrt square stanh swish tan tanh
    tanh_shrink thresholded_relu trunc
  types: {x: T}
  shape: {rule: keep_floats}
- ops: >-
    bitwise_not clip dropout full_like isfinite isinf isnan logical_not put_along_axis roll scatter scatter_nd_add
    set_value_ set_value_with_tensor_ temporal_shift
  shape: {rule: same, ratio: $p, single: $p $min $max $value}
- {ops: tril triu, shape: {rule: at_least, rank: 2}}
- {ops: cast, shape: {rule: cast}}
- {ops: scale scale_, shape: {rule: scale_and_shift, single: $scale, shift: .bias, shifts_last: .bias_after_scale}}
- {ops: softmax log_softmax flip, shape: {rule: run_along, axes: .axis}}
- {ops: argsort, shape: {rule: run_along, axes: .axis, count: 2}}
- {ops: cumsum cumprod, types: {x: T}, shape: {rule: run_along, single: $axis, axes: $axis .dim, stated_type: null}}

- ops: >-
    elementwise_pow fmax fmin heaviside equal not_equal less_than less_equal greater_than greater_equal logical_and
    logical_or logical_xor bitwise_and bitwise_or bitwise_xor where lerp
  shape: {rule: broadcast}
- {ops: divide, shape: {rule: quotient}}
- {ops: add add_, shape: {rule: broadcast, operation: add}}
- {ops: subtract, shape: {rule: broadcast, operation: subtract}}
- {ops: multiply, shape: {rule: broadcast, operation: multiply}}
- {ops: floor_divide, shape: {rule: broadcast, operation: floor_divide}}
- {ops: remainder, shape: {rule: broadcast, operation: remainder}}
- {ops: maximum, shape: {rule: broadcast, operation: maximum}}
- {ops: minimum, shape: {rule: broadcast, operation: minimum}}

- {ops: shape shape64, shape: {rule: shape}}
- {ops: numel, shape: {rule: size}}
- {ops: reshape reshape_, shape: {rule: reshape_to, to: $shape}}
- {ops: flatten, shape: {rule: merge_axes, first: .start_axis, last: .stop_axis}}
- {ops: squeeze, shape: {rule: drop_ones, axes: $axis}}
- {ops: unsqueeze, shape: {rule: insert_ones, axes: $axis}}
- {ops: transpose, shape: {rule: permute, axes: .perm}}
- {ops: concat, shape: {rule: join_list, single: $axis, packed: true}}
- {ops: stack, shape: {rule: stack, packed: true}}
- {ops: add_n, inputs: inputs, outputs: out, shape: {rule: add_list, packed: true}}
- {ops: split split_with_num, shape: {rule: split_list, single: $axis, lengths: $sections, count: .num, packed: true}}
- {ops: unstack unbind, shape: {rule: unstack, packed: true}}
- {ops: expand, inputs: x shape, outputs: out, shape: {rule: expand_to, to: $shape}}
- {ops: expand_as, shape: {rule: expand_to, like: $y, to: .target_shape}}
- {ops: tile, shape: {rule: repeat_whole, times: $repeat_times}}
- {ops: pad, shape: {rule: pad_every_axis, pads: .paddings}}

- {ops: full full_with_tensor gaussian uniform, shape: {rule: fill_to, to: $shape .shape}}
- {ops: assign_value assign_value_, shape: {rule: fill_to, to: .shape, value: .values}}
- {ops: full_int_array, shape: {rule: constant, value: .value, may_be_empty: true}}
- {ops: eye, shape: {rule: counted_by, counts: $num_rows $num_columns}}
- {ops: linspace, shape: {rule: counted_by, counts: $number}}
- {ops: arange, shape: {rule: range, limit: $end, delta: $step}}

- {ops: slice, shape: {rule: slice_axes, dropped: .decrease_axis}}
- {ops: strided_slice, shape: {rule: slice_axes, steps: $strides, unchecked_lists: true}}
- {ops: gather index_select, shape: {rule: select_along, indices: $index, single: $axis}}
- {ops: gather_nd, shape: {rule: gather_nd, indices: $index}}
- {ops: take_along_axis index_sample, shape: {rule: same, x: $indices $index}}
- {ops: embedding, shape: {rule: look_up, table: $weight, indices: $x}}
- {ops: one_hot, shape: {rule: one_hot_last, depth: $num_classes, single: $num_classes}}
- {ops: topk, shape: {rule: top_along}}
- {ops: nonzero, shape: {rule: true_places}}

- ops: all any amax amin logsumexp
  shape: &reduce {rule: reduce_axes, axes: $axis .axis, keep: .keepdim, all: .reduce_all}
- {ops: sum mean prod, types: {x: T}, shape: {<<: *reduce, stated_type: .dtype}}
- {ops: mean, shape: {<<: *reduce, stated_type: .dtype, distinct: true}}
- {ops: max min, shape: {<<: *reduce, distinct: true}}
- {ops: p_norm, shape: {<<: *reduce, all: .asvector}}
- {ops: argmax argmin, shape: {<<: *reduce, single: $axis, keep: .keepdims, all: .flatten}}
- {ops: kthvalue, shape: {<<: *reduce, count: 2}}

- {ops: matmul, layout: 'in, out', shape: {rule: matmul, w: $y, transpose_x: .transpose_x, transpose_w: .transpose_y}}
- {ops: linear_v2, layout: 'in, out', shape: {rule: matmul, w: $weight, bias: null, transpose_w: .transpose_weight}}
- {ops: fc, layout: 'in, out', shape: {rule: dense, w: $w, axis: .in_num_col_dims, unless: .padding_weights}}
- {ops: addmm, layout: 'in, out', shape: {rule: dense, x: $x, w: $y, addend: $input, only_matrices: true}}
- {ops: bmm, shape: {rule: matmul_in_pairs, w: $y}}
- {ops: einsum, shape: {rule: einsum, packed: true}}

- ops: conv2d depthwise_conv2d
  layout: out, in, ...
  shape: &conv
    {rule: convolve, rank: 4, w: $filter, order: .data_format, strides: .strides, pads: .paddings,
     padding: .padding_algorithm}
- {ops: conv3d, layout: 'out, in, ...', shape: {<<: *conv, rank: 5}}
- ops: conv2d_transpose depthwise_conv2d_transpose
  layout: in, out, ...
  shape: &deconv {<<: *conv, rule: convolve_back, output_shape: $output_size .output_size}
- {ops: conv3d_transpose, layout: 'in, out, ...', shape: {<<: *deconv, rank: 5}}
- ops: pool2d
  shape: &pool
    {rule: pool_image, rank: 4, window: $kernel_size .kernel_size, order: .data_format, pads: .paddings,
     padding: .padding_algorithm, ceil: .ceil_mode, global: .global_pooling}
- {ops: pool3d, shape: {<<: *pool, rank: 5}}
- {ops: max_pool2d_with_index, shape: {<<: *pool, count: 2}}
- ops: bilinear_interp bicubic_interp
  shape: &resize
    {rule: interpolate, rank: 4, order: .data_format, sizes: $size_tensor $out_size, scales: $scale_tensor .scale,
     scales_each: true}
- {ops: nearest_interp, shape: {<<: *resize, rank: [4, 5]}}
- {ops: linear_interp, shape: {<<: *resize, rank: 3}}
- {ops: trilinear_interp, shape: {<<: *resize, rank: 5}}
- {ops: pad3d, shape: {rule: pad_sides, rank: 5, order: .data_format, pads: $paddings, last_first: true}}
- {ops: pixel_shuffle, shape: {rule: depth_to_space, order: .data_format, blocksize: .upscale_factor}}
- {ops: pixel_unshuffle, shape: {rule: space_to_depth, order: .data_format, blocksize: .downscale_factor}}
- {ops: shuffle_channel channel_shuffle, shape: {rule: shuffle_groups, rank: 4, order: .data_format, groups: .groups .group}}
- {ops: grid_sample, shape: {rule: grid_sample}}
- ops: roi_align
  shape: {rule: roi_align, rois: $boxes, output_height: .pooled_height, output_width: .pooled_width, sampling_ratio: null}
- {ops: prior_box, shape: {rule: anchor_boxes}}
- {ops: yolo_box, shape: {rule: decode_grid}}
- {ops: box_coder, shape: {rule: code_boxes, priors: $prior_box, boxes: $target_box}}

- ops: batch_norm batch_norm_ sync_batch_norm_
  shape: {rule: channel_norm, per_channel: $scale $bias $mean $variance, order: .data_format}
- ops: affine_channel group_norm instance_norm
  shape: {rule: channel_norm, per_channel: $scale $bias, order: .data_format .data_layout}
- {ops: layer_norm, shape: {rule: feature_norm, per_feature: $scale $bias, axis: .begin_norm_axis}}
- {ops: prelu, shape: {rule: slope_by_mode, slope: $alpha, order: .data_format}}
- {ops: rnn, shape: {rule: stacked_recurrence}}
