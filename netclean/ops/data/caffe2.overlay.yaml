# What Caffe2's schemas don't record. Each group sets its keys on every op that it names or matches.

# Ops that touch state, files, queues or other processes, or that exist to fail.
- ops: >-
    ATen Accumulate* APMeter Allgather Allreduce AsyncNetBarrier Atomic* Barrier Broadcast Check* Clone* Close*
    CollectTensor ComputeOffset Count* Create* DBExists DataCouple Destroy* *Dequeue* *Enqueue* EstimateAllBlobSizes
    FeedBlob FileStoreHandlerCreate GetAllBlobNames GetCursorOffset HasScope Index[FGLS]* *IndexCreate Iter LastN* Load
    NanCheck Onnxifi Python* Read*Batch ReceiveTensor RecurrentNetworkBlobFetcher Reduce ReduceScatter Reservoir*
    Reset* RetrieveCount Save SendTensor Snapshot SortAndShuffle Stat* Store* Summarize *DBInput TextFileReaderRead
    Timer* TrimDataset UnsafeCoalesce rnn_internal_*
  effects: true
- {ops: ImageInput VideoInput AudioInput NCCLAllreduce NCCLBroadcast NCCLReduce NCCLAllGather, effects: true}
- {ops: CopyCPUToGPU CopyGPUToCPU, inputs: input, outputs: output}
- {ops: Alias AliasWithName, role: alias}
- {ops: Python*, needs: a Python callback}
- {ops: CopyCPUToGPU CopyGPUToCPU NCCL*, needs: a GPU}

# Arguments that can't be probed one at a time, or that only a run reads.
- ops: &windowed >-
    Conv Conv?D ConvRelu ConvTranspose Int8Conv Int8ConvRelu Int8ConvTranspose LC LC?D
  any_of: kernel kernels kernel_h+kernel_w
- ops: &pools MaxPool MaxPool?D AveragePool AveragePool?D LpPool Int8MaxPool* Int8AveragePool*
  any_of: kernel kernels global_pooling kernel_h+kernel_w
- ops: *windowed
  attributes: &window
    kernel: int?
    kernel_h: int?
    kernel_w: int?
    stride_h: int?
    stride_w: int?
    pad_t: int?
    pad_l: int?
    pad_b: int?
    pad_r: int?
- {ops: *pools, attributes: *window}
- {ops: ConvTransposeGradient, attributes: *window}
- {ops: Im2Col Col2Im, attributes: *window, any_of: kernel kernel_h+kernel_w}
- {ops: Squeeze ExpandDims, any_of: dims}
- {ops: TopK, any_of: k}
- {ops: Tile, any_of: tiles}
- {ops: Reshape, attributes: {shape: any?}, one_of: shape new_shape}
- ops: >-
    Conv Conv?D ConvRelu ConvTranspose LC LC?D MaxPool MaxPool?D AveragePool AveragePool?D LpPool SpatialBN InstanceNorm
    GroupNorm AffineChannel ChannelShuffle LRN PRelu PadImage ResizeNearest RoIAlign
  choices: {order: &orders [NCHW, NHWC, nchw, nhwc]}
- {ops: PadImage, choices: {order: *orders, mode: [constant, reflect, edge]}}

# The field of `values` that a fill reads. `bytes` is one of its `strings`.
- {ops: GivenTensorFill GivenTensorDoubleFill, fills: floats}
- {ops: GivenTensorBoolFill GivenTensorInt*Fill Int8GivenIntTensorFill, fills: ints}
- {ops: GivenTensorStringFill, fills: strings}
- {ops: GivenTensorByteStringToUInt8Fill, fills: bytes}
- {ops: Int8GivenTensorFill, fills: s}

# Ops whose results are no plain tensors.
- {ops: 'Int8* Create* *IndexCreate *Pack', opaque: true}
- {ops: Int8Dequantize*, opaque: false}

- {ops: If AsyncIf, graphs: then_net else_net, effects: true}
- {ops: While, graphs: loop_net cond_net, effects: true}
- {ops: Do, graphs: net, effects: true}
- {ops: ONNXWhile, graphs: body, effects: true}
- {ops: RecurrentNetwork RecurrentNetworkGradient, graphs: step_net backward_step_net, effects: true}

- ops: Conv Conv?D ConvRelu ConvTranspose Int8Conv Int8ConvRelu Int8ConvTranspose LC LC?D
  inputs: X filter bias?
  weights: filter bias
- {ops: FC FCTransposed, inputs: X W b, outputs: Y, weights: W b}
- {ops: Int8FC, weights: W b}
- {ops: SpatialBN, weights: scale bias mean var, auxiliary: saved_mean saved_var}
- {ops: InstanceNorm, weights: scale bias, auxiliary: saved_mean saved_inv_stdev}
- {ops: AffineChannel, weights: scale bias}
- {ops: GroupNorm, weights: gamma beta, auxiliary: mean std}
- {ops: LayerNorm, weights: gamma beta, auxiliary: mean stddev}
- {ops: PRelu, weights: Slope}

- {ops: Concat DepthConcat, outputs: concat_result split_info}
- {ops: Concat DepthConcat Int8Concat, auxiliary: split_info}
- {ops: Reshape Int8Reshape, auxiliary: old_shape}
- {ops: Dropout, auxiliary: mask}
- {ops: LRN, auxiliary: Y_scale}

- {ops: GivenTensorFill ConstantFill, dtype: .dtype float32}
- {ops: XavierFill MSRAFill GaussianFill UniformFill, dtype: float32}
- {ops: GivenTensorDoubleFill, dtype: float64}
- {ops: GivenTensorBoolFill, dtype: bool}
- {ops: GivenTensorInt16Fill, dtype: int16}
- {ops: GivenTensorIntFill Int8GivenIntTensorFill, dtype: int32}
- {ops: GivenTensorInt64Fill, dtype: int64}
- {ops: GivenTensorByteStringToUInt8Fill Int8GivenTensorFill, dtype: uint8}
- {ops: GivenTensorStringFill, dtype: string}

# Types. Half precision is for GPUs and for engines, which mix it with single precision.
- ops: Conv Conv?D ConvRelu ConvTranspose
  types: {X: T, filter: '*T', bias: '*T', Y: T}
  constraints: &floats {T: float32 float16}
- {ops: FC FCTransposed, types: {X: T, W: '*T', b: '*T', Y: T}, constraints: *floats}
- {ops: MatMul BatchMatMul, types: {A: T, B: T, Y: T}, constraints: *floats}
- ops: SpatialBN InstanceNorm GroupNorm LayerNorm AffineChannel PRelu
  types: {scale: '*T', bias: '*T', mean: '*T', var: '*T', gamma: '*T', beta: '*T', Slope: '*T'}
  constraints: *floats
- {ops: Add Sub Mul Div, types: {A: T, B: T, C: T}, constraints: &numbers {T: float32 float16 float64 int32 int64}}
- {ops: Sum, types: {A: T, C: T}, constraints: *numbers}
- {ops: Max Min Mean, types: {in0: T, M: T}, constraints: *numbers}
- {ops: EQ NE LT LE GT GE, types: {A: T, B: T, C: bool}}
- {ops: And Or Xor, types: {A: bool, B: bool, C: bool}}
- {ops: Where, types: {C: bool, X: T, Y: T, Z: T}}
- {ops: Concat, types: {in0: T, concat_result: T, split_info: int32}}
- {ops: Split, types: {input: T, split: int32, out0: T}}
- {ops: Gather BatchGather, types: {DATA: T, INDICES: I, OUTPUT: T}, constraints: {I: int32 int64}}
- ops: SparseLengthsSum SparseLengthsMean SparseLengthsWeightedSum
  types: {DATA: T, INDICES: I, LENGTHS: int32, OUTPUT: float32}
  constraints: {<<: *floats, I: int32 int64}
- {ops: Abs Log Scale Sqr Sqrt, keeps_type: true, constraints: {T: float32 float16 float64}}
- {ops: Reshape, types: {new_shape: I}, constraints: {I: int32 int64}}
- {ops: Shape Size ArgMax ArgMin, dtype: int64}
- {ops: Cast, dtype: .to}
- {ops: IsEmpty Not, dtype: bool}
- {ops: TopK, dtype: {Values: $X, Indices: int64}}
- ops: >-
    Ceil ChannelShuffle Cos Dropout Elu Erf Exp Floor Gelu HardSigmoid LRN LeakyRelu Logit NCHW2NHWC NHWC2NCHW Normalize
    PadImage Reciprocal Relu ResizeNearest RoIAlign RoIPool Rsqrt Selu Sigmoid Sin Softmax Softplus Softsign Swish Tanh
    UpsampleBilinear MaxPool MaxPool?D AveragePool AveragePool?D SpatialBN InstanceNorm GroupNorm LayerNorm
    AffineChannel PRelu
  keeps_type: true
  constraints: *floats
- ops: >-
    Alias Clip Copy ExpandDims Flatten FlattenToVec Negative Pow Reshape Slice Squeeze
    StopGradient Tile Transpose ReduceSum ReduceMean ReduceMax ReduceMin ReduceBackSum ReduceBackMean ReduceBackMax
    ReduceFrontSum ReduceFrontMean ReduceFrontMax
  keeps_type: true

# Shapes, by the rules in inference/shapes. The data's follow from the first weights that it meets.
- ops: >-
    Abs Ceil Clip Cos Elu Erf Exp Floor Gelu HardSigmoid LeakyRelu Log Logit Negative Normalize Not Reciprocal Relu Rsqrt
    Scale Selu Sigmoid Sin Softplus Softsign Sqr Sqrt Swish Tanh NanCheck Int8Quantize Int8Dequantize Int8Relu
    Int8Sigmoid Int8Softmax Int8LeakyRelu
  shape: {rule: same}
- {ops: Alias Copy StopGradient CopyCPUToGPU CopyGPUToCPU, shape: {rule: identity}}
- {ops: Cast, shape: {rule: cast}}
- {ops: Dropout, shape: {rule: dropout}, training: {.is_test: 0}}
- {ops: Softmax, shape: {rule: along_axis}}
- {ops: LRN, shape: {rule: response_norm}}
- {ops: ChannelShuffle Int8ChannelShuffle, shape: {rule: group_norm, groups: .group, lenient: true}}
- {ops: PRelu, shape: {rule: slope_by_channel, slope: $Slope}}
- {ops: Add Sub Mul Div Pow EQ NE LT LE GT GE And Or Xor, shape: {rule: legacy_broadcast}}
- {ops: Sum, shape: {rule: alike, others: $A}}
- {ops: Max Min Mean, shape: {rule: same}}
- {ops: Int8Sum Int8SumRelu, shape: {rule: alike, others: $in0}}
- {ops: Int8Add Int8AddRelu, shape: {rule: alike, others: $B}}
- {ops: Where, shape: {rule: alike, x: $X, others: $Y $C, unless: .broadcast_on_rows}}
- {ops: Shape, shape: {rule: shape, unless: .axes}}
- {ops: Size, shape: {rule: size}}
- {ops: IsEmpty, shape: {rule: scalar}}

- ops: FC
  layout: out, in
  twin: FCTransposed
  shape: &dense {rule: dense, w: $W, bias: $b, axis: .axis, w_axis: .axis_w, takes_vectors: true}
- {ops: FCTransposed, layout: 'in, out', twin: FC, shape: *dense}
- {ops: Int8FC, layout: 'out, in', shape: *dense}
- ops: MatMul
  layout: in, out
  shape: {rule: dense, w: $B, axis: .axis_a, w_axis: .axis_b, transpose_x: .trans_a, transpose_w: .trans_b, matrix: true}
- {ops: BatchMatMul, layout: 'in, out', shape: {rule: batch_matmul, w: $B, transpose_x: .trans_a, transpose_w: .trans_b}}

- ops: MaxPool MaxPool?D AveragePool AveragePool?D Int8MaxPool Int8MaxPoolRelu Int8AveragePool Int8AveragePoolRelu
  shape: &sliding
    rule: pool
    global: .global_pooling
    window: .kernels .kernel .kernel_h,.kernel_w
    strides: .strides .stride .stride_h,.stride_w
    pads: .pads .pad .pad_t,.pad_l,.pad_b,.pad_r
    dilations: .dilations .dilation .dilation_h,.dilation_w
    padding: .legacy_pad
    spare_axes: true
- ops: Conv Conv?D ConvRelu Int8Conv Int8ConvRelu
  layout: out, in, ...
  last_layout: out, ..., in
  shape: &conv {<<: *sliding, rule: conv, w: $filter, groups: .group, crops: true}
- ops: ConvTranspose
  layout: in, out, ...
  last_layout: in, ..., out
  shape: {<<: *conv, rule: conv_transpose, output_padding: '.adjs .adj .adj_h,.adj_w', unless: .legacy_pad}
- {ops: PadImage, shape: {<<: *sliding, rule: pad_image, lenient: true}}
- {ops: ResizeNearest UpsampleBilinear Int8ResizeNearest, shape: {rule: scale_image, lenient: true}}
- {ops: RoIAlign RoIPool, shape: {rule: pool_regions, rois: $RoIs $rois}}

- ops: SpatialBN
  training: {.is_test: 0}
  shape: {rule: batch_norm, per_channel: $scale $bias $mean $var, any_rank: true, rank: 2, is_test: .is_test}
- {ops: InstanceNorm, shape: {rule: norm, per_channel: $scale $bias, any_rank: true}}
- {ops: AffineChannel, shape: {rule: same}}
- {ops: GroupNorm, shape: {rule: group_norm, groups: .group, per_channel: $gamma $beta, any_rank: true}}
- {ops: LayerNorm, shape: {rule: normalise_rows, per_feature: $gamma $beta}}

- {ops: Reshape, shape: {rule: reshape, to: $new_shape .shape}}
- {ops: Flatten, shape: {rule: flatten, axis: .axis}}
- {ops: FlattenToVec, shape: {rule: flatten_all}}
- {ops: Squeeze, shape: {rule: squeeze, axes: .dims}}
- {ops: ExpandDims, shape: {rule: expand_dims, axes: .dims}}
- {ops: Transpose, shape: {rule: transpose, axes: .axes}}
- {ops: NCHW2NHWC, shape: {rule: move_channels, to_last: true}}
- {ops: NHWC2NCHW, shape: {rule: move_channels}}
- {ops: Concat, shape: {rule: join_or_stack}}
- {ops: Split, shape: {rule: split_or_unstack}}
- {ops: Slice, shape: {rule: slice_from_to}}
- {ops: Tile, shape: {rule: repeat_axis}}
- {ops: Gather, shape: {rule: gather, indices: $INDICES, unless: .match_outer}}
- {ops: BatchGather, shape: {rule: gather, indices: $INDICES, axis: 1, unless: .match_outer}}
- ops: SparseLengthsSum SparseLengthsMean SparseLengthsWeightedSum
  shape: {rule: sum_segments, indices: $INDICES, lengths: $LENGTHS, weights: $WEIGHTS}

- {ops: ReduceSum ReduceMean ReduceMax ReduceMin, shape: {rule: reduce}}
- {ops: ReduceBackSum ReduceBackMean ReduceBackMax, shape: {rule: reduce_ends}}
- {ops: ReduceFrontSum ReduceFrontMean ReduceFrontMax, shape: {rule: reduce_ends, front: true}}
- {ops: ArgMax ArgMin, attributes: {axis: int = -1}, shape: {rule: index_of_extreme}}
- {ops: TopK, shape: {rule: top_k_padded, unless: $k}}

- {ops: GivenTensor*Fill, shape: {rule: fill, to: .shape}}
- ops: ConstantFill XavierFill MSRAFill GaussianFill
  inputs: like? value?
  shape: {rule: fill, to: .shape, value: null, unless: $like}
