# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
abs:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
abs_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
abs_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
abs_coo_sp: {inputs: x, outputs: out}
abs_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
abs_csr_sp: {inputs: x, outputs: out}
abs_double_grad:
  inputs: x grad_x_grad
  outputs: grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
abs_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
abs_triple_grad: {inputs: x grad_out_grad_grad, outputs: grad_x_grad_grad}
accuracy:
  inputs: x indices label
  outputs: accuracy correct total
  constraints: {T: bfloat16 float16 float32 float64}
accuracy_check:
  inputs: x y
  outputs: out
  attributes: {fn_name: string, rtol: double, atol: double, equal_nan: bool}
acos:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acos_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acos_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
acos_coo_sp: {inputs: x, outputs: out}
acos_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
acos_csr_sp: {inputs: x, outputs: out}
acos_double_grad: {inputs: x grad_out grad_x_grad, outputs: x_grad grad_out_grad}
acos_double_grad_: {inputs: x grad_out grad_x_grad, outputs: x_grad grad_out_grad, effects: true}
acos_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acos_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acosh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acosh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acosh_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
acosh_coo_sp: {inputs: x, outputs: out}
acosh_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
acosh_csr_sp: {inputs: x, outputs: out}
acosh_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
acosh_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
adadelta_:
  inputs: param grad avg_squared_grad avg_squared_update learning_rate master_param
  outputs: param_out moment_out inf_norm_out master_param_out
  attributes: {rho: float, epsilon: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adagrad_:
  inputs: param grad moment learning_rate master_param
  outputs: param_out moment_out master_param_out
  attributes: {epsilon: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adagrad_dense_param_sparse_grad_:
  inputs: param grad moment learning_rate master_param
  outputs: param_out moment_out master_param_out
  attributes: {epsilon: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adam_:
  inputs: param grad learning_rate moment1 moment2 moment2_max beta1_pow beta2_pow master_param skip_update beta1 beta2
    epsilon
  outputs: param_out moment1_out moment2_out moment2_max_out beta1_pow_out beta2_pow_out master_param_out
  attributes: {lazy_mode: bool, min_row_size_to_use_multithread: long, multi_precision: bool, use_global_beta_pow: bool,
    amsgrad: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adam_dense_param_sparse_grad_:
  inputs: param grad learning_rate moment1 moment2 moment2_max beta1_pow beta2_pow master_param skip_update beta1 beta2
    epsilon
  outputs: param_out moment1_out moment2_out moment2_max_out beta1_pow_out beta2_pow_out master_param_out
  attributes: {lazy_mode: bool, min_row_size_to_use_multithread: long, multi_precision: bool, use_global_beta_pow: bool,
    amsgrad: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adamax_:
  inputs: param grad learning_rate moment inf_norm beta1_pow master_param
  outputs: param_out moment_out inf_norm_out master_param_out
  attributes: {beta1: float, beta2: float, epsilon: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
adamw_:
  inputs: param grad learning_rate moment1 moment2 moment2_max beta1_pow beta2_pow master_param skip_update beta1 beta2
    epsilon
  outputs: param_out moment1_out moment2_out moment2_max_out beta1_pow_out beta2_pow_out master_param_out
  attributes: {lr_ratio: float, coeff: float, with_decay: bool, lazy_mode: bool, min_row_size_to_use_multithread: long,
    multi_precision: bool, use_global_beta_pow: bool, amsgrad: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
add: {inputs: x y, outputs: out}
add_: {inputs: x y, outputs: out, effects: true}
add_act_xpu:
  inputs: x x_max y y_max
  outputs: out out_max
  attributes: {act_type: int}
add_coo_coo_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
add_coo_coo_sp: {inputs: x y, outputs: out}
add_coo_dense_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
add_coo_dense_sp: {inputs: x y, outputs: out}
add_csr_csr_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
add_csr_csr_sp: {inputs: x y, outputs: out}
add_double_grad:
  inputs: y grad_out grad_x_grad grad_y_grad
  outputs: grad_out_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
add_double_grad_:
  inputs: y grad_out grad_x_grad grad_y_grad
  outputs: grad_out_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
add_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
add_grad_:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
  effects: true
add_group_norm_silu:
  inputs: x residual scale bias
  outputs: y residual_out mean variance
  attributes: {epsilon: double, groups: int, data_format: string, activation: string}
  before:
    4:
      attributes: {epsilon: float}
add_layernorm_xpu:
  inputs: x y scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float}
add_n:
  inputs: inputs
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
add_n_: {effects: true}
add_n_array: {effects: true}
add_position_encoding:
  inputs: x
  outputs: out
  attributes: {alpha: float, beta: float}
  constraints: {T: bfloat16 float16 float32 float64}
add_position_encoding_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {alpha: float, beta: float}
  constraints: {T: bfloat16 float16 float32 float64}
add_triple_grad:
  inputs: grad_grad_x grad_grad_y grad_grad_out_grad
  outputs: grad_grad_x_grad grad_grad_y_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
add_triple_grad_:
  inputs: grad_grad_x grad_grad_y grad_grad_out_grad
  outputs: grad_grad_x_grad grad_grad_y_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
addcmul_xpu: {inputs: x y w, outputs: out}
addmm:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
addmm_:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
addmm_coo_coo_grad_sp:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
addmm_coo_coo_sp:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
addmm_coo_dense_grad_sp:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
addmm_coo_dense_sp:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
addmm_csr_csr_grad_sp:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
addmm_csr_csr_sp:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
addmm_csr_dense_grad_sp:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
addmm_csr_dense_sp:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
addmm_grad:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
  constraints: {T: bfloat16 float16 float32 float64}
affine_channel:
  inputs: x scale bias
  outputs: out
  attributes: {data_layout: string}
  constraints: {T: bfloat16 float16 float32 float64}
affine_channel_:
  inputs: x scale bias
  outputs: out
  attributes: {data_layout: string}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
affine_channel_grad:
  inputs: x scale bias out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {data_layout: string}
  constraints: {T: bfloat16 float16 float32 float64}
affine_channel_grad_:
  inputs: x scale bias out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {data_layout: string}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
affine_grid:
  inputs: input output_shape
  outputs: output
  attributes: {align_corners: bool}
  constraints: {T: bfloat16 float16 float32 float64}
affine_grid_grad:
  inputs: input output_grad output_shape
  outputs: input_grad
  attributes: {align_corners: bool}
  constraints: {T: bfloat16 float16 float32 float64}
all:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
all_gather:
  inputs: x
  outputs: out
  attributes: {ring_id: int, nranks: int}
all_reduce:
  inputs: x
  outputs: out
  attributes: {ring_id: int, reduce_type: int}
all_reduce_:
  inputs: x
  outputs: out
  attributes: {ring_id: int, reduce_type: int}
  effects: true
all_to_all:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
allclose:
  inputs: x y rtol atol
  outputs: out
  attributes: {equal_nan: bool}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
amax:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
amax_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
amin:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
amin_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
anchor_generator:
  inputs: input
  outputs: anchors variances_out
  attributes: {anchor_sizes: floats, aspect_ratios: floats, variances: floats, stride: floats, offset: float}
  constraints: {T: bfloat16 float16 float32 float64}
angle:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
angle_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
any:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
ap_facade:
  inputs: xs
  outputs: out
  attributes: {num_outputs: long, custom_op_name: string, infer_meta_func_name: string, infer_symbolic_func_name: string,
    serialized_attributes: string}
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_trivial_fusion_begin:
  inputs: xs
  outputs: out
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_trivial_fusion_end:
  inputs: xs
  outputs: out
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
ap_variadic:
  inputs: xs
  outputs: out
  attributes: {num_outputs: int, code_module_lambda: string, infer_symbolic_lambda: string, infer_meta_lambda: string,
    rnel_dispatch_lambda: string, kernel_dispatch_const_data_lambda: string}
  releases: [3.1.1, 3.2.2, 3.3.1]
apply_per_channel_scale: {inputs: x scales, outputs: out}
arange:
  inputs: start end step
  outputs: out
  attributes: {dtype: any, place: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
argmax:
  inputs: x axis
  outputs: out
  attributes: {keepdims: bool, flatten: bool, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
argmin:
  inputs: x axis
  outputs: out
  attributes: {keepdims: bool, flatten: bool, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
argsort:
  inputs: x
  outputs: out indices
  attributes: {axis: int, descending: bool, stable: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
argsort_grad:
  inputs: indices x out_grad
  outputs: x_grad
  attributes: {axis: int, descending: bool, stable: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
array_length: {effects: true}
array_pop: {effects: true}
array_read: {effects: true}
array_to_tensor: {effects: true}
array_write_: {effects: true}
as_complex:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
as_complex_grad: {inputs: out_grad, outputs: x_grad}
as_real:
  inputs: x
  outputs: out
  constraints: {T: complex128 complex64}
as_real_grad: {inputs: out_grad, outputs: x_grad}
as_strided:
  inputs: input
  outputs: out
  attributes: {dims: longs, stride: longs, offset: long}
as_strided_grad:
  inputs: input out_grad
  outputs: input_grad
  attributes: {dims: longs, stride: longs, offset: long}
asgd_:
  inputs: param grad learning_rate d y n master_param
  outputs: param_out d_out y_out master_param_out
  attributes: {multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
asin:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asin_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asin_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
asin_coo_sp: {inputs: x, outputs: out}
asin_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
asin_csr_sp: {inputs: x, outputs: out}
asin_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asin_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asinh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asinh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asinh_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
asinh_coo_sp: {inputs: x, outputs: out}
asinh_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
asinh_csr_sp: {inputs: x, outputs: out}
asinh_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
asinh_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
assert: {effects: true}
assign: {inputs: x, outputs: out}
assign_: {inputs: x, outputs: out, effects: true}
assign_array: {effects: true}
assign_array_: {effects: true}
assign_grad: {inputs: out_grad, outputs: x_grad}
assign_out_: {effects: true}
assign_out__grad: {inputs: out_grad, outputs: x_grad}
assign_out__grad_: {inputs: out_grad, outputs: x_grad, effects: true}
assign_pos:
  inputs: x cum_count eff_num_len
  outputs: out
  constraints: {T: int32 int64}
assign_value:
  inputs: ''
  outputs: out
  attributes: {shape: ints, dtype: any, values: any, place: any}
assign_value_:
  inputs: output
  outputs: out
  attributes: {shape: ints, dtype: any, values: any, place: any}
  effects: true
atan:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atan2:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
atan2_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64}
atan_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atan_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
atan_coo_sp: {inputs: x, outputs: out}
atan_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
atan_csr_sp: {inputs: x, outputs: out}
atan_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atan_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atanh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atanh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atanh_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
atanh_coo_sp: {inputs: x, outputs: out}
atanh_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
atanh_csr_sp: {inputs: x, outputs: out}
atanh_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
atanh_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
attention_lstm:
  inputs: x c0 h0 attention_weight attention_bias attention_scalar attention_scalar_bias lstm_weight lstm_bias
  outputs: hidden cell attentioned_x attention_fc_out lstm_x lstm_out
  attributes: {gate_activation: string, cell_activation: string, candidate_activation: string}
  constraints: {T: bfloat16 float16 float32 float64}
auc:
  inputs: x label stat_pos stat_neg ins_tag_weight
  outputs: auc stat_pos_out stat_neg_out
  attributes: {curve: string, num_thresholds: int, slide_steps: int}
  constraints: {T: bfloat16 float16 float32}
average_accumulates_:
  inputs: param in_sum_1 in_sum_2 in_sum_3 in_num_accumulates in_old_num_accumulates in_num_updates
  outputs: out_sum_1 out_sum_2 out_sum_3 out_num_accumulates out_old_num_accumulates out_num_updates
  attributes: {average_window: float, max_average_window: long, min_average_window: long}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
baddbmm:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
baddbmm_:
  inputs: input x y
  outputs: out
  attributes: {beta: float, alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
baddbmm_grad:
  inputs: input x y out_grad
  outputs: input_grad x_grad y_grad
  attributes: {alpha: float, beta: float}
  constraints: {T: bfloat16 float16 float32 float64}
barrier:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
  constraints: {T: int32}
batch_fc:
  inputs: input w bias
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
batch_fc_grad: {inputs: input w bias out_grad, outputs: input_grad w_grad bias_grad}
batch_norm:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_format: string, use_global_stats: bool, trainable_statistics: bool}
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_format: string, use_global_stats: bool, trainable_statistics: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_double_grad:
  inputs: x scale out_mean out_variance saved_mean saved_variance grad_out grad_x_grad grad_scale_grad grad_bias_grad
  outputs: x_grad scale_grad grad_out_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_double_grad_:
  inputs: x scale out_mean out_variance saved_mean saved_variance grad_out grad_x_grad grad_scale_grad grad_bias_grad
  outputs: x_grad scale_grad grad_out_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_grad:
  inputs: x scale bias mean_out variance_out saved_mean saved_variance reserve_space out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
  constraints: {T: bfloat16 float16 float32 float64}
batch_norm_grad_sp:
  inputs: x scale bias mean_out variance_out saved_mean saved_variance reserve_space out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
batch_norm_sp_:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_format: string, use_global_stats: bool, trainable_statistics: bool}
  effects: true
batched_gemm:
  inputs: lhs rhs
  outputs: output
  attributes: {batch_sizes: longs, trans_lhs: bool, trans_rhs: bool}
  releases: [3.3.1]
bce_loss:
  inputs: input label
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
bce_loss_:
  inputs: input label
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
bce_loss_grad:
  inputs: input label out_grad
  outputs: input_grad
  constraints: {T: bfloat16 float16 float32 float64}
bce_loss_grad_:
  inputs: input label out_grad
  outputs: input_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
beam_search:
  inputs: pre_ids pre_scores ids scores
  outputs: selected_ids selected_scores parent_idx
  attributes: {level: int, beam_size: int, end_id: int, is_accumulated: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
beam_search_decode:
  inputs: ids scores
  outputs: sentence_ids sentence_scores
  attributes: {beam_size: int, end_id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
bernoulli:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
bicubic_interp:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
bicubic_interp_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
bilinear:
  inputs: x y weight bias
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
bilinear_grad:
  inputs: x y weight out_grad
  outputs: x_grad y_grad weight_grad bias_grad
  constraints: {T: bfloat16 float16 float32 float64}
bilinear_interp:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64 uint8}
bilinear_interp_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
bincount:
  inputs: x weights minlength
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
binomial:
  inputs: count prob
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
bipartite_match:
  inputs: dist_mat
  outputs: col_to_row_match_indices col_to_row_match_dist
  attributes: {match_type: string, dist_threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
bitwise_and:
  inputs: x y
  outputs: out
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_and_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_left_shift:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool}
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_left_shift_:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool}
  effects: true
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_not:
  inputs: x
  outputs: out
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_not_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_or:
  inputs: x y
  outputs: out
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_or_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_right_shift:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool}
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_right_shift_:
  inputs: x y
  outputs: out
  attributes: {is_arithmetic: bool}
  effects: true
  constraints: {T: int16 int32 int64 int8 uint8}
bitwise_xor:
  inputs: x y
  outputs: out
  constraints: {T: bool int16 int32 int64 int8 uint8}
bitwise_xor_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bool int16 int32 int64 int8 uint8}
blha_get_max_len: {inputs: seq_lens_encoder seq_lens_decoder batch_size, outputs: max_enc_len_this_time max_dec_len_this_time}
block_multihead_attention_:
  inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets cu_seqlens_q
    cu_seqlens_k block_tables pre_key_cache pre_value_cache rope_emb mask tgt_mask cache_k_quant_scales cache_v_quant_scales
    cache_k_dequant_scales cache_v_dequant_scales qkv_out_scale qkv_bias out_shift out_smooth max_enc_len_this_time max_dec_len_this_time
  outputs: fmha_out qkv_out key_cache_out value_cache_out
  attributes: {max_seq_len: int, block_size: int, use_neox_style: bool, dynamic_cachekv_quant: bool, quant_round_type: int,
    quant_max_bound: float, quant_min_bound: float, out_scale: float, compute_dtype: string, rope_theta: float}
  effects: true
block_multihead_attention_xpu:
  inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets cu_seqlens_q
    cu_seqlens_k block_tables cache_k_per_batch_maxs cache_v_per_batch_maxs pre_key_cache pre_value_cache rope_emb mask
    tgt_mask cache_k_quant_scales cache_v_quant_scales cache_k_dequant_scales cache_v_dequant_scales qkv_out_scale qkv_bias
    out_shift out_smooth max_enc_len_this_time max_dec_len_this_time
  outputs: fmha_out qkv_out key_cache_out value_cache_out
  attributes: {max_seq_len: int, block_size: int, use_neox_style: bool, dynamic_cachekv_quant: bool, quant_round_type: int,
    quant_max_bound: float, quant_min_bound: float, out_scale: float, compute_dtype: string, rope_theta: float}
block_multihead_attention_xpu_:
  inputs: qkv key_cache value_cache seq_lens_encoder seq_lens_decoder seq_lens_this_time padding_offsets cum_offsets cu_seqlens_q
    cu_seqlens_k block_tables cache_k_per_batch_maxs cache_v_per_batch_maxs pre_key_cache pre_value_cache rope_emb mask
    tgt_mask cache_k_quant_scales cache_v_quant_scales cache_k_dequant_scales cache_v_dequant_scales qkv_out_scale qkv_bias
    out_shift out_smooth max_enc_len_this_time max_dec_len_this_time
  outputs: fmha_out qkv_out key_cache_out value_cache_out
  attributes: {max_seq_len: int, block_size: int, use_neox_style: bool, dynamic_cachekv_quant: bool, quant_round_type: int,
    quant_max_bound: float, quant_min_bound: float, out_scale: float, compute_dtype: string, rope_theta: float}
  effects: true
bmm:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
bmm_double_grad: {inputs: x y grad_out grad_x_grad grad_y_grad, outputs: x_grad y_grad grad_out_grad}
bmm_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64}
bn_act_xpu:
  inputs: x mean variance scale bias
  outputs: out
  attributes: {momentum: float, epsilon: float, data_format: string, act_type: int}
box_clip:
  inputs: input im_info
  outputs: output
  constraints: {T: bfloat16 float16 float32 float64}
box_coder:
  inputs: prior_box prior_box_var target_box
  outputs: output_box
  attributes: {code_type: string, box_normalized: bool, axis: int, variance: floats}
  constraints: {T: bfloat16 float16 float32 float64}
broadcast:
  inputs: x
  outputs: out
  attributes: {ring_id: int, root: int}
broadcast_:
  inputs: x
  outputs: out
  attributes: {ring_id: int, root: int}
  effects: true
broadcast_tensors:
  inputs: input
  outputs: out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
broadcast_tensors_grad:
  inputs: input out_grad
  outputs: input_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
build_src_rank_and_local_expert_id:
  inputs: expert_num_global_tensor
  outputs: vector local_expert_id
  attributes: {expert_num_global: longs, num_local_experts: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
c_allreduce_sum:
  inputs: x
  outputs: out
  attributes: {ring_id: int, use_calc_stream: bool, use_model_parallel: bool}
c_allreduce_sum_:
  inputs: x
  outputs: out
  attributes: {ring_id: int, use_calc_stream: bool, use_model_parallel: bool}
  effects: true
c_concat:
  inputs: x
  outputs: out
  attributes: {rank: int, nranks: int, ring_id: int, use_calc_stream: bool, use_model_parallel: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_concat_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {rank: int, nranks: int, ring_id: int, use_model_parallel: bool}
c_embedding:
  inputs: weight x
  outputs: out
  attributes: {start_index: long, vocab_size: long}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
c_embedding_grad:
  inputs: weight x out_grad
  outputs: weight_grad
  attributes: {start_index: long}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
c_identity:
  inputs: x
  outputs: out
  attributes: {ring_id: int, use_calc_stream: bool, use_model_parallel: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_identity_:
  inputs: x
  outputs: out
  attributes: {ring_id: int, use_calc_stream: bool, use_model_parallel: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_scatter:
  inputs: x
  outputs: out
  attributes: {ring_id: int, root: int, nranks: int, use_calc_stream: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
c_softmax_with_cross_entropy:
  inputs: logits label
  outputs: softmax loss
  attributes: {ignore_index: long, ring_id: int, rank: int, nranks: int}
  constraints: {T: bfloat16 float16 float32 float64}
c_softmax_with_cross_entropy_grad:
  inputs: softmax label loss_grad
  outputs: logits_grad
  attributes: {ignore_index: long, ring_id: int, rank: int, nranks: int}
c_softmax_with_cross_entropy_grad_:
  inputs: softmax label loss_grad
  outputs: logits_grad
  attributes: {ignore_index: long, ring_id: int, rank: int, nranks: int}
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
c_softmax_with_multi_label_cross_entropy:
  inputs: logits label smooth_weight
  outputs: softmax loss
  attributes: {ignore_index: long, sum_multi_label_loss: bool, ring_id: int, rank: int, nranks: int}
  constraints: {T: bfloat16 float16 float32 float64}
c_softmax_with_multi_label_cross_entropy_grad:
  inputs: softmax label smooth_weight loss_grad
  outputs: logits_grad
  attributes: {ignore_index: long, sum_multi_label_loss: bool, ring_id: int, rank: int, nranks: int}
c_split:
  inputs: x
  outputs: out
  attributes: {rank: int, nranks: int, ring_id: int, use_model_parallel: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cal_aux_loss:
  inputs: gate_prob dispatch_mask tokens_mask dispatch_tokens_mask
  outputs: l_aux_loss seqlen_float ce
  attributes: {num_experts: long, use_group: bool, moe_k: long, clip_min: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
cal_aux_loss_grad:
  inputs: gate_prob seqlen_float ce l_aux_loss_grad
  outputs: gate_prob_grad
  attributes: {num_experts: long, use_group: bool, moe_k: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
calc_reduced_attn_scores: {inputs: q k softmax_lse, outputs: reduced_scores}
cast:
  inputs: x
  outputs: out
  attributes: {dtype: any}
cast_:
  inputs: x
  outputs: out
  attributes: {dtype: any}
  effects: true
cast_coo_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {value_dtype: any}
cast_coo_sp:
  inputs: x
  outputs: out
  attributes: {index_dtype: any, value_dtype: any}
cast_csr_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {value_dtype: any}
cast_csr_sp:
  inputs: x
  outputs: out
  attributes: {index_dtype: any, value_dtype: any}
cast_grad: {inputs: x out_grad, outputs: x_grad}
ceil:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
ceil_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
ceil_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
ceil_grad_:
  inputs: out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
celu:
  inputs: x
  outputs: out
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
celu_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
celu_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
celu_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
celu_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
channel_shuffle:
  inputs: x
  outputs: out
  attributes: {groups: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
channel_shuffle_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {groups: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
check_finite_and_unscale_:
  inputs: x scale
  outputs: out found_infinite
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
check_numerics:
  inputs: tensor
  outputs: stats values
  attributes: {op_type: string, var_name: string, check_nan_inf_level: int, stack_height_limit: int, output_dir: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 float8_e4m3fn float8_e5m2}
cholesky:
  inputs: x
  outputs: out
  attributes: {upper: bool}
  constraints: {T: bfloat16 float16 float32 float64}
cholesky_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {upper: bool}
  constraints: {T: bfloat16 float16 float32 float64}
cholesky_solve:
  inputs: x y
  outputs: out
  attributes: {upper: bool}
  constraints: {T: bfloat16 float16 float32 float64}
cholesky_solve_grad:
  inputs: x y out out_grad
  outputs: x_grad y_grad
  attributes: {upper: bool}
  constraints: {T: bfloat16 float16 float32 float64}
chunk_eval:
  inputs: inference label seq_length
  outputs: precision recall f1_score num_infer_chunks num_label_chunks num_correct_chunks
  attributes: {num_chunk_types: int, chunk_scheme: string, excluded_chunk_types: ints}
  constraints: {T: bfloat16 float16 float32 int64}
class_center_sample:
  inputs: label
  outputs: remapped_label sampled_local_class_center
  attributes: {num_classes: int, num_samples: int, ring_id: int, rank: int, nranks: int, fix_seed: bool, seed: int}
  effects: true
  constraints: {T: int32 int64}
clip:
  inputs: x min max
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
clip_:
  inputs: x min max
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
clip_by_norm:
  inputs: x
  outputs: out
  attributes: {max_norm: float}
  constraints: {T: bfloat16 float16 float32}
clip_by_norm_sr:
  inputs: x
  outputs: out
  attributes: {max_norm: float}
  constraints: {T: bfloat16 float16 float32}
clip_double_grad: {inputs: x grad_x_grad min max, outputs: grad_out_grad}
clip_grad:
  inputs: x out_grad min max
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
clip_grad_:
  inputs: x out_grad min max
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
coalesce_sp: {inputs: x, outputs: out}
coalesce_tensor:
  inputs: input
  outputs: output fused_output
  attributes: {dtype: any, copy_data: bool, set_constant: bool, persist_output: bool, constant: float, use_align: bool,
    align_size: int, size_of_dtype: int, concated_shapes: longs, concated_ranks: longs}
  constraints: {T: bfloat16 float16 float32 float64 int32}
coalesce_tensor_:
  inputs: input
  outputs: output fused_output
  attributes: {dtype: any, copy_data: bool, set_constant: bool, persist_output: bool, constant: float, use_align: bool,
    align_size: int, size_of_dtype: int, concated_shapes: longs, concated_ranks: longs}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32}
collect_fpn_proposals:
  inputs: multi_level_rois multi_level_scores multi_level_rois_num
  outputs: fpn_rois rois_num
  attributes: {post_nms_topn: int}
  constraints: {T: bfloat16 float16 float32 float64}
comm_init_all:
  inputs: ''
  outputs: ''
  attributes: {devices: ints, ring_id: int}
complex:
  inputs: real imag
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
complex_grad:
  inputs: real imag out_grad
  outputs: real_grad imag_grad
  constraints: {T: bfloat16 float16 float32 float64}
concat: {inputs: x axis, outputs: out}
concat_double_grad:
  inputs: grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?'}
concat_grad: {inputs: x out_grad axis, outputs: x_grad}
conj:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
conj_grad: {inputs: out_grad, outputs: x_grad}
conv1d_xpu:
  inputs: x x_max filter filter_max bias branch branch_max
  outputs: out out_max
  attributes: {paddings: ints, padding_algorithm: string, dilations: int, strides: int, groups: int, act_type: int, act_param: float}
conv2d:
  inputs: input filter
  outputs: out
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, dilations: ints, groups: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_grad:
  inputs: input filter out_grad
  outputs: input_grad filter_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, dilations: ints, groups: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_grad_grad:
  inputs: input filter grad_out grad_input_grad grad_filter_grad
  outputs: input_grad filter_grad grad_out_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, dilations: ints, groups: int, data_format: string}
conv2d_transpose:
  inputs: x filter output_size
  outputs: out
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_transpose_bias:
  inputs: x filter bias output_size
  outputs: out
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
conv2d_transpose_double_grad:
  inputs: x filter grad_out grad_x_grad grad_filter_grad output_size
  outputs: x_grad filter_grad grad_out_grad
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
conv2d_transpose_grad:
  inputs: x filter out_grad output_size
  outputs: x_grad filter_grad
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv2d_transpose_xpu:
  inputs: x x_max filter filter_max bias
  outputs: out out_max
  attributes: {strides: ints, paddings: ints, output_padding: ints, output_size: longs, padding_algorithm: string, groups: int,
    dilations: ints, data_format: string, has_bias: bool, with_act: bool, act_type: string}
conv2d_xpu:
  inputs: x x_max filter filter_max bias branch branch_max scale_max out_max_in
  outputs: out out_max
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, act_type: int,
    act_param: float, out_dtype: any}
conv3d:
  inputs: input filter
  outputs: out
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_double_grad:
  inputs: input filter grad_out grad_input_grad grad_filter_grad
  outputs: input_grad filter_grad grad_out_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_grad:
  inputs: input filter out_grad
  outputs: input_grad filter_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_grad_sp:
  inputs: x kernel out rulebook counter out_grad
  outputs: x_grad kernel_grad
  attributes: {paddings: ints, dilations: ints, strides: ints, groups: int, subm: bool, key: string}
conv3d_implicit_gemm_sp:
  inputs: x kernel
  outputs: out
  attributes: {paddings: ints, dilations: ints, strides: ints, groups: int, subm: bool, key: string}
conv3d_sp:
  inputs: x kernel
  outputs: out rulebook counter
  attributes: {paddings: ints, dilations: ints, strides: ints, groups: int, subm: bool, key: string}
conv3d_transpose:
  inputs: x filter
  outputs: out
  attributes: {strides: ints, paddings: ints, output_padding: ints, output_size: ints, padding_algorithm: string, groups: int,
    dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
conv3d_transpose_grad:
  inputs: x filter out_grad
  outputs: x_grad filter_grad
  attributes: {strides: ints, paddings: ints, output_padding: ints, output_size: ints, padding_algorithm: string, groups: int,
    dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
coo_to_csr_sp: {inputs: x, outputs: out}
coo_to_dense_sp: {inputs: x, outputs: out}
copy_to: {inputs: x, outputs: out}
copysign: {inputs: x y, outputs: out}
copysign_: {inputs: x y, outputs: out, effects: true}
copysign_grad: {inputs: x y out_grad, outputs: x_grad y_grad}
copysign_grad_: {inputs: x y out_grad, outputs: x_grad y_grad, effects: true}
correlation:
  inputs: input1 input2
  outputs: out
  attributes: {pad_size: int, kernel_size: int, max_displacement: int, stride1: int, stride2: int, corr_type_multiply: int}
  constraints: {T: bfloat16 float16 float32 float64}
correlation_grad:
  inputs: input1 input2 out_grad
  outputs: input1_grad input2_grad
  attributes: {pad_size: int, kernel_size: int, max_displacement: int, stride1: int, stride2: int, corr_type_multiply: int}
cos:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cos_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cos_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cos_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cos_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cos_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cos_triple_grad:
  inputs: x grad_out_forward grad_x_grad_forward grad_x_grad grad_out_grad_grad
  outputs: x_grad grad_out_forward_grad grad_x_grad_forward_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cos_triple_grad_:
  inputs: x grad_out_forward grad_x_grad_forward grad_x_grad grad_out_grad_grad
  outputs: x_grad grad_out_forward_grad grad_x_grad_forward_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cosh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cosh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cosh_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
cosh_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
create_array: {effects: true}
create_array_like: {effects: true}
crf_decoding:
  inputs: emission transition label length
  outputs: viterbi_path
  constraints: {T: bfloat16 float16 float32 float64}
crop:
  inputs: x shape offsets
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
crop_grad:
  inputs: x out_grad offsets
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cross:
  inputs: x y
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cross_attention_xpu:
  inputs: input_q input_kv fc_weight fc_weight_max fc_bias mask
  outputs: qkv qkv_max
  attributes: {head_num: int, head_dim: int, alpha: float, out_dtype: any}
cross_entropy_with_softmax:
  inputs: input label
  outputs: softmax loss
  attributes: {soft_label: bool, use_softmax: bool, numeric_stable_mode: bool, ignore_index: int, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
cross_entropy_with_softmax_:
  inputs: input label
  outputs: softmax loss
  attributes: {soft_label: bool, use_softmax: bool, numeric_stable_mode: bool, ignore_index: int, axis: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
cross_entropy_with_softmax_bwd_w_downcast:
  inputs: label softmax loss_grad
  outputs: input_grad
  releases: [3.2.2, 3.3.1]
cross_entropy_with_softmax_grad:
  inputs: label softmax loss_grad
  outputs: input_grad
  attributes: {soft_label: bool, use_softmax: bool, numeric_stable_mode: bool, ignore_index: int, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
cross_entropy_with_softmax_grad_:
  inputs: label softmax loss_grad
  outputs: input_grad
  attributes: {soft_label: bool, use_softmax: bool, numeric_stable_mode: bool, ignore_index: int, axis: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
cross_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
csr_to_coo_sp:
  inputs: x
  outputs: out
  attributes: {sparse_dim: long}
csr_to_dense_sp: {inputs: x, outputs: out}
ctc_align:
  inputs: input input_length
  outputs: output output_length
  attributes: {blank: int, merge_repeated: bool, padding_value: int}
  constraints: {T: int32 int64}
cuda_graph:
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
cudnn_lstm:
  inputs: x init_h init_c w weight_list sequence_length
  outputs: out last_h last_c reserve state_out
  attributes: {dropout_prob: float, is_bidirec: bool, hidden_size: int, num_layers: int, is_test: bool, seed: int}
  constraints: {T: bfloat16 float16 float32}
cudnn_lstm_grad:
  inputs: x init_h init_c weight_list sequence_length out reserve state_out out_grad last_h_grad last_c_grad
  outputs: x_grad init_h_grad init_c_grad weight_list_grad
  attributes: {dropout_prob: float, is_bidirec: bool, hidden_size: int, num_layers: int, is_test: bool, seed: int}
cummax:
  inputs: x
  outputs: out indices
  attributes: {axis: int, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cummax_grad:
  inputs: x indices out_grad
  outputs: x_grad
  attributes: {axis: int, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cummin:
  inputs: x
  outputs: out indices
  attributes: {axis: int, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cummin_grad:
  inputs: x indices out_grad
  outputs: x_grad
  attributes: {axis: int, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
cumprod:
  inputs: x
  outputs: out
  attributes: {dim: int, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cumprod_:
  inputs: x
  outputs: out
  attributes: {dim: int, exclusive: bool, reverse: bool}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cumprod_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {dim: int, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
cumsum:
  inputs: x axis
  outputs: out
  attributes: {flatten: bool, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
cumsum_:
  inputs: x axis
  outputs: out
  attributes: {flatten: bool, exclusive: bool, reverse: bool}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
cumsum_grad:
  inputs: x out_grad axis
  outputs: x_grad
  attributes: {flatten: bool, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
cvm:
  inputs: x cvm
  outputs: out
  attributes: {use_cvm: bool}
  constraints: {T: bfloat16 float16 float32 float64}
cvm_grad:
  inputs: x cvm out_grad
  outputs: x_grad
  attributes: {use_cvm: bool}
  constraints: {T: bfloat16 float16 float32 float64}
data:
  inputs: ''
  outputs: out
  attributes: {name: string, shape: longs, dtype: any, place: any}
decayed_adagrad:
  inputs: param grad moment learning_rate
  outputs: param_out moment_out
  attributes: {decay: float, epsilon: float}
  constraints: {T: bfloat16 float16 float32}
decode_jpeg:
  inputs: x
  outputs: out
  attributes: {mode: string, place: any}
  constraints: {T: uint8}
deformable_conv:
  inputs: x offset filter mask
  outputs: out
  attributes: {strides: ints, paddings: ints, dilations: ints, deformable_groups: int, groups: int, im2col_step: int}
  constraints: {T: bfloat16 float16 float32 float64}
deformable_conv_grad:
  inputs: x offset filter mask out_grad
  outputs: x_grad offset_grad filter_grad mask_grad
  attributes: {strides: ints, paddings: ints, dilations: ints, deformable_groups: int, groups: int, im2col_step: int}
  constraints: {T: bfloat16 float16 float32 float64}
dense_to_coo_sp:
  inputs: x
  outputs: out
  attributes: {sparse_dim: long}
dense_to_csr_sp: {inputs: x, outputs: out}
depend:
  inputs: x dep
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
depthwise_conv2d:
  inputs: input filter
  outputs: out
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv2d_bias:
  inputs: input filter bias
  outputs: out
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  releases: [3.3.1]
depthwise_conv2d_bias_grad:
  inputs: input filter bias out_grad
  outputs: input_grad filter_grad bias_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  releases: [3.3.1]
depthwise_conv2d_double_grad:
  inputs: input filter grad_out grad_input_grad grad_filter_grad
  outputs: input_grad filter_grad grad_out_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
depthwise_conv2d_grad:
  inputs: input filter out_grad
  outputs: input_grad filter_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv2d_transpose:
  inputs: x filter output_size
  outputs: out
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv2d_transpose_grad:
  inputs: x filter out_grad output_size
  outputs: x_grad filter_grad
  attributes: {strides: ints, paddings: ints, output_padding: ints, padding_algorithm: string, groups: int, dilations: ints,
    data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
depthwise_conv3d_bias:
  inputs: input filter bias
  outputs: out
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  releases: [3.3.1]
depthwise_conv3d_bias_grad:
  inputs: input filter bias out_grad
  outputs: input_grad filter_grad bias_grad
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, groups: int, dilations: ints, data_format: string}
  releases: [3.3.1]
dequantize_abs_max:
  inputs: x scale
  outputs: out
  attributes: {max_range: float}
  constraints: {T: int16 int8}
dequantize_linear:
  inputs: x scale zero_point in_accum in_state
  outputs: y out_state out_accum out_scale
  attributes: {quant_axis: int, bit_length: int, qmin: int, qmax: int, round_type: int, is_test: bool, only_observer: bool}
  constraints: {T: bfloat16 float16 float32 float64 int8}
dequantize_linear_:
  inputs: x scale zero_point in_accum in_state
  outputs: y out_state out_accum out_scale
  attributes: {quant_axis: int, bit_length: int, qmin: int, qmax: int, round_type: int, is_test: bool, only_observer: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int8}
dequantize_log:
  inputs: x dict
  outputs: out
  constraints: {T: int8}
dequantize_xpu:
  inputs: x
  outputs: y
  attributes: {out_dtype: any, scale: float}
det: {inputs: x, outputs: out}
det_grad: {inputs: x out out_grad, outputs: x_grad}
dgc:
  inputs: u v grad param current_step nranks
  outputs: u_out v_out encode_grad grad_out k gather_buff
  attributes: {m: float, use_nesterov: bool, sparsity: floats, rampup_begin_step: float, rampup_step: float, regular_coeff: float,
    regular_type: int}
dgc_clip_by_norm:
  inputs: x current_step
  outputs: out
  attributes: {max_norm: float, rampup_begin_step: float}
  constraints: {T: bfloat16 float16 float32}
dgc_clip_by_norm_sr:
  inputs: x current_step
  outputs: out
  attributes: {max_norm: float, rampup_begin_step: float}
  constraints: {T: bfloat16 float16 float32}
dgc_momentum:
  inputs: param grad velocity learning_rate master_param current_step_tensor nranks_tensor
  outputs: param_out velocity_out master_param_out grad_out
  attributes: {mu: float, use_nesterov: bool, regularization_method: string, regularization_coeff: float, multi_precision: bool,
    rescale_grad: float, rampup_begin_step: float}
  constraints: {T: bfloat16 float16 float32}
diag:
  inputs: x
  outputs: out
  attributes: {offset: int, padding_value: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
diag_embed:
  inputs: input
  outputs: out
  attributes: {offset: int, dim1: int, dim2: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
diag_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {offset: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
diagonal:
  inputs: x
  outputs: out
  attributes: {offset: int, axis1: int, axis2: int}
diagonal_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {offset: int, axis1: int, axis2: int}
digamma:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
digamma_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
digamma_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
dirichlet:
  inputs: alpha
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
disable_check_model_nan_inf:
  inputs: x
  outputs: out
  attributes: {flag: int}
disable_check_model_nan_inf_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {unsetflag: int}
dist:
  inputs: x y
  outputs: out
  attributes: {p: float}
  constraints: {T: bfloat16 float16 float32 float64}
dist_grad:
  inputs: x y out out_grad
  outputs: x_grad y_grad
  attributes: {p: float}
  constraints: {T: bfloat16 float16 float32 float64}
distribute_fpn_proposals:
  inputs: fpn_rois rois_num
  outputs: multi_fpn_rois multi_level_rois_num restore_index
  attributes: {min_level: int, max_level: int, refer_level: int, refer_scale: int, pixel_offset: bool}
  constraints: {T: bfloat16 float16 float32 float64}
distributed_fused_lamb_init:
  inputs: param grad
  outputs: fp32_fused_param fp32_fused_grad fp16_fused_param fp16_fused_grad moment1 moment2 beta1_pow beta2_pow fused_param_offsets
    fp32_shard_fused_param_offsets fp16_shard_fused_param_offsets param_info param_order param_out master_param_out grad_out
    global_scale step
  attributes: {beta1: float, beta2: float, apply_weight_decay: ints, alignment: int, rank: int, nranks: int}
  constraints: {T: bfloat16 float16 float32}
distributed_fused_lamb_init_:
  inputs: param grad
  outputs: fp32_fused_param fp32_fused_grad fp16_fused_param fp16_fused_grad moment1 moment2 beta1_pow beta2_pow fused_param_offsets
    fp32_shard_fused_param_offsets fp16_shard_fused_param_offsets param_info param_order param_out master_param_out grad_out
    global_scale step
  attributes: {beta1: float, beta2: float, apply_weight_decay: ints, alignment: int, rank: int, nranks: int}
  effects: true
  constraints: {T: bfloat16 float16 float32}
distributed_lookup_table:
  inputs: ids w
  outputs: outputs
  attributes: {table_id: int, is_distributed: bool, lookup_table_version: string, padding_idx: long, dtype: any, is_test: bool}
  releases: [3.0.0]
distributed_push_sparse:
  inputs: ids shows clicks
  outputs: output
  attributes: {table_id: int, size: int, is_distributed: bool, push_sparse_version: string, padding_idx: long, dtype: any,
    is_test: bool, use_cvm_op: bool}
  releases: [3.0.0]
divide: {inputs: x y, outputs: out}
divide_: {inputs: x y, outputs: out, effects: true}
divide_coo_coo_grad_sp: {inputs: x y out out_grad, outputs: x_grad y_grad}
divide_coo_coo_sp: {inputs: x y, outputs: out}
divide_csr_csr_grad_sp: {inputs: x y out out_grad, outputs: x_grad y_grad}
divide_csr_csr_sp: {inputs: x y, outputs: out}
divide_double_grad:
  inputs: y out grad_out grad_x grad_x_grad grad_y_grad
  outputs: y_grad out_grad grad_out_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
divide_double_grad_:
  inputs: y out grad_out grad_x grad_x_grad grad_y_grad
  outputs: y_grad out_grad grad_out_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
divide_grad:
  inputs: x y out out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
divide_scalar_coo_sp:
  inputs: x
  outputs: out
  attributes: {scalar: float}
divide_scalar_csr_sp:
  inputs: x
  outputs: out
  attributes: {scalar: float}
divide_scalar_grad_sp: {inputs: out_grad, outputs: x_grad}
dot:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
dot_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
dpsgd:
  inputs: param grad learning_rate
  outputs: param_out
  attributes: {clip: float, batch_size: float, sigma: float, seed: int}
  constraints: {T: bfloat16 float16 float32 float64}
dropout:
  inputs: x seed_tensor p
  outputs: out mask
  attributes: {is_test: bool, mode: string, seed: int, fix_seed: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
dropout_:
  inputs: x seed_tensor p
  outputs: out mask
  attributes: {is_test: bool, mode: string, seed: int, fix_seed: bool}
  effects: true
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
dropout_grad:
  inputs: mask out_grad p
  outputs: x_grad
  attributes: {is_test: bool, mode: string}
  constraints: {T: bfloat16 float16 float32 float64}
edit_distance:
  inputs: hyps refs hypslength refslength
  outputs: sequencenum out
  attributes: {normalized: bool}
  constraints: {T: bfloat16 float16 float32}
eig:
  inputs: x
  outputs: out_w out_v
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eig_grad:
  inputs: out_w out_v out_w_grad out_v_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigh:
  inputs: x
  outputs: out_w out_v
  attributes: {UPLO: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigh_grad:
  inputs: out_w out_v out_w_grad out_v_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigvals:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigvalsh:
  inputs: x
  outputs: eigenvalues eigenvectors
  attributes: {uplo: string, is_test: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
eigvalsh_grad:
  inputs: eigenvectors eigenvalues_grad
  outputs: x_grad
  attributes: {uplo: string, is_test: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
einsum:
  inputs: x
  outputs: out inner_cache xshape
  attributes: {equation: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
einsum_grad:
  inputs: x_shape inner_cache out_grad
  outputs: x_grad
  attributes: {equation: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
elementwise_pow:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
elementwise_pow_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
elu:
  inputs: x
  outputs: out
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
elu_:
  inputs: x
  outputs: out
  attributes: {alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
elu_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
elu_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
elu_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
elu_grad_:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {alpha: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
embedding:
  inputs: x weight
  outputs: out
  attributes: {padding_idx: long, sparse: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int8}
embedding_grad:
  inputs: x weight out_grad
  outputs: weight_grad
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
embedding_grad_add_to:
  inputs: token_indices main_grad_ out_grad
  outputs: main_grad_out
  releases: [3.2.2, 3.3.1]
embedding_grad_add_to_:
  inputs: token_indices main_grad_ out_grad
  outputs: main_grad_out
  effects: true
  releases: [3.2.2, 3.3.1]
embedding_sparse_grad:
  inputs: x weight out_grad
  outputs: weight_grad
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
embedding_with_eltwise_add_xpu:
  inputs: ids tables mask
  outputs: out seq_lod max_seq_len
  attributes: {padding_idx: long}
embedding_with_scaled_gradient:
  inputs: x weight
  outputs: out
  attributes: {padding_idx: long}
embedding_with_scaled_gradient_grad:
  inputs: x weight out_grad
  outputs: weight_grad
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
empty:
  inputs: shape
  outputs: out
  attributes: {dtype: any, place: any}
empty_like:
  inputs: x
  outputs: out
  attributes: {dtype: any, place: any}
enable_check_model_nan_inf:
  inputs: x
  outputs: out
  attributes: {flag: int}
enable_check_model_nan_inf_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {unsetflag: int}
equal: {inputs: x y, outputs: out}
equal_: {inputs: x y, outputs: out, effects: true}
equal_all:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
erf:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
erf_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
erf_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
erfinv:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
erfinv_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
erfinv_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
exp:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
exp_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
exp_double_grad: {inputs: out grad_out grad_x_grad, outputs: out_grad grad_out_grad}
exp_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
exp_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
expand: {effects: true}
expand_as:
  inputs: x y
  outputs: out
  attributes: {target_shape: longs}
  before:
    2:
      attributes: {target_shape: ints}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
expand_as_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {target_shape: longs}
  before:
    2:
      attributes: {target_shape: ints}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
expand_double_grad:
  inputs: grad_x_grad shape
  outputs: grad_out_grad
  attributes: {shape: 'any?'}
expand_grad: {inputs: x out_grad shape, outputs: x_grad}
expand_modality_expert_id:
  inputs: expert_id
  outputs: expert_id_out
  attributes: {num_expert_per_modality: long, group_size: long, modality_offset: long, is_group_expert: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
expm1:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
expm1_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
expm1_coo_grad_sp: {inputs: out out_grad, outputs: x_grad}
expm1_coo_sp: {inputs: x, outputs: out}
expm1_csr_grad_sp: {inputs: out out_grad, outputs: x_grad}
expm1_csr_sp: {inputs: x, outputs: out}
expm1_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
expm1_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
exponential_:
  inputs: x
  outputs: out
  attributes: {lam: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
exponential__grad: {inputs: out_grad, outputs: x_grad}
eye:
  inputs: num_rows num_columns
  outputs: out
  attributes: {dtype: any, place: any}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
fake_channel_wise_dequantize_max_abs:
  inputs: x scales
  outputs: out
  attributes: {quant_bits: ints, quant_axis: int, x_num_col_dims: int}
  constraints: {T: bfloat16 float16 float32 float64}
fake_channel_wise_quantize_abs_max:
  inputs: x
  outputs: out out_scale
  attributes: {bit_length: int, round_type: int, quant_axis: int, is_test: bool}
  constraints: {T: bfloat16 float16 float32}
fake_channel_wise_quantize_dequantize_abs_max:
  inputs: x
  outputs: out out_scale
  attributes: {bit_length: int, round_type: int, quant_axis: int}
  constraints: {T: bfloat16 float16 float32}
fake_channel_wise_quantize_dequantize_abs_max_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {bit_length: int, round_type: int, quant_axis: int}
  constraints: {T: bfloat16 float16 float32}
fake_dequantize_max_abs:
  inputs: x scale
  outputs: out
  attributes: {max_range: float}
  constraints: {T: bfloat16 float16 float32 float64}
fake_quantize_abs_max:
  inputs: x
  outputs: out out_scale
  attributes: {bit_length: int, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_abs_max:
  inputs: x
  outputs: out out_scale
  attributes: {bit_length: int, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_abs_max_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {bit_length: int, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_moving_average_abs_max:
  inputs: x in_scale in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, bit_length: int, is_test: bool, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_moving_average_abs_max_:
  inputs: x in_scale in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, bit_length: int, is_test: bool, round_type: int}
  effects: true
  constraints: {T: bfloat16 float16 float32}
fake_quantize_dequantize_moving_average_abs_max_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {moving_rate: float, bit_length: int, is_test: bool, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_moving_average_abs_max:
  inputs: x in_scale in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, bit_length: int, is_test: bool, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_moving_average_abs_max_:
  inputs: x in_scale in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, bit_length: int, is_test: bool, round_type: int}
  effects: true
  constraints: {T: bfloat16 float16 float32}
fake_quantize_range_abs_max:
  inputs: x in_scale iter
  outputs: out out_scale out_scales
  attributes: {window_size: int, bit_length: int, is_test: bool, round_type: int}
  constraints: {T: bfloat16 float16 float32}
fake_quantize_range_abs_max_:
  inputs: x in_scale iter
  outputs: out out_scale out_scales
  attributes: {window_size: int, bit_length: int, is_test: bool, round_type: int}
  effects: true
  constraints: {T: bfloat16 float16 float32}
fast_layernorm_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float}
fast_ln:
  inputs: x scale bias
  outputs: y mean invvar
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_ln_grad:
  inputs: x scale mean invvar y_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_rms_norm:
  inputs: x scale
  outputs: y invvar
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_rms_norm_grad:
  inputs: x scale invvar y_grad
  outputs: x_grad scale_grad
  attributes: {epsilon: float}
  releases: [3.3.1]
fast_where_xpu: {inputs: condition x y, outputs: out}
faster_tokenizer:
  inputs: vocab text text_pair
  outputs: input_ids segment_ids
  attributes: {do_lower_case: bool, is_split_into_words: bool, max_seq_len: int, pad_to_max_seq_len: bool}
  constraints: {T: int64}
fc:
  inputs: input w bias
  outputs: out
  attributes: {in_num_col_dims: int, activation_type: string, padding_weights: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fc_xpu:
  inputs: x x_max w w_max bias scale_max out_max_in
  outputs: out out_max
  attributes: {in_num_col_dims: int, transpose_x: bool, alpha: float, beta: float, act_type: int, act_alpha: float, out_dtype: any}
feed: {inputs: '', outputs: out}
fetch: {effects: true}
fft_c2c:
  inputs: x
  outputs: out
  attributes: {axes: longs, normalization: string, forward: bool}
  constraints: {T: complex128 complex64}
fft_c2c_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {axes: longs, normalization: string, forward: bool}
  constraints: {T: complex128 complex64}
fft_c2r:
  inputs: x
  outputs: out
  attributes: {axes: longs, normalization: string, forward: bool, last_dim_size: long}
  constraints: {T: complex128 complex64}
fft_c2r_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {axes: longs, normalization: string, forward: bool, last_dim_size: long}
  constraints: {T: bfloat16 float16 float32 float64}
fft_r2c:
  inputs: x
  outputs: out
  attributes: {axes: longs, normalization: string, forward: bool, onesided: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fft_r2c_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {axes: longs, normalization: string, forward: bool, onesided: bool}
  constraints: {T: complex128 complex64}
fill: {inputs: x value, outputs: out}
fill_: {inputs: x value, outputs: out, effects: true}
fill_diagonal:
  inputs: x
  outputs: out
  attributes: {value: float, offset: int, wrap: bool}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_diagonal_:
  inputs: x
  outputs: out
  attributes: {value: float, offset: int, wrap: bool}
  effects: true
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_diagonal_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {value: float, offset: int, wrap: bool}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_diagonal_tensor:
  inputs: x y
  outputs: out
  attributes: {offset: long, dim1: int, dim2: int}
fill_diagonal_tensor_:
  inputs: x y
  outputs: out
  attributes: {offset: long, dim1: int, dim2: int}
  effects: true
fill_diagonal_tensor_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {offset: long, dim1: int, dim2: int}
fill_diagonal_tensor_grad_:
  inputs: out_grad
  outputs: x_grad
  attributes: {offset: long, dim1: int, dim2: int}
  effects: true
fill_grad:
  inputs: out_grad value
  outputs: x_grad
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
fill_grad_:
  inputs: out_grad value
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
flash_attn:
  inputs: q k v fixed_seed_offset attn_mask
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float, causal: bool, return_softmax: bool, is_test: bool, rng_name: string}
flash_attn_grad:
  inputs: q k v out softmax_lse seed_offset attn_mask out_grad
  outputs: q_grad k_grad v_grad
  attributes: {dropout: float, causal: bool}
flash_attn_qkvpacked:
  inputs: qkv fixed_seed_offset attn_mask
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float, causal: bool, return_softmax: bool, is_test: bool, rng_name: string}
flash_attn_qkvpacked_grad:
  inputs: qkv out softmax_lse seed_offset attn_mask out_grad
  outputs: qkv_grad
  attributes: {dropout: float, causal: bool}
flash_attn_unpadded:
  inputs: q k v cu_seqlens_q cu_seqlens_k fixed_seed_offset attn_mask max_seqlen_q max_seqlen_k
  outputs: out softmax softmax_lse seed_offset
  attributes: {scale: float, dropout: float, causal: bool, return_softmax: bool, is_test: bool, rng_name: string}
flash_attn_unpadded_grad:
  inputs: q k v cu_seqlens_q cu_seqlens_k out softmax_lse seed_offset attn_mask out_grad max_seqlen_q max_seqlen_k
  outputs: q_grad k_grad v_grad
  attributes: {scale: float, dropout: float, causal: bool}
flash_attn_v3:
  inputs: q k v q_v_ q_descale_ k_descale_ v_descale_
  outputs: out softmax_lse
  attributes: {softmax_scale: float, is_causal: bool, window_size_left: int, window_size_right: int, softcap: float, num_splits: int,
    manual_set_pack_gqa: bool, pack_gqa_: bool, sm_margin: int}
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_grad:
  inputs: q k v out softmax_lse out_grad
  outputs: q_grad k_grad v_grad
  attributes: {softmax_scale: float, is_causal: bool, window_size_left: int, window_size_right: int, softcap: float, sm_margin: int}
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_varlen:
  inputs: q k v cu_seqlens_q cu_seqlens_k seqused_q seqused_k qv q_descale k_descale v_descale max_seqlen_q max_seqlen_k
  outputs: out softmax_lse
  attributes: {softmax_scale: float, causal: bool, window_size_left: int, window_size_right: int, softcap: float, num_splits: int,
    manual_set_pack_gqa: bool, pack_gqa: bool, sm_margin: int}
  before:
    4:
      inputs: q k v cu_seqlens_q cu_seqlens_k seqused_q seqused_k qv q_descale k_descale v_descale
      attributes: {max_seqlen_q: int, max_seqlen_k: int}
    3:
      inputs: q k v cu_seqlens_q cu_seqlens_k q_v_ q_descale_ k_descale_ v_descale_
      attributes: {is_causal: bool, pack_gqa_: bool, causal: null, pack_gqa: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
flash_attn_v3_varlen_grad:
  inputs: q k v out softmax_lse cu_seqlens_q cu_seqlens_k seqused_q seqused_k out_grad max_seqlen_q max_seqlen_k
  outputs: q_grad k_grad v_grad
  attributes: {softmax_scale: float, causal: bool, window_size_left: int, window_size_right: int, softcap: float, sm_margin: int}
  before:
    4:
      inputs: q k v out softmax_lse cu_seqlens_q cu_seqlens_k seqused_q seqused_k out_grad
      attributes: {max_seqlen_q: int, max_seqlen_k: int}
  releases: [3.2.2, 3.3.1]
flash_attn_varlen_qkvpacked:
  inputs: qkv cu_seqlens_q cu_seqlens_k fixed_seed_offset attn_mask max_seqlen_q max_seqlen_k
  outputs: out softmax softmax_lse seed_offset
  attributes: {scale: float, dropout: float, causal: bool, return_softmax: bool, is_test: bool, rng_name: string, varlen_padded: bool}
flash_attn_varlen_qkvpacked_grad:
  inputs: qkv cu_seqlens_q cu_seqlens_k out softmax_lse seed_offset attn_mask out_grad max_seqlen_q max_seqlen_k
  outputs: qkv_grad
  attributes: {scale: float, dropout: float, causal: bool, varlen_padded: bool}
flashmask_attention:
  inputs: q k v startend_row_indices fixed_seed_offset
  outputs: out softmax softmax_lse seed_offset
  attributes: {dropout: float, causal: bool, return_softmax: bool, is_test: bool, rng_name: string}
flashmask_attention_grad:
  inputs: q k v startend_row_indices out softmax_lse seed_offset out_grad
  outputs: q_grad k_grad v_grad
  attributes: {dropout: float, causal: bool}
flashmask_attention_v2:
  inputs: q k v startend_row_indices block_mask
  outputs: out softmax_lse
  attributes: {softmax_scale: float, is_causal: bool}
  before:
    4: {inputs: q k v startend_row_indices}
  releases: [3.2.2, 3.3.1]
flashmask_attention_v2_grad:
  inputs: q k v out softmax_lse startend_row_indices block_mask out_grad
  outputs: q_grad k_grad v_grad
  attributes: {softmax_scale: float, is_causal: bool}
  before:
    4: {inputs: q k v out softmax_lse startend_row_indices out_grad}
  releases: [3.2.2, 3.3.1]
flatten:
  inputs: x
  outputs: out
  attributes: {start_axis: int, stop_axis: int}
flatten_:
  inputs: x
  outputs: out
  attributes: {start_axis: int, stop_axis: int}
  effects: true
flatten_grad: {inputs: x out_grad, outputs: x_grad}
flatten_grad_: {inputs: x out_grad, outputs: x_grad, effects: true}
flip:
  inputs: x
  outputs: out
  attributes: {axis: ints}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
flip_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {axis: ints}
floor:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_divide:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_divide_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
floor_grad_:
  inputs: out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
fmax:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
fmax_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
fmin:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
fmin_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
fold:
  inputs: x
  outputs: out
  attributes: {output_sizes: ints, kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
fold_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {output_sizes: ints, kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
fp8_fp8_half_gemm_fused:
  inputs: x y bias
  outputs: out
  attributes: {transpose_x: bool, transpose_y: bool, scale: float, output_dtype: string, activation_type: string}
fp8_gemm_blockwise_:
  inputs: A A_scale B B_scale input_result bias pre_gelu workspace
  outputs: output pre_gelu_out workspace_out
  attributes: {transa: bool, transb: bool, grad: bool, accumulate: bool, use_split_accumulator: bool, math_sm_count: int,
    is_A_1d_scaled: bool, is_B_1d_scaled: bool}
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
fp8_quant_blockwise:
  inputs: x
  outputs: out scale out_transposed scale_transposed
  attributes: {epsilon: float, using_1x128_vec_quant: bool, input_transpose: bool, output_scale_transpose: bool, return_transpose_only: bool,
    using_e5m2: bool, using_pow2_scale: bool, using_ue8m0_scale: bool}
  before:
    4:
      attributes: {using_ue8m0_scale: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
fractional_max_pool2d:
  inputs: x
  outputs: out mask
  attributes: {output_size: ints, kernel_size: ints, random_u: float, return_mask: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fractional_max_pool2d_grad:
  inputs: x mask out_grad
  outputs: x_grad
  attributes: {output_size: ints, kernel_size: ints, random_u: float, return_mask: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fractional_max_pool3d:
  inputs: x
  outputs: out mask
  attributes: {output_size: ints, kernel_size: ints, random_u: float, return_mask: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fractional_max_pool3d_grad:
  inputs: x mask out_grad
  outputs: x_grad
  attributes: {output_size: ints, kernel_size: ints, random_u: float, return_mask: bool}
  constraints: {T: bfloat16 float16 float32 float64}
frame:
  inputs: x
  outputs: out
  attributes: {frame_length: int, hop_length: int, axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
frame_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {frame_length: int, hop_length: int, axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
frobenius_norm:
  inputs: x axis
  outputs: out
  attributes: {keep_dim: bool, reduce_all: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
frobenius_norm_grad:
  inputs: x out out_grad axis
  outputs: x_grad
  attributes: {keep_dim: bool, reduce_all: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
ftrl:
  inputs: param squared_accumulator linear_accumulator grad learning_rate
  outputs: param_out squared_accum_out linear_accum_out
  attributes: {l1: float, l2: float, lr_power: float}
  constraints: {T: bfloat16 float16 float32}
ftrl_sr:
  inputs: param squared_accumulator linear_accumulator grad learning_rate
  outputs: param_out squared_accum_out linear_accum_out
  attributes: {l1: float, l2: float, lr_power: float}
  constraints: {T: bfloat16 float16 float32}
full:
  inputs: ''
  outputs: out
  attributes: {shape: longs, value: double, dtype: any, place: any}
full_:
  inputs: output
  outputs: out
  attributes: {shape: longs, value: double, dtype: any, place: any}
  effects: true
full_batch_size_like:
  inputs: input
  outputs: out
  attributes: {shape: ints, dtype: any, value: double, input_dim_idx: int, output_dim_idx: int, place: any}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64}
full_int_array:
  inputs: ''
  outputs: out
  attributes: {value: longs, dtype: any, place: any}
  constraints: {T: int32 int64}
full_like:
  inputs: x value
  outputs: out
  attributes: {dtype: any, place: any}
full_like_coo_sp:
  inputs: x
  outputs: out
  attributes: {value: float, dtype: any}
full_like_csr_sp:
  inputs: x
  outputs: out
  attributes: {value: float, dtype: any}
full_with_tensor:
  inputs: value shape
  outputs: out
  attributes: {dtype: any}
fused_act_dequant:
  inputs: x x_scale
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_adam_:
  inputs: params grads learning_rate moments1 moments2 moments2_max beta1_pows beta2_pows master_params skip_update
  outputs: params_out moments1_out moments2_out moments2_max_out beta1_pows_out beta2_pows_out master_params_out
  attributes: {beta1: float, beta2: float, epsilon: float, chunk_size: int, weight_decay: float, use_adamw: bool, multi_precision: bool,
    use_global_beta_pow: bool, amsgrad: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
fused_attention:
  inputs: x ln_scale ln_bias qkv_weight qkv_bias cache_kv src_mask out_linear_weight out_linear_bias ln_scale_2 ln_bias_2
  outputs: ln_mean ln_var ln_out qkv_out qkv_bias_out transpose_out_2 qk_out qktv_out softmax_out attn_dropout_mask_out
    attn_dropout_out src_mask_out fmha_out out_linear_out dropout_mask_out ln_mean_2 ln_var_2 bias_dropout_residual_out
    cache_kv_out out
  attributes: {num_heads: int, transpose_qkv_wb: bool, pre_layer_norm: bool, epsilon: float, attn_dropout_rate: float,
    is_test: bool, attn_dropout_fix_seed: bool, attn_dropout_seed: int, attn_dropout_implementation: string, dropout_rate: float,
    dropout_fix_seed: bool, dropout_seed: int, dropout_implementation: string, ln_epsilon: float, add_residual: bool,
    ring_id: int}
fused_attention_grad:
  inputs: out_grad x qkv_weight qkv_bias qkv_bias_out src_mask src_mask_out out_linear_weight out_linear_bias ln_scale
    ln_bias ln_scale_2 ln_bias_2 ln_out ln_mean ln_var ln_mean_2 ln_var_2 bias_dropout_residual_out qkv_out transpose_out_2
    qk_out qktv_out softmax_out attn_dropout_mask_out attn_dropout_out fmha_out out_linear_out dropout_mask_out
  outputs: qkv_bias_grad qkv_bias_out_grad src_mask_out_grad out_linear_bias_grad ln_scale_grad ln_bias_grad ln_scale_2_grad
    ln_bias_2_grad x_grad qkv_weight_grad out_linear_weight_grad ln_out_grad bias_dropout_residual_out_grad qkv_out_grad
    qktv_out_grad transpose_out_2_grad qk_out_grad softmax_out_grad attn_dropout_out_grad fmha_out_grad out_linear_out_grad
  attributes: {num_heads: int, transpose_qkv_wb: bool, pre_layer_norm: bool, epsilon: float, attn_dropout_rate: float,
    is_test: bool, attn_dropout_fix_seed: bool, attn_dropout_seed: int, attn_dropout_implementation: string, dropout_rate: float,
    dropout_fix_seed: bool, dropout_seed: int, dropout_implementation: string, ln_epsilon: float, add_residual: bool,
    ring_id: int}
fused_attention_grad_sp: {inputs: query key value softmax out_grad, outputs: query_grad key_grad value_grad}
fused_attention_sp: {inputs: query key value sparse_mask key_padding_mask attn_mask, outputs: out softmax}
fused_batch_norm_act:
  inputs: x scale bias mean variance
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {momentum: float, epsilon: float, act_type: string}
fused_batch_norm_act_:
  inputs: x scale bias mean variance
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {momentum: float, epsilon: float, act_type: string}
  effects: true
fused_batch_norm_act_grad:
  inputs: x scale bias out saved_mean saved_variance reserve_space out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, act_type: string}
fused_bias_act:
  inputs: x bias dequant_scales shift smooth
  outputs: out
  attributes: {act_method: string, compute_dtype: string, quant_scale: float, quant_round_type: int, quant_max_bound: float,
    quant_min_bound: float}
fused_bias_dropout_residual_layer_norm:
  inputs: x residual bias ln_scale ln_bias
  outputs: y bias_dropout_residual_out dropout_mask_out ln_mean ln_variance
  attributes: {dropout_rate: float, is_test: bool, dropout_fix_seed: bool, dropout_seed: int, dropout_implementation: string,
    ln_epsilon: float}
fused_bias_dropout_residual_layer_norm_grad:
  inputs: x residual bias ln_scale ln_bias ln_mean ln_variance bias_dropout_residual_out dropout_mask_out y_grad
  outputs: x_grad residual_grad bias_grad ln_scale_grad ln_bias_grad
  attributes: {dropout_rate: float, is_test: bool, dropout_fix_seed: bool, dropout_seed: int, dropout_implementation: string,
    ln_epsilon: float}
fused_bias_residual_layernorm:
  inputs: x bias residual norm_weight norm_bias
  outputs: out residual_out mean variance
  attributes: {epsilon: float, residual_alpha: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int,
    quant_max_bound: float, quant_min_bound: float}
  constraints: {T: bfloat16 float16 float32}
fused_bn_add_activation:
  inputs: x z scale bias mean variance
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {momentum: float, epsilon: float, act_type: string}
fused_bn_add_activation_:
  inputs: x z scale bias mean variance
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {momentum: float, epsilon: float, act_type: string}
  effects: true
fused_bn_add_activation_grad:
  inputs: x scale bias out saved_mean saved_variance reserve_space out_grad
  outputs: x_grad z_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, act_type: string}
fused_conv2d_add_act:
  inputs: input filter bias residual_data
  outputs: output outputs
  attributes: {strides: ints, paddings: ints, padding_algorithm: string, dilations: ints, groups: int, data_format: string,
    activation: string, split_channels: ints, exhaustive_search: bool, workspace_size_MB: int, fuse_alpha: float}
fused_dconv_drelu_dbn:
  inputs: grad_output weight grad_output_add residual_input bn1_eqscale bn1_eqbias conv_input bn1_mean bn1_inv_std bn1_gamma
    bn1_beta bn1_input bn2_mean bn2_inv_std bn2_gamma bn2_beta bn2_input
  outputs: grad_weight grad_bn1_input grad_bn1_gamma grad_bn1_beta grad_bn2_input grad_bn2_gamma grad_bn2_beta
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, data_format: string,
    fuse_shortcut: bool, fuse_dual: bool, fuse_add: bool, exhaustive_search: bool}
fused_dot_product_attention:
  inputs: q k v bias cu_seqlen_q cu_seqlen_kv
  outputs: out softmax_out rng_state
  attributes: {scaling_factor: float, dropout_probability: float, is_training: bool, mask_type_str: string, bias_type_str: string}
fused_dot_product_attention_grad:
  inputs: q k v bias cu_seqlen_q cu_seqlen_kv out softmax_out rng_state out_grad
  outputs: q_grad k_grad v_grad bias_grad
  attributes: {scaling_factor: float, dropout_probability: float, mask_type_str: string, bias_type_str: string}
fused_dropout_add:
  inputs: x y seed_tensor
  outputs: out seed_offset
  attributes: {p: float, is_test: bool, mode: string, seed: int, fix_seed: bool}
fused_dropout_add_grad:
  inputs: seed_offset out_grad
  outputs: x_grad y_grad
  attributes: {p: float, is_test: bool, mode: string, fix_seed: bool}
fused_elementwise_add:
  inputs: x y
  outputs: out
  attributes: {axis: int, fuse_activation: string, fuse_alpha: float, fuse_beta: float, fused_output_scale: float, fused_unsqueeze2_axes: ints,
    scale_x: float, scale_y: float, scale_out: float}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
fused_elementwise_div:
  inputs: x y
  outputs: out
  attributes: {axis: int, fuse_activation: string, fuse_alpha: float, fuse_beta: float, fused_output_scale: float, fused_unsqueeze2_axes: ints,
    scale_x: float, scale_y: float, scale_out: float}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
fused_elementwise_mul:
  inputs: x y
  outputs: out
  attributes: {axis: int, fuse_activation: string, fuse_alpha: float, fuse_beta: float, fused_output_scale: float, fused_unsqueeze2_axes: ints,
    scale_x: float, scale_y: float, scale_out: float}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
fused_elementwise_sub:
  inputs: x y
  outputs: out
  attributes: {axis: int, fuse_activation: string, fuse_alpha: float, fuse_beta: float, fused_output_scale: float, fused_unsqueeze2_axes: ints,
    scale_x: float, scale_y: float, scale_out: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
fused_elemwise_activation:
  inputs: x y
  outputs: out intermediate_out
  attributes: {functor_list: strings, axis: int, scale: float, save_intermediate_out: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fused_elemwise_activation_grad:
  inputs: x y out intermediate_out out_grad
  outputs: x_grad y_grad
  attributes: {functor_list: strings, axis: int, scale: float, save_intermediate_out: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fused_elemwise_add_activation:
  inputs: x y
  outputs: out intermediate_out
  attributes: {functor_list: strings, axis: int, scale: float, save_intermediate_out: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fused_elemwise_add_activation_grad:
  inputs: x y out intermediate_out out_grad
  outputs: x_grad y_grad
  attributes: {functor_list: strings, axis: int, scale: float, save_intermediate_out: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fused_embedding_eltwise_layernorm:
  inputs: ids embs bias scale
  outputs: out
  attributes: {epsilon: float}
fused_embedding_fc_lstm:
  inputs: ids embeddings weight_h bias h0 c0
  outputs: hidden cell xx batched_input batched_hidden batched_cell reordered_h0 reordered_c0
  attributes: {use_peepholes: bool, is_reverse: bool, use_seq: bool, gate_activation: string, cell_activation: string,
    candidate_activation: string}
  constraints: {T: bfloat16 float16 float32 float64}
fused_fc_elementwise_layernorm:
  inputs: x w y bias0 scale bias1
  outputs: out mean variance
  attributes: {x_num_col_dims: int, activation_type: string, epsilon: float, begin_norm_axis: int}
fused_feedforward:
  inputs: x dropout1_seed dropout2_seed linear1_weight linear1_bias linear2_weight linear2_bias ln1_scale ln1_bias ln2_scale
    ln2_bias
  outputs: out dropout1_mask dropout2_mask ln1_mean ln1_variance ln2_mean ln2_variance linear1_out ln1_out dropout1_out
    dropout2_out
  attributes: {pre_layer_norm: bool, ln1_epsilon: float, ln2_epsilon: float, act_method: string, dropout1_prob: float,
    dropout2_prob: float, dropout1_implementation: string, dropout2_implementation: string, is_test: bool, dropout1_fix_seed: bool,
    dropout2_fix_seed: bool, dropout1_seed_val: int, dropout2_seed_val: int, add_residual: bool, ring_id: int}
fused_feedforward_grad:
  inputs: out_grad x linear1_weight linear1_bias linear2_weight dropout1_mask dropout2_mask linear1_out dropout1_out dropout2_out
    ln1_scale ln1_bias ln1_out ln1_mean ln1_variance ln2_scale ln2_bias ln2_mean ln2_variance linear2_bias
  outputs: x_grad linear1_weight_grad linear1_bias_grad linear2_weight_grad linear2_bias_grad ln1_scale_grad ln1_bias_grad
    ln2_scale_grad ln2_bias_grad
  attributes: {pre_layer_norm: bool, ln1_epsilon: float, ln2_epsilon: float, act_method: string, dropout1_prob: float,
    dropout2_prob: float, dropout1_implementation: string, dropout2_implementation: string, is_test: bool, dropout1_fix_seed: bool,
    dropout2_fix_seed: bool, dropout1_seed_val: int, dropout2_seed_val: int, add_residual: bool, ring_id: int}
fused_gate_attention:
  inputs: query key query_weight key_weight value_weight qkv_weight nonbatched_bias src_mask gate_weight gate_bias out_linear_weight
    out_linear_bias
  outputs: query_transpose_out key_transpose_out value_transpose_out qkv_transpose_out softmax_out softmax_lse fmha_out
    gate_out out
  attributes: {has_gating: bool, merge_qkv: bool, use_flash_attn: bool}
fused_gate_attention_grad:
  inputs: query key query_weight key_weight value_weight qkv_weight nonbatched_bias src_mask gate_weight gate_bias out_linear_weight
    out_linear_bias query_transpose_out key_transpose_out value_transpose_out qkv_transpose_out softmax_out softmax_lse
    fmha_out gate_out out_grad
  outputs: query_grad key_grad query_weight_grad key_weight_grad value_weight_grad qkv_weight_grad nonbatched_bias_grad
    gate_weight_grad gate_bias_grad out_linear_weight_grad out_linear_bias_grad
  attributes: {has_gating: bool, merge_qkv: bool, use_flash_attn: bool}
fused_gemm_epilogue: {effects: true}
fused_gemm_epilogue_grad: {effects: true}
fused_linear_param_grad_add:
  inputs: x dout dweight dbias
  outputs: dweight_out dbias_out
  attributes: {multi_precision: bool, has_bias: bool}
  effects: true
fused_moe:
  inputs: x gate_weight ffn1_weight ffn1_scale ffn1_bias ffn2_weight ffn2_scale ffn2_bias
  outputs: out
  attributes: {quant_method: string, moe_topk: int, group_moe: bool, norm_topk_prob: bool}
  releases: [3.0.0]
fused_multi_transformer_:
  inputs: x ln_scales ln_biases qkv_weights qkv_biases cache_kvs pre_caches rotary_tensor beam_offset time_step seq_lengths
    src_mask out_linear_weights out_linear_biases ffn_ln_scales ffn_ln_biases ffn1_weights ffn1_biases ffn2_weights ffn2_biases
  outputs: cache_kv_outs out
  attributes: {pre_layer_norm: bool, epsilon: float, residual_alpha: float, dropout_rate: float, rotary_emb_dims: int,
    is_test: bool, dropout_implementation: string, act_method: string, trans_qkvw: bool, ring_id: int, norm_type: string,
    use_neox_rotary_style: bool, gqa_group_size: int}
  effects: true
fused_multi_transformer_int8:
  inputs: x ln_scale ln_bias qkv_w qkv_bias cache_kv time_step src_mask out_linear_w out_linear_bias ffn_ln_scale ffn_ln_bias
    ffn1_weight ffn1_bias ffn2_weight ffn2_bias qkv_out_scale out_linear_out_scale ffn1_out_scale ffn2_out_scale
  outputs: cache_kv_out out
  attributes: {pre_layer_norm: bool, epsilon: float, dropout_rate: float, is_test: bool, dropout_implementation: string,
    act_method: string, trans_qkvw: bool, ring_id: int, num_head: int, dim_head: int, dim_ffn: int, qkv_in_scale: floats,
    out_linear_in_scale: floats, ffn1_in_scale: floats, ffn2_in_scale: floats, quant_round_type: int, quant_max_bound: float,
    quant_min_bound: float}
fused_multi_transformer_int8_xpu:
  inputs: x ln_scale ln_bias qkv_in_max qkvw qkv_bias qkv_scales out_linear_in_max out_linear_w out_linear_bias out_linear_scales
    ffn_ln_scale ffn_ln_bias ffn1_in_max ffn1_weight ffn1_bias ffn1_scales ffn2_in_max ffn2_weight ffn2_bias ffn2_scales
    cache_kv pre_caches rotary_pos_emb time_step seq_lengths src_mask gather_index max_buffer
  outputs: out cache_kv_out
  attributes: {pre_layer_norm: bool, rotary_emb_dims: int, epsilon: float, dropout_rate: float, is_test: bool, dropout_implementation: string,
    act_method: string, trans_qkvw: bool, ring_id: int, gather_axis: int}
fused_multi_transformer_xpu:
  inputs: x ln_scale ln_bias qkvw qkvw_max qkv_bias out_linear_w out_linear_wmax out_linear_bias ffn_ln_scale ffn_ln_bias
    ffn1_weight ffn1_weight_max ffn1_bias ffn2_weight ffn2_weight_max ffn2_bias cache_kv pre_caches rotary_pos_emb time_step
    seq_lengths src_mask gather_index max_buffer
  outputs: out cache_kv_out
  attributes: {pre_layer_norm: bool, rotary_emb_dims: int, epsilon: float, dropout_rate: float, is_test: bool, dropout_implementation: string,
    act_method: string, trans_qkvw: bool, ring_id: int, gather_axis: int}
fused_partial_rope:
  inputs: x cos sin
  outputs: out
  releases: [3.2.2, 3.3.1]
fused_partial_rope_grad:
  inputs: cos sin out_grad
  outputs: x_grad
  releases: [3.2.2, 3.3.1]
fused_rms_norm_ext:
  inputs: x scale
  outputs: y invvar
  attributes: {epsilon: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_rms_norm_ext_grad:
  inputs: x scale invvar y_grad
  outputs: x_grad scale_grad
  attributes: {epsilon: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_rms_norm_quant:
  inputs: x bias residual norm_weight norm_bias
  outputs: out residual_out inv_var
  attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float,
    quant_min_bound: float}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32}
fused_rms_norm_quant_grad:
  inputs: x bias residual norm_weight norm_bias inv_var out_grad
  outputs: x_grad norm_weight_grad norm_bias_grad
  attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float}
  releases: [3.3.1]
fused_rotary_position_embedding:
  inputs: q k v sin cos position_ids
  outputs: out_q out_k out_v
  attributes: {use_neox_rotary_style: bool, time_major: bool, rotary_emb_base: float}
fused_rotary_position_embedding_grad:
  inputs: sin cos position_ids out_q_grad out_k_grad out_v_grad
  outputs: q_grad k_grad v_grad
  attributes: {use_neox_rotary_style: bool, time_major: bool, rotary_emb_base: float}
fused_scale_bias_add_relu:
  inputs: x1 scale1 bias1 x2 scale2 bias2
  outputs: out
  attributes: {fuse_dual: bool, exhaustive_search: bool}
fused_scale_bias_relu_conv_bn:
  inputs: x w scale bias bn_scale bn_bias input_running_mean input_running_var
  outputs: out out_running_mean out_running_var saved_mean saved_var eq_scale eq_bias
  attributes: {paddings: ints, dilations: ints, strides: ints, padding_algorithm: string, groups: int, data_format: string,
    momentum: float, epsilon: float, fuse_prologue: bool, exhaustive_search: bool, accumulation_count: long}
fused_seqpool_cvm:
  inputs: x cvm
  outputs: out
  attributes: {pooltype: string, pad_value: float, use_cvm: bool, cvm_offset: int}
  constraints: {T: bfloat16 float16 float32}
fused_seqpool_cvm_grad:
  inputs: x cvm out_grad
  outputs: x_grad cvm_grad
  attributes: {pooltype: string, pad_value: float, use_cvm: bool, cvm_offset: int}
  constraints: {T: bfloat16 float16 float32}
fused_softmax_mask:
  inputs: x mask
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
fused_softmax_mask_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
fused_softmax_mask_upper_triangle:
  inputs: X
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64}
fused_softmax_mask_upper_triangle_grad: {inputs: Out Out_grad, outputs: X_grad}
fused_stack_quant:
  inputs: x
  outputs: out scale
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_stack_transpose_quant:
  inputs: x
  outputs: out scale
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_swiglu_weighted_bwd:
  inputs: o1 do2_s unzipped_probs
  outputs: do1 probs_grad o2_s
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_token_prune:
  inputs: attn x mask new_mask
  outputs: slimmed_x cls_inds
  attributes: {keep_first_token: bool, keep_order: bool}
fused_transpose_split_quant:
  inputs: x input_scales
  outputs: out scales
  attributes: {tokens_per_expert: longs, pow_2_scales: bool}
  before:
    3: {inputs: x}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_transpose_wlch_split_quant:
  inputs: x
  outputs: out scales
  attributes: {tokens_per_expert: longs, pow_2_scales: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
fused_weighted_swiglu_act_quant:
  inputs: x prob
  outputs: out scale
  attributes: {using_pow2_scaling: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
fusion_group:
  inputs: inputs
  outputs: outs
  attributes: {outs_dtype: ints, inputs_dtype: ints, func_name: string, type: int}
fusion_gru:
  inputs: x h0 weight_x weight_h bias
  outputs: reordered_h0 xx batched_input batched_out hidden
  attributes: {activation: string, gate_activation: string, is_reverse: bool, use_seq: bool, origin_mode: bool, force_fp32_output: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_lstm:
  inputs: x weight_x weight_h bias h0 c0
  outputs: hidden cell xx batched_input batched_hidden batched_cell reordered_h0 reordered_c0 checked_cell
  attributes: {use_peepholes: bool, is_reverse: bool, use_seq: bool, gate_activation: string, cell_activation: string,
    candidate_activation: string, scale_data: float, shift_data: float, scale_weights: floats, force_fp32_output: bool}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_repeated_fc_relu:
  inputs: x w bias
  outputs: relu_out out
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqconv_eltadd_relu:
  inputs: x filter bias
  outputs: out col_mat
  attributes: {context_length: int, context_start: int, context_stride: int}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqpool_concat:
  inputs: x
  outputs: out
  attributes: {pooltype: string, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_seqpool_cvm_concat:
  inputs: x cvm
  outputs: out
  attributes: {pooltype: string, use_cvm: bool, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_squared_mat_sub:
  inputs: x y
  outputs: squared_x squared_y squared_xy out
  attributes: {scalar: float}
  constraints: {T: bfloat16 float16 float32 float64}
fusion_transpose_flatten_concat:
  inputs: x
  outputs: out
  attributes: {trans_axis: ints, flatten_axis: int, concat_axis: int}
gammaincc:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
gammaincc_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
gammaincc_grad:
  inputs: x y out_grad
  outputs: y_grad
  constraints: {T: bfloat16 float16 float32 float64}
gammaln:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
gammaln_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
gammaln_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
gather: {inputs: x index axis, outputs: out}
gather_double_grad:
  inputs: index grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?'}
  releases: [3.1.1, 3.2.2, 3.3.1]
gather_grad: {inputs: x index out_grad axis, outputs: x_grad}
gather_nd: {inputs: x index, outputs: out}
gather_nd_double_grad: {inputs: grad_out index grad_x_grad, outputs: grad_out_grad}
gather_nd_grad: {inputs: x index out_grad, outputs: x_grad}
gather_tree:
  inputs: ids parents
  outputs: out
  constraints: {T: int32 int64}
gaussian:
  inputs: shape
  outputs: out
  attributes: {mean: float, std: float, seed: int, dtype: any, place: any}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_inplace:
  inputs: x
  outputs: out
  attributes: {mean: float, std: float, seed: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_inplace_:
  inputs: x
  outputs: out
  attributes: {mean: float, std: float, seed: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_inplace_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {mean: float, std: float, seed: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gaussian_inplace_grad_:
  inputs: out_grad
  outputs: x_grad
  attributes: {mean: float, std: float, seed: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
gelu:
  inputs: x
  outputs: out
  attributes: {approximate: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gelu_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {approximate: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gemm_epilogue:
  inputs: input w bias
  outputs: out
  attributes: {in_num_col_dims: int, activation_type: string, padding_weights: bool}
generate_proposals:
  inputs: scores bbox_deltas im_shape anchors variances
  outputs: rpn_rois rpn_roi_probs rpn_rois_num
  attributes: {pre_nms_top_n: int, post_nms_top_n: int, nms_thresh: float, min_size: float, eta: float, pixel_offset: bool}
  constraints: {T: bfloat16 float16 float32 float64}
generate_sequence_xpu:
  inputs: x
  outputs: out
  attributes: {dtype: any}
get_tensor_from_selected_rows:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
global_gather:
  inputs: x local_count global_count
  outputs: out
  attributes: {ring_id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
global_gather_grad:
  inputs: local_count global_count out_grad
  outputs: x_grad
  attributes: {ring_id: int}
global_scatter:
  inputs: x local_count global_count
  outputs: out
  attributes: {ring_id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
global_scatter_grad:
  inputs: local_count global_count out_grad
  outputs: x_grad
  attributes: {ring_id: int}
graph_khop_sampler:
  inputs: row colptr x eids
  outputs: out_src out_dst sample_index reindex_x out_eids
  attributes: {sample_sizes: ints, return_eids: bool}
  constraints: {T: int32 int64}
graph_sample_neighbors:
  inputs: row colptr x eids perm_buffer
  outputs: out out_count out_eids
  attributes: {sample_size: int, return_eids: bool, flag_perm_buffer: bool}
  constraints: {T: int32 int64}
greater_equal: {inputs: x y, outputs: out}
greater_equal_: {inputs: x y, outputs: out, effects: true}
greater_than: {inputs: x y, outputs: out}
greater_than_: {inputs: x y, outputs: out, effects: true}
grid_sample:
  inputs: x grid
  outputs: out
  attributes: {mode: string, padding_mode: string, align_corners: bool}
  constraints: {T: bfloat16 float16 float32 float64}
grid_sample_grad:
  inputs: x grid out_grad
  outputs: x_grad grid_grad
  attributes: {mode: string, padding_mode: string, align_corners: bool}
  constraints: {T: bfloat16 float16 float32 float64}
group_norm:
  inputs: x scale bias
  outputs: y mean variance
  attributes: {epsilon: double, groups: int, data_format: string}
  before:
    4:
      attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
group_norm_grad:
  inputs: x scale bias y mean variance y_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {epsilon: double, groups: int, data_format: string}
  before:
    4:
      attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
group_norm_grad_:
  inputs: x scale bias y mean variance y_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {epsilon: double, groups: int, data_format: string}
  effects: true
  before:
    4:
      attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
group_norm_silu_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {groups: int, epsilon: double}
  before:
    4:
      attributes: {epsilon: float}
gru:
  inputs: input h0 weight bias
  outputs: batch_gate batch_reset_hidden_prev batch_hidden hidden
  attributes: {activation: string, gate_activation: string, is_reverse: bool, origin_mode: bool, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gru_grad:
  inputs: input h0 weight bias batch_gate batch_reset_hidden_prev batch_hidden hidden hidden_grad
  outputs: input_grad h0_grad weight_grad bias_grad
  attributes: {activation: string, gate_activation: string, is_reverse: bool, origin_mode: bool, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gru_unit:
  inputs: input hidden_prev weight bias
  outputs: gate reset_hidden_prev hidden
  attributes: {activation: int, gate_activation: int, origin_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gru_unit_grad:
  inputs: input hidden_prev weight bias gate reset_hidden_prev hidden_grad
  outputs: input_grad hidden_prev_grad weight_grad bias_grad
  attributes: {activation: int, gate_activation: int, origin_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
gumbel_softmax:
  inputs: x
  outputs: out
  attributes: {temperature: float, hard: bool, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
gumbel_softmax_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
hardshrink:
  inputs: x
  outputs: out
  attributes: {threshold: float}
hardshrink_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float}
hardshrink_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float}
  effects: true
hardsigmoid:
  inputs: x
  outputs: out
  attributes: {slope: float, offset: float}
  constraints: {T: bfloat16 float16 float32 float64}
hardsigmoid_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {slope: float, offset: float}
  constraints: {T: bfloat16 float16 float32 float64}
hardsigmoid_grad_:
  inputs: out out_grad
  outputs: x_grad
  attributes: {slope: float, offset: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
hardswish:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
hardswish_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
hardswish_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
hardtanh:
  inputs: x
  outputs: out
  attributes: {t_min: float, t_max: float}
  constraints: {T: bfloat16 float16 float32 float64}
hardtanh_:
  inputs: x
  outputs: out
  attributes: {t_min: float, t_max: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
hardtanh_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {t_min: float, t_max: float}
  constraints: {T: bfloat16 float16 float32 float64}
hardtanh_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {t_min: float, t_max: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
hash:
  inputs: x
  outputs: out
  attributes: {num_hash: int, mod_by: long, runtime_shape: bool}
  constraints: {T: int32 int64}
heaviside:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
heaviside_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
hinge_loss:
  inputs: logits labels
  outputs: loss
  constraints: {T: bfloat16 float16 float32}
hinge_loss_grad:
  inputs: logits labels loss_grad
  outputs: logits_grad
  constraints: {T: bfloat16 float16 float32}
histogram:
  inputs: input weight
  outputs: out
  attributes: {bins: long, min: float, max: float, density: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
hsigmoid_loss:
  inputs: x label w bias path code
  outputs: out pre_out w_out
  attributes: {num_classes: int, is_sparse: bool}
  constraints: {T: bfloat16 float16 float32 float64}
hsigmoid_loss_grad:
  inputs: x w label path code bias pre_out out_grad
  outputs: x_grad w_grad bias_grad
  attributes: {num_classes: int, is_sparse: bool}
  constraints: {T: bfloat16 float16 float32 float64}
huber_loss:
  inputs: input label
  outputs: out residual
  attributes: {delta: float}
  constraints: {T: bfloat16 float16 float32 float64}
huber_loss_grad:
  inputs: residual out_grad
  outputs: input_grad label_grad
  attributes: {delta: float}
  constraints: {T: bfloat16 float16 float32 float64}
i0:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
i0_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
i0_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
i0e:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
i0e_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
i1:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
i1_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
i1e:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
i1e_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
identity_loss:
  inputs: x
  outputs: out
  attributes: {reduction: int}
  constraints: {T: bfloat16 float16 float32 float64}
identity_loss_:
  inputs: x
  outputs: out
  attributes: {reduction: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
identity_loss_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {reduction: int}
  constraints: {T: bfloat16 float16 float32 float64}
identity_loss_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {reduction: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
if: {effects: true}
im2sequence:
  inputs: x y
  outputs: out
  attributes: {kernels: ints, strides: ints, paddings: ints, out_stride: ints}
  constraints: {T: bfloat16 float16 float32}
im2sequence_grad:
  inputs: x y out_grad
  outputs: x_grad
  attributes: {kernels: ints, strides: ints, paddings: ints, out_stride: ints}
  constraints: {T: bfloat16 float16 float32}
imag:
  inputs: x
  outputs: out
  constraints: {T: complex128 complex64}
imag_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: complex128 complex64}
increment: {effects: true}
increment_: {effects: true}
index_add:
  inputs: x index add_value
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_add_:
  inputs: x index add_value
  outputs: out
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_add_double_grad: {inputs: index grad_out grad_x_grad grad_add_value_grad, outputs: grad_out_grad}
index_add_grad:
  inputs: index add_value out_grad
  outputs: x_grad add_value_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_add_grad_:
  inputs: index add_value out_grad
  outputs: x_grad add_value_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
index_elementwise_get:
  inputs: x index
  outputs: out
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_stride: longs, slice_offset: long, accumulate: bool,
    is_combined: bool}
  before:
    3:
      attributes: {is_combined: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_get_double_grad:
  inputs: index x_grad_grad
  outputs: out_grad_grad
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_stride: longs, slice_offset: long, accumulate: bool,
    is_combined: bool}
  before:
    3:
      attributes: {is_combined: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_get_grad:
  inputs: x index out_grad
  outputs: x_grad
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_stride: longs, slice_offset: long, accumulate: bool,
    is_combined: bool}
  before:
    3:
      attributes: {is_combined: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put:
  inputs: x index
  outputs: out
  attributes: {value: float, input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_:
  inputs: x index
  outputs: out
  attributes: {value: float, input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_double_grad:
  inputs: index grad_x_grad
  outputs: grad_out_grad
  releases: [3.3.1]
index_elementwise_put_grad:
  inputs: x index out_grad
  outputs: x_grad
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_with_tensor:
  inputs: x index value
  outputs: out
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_with_tensor_:
  inputs: x index value
  outputs: out
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
index_elementwise_put_with_tensor_double_grad:
  inputs: grad_out value index grad_x_grad grad_value_grad
  outputs: grad_out_grad
  releases: [3.3.1]
index_elementwise_put_with_tensor_grad:
  inputs: x index value out_grad
  outputs: x_grad value_grad
  attributes: {input_dims: longs, input_strides: longs, index_dims: longs, index_strides: longs, slice_offset: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
index_put:
  inputs: x indices value
  outputs: out
  attributes: {accumulate: bool}
index_put_:
  inputs: x indices value
  outputs: out
  attributes: {accumulate: bool}
  effects: true
index_put_double_grad: {inputs: x indices value grad_x_grad grad_value_grad, outputs: grad_out_grad}
index_put_grad:
  inputs: x indices value out_grad
  outputs: x_grad value_grad
  attributes: {accumulate: bool}
index_sample:
  inputs: x index
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
index_sample_grad:
  inputs: x index out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
index_select:
  inputs: x index
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
index_select_double_grad:
  inputs: index grad_x_grad
  outputs: grad_out_grad
  attributes: {axis: int}
index_select_grad:
  inputs: x index out_grad
  outputs: x_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
index_select_strided:
  inputs: x
  outputs: out
  attributes: {index: long, axis: int}
index_select_strided_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {index: long, axis: int}
indices_sp: {inputs: x, outputs: out}
instance_norm:
  inputs: x scale bias
  outputs: y saved_mean saved_variance
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
instance_norm_double_grad:
  inputs: x scale saved_mean saved_variance grad_y grad_x_grad grad_scale_grad grad_bias_grad
  outputs: x_grad scale_grad grad_y_grad
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
instance_norm_grad:
  inputs: x scale bias saved_mean saved_variance y_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {epsilon: float}
  before:
    2: {inputs: x scale saved_mean saved_variance y_grad}
  constraints: {T: bfloat16 float16 float32 float64}
int_bincount:
  inputs: x
  outputs: out
  attributes: {low: long, high: long, dtype: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
interp_antialias:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 uint8}
interp_antialias_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
inverse:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
inverse_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
is_empty:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isclose:
  inputs: x y rtol atol
  outputs: out
  attributes: {equal_nan: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
isfinite:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
isfinite_sr:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isinf:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
isinf_sr:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
isnan:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
isnan_coo_sp: {inputs: x, outputs: out}
isnan_csr_sp: {inputs: x, outputs: out}
isnan_sr:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
kldiv_loss:
  inputs: x label
  outputs: out
  attributes: {reduction: string, log_target: bool}
  constraints: {T: bfloat16 float16 float32 float64}
kldiv_loss_grad:
  inputs: x label out_grad
  outputs: x_grad
  attributes: {reduction: string, log_target: bool}
  constraints: {T: bfloat16 float16 float32 float64}
kron:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
kron_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
kthvalue:
  inputs: x
  outputs: out indices
  attributes: {k: long, axis: int, keepdim: bool}
  before:
    2:
      attributes: {k: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
kthvalue_grad:
  inputs: x indices out_grad
  outputs: x_grad
  attributes: {k: long, axis: int, keepdim: bool}
  before:
    2:
      attributes: {k: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
l1_norm:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32}
l1_norm_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32}
l1_norm_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32}
label_smooth:
  inputs: label prior_dist
  outputs: out
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
label_smooth_grad:
  inputs: out_grad
  outputs: label_grad
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32 float64}
lamb_:
  inputs: param grad learning_rate moment1 moment2 beta1_pow beta2_pow master_param skip_update
  outputs: param_out moment1_out moment2_out beta1_pow_out beta2_pow_out master_param_outs
  attributes: {weight_decay: float, beta1: float, beta2: float, epsilon: float, always_adapt: bool, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
lamb_sr_:
  inputs: param grad learning_rate moment1 moment2 beta1_pow beta2_pow master_param skip_update
  outputs: param_out moment1_out moment2_out beta1_pow_out beta2_pow_out master_param_outs
  attributes: {weight_decay: float, beta1: float, beta2: float, epsilon: float, always_adapt: bool, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
lars_momentum_:
  inputs: param grad velocity learning_rate master_param
  outputs: param_out velocity_out master_param_out
  attributes: {mu: float, lars_coeff: float, lars_weight_decay: floats, epsilon: float, multi_precision: bool, rescale_grad: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
layer_norm:
  inputs: x scale bias
  outputs: out mean variance
  attributes: {epsilon: float, begin_norm_axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
layer_norm_act_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float, act_type: int, act_param: float}
layer_norm_grad:
  inputs: x scale bias mean variance out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {epsilon: float, begin_norm_axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
layer_norm_relu_xpu:
  inputs: x scale bias
  outputs: out
  attributes: {begin_norm_axis: int, epsilon: float}
leaky_relu:
  inputs: x
  outputs: out
  attributes: {negative_slope: double}
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_:
  inputs: x
  outputs: out
  attributes: {negative_slope: double}
  effects: true
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_coo_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {alpha: float}
leaky_relu_coo_sp:
  inputs: x
  outputs: out
  attributes: {alpha: float}
leaky_relu_csr_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {alpha: float}
leaky_relu_csr_sp:
  inputs: x
  outputs: out
  attributes: {alpha: float}
leaky_relu_double_grad:
  inputs: x grad_x_grad
  outputs: grad_out_grad
  attributes: {negative_slope: double}
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_double_grad_:
  inputs: x grad_x_grad
  outputs: grad_out_grad
  attributes: {negative_slope: double}
  effects: true
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {negative_slope: double}
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
leaky_relu_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {negative_slope: double}
  effects: true
  before:
    4:
      attributes: {negative_slope: float}
  constraints: {T: bfloat16 float16 float32 float64}
legacy_matmul:
  inputs: x y
  outputs: out
  attributes: {transpose_x: bool, transpose_y: bool, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
legacy_matmul_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {transpose_x: bool, transpose_y: bool, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
legacy_reshape: {inputs: x shape, outputs: out}
legacy_reshape_: {inputs: x shape, outputs: out, effects: true}
legacy_reshape_grad: {inputs: x out_grad, outputs: x_grad}
lerp:
  inputs: x y weight
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
lerp_:
  inputs: x y weight
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
lerp_grad:
  inputs: x y weight out out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64}
less_equal: {inputs: x y, outputs: out}
less_equal_: {inputs: x y, outputs: out, effects: true}
less_than: {inputs: x y, outputs: out}
less_than_: {inputs: x y, outputs: out, effects: true}
lgamma:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
lgamma_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
lgamma_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
limit_by_capacity:
  inputs: expert_count capacity
  outputs: out
  attributes: {n_worker: int}
  constraints: {T: int32 int64}
linear_interp:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64 uint8}
linear_interp_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
linear_v2:
  inputs: input weight bias
  outputs: out
  attributes: {transpose_weight: bool}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
linear_v2_double_grad:
  inputs: input weight grad_out grad_input_grad grad_weight_grad grad_bias_grad
  outputs: input_grad weight_grad grad_out_grad
  releases: [3.3.1]
linear_v2_grad:
  inputs: input weight bias out_grad
  outputs: input_grad weight_grad bias_grad
  attributes: {transpose_weight: bool}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
linspace:
  inputs: start stop number
  outputs: out
  attributes: {dtype: any, place: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
llm_int8_linear:
  inputs: x weight bias weight_scale
  outputs: out
  attributes: {threshold: float}
load_combine:
  inputs: ''
  outputs: Out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8}
lod_array_length: {inputs: x, outputs: out}
lod_reset:
  inputs: x y
  outputs: out
  attributes: {target_lod: ints, append: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
lod_reset_:
  inputs: x y
  outputs: out
  attributes: {target_lod: ints, append: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
lod_reset_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {target_lod: ints, append: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
lod_reset_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {target_lod: ints, append: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
log:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log10:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log10_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log10_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log10_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log1p:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log1p_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log1p_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
log1p_coo_sp: {inputs: x, outputs: out}
log1p_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
log1p_csr_sp: {inputs: x, outputs: out}
log1p_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log1p_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log2:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log2_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log2_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log2_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
log_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
log_loss:
  inputs: input label
  outputs: out
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32}
log_loss_grad:
  inputs: input label out_grad
  outputs: input_grad
  attributes: {epsilon: float}
  constraints: {T: bfloat16 float16 float32}
log_softmax:
  inputs: x
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
log_softmax_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
logcumsumexp:
  inputs: x
  outputs: out
  attributes: {axis: int, flatten: bool, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 float16 float32 float64}
logcumsumexp_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {axis: int, flatten: bool, exclusive: bool, reverse: bool}
  constraints: {T: bfloat16 float16 float32 float64}
logical_and: {inputs: x y, outputs: out}
logical_and_: {inputs: x y, outputs: out, effects: true}
logical_not: {inputs: x, outputs: out}
logical_not_: {inputs: x, outputs: out, effects: true}
logical_or: {inputs: x y, outputs: out}
logical_or_: {inputs: x y, outputs: out, effects: true}
logical_xor: {inputs: x y, outputs: out}
logical_xor_: {inputs: x y, outputs: out, effects: true}
logit:
  inputs: x
  outputs: out
  attributes: {eps: double}
  before:
    4:
      attributes: {eps: float}
  constraints: {T: bfloat16 float16 float32 float64}
logit_:
  inputs: x
  outputs: out
  attributes: {eps: double}
  effects: true
  before:
    4:
      attributes: {eps: float}
  constraints: {T: bfloat16 float16 float32 float64}
logit_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {eps: double}
  before:
    4:
      attributes: {eps: float}
  constraints: {T: bfloat16 float16 float32 float64}
logsigmoid:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
logsigmoid_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
logsigmoid_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
logspace:
  inputs: start stop num base
  outputs: out
  attributes: {dtype: any, place: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
logsumexp:
  inputs: x
  outputs: out
  attributes: {axis: ints, keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64}
logsumexp_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {axis: ints, keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64}
lookup_table:
  inputs: w ids
  outputs: out
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64 int16 int8}
lookup_table_dequant:
  inputs: w ids
  outputs: out
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 float16 float32}
lookup_table_grad:
  inputs: w ids out_grad
  outputs: w_grad
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64}
lookup_table_grad_sr:
  inputs: w ids out_grad
  outputs: w_grad
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64}
lookup_table_sparse_grad:
  inputs: w ids out_grad
  outputs: w_grad
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64}
lookup_table_sparse_grad_sr:
  inputs: w ids out_grad
  outputs: w_grad
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64}
lookup_table_sr:
  inputs: w ids
  outputs: out
  attributes: {is_sparse: bool, is_distributed: bool, padding_idx: long, remote_prefetch: bool, entry_config: string,
    is_test: bool, entry: string, table_class: string, table_names: strings, trainer_id: int, slot: int, grad_inplace: bool,
    epmap: strings, height_sections: longs}
  constraints: {T: bfloat16 float16 float32 float64 int16 int8}
lp_pool2d:
  inputs: x
  outputs: out
  attributes: {kernel_size: longs, strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string,
    pooling_type: string, global_pooling: bool, adaptive: bool, padding_algorithm: string, norm_type: float}
  before:
    2:
      attributes: {strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
lp_pool2d_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {kernel_size: longs, strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string,
    pooling_type: string, global_pooling: bool, adaptive: bool, padding_algorithm: string, norm_type: float}
  before:
    2:
      attributes: {strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
lrn:
  inputs: x
  outputs: out mid_out
  attributes: {n: int, k: float, alpha: float, beta: float, data_format: string}
  constraints: {T: bfloat16 float16 float32}
lrn_grad:
  inputs: x out mid_out out_grad
  outputs: x_grad
  attributes: {n: int, k: float, alpha: float, beta: float, data_format: string}
  constraints: {T: bfloat16 float16 float32}
lstm:
  inputs: input h0 c0 weight bias
  outputs: hidden cell batch_gate batch_cell_pre_act
  attributes: {use_peepholes: bool, is_reverse: bool, is_test: bool, gate_activation: string, cell_activation: string,
    candidate_activation: string}
  constraints: {T: bfloat16 float16 float32 float64}
lstm_grad:
  inputs: input h0 c0 weight bias hidden cell batch_gate batch_cell_pre_act hidden_grad
  outputs: input_grad h0_grad c0_grad weight_grad bias_grad
  attributes: {use_peepholes: bool, is_reverse: bool, is_test: bool, gate_activation: string, cell_activation: string,
    candidate_activation: string}
  constraints: {T: bfloat16 float16 float32 float64}
lstsq:
  inputs: x y rcond
  outputs: solution residuals rank singular_values
  attributes: {driver: string}
  constraints: {T: bfloat16 float16 float32 float64}
lu:
  inputs: x
  outputs: out pivots infos
  attributes: {pivot: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_:
  inputs: x
  outputs: out pivots infos
  attributes: {pivot: bool}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_grad:
  inputs: x out pivots out_grad
  outputs: x_grad
  attributes: {pivot: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_grad_:
  inputs: x out pivots out_grad
  outputs: x_grad
  attributes: {pivot: bool}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_solve:
  inputs: b lu pivots
  outputs: out
  attributes: {trans: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_solve_grad:
  inputs: b lu pivots out out_grad
  outputs: b_grad lu_grad
  attributes: {trans: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_unpack:
  inputs: x y
  outputs: pmat l u
  attributes: {unpack_ludata: bool, unpack_pivots: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
lu_unpack_grad:
  inputs: x y l u pmat l_grad u_grad
  outputs: x_grad
  attributes: {unpack_ludata: bool, unpack_pivots: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
margin_cross_entropy:
  inputs: logits label
  outputs: softmax loss
  attributes: {return_softmax: bool, ring_id: int, rank: int, nranks: int, margin1: float, margin2: float, margin3: float,
    scale: float}
  constraints: {T: bfloat16 float16 float32 float64}
margin_cross_entropy_grad:
  inputs: logits label softmax loss_grad
  outputs: logits_grad
  attributes: {return_softmax: bool, ring_id: int, rank: int, nranks: int, margin1: float, margin2: float, margin3: float,
    scale: float}
margin_cross_entropy_grad_:
  inputs: logits label softmax loss_grad
  outputs: logits_grad
  attributes: {return_softmax: bool, ring_id: int, rank: int, nranks: int, margin1: float, margin2: float, margin3: float,
    scale: float}
  effects: true
mask_adaptive_xpu: {inputs: mask, outputs: length seq_lod pad_seq_len}
mask_as_coo_grad_sp: {inputs: x mask out_grad, outputs: x_grad}
mask_as_coo_sp: {inputs: x mask, outputs: out}
mask_as_csr_grad_sp: {inputs: x mask out_grad, outputs: x_grad}
mask_as_csr_sp: {inputs: x mask, outputs: out}
masked_fill:
  inputs: x mask value
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_fill_:
  inputs: x mask value
  outputs: out
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_fill_double_grad:
  inputs: mask grad_x_grad grad_value_grad
  outputs: grad_out_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_fill_grad:
  inputs: x mask value out_grad
  outputs: x_grad value_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_fill_grad_:
  inputs: x mask value out_grad
  outputs: x_grad value_grad
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_matmul_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
masked_matmul_sp: {inputs: x y mask, outputs: out}
masked_multihead_attention_:
  inputs: x cache_kv bias src_mask cum_offsets sequence_lengths rotary_tensor beam_cache_offset qkv_out_scale out_shift
    out_smooth
  outputs: out cache_kv_out beam_cache_offset_out
  attributes: {seq_len: int, rotary_emb_dims: int, use_neox_rotary_style: bool, compute_dtype: string, out_scale: float,
    quant_round_type: int, quant_max_bound: float, quant_min_bound: float}
  effects: true
masked_select: {inputs: x mask, outputs: out}
masked_select_double_grad:
  inputs: mask grad_x_grad
  outputs: grad_out_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
masked_select_grad: {inputs: x mask out_grad, outputs: x_grad}
match_matrix_tensor:
  inputs: x y w
  outputs: out tmp
  attributes: {dim_t: int}
  constraints: {T: bfloat16 float16 float32}
match_matrix_tensor_grad:
  inputs: x y w tmp out_grad
  outputs: x_grad y_grad w_grad
  attributes: {dim_t: int}
  constraints: {T: bfloat16 float16 float32}
matmul:
  inputs: x y
  outputs: out
  attributes: {transpose_x: bool, transpose_y: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
matmul_coo_coo_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
matmul_coo_coo_sp: {inputs: x y, outputs: out}
matmul_coo_dense_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
matmul_coo_dense_sp: {inputs: x y, outputs: out}
matmul_csr_csr_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
matmul_csr_csr_sp: {inputs: x y, outputs: out}
matmul_csr_dense_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
matmul_csr_dense_sp: {inputs: x y, outputs: out}
matmul_double_grad:
  inputs: x y grad_out grad_x_grad grad_y_grad
  outputs: x_grad y_grad grad_out_grad
  attributes: {transpose_x: bool, transpose_y: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matmul_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {transpose_x: bool, transpose_y: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matmul_triple_grad:
  inputs: x y grad_out grad_grad_x grad_grad_y grad_x_grad grad_y_grad grad_grad_out_grad
  outputs: x_grad y_grad grad_out_grad grad_grad_x_grad grad_grad_y_grad
  attributes: {transpose_x: bool, transpose_y: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matmul_with_flatten:
  inputs: x y
  outputs: out
  attributes: {x_num_col_dims: int, y_num_col_dims: int}
  constraints: {T: bfloat16 float16 float32 float64}
matmul_with_flatten_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {x_num_col_dims: int, y_num_col_dims: int}
  constraints: {T: bfloat16 float16 float32 float64}
matrix_nms:
  inputs: bboxes scores
  outputs: out index roisnum
  attributes: {score_threshold: float, nms_top_k: int, keep_top_k: int, post_threshold: float, use_gaussian: bool, gaussian_sigma: float,
    background_label: int, normalized: bool}
  constraints: {T: bfloat16 float16 float32 float64}
matrix_power:
  inputs: x
  outputs: out
  attributes: {n: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_power_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {n: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_rank:
  inputs: x
  outputs: out
  attributes: {tol: float, use_default_tol: bool, hermitian: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_rank_atol_rtol:
  inputs: x atol rtol
  outputs: out
  attributes: {hermitian: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
matrix_rank_tol:
  inputs: x atol_tensor
  outputs: out
  attributes: {use_default_tol: bool, hermitian: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
max:
  inputs: x axis
  outputs: out
  attributes: {keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
max_grad:
  inputs: x out out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
max_pool2d_v2:
  inputs: x
  outputs: out saved_idx
  attributes: {kernel_size: ints, strides: ints, paddings: ints, data_format: string, global_pooling: bool, adaptive: bool}
max_pool2d_v2_grad:
  inputs: x out saved_idx out_grad
  outputs: x_grad
  attributes: {kernel_size: ints, strides: ints, paddings: ints, data_format: string, global_pooling: bool, adaptive: bool}
max_pool2d_with_index:
  inputs: x
  outputs: out mask
  attributes: {kernel_size: ints, strides: ints, paddings: ints, global_pooling: bool, adaptive: bool, ceil_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
max_pool2d_with_index_grad:
  inputs: x mask out_grad
  outputs: x_grad
  attributes: {kernel_size: ints, strides: ints, paddings: ints, global_pooling: bool, adaptive: bool, ceil_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
max_pool3d_with_index:
  inputs: x
  outputs: out mask
  attributes: {kernel_size: ints, strides: ints, paddings: ints, global_pooling: bool, adaptive: bool, ceil_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
max_pool3d_with_index_grad:
  inputs: x mask out_grad
  outputs: x_grad
  attributes: {kernel_size: ints, strides: ints, paddings: ints, global_pooling: bool, adaptive: bool, ceil_mode: bool}
  constraints: {T: bfloat16 float16 float32 float64}
max_with_index:
  inputs: x
  outputs: values indices
  attributes: {dim: long, keepdim: bool, flatten: bool}
  releases: [3.2.2, 3.3.1]
max_with_index_grad:
  inputs: x values indices values_grad
  outputs: x_grad
  attributes: {dim: float, keepdim: bool}
  releases: [3.2.2, 3.3.1]
maximum:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
maximum_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
maxout:
  inputs: x
  outputs: out
  attributes: {groups: int, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
maxout_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {groups: int, axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
maxpool_grad_sp:
  inputs: x rulebook counter out out_grad
  outputs: x_grad
  attributes: {kernel_sizes: ints}
maxpool_sp:
  inputs: x
  outputs: out rulebook counter
  attributes: {kernel_sizes: ints, paddings: ints, dilations: ints, strides: ints}
mean:
  inputs: x axis
  outputs: out
  attributes: {keepdim: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
mean_all:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
mean_all_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
mean_double_grad:
  inputs: grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?', keepdim: 'any?'}
mean_grad:
  inputs: x out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
median:
  inputs: x
  outputs: out medians
  attributes: {axis: longs, keepdim: bool, mode: string}
  releases: [3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
median_grad:
  inputs: x out medians out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, mode: string}
  releases: [3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
memcpy:
  inputs: x
  outputs: out
  attributes: {dst_place_type: int}
memcpy_d2h:
  inputs: x
  outputs: out
  attributes: {dst_place_type: int}
memcpy_d2h_multi_io: {effects: true}
memcpy_h2d:
  inputs: x
  outputs: out
  attributes: {dst_place_type: int}
memory_efficient_attention:
  inputs: query key value bias cu_seqlens_q cu_seqlens_k causal_diagonal seqlen_k max_seqlen_q max_seqlen_k
  outputs: output logsumexp seed_and_offset
  attributes: {causal: bool, dropout_p: double, scale: float, is_test: bool}
memory_efficient_attention_grad:
  inputs: query key value bias cu_seqlens_q cu_seqlens_k output logsumexp seed_and_offset output_grad max_seqlen_q max_seqlen_k
  outputs: query_grad key_grad value_grad bias_grad
  attributes: {causal: bool, dropout_p: double, scale: float}
merge_selected_rows:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
merged_adam_:
  inputs: param grad learning_rate moment1 moment2 moment2_max beta1_pow beta2_pow master_param beta1 beta2 epsilon
  outputs: param_out moment1_out moment2_out moment2_max_out beta1_pow_out beta2_pow_out master_param_out
  attributes: {multi_precision: bool, use_global_beta_pow: bool, amsgrad: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
merged_momentum_:
  inputs: param grad velocity learning_rate master_param
  outputs: param_out velocity_out master_param_out
  attributes: {mu: float, use_nesterov: bool, regularization_method: strings, regularization_coeff: floats, multi_precision: bool,
    rescale_grad: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
meshgrid:
  inputs: inputs
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
meshgrid_grad:
  inputs: inputs out_grad
  outputs: inputs_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
min:
  inputs: x axis
  outputs: out
  attributes: {keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
min_grad:
  inputs: x out out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
min_with_index:
  inputs: x
  outputs: values indices
  attributes: {dim: long, keepdim: bool, flatten: bool}
  releases: [3.2.2, 3.3.1]
min_with_index_grad:
  inputs: x values indices values_grad
  outputs: x_grad
  attributes: {dim: float, keepdim: bool}
  releases: [3.2.2, 3.3.1]
minimum:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
minimum_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mish:
  inputs: x
  outputs: out
  attributes: {lambda: float}
  constraints: {T: bfloat16 float16 float32 float64}
mish_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {lambda: float}
  constraints: {T: bfloat16 float16 float32 float64}
mish_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {lambda: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
mode:
  inputs: x
  outputs: out indices
  attributes: {axis: int, keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mode_grad:
  inputs: x indices out_grad
  outputs: x_grad
  attributes: {axis: int, keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
moe_combine:
  inputs: x combine_weights scatter_index
  outputs: y
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_auto:
  inputs: x combine_weights scatter_index
  outputs: y
  releases: [3.2.2, 3.3.1]
moe_combine_auto_grad:
  inputs: x combine_weights scatter_index y_grad
  outputs: x_grad combine_weights_grad scatter_index_grad
  releases: [3.2.2, 3.3.1]
moe_combine_grad:
  inputs: x combine_weights scatter_index y_grad
  outputs: x_grad combine_weights_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_no_weight:
  inputs: x combine_weight scatter_index
  outputs: y
  attributes: {epsilon: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_combine_no_weight_grad:
  inputs: x combine_weight scatter_index y_grad
  outputs: x_grad
  attributes: {epsilon: float}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_dispatch:
  inputs: X gating_output
  outputs: permute_input token_nums_per_expert permute_indices_per_token expert_scales_float top_k_indices
  attributes: {moe_topk: int, group_moe: bool, topk_only_mode: bool}
  releases: [3.0.0]
moe_ffn:
  inputs: permute_input token_nums_per_expert ffn1_weight ffn2_weight ffn1_bias ffn1_scale ffn2_scale
  outputs: ffn_out
  attributes: {quant_method: string}
  releases: [3.0.0]
moe_gate_dispatch:
  inputs: x gate_logits corr_bias
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_and_quant:
  inputs: x gate_logits corr_bias
  outputs: out_fp8 scale combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool, use_pow2_scale: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_auto:
  inputs: x gate_logits corr_bias
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.2.2, 3.3.1]
moe_gate_dispatch_auto_grad:
  inputs: combine_weights scatter_index expert_id y_grad combine_weights_grad
  outputs: x_grad gate_logits_grad
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.2.2, 3.3.1]
moe_gate_dispatch_grad:
  inputs: combine_weights scatter_index expert_id y_grad combine_weights_grad
  outputs: x_grad gate_logits_grad
  attributes: {k: long, capacity: long, use_pad: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_partial_nosoftmaxtopk:
  inputs: x combine_weights expert_id
  outputs: y combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local
  attributes: {k: long, capacity: long, num_experts: long, use_pad: bool, expert_start_index: long, expert_end_index: long,
    reverse_token_drop: bool}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_partial_nosoftmaxtopk_grad:
  inputs: combine_weights_out scatter_index scatter_index_rev expert_offset expert_nums_local y_grad combine_weights_out_grad
  outputs: x_grad combine_weights_grad
  attributes: {k: long, capacity: long, use_pad: bool, expert_start_index: long, expert_end_index: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_permute:
  inputs: x gate_logits corr_bias
  outputs: y combine_weights scatter_index expert_offset expert_id
  attributes: {k: long, capacity: long, world_size: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_gate_dispatch_permute_grad:
  inputs: combine_weights scatter_index expert_id y_grad combine_weights_grad
  outputs: x_grad gate_logits_grad
  attributes: {k: long, capacity: long, world_size: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_permute:
  inputs: hidden_states scale expert_routemap_topk expert_prob_topk
  outputs: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped expert_indices
  attributes: {num_experts: int, tokens_per_expert: ints, padding_alignment: int, do_gather: bool, using_ue8m0_scale: bool,
    return_expert_indices: bool, override_buffer_size: int}
  before:
    4:
      outputs: hidden_states_unzipped zipped_expertwise_rowmap token_prob_unzipped scale_unzipped
      attributes: {using_ue8m0_scale: null, return_expert_indices: null, override_buffer_size: null}
    3:
      attributes: {do_gather: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
moe_reduce:
  inputs: ffn_out expert_scales_float permute_indices_per_token top_k_indices ffn2_bias
  outputs: output
  attributes: {norm_topk_prob: bool, routed_scaling_factor: float}
  releases: [3.0.0]
moe_unpermute:
  inputs: hidden_states_unzipped zipped_expertwise_rowmap expert_routemap_topk token_prob_unzipped
  outputs: hidden_states expert_prob_topk
  attributes: {total_zipped_tokens_num: int, num_experts: int, use_mix_precision: bool, using_weighted_combine: bool}
  before:
    4:
      attributes: {using_weighted_combine: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
momentum_:
  inputs: param grad velocity learning_rate master_param
  outputs: param_out velocity_out master_param_out
  attributes: {mu: float, use_nesterov: bool, regularization_method: string, regularization_coeff: float, multi_precision: bool,
    rescale_grad: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
momentum_dense_param_sparse_grad_:
  inputs: param grad velocity learning_rate master_param
  outputs: param_out velocity_out master_param_out
  attributes: {mu: float, use_nesterov: bool, regularization_method: string, regularization_coeff: float, multi_precision: bool,
    rescale_grad: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
moving_average_abs_max_scale:
  inputs: x in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, is_test: bool}
  constraints: {T: bfloat16 float16 float32}
moving_average_abs_max_scale_:
  inputs: x in_accum in_state
  outputs: out out_scale out_state out_accum
  attributes: {moving_rate: float, is_test: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32}
mp_allreduce_sum:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mp_allreduce_sum_:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
mp_allreduce_sum_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {ring_id: int}
multi_dot:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
multi_dot_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
multi_encoder_xpu:
  inputs: x fc_input_max fc_weight fc_weight_max fc_bias ln_scale ln_bias smooth_scale_weight roformer_embedding mask
    seq_lod max_seq_len
  outputs: out x_fp16 out_fp16
  attributes: {layer_num: int, norm_before: bool, hidden_dim: int, head_num: int, size_per_head: int, ffn_hidden_dim_scale: int,
    act_type: int, relative_type: int, slice_idx: int, is_per_channel: bool, max_pos_len: int, softmax_max_value: floats,
    quant_types: strings}
multiclass_nms3:
  inputs: bboxes scores rois_num
  outputs: out index nms_rois_num
  attributes: {score_threshold: float, nms_top_k: int, keep_top_k: int, nms_threshold: float, normalized: bool, nms_eta: float,
    background_label: int}
  constraints: {T: bfloat16 float16 float32 float64}
multihead_matmul:
  inputs: input w bias bias_qk
  outputs: out
  attributes: {transpose_q: bool, transpose_k: bool, transpose_v: bool, alpha: float, head_number: int}
multinomial:
  inputs: x num_samples
  outputs: out
  attributes: {replacement: bool}
  constraints: {T: bfloat16 float16 float32 float64}
multiplex:
  inputs: inputs index
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
multiplex_grad:
  inputs: inputs index out_grad
  outputs: inputs_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
multiply:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_coo_coo_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
multiply_coo_coo_sp: {inputs: x y, outputs: out}
multiply_csr_csr_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
multiply_csr_csr_sp: {inputs: x y, outputs: out}
multiply_double_grad:
  inputs: x y grad_out grad_x_grad grad_y_grad
  outputs: x_grad y_grad grad_out_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_double_grad_:
  inputs: x y grad_out grad_x_grad grad_y_grad
  outputs: x_grad y_grad grad_out_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_sr:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_sr_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
multiply_triple_grad:
  inputs: x y fwd_grad_out fwd_grad_grad_x fwd_grad_grad_y grad_x_grad grad_y_grad grad_grad_out_grad
  outputs: x_grad y_grad fwd_grad_out_grad fwd_grad_grad_x_grad fwd_grad_grad_y_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
mv:
  inputs: x vec
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
mv_coo_grad_sp: {inputs: x vec out_grad, outputs: x_grad vec_grad}
mv_coo_sp: {inputs: x vec, outputs: out}
mv_csr_grad_sp: {inputs: x vec out_grad, outputs: x_grad vec_grad}
mv_csr_sp: {inputs: x vec, outputs: out}
mv_grad:
  inputs: x vec out_grad
  outputs: x_grad vec_grad
  constraints: {T: bfloat16 float16 float32 float64}
nadam_:
  inputs: param grad learning_rate momentum_decay_pow beta2_pow mu_product moment1 moment2 master_param
  outputs: param_out momentum_decay_pow_out beta2_pow_out mu_product_out moment1_out moment2_out master_param_out
  attributes: {beta1: float, beta2: float, epsilon: float, momentum_decay: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
nanmedian:
  inputs: x
  outputs: out medians
  attributes: {axis: longs, keepdim: bool, mode: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
nanmedian_grad:
  inputs: x out medians out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, mode: string}
  before:
    3: {inputs: x medians out_grad}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
nansum:
  inputs: x
  outputs: out
  attributes: {axis: longs, dtype: any, keepdim: bool}
  releases: [3.3.1]
nansum_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, reduce_all: bool}
  releases: [3.3.1]
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64}
nce:
  inputs: input label weight bias sample_weight custom_dist_probs custom_dist_alias custom_dist_alias_probs
  outputs: cost sample_logits sample_labels
  attributes: {num_total_classes: int, custom_neg_classes: ints, num_neg_samples: int, sampler: int, seed: int, is_sparse: bool,
    remote_prefetch: bool, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
nce_grad:
  inputs: input label bias weight sample_logits sample_labels sample_weight custom_dist_probs custom_dist_alias custom_dist_alias_probs
    cost_grad
  outputs: input_grad bias_grad weight_grad
  attributes: {num_total_classes: int, custom_neg_classes: ints, num_neg_samples: int, sampler: int, seed: int, is_sparse: bool,
    remote_prefetch: bool, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
nce_sr_grad:
  inputs: input label bias weight sample_logits sample_labels sample_weight custom_dist_probs custom_dist_alias custom_dist_alias_probs
    cost_grad
  outputs: input_grad bias_grad weight_grad
  attributes: {num_total_classes: int, custom_neg_classes: ints, num_neg_samples: int, sampler: int, seed: int, is_sparse: bool,
    remote_prefetch: bool, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
nearest_interp:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
nearest_interp_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
nextafter:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
nll_loss:
  inputs: input label weight
  outputs: out total_weight
  attributes: {ignore_index: long, reduction: string}
  constraints: {T: bfloat16 float16 float32 float64}
nll_loss_grad:
  inputs: input label weight total_weight out_grad
  outputs: input_grad
  attributes: {ignore_index: long, reduction: string}
  constraints: {T: bfloat16 float16 float32 float64}
nms:
  inputs: x
  outputs: out
  attributes: {threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
nonzero:
  inputs: condition
  outputs: out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64}
nop:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32}
nop_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32}
norm:
  inputs: x
  outputs: out norm
  attributes: {axis: int, epsilon: float, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
norm_grad:
  inputs: x norm out_grad
  outputs: x_grad
  attributes: {axis: int, epsilon: float, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
not_equal: {inputs: x y, outputs: out}
not_equal_: {inputs: x y, outputs: out, effects: true}
npu_identity:
  inputs: x
  outputs: out
  attributes: {format: int}
number_count:
  inputs: numbers
  outputs: out
  attributes: {upper_range: int}
  constraints: {T: int32 int64}
numel: {inputs: x, outputs: size}
one_hot:
  inputs: x num_classes
  outputs: out
  constraints: {T: int32 int64}
onednn_to_paddle_layout:
  inputs: x
  outputs: out
  attributes: {dst_layout: int}
ones:
  inputs: ''
  outputs: out
  attributes: {shape: longs, dtype: any, place: any}
ones_like:
  inputs: x
  outputs: out
  attributes: {dtype: any, place: any}
overlap_add:
  inputs: x
  outputs: out
  attributes: {hop_length: int, axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
overlap_add_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {hop_length: int, axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
p_norm:
  inputs: x
  outputs: out
  attributes: {porder: float, axis: int, epsilon: float, keepdim: bool, asvector: bool}
  constraints: {T: bfloat16 float16 float32 float64}
p_norm_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {porder: float, axis: int, epsilon: float, keepdim: bool, asvector: bool}
  constraints: {T: bfloat16 float16 float32 float64}
pad:
  inputs: x pad_value
  outputs: out
  attributes: {paddings: ints}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
pad2d_xpu:
  inputs: x
  outputs: out
  attributes: {paddings: ints, mode: string, pad_value: float, data_format: string}
pad3d:
  inputs: x paddings
  outputs: out
  attributes: {mode: string, pad_value: double, data_format: string}
  before:
    4:
      attributes: {pad_value: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pad3d_double_grad:
  inputs: grad_x_grad paddings
  outputs: grad_out_grad
  attributes: {mode: string, pad_value: double, data_format: string}
  before:
    4:
      attributes: {pad_value: float}
pad3d_grad:
  inputs: x out_grad paddings
  outputs: x_grad
  attributes: {mode: string, pad_value: double, data_format: string}
  before:
    4:
      attributes: {pad_value: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
pad_double_grad:
  inputs: grad_x_grad pad_value
  outputs: grad_out_grad
  attributes: {paddings: ints}
pad_grad:
  inputs: x out_grad pad_value
  outputs: x_grad
  attributes: {paddings: ints}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
partial_allgather:
  inputs: x
  outputs: out
  attributes: {nranks: int, rank: int, ring_id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_allgather_:
  inputs: x
  outputs: out
  attributes: {nranks: int, rank: int, ring_id: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_concat:
  inputs: x
  outputs: out
  attributes: {start_index: int, length: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
partial_concat_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {start_index: int, length: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
partial_recv:
  inputs: ''
  outputs: out
  attributes: {ring_id: int, peer: int, dtype: any, out_shape: ints, num: int, id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_send:
  inputs: x
  outputs: ''
  attributes: {ring_id: int, peer: int, num: int, id: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_sum:
  inputs: x
  outputs: out
  attributes: {start_index: int, length: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
partial_sum_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {start_index: int, length: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
pixel_shuffle:
  inputs: x
  outputs: out
  attributes: {upscale_factor: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
pixel_shuffle_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {upscale_factor: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
pixel_unshuffle:
  inputs: x
  outputs: out
  attributes: {downscale_factor: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
pixel_unshuffle_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {downscale_factor: int, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
poisson:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
poisson_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
polygamma:
  inputs: x
  outputs: out
  attributes: {n: int}
  constraints: {T: bfloat16 float16 float32 float64}
polygamma_:
  inputs: x
  outputs: out
  attributes: {n: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
polygamma_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {n: int}
  constraints: {T: bfloat16 float16 float32 float64}
pool2d:
  inputs: x kernel_size
  outputs: out
  attributes: {strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string, pooling_type: string,
    global_pooling: bool, adaptive: bool, padding_algorithm: string}
  before:
    2:
      attributes: {strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
pool2d_double_grad:
  inputs: x grad_x_grad kernel_size
  outputs: grad_out_grad
  attributes: {strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string, pooling_type: string,
    global_pooling: bool, adaptive: bool, padding_algorithm: string}
  before:
    2:
      attributes: {strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
pool2d_grad:
  inputs: x out out_grad kernel_size
  outputs: x_grad
  attributes: {strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string, pooling_type: string,
    global_pooling: bool, adaptive: bool, padding_algorithm: string}
  before:
    2:
      attributes: {strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
pool3d:
  inputs: x
  outputs: out
  attributes: {kernel_size: longs, strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string,
    pooling_type: string, global_pooling: bool, adaptive: bool, padding_algorithm: string}
  before:
    2:
      attributes: {kernel_size: ints, strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
pool3d_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {kernel_size: longs, strides: longs, paddings: longs, ceil_mode: bool, exclusive: bool, data_format: string,
    pooling_type: string, global_pooling: bool, adaptive: bool, padding_algorithm: string}
  before:
    2:
      attributes: {kernel_size: ints, strides: ints, paddings: ints}
  constraints: {T: bfloat16 float16 float32 float64}
pow:
  inputs: x
  outputs: out
  attributes: {y: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_:
  inputs: x
  outputs: out
  attributes: {y: float}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_coo_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {factor: float}
pow_coo_sp:
  inputs: x
  outputs: out
  attributes: {factor: float}
pow_csr_grad_sp:
  inputs: x out_grad
  outputs: x_grad
  attributes: {factor: float}
pow_csr_sp:
  inputs: x
  outputs: out
  attributes: {factor: float}
pow_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {y: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {y: float}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {y: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {y: float}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
pow_triple_grad:
  inputs: x grad_out grad_grad_x grad_x_grad grad_grad_out_grad
  outputs: x_grad grad_out_grad grad_grad_x_grad
  attributes: {y: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
prelu:
  inputs: x alpha
  outputs: out
  attributes: {data_format: string, mode: string}
  constraints: {T: bfloat16 float16 float32 float64}
prelu_grad:
  inputs: x alpha out_grad
  outputs: x_grad alpha_grad
  attributes: {data_format: string, mode: string}
  constraints: {T: bfloat16 float16 float32 float64}
print:
  inputs: in
  outputs: out
  attributes: {first_n: int, message: string, summarize: int, print_tensor_name: bool, print_tensor_type: bool, print_tensor_shape: bool,
    print_tensor_layout: bool, print_tensor_lod: bool, print_phase: string, is_forward: bool}
  effects: true
print_grad:
  inputs: out_grad
  outputs: in_grad
  attributes: {first_n: int, message: string, summarize: int, print_tensor_name: bool, print_tensor_type: bool, print_tensor_shape: bool,
    print_tensor_layout: bool, print_tensor_lod: bool, print_phase: string, is_forward: bool}
prior_box:
  inputs: input image
  outputs: out var
  attributes: {min_sizes: floats, max_sizes: floats, aspect_ratios: floats, variances: floats, flip: bool, clip: bool,
    step_w: float, step_h: float, offset: float, min_max_aspect_ratios_order: bool}
  constraints: {T: bfloat16 float16 float32 float64}
prod:
  inputs: x axis
  outputs: out
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
prod_grad:
  inputs: x out out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
prune_gate_by_capacity:
  inputs: gate_idx expert_count
  outputs: out_gate_idx
  attributes: {n_expert: long, n_worker: long}
  constraints: {T: int32 int64}
psroi_pool:
  inputs: x boxes boxes_num
  outputs: out
  attributes: {pooled_height: int, pooled_width: int, output_channels: int, spatial_scale: float}
  constraints: {T: bfloat16 float16 float32 float64}
psroi_pool_grad:
  inputs: x boxes boxes_num out_grad
  outputs: x_grad
  attributes: {pooled_height: int, pooled_width: int, output_channels: int, spatial_scale: float}
  constraints: {T: bfloat16 float16 float32 float64}
pull_box_sparse:
  inputs: w ids
  outputs: out
  attributes: {is_sparse: bool, is_distributed: bool, size: int}
  releases: [3.0.0]
pull_gpups_sparse:
  inputs: w ids
  outputs: out
  attributes: {size: ints, is_sparse: bool, is_distributed: bool}
  releases: [3.0.0]
pull_sparse_v2:
  inputs: ids w
  outputs: out
  attributes: {embedding_dim: int, table_id: int, accessor_class: string, ctr_label_name: string, padding_id: int, scale_sparse_grad: bool,
    input_names: strings, is_distributed: bool}
  releases: [3.0.0]
pull_sparse_v2_grad:
  inputs: ids w out_grad
  outputs: out_grad_out
  attributes: {embedding_dim: int, table_id: int, accessor_class: string, ctrlabel_name: string, padding_id: int, scale_sparse_grad: bool,
    input_names: strings, is_distributed: bool}
  releases: [3.0.0]
push_box_sparse:
  inputs: ids out_grad_in
  outputs: out_grad_out
  attributes: {is_sparse: bool, is_distributed: bool, size: int}
  releases: [3.0.0]
push_box_sparse_:
  inputs: ids out_grad_in
  outputs: out_grad_out
  attributes: {is_sparse: bool, is_distributed: bool, size: int}
  effects: true
  releases: [3.0.0]
push_dense:
  inputs: ids
  outputs: ''
  attributes: {table_id: int, scale_data_norm: float, input_names: strings}
  releases: [3.0.0]
push_gpups_sparse:
  inputs: ids out_grad
  outputs: out_grad_grad
  attributes: {size: ints, is_sparse: bool, is_distributed: bool}
  releases: [3.0.0]
push_gpups_sparse_:
  inputs: ids out_grad
  outputs: out_grad_grad
  attributes: {size: ints, is_sparse: bool, is_distributed: bool}
  effects: true
  releases: [3.0.0]
push_sparse_v2:
  inputs: ids w out_grad_in
  outputs: out_grad_out
  attributes: {embedding_dim: int, table_id: int, accessor_class: string, ctr_label_name: string, padding_id: int, scale_sparse_grad: bool,
    input_names: strings, is_distributed: bool}
  releases: [3.0.0]
push_sparse_v2_:
  inputs: ids w out_grad_in
  outputs: out_grad_out
  attributes: {embedding_dim: int, table_id: int, accessor_class: string, ctr_label_name: string, padding_id: int, scale_sparse_grad: bool,
    input_names: strings, is_distributed: bool}
  effects: true
  releases: [3.0.0]
put_along_axis:
  inputs: arr indices values
  outputs: out
  attributes: {axis: int, reduce: string, include_self: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
put_along_axis_:
  inputs: arr indices values
  outputs: out
  attributes: {axis: int, reduce: string, include_self: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
put_along_axis_double_grad:
  inputs: arr indices values grad_values_grad grad_arr_grad
  outputs: grad_out_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
put_along_axis_grad:
  inputs: arr indices values out out_grad
  outputs: arr_grad values_grad
  attributes: {axis: int, reduce: string, include_self: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
pylayer: {effects: true}
pyramid_hash:
  inputs: x w white_list black_list
  outputs: out drop_pos x_temp_out
  attributes: {num_emb: int, space_len: int, pyramid_layer: int, rand_len: int, drop_out_percent: float, is_training: int,
    use_filter: bool, white_list_len: int, black_list_len: int, seed: int, lr: float, distribute_update_vars: string}
  constraints: {T: bfloat16 float16 float32 int8}
pyramid_hash_grad:
  inputs: x w drop_pos x_temp_out out_grad
  outputs: x_grad
  attributes: {num_emb: int, space_len: int, pyramid_layer: int, rand_len: int, drop_out_percent: float, is_training: int,
    use_filter: bool, white_list_len: int, black_list_len: int, seed: int, lr: float, distribute_update_vars: string}
  constraints: {T: bfloat16 float16 float32}
qkv_attention_xpu:
  inputs: q k v q_max k_max v_max qk_max qkv_max
  outputs: qkv
  attributes: {alpha: float, head_num: int, head_dim: int, qkv_fc_fusion: bool, out_dtype: any}
qkv_unpack_mha: {inputs: q k v src_mask, outputs: out}
qr:
  inputs: x
  outputs: q r
  attributes: {mode: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
qr_grad:
  inputs: x q r q_grad r_grad
  outputs: x_grad
  attributes: {mode: string}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
quantize_linear:
  inputs: x scale zero_point in_accum in_state
  outputs: y out_state out_accum out_scale
  attributes: {quant_axis: int, bit_length: int, qmin: int, qmax: int, round_type: int, is_test: bool, only_observer: bool}
  constraints: {T: bfloat16 float16 float32}
quantize_linear_:
  inputs: x scale zero_point in_accum in_state
  outputs: y out_state out_accum out_scale
  attributes: {quant_axis: int, bit_length: int, qmin: int, qmax: int, round_type: int, is_test: bool, only_observer: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32}
quantize_xpu:
  inputs: x
  outputs: y
  attributes: {out_dtype: any, scale: float}
radam_:
  inputs: param grad learning_rate beta1_pow beta2_pow rho moment1 moment2 master_param
  outputs: param_out beta1_pow_out beta2_pow_out rho_out moment1_out moment2_out master_param_out
  attributes: {beta1: float, beta2: float, epsilon: float, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
randint:
  inputs: shape
  outputs: out
  attributes: {low: int, high: int, dtype: any, place: any}
  effects: true
  constraints: {T: int32 int64}
random:
  inputs: x
  outputs: out
  attributes: {from: long, to: long}
  effects: true
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
random_:
  inputs: x
  outputs: out
  attributes: {from: long, to: long}
  effects: true
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
random_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {from: long, to: long}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
random_grad_:
  inputs: out_grad
  outputs: x_grad
  attributes: {from: long, to: long}
  effects: true
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
random_routing:
  inputs: prob topk_value topk_idx
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
random_routing_:
  inputs: prob topk_value topk_idx
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
randperm:
  inputs: ''
  outputs: out
  attributes: {n: int, dtype: any, place: any}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
range_v2:
  inputs: start end step
  outputs: out
  attributes: {dtype: any, place: any}
  releases: [3.2.2, 3.3.1]
rank_attention:
  inputs: x rank_offset rank_param
  outputs: input_help out ins_rank
  attributes: {max_rank: int, max_size: int}
  constraints: {T: bfloat16 float16 float32 float64}
rank_attention_grad:
  inputs: x rank_offset rank_param input_help ins_rank out_grad
  outputs: rank_param_grad
  attributes: {max_rank: int, max_size: int}
read_file:
  inputs: ''
  outputs: out
  attributes: {filename: string, dtype: any, place: any}
  constraints: {T: uint8}
real:
  inputs: x
  outputs: out
  constraints: {T: complex128 complex64}
real_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: complex128 complex64}
reciprocal:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
reciprocal_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
reciprocal_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
reciprocal_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
recv_v2:
  inputs: ''
  outputs: out
  attributes: {out_shape: ints, dtype: any, peer: int, ring_id: int, use_calc_stream: bool, dynamic_shape: bool}
reduce:
  inputs: x
  outputs: out
  attributes: {ring_id: int, root_id: int, reduce_type: int}
reduce_:
  inputs: x
  outputs: out
  attributes: {ring_id: int, root_id: int, reduce_type: int}
  effects: true
reduce_as: {inputs: x target, outputs: out}
reduce_as_grad: {inputs: x target out_grad, outputs: x_grad}
reduce_scatter:
  inputs: x
  outputs: out
  attributes: {ring_id: int, nranks: int}
reindex_graph: {inputs: x neighbors count hashtable_value hashtable_index, outputs: reindex_src reindex_dst out_nodes}
relu:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
relu6:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
relu6_coo_grad_sp: {inputs: out out_grad, outputs: x_grad}
relu6_coo_sp: {inputs: x, outputs: out}
relu6_csr_grad_sp: {inputs: out out_grad, outputs: x_grad}
relu6_csr_sp: {inputs: x, outputs: out}
relu6_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
relu6_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
relu_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
relu_coo_grad_sp: {inputs: out out_grad, outputs: x_grad}
relu_coo_sp: {inputs: x, outputs: out}
relu_csr_grad_sp: {inputs: out out_grad, outputs: x_grad}
relu_csr_sp: {inputs: x, outputs: out}
relu_double_grad:
  inputs: out grad_x_grad
  outputs: grad_out_grad
  constraints: {T: bfloat16 float16 float32 float64}
relu_double_grad_:
  inputs: out grad_x_grad
  outputs: grad_out_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
relu_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
relu_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
remainder:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
remainder_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
remainder_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
renorm:
  inputs: x
  outputs: out
  attributes: {p: float, axis: int, max_norm: float}
  constraints: {T: bfloat16 float16 float32 float64}
renorm_:
  inputs: x
  outputs: out
  attributes: {p: float, axis: int, max_norm: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
renorm_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {p: float, axis: int, max_norm: float}
  constraints: {T: bfloat16 float16 float32 float64}
repeat_interleave:
  inputs: x
  outputs: out
  attributes: {repeats: int, axis: int, output_size: long}
  before:
    3:
      attributes: {output_size: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
repeat_interleave_double_grad:
  inputs: grad_x_grad
  outputs: grad_out_grad
  attributes: {repeats: int, axis: int}
  releases: [3.1.1, 3.2.2, 3.3.1]
repeat_interleave_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {repeats: int, axis: int, output_size: long}
  before:
    3:
      attributes: {output_size: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
repeat_interleave_with_tensor_index:
  inputs: x repeats
  outputs: out
  attributes: {axis: int, output_size: long}
  before:
    3:
      attributes: {output_size: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
repeat_interleave_with_tensor_index_double_grad:
  inputs: repeats grad_x_grad
  outputs: grad_out_grad
  attributes: {axis: int, output_size: long}
  before:
    3:
      attributes: {output_size: null}
  releases: [3.1.1, 3.2.2, 3.3.1]
repeat_interleave_with_tensor_index_grad:
  inputs: x repeats out_grad
  outputs: x_grad
  attributes: {axis: int, output_size: long}
  before:
    3:
      attributes: {output_size: null}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
reshape: {inputs: x shape, outputs: out}
reshape_: {inputs: x shape, outputs: out, effects: true}
reshape_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
reshape_coo_sp: {inputs: x shape, outputs: out}
reshape_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
reshape_csr_sp: {inputs: x shape, outputs: out}
reshape_double_grad: {inputs: grad_out grad_x_grad, outputs: grad_out_grad}
reshape_double_grad_: {inputs: grad_out grad_x_grad, outputs: grad_out_grad, effects: true}
reshape_grad: {inputs: x out_grad, outputs: x_grad}
reshape_grad_: {inputs: x out_grad, outputs: x_grad, effects: true}
resnet_basic_block:
  inputs: x filter1 scale1 bias1 mean1 var1 filter2 scale2 bias2 mean2 var2 filter3 scale3 bias3 mean3 var3
  outputs: out conv1 saved_mean1 saved_invstd1 mean1_out var1_out conv2 conv2_input saved_mean2 saved_invstd2 mean2_out
    var2_out conv3 saved_mean3 saved_invstd3 mean3_out var3_out max_input1 max_filter1 max_input2 max_filter2 max_input3
    max_filter3
  attributes: {stride1: int, stride2: int, stride3: int, padding1: int, padding2: int, padding3: int, dilation1: int,
    dilation2: int, dilation3: int, group: int, momentum: float, epsilon: float, data_format: string, has_shortcut: bool,
    use_global_stats: bool, is_test: bool, trainable_statistics: bool, act_type: string, find_conv_input_max: bool}
resnet_basic_block_grad:
  inputs: x filter1 conv1 scale1 bias1 saved_mean1 saved_invstd1 filter2 conv2 conv2_input scale2 bias2 saved_mean2 saved_invstd2
    filter3 conv3 scale3 bias3 saved_mean3 saved_invstd3 max_input1 max_filter1 max_input2 max_filter2 max_input3 max_filter3
    out out_grad
  outputs: x_grad filter1_grad scale1_grad bias1_grad filter2_grad scale2_grad bias2_grad filter3_grad scale3_grad bias3_grad
  attributes: {stride1: int, stride2: int, stride3: int, padding1: int, padding2: int, padding3: int, dilation1: int,
    dilation2: int, dilation3: int, group: int, momentum: float, epsilon: float, data_format: string, has_shortcut: bool,
    use_global_stats: bool, is_test: bool, trainable_statistics: bool, act_type: string, find_conv_input_max: bool}
resnet_unit:
  inputs: x filter_x scale_x bias_x mean_x var_x z filter_z scale_z bias_z mean_z var_z
  outputs: out bit_mask conv_x saved_mean_x saved_invstd_x running_mean_x running_var_x conv_z saved_mean_z saved_invstd_z
    running_mean_z running_var_z
  attributes: {stride: int, stride_z: int, padding: int, dilation: int, group: int, momentum: float, epsilon: float, data_format: string,
    fuse_add: bool, has_shortcut: bool, use_global_stats: bool, is_test: bool, use_addto: bool, act_type: string}
resnet_unit_grad:
  inputs: x filter_x conv_x scale_x bias_x saved_mean_x saved_invstd_x z filter_z conv_z scale_z bias_z saved_mean_z saved_invstd_z
    out bit_mask out_grad
  outputs: x_grad filter_x_grad scale_x_grad bias_x_grad z_grad filter_z_grad scale_z_grad bias_z_grad
  attributes: {stride: int, stride_z: int, padding: int, dilation: int, group: int, momentum: float, epsilon: float, data_format: string,
    fuse_add: bool, has_shortcut: bool, use_global_stats: bool, is_test: bool, use_addto: bool, act_type: string}
restrict_nonzero:
  inputs: condition
  outputs: out
  attributes: {total_true_num: long}
  releases: [3.1.1, 3.2.2, 3.3.1]
reverse:
  inputs: x axis
  outputs: out
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 uint8}
reverse_grad:
  inputs: out_grad axis
  outputs: x_grad
  attributes: {axis: 'any?'}
rint:
  inputs: x
  outputs: out
  releases: [3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
rint_:
  inputs: x
  outputs: out
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
rint_grad:
  inputs: out_grad
  outputs: x_grad
  releases: [3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
rint_grad_:
  inputs: out_grad
  outputs: x_grad
  effects: true
  releases: [3.1.1, 3.2.2, 3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
rms_norm:
  inputs: x scale
  outputs: y invvar
  attributes: {normalized_shape: longs, epsilon: double}
  before:
    4:
      inputs: x bias residual norm_weight norm_bias
      outputs: out residual_out inv_var
      attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float, quant_round_type: int, quant_max_bound: float,
        quant_min_bound: float, normalized_shape: null}
rms_norm_grad:
  inputs: x scale invvar y_grad
  outputs: x_grad scale_grad
  attributes: {normalized_shape: longs, epsilon: double}
  before:
    4:
      inputs: x bias residual norm_weight norm_bias inv_var out_grad
      outputs: x_grad norm_weight_grad norm_bias_grad
      attributes: {epsilon: float, begin_norm_axis: int, quant_scale: float, normalized_shape: null}
rmsprop_:
  inputs: param mean_square grad moment learning_rate mean_grad master_param
  outputs: param_out moment_out mean_square_out mean_grad_out master_param_outs
  attributes: {epsilon: float, decay: float, momentum: float, centered: bool, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rmsprop_dense_param_sparse_grad_:
  inputs: param mean_square grad moment learning_rate mean_grad master_param
  outputs: param_out moment_out mean_square_out mean_grad_out master_param_outs
  attributes: {epsilon: float, decay: float, momentum: float, centered: bool, multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rnn:
  inputs: x pre_state weight_list sequence_length dropout_state_in
  outputs: out dropout_state_out state reserve
  attributes: {dropout_prob: float, is_bidirec: bool, input_size: int, hidden_size: int, num_layers: int, mode: string,
    seed: int, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
rnn_:
  inputs: x pre_state weight_list sequence_length dropout_state_in
  outputs: out dropout_state_out state reserve
  attributes: {dropout_prob: float, is_bidirec: bool, input_size: int, hidden_size: int, num_layers: int, mode: string,
    seed: int, is_test: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rnn_grad:
  inputs: x pre_state weight_list sequence_length out dropout_state_out reserve out_grad state_grad
  outputs: x_grad pre_state_grad weight_list_grad
  attributes: {dropout_prob: float, is_bidirec: bool, input_size: int, hidden_size: int, num_layers: int, mode: string,
    seed: int, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
roformer_relative_embedding_xpu:
  inputs: x sin_emb cos_emb
  outputs: out
  attributes: {max_pos_len: int}
roi_align:
  inputs: x boxes boxes_num
  outputs: out
  attributes: {pooled_height: int, pooled_width: int, spatial_scale: float, sampling_ratio: int, aligned: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roi_align_grad:
  inputs: x boxes boxes_num out_grad
  outputs: x_grad
  attributes: {pooled_height: int, pooled_width: int, spatial_scale: float, sampling_ratio: int, aligned: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roi_pool:
  inputs: x boxes boxes_num
  outputs: out arg_max
  attributes: {pooled_height: int, pooled_width: int, spatial_scale: float}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roi_pool_grad:
  inputs: x boxes boxes_num arg_max out_grad
  outputs: x_grad
  attributes: {pooled_height: int, pooled_width: int, spatial_scale: float}
  constraints: {T: bfloat16 float16 float32 float64 int32}
roll:
  inputs: x shifts
  outputs: out
  attributes: {axis: longs}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
roll_grad:
  inputs: x out_grad shifts
  outputs: x_grad
  attributes: {axis: longs}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
round:
  inputs: x
  outputs: out
  attributes: {decimals: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
round_:
  inputs: x
  outputs: out
  attributes: {decimals: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
round_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
round_grad_:
  inputs: out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
row_conv:
  inputs: x filter
  outputs: out
  constraints: {T: bfloat16 float16 float32}
row_conv_grad:
  inputs: x filter out_grad
  outputs: x_grad filter_grad
  constraints: {T: bfloat16 float16 float32}
rprop_:
  inputs: param grad prev learning_rate master_param learning_rate_range etas
  outputs: param_out prev_out learning_rate_out master_param_out
  attributes: {multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rrelu:
  inputs: x
  outputs: out noise
  attributes: {lower: float, upper: float, is_test: bool}
  constraints: {T: bfloat16 float16 float32 float64}
rrelu_grad:
  inputs: x noise out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_double_grad:
  inputs: out grad_x grad_x_grad
  outputs: out_grad grad_out_grad
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_double_grad_:
  inputs: out grad_x grad_x_grad
  outputs: out_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
rsqrt_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
save_combine: {inputs: x, outputs: out}
scale:
  inputs: x scale
  outputs: out
  attributes: {bias: float, bias_after_scale: bool}
scale_:
  inputs: x scale
  outputs: out
  attributes: {bias: float, bias_after_scale: bool}
  effects: true
scale_coo_sp:
  inputs: x
  outputs: out
  attributes: {scale: float, bias: float, bias_after_scale: bool}
scale_csr_sp:
  inputs: x
  outputs: out
  attributes: {scale: float, bias: float, bias_after_scale: bool}
scale_grad:
  inputs: out_grad scale
  outputs: x_grad
  attributes: {scale: 'any?'}
scale_grad_sp: {inputs: out_grad scale, outputs: x_grad}
scale_sr:
  inputs: x scale
  outputs: out
  attributes: {bias: float, bias_after_scale: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
scale_sr_:
  inputs: x scale
  outputs: out
  attributes: {bias: float, bias_after_scale: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
scatter:
  inputs: x index updates
  outputs: out
  attributes: {overwrite: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
scatter_:
  inputs: x index updates
  outputs: out
  attributes: {overwrite: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
scatter_grad:
  inputs: index updates out_grad
  outputs: x_grad updates_grad
  attributes: {overwrite: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
scatter_nd_add:
  inputs: x index updates
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
scatter_nd_add_grad:
  inputs: index updates out_grad
  outputs: x_grad updates_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint8}
searchsorted:
  inputs: sorted_sequence values
  outputs: out
  attributes: {out_int32: bool, right: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
seed:
  inputs: ''
  outputs: out
  attributes: {seed: int, deterministic: bool, rng_name: string, force_cpu: bool}
  effects: true
  constraints: {T: int32}
segment_pool:
  inputs: x segment_ids
  outputs: out summed_ids
  attributes: {pooltype: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
segment_pool_grad:
  inputs: x segment_ids out summed_ids out_grad
  outputs: x_grad
  attributes: {pooltype: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
select_input: {effects: true}
select_output: {effects: true}
self_dp_attention:
  inputs: x
  outputs: out
  attributes: {alpha: float, head_number: int}
  constraints: {T: bfloat16 float16 float32 float64}
selu:
  inputs: x
  outputs: out
  attributes: {scale: float, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
selu_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {scale: float, alpha: float}
  constraints: {T: bfloat16 float16 float32 float64}
send_and_recv:
  inputs: x
  outputs: out
  attributes: {message_name: string, send_var_name: strings, recv_var_name: strings, trainer_id: int, mode: string, endpoints: strings,
    next_endpoints: strings, previous_endpoints: strings}
  releases: [3.0.0]
send_and_recv_:
  inputs: x
  outputs: out
  attributes: {message_name: string, send_var_name: strings, recv_var_name: strings, trainer_id: int, mode: string, endpoints: strings,
    next_endpoints: strings, previous_endpoints: strings}
  effects: true
  releases: [3.0.0]
send_u_recv:
  inputs: x src_index dst_index out_size
  outputs: out dst_count
  attributes: {reduce_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_u_recv_grad:
  inputs: x src_index dst_index out dst_count out_grad
  outputs: x_grad
  attributes: {reduce_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_ue_recv:
  inputs: x y src_index dst_index out_size
  outputs: out dst_count
  attributes: {message_op: string, reduce_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_ue_recv_grad:
  inputs: x y src_index dst_index out dst_count out_grad
  outputs: x_grad y_grad
  attributes: {message_op: string, reduce_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_uv:
  inputs: x y src_index dst_index
  outputs: out
  attributes: {message_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_uv_grad:
  inputs: x y src_index dst_index out_grad
  outputs: x_grad y_grad
  attributes: {message_op: string}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
send_v2:
  inputs: x
  outputs: ''
  attributes: {ring_id: int, peer: int, use_calc_stream: bool, dynamic_shape: bool}
  effects: true
sequence_conv:
  inputs: x padding_data filter
  outputs: out
  attributes: {context_length: int, padding_trainable: bool, context_start: int, context_stride: int}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_conv_grad:
  inputs: x padding_data filter out_grad
  outputs: x_grad padding_data_grad filter_grad
  attributes: {context_length: int, padding_trainable: bool, context_start: int, context_stride: int}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_expand:
  inputs: x y
  outputs: out
  attributes: {ref_level: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_expand_grad:
  inputs: x y out_grad
  outputs: x_grad
  attributes: {ref_level: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_mask:
  inputs: x max_len
  outputs: y
  attributes: {out_dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
sequence_pool:
  inputs: x
  outputs: out max_index
  attributes: {is_test: bool, pooltype: string, pad_value: float}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_pool_grad:
  inputs: x max_index out_grad
  outputs: x_grad
  attributes: {is_test: bool, pooltype: string, pad_value: float}
  constraints: {T: bfloat16 float16 float32 float64}
sequence_softmax:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
sequence_softmax_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
sequence_unpad_xpu: {inputs: x length, outputs: out}
set:
  inputs: x source
  outputs: out
  attributes: {dims: longs, stride: longs, offset: long}
set_:
  inputs: x source
  outputs: out
  attributes: {dims: longs, stride: longs, offset: long}
  effects: true
set_value:
  inputs: x starts ends steps
  outputs: out
  attributes: {axes: longs, decrease_axes: longs, none_axes: longs, shape: longs, values: any}
set_value_:
  inputs: x starts ends steps
  outputs: out
  attributes: {axes: longs, decrease_axes: longs, none_axes: longs, shape: longs, values: any}
  effects: true
set_value_grad: {inputs: out_grad, outputs: x_grad}
set_value_with_tensor:
  inputs: x values starts ends steps
  outputs: out
  attributes: {axes: longs, decrease_axes: longs, none_axes: longs}
set_value_with_tensor_:
  inputs: x values starts ends steps
  outputs: out
  attributes: {axes: longs, decrease_axes: longs, none_axes: longs}
  effects: true
set_value_with_tensor_grad:
  inputs: values out_grad starts ends steps
  outputs: x_grad values_grad
  attributes: {axes: longs, decrease_axes: longs, none_axes: longs}
sgd_:
  inputs: param learning_rate grad master_param
  outputs: param_out master_param_out
  attributes: {multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sgd_dense_param_sparse_grad_:
  inputs: param learning_rate grad master_param
  outputs: param_out master_param_out
  attributes: {multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sgd_sparse_param_sparse_grad_:
  inputs: param learning_rate grad master_param
  outputs: param_out master_param_out
  attributes: {multi_precision: bool}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
shadow_feed:
  inputs: x
  outputs: out
  attributes: {dst_place_type: int}
shadow_feed_tensors:
  inputs: x
  outputs: out
  attributes: {dst_place_type: int}
shape: {inputs: input, outputs: out}
shape64: {inputs: input, outputs: out}
shape64_sr: {inputs: input, outputs: out}
shape_broadcast: {effects: true}
shape_sr: {inputs: input, outputs: out}
shard_index:
  inputs: input
  outputs: out
  attributes: {index_num: int, nshards: int, shard_id: int, ignore_value: int}
  constraints: {T: int32 int64}
share_data: {inputs: x, outputs: out}
share_data_: {inputs: x, outputs: out, effects: true}
share_data_sr: {inputs: x, outputs: out}
share_var: {effects: true}
shuffle_batch:
  inputs: x seed
  outputs: out shuffle_idx seed_out
  attributes: {startup_seed: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
shuffle_batch_grad:
  inputs: shuffle_idx out_grad
  outputs: x_grad
  attributes: {startup_seed: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
shuffle_channel:
  inputs: x
  outputs: out
  attributes: {group: int}
  constraints: {T: bfloat16 float16 float32 float64}
shuffle_channel_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {group: int}
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_cross_entropy_with_logits:
  inputs: x label pos_weight
  outputs: out
  attributes: {normalize: bool, ignore_index: int}
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_cross_entropy_with_logits_:
  inputs: x label pos_weight
  outputs: out
  attributes: {normalize: bool, ignore_index: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_cross_entropy_with_logits_grad:
  inputs: x label pos_weight out_grad
  outputs: x_grad
  attributes: {normalize: bool, ignore_index: int}
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_cross_entropy_with_logits_grad_:
  inputs: x label pos_weight out_grad
  outputs: x_grad
  attributes: {normalize: bool, ignore_index: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sigmoid_double_grad:
  inputs: out grad_out grad_x_grad
  outputs: out_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_double_grad_:
  inputs: out grad_out grad_x_grad
  outputs: out_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_triple_grad:
  inputs: out fwd_grad_out grad_grad_x grad_out_grad grad_grad_out_grad
  outputs: out_grad fwd_grad_out_grad grad_grad_x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sigmoid_triple_grad_:
  inputs: out fwd_grad_out grad_grad_x grad_out_grad grad_grad_out_grad
  outputs: out_grad fwd_grad_out_grad grad_grad_x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sign:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8}
sign_grad: {inputs: out_grad, outputs: x_grad}
silu:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
silu_:
  inputs: x
  outputs: out
  effects: true
  releases: [3.2.2, 3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
silu_double_grad: {inputs: x out grad_out grad_x_grad, outputs: x_grad grad_out_grad}
silu_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
silu_grad_:
  inputs: x out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
sin_coo_sp: {inputs: x, outputs: out}
sin_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
sin_csr_sp: {inputs: x, outputs: out}
sin_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
sin_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
sin_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sin_triple_grad:
  inputs: x grad_out_forward grad_x_grad_forward grad_x_grad grad_out_grad_grad
  outputs: x_grad grad_out_forward_grad grad_x_grad_forward_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
sin_triple_grad_:
  inputs: x grad_out_forward grad_x_grad_forward grad_x_grad grad_out_grad_grad
  outputs: x_grad grad_out_forward_grad grad_x_grad_forward_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
sine_pos_xpu: {inputs: x y, outputs: out}
sinh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sinh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sinh_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
sinh_coo_sp: {inputs: x, outputs: out}
sinh_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
sinh_csr_sp: {inputs: x, outputs: out}
sinh_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sinh_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
skip_layernorm:
  inputs: x y scale bias
  outputs: out
  attributes: {epsilon: float, begin_norm_axis: int}
slice:
  inputs: input starts ends
  outputs: out
  attributes: {axes: longs, infer_flags: longs, decrease_axis: longs}
slice_array: {effects: true}
slice_array_dense: {effects: true}
slice_coo_grad_sp:
  inputs: x out_grad starts ends
  outputs: x_grad
  attributes: {axes: longs}
slice_coo_sp:
  inputs: x starts ends
  outputs: out
  attributes: {axes: longs}
slice_csr_grad_sp:
  inputs: x out_grad starts ends
  outputs: x_grad
  attributes: {axes: longs}
slice_csr_sp:
  inputs: x starts ends
  outputs: out
  attributes: {axes: longs}
slice_double_grad:
  inputs: grad_input_grad starts ends
  outputs: grad_out_grad
  attributes: {axes: 'any?', starts: 'any?', ends: 'any?', infer_flags: 'any?', decrease_axis: 'any?'}
slice_grad:
  inputs: input out_grad starts ends
  outputs: input_grad
  attributes: {axes: longs, infer_flags: longs, decrease_axis: longs}
slogdet:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
slogdet_grad:
  inputs: x out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
slogdet_v2:
  inputs: x
  outputs: sign logdet
  releases: [3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
slogdet_v2_grad:
  inputs: x sign logdet sign_grad logdet_grad
  outputs: x_grad
  releases: [3.3.1]
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
soft_relu:
  inputs: x
  outputs: out
  attributes: {threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
soft_relu_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
softmax:
  inputs: x
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
softmax_:
  inputs: x
  outputs: out
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
softmax_coo_grad_sp:
  inputs: out out_grad
  outputs: x_grad
  attributes: {axis: int}
softmax_coo_sp:
  inputs: x
  outputs: out
  attributes: {axis: int}
softmax_csr_grad_sp:
  inputs: out out_grad
  outputs: x_grad
  attributes: {axis: int}
softmax_csr_sp:
  inputs: x
  outputs: out
  attributes: {axis: int}
softmax_grad:
  inputs: out out_grad
  outputs: x_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64}
softplus:
  inputs: x
  outputs: out
  attributes: {beta: double, threshold: double}
  before:
    4:
      attributes: {beta: float, threshold: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softplus_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {beta: double, threshold: double}
  before:
    4:
      attributes: {beta: float, threshold: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softplus_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  attributes: {beta: double, threshold: double}
  effects: true
  before:
    4:
      attributes: {beta: float, threshold: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softplus_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {beta: double, threshold: double}
  before:
    4:
      attributes: {beta: float, threshold: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softplus_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {beta: double, threshold: double}
  effects: true
  before:
    4:
      attributes: {beta: float, threshold: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softshrink:
  inputs: x
  outputs: out
  attributes: {threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
softshrink_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float}
  constraints: {T: bfloat16 float16 float32 float64}
softshrink_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
softsign:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softsign_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
softsign_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
solve:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
solve_grad:
  inputs: x y out out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64}
sparse_attention: {inputs: q k v offset columns key_padding_mask attn_mask, outputs: out sparse_dot_sdd softmax}
sparse_attention_grad: {inputs: q k v offset columns sparse_dot_sdd softmax out_grad, outputs: q_grad k_grad v_grad}
sparse_coo_tensor_grad_sp: {inputs: indices out_grad, outputs: values_grad}
sparse_coo_tensor_sp:
  inputs: values indices
  outputs: out
  attributes: {shape: longs}
sparse_momentum:
  inputs: param grad velocity index learning_rate master_param axis
  outputs: param_out velocity_out master_param_out
  attributes: {mu: float, use_nesterov: bool, regularization_method: string, regularization_coeff: float, multi_precision: bool,
    rescale_grad: float}
  constraints: {T: bfloat16 float16 float32 float64}
sparse_weight_embedding:
  inputs: x weight
  outputs: out
  attributes: {padding_idx: long, sparse: bool}
  constraints: {T: bfloat16 float16 float32 float64}
sparse_weight_embedding_grad:
  inputs: x weight out_grad
  outputs: weight_grad
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 float16 float32 float64}
sparse_weight_embedding_sparse_grad:
  inputs: x weight out_grad
  outputs: weight_grad
  attributes: {padding_idx: long}
  constraints: {T: bfloat16 float16 float32 float64}
spatial_transformer_resblock_xpu:
  inputs: x x_max conv_bias conv_filter conv_filter_max gn_bias gn_scale
  outputs: out out_max
  attributes: {dilations: ints, paddings: ints, strides: ints, gn_eps: floats, gn_groups: ints, groups: ints, conv_fix: bool,
    has_silu_fc_input: bool, include_silu: bool}
spectral_norm:
  inputs: weight u v
  outputs: out
  attributes: {dim: int, power_iters: int, eps: float}
  constraints: {T: bfloat16 float16 float32 float64}
spectral_norm_grad:
  inputs: weight u v out_grad
  outputs: weight_grad
  attributes: {dim: int, power_iters: int, eps: float}
  constraints: {T: bfloat16 float16 float32 float64}
split: {inputs: x sections axis, outputs: out}
split_grad: {effects: true}
split_with_num:
  inputs: x axis
  outputs: out
  attributes: {num: int}
split_with_num_grad:
  inputs: out_grad axis
  outputs: x_grad
  attributes: {axis: 'any?'}
sqrt:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sqrt_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sqrt_coo_grad_sp: {inputs: out out_grad, outputs: x_grad}
sqrt_coo_sp: {inputs: x, outputs: out}
sqrt_csr_grad_sp: {inputs: out out_grad, outputs: x_grad}
sqrt_csr_sp: {inputs: x, outputs: out}
sqrt_double_grad:
  inputs: out grad_x grad_x_grad
  outputs: out_grad grad_out_grad
  constraints: {T: bfloat16 float16 float32 float64}
sqrt_double_grad_:
  inputs: out grad_x grad_x_grad
  outputs: out_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sqrt_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sqrt_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
sqrt_sr:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
sqrt_sr_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
square:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
square_coo_sp: {inputs: x, outputs: out}
square_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
square_csr_sp: {inputs: x, outputs: out}
square_double_grad:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_double_grad_:
  inputs: x grad_out grad_x_grad
  outputs: x_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
square_sr:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
square_sr_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
squared_l2_norm:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
squared_l2_norm_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
squeeze: {inputs: x axis, outputs: out}
squeeze_: {inputs: x axis, outputs: out, effects: true}
squeeze_double_grad:
  inputs: grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?'}
squeeze_excitation_block:
  inputs: x filter filter_max bias branch
  outputs: out
  attributes: {act_type: ints, act_param: floats, filter_dims: ints}
squeeze_grad: {inputs: x out_grad axis, outputs: x_grad}
squeeze_grad_: {inputs: x out_grad axis, outputs: x_grad, effects: true}
stack:
  inputs: x
  outputs: out
  attributes: {axis: int}
stack_double_grad:
  inputs: grad_x_grad
  outputs: grad_out_grad
  attributes: {axis: int}
stack_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {axis: int}
standard_gamma:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
stanh:
  inputs: x
  outputs: out
  attributes: {scale_a: float, scale_b: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
stanh_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {scale_a: float, scale_b: float}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
std:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool, unbiased: bool, correction: double}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
std_grad:
  inputs: x out out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, unbiased: bool, correction: double}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
stft:
  inputs: x window
  outputs: out
  attributes: {n_fft: int, hop_length: int, normalized: bool, onesided: bool}
  constraints: {T: bfloat16 float16 float32 float64}
stft_grad:
  inputs: x window out_grad
  outputs: x_grad
  attributes: {n_fft: int, hop_length: int, normalized: bool, onesided: bool}
  constraints: {T: bfloat16 float16 float32 float64}
straight_through_estimator_grad:
  inputs: out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32}
strided_slice:
  inputs: x starts ends strides
  outputs: out
  attributes: {axes: ints}
strided_slice_grad:
  inputs: x out_grad starts ends strides
  outputs: x_grad
  attributes: {axes: ints}
subtract:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
subtract_:
  inputs: x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
subtract_coo_coo_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
subtract_coo_coo_sp: {inputs: x y, outputs: out}
subtract_csr_csr_grad_sp: {inputs: x y out_grad, outputs: x_grad y_grad}
subtract_csr_csr_sp: {inputs: x y, outputs: out}
subtract_double_grad:
  inputs: y grad_out grad_x_grad grad_y_grad
  outputs: grad_out_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
subtract_double_grad_:
  inputs: y grad_out grad_x_grad grad_y_grad
  outputs: grad_out_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
subtract_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
subtract_grad_:
  inputs: x y out_grad
  outputs: x_grad y_grad
  attributes: {axis: int}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64}
sum:
  inputs: x axis
  outputs: out
  attributes: {dtype: any, keepdim: bool}
sum_coo_grad_sp:
  inputs: x out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool}
sum_coo_sp:
  inputs: x axis
  outputs: out
  attributes: {dtype: any, keepdim: bool}
sum_csr_grad_sp:
  inputs: x out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool}
sum_csr_sp:
  inputs: x axis
  outputs: out
  attributes: {dtype: any, keepdim: bool}
sum_double_grad:
  inputs: grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?', keepdim: 'any?'}
sum_grad:
  inputs: x out_grad axis
  outputs: x_grad
  attributes: {keepdim: bool, reduce_all: bool}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64}
svd:
  inputs: x
  outputs: u s vh
  attributes: {full_matrices: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
svd_grad:
  inputs: x u vh s u_grad vh_grad s_grad
  outputs: x_grad
  attributes: {full_matrices: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
svdvals:
  inputs: x
  outputs: s
  constraints: {T: bfloat16 float16 float32 float64}
svdvals_grad:
  inputs: x s_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
swiglu:
  inputs: x y
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
swiglu_grad:
  inputs: x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 float16 float32 float64}
swish:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
swish_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
swish_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
sync_batch_norm_:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_format: string, use_global_stats: bool, trainable_statistics: bool}
  effects: true
sync_batch_norm_grad:
  inputs: x scale bias saved_mean saved_variance reserve_space out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
sync_batch_norm_grad_sp:
  inputs: x scale bias saved_mean saved_variance reserve_space out_grad
  outputs: x_grad scale_grad bias_grad
  attributes: {momentum: float, epsilon: float, data_format: string, is_test: bool, use_global_stats: bool, trainable_statistics: bool}
sync_batch_norm_sp_:
  inputs: x mean variance scale bias
  outputs: out mean_out variance_out saved_mean saved_variance reserve_space
  attributes: {is_test: bool, momentum: float, epsilon: float, data_format: string, use_global_stats: bool, trainable_statistics: bool}
  effects: true
sync_calc_stream: {inputs: x, outputs: out}
sync_calc_stream_: {inputs: x, outputs: out, effects: true}
sync_comm_stream:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
sync_comm_stream_:
  inputs: x
  outputs: out
  attributes: {ring_id: int}
  effects: true
take_along_axis:
  inputs: arr indices
  outputs: out
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
take_along_axis_double_grad: {inputs: indices grad_arr_grad, outputs: grad_out_grad}
take_along_axis_grad:
  inputs: arr indices out_grad
  outputs: arr_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 uint8}
tan:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tan_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tan_coo_grad_sp: {inputs: x out_grad, outputs: x_grad}
tan_coo_sp: {inputs: x, outputs: out}
tan_csr_grad_sp: {inputs: x out_grad, outputs: x_grad}
tan_csr_sp: {inputs: x, outputs: out}
tan_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tan_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_:
  inputs: x
  outputs: out
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_coo_grad_sp: {inputs: out out_grad, outputs: x_grad}
tanh_coo_sp: {inputs: x, outputs: out}
tanh_csr_grad_sp: {inputs: out out_grad, outputs: x_grad}
tanh_csr_sp: {inputs: x, outputs: out}
tanh_double_grad:
  inputs: out grad_out grad_x_grad
  outputs: out_grad grad_out_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_double_grad_:
  inputs: out grad_out grad_x_grad
  outputs: out_grad grad_out_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_grad:
  inputs: out out_grad
  outputs: x_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_grad_:
  inputs: out out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_shrink:
  inputs: x
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64}
tanh_shrink_grad:
  inputs: x out_grad
  outputs: x_grad
  constraints: {T: bfloat16 float16 float32 float64}
tanh_shrink_grad_:
  inputs: x out_grad
  outputs: x_grad
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
tanh_triple_grad:
  inputs: out grad_out_forward grad_x_grad_forward grad_out_new_grad grad_out_grad_grad
  outputs: out_grad grad_out_forward_grad grad_x_grad_forward_grad
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tanh_triple_grad_:
  inputs: out grad_out_forward grad_x_grad_forward grad_out_new_grad grad_out_grad_grad
  outputs: out_grad grad_out_forward_grad grad_x_grad_forward_grad
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tdm_child:
  inputs: x tree_info
  outputs: child leaf_mask
  attributes: {child_nums: int, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
tdm_sampler:
  inputs: x travel layer
  outputs: out labels mask
  attributes: {output_positive: bool, neg_samples_num_list: ints, layer_offset: ints, seed: int, dtype: int}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
temporal_shift:
  inputs: x
  outputs: out
  attributes: {seg_num: int, shift_ratio: float, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
temporal_shift_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {seg_num: int, shift_ratio: float, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64}
tensor_to_array: {effects: true}
tensorrt_engine: {effects: true}
thresholded_relu:
  inputs: x
  outputs: out
  attributes: {threshold: float, value: float}
  constraints: {T: bfloat16 float16 float32 float64}
thresholded_relu_:
  inputs: x
  outputs: out
  attributes: {threshold: float, value: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
thresholded_relu_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float, value: float}
  constraints: {T: bfloat16 float16 float32 float64}
thresholded_relu_grad_:
  inputs: x out_grad
  outputs: x_grad
  attributes: {threshold: float, value: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
tile: {inputs: x repeat_times, outputs: out}
tile_double_grad:
  inputs: grad_x_grad repeat_times
  outputs: grad_out_grad
  attributes: {repeat_times: 'any?'}
tile_grad: {inputs: x out_grad repeat_times, outputs: x_grad}
to_dense_grad_sp: {inputs: x out_grad, outputs: x_grad}
to_sparse_coo_grad_sp: {inputs: out_grad, outputs: x_grad}
top_p_sampling:
  inputs: x ps threshold topp_seed
  outputs: out ids topk_scores topk_ids
  attributes: {seed: long, k: int, mode: string}
  before:
    4:
      attributes: {seed: int}
topk:
  inputs: x k
  outputs: out indices
  attributes: {axis: int, largest: bool, sorted: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
topk_grad:
  inputs: x indices out_grad k
  outputs: x_grad
  attributes: {axis: int, largest: bool, sorted: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
trace:
  inputs: x
  outputs: out
  attributes: {offset: int, axis1: int, axis2: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
trace_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {offset: int, axis1: int, axis2: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
trans_layout:
  inputs: x
  outputs: out
  attributes: {perm: ints}
trans_layout_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {perm: ints}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
transpose:
  inputs: x
  outputs: out
  attributes: {perm: ints}
transpose_:
  inputs: x
  outputs: out
  attributes: {perm: ints}
  effects: true
transpose_coo_grad_sp:
  inputs: out_grad
  outputs: x_grad
  attributes: {perm: ints}
transpose_coo_sp:
  inputs: x
  outputs: out
  attributes: {perm: ints}
transpose_csr_grad_sp:
  inputs: out_grad
  outputs: x_grad
  attributes: {perm: ints}
transpose_csr_sp:
  inputs: x
  outputs: out
  attributes: {perm: ints}
transpose_double_grad:
  inputs: grad_x_grad
  outputs: grad_out_grad
  attributes: {perm: ints}
transpose_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {perm: ints}
triangular_solve:
  inputs: x y
  outputs: out
  attributes: {upper: bool, transpose: bool, unitriangular: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
triangular_solve_grad:
  inputs: x y out out_grad
  outputs: x_grad y_grad
  attributes: {upper: bool, transpose: bool, unitriangular: bool}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
tril:
  inputs: x
  outputs: out
  attributes: {diagonal: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
tril_:
  inputs: x
  outputs: out
  attributes: {diagonal: int}
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
tril_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {diagonal: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
tril_indices:
  inputs: ''
  outputs: out
  attributes: {rows: int, cols: int, offset: int, dtype: any, place: any}
  constraints: {T: int32 int64}
trilinear_interp:
  inputs: x out_size size_tensor scale_tensor
  outputs: output
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64 uint8}
trilinear_interp_grad:
  inputs: x out_size size_tensor scale_tensor output_grad
  outputs: x_grad
  attributes: {data_format: string, out_d: int, out_h: int, out_w: int, scale: doubles, interp_method: string, align_corners: bool,
    align_mode: int}
  before:
    4:
      attributes: {scale: floats}
  constraints: {T: bfloat16 float16 float32 float64}
triu:
  inputs: x
  outputs: out
  attributes: {diagonal: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
triu_:
  inputs: x
  outputs: out
  attributes: {diagonal: int}
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
triu_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {diagonal: int}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
triu_indices:
  inputs: ''
  outputs: out
  attributes: {row: int, col: int, offset: int, dtype: any, place: any}
  constraints: {T: int32 int64}
trunc:
  inputs: input
  outputs: out
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
trunc_:
  inputs: input
  outputs: out
  effects: true
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
trunc_divide:
  inputs: x y
  outputs: out
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
trunc_divide_:
  inputs: x y
  outputs: out
  effects: true
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint8}
trunc_grad:
  inputs: out_grad
  outputs: input_grad
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
truncated_gaussian_random:
  inputs: ''
  outputs: out
  attributes: {shape: ints, mean: float, std: float, seed: int, a: float, b: float, dtype: any, place: any}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
unbind:
  inputs: input
  outputs: out
  attributes: {axis: int}
unbind_grad:
  inputs: out_grad
  outputs: input_grad
  attributes: {axis: int}
unfold:
  inputs: x
  outputs: out
  attributes: {kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  constraints: {T: bfloat16 float16 float32 float64}
unfold_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {kernel_sizes: ints, strides: ints, paddings: ints, dilations: ints}
  constraints: {T: bfloat16 float16 float32 float64}
uniform:
  inputs: shape min max
  outputs: out
  attributes: {dtype: any, seed: int, place: any}
  effects: true
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
uniform_inplace:
  inputs: x
  outputs: out
  attributes: {min: float, max: float, seed: int, diag_num: int, diag_step: int, diag_val: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
uniform_inplace_:
  inputs: x
  outputs: out
  attributes: {min: float, max: float, seed: int, diag_num: int, diag_step: int, diag_val: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
uniform_inplace_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {min: float, max: float, seed: int, diag_num: int, diag_step: int, diag_val: float}
  constraints: {T: bfloat16 float16 float32 float64}
uniform_inplace_grad_:
  inputs: out_grad
  outputs: x_grad
  attributes: {min: float, max: float, seed: int, diag_num: int, diag_step: int, diag_val: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
uniform_random_batch_size_like:
  inputs: input
  outputs: out
  attributes: {shape: ints, input_dim_idx: int, output_dim_idx: int, min: float, max: float, seed: int, diag_num: int,
    diag_step: int, diag_val: float, dtype: any}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
uniform_random_batch_size_like_sr:
  inputs: input
  outputs: out
  attributes: {shape: ints, input_dim_idx: int, output_dim_idx: int, min: float, max: float, seed: int, diag_num: int,
    diag_step: int, diag_val: float, dtype: any}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
unique:
  inputs: x
  outputs: out indices inverse counts
  attributes: {return_index: bool, return_inverse: bool, return_counts: bool, axis: ints, dtype: any, is_sorted: bool}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
unique_consecutive:
  inputs: x
  outputs: out index counts
  attributes: {return_inverse: bool, return_counts: bool, axis: ints, dtype: any}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
unpool:
  inputs: x indices output_size
  outputs: out
  attributes: {ksize: ints, strides: ints, padding: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64 int64}
unpool3d:
  inputs: x indices
  outputs: out
  attributes: {ksize: ints, strides: ints, paddings: ints, output_size: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64 int64}
unpool3d_grad:
  inputs: x indices out out_grad
  outputs: x_grad
  attributes: {ksize: ints, strides: ints, paddings: ints, output_size: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64 int64}
unpool_grad:
  inputs: x indices out out_grad output_size
  outputs: x_grad
  attributes: {ksize: ints, strides: ints, padding: ints, data_format: string}
  constraints: {T: bfloat16 float16 float32 float64 int64}
unsqueeze: {inputs: x axis, outputs: out}
unsqueeze_: {inputs: x axis, outputs: out, effects: true}
unsqueeze_double_grad:
  inputs: grad_x_grad axis
  outputs: grad_out_grad
  attributes: {axis: 'any?'}
unsqueeze_grad: {inputs: x out_grad axis, outputs: x_grad}
unsqueeze_grad_: {inputs: x out_grad axis, outputs: x_grad, effects: true}
unstack:
  inputs: x
  outputs: out
  attributes: {axis: int, num: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
unstack_grad:
  inputs: out_grad
  outputs: x_grad
  attributes: {axis: int}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
update_loss_scaling_:
  inputs: x found_infinite prev_loss_scaling in_good_steps in_bad_steps stop_update
  outputs: out loss_scaling out_good_steps out_bad_steps
  attributes: {incr_every_n_steps: int, decr_every_n_nan_or_inf: int, incr_ratio: float, decr_ratio: float}
  effects: true
  constraints: {T: bfloat16 float16 float32 float64}
values_coo_sp: {inputs: x, outputs: out}
values_csr_sp: {inputs: x, outputs: out}
values_grad_sp: {inputs: x out_grad, outputs: x_grad}
var:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool, unbiased: bool, correction: double}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
var_grad:
  inputs: x out_grad
  outputs: x_grad
  attributes: {axis: longs, keepdim: bool, unbiased: bool, correction: double}
  releases: [3.3.1]
  constraints: {T: bfloat16 float16 float32 float64}
variable_length_memory_efficient_attention:
  inputs: query key value seq_lens kv_seq_lens mask
  outputs: out
  attributes: {scale: float, causal: bool, pre_cache_length: int}
variance:
  inputs: x
  outputs: out
  attributes: {axis: longs, keepdim: bool}
  constraints: {T: bfloat16 float16 float32 float64}
view_dtype:
  inputs: input
  outputs: out
  attributes: {dtype: any}
view_dtype_grad:
  inputs: input out_grad
  outputs: input_grad
  attributes: {dtype: any}
view_shape:
  inputs: input
  outputs: out
  attributes: {dims: longs}
  releases: [3.3.1]
view_shape_double_grad:
  inputs: grad_input_grad
  outputs: grad_out_grad
  releases: [3.3.1]
view_shape_grad:
  inputs: input out_grad
  outputs: input_grad
  attributes: {dims: longs}
  releases: [3.3.1]
view_slice:
  inputs: input
  outputs: out
  attributes: {begin_idx: long, end_idx: long}
  effects: true
viterbi_decode:
  inputs: potentials transition_params lengths
  outputs: scores path
  attributes: {include_bos_eos_tag: bool}
  constraints: {T: bfloat16 float16 float32 float64}
warpctc:
  inputs: logits label logits_length labels_length
  outputs: loss warpctcgrad
  attributes: {blank: int, norm_by_times: bool}
  constraints: {T: bfloat16 float16 float32 float64}
warpctc_grad:
  inputs: logits logits_length warpctcgrad loss_grad
  outputs: logits_grad
  attributes: {blank: int, norm_by_times: bool}
  constraints: {T: bfloat16 float16 float32 float64}
warprnnt:
  inputs: input label input_lengths label_lengths
  outputs: loss warprnntgrad
  attributes: {blank: int, fastemit_lambda: float}
  constraints: {T: bfloat16 float16 float32 float64}
warprnnt_grad:
  inputs: input input_lengths warprnntgrad loss_grad
  outputs: input_grad
  attributes: {blank: int, fastemit_lambda: float}
  constraints: {T: bfloat16 float16 float32 float64}
weight_dequantize:
  inputs: x scale
  outputs: out
  attributes: {algo: string, group_size: int}
  before:
    2:
      attributes: {out_dtype: any}
weight_only_linear:
  inputs: x weight bias weight_scale
  outputs: out
  attributes: {weight_dtype: string, arch: int, group_size: int}
weight_only_linear_grad:
  inputs: x weight bias weight_scale out_grad
  outputs: x_grad
  attributes: {weight_dtype: string, arch: int, group_size: int}
weight_only_linear_xpu:
  inputs: x weight bias weight_scale
  outputs: out
  attributes: {weight_dtype: string, arch: int, group_size: int}
  releases: [3.0.0]
weight_quantize:
  inputs: x
  outputs: out scale
  attributes: {algo: string, arch: int, group_size: int}
  constraints: {T: bfloat16 float16}
weighted_sample_neighbors:
  inputs: row colptr edge_weight input_nodes eids
  outputs: out_neighbors out_count out_eids
  attributes: {sample_size: int, return_eids: bool}
  constraints: {T: int32 int64}
where:
  inputs: condition x y
  outputs: out
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
where_:
  inputs: condition x y
  outputs: out
  effects: true
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
where_double_grad: {inputs: condition grad_x_grad grad_y_grad, outputs: grad_out_grad}
where_grad:
  inputs: condition x y out_grad
  outputs: x_grad y_grad
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int32 int64}
while: {effects: true}
write_to_array: {inputs: i x, outputs: out}
yolo_box:
  inputs: x img_size
  outputs: boxes scores
  attributes: {anchors: ints, class_num: int, conf_thresh: float, downsample_ratio: int, clip_bbox: bool, scale_x_y: float,
    iou_aware: bool, iou_aware_factor: float}
  constraints: {T: bfloat16 float16 float32 float64}
yolo_box_head:
  inputs: x
  outputs: out
  attributes: {anchors: ints, class_num: int}
yolo_box_post:
  inputs: boxes0 boxes1 boxes2 image_shape image_scale
  outputs: out nms_rois_num
  attributes: {anchors0: ints, anchors1: ints, anchors2: ints, class_num: int, conf_thresh: float, downsample_ratio0: int,
    downsample_ratio1: int, downsample_ratio2: int, clip_bbox: bool, scale_x_y: float, nms_threshold: float}
yolo_box_xpu:
  inputs: x x_max grid stride anchor_grid
  outputs: out out_max
  attributes: {offset: float}
yolo_loss:
  inputs: x gt_box gt_label gt_score
  outputs: loss objectness_mask gt_match_mask
  attributes: {anchors: ints, anchor_mask: ints, class_num: int, ignore_thresh: float, downsample_ratio: int, use_label_smooth: bool,
    scale_x_y: float}
  constraints: {T: bfloat16 float16 float32 float64}
yolo_loss_grad:
  inputs: x gt_box gt_label gt_score objectness_mask gt_match_mask loss_grad
  outputs: x_grad gt_box_grad gt_label_grad gt_score_grad
  attributes: {anchors: ints, anchor_mask: ints, class_num: int, ignore_thresh: float, downsample_ratio: int, use_label_smooth: bool,
    scale_x_y: float}
  constraints: {T: bfloat16 float16 float32 float64}
zeros:
  inputs: ''
  outputs: out
  attributes: {shape: longs, dtype: any, place: any}
zeros_like:
  inputs: x
  outputs: out
  attributes: {dtype: any, place: any}
