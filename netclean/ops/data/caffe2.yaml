# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
APMeter:
  inputs: predictions labels
  outputs: AP
  attributes: {buffer_size: 'int?'}
  in_place: ''
ATen: {inputs: in0*, outputs: out0*, in_place: ''}
Abs: {inputs: X, outputs: Y, in_place: ''}
AbsGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Accumulate:
  inputs: input
  outputs: output
  attributes: {gamma: 'float?'}
  in_place: ''
AccumulateHistogram:
  inputs: X
  outputs: CurHist AccHist
  attributes: {lower_bound: 'float?', num_buckets: 'int?', upper_bound: 'float?'}
  in_place: ''
Accuracy:
  inputs: predictions labels
  outputs: accuracy
  attributes: {top_k: 'int?'}
  in_place: ''
Acos: {inputs: input, outputs: output, in_place: ''}
AcosGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Adadelta:
  inputs: param moment moment_delta grad lr
  outputs: output_param output_moment output_moment_delta
  attributes: {decay: 'float?', epsilon: 'float?'}
  in_place: 0>0 1>1 2>2
Adagrad:
  inputs: param moment grad lr
  outputs: output_param output_moment output_effective_lr? output_update?
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  in_place: 0>0 1>1
Adam:
  inputs: param moment_1 moment_2 grad lr iter
  outputs: output_param output_moment_1 output_moment_2 output_grad?
  attributes: {beta1: 'float?', beta2: 'float?', epsilon: 'float?'}
  in_place: 0>0 1>1 2>2
Add:
  inputs: A B
  outputs: C
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
AddGradient:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0 0>1
AddPadding:
  inputs: data_in lengths? start_padding? end_padding?
  outputs: data_out lengths_out?
  attributes: {end_padding_width: 'int?', padding_width: 'int?'}
  in_place: ''
AffineChannel:
  inputs: X scale bias
  outputs: Y
  attributes: {is_learnable: 'int?', order: 'string?'}
  in_place: 0>0
AffineChannelGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {is_learnable: 'int?', order: 'string?'}
  in_place: 0>0
Alias: {inputs: input, outputs: output, in_place: ''}
AliasWithName:
  inputs: input
  outputs: output
  attributes: {is_backward: 'int?', name: string}
Allgather: {inputs: comm_world X+, outputs: Y, in_place: ''}
Allreduce: {inputs: comm_world*, outputs: Y*, effects: true, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6, always_in_place: 1>0
    2>1 3>2 4>3 5>4 6>5 7>6}
And:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
Append: {inputs: A B, outputs: A, effects: true, in_place: 0>0, always_in_place: 0>0}
ArgMax:
  inputs: X
  outputs: Indices
  attributes: {axis: 'int?', keepdims: 'int?'}
  in_place: ''
ArgMin:
  inputs: X
  outputs: Indices
  attributes: {axis: 'int?', keepdims: 'int?'}
  in_place: ''
Asin: {inputs: input, outputs: output, in_place: ''}
AsinGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Assert:
  inputs: X
  outputs: ''
  attributes: {error_msg: 'string?'}
AsyncNetBarrier: {inputs: in0+, outputs: out0+, in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7}
Atan: {inputs: input, outputs: output, in_place: ''}
AtanGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
AtomicAppend: {inputs: in0 in1 in2+, outputs: out0+, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6}
AtomicFetchAdd: {inputs: mutex_ptr mut_value increment, outputs: mut_value fetched_value, in_place: 1>0}
AtomicFetchAdd64: {inputs: mutex_ptr mut_value increment, outputs: mut_value fetched_value, in_place: 1>0}
AtomicIter: {inputs: mutex iter, outputs: out0, effects: true, in_place: 1>0, always_in_place: 1>0}
AveragePool:
  inputs: X
  outputs: Y
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool1D:
  inputs: X
  outputs: Y
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool1DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool2D:
  inputs: X
  outputs: Y
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool2DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool3D:
  inputs: X
  outputs: Y
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePool3DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePoolGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {count_include_pad: 'int?', dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?',
    kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
AveragePut:
  inputs: value
  outputs: ''
  attributes: {bound: 'int?', default_value: 'float?', magnitude_expand: 'int?', stat_name: 'string?'}
AveragedLoss: {inputs: input, outputs: output, in_place: ''}
AveragedLossGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
BBoxTransform:
  inputs: rois deltas im_info
  outputs: box_out roi_batch_splits?
  attributes: {angle_bound_hi: 'int?', angle_bound_lo: 'int?', angle_bound_on: 'int?', apply_scale: 'int?', clip_angle_thresh: 'float?',
    legacy_plus_one: 'int?', rotated: 'int?'}
  in_place: ''
BRGNCHWCToPackedInt8BGRAStylizerDeprocess: {inputs: in0 in1, outputs: out0, in_place: ''}
Barrier: {inputs: comm_world, outputs: out0*, in_place: ''}
BatchBoxCox:
  inputs: data lambda1 lambda2
  outputs: output
  attributes: {min_block_size: 'int?'}
  in_place: 0>0
BatchBucketOneHot: {inputs: data lengths boundaries, outputs: output, in_place: ''}
BatchBucketize: {inputs: float_features indices lengths boundaries, outputs: bucktized_feat, in_place: ''}
BatchDenseToSparse: {inputs: lengths indices dense, outputs: values, in_place: ''}
BatchGather:
  inputs: DATA INDICES
  outputs: OUTPUT
  attributes: {match_outer: 'int?'}
  in_place: ''
BatchGatherGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {axis: 'int?', match_outer: 'int?'}
  in_place: ''
BatchMatMul:
  inputs: A B
  outputs: Y
  attributes: {broadcast: 'int?', trans_a: 'int?', trans_b: 'int?'}
  in_place: ''
BatchMoments:
  inputs: in0
  outputs: out0 out1
  attributes: {order: 'string?'}
  in_place: ''
BatchMomentsGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {order: 'string?'}
  in_place: ''
BatchOneHot: {inputs: data lengths values, outputs: output, in_place: ''}
BatchPermutation: {inputs: X indices, outputs: Y, in_place: ''}
BatchPermutationGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
BatchSparseToDense:
  inputs: lengths indices values output_shape_inference?
  outputs: dense
  attributes: {default_value: 'float?', dense_last_dim: 'int?'}
  in_place: ''
BatchToSpace:
  inputs: X
  outputs: Y
  attributes: {block_size: 'int?', order: 'string?', pad: 'int?', pad_t: 'int?'}
  in_place: ''
BernoulliJSD: {inputs: T in1, outputs: L, in_place: ''}
BernoulliJSDGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
BisectPercentile: {inputs: raw_values, outputs: percentile, in_place: ''}
BitwiseAnd:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
BitwiseOr:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
BitwiseXor:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
BooleanMask: {inputs: data mask, outputs: 'masked_data masked_indices?', in_place: ''}
BooleanMaskGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
BooleanMaskLengths: {inputs: lengths mask, outputs: masked_lengths, in_place: ''}
BooleanUnmask: {inputs: data mask+, outputs: unmasked_data, in_place: ''}
BoxWithNMSLimit:
  inputs: scores boxes batch_splits?
  outputs: scores boxes classes batch_splits? keeps? keeps_size?
  attributes: {cls_agnostic_bbox_reg: 'int?', detections_per_im: 'int?', input_boxes_include_bg_cls: 'int?', legacy_plus_one: 'int?',
    nms: 'float?', output_classes_include_bg_cls: 'int?', rotated: 'int?', score_thresh: 'float?', soft_nms_enabled: 'int?',
    soft_nms_method: 'string?', soft_nms_min_score_thres: 'float?', soft_nms_sigma: 'float?'}
  in_place: ''
Broadcast: {inputs: comm_world*, outputs: X*, effects: true, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6, always_in_place: 1>0
    2>1 3>2 4>3 5>4 6>5 7>6}
Bucketize: {inputs: data, outputs: output, in_place: ''}
ByteWeightDequant:
  inputs: in0
  outputs: out0
  attributes: {max: 'float?', min: 'float?'}
  in_place: ''
CTCBeamSearchDecoder:
  inputs: INPUTS SEQ_LEN?
  outputs: OUTPUT_LEN VALUES OUTPUT_PROB?
  attributes: {beam_width: 'int?', num_candidates: 'int?', prune_threshold: 'float?'}
  in_place: ''
CTCGreedyDecoder:
  inputs: INPUTS SEQ_LEN?
  outputs: OUTPUT_LEN VALUES
  attributes: {merge_repeated: 'int?'}
  in_place: ''
Cast: {inputs: X, outputs: Y, in_place: ''}
Cbrt: {inputs: X, outputs: Y}
CbrtGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
Ceil: {inputs: X, outputs: Y}
ChannelBackpropStats: {inputs: X mean inv_std output_grad, outputs: scale_grad bias_grad, in_place: ''}
ChannelShuffle:
  inputs: in0
  outputs: out0
  attributes: {group: 'int?', order: 'string?'}
  in_place: ''
ChannelShuffleGradient:
  inputs: in0
  outputs: out0
  attributes: {group: 'int?', order: 'string?'}
  in_place: ''
ChannelStats:
  inputs: X
  outputs: sum sumsq
  attributes: {order: 'string?'}
  in_place: ''
CheckAtomicBool: {inputs: atomic_bool, outputs: value, in_place: ''}
CheckCounterDone: {inputs: counter, outputs: done, in_place: ''}
CheckDatasetConsistency: {inputs: field_0+, outputs: ''}
Checkpoint: {inputs: in0+, outputs: ''}
Clip:
  inputs: X
  outputs: Y
  attributes: {max: 'float?', min: 'float?'}
ClipGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {max: 'float?', min: 'float?'}
  in_place: 1>0
ClipTensorByScaling:
  inputs: input_tensor val additional_threshold?
  outputs: clipped
  attributes: {threshold: float}
  in_place: 0>0
CloneCommonWorld: {inputs: existing_comm_world, outputs: comm_world, in_place: ''}
CloseBlobsQueue: {inputs: in0, outputs: ''}
CloseRebatchingQueue: {inputs: queue, outputs: ''}
Col2Im:
  inputs: in0 in1
  outputs: out0
  attributes: {dilation: 'int?', dilation_h: 'int?', dilation_w: 'int?', kernel: int, kernel_h: 'int?', kernel_w: 'int?',
    order: 'string?', pad: 'int?', stride: 'int?', stride_h: 'int?', stride_w: 'int?'}
  in_place: ''
CollectAndDistributeFpnRpnProposals:
  inputs: rpn_rois_fpn2 rpn_rois_fpn3+
  outputs: rois rois_fpn2 rois_fpn3+
  attributes: {legacy_plus_one: 'int?', roi_canonical_level: 'int?', roi_canonical_scale: 'int?', roi_max_level: 'int?',
    roi_min_level: 'int?', rpn_max_level: 'int?', rpn_min_level: 'int?', rpn_post_nms_topN: 'int?'}
  in_place: ''
CollectRpnProposals:
  inputs: rpn_rois_fpn2 rpn_rois_fpn3+
  outputs: rois
  attributes: {rpn_max_level: 'int?', rpn_min_level: 'int?', rpn_post_nms_topN: 'int?'}
  in_place: ''
CollectTensor:
  inputs: in0 in1+
  outputs: out0+
  attributes: {num_to_collect: int}
  effects: true
  in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7
  always_in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7
ColwiseMax: {inputs: X, outputs: Y, in_place: ''}
ColwiseMaxGradient: {inputs: in0*, outputs: out0*, in_place: ''}
ComputeOffset: {inputs: cursor+, outputs: field_0, in_place: ''}
Concat:
  inputs: in0+
  outputs: concat_result split_info
  attributes: {axis: 'int?', order: 'string?'}
  in_place: ''
ConcatBatchMatMulBatchGatherOp: {inputs: in0+, outputs: out0, in_place: ''}
ConcatTensorVector: {inputs: in0, outputs: tensor, in_place: ''}
Conditional: {inputs: Condition DataT DataF, outputs: DataO, in_place: ''}
ConditionalSetAtomicBool: {inputs: atomic_bool condition, outputs: ''}
ConstantFill:
  inputs: X? in1?
  outputs: Y
  attributes: {dtype: 'int?', input_as_shape: 'int?'}
  in_place: 0>0
Conv:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv1D:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv1DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv2D:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv2DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv3D:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Conv3DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
ConvGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
ConvRelu:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
ConvTranspose:
  inputs: X filter bias?
  outputs: Y
  attributes: {adj: 'int?', group: 'int?', kernel: int, legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?',
    stride: 'int?'}
  in_place: ''
ConvTransposeGradient:
  inputs: in0 in1 in2
  outputs: out0 out1? out2?
  attributes: {adj: 'int?', group: 'int?', kernel: int, legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?',
    stride: 'int?'}
  in_place: ''
Copy: {inputs: input, outputs: output, in_place: ''}
CopyFromCPUInput: {inputs: input, outputs: output, in_place: ''}
CopyOnDeviceLike: {inputs: input dst, outputs: output, in_place: ''}
CopyRowsToTensor: {inputs: input_tensor indices row, outputs: output_tensor, effects: true, in_place: 0>0, always_in_place: 0>0}
CopyRowsToTensorGradient: {inputs: in0, outputs: out0}
Cos: {inputs: X, outputs: Y, in_place: ''}
CosGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Cosh: {inputs: input, outputs: output, in_place: ''}
CoshGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
CosineEmbeddingCriterion:
  inputs: S Y
  outputs: loss
  attributes: {margin: 'float?'}
  in_place: ''
CosineEmbeddingCriterionGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {margin: 'float?'}
  in_place: ''
CosineSimilarity: {inputs: X Y, outputs: Z, in_place: ''}
CosineSimilarityGradient: {inputs: in0 in1 in2, outputs: out0 out1, in_place: ''}
CountDown: {inputs: counter, outputs: done, in_place: ''}
CountUp: {inputs: counter, outputs: previous_count, in_place: ''}
Crash: {inputs: '', outputs: ''}
CreateAtomicBool: {inputs: '', outputs: atomic_bool}
CreateBlobsQueue: {inputs: '', outputs: out0}
CreateBlobsQueueDB: {inputs: queue, outputs: reader, in_place: ''}
CreateCommonWorld: {inputs: 'kv_handler?', outputs: comm_world, in_place: ''}
CreateCounter:
  inputs: ''
  outputs: counter
  attributes: {init_count: 'int?'}
CreateDB: {inputs: '', outputs: out0}
CreateMap: {inputs: '', outputs: out0}
CreateMutex: {inputs: '', outputs: mutex_ptr}
CreateRebatchingQueue: {inputs: '', outputs: queue}
CreateScope: {inputs: '', outputs: out0}
CreateTensorVector: {inputs: '', outputs: out0}
CreateTextFileReader:
  inputs: ''
  outputs: handler
  attributes: {filename: 'string?', num_passes: 'int?'}
CreateTreeCursor: {inputs: '', outputs: cursor}
CrossEntropy: {inputs: X label, outputs: Y, in_place: ''}
CrossEntropyGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
Cube: {inputs: X, outputs: Y, in_place: ''}
CubeGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
DBExists: {inputs: '', outputs: exists}
DataCouple: {inputs: in0*, outputs: out0*, effects: true, in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7, always_in_place: 0>0
    1>1 2>2 3>3 4>4 5>5 6>6 7>7}
DecayAdagrad:
  inputs: param moment_1 moment_2 grad lr iter
  outputs: output_param output_moment_1 output_moment_2
  attributes: {beta1: 'float?', beta2: 'float?', bias_correction_first: 'int?', epsilon: 'float?', weight_decay: 'float?'}
  in_place: 0>0 1>1 2>2
DenseVectorToIdList: {inputs: values, outputs: out_lengths out_values, in_place: ''}
DepthConcat:
  inputs: in0+
  outputs: out0 out1
  attributes: {axis: 'int?', order: 'string?'}
  in_place: ''
DepthSplit:
  inputs: in0 in1?
  outputs: out0+
  attributes: {axis: 'int?', order: 'string?'}
  in_place: ''
DequeueBlobs:
  inputs: queue*
  outputs: blob*
  attributes: {timeout_secs: 'float?'}
  in_place: ''
DequeueRebatchingQueue:
  inputs: rebatching_queue
  outputs: out0+
  attributes: {num_elements: 'int?'}
  in_place: ''
DestroyCommonWorld: {inputs: common_world, outputs: out0, effects: true, always_in_place: 0>0}
DiagonalFill:
  inputs: input?
  outputs: output
  attributes: {dtype: 'int?', input_as_shape: 'int?'}
DistributeFpnProposals:
  inputs: rois
  outputs: rois_fpn2 rois_fpn3+
  attributes: {legacy_plus_one: 'int?', roi_canonical_level: 'int?', roi_canonical_scale: 'int?', roi_max_level: 'int?',
    roi_min_level: 'int?'}
  in_place: ''
Div:
  inputs: A B
  outputs: C
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
DivGradient:
  inputs: in0 in1 in2 in3?
  outputs: out0 out1
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
Do: {inputs: in0+, outputs: out0+}
DotProduct: {inputs: X Y, outputs: Z, in_place: ''}
DotProductGradient: {inputs: in0 in1 in2, outputs: out0 out1, in_place: ''}
DotProductWithPadding:
  inputs: X Y
  outputs: Z
  attributes: {pad_value: 'float?', replicate: 'int?'}
  in_place: ''
DotProductWithPaddingGradient:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {pad_value: 'float?', replicate: 'int?'}
  in_place: ''
Dropout:
  inputs: X
  outputs: Y mask?
  attributes: {is_test: int, ratio: 'float?'}
  in_place: 0>0
DropoutGrad:
  inputs: in0 in1?
  outputs: out0
  attributes: {is_test: 'int?', ratio: 'float?'}
  in_place: 0>0
EQ:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
ElementwiseLinear:
  inputs: X w b
  outputs: Y
  attributes: {axis: 'int?'}
  in_place: ''
ElementwiseLinearGradient:
  inputs: in0 in1 in2
  outputs: out0 out1 out2
  attributes: {axis: 'int?'}
  in_place: ''
Elu:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?'}
EluGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {alpha: 'float?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
EnforceFinite: {inputs: input, outputs: ''}
EnqueueBlobs: {inputs: in0*, outputs: out0*, effects: true, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6, always_in_place: 1>0
    2>1 3>2 4>3 5>4 6>5 7>6}
EnqueueRebatchingQueue:
  inputs: queue tensor+
  outputs: ''
  attributes: {enqueue_batch: 'int?'}
EnsureCPUOutput: {inputs: input, outputs: output, in_place: ''}
EnsureClipped:
  inputs: param indices? grad?
  outputs: output_param
  attributes: {max: 'float?', min: 'float?'}
  in_place: 0>0
EnsureDense: {inputs: input, outputs: output}
Erf: {inputs: input, outputs: output, in_place: ''}
ErfGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
EstimateAllBlobSizes:
  inputs: ''
  outputs: blob_names blob_sizes
  attributes: {include_shared: 'int?', options: 'string?'}
Exp: {inputs: X, outputs: Y}
Expand:
  inputs: X shape
  outputs: Y
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ExpandDims: {inputs: data, outputs: expanded}
ExpandGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
FC:
  inputs: X W b
  outputs: Y
  attributes: {axis: 'int?', axis_w: 'int?', float16_compute: 'int?'}
  in_place: ''
FCGradient:
  inputs: in0 in1 in2
  outputs: out0 out1 out2?
  attributes: {axis: 'int?', axis_w: 'int?', float16_compute: 'int?'}
  in_place: ''
FCTransposed:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {axis: 'int?', axis_w: 'int?', float16_compute: 'int?'}
  in_place: ''
FCTransposedGradient:
  inputs: in0 in1 in2
  outputs: out0 out1 out2?
  attributes: {axis: 'int?', axis_w: 'int?', float16_compute: 'int?'}
  in_place: ''
Fail: {inputs: '', outputs: ''}
FbFCPacked:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {axis: 'int?', axis_w: 'int?'}
  in_place: ''
FbGemmPack:
  inputs: X
  outputs: Y
  attributes: {axis_w: 'int?'}
FbGemmPackTranspose:
  inputs: X
  outputs: Y
  attributes: {axis_w: 'int?'}
FeedBlob: {inputs: '', outputs: out0}
FileStoreHandlerCreate: {inputs: '', outputs: handler}
Find:
  inputs: index query
  outputs: query_indices
  attributes: {missing_value: 'int?'}
  in_place: ''
FindDuplicateElements: {inputs: data, outputs: indices, in_place: ''}
Flatten:
  inputs: X
  outputs: Y
  attributes: {axis: 'int?'}
  in_place: ''
FlattenToVec: {inputs: input, outputs: output, in_place: ''}
FlexibleTopK: {inputs: X K, outputs: out0 out1, in_place: ''}
FlexibleTopKGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
Float16ConstantFill: {inputs: '', outputs: output}
Float16SparseNormalize:
  inputs: param indices grad?
  outputs: output_param
  attributes: {norm: 'float?', use_max_norm: 'int?'}
  effects: true
  in_place: 0>0
  always_in_place: 0>0
Float16UniformFill:
  inputs: ''
  outputs: out0
  attributes: {max: 'float?', min: 'float?'}
FloatToFused2BitFakeRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
FloatToFused2BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
FloatToFused4BitFakeRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
FloatToFused4BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
FloatToFused8BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
FloatToFused8BitRowwiseQuantizedHalfScaleBias: {inputs: input, outputs: output, in_place: ''}
FloatToFusedRandRowwiseQuantized:
  inputs: input
  outputs: output
  attributes: {bitwidth: 'int?', random: 'int?'}
  in_place: ''
FloatToHalf:
  inputs: in0
  outputs: out0
  attributes: {clip: 'int?'}
  in_place: ''
FloatToRowwiseQuantized8Bits: {inputs: input, outputs: quantized_input scale_bias, in_place: ''}
Floor: {inputs: X, outputs: Y}
Free: {inputs: in0+, outputs: out0+, effects: true, in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7, always_in_place: 0>0 1>1
    2>2 3>3 4>4 5>5 6>6 7>7}
Ftrl:
  inputs: in0 in1 in2 in3?
  outputs: out0 out1
  attributes: {alpha: 'float?', beta: 'float?', lambda1: 'float?', lambda2: 'float?'}
  in_place: 0>0 1>1
Fused2BitRowwiseQuantizedToFloat: {inputs: scale_bias_quantized_input, outputs: float_output, in_place: ''}
Fused2BitRowwiseQuantizedToHalf: {inputs: scale_bias_quantized_input, outputs: float16_output, in_place: ''}
Fused4BitRowwiseQuantizedToFloat: {inputs: scale_bias_quantized_input, outputs: float_output, in_place: ''}
Fused4BitRowwiseQuantizedToHalf: {inputs: scale_bias_quantized_input, outputs: float16_output, in_place: ''}
Fused8BitRowwiseQuantizedHalfScaleBiasToFloat: {inputs: scale_bias_quantized_input, outputs: float_output, in_place: ''}
Fused8BitRowwiseQuantizedHalfScaleBiasToHalfFloat: {inputs: scale_bias_quantized_input, outputs: float_output, in_place: ''}
Fused8BitRowwiseQuantizedToFloat: {inputs: scale_bias_quantized_input, outputs: float_output, in_place: ''}
Fused8BitRowwiseQuantizedToHalfFloat: {inputs: scale_bias_quantized_input, outputs: float16_output, in_place: ''}
FusedRandRowwiseQuantizedToFloat: {inputs: quantized_input, outputs: float_input, in_place: ''}
GE:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
GFtrl:
  inputs: in0 in1 in2 in3?
  outputs: out0 out1
  attributes: {alpha: 'float?', beta: 'float?', lambda1: 'float?', lambda2: 'float?'}
  in_place: 0>0 1>1
GRUUnit:
  inputs: in0 in1 in2 in3?
  outputs: hidden
  attributes: {drop_states: 'int?', sequence_lengths: 'int?'}
  in_place: ''
GRUUnitGradient:
  inputs: in0 in1 in2 in3 in4 in5?
  outputs: out0 out1
  attributes: {drop_states: 'int?', sequence_lengths: 'int?'}
  in_place: ''
GT:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Gather:
  inputs: DATA INDICES
  outputs: OUTPUT
  attributes: {axis: 'int?', match_outer: 'int?', wrap_indices: 'int?'}
  in_place: ''
GatherByKey: {inputs: keys sharded_values+, outputs: values, in_place: ''}
GatherFused8BitRowwise: {inputs: DATA INDICES, outputs: OUTPUT, in_place: ''}
GatherPadding:
  inputs: data_in lengths
  outputs: padding_sum end_padding_sum?
  attributes: {end_padding_width: 'int?', padding_width: 'int?'}
  in_place: ''
GatherRanges: {inputs: DATA RANGES, outputs: OUTPUT LENGTHS, in_place: ''}
GatherRangesToDense:
  inputs: DATA RANGES KEY?
  outputs: OUTPUT+
  attributes: {max_empty_ratio: 'float?', max_mismatched_ratio: 'float?', min_observation: 'int?'}
  in_place: ''
GaussianFill:
  inputs: input?
  outputs: output
  attributes: {input_as_shape: 'int?', mean: 'float?', std: 'float?'}
Gelu:
  inputs: X
  outputs: Y
  attributes: {fast_gelu: 'int?'}
  in_place: ''
GeluGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', fast_gelu: 'int?', order: 'string?'}
  in_place: ''
GenerateProposals:
  inputs: scores bbox_deltas im_info anchors
  outputs: rois rois_probs
  attributes: {angle_bound_hi: 'int?', angle_bound_lo: 'int?', angle_bound_on: 'int?', clip_angle_thresh: 'float?', legacy_plus_one: 'int?',
    min_size: 'float?', nms_thresh: 'float?', post_nms_topN: 'int?', pre_nms_topN: 'int?', spatial_scale: 'float?'}
  in_place: ''
GenerateProposalsCPP:
  inputs: in0 in1 in2 in3
  outputs: out0 out1
  attributes: {angle_bound_hi: 'int?', angle_bound_lo: 'int?', angle_bound_on: 'int?', clip_angle_thresh: 'float?', legacy_plus_one: 'int?',
    min_size: 'float?', nms_thresh: 'float?', post_nms_topN: 'int?', pre_nms_topN: 'int?', spatial_scale: 'float?'}
  in_place: ''
GetAllBlobNames:
  inputs: ''
  outputs: blob_names
  attributes: {include_shared: 'int?'}
GetCursorOffset: {inputs: cursor, outputs: offsets, in_place: ''}
GivenTensorBoolFill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorByteStringToUInt8Fill:
  inputs: in0?
  outputs: out0
  attributes: {values: any}
GivenTensorDoubleFill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorFill:
  inputs: input?
  outputs: output
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorInt16Fill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorInt64Fill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorIntFill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
GivenTensorStringFill:
  inputs: in0?
  outputs: out0
  attributes: {values: any, input_as_shape: 'int?'}
Glu:
  inputs: X
  outputs: Y
  attributes: {dim: 'int?'}
  in_place: ''
GroupNorm:
  inputs: X gamma beta
  outputs: Y mean? std?
  attributes: {epsilon: 'float?', group: 'int?', is_test: 'int?', order: 'string?'}
  in_place: ''
GroupNormGradient:
  inputs: in0 in1 in2 in3 in4 in5
  outputs: out0 out1 out2
  attributes: {group: 'int?', order: 'string?'}
  in_place: ''
HSoftmax:
  inputs: X W b labels
  outputs: Y intermediate_output
  attributes: {hierarchy: 'string?'}
  in_place: ''
HSoftmaxGradient:
  inputs: in0 in1 in2 in3 in4 in5
  outputs: out0 out1 out2 out3
  attributes: {hierarchy: 'string?'}
  in_place: ''
HSoftmaxSearch:
  inputs: X W b
  outputs: Y_names Y_scores
  attributes: {beam: 'float?', hierarchy: 'string?', topN: 'int?', tree: 'string?'}
  in_place: ''
HalfFloatToFused8BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
HalfFloatToFused8BitRowwiseQuantizedHalfScaleBias: {inputs: input, outputs: output, in_place: ''}
HalfToFloat: {inputs: in0, outputs: out0, in_place: ''}
HalfToFused2BitFakeRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
HalfToFused2BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
HalfToFused4BitFakeRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
HalfToFused4BitRowwiseQuantized: {inputs: input, outputs: output, in_place: ''}
HardSigmoid:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?', beta: 'float?'}
HardSigmoidGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {alpha: 'float?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
HasElements: {inputs: in0+, outputs: has_elements, in_place: ''}
HasScope: {inputs: in0, outputs: out0, in_place: ''}
HeatmapMaxKeypoint:
  inputs: in0 in1
  outputs: out0
  attributes: {should_output_softmax: 'int?'}
  in_place: ''
Histogram: {inputs: in0+, outputs: histogram, in_place: ''}
HuffmanTreeHierarchy:
  inputs: Labels
  outputs: Hierarch
  attributes: {num_classes: 'int?'}
  in_place: ''
If: {inputs: condition+, outputs: out0*}
Im2Col:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', dilation_h: 'int?', dilation_w: 'int?', kernel: int, kernel_h: 'int?', kernel_w: 'int?',
    order: 'string?', pad: 'int?', stride: 'int?', stride_h: 'int?', stride_w: 'int?'}
  in_place: ''
IncrementPut:
  inputs: value
  outputs: ''
  attributes: {bound: 'int?', default_value: 'float?', magnitude_expand: 'int?', stat_name: 'string?'}
IndexFreeze: {inputs: handle, outputs: handle, effects: true, always_in_place: 0>0}
IndexGet: {inputs: handle keys, outputs: indices, in_place: ''}
IndexHash:
  inputs: Indices
  outputs: HashedIndices
  attributes: {modulo: int, seed: 'int?'}
IndexLoad:
  inputs: handle items
  outputs: handle
  attributes: {skip_first_entry: 'int?'}
  effects: true
  in_place: 0>0
  always_in_place: 0>0
IndexSize: {inputs: handle, outputs: items, in_place: ''}
IndexStore: {inputs: handle, outputs: items, in_place: ''}
InferenceLSTM:
  inputs: in0+
  outputs: output hidden cell
  attributes: {batch_first: 'int?', bidirectional: 'int?', has_biases: 'int?', num_layers: 'int?'}
  in_place: ''
InstanceNorm:
  inputs: input scale bias
  outputs: output saved_mean? saved_inv_stdev?
  attributes: {epsilon: 'float?', order: 'string?'}
  in_place: 0>0
InstanceNormGradient:
  inputs: in0 in1 in2 in3 in4? in5?
  outputs: out0 out1 out2
  attributes: {epsilon: 'float?', order: 'string?'}
  in_place: ''
Int8Add: {inputs: A B, outputs: C}
Int8AddRelu: {inputs: A B, outputs: C}
Int8AveragePool:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8AveragePoolRelu:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8ChannelShuffle:
  inputs: in0
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8Concat:
  inputs: in0+
  outputs: concat_result split_info?
  attributes: {axis: 'int?', order: 'string?'}
  in_place: ''
Int8Conv:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8ConvRelu:
  inputs: X filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8ConvTranspose:
  inputs: X filter bias?
  outputs: Y
  attributes: {adj: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?',
    stride: 'int?'}
  in_place: ''
Int8Dequantize: {inputs: qX, outputs: Y, in_place: ''}
Int8FC: {inputs: 'X W b Qparam?', outputs: 'Y out1? out2? out3?', in_place: ''}
Int8FCPackWeight:
  inputs: W b?
  outputs: W_q B_q?
  attributes: {axis_w: 'int?', quantize_channelwise: 'int?', save_unpacked_weights: 'int?'}
  in_place: ''
Int8Flatten:
  inputs: input
  outputs: output
  attributes: {axis: 'int?'}
  in_place: ''
Int8GenQuantParams: {inputs: X quant_scheme, outputs: quant_param, in_place: ''}
Int8GivenIntTensorFill:
  inputs: ''
  outputs: Tensor
  attributes: {Y_scale: 'float?', Y_zero_point: 'int?'}
Int8GivenTensorFill:
  inputs: ''
  outputs: Tensor
  attributes: {Y_scale: 'float?', Y_zero_point: 'int?', values: 'string?'}
Int8LeakyRelu:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?'}
Int8MaxPool:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8MaxPoolRelu:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Int8Quantize: {inputs: 'X Qparam?', outputs: Y, in_place: ''}
Int8Relu: {inputs: X, outputs: Y}
Int8Reshape: {inputs: 'data new_shape?', outputs: reshaped old_shape, in_place: 0>0}
Int8ResizeNearest:
  inputs: X
  outputs: Y
  attributes: {height_scale: 'float?', width_scale: 'float?'}
  in_place: ''
Int8RoIAlign:
  inputs: X RoIs
  outputs: Y
  attributes: {aligned: 'int?', order: 'string?', pooled_h: 'int?', pooled_w: 'int?', sampling_ratio: 'int?', spatial_scale: 'float?'}
  in_place: ''
Int8Sigmoid: {inputs: input, outputs: output, in_place: ''}
Int8Slice: {inputs: 'data starts? ends?', outputs: output, in_place: ''}
Int8Softmax: {inputs: input, outputs: output, in_place: ''}
Int8Sum: {inputs: in0+, outputs: out0, in_place: 0>0 1>0}
Int8SumRelu: {inputs: in0+, outputs: out0, in_place: 0>0 1>0}
Int8Transpose: {inputs: X, outputs: Y, in_place: ''}
IntIndexCreate:
  inputs: ''
  outputs: handler
  attributes: {max_elements: 'int?'}
IntegralImage: {inputs: X, outputs: Y, in_place: ''}
IntegralImageGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
IsEmpty: {inputs: tensor, outputs: is_empty, in_place: ''}
IsMemberOf:
  inputs: X
  outputs: Y
  attributes: {dtype: 'int?'}
  in_place: ''
IsNaN: {inputs: tensor, outputs: output, in_place: ''}
Iter: {inputs: 'in0?', outputs: out0, effects: true, always_in_place: 0>0}
KeySplit:
  inputs: in0
  outputs: out0+
  attributes: {categorical_limit: int}
  in_place: ''
KeyValueToMap: {inputs: in0 in1, outputs: out0, in_place: ''}
L1Distance: {inputs: X Y, outputs: Z, in_place: ''}
L1DistanceGradient: {inputs: in0 in1 in2, outputs: out0 out1, in_place: ''}
LC:
  inputs: in0 filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC1D:
  inputs: in0 filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC1DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC2D:
  inputs: in0 filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC2DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC3D:
  inputs: in0 filter bias?
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LC3DGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LCGradient:
  inputs: in0 in1 in2?
  outputs: out0 out1? out2?
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    no_bias: 'int?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LE:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
LRN:
  inputs: X
  outputs: Y Y_scale?
  attributes: {alpha: 'float?', beta: 'float?', bias: 'float?', order: 'string?', size: 'int?'}
  in_place: ''
LRNGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {alpha: 'float?', beta: 'float?', bias: 'float?', order: 'string?', size: 'int?'}
  in_place: ''
LSTMUnit:
  inputs: in0 in1 in2 in3 in4?
  outputs: out0 out1
  attributes: {drop_states: 'int?', forget_bias: 'float?', sequence_lengths: 'int?'}
  in_place: ''
LSTMUnitGradient:
  inputs: in0 in1 in2 in3 in4 in5 in6 in7 in8?
  outputs: out0 out1 out2
  attributes: {drop_states: 'int?', forget_bias: 'float?', sequence_lengths: 'int?'}
  in_place: ''
LT:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
LabelCrossEntropy: {inputs: X label, outputs: Y, in_place: ''}
LabelCrossEntropyGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
LambdaRankNdcg:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {use_exp_gain: 'int?', use_idcg_normalization: 'int?', use_ndcg_as_loss: 'int?'}
  in_place: ''
LambdaRankNdcgGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
Lars:
  inputs: X dX wd trust lr_max
  outputs: lr_rescaled
  attributes: {lr_min: 'float?', offset: 'float?'}
  in_place: ''
LastNWindowCollector:
  inputs: in0 in1 DATA MUTEX? NUM_VISITED?
  outputs: out0 out1 NUM_VISITED?
  attributes: {num_to_collect: int}
  effects: true
  in_place: 0>0 1>1 4>2
  always_in_place: 0>0 1>1 4>2
LayerNorm:
  inputs: input gamma? beta?
  outputs: output mean stddev
  attributes: {axis: 'int?', elementwise_affine: 'int?', epsilon: 'float?'}
  in_place: ''
LayerNormGradient:
  inputs: in0 in1 in2 in3 in4 in5?
  outputs: out0 out1? out2?
  attributes: {axis: 'int?', elementwise_affine: 'int?'}
  in_place: ''
LeakyRelu:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?'}
LeakyReluGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {alpha: 'float?'}
  in_place: 1>0
LearningRate:
  inputs: input
  outputs: output
  attributes: {base_lr: 'float?'}
  in_place: ''
LearningRateAdaption:
  inputs: lr grad effgrad
  outputs: output_lr
  attributes: {lr_alpha: 'float?', normalized_lr_adaption: 'int?'}
  in_place: 0>0
LengthsGather: {inputs: ITEMS LENGTHS INDICES, outputs: OUTPUT, in_place: ''}
LengthsIndicesInGradientMeanGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
LengthsIndicesInGradientSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
LengthsMax: {inputs: DATA LENGTHS, outputs: OUTPUT, in_place: ''}
LengthsMaxWithMainInputAndForwardOutputGradient: {inputs: in0 in1 in2 in3, outputs: out0+, in_place: ''}
LengthsMean: {inputs: DATA LENGTHS, outputs: OUTPUT, in_place: ''}
LengthsMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
LengthsPad:
  inputs: DATA LENGTHS
  outputs: OUTPUT
  attributes: {padding_value: 'float?', target_length: int}
  in_place: ''
LengthsPartition:
  inputs: input*
  outputs: partitions*
  attributes: {pack_first_input: 'int?'}
  in_place: ''
LengthsRangeFill: {inputs: lengths, outputs: range_sequence, in_place: ''}
LengthsSplit:
  inputs: LENGTHS n_split?
  outputs: Y
  attributes: {n_split: 'int?'}
  in_place: ''
LengthsSum: {inputs: DATA LENGTHS, outputs: OUTPUT, in_place: ''}
LengthsSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
LengthsTile: {inputs: DATA LENGTHS, outputs: OUTPUT, in_place: ''}
LengthsToOffsets:
  inputs: lengths
  outputs: offsets
  attributes: {include_last_offset: 'int?'}
  in_place: ''
LengthsToRanges: {inputs: lengths, outputs: ranges, in_place: ''}
LengthsToSegmentIds: {inputs: lengths, outputs: segment_ids, in_place: ''}
LengthsToShape: {inputs: X, outputs: Y, in_place: ''}
LengthsToWeights:
  inputs: lengths
  outputs: out0
  attributes: {power: 'float?'}
  in_place: ''
LengthsTopK:
  inputs: DATA LENGTHS
  outputs: TopKValue TopKIndices
  attributes: {k: int}
  in_place: ''
LengthsTopKGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {k: int}
  in_place: ''
LengthsWeightedSum: {inputs: DATA SCALARS LENGTHS, outputs: OUTPUT, in_place: ''}
LengthsWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
LengthsWeightedSumWithMainInputGradient: {inputs: in0 in1 in2 in3, outputs: out0+, in_place: ''}
Load: {inputs: in0*, outputs: out0*, in_place: ''}
Log: {inputs: X, outputs: Y}
Log1p: {inputs: input, outputs: output, in_place: ''}
Log1pGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
LogFatal:
  inputs: ''
  outputs: ''
  attributes: {message: 'string?'}
Logit:
  inputs: X
  outputs: Y
  attributes: {eps: 'float?'}
LogitGradient:
  inputs: X dY
  outputs: dX
  attributes: {eps: 'float?'}
  in_place: ''
LongIndexCreate:
  inputs: ''
  outputs: handler
  attributes: {max_elements: 'int?'}
LpNorm:
  inputs: X
  outputs: Z
  attributes: {average: 'int?', p: 'int?'}
  in_place: ''
LpNormGradient:
  inputs: X dout
  outputs: dx
  attributes: {average: 'int?', p: 'int?'}
  in_place: ''
LpPool:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
LpPoolGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MSRAFill:
  inputs: in0?
  outputs: out0
  attributes: {input_as_shape: 'int?'}
MakeTwoClass: {inputs: X, outputs: Y, in_place: ''}
MakeTwoClassGradient: {inputs: in0, outputs: out0, in_place: ''}
MapToKeyValue: {inputs: in0, outputs: out0 out1, in_place: ''}
MarginRankingCriterion:
  inputs: X1 X2 Y
  outputs: loss
  attributes: {margin: 'float?'}
  in_place: ''
MarginRankingCriterionGradient:
  inputs: in0 in1 in2 in3
  outputs: out0 out1
  attributes: {margin: 'float?'}
  in_place: ''
MatMul:
  inputs: A B in2?
  outputs: Y
  attributes: {axis_a: 'int?', axis_b: 'int?', trans_a: 'int?', trans_b: 'int?'}
  in_place: ''
Max: {inputs: in0+, outputs: M, in_place: 0>0}
MaxGradient: {inputs: in0 in1 in2+, outputs: out0+, in_place: ''}
MaxPool:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool1D:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool1DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool2D:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool2DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool3D:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPool3DGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
MaxPoolGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
Mean: {inputs: in0+, outputs: M, in_place: 0>0}
MeanGradient: {inputs: in0, outputs: out0+, in_place: 0>0}
MergeDenseFeatureTensors: {inputs: in1 in1_presence, outputs: out_lengths out_keys out_values, in_place: ''}
MergeDim: {inputs: data, outputs: reshaped}
MergeIdLists: {inputs: lengths_0 values_0+, outputs: merged_lengths merged_values, in_place: ''}
MergeMultiListFeatureTensors: {inputs: in1_lengths in1_keys in1_values_lengths in1_values_values+, outputs: out_lengths
    out_keys out_values_lengths out_values_values, in_place: ''}
MergeMultiListFeatureTensorsGradient: {inputs: in1_lengths in1_values_lengths out_values_values_grad+, outputs: in1_values_values_grad+,
  in_place: ''}
MergeMultiMapFeatureTensors: {inputs: in1_lengths in1_keys in1_values_lengths in1_values_keys in1_values_values+, outputs: out_lengths
    out_keys out_values_lengths out_values_keys out_values_values, in_place: ''}
MergeMultiMapFeatureTensorsGradient: {inputs: in1_lengths in1_values_lengths out_values_values_grad+, outputs: in1_values_values_grad+,
  in_place: ''}
MergeMultiScalarFeatureTensors: {inputs: in1_lengths in1_keys in1_values+, outputs: out_lengths out_keys out_values, in_place: ''}
MergeMultiScalarFeatureTensorsGradient: {inputs: in1_lengths out_values_grad+, outputs: in1_values_grad+, in_place: ''}
MergeSingleListFeatureTensors: {inputs: in1_lengths in1_values in1_presence+, outputs: out_lengths out_keys out_values_lengths
    out_values_values, in_place: ''}
MergeSingleListFeatureTensorsGradient: {inputs: in1_lengths in1_presence out_values_values+, outputs: out1_values+, in_place: ''}
MergeSingleMapFeatureTensors: {inputs: in1_lengths in1_keys in1_values in1_presence+, outputs: out_lengths out_keys out_values_lengths
    out_values_keys out_values_values, in_place: ''}
MergeSingleMapFeatureTensorsGradient: {inputs: in1_lengths in1_presence out_values_values_grad+, outputs: in1_values_grad+,
  in_place: ''}
MergeSingleScalarFeatureTensors: {inputs: in1 in1_presence+, outputs: out_lengths out_keys out_values, in_place: ''}
MergeSingleScalarFeatureTensorsGradient: {inputs: in1_presence in1+, outputs: in1_grad+, in_place: ''}
Min: {inputs: in0+, outputs: M, in_place: 0>0}
MinGradient: {inputs: in0 in1 in2+, outputs: out0+, in_place: ''}
Mish: {inputs: X, outputs: Y, in_place: ''}
MishGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
Mod:
  inputs: X
  outputs: Y
  attributes: {divisor: int}
Moments:
  inputs: data
  outputs: mean variance
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
MomentsGradient:
  inputs: in0 in1 in2 in3
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
MomentumSGD:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {momentum: 'float?', nesterov: 'int?'}
  in_place: 0>0 1>1
MomentumSGDUpdate:
  inputs: in0 in1 in2 in3
  outputs: out0 out1 out2
  attributes: {momentum: 'float?', nesterov: 'int?'}
  in_place: 0>0 1>1 3>2
Mul:
  inputs: A B
  outputs: C
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
MulGradient:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0 0>1
MultiClassAccuracy: {inputs: prediction labels, outputs: accuracies amounts, in_place: ''}
NCHW2NHWC: {inputs: data, outputs: output, in_place: ''}
NE:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
NGramFromCategorical: {inputs: in0, outputs: out0, in_place: ''}
NHWC2NCHW: {inputs: data, outputs: output, in_place: ''}
NanCheck: {inputs: tensor+, outputs: output, in_place: 0>0}
NegateGradient: {inputs: in0, outputs: out0}
Negative: {inputs: X, outputs: Y}
Normalize: {inputs: in0, outputs: out0, in_place: ''}
NormalizeGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
NormalizeL1: {inputs: in0, outputs: out0, in_place: ''}
NormalizePlanarYUV: {inputs: in0 in1 in2, outputs: out0, in_place: 0>0}
Not: {inputs: X, outputs: Y, in_place: ''}
NumpyTile: {inputs: data repeats, outputs: tiled_data*, in_place: ''}
ONNXWhile:
  inputs: max_trip_count first_iter_condition+
  outputs: out0*
  attributes: {disable_scopes: 'int?', has_cond: 'int?', has_trip_count: 'int?', num_loop_carried_deps: 'int?', save_scopes: 'int?'}
OneHot: {inputs: indices index_size_tensor, outputs: one_hots, in_place: ''}
Onnxifi: {inputs: in0*, outputs: out0*, in_place: ''}
Or:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
PRelu:
  inputs: X Slope
  outputs: Y
  attributes: {order: 'string?'}
  in_place: 0>0
PReluGradient:
  inputs: in0 in1 in2 in3
  outputs: out0 out1
  attributes: {order: 'string?'}
  in_place: ''
PackRNNSequence: {inputs: values lengths, outputs: output, in_place: ''}
PackRecords: {inputs: in0+, outputs: tensor, in_place: ''}
PackSegments:
  inputs: lengths tensor
  outputs: packed_tensor presence_mask?
  attributes: {max_length: 'int?', pad_minf: 'int?', return_presence_mask: 'int?'}
  in_place: ''
PackedInt8BGRANHWCToNCHWCStylizerPreprocess: {inputs: in0 in1, outputs: out0, in_place: ''}
PadEmptySamples: {inputs: lengths+, outputs: out_lengths+, in_place: ''}
PadImage:
  inputs: X
  outputs: Y
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    mode: 'string?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?', value: 'float?'}
  in_place: ''
PadImageGradient:
  inputs: in0
  outputs: out0
  attributes: {dilation: 'int?', float16_compute: 'int?', global_pooling: 'int?', group: 'int?', kernel: 'int?', legacy_pad: 'int?',
    mode: 'string?', order: 'string?', pad: 'int?', shared_buffer: 'int?', stride: 'int?'}
  in_place: ''
PairWiseLoss: {inputs: 'X label lengths?', outputs: Y, in_place: ''}
PairWiseLossGradient: {inputs: 'in0 in1 in2 in3?', outputs: out0, in_place: ''}
Partition:
  inputs: input*
  outputs: partitions*
  attributes: {pack_first_input: 'int?'}
  in_place: ''
Percentile: {inputs: original_values value_to_pct lengths, outputs: percentile_values, in_place: ''}
Perplexity: {inputs: probabilities, outputs: output, in_place: ''}
PiecewiseLinearTransform:
  inputs: predictions in1? in2? in3?
  outputs: transforms
  attributes: {binary: 'int?'}
  in_place: ''
Pow:
  inputs: X exponent?
  outputs: Y
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', exponent: 'float?', order: 'string?'}
PrependDim:
  inputs: data
  outputs: reshaped
  attributes: {dim_size: int}
Print:
  inputs: tensor
  outputs: ''
  attributes: {every_n: 'int?', limit: 'int?', to_file: 'int?'}
Python: {inputs: in0*, outputs: out0*}
PythonDLPack: {inputs: in0*, outputs: out0*}
PythonDLPackGradient: {inputs: in0*, outputs: out0*}
PythonGradient: {inputs: in0*, outputs: out0*}
QuantDecode: {inputs: codebook*, outputs: decoded_0*, in_place: ''}
QuantDecodeGradient: {inputs: in0 in1 in2+, outputs: out0, in_place: ''}
Quantile:
  inputs: in0+
  outputs: quantile_value
  attributes: {abs: 'int?', quantile: float, tol: 'float?'}
  in_place: ''
RMACRegions:
  inputs: X
  outputs: RMAC_REGIONS
  attributes: {overlap: 'float?', scales: 'int?'}
  in_place: ''
RMSNorm:
  inputs: input gamma beta
  outputs: output rrms
  attributes: {axis: 'int?', eps: 'float?'}
  in_place: ''
RMSNormGradient:
  inputs: in0 in1 in2 in3
  outputs: out0 out1 out2
  attributes: {axis: 'int?'}
  in_place: ''
Range: {inputs: 'start stop? step?', outputs: output, in_place: ''}
RangeFill:
  inputs: in0?
  outputs: out0
  attributes: {input_as_shape: 'int?'}
ReadNextBatch:
  inputs: cursor+
  outputs: field_0+
  attributes: {batch_size: 'int?'}
  in_place: ''
ReadRandomBatch:
  inputs: cursor+
  outputs: field_0+
  attributes: {batch_size: 'int?', loop_over: 'int?'}
  in_place: ''
ReceiveTensor: {inputs: 'comm_world Y src? tag?', outputs: Y src tag, effects: true, in_place: 1>0 2>1 3>2, always_in_place: 1>0}
Reciprocal: {inputs: X, outputs: Y}
ReciprocalGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
RecurrentNetwork: {inputs: in0+, outputs: out0 out1+, in_place: ''}
RecurrentNetworkBlobFetcher:
  inputs: ScratchWorkspaceBlob
  outputs: blob_names
  attributes: {prefix: 'string?'}
  in_place: ''
RecurrentNetworkGradient: {inputs: in0*, outputs: out0*, in_place: ''}
Reduce: {inputs: comm_world X, outputs: Y, in_place: ''}
ReduceBackMax:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceBackMaxGradient:
  inputs: in0 in1 in2 in3?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceBackMean:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceBackMeanGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceBackSum:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceBackSumGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontMax:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontMaxGradient:
  inputs: in0 in1 in2 in3?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontMean:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontMeanGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontSum:
  inputs: X lengths?
  outputs: Y
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontSumGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontWeightedSum:
  inputs: DATA SCALARS
  outputs: OUTPUT
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceFrontWeightedSumGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {num_reduce_dim: 'int?'}
  in_place: ''
ReduceL1:
  inputs: X
  outputs: Y
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceL1Gradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceL2:
  inputs: X
  outputs: Y
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceL2Gradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceMax:
  inputs: data
  outputs: reduced
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceMaxGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceMean:
  inputs: X
  outputs: Y
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceMeanGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceMin:
  inputs: data
  outputs: reduced
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceMinGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceScatter: {inputs: comm_world*, outputs: Y*, effects: true, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6, always_in_place: 1>0
    2>1 3>2 4>3 5>4 6>5 7>6}
ReduceSum:
  inputs: X
  outputs: Y
  attributes: {allow_broadcast_fastpath: 'int?', keepdims: 'int?'}
  in_place: ''
ReduceSumGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {allow_broadcast_fastpath: 'int?'}
  in_place: ''
ReduceTailSum: {inputs: mat, outputs: output, in_place: ''}
Relu: {inputs: X, outputs: Y}
ReluGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
ReluN:
  inputs: X
  outputs: Y
  attributes: {n: 'float?'}
ReluNGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', n: 'float?', order: 'string?'}
  in_place: 1>0
RemoveDataBlocks: {inputs: data indices, outputs: out0, in_place: ''}
RemovePadding:
  inputs: data_in lengths?
  outputs: data_out lengths_out?
  attributes: {end_padding_width: 'int?', padding_width: 'int?'}
  in_place: ''
ReplaceNaN: {inputs: input, outputs: out0}
ReservoirSampling:
  inputs: RESERVOIR NUM_VISITED DATA MUTEX OBJECT_ID? OBJECT_TO_POS_MAP_IN? POS_TO_OBJECT_IN?
  outputs: RESERVOIR NUM_VISITED OBJECT_TO_POS_MAP? POS_TO_OBJECT?
  attributes: {num_to_collect: int}
  effects: true
  in_place: 0>0 1>1 5>2 6>3
  always_in_place: 0>0 1>1 5>2 6>3
ResetCounter:
  inputs: counter
  outputs: previous_value?
  attributes: {init_count: 'int?'}
  in_place: ''
ResetCursor: {inputs: cursor, outputs: ''}
Reshape: {inputs: 'data new_shape?', outputs: reshaped old_shape, in_place: 0>0}
ResizeLike: {inputs: data shape_tensor, outputs: output, in_place: ''}
ResizeNearest:
  inputs: X scales?
  outputs: Y
  attributes: {height_scale: 'float?', order: 'string?', width_scale: 'float?'}
  in_place: ''
ResizeNearest3D:
  inputs: X
  outputs: Y
  attributes: {height_scale: 'float?', order: 'string?', temporal_scale: 'float?', width_scale: 'float?'}
  in_place: ''
ResizeNearest3DGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {height_scale: 'float?', order: 'string?', temporal_scale: 'float?', width_scale: 'float?'}
  in_place: ''
ResizeNearestGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {height_scale: 'float?', order: 'string?', width_scale: 'float?'}
  in_place: ''
RetrieveCount: {inputs: counter, outputs: count, in_place: ''}
ReversePackedSegs: {inputs: data lengths, outputs: out0, in_place: ''}
RmsProp:
  inputs: in0 in1 in2 in3
  outputs: out0 out1 out2
  attributes: {decay: 'float?', epsilon: 'float?', momentum: 'float?'}
  in_place: 0>0 1>1 2>2
RoIAlign:
  inputs: X RoIs
  outputs: Y
  attributes: {aligned: 'int?', order: 'string?', pooled_h: 'int?', pooled_w: 'int?', sampling_ratio: 'int?', spatial_scale: 'float?'}
  in_place: ''
RoIAlignGradient:
  inputs: X RoIs dY
  outputs: dX
  attributes: {aligned: 'int?', pooled_h: 'int?', pooled_w: 'int?', sampling_ratio: 'int?', spatial_scale: 'float?'}
  in_place: ''
RoIAlignRotated:
  inputs: X RoIs
  outputs: Y
  attributes: {aligned: 'int?', order: 'string?', pooled_h: 'int?', pooled_w: 'int?', sampling_ratio: 'int?', spatial_scale: 'float?'}
  in_place: ''
RoIPool:
  inputs: X rois
  outputs: Y argmaxes?
  attributes: {is_test: 'int?', order: 'string?', pooled_h: 'int?', pooled_w: 'int?', spatial_scale: 'float?'}
  in_place: ''
RoIPoolGradient:
  inputs: in0 in1 in2 in3
  outputs: out0
  attributes: {order: 'string?', pooled_h: 'int?', pooled_w: 'int?', spatial_scale: 'float?'}
  in_place: ''
RowMul: {inputs: mat w, outputs: output, in_place: ''}
RowWiseCounter:
  inputs: prev_iter update_counter indices iter
  outputs: output_prev_iter output_update_counter
  attributes: {counter_halflife: 'int?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagrad:
  inputs: param moment indices grad lr counter?
  outputs: output_param output_moment_1
  attributes: {counter_halflife: 'int?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsMeanGradient:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsMeanGradientApprox:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsSumGradient:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsSumGradientApprox:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsWeightedSumGradient:
  inputs: param moment aux_param indices grad lr lengths
  outputs: output_param output_moment aux_grad
  attributes: {epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdagradFusedWithSparseLengthsWeightedSumGradientApprox:
  inputs: param moment aux_param indices grad lr lengths
  outputs: output_param output_moment aux_grad
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
RowWiseSparseAdam:
  inputs: param moment_1 moment_2 indices grad lr iter
  outputs: output_param output_moment_1 output_moment_2 output_grad?
  attributes: {beta1: 'float?', beta2: 'float?', epsilon: 'float?'}
  effects: true
  in_place: 0>0 1>1 2>2
  always_in_place: 0>0 1>1 2>2
Rowwise8BitQuantizedToFloat: {inputs: quantized_input scale_bias, outputs: out0, in_place: ''}
RowwiseMax: {inputs: X, outputs: Y, in_place: ''}
RowwiseMaxGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
Rsqrt: {inputs: X, outputs: Y}
RsqrtGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
SafeDequeueBlobs:
  inputs: queue*
  outputs: blob*
  attributes: {num_records: 'int?'}
  in_place: ''
SafeEnqueueBlobs: {inputs: queue*, outputs: out0*, effects: true, in_place: 1>0 2>1 3>2 4>3 5>4 6>5 7>6, always_in_place: 1>0
    2>1 3>2 4>3 5>4 6>5 7>6}
Save: {inputs: X+, outputs: ''}
Scale:
  inputs: in0
  outputs: out0
  attributes: {scale: 'float?'}
ScaleBlobs:
  inputs: in0+
  outputs: out0+
  attributes: {scale: 'float?'}
Scatter:
  inputs: DATA INDICES UPDATES
  outputs: OUTPUT
  attributes: {axis: 'int?'}
  in_place: 0>0
ScatterAssign: {inputs: DATA INDICES SLICES, outputs: DATA, effects: true, in_place: 0>0, always_in_place: 0>0}
ScatterWeightedSum: {inputs: X_0 Weight_0 INDICES X_1 Weight_1+, outputs: X_0, effects: true, in_place: 0>0, always_in_place: 0>0}
SegmentIdsToLengths: {inputs: 'segment_ids in1?', outputs: lengths, in_place: ''}
SegmentIdsToRanges: {inputs: 'segment_ids in1?', outputs: lengths, in_place: ''}
SegmentOneHot: {inputs: lengths indices index_size_tensor, outputs: one_hots, in_place: ''}
SelfBinningHistogram:
  inputs: in0+
  outputs: histogram_values histogram_counts
  attributes: {abs: 'int?', bin_spacing: 'string?', logspace_start: 'float?', num_bins: int}
  in_place: ''
Selu:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?', scale: 'float?'}
SeluGradient:
  inputs: Y dY
  outputs: out0
  attributes: {alpha: 'float?', scale: 'float?'}
  in_place: 1>0
SendTensor: {inputs: 'comm_world X dst? tag?', outputs: ''}
SequenceMask:
  inputs: input sequence_lengths?
  outputs: masked_tensor
  attributes: {axis: 'int?', fill_val: 'float?', grad: 'int?', radius: 'int?'}
  in_place: ''
Shape: {inputs: X, outputs: shape, in_place: ''}
Sigmoid: {inputs: X, outputs: Y}
SigmoidCrossEntropyWithLogits:
  inputs: logits targets
  outputs: xentropy
  attributes: {log_D_trick: 'int?', unjoined_lr_loss: 'int?'}
  in_place: ''
SigmoidCrossEntropyWithLogitsGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {log_D_trick: 'int?', unjoined_lr_loss: 'int?'}
  in_place: ''
SigmoidGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
Sign: {inputs: X, outputs: Y, in_place: ''}
Sin: {inputs: X, outputs: Y, in_place: ''}
SinGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Sinh: {inputs: input, outputs: output, in_place: ''}
SinhGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
SinusoidPositionEncoding:
  inputs: positions
  outputs: output
  attributes: {alpha: 'float?', amplitude: 'float?', embedding_size: 'int?'}
  in_place: ''
Size: {inputs: X, outputs: size, in_place: ''}
Slice: {inputs: 'X starts? ends?', outputs: Y, in_place: ''}
SliceGradient: {inputs: in0*, outputs: out0*, in_place: ''}
SmartDecaySparseAdam:
  inputs: param moment_1 moment_2 last_seen indices grad lr iter
  outputs: output_param output_moment_1 output_moment_2 output_last_seen
  attributes: {beta1: 'float?', beta2: 'float?', epsilon: 'float?'}
  effects: true
  in_place: 0>0 1>1 2>2 3>3
  always_in_place: 0>0 1>1 2>2 3>3
Snapshot: {inputs: in0*, outputs: out0*, in_place: ''}
Softmax:
  inputs: X
  outputs: Y
  attributes: {axis: 'int?'}
  in_place: ''
SoftmaxGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?'}
  in_place: ''
SoftmaxWithLoss:
  inputs: logits labels weight_tensor?
  outputs: softmax loss out2?
  attributes: {average_by_batch_size: 'int?', axis: 'int?', label_prob: 'int?', order: 'string?', scale: 'float?'}
  in_place: ''
SoftmaxWithLossGradient:
  inputs: in0*
  outputs: out0
  attributes: {average_by_batch_size: 'int?', axis: 'int?', label_prob: 'int?', only_loss: 'int?', order: 'string?', scale: 'float?'}
  in_place: ''
Softplus: {inputs: X, outputs: Y}
SoftplusGradient: {inputs: in0 in1, outputs: out0, in_place: 1>0}
Softsign: {inputs: input, outputs: output}
SoftsignGradient:
  inputs: in0 in1
  outputs: output
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
SortAndShuffle:
  inputs: cursor+
  outputs: indices
  attributes: {batch_size: 'int?'}
  in_place: ''
SortedSegmentMean: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SortedSegmentRangeLogMeanExp: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentRangeLogMeanExpGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SortedSegmentRangeLogSumExp: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentRangeLogSumExpGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SortedSegmentRangeMax: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentRangeMaxGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SortedSegmentRangeMean: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentRangeMeanGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SortedSegmentRangeSum: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentRangeSumGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SortedSegmentSum: {inputs: DATA SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SortedSegmentWeightedSum: {inputs: DATA SCALARS SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SortedSegmentWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SpaceToBatch:
  inputs: X
  outputs: Y
  attributes: {block_size: 'int?', order: 'string?', pad: 'int?', pad_t: 'int?'}
  in_place: ''
SparseAdadelta:
  inputs: param moment moment_delta indices grad lr
  outputs: output_param output_moment output_moment_delta
  attributes: {decay: 'float?', epsilon: 'float?'}
  effects: true
  in_place: 0>0 1>1 2>2
  always_in_place: 0>0 1>1 2>2
SparseAdagrad:
  inputs: param moment indices grad lr
  outputs: output_param output_moment_1
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsMeanGradient:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsMeanGradientApprox:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsSumGradient:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsSumGradientApprox:
  inputs: param moment indices grad lr lengths
  outputs: output_param output_moment
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsWeightedSumGradient:
  inputs: param moment aux_param indices grad lr lengths
  outputs: output_param output_moment aux_grad
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdagradFusedWithSparseLengthsWeightedSumGradientApprox:
  inputs: param moment aux_param indices grad lr lengths
  outputs: output_param output_moment aux_grad
  attributes: {decay: 'float?', epsilon: 'float?', weight_decay: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseAdam:
  inputs: param moment_1 moment_2 indices grad lr iter
  outputs: output_param output_moment_1 output_moment_2 output_grad?
  attributes: {beta1: 'float?', beta2: 'float?', enableRAdam: 'int?', epsilon: 'float?'}
  effects: true
  in_place: 0>0 1>1 2>2
  always_in_place: 0>0 1>1 2>2
SparseDropoutWithReplacement:
  inputs: X Lengths
  outputs: Y*
  attributes: {ratio: 'float?', replacement_value: 'int?'}
  in_place: ''
SparseFtrl:
  inputs: in0 in1 in2 in3 in4?
  outputs: out0 out1
  attributes: {alpha: 'float?', beta: 'float?', lambda1: 'float?', lambda2: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SparseItemwiseDropoutWithReplacement:
  inputs: X Lengths
  outputs: Y*
  attributes: {ratio: 'float?', replacement_value: 'int?'}
  in_place: ''
SparseLengthsIndicesInGradientMeanGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SparseLengthsIndicesInGradientSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SparseLengthsIndicesInGradientWeightedSumGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
SparseLengthsIndicesInGradientWeightedSumWithMainInputGradient: {inputs: in0 in1 in2 in3 in4, outputs: out0 out1, in_place: ''}
SparseLengthsMean: {inputs: DATA INDICES LENGTHS, outputs: OUTPUT, in_place: ''}
SparseLengthsMean2BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsMean4BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsMean8BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsMean8BitsRowwise: {inputs: DATA INDICES LENGTHS scale_bias, outputs: output, in_place: ''}
SparseLengthsMeanFused2BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsMeanFused4BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsMeanFused8BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseLengthsPositionalWeightedSum: {inputs: DATA WEIGHT INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsSum: {inputs: DATA INDICES LENGTHS, outputs: OUTPUT, in_place: ''}
SparseLengthsSum2BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsSum4BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsSum8BitRowwiseSparse: {inputs: DATA INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output, in_place: ''}
SparseLengthsSum8BitsRowwise: {inputs: DATA INDICES LENGTHS scale_bias, outputs: output, in_place: ''}
SparseLengthsSumFused2BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsSumFused4BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsSumFused8BitRowwise: {inputs: DATA INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseLengthsSumSparseLookup: {inputs: 'INDICES LENGTHS COMPRESSED_INDICES_MAPPING WEIGHTS?', outputs: 'output_indices
    output_lengths output_weights?', in_place: ''}
SparseLengthsWeightedMean8BitsRowwise: {inputs: DATA SCALARS INDICES LENGTHS scale_bias, outputs: output, in_place: ''}
SparseLengthsWeightedSum: {inputs: DATA SCALARS INDICES LENGTHS, outputs: OUTPUT, in_place: ''}
SparseLengthsWeightedSum2BitRowwiseSparse: {inputs: DATA WEIGHTS INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output,
  in_place: ''}
SparseLengthsWeightedSum4BitRowwiseSparse: {inputs: DATA WEIGHTS INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output,
  in_place: ''}
SparseLengthsWeightedSum8BitRowwiseSparse: {inputs: DATA WEIGHTS INDICES LENGTHS COMPRESSED_INDICES_MAPPING, outputs: output,
  in_place: ''}
SparseLengthsWeightedSum8BitsRowwise: {inputs: DATA SCALARS INDICES LENGTHS scale_bias, outputs: output, in_place: ''}
SparseLengthsWeightedSumFused2BitRowwise: {inputs: DATA WEIGHTS INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsWeightedSumFused4BitRowwise: {inputs: DATA WEIGHTS INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsWeightedSumFused8BitRowwise: {inputs: DATA WEIGHTS INDICES LENGTHS, outputs: output, in_place: ''}
SparseLengthsWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SparseLengthsWeightedSumWithMainInputGradient: {inputs: in0 in1 in2 in3 in4, outputs: out0+, in_place: ''}
SparseLpRegularizer:
  inputs: param indices grad?
  outputs: output_param
  attributes: {p: 'float?', reg_lambda: 'float?'}
  effects: true
  in_place: 0>0
  always_in_place: 0>0
SparseMomentumSGDUpdate:
  inputs: grad moment lr param indices
  outputs: output_grad output_moment output_param
  attributes: {momentum: 'float?', nesterov: 'int?'}
  effects: true
  in_place: 0>0 1>1 3>2
  always_in_place: 1>1 3>2
SparseNormalize:
  inputs: param indices grad?
  outputs: output_param
  attributes: {norm: 'float?', use_max_norm: 'int?'}
  effects: true
  in_place: 0>0
  always_in_place: 0>0
SparseSortedSegmentMean: {inputs: DATA INDICES SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SparseSortedSegmentMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseSortedSegmentSum: {inputs: DATA INDICES SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SparseSortedSegmentSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseSortedSegmentWeightedSum: {inputs: DATA SCALARS INDICES SEGMENT_IDS, outputs: OUTPUT, in_place: ''}
SparseSortedSegmentWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SparseStorm:
  inputs: param moment grad_sq_sum grad indices lr
  outputs: output_param output_moment output_grad_sq_sum
  attributes: {beta: 'float?', momentum: 'float?'}
  effects: true
  in_place: 0>0 1>1 2>2
  always_in_place: 0>0 1>1 2>2
SparseToDense:
  inputs: indices values data_to_infer_dim?
  outputs: output
  attributes: {output_first_dim: 'int?'}
  in_place: ''
SparseToDenseMask: {inputs: 'indices values default_value lengths?', outputs: 'output presence_mask?', in_place: ''}
SparseToDenseMaskGradient: {inputs: 'in0 in1 in2?', outputs: out0, in_place: ''}
SparseUnsortedSegmentMean:
  inputs: DATA INDICES SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
SparseUnsortedSegmentMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseUnsortedSegmentSum:
  inputs: DATA INDICES SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
SparseUnsortedSegmentSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
SparseUnsortedSegmentWeightedSum:
  inputs: DATA SCALARS INDICES SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
SparseUnsortedSegmentWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
SparseWngrad:
  inputs: param seq_b indices grad lr
  outputs: output_param output_seq_b
  attributes: {epsilon: 'float?'}
  effects: true
  in_place: 0>0 1>1
  always_in_place: 0>0 1>1
SpatialBN:
  inputs: X scale bias mean var sums? sumsq?
  outputs: Y mean? var? saved_mean? saved_var?
  attributes: {is_test: int, epsilon: 'float?', momentum: 'float?', num_batches: 'int?', order: 'string?'}
  effects: true
  in_place: 0>0 3>1 4>2 5>3 6>4
  always_in_place: 3>1 4>2
SpatialBNGradient:
  inputs: in0 in1 in2 in3 in4 in5? in6?
  outputs: out0 out1 out2
  attributes: {epsilon: 'float?', num_batches: 'int?', order: 'string?'}
  in_place: 5>1 6>2
SpatialSoftmaxWithLoss:
  inputs: logits labels weight_tensor?
  outputs: softmax loss
  attributes: {order: 'string?', scale: 'float?'}
  in_place: ''
SpatialSoftmaxWithLossGradient:
  inputs: in0*
  outputs: out0
  attributes: {only_loss: 'int?', order: 'string?', scale: 'float?'}
  in_place: ''
Split:
  inputs: input split?
  outputs: out0+
  attributes: {axis: 'int?', order: 'string?'}
  in_place: ''
SplitByLengths:
  inputs: input legnths
  outputs: out0+
  attributes: {axis: 'int?', order: 'string?', use_scaling_lengths: 'int?'}
  in_place: ''
Sqr: {inputs: X, outputs: Y}
Sqrt: {inputs: X, outputs: Y}
SquareRootDivide: {inputs: in0 in1, outputs: out0, in_place: 0>0}
SquaredL2Distance: {inputs: X Y, outputs: Z, in_place: ''}
SquaredL2DistanceGradient: {inputs: in0 in1 in2, outputs: out0 out1, in_place: ''}
Squeeze: {inputs: data, outputs: squeezed}
StatRegistryCreate: {inputs: '', outputs: handle}
StatRegistryExport:
  inputs: handle?
  outputs: keys values timestamps
  attributes: {reset: 'int?'}
  in_place: ''
StatRegistryUpdate: {inputs: 'keys values handle?', outputs: ''}
StdDevPut:
  inputs: value
  outputs: ''
  attributes: {bound: 'int?', default_value: 'float?', magnitude_expand: 'int?', stat_name: 'string?'}
StopGradient: {inputs: in0, outputs: out0}
StoreAdd: {inputs: handler, outputs: value, in_place: ''}
StoreGet: {inputs: handler, outputs: data, in_place: ''}
StoreSet: {inputs: handler data, outputs: ''}
StoreWait: {inputs: 'handler names?', outputs: ''}
Storm:
  inputs: param moment grad_sq_sum grad lr
  outputs: output_param output_moment output_grad_sq_sum
  attributes: {beta: 'float?', momentum: 'float?'}
  in_place: 0>0 1>1 2>2
StringEndsWith:
  inputs: strings
  outputs: bools
  attributes: {suffix: 'string?'}
  in_place: ''
StringEquals:
  inputs: strings
  outputs: bools
  attributes: {text: 'string?'}
  in_place: ''
StringIndexCreate:
  inputs: ''
  outputs: handle
  attributes: {max_elements: 'int?'}
StringJoin:
  inputs: input
  outputs: strings
  attributes: {axis: 'int?', delimiter: 'string?'}
  in_place: ''
StringPrefix:
  inputs: strings
  outputs: prefixes
  attributes: {length: 'int?'}
  in_place: ''
StringStartsWith:
  inputs: strings
  outputs: bools
  attributes: {prefix: 'string?'}
  in_place: ''
StringSuffix:
  inputs: strings
  outputs: suffixes
  attributes: {length: 'int?'}
  in_place: ''
StumpFunc:
  inputs: X
  outputs: Y
  attributes: {high_value: 'float?', low_value: 'float?', threshold: 'float?'}
  in_place: ''
StumpFuncIndex:
  inputs: X
  outputs: Index_Low Index_High
  attributes: {threshold: 'float?'}
  in_place: ''
Sub:
  inputs: A B
  outputs: C
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
SubGradient:
  inputs: in0 in1 in2
  outputs: out0 out1
  attributes: {allow_broadcast_fastpath: 'int?', axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0 0>1
Sum: {inputs: A+, outputs: C, in_place: 0>0}
SumElements:
  inputs: X
  outputs: sum
  attributes: {average: 'int?'}
  in_place: ''
SumElementsGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {average: 'int?'}
  in_place: ''
SumElementsInt: {inputs: X, outputs: sum, in_place: ''}
SumInt: {inputs: in0+, outputs: out0, in_place: 0>0}
SumReduceLike:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', order: 'string?'}
  in_place: ''
SumRelu: {inputs: data_0+, outputs: sum, in_place: 0>0}
SumSqrElements: {inputs: X, outputs: sum, in_place: ''}
Summarize:
  inputs: data
  outputs: output?
  attributes: {to_file: 'int?'}
  in_place: ''
SwapBestPath: {inputs: predictions bestPath, outputs: new_predictions, in_place: ''}
Swish: {inputs: X, outputs: Y, in_place: ''}
SwishGradient: {inputs: in0 in1 in2, outputs: out0, in_place: 2>0}
TT: {inputs: X b cores, outputs: Y, in_place: ''}
TTLinearGradient: {inputs: in0*, outputs: out0*, in_place: ''}
TTSparseLengthsSum:
  inputs: core0 core1 core2 index lengths
  outputs: OUTPUT core0_output core1_output indices
  attributes: {emb_size: 'int?'}
  in_place: ''
TTSparseLengthsSumGradient: {inputs: in0 in1 in2 in3 in4 in5 in6 in7, outputs: out0 out1 out2, in_place: ''}
Tan: {inputs: input, outputs: output, in_place: ''}
TanGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: ''
Tanh: {inputs: input, outputs: output}
TanhGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 1>0
TensorProtosDBInput: {inputs: data, outputs: output+, in_place: ''}
TensorVectorSize: {inputs: in0, outputs: size, in_place: ''}
TextFileReaderRead:
  inputs: handler
  outputs: out0+
  attributes: {batch_size: 'int?'}
  in_place: ''
ThresholdedRelu:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?'}
ThresholdedReluGradient:
  inputs: in0 in1
  outputs: out0
  attributes: {alpha: 'float?'}
  in_place: 1>0
ThrowChildThreadException:
  inputs: ''
  outputs: ''
  attributes: {message: 'string?'}
ThrowException:
  inputs: ''
  outputs: ''
  attributes: {message: 'string?'}
Tile:
  inputs: X tiles? axis?
  outputs: Y
  attributes: {axis: 'int?', tiles: 'int?'}
  in_place: ''
TileGradient:
  inputs: in0 in1? in2?
  outputs: out0
  attributes: {axis: 'int?', tiles: 'int?'}
  in_place: ''
TimerBegin:
  inputs: ''
  outputs: timer
  attributes: {counter_name: 'string?'}
TimerEnd: {inputs: timer, outputs: ''}
TimerGet: {inputs: timer, outputs: nanos, in_place: ''}
TimerGetAndEnd: {inputs: timer, outputs: nanos, in_place: ''}
TopK:
  inputs: X k?
  outputs: Values Indices Flattened_indices?
  attributes: {axis: 'int?', k: 'int?'}
  in_place: ''
TopKGradient:
  inputs: in0 in1 in2
  outputs: out0
  attributes: {axis: 'int?'}
  in_place: ''
Transpose: {inputs: X, outputs: Y, in_place: ''}
TrimDataset: {inputs: in0+, outputs: out0+, effects: true, in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7, always_in_place: 0>0
    1>1 2>2 3>3 4>4 5>5 6>6 7>7}
UnPackRecords: {inputs: packed_tensor+, outputs: out0+, in_place: ''}
UniformFill:
  inputs: shape? min? max?
  outputs: output
  attributes: {input_as_shape: 'int?', max: 'float?', min: 'float?'}
  in_place: 0>0
UniformIntFill:
  inputs: shape? min? max?
  outputs: output
  attributes: {input_as_shape: 'int?', max: 'int?', min: 'int?'}
  in_place: 0>0
Unique: {inputs: indices, outputs: 'unique_indices remapping?', in_place: ''}
UniqueUniformFill:
  inputs: input? avoid?
  outputs: output
  attributes: {dtype: 'int?', input_as_shape: 'int?'}
  in_place: 0>0
UnpackRNNSequence: {inputs: values lengths, outputs: output, in_place: ''}
UnpackSegments:
  inputs: lengths tensor
  outputs: packed_tensor
  attributes: {max_length: 'int?'}
  in_place: ''
UnsafeCoalesce: {inputs: in0*, outputs: out0*, in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7}
UnsortedSegmentMean:
  inputs: DATA SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
UnsortedSegmentMeanGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
UnsortedSegmentSum:
  inputs: DATA SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
UnsortedSegmentSumGradient: {inputs: in0 in1, outputs: out0, in_place: ''}
UnsortedSegmentWeightedSum:
  inputs: DATA SCALARS SEGMENT_IDS
  outputs: OUTPUT
  attributes: {num_segments: 'int?'}
  in_place: ''
UnsortedSegmentWeightedSumGradient: {inputs: in0 in1 in2, outputs: out0, in_place: ''}
UpsampleBilinear:
  inputs: X scales?
  outputs: Y
  attributes: {height_scale: 'float?', width_scale: 'float?'}
  in_place: ''
UpsampleBilinearGradient:
  inputs: in0 in1 in2?
  outputs: out0
  attributes: {height_scale: 'float?', width_scale: 'float?'}
  in_place: ''
VariableLengthSequencePadding: {inputs: in0 in1, outputs: out0, in_place: 0>0}
ViterbiPath: {inputs: predictions transitions, outputs: viterbi_path, in_place: ''}
WallClockTime: {inputs: '', outputs: time}
WeightScale:
  inputs: w iter
  outputs: nw
  attributes: {scale: 'float?', stepsize: 'int?', upper_bound_iter: 'int?'}
  in_place: 0>0
WeightedMultiSampling:
  inputs: sampling_cdf in1?
  outputs: sampled_indexes
  attributes: {num_samples: 'int?'}
  in_place: ''
WeightedSample: {inputs: 'sampling_weights sampling_values?', outputs: 'sampled_indexes sampled_values?', in_place: ''}
WeightedSampleDequeueBlobs:
  inputs: in0+
  outputs: out0 out1+
  attributes: {table_idx_blob: 'int?'}
  in_place: ''
WeightedSigmoidCrossEntropyWithLogits: {inputs: logits targets weights, outputs: xentropy, in_place: ''}
WeightedSigmoidCrossEntropyWithLogitsGradient: {inputs: in0 in1 in2 in3, outputs: out0, in_place: ''}
WeightedSum: {inputs: weight_0 in1+, outputs: output, in_place: 0>0}
WeightedSumGradient:
  inputs: in0+
  outputs: out0+
  attributes: {grad_on_w: 'int?'}
  in_place: ''
Where:
  inputs: C X Y
  outputs: Z
  attributes: {broadcast_on_rows: 'int?'}
  in_place: ''
While: {inputs: condition+, outputs: out0*}
Wngrad:
  inputs: param seq_b grad lr
  outputs: output_param output_seq_b output_effective_lr? output_update?
  attributes: {epsilon: 'float?'}
  in_place: 0>0 1>1
XavierFill:
  inputs: input?
  outputs: output
  attributes: {input_as_shape: 'int?'}
Xor:
  inputs: A B
  outputs: C
  attributes: {axis: 'int?', axis_str: 'string?', broadcast: 'int?', order: 'string?'}
  in_place: 0>0
YellowFin:
  inputs: param moment lr mu curv_win g_avg g2_avg scalars_memory grad iter
  outputs: output_param output_moment output_lr output_mu output_curv_win output_g_avg output_g2_avg output_scalars_memory
  attributes: {beta: 'float?', curv_win_width: 'int?', epsilon: 'float?', nesterov: 'int?', zero_debias: 'int?'}
  in_place: 0>0 1>1 2>2 3>3 4>4 5>5 6>6 7>7
ZeroGradient: {inputs: in0, outputs: ''}
rnn_internal_accumulate_gradient_input:
  inputs: in0 in1 in2
  outputs: out0+
  attributes: {offset: int}
  effects: true
  in_place: 2>0
  always_in_place: 2>0
rnn_internal_apply_link:
  inputs: in0 in1
  outputs: out0 out1
  attributes: {offset: 'int?'}
  effects: true
  in_place: 1>1
  always_in_place: 1>1
