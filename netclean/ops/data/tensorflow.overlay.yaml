# What TensorFlow's op definitions don't record. Each group sets its keys on every op that it names or matches.

- {ops: Placeholder PlaceholderV2, role: input}
- {ops: Const, role: weight}
- {ops: NextIteration RefNextIteration, role: loop, effects: true}

# Whatever the functions that these call may do.
- {ops: PartitionedCall StatelessIf StatelessCase StatelessWhile SymbolicGradient For, effects: true}

- {ops: PyFunc PyFuncStateless EagerPyFunc, needs: a Python callback}
- {ops: CudnnRNN* Nccl*, needs: a GPU}
- {ops: TPUReplicate* TPUPartitionedCall TPUExecute* TPUOrdinalSelector, needs: a TPU}

- {ops: Conv2D Conv3D DepthwiseConv2dNative, weights: filter}
- {ops: BiasAdd, weights: bias}
- {ops: FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3, weights: scale offset mean variance}

# Functions that may never run.
- {ops: If StatelessIf, graphs: then_branch else_branch}
- {ops: Case StatelessCase, graphs: branches}
- {ops: While StatelessWhile, graphs: cond body}

# Shapes, by the rules in inference/shapes. An input under `ranks` must have one of those, and one under `scalar` no axes.
- ops: >-
    Acos Acosh Angle AsString Asin Asinh Atan Atanh BesselI0e BesselI1e Bucketize ComplexAbs Conj Cos Cosh DecodeBase64
    Dequantize Digamma Elu EncodeBase64 Erf Erfc Erfinv Exp Expm1 FFT FFT2D FakeQuantWithMinMaxArgs IFFT IFFT2D Imag Inv
    Invert InvertPermutation IsFinite IsInf IsNan LeakyRelu Lgamma Log Log1p OnesLike QuantizeAndDequantizeV? QuantizeV2
    RandomShuffle Real Reciprocal RegexFullMatch RegexReplace Relu Relu6 ReverseSequence Rint Roll Round Rsqrt Selu
    Sigmoid Sign Sin Sinh Softplus Softsign Sqrt Square StaticRegexFullMatch StaticRegexReplace StringLength StringLower
    StringStrip StringToHashBucket* StringToNumber StringUpper Tan Tanh TensorScatter* TensorStridedSliceUpdate
    ZerosLike FakeQuantWithMinMaxVarsPerChannel
  shape: {rule: same}
- {ops: Abs, shape: {rule: same, operation: absolute}}
- {ops: Ceil, shape: {rule: same, operation: ceil}}
- {ops: Floor, shape: {rule: same, operation: floor}}
- {ops: Neg, shape: {rule: same, operation: negative}}
- {ops: LogicalNot, shape: {rule: same, operation: not}}
- {ops: FakeQuantWithMinMaxVars, shape: {rule: same, scalar: $min $max}}
- {ops: LRN, shape: {rule: same, ranks: {x: [4]}}}
- {ops: Softmax LogSoftmax, shape: {rule: at_least, rank: 1}}
- {ops: ClipByValue, shape: {rule: clip_between, low: $clip_value_min, high: $clip_value_max}}
- {ops: MatrixBandPart, shape: {rule: band, scalar: $num_lower $num_upper}}
- {ops: Cumsum Cumprod CumulativeLogsumexp, shape: {rule: along_axis, scalar: $axis}}
- {ops: ReverseV2, shape: {rule: along_axes, axes: $axis, ranks: {axes: [1]}}}
- {ops: Cast, shape: {rule: cast}}
- {ops: AddN, shape: {rule: alike, others: $inputs}}
- {ops: EluGrad ReluGrad Relu6Grad SeluGrad SigmoidGrad SqrtGrad RsqrtGrad TanhGrad, shape: {rule: same}}

- ops: >-
    Atan2 BitwiseAnd BitwiseOr BitwiseXor Complex DivNoNan LeftShift MulNoNan Pow RightShift SquaredDifference StringJoin
    Xdivy Xlog*
  shape: {rule: broadcast}
- {ops: Add AddV2, shape: {rule: broadcast, operation: add}}
- {ops: Sub, shape: {rule: broadcast, operation: subtract}}
- {ops: Mul, shape: {rule: broadcast, operation: multiply}}
- {ops: Div RealDiv TruncateDiv, shape: {rule: broadcast, operation: divide}}
- {ops: FloorDiv, shape: {rule: broadcast, operation: floor_divide}}
- {ops: Mod FloorMod TruncateMod, shape: {rule: broadcast, operation: remainder}}
- {ops: Minimum LogicalAnd, shape: {rule: broadcast, operation: minimum}}
- {ops: Maximum LogicalOr, shape: {rule: broadcast, operation: maximum}}
- {ops: Less, shape: {rule: broadcast, operation: less}}
- {ops: Greater, shape: {rule: broadcast, operation: greater}}
- {ops: LessEqual, shape: {rule: broadcast, operation: at_most}}
- {ops: GreaterEqual, shape: {rule: broadcast, operation: at_least}}
- {ops: Equal, shape: {rule: compare, operation: equal, strict: .incompatible_shape_error}}
- {ops: NotEqual, shape: {rule: compare, strict: .incompatible_shape_error}}
- {ops: SelectV2, shape: {rule: broadcast, operation: choose}}
- {ops: Select, shape: {rule: select_rows}}

- {ops: Shape, shape: {rule: shape}}
- {ops: ShapeN, shape: {rule: shapes}}
- {ops: Size, shape: {rule: size}}
- {ops: Rank, shape: {rule: rank}}
- {ops: Reshape, shape: {rule: reshape, to: $shape, literal_zero: true}}
- {ops: Squeeze, shape: {rule: squeeze, axes: .squeeze_dims}}
- {ops: ExpandDims, shape: {rule: unsqueeze, axes: $dim, single: $dim}}
- {ops: Transpose ConjugateTranspose, shape: {rule: permute, axes: $perm, ranks: {axes: [1]}}}
- {ops: ConcatV2, shape: {rule: concat, x: $values, axis: $axis, scalar: $axis}}
- {ops: Concat, shape: {rule: concat, x: $values, axis: $concat_dim, scalar: $concat_dim}}
- {ops: Pack, shape: {rule: stack}}
- {ops: Unpack, shape: {rule: unstack}}
- {ops: Split, shape: {rule: split, x: $value, axis: $split_dim, scalar: $split_dim}}
- ops: SplitV
  shape: {rule: split_list, lengths: $size_splits, axis: $split_dim, scalar: $split_dim, ranks: {lengths: [1]}}
- {ops: Tile, shape: {rule: tile, repeats: $multiples}}
- {ops: Pad PadV2 MirrorPad, shape: {rule: pad_by_pairs, scalar: $constant_values}}
- {ops: BroadcastTo, shape: {rule: stretch_to_shape, to: $shape}}
- {ops: SpaceToBatchND, shape: {rule: space_to_batch, ranks: {block_shape: [1]}}}
- {ops: BatchToSpaceND, shape: {rule: batch_to_space, ranks: {block_shape: [1]}}}
- {ops: DepthToSpace, shape: {rule: depth_to_space, blocksize: .block_size, order: .data_format}}
- {ops: SpaceToDepth, shape: {rule: space_to_depth, blocksize: .block_size, order: .data_format}}

- {ops: StridedSlice, shape: {rule: subscript, ranks: {begin: [1], end: [1], strides: [1]}}}
- {ops: Slice, shape: {rule: cut, ranks: {begin: [1], size: [1]}}}
- {ops: Gather GatherV2, shape: {rule: take, scalar: $axis}}
- {ops: GatherNd, shape: {rule: take_points}}
- {ops: OneHot, shape: {rule: one_hot, scalar: $depth $on_value $off_value}}
- {ops: TopK TopKV2, shape: {rule: top_along, scalar: $k}}
- {ops: Where, shape: {rule: true_places}}
- {ops: DynamicStitch ParallelDynamicStitch, shape: {rule: stitch}}
- {ops: BroadcastArgs BroadcastGradientArgs ListDiff Unique UniqueWithCounts, shape: {rule: vectors}}

- {ops: Fill, shape: {rule: fill_to, to: $dims, scalar: $value, ranks: {to: [1]}}}
- ops: >-
    Empty RandomStandardNormal RandomUniform RandomUniformInt ScatterNd StatelessRandomNormal* StatelessRandomUniform*
    StatelessTruncatedNormal* TruncatedNormal
  shape: {rule: fill, to: $shape}
- {ops: Range, shape: {rule: range, scalar: $start $limit $delta}}
- {ops: L2Loss ShardedFilename VarIsInitializedOp IsVariableInitialized ReadFile TensorListLength, shape: {rule: scalar}}
- {ops: HashTableV2 MutableHashTableV2 LookupTableSizeV2, shape: {rule: scalar}}

- ops: Any EuclideanNorm Mean
  shape: &reduce {rule: reduce_listed, axes: $reduction_indices, keepdims: .keep_dims, ranks: {axes: [0, 1]}}
- {ops: Sum, shape: {<<: *reduce, operation: add}}
- {ops: Prod, shape: {<<: *reduce, operation: multiply}}
- {ops: Min All, shape: {<<: *reduce, operation: minimum}}
- {ops: Max, shape: {<<: *reduce, operation: maximum}}
- {ops: ArgMax ArgMin, shape: {rule: index_of_extreme, axis: $dimension, keepdims: 0, scalar: $dimension}}
- {ops: SoftmaxCrossEntropyWithLogits, shape: {rule: cross_entropy}}
- {ops: SparseSoftmaxCrossEntropyWithLogits, shape: {rule: cross_entropy, sparse: true}}

- ops: MatMul
  layout: in, out
  shape: {rule: matmul, w: $b, transpose_x: .transpose_a, transpose_w: .transpose_b, ranks: {x: [2], w: [2]}}
- ops: BatchMatMul BatchMatMulV2 BatchMatMulV3
  layout: in, out
  shape: {rule: matmul, w: $y, transpose_x: .adj_x, transpose_w: .adj_y, least_rank: 2}
- {ops: Einsum, shape: {rule: einsum}}

- ops: Conv2D
  layout: ..., in, out
  shape: &conv
    {rule: conv, w: $filter, any_groups: true, order: .data_format, strides: .strides, dilations: .dilations,
     padding: .padding, pads: .explicit_paddings, pads_in_pairs: true, every_axis: true, ranks: {w: [4]}}
- {ops: Conv3D, layout: '..., in, out', shape: {<<: *conv, ranks: {w: [5]}}}
- {ops: DepthwiseConv2dNative, layout: '..., in, multiplier', shape: {<<: *conv, any_groups: false}}
- ops: Conv2DBackpropInput
  layout: ..., in, out
  shape: &backwards
    {<<: *conv, rule: conv_backwards, sizes: $input_sizes, given: $out_backprop, ranks: {w: [4], given: [4]}}
- ops: Conv3DBackpropInputV2
  layout: ..., in, out
  shape: {<<: *backwards, ranks: {w: [5], given: [5]}}
- ops: AvgPool
  shape: &pool
    {rule: pool, window: .ksize, order: .data_format, strides: .strides, padding: .padding, pads: .explicit_paddings,
     pads_in_pairs: true, every_axis: true, ranks: {x: [4]}}
- {ops: MaxPool, shape: {<<: *pool, across_channels: true}}
- {ops: MaxPoolV2, shape: {<<: *pool, across_channels: true, window: $ksize, strides: $strides}}
- {ops: MaxPool3D AvgPool3D, shape: {<<: *pool, ranks: {x: [5]}}}
- {ops: BiasAdd, shape: {rule: norm, per_channel: $bias, order: .data_format, rank: 2}}
- {ops: BiasAddV1, shape: {rule: norm, per_channel: $bias, order: NHWC, rank: 2}}
- ops: FusedBatchNorm FusedBatchNormV2 FusedBatchNormV3
  shape:
    {rule: norm, per_channel: $scale $offset, running: $mean $variance, from_batch: .is_training, order: .data_format,
     ranks: {x: [4, 5]}}
- {ops: ResizeArea ResizeBicubic ResizeBilinear ResizeNearestNeighbor, shape: {rule: resize_to}}
- {ops: CropAndResize, shape: {rule: crop_and_resize, size: $crop_size}}
- ops: NonMaxSuppression NonMaxSuppressionV?
  shape: {rule: keep_best_boxes, scalar: $max_output_size $iou_threshold $score_threshold}
- {ops: ParseExample ParseExampleV2, shape: {rule: parse_examples, x: $serialized}}
- {ops: DecodeBmp DecodeJpeg DecodePng, shape: {rule: decode_to_channels, scalar: $contents}}

- ops: >-
    CheckNumerics DeepCopy Enter Exit GuaranteeConst Identity LoopCond NextIteration PreventGradient Print Snapshot
    StopGradient
  shape: {rule: identity}
- {ops: IdentityN, shape: {rule: pass_all}}
- {ops: Switch RefSwitch, shape: {rule: switch, scalar: $pred}}
- {ops: Merge RefMerge, shape: {rule: merge}}
- {ops: PartitionedCall StatefulPartitionedCall, shape: {rule: call_function, function: f, gives: .Tout}}
- {ops: If StatelessIf, shape: {rule: call_either, gives: .Tout}}
- {ops: Case StatelessCase, shape: {rule: call_one_of, gives: .Tout}}
- {ops: While StatelessWhile, shape: {rule: call_while, gives: .T}}

- {ops: PlaceholderWithDefault, shape: {rule: with_default}}
- {ops: EnsureShape, shape: {rule: ensure_shape}}
- {ops: VariableV2 TemporaryVariable, shape: {rule: as_stated}}
- {ops: Variable, shape: {rule: as_stated, empty_is_any: true}}
- {ops: Assign, shape: {rule: assign, strict: .validate_shape}}
- {ops: AssignAdd AssignSub, shape: {rule: assign, strict: true}}
- {ops: Apply* RefEnter RefExit RefIdentity ScatterAdd ScatterSub ScatterUpdate, shape: {rule: same}}
- {ops: RestoreV2, shape: {rule: restore, keys: $tensor_names $shape_and_slices}}
- {ops: VarHandleOp, shape: {rule: make_variable, holds: .dtype}}
- {ops: ReadVariableOp, shape: {rule: read_variable, holds: .dtype}}
- {ops: AssignVariableOp AssignAddVariableOp AssignSubVariableOp, shape: {rule: write_variable, holds: .dtype}}
- {ops: ResourceGather, shape: {rule: take_from_variable, holds: .dtype}}
- {ops: EmptyTensorList TensorListReserve, shape: {rule: make_list, holds: .element_dtype, scalar: $num_elements}}
- {ops: TensorListFromTensor, shape: {rule: list_of_rows, holds: .element_dtype}}
- {ops: TensorListGetItem, shape: {rule: list_item, holds: .element_dtype, scalar: $index}}
- {ops: TensorListSetItem, shape: {rule: list_with_item, holds: .element_dtype, scalar: $index}}
- {ops: TensorListPushBack, shape: {rule: list_with_item, holds: .element_dtype, item: $tensor}}
- {ops: TensorListStack, shape: {rule: stack_list, holds: .element_dtype, count: .num_elements}}
