# What ONNX's schemas don't record. Each group sets its keys on every op that it names or matches.

# Ops that talk to other devices or hold a compiled model.
- {ops: 'com.microsoft::EPContext com.microsoft::Snpe', effects: true}

- {ops: If, graphs: then_branch else_branch}
- {ops: Loop Scan SequenceMap, graphs: body}

- ops: Constant
  one_of: value sparse_value value_float value_floats value_int value_ints value_string value_strings
- {ops: Split, one_of: split num_outputs}

- {ops: Conv ConvTranspose, weights: W B}
- {ops: BatchNormalization, weights: scale B input_mean input_var mean var}
- {ops: InstanceNormalization, weights: scale B}

- {ops: LayerNormalization, open: true}
- {ops: 'ai.onnx.ml::* Compress Einsum GroupNormalization TfIdfVectorizer', loosely_inferred: true}
- {ops: Dropout, training: {$training_mode: 1}}
- {ops: BatchNormalization, training: {.training_mode: 1}}
- ops: '*QuantizeLinear *DequantizeLinear *QLinear* com.microsoft::QGemm com.microsoft::*QuantizeMatMul *IntegerToFloat'
  scales: x_scale y_scale w_scale a_scale b_scale A_scale B_scale C_scale X_scale Y_scale

# The values that an attribute can have.
- ops: Conv ConvInteger ConvTranspose QLinearConv AveragePool MaxPool LpPool com.microsoft::FusedConv
  choices: {auto_pad: [NOTSET, SAME_UPPER, SAME_LOWER, VALID, '']}
- {ops: BitShift, choices: {direction: [LEFT, RIGHT]}}
- {ops: DepthToSpace, choices: {mode: [DCR, CRD]}}
- {ops: RNN GRU LSTM com.microsoft::DynamicQuantizeLSTM, choices: {direction: [forward, reverse, bidirectional]}}
- {ops: Gelu, choices: {approximate: [none, tanh]}}
- ops: GridSample
  choices: {mode: [linear, nearest, cubic, bilinear, bicubic], padding_mode: [zeros, border, reflection]}
- {ops: Pad, choices: {mode: [constant, reflect, edge, wrap]}}
- ops: Resize Upsample
  choices:
    mode: [nearest, linear, cubic]
    nearest_mode: [round_prefer_floor, round_prefer_ceil, floor, ceil, '']
    keep_aspect_ratio_policy: [stretch, not_larger, not_smaller]
    coordinate_transformation_mode:
      [half_pixel, half_pixel_symmetric, pytorch_half_pixel, align_corners, asymmetric, tf_half_pixel_for_nn,
       tf_crop_and_resize]
- {ops: CumSum CumProd, choices: {reverse: [0, 1], exclusive: [0, 1]}}
- {ops: MaxPool, choices: {storage_order: [0, 1]}}
- {ops: CausalConvWithState, choices: {activation: [none, silu, swish]}}
- {ops: LinearAttention, choices: {update_rule: [linear, gated, delta, gated_delta]}}
- {ops: RoiAlign, choices: {mode: [avg, max]}}
- {ops: NonMaxSuppression, choices: {center_point_box: [0, 1]}}
- {ops: LpNormalization, choices: {p: [1, 2]}}
- {ops: TensorScatter, choices: {mode: [linear, circular]}}
- {ops: StringNormalizer, choices: {case_change_action: [LOWER, UPPER, NONE]}}
- {ops: TfIdfVectorizer, choices: {mode: [TF, IDF, TFIDF]}}
- {ops: ai.onnx.ml::Normalizer, choices: {norm: [MAX, L1, L2]}}

# Outputs whose type no input settles. The first source that the op has counts.
- {ops: Cast BitCast, dtype: .to}
- {ops: Bernoulli EyeLike RandomNormalLike RandomUniformLike, dtype: .dtype $input}
- {ops: RandomNormal RandomUniform Multinomial, dtype: .dtype}
- {ops: ConstantOfShape, dtype: .value float32}
- {ops: '*Window MelWeightMatrix', dtype: .output_datatype}
- {ops: QuantizeLinear com.microsoft::QuantizeLinear, dtype: .output_dtype $y_zero_point uint8}
- {ops: DequantizeLinear, dtype: .output_dtype $x_scale}
- {ops: DequantizePacked, dtype: .output_dtype}
- {ops: Pack, dtype: .output_type}
- {ops: LayerNormalization SimplifiedLayerNormalization, dtype: {Mean: .stash_type, inv_std_var: .stash_type}}
- {ops: com.microsoft::QGemm, dtype: $y_zero_point float32}
- {ops: com.microsoft::MatMulInteger16, dtype: int32}

# Shapes, by the rules in inference/shapes. An input under `single` must have one element, and one under `scalar` no axes.
- ops: >-
    Acos Acosh Affine Asin Asinh Atan Atanh Bernoulli BitwiseNot Celu Cos Cosh Elu Erf Exp Expm1 Gelu HardSigmoid
    HardSwish ImageScaler IsInf IsNaN LeakyRelu Log Log1p Memcpy* Mish ParametricSoftplus Random*Like Reciprocal
    RegexFullMatch Relu Round Scale ScaledTanh Selu Shrink Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Swish Tan Tanh
    ThresholdedRelu ai.onnx.ml::Binarizer ai.onnx.ml::Normalizer com.microsoft::Gelu com.microsoft::QuickGelu
    com.microsoft::*MoE
  shape: {rule: same}
- {ops: Abs, shape: {rule: same, operation: absolute}}
- {ops: Ceil, shape: {rule: same, operation: ceil}}
- {ops: Floor, shape: {rule: same, operation: floor}}
- {ops: Neg, shape: {rule: same, operation: negative}}
- {ops: Not, shape: {rule: same, operation: not}}
- {ops: Clip, shape: {rule: clip, single: $min $max}}
- {ops: Identity, shape: {rule: identity}}
- {ops: Cast CastLike, shape: {rule: cast}}
- {ops: BitCast, shape: {rule: bit_cast}}
- {ops: Dropout com.microsoft::BiasDropout, shape: {rule: dropout, scalar: $ratio $training_mode}}
- ops: Softmax LogSoftmax Hardmax LpNormalization LogCumSumExp com.microsoft::BiasSoftmax com.microsoft::QLinearSoftmax
  shape: {rule: along_axis}
- {ops: CumSum CumProd, shape: {rule: along_axis, single: $axis}}
- {ops: Trilu com.microsoft::Trilu, shape: {rule: at_least, rank: 2, single: $k}}
- {ops: com.microsoft::Inverse, shape: {rule: at_least, rank: 2}}
- {ops: GeGLU SwiGLU, shape: {rule: alike, others: $B}}
- {ops: com.microsoft::BiasGelu, shape: {rule: with_bias, bias: $B}}
- {ops: com.microsoft::FastGelu com.microsoft::BiasAdd, shape: {rule: with_bias}}
- {ops: com.microsoft::BiasSplitGelu, shape: {rule: gated_halves}}

# Before opset 7, "broadcast" asks for other rules.
- ops: And Or Xor Pow Mean BitShift BitwiseAnd BitwiseOr BitwiseXor StringConcat
  shape: &broadcast {rule: broadcast, unless: .broadcast}
- {ops: Add Sum, shape: {<<: *broadcast, operation: add}}
- {ops: Sub, shape: {<<: *broadcast, operation: subtract}}
- {ops: Mul, shape: {<<: *broadcast, operation: multiply}}
- {ops: Div, shape: {<<: *broadcast, operation: divide}}
- {ops: Min, shape: {<<: *broadcast, operation: minimum}}
- {ops: Max, shape: {<<: *broadcast, operation: maximum}}
- {ops: Equal, shape: {<<: *broadcast, operation: equal}}
- {ops: Less, shape: {<<: *broadcast, operation: less}}
- {ops: Greater, shape: {<<: *broadcast, operation: greater}}
- {ops: LessOrEqual, shape: {<<: *broadcast, operation: at_most}}
- {ops: GreaterOrEqual, shape: {<<: *broadcast, operation: at_least}}
- {ops: Where, shape: {<<: *broadcast, operation: choose}}
- {ops: Mod, shape: {rule: modulo, operation: remainder}}
- {ops: PRelu, shape: {rule: with_slope}}

- {ops: Shape, shape: {rule: shape}}
- {ops: Size, shape: {rule: size}}
- {ops: Reshape, shape: {rule: reshape, to: $shape .shape, literal_zero: .allowzero}}
- {ops: Flatten, shape: {rule: flatten, axis: .axis}}
- {ops: Squeeze, shape: {rule: squeeze}}
- {ops: Unsqueeze, shape: {rule: unsqueeze}}
- {ops: com.microsoft::ExpandDims, shape: {rule: unsqueeze, axes: $axis}}
- {ops: Transpose, shape: {rule: transpose, axes: .perm}}
- {ops: Concat, shape: {rule: concat, axis: .axis}}
- {ops: Split, shape: {rule: split}}
- {ops: Expand, shape: {rule: expand}}
- {ops: Tile, shape: {rule: tile, unless: $axis}}
- {ops: Pad, shape: {rule: pad, pads: $pads .paddings .pads, single: $constant_value}}
- {ops: CenterCropPad, shape: {rule: crop_or_pad}}
- {ops: DepthToSpace, shape: {rule: depth_to_space}}
- {ops: SpaceToDepth, shape: {rule: space_to_depth}}

- {ops: Slice DynamicSlice, shape: {rule: slice}}
- {ops: Gather, shape: {rule: gather}}
- {ops: GatherElements, shape: {rule: gather_elements}}
- {ops: Scatter ScatterElements, shape: {rule: scatter_elements}}
- {ops: GatherND com.microsoft::GatherND, shape: {rule: gather_nd}}
- {ops: ScatterND, shape: {rule: scatter_nd}}
- {ops: TensorScatter, shape: {rule: scatter_into_cache}}
- {ops: TopK, shape: {rule: top_k, k: $K .k}}
- {ops: NonZero, shape: {rule: non_zero}}
- {ops: Compress, shape: {rule: compress}}
- {ops: Unique, shape: {rule: unique}}
- {ops: OneHot, shape: {rule: one_hot, single: $depth}}
- {ops: ReverseSequence, shape: {rule: reverse_sequence}}

- ops: Constant
  shape:
    rule: constant
    value: .value .sparse_value .value_int .value_ints .value_float .value_floats .value_string .value_strings
- {ops: ConstantOfShape, shape: {rule: fill, to: $input}}
- {ops: RandomNormal RandomUniform, shape: {rule: fill, to: .shape}}
- {ops: EyeLike, shape: {rule: matrix_like}}
- {ops: Range, shape: {rule: range, single: $start $limit $delta}}

- {ops: Reduce* com.microsoft::QLinearReduceMean, shape: {rule: reduce}}
- {ops: ReduceSum, shape: {rule: reduce, operation: add}}
- {ops: ReduceProd, shape: {rule: reduce, operation: multiply}}
- {ops: ReduceMin, shape: {rule: reduce, operation: minimum}}
- {ops: ReduceMax, shape: {rule: reduce, operation: maximum}}
- {ops: ArgMax ArgMin, shape: {rule: index_of_extreme}}
- {ops: Det, shape: {rule: determinant}}
- {ops: Multinomial, shape: {rule: multinomial}}
- {ops: NegativeLogLikelihoodLoss, shape: {rule: loss, labels: $target, weights: $weight}}
- {ops: SoftmaxCrossEntropyLoss, shape: {rule: loss}}

- ops: Gemm com.microsoft::FusedGemm
  layout: in, out
  shape: &gemm
    {rule: dense, w: $B, addend: $C, transpose_x: .transA, transpose_w: .transB, only_matrices: true,
     batched_since: 29}
- ops: com.microsoft::QGemm
  layout: in, out
  shape: {<<: *gemm, single: $a_scale $a_zero_point $y_scale $y_zero_point, per_output: $b_scale $b_zero_point}
- {ops: MatMul com.microsoft::MatMulInteger16, layout: 'in, out', shape: {rule: matmul, w: $B}}
- {ops: com.microsoft::GemmFastGelu, layout: 'in, out', shape: {rule: matmul, w: $W}}
- ops: com.microsoft::FusedMatMul com.microsoft::TransposeMatMul
  layout: in, out
  shape: {rule: matmul, w: $B, transpose_x: .transA, transpose_w: .transB, unless: .transBatchA .transBatchB}
- ops: MatMulInteger com.microsoft::MatMulIntegerToFloat com.microsoft::DynamicQuantizeMatMul
  layout: in, out
  shape: {rule: matmul, w: $B, per_output: $b_scale $b_zero_point}
- ops: QLinearMatMul
  layout: in, out
  shape: {rule: matmul, w: $b, single: $y_scale $y_zero_point, per_output: $b_scale $b_zero_point}
- {ops: com.microsoft::MatMulNBits, shape: {rule: packed_matmul, in_blocks: true}}
- {ops: com.microsoft::MatMulBnb4, shape: {rule: packed_matmul}}
- {ops: GroupedMatMul, shape: {rule: grouped_matmul}}
- {ops: Einsum, shape: {rule: einsum}}

- ops: MaxPool AveragePool LpPool com.microsoft.nchwc::AveragePool com.microsoft.nchwc::MaxPool
  shape: &pool
    {rule: pool, window: .kernel_shape, strides: .strides, pads: .pads, dilations: .dilations, padding: .auto_pad,
     ceil: .ceil_mode, indices: true}
- {ops: com.microsoft::NhwcMaxPool, shape: {<<: *pool, order: NHWC}}
- {ops: com.microsoft::QLinearAveragePool, shape: {<<: *pool, order: .channels_last, single: $x_scale $y_scale $x_zero_point $y_zero_point}}
- {ops: Global*Pool com.microsoft.nchwc::Global*Pool, shape: {rule: pool, global: true}}
- ops: com.microsoft::QLinearGlobalAveragePool
  shape: {rule: pool, global: true, order: .channels_last, single: $x_scale $y_scale $x_zero_point $y_zero_point}
- {ops: MaxUnpool, shape: {<<: *pool, rule: unpool}}
- {ops: Col2Im, shape: {rule: columns_to_image, strides: .strides, pads: .pads}}
- ops: Conv com.microsoft::FusedConv
  layout: out, in, ...
  shape: &conv
    {rule: conv, w: $W, bias: $B, groups: .group, window: .kernel_shape, strides: .strides, pads: .pads,
     dilations: .dilations, padding: .auto_pad, residual: $Z}
- {ops: com.microsoft::NhwcConv com.microsoft::NhwcFusedConv, layout: 'out, ..., in', shape: {<<: *conv, order: NHWC}}
- ops: ConvInteger QLinearConv com.microsoft::QLinearConv
  layout: out, in, ...
  shape:
    {<<: *conv, w: $w, order: .channels_last, single: $x_scale $x_zero_point $y_scale $y_zero_point,
     per_output: $w_scale $w_zero_point}
- {ops: DeformConv, layout: 'out, in, ...', shape: {<<: *conv, rule: deformable_conv}}
- {ops: ConvTranspose, layout: 'in, out, ...', shape: {<<: *conv, rule: conv_transpose}}
- {ops: CausalConvWithState, shape: {rule: causal_conv}}

- ops: BatchNormalization
  shape: {rule: batch_norm, per_channel: $scale $B $input_mean $input_var $mean $var, statistics: true}
- {ops: InstanceNormalization, shape: {rule: norm, per_channel: $scale $B, rank: 3}}
- {ops: GroupNormalization, shape: {rule: group_norm, groups: .num_groups, per_channel: $scale $bias, per_channel_since: 21}}
- ops: com.microsoft::GroupNorm com.microsoft::SkipGroupNorm
  shape: {rule: group_norm, per_channel: $gamma $beta, order: .channels_last}
- {ops: LayerNormalization, shape: {rule: layer_norm, scale: $Scale, bias: $B}}
- {ops: RMSNormalization SimplifiedLayerNormalization, shape: {rule: layer_norm}}
- {ops: com.microsoft::Skip*LayerNormalization, shape: {rule: skip_layer_norm, per_feature: $gamma $beta $bias}}
- ops: com.microsoft::*EmbedLayerNormalization
  shape:
    rule: embed_layer_norm
    like_ids: $segment_ids $mask
    tables: $word_embedding $position_embedding $segment_embedding $word_embedding_quant $position_embedding_quant
    per_feature: $gamma $beta $gamma_quant $beta_quant
- {ops: MeanVarianceNormalization, shape: {rule: mean_variance_norm}}
- {ops: LRN, shape: {rule: response_norm}}

- {ops: QuantizeLinear com.microsoft::QuantizeLinear, shape: {rule: quantise, scale: $y_scale, zero_point: $y_zero_point}}
- ops: DequantizeLinear com.microsoft::DequantizeLinear
  shape: {rule: quantise, scale: $x_scale, zero_point: $x_zero_point}
- {ops: DynamicQuantizeLinear, shape: {rule: quantise_dynamically}}
- {ops: com.microsoft::GatherBlockQuantized, shape: {rule: gather_quantised, axis: .gather_axis}}
- ops: com.microsoft::QLinearAdd com.microsoft::QLinearMul
  shape: {rule: broadcast, operands: $A $B, scalar: $A_scale $A_zero_point $B_scale $B_zero_point $C_scale $C_zero_point}
- {ops: com.microsoft::QLinearWhere, shape: {rule: broadcast, operands: $condition $X $Y}}
- ops: com.microsoft::QLinearSigmoid com.microsoft::QLinearLeakyRelu
  shape: {rule: same, single: $X_scale $X_zero_point $Y_scale $Y_zero_point}
- {ops: com.microsoft::QLinearConcat, shape: {rule: concat, x: $inputs, stride: 3, single: $Y_scale $Y_zero_point}}
- {ops: Pack, shape: {rule: pack_codes}}
- {ops: Unpack, shape: {rule: unpack_codes, single: $count}}
- {ops: DequantizePacked, shape: {rule: dequantise_packed}}

- {ops: RNN, shape: {rule: recurrent, gates: 1, functions: 1}}
- {ops: GRU, shape: {rule: recurrent, gates: 3, functions: 2}}
- {ops: LSTM, shape: {rule: recurrent, gates: 4, functions: 3}}
- {ops: com.microsoft::DynamicQuantizeLSTM, shape: {rule: recurrent, gates: 4, functions: 3, transposed: true, quantisers: $W_scale $W_zero_point $R_scale $R_zero_point}}

- {ops: Attention, shape: {rule: attention}}
- {ops: com.microsoft::Attention, shape: {rule: self_attention, w: $weights}}
- ops: com.microsoft::QAttention
  shape: {rule: self_attention, w: $weight, single: $input_scale $input_zero_point, per_output: $weight_scale $weight_zero_point}
- {ops: com.microsoft::MultiHeadAttention, shape: {rule: multi_head_attention}}
- {ops: com.microsoft::GroupQueryAttention, shape: {rule: group_query_attention}}
- {ops: LinearAttention, shape: {rule: linear_attention}}
- {ops: RotaryEmbedding, shape: {rule: rotary_embedding, caches_by_position: true}}
- {ops: com.microsoft::RotaryEmbedding, shape: {rule: rotary_embedding}}

- {ops: Resize, shape: {rule: resize}}
- {ops: Upsample, shape: {rule: resize, least_scale: 1, unless: .height_scale}}
- {ops: GridSample com.microsoft::GridSample, shape: {rule: grid_sample}}
- {ops: AffineGrid, shape: {rule: affine_grid}}
- {ops: RoiAlign, shape: {rule: roi_align}}
- {ops: MaxRoiPool, shape: {rule: roi_pool}}
- {ops: NonMaxSuppression, shape: {rule: non_max_suppression}}
- {ops: ImageDecoder, shape: {rule: decode_image}}

- {ops: '*Window', shape: {rule: window, scalar: $size}}
- {ops: DFT, shape: {rule: fourier, scalar: $axis $dft_length}}
- {ops: STFT, shape: {rule: short_time_fourier, single: $frame_step, scalar: $frame_length}}
- {ops: MelWeightMatrix, shape: {rule: mel_weights, single: $num_mel_bins $dft_length $sample_rate $lower_edge_hertz $upper_edge_hertz}}

- {ops: SequenceEmpty, shape: {rule: empty_sequence}}
- {ops: SequenceConstruct, shape: {rule: make_sequence}}
- {ops: SequenceAt, shape: {rule: sequence_at}}
- {ops: SequenceInsert, shape: {rule: sequence_insert}}
- {ops: SequenceErase, shape: {rule: sequence_erase}}
- {ops: SequenceLength, shape: {rule: sequence_length}}
- {ops: SplitToSequence, shape: {rule: split_to_sequence}}
- {ops: ConcatFromSequence, shape: {rule: concat_sequence}}
- {ops: Optional, shape: {rule: make_optional}}
- {ops: OptionalGetElement, shape: {rule: optional_element}}
- {ops: OptionalHasElement, shape: {rule: scalar}}

- {ops: If, shape: {rule: if, single: $cond}}
- {ops: Loop, shape: {rule: loop, single: $M $cond}}
- {ops: Scan, shape: {rule: scan}}
- {ops: SequenceMap, shape: {rule: sequence_map}}

- {ops: StringNormalizer, shape: {rule: normalise_strings}}
- {ops: StringSplit, shape: {rule: split_strings}}
- {ops: TfIdfVectorizer, shape: {rule: count_ngrams}}
- {ops: ai.onnx.ml::SVMClassifier ai.onnx.ml::TreeEnsembleClassifier, shape: {rule: classifier}}
- {ops: ai.onnx.ml::LinearClassifier, shape: {rule: classifier, linear: true}}
- {ops: ai.onnx.ml::SVMRegressor, shape: {rule: regressor}}
- {ops: ai.onnx.ml::LinearRegressor, shape: {rule: regressor, linear: true}}
- {ops: ai.onnx.ml::TreeEnsemble ai.onnx.ml::TreeEnsembleRegressor, shape: {rule: regressor, targets: .n_targets}}
- {ops: ai.onnx.ml::ZipMap, shape: {rule: zip_map}}
- {ops: ai.onnx.ml::LabelEncoder, shape: {rule: label_encoder}}
- {ops: ai.onnx.ml::CategoryMapper, shape: {rule: category_mapper}}
- {ops: ai.onnx.ml::OneHotEncoder, shape: {rule: one_hot_encoder}}
- {ops: ai.onnx.ml::ArrayFeatureExtractor, shape: {rule: pick_features}}
- {ops: ai.onnx.ml::Scaler, shape: {rule: per_feature, lists: offset scale}}
- {ops: ai.onnx.ml::Imputer, shape: {rule: same}}
- {ops: ai.onnx.ml::FeatureVectorizer, shape: {rule: join_features}}
- {ops: ai.onnx.ml::CastMap ai.onnx.ml::DictVectorizer, shape: {rule: map_to_features}}
