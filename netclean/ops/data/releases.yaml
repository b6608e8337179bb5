# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
onnx:
  opsets: {ai.onnx.preview: 1, ai.onnx.preview.training: 1, ai.onnx.ml: 5, ? '' : 29}
onnxruntime:
  1.16.3:
    ir: 9
    opsets: {? '' : 19, ai.onnx.ml: 3}
  1.17.3:
    ir: 9
    opsets: {? '' : 20, ai.onnx.ml: 4}
  1.18.1:
    ir: 10
    opsets: {? '' : 21, ai.onnx.ml: 5}
  1.19.2:
    ir: 10
    opsets: {? '' : 21, ai.onnx.ml: 5}
  1.20.1:
    ir: 10
    opsets: {? '' : 21, ai.onnx.ml: 5}
  1.21.1:
    ir: 10
    opsets: {? '' : 22, ai.onnx.ml: 5}
  1.22.1:
    ir: 10
    opsets: {? '' : 22, ai.onnx.ml: 5}
  1.23.2:
    ir: 11
    opsets: {? '' : 23, ai.onnx.ml: 5}
  1.24.4:
    ir: 13
    opsets: {? '' : 25, ai.onnx.ml: 5}
  1.25.1:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.26.0:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.27.0:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.28.0:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.29.0:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.30.0:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.31.1:
    ir: 13
    opsets: {? '' : 26, ai.onnx.ml: 5}
  1.32.0:
    ir: 14
    opsets: {? '' : 28, ai.onnx.ml: 5}
paddle:
  1.8.5: {pir: null}
  2.6.2: {pir: null}
  3.0.0: {pir: 1}
  3.1.1: {pir: 2}
  3.2.2: {pir: 3}
  3.3.1: {pir: 4}
paddle hints:
  attributes: [Scale_data, Scale_in, Scale_in_eltwise, Scale_out, Scale_weights, Scale_x, Scale_y, Shift_data, accessor_class,
    ctr_labe_lname, ctr_label_name, custom_neg_classes, deterministic, embedding_dim, epmap, exhaustive_search, fix_seed,
    force_cpu, force_fp32_output, fuse_activation, fuse_alpha, fuse_beta, fuse_relu, fuse_relu_before_depthwise_conv,
    fuse_residual_connection, fuse_with_relu, fused_output_scale, fused_reshape2_shape, height_sections, input_names,
    is_distributed, is_sparse, is_test, mkldnn_data_type, moving_rate, onednn_data_type, padding_id, remote_prefetch,
    rng_name, round_type, scale_out, scale_sparse_grad, scale_x, scale_y, scales_parse_grad, seed, size, skip_eager_deletion_vars,
    slot, slots, table_id, table_names, trainer_id, use_addto, use_cudnn, use_mkldnn, use_onednn, use_quantizer, workspace_size_MB,
    x_data_format, y_data_format]
