# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
abs:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
abs_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
abs_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
abs_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
accuracy:
  inputs: Out Indices Label
  outputs: Accuracy Correct Total
  constraints: {T: bfloat16 float16 float32 float64}
accuracy_check:
  inputs: x y
  outputs: out
  attributes: {fn_name: string, rtol: double = 1e-05, atol: double = 1e-08, equal_nan: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
acos:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acos_double_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
acos_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
acosh:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acosh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
adadelta:
  inputs: Param Grad AvgSquaredGrad AvgSquaredUpdate LearningRate MasterParam?
  outputs: ParamOut AvgSquaredGradOut AvgSquaredUpdateOut MasterParamOut?
  attributes: {rho: float = 0.95, epsilon: float = 1e-06, multi_precision: bool = false}
  before:
    2.6.2:
      inputs: Param Grad AvgSquaredGrad AvgSquaredUpdate
      outputs: ParamOut AvgSquaredGradOut AvgSquaredUpdateOut
      attributes: {multi_precision: null}
  constraints: {T: bfloat16 float16 float32 float64}
adagrad:
  inputs: Param Grad Moment LearningRate MasterParam?
  outputs: ParamOut MomentOut MasterParamOut?
  attributes: {epsilon: float = 1e-06, multi_precision: bool = false}
  before:
    2.6.2:
      inputs: Param Grad Moment LearningRate
      outputs: ParamOut MomentOut
      attributes: {multi_precision: null}
  constraints: {T: bfloat16 float16 float32 float64}
adam:
  inputs: Param Grad LearningRate Moment1 Moment2 Moment2Max? Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor?
    Beta2Tensor? EpsilonTensor?
  outputs: ParamOut Moment1Out Moment2Out Moment2MaxOut? Beta1PowOut Beta2PowOut MasterParamOut?
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, lazy_mode: bool = false, min_row_size_to_use_multithread: long
      = 1000, multi_precision: bool = false, use_global_beta_pow: bool = false, amsgrad: bool = false}
  before:
    3.0.0:
      inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor? Beta2Tensor?
        EpsilonTensor?
      outputs: ParamOut Moment1Out Moment2Out Beta1PowOut Beta2PowOut MasterParamOut?
      attributes: {amsgrad: null}
    2.6.2:
      inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow Beta1Tensor? Beta2Tensor?
      outputs: ParamOut Moment1Out Moment2Out Beta1PowOut Beta2PowOut
      attributes: {multi_precision: null, use_global_beta_pow: null}
  constraints: {T: bfloat16 float16 float32 float64}
adamax:
  inputs: Param Grad LearningRate Moment InfNorm Beta1Pow MasterParam?
  outputs: ParamOut MomentOut InfNormOut MasterParamOut?
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, multi_precision: bool = false}
  before:
    2.6.2:
      inputs: Param Grad LearningRate Moment InfNorm Beta1Pow
      outputs: ParamOut MomentOut InfNormOut
      attributes: {multi_precision: null}
  constraints: {T: bfloat16 float16 float32 float64}
adamw:
  inputs: Param Grad LearningRate Moment1 Moment2 Moment2Max? Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor?
    Beta2Tensor? EpsilonTensor?
  outputs: ParamOut Moment1Out Moment2Out Moment2MaxOut? Beta1PowOut Beta2PowOut MasterParamOut?
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, lr_ratio: float = 1.0, coeff: float =
      0.01, with_decay: bool = false, lazy_mode: bool = false, min_row_size_to_use_multithread: long = 1000, multi_precision: bool
      = false, use_global_beta_pow: bool = false, amsgrad: bool = false}
  before:
    3.0.0:
      inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate? Beta1Tensor? Beta2Tensor?
        EpsilonTensor?
      outputs: ParamOut Moment1Out Moment2Out Beta1PowOut Beta2PowOut MasterParamOut?
      attributes: {amsgrad: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
add_act_xpu:
  inputs: x x_max? y y_max?
  outputs: out out_max
  attributes: {act_type: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
add_group_norm_silu:
  inputs: x residual? scale? bias?
  outputs: y residual_out? mean variance
  attributes: {epsilon: double = 1e-05, groups: int = -1, data_format: string = "NCHW", activation: string = ""}
  before:
    3.3.1:
      attributes: {epsilon: float = 1e-05}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
add_layernorm_xpu:
  inputs: x y scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
add_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
add_position_encoding:
  inputs: X
  outputs: Out
  attributes: {alpha: float = 1.0, beta: float = 1.0}
  constraints: {T: bfloat16 float16 float32 float64}
add_position_encoding_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
addcmul_xpu:
  inputs: x y w
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
addmm:
  inputs: Input X Y
  outputs: Out
  attributes: {Beta: float = 1.0, Alpha: float = 1.0}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
addmm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
affine_channel:
  inputs: X Scale Bias
  outputs: Out
  attributes: {data_layout: string = "AnyLayout"}
  constraints: {T: bfloat16 float16 float32 float64}
affine_channel_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
affine_grid:
  inputs: Theta OutputShape?
  outputs: Output
  attributes: {output_shape: 'ints = []', align_corners: bool = true}
  before:
    2.6.2:
      attributes: {use_cudnn: bool = true, align_corners: null}
  history:
  - {since: 2.6.2, adds: align_corners}
  constraints: {T: bfloat16 float16 float32 float64}
affine_grid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
all_gather:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, nranks: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
all_reduce:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, reduce_type: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
all_to_all:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
allclose:
  inputs: Input Other Rtol? Atol?
  outputs: Out
  attributes: {rtol: string = "1e-5", atol: string = "1e-8", equal_nan: bool = false}
  before:
    2.6.2:
      inputs: Input Other
      attributes: {rtol: float = 1e-05, atol: float = 1e-08}
  history:
  - {since: 2.6.2, adds-inputs: Rtol Atol}
  - {since: 2.6.2, adds: rtol atol, deletes: rtol atol}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
alloc_float_status:
  inputs: ''
  outputs: FloatStatus
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32}
allreduce:
  inputs: X
  outputs: Out
  attributes: {reduce_type: int = 0, sync_mode: bool = false}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
alltoall:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
anchor_generator:
  inputs: Input
  outputs: Anchors Variances
  attributes: {anchor_sizes: floats, aspect_ratios: floats, variances: floats, stride: 'floats = [16.0, 16.0]', offset: float
      = 0.5}
  constraints: {T: bfloat16 float16 float32 float64}
angle:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
angle_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
ap_facade:
  inputs: xs*
  outputs: out*
  attributes: {num_outputs: long, custom_op_name: string, infer_meta_func_name: string, infer_symbolic_func_name: string,
    serialized_attributes: string}
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_trivial_fusion_begin:
  inputs: xs*
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_trivial_fusion_end:
  inputs: xs*
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_variadic:
  inputs: xs*
  outputs: out*
  attributes: {num_outputs: int, code_module_lambda: string, infer_symbolic_lambda: string, infer_meta_lambda: string,
    rnel_dispatch_lambda: string, kernel_dispatch_const_data_lambda: string}
  releases: [3.1.1, 3.2.2, 3.3.1]
apply_per_channel_scale:
  inputs: x scales
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
arg_max:
  inputs: X
  outputs: Out
  attributes: {axis: long, keepdims: bool = false, flatten: bool = false, dtype: int = 3}
  before:
    2.6.2:
      attributes: {dtype: int = -1, flatten: null}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
arg_min:
  inputs: X
  outputs: Out
  attributes: {axis: long, keepdims: bool = false, flatten: bool = false, dtype: int = 3}
  before:
    2.6.2:
      attributes: {dtype: int = -1, flatten: null}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
argsort:
  inputs: X
  outputs: Out Indices
  attributes: {axis: int = -1, descending: bool = false, stable: bool = false}
  before:
    3.0.0:
      attributes: {stable: null}
  history:
  - {since: 3.0.0, adds: stable}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
argsort_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
array_to_lod_tensor:
  inputs: X RankTable
  outputs: Out
  releases: [1.8.5, 2.6.2]
as_complex:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
as_real:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: complex128 complex64}
as_strided:
  inputs: input
  outputs: out
  attributes: {dims: 'longs = []', stride: 'longs = []', offset: long = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
as_strided_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
asgd:
  inputs: param grad learning_rate d y n master_param?
  outputs: param_out d_out y_out master_param_out?
  attributes: {multi_precision: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
asin:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
asinh:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asinh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
assert:
  inputs: Cond Data*
  outputs: ''
  attributes: {summarize: long = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bool}
assign: {inputs: 'X?', outputs: Out}
assign_pos:
  inputs: X cum_count eff_num_len
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
assign_value:
  inputs: ValuesTensor?
  outputs: Out
  attributes: {shape: ints, dtype: int, values: 'scalars = []'}
  before:
    3.0.0:
      inputs: ''
      attributes: {bool_values: 'ints = []', fp32_values: 'floats = []', fp64_values: 'doubles = []', int32_values: 'ints
          = []', int64_values: 'longs = []', values: null}
    2.6.2:
      attributes: {fp64_values: null}
  history:
  - {since: 3.0.0, adds: values, deletes: bool_values fp32_values int32_values int64_values}
atan:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atan2:
  inputs: X1 X2
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
atan2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
atan_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
atanh:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atanh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
attention_lstm:
  inputs: X C0 H0? AttentionWeight AttentionBias? AttentionScalar? AttentionScalarBias? LSTMWeight LSTMBias
  outputs: Hidden Cell AttentionedX? AttentionFCOut? LSTMX? LSTMOUT?
  attributes: {gate_activation: string = "sigmoid", cell_activation: string = "tanh", candidate_activation: string = "tanh"}
  before:
    2.6.2: {outputs: Hidden Cell AttentionedX AttentionFCOut LSTMX LSTMOUT}
  constraints: {T: bfloat16 float16 float32 float64}
auc:
  inputs: Predict Label StatPos StatNeg InsTagWeight?
  outputs: AUC StatPosOut StatNegOut
  attributes: {curve: string = "ROC", num_thresholds: int = 8191, slide_steps: int = 1}
  before:
    2.6.2: {inputs: Predict Label StatPos StatNeg}
  history:
  - {since: 2.6.2, adds-inputs: ValueTensor}
  constraints: {T: bfloat16 float16 float32}
average_accumulates:
  inputs: param in_sum_1 in_sum_2 in_sum_3 in_num_accumulates in_old_num_accumulates in_num_updates
  outputs: out_sum_1 out_sum_2 out_sum_3 out_num_accumulates out_old_num_accumulates out_num_updates
  attributes: {average_window: float = 0.0, max_average_window: long = 9223372036854775807, min_average_window: long =
      10000}
  before:
    2.6.2:
      attributes: {max_average_window: long}
  constraints: {T: bfloat16 float16 float32 float64}
baddbmm:
  inputs: Input X Y
  outputs: Out
  attributes: {Beta: float = 1.0, Alpha: float = 1.0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
baddbmm_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
barrier:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32}
batch_fc:
  inputs: Input W Bias
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
batch_fc_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
batch_norm:
  inputs: X Scale? Bias? Mean Variance MomentumTensor?
  outputs: Y MeanOut VarianceOut SavedMean? SavedVariance? ReserveSpace?
  attributes: {is_test: bool = false, momentum: float = 0.9, epsilon: float = 1e-05, data_layout: string = "NCHW", use_global_stats: bool
      = false, trainable_statistics: bool = false}
  before:
    2.6.2:
      inputs: X Scale Bias Mean Variance MomentumTensor?
      outputs: Y MeanOut VarianceOut SavedMean SavedVariance ReserveSpace?
      attributes: {use_mkldnn: bool = false, fuse_with_relu: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
batch_norm_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
batched_gemm:
  inputs: lhs rhs
  outputs: output
  attributes: {batch_sizes: longs, trans_lhs: bool, trans_rhs: bool}
  releases: [3.3.1]
bce_loss:
  inputs: X Label
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
bce_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
beam_search:
  inputs: pre_ids pre_scores ids? scores
  outputs: selected_ids selected_scores parent_idx?
  attributes: {level: int, beam_size: int, end_id: int, is_accumulated: bool = true}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
beam_search_decode:
  inputs: Ids Scores
  outputs: SentenceIds SentenceScores
  attributes: {beam_size: int, end_id: int}
bernoulli:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
bernoulli_p:
  inputs: ''
  outputs: Y
  attributes: {shape: longs, dtype: int, p: float}
  releases: [2.6.2]
bicubic_interp:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: float = 0.0, interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1, use_mkldnn: bool = false}
  before:
    2.6.2:
      attributes: {use_mkldnn: null}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
bicubic_interp_grad:
  effects: true
  releases: [2.6.2]
bicubic_interp_v2:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'floats = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
bicubic_interp_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
bilateral_slice:
  inputs: X Grid Guide
  outputs: Out
  attributes: {has_offset: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
bilateral_slice_grad:
  effects: true
  releases: [2.6.2]
bilinear_interp:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: float = 0.0, interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false}
    2.6.2:
      attributes: {use_mkldnn: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
bilinear_interp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
bilinear_interp_v2:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'floats = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
bilinear_interp_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
bilinear_tensor_product:
  inputs: X Y Weight Bias?
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
bilinear_tensor_product_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
bincount:
  inputs: X Weights?
  outputs: Out
  attributes: {minlength: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
binomial:
  inputs: count prob
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
bipartite_match:
  inputs: DistMat
  outputs: ColToRowMatchIndices ColToRowMatchDist
  attributes: {match_type: string = "bipartite", dist_threshold: float = 0.5}
  constraints: {T: bfloat16 float16 float32 float64}
bitwise_and:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_left_shift:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_not:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_or:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_right_shift:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_xor:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bool int16 int32 int64 int8 uint8}
blha_get_max_len:
  inputs: seq_lens_encoder seq_lens_decoder batch_size
  outputs: max_enc_len_this_time max_dec_len_this_time
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
block_multihead_attention:
  inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets cu_seqlens_q
    cu_seqlens_k block_tables pre_key_cache? pre_value_cache? rope_emb? mask? tgt_mask? cache_k_quant_scales? cache_v_quant_scales?
    cache_k_dequant_scales? cache_v_dequant_scales? qkv_out_scale? qkv_bias? out_shift? out_smooth? max_enc_len_this_time?
    max_dec_len_this_time?
  outputs: fmha_out qkv_out key_cache_out value_cache_out
  attributes: {max_seq_len: int, block_size: int, use_neox_style: bool, dynamic_cachekv_quant: bool = false, quant_round_type: int
      = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0, out_scale: float = -1.0, compute_dtype: string
      = "default", rope_theta: float = 10000.0}
  before:
    3.0.0:
      inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets
        cu_seqlens_q cu_seqlens_k block_tables pre_key_cache? pre_value_cache? rope_emb? mask? tgt_mask? cache_k_quant_scales?
        cache_v_quant_scales? cache_k_dequant_scales? cache_v_dequant_scales? qkv_out_scale? qkv_bias? out_shift? out_smooth?
      attributes: {rope_theta: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
block_multihead_attention_xpu:
  inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets cu_seqlens_q
    cu_seqlens_k block_tables cache_k_per_batch_maxs cache_v_per_batch_maxs pre_key_cache? pre_value_cache? rope_emb?
    mask? tgt_mask? cache_k_quant_scales? cache_v_quant_scales? cache_k_dequant_scales? cache_v_dequant_scales? qkv_out_scale?
    qkv_bias? out_shift? out_smooth? max_enc_len_this_time? max_dec_len_this_time?
  outputs: fmha_out qkv_out key_cache_out value_cache_out
  attributes: {max_seq_len: int, block_size: int, use_neox_style: bool, dynamic_cachekv_quant: bool = false, quant_round_type: int
      = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0, out_scale: float = -1.0, compute_dtype: string
      = "default", rope_theta: float = 10000.0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
bmm:
  inputs: X Y
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
bmm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
bn_act_xpu:
  inputs: x mean variance scale bias
  outputs: out
  attributes: {momentum: float, epsilon: float, data_layout: string, act_type: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
box_clip:
  inputs: Input ImInfo
  outputs: Output
  constraints: {T: bfloat16 float16 float32 float64}
box_coder:
  inputs: PriorBox PriorBoxVar? TargetBox
  outputs: OutputBox
  attributes: {code_type: string = "encode_center_size", box_normalized: bool = true, axis: int = 0, variance: 'floats
      = []'}
  constraints: {T: bfloat16 float16 float32 float64}
box_decoder_and_assign:
  inputs: PriorBox PriorBoxVar? TargetBox BoxScore
  outputs: DecodeBox OutputAssignBox
  attributes: {box_clip: float = 4.135}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
bpr_loss:
  inputs: X Label
  outputs: Y
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
bpr_loss_grad:
  effects: true
  releases: [2.6.2]
brelu:
  inputs: X
  outputs: Out
  attributes: {t_min: float = 0.0, t_max: float = 24.0}
  constraints: {T: bfloat16 float16 float32 float64}
brelu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
broadcast:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, root: int = 0}
  before:
    2.6.2:
      inputs: X
      outputs: Out
      attributes: {sync_mode: bool = false, ring_id: null}
broadcast_p:
  inputs: X
  outputs: Y
  attributes: {shape: longs}
  releases: [2.6.2]
broadcast_tensors:
  inputs: X*
  outputs: Out*
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
broadcast_tensors_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
build_src_rank_and_local_expert_id:
  inputs: expert_num_global_tensor
  outputs: vector local_expert_id
  attributes: {expert_num_global: longs, num_local_experts: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
c_allgather:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false, nranks: int}
  releases: [1.8.5, 2.6.2, 3.0.0]
c_allreduce_max:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false, use_model_parallel: bool = false}
  before:
    2.6.2:
      attributes: {use_model_parallel: null}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_allreduce_min:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false, use_model_parallel: bool = false}
  before:
    2.6.2:
      attributes: {use_model_parallel: null}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_allreduce_prod:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false, use_model_parallel: bool = false}
  before:
    2.6.2:
      attributes: {use_model_parallel: null}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_allreduce_sum:
  inputs: X Cond?
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = false, use_model_parallel: bool = false}
  before:
    2.6.2:
      inputs: X
      attributes: {use_model_parallel: null}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_broadcast:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root: int = 0, use_calc_stream: bool = false}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_comm_init:
  inputs: X
  outputs: ''
  attributes: {nranks: int, rank: int, device_id: int = -1, ring_id: int = 0, endpoints: string = ""}
  before:
    2.6.2:
      attributes: {device_id: null, endpoints: null}
c_comm_init_all:
  inputs: ''
  outputs: ''
  attributes: {devices: 'ints = []', ring_id: int = 0}
  releases: [1.8.5, 2.6.2]
c_comm_init_multitrainer:
  inputs: X
  outputs: ''
  attributes: {ntrainers: int, trainer_id: int, devices: 'ints = []', ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_concat:
  inputs: X
  outputs: Out
  attributes: {rank: int = 0, nranks: int = 1, ring_id: int = 0, use_calc_stream: bool = true, use_model_parallel: bool
      = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_embedding:
  inputs: W Ids
  outputs: Out
  attributes: {start_index: long = 0, vocab_size: long = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
c_embedding_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_gen_xccl_id:
  inputs: ''
  outputs: Out
  attributes: {endpoint: string, other_endpoints: 'strings = []', rank: int = 0, ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_identity:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, use_calc_stream: bool = true, use_model_parallel: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_reduce_max:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root_id: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_reduce_min:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root_id: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_reduce_prod:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root_id: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_reduce_sum:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root_id: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_reducescatter:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, nranks: int = 1, use_calc_stream: bool = false}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_scatter:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0, root: int = 0, nranks: int = 0, use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_softmax_with_cross_entropy:
  inputs: Logits Label
  outputs: Softmax Loss
  attributes: {ignore_index: long = -100, ring_id: int = 0, rank: int = 0, nranks: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
c_softmax_with_cross_entropy_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_softmax_with_multi_label_cross_entropy:
  inputs: Logits Label SmoothWeight
  outputs: Softmax Loss
  attributes: {ignore_index: long = -100, ring_id: int = 0, rank: int = 0, nranks: int = 0, sum_multi_label_loss: bool
      = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
c_softmax_with_multi_label_cross_entropy_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_split:
  inputs: X
  outputs: Out
  attributes: {rank: int = 0, nranks: int = 1, ring_id: int = 0, use_model_parallel: bool = true}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_sync_calc_stream: {inputs: X, outputs: Out}
c_sync_comm_stream:
  inputs: X*
  outputs: Out*
  attributes: {ring_id: int = 0}
  before:
    2.6.2: {inputs: X, outputs: Out}
c_wait_comm:
  inputs: X*
  outputs: Out*
  attributes: {ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
c_wait_compute:
  inputs: X*
  outputs: Out*
  attributes: {ring_id: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cal_aux_loss:
  inputs: gate_prob dispatch_mask tokens_mask? dispatch_tokens_mask?
  outputs: l_aux_loss seqlen_float ce
  attributes: {num_experts: long, use_group: bool, moe_k: long, clip_min: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
cal_aux_loss_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
calc_reduced_attn_scores:
  inputs: q k softmax_lse
  outputs: reduced_scores
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
cast:
  inputs: X
  outputs: Out
  attributes: {out_dtype: int, in_dtype: int}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false}
    2.6.2:
      attributes: {use_mkldnn: null}
cast_p:
  inputs: X
  outputs: Y
  attributes: {dtype: int}
  releases: [2.6.2]
ceil:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
ceil_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
celu:
  inputs: X
  outputs: Out
  attributes: {alpha: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
celu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
celu_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
center_loss:
  inputs: X Label Centers CenterUpdateRate
  outputs: CentersOut SampleCenterDiff Loss
  attributes: {cluster_num: int, need_update: bool}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
channel_shuffle:
  inputs: X
  outputs: Out
  attributes: {groups: int, data_format: string = "NCHW"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
channel_shuffle_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
check_finite_and_unscale:
  inputs: X* Scale
  outputs: Out* FoundInfinite
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
check_memory_continue:
  inputs: X*
  outputs: Out* XOut
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32}
check_numerics:
  inputs: tensor
  outputs: stats values
  attributes: {op_type: string = "", var_name: string = "", check_nan_inf_level: int = 0, stack_height_limit: int = -1,
    output_dir: string = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2}
checkpoint_notify:
  inputs: ''
  outputs: ''
  attributes: {epmap: 'strings = ["127.0.0.1:6164"]', dir: string, lookup_table: string, trainer_id: int = 0}
  releases: [1.8.5]
cholesky:
  inputs: X
  outputs: Out
  attributes: {upper: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
cholesky_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cholesky_solve:
  inputs: X Y
  outputs: Out
  attributes: {upper: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
cholesky_solve_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
chunk_eval:
  inputs: Inference Label SeqLength?
  outputs: Precision Recall F1-Score NumInferChunks NumLabelChunks NumCorrectChunks
  attributes: {num_chunk_types: int, chunk_scheme: string = "IOB", excluded_chunk_types: 'ints = []'}
  constraints: {T: bfloat16 float16 float32 int64}
class_center_sample:
  inputs: Label
  outputs: RemappedLabel SampledLocalClassCenter
  attributes: {num_classes: int, num_samples: int, ring_id: int = 0, rank: int = 0, nranks: int = 1, fix_seed: bool =
      false, seed: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
clear_float_status:
  inputs: FloatStatus
  outputs: FloatStatusOut
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32}
clip:
  inputs: X Min? Max?
  outputs: Out
  attributes: {min: float, max: float}
  history:
  - {since: 2.6.2, adds-inputs: Min Max}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
clip_by_norm:
  inputs: X
  outputs: Out
  attributes: {max_norm: float}
  constraints: {T: bfloat16 float16 float32}
clip_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
clip_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
coalesce_tensor:
  inputs: Input*
  outputs: Output* FusedOutput
  attributes: {dtype: int, copy_data: bool = false, set_constant: bool = false, persist_output: bool = false, constant: float
      = 0.0, use_align: bool = true, align_size: int = -1, user_defined_size_of_dtype: int = -1, concated_shapes: 'longs
      = []', concated_ranks: 'longs = []'}
  before:
    2.6.2:
      attributes: {check_name: bool = false, persist_output: null, use_align: null, align_size: null, user_defined_size_of_dtype: null,
        concated_shapes: null, concated_ranks: null}
  history:
  - {since: 2.6.2, adds: use_align}
  - {since: 2.6.2, adds: align_size}
  constraints: {T: bfloat16 float16 float32 float64 int32}
collect_fpn_proposals:
  inputs: MultiLevelRois* MultiLevelScores* MultiLevelRoIsNum*
  outputs: FpnRois RoisNum?
  attributes: {post_nms_topN: int}
  before:
    2.6.2: {inputs: MultiLevelRois* MultiLevelScores*, outputs: FpnRois}
  history:
  - {since: 2.6.2, adds-inputs: MultiLevelRoIsNum, adds-outputs: RoisNum}
  constraints: {T: bfloat16 float16 float32 float64}
comm_init_all:
  inputs: ''
  outputs: ''
  attributes: {devices: 'ints = []', ring_id: int = 0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
complex:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
complex_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
concat:
  inputs: X* AxisTensor?
  outputs: Out
  attributes: {axis: int = 0}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_quantizer: bool = false}
concat_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
concat_p:
  inputs: XS*
  outputs: Y
  attributes: {axis: long}
  releases: [2.6.2]
conditional_block:
  inputs: Cond* Input*
  outputs: Out* Scope
  attributes: {sub_block: graph, is_scalar_condition: bool = false}
  before:
    2.6.2:
      attributes: {skip_eager_deletion_vars: 'strings = []'}
conditional_block_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conditional_block_infer:
  inputs: Cond* Input*
  outputs: Out* Scope
  attributes: {sub_block: graph, is_scalar_condition: bool = false}
  before:
    2.6.2:
      attributes: {skip_eager_deletion_vars: 'strings = []'}
conj:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
conv1d_xpu:
  inputs: x x_max? filter filter_max bias? branch? branch_max?
  outputs: out out_max
  attributes: {paddings: ints, padding_algorithm: string, dilations: int, strides: int, groups: int, act_type: int, act_param: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d:
  inputs: Input Filter
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", dilations: 'ints
      = [1, 1]', groups: int = 1, data_format: string = "NCHW"}
  before:
    2.6.2:
      inputs: Input Filter Bias? ResidualData?
      attributes: {is_test: bool = false, use_cudnn: bool = false, fuse_relu_before_depthwise_conv: bool = false, use_mkldnn: bool
          = false, use_quantizer: bool = false, fuse_relu: bool = false, fuse_brelu: bool = false, fuse_brelu_threshold: float
          = 6.0, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fuse_residual_connection: bool
          = false, Scale_in: float = 1.0, Scale_out: float = 1.0, Scale_in_eltwise: float = 1.0, Scale_weights: 'floats
          = [1.0]', force_fp32_output: bool = false, workspace_size_MB: int = 512, exhaustive_search: bool = false}
  history:
  - {since: 2.6.2, adds: use_addto}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_transpose:
  inputs: Input Filter Bias?
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', output_padding: 'ints = []', output_size: 'ints =
      []', padding_algorithm: string = "EXPLICIT", groups: int = 1, dilations: 'ints = [1, 1]', data_format: string =
      "NCHW"}
  before:
    2.6.2:
      attributes: {is_test: bool = false, use_cudnn: bool = false, use_mkldnn: bool = false, fuse_relu: bool = false,
        fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, workspace_size_MB: int = 512, output_padding: null}
  history:
  - {since: 2.6.2, adds: output_padding}
  - {since: 2.6.2, adds: force_fp32_output mkldnn_data_type}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_transpose_bias:
  inputs: Input Filter Bias
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', output_padding: 'ints = []', output_size: 'ints =
      []', padding_algorithm: string = "EXPLICIT", groups: int = 1, dilations: 'ints = [1, 1]', data_format: string =
      "NCHW"}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_transpose_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_transpose_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_transpose_xpu:
  inputs: x x_max? filter filter_max bias? OutputSizeTensor? OutputSizeTensorList*
  outputs: out out_max
  attributes: {strides: ints, paddings: ints, output_padding: ints, output_size: longs, padding_algorithm: string, groups: int,
    dilations: ints, data_format: string, has_bias: bool, with_act: bool, act_type: string}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv2d_xpu:
  inputs: x x_max? filter filter_max bias? branch? branch_max? scale_max? out_max_in?
  outputs: out out_max
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, act_type: int,
    act_param: float, out_dtype: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv3d:
  inputs: Input Filter
  outputs: Output
  attributes: {strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', padding_algorithm: string = "EXPLICIT", groups: int
      = 1, dilations: 'ints = [1, 1, 1]', data_format: string = "NCDHW"}
  before:
    2.6.2:
      inputs: Input Filter ResidualData?
      attributes: {is_test: bool = false, use_cudnn: bool = false, use_mkldnn: bool = false, fuse_relu: bool = false,
        fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fuse_residual_connection: bool
          = false, force_fp32_output: bool = false, workspace_size_MB: int = 512, exhaustive_search: bool = false}
  history:
  - {since: 2.6.2, adds: use_addto}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv3d_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv3d_transpose:
  inputs: Input Filter
  outputs: Output
  attributes: {strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', output_padding: 'ints = []', output_size: 'ints
      = []', padding_algorithm: string = "EXPLICIT", groups: int = 1, dilations: 'ints = [1, 1, 1]', data_format: string
      = "NCHW"}
  before:
    2.6.2:
      attributes: {use_cudnn: bool = false, use_mkldnn: bool = false, workspace_size_MB: int = 512, output_padding: null}
  history:
  - {since: 2.6.2, adds: output_padding}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_transpose_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
conv_shift:
  inputs: X Y
  outputs: Out
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
copy_cross_scope:
  inputs: X Id
  outputs: ''
  attributes: {to_main_scope: bool = false, num_micro_batches: int}
  releases: [2.6.2]
copysign:
  inputs: x y
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
copysign_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
correlation:
  inputs: Input1 Input2
  outputs: Output
  attributes: {pad_size: int, kernel_size: int, max_displacement: int, stride1: int, stride2: int, corr_type_multiply: int
      = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
correlation_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cos:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cos_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cos_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cos_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
cos_sim:
  inputs: X Y
  outputs: Out XNorm YNorm
  attributes: {'@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@': bool = true}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
cos_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cosh:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cosh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
create_double_buffer_reader:
  inputs: UnderlyingReader
  outputs: Out
  attributes: {place: string = "AUTO"}
create_py_reader:
  inputs: blocking_queue
  outputs: Out*
  attributes: {shape_concat: ints, ranks: ints, lod_levels: ints, dtypes: ints, need_check_feed: ints, use_data_config: bool
      = true, device_index: int = 0, device_count: int = 1}
crf_decoding:
  inputs: Emission Transition Label? Length?
  outputs: ViterbiPath
  constraints: {T: bfloat16 float16 float32 float64}
crop:
  inputs: X Y? Offsets?
  outputs: Out
  attributes: {offsets: 'ints = []', shape: 'ints = []'}
  constraints: {T: bfloat16 float16 float32 float64}
crop_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
crop_tensor:
  inputs: X Shape? ShapeTensor* Offsets? OffsetsTensor*
  outputs: Out
  attributes: {shape: 'ints = []', offsets: 'ints = []'}
  before:
    2.6.2: {inputs: 'X Shape? Offsets? ShapeTensor* OffsetsTensor*'}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
crop_tensor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cross:
  inputs: X Y
  outputs: Out
  attributes: {dim: int = 9}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cross_attention_xpu:
  inputs: input_q input_kv fc_weight* fc_weight_max* fc_bias* mask
  outputs: qkv qkv_max
  attributes: {head_num: int, head_dim: int, alpha: float, out_dtype: int}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
cross_entropy:
  inputs: X Label
  outputs: Y
  attributes: {soft_label: bool = false, ignore_index: int = -100}
  constraints: {T: bfloat16 float16 float32 float64}
cross_entropy2:
  inputs: X Label
  outputs: Y XShape MatchX
  attributes: {ignore_index: int = -100}
  constraints: {T: bfloat16 float16 float32 float64}
cross_entropy_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cross_entropy_grad2:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cross_entropy_with_softmax_bwd_w_downcast:
  inputs: label softmax loss_grad
  outputs: input_grad
  releases: [3.2.2, 3.3.1]
cross_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
ctc_align:
  inputs: Input InputLength?
  outputs: Output OutputLength?
  attributes: {blank: int = 0, merge_repeated: bool = true, padding_value: int = 0}
  constraints: {T: int32 int64}
cudnn_lstm:
  inputs: Input InitH InitC W? WeightList* SequenceLength?
  outputs: Out LastH LastC Reserve? StateOut
  attributes: {dropout_prob: float = 0.0, is_bidirec: bool = false, hidden_size: int = 100, num_layers: int = 1, is_test: bool
      = false, seed: int = 0}
  before:
    3.0.0:
      outputs: Reserve? StateOut Out LastH LastC
      attributes: {input_size: int = 10}
    2.6.2:
      inputs: Input InitH InitC W Cache?
      outputs: Out last_h last_c
      attributes: {max_len: int = 20, seed: int = -1}
  history:
  - {since: 2.6.2, until: 3.0.0, adds-inputs: WeightList SequenceLength, deletes: W Cache last_c last_h max_len, adds-outputs: StateOut
      Reserve LastC LastH, changes: seed}
  constraints: {T: bfloat16 float16 float32}
cudnn_lstm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cummax:
  inputs: x
  outputs: out indices
  attributes: {axis: int = -1, dtype: int = 3}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cummax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cummin:
  inputs: x
  outputs: out indices
  attributes: {axis: int = -1, dtype: int = 3}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cummin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cumprod:
  inputs: X
  outputs: Out
  attributes: {dim: int, exclusive: bool = false, reverse: bool = false}
  before:
    3.0.0:
      attributes: {exclusive: null, reverse: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, adds: exlucsive reverse}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cumprod_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cumsum:
  inputs: X
  outputs: Out
  attributes: {axis: int = -1, flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  before:
    2.6.2:
      attributes: {flatten: null}
  history:
  - {since: 2.6.2, adds: flatten}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
cumsum_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
cvm:
  inputs: X CVM
  outputs: Y
  attributes: {use_cvm: bool = true}
  constraints: {T: bfloat16 float16 float32 float64}
cvm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
data:
  inputs: ShapeTensor? ShapeTensorList*
  outputs: out
  attributes: {name: string, shape: longs, dtype: int, place: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
data_norm:
  inputs: scale_w? bias? X BatchSize BatchSum BatchSquareSum
  outputs: Y Means? Scales?
  attributes: {epsilon: float = 0.0001, slot_dim: int = -1, summary_decay_rate: float = 0.9999999, enable_scale_and_shift: bool
      = false, data_layout: string = "NCHW", sync_stats: bool = false}
  before:
    2.6.2:
      outputs: Y Means Scales
      attributes: {use_mkldnn: bool = false}
  releases: [1.8.5, 2.6.2, 3.0.0]
  history:
  - {since: 2.6.2, adds-inputs: scale_w}
  constraints: {T: bfloat16 float16 float32 float64}
data_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0]
decayed_adagrad:
  inputs: Param Grad Moment LearningRate
  outputs: ParamOut MomentOut
  attributes: {decay: float = 0.95, epsilon: float = 1e-06}
  constraints: {T: bfloat16 float16 float32}
decode_jpeg:
  inputs: X
  outputs: Out
  attributes: {mode: string = "unchanged"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: uint8}
deformable_conv:
  inputs: Input Offset Filter Mask
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', dilations: 'ints = [1, 1]', deformable_groups: int
      = 1, groups: int = 1, im2col_step: int = 64}
  before:
    2.6.2: {inputs: Input Offset Mask Filter}
deformable_conv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
deformable_conv_v1:
  inputs: Input Offset Filter
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', dilations: 'ints = [1, 1]', groups: int = 1, deformable_groups: int
      = 1, im2col_step: int = 64}
  constraints: {T: bfloat16 float16 float32 float64}
deformable_conv_v1_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
deformable_psroi_pooling:
  inputs: Input ROIs Trans
  outputs: TopCount Output
  attributes: {no_trans: bool, spatial_scale: float, output_dim: int, group_size: ints, pooled_height: int, pooled_width: int,
    part_size: ints, sample_per_part: int, trans_std: float}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
deformable_psroi_pooling_grad:
  effects: true
  releases: [2.6.2]
delete_var:
  inputs: X*
  outputs: ''
  releases: [1.8.5, 2.6.2]
density_prior_box:
  inputs: Input Image
  outputs: Boxes Variances
  attributes: {variances: floats, clip: bool = true, flatten_to_2d: bool = false, step_w: float = 0.0, step_h: float =
      0.0, offset: float = 0.5, fixed_sizes: 'floats = []', fixed_ratios: 'floats = []', densities: 'ints = []'}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
depend:
  inputs: X Dep*
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
depthwise_conv2d:
  inputs: Input Filter
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", groups: int
      = 1, dilations: 'ints = [1, 1]', data_format: string = "NCHW"}
  before:
    2.6.2:
      inputs: Input Filter Bias? ResidualData?
      attributes: {is_test: bool = false, use_cudnn: bool = false, fuse_relu_before_depthwise_conv: bool = false, use_mkldnn: bool
          = false, use_quantizer: bool = false, fuse_relu: bool = false, fuse_brelu: bool = false, fuse_brelu_threshold: float
          = 6.0, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fuse_residual_connection: bool
          = false, Scale_in: float = 1.0, Scale_out: float = 1.0, Scale_in_eltwise: float = 1.0, Scale_weights: 'floats
          = [1.0]', force_fp32_output: bool = false, workspace_size_MB: int = 512, exhaustive_search: bool = false}
  history:
  - {since: 2.6.2, adds: use_addto}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv2d_bias:
  inputs: input filter bias?
  outputs: out
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", groups: int
      = 1, dilations: 'ints = [1, 1]', data_format: string = "NCHW"}
  releases: [3.3.1]
depthwise_conv2d_bias_grad:
  effects: true
  releases: [3.3.1]
depthwise_conv2d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
depthwise_conv2d_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
depthwise_conv2d_transpose:
  inputs: Input Filter Bias?
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', output_padding: 'ints = []', output_size: 'ints =
      []', padding_algorithm: string = "EXPLICIT", groups: int = 1, dilations: 'ints = [1, 1]', data_format: string =
      "NCHW"}
  before:
    2.6.2:
      attributes: {is_test: bool = false, use_cudnn: bool = false, use_mkldnn: bool = false, fuse_relu: bool = false,
        fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, workspace_size_MB: int = 512, output_padding: null}
  history:
  - {since: 2.6.2, adds: output_padding}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv2d_transpose_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
depthwise_conv3d_bias:
  inputs: input filter bias?
  outputs: out
  attributes: {strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', padding_algorithm: string = "EXPLICIT", groups: int
      = 1, dilations: 'ints = [1, 1, 1]', data_format: string = "NCDHW"}
  releases: [3.3.1]
depthwise_conv3d_bias_grad:
  effects: true
  releases: [3.3.1]
dequantize:
  inputs: Input
  outputs: Output
  attributes: {Scale: float = 1.0, Shift: float = 0.0}
  before:
    2.6.2:
      attributes: {Shift: null}
  history:
  - {since: 2.6.2, adds: Shift}
dequantize_abs_max:
  inputs: X Scale
  outputs: Out
  attributes: {max_range: float}
  constraints: {T: int16 int8}
dequantize_linear:
  inputs: X Scale ZeroPoint InAccum? InState?
  outputs: Y OutState? OutAccum? OutScale?
  attributes: {quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool
      = true, only_observer: bool = false}
  before:
    3.0.0:
      attributes: {qmin: null, qmax: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int8}
dequantize_log:
  inputs: X Dict
  outputs: Out
  constraints: {T: int8}
dequantize_xpu:
  inputs: x
  outputs: y
  attributes: {out_dtype: int, scale: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dequeue:
  inputs: ''
  outputs: Out*
  attributes: {queue_name: string}
  releases: [2.6.2]
detection_map:
  inputs: DetectRes Label HasState? PosCount? TruePos? FalsePos?
  outputs: AccumPosCount AccumTruePos AccumFalsePos MAP
  attributes: {class_num: int, background_label: int = 0, overlap_threshold: float = 0.5, evaluate_difficult: bool = true,
    ap_type: string = "integral"}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
determinant:
  inputs: Input
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
determinant_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dgc:
  inputs: U V Grad Param? current_step nranks
  outputs: U_out V_out EncodeGrad Grad_out k GatherBuff
  attributes: {m: float = 0.9, use_nesterov: bool = true, sparsity: 'floats = []', rampup_begin_step: float = 0.0, rampup_step: float
      = 0.0, regular_coeff: float = 0.0, regular_type: int = 0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
dgc_clip_by_norm:
  inputs: X current_step
  outputs: Out
  attributes: {max_norm: float, rampup_begin_step: float = -1.0}
  before:
    3.0.0: {inputs: current_step X}
  constraints: {T: bfloat16 float16 float32}
dgc_momentum:
  inputs: Param Grad Velocity LearningRate MasterParam? current_step nranks
  outputs: ParamOut VelocityOut MasterParamOut? Grad_out
  attributes: {mu: float, use_nesterov: bool = false, regularization_method: string = "", regularization_coeff: float
      = 0.0, multi_precision: bool = false, rescale_grad: float = 1.0, rampup_begin_step: float = -1.0}
  before:
    2.6.2:
      inputs: current_step nranks Param Grad Velocity LearningRate
      outputs: Grad_out ParamOut VelocityOut
      attributes: {regularization_method: null, regularization_coeff: null, multi_precision: null, rescale_grad: null}
  constraints: {T: bfloat16 float16 float32}
diag:
  inputs: Diagonal
  outputs: Out
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
diag_embed:
  inputs: Input
  outputs: Out
  attributes: {offset: int = 0, dim1: int = -2, dim2: int = -1}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
diag_v2:
  inputs: X
  outputs: Out
  attributes: {offset: int = 0, padding_value: float = 0.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
diag_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
diagonal:
  inputs: Input
  outputs: Out
  attributes: {offset: int = 0, axis1: int = 0, axis2: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
diagonal_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
digamma:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
digamma_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dirichlet:
  inputs: Alpha
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
dist:
  inputs: X Y
  outputs: Out
  attributes: {p: float = 2.0}
  constraints: {T: bfloat16 float16 float32 float64}
dist_concat:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, nranks: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dist_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
distribute_fpn_proposals:
  inputs: FpnRois RoisNum?
  outputs: MultiFpnRois* RestoreIndex MultiLevelRoIsNum*
  attributes: {min_level: int, max_level: int, refer_level: int, refer_scale: int, pixel_offset: bool = true}
  before:
    2.6.2:
      inputs: FpnRois
      outputs: MultiFpnRois* RestoreIndex
      attributes: {pixel_offset: null}
  history:
  - {since: 2.6.2, adds-inputs: RoisNum, adds-outputs: MultiLevelRoisNum}
  - {since: 2.6.2, adds: pixel_offset}
  constraints: {T: bfloat16 float16 float32 float64}
distributed_fused_lamb:
  inputs: Param* Grad* FP32FusedParam? FP32FusedGrad? FP16FusedParam? FP16FusedGrad? Moment1 Moment2 Beta1Pow Beta2Pow
    FusedParamOffsets FP32ShardFusedParamOffsets FP16ShardFusedParamOffsets ParamInfo ParamOrder LearningRate GlobalScale
  outputs: FP32FusedParamOut? FP16FusedParamOut? FP32AccFusedGrad? FP16AccFusedGrad? Moment1Out Moment2Out Beta1PowOut
    Beta2PowOut ParamOut* FoundInf AccStep? StopUpdate? Step
  attributes: {acc_steps: int = 1, beta1: float, beta2: float, epsilon: float, max_global_grad_norm: float, weight_decay: float,
    clip_after_allreduce: bool, use_master_param_norm: bool = true, use_master_acc_grad: bool = true, is_grad_scaled_by_nranks: bool
      = true, nranks: long = 1, ring_ids: 'ints = [0]', use_hierarchical_allreduce: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32}
distributed_fused_lamb_init:
  inputs: Param* Grad*
  outputs: FP32FusedParam? FP32FusedGrad? FP16FusedParam? FP16FusedGrad? Moment1 Moment2 Beta1Pow Beta2Pow FusedParamOffsets
    FP32ShardFusedParamOffsets FP16ShardFusedParamOffsets ParamInfo ParamOrder ParamOut* MasterParamOut* GradOut* GlobalScale
    Step
  attributes: {beta1: float, beta2: float, apply_weight_decay: ints, alignment: int, rank: int, nranks: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
distributed_lookup_table:
  inputs: Ids* W
  outputs: Outputs*
  attributes: {table_id: int = 0, is_distributed: bool = false, lookup_table_version: string = "lookup_table", padding_idx: long
      = -1, dtype: int = 5, is_test: bool = false}
  before:
    2.6.2:
      attributes: {table_names: 'strings = [""]', height_sections: 'longs = []', endpoints: 'strings = ["127.0.0.1:6164"]',
        trainer_id: int = 0, table_id: null, is_distributed: null, is_test: null}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32}
distributed_push_sparse:
  inputs: Ids* Shows* Clicks*
  outputs: Outputs*
  attributes: {table_id: int = 0, size: int = 8, is_distributed: bool = false, push_sparse_version: string = "push_sparse",
    padding_idx: long = -1, dtype: int = 5, is_test: bool = false, use_cvm_op: bool = false}
  releases: [2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32 float64}
div_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
dot:
  inputs: X Y
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
dot_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dpsgd:
  inputs: Param Grad LearningRate
  outputs: ParamOut
  attributes: {clip: float = 10.0, batch_size: float = 16.0, sigma: float = 1.0, seed: int = 0}
  constraints: {T: bfloat16 float16 float32 float64}
dropout:
  inputs: X Seed?
  outputs: Out Mask?
  attributes: {dropout_prob: float = 0.5, is_test: bool = false, dropout_implementation: string = "downgrade_in_infer"}
  before:
    2.6.2:
      outputs: Out Mask
      attributes: {fix_seed: bool = false, seed: int = 0}
  constraints: {T: bfloat16 float16 float32 float64}
dropout_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
dropout_nd:
  inputs: X Seed?
  outputs: Out Mask?
  attributes: {dropout_prob: float = 0.5, is_test: bool = false, dropout_implementation: string = "downgrade_in_infer",
    axis: 'ints = []'}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
dropout_nd_grad:
  effects: true
  releases: [2.6.2]
edit_distance:
  inputs: Hyps Refs HypsLength? RefsLength?
  outputs: SequenceNum Out
  attributes: {normalized: bool = false}
  constraints: {T: bfloat16 float16 float32}
eig:
  inputs: X
  outputs: Eigenvalues Eigenvectors
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eig_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
eigh:
  inputs: X
  outputs: Eigenvalues Eigenvectors
  attributes: {UPLO: string = "L"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
eigvals:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigvalsh:
  inputs: X
  outputs: Eigenvalues Eigenvectors
  attributes: {UPLO: string = "L", is_test: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigvalsh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
einsum:
  inputs: Operands*
  outputs: Out InnerCache* XShape*
  attributes: {equation: string}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
einsum_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_add:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  history:
  - {since: 2.6.2, adds: Scale_y}
elementwise_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_add_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_add_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_div:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  history:
  - {since: 2.6.2, adds: Scale_y}
elementwise_div_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_div_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_floordiv:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
elementwise_fmax:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
elementwise_fmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_fmin:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
elementwise_fmin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_heaviside:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
elementwise_heaviside_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_max:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
elementwise_max_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_min:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
elementwise_min_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_mod:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
elementwise_mul:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  history:
  - {since: 2.6.2, adds: Scale_y}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
elementwise_mul_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_mul_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_mul_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_pow:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  history:
  - {since: 2.6.2, adds: Scale_y}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
elementwise_pow_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_sub:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, x_data_format: string = "", y_data_format: string = ""}
  history:
  - {since: 2.6.2, adds: scale_y}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
elementwise_sub_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elementwise_sub_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elu:
  inputs: X
  outputs: Out
  attributes: {alpha: float = 1.0}
  constraints: {T: bfloat16 float16 float32 float64}
elu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
elu_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
embedding_grad_add_to:
  inputs: token_indices main_grad_ out_grad
  outputs: main_grad_out
  releases: [3.2.2, 3.3.1]
embedding_with_eltwise_add_xpu:
  inputs: ids* tables* mask?
  outputs: out seq_lod? max_seq_len?
  attributes: {padding_idx: long}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
embedding_with_scaled_gradient:
  inputs: x weight
  outputs: out
  attributes: {padding_idx: long = -1}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
embedding_with_scaled_gradient_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
empty:
  inputs: ShapeTensor? ShapeTensorList*
  outputs: Out
  attributes: {shape: 'longs = []', dtype: int = 5}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
enqueue:
  inputs: X
  outputs: ''
  attributes: {queue_name: string}
  releases: [2.6.2]
eq_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
equal:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
equal_all:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
equal_reduce:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
erf:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
erf_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
erf_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
erfinv:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
erfinv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
exp:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
exp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
exp_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
expand:
  inputs: X ExpandTimes? expand_times_tensor*
  outputs: Out
  attributes: {expand_times: 'ints = []'}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
expand_as:
  inputs: X target_tensor
  outputs: Out
  releases: [1.8.5]
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
expand_as_v2:
  inputs: X Y?
  outputs: Out
  attributes: {target_shape: 'ints = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
expand_as_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
expand_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
expand_modality_expert_id:
  inputs: expert_id
  outputs: expert_id_out
  attributes: {num_expert_per_modality: long, group_size: long, modality_offset: long, is_group_expert: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
expand_v2:
  inputs: X Shape? expand_shapes_tensor*
  outputs: Out
  attributes: {shape: 'ints = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
expand_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
expm1:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
expm1_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
exponential:
  inputs: X
  outputs: Out
  attributes: {lambda: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
eye:
  inputs: ''
  outputs: Out
  attributes: {num_rows: long, num_columns: long = -1, dtype: int = 5}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
fake_channel_wise_dequantize_max_abs:
  inputs: X Scales*
  outputs: Out
  attributes: {quant_bits: 'ints = [8]', quant_axis: int = 0, x_num_col_dims: int = 1}
  before:
    2.6.2:
      attributes: {quant_axis: null, x_num_col_dims: null}
  history:
  - {since: 2.6.2, until: 3.0.0, adds: quant_axis}
  - {since: 2.6.2, until: 3.0.0, adds: x_num_col_dims}
  constraints: {T: bfloat16 float16 float32 float64}
fake_channel_wise_quantize_abs_max:
  inputs: X
  outputs: Out OutScale
  attributes: {bit_length: int = 8, round_type: int = 1, quant_axis: int = 0, is_test: bool = false}
  before:
    3.0.0:
      attributes: {round_type: null}
    2.6.2:
      attributes: {quant_axis: null, is_test: null}
  history:
  - {since: 2.6.2, adds: quant_axis}
  constraints: {T: bfloat16 float16 float32}
fake_channel_wise_quantize_dequantize_abs_max:
  inputs: X
  outputs: Out OutScale
  attributes: {bit_length: int = 8, round_type: int = 1, quant_axis: int = 0}
  before:
    3.0.0:
      attributes: {round_type: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
fake_channel_wise_quantize_dequantize_abs_max_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fake_dequantize_max_abs:
  inputs: X Scale
  outputs: Out
  attributes: {max_range: float}
  constraints: {T: bfloat16 float16 float32 float64}
fake_init:
  inputs: ''
  outputs: Out
  attributes: {shape: longs}
  releases: [1.8.5, 2.6.2, 3.0.0]
fake_quantize_abs_max:
  inputs: X
  outputs: Out OutScale
  attributes: {bit_length: int = 8, round_type: int = 1}
  before:
    3.0.0:
      attributes: {round_type: null}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_abs_max:
  inputs: X
  outputs: Out OutScale
  attributes: {bit_length: int = 8, round_type: int = 1}
  before:
    3.0.0:
      attributes: {round_type: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_abs_max_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fake_quantize_dequantize_moving_average_abs_max:
  inputs: X InScale InAccum? InState?
  outputs: Out OutScale OutState? OutAccum?
  attributes: {moving_rate: float = 0.9, bit_length: int = 8, is_test: bool = false, round_type: int = 1}
  before:
    3.0.0:
      attributes: {round_type: null}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_moving_average_abs_max_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fake_quantize_moving_average_abs_max:
  inputs: X InScale InAccum? InState?
  outputs: Out OutScale OutState? OutAccum?
  attributes: {moving_rate: float = 0.9, bit_length: int = 8, is_test: bool = false, round_type: int = 1}
  before:
    3.0.0:
      attributes: {round_type: null}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_range_abs_max:
  inputs: X InScale Iter?
  outputs: Out OutScale OutScales?
  attributes: {window_size: int = 10000, bit_length: int = 8, is_test: bool = false, round_type: int = 1}
  before:
    3.0.0:
      attributes: {round_type: null}
  constraints: {T: bfloat16 float16 float32}
fast_layernorm_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fast_ln:
  inputs: x scale bias
  outputs: y mean invvar
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_ln_grad:
  effects: true
  releases: [3.3.1]
fast_rms_norm:
  inputs: x scale
  outputs: y invvar
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_rms_norm_grad:
  effects: true
  releases: [3.3.1]
fast_where_xpu:
  inputs: condition x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
faster_tokenizer:
  inputs: Vocab Text TextPair?
  outputs: InputIds SegmentIds
  attributes: {do_lower_case: bool = false, is_split_into_words: bool = false, max_seq_len: int = 0, pad_to_max_seq_len: bool
      = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int64}
fc:
  inputs: Input W Bias?
  outputs: Out
  attributes: {in_num_col_dims: int = 1, activation_type: string = "", padding_weights: bool = false}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, use_quantizer: bool = false, mkldnn_data_type: string = "float32", Scale_in: float
          = 1.0, Scale_weights: 'floats = [1.0]', Scale_out: float = 1.0, force_fp32_output: bool = false}
    2.6.2:
      attributes: {'@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@': bool = true, mkldnn_data_type: null}
  constraints: {T: bfloat16 float16 float32 float64}
fc_xpu:
  inputs: x x_max? w w_max? bias? scale_max? out_max_in?
  outputs: out out_max
  attributes: {in_num_col_dims: int, transpose_x: bool, alpha: float, beta: float, act_type: int, act_alpha: float, out_dtype: int}
  before:
    3.0.0: {inputs: 'x x_max? w w_max bias? scale_max? out_max_in?'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
feed:
  inputs: X
  outputs: Out
  attributes: {col: int}
fetch:
  inputs: X
  outputs: Out
  attributes: {col: int}
fetch_barrier:
  inputs: X*
  outputs: Out*
  attributes: {trainer_id: int = 0, endpoints: 'strings = ["127.0.0.1:6164"]'}
fetch_v2:
  inputs: X
  outputs: Out
  attributes: {col: int, deepcopy: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fft_c2c:
  inputs: X
  outputs: Out
  attributes: {axes: longs, normalization: string, forward: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: complex128 complex64}
fft_c2c_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fft_c2r:
  inputs: X
  outputs: Out
  attributes: {axes: longs, normalization: string, forward: bool, last_dim_size: long = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: complex128 complex64}
fft_c2r_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fft_r2c:
  inputs: X
  outputs: Out
  attributes: {axes: longs, normalization: string, forward: bool, onesided: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fft_r2c_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill:
  inputs: ''
  outputs: Out
  attributes: {value: floats, shape: ints, dtype: int = 5, force_cpu: bool = false}
fill_any:
  inputs: X
  outputs: Out
  attributes: {value: float = 0.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill_any_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill_any_like:
  inputs: X
  outputs: Out
  attributes: {value: float = 0.0, dtype: int = -1}
fill_constant:
  inputs: ValueTensor? ShapeTensor? ShapeTensorList*
  outputs: Out
  attributes: {dtype: int = 5, shape: 'longs = []', value: float = 0.0, str_value: string = "", force_cpu: bool = false,
    place_type: int = -1}
  before:
    2.6.2:
      attributes: {place_type: null}
  history:
  - {since: 2.6.2, adds-inputs: ValueTensor}
  - {since: 2.6.2, adds: place_type}
fill_constant_batch_size_like:
  inputs: Input
  outputs: Out
  attributes: {shape: ints, input_dim_idx: int = 0, output_dim_idx: int = 0, dtype: int = 5, value: float = 0.0, str_value: string
      = "", force_cpu: bool = false}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_constant_p:
  inputs: ''
  outputs: Y
  attributes: {value: float, shape: longs, dtype: int}
  releases: [2.6.2]
fill_diagonal:
  inputs: X
  outputs: Out
  attributes: {value: float = 0.0, offset: int = 0, wrap: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_diagonal_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill_diagonal_tensor:
  inputs: X Y
  outputs: Out
  attributes: {offset: long = 0, dim1: int = 0, dim2: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill_diagonal_tensor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fill_zeros_like:
  inputs: X
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
fill_zeros_like2:
  inputs: X
  outputs: Out
  attributes: {dtype: int = 5}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
filter_by_instag:
  inputs: Ins Ins_tag Filter_tag
  outputs: Out LossWeight IndexMap
  attributes: {is_lod: bool, out_val_if_empty: long = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
fl_listen_and_serv:
  inputs: X*
  outputs: ''
  attributes: {endpoint: 'string = "127.0.0.1:6164"', sync_mode: bool = true, Fanin: int = 1, optimize_blocks: 'graphs
      = []'}
  releases: [1.8.5]
flash_attn:
  inputs: q k v fixed_seed_offset? attn_mask?
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float = 0.0, causal: bool = false, return_softmax: bool = false, is_test: bool = false, rng_name: string
      = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_qkvpacked:
  inputs: qkv fixed_seed_offset? attn_mask?
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float = 0.0, causal: bool = false, return_softmax: bool = false, is_test: bool = false, rng_name: string
      = ""}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_qkvpacked_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_unpadded:
  inputs: q k v cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask?
  outputs: out softmax softmax_lse? seed_offset?
  attributes: {max_seqlen_q: long, max_seqlen_k: long, scale: float, dropout: float = 0.0, causal: bool = false, return_softmax: bool
      = false, is_test: bool = false, rng_name: string = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_unpadded_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_v3:
  inputs: q k v q_v_? q_descale_? k_descale_? v_descale_?
  outputs: out softmax_lse
  attributes: {softmax_scale: float, is_causal: bool, window_size_left: int, window_size_right: int, softcap: float, num_splits: int,
    manual_set_pack_gqa: bool, pack_gqa_: bool, sm_margin: int}
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_varlen:
  inputs: q k v cu_seqlens_q cu_seqlens_k seqused_q? seqused_k? qv? q_descale? k_descale? v_descale?
  outputs: out softmax_lse
  attributes: {max_seqlen_q: long, max_seqlen_k: long, softmax_scale: float, causal: bool, window_size_left: int, window_size_right: int,
    softcap: float, num_splits: int, manual_set_pack_gqa: bool, pack_gqa: bool, sm_margin: int}
  before:
    3.3.1:
      attributes: {max_seqlen_q: int, max_seqlen_k: int}
    3.2.2:
      inputs: q k v cu_seqlens_q cu_seqlens_k q_v_? q_descale_? k_descale_? v_descale_?
      attributes: {is_causal: bool, pack_gqa_: bool, causal: null, pack_gqa: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_varlen_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
flash_attn_varlen_qkvpacked:
  inputs: qkv cu_seqlens_q cu_seqlens_k fixed_seed_offset? attn_mask?
  outputs: out softmax softmax_lse? seed_offset?
  attributes: {max_seqlen_q: long, max_seqlen_k: long, scale: float, dropout: float = 0.0, causal: bool = false, return_softmax: bool
      = false, is_test: bool = false, rng_name: string = "", varlen_padded: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flash_attn_varlen_qkvpacked_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flashmask_attention:
  inputs: q k v startend_row_indices fixed_seed_offset?
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float = 0.0, causal: bool = false, return_softmax: bool = false, is_test: bool = false, rng_name: string
      = ""}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flashmask_attention_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
flashmask_attention_v2:
  inputs: q k v startend_row_indices block_mask?
  outputs: out softmax_lse
  attributes: {softmax_scale: float, is_causal: bool}
  before:
    3.3.1: {inputs: q k v startend_row_indices}
  releases: [3.2.2, 3.3.1]
flashmask_attention_v2_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
flatten:
  inputs: X
  outputs: Out
  attributes: {axis: int = 1}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
flatten2:
  inputs: X
  outputs: Out XShape?
  attributes: {axis: int = 1}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, mkldnn_data_type: string = "float32"}
    2.6.2:
      outputs: Out XShape
      attributes: {use_mkldnn: null, mkldnn_data_type: null}
flatten2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flatten_contiguous_range:
  inputs: X
  outputs: Out XShape?
  attributes: {start_axis: int, stop_axis: int}
  before:
    3.0.0:
      attributes: {start_axis: int = 1, stop_axis: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flatten_contiguous_range_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
flip:
  inputs: X
  outputs: Out
  attributes: {axis: ints}
  before:
    2.6.2:
      attributes: {dims: ints, axis: null}
  history:
  - {since: 2.6.2, adds: axis, deletes: dims}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
floor:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fold:
  inputs: X
  outputs: Y
  attributes: {output_sizes: ints, kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
fold_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fp8_fp8_half_gemm_fused:
  inputs: x y bias?
  outputs: out
  attributes: {transpose_x: bool = false, transpose_y: bool = false, scale: float = 1.0, output_dtype: string = "float16",
    activation_type: string = "identity"}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fp8_gemm_blockwise:
  inputs: A A_scale B B_scale input_result bias pre_gelu workspace
  outputs: output pre_gelu_out workspace_out
  attributes: {transa: bool, transb: bool, grad: bool, accumulate: bool, use_split_accumulator: bool, math_sm_count: int,
    is_A_1d_scaled: bool, is_B_1d_scaled: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
fp8_quant_blockwise:
  inputs: x
  outputs: out scale out_transposed scale_transposed
  attributes: {epsilon: float, using_1x128_vec_quant: bool, input_transpose: bool, output_scale_transpose: bool, return_transpose_only: bool,
    using_e5m2: bool, using_pow2_scale: bool, using_ue8m0_scale: bool}
  before:
    3.3.1:
      attributes: {using_ue8m0_scale: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
fractional_max_pool2d:
  inputs: x
  outputs: out mask
  attributes: {output_size: ints, kernel_size: 'ints = [0, 0]', random_u: float = 0.0, return_mask: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fractional_max_pool2d_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fractional_max_pool3d:
  inputs: x
  outputs: out mask
  attributes: {output_size: ints, kernel_size: 'ints = [0, 0, 0]', random_u: float = 0.0, return_mask: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fractional_max_pool3d_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
frame:
  inputs: X
  outputs: Out
  attributes: {frame_length: int, hop_length: int, axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
frame_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
frobenius_norm:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
frobenius_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fsp:
  inputs: X Y
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
fsp_grad:
  effects: true
  releases: [2.6.2]
ftrl:
  inputs: Param SquaredAccumulator LinearAccumulator Grad LearningRate
  outputs: ParamOut SquaredAccumOut LinearAccumOut
  attributes: {l1: float = 0.0, l2: float = 0.0, lr_power: float = -0.5}
  constraints: {T: bfloat16 float16 float32}
full_int_array:
  inputs: ''
  outputs: out
  attributes: {value: longs, dtype: int = 5, place: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
fused_act_dequant:
  inputs: x x_scale
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_adam:
  inputs: Params* Grads* LearningRate Moments1* Moments2* Moments2Max* Beta1Pows* Beta2Pows* MasterParams* SkipUpdate?
  outputs: ParamsOut* Moments1Out* Moments2Out* Moments2MaxOut* Beta1PowsOut* Beta2PowsOut* MasterParamsOut*
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, chunk_size: int, weight_decay: float
      = 0.0, use_adamw: bool = false, multi_precision: bool = false, use_global_beta_pow: bool = false, amsgrad: bool
      = false}
  before:
    3.0.0:
      inputs: Params* Grads* LearningRate Moments1* Moments2* Beta1Pows* Beta2Pows* MasterParams* SkipUpdate?
      outputs: ParamsOut* Moments1Out* Moments2Out* Beta1PowsOut* Beta2PowsOut* MasterParamsOut*
      attributes: {amsgrad: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fused_bias_act:
  inputs: x bias? dequant_scales? shift? smooth?
  outputs: out
  attributes: {act_method: string = "gelu", compute_dtype: string = "default", quant_scale: float = -1.0, quant_round_type: int
      = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_bias_dropout_residual_layer_norm:
  inputs: X Residual Bias? LnScale? LnBias?
  outputs: Y BiasDropoutResidualOut? DropoutMaskOut? LnMean? LnVariance?
  attributes: {dropout_rate: float = 0.5, is_test: bool = false, dropout_fix_seed: bool = true, dropout_seed: int = 1,
    dropout_implementation: string = "downgrade_in_infer", ln_epsilon: float = 1e-05}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_bias_dropout_residual_layer_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_bias_residual_layernorm:
  inputs: x bias? residual? norm_weight? norm_bias?
  outputs: out residual_out? mean variance
  attributes: {epsilon: float, residual_alpha: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int,
    quant_max_bound: float, quant_min_bound: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_conv2d:
  inputs: Input Filter Bias? ResidualData?
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", dilations: 'ints
      = [1, 1]', groups: int = 1, data_format: string = "NCHW", fuse_activation: string = "", fuse_residual_connection: bool
      = false, force_fp32_output: bool = false}
  before:
    3.0.0:
      attributes: {mkldnn_data_type: string = "float32", use_mkldnn: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_conv2d_add_act:
  inputs: Input Filter Bias? ResidualData?
  outputs: Output Outputs*
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", dilations: 'ints
      = [1, 1]', groups: int = 1, data_format: string = "NCHW", activation: string = "relu", split_channels: 'ints = []',
    exhaustive_search: bool = false, workspace_size_MB: int = 32, fuse_alpha: float = 0.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_conv3d:
  inputs: Input Filter Bias? ResidualData?
  outputs: Output
  attributes: {strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', padding_algorithm: string = "EXPLICIT", dilations: 'ints
      = [1, 1]', groups: int = 1, data_format: string = "NCHW", fuse_activation: string = "", fuse_residual_connection: bool
      = false, force_fp32_output: bool = false}
  before:
    3.0.0:
      attributes: {mkldnn_data_type: string = "float32", use_mkldnn: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_dconv_drelu_dbn:
  inputs: grad_output weight grad_output_add? residual_input? bn1_eqscale? bn1_eqbias? conv_input? bn1_mean bn1_inv_std
    bn1_gamma bn1_beta bn1_input bn2_mean? bn2_inv_std? bn2_gamma? bn2_beta? bn2_input?
  outputs: grad_weight grad_bn1_input grad_bn1_gamma grad_bn1_beta grad_bn2_input? grad_bn2_gamma? grad_bn2_beta?
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, data_format: string,
    fuse_shortcut: bool, fuse_dual: bool, fuse_add: bool, exhaustive_search: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_dot_product_attention:
  inputs: q k v bias? cu_seqlen_q? cu_seqlen_kv?
  outputs: out softmax_out rng_state
  attributes: {scaling_factor: float, dropout_probability: float, is_training: bool = false, mask_type_str: string = "none",
    bias_type_str: string = "none"}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_dot_product_attention_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_dropout_add:
  inputs: x y seed_tensor? PTensor?
  outputs: out seed_offset
  attributes: {p: float, is_test: bool, mode: string, seed: int = 0, fix_seed: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_dropout_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elementwise_add:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fused_output_scale: float
      = 1.0, fused_unsqueeze2_axes: 'ints = []', scale_x: float = 1.0, scale_y: float = 1.0, scale_out: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elementwise_div:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fused_output_scale: float
      = 1.0, fused_unsqueeze2_axes: 'ints = []', scale_x: float = 1.0, scale_y: float = 1.0, scale_out: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elementwise_mul:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fused_output_scale: float
      = 1.0, fused_unsqueeze2_axes: 'ints = []', scale_x: float = 1.0, scale_y: float = 1.0, scale_out: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elementwise_sub:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fused_output_scale: float
      = 1.0, fused_unsqueeze2_axes: 'ints = []', scale_x: float = 1.0, scale_y: float = 1.0, scale_out: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elemwise_activation:
  inputs: X Y
  outputs: Out IntermediateOut?
  attributes: {functor_list: strings, axis: int = -1, scale: float = 0.0, save_intermediate_out: bool = false}
  before:
    2.6.2: {outputs: Out IntermediateOut}
  constraints: {T: bfloat16 float16 float32 float64}
fused_elemwise_activation_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_elemwise_add_activation:
  inputs: X Y
  outputs: Out IntermediateOut?
  attributes: {functor_list: strings, axis: int = -1, scale: float = 0.0, save_intermediate_out: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fused_elemwise_add_activation_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_embedding_eltwise_layernorm:
  inputs: Ids* Embs* Bias Scale
  outputs: Out
  attributes: {epsilon: float = 1e-05}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_embedding_fc_lstm:
  inputs: Ids Embeddings WeightH Bias H0? C0?
  outputs: Hidden Cell XX? BatchedInput? BatchedHidden? BatchedCell? ReorderedH0? ReorderedC0?
  attributes: {use_peepholes: bool = true, is_reverse: bool = false, use_seq: bool = true, gate_activation: string = "sigmoid",
    cell_activation: string = "tanh", candidate_activation: string = "tanh"}
  before:
    2.6.2: {outputs: Hidden Cell XX BatchedInput BatchedHidden BatchedCell ReorderedH0 ReorderedC0}
  constraints: {T: bfloat16 float16 float32 float64}
fused_embedding_seq_pool:
  inputs: W Ids
  outputs: Out
  attributes: {combiner: string = "sum", padding_idx: long = -1, grad_inplace: bool = false, is_sparse: bool = false,
    '@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@': bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
fused_embedding_seq_pool_grad:
  effects: true
  releases: [2.6.2]
fused_fc_elementwise_layernorm:
  inputs: X W Y Bias0? Scale? Bias1?
  outputs: Out Mean? Variance?
  attributes: {x_num_col_dims: int = 1, activation_type: string = "", epsilon: float = 1e-05, begin_norm_axis: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_linear_param_grad_add:
  inputs: x dout dweight? dbias?
  outputs: dweight_out dbias_out
  attributes: {multi_precision: bool = true, has_bias: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_matmul:
  inputs: X Y ResidualData?
  outputs: Out
  attributes: {trans_x: bool = false, trans_y: bool = false, matmul_alpha: float = 1.0, fuse_activation: string = "",
    fuse_alpha: float = 0.0, fuse_beta: float = 0.0, fused_output_scale: float = 1.0, fused_reshape_X: 'ints = []', fused_transpose_X: 'ints
      = []', fused_reshape_Y: 'ints = []', fused_transpose_Y: 'ints = []', fused_reshape_Out: 'ints = []', fused_transpose_Out: 'ints
      = []', mkldnn_data_type: string = "float32", Scale_x: float = 1.0, Scale_y: float = 1.0, Scale_in_eltwise: float
      = 0.0, Scale_out: float = 1.0, force_fp32_output: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_moe:
  inputs: x gate_weight ffn1_weight ffn1_scale? ffn1_bias? ffn2_weight ffn2_scale? ffn2_bias?
  outputs: out
  attributes: {quant_method: string = "None", moe_topk: int = 2, group_moe: bool = false, norm_topk_prob: bool = true}
  releases: [3.0.0]
fused_multi_transformer:
  inputs: x ln_scales* ln_biases* qkv_weights* qkv_biases* cache_kvs* pre_caches* rotary_tensor? beam_offset? time_step?
    seq_lengths? src_mask? out_linear_weights* out_linear_biases* ffn_ln_scales* ffn_ln_biases* ffn1_weights* ffn1_biases*
    ffn2_weights* ffn2_biases*
  outputs: cache_kv_outs* out
  attributes: {pre_layer_norm: bool = true, epsilon: float = 1e-05, residual_alpha: float = 1.0, dropout_rate: float =
      0.5, rotary_emb_dims: int = 0, is_test: bool = false, dropout_implementation: string = "downgrade_in_infer", act_method: string
      = "gelu", trans_qkvw: bool = true, ring_id: int = -1, norm_type: string = "layernorm", use_neox_rotary_style: bool
      = true, gqa_group_size: int = -1}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_multi_transformer_int8_xpu:
  inputs: x ln_scale* ln_bias* qkv_in_max* qkvw* qkv_bias* qkv_scales* out_linear_in_max* out_linear_w* out_linear_bias*
    out_linear_scales* ffn_ln_scale* ffn_ln_bias* ffn1_in_max* ffn1_weight* ffn1_bias* ffn1_scales* ffn2_in_max* ffn2_weight*
    ffn2_bias* ffn2_scales* cache_kv* pre_caches* rotary_pos_emb? time_step? seq_lengths? src_mask? gather_index? max_buffer
  outputs: out cache_kv_out*
  attributes: {pre_layer_norm: bool, rotary_emb_dims: int, epsilon: float, dropout_rate: float, is_test: bool, dropout_implementation: string,
    act_method: string, trans_qkvw: bool, ring_id: int, gather_axis: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_multi_transformer_xpu:
  inputs: x ln_scale* ln_bias* qkvw* qkvw_max* qkv_bias* out_linear_w* out_linear_wmax* out_linear_bias* ffn_ln_scale*
    ffn_ln_bias* ffn1_weight* ffn1_weight_max* ffn1_bias* ffn2_weight* ffn2_weight_max* ffn2_bias* cache_kv* pre_caches*
    rotary_pos_emb? time_step? seq_lengths? src_mask? gather_index? max_buffer
  outputs: out cache_kv_out*
  attributes: {pre_layer_norm: bool, rotary_emb_dims: int, epsilon: float, dropout_rate: float, is_test: bool, dropout_implementation: string,
    act_method: string, trans_qkvw: bool, ring_id: int, gather_axis: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_partial_rope:
  inputs: x cos sin
  outputs: out
  releases: [3.2.2, 3.3.1]
fused_partial_rope_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
fused_rms_norm_ext:
  inputs: x scale
  outputs: y invvar
  attributes: {epsilon: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_rms_norm_ext_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_rms_norm_quant:
  inputs: x bias? residual? norm_weight norm_bias?
  outputs: out residual_out? inv_var?
  attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float,
    quant_min_bound: float}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32}
fused_rms_norm_quant_grad:
  effects: true
  releases: [3.3.1]
fused_rotary_position_embedding:
  inputs: q k? v? sin? cos? position_ids?
  outputs: out_q out_k? out_v?
  attributes: {use_neox_rotary_style: bool = true, time_major: bool = false, rotary_emb_base: float = 10000.0}
  before:
    3.0.0:
      attributes: {time_major: null, rotary_emb_base: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_rotary_position_embedding_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_scale_bias_add_relu:
  inputs: x1 scale1 bias1 x2 scale2? bias2?
  outputs: out
  attributes: {fuse_dual: bool, exhaustive_search: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_scale_bias_relu_conv_bn:
  inputs: x w scale? bias? bn_scale bn_bias input_running_mean input_running_var
  outputs: out out_running_mean out_running_var saved_mean saved_var eq_scale eq_bias
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, data_format: string,
    momentum: float, epsilon: float, fuse_prologue: bool, exhaustive_search: bool, accumulation_count: long = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_seqpool_cvm:
  inputs: X* CVM
  outputs: Out*
  attributes: {pooltype: string = "SUM", pad_value: float = 0.0, use_cvm: bool = true, cvm_offset: int = 2}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
fused_seqpool_cvm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_softmax_mask:
  inputs: X Mask
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fused_softmax_mask_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_softmax_mask_upper_triangle:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
fused_softmax_mask_upper_triangle_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_softplus:
  inputs: X
  outputs: Out
  attributes: {beta: float = 1.0, threshold: float = 20.0, fuse_activation: string = "", fuse_alpha: float = 0.0, fuse_beta: float
      = 0.0}
  releases: [2.6.2, 3.3.1]
fused_stack_quant:
  inputs: x*
  outputs: out scale
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_stack_transpose_quant:
  inputs: x*
  outputs: out scale
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_swiglu_weighted_bwd:
  inputs: o1 do2_s unzipped_probs
  outputs: do1 probs_grad o2_s
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_token_prune:
  inputs: Attn X Mask NewMask
  outputs: SlimmedX CLSInds
  attributes: {keep_first_token: bool = true, keep_order: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_transpose:
  inputs: X
  outputs: Out XShape?
  attributes: {axis: ints, fused_squeeze2_axes: 'ints = []', fused_unsqueeze2_axes: 'ints = []', fused_reshape2_shape: 'ints
      = []', scale: float = 1.0, shift: float = 0.0, output_data_type: string = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
fused_transpose_split_quant:
  inputs: x input_scales? TokensPerExpertTensor? TokensPerExpertTensorList*
  outputs: out* scales*
  attributes: {tokens_per_expert: longs, pow_2_scales: bool = false}
  before:
    3.2.2: {inputs: 'x TokensPerExpertTensor? TokensPerExpertTensorList*'}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_transpose_wlch_split_quant:
  inputs: x TokensPerExpertTensor? TokensPerExpertTensorList*
  outputs: out* scales*
  attributes: {tokens_per_expert: longs, pow_2_scales: bool = false}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_weighted_swiglu_act_quant:
  inputs: x prob?
  outputs: out scale
  attributes: {using_pow2_scaling: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
fusion_group:
  inputs: Inputs*
  outputs: Outs*
  attributes: {outs_dtype: 'ints = []', inputs_dtype: 'ints = []', func_name: string = "", type: int = 0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
fusion_gru:
  inputs: X H0? WeightX WeightH Bias?
  outputs: ReorderedH0? XX? BatchedInput? BatchedOut? Hidden
  attributes: {activation: string = "tanh", gate_activation: string = "sigmoid", is_reverse: bool = false, use_seq: bool
      = true, origin_mode: bool = false, force_fp32_output: bool = false}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, mkldnn_data_type: string = "float32", Scale_data: float = 1.0, Shift_data: float
          = 0.0, Scale_weights: 'floats = [1.0]'}
    2.6.2:
      outputs: ReorderedH0 XX BatchedInput BatchedOut Hidden
      attributes: {use_mkldnn: null, mkldnn_data_type: null, Scale_data: null, Shift_data: null, Scale_weights: null,
        force_fp32_output: null}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_lstm:
  inputs: X WeightX WeightH Bias H0? C0?
  outputs: Hidden Cell XX? BatchedInput? BatchedHidden? BatchedCell? ReorderedH0? ReorderedC0? CheckedCell?
  attributes: {use_peepholes: bool = true, is_reverse: bool = false, use_seq: bool = true, gate_activation: string = "sigmoid",
    cell_activation: string = "tanh", candidate_activation: string = "tanh", Scale_data: float = 1.0, Shift_data: float
      = 0.0, Scale_weights: 'floats = [1.0]', force_fp32_output: bool = false}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, mkldnn_data_type: string = "float32"}
    2.6.2:
      outputs: Hidden Cell XX BatchedInput BatchedHidden BatchedCell ReorderedH0 ReorderedC0 CheckedCell
      attributes: {use_mkldnn: null, mkldnn_data_type: null, Scale_data: null, Shift_data: null, Scale_weights: null,
        force_fp32_output: null}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_repeated_fc_relu:
  inputs: X W* Bias*
  outputs: ReluOut* Out
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqconv_eltadd_relu:
  inputs: X Filter Bias
  outputs: Out ColMat?
  attributes: {contextLength: int, contextStart: int = 0, contextStride: int = 1}
  before:
    2.6.2: {outputs: Out ColMat}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqexpand_concat_fc:
  inputs: X* FCWeight FCBias?
  outputs: Out FCOut?
  attributes: {fc_activation: string = "identity"}
  before:
    2.6.2: {outputs: Out FCOut}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqpool_concat:
  inputs: X*
  outputs: Out
  attributes: {pooltype: string = "SUM", axis: int = 1}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqpool_cvm_concat:
  inputs: X* CVM
  outputs: Out
  attributes: {pooltype: string = "SUM", use_cvm: bool = true, axis: int = 1}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_squared_mat_sub:
  inputs: X Y
  outputs: SquaredX? SquaredY? SquaredXY? Out
  attributes: {scalar: float = 1.0}
  before:
    2.6.2: {outputs: SquaredX SquaredY SquaredXY Out}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_transpose_flatten_concat:
  inputs: X*
  outputs: Out
  attributes: {trans_axis: ints, flatten_axis: int, concat_axis: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gammaincc:
  inputs: x y
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
gammaincc_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
gammaln:
  inputs: x
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
gammaln_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
gather:
  inputs: X Index Axis?
  outputs: Out
  attributes: {axis: int = 0}
  before:
    2.6.2:
      inputs: X Index
      attributes: {overwrite: bool = true, axis: null}
  history:
  - {since: 2.6.2, adds-inputs: Axis}
gather_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gather_nd: {inputs: X Index, outputs: Out}
gather_nd_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gather_p:
  inputs: X IndexTensor?
  outputs: Y
  attributes: {axis: long, index: 'longs = [0]'}
  releases: [2.6.2]
gather_tree:
  inputs: Ids Parents
  outputs: Out
  constraints: {T: int32 int64}
gaussian_inplace:
  inputs: x
  outputs: out
  attributes: {mean: float = 0.0, std: float = 1.0, seed: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_inplace_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gaussian_random:
  inputs: ShapeTensor? ShapeTensorList*
  outputs: Out
  attributes: {shape: 'longs = []', mean: float = 0.0, std: float = 1.0, seed: int = 0, dtype: int = 5}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_random_batch_size_like:
  inputs: Input
  outputs: Out
  attributes: {shape: ints, input_dim_idx: int = 0, output_dim_idx: int = 0, mean: float = 0.0, std: float = 1.0, seed: int
      = 0, dtype: int = 5}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
ge_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
gelu:
  inputs: X
  outputs: Out
  attributes: {approximate: bool = false}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
gelu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gemm_epilogue:
  inputs: input w bias?
  outputs: out
  attributes: {in_num_col_dims: int = 1, activation_type: string = "", padding_weights: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
generate_mask_labels:
  inputs: ImInfo GtClasses IsCrowd GtSegms Rois LabelsInt32
  outputs: MaskRois RoiHasMaskInt32 MaskInt32
  attributes: {num_classes: int, resolution: int}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
generate_proposal_labels:
  inputs: RpnRois GtClasses IsCrowd GtBoxes ImInfo MaxOverlap?
  outputs: Rois LabelsInt32 BboxTargets BboxInsideWeights BboxOutsideWeights MaxOverlapWithGT
  attributes: {batch_size_per_im: int, fg_fraction: float, fg_thresh: float, bg_thresh_hi: float, bg_thresh_lo: float,
    bbox_reg_weights: floats, class_nums: int, use_random: bool = true, is_cascade_rcnn: bool = false, is_cls_agnostic: bool
      = false}
  before:
    2.6.2: {inputs: RpnRois GtClasses IsCrowd GtBoxes ImInfo, outputs: Rois LabelsInt32 BboxTargets BboxInsideWeights
        BboxOutsideWeights}
  releases: [1.8.5, 2.6.2]
  history:
  - {since: 2.6.2, adds-outputs: MaxOverlapWithGT}
  - {since: 2.6.2, adds-inputs: MaxOverlap}
  constraints: {T: bfloat16 float16 float32 float64}
generate_proposals:
  inputs: Scores BboxDeltas ImInfo Anchors Variances
  outputs: RpnRois RpnRoiProbs RpnRoisNum?
  attributes: {pre_nms_topN: int, post_nms_topN: int, nms_thresh: float, min_size: float, eta: float}
  before:
    2.6.2: {outputs: 'RpnRois RpnRoiProbs RpnRoisLod?'}
  history:
  - {since: 2.6.2, deletes: RpnRoisLod}
  - {since: 2.6.2, adds-outputs: RpnRoisNum}
  constraints: {T: bfloat16 float16 float32 float64}
generate_proposals_v2:
  inputs: Scores BboxDeltas ImShape Anchors Variances
  outputs: RpnRois RpnRoiProbs RpnRoisNum?
  attributes: {pre_nms_topN: int, post_nms_topN: int, nms_thresh: float, min_size: float, eta: float, pixel_offset: bool
      = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 2.6.2, adds: pixel_offset}
  constraints: {T: bfloat16 float16 float32 float64}
generate_sequence_xpu:
  inputs: x
  outputs: out
  attributes: {dtype: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
get_float_status:
  inputs: FloatStatus
  outputs: FloatStatusOut
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32}
get_places:
  inputs: ''
  outputs: Out
  attributes: {device_count: int = 0, device_type: string = "AUTO"}
  releases: [1.8.5, 2.6.2]
get_tensor_from_selected_rows:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
global_gather:
  inputs: X local_count global_count
  outputs: Out
  attributes: {ring_id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, deletes: use_calc_stream}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
global_scatter:
  inputs: X local_count global_count
  outputs: Out
  attributes: {ring_id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, deletes: use_calc_stream}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
grad_add:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
graph_khop_sampler:
  inputs: Row Col_Ptr X Eids?
  outputs: Out_Src Out_Dst Sample_Index Reindex_X Out_Eids
  attributes: {sample_sizes: ints, return_eids: bool}
  before:
    3.0.0:
      inputs: Row Eids? Col_Ptr X
      outputs: Out_Src Out_Dst Sample_Index Reindex_X Out_Eids?
      attributes: {sample_sizes: 'ints = []', return_eids: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
graph_reindex:
  inputs: X Neighbors Count HashTable_Value? HashTable_Index?
  outputs: Reindex_Src Reindex_Dst Out_Nodes
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
graph_sample_neighbors:
  inputs: Row Col_Ptr X Eids? Perm_Buffer?
  outputs: Out Out_Count Out_Eids
  attributes: {sample_size: int, return_eids: bool, flag_perm_buffer: bool}
  before:
    3.0.0:
      attributes: {sample_size: int = -1, return_eids: bool = false, flag_perm_buffer: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
graph_send_recv:
  inputs: X Src_index Dst_index Out_size?
  outputs: Out Dst_count?
  attributes: {reduce_op: string = "SUM", out_size: 'longs = [0]'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
graph_send_recv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
graph_send_ue_recv:
  inputs: X Y Src_index Dst_index Out_size?
  outputs: Out Dst_count?
  attributes: {message_op: string = "ADD", reduce_op: string = "SUM", out_size: 'longs = [0]'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
graph_send_ue_recv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
graph_send_uv:
  inputs: x y src_index dst_index
  outputs: out
  attributes: {message_op: string = "ADD"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
graph_send_uv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
greater_equal:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
greater_than:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
grid_sampler:
  inputs: X Grid
  outputs: Output
  attributes: {mode: string = "bilinear", padding_mode: string = "zeros", align_corners: bool = true}
  before:
    2.6.2:
      attributes: {use_cudnn: bool = true, mode: null, padding_mode: null, align_corners: null}
  history:
  - {since: 2.6.2, adds: mode}
  constraints: {T: bfloat16 float16 float32 float64}
grid_sampler_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
group_norm:
  inputs: X Scale? Bias?
  outputs: Y Mean? Variance?
  attributes: {epsilon: float = 1e-05, groups: int = -1, data_layout: string = "NCHW"}
  before:
    2.6.2:
      outputs: Y Mean Variance
      attributes: {groups: int}
  constraints: {T: bfloat16 float16 float32 float64}
group_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
group_norm_silu_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {groups: int = -1, epsilon: double = 1e-05}
  before:
    3.3.1:
      attributes: {epsilon: float = 1e-05}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
gru:
  inputs: Input H0? Weight Bias?
  outputs: BatchGate? BatchResetHiddenPrev? BatchHidden? Hidden
  attributes: {activation: string = "tanh", gate_activation: string = "sigmoid", is_reverse: bool = false, origin_mode: bool
      = false, is_test: bool = false}
  before:
    3.0.0:
      attributes: {is_test: null}
    2.6.2: {outputs: BatchGate BatchResetHiddenPrev BatchHidden Hidden}
  constraints: {T: bfloat16 float16 float32 float64}
gru_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gru_unit:
  inputs: Input HiddenPrev Weight Bias?
  outputs: Gate? ResetHiddenPrev? Hidden
  attributes: {activation: int = 2, gate_activation: int = 1, origin_mode: bool = false}
  before:
    2.6.2: {outputs: Gate ResetHiddenPrev Hidden}
  constraints: {T: bfloat16 float16 float32 float64}
gru_unit_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
gt_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
gumbel_softmax:
  inputs: X
  outputs: Out
  attributes: {temperature: float = 1.0, hard: bool = false, axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
gumbel_softmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
hard_shrink:
  inputs: X
  outputs: Out
  attributes: {threshold: float = 0.5}
  history:
  - {since: 2.6.2, behaviour: true}
  constraints: {T: bfloat16 float16 float32 float64}
hard_shrink_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
hard_sigmoid:
  inputs: X
  outputs: Out
  attributes: {slope: float = 0.2, offset: float = 0.5}
  constraints: {T: bfloat16 float16 float32 float64}
hard_sigmoid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
hard_swish:
  inputs: X
  outputs: Out
  attributes: {threshold: float = 6.0, scale: float = 6.0, offset: float = 3.0}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
hard_swish_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
hash:
  inputs: X
  outputs: Out
  attributes: {num_hash: int = 1, mod_by: long = 100000, ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE: bool = true}
  before:
    3.0.0:
      attributes: {'@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@': bool = true, ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE: null}
  constraints: {T: int32 int64}
heter_listen_and_serv:
  inputs: X*
  outputs: ''
  attributes: {endpoint: 'string = "127.0.0.1:6164"', pserver_id: int = -1, message_to_block_id: 'strings = []', distributed_mode: int
      = 0, optimize_blocks: 'graphs = []', fanin: int = 1, rpc_exec_thread_num: int = 1}
  releases: [2.6.2, 3.0.0]
hierarchical_sigmoid:
  inputs: X W Label PathTable? PathCode? Bias?
  outputs: Out PreOut? W_Out?
  attributes: {num_classes: int = 2, trainer_id: int = 0, height_sections: 'longs = []', epmap: 'strings = []', table_names: 'strings
      = []', is_sparse: bool = false}
  before:
    2.6.2:
      outputs: Out PreOut W_Out
      attributes: {remote_prefetch: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
hierarchical_sigmoid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
hinge_loss:
  inputs: Logits Labels
  outputs: Loss
  constraints: {T: bfloat16 float16 float32}
hinge_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
histogram:
  inputs: X Weight?
  outputs: Out
  attributes: {bins: long = 100, min: float = 0.0, max: float = 0.0, density: bool = false}
  before:
    3.0.0:
      inputs: X
      attributes: {min: int = 0, max: int = 0, density: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, adds-inputs: Weight, adds: density}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
huber_loss:
  inputs: X Y
  outputs: Out Residual?
  attributes: {delta: float}
  before:
    2.6.2: {outputs: Residual Out}
  constraints: {T: bfloat16 float16 float32 float64}
huber_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
i0:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
i0_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
i0e:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
i0e_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
i1:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
i1_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
i1e:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
i1e_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
identity_loss:
  inputs: X
  outputs: Out
  attributes: {reduction: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
identity_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
im2sequence:
  inputs: X Y?
  outputs: Out
  attributes: {kernels: ints, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0, 0, 0]', out_stride: 'ints = [1, 1]'}
  constraints: {T: bfloat16 float16 float32}
im2sequence_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
imag:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: complex128 complex64}
imag_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
increment:
  inputs: X
  outputs: Out
  attributes: {step: float = 1.0}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_add:
  inputs: X Index AddValue
  outputs: Out
  attributes: {axis: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_elementwise_get:
  inputs: x index*
  outputs: Out
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_stride: longs, slice_offset: long = 0,
    accumulate: bool = true, is_combined: bool = false}
  before:
    3.2.2:
      attributes: {is_combined: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_get_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put:
  inputs: x index* ValueTensor?
  outputs: out
  attributes: {value: float, input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_with_tensor:
  inputs: x index* value
  outputs: Out
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  before:
    3.3.1: {outputs: out}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_with_tensor_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
index_put:
  inputs: x indices* value
  outputs: out
  attributes: {accumulate: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_put_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_sample:
  inputs: X Index
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
index_sample_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_select:
  inputs: X Index
  outputs: Out
  attributes: {dim: int = 0}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
index_select_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_select_strided:
  inputs: x
  outputs: out
  attributes: {index: long, axis: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
index_select_strided_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
inplace_abn:
  inputs: X Scale Bias Mean Variance MomentumTensor?
  outputs: Y MeanOut VarianceOut SavedMean SavedVariance ReserveSpace?
  attributes: {is_test: bool = false, momentum: float = 0.9, epsilon: float = 1e-05, data_layout: string = "NCHW", use_mkldnn: bool
      = false, fuse_with_relu: bool = false, use_global_stats: bool = false, trainable_statistics: bool = false, activation: string
      = "", alpha: float = 0.1, use_sync_bn: bool = false}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
instance_norm:
  inputs: X Scale? Bias?
  outputs: Y SavedMean? SavedVariance?
  attributes: {epsilon: float = 1e-05}
  before:
    2.6.2: {inputs: X Scale Bias, outputs: Y SavedMean SavedVariance}
  history:
  - {since: 2.6.2, changes: Bias Scale}
  constraints: {T: bfloat16 float16 float32 float64}
instance_norm_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
instance_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
int_bincount:
  inputs: x
  outputs: out
  attributes: {low: long, high: long, dtype: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
interp_antialias:
  inputs: x out_size? size_tensor* scale_tensor?
  outputs: output
  attributes: {data_format: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'doubles = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
interp_antialias_grad:
  effects: true
  releases: [3.3.1]
inverse:
  inputs: Input
  outputs: Output
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
inverse_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
iou_similarity:
  inputs: X Y
  outputs: Out
  attributes: {box_normalized: bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
is_empty:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isclose:
  inputs: Input Other Rtol? Atol?
  outputs: Out
  attributes: {rtol: string = "1e-5", atol: string = "1e-8", equal_nan: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
isfinite:
  inputs: X
  outputs: Out
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isfinite_v2:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
isinf:
  inputs: X
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isinf_v2:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
isnan:
  inputs: X
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isnan_v2:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
kldiv_loss:
  inputs: X Target
  outputs: Loss
  attributes: {reduction: string = "mean", log_target: bool = false}
  before:
    3.0.0:
      attributes: {log_target: null}
  history:
  - {since: 3.0.0, adds: log_target}
  constraints: {T: bfloat16 float16 float32 float64}
kldiv_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
kron:
  inputs: X Y
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
kron_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
kthvalue:
  inputs: X
  outputs: Out Indices
  attributes: {k: int = 1, axis: int = -1, keepdim: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
kthvalue_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
l1_norm:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32}
l1_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
label_smooth:
  inputs: X PriorDist?
  outputs: Out
  attributes: {epsilon: float = 0.0}
  constraints: {T: bfloat16 float16 float32 float64}
label_smooth_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lamb:
  inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow MasterParam? SkipUpdate?
  outputs: ParamOut Moment1Out Moment2Out Beta1PowOut? Beta2PowOut? MasterParamOut?
  attributes: {weight_decay: float, beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-06, always_adapt: bool
      = false, multi_precision: bool = false}
  before:
    2.6.2:
      inputs: Param Grad LearningRate Moment1 Moment2 Beta1Pow Beta2Pow
      outputs: ParamOut Moment1Out Moment2Out
      attributes: {always_adapt: null, multi_precision: null}
  history:
  - {since: 2.6.2, adds-outputs: Beta1PowOut Beta2PowOut}
  constraints: {T: bfloat16 float16 float32 float64}
lars_momentum:
  inputs: Param* Grad* Velocity* LearningRate* MasterParam*
  outputs: ParamOut* VelocityOut* MasterParamOut*
  attributes: {mu: float, lars_coeff: float = 0.001, lars_weight_decay: 'floats = [0.0005]', epsilon: float = 0.0, multi_precision: bool
      = false, rescale_grad: float = 1.0}
  before:
    2.6.2:
      inputs: Param Grad Velocity LearningRate
      outputs: ParamOut VelocityOut
      attributes: {lars_weight_decay: float = 0.0005, epsilon: null, multi_precision: null, rescale_grad: null}
  constraints: {T: bfloat16 float16 float32 float64}
layer_norm:
  inputs: X Scale? Bias?
  outputs: Y Mean? Variance?
  attributes: {epsilon: float = 1e-05, begin_norm_axis: int = 1}
  before:
    2.6.2: {outputs: Y Mean Variance}
  constraints: {T: bfloat16 float16 float32 float64}
layer_norm_act_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float, act_type: int, act_param: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
layer_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
layer_norm_relu_xpu:
  inputs: x scale? bias?
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float = 1e-05}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
leaky_relu:
  inputs: X
  outputs: Out
  attributes: {alpha: float = 0.02}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false}
  history:
  - {since: 2.6.2, behaviour: true}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
leaky_relu_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lerp:
  inputs: X Y Weight
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
lerp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
less_equal:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
less_than:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
lgamma:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
lgamma_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
limit_by_capacity:
  inputs: expert_count capacity
  outputs: Out
  attributes: {n_worker: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
linear_chain_crf:
  inputs: Emission Transition Label Length?
  outputs: Alpha? EmissionExps? TransitionExps? LogLikelihood
  before:
    2.6.2: {outputs: Alpha EmissionExps TransitionExps LogLikelihood}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
linear_chain_crf_grad:
  effects: true
  releases: [2.6.2]
linear_interp:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: float = 0.0, interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1, use_mkldnn: bool = false}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
linear_interp_grad:
  effects: true
  releases: [2.6.2]
linear_interp_v2:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'floats = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
linear_interp_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
linear_v2:
  inputs: input weight bias
  outputs: out
  attributes: {transpose_weight: bool = false}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
linear_v2_grad:
  effects: true
  releases: [3.3.1]
linspace:
  inputs: Start Stop Num
  outputs: Out
  attributes: {dtype: int}
  before:
    2.6.2:
      attributes: {dtype: null}
  history:
  - {since: 2.6.2, adds: dtype}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
listen_and_serv:
  inputs: X*
  outputs: ''
  attributes: {endpoint: 'string = "127.0.0.1:6164"', pserver_id: int = -1, grad_to_block_id: 'strings = []', distributed_mode: int
      = 0, dc_asgd: bool = false, optimize_blocks: 'graphs = []', prefetch_var_name_to_block_id: 'strings = []', sparse_grad_to_param: 'strings
      = []', Fanin: int = 1, checkpint_block_id: int = -1, lr_decay_block_id: int = -1, rpc_get_thread_num: int = 1, rpc_send_thread_num: int
      = 1, rpc_prefetch_thread_num: int = 1}
  releases: [1.8.5, 2.6.2, 3.0.0]
llm_int8_linear:
  inputs: x weight bias? weight_scale
  outputs: out
  attributes: {threshold: float = 6.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
load:
  inputs: ''
  outputs: Out
  attributes: {load_as_fp16: bool = false, file_path: string, seek: long = -1, shape: 'longs = []'}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
load_combine:
  inputs: ''
  outputs: Out*
  attributes: {load_as_fp16: bool = false, file_path: string, model_from_memory: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
locality_aware_nms:
  inputs: BBoxes Scores
  outputs: Out
  attributes: {background_label: int = -1, score_threshold: float, nms_top_k: int, nms_threshold: float = 0.3, nms_eta: float
      = 1.0, keep_top_k: int, normalized: bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
lod_array_length: {inputs: X, outputs: Out}
lod_rank_table:
  inputs: X
  outputs: Out
  attributes: {level: int = 0}
  releases: [1.8.5, 2.6.2]
lod_reset:
  inputs: X Y?
  outputs: Out
  attributes: {target_lod: 'ints = []', append: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
lod_reset_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lod_tensor_to_array:
  inputs: X RankTable
  outputs: Out
  releases: [1.8.5, 2.6.2]
log:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log10:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log10_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log1p:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log1p_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log2:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log_loss:
  inputs: Predicted Labels
  outputs: Loss
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32}
log_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
log_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
log_softmax:
  inputs: X
  outputs: Out
  attributes: {axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
log_softmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
logcumsumexp:
  inputs: X
  outputs: Out
  attributes: {axis: int = -1, flatten: bool = false, exclusive: bool = false, reverse: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
logcumsumexp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
logical_and: {inputs: X Y, outputs: Out}
logical_not: {inputs: X, outputs: Out}
logical_or: {inputs: X Y, outputs: Out}
logical_xor: {inputs: X Y, outputs: Out}
logit:
  inputs: X
  outputs: Out
  attributes: {eps: float = 1e-06}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
logit_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
logsigmoid:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
logsigmoid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
logspace:
  inputs: Start Stop Num Base
  outputs: Out
  attributes: {dtype: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
logsumexp:
  inputs: X
  outputs: Out
  attributes: {axis: 'ints = []', keepdim: bool = false, reduce_all: bool = false}
  before:
    3.2.2:
      attributes: {axis: 'ints = [0]'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
logsumexp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lookup_sparse_table:
  inputs: W Ids
  outputs: Out
  attributes: {padding_idx: long = -1, auto_grown_table: bool = true, is_test: bool = false}
  releases: [1.8.5]
lookup_table:
  inputs: W Ids
  outputs: Out
  attributes: {is_sparse: bool = false, is_distributed: bool = false, padding_idx: long = -1, remote_prefetch: bool =
      false, entry_config: string = "", is_test: bool = false, entry: string = "none", table_class: string = "none", table_names: 'strings
      = []', trainer_id: int = 0, slot: int = 0, grad_inplace: bool = false, epmap: 'strings = []', height_sections: 'longs
      = []'}
  before:
    2.6.2:
      attributes: {entry_config: null, is_test: null, entry: null, table_class: null, slot: null}
  history:
  - {since: 2.6.2, adds: entry_config}
  constraints: {T: bfloat16 float16 float32 float64 int16 int8}
lookup_table_dequant:
  inputs: W Ids
  outputs: Out
  attributes: {padding_idx: long = -1}
  constraints: {T: bfloat16 float16 float32}
lookup_table_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lookup_table_v2:
  inputs: Ids W
  outputs: Out
  attributes: {padding_idx: long = -1}
  before:
    2.6.2:
      inputs: W Ids
      attributes: {is_sparse: bool = false, is_distributed: bool = false, remote_prefetch: bool = false, trainer_id: int
          = 0, height_sections: 'longs = []', epmap: 'strings = []', table_names: 'strings = []'}
  history:
  - {since: 2.6.2, behaviour: true}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int8}
lookup_table_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lp_pool2d:
  inputs: x KernelSizeTensor? KernelSizeTensorList*
  outputs: out
  attributes: {kernel_size: longs, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', ceil_mode: bool = false, exclusive: bool
      = true, data_format: string = "NCHW", pooling_type: string = "", global_pooling: bool = false, adaptive: bool =
      false, padding_algorithm: string = "EXPLICIT", norm_type: float = 0.0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
lp_pool2d_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
lrn:
  inputs: X
  outputs: Out MidOut
  attributes: {n: int = 5, k: float = 2.0, alpha: float = 0.0001, beta: float = 0.75, data_format: string = "AnyLayout"}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, is_test: bool = false}
  constraints: {T: bfloat16 float16 float32}
lrn_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lstm:
  inputs: Input H0? C0? Weight Bias
  outputs: Hidden Cell BatchGate? BatchCellPreAct?
  attributes: {use_peepholes: bool = true, is_reverse: bool = false, is_test: bool = false, gate_activation: string =
      "sigmoid", cell_activation: string = "tanh", candidate_activation: string = "tanh"}
  before:
    2.6.2:
      outputs: Hidden Cell BatchGate BatchCellPreAct
      attributes: {is_test: null}
  constraints: {T: bfloat16 float16 float32 float64}
lstm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lstm_unit:
  inputs: X C_prev
  outputs: C H
  attributes: {forget_bias: float = 0.0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
lstmp:
  inputs: Input H0? C0? Weight ProjWeight Bias
  outputs: Projection Cell BatchGate BatchCellPreAct BatchHidden
  attributes: {use_peepholes: bool = true, is_reverse: bool = false, cell_clip: float = 0.0, proj_clip: float = 0.0, gate_activation: string
      = "sigmoid", cell_activation: string = "tanh", candidate_activation: string = "tanh", proj_activation: string =
      "tanh"}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
lstsq:
  inputs: X Y
  outputs: Solution Residuals? Rank SingularValues
  attributes: {rcond: float = 0.0, driver: string = "gels"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 2.6.2, adds-outputs: Residuals}
  constraints: {T: bfloat16 float16 float32 float64}
lu:
  inputs: X
  outputs: Out Pivots Infos
  attributes: {pivots: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
lu_solve:
  inputs: b lu pivots
  outputs: out
  attributes: {trans: string}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_solve_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
lu_unpack:
  inputs: X Pivots
  outputs: Pmat L U
  attributes: {unpack_ludata: bool = true, unpack_pivots: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_unpack_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
margin_cross_entropy:
  inputs: Logits Label
  outputs: Softmax Loss
  attributes: {return_softmax: bool = false, ring_id: int = 0, rank: int = 0, nranks: int = 1, margin1: float = 1.0, margin2: float
      = 0.5, margin3: float = 0.0, scale: float = 64.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
margin_cross_entropy_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
margin_rank_loss:
  inputs: X1 X2 Label
  outputs: Activated Out
  attributes: {margin: float = 0.0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
mask_adaptive_xpu:
  inputs: mask
  outputs: length seq_lod pad_seq_len
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
masked_fill:
  inputs: x mask value
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_fill_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_multihead_attention:
  inputs: x cache_kv bias? src_mask? cum_offsets? sequence_lengths? rotary_tensor? beam_cache_offset? qkv_out_scale? out_shift?
    out_smooth?
  outputs: out cache_kv_out beam_cache_offset_out
  attributes: {seq_len: int, rotary_emb_dims: int, use_neox_rotary_style: bool = false, compute_dtype: string = "default",
    out_scale: float = -1.0, quant_round_type: int = 1, quant_max_bound: float = 127.0, quant_min_bound: float = -127.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
masked_select:
  inputs: X Mask
  outputs: Y
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
masked_select_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
match_matrix_tensor:
  inputs: X Y W
  outputs: Out Tmp
  attributes: {dim_t: int = 1}
  constraints: {T: bfloat16 float16 float32}
match_matrix_tensor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matmul:
  inputs: X Y
  outputs: Out
  attributes: {transpose_X: bool = false, transpose_Y: bool = false, alpha: float = 1.0, use_mkldnn: bool = false, use_quantizer: bool
      = false, mkldnn_data_type: string = "float32", Scale_x: float = 1.0, Scale_y: float = 1.0, Scale_out: float = 1.0,
    force_fp32_output: bool = false, head_number: int = 1}
  before:
    2.6.2:
      attributes: {fused_reshape_Out: 'ints = []', fused_transpose_Out: 'ints = []', mkldnn_data_type: null}
  history:
  - {since: 2.6.2, adds: fused_reshape_Y}
  constraints: {T: bfloat16 float16 float32 float64}
matmul_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matmul_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matmul_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
matmul_v2:
  inputs: X Y
  outputs: Out
  attributes: {trans_x: bool = false, trans_y: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
matmul_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matmul_v2_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matmul_v2_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matrix_nms:
  inputs: BBoxes Scores
  outputs: Out Index RoisNum?
  attributes: {score_threshold: float, nms_top_k: int, keep_top_k: int, post_threshold: float = 0.0, use_gaussian: bool
      = false, gaussian_sigma: float = 2.0, background_label: int = 0, normalized: bool = true}
  before:
    2.6.2: {outputs: Out Index}
  history:
  - {since: 2.6.2, adds-outputs: RoisNum}
  constraints: {T: bfloat16 float16 float32 float64}
matrix_power:
  inputs: X
  outputs: Out
  attributes: {n: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_power_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
matrix_rank:
  inputs: X TolTensor?
  outputs: Out
  attributes: {tol: float = 0.0, hermitian: bool = false, use_default_tol: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_rank_atol_rtol:
  inputs: x atol rtol?
  outputs: out
  attributes: {hermitian: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
max_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
max_pool2d_v2:
  inputs: x
  outputs: out saved_idx?
  attributes: {kernel_size: ints, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', data_format: string = "NCHW", global_pooling: bool
      = false, adaptive: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
max_pool2d_v2_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
max_pool2d_with_index:
  inputs: X
  outputs: Out Mask
  attributes: {ksize: ints, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', global_pooling: bool = false, adaptive: bool
      = false, ceil_mode: bool = false}
  before:
    3.0.0:
      attributes: {ceil_mode: null}
  history:
  - {since: 3.0.0, adds: ceil_mode}
  constraints: {T: bfloat16 float16 float32 float64}
max_pool2d_with_index_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
max_pool3d_with_index:
  inputs: X
  outputs: Out Mask
  attributes: {ksize: ints, strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', global_pooling: bool = false, adaptive: bool
      = false, ceil_mode: bool = false}
  before:
    3.0.0:
      attributes: {ceil_mode: null}
  history:
  - {since: 3.0.0, adds: ceil_mode}
  constraints: {T: bfloat16 float16 float32 float64}
max_pool3d_with_index_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
max_sequence_len:
  inputs: RankTable
  outputs: Out
  releases: [1.8.5, 2.6.2]
max_with_index:
  inputs: x DimTensor?
  outputs: values indices
  attributes: {dim: long, keepdim: bool = false, flatten: bool = false}
  releases: [3.2.2, 3.3.1]
max_with_index_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
maxout:
  inputs: X
  outputs: Out
  attributes: {groups: int, axis: int = 1}
  constraints: {T: bfloat16 float16 float32 float64}
maxout_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
mean:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
mean_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
mean_iou:
  inputs: Predictions Labels InWrongs* InCorrects* InMeanIou*
  outputs: OutMeanIou OutWrong OutCorrect
  attributes: {num_classes: int}
  releases: [1.8.5]
  constraints: {T: int32 int64}
median:
  inputs: x AxisTensor? AxisTensorList*
  outputs: out medians
  attributes: {axis: 'longs = []', keepdim: bool = true, mode: string = "avg"}
  releases: [3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
median_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
memcpy:
  inputs: X
  outputs: Out
  attributes: {dst_place_type: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
memcpy_d2h:
  inputs: X
  outputs: Out
  attributes: {dst_place_type: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
memcpy_h2d:
  inputs: X
  outputs: Out
  attributes: {dst_place_type: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
memory_efficient_attention:
  inputs: query key value bias? cu_seqlens_q? cu_seqlens_k? causal_diagonal? seqlen_k?
  outputs: output logsumexp seed_and_offset
  attributes: {max_seqlen_q: long, max_seqlen_k: long, causal: bool, dropout_p: double, scale: float, is_test: bool}
  before:
    3.0.0:
      inputs: query key value bias? cu_seqlens_q? cu_seqlens_k? causal_diagonal? seqlen_k? MaxSeqlenQTensor? MaxSeqlenKTensor?
      attributes: {max_seqlen_q: float, max_seqlen_k: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
memory_efficient_attention_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
merge_ids:
  inputs: Ids* Rows* X*
  outputs: Out*
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
merge_lod_tensor:
  inputs: X Mask InTrue InFalse
  outputs: Out
  attributes: {level: int = 0}
  releases: [1.8.5, 2.6.2]
merge_lod_tensor_infer:
  inputs: X Mask InTrue InFalse
  outputs: Out
  attributes: {level: int = 0}
  releases: [1.8.5, 2.6.2]
merge_selected_rows:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
merged_adam:
  inputs: Param* Grad* LearningRate* Moment1* Moment2* Moment2Max* Beta1Pow* Beta2Pow* MasterParam*
  outputs: ParamOut* Moment1Out* Moment2Out* Moment2MaxOut* Beta1PowOut* Beta2PowOut* MasterParamOut*
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, multi_precision: bool = false, use_global_beta_pow: bool
      = false, amsgrad: bool = false}
  before:
    3.0.0:
      inputs: Param* Grad* LearningRate* Moment1* Moment2* Beta1Pow* Beta2Pow* MasterParam*
      outputs: ParamOut* Moment1Out* Moment2Out* Beta1PowOut* Beta2PowOut* MasterParamOut*
      attributes: {amsgrad: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
merged_momentum:
  inputs: Param* Grad* Velocity* LearningRate* MasterParam*
  outputs: ParamOut* VelocityOut* MasterParamOut*
  attributes: {mu: float, use_nesterov: bool = false, regularization_method: 'strings = []', regularization_coeff: 'floats
      = []', multi_precision: bool = false, rescale_grad: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
meshgrid:
  inputs: X*
  outputs: Out*
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
meshgrid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
min_with_index:
  inputs: x DimTensor?
  outputs: values indices
  attributes: {dim: long, keepdim: bool = false, flatten: bool = false}
  releases: [3.2.2, 3.3.1]
min_with_index_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
mine_hard_examples:
  inputs: ClsLoss LocLoss? MatchIndices MatchDist
  outputs: NegIndices UpdatedMatchIndices
  attributes: {neg_pos_ratio: float = 1.0, neg_dist_threshold: float = 0.5, sample_size: int = 0, mining_type: string
      = "max_negative"}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
minus:
  inputs: X Y
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
mish:
  inputs: X
  outputs: Out
  attributes: {threshold: float = 20.0}
  history:
  - {since: 2.6.2, until: 3.0.0, adds: use_mkldnn}
  constraints: {T: bfloat16 float16 float32 float64}
mish_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
mode:
  inputs: X
  outputs: Out Indices
  attributes: {axis: int = -1, keepdim: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mode_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
modified_huber_loss:
  inputs: X Y
  outputs: IntermediateVal? Out
  before:
    2.6.2: {outputs: IntermediateVal Out}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
modified_huber_loss_grad:
  effects: true
  releases: [2.6.2]
moe:
  inputs: X Gate Bmm0 Bias0 Bmm1 Bias1
  outputs: Out
  attributes: {act_type: string = "gelu"}
  releases: [2.6.2]
moe_combine:
  inputs: x combine_weights scatter_index
  outputs: y
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_auto:
  inputs: x combine_weights scatter_index
  outputs: y
  releases: [3.2.2, 3.3.1]
moe_combine_auto_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
moe_combine_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_no_weight:
  inputs: x combine_weight scatter_index
  outputs: y
  attributes: {epsilon: float = 1e-15}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_no_weight_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_dispatch:
  inputs: X gating_output
  outputs: permute_input token_nums_per_expert permute_indices_per_token expert_scales_float top_k_indices
  attributes: {moe_topk: int = 2, group_moe: bool = false, topk_only_mode: bool = false}
  releases: [3.0.0]
moe_ffn:
  inputs: permute_input token_nums_per_expert ffn1_weight ffn2_weight ffn1_bias? ffn1_scale? ffn2_scale?
  outputs: ffn_out
  attributes: {quant_method: string}
  releases: [3.0.0]
moe_gate_dispatch:
  inputs: x gate_logits corr_bias?
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_and_quant:
  inputs: x gate_logits corr_bias?
  outputs: out_fp8 scale combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool, use_pow2_scale: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_auto:
  inputs: x gate_logits corr_bias?
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.2.2, 3.3.1]
moe_gate_dispatch_auto_grad:
  effects: true
  releases: [3.2.2, 3.3.1]
moe_gate_dispatch_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_partial_nosoftmaxtopk:
  inputs: x combine_weights expert_id
  outputs: y combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local
  attributes: {k: long, capacity: long, num_experts: long, use_pad: bool, expert_start_index: long, expert_end_index: long,
    reverse_token_drop: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_partial_nosoftmaxtopk_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_permute:
  inputs: x gate_logits corr_bias?
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, world_size: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_permute_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_permute:
  inputs: hidden_states scale? expert_routemap_topk expert_prob_topk
  outputs: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped expert_indices
  attributes: {num_experts: int, tokens_per_expert: ints, padding_alignment: int, do_gather: bool, using_ue8m0_scale: bool
      = false, return_expert_indices: bool = false, override_buffer_size: int = -1}
  before:
    3.3.1:
      outputs: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped
      attributes: {using_ue8m0_scale: null, return_expert_indices: null, override_buffer_size: null}
    3.2.2:
      attributes: {do_gather: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_reduce:
  inputs: ffn_out expert_scales_float permute_indices_per_token top_k_indices ffn2_bias?
  outputs: output
  attributes: {norm_topk_prob: bool = false, routed_scaling_factor: float = 1.0}
  releases: [3.0.0]
moe_unpermute:
  inputs: hidden_states_unzipped zipped_expertwise_rowmap expert_routemap_topk token_prob_unzipped
  outputs: hidden_states expert_prob_topk
  attributes: {total_zipped_tokens_num: int, num_experts: int, use_mix_precision: bool, using_weighted_combine: bool =
      false}
  before:
    3.3.1:
      attributes: {using_weighted_combine: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
momentum:
  inputs: Param Grad Velocity LearningRate MasterParam?
  outputs: ParamOut VelocityOut MasterParamOut?
  attributes: {mu: float, use_nesterov: bool = false, regularization_method: string = "", regularization_coeff: float
      = 0.0, multi_precision: bool = false, rescale_grad: float = 1.0}
  before:
    2.6.2:
      inputs: Param Grad Velocity LearningRate
      outputs: ParamOut VelocityOut
      attributes: {regularization_method: null, regularization_coeff: null, multi_precision: null, rescale_grad: null}
  history:
  - {since: 2.6.2, adds-inputs: MasterParam, adds-outputs: MasterParamOut, adds: regularization_method regularization_coeff
      multi_precision rescale_grad}
  constraints: {T: bfloat16 float16 float32 float64}
moving_average_abs_max_scale:
  inputs: X InAccum? InState?
  outputs: Out? OutScale OutState? OutAccum?
  attributes: {moving_rate: float = 0.9, is_test: bool = false}
  before:
    2.6.2: {outputs: 'Out OutScale OutState? OutAccum?'}
  history:
  - {since: 2.6.2, deletes: Out}
  - {since: 2.6.2, adds-outputs: Out}
  constraints: {T: bfloat16 float16 float32}
mp_allreduce_sum:
  inputs: X
  outputs: Out
  attributes: {ring_id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mul:
  inputs: X Y
  outputs: Out
  attributes: {x_num_col_dims: int = 1, y_num_col_dims: int = 1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, scale_x: float = 1.0, scale_y: 'floats = [1.0]', scale_out: float = 1.0,
        force_fp32_output: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
mul_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
mul_grad_grad:
  effects: true
  releases: [2.6.2]
mul_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
multi_dot:
  inputs: X*
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
multi_dot_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
multi_encoder_xpu:
  inputs: x fc_input_max* fc_weight* fc_weight_max* fc_bias* ln_scale* ln_bias* smooth_scale_weight* roformer_embedding*
    mask? seq_lod? max_seq_len?
  outputs: out x_fp16? out_fp16?
  attributes: {layer_num: int, norm_before: bool, hidden_dim: int, head_num: int, size_per_head: int, ffn_hidden_dim_scale: int,
    act_type: int, relative_type: int, slice_idx: int, is_per_channel: bool, max_pos_len: int, softmax_max_value: floats,
    quant_types: strings}
  before:
    3.0.0:
      inputs: x fc_weight* fc_weight_max* fc_bias* ln_scale* ln_bias* mask? seq_lod? max_seq_len?
      attributes: {is_per_channel: null, max_pos_len: null, softmax_max_value: null, quant_types: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
multi_gru:
  inputs: X WeightX* WeightH* Bias* Scale_weights*
  outputs: Hidden
  attributes: {activation: string = "tanh", gate_activation: string = "sigmoid", layers: int = 1, origin_mode: bool =
      false, mkldnn_data_type: string = "float32", Scale_data: float = 1.0, Shift_data: float = 0.0, force_fp32_output: bool
      = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
multiclass_nms:
  inputs: BBoxes Scores
  outputs: Out
  attributes: {score_threshold: float, nms_top_k: int, keep_top_k: int, nms_threshold: float = 0.3, nms_eta: float = 1.0,
    normalized: bool = true, background_label: int = 0}
  constraints: {T: bfloat16 float16 float32 float64}
multiclass_nms2:
  inputs: BBoxes Scores
  outputs: Out Index?
  attributes: {background_label: int = 0, score_threshold: float, nms_top_k: int, nms_threshold: float = 0.3, nms_eta: float
      = 1.0, keep_top_k: int, normalized: bool = true}
  before:
    2.6.2: {outputs: Out Index}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
multiclass_nms3:
  inputs: BBoxes Scores RoisNum?
  outputs: Out Index NmsRoisNum?
  attributes: {score_threshold: float, nms_top_k: int, keep_top_k: int, nms_threshold: float = 0.3, normalized: bool =
      true, nms_eta: float = 1.0, background_label: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
multihead_matmul:
  inputs: Input W Bias BiasQK?
  outputs: Out
  attributes: {transpose_Q: bool = false, transpose_K: bool = true, transpose_V: bool = false, alpha: float = 1.0, head_number: int
      = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
multinomial:
  inputs: X
  outputs: Out
  attributes: {num_samples: int = 1, replacement: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
multiplex:
  inputs: X* Ids
  outputs: Out
  before:
    2.6.2: {inputs: Ids X*}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
multiplex_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
mv:
  inputs: X Vec
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
mv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
nadam:
  inputs: param grad learning_rate momentum_decay_pow beta2_pow mu_product moment1 moment2 master_param?
  outputs: param_out momentum_decay_pow_out beta2_pow_out mu_product_out moment1_out moment2_out master_param_out?
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, momentum_decay: float = 0.004, multi_precision: bool
      = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
nanmedian:
  inputs: X
  outputs: Out MedianIndex?
  attributes: {axis: 'ints = []', keepdim: bool = true, mode: string = "avg"}
  before:
    3.0.0:
      attributes: {mode: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
nanmedian_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
nansum:
  inputs: x AxisTensor? AxisTensorList*
  outputs: out
  attributes: {axis: 'longs = []', dtype: int = -1, keepdim: bool = false}
  releases: [3.3.1]
nansum_grad:
  effects: true
  releases: [3.3.1]
nce:
  inputs: Input Label Weight Bias? SampleWeight? CustomDistProbs? CustomDistAlias? CustomDistAliasProbs?
  outputs: Cost SampleLogits? SampleLabels?
  attributes: {num_total_classes: int, num_neg_samples: int = 10, sampler: int = 0, seed: int = 0, is_sparse: bool = false,
    remote_prefetch: bool = false, is_test: bool = false}
  before:
    2.6.2:
      outputs: Cost SampleLogits SampleLabels
      attributes: {trainer_id: int = 0, height_sections: 'longs = []', epmap: 'strings = []', table_names: 'strings =
          []', custom_neg_classes: 'ints = []', is_test: null}
  constraints: {T: bfloat16 float16 float32 float64}
nce_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
ne_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
nearest_interp:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: float = 0.0, interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false}
    2.6.2:
      attributes: {use_mkldnn: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
nearest_interp_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
nearest_interp_v2:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'floats = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
nearest_interp_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
nextafter:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
nll_loss:
  inputs: X Label Weight?
  outputs: Out Total_weight
  attributes: {ignore_index: long = -100, reduction: string = "mean"}
  constraints: {T: bfloat16 float16 float32 float64}
nll_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
nms:
  inputs: Boxes
  outputs: KeepBoxesIdxs
  attributes: {iou_threshold: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
nop:
  inputs: X*
  outputs: Out*
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
norm:
  inputs: X
  outputs: Out Norm?
  attributes: {axis: int, epsilon: float = 1e-10, is_test: bool = false}
  before:
    2.6.2:
      outputs: Norm Out
      attributes: {is_test: null}
  constraints: {T: bfloat16 float16 float32 float64}
norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
not_equal:
  inputs: X Y
  outputs: Out
  attributes: {axis: int = -1, force_cpu: bool = false}
  history:
  - {since: 2.6.2, changes: force_cpu}
npu_identity:
  inputs: x
  outputs: out
  attributes: {format: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
number_count:
  inputs: numbers
  outputs: Out
  attributes: {upper_range: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
one_hot:
  inputs: X depth_tensor?
  outputs: Out
  attributes: {depth: int = -1, dtype: int = 5, allow_out_of_range: bool = false}
  releases: [1.8.5]
  constraints: {T: int32 int64}
one_hot_v2:
  inputs: X depth_tensor?
  outputs: Out
  attributes: {depth: int = -1, dtype: int = 5, allow_out_of_range: bool = false}
  constraints: {T: int32 int64}
openvino_engine:
  inputs: Xs*
  outputs: Ys*
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
overlap_add:
  inputs: X
  outputs: Out
  attributes: {hop_length: int, axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
overlap_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
p_norm:
  inputs: X
  outputs: Out
  attributes: {porder: float = 2.0, axis: int = -1, epsilon: float = 1e-12, keepdim: bool = false, asvector: bool = false}
  before:
    2.6.2:
      attributes: {asvector: null}
  history:
  - {since: 2.6.2, adds: asvector}
  constraints: {T: bfloat16 float16 float32 float64}
p_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
p_recv:
  inputs: ''
  outputs: out
  attributes: {ring_id: int = 0, peer: int = 0, dtype: int = 5, out_shape: 'ints = []', dynamic_shape: bool = false}
  before:
    3.0.0:
      attributes: {out_shape: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
p_recv_array:
  inputs: ''
  outputs: out
  attributes: {ring_id: int = 0, peer: int = 0, dtype: int = 5, out_shape: 'ints = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
p_send:
  inputs: x
  outputs: ''
  attributes: {ring_id: int = 0, peer: int = 0, dynamic_shape: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
p_send_array:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, peer: int = 0, dynamic_shape: bool = false}
  before:
    3.0.0:
      inputs: x*
      outputs: ''
      attributes: {dynamic_shape: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pad:
  inputs: X
  outputs: Out
  attributes: {paddings: ints, pad_value: float = 0.0}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
pad2d:
  inputs: X Paddings?
  outputs: Out
  attributes: {paddings: ints, pad_value: float = 0.0, mode: string = "constant", data_format: string = "NCHW"}
  releases: [1.8.5, 2.6.2]
pad2d_grad:
  effects: true
  releases: [2.6.2]
pad2d_xpu:
  inputs: x
  outputs: out
  attributes: {paddings: ints, mode: string = "constant", pad_value: float = 0.0, data_format: string = "NCHW"}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
pad3d:
  inputs: X Paddings?
  outputs: Out
  attributes: {paddings: ints, mode: string = "constant", value: float = 0.0, data_format: string = "NCDHW"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pad3d_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pad3d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pad_constant_like:
  inputs: X Y
  outputs: Out
  attributes: {pad_value: float = 0.0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
pad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
partial_allgather:
  inputs: X
  outputs: Out
  attributes: {nranks: int, rank: int, ring_id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, deletes: use_calc_stream}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_concat:
  inputs: X*
  outputs: Out
  attributes: {start_index: int = 0, length: int = -1}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
partial_concat_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
partial_recv:
  inputs: ''
  outputs: Out
  attributes: {ring_id: int = 0, peer: int = 0, dtype: int = 5, out_shape: 'ints = []', num: int = 1, id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_send:
  inputs: X
  outputs: ''
  attributes: {ring_id: int = 0, peer: int = 0, num: int = 1, id: int = 0}
  before:
    3.0.0:
      attributes: {use_calc_stream: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_sum:
  inputs: X*
  outputs: Out
  attributes: {start_index: int = 0, length: int = -1}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_sum_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pixel_shuffle:
  inputs: X
  outputs: Out
  attributes: {upscale_factor: int = 1, data_format: string = "NCHW"}
  before:
    2.6.2:
      attributes: {data_format: null}
  history:
  - {since: 2.6.2, adds: data_format}
  constraints: {T: bfloat16 float16 float32 float64}
pixel_shuffle_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pixel_unshuffle:
  inputs: X
  outputs: Out
  attributes: {downscale_factor: int = 1, data_format: string = "NCHW"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
pixel_unshuffle_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
poisson:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
poisson_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
polygamma:
  inputs: x
  outputs: out
  attributes: {n: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
polygamma_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
polygon_box_transform:
  inputs: Input
  outputs: Output
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
pool2d:
  inputs: X
  outputs: Out
  attributes: {ksize: ints, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', ceil_mode: bool = false, exclusive: bool
      = true, data_format: string = "NCHW", pooling_type: string = "", global_pooling: bool = false, adaptive: bool =
      false, padding_algorithm: string = "EXPLICIT", use_cudnn: bool = false}
  before:
    2.6.2:
      attributes: {pooling_type: string, use_mkldnn: bool = false, use_quantizer: bool = false, is_test: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
pool2d_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pool2d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pool3d:
  inputs: X
  outputs: Out
  attributes: {ksize: ints, strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', ceil_mode: bool = false, exclusive: bool
      = true, data_format: string = "NCDHW", pooling_type: string = "", global_pooling: bool = false, adaptive: bool =
      false, padding_algorithm: string = "EXPLICIT", use_cudnn: bool = false}
  before:
    2.6.2:
      attributes: {pooling_type: string, use_mkldnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
pool3d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
positive_negative_pair:
  inputs: Score Label QueryID AccumulatePositivePair? AccumulateNegativePair? AccumulateNeutralPair? Weight?
  outputs: PositivePair NegativePair NeutralPair?
  attributes: {column: int = 0}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
pow:
  inputs: X FactorTensor?
  outputs: Out
  attributes: {factor: float = 1.0}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow2_decay_with_linear_warmup:
  inputs: LearningRate Step
  outputs: LearningRateOut StepOut
  attributes: {warmup_steps: long, total_steps: long, base_lr: float, end_lr: float}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
pow_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pow_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pow_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
pow_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
precision_recall:
  inputs: MaxProbs Indices Labels Weights? StatesInfo?
  outputs: BatchMetrics AccumMetrics AccumStatesInfo
  attributes: {class_number: int}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
prefetch:
  inputs: X*
  outputs: Out*
  attributes: {trainer_id: int = 0, epmap: 'strings = ["127.0.0.1:6164"]'}
  releases: [1.8.5]
prelu:
  inputs: X Alpha
  outputs: Out
  attributes: {data_format: string = "NCHW", mode: string = "all"}
  before:
    2.6.2:
      attributes: {data_format: null}
  constraints: {T: bfloat16 float16 float32 float64}
prelu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
print:
  inputs: In
  outputs: Out
  attributes: {first_n: int, message: string, summarize: int, print_tensor_name: bool = true, print_tensor_type: bool
      = true, print_tensor_shape: bool = true, print_tensor_layout: bool = true, print_tensor_lod: bool = true, print_phase: string
      = "BOTH", is_forward: bool = true}
  before:
    2.6.2:
      attributes: {print_tensor_name: bool, print_tensor_type: bool, print_tensor_shape: bool, print_tensor_lod: bool,
        print_tensor_layout: null}
  history:
  - {since: 2.6.2, adds: print_tensor_layout}
prior_box:
  inputs: Input Image
  outputs: Boxes Variances
  attributes: {min_sizes: floats, max_sizes: 'floats = []', aspect_ratios: 'floats = []', variances: 'floats = []', flip: bool
      = true, clip: bool = true, step_w: float = 0.0, step_h: float = 0.0, offset: float = 0.5, min_max_aspect_ratios_order: bool
      = false}
  before:
    2.6.2:
      attributes: {aspect_ratios: floats, variances: floats, use_mkldnn: bool = false, use_quantizer: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
proximal_adagrad:
  inputs: Param Moment Grad LearningRate
  outputs: ParamOut MomentOut
  attributes: {l1: float = 0.0, l2: float = 0.0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
proximal_gd:
  inputs: Param Grad LearningRate
  outputs: ParamOut
  attributes: {l1: float = 0.0, l2: float = 0.0}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
prroi_pool:
  inputs: X ROIs BatchRoINums?
  outputs: Out
  attributes: {spatial_scale: float = 1.0, pooled_height: int = 1, pooled_width: int = 1}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
prune_gate_by_capacity:
  inputs: GateIdx ExpertCount
  outputs: NewGateIdx
  attributes: {n_expert: long = 0, n_worker: long = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
psroi_pool:
  inputs: X ROIs RoisNum?
  outputs: Out
  attributes: {pooled_height: int = 1, pooled_width: int = 1, output_channels: int = 1, spatial_scale: float = 1.0}
  before:
    2.6.2:
      inputs: X ROIs
      attributes: {output_channels: int}
  constraints: {T: bfloat16 float16 float32 float64}
psroi_pool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pull_box_extended_sparse:
  inputs: Ids*
  outputs: Out* OutExtend*
  attributes: {emb_size: int = 1, emb_extended_size: int = 128}
  releases: [2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
pull_box_sparse:
  inputs: W? Ids*
  outputs: Out*
  attributes: {is_sparse: bool = false, is_distributed: bool = false, size: int = 1}
  before:
    2.6.2:
      inputs: Ids*
      attributes: {is_sparse: null, is_distributed: null}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32}
pull_gpups_sparse:
  inputs: W? Ids*
  outputs: Out*
  attributes: {size: 'ints = []', is_sparse: bool = false, is_distributed: bool = false}
  releases: [2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32 float64}
pull_sparse:
  inputs: Ids* W*
  outputs: Out*
  attributes: {EmbeddingDim: int = 11, TableId: int = 0, AccessorClass: string = "", CtrLabelName: string = "", PaddingId: int
      = 0, ScaleSparseGrad: bool = true, InputNames: 'strings = []', is_distributed: bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
pull_sparse_v2:
  inputs: Ids* W*
  outputs: Out*
  attributes: {EmbeddingDim: int = 11, TableId: int = 0, AccessorClass: string = "", CtrLabelName: string = "", PaddingId: int
      = 0, ScaleSparseGrad: bool = true, InputNames: 'strings = []', is_distributed: bool = true}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32}
push_box_extended_sparse:
  effects: true
  releases: [2.6.2]
push_box_sparse:
  effects: true
  releases: [2.6.2, 3.0.0]
push_dense:
  inputs: Ids*
  outputs: ''
  attributes: {TableId: int = -1, ScaleDataNorm: float = -1.0, InputNames: 'strings = []'}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32}
push_gpups_sparse:
  effects: true
  releases: [2.6.2, 3.0.0]
push_sparse:
  effects: true
  releases: [2.6.2]
push_sparse_v2:
  effects: true
  releases: [2.6.2, 3.0.0]
put_along_axis:
  inputs: Input Index Value
  outputs: Result
  attributes: {Axis: int, Reduce: string = "assign", Include_self: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
put_along_axis_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
py_func:
  inputs: X*
  outputs: Out*
  attributes: {forward_callable_id: int = 0, backward_callable_id: int = -1, backward_skip_vars: 'strings = []'}
pylayer:
  inputs: Input*
  outputs: Out* Scope
  attributes: {blocks: graphs}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pylayer_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
pyramid_hash:
  inputs: X W WhiteList BlackList
  outputs: Out DropPos X_Temp_Out?
  attributes: {num_emb: int = 0, space_len: int = 0, pyramid_layer: int = 2, rand_len: int = 0, drop_out_percent: float
      = 0.0, is_training: int = 0, use_filter: bool = true, white_list_len: int = 0, black_list_len: int = 0, seed: int
      = 0, lr: float = 0.0, distribute_update_vars: string = ""}
  before:
    2.6.2: {outputs: Out DropPos X_Temp_Out}
  constraints: {T: bfloat16 float16 float32 int8}
pyramid_hash_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
qkv_attention_xpu:
  inputs: q k v q_max? k_max? v_max? qk_max? qkv_max?
  outputs: qkv
  attributes: {alpha: float, head_num: int, head_dim: int, qkv_fc_fusion: bool, out_dtype: int}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
qkv_unpack_mha:
  inputs: q k v src_mask?
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
qr:
  inputs: X
  outputs: Q R
  attributes: {mode: string = "reduced"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
qr_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
quant_linear:
  inputs: x w bias?
  outputs: out
  attributes: {in_num_col_dims: int = 1, activation_type: string = "", padding_weights: bool = false, scale_in: float
      = 1.0, scale_weights: 'floats = [1.0]', quant_round_type: int = 1, quant_max_bound: float = 127.0, quant_min_bound: float
      = -127.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
quantize:
  inputs: Input
  outputs: Output
  attributes: {is_negative_input: bool = false, Scale: float = 1.0, Shift: float = 0.0, output_format: string = "NHWC",
    bfloat16: bool = false}
  before:
    2.6.2:
      attributes: {Shift: null, bfloat16: null}
  history:
  - {since: 2.6.2, adds: bfloat16}
  - {since: 2.6.2, adds: Shift}
quantize_linear:
  inputs: X Scale ZeroPoint InAccum? InState?
  outputs: Y OutState? OutAccum? OutScale?
  attributes: {quant_axis: int = 0, bit_length: int = 8, qmin: int = -128, qmax: int = 127, round_type: int = 0, is_test: bool
      = true, only_observer: bool = false}
  before:
    3.0.0:
      attributes: {qmin: null, qmax: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
quantize_xpu:
  inputs: x
  outputs: y
  attributes: {out_dtype: int, scale: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
queue_generator:
  inputs: ''
  outputs: ''
  attributes: {names: 'strings = []', capacity: int = 1}
  releases: [2.6.2]
radam:
  inputs: param grad learning_rate beta1_pow beta2_pow rho moment1 moment2 master_param?
  outputs: param_out beta1_pow_out beta2_pow_out rho_out moment1_out moment2_out master_param_out?
  attributes: {beta1: float = 0.9, beta2: float = 0.999, epsilon: float = 1e-08, multi_precision: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
randint:
  inputs: ShapeTensor? ShapeTensorList*
  outputs: Out
  attributes: {low: int, high: int, shape: 'longs = []', dtype: int = 3, seed: int = 0}
  constraints: {T: int32 int64}
random:
  inputs: x
  outputs: out
  attributes: {from: long, to: long}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
random_crop:
  inputs: X Seed
  outputs: Out SeedOut
  attributes: {shape: ints, startup_seed: int = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 uint8}
random_grad:
  effects: true
  releases: [3.3.1]
random_routing:
  inputs: Prob TopK_Value TopK_Idx
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
randperm:
  inputs: ''
  outputs: Out
  attributes: {n: int, dtype: int = 3}
  before:
    2.6.2:
      attributes: {seed: int = 0}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
range:
  inputs: Start End Step
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
range_v2:
  inputs: Start End Step
  outputs: Out
  releases: [3.2.2, 3.3.1]
rank_attention:
  inputs: X RankOffset RankParam
  outputs: InputHelp? Out InsRank?
  attributes: {MaxRank: int = 3, MaxSize: int = 0}
  before:
    2.6.2:
      outputs: Out
      attributes: {MaxSize: null}
  history:
  - {since: 2.6.2, until: 3.0.0, adds-outputs: InputHelp, adds: MaxSize}
  constraints: {T: bfloat16 float16 float32 float64}
rank_attention_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rank_loss:
  inputs: Label Left Right
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
rank_loss_grad:
  effects: true
  releases: [2.6.2]
read:
  inputs: Reader
  outputs: Out*
  attributes: {throw_eof_exp: bool = true, infer_out: bool = true, drop_last: bool = true}
read_file:
  inputs: ''
  outputs: Out
  attributes: {filename: string = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: uint8}
read_from_array: {inputs: 'X I X_W?', outputs: Out}
real:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: complex128 complex64}
real_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reciprocal:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
reciprocal_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
recurrent:
  inputs: inputs* initial_states* parameters*
  outputs: outputs* step_scopes
  attributes: {has_states: bool = false, ex_states: strings, states: strings, sub_block: graph, reverse: bool = false,
    is_train: bool = true, skip_eager_deletion_vars: 'strings = []'}
  releases: [1.8.5, 2.6.2]
recurrent_grad:
  effects: true
  releases: [2.6.2]
recv:
  inputs: X*
  outputs: Out*
  attributes: {epmap: 'strings = []', trainer_id: int = 0, with_barrier: bool = true, varnames: 'strings = []', recv_varnames: 'strings
      = []', do_not_run: int = 0}
  releases: [1.8.5]
recv_save:
  inputs: ''
  outputs: ''
  attributes: {dtype: int = 5, overwrite: bool = true, file_path: string, shape: 'longs = []', slice_varnames: 'strings
      = []', remote_varnames: 'strings = []', slice_shapes: 'strings = []', endpoints: 'strings = []', trainer_id: int
      = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
recv_v2:
  inputs: ''
  outputs: Out
  attributes: {ring_id: int = 0, peer: int = 0, dtype: int = 5, out_shape: 'ints = []', use_calc_stream: bool = false,
    dynamic_shape: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reduce:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, root_id: int = 0, reduce_type: int = 0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_all:
  inputs: X AxisTensor? AxisTensorList*
  outputs: Out
  attributes: {dim: 'longs = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  before:
    2.6.2:
      inputs: X
      attributes: {dim: 'ints = [0]'}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
reduce_amax:
  inputs: X AxisTensor? AxisTensorList*
  outputs: Out
  attributes: {dim: 'longs = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reduce_amax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_amin:
  inputs: X AxisTensor? AxisTensorList*
  outputs: Out
  attributes: {dim: 'longs = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reduce_amin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_any:
  inputs: X AxisTensor? AxisTensorList*
  outputs: Out
  attributes: {dim: 'longs = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  before:
    2.6.2:
      inputs: X
      attributes: {dim: 'ints = [0]'}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
reduce_as:
  inputs: x target
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_as_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_max:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reduce_max_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_mean:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
reduce_mean_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_min:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reduce_min_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_prod:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
reduce_prod_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_scatter:
  inputs: x
  outputs: out
  attributes: {ring_id: int = 0, nranks: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_sum:
  inputs: X
  outputs: Out
  attributes: {dim: 'ints = [0]', keep_dim: bool = false, reduce_all: bool = false, in_dtype: int = -1, out_dtype: int
      = -1}
reduce_sum_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reduce_sum_p:
  inputs: X
  outputs: Y
  attributes: {axis: longs, keepdim: bool = false}
  releases: [2.6.2]
ref_by_trainer_id:
  inputs: X* TrainerId
  outputs: Out
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
relu:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
relu6:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {threshold: float = 6.0}
  constraints: {T: bfloat16 float16 float32 float64}
relu6_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
relu_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
remainder_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
renorm:
  inputs: X
  outputs: Out
  attributes: {p: float, axis: int, max_norm: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
renorm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reorder_lod_tensor_by_rank:
  inputs: X RankTable
  outputs: Out
  releases: [1.8.5, 2.6.2]
reorder_lod_tensor_by_rank_grad:
  effects: true
  releases: [2.6.2]
repeat_interleave:
  inputs: X RepeatsTensor?
  outputs: Out
  attributes: {Repeats: int = 0, dim: int = 0, output_size: long = -1}
  before:
    3.2.2:
      attributes: {output_size: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
repeat_interleave_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
requantize:
  inputs: Input
  outputs: Output
  attributes: {Scale_in: float = 1.0, Scale_out: float = 1.0, Shift_in: float = 1.0, Shift_out: float = 1.0}
  before:
    2.6.2:
      attributes: {Shift_in: null, Shift_out: null}
  history:
  - {since: 2.6.2, adds: Shift_in Shift_out}
reshape:
  inputs: X Shape? ShapeTensor*
  outputs: Out
  attributes: {shape: 'ints = []'}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false}
    2.6.2:
      attributes: {use_mkldnn: null}
reshape2:
  inputs: X Shape? ShapeTensor*
  outputs: Out XShape?
  attributes: {shape: 'ints = []', use_quantizer: bool = false, mkldnn_data_type: string = "float32"}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false}
    2.6.2:
      outputs: Out XShape
      attributes: {use_mkldnn: null, mkldnn_data_type: null}
reshape2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reshape2_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reshape_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
reshape_p:
  inputs: X
  outputs: Y
  attributes: {shape: longs}
  releases: [2.6.2]
resnet_basic_block:
  inputs: X Filter1 Scale1 Bias1 Mean1 Var1 Filter2 Scale2 Bias2 Mean2 Var2 Filter3? Scale3? Bias3? Mean3? Var3?
  outputs: Y Conv1 SavedMean1 SavedInvstd1 Mean1Out Var1Out Conv2 Conv2Input SavedMean2 SavedInvstd2 Mean2Out Var2Out
    Conv3? SavedMean3? SavedInvstd3? Mean3Out? Var3Out? MaxInput1? MaxFilter1? MaxInput2? MaxFilter2? MaxInput3? MaxFilter3?
  attributes: {stride1: int = 1, stride2: int = 1, stride3: int = 1, padding1: int = 0, padding2: int = 0, padding3: int
      = 0, dilation1: int = 1, dilation2: int = 1, dilation3: int = 1, group: int = 1, momentum: float = 0.9, epsilon: float
      = 1e-05, data_format: string = "NCHW", has_shortcut: bool = false, use_global_stats: bool = false, is_test: bool
      = false, trainable_statistics: bool = false, act_type: string = "relu", find_conv_input_max: bool = true}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
resnet_basic_block_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
resnet_unit:
  inputs: X FilterX ScaleX BiasX MeanX VarX Z? FilterZ? ScaleZ? BiasZ? MeanZ? VarZ?
  outputs: Y BitMask ConvX SavedMeanX SavedInvstdX RunningMeanX RunningVarX ConvZ? SavedMeanZ? SavedInvstdZ? RunningMeanZ?
    RunningVarZ?
  attributes: {stride: int = 1, stride_z: int = 1, padding: int = 0, dilation: int = 1, group: int = 1, momentum: float
      = 0.9, epsilon: float = 1e-05, data_format: string = "NHWC", fuse_add: bool = false, has_shortcut: bool = false,
    use_global_stats: bool = false, is_test: bool = false, use_addto: bool = false, act_type: string = "relu"}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
resnet_unit_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
restrict_nonzero:
  inputs: condition
  outputs: out
  attributes: {total_true_num: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
retinanet_detection_output:
  inputs: BBoxes* Scores* Anchors* ImInfo
  outputs: Out
  attributes: {score_threshold: float, nms_top_k: int, nms_threshold: float, nms_eta: float, keep_top_k: int}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
retinanet_target_assign:
  inputs: Anchor GtBoxes GtLabels IsCrowd ImInfo
  outputs: LocationIndex ScoreIndex TargetBBox TargetLabel BBoxInsideWeight ForegroundNumber
  attributes: {positive_overlap: float = 0.5, negative_overlap: float = 0.4}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
reverse:
  inputs: X
  outputs: Out
  attributes: {axis: ints}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 uint8}
rint:
  inputs: x
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
rint_grad:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
rms_norm:
  inputs: x scale?
  outputs: y invvar
  attributes: {normalized_shape: 'longs = []', epsilon: double = 1e-05}
  before:
    3.3.1:
      inputs: x bias? residual? norm_weight norm_bias?
      outputs: out residual_out? inv_var?
      attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float,
        quant_min_bound: float, normalized_shape: null}
    3.0.0: {outputs: 'out residual_out?'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rms_norm_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
rmsprop:
  inputs: Param MeanSquare Grad Moment LearningRate MeanGrad? MasterParam?
  outputs: ParamOut MomentOut MeanSquareOut MeanGradOut MasterParamOut?
  attributes: {epsilon: float = 1e-10, decay: float = 0.9, momentum: float = 0.0, centered: bool = false, multi_precision: bool
      = false}
  before:
    2.6.2:
      inputs: Param MeanSquare MeanGrad? LearningRate Grad Moment
      outputs: ParamOut MomentOut MeanSquareOut MeanGradOut
      attributes: {multi_precision: null}
  constraints: {T: bfloat16 float16 float32 float64}
rnn:
  inputs: Input PreState* WeightList* SequenceLength?
  outputs: Out DropoutState? State* Reserve?
  attributes: {dropout_prob: float = 0.0, is_bidirec: bool = false, input_size: int = 10, hidden_size: int = 100, num_layers: int
      = 1, mode: string = "RNN_TANH", seed: int = 0, is_test: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
rnn_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rnn_memory_helper:
  inputs: X
  outputs: Out
  attributes: {dtype: int = 5}
  releases: [1.8.5]
rnn_memory_helper_grad:
  inputs: Out@GRAD X Out
  outputs: X@GRAD
  attributes: {dtype: int = 5}
  releases: [1.8.5]
roformer_relative_embedding_xpu:
  inputs: x sin_emb cos_emb
  outputs: out
  attributes: {max_pos_len: int}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
roi_align:
  inputs: X ROIs RoisNum?
  outputs: Out
  attributes: {pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0, sampling_ratio: int = -1, aligned: bool
      = false}
  before:
    2.6.2:
      inputs: X ROIs RoisLod?
      attributes: {aligned: null}
  history:
  - {since: 2.6.2, deletes: RpnRoisLod}
  - {since: 2.6.2, adds-inputs: RoisNum}
  - {since: 2.6.2, adds: aligned}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roi_align_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
roi_perspective_transform:
  inputs: X ROIs
  outputs: Out Mask TransformMatrix Out2InIdx Out2InWeights
  attributes: {spatial_scale: float = 1.0, transformed_height: int = 1, transformed_width: int = 1}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
roi_pool:
  inputs: X ROIs RoisNum?
  outputs: Out Argmax?
  attributes: {pooled_height: int = 1, pooled_width: int = 1, spatial_scale: float = 1.0}
  before:
    2.6.2: {inputs: 'X ROIs RoisLod?', outputs: Out Argmax}
  history:
  - {since: 2.6.2, deletes: RpnRoisLod}
  - {since: 2.6.2, adds-inputs: RoisNum}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roi_pool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
roll:
  inputs: X ShiftsTensor?
  outputs: Out
  attributes: {shifts: 'longs = []', axis: 'longs = []'}
  before:
    2.6.2:
      inputs: X
      attributes: {dims: 'longs = []', axis: null}
  history:
  - {since: 2.6.2, adds: axis, deletes: dims}
  - {since: 2.6.2, adds-inputs: ShiftsTensor}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
roll_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
round:
  inputs: X
  outputs: Out
  attributes: {decimals: int = 0}
  before:
    3.0.0:
      attributes: {decimals: null}
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  history:
  - {since: 3.0.0, adds: decimals}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
round_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
row_conv:
  inputs: X Filter
  outputs: Out
  constraints: {T: bfloat16 float16 float32}
row_conv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rpn_target_assign:
  inputs: Anchor GtBoxes IsCrowd ImInfo
  outputs: LocationIndex ScoreIndex TargetBBox TargetLabel BBoxInsideWeight
  attributes: {rpn_batch_size_per_im: int = 256, rpn_straddle_thresh: float, rpn_positive_overlap: float = 0.7, rpn_negative_overlap: float
      = 0.3, rpn_fg_fraction: float = 0.25, use_random: bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
rprop:
  inputs: param grad prev learning_rate master_param? learning_rate_range etas
  outputs: param_out prev_out learning_rate_out master_param_out?
  attributes: {multi_precision: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
rrelu:
  inputs: X
  outputs: Out Noise?
  attributes: {lower: float = 0.125, upper: float = 0.3333333, is_test: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
rrelu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rsqrt:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rsqrt_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
rsqrt_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
run_program:
  inputs: X* Params*
  outputs: Out* OutScope DOut* CUDAGraph?
  attributes: {global_block: graph, start_op_index: long, end_op_index: long, is_test: bool = false, in_pir_pt_mode: bool
      = false, program_id: long, cuda_graph_capture_mode: string = "", cuda_graph_pool_id: long = 0, use_interpretorcore: bool
      = false, forward_global_block: 'graph?', backward_global_block: 'graph?', param_grad_names: 'strings = []', out_grad_names: 'strings
      = []', x_names: 'strings = []', x_grad_names: 'strings = []'}
  before:
    2.6.2:
      outputs: Out* OutScope
      attributes: {in_pir_pt_mode: null, program_id: null, cuda_graph_capture_mode: null, cuda_graph_pool_id: null, use_interpretorcore: null,
        forward_global_block: null, backward_global_block: null, param_grad_names: null, out_grad_names: null, x_names: null,
        x_grad_names: null}
run_program_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sample_logits:
  inputs: Logits Labels CustomizedSamples? CustomizedProbabilities?
  outputs: Samples Probabilities LogitsDim LabelsDim SampledLogits SampledLabels
  attributes: {use_customized_samples: bool = false, uniq: bool = true, remove_accidental_hits: bool = true, num_samples: int,
    seed: int = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
sampling_id:
  inputs: X
  outputs: Out
  attributes: {min: float = 0.0, max: float = 1.0, seed: int = 0}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
save:
  inputs: X
  outputs: kLookupTablePath?
  attributes: {overwrite: bool = true, save_as_fp16: bool = false, file_path: string}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
save_combine:
  inputs: X*
  outputs: Y?
  attributes: {overwrite: bool = true, save_as_fp16: bool = false, file_path: string, save_to_memory: bool = false}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
scale:
  inputs: X ScaleTensor? BiasTensor?
  outputs: Out
  attributes: {scale: float = 1.0, bias: float = 0.0, bias_after_scale: bool = true}
  before:
    3.0.0: {inputs: 'X ScaleTensor?'}
scatter:
  inputs: X Ids Updates
  outputs: Out
  attributes: {overwrite: bool = true}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
scatter_add_p:
  inputs: X Y IndexTensor?
  outputs: Z
  attributes: {axis: long, index: 'longs = [0]'}
  releases: [2.6.2]
scatter_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
scatter_nd_add:
  inputs: X Index Updates
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
scatter_nd_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
searchsorted:
  inputs: SortedSequence Values
  outputs: Out
  attributes: {out_int32: bool = false, right: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
seed:
  inputs: ''
  outputs: Out
  attributes: {seed: int = 0}
  history:
  - {since: 2.6.2, adds: force_cpu}
  constraints: {T: int32}
segment_pool:
  inputs: X SegmentIds
  outputs: Out SummedIds?
  attributes: {pooltype: string = "SUM"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
segment_pool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
select_input: {inputs: X* Mask, outputs: Out}
select_output: {inputs: X Mask, outputs: Out*}
select_p:
  inputs: Condition X Y
  outputs: Z
  releases: [2.6.2]
self_dp_attention:
  inputs: X
  outputs: Out
  attributes: {alpha: float = 1.0, head_number: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
selu:
  inputs: X
  outputs: Out
  attributes: {scale: float = 1.050701, alpha: float = 1.673263}
  constraints: {T: bfloat16 float16 float32 float64}
selu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
send:
  inputs: X*
  outputs: Out*
  attributes: {table_id: int = 0, is_sparse: int = 0, send_varnames: 'strings = []'}
  before:
    2.6.2:
      attributes: {trainer_id: int = 0, epmap: 'strings = ["127.0.0.1:6164"]', sections: 'longs = []', num: int = 0, merge_add: bool
          = false, use_send_handler: bool = true, table_id: null, is_sparse: null}
  releases: [1.8.5, 2.6.2, 3.0.0]
send_and_recv:
  inputs: X*
  outputs: Out*
  attributes: {message_name: string, mode: string = "forward", send_var_name: strings, recv_var_name: strings, trainer_id: int
      = 0, endpoints: 'strings = ["127.0.0.1:6164"]', next_endpoints: 'strings = ["127.0.0.1:6164"]', previous_endpoints: 'strings
      = ["127.0.0.1:6164"]'}
  releases: [2.6.2, 3.0.0]
  history:
  - {since: 2.6.2, adds: next_endpoints previous_endpoints mode}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_barrier:
  inputs: X*
  outputs: Out*
  attributes: {trainer_id: int = 0, endpoints: 'strings = ["127.0.0.1:6164"]', half_async: bool = false}
  releases: [1.8.5, 2.6.2, 3.0.0]
send_v2:
  inputs: X
  outputs: ''
  attributes: {ring_id: int = 0, peer: int = 0, use_calc_stream: bool = false, dynamic_shape: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_concat:
  inputs: X*
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_concat_grad:
  effects: true
  releases: [2.6.2]
sequence_conv:
  inputs: X PaddingData? Filter
  outputs: Out
  attributes: {contextLength: int, paddingTrainable: bool = false, contextStart: int = 0, contextStride: int = 1}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_conv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sequence_enumerate:
  inputs: X
  outputs: Out
  attributes: {win_size: int, pad_value: int = 0, '@ALL_KERNELS_MUST_COMPUTE_RUNTIME_SHAPE@': bool = true}
  releases: [1.8.5, 2.6.2]
  constraints: {T: int32 int64}
sequence_erase:
  inputs: X
  outputs: Out
  attributes: {tokens: ints}
  releases: [1.8.5, 2.6.2]
  constraints: {T: int32 int64}
sequence_expand:
  inputs: X Y
  outputs: Out
  attributes: {ref_level: int = -1}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_expand_as:
  inputs: X Y
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_expand_as_grad:
  effects: true
  releases: [2.6.2]
sequence_expand_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sequence_mask:
  inputs: X MaxLenTensor?
  outputs: Y
  attributes: {maxlen: int = -1, out_dtype: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_pad:
  inputs: X PadValue
  outputs: Out Length
  attributes: {padded_length: int = -1}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_pad_grad:
  effects: true
  releases: [2.6.2]
sequence_pool:
  inputs: X
  outputs: Out MaxIndex?
  attributes: {is_test: bool = false, pooltype: string = "AVERAGE", pad_value: float = 0.0}
  before:
    2.6.2: {outputs: Out MaxIndex}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_pool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sequence_reshape:
  inputs: X
  outputs: Out
  attributes: {new_dim: int}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_reshape_grad:
  effects: true
  releases: [2.6.2]
sequence_reverse:
  inputs: X
  outputs: Y
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
sequence_scatter:
  inputs: X Ids Updates
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_scatter_grad:
  effects: true
  releases: [2.6.2]
sequence_slice:
  inputs: X Offset Length
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_slice_grad:
  effects: true
  releases: [2.6.2]
sequence_softmax:
  inputs: X
  outputs: Out
  before:
    3.0.0:
      attributes: {use_cudnn: bool = false}
    2.6.2:
      attributes: {data_format: string = "AnyLayout"}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_softmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sequence_topk_avg_pooling:
  inputs: X ROW COLUMN
  outputs: Out pos
  attributes: {topks: ints, channel_num: int}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
sequence_unpad:
  inputs: X Length
  outputs: Out
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_unpad_grad:
  effects: true
  releases: [2.6.2]
sequence_unpad_xpu:
  inputs: x length
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
set:
  inputs: x source
  outputs: out
  attributes: {dims: 'longs = []', stride: 'longs = []', offset: long = 0}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
set_value:
  inputs: Input ValueTensor? StartsTensorList* EndsTensorList* StepsTensorList*
  outputs: Out
  attributes: {dtype: int = 5, axes: longs, starts: 'longs = []', ends: 'longs = []', steps: 'longs = []', decrease_axes: 'longs
      = []', none_axes: 'longs = []', values: 'scalars = []', shape: 'longs = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 2.6.2, adds-inputs: StartsTensorList EndsTensorList StepsTensorList, changes: starts ends, adds: steps}
  - {since: 2.6.2, adds: decrease_axes}
  - {since: 2.6.2, adds: none_axes}
  - {since: 2.6.2, adds: values, deletes: bool_values fp32_values int32_values int64_values fp64_values}
set_value_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sgd:
  inputs: Param LearningRate Grad MasterParam?
  outputs: ParamOut MasterParamOut?
  attributes: {multi_precision: bool = false}
  before:
    2.6.2:
      inputs: Param LearningRate Grad
      outputs: ParamOut
      attributes: {multi_precision: null}
  constraints: {T: bfloat16 float16 float32 float64}
shadow_output:
  inputs: x
  outputs: out
  attributes: {name: string}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32}
shape: {inputs: Input, outputs: Out}
shape64:
  inputs: input
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
shard_index:
  inputs: X
  outputs: Out
  attributes: {index_num: int, nshards: int, shard_id: int, ignore_value: int = -1}
  constraints: {T: int32 int64}
share_buffer:
  inputs: X*
  outputs: Out* XOut*
  attributes: {share_dims_and_dtype: 'bools = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
share_data:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
shrink_rnn_memory:
  inputs: X RankTable I
  outputs: Out
  releases: [1.8.5, 2.6.2]
shrink_rnn_memory_grad:
  effects: true
  releases: [2.6.2]
shuffle_batch:
  inputs: X Seed
  outputs: Out ShuffleIdx SeedOut
  attributes: {startup_seed: int = 0}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
shuffle_batch_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
shuffle_channel:
  inputs: X
  outputs: Out
  attributes: {group: int = 1}
  constraints: {T: bfloat16 float16 float32 float64}
shuffle_channel_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sigmoid:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_cross_entropy_with_logits:
  inputs: X Label pos_weight?
  outputs: Out
  attributes: {normalize: bool = false, ignore_index: int = -100}
  before:
    2.6.2: {inputs: X Label}
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_cross_entropy_with_logits_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sigmoid_focal_loss:
  inputs: X Label FgNum
  outputs: Out
  attributes: {gamma: float = 2.0, alpha: float = 0.25}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sigmoid_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sigmoid_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sign:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
silu:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
silu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
similarity_focus:
  inputs: X
  outputs: Out
  attributes: {axis: int, indexes: ints}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
sin:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sin_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
sin_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sine_pos_xpu:
  inputs: x y
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sinh:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sinh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
size: {inputs: Input, outputs: Out}
skip_layernorm:
  inputs: X Y Scale Bias
  outputs: Out
  attributes: {epsilon: float, begin_norm_axis: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
slice:
  inputs: Input StartsTensor? EndsTensor? StartsTensorList* EndsTensorList*
  outputs: Out
  attributes: {axes: ints, starts: 'ints = []', ends: 'ints = []', infer_flags: 'ints = []', decrease_axis: 'ints = []'}
slice_assign_p:
  inputs: X Y
  outputs: Z
  attributes: {axis: longs, starts: longs, ends: longs, strides: longs}
  releases: [2.6.2]
slice_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
slice_select_p:
  inputs: X
  outputs: Y
  attributes: {axis: longs, starts: longs, ends: longs, strides: longs}
  releases: [2.6.2]
slogdet_v2:
  inputs: x
  outputs: sign logdet
  releases: [3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
slogdet_v2_grad:
  effects: true
  releases: [3.3.1]
slogdeterminant:
  inputs: Input
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
slogdeterminant_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
smooth_l1_loss:
  inputs: X Y InsideWeight? OutsideWeight?
  outputs: Diff Out
  attributes: {sigma: float = 1.0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
soft_relu:
  inputs: X
  outputs: Out
  attributes: {threshold: float = 40.0}
  releases: [1.8.5, 2.6.2, 3.0.0]
  constraints: {T: bfloat16 float16 float32 float64}
soft_relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0]
softmax:
  inputs: X
  outputs: Out
  attributes: {axis: int = -1}
  before:
    2.6.2:
      attributes: {use_cudnn: bool = false, data_format: string = "AnyLayout", use_mkldnn: bool = false, is_test: bool
          = false}
  constraints: {T: bfloat16 float16 float32 float64}
softmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
softmax_with_cross_entropy:
  inputs: Logits Label
  outputs: Softmax Loss
  attributes: {soft_label: bool = false, use_softmax: bool = true, numeric_stable_mode: bool = true, ignore_index: int
      = -100, axis: int = -1}
  before:
    2.6.2:
      attributes: {use_softmax: null}
  constraints: {T: bfloat16 float16 float32 float64}
softmax_with_cross_entropy_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
softplus:
  inputs: X
  outputs: Out
  attributes: {beta: float = 1.0, threshold: float = 20.0}
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false, beta: null, threshold: null}
  history:
  - {since: 2.6.2, adds: beta threshold}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softplus_double_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
softplus_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
softshrink:
  inputs: X
  outputs: Out
  attributes: {lambda: float = 0.5}
  constraints: {T: bfloat16 float16 float32 float64}
softshrink_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
softsign:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softsign_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
solve:
  inputs: X Y
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
solve_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
space_to_depth:
  inputs: X
  outputs: Out
  attributes: {blocksize: long = 2}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sparse_abs:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_abs_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_acos:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_acos_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_acosh:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_acosh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_add:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_add_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_addmm:
  inputs: input x y
  outputs: out
  attributes: {beta: float = 1.0, alpha: float = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_addmm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_asin:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_asin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_asinh:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_asinh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_atan:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_atan_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_atanh:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_atanh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_attention:
  inputs: Q K V Offset Columns KeyPaddingMask? AttnMask?
  outputs: Out SparseDotSdd? Softmax?
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_attention_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_batch_norm:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_layout: string, use_global_stats: bool, trainable_statistics: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_batch_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_cast:
  inputs: x
  outputs: out
  attributes: {index_dtype: int = -1, value_dtype: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_cast_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_coalesce:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_conv3d:
  inputs: x kernel
  outputs: out rulebook? counter?
  attributes: {paddings: ints, dilations: ints, strides: ints, groups: int, subm: bool, key: string = ""}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_conv3d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_conv3d_implicit_gemm:
  inputs: x kernel
  outputs: out
  attributes: {paddings: ints, dilations: ints, strides: ints, groups: int, subm: bool, key: string = ""}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_divide:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_divide_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_divide_scalar:
  inputs: x
  outputs: out
  attributes: {scalar: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_expm1:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_expm1_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_full_like:
  inputs: x ValueTensor?
  outputs: out
  attributes: {value: float, dtype: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_fused_attention:
  inputs: query key value sparse_mask key_padding_mask? attn_mask?
  outputs: out softmax?
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_fused_attention_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_indices:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_isnan:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_leaky_relu:
  inputs: x
  outputs: out
  attributes: {alpha: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_leaky_relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_log1p:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_log1p_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_mask_as:
  inputs: x mask
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_mask_as_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_masked_matmul:
  inputs: x y mask
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_masked_matmul_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_matmul:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_matmul_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_maxpool:
  inputs: x
  outputs: out rulebook? counter?
  attributes: {kernel_sizes: ints, paddings: ints, dilations: ints, strides: ints}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_maxpool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_momentum:
  inputs: Param Grad Velocity Index LearningRate MasterParam? Axis?
  outputs: ParamOut VelocityOut MasterParamOut?
  attributes: {mu: float, axis: int = 0, use_nesterov: bool = false, regularization_method: string = "", regularization_coeff: float
      = 0.0, multi_precision: bool = false, rescale_grad: float = 1.0}
  before:
    3.0.0: {inputs: 'Param Grad Velocity Index Axis? LearningRate MasterParam?'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
sparse_multiply:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_multiply_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_mv:
  inputs: x vec
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_mv_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_pow:
  inputs: x
  outputs: out
  attributes: {factor: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_pow_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_relu:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_relu6:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_relu6_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_reshape:
  inputs: x ShapeTensor? ShapeTensorList*
  outputs: out
  attributes: {shape: longs}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_reshape_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_scale:
  inputs: x
  outputs: out
  attributes: {scale: float, bias: float, bias_after_scale: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sin:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sin_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sinh:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sinh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_slice:
  inputs: x AxesTensor? AxesTensorList* StartsTensor? StartsTensorList* EndsTensor? EndsTensorList*
  outputs: out
  attributes: {axes: longs, starts: longs, ends: longs}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_slice_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_softmax:
  inputs: x
  outputs: out
  attributes: {axis: int = -1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_softmax_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sparse_coo_tensor:
  inputs: values indices
  outputs: out
  attributes: {shape: 'longs = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sparse_coo_tensor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sqrt:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sqrt_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_square:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_square_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_subtract:
  inputs: x y
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_subtract_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sum:
  inputs: x AxisTensor? AxisTensorList*
  outputs: out
  attributes: {axis: 'longs = []', dtype: int = -1, keepdim: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sum_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sync_batch_norm:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_layout: string, use_global_stats: bool, trainable_statistics: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_sync_batch_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_tan:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_tan_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_tanh:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_tanh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_to_dense:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_to_dense_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_to_sparse_coo:
  inputs: x
  outputs: out
  attributes: {sparse_dim: long}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_to_sparse_coo_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_to_sparse_csr:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_transpose:
  inputs: x
  outputs: out
  attributes: {perm: ints}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_transpose_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_values:
  inputs: x
  outputs: out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sparse_values_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
spatial_transformer_resblock_xpu:
  inputs: x x_max* conv_bias* conv_filter* conv_filter_max* gn_bias* gn_scale*
  outputs: out out_max
  attributes: {dilations: ints, paddings: ints, strides: ints, gn_eps: floats, gn_groups: ints, groups: ints, conv_fix: bool,
    has_silu_fc_input: bool, include_silu: bool}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
spectral_norm:
  inputs: Weight U V
  outputs: Out
  attributes: {dim: int = 0, power_iters: int = 1, eps: float = 1e-12}
  constraints: {T: bfloat16 float16 float32 float64}
spectral_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
split:
  inputs: X AxisTensor? SectionsTensorList*
  outputs: Out*
  attributes: {sections: 'ints = []', num: int = 0, axis: int = 0}
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, mkldnn_data_type: string = "float32"}
    2.6.2:
      attributes: {use_mkldnn: null, mkldnn_data_type: null}
split_byref:
  inputs: X
  outputs: Out*
  attributes: {sections: 'ints = []', num: int = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
split_ids:
  inputs: Ids*
  outputs: Out*
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 int64}
split_lod_tensor:
  inputs: X Mask
  outputs: OutTrue OutFalse
  attributes: {level: int = 0}
  releases: [1.8.5, 2.6.2]
split_p:
  inputs: X
  outputs: YS*
  attributes: {axis: long, num_or_sections: longs}
  releases: [2.6.2]
split_selected_rows:
  inputs: X
  outputs: Out*
  attributes: {height_sections: 'longs = []'}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
spp:
  inputs: X
  outputs: Out
  attributes: {pyramid_height: int, pooling_type: string}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
spp_grad:
  effects: true
  releases: [2.6.2]
sqrt:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sqrt_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sqrt_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
sqrt_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
square:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
square_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
squared_l2_distance:
  inputs: X Y
  outputs: sub_result Out
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32}
squared_l2_norm:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
squared_l2_norm_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
squeeze:
  inputs: X
  outputs: Out
  attributes: {axes: 'ints = []'}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
squeeze2:
  inputs: X
  outputs: Out XShape?
  attributes: {axes: 'ints = []'}
  before:
    2.6.2: {outputs: Out XShape}
squeeze2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
squeeze_excitation_block:
  inputs: x filter filter_max bias? branch?
  outputs: out
  attributes: {act_type: ints, act_param: floats, filter_dims: ints}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
stack:
  inputs: X*
  outputs: Y
  attributes: {axis: int = 0}
stack_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
standard_gamma:
  inputs: x
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
stanh:
  inputs: X
  outputs: Out
  attributes: {scale_a: float = 0.67, scale_b: float = 1.7159}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
stanh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
std:
  inputs: x
  outputs: out
  attributes: {axis: 'longs = []', keepdim: bool = false, unbiased: bool = true, correction: double = 1.0}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
std_grad:
  effects: true
  releases: [3.3.1]
stft:
  inputs: X Window
  outputs: Out
  attributes: {n_fft: int, hop_length: int, normalized: bool, onesided: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
stft_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
straight_through_estimator_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
strided_slice:
  inputs: Input StartsTensor? StartsTensorList* EndsTensor? EndsTensorList* StridesTensor? StridesTensorList*
  outputs: Out
  attributes: {axes: ints, starts: 'ints = []', ends: 'ints = []', strides: 'ints = []', infer_flags: 'ints = []', decrease_axis: 'ints
      = []'}
  before:
    2.6.2: {inputs: 'Input StartsTensor? EndsTensor? StridesTensor? StartsTensorList* EndsTensorList* StridesTensorList*'}
strided_slice_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
stright_throuth_estimator_grad:
  effects: true
  releases: [2.6.2]
sub_p:
  inputs: X Y
  outputs: Z
  releases: [2.6.2]
sum:
  inputs: X*
  outputs: Out
  before:
    3.0.0:
      attributes: {use_mkldnn: bool = false, mkldnn_data_type: string = "float32"}
    2.6.2:
      attributes: {mkldnn_data_type: null}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
svd:
  inputs: X
  outputs: U S VH
  attributes: {full_matrices: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
svd_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
svdvals:
  inputs: x
  outputs: s
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
svdvals_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
swiglu:
  inputs: x y?
  outputs: out
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
swiglu_grad:
  effects: true
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
swish:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {beta: float = 1.0, use_mkldnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
swish_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
take_along_axis:
  inputs: Input Index
  outputs: Result
  attributes: {Axis: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
take_along_axis_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tan:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tan_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tanh:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tanh_grad_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tanh_p:
  inputs: X
  outputs: Y
  releases: [2.6.2]
tanh_shrink:
  inputs: X
  outputs: Out
  before:
    2.6.2:
      attributes: {use_mkldnn: bool = false, use_cudnn: bool = false}
  constraints: {T: bfloat16 float16 float32 float64}
tanh_shrink_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tanh_triple_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
target_assign:
  inputs: X MatchIndices NegIndices?
  outputs: Out OutWeight
  attributes: {mismatch_value: int = 0}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 int32}
tdm_child:
  inputs: X TreeInfo
  outputs: Child LeafMask
  attributes: {child_nums: int, dtype: int = 2}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
tdm_sampler:
  inputs: X Travel Layer
  outputs: Out Labels? Mask
  attributes: {output_positive: bool = true, neg_samples_num_list: 'ints = []', layer_offset: 'ints = []', seed: int =
      0, dtype: int = 2}
  before:
    3.0.0:
      attributes: {layer_offset_lod: 'ints = []', layer_offset: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
teacher_student_sigmoid_loss:
  inputs: X Label
  outputs: Y
  attributes: {soft_max_up_bound: float = 15.0, soft_max_lower_bound: float = -15.0}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64}
teacher_student_sigmoid_loss_grad:
  effects: true
  releases: [2.6.2]
temporal_shift:
  inputs: X
  outputs: Out
  attributes: {seg_num: int, shift_ratio: float = 0.25, data_format: string = "NCHW"}
  before:
    2.6.2:
      attributes: {data_format: null}
  constraints: {T: bfloat16 float16 float32 float64}
temporal_shift_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tensor_array_to_tensor:
  inputs: X
  outputs: Out OutIndex
  attributes: {axis: int = 0, use_stack: bool = false}
tensor_array_to_tensor_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tensor_unfold:
  inputs: input
  outputs: out
  attributes: {axis: long, size: long, step: long}
  releases: [2.6.2]
tensor_unfold_grad:
  effects: true
  releases: [2.6.2]
thresholded_relu:
  inputs: X
  outputs: Out
  attributes: {threshold: float = 1.0, value: float = 0.0}
  before:
    3.0.0:
      attributes: {value: null}
  history:
  - {since: 3.0.0, adds: value}
  constraints: {T: bfloat16 float16 float32 float64}
thresholded_relu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tile:
  inputs: X RepeatTimes? repeat_times_tensor*
  outputs: Out
  attributes: {repeat_times: 'ints = []'}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tile_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
top_k:
  inputs: X K?
  outputs: Out Indices
  attributes: {k: int = 1}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
top_k_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
top_k_v2:
  inputs: X K?
  outputs: Out Indices
  attributes: {k: int = 1, axis: int = -1, largest: bool = true, sorted: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
top_k_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
top_p_sampling:
  inputs: x ps threshold? topp_seed?
  outputs: out ids topk_scores? topk_ids?
  attributes: {seed: int = -1, k: int = 0, mode: string = "truncate"}
  before:
    3.0.0:
      inputs: x ps threshold?
      outputs: out ids
      attributes: {k: null, mode: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
trace:
  inputs: Input
  outputs: Out
  attributes: {offset: int = 0, axis1: int = 0, axis2: int = 1}
  before:
    2.6.2:
      attributes: {dim1: int = -2, dim2: int = -1, axis1: null, axis2: null}
  history:
  - {since: 2.6.2, adds: axis1 axis2, deletes: dim1 dim2}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
trace_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
transfer_dtype:
  inputs: X
  outputs: Out
  attributes: {out_dtype: int, in_dtype: int, use_mkldnn: bool = false}
  releases: [2.6.2]
transfer_layout:
  inputs: X
  outputs: Out
  attributes: {src_layout: int = -1, dst_layout: int = -1}
  before:
    3.0.0:
      attributes: {dst_layout: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 2.6.2, until: 3.0.0, adds: src_layout}
transpose:
  inputs: X
  outputs: Out
  attributes: {axis: ints, use_mkldnn: bool = false, data_format: string = "AnyLayout", mkldnn_data_type: string = "float32"}
  before:
    2.6.2:
      attributes: {use_quantizer: bool = false, mkldnn_data_type: null}
transpose2:
  inputs: X
  outputs: Out XShape?
  attributes: {axis: ints}
  before:
    2.6.2:
      outputs: Out XShape
      attributes: {use_mkldnn: bool = false, data_format: string = "AnyLayout", use_quantizer: bool = false}
transpose2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
transpose_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
transpose_p:
  inputs: X
  outputs: Y
  attributes: {axis: longs}
  releases: [2.6.2]
tree_conv:
  inputs: NodesVector EdgeSet Filter
  outputs: Out
  attributes: {max_depth: int = 2}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64}
triangular_solve:
  inputs: X Y
  outputs: Out
  attributes: {upper: bool = true, transpose: bool = false, unitriangular: bool = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
triangular_solve_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
tril_indices:
  inputs: ''
  outputs: out
  attributes: {rows: int = 0, cols: int = 0, offset: int = 0, dtype: int = 3}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
tril_triu:
  inputs: X
  outputs: Out
  attributes: {diagonal: int = 0, lower: bool = false}
  before:
    2.6.2:
      attributes: {lower: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
tril_triu_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
trilinear_interp:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: float = 0.0, interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1, use_mkldnn: bool = false}
  before:
    2.6.2:
      attributes: {use_mkldnn: null}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
trilinear_interp_grad:
  effects: true
  releases: [2.6.2]
trilinear_interp_v2:
  inputs: X OutSize? SizeTensor* Scale?
  outputs: Out
  attributes: {data_layout: string = "NCHW", out_d: int = 0, out_h: int = 0, out_w: int = 0, scale: 'floats = []', interp_method: string
      = "bilinear", align_corners: bool = true, align_mode: int = 1}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
trilinear_interp_v2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
triu_indices:
  inputs: ''
  outputs: out
  attributes: {row: int = 0, col: int = 0, offset: int = 0, dtype: int = 3}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
trunc:
  inputs: X
  outputs: Out
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
trunc_divide:
  inputs: x y
  outputs: out
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
trunc_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
truncated_gaussian_random:
  inputs: ''
  outputs: Out
  attributes: {shape: ints, mean: float = 0.0, std: float = 1.0, seed: int = 0, a: float = -2.0, b: float = 2.0, dtype: int
      = 5}
  before:
    3.0.0:
      attributes: {a: null, b: null}
  history:
  - {since: 3.0.0, adds: a b}
  constraints: {T: bfloat16 float16 float32 float64}
unbind:
  inputs: X
  outputs: Out*
  attributes: {axis: int = 0}
unfold:
  inputs: X
  outputs: Y
  attributes: {kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  constraints: {T: bfloat16 float16 float32 float64}
unfold_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
uniform_random:
  inputs: ShapeTensor? ShapeTensorList*
  outputs: Out
  attributes: {shape: 'longs = []', dtype: int = 5, min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int
      = 0, diag_step: int = 0, diag_val: float = 1.0}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
uniform_random_batch_size_like:
  inputs: Input
  outputs: Out
  attributes: {shape: ints, input_dim_idx: int = 0, output_dim_idx: int = 0, min: float = -1.0, max: float = 1.0, seed: int
      = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float = 1.0, dtype: int = 5}
  constraints: {T: bfloat16 float16 float32 float64}
uniform_random_inplace:
  inputs: X
  outputs: Out
  attributes: {min: float = -1.0, max: float = 1.0, seed: int = 0, diag_num: int = 0, diag_step: int = 0, diag_val: float
      = 1.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
uniform_random_inplace_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
uniform_random_p:
  inputs: ''
  outputs: Out
  attributes: {shape: 'longs = []', min: float, max: float, seed: int, dtype: int}
  releases: [2.6.2]
unique:
  inputs: X
  outputs: Out Indices? Index Counts?
  attributes: {return_index: bool = false, return_inverse: bool = false, return_counts: bool = false, axis: 'ints = []',
    dtype: int = 3, is_sorted: bool = false}
  before:
    2.6.2:
      outputs: Out Index
      attributes: {dtype: int, return_index: null, return_inverse: null, return_counts: null, axis: null, is_sorted: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
unique_consecutive:
  inputs: X
  outputs: Out Index? Counts?
  attributes: {return_inverse: bool = false, return_counts: bool = false, axis: 'ints = []', dtype: int = 5}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 2.6.2, adds-outputs: Counts, adds: return_inverse return_counts axis}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
unique_with_counts:
  inputs: X
  outputs: Out Index Count
  attributes: {dtype: int}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
unpool:
  inputs: X Indices
  outputs: Out
  attributes: {ksize: ints, unpooling_type: string, strides: 'ints = [1, 1]', paddings: 'ints = [0, 0]', output_size: 'ints
      = [0, 0]', data_format: string = "NCHW"}
  before:
    2.6.2:
      attributes: {output_size: null, data_format: null}
  constraints: {T: bfloat16 float16 float32 float64 int64}
unpool3d:
  inputs: X Indices
  outputs: Out
  attributes: {ksize: ints, strides: 'ints = [1, 1, 1]', paddings: 'ints = [0, 0, 0]', output_size: 'ints = [0, 0, 0]',
    data_format: string = "NCDHW"}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int64}
unpool3d_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
unpool_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
unsqueeze:
  inputs: X AxesTensor? AxesTensorList*
  outputs: Out
  attributes: {axes: 'ints = []'}
  releases: [1.8.5]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
unsqueeze2:
  inputs: X AxesTensor? AxesTensorList*
  outputs: Out XShape?
  attributes: {axes: 'ints = []'}
  before:
    2.6.2: {outputs: Out XShape}
unsqueeze2_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
unstack:
  inputs: X
  outputs: Y*
  attributes: {axis: int = 0, num: int = 0}
  before:
    2.6.2:
      attributes: {num: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
unstack_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
unzip:
  inputs: X lod
  outputs: Y
  attributes: {len: int = 1}
  releases: [2.6.2]
  constraints: {T: complex128 complex64 int64}
unzip_grad:
  effects: true
  releases: [2.6.2]
update_loss_scaling:
  inputs: X* FoundInfinite PrevLossScaling InGoodSteps InBadSteps StopUpdate?
  outputs: Out* LossScaling OutGoodSteps OutBadSteps
  attributes: {incr_every_n_steps: int, decr_every_n_nan_or_inf: int, incr_ratio: float, decr_ratio: float, stop_update: bool
      = false}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
var:
  inputs: x
  outputs: out
  attributes: {axis: 'longs = []', keepdim: bool = false, unbiased: bool = true, correction: double = 1.0}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
var_conv_2d:
  inputs: X ROW COLUMN W
  outputs: Out Col
  attributes: {InputChannel: int = 1, OutputChannel: int = 1, StrideH: int = 1, StrideW: int = 1, KernelH: int = 1, KernelW: int
      = 1}
  releases: [1.8.5, 2.6.2]
  constraints: {T: bfloat16 float16 float32}
var_conv_2d_grad:
  effects: true
  releases: [2.6.2]
var_grad:
  effects: true
  releases: [3.3.1]
variable_length_memory_efficient_attention:
  inputs: query key value seq_lens kv_seq_lens mask?
  outputs: out
  attributes: {scale: float, causal: bool, pre_cache_length: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
variance:
  inputs: x
  outputs: out
  attributes: {axis: 'longs = []', keepdim: bool = false}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
view_dtype:
  inputs: input
  outputs: out
  attributes: {dtype: int}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
view_dtype_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
view_shape:
  inputs: input
  outputs: out
  attributes: {dims: 'longs = []'}
  releases: [2.6.2, 3.3.1]
view_shape_grad:
  effects: true
  releases: [2.6.2, 3.3.1]
view_slice:
  inputs: input
  outputs: out
  attributes: {begin_idx: long, end_idx: long}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
viterbi_decode:
  inputs: Input Transition Length
  outputs: Scores Path
  attributes: {include_bos_eos_tag: bool = true}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
warpctc:
  inputs: Logits Label LogitsLength? LabelLength?
  outputs: Loss WarpCTCGrad?
  attributes: {blank: int = 0, norm_by_times: bool = false}
  before:
    2.6.2: {outputs: WarpCTCGrad Loss}
  constraints: {T: bfloat16 float16 float32 float64}
warpctc_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
warprnnt:
  inputs: input label input_lengths label_lengths
  outputs: loss warprnntgrad?
  attributes: {blank: int = 0, fastemit_lambda: float = 0.0}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
warprnnt_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
weight_dequantize:
  inputs: x scale
  outputs: out
  attributes: {algo: string = "weight_only_int8", group_size: int = -1}
  before:
    3.1.1:
      attributes: {out_dtype: int = 4}
    3.0.0:
      attributes: {group_size: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, adds: group_size}
weight_only_linear:
  inputs: x weight bias? weight_scale
  outputs: out
  attributes: {weight_dtype: string, arch: int = 80, group_size: int = -1}
  before:
    3.0.0:
      attributes: {group_size: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, adds: group_size}
weight_only_linear_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
weight_only_linear_xpu:
  inputs: x weight bias? weight_scale
  outputs: out
  attributes: {weight_dtype: string, arch: int = 80, group_size: int = -1}
  releases: [3.0.0]
weight_quantize:
  inputs: x
  outputs: out scale
  attributes: {algo: string = "weight_only_int8", arch: int = 80, group_size: int = -1}
  before:
    3.0.0:
      attributes: {group_size: null}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  history:
  - {since: 3.0.0, adds: group_size}
  constraints: {T: bfloat16 float16}
weighted_sample_neighbors:
  inputs: row colptr edge_weight input_nodes eids?
  outputs: out_neighbors out_count out_eids
  attributes: {sample_size: int, return_eids: bool}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
  constraints: {T: int32 int64}
where:
  inputs: Condition X Y
  outputs: Out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
where_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
where_index:
  inputs: Condition
  outputs: Out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64}
while:
  inputs: X* Condition*
  outputs: Out* StepScopes
  attributes: {sub_block: graph, is_test: bool = false}
  before:
    2.6.2:
      attributes: {skip_eager_deletion_vars: 'strings = []'}
while_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
write_to_array: {inputs: X I, outputs: Out}
yolo_box:
  inputs: X ImgSize
  outputs: Boxes Scores
  attributes: {anchors: 'ints = []', class_num: int = 1, conf_thresh: float = 0.01, downsample_ratio: int = 32, clip_bbox: bool
      = true, scale_x_y: float = 1.0, iou_aware: bool = false, iou_aware_factor: float = 0.5}
  before:
    2.6.2:
      attributes: {class_num: int, iou_aware: null, iou_aware_factor: null}
  history:
  - {since: 2.6.2, adds: iou_aware iou_aware_factor}
  constraints: {T: bfloat16 float16 float32 float64}
yolo_box_head:
  inputs: X
  outputs: Out
  attributes: {anchors: ints, class_num: int}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
yolo_box_post:
  inputs: Boxes0 Boxes1 Boxes2 ImageShape ImageScale
  outputs: Out NmsRoisNum
  attributes: {anchors0: ints, anchors1: ints, anchors2: ints, class_num: int, conf_thresh: float, downsample_ratio0: int,
    downsample_ratio1: int, downsample_ratio2: int, clip_bbox: bool, scale_x_y: float, nms_threshold: float}
  releases: [3.0.0, 3.1.1, 3.2.2, 3.3.1]
yolo_box_xpu:
  inputs: x x_max? grid stride anchor_grid
  outputs: out out_max
  attributes: {offset: float}
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
yolov3_loss:
  inputs: X GTBox GTLabel GTScore?
  outputs: Loss ObjectnessMask? GTMatchMask?
  attributes: {anchors: 'ints = []', anchor_mask: 'ints = []', class_num: int = 1, ignore_thresh: float = 0.7, downsample_ratio: int
      = 32, use_label_smooth: bool = true, scale_x_y: float = 1.0}
  before:
    2.6.2:
      outputs: Loss ObjectnessMask GTMatchMask
      attributes: {class_num: int}
  constraints: {T: bfloat16 float16 float32 float64}
yolov3_loss_grad:
  effects: true
  releases: [2.6.2, 3.0.0, 3.1.1, 3.2.2, 3.3.1]
