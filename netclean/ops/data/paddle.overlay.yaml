# What Paddle's op protos don't record. Each group sets its keys on every op that it names or matches.

- {ops: feed, role: input}
- {ops: fetch fetch_v2, role: output, effects: true}
- {ops: share_data share_buffer as_strided view_* coalesce_tensor, role: alias}

# Ops that touch files, queues, other processes or the random state, or that exist to check or to order.
- ops: >-
    accuracy_check all_* allreduce alltoall assert barrier broadcast c_* check* clear_float_status comm_init_all
    copy_cross_scope create_*_reader delete_var depend dequeue dgc* dist_concat distributed_* enqueue fake_init
    fetch_barrier *listen_and_serv global_gather global_scatter load load_combine mp_allreduce_sum nop p_recv* p_send*
    partial_allgather partial_recv partial_send prefetch print pull_* push_* py_func queue_generator read read_file
    recv* reduce reduce_scatter run_program save save_combine seed send* shadow_output write_to_array *_engine
  effects: true
- {ops: while conditional_block conditional_block_infer recurrent, graphs: sub_block, effects: true}
- {ops: pylayer, graphs: blocks, effects: true}

- {ops: conv2d conv3d depthwise_conv2d conv2d_transpose conv3d_transpose depthwise_conv2d_transpose, weights: Filter}
- {ops: fc fusion_repeated_fc_relu, weights: W Bias}
- {ops: affine_channel layer_norm group_norm instance_norm, weights: Scale Bias}
- ops: batch_norm
  weights: Scale Bias Mean Variance
  auxiliary: MeanOut VarianceOut SavedMean SavedVariance ReserveSpace
- {ops: reshape2 transpose2 squeeze2 unsqueeze2 flatten2 flatten_contiguous_range, auxiliary: XShape}
- {ops: layer_norm group_norm, auxiliary: Mean Variance}
- {ops: dropout, auxiliary: Mask}
- {ops: quantize_linear dequantize_linear, scales: Scale}

# Corrections to Paddle's own record of op versions. A number under `history` is the checkpoint that it amends.
- ops: trace
  before:
    2.0.0: {attributes: {dim1: int = -2, dim2: int = -1, axis1: null, axis2: null}}
  history:
    1: {since: 2.0.0, renames: {dim1: axis1, dim2: axis2}, defaults: axis1 axis2}
- ops: roll flip
  history:
    1: {renames: {dims: axis}}
- ops: assign_value
  history:
    1:
      merges: &typed_values
        into: values
        by_dtype: {bool: bool_values, int32: int32_values, int64: int64_values, float32: fp32_values, float64: fp64_values}
- ops: set_value
  before:
    2.5.0:
      attributes:
        {values: null, bool_values: 'ints = []', int32_values: 'ints = []', int64_values: 'longs = []',
         fp32_values: 'floats = []', fp64_values: 'doubles = []'}
  history:
    # Paddle upgrades these as it loads them, by the version map alone, and returns garbage if that misleads it.
    4: {since: 2.5.0, merges: *typed_values, upgraded: true}

# What some releases compute from the same signature. Each was found by running single ops from one release in the
# others. formats/paddle/semantic_changes.py has a test for each `case`.
- ops: strided_slice
  behaviours:
    - &end_of_minus_one
      case: end of -1
      since: 3.0.0
      does: selects no elements
      otherwise: selects down to index 0
    - case: end beyond the start
      since: 2.6.2
      until: 3.0.0
      does: excludes index 0
      otherwise: includes index 0
- {ops: set_value, behaviours: [*end_of_minus_one]}
- ops: round
  behaviours:
    - {case: some data, since: 2.6.2, until: 3.1.1, does: rounds ties away from zero, otherwise: rounds ties to even}
- ops: elementwise_floordiv elementwise_mod
  behaviours:
    - {case: integers, since: 2.6.2, does: floors the quotient, otherwise: truncates the quotient}
- ops: reduce_sum
  behaviours: [{case: int32 sum, since: 2.6.2, does: returns int64 for int32 input, otherwise: returns int32}]
- ops: dot
  behaviours: [{case: matrices, since: 2.6.2, does: 'returns shape [N]', otherwise: 'returns shape [N, 1]'}]
- ops: hard_swish
  behaviours: [{case: non-default attributes, since: 2.6.2, does: ignores its attributes, otherwise: applies its attributes}]
- ops: leaky_relu
  behaviours:
    - {case: alpha above 1, since: 2.6.2, does: multiplies negative values by alpha, otherwise: 'returns max(x, alpha * x)'}
- ops: hard_shrink
  behaviours:
    - {case: negative threshold, since: 2.6.2, does: preserves values near zero, otherwise: doubles values near zero}
- ops: pool2d pool3d
  behaviours:
    - case: ceil_mode average
      since: 2.6.2
      does: divides by the window size clipped to the padded input
      otherwise: divides by the full window size
- ops: bilinear_interp nearest_interp
  behaviours:
    - case: fractional scale
      since: 3.0.0
      does: computes coordinates from the scale attribute
      otherwise: computes coordinates from the ratio of the rounded sizes
- ops: einsum
  behaviours: [{case: ellipsis, since: 3.0.0, does: may fail on an ellipsis, otherwise: supports an ellipsis}]
- ops: yolo_box
  behaviours:
    - {case: non-square input, since: 2.6.2, does: scales boxes by grid height and width, otherwise: assumes a square grid}

- {ops: pad2d, releases: [1.8.5]}  # 2.6 registers it, and has no kernel for it

- {ops: py_func, needs: a Python callback}
- {ops: cudnn_lstm memcpy_h2d, needs: a GPU}
- {ops: '*_xpu', needs: an XPU}
- {ops: distributed_lookup_table pull_*sparse* send recv, needs: a parameter server}

# Attributes and inputs that came, went or changed their default with no effect on a result at inference.
- {ops: arg_max arg_min, inert: dtype}
- {ops: softmax sequence_softmax transpose2, inert: data_format}
- {ops: cudnn_lstm, inert: seed}
- {ops: batch_norm, inert: momentum}
- {ops: conv2d depthwise_conv2d conv3d, inert: Bias ResidualData}

# Training that an export should have switched off.
- {ops: dropout, training: {.is_test: false}}
- {ops: batch_norm, training: {.is_test: false, .use_global_stats: false}}

# The values that an attribute can have, where Paddle refuses others.
- {ops: pool2d pool3d, choices: {pooling_type: [max, avg]}}
- {ops: dropout, choices: {dropout_implementation: [downgrade_in_infer, upscale_in_train]}}
- {ops: prelu, choices: {mode: [all, channel, element]}}
- {ops: pad2d pad3d, choices: {mode: [constant, reflect, edge, replicate, circular]}}
- {ops: '*_interp *_interp_v2', choices: {interp_method: [nearest, linear, bilinear, bicubic, trilinear]}}
- ops: batch_norm group_norm *_interp *_interp_v2
  choices: {data_layout: &layouts [NCHW, NHWC, NCDHW, NDHWC, AnyLayout, Undefined(AnyLayout), MKLDNNLAYOUT, ONEDNN]}
- {ops: conv2d_transpose depthwise_conv2d_transpose, choices: {data_format: *layouts}}
- {ops: maxout, least: {groups: 2}}
- {ops: fill_constant, least: {place_type: -1}}
- {ops: sequence_pool, choices: {pooltype: [AVERAGE, SUM, SQRT, LAST, FIRST, MAX]}}
- {ops: rnn, choices: {mode: [LSTM, GRU, RNN_RELU, RNN_TANH]}}

# Element types. T is the one by which Paddle picks the kernel, and the generated entries say what it can be.
- ops: >-
    addmm affine_channel assign bitwise_and bitwise_not bitwise_or bitwise_xor bmm channel_shuffle clip concat conv2d
    conv2d_transpose conv3d conv3d_transpose crop_tensor depthwise_conv2d depthwise_conv2d_transpose diag_v2 diagonal
    dot dropout einsum elementwise_add elementwise_floordiv elementwise_fmax elementwise_fmin elementwise_max
    elementwise_min elementwise_mod elementwise_mul elementwise_pow elementwise_sub expand fake_quantize_dequantize_*max
    fc fetch fill_zeros_like flatten flatten2 flatten_contiguous_range flip fusion_repeated_fc_relu grid_sampler gru
    increment kron log_softmax lrn lstm matmul matmul_v2 maxout mul *_interp *_interp_v2 pad pad2d pad3d pixel_shuffle
    pixel_unshuffle pool2d pool3d prelu reduce_max reduce_min reshape reverse roll scale sequence_pool set_value
    shuffle_channel softmax split squeeze squeeze2 stack sum temporal_shift transpose transpose2 tril_triu unbind unfold
    unsqueeze unsqueeze2 unstack where
  types: {X: T, Y: T, Input: T, Operands: T, Filter: T, W: T, Weight: T, Alpha: T, Grid: T, Out: T, Output: T, Hidden: T}
- {ops: rnn, types: {Input: T, PreState: T, WeightList: T, Out: T, State: T}}
- ops: reshape2 expand_v2 tile slice strided_slice
  types:
    {X: T, Input: T, Out: T, Shape: '*I', ShapeTensor: '*I', expand_shapes_tensor: '*I', RepeatTimes: '*I',
     repeat_times_tensor: '*I', StartsTensor: '*I', StartsTensorList: '*I', EndsTensor: '*I', EndsTensorList: '*I'}
  constraints: &indices {I: int32 int64}
- {ops: where, types: {Condition: bool, X: T, Y: T, Out: T}}
- {ops: batch_norm group_norm instance_norm layer_norm, types: {X: T, Y: T}}
- {ops: elementwise_div, types: {X: T, Y: T}}
- {ops: expand_as_v2 roi_align max_pool2d_with_index, types: {X: T, Out: T}}
- ops: equal not_equal less_than less_equal greater_than greater_equal logical_and logical_or logical_xor logical_not
  types: {X: T, Y: T, Out: bool}
- {ops: isfinite_v2 isinf_v2 isnan_v2 reduce_all reduce_any equal_all allclose isclose, types: {Out: bool}}
- ops: gather gather_nd index_select index_sample scatter scatter_nd_add
  types: {X: T, Updates: T, Index: I, Ids: I, Out: T}
  constraints: *indices
- {ops: take_along_axis put_along_axis, types: {Input: T, Result: T}}
- {ops: lookup_table, types: {W: T, Ids: int64, Out: T}}
- {ops: lookup_table_v2, types: {W: T, Ids: I, Out: T}, constraints: {I: int16 int32 int64}}
- {ops: top_k top_k_v2 argsort kthvalue, types: {X: T, Out: T, Indices: int64}}
- {ops: arg_max arg_min, types: {X: T, Out: I}, dtype: .dtype int64, constraints: *indices}
- {ops: one_hot_v2, types: {X: T, Out: float32}}
- {ops: cast, dtype: .out_dtype}
- {ops: fill_constant fill_constant_batch_size_like assign_value eye linspace gaussian_random uniform_random, dtype: .dtype}
- {ops: fill_any_like, dtype: .dtype $X}
- {ops: range, types: {Start: T, Out: T}}
- {ops: shape, types: {Out: int32}}
- {ops: size where_index, types: {Out: int64}}
- {ops: sequence_mask, dtype: .out_dtype}
- {ops: prior_box yolo_box, types: {Input: T, X: T, Boxes: T, Variances: T, Scores: T}}
- {ops: box_coder, types: {PriorBox: T, TargetBox: T, OutputBox: T}}
- {ops: multiclass_nms multiclass_nms2 multiclass_nms3 matrix_nms, types: {BBoxes: T, Scores: T, Out: T}}
- {ops: crf_decoding, types: {Emission: T, Transition: T, ViterbiPath: int64}}
- {ops: viterbi_decode, types: {Input: T, Transition: T, Scores: T, Path: int64}}

# Shapes, by the rules in inference/shapes.
- ops: >-
    abs acos acosh asin asinh atan atanh brelu ceil celu cos cosh digamma elu erf erfinv exp expm1 floor gelu
    hard_shrink hard_sigmoid hard_swish leaky_relu lgamma log log10 log1p log2 logit logsigmoid mish pow reciprocal relu
    relu6 round rsqrt selu sigmoid sign silu sin sinh soft_relu softplus softshrink softsign sqrt square stanh swish tan
    tanh tanh_shrink thresholded_relu trunc
  types: {X: T}
  shape: {rule: keep_floats}
- ops: >-
    bitwise_not clip dropout fake_quantize_dequantize_*max fill_any_like fill_zeros_like increment isfinite_v2 isinf_v2
    isnan_v2 logical_not lrn norm put_along_axis quantize_linear dequantize_linear roll scatter scatter_nd_add set_value
    temporal_shift
  shape: {rule: same}
- {ops: assign, shape: {rule: identity}}
- {ops: tril_triu, shape: {rule: at_least, rank: 2}}
- {ops: cast, shape: {rule: cast}}
- ops: scale
  shape: {rule: scale_and_shift, scale: $ScaleTensor .scale, shift: $BiasTensor .bias, shifts_last: .bias_after_scale}
- {ops: softmax log_softmax flip reverse, shape: {rule: run_along, axes: .axis}}
- {ops: argsort, shape: {rule: run_along, axes: .axis, count: 2}}
- {ops: cumsum, types: {X: T}, shape: {rule: run_along, axes: .axis, stated_type: null}}
- {ops: cumprod, types: {X: T}, shape: {rule: run_along, axes: .dim, stated_type: null}}

- ops: >-
    elementwise_pow elementwise_fmax elementwise_fmin elementwise_heaviside equal not_equal less_than less_equal
    greater_than greater_equal
  shape: &broadcast {rule: broadcast_from, x: $X, y: $Y}
- {ops: elementwise_div, shape: {<<: *broadcast, rule: quotient}}
- {ops: elementwise_add, shape: {<<: *broadcast, operation: add}}
- {ops: elementwise_sub, shape: {<<: *broadcast, operation: subtract}}
- {ops: elementwise_mul, shape: {<<: *broadcast, operation: multiply}}
- {ops: elementwise_floordiv, shape: {<<: *broadcast, operation: floor_divide}}
- {ops: elementwise_mod, shape: {<<: *broadcast, operation: remainder}}
- {ops: elementwise_max, shape: {<<: *broadcast, operation: maximum}}
- {ops: elementwise_min, shape: {<<: *broadcast, operation: minimum}}
- ops: logical_and logical_or logical_xor bitwise_and bitwise_or bitwise_xor where lerp
  shape: {rule: broadcast}

- {ops: shape, shape: {rule: shape}}
- {ops: size, shape: {rule: size}}
- {ops: reshape reshape2, shape: {rule: reshape_to, to: $ShapeTensor $Shape .shape}}
- {ops: flatten flatten2, shape: {rule: flatten, axis: .axis}}
- {ops: flatten_contiguous_range, shape: {rule: merge_axes, first: .start_axis, last: .stop_axis}}
- {ops: squeeze squeeze2, shape: {rule: drop_ones}}
- {ops: unsqueeze unsqueeze2, shape: {rule: insert_ones, axes: $AxesTensorList $AxesTensor .axes}}
- {ops: transpose transpose2, shape: {rule: permute, axes: .axis}}
- {ops: concat, shape: {rule: join_list, axis: $AxisTensor .axis}}
- {ops: stack, shape: {rule: stack}}
- {ops: sum, shape: {rule: add_list}}
- {ops: split, shape: {rule: split_list, axis: $AxisTensor .axis, lengths: $SectionsTensorList .sections, count: .num}}
- {ops: unstack unbind, shape: {rule: unstack}}
- {ops: expand_v2, shape: {rule: expand_to, to: $Shape $expand_shapes_tensor .shape}}
- {ops: expand_as_v2, shape: {rule: expand_to, like: $Y, to: .target_shape}}
- {ops: expand, shape: {rule: repeat_whole, times: $ExpandTimes $expand_times_tensor .expand_times}}
- {ops: tile, shape: {rule: repeat_whole, times: $RepeatTimes $repeat_times_tensor .repeat_times}}
- {ops: pad, shape: {rule: pad_every_axis, pads: .paddings}}

- {ops: fill_constant, shape: {rule: fill_to, to: $ShapeTensor $ShapeTensorList .shape, value: $ValueTensor .str_value .value}}
- {ops: gaussian_random uniform_random, shape: {rule: fill_to, to: $ShapeTensor $ShapeTensorList .shape}}
- {ops: assign_value, shape: {rule: fill_to, to: .shape, value: .values .int32_values .int64_values .fp32_values}}
- {ops: fill_constant_batch_size_like, shape: {rule: fill_by_batch}}
- {ops: eye, shape: {rule: counted_by, counts: .num_rows .num_columns}}
- {ops: linspace, shape: {rule: counted_by, counts: $Num}}
- {ops: range, shape: {rule: range, start: $Start, limit: $End, delta: $Step, single: $Start $End $Step}}

- ops: slice
  shape: &slice
    {rule: slice_axes, starts: $StartsTensor $StartsTensorList .starts, ends: $EndsTensor $EndsTensorList .ends,
     dropped: .decrease_axis}
- {ops: strided_slice, shape: {<<: *slice, steps: $StridesTensor $StridesTensorList .strides}}
- {ops: gather, shape: {rule: select_along, indices: $Index, axis: $Axis .axis}}
- {ops: index_select, shape: {rule: select_along, indices: $Index, axis: .dim}}
- {ops: gather_nd, shape: {rule: gather_nd, indices: $Index}}
- {ops: take_along_axis index_sample, shape: {rule: same, x: $Index}}
- {ops: lookup_table, shape: {rule: look_up, table: $W, indices: $Ids, column: true}}
- {ops: lookup_table_v2, shape: {rule: look_up, table: $W, indices: $Ids}}
- {ops: one_hot_v2, shape: {rule: one_hot_last, depth: $depth_tensor .depth}}
- {ops: top_k top_k_v2, shape: {rule: top_along, k: $K .k}}
- {ops: where_index, shape: {rule: true_places}}

- ops: reduce_all reduce_any reduce_amax reduce_amin reduce_max reduce_min
  shape: &reduce {rule: reduce_axes, axes: $AxisTensor $AxisTensorList .dim, keep: .keep_dim, all: .reduce_all}
- ops: reduce_sum reduce_mean reduce_prod frobenius_norm
  types: {X: T}
  shape: {<<: *reduce, stated_type: .out_dtype}
- {ops: mean, types: {X: T}, shape: {rule: reduce_axes, stated_type: null}}
- {ops: logsumexp, types: {X: T, Out: T}, shape: {rule: reduce_axes, axes: .axis, keep: .keepdim, all: .reduce_all}}
- {ops: p_norm, types: {X: T, Out: T}, shape: {rule: reduce_axes, axes: .axis, keep: .keepdim, all: .asvector}}
- {ops: arg_max arg_min, shape: {rule: reduce_axes, axes: .axis, keep: .keepdims, all: .flatten}}
- {ops: kthvalue, shape: {rule: reduce_axes, axes: .axis, keep: .keepdim, count: 2}}

- ops: mul
  layout: in, out
  shape: {rule: dense, w: $Y, axis: .x_num_col_dims, w_axis: .y_num_col_dims, keeps_w_axes: true}
- {ops: fc, layout: 'in, out', shape: {rule: dense, w: $W, bias: $Bias, axis: .in_num_col_dims, unless: .padding_weights}}
- {ops: addmm, layout: 'in, out', shape: {rule: dense, x: $X, w: $Y, addend: $Input, only_matrices: true}}
- ops: matmul
  layout: in, out
  shape:
    {rule: matmul, w: $Y, transpose_x: .transpose_X, transpose_w: .transpose_Y,
     unless: .fused_reshape_X .fused_reshape_Y .fused_reshape_Out}
- {ops: matmul_v2, layout: 'in, out', shape: {rule: matmul, w: $Y, transpose_x: .trans_x, transpose_w: .trans_y}}
- {ops: bmm, shape: {rule: matmul_in_pairs, w: $Y}}
- {ops: einsum, shape: {rule: einsum}}

- ops: conv2d depthwise_conv2d
  layout: out, in, ...
  shape: &conv
    {rule: convolve, rank: 4, w: $Filter, order: .data_format, strides: .strides, pads: .paddings,
     padding: .padding_algorithm}
- {ops: conv3d, layout: 'out, in, ...', shape: {<<: *conv, rank: 5}}
- ops: conv2d_transpose depthwise_conv2d_transpose
  layout: in, out, ...
  shape: &deconv {<<: *conv, rule: convolve_back, output_shape: .output_size}
- {ops: conv3d_transpose, layout: 'in, out, ...', shape: {<<: *deconv, rank: 5}}
- ops: pool2d
  shape: &pool
    {rule: pool_image, rank: 4, window: .ksize, order: .data_format, pads: .paddings, padding: .padding_algorithm,
     ceil: .ceil_mode, global: .global_pooling}
- {ops: pool3d, shape: {<<: *pool, rank: 5}}
- {ops: max_pool2d_with_index, shape: {<<: *pool, count: 2}}
- ops: bilinear_interp bicubic_interp nearest_interp
  shape: &resize {rule: interpolate, rank: 4, order: .data_layout, sizes: $SizeTensor $OutSize, scales: $Scale .scale}
- {ops: bilinear_interp_v2 bicubic_interp_v2, shape: {<<: *resize, scales_each: true}}
- {ops: nearest_interp_v2, shape: {<<: *resize, rank: [4, 5], scales_each: true}}
- {ops: linear_interp linear_interp_v2, shape: {<<: *resize, rank: 3}}
- {ops: trilinear_interp trilinear_interp_v2, shape: {<<: *resize, rank: 5}}
- {ops: pad2d, shape: {rule: pad_sides, rank: 4, order: .data_format, pads: $Paddings .paddings}}
- {ops: pad3d, shape: {rule: pad_sides, rank: 5, order: .data_format, pads: $Paddings .paddings, last_first: true}}
- {ops: pixel_shuffle, shape: {rule: depth_to_space, order: .data_format, blocksize: .upscale_factor}}
- {ops: pixel_unshuffle, shape: {rule: space_to_depth, order: .data_format, blocksize: .downscale_factor}}
- {ops: shuffle_channel channel_shuffle, shape: {rule: shuffle_groups, rank: 4, order: .data_format, groups: .groups .group}}
- {ops: grid_sampler, shape: {rule: grid_sample, grid: $Grid}}
- ops: roi_align
  shape: {rule: roi_align, rois: $ROIs, output_height: .pooled_height, output_width: .pooled_width, sampling_ratio: null}
- {ops: prior_box, shape: {rule: anchor_boxes}}
- {ops: yolo_box, shape: {rule: decode_grid}}
- {ops: box_coder, shape: {rule: code_boxes, priors: $PriorBox, boxes: $TargetBox}}

- ops: batch_norm
  shape: {rule: channel_norm, per_channel: $Scale $Bias, moments: $Mean $Variance, order: .data_layout}
- {ops: affine_channel group_norm instance_norm, shape: {rule: channel_norm, per_channel: $Scale $Bias, order: .data_layout}}
- {ops: layer_norm, shape: {rule: feature_norm, per_feature: $Scale $Bias, axis: .begin_norm_axis}}
- {ops: prelu, shape: {rule: slope_by_mode, slope: $Alpha, order: .data_format}}

- {ops: sequence_pool, shape: {rule: pool_sequences}}
- {ops: gru, shape: {rule: step_sequences, w: $Weight, gates: 3, results: [1, 2, 3]}}
- {ops: lstm, shape: {rule: step_sequences, w: $Weight, gates: 4, results: [0, 1]}}
- {ops: rnn, shape: {rule: stacked_recurrence}}
- {ops: crf_decoding, shape: {rule: best_path, transitions: $Transition, spare: true}}
- {ops: viterbi_decode, shape: {rule: best_path, transitions: $Transition}}
