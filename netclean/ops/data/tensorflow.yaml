# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
A:
  inputs: ''
  outputs: out
  types: {out: float32}
Abort:
  inputs: ''
  outputs: ''
  attributes: {error_msg: string = "", exit_without_error: bool = false}
Abs:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8}
AccumulateNV2:
  inputs: inputs*N
  outputs: sum
  attributes: {N: int, T: type, shape: shape}
  types: {inputs: T, sum: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  least: {N: 1}
AccumulatorApplyGradient:
  inputs: handle local_step gradient
  outputs: ''
  attributes: {dtype: type}
  types: {handle: string, local_step: int64, gradient: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  references: handle
  effects: true
AccumulatorNumAccumulated:
  inputs: handle
  outputs: num_accumulated
  types: {handle: string, num_accumulated: int32}
  references: handle
  effects: true
AccumulatorSetGlobalStep:
  inputs: handle new_global_step
  outputs: ''
  types: {handle: string, new_global_step: int64}
  references: handle
  effects: true
AccumulatorTakeGradient:
  inputs: handle num_required
  outputs: average
  attributes: {dtype: type}
  types: {handle: string, num_required: int32, average: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  references: handle
  effects: true
Acos:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Acosh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Add:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint8}
AddManySparseToTensorsMap:
  inputs: sparse_indices sparse_values sparse_shape
  outputs: sparse_handles
  attributes: {T: type, container: string = "", shared_name: string = ""}
  types: {sparse_indices: int64, sparse_values: T, sparse_shape: int64, sparse_handles: int64}
  dtype: {T: .T}
  effects: true
AddN:
  inputs: inputs*N
  outputs: sum
  attributes: {N: int, T: type}
  types: {inputs: T, sum: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8 variant}
  least: {N: 1}
AddSparseToTensorsMap:
  inputs: sparse_indices sparse_values sparse_shape
  outputs: sparse_handle
  attributes: {T: type, container: string = "", shared_name: string = ""}
  types: {sparse_indices: int64, sparse_values: T, sparse_shape: int64, sparse_handle: int64}
  dtype: {T: .T}
  effects: true
AddV2:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
AdjustContrast:
  inputs: images contrast_factor min_value max_value
  outputs: output
  attributes: {T: type}
  types: {images: T, contrast_factor: float32, min_value: float32, max_value: float32, output: float32}
  dtype: {T: .T}
  constraints: {T: float32 float64 int16 int32 int64 int8 uint8}
AdjustContrastv2:
  inputs: images contrast_factor
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, contrast_factor: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
AdjustHue:
  inputs: images delta
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, delta: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
AdjustSaturation:
  inputs: images scale
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, scale: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
All:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, Tidx: type = 3}
  types: {input: bool, reduction_indices: Tidx, output: bool}
  dtype: {Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
AllCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1}
  effects: true
AllToAll:
  inputs: input group_assignment
  outputs: output
  attributes: {T: type, concat_dimension: int, split_dimension: int, split_count: int}
  types: {input: T, group_assignment: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  effects: true
Angle:
  inputs: input
  outputs: output
  attributes: {T: type = 8, Tout: type = 1}
  types: {input: T, output: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
AnonymousHashTable:
  inputs: ''
  outputs: table_handle
  attributes: {key_dtype: type, value_dtype: type}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
AnonymousIterator:
  inputs: ''
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {output_types: 1, output_shapes: 1}
  effects: true
AnonymousIteratorV2:
  inputs: ''
  outputs: handle deleter
  attributes: {output_types: types, output_shapes: shapes}
  types: {handle: resource, deleter: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
AnonymousIteratorV3:
  inputs: ''
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {output_types: 1, output_shapes: 1}
  effects: true
AnonymousMemoryCache:
  inputs: ''
  outputs: handle deleter
  types: {handle: resource, deleter: variant}
  effects: true
AnonymousMultiDeviceIterator:
  inputs: ''
  outputs: handle deleter
  attributes: {devices: strings, output_types: types, output_shapes: shapes}
  types: {handle: resource, deleter: variant}
  least: {devices: 1, output_types: 1, output_shapes: 1}
  effects: true
AnonymousMultiDeviceIteratorV3:
  inputs: ''
  outputs: handle
  attributes: {devices: strings, output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {devices: 1, output_types: 1, output_shapes: 1}
  effects: true
AnonymousMutableDenseHashTable:
  inputs: empty_key deleted_key
  outputs: table_handle
  attributes: {key_dtype: type, value_dtype: type, value_shape: 'shape?', initial_num_buckets: int = 131072, max_load_factor: 'float?'}
  types: {empty_key: key_dtype, deleted_key: key_dtype, table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
AnonymousMutableHashTable:
  inputs: ''
  outputs: table_handle
  attributes: {key_dtype: type, value_dtype: type}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
AnonymousMutableHashTableOfTensors:
  inputs: ''
  outputs: table_handle
  attributes: {key_dtype: type, value_dtype: type, value_shape: 'shape?'}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
AnonymousRandomSeedGenerator:
  inputs: seed seed2
  outputs: handle deleter
  types: {seed: int64, seed2: int64, handle: resource, deleter: variant}
  effects: true
AnonymousSeedGenerator:
  inputs: seed seed2 reshuffle
  outputs: handle deleter
  types: {seed: int64, seed2: int64, reshuffle: bool, handle: resource, deleter: variant}
  effects: true
Any:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, Tidx: type = 3}
  types: {input: bool, reduction_indices: Tidx, output: bool}
  dtype: {Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
ApplyAdaMax:
  inputs: var m v beta1_power lr beta1 beta2 epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, m: T, v: T, beta1_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var m v out
  effects: true
ApplyAdadelta:
  inputs: var accum accum_update lr rho epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, accum: T, accum_update: T, lr: T, rho: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum accum_update out
  effects: true
ApplyAdagrad:
  inputs: var accum lr grad
  outputs: out
  attributes: {T: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: T, accum: T, lr: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum out
  effects: true
ApplyAdagradDA:
  inputs: var gradient_accumulator gradient_squared_accumulator grad lr l1 l2 global_step
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, gradient_accumulator: T, gradient_squared_accumulator: T, grad: T, lr: T, l1: T, l2: T, global_step: int64,
    out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var gradient_accumulator gradient_squared_accumulator out
  effects: true
ApplyAdagradV2:
  inputs: var accum lr epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: T, accum: T, lr: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum out
  effects: true
ApplyAdam:
  inputs: var m v beta1_power beta2_power lr beta1 beta2 epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: T, m: T, v: T, beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var m v out
  effects: true
ApplyAddSign:
  inputs: var m lr alpha sign_decay beta grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, m: T, lr: T, alpha: T, sign_decay: T, beta: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var m out
  effects: true
ApplyCenteredRMSProp:
  inputs: var mg ms mom lr rho momentum epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, mg: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var mg ms mom out
  effects: true
ApplyFtrl:
  inputs: var accum linear grad lr l1 l2 lr_power
  outputs: out
  attributes: {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: T, accum: T, linear: T, grad: T, lr: T, l1: T, l2: T, lr_power: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum linear out
  effects: true
ApplyFtrlV2:
  inputs: var accum linear grad lr l1 l2 l2_shrinkage lr_power
  outputs: out
  attributes: {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: T, accum: T, linear: T, grad: T, lr: T, l1: T, l2: T, l2_shrinkage: T, lr_power: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum linear out
  effects: true
ApplyGradientDescent:
  inputs: var alpha delta
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, alpha: T, delta: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var out
  effects: true
ApplyMomentum:
  inputs: var accum lr grad momentum
  outputs: out
  attributes: {T: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: T, accum: T, lr: T, grad: T, momentum: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum out
  effects: true
ApplyPowerSign:
  inputs: var m lr logbase sign_decay beta grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, m: T, lr: T, logbase: T, sign_decay: T, beta: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var m out
  effects: true
ApplyProximalAdagrad:
  inputs: var accum lr l1 l2 grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, accum: T, lr: T, l1: T, l2: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var accum out
  effects: true
ApplyProximalGradientDescent:
  inputs: var alpha l1 l2 delta
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, alpha: T, l1: T, l2: T, delta: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var out
  effects: true
ApplyRMSProp:
  inputs: var ms mom lr rho momentum epsilon grad
  outputs: out
  attributes: {T: type, use_locking: bool = false}
  types: {var: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T, out: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: var ms mom out
  effects: true
ApproxTopK:
  inputs: input
  outputs: values indices
  attributes: {k: int, reduction_dimension: int = -1, recall_target: 'float?', is_max_k: bool = true, reduction_input_size_override: int
      = -1, aggregate_to_topk: bool = true, T: type}
  types: {input: T, values: T, indices: int32}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {k: 0}
ApproximateEqual:
  inputs: x y
  outputs: z
  attributes: {T: type, tolerance: 'float?'}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
ArgMax:
  inputs: input dimension
  outputs: output
  attributes: {T: type, Tidx: type = 3, output_type: type = 9}
  types: {input: T, dimension: Tidx, output: output_type}
  dtype: {T: .T, Tidx: .Tidx, output_type: .output_type}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16
      uint32 uint64 uint8, Tidx: int16 int32 int64, output_type: int16 int32 int64 uint16}
ArgMin:
  inputs: input dimension
  outputs: output
  attributes: {T: type, Tidx: type = 3, output_type: type = 9}
  types: {input: T, dimension: Tidx, output: output_type}
  dtype: {T: .T, Tidx: .Tidx, output_type: .output_type}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16
      uint32 uint64 uint8, Tidx: int32 int64, output_type: int32 int64}
AsString:
  inputs: input
  outputs: output
  attributes: {T: type, precision: int = -1, scientific: bool = false, shortest: bool = false, width: int = -1, fill: string
      = ""}
  types: {input: T, output: string}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8 variant}
Asin:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Asinh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Assert:
  inputs: condition data*T
  outputs: ''
  attributes: {T: types, summarize: int = 3}
  types: {condition: bool, data: T}
  least: {T: 1}
  effects: true
AssertCardinalityDataset:
  inputs: input_dataset cardinality
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, cardinality: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
AssertNextDataset:
  inputs: input_dataset transformations
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, transformations: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
AssertPrevDataset:
  inputs: input_dataset transformations
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, transformations: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Assign:
  inputs: ref value
  outputs: output_ref
  attributes: {T: type, validate_shape: bool = true, use_locking: bool = true}
  types: {ref: T, value: T, output_ref: T}
  dtype: {T: .T}
  references: ref output_ref
  effects: true
AssignAdd:
  inputs: ref value
  outputs: output_ref
  attributes: {T: type, use_locking: bool = false}
  types: {ref: T, value: T, output_ref: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: ref output_ref
  effects: true
AssignAddVariableOp:
  inputs: resource value
  outputs: ''
  attributes: {dtype: type}
  types: {resource: resource, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
AssignSub:
  inputs: ref value
  outputs: output_ref
  attributes: {T: type, use_locking: bool = false}
  types: {ref: T, value: T, output_ref: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  references: ref output_ref
  effects: true
AssignSubVariableOp:
  inputs: resource value
  outputs: ''
  attributes: {dtype: type}
  types: {resource: resource, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
AssignVariableOp:
  inputs: resource value
  outputs: ''
  attributes: {dtype: type, validate_shape: bool = false}
  types: {resource: resource, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
AssignVariableXlaConcatND:
  inputs: resource inputs*N
  outputs: ''
  attributes: {T: type, N: int, num_concats: ints, paddings: 'ints?'}
  types: {resource: resource, inputs: T}
  dtype: {T: .T}
  least: {N: 1}
  effects: true
Atan:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Atan2:
  inputs: y x
  outputs: z
  attributes: {T: type}
  types: {y: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Atanh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Attr:
  inputs: ''
  outputs: ''
  attributes: {a: int}
AttrBool:
  inputs: ''
  outputs: ''
  attributes: {a: bool}
AttrBoolList:
  inputs: ''
  outputs: ''
  attributes: {a: bools}
AttrDefault:
  inputs: ''
  outputs: ''
  attributes: {a: string = "banana"}
AttrEmptyListDefault:
  inputs: ''
  outputs: ''
  attributes: {a: 'floats?'}
AttrEnum:
  inputs: ''
  outputs: ''
  attributes: {a: string}
  choices:
    a: [apples, oranges]
AttrEnumList:
  inputs: ''
  outputs: ''
  attributes: {a: strings}
AttrFloat:
  inputs: ''
  outputs: ''
  attributes: {a: float}
AttrListDefault:
  inputs: ''
  outputs: ''
  attributes: {a: 'ints?'}
AttrListMin:
  inputs: ''
  outputs: ''
  attributes: {a: ints}
  least: {a: 2}
AttrListTypeDefault:
  inputs: a*N b*N
  outputs: ''
  attributes: {T: type = 3, N: int}
  types: {a: T, b: T}
  dtype: {T: .T}
  least: {N: 1}
AttrMin:
  inputs: ''
  outputs: ''
  attributes: {a: int}
  least: {a: 5}
AttrPartialShape:
  inputs: ''
  outputs: ''
  attributes: {a: shape}
AttrPartialShapeList:
  inputs: ''
  outputs: ''
  attributes: {a: shapes}
AttrShape:
  inputs: ''
  outputs: ''
  attributes: {a: shape}
AttrShapeList:
  inputs: ''
  outputs: ''
  attributes: {a: shapes}
AttrTypeDefault:
  inputs: a
  outputs: ''
  attributes: {T: type = 3}
  types: {a: T}
  dtype: {T: .T}
AudioMicrofrontend:
  inputs: audio
  outputs: filterbanks
  attributes: {sample_rate: int = 16000, window_size: int = 25, window_step: int = 10, num_channels: int = 32, upper_band_limit: 'float?',
    lower_band_limit: 'float?', smoothing_bits: int = 10, even_smoothing: 'float?', odd_smoothing: 'float?', min_signal_remaining: 'float?',
    enable_pcan: bool = false, pcan_strength: 'float?', pcan_offset: 'float?', gain_bits: int = 21, enable_log: bool =
      true, scale_shift: int = 6, left_context: int = 0, right_context: int = 0, frame_stride: int = 1, zero_padding: bool
      = false, out_scale: int = 1, out_type: type = 17}
  types: {audio: int16, filterbanks: out_type}
  dtype: {out_type: .out_type}
  constraints: {out_type: float32 uint16}
AudioSpectrogram:
  inputs: input
  outputs: spectrogram
  attributes: {window_size: int, stride: int, magnitude_squared: bool = false}
  types: {input: float32, spectrogram: float32}
AudioSummary:
  inputs: tag tensor
  outputs: summary
  attributes: {sample_rate: float, max_outputs: int = 3}
  types: {tag: string, tensor: float32, summary: string}
  least: {max_outputs: 1}
AudioSummaryV2:
  inputs: tag tensor sample_rate
  outputs: summary
  attributes: {max_outputs: int = 3}
  types: {tag: string, tensor: float32, sample_rate: float32, summary: string}
  least: {max_outputs: 1}
AutoShardDataset:
  inputs: input_dataset num_workers index
  outputs: handle
  attributes: {auto_shard_policy: int = 0, output_types: types, output_shapes: shapes, num_replicas: int = 0}
  types: {input_dataset: variant, num_workers: int64, index: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
AvgPool:
  inputs: value
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
AvgPool3D:
  inputs: input
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
AvgPool3DGrad:
  inputs: orig_input_shape grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {orig_input_shape: int32, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
AvgPoolGrad:
  inputs: orig_input_shape grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {orig_input_shape: int32, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
B:
  inputs: ''
  outputs: out
  types: {out: float32}
BandedTriangularSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {lower: bool = true, adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
Barrier:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: string}
  least: {component_types: 1, shapes: 0}
  references: handle
  effects: true
BarrierClose:
  inputs: handle
  outputs: ''
  attributes: {cancel_pending_enqueues: bool = false}
  types: {handle: string}
  references: handle
  effects: true
BarrierIncompleteSize:
  inputs: handle
  outputs: size
  types: {handle: string, size: int32}
  references: handle
  effects: true
BarrierInsertMany:
  inputs: handle keys values
  outputs: ''
  attributes: {T: type, component_index: int}
  types: {handle: string, keys: string, values: T}
  dtype: {T: .T}
  references: handle
  effects: true
BarrierReadySize:
  inputs: handle
  outputs: size
  types: {handle: string, size: int32}
  references: handle
  effects: true
BarrierTakeMany:
  inputs: handle num_elements
  outputs: indices keys values*component_types
  attributes: {component_types: types, allow_small_batch: bool = false, wait_for_incomplete: bool = false, timeout_ms: int
      = -1}
  types: {handle: string, num_elements: int32, indices: int64, keys: string, values: component_types}
  least: {component_types: 1}
  references: handle
  effects: true
Batch:
  inputs: in_tensors*T
  outputs: batched_tensors*T batch_index id
  attributes: {num_batch_threads: int, max_batch_size: int, max_enqueued_batches: int = 10, batch_timeout_micros: int,
    allowed_batch_sizes: 'ints?', grad_timeout_micros: int, container: string = "", shared_name: string = "", batching_queue: string
      = "", T: types}
  types: {in_tensors: T, batched_tensors: T, batch_index: int64, id: int64}
  least: {T: 1}
BatchCholesky:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchCholeskyGrad:
  inputs: l grad
  outputs: output
  attributes: {T: type}
  types: {l: T, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchDataset:
  inputs: input_dataset batch_size
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, batch_size: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
BatchDatasetV2:
  inputs: input_dataset batch_size drop_remainder
  outputs: handle
  attributes: {parallel_copy: bool = false, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, batch_size: int64, drop_remainder: bool, handle: variant}
  least: {output_types: 1, output_shapes: 1}
BatchFFT:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchFFT2D:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchFFT3D:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchFunction:
  inputs: in_tensors*Tin captured_tensors*Tcaptured
  outputs: out_tensors*Tout
  attributes: {f: func, num_batch_threads: int, max_batch_size: int, batch_timeout_micros: int, max_enqueued_batches: int
      = 10, allowed_batch_sizes: 'ints?', container: string = "", shared_name: string = "", batching_queue: string = "",
    low_priority_max_batch_size: int = 0, low_priority_batch_timeout_micros: int = 0, low_priority_allowed_batch_sizes: 'ints?',
    low_priority_max_enqueued_batches: int = 0, mixed_priority_policy: string = "low_priority_padding_with_max_batch_size",
    batch_padding_policy: string = "PAD_UP", Tin: types, Tcaptured: types, Tout: types, enable_large_batch_splitting: bool
      = false, enable_priority_aware_batch_scheduler: bool = false, enable_priority_aware_batch_scheduler_resplit: bool
      = false, per_criticality_batch_timeout_micros: 'ints?', enable_batching_task_lazy_cancellation: bool = false, num_warmup_batch_threads: int
      = 0}
  types: {in_tensors: Tin, captured_tensors: Tcaptured, out_tensors: Tout}
  choices:
    mixed_priority_policy: [low_priority_padding_with_max_batch_size, low_priority_padding_with_next_allowed_batch_size,
      priority_isolation, priority_merge]
    batch_padding_policy: [PAD_UP, BATCH_DOWN, MINIMIZE_TPU_COST_PER_REQUEST]
  least: {Tin: 1, Tcaptured: 0, Tout: 1}
BatchIFFT:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchIFFT2D:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchIFFT3D:
  inputs: input
  outputs: output
  types: {input: complex64, output: complex64}
BatchMatMul:
  inputs: x y
  outputs: output
  attributes: {T: type, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool = false}
  types: {x: T, y: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
BatchMatMulV2:
  inputs: x y
  outputs: output
  attributes: {T: type, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool = false}
  types: {x: T, y: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 uint16 uint32 uint64 uint8}
BatchMatMulV3:
  inputs: x y
  outputs: output
  attributes: {Ta: type, Tb: type, Tout: type, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool
      = false}
  types: {x: Ta, y: Tb, output: Tout}
  dtype: {Ta: .Ta, Tb: .Tb, Tout: .Tout}
  constraints: {Ta: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint8, Tb: bfloat16 complex128
      complex64 float16 float32 float64 int16 int32 int64 int8 uint8, Tout: bfloat16 complex128 complex64 float16 float32
      float64 int16 int32 int64}
BatchMatrixBandPart:
  inputs: input num_lower num_upper
  outputs: band
  attributes: {T: type}
  types: {input: T, num_lower: int64, num_upper: int64, band: T}
  dtype: {T: .T}
BatchMatrixDeterminant:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
BatchMatrixDiag:
  inputs: diagonal
  outputs: output
  attributes: {T: type}
  types: {diagonal: T, output: T}
  dtype: {T: .T}
BatchMatrixDiagPart:
  inputs: input
  outputs: diagonal
  attributes: {T: type}
  types: {input: T, diagonal: T}
  dtype: {T: .T}
BatchMatrixInverse:
  inputs: input
  outputs: output
  attributes: {adjoint: bool = false, T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchMatrixSetDiag:
  inputs: input diagonal
  outputs: output
  attributes: {T: type}
  types: {input: T, diagonal: T, output: T}
  dtype: {T: .T}
BatchMatrixSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchMatrixSolveLs:
  inputs: matrix rhs l2_regularizer
  outputs: output
  attributes: {T: type, fast: bool = true}
  types: {matrix: T, rhs: T, l2_regularizer: float64, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchMatrixTriangularSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {lower: bool = true, adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchNormWithGlobalNormalization:
  inputs: t m v beta gamma
  outputs: result
  attributes: {T: type, variance_epsilon: float, scale_after_normalization: bool}
  types: {t: T, m: T, v: T, beta: T, gamma: T, result: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
BatchNormWithGlobalNormalizationGrad:
  inputs: t m v gamma backprop
  outputs: dx dm dv db dg
  attributes: {T: type, variance_epsilon: float, scale_after_normalization: bool}
  types: {t: T, m: T, v: T, gamma: T, backprop: T, dx: T, dm: T, dv: T, db: T, dg: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
BatchSelfAdjointEig:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchSelfAdjointEigV2:
  inputs: input
  outputs: e v
  attributes: {compute_v: bool = true, T: type}
  types: {input: T, e: T, v: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BatchSvd:
  inputs: input
  outputs: s u v
  attributes: {compute_uv: bool = true, full_matrices: bool = false, T: type}
  types: {input: T, s: T, u: T, v: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
BatchToSpace:
  inputs: input crops
  outputs: output
  attributes: {T: type, block_size: int, Tidx: type = 3}
  types: {input: T, crops: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {block_size: 2}
BatchToSpaceND:
  inputs: input block_shape crops
  outputs: output
  attributes: {T: type, Tblock_shape: type = 3, Tcrops: type = 3}
  types: {input: T, block_shape: Tblock_shape, crops: Tcrops, output: T}
  dtype: {T: .T, Tblock_shape: .Tblock_shape, Tcrops: .Tcrops}
  constraints: {Tblock_shape: int32 int64, Tcrops: int32 int64}
BesselI0:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselI0e:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselI1:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselI1e:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselJ0:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselJ1:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselK0:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselK0e:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselK1:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselK1e:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselY0:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
BesselY1:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Betainc:
  inputs: a b x
  outputs: z
  attributes: {T: type}
  types: {a: T, b: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
BiasAdd:
  inputs: value bias
  outputs: output
  attributes: {T: type, data_format: string = "NHWC"}
  types: {value: T, bias: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  choices:
    data_format: [NHWC, NCHW]
BiasAddGrad:
  inputs: out_backprop
  outputs: output
  attributes: {T: type, data_format: string = "NHWC"}
  types: {out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  choices:
    data_format: [NHWC, NCHW]
BiasAddV1:
  inputs: value bias
  outputs: output
  attributes: {T: type}
  types: {value: T, bias: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
Binary:
  inputs: a b
  outputs: out
  attributes: {T: type}
  types: {a: T, b: T, out: T}
  dtype: {T: .T}
Bincount:
  inputs: arr size weights
  outputs: bins
  attributes: {T: type}
  types: {arr: int32, size: int32, weights: T, bins: T}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
Bitcast:
  inputs: input
  outputs: output
  attributes: {T: type, type: type}
  types: {input: T, output: type}
  dtype: {T: .T, type: .type}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, type: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64
      int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32 uint64 uint8}
BitwiseAnd:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
BitwiseOr:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
BitwiseXor:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
BlockLSTM:
  inputs: seq_len_max x cs_prev h_prev w wci wcf wco b
  outputs: i cs f o ci co h
  attributes: {forget_bias: 'float?', cell_clip: 'float?', use_peephole: bool = false, T: type}
  types: {seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T,
    ci: T, co: T, h: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
BlockLSTMGrad:
  inputs: seq_len_max x cs_prev h_prev w wci wcf wco b i cs f o ci co h cs_grad h_grad
  outputs: x_grad cs_prev_grad h_prev_grad w_grad wci_grad wcf_grad wco_grad b_grad
  attributes: {use_peephole: bool, T: type}
  types: {seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T,
    ci: T, co: T, h: T, cs_grad: T, h_grad: T, x_grad: T, cs_prev_grad: T, h_prev_grad: T, w_grad: T, wci_grad: T, wcf_grad: T,
    wco_grad: T, b_grad: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
BlockLSTMGradV2:
  inputs: seq_len_max x cs_prev h_prev w wci wcf wco b i cs f o ci co h cs_grad h_grad
  outputs: x_grad cs_prev_grad h_prev_grad w_grad wci_grad wcf_grad wco_grad b_grad
  attributes: {use_peephole: bool, T: type}
  types: {seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T,
    ci: T, co: T, h: T, cs_grad: T, h_grad: T, x_grad: T, cs_prev_grad: T, h_prev_grad: T, w_grad: T, wci_grad: T, wcf_grad: T,
    wco_grad: T, b_grad: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
BlockLSTMV2:
  inputs: seq_len_max x cs_prev h_prev w wci wcf wco b
  outputs: i cs f o ci co h
  attributes: {cell_clip: 'float?', use_peephole: bool = false, T: type}
  types: {seq_len_max: int64, x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T,
    ci: T, co: T, h: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
BoostedTreesAggregateStats:
  inputs: node_ids gradients hessians feature
  outputs: stats_summary
  attributes: {max_splits: int, num_buckets: int}
  types: {node_ids: int32, gradients: float32, hessians: float32, feature: int32, stats_summary: float32}
  least: {max_splits: 1, num_buckets: 1}
BoostedTreesBucketize:
  inputs: float_values*num_features bucket_boundaries*num_features
  outputs: buckets*num_features
  attributes: {num_features: int}
  types: {float_values: float32, bucket_boundaries: float32, buckets: int32}
  least: {num_features: 0}
BoostedTreesCalculateBestFeatureSplit:
  inputs: node_id_range stats_summary l1 l2 tree_complexity min_node_weight
  outputs: node_ids gains feature_dimensions thresholds left_node_contribs right_node_contribs split_with_default_directions
  attributes: {logits_dimension: int, split_type: string = "inequality"}
  types: {node_id_range: int32, stats_summary: float32, l1: float32, l2: float32, tree_complexity: float32, min_node_weight: float32,
    node_ids: int32, gains: float32, feature_dimensions: int32, thresholds: int32, left_node_contribs: float32, right_node_contribs: float32,
    split_with_default_directions: string}
  choices:
    split_type: [inequality, equality]
  least: {logits_dimension: 1}
BoostedTreesCalculateBestFeatureSplitV2:
  inputs: node_id_range stats_summaries_list*num_features split_types candidate_feature_ids l1 l2 tree_complexity min_node_weight
  outputs: node_ids gains feature_ids feature_dimensions thresholds left_node_contribs right_node_contribs split_with_default_directions
  attributes: {num_features: int, logits_dimension: int}
  types: {node_id_range: int32, stats_summaries_list: float32, split_types: string, candidate_feature_ids: int32, l1: float32,
    l2: float32, tree_complexity: float32, min_node_weight: float32, node_ids: int32, gains: float32, feature_ids: int32,
    feature_dimensions: int32, thresholds: int32, left_node_contribs: float32, right_node_contribs: float32, split_with_default_directions: string}
  least: {num_features: 1, logits_dimension: 1}
BoostedTreesCalculateBestGainsPerFeature:
  inputs: node_id_range stats_summary_list*num_features l1 l2 tree_complexity min_node_weight
  outputs: node_ids_list*num_features gains_list*num_features thresholds_list*num_features left_node_contribs_list*num_features
    right_node_contribs_list*num_features
  attributes: {max_splits: int, num_features: int}
  types: {node_id_range: int32, stats_summary_list: float32, l1: float32, l2: float32, tree_complexity: float32, min_node_weight: float32,
    node_ids_list: int32, gains_list: float32, thresholds_list: int32, left_node_contribs_list: float32, right_node_contribs_list: float32}
  least: {max_splits: 1, num_features: 1}
BoostedTreesCenterBias:
  inputs: tree_ensemble_handle mean_gradients mean_hessians l1 l2
  outputs: continue_centering
  types: {tree_ensemble_handle: resource, mean_gradients: float32, mean_hessians: float32, l1: float32, l2: float32, continue_centering: bool}
  effects: true
BoostedTreesCreateEnsemble:
  inputs: tree_ensemble_handle stamp_token tree_ensemble_serialized
  outputs: ''
  types: {tree_ensemble_handle: resource, stamp_token: int64, tree_ensemble_serialized: string}
  effects: true
BoostedTreesCreateQuantileStreamResource:
  inputs: quantile_stream_resource_handle epsilon num_streams
  outputs: ''
  attributes: {max_elements: int = 1099511627776}
  types: {quantile_stream_resource_handle: resource, epsilon: float32, num_streams: int64}
  effects: true
BoostedTreesDeserializeEnsemble:
  inputs: tree_ensemble_handle stamp_token tree_ensemble_serialized
  outputs: ''
  types: {tree_ensemble_handle: resource, stamp_token: int64, tree_ensemble_serialized: string}
  effects: true
BoostedTreesEnsembleResourceHandleOp:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = ""}
  types: {resource: resource}
  effects: true
BoostedTreesExampleDebugOutputs:
  inputs: tree_ensemble_handle bucketized_features*num_bucketized_features
  outputs: examples_debug_outputs_serialized
  attributes: {num_bucketized_features: int, logits_dimension: int}
  types: {tree_ensemble_handle: resource, bucketized_features: int32, examples_debug_outputs_serialized: string}
  least: {num_bucketized_features: 1}
  effects: true
BoostedTreesFlushQuantileSummaries:
  inputs: quantile_stream_resource_handle
  outputs: summaries*num_features
  attributes: {num_features: int}
  types: {quantile_stream_resource_handle: resource, summaries: float32}
  least: {num_features: 0}
  effects: true
BoostedTreesGetEnsembleStates:
  inputs: tree_ensemble_handle
  outputs: stamp_token num_trees num_finalized_trees num_attempted_layers last_layer_nodes_range
  types: {tree_ensemble_handle: resource, stamp_token: int64, num_trees: int32, num_finalized_trees: int32, num_attempted_layers: int32,
    last_layer_nodes_range: int32}
  effects: true
BoostedTreesMakeQuantileSummaries:
  inputs: float_values*num_features example_weights epsilon
  outputs: summaries*num_features
  attributes: {num_features: int}
  types: {float_values: float32, example_weights: float32, epsilon: float32, summaries: float32}
  least: {num_features: 0}
BoostedTreesMakeStatsSummary:
  inputs: node_ids gradients hessians bucketized_features_list*num_features
  outputs: stats_summary
  attributes: {max_splits: int, num_buckets: int, num_features: int}
  types: {node_ids: int32, gradients: float32, hessians: float32, bucketized_features_list: int32, stats_summary: float32}
  least: {max_splits: 1, num_buckets: 1, num_features: 1}
BoostedTreesPredict:
  inputs: tree_ensemble_handle bucketized_features*num_bucketized_features
  outputs: logits
  attributes: {num_bucketized_features: int, logits_dimension: int}
  types: {tree_ensemble_handle: resource, bucketized_features: int32, logits: float32}
  least: {num_bucketized_features: 1}
  effects: true
BoostedTreesQuantileStreamResourceAddSummaries:
  inputs: quantile_stream_resource_handle summaries*num_features
  outputs: ''
  attributes: {num_features: int}
  types: {quantile_stream_resource_handle: resource, summaries: float32}
  least: {num_features: 0}
  effects: true
BoostedTreesQuantileStreamResourceDeserialize:
  inputs: quantile_stream_resource_handle bucket_boundaries*num_streams
  outputs: ''
  attributes: {num_streams: int}
  types: {quantile_stream_resource_handle: resource, bucket_boundaries: float32}
  least: {num_streams: 1}
  effects: true
BoostedTreesQuantileStreamResourceFlush:
  inputs: quantile_stream_resource_handle num_buckets
  outputs: ''
  attributes: {generate_quantiles: bool = false}
  types: {quantile_stream_resource_handle: resource, num_buckets: int64}
  effects: true
BoostedTreesQuantileStreamResourceGetBucketBoundaries:
  inputs: quantile_stream_resource_handle
  outputs: bucket_boundaries*num_features
  attributes: {num_features: int}
  types: {quantile_stream_resource_handle: resource, bucket_boundaries: float32}
  least: {num_features: 0}
  effects: true
BoostedTreesQuantileStreamResourceHandleOp:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = ""}
  types: {resource: resource}
  effects: true
BoostedTreesSerializeEnsemble:
  inputs: tree_ensemble_handle
  outputs: stamp_token tree_ensemble_serialized
  types: {tree_ensemble_handle: resource, stamp_token: int64, tree_ensemble_serialized: string}
  effects: true
BoostedTreesSparseAggregateStats:
  inputs: node_ids gradients hessians feature_indices feature_values feature_shape
  outputs: stats_summary_indices stats_summary_values stats_summary_shape
  attributes: {max_splits: int, num_buckets: int}
  types: {node_ids: int32, gradients: float32, hessians: float32, feature_indices: int32, feature_values: int32, feature_shape: int32,
    stats_summary_indices: int32, stats_summary_values: float32, stats_summary_shape: int32}
  least: {max_splits: 1, num_buckets: 1}
BoostedTreesSparseCalculateBestFeatureSplit:
  inputs: node_id_range stats_summary_indices stats_summary_values stats_summary_shape l1 l2 tree_complexity min_node_weight
  outputs: node_ids gains feature_dimensions thresholds left_node_contribs right_node_contribs split_with_default_directions
  attributes: {logits_dimension: int, split_type: string = "inequality"}
  types: {node_id_range: int32, stats_summary_indices: int32, stats_summary_values: float32, stats_summary_shape: int32,
    l1: float32, l2: float32, tree_complexity: float32, min_node_weight: float32, node_ids: int32, gains: float32, feature_dimensions: int32,
    thresholds: int32, left_node_contribs: float32, right_node_contribs: float32, split_with_default_directions: string}
  choices:
    split_type: [inequality]
  least: {logits_dimension: 1}
BoostedTreesTrainingPredict:
  inputs: tree_ensemble_handle cached_tree_ids cached_node_ids bucketized_features*num_bucketized_features
  outputs: partial_logits tree_ids node_ids
  attributes: {num_bucketized_features: int, logits_dimension: int}
  types: {tree_ensemble_handle: resource, cached_tree_ids: int32, cached_node_ids: int32, bucketized_features: int32,
    partial_logits: float32, tree_ids: int32, node_ids: int32}
  least: {num_bucketized_features: 1}
  effects: true
BoostedTreesUpdateEnsemble:
  inputs: tree_ensemble_handle feature_ids node_ids*num_features gains*num_features thresholds*num_features left_node_contribs*num_features
    right_node_contribs*num_features max_depth learning_rate
  outputs: ''
  attributes: {pruning_mode: int, num_features: int}
  types: {tree_ensemble_handle: resource, feature_ids: int32, node_ids: int32, gains: float32, thresholds: int32, left_node_contribs: float32,
    right_node_contribs: float32, max_depth: int32, learning_rate: float32}
  least: {pruning_mode: 0, num_features: 0}
  effects: true
BoostedTreesUpdateEnsembleV2:
  inputs: tree_ensemble_handle feature_ids*num_groups dimension_ids*num_features node_ids*num_features gains*num_features
    thresholds*num_features left_node_contribs*num_features right_node_contribs*num_features split_types*num_features
    max_depth learning_rate pruning_mode
  outputs: ''
  attributes: {num_features: int, logits_dimension: int = 1, num_groups: int = 1}
  types: {tree_ensemble_handle: resource, feature_ids: int32, dimension_ids: int32, node_ids: int32, gains: float32, thresholds: int32,
    left_node_contribs: float32, right_node_contribs: float32, split_types: string, max_depth: int32, learning_rate: float32,
    pruning_mode: int32}
  least: {num_features: 0, num_groups: 1}
  effects: true
BroadcastArgs:
  inputs: s0 s1
  outputs: r0
  attributes: {T: type = 3}
  types: {s0: T, s1: T, r0: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
BroadcastGradientArgs:
  inputs: s0 s1
  outputs: r0 r1
  attributes: {T: type = 3}
  types: {s0: T, s1: T, r0: T, r1: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
BroadcastTo:
  inputs: input shape
  outputs: output
  attributes: {T: type, Tidx: type = 3}
  types: {input: T, shape: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
Bucketize:
  inputs: input
  outputs: output
  attributes: {T: type, boundaries: floats}
  types: {input: T, output: int32}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
BytesProducedStatsDataset:
  inputs: input_dataset tag
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, tag: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
CSRSparseMatrixComponents:
  inputs: csr_sparse_matrix index
  outputs: row_ptrs col_inds values
  attributes: {type: type}
  types: {csr_sparse_matrix: variant, index: int32, row_ptrs: int32, col_inds: int32, values: type}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
CSRSparseMatrixToDense:
  inputs: sparse_input
  outputs: dense_output
  attributes: {type: type}
  types: {sparse_input: variant, dense_output: type}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
CSRSparseMatrixToSparseTensor:
  inputs: sparse_matrix
  outputs: indices values dense_shape
  attributes: {type: type}
  types: {sparse_matrix: variant, indices: int64, values: type, dense_shape: int64}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
CSVDataset:
  inputs: filenames compression_type buffer_size header field_delim use_quote_delim na_value select_cols record_defaults*output_types
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {filenames: string, compression_type: string, buffer_size: int64, header: bool, field_delim: string, use_quote_delim: bool,
    na_value: string, select_cols: int64, record_defaults: output_types, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
CSVDatasetV2:
  inputs: filenames compression_type buffer_size header field_delim use_quote_delim na_value select_cols record_defaults*output_types
    exclude_cols
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {filenames: string, compression_type: string, buffer_size: int64, header: bool, field_delim: string, use_quote_delim: bool,
    na_value: string, select_cols: int64, record_defaults: output_types, exclude_cols: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
CTCBeamSearchDecoder:
  inputs: inputs sequence_length
  outputs: decoded_indices*top_paths decoded_values*top_paths decoded_shape*top_paths log_probability
  attributes: {beam_width: int, top_paths: int, merge_repeated: bool = true, T: type = 1}
  types: {inputs: T, sequence_length: int32, decoded_indices: int64, decoded_values: int64, decoded_shape: int64, log_probability: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
  least: {beam_width: 1, top_paths: 1}
CTCGreedyDecoder:
  inputs: inputs sequence_length
  outputs: decoded_indices decoded_values decoded_shape log_probability
  attributes: {merge_repeated: bool = false, blank_index: int = -1, T: type = 1}
  types: {inputs: T, sequence_length: int32, decoded_indices: int64, decoded_values: int64, decoded_shape: int64, log_probability: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
CTCLoss:
  inputs: inputs labels_indices labels_values sequence_length
  outputs: loss gradient
  attributes: {preprocess_collapse_repeated: bool = false, ctc_merge_repeated: bool = true, ignore_longer_outputs_than_inputs: bool
      = false, T: type = 1}
  types: {inputs: T, labels_indices: int64, labels_values: int32, sequence_length: int32, loss: T, gradient: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
CTCLossV2:
  inputs: inputs labels_indices labels_values sequence_length
  outputs: loss gradient
  attributes: {preprocess_collapse_repeated: bool = false, ctc_merge_repeated: bool = true, ignore_longer_outputs_than_inputs: bool
      = false}
  types: {inputs: float32, labels_indices: int64, labels_values: int32, sequence_length: int32, loss: float32, gradient: float32}
CacheDataset:
  inputs: input_dataset filename
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, filename: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
CacheDatasetV2:
  inputs: input_dataset filename cache
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, filename: string, cache: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
CalibrationStatisticsSaver:
  inputs: args*Tin
  outputs: ''
  attributes: {Tin: types, ids: strings, calibration_methods: ints, output_file_path: string}
  types: {args: Tin}
  least: {Tin: 0, ids: 1, calibration_methods: 1}
  effects: true
Case:
  inputs: branch_index input*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, branches: funcs, output_shapes: 'shapes?'}
  types: {branch_index: int32, input: Tin, output: Tout}
  least: {Tin: 0, Tout: 0, branches: 1}
  effects: true
Cast:
  inputs: x
  outputs: y
  attributes: {SrcT: type, DstT: type, Truncate: bool = false}
  types: {x: SrcT, y: DstT}
  dtype: {SrcT: .SrcT, DstT: .DstT}
Ceil:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
CheckNumerics:
  inputs: tensor
  outputs: output
  attributes: {T: type, message: string}
  types: {tensor: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  effects: true
CheckNumericsV2:
  inputs: tensor
  outputs: output
  attributes: {T: type, message: string}
  types: {tensor: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  effects: true
CheckPinned:
  inputs: tensor
  outputs: output
  attributes: {T: type}
  types: {tensor: T, output: T}
  dtype: {T: .T}
Cholesky:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
CholeskyGrad:
  inputs: l grad
  outputs: output
  attributes: {T: type}
  types: {l: T, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
ChooseFastestBranchDataset:
  inputs: input_dataset ratio_numerator ratio_denominator other_arguments*Targuments
  outputs: handle
  attributes: {Targuments: types, num_elements_per_branch: int, branches: funcs, other_arguments_lengths: ints, output_types: types,
    output_shapes: shapes}
  types: {input_dataset: variant, ratio_numerator: int64, ratio_denominator: int64, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, num_elements_per_branch: 1, branches: 1, other_arguments_lengths: 1, output_types: 1, output_shapes: 1}
ChooseFastestDataset:
  inputs: input_datasets*N
  outputs: handle
  attributes: {N: int, num_experiments: int, output_types: types, output_shapes: shapes}
  types: {input_datasets: variant, handle: variant}
  least: {N: 2, output_types: 1, output_shapes: 1}
ClipByValue:
  inputs: t clip_value_min clip_value_max
  outputs: output
  attributes: {T: type}
  types: {t: T, clip_value_min: T, clip_value_max: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
CloseSummaryWriter:
  inputs: writer
  outputs: ''
  types: {writer: resource}
  effects: true
CollateTPUEmbeddingMemory:
  inputs: memory_configs*N
  outputs: merged_memory_config
  attributes: {N: int}
  types: {memory_configs: string, merged_memory_config: string}
  least: {N: 1}
  effects: true
CollectiveAllToAllV2:
  inputs: input group_size group_key instance_key ordering_token*Nordering_token
  outputs: data
  attributes: {T: type, communication_hint: string = "auto", timeout_seconds: 'float?', is_stateless: bool = false, Nordering_token: int
      = 0}
  types: {input: T, group_size: int32, group_key: int32, instance_key: int32, ordering_token: resource, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  least: {Nordering_token: 0}
  effects: true
CollectiveAllToAllV3:
  inputs: input communicator group_assignment
  outputs: data
  attributes: {T: type, timeout_seconds: 'float?'}
  types: {input: T, communicator: resource, group_assignment: int32, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  effects: true
CollectiveAssignGroupV2:
  inputs: group_assignment device_index base_key
  outputs: group_size group_key
  types: {group_assignment: int32, device_index: int32, base_key: int32, group_size: int32, group_key: int32}
  effects: true
CollectiveBcastRecv:
  inputs: ''
  outputs: data
  attributes: {T: type, group_size: int, group_key: int, instance_key: int, shape: shape, communication_hint: string =
      "auto", timeout_seconds: 'float?'}
  types: {data: T}
  dtype: {T: .T}
  constraints: {T: bool float16 float32 float64 int32 int64}
  effects: true
CollectiveBcastRecvV2:
  inputs: group_size group_key instance_key shape
  outputs: data
  attributes: {T: type, Tshape: type = 3, communication_hint: string = "auto", timeout_seconds: 'float?'}
  types: {group_size: int32, group_key: int32, instance_key: int32, shape: Tshape, data: T}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {T: bool float16 float32 float64 int32 int64, Tshape: int32 int64}
  effects: true
CollectiveBcastSend:
  inputs: input
  outputs: data
  attributes: {T: type, group_size: int, group_key: int, instance_key: int, shape: shape, communication_hint: string =
      "auto", timeout_seconds: 'float?'}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: bool float16 float32 float64 int32 int64}
  effects: true
CollectiveBcastSendV2:
  inputs: input group_size group_key instance_key
  outputs: data
  attributes: {T: type, communication_hint: string = "auto", timeout_seconds: 'float?'}
  types: {input: T, group_size: int32, group_key: int32, instance_key: int32, data: T}
  dtype: {T: .T}
  constraints: {T: bool float16 float32 float64 int32 int64}
  effects: true
CollectiveGather:
  inputs: input
  outputs: data
  attributes: {T: type, group_size: int, group_key: int, instance_key: int, shape: shape, communication_hint: string =
      "auto", timeout_seconds: 'float?'}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  effects: true
CollectiveGatherV2:
  inputs: input group_size group_key instance_key ordering_token*Nordering_token
  outputs: data
  attributes: {T: type, communication_hint: string = "auto", timeout_seconds: 'float?', is_stateless: bool = false, Nordering_token: int
      = 0}
  types: {input: T, group_size: int32, group_key: int32, instance_key: int32, ordering_token: resource, data: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  least: {Nordering_token: 0}
  effects: true
CollectiveInitializeCommunicator:
  inputs: group_key rank group_size
  outputs: communicator
  attributes: {communication_hint: string = "auto", timeout_seconds: 'float?'}
  types: {group_key: int32, rank: int32, group_size: int32, communicator: resource}
  effects: true
CollectivePermute:
  inputs: input source_target_pairs
  outputs: output
  attributes: {T: type}
  types: {input: T, source_target_pairs: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
CollectiveReduce:
  inputs: input
  outputs: data
  attributes: {T: type, group_size: int, group_key: int, instance_key: int, merge_op: string, final_op: string, subdiv_offsets: ints,
    wait_for: 'ints?', communication_hint: string = "auto", timeout_seconds: 'float?'}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  choices:
    merge_op: [Min, Max, Mul, Add]
    final_op: [Id, Div]
  effects: true
CollectiveReduceScatterV2:
  inputs: input group_size group_key instance_key ordering_token*Nordering_token
  outputs: data
  attributes: {T: type, merge_op: string, final_op: string, communication_hint: string = "auto", timeout_seconds: 'float?',
    is_stateless: bool = false, Nordering_token: int = 0, max_subdivs_per_device: int = -1}
  types: {input: T, group_size: int32, group_key: int32, instance_key: int32, ordering_token: resource, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  choices:
    merge_op: [Min, Max, Mul, Add]
    final_op: [Id, Div]
  least: {Nordering_token: 0}
  effects: true
CollectiveReduceV2:
  inputs: input group_size group_key instance_key ordering_token*Nordering_token
  outputs: data
  attributes: {T: type, merge_op: string, final_op: string, communication_hint: string = "auto", timeout_seconds: 'float?',
    is_stateless: bool = false, Nordering_token: int = 0, max_subdivs_per_device: int = -1}
  types: {input: T, group_size: int32, group_key: int32, instance_key: int32, ordering_token: resource, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  choices:
    merge_op: [Min, Max, Mul, Add]
    final_op: [Id, Div]
  least: {Nordering_token: 0}
  effects: true
CollectiveReduceV3:
  inputs: input communicator group_assignment
  outputs: data
  attributes: {T: type, reduction: string, timeout_seconds: 'float?'}
  types: {input: T, communicator: resource, group_assignment: int32, data: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
  choices:
    reduction: [Min, Max, Mul, Add]
  effects: true
CombinedNonMaxSuppression:
  inputs: boxes scores max_output_size_per_class max_total_size iou_threshold score_threshold
  outputs: nmsed_boxes nmsed_scores nmsed_classes valid_detections
  attributes: {pad_per_class: bool = false, clip_boxes: bool = true}
  types: {boxes: float32, scores: float32, max_output_size_per_class: int32, max_total_size: int32, iou_threshold: float32,
    score_threshold: float32, nmsed_boxes: float32, nmsed_scores: float32, nmsed_classes: float32, valid_detections: int32}
Complex:
  inputs: real imag
  outputs: out
  attributes: {T: type = 1, Tout: type = 8}
  types: {real: T, imag: T, out: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: float32 float64, Tout: complex128 complex64}
ComplexAbs:
  inputs: x
  outputs: y
  attributes: {T: type = 8, Tout: type = 1}
  types: {x: T, y: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
ComplexStruct:
  inputs: ''
  outputs: a*n_a b*n_b c*t_c
  attributes: {n_a: int, n_b: int, t_c: types}
  types: {a: int32, b: int64, c: t_c}
  least: {n_a: 0, n_b: 0, t_c: 0}
CompositeTensorVariantFromComponents:
  inputs: components*Tcomponents
  outputs: encoded
  attributes: {metadata: string, Tcomponents: types}
  types: {components: Tcomponents, encoded: variant}
  least: {Tcomponents: 0}
CompositeTensorVariantToComponents:
  inputs: encoded
  outputs: components*Tcomponents
  attributes: {metadata: string, Tcomponents: types}
  types: {encoded: variant, components: Tcomponents}
  least: {Tcomponents: 0}
CompressElement:
  inputs: components*input_types
  outputs: compressed
  attributes: {input_types: types}
  types: {components: input_types, compressed: variant}
  least: {input_types: 1}
ComputeAccidentalHits:
  inputs: true_classes sampled_candidates
  outputs: indices ids weights
  attributes: {num_true: int, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, indices: int32, ids: int64, weights: float32}
ComputeBatchSize:
  inputs: input_dataset
  outputs: batch_size
  types: {input_dataset: variant, batch_size: int64}
ComputeDedupDataSize:
  inputs: ''
  outputs: num_elements
  attributes: {config: string}
  types: {num_elements: int32}
  effects: true
ComputeDedupDataSizeV2:
  inputs: ''
  outputs: num_elements
  attributes: {config: string, embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string}
  types: {num_elements: int32}
  effects: true
ComputeDedupDataTupleMask:
  inputs: ''
  outputs: output_shape
  attributes: {config: string}
  types: {output_shape: int32}
  effects: true
ComputeDedupDataTupleMaskV2:
  inputs: ''
  outputs: output_shape
  attributes: {config: string, embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string}
  types: {output_shape: int32}
  effects: true
Concat:
  inputs: concat_dim values*N
  outputs: output
  attributes: {N: int, T: type}
  types: {concat_dim: int32, values: T, output: T}
  dtype: {T: .T}
  least: {N: 2}
ConcatOffset:
  inputs: concat_dim shape*N
  outputs: offset*N
  attributes: {N: int, shape_type: type = 3}
  types: {concat_dim: int32, shape: shape_type, offset: shape_type}
  dtype: {shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
  least: {N: 2}
ConcatV2:
  inputs: values*N axis
  outputs: output
  attributes: {N: int, T: type, Tidx: type = 3}
  types: {values: T, axis: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {N: 2}
ConcatenateDataset:
  inputs: input_dataset another_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, another_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ConditionalAccumulator:
  inputs: ''
  outputs: handle
  attributes: {dtype: type, shape: shape, container: string = "", shared_name: string = "", reduction_type: string = "MEAN"}
  types: {handle: string}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  choices:
    reduction_type: [MEAN, SUM]
  references: handle
  effects: true
ConfigureAndInitializeGlobalTPU:
  inputs: ''
  outputs: output
  attributes: {use_tfrt_host_runtime: bool = true}
  types: {output: int32}
  effects: true
ConfigureDistributedTPU:
  inputs: ''
  outputs: topology
  attributes: {embedding_config: string = "", tpu_embedding_config: string = "", is_global_init: bool = false, enable_whole_mesh_compilations: bool
      = false, compilation_failure_closes_chips: bool = true, tpu_cancellation_closes_chips: int = 0}
  types: {topology: string}
  effects: true
ConfigureTPUEmbedding:
  inputs: ''
  outputs: ''
  attributes: {config: string}
  effects: true
ConfigureTPUEmbeddingHost:
  inputs: common_config memory_config
  outputs: network_config
  attributes: {config: string}
  types: {common_config: string, memory_config: string, network_config: string}
  effects: true
ConfigureTPUEmbeddingMemory:
  inputs: common_config
  outputs: memory_config
  types: {common_config: string, memory_config: string}
  effects: true
Conj:
  inputs: input
  outputs: output
  attributes: {T: type = 8}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 variant}
ConjugateTranspose:
  inputs: x perm
  outputs: y
  attributes: {T: type, Tperm: type = 3}
  types: {x: T, perm: Tperm, y: T}
  dtype: {T: .T, Tperm: .Tperm}
  constraints: {Tperm: int32 int64}
ConnectTPUEmbeddingHosts:
  inputs: network_configs*N
  outputs: ''
  attributes: {N: int}
  types: {network_configs: string}
  least: {N: 1}
  effects: true
Const:
  inputs: ''
  outputs: output
  attributes: {value: tensor, dtype: type}
  types: {output: dtype}
  dtype: {dtype: .dtype}
ConstructionFails: {inputs: '', outputs: ''}
ConsumeMutexLock:
  inputs: mutex_lock
  outputs: ''
  types: {mutex_lock: variant}
  effects: true
ControlTrigger: {inputs: '', outputs: ''}
Conv:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string = "CHANNELS_LAST",
    dilations: 'ints?', batch_dims: int = 1, groups: int = 1}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [CHANNELS_FIRST, CHANNELS_LAST]
Conv2D:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Conv2DBackpropFilter:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Conv2DBackpropFilterV2:
  inputs: input filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Conv2DBackpropInput:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Conv2DBackpropInputV2:
  inputs: input filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Conv3D:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
Conv3DBackpropFilter:
  inputs: input filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: T, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
  choices:
    padding: [SAME, VALID]
  least: {strides: 5}
Conv3DBackpropFilterV2:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
Conv3DBackpropInput:
  inputs: input filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: T, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
  choices:
    padding: [SAME, VALID]
  least: {strides: 5}
Conv3DBackpropInputV2:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?', Tshape: type
      = 3}
  types: {input_sizes: Tshape, filter: T, out_backprop: T, output: T}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {T: bfloat16 float16 float32 float64, Tshape: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
ConvertToCooTensor:
  inputs: indices_or_row_splits values weights
  outputs: row_ids col_ids gains
  attributes: {sample_count: int, combiner: string}
  types: {indices_or_row_splits: int32, values: int32, weights: float32, row_ids: int32, col_ids: int32, gains: float32}
  least: {sample_count: 1}
  effects: true
ConvertToListOfSparseCoreCooTensors:
  inputs: indices_or_row_splits values weights
  outputs: row_ids_list*num_sc_per_chip col_ids_list*num_sc_per_chip gains_list*num_sc_per_chip
  attributes: {sample_count: int, num_sc_per_chip: int, row_offset: int, col_offset: int, col_shift: int, num_sc_shards: int,
    stacked_table_sample_count: int, combiner: string}
  types: {indices_or_row_splits: int32, values: int32, weights: float32, row_ids_list: int32, col_ids_list: int32, gains_list: float32}
  least: {sample_count: 1, num_sc_per_chip: 1, row_offset: 0, col_offset: 0, col_shift: 0, num_sc_shards: 1, stacked_table_sample_count: 1}
ConvertToSparseCoreCsrWrappedCooTensor:
  inputs: sorted_row_ids_list*num_sc_per_chip sorted_col_ids_list*num_sc_per_chip sorted_gains_list*num_sc_per_chip id_counts_list*num_sc_per_chip
    splits
  outputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains row_pointers_unpadded_size ids_unpadded_size num_minibatches_per_sc
  attributes: {sample_count_per_sc: int, num_replica: int, max_minibatches_per_sc: int, max_ids_per_chip_per_sample: int,
    table_vocab_size: int, feature_width: int, num_sc_per_chip: int, table_name: string, allow_id_dropping: bool}
  types: {sorted_row_ids_list: int32, sorted_col_ids_list: int32, sorted_gains_list: float32, id_counts_list: int32, splits: int64,
    row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, row_pointers_unpadded_size: int32,
    ids_unpadded_size: int32, num_minibatches_per_sc: int32}
  least: {sample_count_per_sc: 1, num_replica: 1, max_minibatches_per_sc: 1, max_ids_per_chip_per_sample: 1, table_vocab_size: 1,
    feature_width: 1, num_sc_per_chip: 1}
Copy:
  inputs: input
  outputs: output
  attributes: {T: type, tensor_name: string = "", debug_ops_spec: 'strings?'}
  types: {input: T, output: T}
  dtype: {T: .T}
CopyHost:
  inputs: input
  outputs: output
  attributes: {T: type, tensor_name: string = "", debug_ops_spec: 'strings?'}
  types: {input: T, output: T}
  dtype: {T: .T}
CopyOp:
  inputs: a
  outputs: b
  attributes: {T: type}
  types: {a: T, b: T}
  dtype: {T: .T}
CopyToMesh:
  inputs: input
  outputs: output
  attributes: {mesh: string, T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
CopyToMeshGrad:
  inputs: input forward_input
  outputs: output
  attributes: {T: type}
  types: {input: T, forward_input: T, output: T}
  dtype: {T: .T}
Cos:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Cosh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
CountUpTo:
  inputs: ref
  outputs: output
  attributes: {limit: int, T: type}
  types: {ref: T, output: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
  references: ref
  effects: true
CreateSummaryDbWriter:
  inputs: writer db_uri experiment_name run_name user_name
  outputs: ''
  types: {writer: resource, db_uri: string, experiment_name: string, run_name: string, user_name: string}
  effects: true
CreateSummaryFileWriter:
  inputs: writer logdir max_queue flush_millis filename_suffix
  outputs: ''
  types: {writer: resource, logdir: string, max_queue: int32, flush_millis: int32, filename_suffix: string}
  effects: true
CropAndResize:
  inputs: image boxes box_ind crop_size
  outputs: crops
  attributes: {T: type, method: string = "bilinear", extrapolation_value: 'float?'}
  types: {image: T, boxes: float32, box_ind: int32, crop_size: int32, crops: float32}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
  choices:
    method: [bilinear, nearest]
CropAndResizeGradBoxes:
  inputs: grads image boxes box_ind
  outputs: output
  attributes: {T: type, method: string = "bilinear"}
  types: {grads: float32, image: T, boxes: float32, box_ind: int32, output: float32}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
  choices:
    method: [bilinear]
CropAndResizeGradImage:
  inputs: grads boxes box_ind image_size
  outputs: output
  attributes: {T: type, method: string = "bilinear"}
  types: {grads: float32, boxes: float32, box_ind: int32, image_size: int32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
  choices:
    method: [bilinear, nearest]
Cross:
  inputs: a b
  outputs: product
  attributes: {T: type}
  types: {a: T, b: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
CrossReplicaSum:
  inputs: input group_assignment
  outputs: output
  attributes: {T: type}
  types: {input: T, group_assignment: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 uint32}
  effects: true
CudnnRNN:
  inputs: input input_h input_c params
  outputs: output output_h output_c reserve_space
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0, is_training: bool = true}
  types: {input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T, reserve_space: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
CudnnRNNBackprop:
  inputs: input input_h input_c params output output_h output_c output_backprop output_h_backprop output_c_backprop reserve_space
  outputs: input_backprop input_h_backprop input_c_backprop params_backprop
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0}
  types: {input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T, output_backprop: T, output_h_backprop: T,
    output_c_backprop: T, reserve_space: T, input_backprop: T, input_h_backprop: T, input_c_backprop: T, params_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
CudnnRNNBackpropV2:
  inputs: input input_h input_c params output output_h output_c output_backprop output_h_backprop output_c_backprop reserve_space
    host_reserved
  outputs: input_backprop input_h_backprop input_c_backprop params_backprop
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0}
  types: {input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T, output_backprop: T, output_h_backprop: T,
    output_c_backprop: T, reserve_space: T, host_reserved: int8, input_backprop: T, input_h_backprop: T, input_c_backprop: T,
    params_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
CudnnRNNBackpropV3:
  inputs: input input_h input_c params sequence_lengths output output_h output_c output_backprop output_h_backprop output_c_backprop
    reserve_space host_reserved
  outputs: input_backprop input_h_backprop input_c_backprop params_backprop
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0, num_proj: int = 0, time_major: bool = true}
  types: {input: T, input_h: T, input_c: T, params: T, sequence_lengths: int32, output: T, output_h: T, output_c: T, output_backprop: T,
    output_h_backprop: T, output_c_backprop: T, reserve_space: T, host_reserved: int8, input_backprop: T, input_h_backprop: T,
    input_c_backprop: T, params_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
CudnnRNNCanonicalToParams:
  inputs: num_layers num_units input_size weights*num_params biases*num_params
  outputs: params
  attributes: {T: type, num_params: int, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string
      = "unidirectional", dropout: 'float?', seed: int = 0, seed2: int = 0}
  types: {num_layers: int32, num_units: int32, input_size: int32, weights: T, biases: T, params: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  least: {num_params: 1}
CudnnRNNCanonicalToParamsV2:
  inputs: num_layers num_units input_size weights*num_params_weights biases*num_params_biases
  outputs: params
  attributes: {T: type, num_params_weights: int, num_params_biases: int, rnn_mode: string = "lstm", input_mode: string
      = "linear_input", direction: string = "unidirectional", dropout: 'float?', seed: int = 0, seed2: int = 0, num_proj: int
      = 0}
  types: {num_layers: int32, num_units: int32, input_size: int32, weights: T, biases: T, params: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  least: {num_params_weights: 1, num_params_biases: 1}
CudnnRNNParamsSize:
  inputs: num_layers num_units input_size
  outputs: params_size
  attributes: {T: type, S: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0, num_proj: int = 0}
  types: {num_layers: int32, num_units: int32, input_size: int32, params_size: S}
  dtype: {T: .T, S: .S}
  constraints: {T: bfloat16 float16 float32 float64, S: int32 int64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
CudnnRNNParamsToCanonical:
  inputs: num_layers num_units input_size params
  outputs: weights*num_params biases*num_params
  attributes: {T: type, num_params: int, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string
      = "unidirectional", dropout: 'float?', seed: int = 0, seed2: int = 0}
  types: {num_layers: int32, num_units: int32, input_size: int32, params: T, weights: T, biases: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  least: {num_params: 1}
CudnnRNNParamsToCanonicalV2:
  inputs: num_layers num_units input_size params
  outputs: weights*num_params_weights biases*num_params_biases
  attributes: {T: type, num_params_weights: int, num_params_biases: int, rnn_mode: string = "lstm", input_mode: string
      = "linear_input", direction: string = "unidirectional", dropout: 'float?', seed: int = 0, seed2: int = 0, num_proj: int
      = 0}
  types: {num_layers: int32, num_units: int32, input_size: int32, params: T, weights: T, biases: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  least: {num_params_weights: 1, num_params_biases: 1}
CudnnRNNV2:
  inputs: input input_h input_c params
  outputs: output output_h output_c reserve_space host_reserved
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0, is_training: bool = true}
  types: {input: T, input_h: T, input_c: T, params: T, output: T, output_h: T, output_c: T, reserve_space: T, host_reserved: int8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
CudnnRNNV3:
  inputs: input input_h input_c params sequence_lengths
  outputs: output output_h output_c reserve_space host_reserved
  attributes: {T: type, rnn_mode: string = "lstm", input_mode: string = "linear_input", direction: string = "unidirectional",
    dropout: 'float?', seed: int = 0, seed2: int = 0, num_proj: int = 0, is_training: bool = true, time_major: bool =
      true}
  types: {input: T, input_h: T, input_c: T, params: T, sequence_lengths: int32, output: T, output_h: T, output_c: T, reserve_space: T,
    host_reserved: int8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    rnn_mode: [rnn_relu, rnn_tanh, lstm, gru]
    input_mode: [linear_input, skip_input, auto_select]
    direction: [unidirectional, bidirectional]
  effects: true
Cumprod:
  inputs: x axis
  outputs: out
  attributes: {exclusive: bool = false, reverse: bool = false, T: type, Tidx: type = 3}
  types: {x: T, axis: Tidx, out: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
Cumsum:
  inputs: x axis
  outputs: out
  attributes: {exclusive: bool = false, reverse: bool = false, T: type, Tidx: type = 3}
  types: {x: T, axis: Tidx, out: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
CumulativeLogsumexp:
  inputs: x axis
  outputs: out
  attributes: {exclusive: bool = false, reverse: bool = false, T: type, Tidx: type = 3}
  types: {x: T, axis: Tidx, out: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64}
CustomAggregator:
  inputs: input
  outputs: output min max histogram
  attributes: {id: string, calibration_method: int = 0, num_bins: int = 0, min_percentile: 'float?', max_percentile: 'float?'}
  types: {input: float32, output: float32, min: float32, max: float32, histogram: int64}
DTensorAllGather:
  inputs: input
  outputs: output
  attributes: {T: type, input_layout: string, output_layout: string}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
DTensorAllReduce:
  inputs: input group_assignment
  outputs: output
  attributes: {T: type, reduce_op: string, device_type: string}
  types: {input: T, group_assignment: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
  choices:
    reduce_op: [Min, Max, Mul, Add, Mean, Any, All]
DTensorAllScatter:
  inputs: input
  outputs: output
  attributes: {T: type, input_layout: string, output_layout: string}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 int8 string uint32 uint64 uint8}
DTensorAllToAll:
  inputs: input
  outputs: output
  attributes: {T: type, input_layout: string, output_layout: string}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 uint32}
DTensorReduceScatter:
  inputs: input group_assignment scatter_dimension
  outputs: output
  attributes: {T: type, reduce_op: string, device_type: string}
  types: {input: T, group_assignment: int32, scatter_dimension: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 int32 int64 uint32}
  choices:
    reduce_op: [Min, Max, Mul, Add, Mean, Any, All]
DTensorRestoreV2:
  inputs: prefix tensor_names shape_and_slices
  outputs: tensors*dtypes
  attributes: {input_shapes: shapes, input_layouts: strings, dtypes: types}
  types: {prefix: string, tensor_names: string, shape_and_slices: string, tensors: dtypes}
  least: {dtypes: 1}
  effects: true
DTensorSetGlobalTPUArray:
  inputs: topology
  outputs: ''
  types: {topology: string}
  effects: true
DataFormatDimMap:
  inputs: x
  outputs: y
  attributes: {T: type = 3, src_format: string = "NHWC", dst_format: string = "NCHW"}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
DataFormatVecPermute:
  inputs: x
  outputs: y
  attributes: {T: type = 3, src_format: string = "NHWC", dst_format: string = "NCHW"}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
DataServiceDataset:
  inputs: dataset_id processing_mode address protocol job_name max_outstanding_requests iteration_counter
  outputs: handle
  attributes: {task_refresh_interval_hint_ms: int = -1, output_types: types, output_shapes: shapes, data_transfer_protocol: string
      = "", target_workers: string = "AUTO", cross_trainer_cache_options: string = ""}
  types: {dataset_id: int64, processing_mode: string, address: string, protocol: string, job_name: string, max_outstanding_requests: int64,
    iteration_counter: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
DataServiceDatasetV2:
  inputs: dataset_id processing_mode address protocol job_name consumer_index num_consumers max_outstanding_requests iteration_counter
  outputs: handle
  attributes: {task_refresh_interval_hint_ms: int = -1, output_types: types, output_shapes: shapes, data_transfer_protocol: string
      = "", target_workers: string = "AUTO", cross_trainer_cache_options: string = ""}
  types: {dataset_id: int64, processing_mode: string, address: string, protocol: string, job_name: string, consumer_index: int64,
    num_consumers: int64, max_outstanding_requests: int64, iteration_counter: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
DataServiceDatasetV3:
  inputs: dataset_id processing_mode address protocol job_name consumer_index num_consumers max_outstanding_requests iteration_counter
  outputs: handle
  attributes: {task_refresh_interval_hint_ms: int = -1, output_types: types, output_shapes: shapes, data_transfer_protocol: string
      = "", target_workers: string = "AUTO", uncompress: bool = false, uncompress_fn: func, cross_trainer_cache_options: string
      = ""}
  types: {dataset_id: int64, processing_mode: string, address: string, protocol: string, job_name: string, consumer_index: int64,
    num_consumers: int64, max_outstanding_requests: int64, iteration_counter: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
DataServiceDatasetV4:
  inputs: dataset_id processing_mode address protocol job_name consumer_index num_consumers max_outstanding_requests iteration_counter
  outputs: handle
  attributes: {task_refresh_interval_hint_ms: int = -1, output_types: types, output_shapes: shapes, data_transfer_protocol: string
      = "", target_workers: string = "AUTO", uncompress: bool = false, uncompress_fn: func, cross_trainer_cache_options: string
      = ""}
  types: {dataset_id: string, processing_mode: string, address: string, protocol: string, job_name: string, consumer_index: int64,
    num_consumers: int64, max_outstanding_requests: int64, iteration_counter: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
DatasetCardinality:
  inputs: input_dataset
  outputs: cardinality
  attributes: {cardinality_options: string = ""}
  types: {input_dataset: variant, cardinality: int64}
DatasetFingerprint:
  inputs: input_dataset
  outputs: fingerprint
  types: {input_dataset: variant, fingerprint: uint64}
DatasetFromGraph:
  inputs: graph_def
  outputs: handle
  types: {graph_def: string, handle: variant}
DatasetToGraph:
  inputs: input_dataset
  outputs: graph
  attributes: {stateful_whitelist: 'strings?', allow_stateful: bool = false, strip_device_assignment: bool = false}
  types: {input_dataset: variant, graph: string}
  least: {stateful_whitelist: 0}
DatasetToGraphV2:
  inputs: input_dataset
  outputs: graph
  attributes: {external_state_policy: int = 0, strip_device_assignment: bool = false}
  types: {input_dataset: variant, graph: string}
DatasetToSingleElement:
  inputs: dataset
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {dataset: variant, components: output_types}
  least: {output_types: 1, output_shapes: 1}
  effects: true
DatasetToTFRecord:
  inputs: input_dataset filename compression_type
  outputs: ''
  types: {input_dataset: variant, filename: string, compression_type: string}
  effects: true
Dawsn:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
DebugGradientIdentity:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
DebugGradientRefIdentity:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  references: input output
  effects: true
DebugIdentity:
  inputs: input
  outputs: output
  attributes: {T: type, device_name: string = "", tensor_name: string = "", debug_urls: 'strings?', gated_grpc: bool =
      false}
  types: {input: T, output: T}
  dtype: {T: .T}
DebugIdentityV2:
  inputs: input
  outputs: output
  attributes: {T: type, tfdbg_context_id: string = "", op_name: string = "", output_slot: int = -1, tensor_debug_mode: int
      = -1, debug_urls: 'strings?', circular_buffer_size: int = 1000, tfdbg_run_id: string = ""}
  types: {input: T, output: T}
  dtype: {T: .T}
  effects: true
DebugIdentityV3:
  inputs: input
  outputs: output
  attributes: {T: type, device_name: string = "", tensor_name: string = "", io_of_node: string = "", is_input: bool =
      false, io_index: int = -1, debug_urls: 'strings?', gated_grpc: bool = false}
  types: {input: T, output: T}
  dtype: {T: .T}
  effects: true
DebugNanCount:
  inputs: input
  outputs: output
  attributes: {T: type, device_name: string = "", tensor_name: string = "", debug_urls: 'strings?', gated_grpc: bool =
      false}
  types: {input: T, output: int64}
  dtype: {T: .T}
DebugNumericSummary:
  inputs: input
  outputs: output
  attributes: {T: type, device_name: string = "", tensor_name: string = "", debug_urls: 'strings?', lower_bound: 'float?',
    upper_bound: 'float?', mute_if_healthy: bool = false, gated_grpc: bool = false}
  types: {input: T, output: float64}
  dtype: {T: .T}
DebugNumericSummaryV2:
  inputs: input
  outputs: output
  attributes: {output_dtype: type = 1, T: type, tensor_debug_mode: int = -1, tensor_id: int = -1}
  types: {input: T, output: output_dtype}
  dtype: {output_dtype: .output_dtype, T: .T}
  constraints: {output_dtype: float32 float64}
DecodeAndCropJpeg:
  inputs: contents crop_window
  outputs: image
  attributes: {channels: int = 0, ratio: int = 1, fancy_upscaling: bool = true, try_recover_truncated: bool = false, acceptable_fraction: 'float?',
    dct_method: string = ""}
  types: {contents: string, crop_window: int32, image: uint8}
DecodeBase64:
  inputs: input
  outputs: output
  types: {input: string, output: string}
DecodeBmp:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0}
  types: {contents: string, image: uint8}
DecodeCSV:
  inputs: records record_defaults*OUT_TYPE
  outputs: output*OUT_TYPE
  attributes: {OUT_TYPE: types, field_delim: 'string = ","', use_quote_delim: bool = true, na_value: string = "", select_cols: 'ints?'}
  types: {records: string, record_defaults: OUT_TYPE, output: OUT_TYPE}
  least: {OUT_TYPE: 1}
DecodeCompressed:
  inputs: bytes
  outputs: output
  attributes: {compression_type: string = ""}
  types: {bytes: string, output: string}
DecodeGif:
  inputs: contents
  outputs: image
  types: {contents: string, image: uint8}
DecodeImage:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0, dtype: type = 4, expand_animations: bool = true}
  types: {contents: string, image: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: float32 uint16 uint8}
DecodeJSONExample:
  inputs: json_examples
  outputs: binary_examples
  types: {json_examples: string, binary_examples: string}
DecodeJpeg:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0, ratio: int = 1, fancy_upscaling: bool = true, try_recover_truncated: bool = false, acceptable_fraction: 'float?',
    dct_method: string = ""}
  types: {contents: string, image: uint8}
DecodeJxl:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0, dtype: type = 4}
  types: {contents: string, image: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: uint8}
DecodePaddedRaw:
  inputs: input_bytes fixed_length
  outputs: output
  attributes: {out_type: type, little_endian: bool = true}
  types: {input_bytes: string, fixed_length: int32, output: out_type}
  dtype: {out_type: .out_type}
  constraints: {out_type: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
DecodePng:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0, dtype: type = 4}
  types: {contents: string, image: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: uint16 uint8}
DecodeProtoV2:
  inputs: bytes
  outputs: sizes values*output_types
  attributes: {message_type: string, field_names: strings, output_types: types, descriptor_source: 'string = "local://"',
    message_format: string = "binary", sanitize: bool = false}
  types: {bytes: string, sizes: int32, values: output_types}
  least: {output_types: 0}
DecodeRaw:
  inputs: bytes
  outputs: output
  attributes: {out_type: type, little_endian: bool = true}
  types: {bytes: string, output: out_type}
  dtype: {out_type: .out_type}
  constraints: {out_type: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
DecodeWav:
  inputs: contents
  outputs: audio sample_rate
  attributes: {desired_channels: int = -1, desired_samples: int = -1}
  types: {contents: string, audio: float32, sample_rate: int32}
DecodeWebP:
  inputs: contents
  outputs: image
  attributes: {channels: int = 0, dtype: type = 4}
  types: {contents: string, image: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: uint8}
DeepCopy:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  effects: true
DefaultAttrs:
  inputs: ''
  outputs: ''
  attributes: {string_val: string = "abc", string_list_val: 'strings?', int_val: int = 123, int_list_val: 'ints?', float_val: 'float?',
    float_list_val: 'floats?', bool_val: bool = true, bool_list_val: 'bools?', type_val: type = 3, type_list_val: 'types
      = [3, 1]', shape_val: 'shape?', shape_list_val: 'shapes?', tensor_val: 'tensor?', tensor_list_val: 'tensors?'}
  dtype: {type_val: .type_val}
DeleteIterator:
  inputs: handle deleter
  outputs: ''
  types: {handle: resource, deleter: variant}
  effects: true
DeleteMemoryCache:
  inputs: handle deleter
  outputs: ''
  types: {handle: resource, deleter: variant}
  effects: true
DeleteMultiDeviceIterator:
  inputs: multi_device_iterator iterators*N deleter
  outputs: ''
  attributes: {N: int}
  types: {multi_device_iterator: resource, iterators: resource, deleter: variant}
  least: {N: 0}
  effects: true
DeleteRandomSeedGenerator:
  inputs: handle deleter
  outputs: ''
  types: {handle: resource, deleter: variant}
  effects: true
DeleteRpcFutureResource:
  inputs: handle deleter
  outputs: ''
  types: {handle: resource, deleter: variant}
  effects: true
DeleteSeedGenerator:
  inputs: handle deleter
  outputs: ''
  types: {handle: resource, deleter: variant}
  effects: true
DeleteSessionTensor:
  inputs: handle
  outputs: ''
  types: {handle: string}
  effects: true
DenseBincount:
  inputs: input size weights
  outputs: output
  attributes: {Tidx: type, T: type, binary_output: bool = false}
  types: {input: Tidx, size: Tidx, weights: T, output: T}
  dtype: {Tidx: .Tidx, T: .T}
  constraints: {Tidx: int32 int64, T: float32 float64 int32 int64}
DenseCountSparseOutput:
  inputs: values weights
  outputs: output_indices output_values output_dense_shape
  attributes: {T: type, minlength: int = -1, maxlength: int = -1, binary_output: bool, output_type: type}
  types: {values: T, weights: output_type, output_indices: int64, output_values: output_type, output_dense_shape: int64}
  dtype: {T: .T, output_type: .output_type}
  constraints: {T: int32 int64, output_type: float32 float64 int32 int64}
  least: {minlength: -1, maxlength: -1}
DenseToCSRSparseMatrix:
  inputs: dense_input indices
  outputs: sparse_output
  attributes: {T: type}
  types: {dense_input: T, indices: int64, sparse_output: variant}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
DenseToDenseSetOperation:
  inputs: set1 set2
  outputs: result_indices result_values result_shape
  attributes: {set_operation: string, validate_indices: bool = true, T: type}
  types: {set1: T, set2: T, result_indices: int64, result_values: T, result_shape: int64}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 string uint16 uint8}
DenseToSparseBatchDataset:
  inputs: input_dataset batch_size row_shape
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, batch_size: int64, row_shape: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
DenseToSparseSetOperation:
  inputs: set1 set2_indices set2_values set2_shape
  outputs: result_indices result_values result_shape
  attributes: {set_operation: string, validate_indices: bool = true, T: type}
  types: {set1: T, set2_indices: int64, set2_values: T, set2_shape: int64, result_indices: int64, result_values: T, result_shape: int64}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 string uint16 uint8}
DepthToSpace:
  inputs: input
  outputs: output
  attributes: {T: type, block_size: int, data_format: string = "NHWC"}
  types: {input: T, output: T}
  dtype: {T: .T}
  choices:
    data_format: [NHWC, NCHW, NCHW_VECT_C]
  least: {block_size: 2}
DepthwiseConv2dNative:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
DepthwiseConv2dNativeBackpropFilter:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
DepthwiseConv2dNativeBackpropInput:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
Dequantize:
  inputs: input min_range max_range
  outputs: output
  attributes: {T: type, mode: string = "MIN_COMBINED", narrow_range: bool = false, axis: int = -1, dtype: type = 1}
  types: {input: T, min_range: float32, max_range: float32, output: dtype}
  dtype: {T: .T, dtype: .dtype}
  constraints: {T: qint16 qint32 qint8 quint16 quint8, dtype: bfloat16 float32}
  choices:
    mode: [MIN_COMBINED, MIN_FIRST, SCALED]
DeserializeIterator:
  inputs: resource_handle serialized
  outputs: ''
  types: {resource_handle: resource, serialized: variant}
  effects: true
DeserializeManySparse:
  inputs: serialized_sparse
  outputs: sparse_indices sparse_values sparse_shape
  attributes: {dtype: type}
  types: {serialized_sparse: string, sparse_indices: int64, sparse_values: dtype, sparse_shape: int64}
  dtype: {dtype: .dtype}
DeserializeSparse:
  inputs: serialized_sparse
  outputs: sparse_indices sparse_values sparse_shape
  attributes: {dtype: type, Tserialized: type = 7}
  types: {serialized_sparse: Tserialized, sparse_indices: int64, sparse_values: dtype, sparse_shape: int64}
  dtype: {dtype: .dtype, Tserialized: .Tserialized}
  constraints: {Tserialized: string variant}
DestroyResourceOp:
  inputs: resource
  outputs: ''
  attributes: {ignore_lookup_error: bool = true}
  types: {resource: resource}
  effects: true
DestroyTemporaryVariable:
  inputs: ref
  outputs: value
  attributes: {T: type, var_name: string}
  types: {ref: T, value: T}
  dtype: {T: .T}
  references: ref
  effects: true
DeviceIndex:
  inputs: ''
  outputs: index
  attributes: {device_names: strings}
  types: {index: int32}
  effects: true
DevicePlacementOp:
  inputs: ''
  outputs: device
  types: {device: string}
  effects: true
Diag:
  inputs: diagonal
  outputs: output
  attributes: {T: type}
  types: {diagonal: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
DiagPart:
  inputs: input
  outputs: diagonal
  attributes: {T: type}
  types: {input: T, diagonal: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
Digamma:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Dilation2D:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, rates: ints, padding: string}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
  least: {strides: 4, rates: 4}
Dilation2DBackpropFilter:
  inputs: input filter out_backprop
  outputs: filter_backprop
  attributes: {T: type, strides: ints, rates: ints, padding: string}
  types: {input: T, filter: T, out_backprop: T, filter_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
  least: {strides: 4, rates: 4}
Dilation2DBackpropInput:
  inputs: input filter out_backprop
  outputs: in_backprop
  attributes: {T: type, strides: ints, rates: ints, padding: string}
  types: {input: T, filter: T, out_backprop: T, in_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
  least: {strides: 4, rates: 4}
DirectedInterleaveDataset:
  inputs: selector_input_dataset data_input_datasets*N
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, N: int, stop_on_empty_dataset: bool = false}
  types: {selector_input_dataset: variant, data_input_datasets: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1, N: 1}
DisableCopyOnRead:
  inputs: resource
  outputs: ''
  types: {resource: resource}
  effects: true
DistributedSave:
  inputs: dataset directory address
  outputs: ''
  attributes: {metadata: string = ""}
  types: {dataset: variant, directory: string, address: string}
  effects: true
Div:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
DivNoNan:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
DrawBoundingBoxes:
  inputs: images boxes
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, boxes: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
DrawBoundingBoxesV2:
  inputs: images boxes colors
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, boxes: float32, colors: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
DtypeWithDefaultOp:
  inputs: in
  outputs: dtype
  attributes: {T: type = 4}
  types: {in: T, dtype: string}
  dtype: {T: .T}
  effects: true
DummyIterationCounter:
  inputs: ''
  outputs: handle
  types: {handle: resource}
  effects: true
DummyMemoryCache:
  inputs: ''
  outputs: handle
  types: {handle: resource}
  effects: true
DummySeedGenerator:
  inputs: ''
  outputs: handle
  types: {handle: resource}
  effects: true
DumpTensor:
  inputs: tensor_data
  outputs: ''
  attributes: {log_dir_path: string, file_name: string, T: type, enabled: bool, func_name: string, node_name: string}
  types: {tensor_data: T}
  dtype: {T: .T}
  effects: true
DynamicEnqueueTPUEmbeddingArbitraryTensorBatch:
  inputs: sample_indices_or_row_splits*N embedding_indices*N aggregation_weights*N mode_override device_ordinal
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, combiners: 'strings?'}
  types: {sample_indices_or_row_splits: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string, device_ordinal: int32}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
DynamicEnqueueTPUEmbeddingRaggedTensorBatch:
  inputs: sample_splits*N embedding_indices*N aggregation_weights*N mode_override device_ordinal
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, combiners: 'strings?', table_ids: ints, max_sequence_lengths: 'ints?',
    num_features: 'ints?'}
  types: {sample_splits: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string, device_ordinal: int32}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
DynamicPartition:
  inputs: data partitions
  outputs: outputs*num_partitions
  attributes: {num_partitions: int, T: type}
  types: {data: T, partitions: int32, outputs: T}
  dtype: {T: .T}
  least: {num_partitions: 1}
DynamicStitch:
  inputs: indices*N data*N
  outputs: merged
  attributes: {N: int, T: type}
  types: {indices: int32, data: T, merged: T}
  dtype: {T: .T}
  least: {N: 1}
EagerPyFunc:
  inputs: input*Tin
  outputs: output*Tout
  attributes: {token: string, is_async: bool = false, Tin: types, Tout: types}
  types: {input: Tin, output: Tout}
  least: {Tin: 0, Tout: 0}
  effects: true
EditDistance:
  inputs: hypothesis_indices hypothesis_values hypothesis_shape truth_indices truth_values truth_shape
  outputs: output
  attributes: {normalize: bool = true, T: type}
  types: {hypothesis_indices: int64, hypothesis_values: T, hypothesis_shape: int64, truth_indices: int64, truth_values: T,
    truth_shape: int64, output: float32}
  dtype: {T: .T}
Eig:
  inputs: input
  outputs: e v
  attributes: {compute_v: bool = true, T: type, Tout: type}
  types: {input: T, e: Tout, v: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64 float32 float64, Tout: complex128 complex64}
Einsum:
  inputs: inputs*N
  outputs: output
  attributes: {equation: string, N: int, T: type}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
Elu:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
EluGrad:
  inputs: gradients outputs
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, outputs: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Empty:
  inputs: shape
  outputs: output
  attributes: {dtype: type, init: bool = false}
  types: {shape: int32, output: dtype}
  dtype: {dtype: .dtype}
  effects: true
EmptyTensorList:
  inputs: element_shape max_num_elements
  outputs: handle
  attributes: {element_dtype: type, shape_type: type}
  types: {element_shape: shape_type, max_num_elements: int32, handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
EmptyTensorMap:
  inputs: ''
  outputs: handle
  types: {handle: variant}
EncodeBase64:
  inputs: input
  outputs: output
  attributes: {pad: bool = false}
  types: {input: string, output: string}
EncodeJpeg:
  inputs: image
  outputs: contents
  attributes: {format: string = "", quality: int = 95, progressive: bool = false, optimize_size: bool = false, chroma_downsampling: bool
      = true, density_unit: string = "in", x_density: int = 300, y_density: int = 300, xmp_metadata: string = ""}
  types: {image: uint8, contents: string}
  choices:
    format: ['', grayscale, rgb]
    density_unit: [in, cm]
EncodeJpegVariableQuality:
  inputs: images quality
  outputs: contents
  types: {images: uint8, quality: int32, contents: string}
EncodePng:
  inputs: image
  outputs: contents
  attributes: {compression: int = -1, T: type = 4}
  types: {image: T, contents: string}
  dtype: {T: .T}
  constraints: {T: uint16 uint8}
EncodeProto:
  inputs: sizes values*Tinput_types
  outputs: bytes
  attributes: {field_names: strings, message_type: string, descriptor_source: 'string = "local://"', Tinput_types: types}
  types: {sizes: int32, values: Tinput_types, bytes: string}
  least: {Tinput_types: 1}
EncodeWav:
  inputs: audio sample_rate
  outputs: contents
  types: {audio: float32, sample_rate: int32, contents: string}
EnqueueTPUEmbeddingArbitraryTensorBatch:
  inputs: sample_indices_or_row_splits*N embedding_indices*N aggregation_weights*N mode_override
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, device_ordinal: int = -1, combiners: 'strings?'}
  types: {sample_indices_or_row_splits: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
EnqueueTPUEmbeddingBatch:
  inputs: batch*N mode_override
  outputs: ''
  attributes: {N: int, device_ordinal: int = -1, combiners: 'strings?'}
  types: {batch: string, mode_override: string}
  least: {N: 1}
  effects: true
EnqueueTPUEmbeddingIntegerBatch:
  inputs: batch*N mode_override
  outputs: ''
  attributes: {N: int, device_ordinal: int = -1}
  types: {batch: int32, mode_override: string}
  least: {N: 1}
  effects: true
EnqueueTPUEmbeddingRaggedTensorBatch:
  inputs: sample_splits*N embedding_indices*N aggregation_weights*N mode_override
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, device_ordinal: int = -1, combiners: 'strings?', table_ids: ints,
    max_sequence_lengths: 'ints?', num_features: 'ints?'}
  types: {sample_splits: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
EnqueueTPUEmbeddingSparseBatch:
  inputs: sample_indices*N embedding_indices*N aggregation_weights*N mode_override
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, device_ordinal: int = -1, combiners: 'strings?'}
  types: {sample_indices: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
EnqueueTPUEmbeddingSparseTensorBatch:
  inputs: sample_indices*N embedding_indices*N aggregation_weights*N mode_override
  outputs: ''
  attributes: {T1: type = 3, T2: type = 3, T3: type = 1, N: int, device_ordinal: int = -1, combiners: 'strings?', table_ids: ints,
    max_sequence_lengths: 'ints?', num_features: 'ints?'}
  types: {sample_indices: T1, embedding_indices: T2, aggregation_weights: T3, mode_override: string}
  dtype: {T1: .T1, T2: .T2, T3: .T3}
  constraints: {T1: int32 int64, T2: int32 int64, T3: float32 float64}
  least: {N: 1}
  effects: true
EnsureShape:
  inputs: input
  outputs: output
  attributes: {shape: shape, T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
Enter:
  inputs: data
  outputs: output
  attributes: {T: type, frame_name: string, is_constant: bool = false, parallel_iterations: int = 10}
  types: {data: T, output: T}
  dtype: {T: .T}
Equal:
  inputs: x y
  outputs: z
  attributes: {T: type, incompatible_shape_error: bool = true}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
Erf:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Erfc:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Erfinv:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
EuclideanNorm:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
ExecuteTPUEmbeddingPartitioner:
  inputs: ''
  outputs: common_config
  attributes: {config: string}
  types: {common_config: string}
  effects: true
Exit:
  inputs: data
  outputs: output
  attributes: {T: type}
  types: {data: T, output: T}
  dtype: {T: .T}
Exp:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
ExpandDims:
  inputs: input dim
  outputs: output
  attributes: {T: type, Tdim: type = 3}
  types: {input: T, dim: Tdim, output: T}
  dtype: {T: .T, Tdim: .Tdim}
  constraints: {Tdim: int32 int64}
ExperimentalAssertNextDataset:
  inputs: input_dataset transformations
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, transformations: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalAutoShardDataset:
  inputs: input_dataset num_workers index
  outputs: handle
  attributes: {auto_shard_policy: int = 0, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, num_workers: int64, index: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalBytesProducedStatsDataset:
  inputs: input_dataset tag
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, tag: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalCSVDataset:
  inputs: filenames compression_type buffer_size header field_delim use_quote_delim na_value select_cols record_defaults*output_types
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {filenames: string, compression_type: string, buffer_size: int64, header: bool, field_delim: string, use_quote_delim: bool,
    na_value: string, select_cols: int64, record_defaults: output_types, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalChooseFastestDataset:
  inputs: input_datasets*N
  outputs: handle
  attributes: {N: int, num_experiments: int, output_types: types, output_shapes: shapes}
  types: {input_datasets: variant, handle: variant}
  least: {N: 2, output_types: 1, output_shapes: 1}
ExperimentalDatasetCardinality:
  inputs: input_dataset
  outputs: cardinality
  types: {input_dataset: variant, cardinality: int64}
ExperimentalDatasetToTFRecord:
  inputs: input_dataset filename compression_type
  outputs: ''
  types: {input_dataset: variant, filename: string, compression_type: string}
  effects: true
ExperimentalDenseToSparseBatchDataset:
  inputs: input_dataset batch_size row_shape
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, batch_size: int64, row_shape: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalDirectedInterleaveDataset:
  inputs: selector_input_dataset data_input_datasets*N
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, N: int}
  types: {selector_input_dataset: variant, data_input_datasets: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1, N: 1}
ExperimentalGroupByReducerDataset:
  inputs: input_dataset key_func_other_arguments*Tkey_func_other_arguments init_func_other_arguments*Tinit_func_other_arguments
    reduce_func_other_arguments*Treduce_func_other_arguments finalize_func_other_arguments*Tfinalize_func_other_arguments
  outputs: handle
  attributes: {key_func: func, init_func: func, reduce_func: func, finalize_func: func, Tkey_func_other_arguments: types,
    Tinit_func_other_arguments: types, Treduce_func_other_arguments: types, Tfinalize_func_other_arguments: types, output_types: types,
    output_shapes: shapes}
  types: {input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments, init_func_other_arguments: Tinit_func_other_arguments,
    reduce_func_other_arguments: Treduce_func_other_arguments, finalize_func_other_arguments: Tfinalize_func_other_arguments,
    handle: variant}
  least: {Tkey_func_other_arguments: 0, Tinit_func_other_arguments: 0, Treduce_func_other_arguments: 0, Tfinalize_func_other_arguments: 0,
    output_types: 1, output_shapes: 1}
  effects: true
ExperimentalGroupByWindowDataset:
  inputs: input_dataset key_func_other_arguments*Tkey_func_other_arguments reduce_func_other_arguments*Treduce_func_other_arguments
    window_size_func_other_arguments*Twindow_size_func_other_arguments
  outputs: handle
  attributes: {key_func: func, reduce_func: func, window_size_func: func, Tkey_func_other_arguments: types, Treduce_func_other_arguments: types,
    Twindow_size_func_other_arguments: types, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments, reduce_func_other_arguments: Treduce_func_other_arguments,
    window_size_func_other_arguments: Twindow_size_func_other_arguments, handle: variant}
  least: {Tkey_func_other_arguments: 0, Treduce_func_other_arguments: 0, Twindow_size_func_other_arguments: 0, output_types: 1,
    output_shapes: 1}
ExperimentalIgnoreErrorsDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, log_warning: bool = false}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalIteratorGetDevice:
  inputs: resource
  outputs: device
  types: {resource: resource, device: string}
  effects: true
ExperimentalLMDBDataset:
  inputs: filenames
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {filenames: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalLatencyStatsDataset:
  inputs: input_dataset tag
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, tag: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalMapAndBatchDataset:
  inputs: input_dataset other_arguments*Targuments batch_size num_parallel_calls drop_remainder
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, preserve_cardinality: bool = false}
  types: {input_dataset: variant, other_arguments: Targuments, batch_size: int64, num_parallel_calls: int64, drop_remainder: bool,
    handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ExperimentalMapDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, use_inter_op_parallelism: bool
      = true, preserve_cardinality: bool = false, force_synchronous: bool = false}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ExperimentalMatchingFilesDataset:
  inputs: patterns
  outputs: handle
  types: {patterns: string, handle: variant}
  effects: true
ExperimentalMaxIntraOpParallelismDataset:
  inputs: input_dataset max_intra_op_parallelism
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, max_intra_op_parallelism: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalNonSerializableDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalParallelInterleaveDataset:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length sloppy buffer_output_elements prefetch_input_elements
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, sloppy: bool,
    buffer_output_elements: int64, prefetch_input_elements: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ExperimentalParseExampleDataset:
  inputs: input_dataset num_parallel_calls dense_defaults*Tdense
  outputs: handle
  attributes: {sparse_keys: strings, dense_keys: strings, sparse_types: types, Tdense: types, dense_shapes: shapes, output_types: types,
    output_shapes: shapes, sloppy: bool = false}
  types: {input_dataset: variant, num_parallel_calls: int64, dense_defaults: Tdense, handle: variant}
  least: {sparse_keys: 0, dense_keys: 0, sparse_types: 0, Tdense: 0, dense_shapes: 0, output_types: 1, output_shapes: 1}
ExperimentalPrivateThreadPoolDataset:
  inputs: input_dataset num_threads
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, num_threads: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalRandomDataset:
  inputs: seed seed2
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {seed: int64, seed2: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalRebatchDataset:
  inputs: input_dataset num_replicas
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, use_fallback: bool = true}
  types: {input_dataset: variant, num_replicas: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalScanDataset:
  inputs: input_dataset initial_state*Tstate other_arguments*Targuments
  outputs: handle
  attributes: {f: func, Tstate: types, Targuments: types, output_types: types, output_shapes: shapes, preserve_cardinality: bool
      = false}
  types: {input_dataset: variant, initial_state: Tstate, other_arguments: Targuments, handle: variant}
  least: {Tstate: 1, Targuments: 0, output_types: 1, output_shapes: 1}
ExperimentalSetStatsAggregatorDataset:
  inputs: input_dataset stats_aggregator tag counter_prefix
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, stats_aggregator: resource, tag: string, counter_prefix: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalSleepDataset:
  inputs: input_dataset sleep_microseconds
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, sleep_microseconds: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalSlidingWindowDataset:
  inputs: input_dataset window_size window_shift window_stride
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, window_size: int64, window_shift: int64, window_stride: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalSqlDataset:
  inputs: driver_name data_source_name query
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {driver_name: string, data_source_name: string, query: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalStatsAggregatorHandle:
  inputs: ''
  outputs: handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {handle: resource}
  effects: true
ExperimentalStatsAggregatorSummary:
  inputs: iterator
  outputs: summary
  types: {iterator: resource, summary: string}
  effects: true
ExperimentalTakeWhileDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {predicate: func, Targuments: types, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ExperimentalThreadPoolDataset:
  inputs: input_dataset thread_pool
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, thread_pool: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ExperimentalThreadPoolHandle:
  inputs: ''
  outputs: handle
  attributes: {num_threads: int, max_intra_op_parallelism: int = 1, display_name: string, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  effects: true
ExperimentalUnbatchDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ExperimentalUniqueDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Expint:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Expm1:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
ExtractGlimpse:
  inputs: input size offsets
  outputs: glimpse
  attributes: {centered: bool = true, normalized: bool = true, uniform_noise: bool = true, noise: string = "uniform"}
  types: {input: float32, size: int32, offsets: float32, glimpse: float32}
ExtractGlimpseV2:
  inputs: input size offsets
  outputs: glimpse
  attributes: {centered: bool = true, normalized: bool = true, uniform_noise: bool = true, noise: string = "uniform"}
  types: {input: float32, size: int32, offsets: float32, glimpse: float32}
ExtractImagePatches:
  inputs: images
  outputs: patches
  attributes: {ksizes: ints, strides: ints, rates: ints, T: type, padding: string}
  types: {images: T, patches: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64
      uint8}
  choices:
    padding: [SAME, VALID]
  least: {ksizes: 4, strides: 4, rates: 4}
ExtractJpegShape:
  inputs: contents
  outputs: image_shape
  attributes: {output_type: type = 3}
  types: {contents: string, image_shape: output_type}
  dtype: {output_type: .output_type}
  constraints: {output_type: int32 int64}
ExtractVolumePatches:
  inputs: input
  outputs: patches
  attributes: {ksizes: ints, strides: ints, T: type, padding: string}
  types: {input: T, patches: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
  least: {ksizes: 5, strides: 5}
FFT:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
FFT2D:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
FFT3D:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
FFTND:
  inputs: input fft_length axes
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, axes: int32, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
FIFOQueue:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: string}
  least: {component_types: 1, shapes: 0}
  references: handle
  effects: true
FIFOQueueV2:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  least: {component_types: 1, shapes: 0}
  effects: true
Fact:
  inputs: ''
  outputs: fact
  types: {fact: string}
FakeParam:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {output: dtype}
  dtype: {dtype: .dtype}
FakeQuantWithMinMaxArgs:
  inputs: inputs
  outputs: outputs
  attributes: {min: 'float?', max: 'float?', num_bits: int = 8, narrow_range: bool = false}
  types: {inputs: float32, outputs: float32}
FakeQuantWithMinMaxArgsGradient:
  inputs: gradients inputs
  outputs: backprops
  attributes: {min: 'float?', max: 'float?', num_bits: int = 8, narrow_range: bool = false}
  types: {gradients: float32, inputs: float32, backprops: float32}
FakeQuantWithMinMaxVars:
  inputs: inputs min max
  outputs: outputs
  attributes: {num_bits: int = 8, narrow_range: bool = false}
  types: {inputs: float32, min: float32, max: float32, outputs: float32}
FakeQuantWithMinMaxVarsGradient:
  inputs: gradients inputs min max
  outputs: backprops_wrt_input backprop_wrt_min backprop_wrt_max
  attributes: {num_bits: int = 8, narrow_range: bool = false}
  types: {gradients: float32, inputs: float32, min: float32, max: float32, backprops_wrt_input: float32, backprop_wrt_min: float32,
    backprop_wrt_max: float32}
FakeQuantWithMinMaxVarsPerChannel:
  inputs: inputs min max
  outputs: outputs
  attributes: {num_bits: int = 8, narrow_range: bool = false}
  types: {inputs: float32, min: float32, max: float32, outputs: float32}
FakeQuantWithMinMaxVarsPerChannelGradient:
  inputs: gradients inputs min max
  outputs: backprops_wrt_input backprop_wrt_min backprop_wrt_max
  attributes: {num_bits: int = 8, narrow_range: bool = false}
  types: {gradients: float32, inputs: float32, min: float32, max: float32, backprops_wrt_input: float32, backprop_wrt_min: float32,
    backprop_wrt_max: float32}
FakeQueue:
  inputs: resource
  outputs: handle
  types: {resource: resource, handle: string}
  references: handle
  effects: true
FileSystemSetConfiguration:
  inputs: scheme key value
  outputs: ''
  types: {scheme: string, key: string, value: string}
  effects: true
Fill:
  inputs: dims value
  outputs: output
  attributes: {T: type, index_type: type = 3}
  types: {dims: index_type, value: T, output: T}
  dtype: {T: .T, index_type: .index_type}
  constraints: {index_type: int32 int64}
FilterByLastComponentDataset:
  inputs: input_dataset
  outputs: output
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, output: variant}
  least: {output_types: 1, output_shapes: 1}
FilterDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {predicate: func, Targuments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
FinalizeDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {has_captured_ref: bool = false, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
FinalizeTPUEmbedding:
  inputs: common_config memory_config
  outputs: ''
  types: {common_config: string, memory_config: string}
  effects: true
FinalizeTPUEmbeddingV2:
  inputs: common_config memory_config
  outputs: embedding_partitions hbm_buffers_config
  types: {common_config: string, memory_config: string, embedding_partitions: string, hbm_buffers_config: string}
  effects: true
Fingerprint:
  inputs: data method
  outputs: fingerprint
  attributes: {T: type}
  types: {data: T, method: string, fingerprint: uint8}
  dtype: {T: .T}
FiveFloatOutputs:
  inputs: ''
  outputs: a b c d e
  types: {a: float32, b: float32, c: float32, d: float32, e: float32}
FixedLengthRecordDataset:
  inputs: filenames header_bytes record_bytes footer_bytes buffer_size
  outputs: handle
  attributes: {metadata: string = ""}
  types: {filenames: string, header_bytes: int64, record_bytes: int64, footer_bytes: int64, buffer_size: int64, handle: variant}
  effects: true
FixedLengthRecordDatasetV2:
  inputs: filenames header_bytes record_bytes footer_bytes buffer_size compression_type
  outputs: handle
  attributes: {metadata: string = ""}
  types: {filenames: string, header_bytes: int64, record_bytes: int64, footer_bytes: int64, buffer_size: int64, compression_type: string,
    handle: variant}
  effects: true
FixedLengthRecordReader:
  inputs: ''
  outputs: reader_handle
  attributes: {header_bytes: int = 0, record_bytes: int, footer_bytes: int = 0, hop_bytes: int = 0, container: string
      = "", shared_name: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
FixedLengthRecordReaderV2:
  inputs: ''
  outputs: reader_handle
  attributes: {header_bytes: int = 0, record_bytes: int, footer_bytes: int = 0, hop_bytes: int = 0, container: string
      = "", shared_name: string = "", encoding: string = ""}
  types: {reader_handle: resource}
  effects: true
FixedUnigramCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, range_max: int, vocab_file: string = "", distortion: 'float?',
    num_reserved_ids: int = 0, num_shards: int = 1, shard: int = 0, unigrams: 'floats?', seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1, range_max: 1, num_shards: 1, shard: 0}
  effects: true
FlatMapDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
FloatInput:
  inputs: a
  outputs: ''
  types: {a: float32}
FloatOutput:
  inputs: ''
  outputs: a
  types: {a: float32}
FloatOutputStringOutput:
  inputs: ''
  outputs: a b
  types: {a: float32, b: string}
Floor:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
FloorDiv:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
FloorMod:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
FlushSummaryWriter:
  inputs: writer
  outputs: ''
  types: {writer: resource}
  effects: true
Foo1:
  inputs: a b c
  outputs: d e
  types: {a: float32, b: int32, c: int32, d: float32, e: int32}
Foo2:
  inputs: a b c
  outputs: d e
  types: {a: float32, b: string, c: string, d: float32, e: int32}
Foo3:
  inputs: a b c
  outputs: d e
  types: {a: float32, b: string, c: float32, d: float32, e: int32}
For:
  inputs: start limit delta input*T
  outputs: output*T
  attributes: {T: types, body: func}
  types: {start: int32, limit: int32, delta: int32, input: T, output: T}
  least: {T: 0}
FractionalAvgPool:
  inputs: value
  outputs: output row_pooling_sequence col_pooling_sequence
  attributes: {pooling_ratio: floats, pseudo_random: bool = false, overlapping: bool = false, deterministic: bool = false,
    seed: int = 0, seed2: int = 0, T: type}
  types: {value: T, output: T, row_pooling_sequence: int64, col_pooling_sequence: int64}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
  least: {pooling_ratio: 4}
FractionalAvgPoolGrad:
  inputs: orig_input_tensor_shape out_backprop row_pooling_sequence col_pooling_sequence
  outputs: output
  attributes: {overlapping: bool = false, T: type}
  types: {orig_input_tensor_shape: int64, out_backprop: T, row_pooling_sequence: int64, col_pooling_sequence: int64, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
FractionalMaxPool:
  inputs: value
  outputs: output row_pooling_sequence col_pooling_sequence
  attributes: {pooling_ratio: floats, pseudo_random: bool = false, overlapping: bool = false, deterministic: bool = false,
    seed: int = 0, seed2: int = 0, T: type}
  types: {value: T, output: T, row_pooling_sequence: int64, col_pooling_sequence: int64}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
  least: {pooling_ratio: 4}
FractionalMaxPoolGrad:
  inputs: orig_input orig_output out_backprop row_pooling_sequence col_pooling_sequence
  outputs: output
  attributes: {overlapping: bool = false, T: type}
  types: {orig_input: T, orig_output: T, out_backprop: T, row_pooling_sequence: int64, col_pooling_sequence: int64, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64 int32 int64}
FresnelCos:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
FresnelSin:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
FuncAttr:
  inputs: ''
  outputs: ''
  attributes: {f: func}
FuncListAttr:
  inputs: ''
  outputs: ''
  attributes: {f: funcs}
FusedBatchNorm:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2
  attributes: {T: type, epsilon: 'float?', exponential_avg_factor: 'float?', data_format: string = "NHWC", is_training: bool
      = true}
  types: {x: T, scale: T, offset: T, mean: T, variance: T, y: T, batch_mean: T, batch_variance: T, reserve_space_1: T,
    reserve_space_2: T}
  dtype: {T: .T}
  constraints: {T: float32}
  choices:
    data_format: [NHWC, NCHW]
FusedBatchNormGrad:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4
  attributes: {T: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T, x_backprop: T, scale_backprop: T, offset_backprop: T,
    reserve_space_3: T, reserve_space_4: T}
  dtype: {T: .T}
  constraints: {T: float32}
  choices:
    data_format: [NHWC, NCHW]
FusedBatchNormGradV2:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, x_backprop: T, scale_backprop: U,
    offset_backprop: U, reserve_space_3: U, reserve_space_4: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
FusedBatchNormGradV3:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 reserve_space_3
  outputs: x_backprop scale_backprop offset_backprop reserve_space_4 reserve_space_5
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U, x_backprop: T,
    scale_backprop: U, offset_backprop: U, reserve_space_4: U, reserve_space_5: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW, NDHWC, NCDHW]
FusedBatchNormV2:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2
  attributes: {T: type, U: type, epsilon: 'float?', exponential_avg_factor: 'float?', data_format: string = "NHWC", is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
FusedBatchNormV3:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', exponential_avg_factor: 'float?', data_format: string = "NHWC", is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U, reserve_space_3: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: bfloat16 float32}
  choices:
    data_format: [NHWC, NCHW, NDHWC, NCDHW]
FusedPadConv2D:
  inputs: input paddings filter
  outputs: output
  attributes: {T: type, mode: string, strides: ints, padding: string}
  types: {input: T, paddings: int32, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    mode: [REFLECT, SYMMETRIC]
    padding: [SAME, VALID]
FusedResizeAndPadConv2D:
  inputs: input size paddings filter
  outputs: output
  attributes: {T: type, resize_align_corners: bool = false, mode: string, strides: ints, padding: string}
  types: {input: T, size: int32, paddings: int32, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
  choices:
    mode: [REFLECT, SYMMETRIC]
    padding: [SAME, VALID]
GRUBlockCell:
  inputs: x h_prev w_ru w_c b_ru b_c
  outputs: r u c h
  attributes: {T: type}
  types: {x: T, h_prev: T, w_ru: T, w_c: T, b_ru: T, b_c: T, r: T, u: T, c: T, h: T}
  dtype: {T: .T}
  constraints: {T: float32}
GRUBlockCellGrad:
  inputs: x h_prev w_ru w_c b_ru b_c r u c d_h
  outputs: d_x d_h_prev d_c_bar d_r_bar_u_bar
  attributes: {T: type}
  types: {x: T, h_prev: T, w_ru: T, w_c: T, b_ru: T, b_c: T, r: T, u: T, c: T, d_h: T, d_x: T, d_h_prev: T, d_c_bar: T,
    d_r_bar_u_bar: T}
  dtype: {T: .T}
  constraints: {T: float32}
Gather:
  inputs: params indices
  outputs: output
  attributes: {validate_indices: bool = true, Tparams: type, Tindices: type}
  types: {params: Tparams, indices: Tindices, output: Tparams}
  dtype: {Tparams: .Tparams, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
GatherNd:
  inputs: params indices
  outputs: output
  attributes: {Tparams: type, Tindices: type, bad_indices_policy: string = ""}
  types: {params: Tparams, indices: Tindices, output: Tparams}
  dtype: {Tparams: .Tparams, Tindices: .Tindices}
  constraints: {Tindices: int16 int32 int64}
GatherV2:
  inputs: params indices axis
  outputs: output
  attributes: {batch_dims: int = 0, Tparams: type, Tindices: type, Taxis: type}
  types: {params: Tparams, indices: Tindices, axis: Taxis, output: Tparams}
  dtype: {Tparams: .Tparams, Tindices: .Tindices, Taxis: .Taxis}
  constraints: {Tindices: int16 int32 int64, Taxis: int32 int64}
GenerateBoundingBoxProposals:
  inputs: scores bbox_deltas image_info anchors nms_threshold pre_nms_topn min_size
  outputs: rois roi_probabilities
  attributes: {post_nms_topn: int = 300}
  types: {scores: float32, bbox_deltas: float32, image_info: float32, anchors: float32, nms_threshold: float32, pre_nms_topn: int32,
    min_size: float32, rois: float32, roi_probabilities: float32}
GenerateVocabRemapping:
  inputs: new_vocab_file old_vocab_file
  outputs: remapping num_present
  attributes: {new_vocab_offset: int, num_new_vocab: int, old_vocab_size: int = -1}
  types: {new_vocab_file: string, old_vocab_file: string, remapping: int64, num_present: int32}
  least: {new_vocab_offset: 0, num_new_vocab: 0, old_vocab_size: -1}
GeneratorDataset:
  inputs: init_func_other_args*Tinit_func_args next_func_other_args*Tnext_func_args finalize_func_other_args*Tfinalize_func_args
  outputs: handle
  attributes: {init_func: func, next_func: func, finalize_func: func, Tinit_func_args: types, Tnext_func_args: types,
    Tfinalize_func_args: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {init_func_other_args: Tinit_func_args, next_func_other_args: Tnext_func_args, finalize_func_other_args: Tfinalize_func_args,
    handle: variant}
  least: {Tinit_func_args: 0, Tnext_func_args: 0, Tfinalize_func_args: 0, output_types: 1, output_shapes: 1}
  effects: true
GetDeadline:
  inputs: ''
  outputs: deadline_from_epoch_micros
  types: {deadline_from_epoch_micros: int64}
GetElementAtIndex:
  inputs: dataset index
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {dataset: variant, index: int64, components: output_types}
  least: {output_types: 1, output_shapes: 1}
GetMinibatchSplitsWithPhysicalReplica:
  inputs: program_key row_ids col_ids gains
  outputs: sorted_row_ids sorted_col_ids sorted_gains splits id_counts max_ids max_uniques
  attributes: {sample_count: int, num_replica: int, table_vocab_size: int, feature_width: int, num_sc_per_chip: int, table_name: string,
    mini_batch_splits: string}
  types: {program_key: string, row_ids: int32, col_ids: int32, gains: float32, sorted_row_ids: int32, sorted_col_ids: int32,
    sorted_gains: float32, splits: int64, id_counts: int32, max_ids: int32, max_uniques: int32}
  least: {sample_count: 1, num_replica: 1, table_vocab_size: 1, feature_width: 1, num_sc_per_chip: 1}
  effects: true
GetMinibatchesInCsrWithPhysicalReplica:
  inputs: program_key row_ids col_ids gains splits id_counts
  outputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains row_pointers_unpadded_size ids_unpadded_size num_minibatches_per_physical_sparse_core
  attributes: {sample_count: int, num_replica: int, max_minibatches_per_sc: int, max_ids_per_chip_per_sample: int, table_vocab_size: int,
    feature_width: int, num_sc_per_chip: int, table_name: string, mini_batch_in_csr: string}
  types: {program_key: string, row_ids: int32, col_ids: int32, gains: float32, splits: int64, id_counts: int32, row_pointers: int32,
    sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, row_pointers_unpadded_size: int32, ids_unpadded_size: int32,
    num_minibatches_per_physical_sparse_core: int32}
  least: {sample_count: 1, num_replica: 1, max_minibatches_per_sc: 1, max_ids_per_chip_per_sample: 1, table_vocab_size: 1,
    feature_width: 1, num_sc_per_chip: 1}
  effects: true
GetOptions:
  inputs: input_dataset
  outputs: serialized_options
  types: {input_dataset: variant, serialized_options: string}
GetSessionHandle:
  inputs: value
  outputs: handle
  attributes: {T: type}
  types: {value: T, handle: string}
  dtype: {T: .T}
  effects: true
GetSessionHandleV2:
  inputs: value
  outputs: handle
  attributes: {T: type}
  types: {value: T, handle: resource}
  dtype: {T: .T}
  effects: true
GetSessionTensor:
  inputs: handle
  outputs: value
  attributes: {dtype: type}
  types: {handle: string, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
GetStatsFromListOfSparseCoreCooTensors:
  inputs: row_ids_list*N col_ids_list*N gains_list*N
  outputs: max_ids_per_sparse_core max_unique_ids_per_sparse_core
  attributes: {sample_count_list: ints, col_offset_list: ints, num_replica: int, table_vocab_size: int, feature_width: int,
    num_sc_per_chip: int, table_name: string, N: int}
  types: {row_ids_list: int32, col_ids_list: int32, gains_list: float32, max_ids_per_sparse_core: int32, max_unique_ids_per_sparse_core: int32}
  least: {num_replica: 1, table_vocab_size: 1, feature_width: 1, num_sc_per_chip: 1, N: 1}
GetTpuTaskId:
  inputs: ''
  outputs: tpu_task_id
  types: {tpu_task_id: int32}
GlobalIterId:
  inputs: ''
  outputs: iter_id
  types: {iter_id: int64}
  effects: true
GlobalShuffleDataset:
  inputs: input_dataset seed seed2 seed_generator
  outputs: handle
  attributes: {reshuffle_each_iteration: bool = true, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, seed: int64, seed2: int64, seed_generator: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
GraphDefVersion:
  inputs: ''
  outputs: version
  types: {version: int32}
  effects: true
Greater:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
GreaterEqual:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
GroupByReducerDataset:
  inputs: input_dataset key_func_other_arguments*Tkey_func_other_arguments init_func_other_arguments*Tinit_func_other_arguments
    reduce_func_other_arguments*Treduce_func_other_arguments finalize_func_other_arguments*Tfinalize_func_other_arguments
  outputs: handle
  attributes: {key_func: func, init_func: func, reduce_func: func, finalize_func: func, Tkey_func_other_arguments: types,
    Tinit_func_other_arguments: types, Treduce_func_other_arguments: types, Tfinalize_func_other_arguments: types, output_types: types,
    output_shapes: shapes}
  types: {input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments, init_func_other_arguments: Tinit_func_other_arguments,
    reduce_func_other_arguments: Treduce_func_other_arguments, finalize_func_other_arguments: Tfinalize_func_other_arguments,
    handle: variant}
  least: {Tkey_func_other_arguments: 0, Tinit_func_other_arguments: 0, Treduce_func_other_arguments: 0, Tfinalize_func_other_arguments: 0,
    output_types: 1, output_shapes: 1}
  effects: true
GroupByWindowDataset:
  inputs: input_dataset key_func_other_arguments*Tkey_func_other_arguments reduce_func_other_arguments*Treduce_func_other_arguments
    window_size_func_other_arguments*Twindow_size_func_other_arguments
  outputs: handle
  attributes: {key_func: func, reduce_func: func, window_size_func: func, Tkey_func_other_arguments: types, Treduce_func_other_arguments: types,
    Twindow_size_func_other_arguments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, key_func_other_arguments: Tkey_func_other_arguments, reduce_func_other_arguments: Treduce_func_other_arguments,
    window_size_func_other_arguments: Twindow_size_func_other_arguments, handle: variant}
  least: {Tkey_func_other_arguments: 0, Treduce_func_other_arguments: 0, Twindow_size_func_other_arguments: 0, output_types: 1,
    output_shapes: 1}
GuaranteeConst:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  effects: true
HSVToRGB:
  inputs: images
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
HashTable:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type}
  types: {table_handle: string}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  references: table_handle
  effects: true
HashTableV2:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
HistogramFixedWidth:
  inputs: values value_range nbins
  outputs: out
  attributes: {T: type, dtype: type = 3}
  types: {values: T, value_range: T, nbins: int32, out: dtype}
  dtype: {T: .T, dtype: .dtype}
  constraints: {T: float32 float64 int32 int64, dtype: int32 int64}
HistogramSummary:
  inputs: tag values
  outputs: summary
  attributes: {T: type = 1}
  types: {tag: string, values: T, summary: string}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
HostConst:
  inputs: ''
  outputs: output
  attributes: {value: tensor, dtype: type}
  types: {output: dtype}
  dtype: {dtype: .dtype}
IFFT:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
IFFT2D:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
IFFT3D:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
IFFTND:
  inputs: input fft_length axes
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, axes: int32, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
IRFFT:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, output: Treal}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
IRFFT2D:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, output: Treal}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
IRFFT3D:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, output: Treal}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
IRFFTND:
  inputs: input fft_length axes
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Tcomplex, fft_length: int32, axes: int32, output: Treal}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
Identity:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
IdentityN:
  inputs: input*T
  outputs: output*T
  attributes: {T: types}
  types: {input: T, output: T}
  least: {T: 1}
IdentityReader:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
IdentityReaderV2:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {reader_handle: resource}
  effects: true
If:
  inputs: cond input*Tin
  outputs: output*Tout
  attributes: {Tcond: type, Tin: types, Tout: types, then_branch: func, else_branch: func, output_shapes: 'shapes?'}
  types: {cond: Tcond, input: Tin, output: Tout}
  dtype: {Tcond: .Tcond}
  least: {Tin: 0, Tout: 0}
  effects: true
Igamma:
  inputs: a x
  outputs: z
  attributes: {T: type}
  types: {a: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
IgammaGradA:
  inputs: a x
  outputs: z
  attributes: {T: type}
  types: {a: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
Igammac:
  inputs: a x
  outputs: z
  attributes: {T: type}
  types: {a: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
IgnoreErrorsDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, log_warning: bool = false}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Imag:
  inputs: input
  outputs: output
  attributes: {T: type = 8, Tout: type = 1}
  types: {input: T, output: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
ImageProjectiveTransformV2:
  inputs: images transforms output_shape
  outputs: transformed_images
  attributes: {dtype: type, interpolation: string, fill_mode: string = "CONSTANT"}
  types: {images: dtype, transforms: float32, output_shape: int32, transformed_images: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 float16 float32 float64 int32 int64 uint8}
ImageProjectiveTransformV3:
  inputs: images transforms output_shape fill_value
  outputs: transformed_images
  attributes: {dtype: type, interpolation: string, fill_mode: string = "CONSTANT"}
  types: {images: dtype, transforms: float32, output_shape: int32, fill_value: float32, transformed_images: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 float16 float32 float64 int32 int64 uint8}
ImageSummary:
  inputs: tag tensor
  outputs: summary
  attributes: {max_images: int = 3, T: type = 1, bad_color: 'tensor?'}
  types: {tag: string, tensor: T, summary: string}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 uint8}
  least: {max_images: 1}
ImmutableConst:
  inputs: ''
  outputs: tensor
  attributes: {dtype: type, shape: shape, memory_region_name: string}
  types: {tensor: dtype}
  dtype: {dtype: .dtype}
ImportEvent:
  inputs: writer event
  outputs: ''
  types: {writer: resource, event: string}
  effects: true
InPolymorphicTwice:
  inputs: a*N b*M
  outputs: ''
  attributes: {T: type = 3, N: int, M: int}
  types: {a: T, b: T}
  dtype: {T: .T}
  least: {N: 0, M: 0}
InTopK:
  inputs: predictions targets
  outputs: precision
  attributes: {k: int, T: type = 3}
  types: {predictions: float32, targets: T, precision: bool}
  dtype: {T: .T}
  constraints: {T: int32 int64}
InTopKV2:
  inputs: predictions targets k
  outputs: precision
  attributes: {T: type = 3}
  types: {predictions: float32, targets: T, k: T, precision: bool}
  dtype: {T: .T}
  constraints: {T: int32 int64}
IndexFlatMapDataset:
  inputs: input_dataset map_func_other_args*Tmap_func_args index_map_func_other_args*Tindex_map_func_args output_cardinality
  outputs: handle
  attributes: {map_func: func, index_map_func: func, Tmap_func_args: types, Tindex_map_func_args: types, output_types: types,
    output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, map_func_other_args: Tmap_func_args, index_map_func_other_args: Tindex_map_func_args,
    output_cardinality: int64, handle: variant}
  least: {Tmap_func_args: 0, Tindex_map_func_args: 0, output_types: 1, output_shapes: 1}
InfeedDequeue:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {output: dtype}
  dtype: {dtype: .dtype}
  effects: true
InfeedDequeueTuple:
  inputs: ''
  outputs: outputs*dtypes
  attributes: {dtypes: types, shapes: shapes}
  types: {outputs: dtypes}
  least: {dtypes: 1}
  effects: true
InfeedEnqueue:
  inputs: input
  outputs: ''
  attributes: {dtype: type, shape: 'shape?', layout: 'ints?', device_ordinal: int = -1}
  types: {input: dtype}
  dtype: {dtype: .dtype}
  effects: true
InfeedEnqueuePrelinearizedBuffer:
  inputs: input
  outputs: ''
  attributes: {device_ordinal: int = -1}
  types: {input: variant}
InfeedEnqueueTuple:
  inputs: inputs*dtypes
  outputs: ''
  attributes: {dtypes: types, shapes: shapes, layouts: 'ints?', device_ordinal: int = -1}
  types: {inputs: dtypes}
  least: {dtypes: 1}
  effects: true
InitializeTable:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tkey: type, Tval: type}
  types: {table_handle: string, keys: Tkey, values: Tval}
  dtype: {Tkey: .Tkey, Tval: .Tval}
  references: table_handle
  effects: true
InitializeTableFromDataset:
  inputs: table_handle dataset
  outputs: ''
  types: {table_handle: resource, dataset: variant}
  effects: true
InitializeTableFromTextFile:
  inputs: table_handle filename
  outputs: ''
  attributes: {key_index: int, value_index: int, vocab_size: int = -1, delimiter: string = "\t", offset: int = 0}
  types: {table_handle: string, filename: string}
  least: {key_index: -2, value_index: -2, vocab_size: -1}
  references: table_handle
  effects: true
InitializeTableFromTextFileV2:
  inputs: table_handle filename
  outputs: ''
  attributes: {key_index: int, value_index: int, vocab_size: int = -1, delimiter: string = "\t", offset: int = 0}
  types: {table_handle: resource, filename: string}
  least: {key_index: -2, value_index: -2, vocab_size: -1}
  effects: true
InitializeTableV2:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tkey: type, Tval: type}
  types: {table_handle: resource, keys: Tkey, values: Tval}
  dtype: {Tkey: .Tkey, Tval: .Tval}
  effects: true
InplaceAdd:
  inputs: x i v
  outputs: y
  attributes: {T: type}
  types: {x: T, i: int32, v: T, y: T}
  dtype: {T: .T}
InplaceSub:
  inputs: x i v
  outputs: y
  attributes: {T: type}
  types: {x: T, i: int32, v: T, y: T}
  dtype: {T: .T}
InplaceUpdate:
  inputs: x i v
  outputs: y
  attributes: {T: type}
  types: {x: T, i: int32, v: T, y: T}
  dtype: {T: .T}
Int64Output:
  inputs: ''
  outputs: out
  types: {out: int64}
IntAttr:
  inputs: ''
  outputs: out
  attributes: {foo: int = 1}
  types: {out: int64}
IntInput:
  inputs: a
  outputs: ''
  types: {a: int32}
IntInputFloatInput:
  inputs: a b
  outputs: ''
  types: {a: int32, b: float32}
IntInputIntOutput:
  inputs: a
  outputs: b
  types: {a: int32, b: int32}
IntOutput:
  inputs: ''
  outputs: a
  types: {a: int32}
IntOutputFloatOutput:
  inputs: ''
  outputs: a b
  types: {a: int32, b: float32}
InterleaveDataset:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
Inv:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
InvGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Invert:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
InvertPermutation:
  inputs: x
  outputs: y
  attributes: {T: type = 3}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
IsBoostedTreesEnsembleInitialized:
  inputs: tree_ensemble_handle
  outputs: is_initialized
  types: {tree_ensemble_handle: resource, is_initialized: bool}
  effects: true
IsBoostedTreesQuantileStreamResourceInitialized:
  inputs: quantile_stream_resource_handle
  outputs: is_initialized
  types: {quantile_stream_resource_handle: resource, is_initialized: bool}
  effects: true
IsFinite:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
IsInf:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
IsNan:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
IsResourceHandleRefCounting:
  inputs: handle
  outputs: result
  types: {handle: resource, result: bool}
  effects: true
IsTPUEmbeddingInitialized:
  inputs: ''
  outputs: is_tpu_embedding_initialized
  attributes: {config: string = ""}
  types: {is_tpu_embedding_initialized: bool}
  effects: true
IsTensorFloat32Enabled:
  inputs: ''
  outputs: enabled
  types: {enabled: bool}
  effects: true
IsVariableInitialized:
  inputs: ref
  outputs: is_initialized
  attributes: {dtype: type}
  types: {ref: dtype, is_initialized: bool}
  dtype: {dtype: .dtype}
  references: ref
  effects: true
IsotonicRegression:
  inputs: input
  outputs: output segments
  attributes: {T: type, output_dtype: type = 1}
  types: {input: T, output: output_dtype, segments: int32}
  dtype: {T: .T, output_dtype: .output_dtype}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, output_dtype: bfloat16
      float16 float32 float64}
Iterator:
  inputs: ''
  outputs: handle
  attributes: {shared_name: string, container: string, output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {output_types: 1, output_shapes: 1}
  effects: true
IteratorFromStringHandle:
  inputs: string_handle
  outputs: resource_handle
  attributes: {output_types: 'types = []', output_shapes: 'shapes?'}
  types: {string_handle: string, resource_handle: resource}
  least: {output_types: 0, output_shapes: 0}
  effects: true
IteratorFromStringHandleV2:
  inputs: string_handle
  outputs: resource_handle
  attributes: {output_types: 'types = []', output_shapes: 'shapes?'}
  types: {string_handle: string, resource_handle: resource}
  least: {output_types: 0, output_shapes: 0}
  effects: true
IteratorGetDevice:
  inputs: resource
  outputs: device
  types: {resource: resource, device: string}
  effects: true
IteratorGetModelProto:
  inputs: iterator
  outputs: model_proto
  types: {iterator: resource, model_proto: string}
  effects: true
IteratorGetNext:
  inputs: iterator
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {iterator: resource, components: output_types}
  least: {output_types: 1, output_shapes: 1}
  effects: true
IteratorGetNextAsOptional:
  inputs: iterator
  outputs: optional
  attributes: {output_types: types, output_shapes: shapes}
  types: {iterator: resource, optional: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
IteratorGetNextSync:
  inputs: iterator
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {iterator: resource, components: output_types}
  least: {output_types: 1, output_shapes: 1}
  effects: true
IteratorToStringHandle:
  inputs: resource_handle
  outputs: string_handle
  types: {resource_handle: resource, string_handle: string}
  effects: true
IteratorV2:
  inputs: ''
  outputs: handle
  attributes: {shared_name: string, container: string, output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {output_types: 1, output_shapes: 1}
  effects: true
KMC2ChainInitialization:
  inputs: distances seed
  outputs: index
  types: {distances: float32, seed: int64, index: int64}
KernelLabel:
  inputs: ''
  outputs: result
  types: {result: string}
KernelLabelRequired:
  inputs: input
  outputs: result
  types: {input: int32, result: string}
KmeansPlusPlusInitialization:
  inputs: points num_to_sample seed num_retries_per_sample
  outputs: samples
  types: {points: float32, num_to_sample: int64, seed: int64, num_retries_per_sample: int64, samples: float32}
KthOrderStatistic:
  inputs: input
  outputs: output
  attributes: {k: int}
  types: {input: float32, output: float32}
L2Loss:
  inputs: t
  outputs: output
  attributes: {T: type}
  types: {t: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
LMDBDataset:
  inputs: filenames
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {filenames: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
LMDBReader:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
LRN:
  inputs: input
  outputs: output
  attributes: {depth_radius: int = 5, bias: 'float?', alpha: 'float?', beta: 'float?', T: type = 1}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
LRNGrad:
  inputs: input_grads input_image output_image
  outputs: output
  attributes: {depth_radius: int = 5, bias: 'float?', alpha: 'float?', beta: 'float?', T: type = 1}
  types: {input_grads: T, input_image: T, output_image: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
LSTMBlockCell:
  inputs: x cs_prev h_prev w wci wcf wco b
  outputs: i cs f o ci co h
  attributes: {forget_bias: 'float?', cell_clip: 'float?', use_peephole: bool = false, T: type}
  types: {x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T, ci: T, co: T, h: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
LSTMBlockCellGrad:
  inputs: x cs_prev h_prev w wci wcf wco b i cs f o ci co cs_grad h_grad
  outputs: cs_prev_grad dicfo wci_grad wcf_grad wco_grad
  attributes: {use_peephole: bool, T: type}
  types: {x: T, cs_prev: T, h_prev: T, w: T, wci: T, wcf: T, wco: T, b: T, i: T, cs: T, f: T, o: T, ci: T, co: T, cs_grad: T,
    h_grad: T, cs_prev_grad: T, dicfo: T, wci_grad: T, wcf_grad: T, wco_grad: T}
  dtype: {T: .T}
  constraints: {T: float16 float32}
LatencyStatsDataset:
  inputs: input_dataset tag
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, tag: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
LeakyRelu:
  inputs: features
  outputs: activations
  attributes: {alpha: 'float?', T: type = 1}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
LeakyReluGrad:
  inputs: gradients features
  outputs: backprops
  attributes: {alpha: 'float?', T: type = 1}
  types: {gradients: T, features: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
LearnedUnigramCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1, range_max: 1}
  effects: true
LeftShift:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
LegacyParallelInterleaveDatasetV2:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length buffer_output_elements prefetch_input_elements
  outputs: handle
  attributes: {f: func, deterministic: string = "default", Targuments: types, output_types: types, output_shapes: shapes,
    metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, buffer_output_elements: int64,
    prefetch_input_elements: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
Less:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
LessEqual:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Lgamma:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
LinSpace:
  inputs: start stop num
  outputs: output
  attributes: {T: type, Tidx: type = 3}
  types: {start: T, stop: T, num: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64}
ListDataset:
  inputs: tensors*Tinput_types
  outputs: handle
  attributes: {Tinput_types: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {tensors: Tinput_types, handle: variant}
  least: {Tinput_types: 1, output_types: 1, output_shapes: 1}
  effects: true
ListDiff:
  inputs: x y
  outputs: out idx
  attributes: {T: type, out_idx: type = 3}
  types: {x: T, y: T, out: T, idx: out_idx}
  dtype: {T: .T, out_idx: .out_idx}
  constraints: {out_idx: int32 int64}
ListInput:
  inputs: a*N
  outputs: ''
  attributes: {N: int, T: type}
  types: {a: T}
  dtype: {T: .T}
  least: {N: 1}
ListOutput:
  inputs: ''
  outputs: a*T
  attributes: {T: types}
  types: {a: T}
  least: {T: 1}
ListSnapshotChunksDataset:
  inputs: snapshot_path
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {snapshot_path: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
LoadAllTPUEmbeddingParameters:
  inputs: parameters*NumTables auxiliary1*NumTables auxiliary2*NumTables auxiliary3*NumTables auxiliary4*NumTables auxiliary5*NumTables
    auxiliary6*NumTables auxiliary7*NumTables
  outputs: ''
  attributes: {NumTables: int, config: string, num_shards: int, shard_id: int}
  types: {parameters: float32, auxiliary1: float32, auxiliary2: float32, auxiliary3: float32, auxiliary4: float32, auxiliary5: float32,
    auxiliary6: float32, auxiliary7: float32}
  least: {NumTables: 1}
  effects: true
LoadAndRemapMatrix:
  inputs: ckpt_path old_tensor_name row_remapping col_remapping initializing_values
  outputs: output_matrix
  attributes: {num_rows: int, num_cols: int, max_rows_in_memory: int = -1}
  types: {ckpt_path: string, old_tensor_name: string, row_remapping: int64, col_remapping: int64, initializing_values: float32,
    output_matrix: float32}
  least: {num_rows: 0, num_cols: 1}
  effects: true
LoadDataset:
  inputs: path reader_func_other_args*Treader_func_args
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, compression: string = "", reader_func: func, Treader_func_args: types}
  types: {path: string, reader_func_other_args: Treader_func_args, handle: variant}
  least: {output_types: 1, output_shapes: 1, Treader_func_args: 0}
  effects: true
LoadTPUEmbeddingADAMParameters:
  inputs: parameters momenta velocities
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, momenta: float32, velocities: float32}
  effects: true
LoadTPUEmbeddingAdadeltaParameters:
  inputs: parameters accumulators updates
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, updates: float32}
  effects: true
LoadTPUEmbeddingAdagradMomentumParameters:
  inputs: parameters accumulators momenta
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, momenta: float32}
  effects: true
LoadTPUEmbeddingAdagradParameters:
  inputs: parameters accumulators
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32}
  effects: true
LoadTPUEmbeddingCenteredRMSPropParameters:
  inputs: parameters ms mom mg
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, ms: float32, mom: float32, mg: float32}
  effects: true
LoadTPUEmbeddingFTRLParameters:
  inputs: parameters accumulators linears
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, linears: float32}
  effects: true
LoadTPUEmbeddingFrequencyEstimatorParameters:
  inputs: parameters last_hit_step
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, last_hit_step: float32}
  effects: true
LoadTPUEmbeddingMDLAdagradLightParameters:
  inputs: parameters accumulators weights benefits
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, weights: float32, benefits: float32}
  effects: true
LoadTPUEmbeddingMomentumParameters:
  inputs: parameters momenta
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, momenta: float32}
  effects: true
LoadTPUEmbeddingProximalAdagradParameters:
  inputs: parameters accumulators
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32}
  effects: true
LoadTPUEmbeddingProximalYogiParameters:
  inputs: parameters v m
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, v: float32, m: float32}
  effects: true
LoadTPUEmbeddingRMSPropParameters:
  inputs: parameters ms mom
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, ms: float32, mom: float32}
  effects: true
LoadTPUEmbeddingStochasticGradientDescentParameters:
  inputs: parameters
  outputs: ''
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32}
  effects: true
Log:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Log1p:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
LogMatrixDeterminant:
  inputs: input
  outputs: sign log_abs_determinant
  attributes: {T: type}
  types: {input: T, sign: T, log_abs_determinant: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
LogSoftmax:
  inputs: logits
  outputs: logsoftmax
  attributes: {T: type}
  types: {logits: T, logsoftmax: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
LogUniformCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1, range_max: 1}
  effects: true
LogicalAnd:
  inputs: x y
  outputs: z
  types: {x: bool, y: bool, z: bool}
LogicalNot:
  inputs: x
  outputs: y
  types: {x: bool, y: bool}
LogicalOr:
  inputs: x y
  outputs: z
  types: {x: bool, y: bool, z: bool}
LookupTableExport:
  inputs: table_handle
  outputs: keys values
  attributes: {Tkeys: type, Tvalues: type}
  types: {table_handle: string, keys: Tkeys, values: Tvalues}
  dtype: {Tkeys: .Tkeys, Tvalues: .Tvalues}
  references: table_handle
  effects: true
LookupTableExportV2:
  inputs: table_handle
  outputs: keys values
  attributes: {Tkeys: type, Tvalues: type}
  types: {table_handle: resource, keys: Tkeys, values: Tvalues}
  dtype: {Tkeys: .Tkeys, Tvalues: .Tvalues}
  effects: true
LookupTableFind:
  inputs: table_handle keys default_value
  outputs: values
  attributes: {Tin: type, Tout: type}
  types: {table_handle: string, keys: Tin, default_value: Tout, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  references: table_handle
  effects: true
LookupTableFindV2:
  inputs: table_handle keys default_value
  outputs: values
  attributes: {Tin: type, Tout: type}
  types: {table_handle: resource, keys: Tin, default_value: Tout, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  effects: true
LookupTableImport:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tin: type, Tout: type}
  types: {table_handle: string, keys: Tin, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  references: table_handle
  effects: true
LookupTableImportV2:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tin: type, Tout: type}
  types: {table_handle: resource, keys: Tin, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  effects: true
LookupTableInsert:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tin: type, Tout: type}
  types: {table_handle: string, keys: Tin, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  references: table_handle
  effects: true
LookupTableInsertV2:
  inputs: table_handle keys values
  outputs: ''
  attributes: {Tin: type, Tout: type}
  types: {table_handle: resource, keys: Tin, values: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  effects: true
LookupTableRemoveV2:
  inputs: table_handle keys
  outputs: ''
  attributes: {Tin: type}
  types: {table_handle: resource, keys: Tin}
  dtype: {Tin: .Tin}
  effects: true
LookupTableSize:
  inputs: table_handle
  outputs: size
  types: {table_handle: string, size: int64}
  references: table_handle
  effects: true
LookupTableSizeV2:
  inputs: table_handle
  outputs: size
  types: {table_handle: resource, size: int64}
  effects: true
LoopCond:
  inputs: input
  outputs: output
  types: {input: bool, output: bool}
LowerBound:
  inputs: sorted_inputs values
  outputs: output
  attributes: {T: type, out_type: type = 3}
  types: {sorted_inputs: T, values: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: int32 int64}
Lu:
  inputs: input
  outputs: lu p
  attributes: {T: type, output_idx_type: type = 3}
  types: {input: T, lu: T, p: output_idx_type}
  dtype: {T: .T, output_idx_type: .output_idx_type}
  constraints: {T: complex128 complex64 float16 float32 float64, output_idx_type: int32 int64}
MakeIterator:
  inputs: dataset iterator
  outputs: ''
  types: {dataset: variant, iterator: resource}
  effects: true
MakeUnique:
  inputs: input
  outputs: output
  types: {input: float32, output: float32}
MakeWeakResourceHandle:
  inputs: handle
  outputs: dup
  types: {handle: resource, dup: resource}
  effects: true
MapAndBatchDataset:
  inputs: input_dataset other_arguments*Targuments batch_size num_parallel_calls drop_remainder
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, preserve_cardinality: bool = false,
    metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, batch_size: int64, num_parallel_calls: int64, drop_remainder: bool,
    handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
MapClear:
  inputs: ''
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  least: {capacity: 0, memory_limit: 0}
  effects: true
MapDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, use_inter_op_parallelism: bool
      = true, preserve_cardinality: bool = false, force_synchronous: bool = false, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
MapDefun:
  inputs: arguments*Targuments captured_inputs*Tcaptured
  outputs: output*output_types
  attributes: {Targuments: types, Tcaptured: 'types = []', output_types: types, output_shapes: shapes, f: func, max_intra_op_parallelism: int
      = 1}
  types: {arguments: Targuments, captured_inputs: Tcaptured, output: output_types}
  least: {Targuments: 1, Tcaptured: 0, output_types: 1, output_shapes: 1}
MapIncompleteSize:
  inputs: ''
  outputs: size
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {size: int32}
  least: {capacity: 0, memory_limit: 0}
  effects: true
MapPeek:
  inputs: key indices
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {key: int64, indices: int32, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
MapSize:
  inputs: ''
  outputs: size
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {size: int32}
  least: {capacity: 0, memory_limit: 0}
  effects: true
MapStage:
  inputs: key indices values*fake_dtypes
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, fake_dtypes: types, container: string = "", shared_name: string
      = ""}
  types: {key: int64, indices: int32, values: fake_dtypes}
  least: {capacity: 0, memory_limit: 0, fake_dtypes: 1}
  effects: true
MapUnstage:
  inputs: key indices
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {key: int64, indices: int32, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
MapUnstageNoKey:
  inputs: indices
  outputs: key values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {indices: int32, key: int64, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
MatMul:
  inputs: a b
  outputs: product
  attributes: {transpose_a: bool = false, transpose_b: bool = false, T: type, grad_a: bool = false, grad_b: bool = false}
  types: {a: T, b: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64 uint16 uint32 uint64 uint8}
MatchingFiles:
  inputs: pattern
  outputs: filenames
  types: {pattern: string, filenames: string}
MatchingFilesDataset:
  inputs: patterns
  outputs: handle
  types: {patterns: string, handle: variant}
  effects: true
MatrixBandPart:
  inputs: input num_lower num_upper
  outputs: band
  attributes: {T: type, Tindex: type = 9}
  types: {input: T, num_lower: Tindex, num_upper: Tindex, band: T}
  dtype: {T: .T, Tindex: .Tindex}
  constraints: {Tindex: int32 int64}
MatrixDeterminant:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixDiag:
  inputs: diagonal
  outputs: output
  attributes: {T: type}
  types: {diagonal: T, output: T}
  dtype: {T: .T}
MatrixDiagPart:
  inputs: input
  outputs: diagonal
  attributes: {T: type}
  types: {input: T, diagonal: T}
  dtype: {T: .T}
MatrixDiagPartV2:
  inputs: input k padding_value
  outputs: diagonal
  attributes: {T: type}
  types: {input: T, k: int32, padding_value: T, diagonal: T}
  dtype: {T: .T}
MatrixDiagPartV3:
  inputs: input k padding_value
  outputs: diagonal
  attributes: {T: type, align: string = "RIGHT_LEFT"}
  types: {input: T, k: int32, padding_value: T, diagonal: T}
  dtype: {T: .T}
  choices:
    align: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]
MatrixDiagV2:
  inputs: diagonal k num_rows num_cols padding_value
  outputs: output
  attributes: {T: type}
  types: {diagonal: T, k: int32, num_rows: int32, num_cols: int32, padding_value: T, output: T}
  dtype: {T: .T}
MatrixDiagV3:
  inputs: diagonal k num_rows num_cols padding_value
  outputs: output
  attributes: {T: type, align: string = "RIGHT_LEFT"}
  types: {diagonal: T, k: int32, num_rows: int32, num_cols: int32, padding_value: T, output: T}
  dtype: {T: .T}
  choices:
    align: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]
MatrixExponential:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixInverse:
  inputs: input
  outputs: output
  attributes: {adjoint: bool = false, T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixLogarithm:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64}
MatrixSetDiag:
  inputs: input diagonal
  outputs: output
  attributes: {T: type}
  types: {input: T, diagonal: T, output: T}
  dtype: {T: .T}
MatrixSetDiagV2:
  inputs: input diagonal k
  outputs: output
  attributes: {T: type}
  types: {input: T, diagonal: T, k: int32, output: T}
  dtype: {T: .T}
MatrixSetDiagV3:
  inputs: input diagonal k
  outputs: output
  attributes: {T: type, align: string = "RIGHT_LEFT"}
  types: {input: T, diagonal: T, k: int32, output: T}
  dtype: {T: .T}
  choices:
    align: [LEFT_RIGHT, RIGHT_LEFT, LEFT_LEFT, RIGHT_RIGHT]
MatrixSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixSolveLs:
  inputs: matrix rhs l2_regularizer
  outputs: output
  attributes: {T: type, fast: bool = true}
  types: {matrix: T, rhs: T, l2_regularizer: float64, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixSquareRoot:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
MatrixTriangularSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {lower: bool = true, adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Max:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32
      uint64 uint8, Tidx: int32 int64}
MaxIntraOpParallelismDataset:
  inputs: input_dataset max_intra_op_parallelism
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, max_intra_op_parallelism: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
MaxPool:
  inputs: input
  outputs: output
  attributes: {T: type = 1, ksize: ints, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC"}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 qint8 uint16 uint8}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW, NCHW_VECT_C]
  least: {ksize: 4, strides: 4}
MaxPool3D:
  inputs: input
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
MaxPool3DGrad:
  inputs: orig_input orig_output grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type = 1, TInput: type =
      1}
  types: {orig_input: TInput, orig_output: TInput, grad: T, output: T}
  dtype: {T: .T, TInput: .TInput}
  constraints: {T: bfloat16 float16 float32, TInput: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
MaxPool3DGradGrad:
  inputs: orig_input orig_output grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {orig_input: T, orig_output: T, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
MaxPoolGrad:
  inputs: orig_input orig_output grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, explicit_paddings: 'ints?', data_format: string = "NHWC",
    T: type = 1}
  types: {orig_input: T, orig_output: T, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
MaxPoolGradGrad:
  inputs: orig_input orig_output grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {orig_input: T, orig_output: T, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
MaxPoolGradGradV2:
  inputs: orig_input orig_output grad ksize strides
  outputs: output
  attributes: {padding: string, data_format: string = "NHWC", T: type}
  types: {orig_input: T, orig_output: T, grad: T, ksize: int32, strides: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
MaxPoolGradGradWithArgmax:
  inputs: input grad argmax
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, include_batch_in_index: bool = false, Targmax: type, T: type}
  types: {input: T, grad: T, argmax: Targmax, output: T}
  dtype: {Targmax: .Targmax, T: .T}
  constraints: {Targmax: int32 int64, T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64
      uint8}
  choices:
    padding: [SAME, VALID]
  least: {ksize: 4, strides: 4}
MaxPoolGradV2:
  inputs: orig_input orig_output grad ksize strides
  outputs: output
  attributes: {padding: string, data_format: string = "NHWC", T: type = 1}
  types: {orig_input: T, orig_output: T, grad: T, ksize: int32, strides: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
MaxPoolGradWithArgmax:
  inputs: input grad argmax
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, include_batch_in_index: bool = false, Targmax: type, T: type}
  types: {input: T, grad: T, argmax: Targmax, output: T}
  dtype: {Targmax: .Targmax, T: .T}
  constraints: {Targmax: int32 int64, T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64
      uint8}
  choices:
    padding: [SAME, VALID]
  least: {ksize: 4, strides: 4}
MaxPoolV2:
  inputs: input ksize strides
  outputs: output
  attributes: {T: type = 1, padding: string, data_format: string = "NHWC"}
  types: {input: T, ksize: int32, strides: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 qint8 uint16 uint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW, NCHW_VECT_C]
MaxPoolWithArgmax:
  inputs: input
  outputs: output argmax
  attributes: {ksize: ints, strides: ints, Targmax: type = 9, padding: string, include_batch_in_index: bool = false, T: type}
  types: {input: T, output: T, argmax: Targmax}
  dtype: {Targmax: .Targmax, T: .T}
  constraints: {Targmax: int32 int64, T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64
      uint8}
  choices:
    padding: [SAME, VALID]
  least: {ksize: 4, strides: 4}
Maximum:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Mean:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
Merge:
  inputs: inputs*N
  outputs: output value_index
  attributes: {T: type, N: int}
  types: {inputs: T, output: T, value_index: int32}
  dtype: {T: .T}
  least: {N: 1}
MergeDedupData:
  inputs: integer_tensor float_tensor
  outputs: output
  attributes: {tuple_mask: string, integer_type: type, float_type: type, config: string = ""}
  types: {integer_tensor: integer_type, float_tensor: float_type, output: variant}
  dtype: {integer_type: .integer_type, float_type: .float_type}
  constraints: {integer_type: int32 int64 uint32 uint64, float_type: bfloat16 float16 float32}
MergeSummary:
  inputs: inputs*N
  outputs: summary
  attributes: {N: int}
  types: {inputs: string, summary: string}
  least: {N: 1}
MergeV2Checkpoints:
  inputs: checkpoint_prefixes destination_prefix
  outputs: ''
  attributes: {delete_old_dirs: bool = true, allow_missing_files: bool = false}
  types: {checkpoint_prefixes: string, destination_prefix: string}
  effects: true
Mfcc:
  inputs: spectrogram sample_rate
  outputs: output
  attributes: {upper_frequency_limit: 'float?', lower_frequency_limit: 'float?', filterbank_channel_count: int = 40, dct_coefficient_count: int
      = 13}
  types: {spectrogram: float32, sample_rate: int32, output: float32}
Min:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32
      uint64 uint8, Tidx: int32 int64}
Minimum:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
MirrorPad:
  inputs: input paddings
  outputs: output
  attributes: {T: type, Tpaddings: type = 3, mode: string}
  types: {input: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {Tpaddings: int32 int64}
  choices:
    mode: [REFLECT, SYMMETRIC]
MirrorPadGrad:
  inputs: input paddings
  outputs: output
  attributes: {T: type, Tpaddings: type = 3, mode: string}
  types: {input: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {Tpaddings: int32 int64}
  choices:
    mode: [REFLECT, SYMMETRIC]
MixedStruct:
  inputs: ''
  outputs: a*n_a b
  attributes: {n_a: int}
  types: {a: int32, b: float32}
  least: {n_a: 0}
MlirPassthroughOp:
  inputs: inputs*Tinputs
  outputs: outputs*Toutputs
  attributes: {mlir_module: string, Tinputs: types, Toutputs: types}
  types: {inputs: Tinputs, outputs: Toutputs}
  least: {Tinputs: 0, Toutputs: 0}
Mod:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float16 float32 float64 int32 int64}
ModelDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {algorithm: int = 0, cpu_budget: int = 0, ram_budget: int = 0, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Mul:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
MulNoNan:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
MultiDeviceIterator:
  inputs: ''
  outputs: handle
  attributes: {devices: strings, shared_name: string, container: string, output_types: types, output_shapes: shapes}
  types: {handle: resource}
  least: {devices: 1, output_types: 1, output_shapes: 1}
  effects: true
MultiDeviceIteratorFromStringHandle:
  inputs: string_handle
  outputs: multi_device_iterator
  attributes: {output_types: 'types = []', output_shapes: 'shapes?'}
  types: {string_handle: string, multi_device_iterator: resource}
  least: {output_types: 0, output_shapes: 0}
  effects: true
MultiDeviceIteratorGetNextFromShard:
  inputs: multi_device_iterator shard_num incarnation_id
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {multi_device_iterator: resource, shard_num: int32, incarnation_id: int64, components: output_types}
  least: {output_types: 1, output_shapes: 1}
  effects: true
MultiDeviceIteratorInit:
  inputs: dataset multi_device_iterator max_buffer_size
  outputs: incarnation_id
  types: {dataset: variant, multi_device_iterator: resource, max_buffer_size: int64, incarnation_id: int64}
  effects: true
MultiDeviceIteratorToStringHandle:
  inputs: multi_device_iterator
  outputs: string_handle
  types: {multi_device_iterator: resource, string_handle: string}
  effects: true
Multinomial:
  inputs: logits num_samples
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, T: type, output_dtype: type = 9}
  types: {logits: T, num_samples: int32, output: output_dtype}
  dtype: {T: .T, output_dtype: .output_dtype}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, output_dtype: int32
      int64}
  effects: true
MutableDenseHashTable:
  inputs: empty_key
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type, value_shape: 'shape?', initial_num_buckets: int = 131072, max_load_factor: 'float?'}
  types: {empty_key: key_dtype, table_handle: string}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  references: table_handle
  effects: true
MutableDenseHashTableV2:
  inputs: empty_key deleted_key
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type, value_shape: 'shape?', initial_num_buckets: int = 131072, max_load_factor: 'float?'}
  types: {empty_key: key_dtype, deleted_key: key_dtype, table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
MutableHashTable:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type}
  types: {table_handle: string}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  references: table_handle
  effects: true
MutableHashTableOfTensors:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type, value_shape: 'shape?'}
  types: {table_handle: string}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  references: table_handle
  effects: true
MutableHashTableOfTensorsV2:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type, value_shape: 'shape?'}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
MutableHashTableV2:
  inputs: ''
  outputs: table_handle
  attributes: {container: string = "", shared_name: string = "", use_node_name_sharing: bool = false, key_dtype: type,
    value_dtype: type}
  types: {table_handle: resource}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
  effects: true
MutexLock:
  inputs: mutex
  outputs: mutex_lock
  types: {mutex: resource, mutex_lock: variant}
  effects: true
MutexV2:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = ""}
  types: {resource: resource}
  effects: true
NInPolymorphicTwice:
  inputs: a*N b*N
  outputs: ''
  attributes: {T: type, N: int}
  types: {a: T, b: T}
  dtype: {T: .T}
  least: {N: 0}
NInTwice:
  inputs: a*N b*N
  outputs: ''
  attributes: {N: int}
  types: {a: int32, b: string}
  least: {N: 0}
NInTwoTypeVariables:
  inputs: a*N b*N
  outputs: ''
  attributes: {S: type, T: type, N: int}
  types: {a: S, b: T}
  dtype: {S: .S, T: .T}
  least: {N: 0}
NIntsIn:
  inputs: a*N
  outputs: ''
  attributes: {N: int}
  types: {a: int32}
  least: {N: 2}
NIntsOut:
  inputs: ''
  outputs: a*N
  attributes: {N: int}
  types: {a: int32}
  least: {N: 2}
NIntsOutDefault:
  inputs: ''
  outputs: a*N
  attributes: {N: int = 3}
  types: {a: int32}
  least: {N: 2}
NPolymorphicIn:
  inputs: a*N
  outputs: ''
  attributes: {T: type, N: int}
  types: {a: T}
  dtype: {T: .T}
  least: {N: 2}
NPolymorphicOut:
  inputs: ''
  outputs: a*N
  attributes: {T: type, N: int}
  types: {a: T}
  dtype: {T: .T}
  least: {N: 2}
NPolymorphicOutDefault:
  inputs: ''
  outputs: a*N
  attributes: {T: type = 10, N: int = 2}
  types: {a: T}
  dtype: {T: .T}
  least: {N: 2}
NPolymorphicRestrictIn:
  inputs: a*N
  outputs: ''
  attributes: {T: type, N: int}
  types: {a: T}
  dtype: {T: .T}
  constraints: {T: bool string}
  least: {N: 2}
NPolymorphicRestrictOut:
  inputs: ''
  outputs: a*N
  attributes: {T: type, N: int}
  types: {a: T}
  dtype: {T: .T}
  constraints: {T: bool string}
  least: {N: 2}
Namespace>TestStringOutput:
  inputs: input
  outputs: output1 output2
  types: {input: float32, output1: float32, output2: string}
NcclAllReduce:
  inputs: input
  outputs: data
  attributes: {reduction: string, T: type, num_devices: int, shared_name: string}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  choices:
    reduction: [min, max, prod, sum]
  effects: true
NcclBroadcast:
  inputs: input
  outputs: output
  attributes: {T: type, shape: shape}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  effects: true
NcclReduce:
  inputs: input*num_devices
  outputs: data
  attributes: {reduction: string, T: type, num_devices: int}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  choices:
    reduction: [min, max, prod, sum]
  least: {num_devices: 1}
  effects: true
Ndtri:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
NearestNeighbors:
  inputs: points centers k
  outputs: nearest_center_indices nearest_center_distances
  types: {points: float32, centers: float32, k: int64, nearest_center_indices: int64, nearest_center_distances: float32}
Neg:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
NegTrain:
  inputs: w_in w_out examples labels lr
  outputs: ''
  attributes: {vocab_count: ints, num_negative_samples: int}
  types: {w_in: float32, w_out: float32, examples: int32, labels: int32, lr: float32}
  references: w_in w_out
  effects: true
NextAfter:
  inputs: x1 x2
  outputs: output
  attributes: {T: type = 1}
  types: {x1: T, x2: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
NextIteration:
  inputs: data
  outputs: output
  attributes: {T: type}
  types: {data: T, output: T}
  dtype: {T: .T}
NoOp: {inputs: '', outputs: ''}
NonDeterministicInts:
  inputs: shape
  outputs: output
  attributes: {dtype: type = 9, shape_dtype: type = 9}
  types: {shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
NonMaxSuppression:
  inputs: boxes scores max_output_size
  outputs: selected_indices
  attributes: {iou_threshold: 'float?'}
  types: {boxes: float32, scores: float32, max_output_size: int32, selected_indices: int32}
NonMaxSuppressionV2:
  inputs: boxes scores max_output_size iou_threshold
  outputs: selected_indices
  attributes: {T: type = 1, T_threshold: type = 1}
  types: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold, selected_indices: int32}
  dtype: {T: .T, T_threshold: .T_threshold}
  constraints: {T: float16 float32, T_threshold: float16 float32}
NonMaxSuppressionV3:
  inputs: boxes scores max_output_size iou_threshold score_threshold
  outputs: selected_indices
  attributes: {T: type = 1, T_threshold: type = 1}
  types: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold, score_threshold: T_threshold, selected_indices: int32}
  dtype: {T: .T, T_threshold: .T_threshold}
  constraints: {T: float16 float32, T_threshold: float16 float32}
NonMaxSuppressionV4:
  inputs: boxes scores max_output_size iou_threshold score_threshold
  outputs: selected_indices valid_outputs
  attributes: {T: type = 1, T_threshold: type = 1, pad_to_max_output_size: bool = false}
  types: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T_threshold, score_threshold: T_threshold, selected_indices: int32,
    valid_outputs: int32}
  dtype: {T: .T, T_threshold: .T_threshold}
  constraints: {T: float16 float32, T_threshold: float16 float32}
NonMaxSuppressionV5:
  inputs: boxes scores max_output_size iou_threshold score_threshold soft_nms_sigma
  outputs: selected_indices selected_scores valid_outputs
  attributes: {T: type = 1, pad_to_max_output_size: bool = false}
  types: {boxes: T, scores: T, max_output_size: int32, iou_threshold: T, score_threshold: T, soft_nms_sigma: T, selected_indices: int32,
    selected_scores: T, valid_outputs: int32}
  dtype: {T: .T}
  constraints: {T: float16 float32}
NonMaxSuppressionWithOverlaps:
  inputs: overlaps scores max_output_size overlap_threshold score_threshold
  outputs: selected_indices
  types: {overlaps: float32, scores: float32, max_output_size: int32, overlap_threshold: float32, score_threshold: float32,
    selected_indices: int32}
NonSerializableDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
None: {inputs: '', outputs: ''}
NotEqual:
  inputs: x y
  outputs: z
  attributes: {T: type, incompatible_shape_error: bool = true}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
NthElement:
  inputs: input n
  outputs: values
  attributes: {reverse: bool = false, T: type}
  types: {input: T, n: int32, values: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Old: {inputs: '', outputs: ''}
OneHot:
  inputs: indices depth on_value off_value
  outputs: output
  attributes: {axis: int = -1, T: type, TI: type = 9}
  types: {indices: TI, depth: int32, on_value: T, off_value: T, output: T}
  dtype: {T: .T, TI: .TI}
  constraints: {TI: int32 int64 int8 uint8}
OneShotIterator:
  inputs: ''
  outputs: handle
  attributes: {dataset_factory: func, output_types: types, output_shapes: shapes, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  least: {output_types: 1, output_shapes: 1}
  effects: true
OnesLike:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64
      uint8}
OpWithDefaultAttr:
  inputs: ''
  outputs: a
  attributes: {default_float: 'float?'}
  types: {a: int32}
OpWithFutureDefaultAttr: {inputs: '', outputs: ''}
OptimizeDataset:
  inputs: input_dataset optimizations
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, optimization_configs: 'strings?'}
  types: {input_dataset: variant, optimizations: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
OptimizeDatasetV2:
  inputs: input_dataset optimizations_enabled optimizations_disabled optimizations_default
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, optimization_configs: 'strings?'}
  types: {input_dataset: variant, optimizations_enabled: string, optimizations_disabled: string, optimizations_default: string,
    handle: variant}
  least: {output_types: 1, output_shapes: 1}
OptionalFromValue:
  inputs: components*Toutput_types
  outputs: optional
  attributes: {Toutput_types: types}
  types: {components: Toutput_types, optional: variant}
  least: {Toutput_types: 1}
OptionalGetValue:
  inputs: optional
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {optional: variant, components: output_types}
  least: {output_types: 1, output_shapes: 1}
OptionalHasValue:
  inputs: optional
  outputs: has_value
  types: {optional: variant, has_value: bool}
OptionalNone:
  inputs: ''
  outputs: optional
  types: {optional: variant}
OptionsDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {serialized_options: string, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
OrderedMapClear:
  inputs: ''
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  least: {capacity: 0, memory_limit: 0}
  effects: true
OrderedMapIncompleteSize:
  inputs: ''
  outputs: size
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {size: int32}
  least: {capacity: 0, memory_limit: 0}
  effects: true
OrderedMapPeek:
  inputs: key indices
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {key: int64, indices: int32, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
OrderedMapSize:
  inputs: ''
  outputs: size
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {size: int32}
  least: {capacity: 0, memory_limit: 0}
  effects: true
OrderedMapStage:
  inputs: key indices values*fake_dtypes
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, fake_dtypes: types, container: string = "", shared_name: string
      = ""}
  types: {key: int64, indices: int32, values: fake_dtypes}
  least: {capacity: 0, memory_limit: 0, fake_dtypes: 1}
  effects: true
OrderedMapUnstage:
  inputs: key indices
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {key: int64, indices: int32, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
OrderedMapUnstageNoKey:
  inputs: indices
  outputs: key values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {indices: int32, key: int64, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
OutT:
  inputs: ''
  outputs: a
  attributes: {T: type}
  types: {a: T}
  dtype: {T: .T}
OutTypeList:
  inputs: ''
  outputs: out*T
  attributes: {T: types}
  types: {out: T}
  least: {T: 0}
OutTypeListRestrict:
  inputs: ''
  outputs: out*t
  attributes: {t: types}
  types: {out: t}
  least: {t: 1}
OutfeedDequeue:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: shape, device_ordinal: int = -1}
  types: {output: dtype}
  dtype: {dtype: .dtype}
  effects: true
OutfeedDequeueTuple:
  inputs: ''
  outputs: outputs*dtypes
  attributes: {dtypes: types, shapes: shapes, device_ordinal: int = -1}
  types: {outputs: dtypes}
  least: {dtypes: 1}
  effects: true
OutfeedDequeueTupleV2:
  inputs: device_ordinal
  outputs: outputs*dtypes
  attributes: {dtypes: types, shapes: shapes}
  types: {device_ordinal: int32, outputs: dtypes}
  least: {dtypes: 1}
  effects: true
OutfeedDequeueV2:
  inputs: device_ordinal
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {device_ordinal: int32, output: dtype}
  dtype: {dtype: .dtype}
  effects: true
OutfeedEnqueue:
  inputs: input
  outputs: ''
  attributes: {dtype: type}
  types: {input: dtype}
  dtype: {dtype: .dtype}
  effects: true
OutfeedEnqueueTuple:
  inputs: inputs*dtypes
  outputs: ''
  attributes: {dtypes: types}
  types: {inputs: dtypes}
  least: {dtypes: 1}
  effects: true
Pack:
  inputs: values*N
  outputs: output
  attributes: {N: int, T: type, axis: int = 0}
  types: {values: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
Pad:
  inputs: input paddings
  outputs: output
  attributes: {T: type, Tpaddings: type = 3}
  types: {input: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {Tpaddings: int32 int64}
PadV2:
  inputs: input paddings constant_values
  outputs: output
  attributes: {T: type, Tpaddings: type = 3}
  types: {input: T, paddings: Tpaddings, constant_values: T, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {Tpaddings: int32 int64}
PaddedBatchDataset:
  inputs: input_dataset batch_size padded_shapes*N padding_values*Toutput_types
  outputs: handle
  attributes: {Toutput_types: types, output_shapes: shapes, N: int, metadata: string = ""}
  types: {input_dataset: variant, batch_size: int64, padded_shapes: int64, padding_values: Toutput_types, handle: variant}
  least: {Toutput_types: 1, output_shapes: 1, N: 1}
PaddedBatchDatasetV2:
  inputs: input_dataset batch_size padded_shapes*N padding_values*Toutput_types drop_remainder
  outputs: handle
  attributes: {parallel_copy: bool = false, Toutput_types: types, output_shapes: shapes, N: int, metadata: string = ""}
  types: {input_dataset: variant, batch_size: int64, padded_shapes: int64, padding_values: Toutput_types, drop_remainder: bool,
    handle: variant}
  least: {Toutput_types: 1, output_shapes: 1, N: 1}
PaddingFIFOQueue:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: string}
  least: {component_types: 1, shapes: 0}
  references: handle
  effects: true
PaddingFIFOQueueV2:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  least: {component_types: 1, shapes: 0}
  effects: true
ParallelBatchDataset:
  inputs: input_dataset batch_size num_parallel_calls drop_remainder
  outputs: handle
  attributes: {parallel_copy: bool = false, output_types: types, output_shapes: shapes, deterministic: string = "default",
    metadata: string = ""}
  types: {input_dataset: variant, batch_size: int64, num_parallel_calls: int64, drop_remainder: bool, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ParallelConcat:
  inputs: values*N
  outputs: output
  attributes: {N: int, T: type, shape: shape}
  types: {values: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
ParallelDynamicStitch:
  inputs: indices*N data*N
  outputs: merged
  attributes: {N: int, T: type}
  types: {indices: int32, data: T, merged: T}
  dtype: {T: .T}
  least: {N: 1}
ParallelFilterDataset:
  inputs: input_dataset other_arguments*Targuments num_parallel_calls
  outputs: handle
  attributes: {predicate: func, deterministic: string = "default", Targuments: types, output_types: types, output_shapes: shapes,
    metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelInterleaveDataset:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length sloppy buffer_output_elements prefetch_input_elements
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, sloppy: bool,
    buffer_output_elements: int64, prefetch_input_elements: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelInterleaveDatasetV2:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length num_parallel_calls
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, sloppy: bool = false, metadata: string
      = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, num_parallel_calls: int64,
    handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelInterleaveDatasetV3:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length num_parallel_calls
  outputs: handle
  attributes: {f: func, deterministic: string = "default", Targuments: types, output_types: types, output_shapes: shapes,
    metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, num_parallel_calls: int64,
    handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelInterleaveDatasetV4:
  inputs: input_dataset other_arguments*Targuments cycle_length block_length buffer_output_elements prefetch_input_elements
    num_parallel_calls
  outputs: handle
  attributes: {f: func, deterministic: string = "default", Targuments: types, output_types: types, output_shapes: shapes,
    metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, cycle_length: int64, block_length: int64, buffer_output_elements: int64,
    prefetch_input_elements: int64, num_parallel_calls: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelMapDataset:
  inputs: input_dataset other_arguments*Targuments num_parallel_calls
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, use_inter_op_parallelism: bool
      = true, sloppy: bool = false, preserve_cardinality: bool = false, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int32, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParallelMapDatasetV2:
  inputs: input_dataset other_arguments*Targuments num_parallel_calls
  outputs: handle
  attributes: {f: func, Targuments: types, output_types: types, output_shapes: shapes, use_inter_op_parallelism: bool
      = true, deterministic: string = "default", preserve_cardinality: bool = false, use_unbounded_threadpool: bool =
      false, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, num_parallel_calls: int64, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
ParameterizedTruncatedNormal:
  inputs: shape means stdevs minvals maxvals
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  types: {shape: T, means: dtype, stdevs: dtype, minvals: dtype, maxvals: dtype, output: dtype}
  dtype: {dtype: .dtype, T: .T}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64}
  effects: true
ParseExample:
  inputs: serialized names sparse_keys*Nsparse dense_keys*Ndense dense_defaults*Tdense
  outputs: sparse_indices*Nsparse sparse_values*sparse_types sparse_shapes*Nsparse dense_values*Tdense
  attributes: {Nsparse: int, Ndense: int, sparse_types: types, Tdense: types, dense_shapes: shapes}
  types: {serialized: string, names: string, sparse_keys: string, dense_keys: string, dense_defaults: Tdense, sparse_indices: int64,
    sparse_values: sparse_types, sparse_shapes: int64, dense_values: Tdense}
  least: {Nsparse: 0, Ndense: 0, sparse_types: 0, Tdense: 0, dense_shapes: 0}
ParseExampleDataset:
  inputs: input_dataset num_parallel_calls dense_defaults*Tdense
  outputs: handle
  attributes: {sparse_keys: strings, dense_keys: strings, sparse_types: types, Tdense: types, dense_shapes: shapes, output_types: types,
    output_shapes: shapes, sloppy: bool = false, ragged_keys: 'strings?', ragged_value_types: 'types = []', ragged_split_types: 'types
      = []'}
  types: {input_dataset: variant, num_parallel_calls: int64, dense_defaults: Tdense, handle: variant}
  least: {sparse_keys: 0, dense_keys: 0, sparse_types: 0, Tdense: 0, dense_shapes: 0, output_types: 1, output_shapes: 1,
    ragged_keys: 0, ragged_value_types: 0, ragged_split_types: 0}
ParseExampleDatasetV2:
  inputs: input_dataset num_parallel_calls dense_defaults*Tdense
  outputs: handle
  attributes: {sparse_keys: strings, dense_keys: strings, sparse_types: types, Tdense: types, dense_shapes: shapes, output_types: types,
    output_shapes: shapes, deterministic: string = "default", ragged_keys: 'strings?', ragged_value_types: 'types = []',
    ragged_split_types: 'types = []'}
  types: {input_dataset: variant, num_parallel_calls: int64, dense_defaults: Tdense, handle: variant}
  least: {sparse_keys: 0, dense_keys: 0, sparse_types: 0, Tdense: 0, dense_shapes: 0, output_types: 1, output_shapes: 1,
    ragged_keys: 0, ragged_value_types: 0, ragged_split_types: 0}
ParseExampleV2:
  inputs: serialized names sparse_keys dense_keys ragged_keys dense_defaults*Tdense
  outputs: sparse_indices*num_sparse sparse_values*sparse_types sparse_shapes*num_sparse dense_values*Tdense ragged_values*ragged_value_types
    ragged_row_splits*ragged_split_types
  attributes: {Tdense: types, num_sparse: int, sparse_types: types, ragged_value_types: types, ragged_split_types: types,
    dense_shapes: shapes}
  types: {serialized: string, names: string, sparse_keys: string, dense_keys: string, ragged_keys: string, dense_defaults: Tdense,
    sparse_indices: int64, sparse_values: sparse_types, sparse_shapes: int64, dense_values: Tdense, ragged_values: ragged_value_types,
    ragged_row_splits: ragged_split_types}
  least: {Tdense: 0, num_sparse: 0, sparse_types: 0, ragged_value_types: 0, ragged_split_types: 0, dense_shapes: 0}
ParseSequenceExample:
  inputs: serialized debug_name context_dense_defaults*Tcontext_dense
  outputs: context_sparse_indices*Ncontext_sparse context_sparse_values*context_sparse_types context_sparse_shapes*Ncontext_sparse
    context_dense_values*Tcontext_dense feature_list_sparse_indices*Nfeature_list_sparse feature_list_sparse_values*feature_list_sparse_types
    feature_list_sparse_shapes*Nfeature_list_sparse feature_list_dense_values*feature_list_dense_types feature_list_dense_lengths*Nfeature_list_dense
  attributes: {feature_list_dense_missing_assumed_empty: strings, context_sparse_keys: strings, context_dense_keys: strings,
    feature_list_sparse_keys: strings, feature_list_dense_keys: strings, Ncontext_sparse: int = 0, Ncontext_dense: int
      = 0, Nfeature_list_sparse: int = 0, Nfeature_list_dense: int = 0, context_sparse_types: 'types = []', Tcontext_dense: 'types
      = []', feature_list_dense_types: 'types = []', context_dense_shapes: 'shapes?', feature_list_sparse_types: 'types
      = []', feature_list_dense_shapes: 'shapes?'}
  types: {serialized: string, debug_name: string, context_dense_defaults: Tcontext_dense, context_sparse_indices: int64,
    context_sparse_values: context_sparse_types, context_sparse_shapes: int64, context_dense_values: Tcontext_dense, feature_list_sparse_indices: int64,
    feature_list_sparse_values: feature_list_sparse_types, feature_list_sparse_shapes: int64, feature_list_dense_values: feature_list_dense_types,
    feature_list_dense_lengths: int64}
  least: {feature_list_dense_missing_assumed_empty: 0, context_sparse_keys: 0, context_dense_keys: 0, feature_list_sparse_keys: 0,
    feature_list_dense_keys: 0, Ncontext_sparse: 0, Ncontext_dense: 0, Nfeature_list_sparse: 0, Nfeature_list_dense: 0,
    context_sparse_types: 0, Tcontext_dense: 0, feature_list_dense_types: 0, context_dense_shapes: 0, feature_list_sparse_types: 0,
    feature_list_dense_shapes: 0}
ParseSequenceExampleV2:
  inputs: serialized debug_name context_sparse_keys context_dense_keys context_ragged_keys feature_list_sparse_keys feature_list_dense_keys
    feature_list_ragged_keys feature_list_dense_missing_assumed_empty context_dense_defaults*Tcontext_dense
  outputs: context_sparse_indices*Ncontext_sparse context_sparse_values*context_sparse_types context_sparse_shapes*Ncontext_sparse
    context_dense_values*Tcontext_dense context_ragged_values*context_ragged_value_types context_ragged_row_splits*context_ragged_split_types
    feature_list_sparse_indices*Nfeature_list_sparse feature_list_sparse_values*feature_list_sparse_types feature_list_sparse_shapes*Nfeature_list_sparse
    feature_list_dense_values*feature_list_dense_types feature_list_dense_lengths*Nfeature_list_dense feature_list_ragged_values*feature_list_ragged_value_types
    feature_list_ragged_outer_splits*feature_list_ragged_split_types feature_list_ragged_inner_splits*feature_list_ragged_split_types
  attributes: {Ncontext_sparse: int = 0, Tcontext_dense: 'types = []', context_sparse_types: 'types = []', context_ragged_value_types: 'types
      = []', context_ragged_split_types: 'types = []', context_dense_shapes: 'shapes?', Nfeature_list_sparse: int = 0,
    Nfeature_list_dense: int = 0, feature_list_dense_types: 'types = []', feature_list_sparse_types: 'types = []', feature_list_ragged_value_types: 'types
      = []', feature_list_ragged_split_types: 'types = []', feature_list_dense_shapes: 'shapes?'}
  types: {serialized: string, debug_name: string, context_sparse_keys: string, context_dense_keys: string, context_ragged_keys: string,
    feature_list_sparse_keys: string, feature_list_dense_keys: string, feature_list_ragged_keys: string, feature_list_dense_missing_assumed_empty: bool,
    context_dense_defaults: Tcontext_dense, context_sparse_indices: int64, context_sparse_values: context_sparse_types,
    context_sparse_shapes: int64, context_dense_values: Tcontext_dense, context_ragged_values: context_ragged_value_types,
    context_ragged_row_splits: context_ragged_split_types, feature_list_sparse_indices: int64, feature_list_sparse_values: feature_list_sparse_types,
    feature_list_sparse_shapes: int64, feature_list_dense_values: feature_list_dense_types, feature_list_dense_lengths: int64,
    feature_list_ragged_values: feature_list_ragged_value_types, feature_list_ragged_outer_splits: feature_list_ragged_split_types,
    feature_list_ragged_inner_splits: feature_list_ragged_split_types}
  least: {Ncontext_sparse: 0, Tcontext_dense: 0, context_sparse_types: 0, context_ragged_value_types: 0, context_ragged_split_types: 0,
    context_dense_shapes: 0, Nfeature_list_sparse: 0, Nfeature_list_dense: 0, feature_list_dense_types: 0, feature_list_sparse_types: 0,
    feature_list_ragged_value_types: 0, feature_list_ragged_split_types: 0, feature_list_dense_shapes: 0}
ParseSingleExample:
  inputs: serialized dense_defaults*Tdense
  outputs: sparse_indices*num_sparse sparse_values*sparse_types sparse_shapes*num_sparse dense_values*Tdense
  attributes: {num_sparse: int, sparse_keys: strings, dense_keys: strings, sparse_types: types, Tdense: types, dense_shapes: shapes}
  types: {serialized: string, dense_defaults: Tdense, sparse_indices: int64, sparse_values: sparse_types, sparse_shapes: int64,
    dense_values: Tdense}
  least: {num_sparse: 0, sparse_keys: 0, dense_keys: 0, sparse_types: 0, Tdense: 0, dense_shapes: 0}
ParseSingleSequenceExample:
  inputs: serialized feature_list_dense_missing_assumed_empty context_sparse_keys*Ncontext_sparse context_dense_keys*Ncontext_dense
    feature_list_sparse_keys*Nfeature_list_sparse feature_list_dense_keys*Nfeature_list_dense context_dense_defaults*Tcontext_dense
    debug_name
  outputs: context_sparse_indices*Ncontext_sparse context_sparse_values*context_sparse_types context_sparse_shapes*Ncontext_sparse
    context_dense_values*Tcontext_dense feature_list_sparse_indices*Nfeature_list_sparse feature_list_sparse_values*feature_list_sparse_types
    feature_list_sparse_shapes*Nfeature_list_sparse feature_list_dense_values*feature_list_dense_types
  attributes: {Ncontext_sparse: int = 0, Ncontext_dense: int = 0, Nfeature_list_sparse: int = 0, Nfeature_list_dense: int
      = 0, context_sparse_types: 'types = []', Tcontext_dense: 'types = []', feature_list_dense_types: 'types = []', context_dense_shapes: 'shapes?',
    feature_list_sparse_types: 'types = []', feature_list_dense_shapes: 'shapes?'}
  types: {serialized: string, feature_list_dense_missing_assumed_empty: string, context_sparse_keys: string, context_dense_keys: string,
    feature_list_sparse_keys: string, feature_list_dense_keys: string, context_dense_defaults: Tcontext_dense, debug_name: string,
    context_sparse_indices: int64, context_sparse_values: context_sparse_types, context_sparse_shapes: int64, context_dense_values: Tcontext_dense,
    feature_list_sparse_indices: int64, feature_list_sparse_values: feature_list_sparse_types, feature_list_sparse_shapes: int64,
    feature_list_dense_values: feature_list_dense_types}
  least: {Ncontext_sparse: 0, Ncontext_dense: 0, Nfeature_list_sparse: 0, Nfeature_list_dense: 0, context_sparse_types: 0,
    Tcontext_dense: 0, feature_list_dense_types: 0, context_dense_shapes: 0, feature_list_sparse_types: 0, feature_list_dense_shapes: 0}
ParseTensor:
  inputs: serialized
  outputs: output
  attributes: {out_type: type}
  types: {serialized: string, output: out_type}
  dtype: {out_type: .out_type}
PartitionedCall:
  inputs: args*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, f: func, config: string = "", config_proto: string = "", executor_type: string
      = ""}
  types: {args: Tin, output: Tout}
  least: {Tin: 0, Tout: 0}
Placeholder:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: 'shape?'}
  types: {output: dtype}
  dtype: {dtype: .dtype}
PlaceholderV2:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {output: dtype}
  dtype: {dtype: .dtype}
PlaceholderWithDefault:
  inputs: input
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {input: dtype, output: dtype}
  dtype: {dtype: .dtype}
Polygamma:
  inputs: a x
  outputs: z
  attributes: {T: type}
  types: {a: T, x: T, z: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
Polymorphic:
  inputs: a
  outputs: out
  attributes: {T: type}
  types: {a: T, out: T}
  dtype: {T: .T}
PolymorphicDefaultOut:
  inputs: ''
  outputs: out
  attributes: {T: type = 7}
  types: {out: T}
  dtype: {T: .T}
PolymorphicOut:
  inputs: ''
  outputs: out
  attributes: {T: type}
  types: {out: T}
  dtype: {T: .T}
PopulationCount:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: uint8}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Pow:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
PrefetchDataset:
  inputs: input_dataset buffer_size
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, slack_period: int = 0, legacy_autotune: bool = true, buffer_size_min: int
      = 0, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Prelinearize:
  inputs: input
  outputs: output
  attributes: {dtype: type, shape: 'shape?', layout: 'ints?'}
  types: {input: dtype, output: variant}
  dtype: {dtype: .dtype}
PrelinearizeTuple:
  inputs: inputs*dtypes
  outputs: output
  attributes: {dtypes: types, shapes: shapes, layouts: 'ints?'}
  types: {inputs: dtypes, output: variant}
  least: {dtypes: 1}
PreventGradient:
  inputs: input
  outputs: output
  attributes: {T: type, message: string = ""}
  types: {input: T, output: T}
  dtype: {T: .T}
Print:
  inputs: input data*U
  outputs: output
  attributes: {T: type, U: types, message: string = "", first_n: int = -1, summarize: int = 3}
  types: {input: T, data: U, output: T}
  dtype: {T: .T}
  least: {U: 0}
  effects: true
PrintV2:
  inputs: input
  outputs: ''
  attributes: {output_stream: string = "stderr", end: string = "\n"}
  types: {input: string}
  effects: true
PriorityQueue:
  inputs: ''
  outputs: handle
  attributes: {component_types: 'types = []', shapes: shapes, capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: string}
  least: {component_types: 0, shapes: 0}
  references: handle
  effects: true
PriorityQueueV2:
  inputs: ''
  outputs: handle
  attributes: {component_types: 'types = []', shapes: shapes, capacity: int = -1, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  least: {component_types: 0, shapes: 0}
  effects: true
PrivateThreadPoolDataset:
  inputs: input_dataset num_threads
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, num_threads: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Prod:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
PyFunc:
  inputs: input*Tin
  outputs: output*Tout
  attributes: {token: string, Tin: types, Tout: types}
  types: {input: Tin, output: Tout}
  least: {Tin: 0, Tout: 0}
  effects: true
PyFuncStateless:
  inputs: input*Tin
  outputs: output*Tout
  attributes: {token: string, Tin: types, Tout: types}
  types: {input: Tin, output: Tout}
  least: {Tin: 0, Tout: 0}
Qr:
  inputs: input
  outputs: q r
  attributes: {full_matrices: bool = false, T: type}
  types: {input: T, q: T, r: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
QuantizeAndDequantize:
  inputs: input
  outputs: output
  attributes: {signed_input: bool = true, num_bits: int = 8, range_given: bool = false, input_min: 'float?', input_max: 'float?',
    T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
QuantizeAndDequantizeV2:
  inputs: input input_min input_max
  outputs: output
  attributes: {signed_input: bool = true, num_bits: int = 8, range_given: bool = false, T: type, round_mode: string =
      "HALF_TO_EVEN", narrow_range: bool = false, axis: int = -1}
  types: {input: T, input_min: T, input_max: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    round_mode: [HALF_TO_EVEN, HALF_UP]
QuantizeAndDequantizeV3:
  inputs: input input_min input_max num_bits
  outputs: output
  attributes: {signed_input: bool = true, range_given: bool = true, T: type, narrow_range: bool = false, axis: int = -1}
  types: {input: T, input_min: T, input_max: T, num_bits: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
QuantizeAndDequantizeV4:
  inputs: input input_min input_max
  outputs: output
  attributes: {signed_input: bool = true, num_bits: int = 8, range_given: bool = false, T: type, round_mode: string =
      "HALF_TO_EVEN", narrow_range: bool = false, axis: int = -1}
  types: {input: T, input_min: T, input_max: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    round_mode: [HALF_TO_EVEN, HALF_UP]
QuantizeAndDequantizeV4Grad:
  inputs: gradients input input_min input_max
  outputs: input_backprop input_min_backprop input_max_backprop
  attributes: {T: type, axis: int = -1}
  types: {gradients: T, input: T, input_min: T, input_max: T, input_backprop: T, input_min_backprop: T, input_max_backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
QuantizeDownAndShrinkRange:
  inputs: input input_min input_max
  outputs: output output_min output_max
  attributes: {Tinput: type, out_type: type}
  types: {input: Tinput, input_min: float32, input_max: float32, output: out_type, output_min: float32, output_max: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
QuantizeV2:
  inputs: input min_range max_range
  outputs: output output_min output_max
  attributes: {T: type, mode: string = "MIN_COMBINED", round_mode: string = "HALF_AWAY_FROM_ZERO", narrow_range: bool
      = false, axis: int = -1, ensure_minimum_range: 'float?'}
  types: {input: float32, min_range: float32, max_range: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    mode: [MIN_COMBINED, MIN_FIRST, SCALED]
    round_mode: [HALF_AWAY_FROM_ZERO, HALF_TO_EVEN]
QuantizedAdd:
  inputs: x y min_x max_x min_y max_y
  outputs: z min_z max_z
  attributes: {T1: type, T2: type, Toutput: type = 13}
  types: {x: T1, y: T2, min_x: float32, max_x: float32, min_y: float32, max_y: float32, z: Toutput, min_z: float32, max_z: float32}
  dtype: {T1: .T1, T2: .T2, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Toutput: qint16 qint32
      qint8 quint16 quint8}
QuantizedAvgPool:
  inputs: input min_input max_input
  outputs: output min_output max_output
  attributes: {T: type, ksize: ints, strides: ints, padding: string}
  types: {input: T, min_input: float32, max_input: float32, output: T, min_output: float32, max_output: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedBatchNormWithGlobalNormalization:
  inputs: t t_min t_max m m_min m_max v v_min v_max beta beta_min beta_max gamma gamma_min gamma_max
  outputs: result result_min result_max
  attributes: {Tinput: type, out_type: type, variance_epsilon: float, scale_after_normalization: bool}
  types: {t: Tinput, t_min: float32, t_max: float32, m: Tinput, m_min: float32, m_max: float32, v: Tinput, v_min: float32,
    v_max: float32, beta: Tinput, beta_min: float32, beta_max: float32, gamma: Tinput, gamma_min: float32, gamma_max: float32,
    result: out_type, result_min: float32, result_max: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
QuantizedBiasAdd:
  inputs: input bias min_input max_input min_bias max_bias
  outputs: output min_out max_out
  attributes: {T1: type, T2: type, out_type: type}
  types: {input: T1, bias: T2, min_input: float32, max_input: float32, min_bias: float32, max_bias: float32, output: out_type,
    min_out: float32, max_out: float32}
  dtype: {T1: .T1, T2: .T2, out_type: .out_type}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32
      qint8 quint16 quint8}
QuantizedConcat:
  inputs: concat_dim values*N input_mins*N input_maxes*N
  outputs: output output_min output_max
  attributes: {N: int, T: type}
  types: {concat_dim: int32, values: T, input_mins: float32, input_maxes: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T}
  least: {N: 2}
QuantizedConcatV2:
  inputs: values*N axis input_mins*N input_maxes*N
  outputs: output output_min output_max
  attributes: {N: int, T: type, Tidx: type = 3}
  types: {values: T, axis: Tidx, input_mins: float32, input_maxes: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {N: 2}
QuantizedConv2D:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DAndRelu:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DAndReluAndRequantize:
  inputs: input filter min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 12, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DAndRequantize:
  inputs: input filter min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 11, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DPerChannel:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBias:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 12, strides: ints, padding: string, dilations: 'ints?',
    padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 11, strides: ints, padding: string, dilations: 'ints?',
    padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasSignedSumAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output summand min_summand
    max_summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, Tsummand: type, out_type: type = 12, strides: ints, padding: string,
    dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, summand: Tsummand, min_summand: float32, max_summand: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasSumAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, summand: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedConv2DWithBiasSumAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output summand min_summand
    max_summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, Tsummand: type, out_type: type = 12, strides: ints, padding: string,
    dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, summand: Tsummand, min_summand: float32, max_summand: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedDepthwiseConv2D:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedDepthwiseConv2DWithBias:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedDepthwiseConv2DWithBiasAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, strides: ints, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedDepthwiseConv2DWithBiasAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 12, strides: ints, padding: string, dilations: 'ints?',
    padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedInstanceNorm:
  inputs: x x_min x_max
  outputs: y y_min y_max
  attributes: {T: type, output_range_given: bool = false, given_y_min: 'float?', given_y_max: 'float?', variance_epsilon: 'float?',
    min_separation: 'float?'}
  types: {x: T, x_min: float32, x_max: float32, y: T, y_min: float32, y_max: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
QuantizedMatMul:
  inputs: a b min_a max_a min_b max_b
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Toutput: type = 13, transpose_a: bool = false, transpose_b: bool = false, Tactivation: type
      = 12}
  types: {a: T1, b: T2, min_a: float32, max_a: float32, min_b: float32, max_b: float32, out: Toutput, min_out: float32,
    max_out: float32}
  dtype: {T1: .T1, T2: .T2, Toutput: .Toutput, Tactivation: .Tactivation}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Toutput: qint16 qint32
      qint8 quint16 quint8, Tactivation: qint16 qint32 qint8 quint16 quint8}
QuantizedMatMulWithBias:
  inputs: a b bias min_a max_a min_b max_b
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 13, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST"}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, out: Toutput, min_out: float32,
    max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
QuantizedMatMulWithBiasAndDequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type, transpose_a: bool = false, transpose_b: bool = false, input_quant_mode: string
      = "MIN_FIRST"}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: float32}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
QuantizedMatMulWithBiasAndRelu:
  inputs: a b bias min_a max_a min_b max_b
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Toutput: type = 13, transpose_a: bool = false, transpose_b: bool = false, input_quant_mode: string
      = "MIN_FIRST"}
  types: {a: T1, b: T2, bias: float32, min_a: float32, max_a: float32, min_b: float32, max_b: float32, out: Toutput, min_out: float32,
    max_out: float32}
  dtype: {T1: .T1, T2: .T2, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Toutput: qint16 qint32
      qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
QuantizedMatMulWithBiasAndReluAndRequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 12, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST"}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput, min_out: float32, max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
QuantizedMatMulWithBiasAndRequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 12, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST"}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput, min_out: float32, max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
QuantizedMaxPool:
  inputs: input min_input max_input
  outputs: output min_output max_output
  attributes: {T: type, ksize: ints, strides: ints, padding: string}
  types: {input: T, min_input: float32, max_input: float32, output: T, min_output: float32, max_output: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
QuantizedMul:
  inputs: x y min_x max_x min_y max_y
  outputs: z min_z max_z
  attributes: {T1: type, T2: type, Toutput: type = 13}
  types: {x: T1, y: T2, min_x: float32, max_x: float32, min_y: float32, max_y: float32, z: Toutput, min_z: float32, max_z: float32}
  dtype: {T1: .T1, T2: .T2, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Toutput: qint16 qint32
      qint8 quint16 quint8}
QuantizedRelu:
  inputs: features min_features max_features
  outputs: activations min_activations max_activations
  attributes: {Tinput: type, out_type: type = 12}
  types: {features: Tinput, min_features: float32, max_features: float32, activations: out_type, min_activations: float32,
    max_activations: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
QuantizedRelu6:
  inputs: features min_features max_features
  outputs: activations min_activations max_activations
  attributes: {Tinput: type, out_type: type = 12}
  types: {features: Tinput, min_features: float32, max_features: float32, activations: out_type, min_activations: float32,
    max_activations: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
QuantizedReluX:
  inputs: features max_value min_features max_features
  outputs: activations min_activations max_activations
  attributes: {Tinput: type, out_type: type = 12}
  types: {features: Tinput, max_value: float32, min_features: float32, max_features: float32, activations: out_type, min_activations: float32,
    max_activations: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
QuantizedReshape:
  inputs: tensor shape input_min input_max
  outputs: output output_min output_max
  attributes: {T: type, Tshape: type = 3}
  types: {tensor: T, shape: Tshape, input_min: float32, input_max: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {Tshape: int32 int64}
QuantizedResizeBilinear:
  inputs: images size min max
  outputs: resized_images out_min out_max
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {images: T, size: int32, min: float32, max: float32, resized_images: T, out_min: float32, out_max: float32}
  dtype: {T: .T}
  constraints: {T: float32 qint32 quint8}
QueueClose:
  inputs: handle
  outputs: ''
  attributes: {cancel_pending_enqueues: bool = false}
  types: {handle: string}
  references: handle
  effects: true
QueueCloseV2:
  inputs: handle
  outputs: ''
  attributes: {cancel_pending_enqueues: bool = false}
  types: {handle: resource}
  effects: true
QueueDequeue:
  inputs: handle
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: string, components: component_types}
  least: {component_types: 1}
  references: handle
  effects: true
QueueDequeueMany:
  inputs: handle n
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: string, n: int32, components: component_types}
  least: {component_types: 1}
  references: handle
  effects: true
QueueDequeueManyV2:
  inputs: handle n
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: resource, n: int32, components: component_types}
  least: {component_types: 1}
  effects: true
QueueDequeueUpTo:
  inputs: handle n
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: string, n: int32, components: component_types}
  least: {component_types: 1}
  references: handle
  effects: true
QueueDequeueUpToV2:
  inputs: handle n
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: resource, n: int32, components: component_types}
  least: {component_types: 1}
  effects: true
QueueDequeueV2:
  inputs: handle
  outputs: components*component_types
  attributes: {component_types: types, timeout_ms: int = -1}
  types: {handle: resource, components: component_types}
  least: {component_types: 1}
  effects: true
QueueEnqueue:
  inputs: handle components*Tcomponents
  outputs: ''
  attributes: {Tcomponents: types, timeout_ms: int = -1}
  types: {handle: string, components: Tcomponents}
  least: {Tcomponents: 1}
  references: handle
  effects: true
QueueEnqueueMany:
  inputs: handle components*Tcomponents
  outputs: ''
  attributes: {Tcomponents: types, timeout_ms: int = -1}
  types: {handle: string, components: Tcomponents}
  least: {Tcomponents: 1}
  references: handle
  effects: true
QueueEnqueueManyV2:
  inputs: handle components*Tcomponents
  outputs: ''
  attributes: {Tcomponents: types, timeout_ms: int = -1}
  types: {handle: resource, components: Tcomponents}
  least: {Tcomponents: 1}
  effects: true
QueueEnqueueV2:
  inputs: handle components*Tcomponents
  outputs: ''
  attributes: {Tcomponents: types, timeout_ms: int = -1}
  types: {handle: resource, components: Tcomponents}
  least: {Tcomponents: 1}
  effects: true
QueueIsClosed:
  inputs: handle
  outputs: is_closed
  types: {handle: string, is_closed: bool}
  references: handle
  effects: true
QueueIsClosedV2:
  inputs: handle
  outputs: is_closed
  types: {handle: resource, is_closed: bool}
  effects: true
QueueSize:
  inputs: handle
  outputs: size
  types: {handle: string, size: int32}
  references: handle
  effects: true
QueueSizeV2:
  inputs: handle
  outputs: size
  types: {handle: resource, size: int32}
  effects: true
RFFT:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Treal, fft_length: int32, output: Tcomplex}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
RFFT2D:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Treal, fft_length: int32, output: Tcomplex}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
RFFT3D:
  inputs: input fft_length
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Treal, fft_length: int32, output: Tcomplex}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
RFFTND:
  inputs: input fft_length axes
  outputs: output
  attributes: {Treal: type = 1, Tcomplex: type = 8}
  types: {input: Treal, fft_length: int32, axes: int32, output: Tcomplex}
  dtype: {Treal: .Treal, Tcomplex: .Tcomplex}
  constraints: {Treal: float32 float64, Tcomplex: complex128 complex64}
RGBToHSV:
  inputs: images
  outputs: output
  attributes: {T: type = 1}
  types: {images: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RaggedBincount:
  inputs: splits values size weights
  outputs: output
  attributes: {Tidx: type, T: type, binary_output: bool = false}
  types: {splits: int64, values: Tidx, size: Tidx, weights: T, output: T}
  dtype: {Tidx: .Tidx, T: .T}
  constraints: {Tidx: int32 int64, T: float32 float64 int32 int64}
RaggedCountSparseOutput:
  inputs: splits values weights
  outputs: output_indices output_values output_dense_shape
  attributes: {T: type, minlength: int = -1, maxlength: int = -1, binary_output: bool, output_type: type}
  types: {splits: int64, values: T, weights: output_type, output_indices: int64, output_values: output_type, output_dense_shape: int64}
  dtype: {T: .T, output_type: .output_type}
  constraints: {T: int32 int64, output_type: float32 float64 int32 int64}
  least: {minlength: -1, maxlength: -1}
RaggedCross:
  inputs: ragged_values*ragged_values_types ragged_row_splits*ragged_splits_types sparse_indices*Nsparse sparse_values*sparse_values_types
    sparse_shape*Nsparse dense_inputs*dense_types
  outputs: output_values output_row_splits
  attributes: {Nsparse: int, input_order: string, hashed_output: bool, num_buckets: int, hash_key: int, ragged_values_types: types,
    ragged_splits_types: types, sparse_values_types: types, dense_types: types, out_values_type: type, out_row_splits_type: type}
  types: {ragged_values: ragged_values_types, ragged_row_splits: ragged_splits_types, sparse_indices: int64, sparse_values: sparse_values_types,
    sparse_shape: int64, dense_inputs: dense_types, output_values: out_values_type, output_row_splits: out_row_splits_type}
  dtype: {out_values_type: .out_values_type, out_row_splits_type: .out_row_splits_type}
  constraints: {out_values_type: int64 string, out_row_splits_type: int32 int64}
  least: {Nsparse: 0, num_buckets: 0, ragged_values_types: 0, ragged_splits_types: 0, sparse_values_types: 0, dense_types: 0}
RaggedFillEmptyRows:
  inputs: value_rowids values nrows default_value
  outputs: output_value_rowids output_values empty_row_indicator reverse_index_map
  attributes: {T: type}
  types: {value_rowids: int64, values: T, nrows: int64, default_value: T, output_value_rowids: int64, output_values: T,
    empty_row_indicator: bool, reverse_index_map: int64}
  dtype: {T: .T}
RaggedFillEmptyRowsGrad:
  inputs: reverse_index_map grad_values
  outputs: d_values d_default_value
  attributes: {T: type}
  types: {reverse_index_map: int64, grad_values: T, d_values: T, d_default_value: T}
  dtype: {T: .T}
RaggedGather:
  inputs: params_nested_splits*PARAMS_RAGGED_RANK params_dense_values indices
  outputs: output_nested_splits*OUTPUT_RAGGED_RANK output_dense_values
  attributes: {Tvalues: type, Tindices: type, Tsplits: type = 9, PARAMS_RAGGED_RANK: int, OUTPUT_RAGGED_RANK: int}
  types: {params_nested_splits: Tsplits, params_dense_values: Tvalues, indices: Tindices, output_nested_splits: Tsplits,
    output_dense_values: Tvalues}
  dtype: {Tvalues: .Tvalues, Tindices: .Tindices, Tsplits: .Tsplits}
  constraints: {Tindices: int32 int64, Tsplits: int32 int64}
  least: {PARAMS_RAGGED_RANK: 1, OUTPUT_RAGGED_RANK: 0}
RaggedRange:
  inputs: starts limits deltas
  outputs: rt_nested_splits rt_dense_values
  attributes: {T: type = 3, Tsplits: type = 9}
  types: {starts: T, limits: T, deltas: T, rt_nested_splits: Tsplits, rt_dense_values: T}
  dtype: {T: .T, Tsplits: .Tsplits}
  constraints: {T: bfloat16 float32 float64 int32 int64, Tsplits: int32 int64}
RaggedTensorFromVariant:
  inputs: encoded_ragged
  outputs: output_nested_splits*output_ragged_rank output_dense_values
  attributes: {input_ragged_rank: int, output_ragged_rank: int, Tvalues: type, Tsplits: type = 9}
  types: {encoded_ragged: variant, output_nested_splits: Tsplits, output_dense_values: Tvalues}
  dtype: {Tvalues: .Tvalues, Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  least: {input_ragged_rank: -1, output_ragged_rank: 0}
RaggedTensorToSparse:
  inputs: rt_nested_splits*RAGGED_RANK rt_dense_values
  outputs: sparse_indices sparse_values sparse_dense_shape
  attributes: {RAGGED_RANK: int, T: type, Tsplits: type = 9}
  types: {rt_nested_splits: Tsplits, rt_dense_values: T, sparse_indices: int64, sparse_values: T, sparse_dense_shape: int64}
  dtype: {T: .T, Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  least: {RAGGED_RANK: 1}
RaggedTensorToTensor:
  inputs: shape values default_value row_partition_tensors*num_row_partition_tensors
  outputs: result
  attributes: {T: type, Tindex: type, Tshape: type, num_row_partition_tensors: int, row_partition_types: strings}
  types: {shape: Tshape, values: T, default_value: T, row_partition_tensors: Tindex, result: T}
  dtype: {T: .T, Tindex: .Tindex, Tshape: .Tshape}
  constraints: {Tindex: int32 int64, Tshape: int32 int64}
  least: {num_row_partition_tensors: 1}
RaggedTensorToVariant:
  inputs: rt_nested_splits*RAGGED_RANK rt_dense_values
  outputs: encoded_ragged
  attributes: {RAGGED_RANK: int, Tvalues: type, Tsplits: type = 9, batched_input: bool}
  types: {rt_nested_splits: Tsplits, rt_dense_values: Tvalues, encoded_ragged: variant}
  dtype: {Tvalues: .Tvalues, Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  least: {RAGGED_RANK: 0}
RaggedTensorToVariantGradient:
  inputs: encoded_ragged_grad row_splits dense_values_shape
  outputs: dense_values_grad
  attributes: {Tvalues: type, Tsplits: type = 9}
  types: {encoded_ragged_grad: variant, row_splits: Tsplits, dense_values_shape: int32, dense_values_grad: Tvalues}
  dtype: {Tvalues: .Tvalues, Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
RandomCrop:
  inputs: image size
  outputs: output
  attributes: {T: type, seed: int = 0, seed2: int = 0}
  types: {image: T, size: int64, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64 int16 int32 int64 int8 uint8}
  effects: true
RandomDataset:
  inputs: seed seed2
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {seed: int64, seed2: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
RandomDatasetV2:
  inputs: seed seed2 seed_generator
  outputs: handle
  attributes: {rerandomize_each_iteration: bool = false, output_types: types, output_shapes: shapes, metadata: string
      = ""}
  types: {seed: int64, seed2: int64, seed_generator: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
RandomGamma:
  inputs: shape alpha
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, S: type, T: type}
  types: {shape: S, alpha: T, output: T}
  dtype: {S: .S, T: .T}
  constraints: {S: int32 int64, T: float16 float32 float64}
  effects: true
RandomGammaGrad:
  inputs: alpha sample
  outputs: output
  attributes: {T: type}
  types: {alpha: T, sample: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
RandomIndexShuffle:
  inputs: index seed max_index
  outputs: output
  attributes: {rounds: int = 4, dtype: type, Tseed: type}
  types: {index: dtype, seed: Tseed, max_index: dtype, output: dtype}
  dtype: {dtype: .dtype, Tseed: .Tseed}
  constraints: {dtype: int32 int64 uint32 uint64, Tseed: int32 int64 uint32 uint64}
RandomPoisson:
  inputs: shape rate
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, S: type, dtype: type}
  types: {shape: S, rate: dtype, output: dtype}
  dtype: {S: .S, dtype: .dtype}
  constraints: {S: int32 int64, dtype: float16 float32 float64}
  effects: true
RandomPoissonV2:
  inputs: shape rate
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, S: type, R: type = 2, dtype: type = 9}
  types: {shape: S, rate: R, output: dtype}
  dtype: {S: .S, R: .R, dtype: .dtype}
  constraints: {S: int32 int64, R: float16 float32 float64 int32 int64, dtype: float16 float32 float64 int32 int64}
  effects: true
RandomShuffle:
  inputs: value
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, T: type}
  types: {value: T, output: T}
  dtype: {T: .T}
  effects: true
RandomShuffleQueue:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, min_after_dequeue: int = 0, seed: int =
      0, seed2: int = 0, container: string = "", shared_name: string = ""}
  types: {handle: string}
  least: {component_types: 1, shapes: 0}
  references: handle
  effects: true
RandomShuffleQueueV2:
  inputs: ''
  outputs: handle
  attributes: {component_types: types, shapes: 'shapes?', capacity: int = -1, min_after_dequeue: int = 0, seed: int =
      0, seed2: int = 0, container: string = "", shared_name: string = ""}
  types: {handle: resource}
  least: {component_types: 1, shapes: 0}
  effects: true
RandomStandardNormal:
  inputs: shape
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  types: {shape: T, output: dtype}
  dtype: {dtype: .dtype, T: .T}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64}
  effects: true
RandomUniform:
  inputs: shape
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  types: {shape: T, output: dtype}
  dtype: {dtype: .dtype, T: .T}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64}
  effects: true
RandomUniformInt:
  inputs: shape minval maxval
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, Tout: type, T: type}
  types: {shape: T, minval: Tout, maxval: Tout, output: Tout}
  dtype: {Tout: .Tout, T: .T}
  constraints: {Tout: int32 int64, T: int32 int64}
  effects: true
Range:
  inputs: start limit delta
  outputs: output
  attributes: {Tidx: type = 3}
  types: {start: Tidx, limit: Tidx, delta: Tidx, output: Tidx}
  dtype: {Tidx: .Tidx}
  constraints: {Tidx: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64}
RangeDataset:
  inputs: start stop step
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = "", replicate_on_split: bool = false}
  types: {start: int64, stop: int64, step: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
Rank:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: int32}
  dtype: {T: .T}
ReadFile:
  inputs: filename
  outputs: contents
  types: {filename: string, contents: string}
ReadVariableOp:
  inputs: resource
  outputs: value
  attributes: {dtype: type}
  types: {resource: resource, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
ReadVariableXlaSplitND:
  inputs: resource
  outputs: outputs*N
  attributes: {T: type, N: int, num_splits: ints, paddings: 'ints?'}
  types: {resource: resource, outputs: T}
  dtype: {T: .T}
  least: {N: 1}
  effects: true
ReaderNumRecordsProduced:
  inputs: reader_handle
  outputs: records_produced
  types: {reader_handle: string, records_produced: int64}
  references: reader_handle
  effects: true
ReaderNumRecordsProducedV2:
  inputs: reader_handle
  outputs: records_produced
  types: {reader_handle: resource, records_produced: int64}
  effects: true
ReaderNumWorkUnitsCompleted:
  inputs: reader_handle
  outputs: units_completed
  types: {reader_handle: string, units_completed: int64}
  references: reader_handle
  effects: true
ReaderNumWorkUnitsCompletedV2:
  inputs: reader_handle
  outputs: units_completed
  types: {reader_handle: resource, units_completed: int64}
  effects: true
ReaderRead:
  inputs: reader_handle queue_handle
  outputs: key value
  types: {reader_handle: string, queue_handle: string, key: string, value: string}
  references: reader_handle queue_handle
  effects: true
ReaderReadUpTo:
  inputs: reader_handle queue_handle num_records
  outputs: keys values
  types: {reader_handle: string, queue_handle: string, num_records: int64, keys: string, values: string}
  references: reader_handle queue_handle
  effects: true
ReaderReadUpToV2:
  inputs: reader_handle queue_handle num_records
  outputs: keys values
  types: {reader_handle: resource, queue_handle: resource, num_records: int64, keys: string, values: string}
  effects: true
ReaderReadV2:
  inputs: reader_handle queue_handle
  outputs: key value
  types: {reader_handle: resource, queue_handle: resource, key: string, value: string}
  effects: true
ReaderReset:
  inputs: reader_handle
  outputs: ''
  types: {reader_handle: string}
  references: reader_handle
  effects: true
ReaderResetV2:
  inputs: reader_handle
  outputs: ''
  types: {reader_handle: resource}
  effects: true
ReaderRestoreState:
  inputs: reader_handle state
  outputs: ''
  types: {reader_handle: string, state: string}
  references: reader_handle
  effects: true
ReaderRestoreStateV2:
  inputs: reader_handle state
  outputs: ''
  types: {reader_handle: resource, state: string}
  effects: true
ReaderSerializeState:
  inputs: reader_handle
  outputs: state
  types: {reader_handle: string, state: string}
  references: reader_handle
  effects: true
ReaderSerializeStateV2:
  inputs: reader_handle
  outputs: state
  types: {reader_handle: resource, state: string}
  effects: true
Real:
  inputs: input
  outputs: output
  attributes: {T: type = 8, Tout: type = 1}
  types: {input: T, output: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
RealDiv:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
RebatchDataset:
  inputs: input_dataset num_replicas
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, use_fallback: bool = true}
  types: {input_dataset: variant, num_replicas: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
RebatchDatasetV2:
  inputs: input_dataset batch_sizes drop_remainder
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, batch_sizes: int64, drop_remainder: bool, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Reciprocal:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
ReciprocalGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
RecordInput:
  inputs: ''
  outputs: records
  attributes: {file_pattern: string, file_random_seed: int = 301, file_shuffle_shift_ratio: 'float?', file_buffer_size: int
      = 10000, file_parallelism: int = 16, batch_size: int = 32, compression_type: string = ""}
  types: {records: string}
  effects: true
Recv:
  inputs: ''
  outputs: tensor
  attributes: {tensor_type: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string,
    client_terminated: bool = false}
  types: {tensor: tensor_type}
  dtype: {tensor_type: .tensor_type}
  effects: true
RecvTPUEmbeddingActivations:
  inputs: ''
  outputs: outputs*num_outputs
  attributes: {num_outputs: int, config: string}
  types: {outputs: float32}
  least: {num_outputs: 1}
  effects: true
ReduceDataset:
  inputs: input_dataset initial_state*Tstate other_arguments*Targuments
  outputs: components*output_types
  attributes: {f: func, Tstate: types, Targuments: types, output_types: types, output_shapes: shapes, use_inter_op_parallelism: bool
      = true, metadata: string = ""}
  types: {input_dataset: variant, initial_state: Tstate, other_arguments: Targuments, components: output_types}
  least: {Tstate: 1, Targuments: 0, output_types: 1, output_shapes: 1}
  effects: true
ReduceJoin:
  inputs: inputs reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, separator: string = ""}
  types: {inputs: string, reduction_indices: int32, output: string}
RefEnter:
  inputs: data
  outputs: output
  attributes: {T: type, frame_name: string, is_constant: bool = false, parallel_iterations: int = 10}
  types: {data: T, output: T}
  dtype: {T: .T}
  references: data output
  effects: true
RefExit:
  inputs: data
  outputs: output
  attributes: {T: type}
  types: {data: T, output: T}
  dtype: {T: .T}
  references: data output
  effects: true
RefIdentity:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  references: input output
  effects: true
RefIn:
  inputs: a
  outputs: ''
  attributes: {T: type}
  types: {a: T}
  dtype: {T: .T}
  references: a
  effects: true
RefInputFloatInput:
  inputs: a b
  outputs: ''
  types: {a: float32, b: float32}
  references: a
  effects: true
RefInputFloatInputIntOutput:
  inputs: a b
  outputs: c
  types: {a: float32, b: float32, c: int32}
  references: a
  effects: true
RefInputIntInput:
  inputs: a b
  outputs: ''
  types: {a: int32, b: int32}
  references: a
  effects: true
RefMerge:
  inputs: inputs*N
  outputs: output value_index
  attributes: {T: type, N: int}
  types: {inputs: T, output: T, value_index: int32}
  dtype: {T: .T}
  least: {N: 1}
  references: inputs output
  effects: true
RefNextIteration:
  inputs: data
  outputs: output
  attributes: {T: type}
  types: {data: T, output: T}
  dtype: {T: .T}
  references: data output
  effects: true
RefOut:
  inputs: ''
  outputs: a
  attributes: {T: type}
  types: {a: T}
  dtype: {T: .T}
  references: a
RefOutput:
  inputs: ''
  outputs: a
  types: {a: int32}
  references: a
RefOutputFloatOutput:
  inputs: ''
  outputs: a b
  types: {a: float32, b: float32}
  references: a
RefSelect:
  inputs: index inputs*N
  outputs: output
  attributes: {T: type, N: int}
  types: {index: int32, inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
  references: inputs output
  effects: true
RefSwitch:
  inputs: data pred
  outputs: output_false output_true
  attributes: {T: type}
  types: {data: T, pred: bool, output_false: T, output_true: T}
  dtype: {T: .T}
  references: data output_false output_true
  effects: true
RegexFullMatch:
  inputs: input pattern
  outputs: output
  types: {input: string, pattern: string, output: bool}
RegexReplace:
  inputs: input pattern rewrite
  outputs: output
  attributes: {replace_global: bool = true}
  types: {input: string, pattern: string, rewrite: string, output: string}
RegisterDataset:
  inputs: dataset address protocol
  outputs: dataset_id
  attributes: {external_state_policy: int, element_spec: string = "", metadata: string = ""}
  types: {dataset: variant, address: string, protocol: string, dataset_id: int64}
RegisterDatasetV2:
  inputs: dataset address protocol
  outputs: dataset_id
  attributes: {external_state_policy: int, element_spec: string = "", requested_dataset_id: string = "", metadata: string
      = ""}
  types: {dataset: variant, address: string, protocol: string, dataset_id: string}
Relayout:
  inputs: input
  outputs: output
  attributes: {layout: string, T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
RelayoutLike:
  inputs: input layout_input
  outputs: output
  attributes: {T: type, U: type}
  types: {input: T, layout_input: U, output: T}
  dtype: {T: .T, U: .U}
Relu:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 qint8 uint16 uint32 uint64 uint8}
Relu6:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Relu6Grad:
  inputs: gradients features
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, features: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
ReluGrad:
  inputs: gradients features
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, features: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
RemoteCall:
  inputs: target args*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, f: func}
  types: {target: string, args: Tin, output: Tout}
  least: {Tin: 1, Tout: 1}
  effects: true
RepeatDataset:
  inputs: input_dataset count
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, count: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
RequantizationRange:
  inputs: input input_min input_max
  outputs: output_min output_max
  attributes: {Tinput: type}
  types: {input: Tinput, input_min: float32, input_max: float32, output_min: float32, output_max: float32}
  dtype: {Tinput: .Tinput}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8}
RequantizationRangePerChannel:
  inputs: input input_min input_max
  outputs: output_min output_max
  attributes: {T: type = 13, clip_value_max: float}
  types: {input: T, input_min: float32, input_max: float32, output_min: float32, output_max: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
Requantize:
  inputs: input input_min input_max requested_output_min requested_output_max
  outputs: output output_min output_max
  attributes: {Tinput: type, out_type: type}
  types: {input: Tinput, input_min: float32, input_max: float32, requested_output_min: float32, requested_output_max: float32,
    output: out_type, output_min: float32, output_max: float32}
  dtype: {Tinput: .Tinput, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
RequantizePerChannel:
  inputs: input input_min input_max requested_output_min requested_output_max
  outputs: output output_min output_max
  attributes: {T: type = 13, out_type: type = 12}
  types: {input: T, input_min: float32, input_max: float32, requested_output_min: float32, requested_output_max: float32,
    output: out_type, output_min: float32, output_max: float32}
  dtype: {T: .T, out_type: .out_type}
  constraints: {T: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
RequiresOlderGraphVersion:
  inputs: ''
  outputs: version
  types: {version: int32}
  effects: true
ReservedAttr:
  inputs: ''
  outputs: ''
  attributes: {range: int}
ReservedInput:
  inputs: input
  outputs: ''
  types: {input: int32}
Reshape:
  inputs: tensor shape
  outputs: output
  attributes: {T: type, Tshape: type = 3}
  types: {tensor: T, shape: Tshape, output: T}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {Tshape: int32 int64}
ResizeArea:
  inputs: images size
  outputs: resized_images
  attributes: {T: type, align_corners: bool = false}
  types: {images: T, size: int32, resized_images: float32}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
ResizeBicubic:
  inputs: images size
  outputs: resized_images
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {images: T, size: int32, resized_images: float32}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
ResizeBicubicGrad:
  inputs: grads original_image
  outputs: output
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {grads: float32, original_image: T, output: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
ResizeBilinear:
  inputs: images size
  outputs: resized_images
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {images: T, size: int32, resized_images: float32}
  dtype: {T: .T}
  constraints: {T: bfloat16 bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
ResizeBilinearGrad:
  inputs: grads original_image
  outputs: output
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {grads: float32, original_image: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
ResizeNearestNeighbor:
  inputs: images size
  outputs: resized_images
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {images: T, size: int32, resized_images: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
ResizeNearestNeighborGrad:
  inputs: grads size
  outputs: output
  attributes: {T: type, align_corners: bool = false, half_pixel_centers: bool = false}
  types: {grads: T, size: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int8 uint8}
ResourceAccumulatorApplyGradient:
  inputs: handle local_step gradient
  outputs: ''
  attributes: {dtype: type}
  types: {handle: resource, local_step: int64, gradient: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceAccumulatorNumAccumulated:
  inputs: handle
  outputs: num_accumulated
  types: {handle: resource, num_accumulated: int32}
  effects: true
ResourceAccumulatorSetGlobalStep:
  inputs: handle new_global_step
  outputs: ''
  types: {handle: resource, new_global_step: int64}
  effects: true
ResourceAccumulatorTakeGradient:
  inputs: handle num_required
  outputs: average
  attributes: {dtype: type}
  types: {handle: resource, num_required: int32, average: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdaMax:
  inputs: var m v beta1_power lr beta1 beta2 epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, m: resource, v: resource, beta1_power: T, lr: T, beta1: T, beta2: T, epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdadelta:
  inputs: var accum accum_update lr rho epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, accum: resource, accum_update: resource, lr: T, rho: T, epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdagrad:
  inputs: var accum lr grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: resource, accum: resource, lr: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdagradDA:
  inputs: var gradient_accumulator gradient_squared_accumulator grad lr l1 l2 global_step
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, gradient_accumulator: resource, gradient_squared_accumulator: resource, grad: T, lr: T, l1: T,
    l2: T, global_step: int64}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdagradV2:
  inputs: var accum lr epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: resource, accum: resource, lr: T, epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdam:
  inputs: var m v beta1_power beta2_power lr beta1 beta2 epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: resource, m: resource, v: resource, beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T, epsilon: T,
    grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAdamWithAmsgrad:
  inputs: var m v vhat beta1_power beta2_power lr beta1 beta2 epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, m: resource, v: resource, vhat: resource, beta1_power: T, beta2_power: T, lr: T, beta1: T, beta2: T,
    epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyAddSign:
  inputs: var m lr alpha sign_decay beta grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, m: resource, lr: T, alpha: T, sign_decay: T, beta: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyCenteredRMSProp:
  inputs: var mg ms mom lr rho momentum epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, mg: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T, epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyFtrl:
  inputs: var accum linear grad lr l1 l2 lr_power
  outputs: ''
  attributes: {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: resource, accum: resource, linear: resource, grad: T, lr: T, l1: T, l2: T, lr_power: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyFtrlV2:
  inputs: var accum linear grad lr l1 l2 l2_shrinkage lr_power
  outputs: ''
  attributes: {T: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: resource, accum: resource, linear: resource, grad: T, lr: T, l1: T, l2: T, l2_shrinkage: T, lr_power: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyGradientDescent:
  inputs: var alpha delta
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, alpha: T, delta: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyKerasMomentum:
  inputs: var accum lr grad momentum
  outputs: ''
  attributes: {T: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: resource, accum: resource, lr: T, grad: T, momentum: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyMomentum:
  inputs: var accum lr grad momentum
  outputs: ''
  attributes: {T: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: resource, accum: resource, lr: T, grad: T, momentum: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyPowerSign:
  inputs: var m lr logbase sign_decay beta grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, m: resource, lr: T, logbase: T, sign_decay: T, beta: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyProximalAdagrad:
  inputs: var accum lr l1 l2 grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, accum: resource, lr: T, l1: T, l2: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyProximalGradientDescent:
  inputs: var alpha l1 l2 delta
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, alpha: T, l1: T, l2: T, delta: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceApplyRMSProp:
  inputs: var ms mom lr rho momentum epsilon grad
  outputs: ''
  attributes: {T: type, use_locking: bool = false}
  types: {var: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T, epsilon: T, grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
  effects: true
ResourceConditionalAccumulator:
  inputs: ''
  outputs: handle
  attributes: {dtype: type, shape: shape, container: string = "", shared_name: string = "", reduction_type: string = "MEAN"}
  types: {handle: resource}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  choices:
    reduction_type: [MEAN, SUM]
  effects: true
ResourceCountUpTo:
  inputs: resource
  outputs: output
  attributes: {limit: int, T: type}
  types: {resource: resource, output: T}
  dtype: {T: .T}
  constraints: {T: int32 int64}
  effects: true
ResourceCreateOp:
  inputs: resource
  outputs: ''
  types: {resource: resource}
  effects: true
ResourceGather:
  inputs: resource indices
  outputs: output
  attributes: {batch_dims: int = 0, validate_indices: bool = true, dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, output: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceGatherNd:
  inputs: resource indices
  outputs: output
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, output: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceInitializedOp:
  inputs: resource
  outputs: initialized
  types: {resource: resource, initialized: bool}
  effects: true
ResourceScatterAdd:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterDiv:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterMax:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterMin:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterMul:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterNdAdd:
  inputs: ref indices updates
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: resource, indices: Tindices, updates: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceScatterNdMax:
  inputs: ref indices updates
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: resource, indices: Tindices, updates: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceScatterNdMin:
  inputs: ref indices updates
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: resource, indices: Tindices, updates: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceScatterNdSub:
  inputs: ref indices updates
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: resource, indices: Tindices, updates: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceScatterNdUpdate:
  inputs: ref indices updates
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: resource, indices: Tindices, updates: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceScatterSub:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceScatterUpdate:
  inputs: resource indices updates
  outputs: ''
  attributes: {dtype: type, Tindices: type}
  types: {resource: resource, indices: Tindices, updates: dtype}
  dtype: {dtype: .dtype, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  effects: true
ResourceSparseApplyAdadelta:
  inputs: var accum accum_update lr rho epsilon grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, accum: resource, accum_update: resource, lr: T, rho: T, epsilon: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyAdagrad:
  inputs: var accum lr grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: resource, accum: resource, lr: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyAdagradDA:
  inputs: var gradient_accumulator gradient_squared_accumulator grad indices lr l1 l2 global_step
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, gradient_accumulator: resource, gradient_squared_accumulator: resource, grad: T, indices: Tindices,
    lr: T, l1: T, l2: T, global_step: int64}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyAdagradV2:
  inputs: var accum lr epsilon grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: resource, accum: resource, lr: T, epsilon: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyCenteredRMSProp:
  inputs: var mg ms mom lr rho momentum epsilon grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, mg: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T, epsilon: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyFtrl:
  inputs: var accum linear grad indices lr l1 l2 lr_power
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: resource, accum: resource, linear: resource, grad: T, indices: Tindices, lr: T, l1: T, l2: T, lr_power: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyFtrlV2:
  inputs: var accum linear grad indices lr l1 l2 l2_shrinkage lr_power
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: resource, accum: resource, linear: resource, grad: T, indices: Tindices, lr: T, l1: T, l2: T, l2_shrinkage: T,
    lr_power: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyKerasMomentum:
  inputs: var accum lr grad indices momentum
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: resource, accum: resource, lr: T, grad: T, indices: Tindices, momentum: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyMomentum:
  inputs: var accum lr grad indices momentum
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: resource, accum: resource, lr: T, grad: T, indices: Tindices, momentum: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyProximalAdagrad:
  inputs: var accum lr l1 l2 grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, accum: resource, lr: T, l1: T, l2: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyProximalGradientDescent:
  inputs: var alpha l1 l2 grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, alpha: T, l1: T, l2: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceSparseApplyRMSProp:
  inputs: var ms mom lr rho momentum epsilon grad indices
  outputs: ''
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: resource, ms: resource, mom: resource, lr: T, rho: T, momentum: T, epsilon: T, grad: T, indices: Tindices}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  effects: true
ResourceStridedSliceAssign:
  inputs: ref begin end strides value
  outputs: ''
  attributes: {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int
      = 0, shrink_axis_mask: int = 0}
  types: {ref: resource, begin: Index, end: Index, strides: Index, value: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int32 int64}
  effects: true
ResourceUsingOp:
  inputs: resource
  outputs: ''
  types: {resource: resource}
  effects: true
Restore:
  inputs: file_pattern tensor_name
  outputs: tensor
  attributes: {dt: type, preferred_shard: int = -1}
  types: {file_pattern: string, tensor_name: string, tensor: dt}
  dtype: {dt: .dt}
  effects: true
RestoreSlice:
  inputs: file_pattern tensor_name shape_and_slice
  outputs: tensor
  attributes: {dt: type, preferred_shard: int = -1}
  types: {file_pattern: string, tensor_name: string, shape_and_slice: string, tensor: dt}
  dtype: {dt: .dt}
  effects: true
RestoreV2:
  inputs: prefix tensor_names shape_and_slices
  outputs: tensors*dtypes
  attributes: {dtypes: types}
  types: {prefix: string, tensor_names: string, shape_and_slices: string, tensors: dtypes}
  least: {dtypes: 1}
  effects: true
Restrict:
  inputs: a
  outputs: out
  attributes: {T: type}
  types: {a: T, out: T}
  dtype: {T: .T}
  constraints: {T: bool string}
RetrieveAllTPUEmbeddingParameters:
  inputs: ''
  outputs: parameters*NumTables auxiliary1*NumTables auxiliary2*NumTables auxiliary3*NumTables auxiliary4*NumTables auxiliary5*NumTables
    auxiliary6*NumTables auxiliary7*NumTables
  attributes: {NumTables: int, config: string, num_shards: int, shard_id: int}
  types: {parameters: float32, auxiliary1: float32, auxiliary2: float32, auxiliary3: float32, auxiliary4: float32, auxiliary5: float32,
    auxiliary6: float32, auxiliary7: float32}
  least: {NumTables: 1}
  effects: true
RetrieveTPUEmbeddingADAMParameters:
  inputs: ''
  outputs: parameters momenta velocities
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, momenta: float32, velocities: float32}
  effects: true
RetrieveTPUEmbeddingAdadeltaParameters:
  inputs: ''
  outputs: parameters accumulators updates
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, updates: float32}
  effects: true
RetrieveTPUEmbeddingAdagradMomentumParameters:
  inputs: ''
  outputs: parameters accumulators momenta
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, momenta: float32}
  effects: true
RetrieveTPUEmbeddingAdagradParameters:
  inputs: ''
  outputs: parameters accumulators
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32}
  effects: true
RetrieveTPUEmbeddingCenteredRMSPropParameters:
  inputs: ''
  outputs: parameters ms mom mg
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, ms: float32, mom: float32, mg: float32}
  effects: true
RetrieveTPUEmbeddingFTRLParameters:
  inputs: ''
  outputs: parameters accumulators linears
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, linears: float32}
  effects: true
RetrieveTPUEmbeddingFrequencyEstimatorParameters:
  inputs: ''
  outputs: parameters last_hit_step
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, last_hit_step: float32}
  effects: true
RetrieveTPUEmbeddingMDLAdagradLightParameters:
  inputs: ''
  outputs: parameters accumulators weights benefits
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32, weights: float32, benefits: float32}
  effects: true
RetrieveTPUEmbeddingMomentumParameters:
  inputs: ''
  outputs: parameters momenta
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, momenta: float32}
  effects: true
RetrieveTPUEmbeddingProximalAdagradParameters:
  inputs: ''
  outputs: parameters accumulators
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, accumulators: float32}
  effects: true
RetrieveTPUEmbeddingProximalYogiParameters:
  inputs: ''
  outputs: parameters v m
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, v: float32, m: float32}
  effects: true
RetrieveTPUEmbeddingRMSPropParameters:
  inputs: ''
  outputs: parameters ms mom
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32, ms: float32, mom: float32}
  effects: true
RetrieveTPUEmbeddingStochasticGradientDescentParameters:
  inputs: ''
  outputs: parameters
  attributes: {table_id: int = -1, table_name: string = "", num_shards: int, shard_id: int, config: string = ""}
  types: {parameters: float32}
  effects: true
Reverse:
  inputs: tensor dims
  outputs: output
  attributes: {T: type}
  types: {tensor: T, dims: bool, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
ReverseSequence:
  inputs: input seq_lengths
  outputs: output
  attributes: {seq_dim: int, batch_dim: int = 0, T: type, Tlen: type = 9}
  types: {input: T, seq_lengths: Tlen, output: T}
  dtype: {T: .T, Tlen: .Tlen}
  constraints: {Tlen: int32 int64}
ReverseV2:
  inputs: tensor axis
  outputs: output
  attributes: {Tidx: type = 3, T: type}
  types: {tensor: T, axis: Tidx, output: T}
  dtype: {Tidx: .Tidx, T: .T}
  constraints: {Tidx: int32 int64, T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8
      string uint16 uint32 uint64 uint8}
RewriteDataset:
  inputs: input_dataset rewrite_name
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, rewrite_name: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
RightShift:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Rint:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscAbs:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscAdd:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscBinaryArithmetic:
  inputs: x y
  outputs: z
  attributes: {op_type: string, T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    op_type: [ADD, SUB, MUL, DIV, REM, MIN, POW]
RiscBinaryComparison:
  inputs: x y
  outputs: z
  attributes: {op_type: string, T: type}
  types: {x: T, y: T, z: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    op_type: [EQ, NE, GE, GT, LE, LT]
RiscBitcast:
  inputs: x
  outputs: y
  attributes: {SrcT: type, DstT: type}
  types: {x: SrcT, y: DstT}
  dtype: {SrcT: .SrcT, DstT: .DstT}
RiscBroadcast:
  inputs: input shape
  outputs: output
  attributes: {T: type, Tidx: type = 3}
  types: {input: T, shape: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
RiscCast:
  inputs: x
  outputs: y
  attributes: {SrcT: type, DstT: type}
  types: {x: SrcT, y: DstT}
  dtype: {SrcT: .SrcT, DstT: .DstT}
RiscCeil:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscCholesky:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscConcat:
  inputs: values*N axis
  outputs: output
  attributes: {N: int, T: type, Tidx: type = 3}
  types: {values: T, axis: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {N: 2}
RiscCondition:
  inputs: pred input_true input_false
  outputs: output
  attributes: {func_true: func, func_false: func, SrcT: type, DstT: type}
  types: {pred: bool, input_true: SrcT, input_false: SrcT, output: DstT}
  dtype: {SrcT: .SrcT, DstT: .DstT}
  constraints: {SrcT: bfloat16 float16 float32 float64, DstT: bfloat16 float16 float32 float64}
RiscConv:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    data_format: [NHWC, NCHW]
RiscCos:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscDiv:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscDot:
  inputs: a b
  outputs: product
  attributes: {transpose_a: bool = false, transpose_b: bool = false, T: type}
  types: {a: T, b: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscExp:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscFft:
  inputs: input
  outputs: output
  attributes: {Tcomplex: type = 8}
  types: {input: Tcomplex, output: Tcomplex}
  dtype: {Tcomplex: .Tcomplex}
  constraints: {Tcomplex: complex128 complex64}
RiscFloor:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscGather:
  inputs: params indices axis
  outputs: output
  attributes: {batch_dims: int = 0, Tparams: type, Tindices: type, Taxis: type}
  types: {params: Tparams, indices: Tindices, axis: Taxis, output: Tparams}
  dtype: {Tparams: .Tparams, Tindices: .Tindices, Taxis: .Taxis}
  constraints: {Tindices: int32 int64, Taxis: int32 int64}
RiscImag:
  inputs: input
  outputs: output
  attributes: {T: type = 8, Tout: type = 1}
  types: {input: T, output: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
RiscIsFinite:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: bool}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscLog:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscLogicalAnd:
  inputs: x y
  outputs: z
  types: {x: bool, y: bool, z: bool}
RiscLogicalNot:
  inputs: x
  outputs: z
  types: {x: bool, z: bool}
RiscLogicalOr:
  inputs: x y
  outputs: z
  types: {x: bool, y: bool, z: bool}
RiscMax:
  inputs: x y
  outputs: max
  attributes: {T: type}
  types: {x: T, y: T, max: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscMin:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscMul:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscNeg:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscPad:
  inputs: input paddings constant_values
  outputs: output
  attributes: {T: type, Tpaddings: type = 3}
  types: {input: T, paddings: Tpaddings, constant_values: T, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32 float64, Tpaddings: int32 int64}
RiscPool:
  inputs: value
  outputs: output
  attributes: {ksize: ints, strides: ints, pooling_type: string, data_format: string = "NHWC", T: type}
  types: {value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    pooling_type: [AVG, MAX]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
RiscPow:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscRandomUniform:
  inputs: shape
  outputs: output
  attributes: {seed: int = 0, T: type}
  types: {shape: T, output: float32}
  dtype: {T: .T}
  constraints: {T: int32 int64}
RiscReal:
  inputs: input
  outputs: output
  attributes: {T: type = 8, Tout: type = 1}
  types: {input: T, output: Tout}
  dtype: {T: .T, Tout: .Tout}
  constraints: {T: complex128 complex64, Tout: float32 float64}
RiscReduce:
  inputs: tensor axis
  outputs: output
  attributes: {reduce_type: string, Index: type = 3, T: type}
  types: {tensor: T, axis: Index, output: T}
  dtype: {Index: .Index, T: .T}
  constraints: {Index: int32 int64, T: bfloat16 float16 float32 float64}
  choices:
    reduce_type: [MEAN, SUM]
RiscRem:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscReshape:
  inputs: tensor shape
  outputs: output
  attributes: {T: type, Tshape: type = 3}
  types: {tensor: T, shape: Tshape, output: T}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {T: bfloat16 float16 float32 float64, Tshape: int32 int64}
RiscReverse:
  inputs: tensor axis
  outputs: output
  attributes: {Tidx: type = 3, T: type}
  types: {tensor: T, axis: Tidx, output: T}
  dtype: {Tidx: .Tidx, T: .T}
  constraints: {Tidx: int32 int64, T: bfloat16 float16 float32 float64}
RiscScatter:
  inputs: indices updates shape
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {indices: Tindices, updates: T, shape: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 float16 float32 float64, Tindices: int32 int64}
RiscShape:
  inputs: input
  outputs: output
  attributes: {T: type, out_type: type = 3}
  types: {input: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {T: bfloat16 float16 float32 float64, out_type: int32 int64}
RiscSign:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscSlice:
  inputs: input begin size
  outputs: output
  attributes: {T: type, Index: type}
  types: {input: T, begin: Index, size: Index, output: T}
  dtype: {T: .T, Index: .Index}
  constraints: {T: bfloat16 float16 float32 float64, Index: int32 int64}
RiscSort:
  inputs: input axis
  outputs: output
  attributes: {Index: type = 3, T: type, direction: string}
  types: {input: T, axis: Index, output: T}
  dtype: {Index: .Index, T: .T}
  constraints: {Index: int32 int64, T: bfloat16 float16 float32 float64}
  choices:
    direction: [ASCENDING, DESCENDING]
RiscSqueeze:
  inputs: input
  outputs: output
  attributes: {T: type, squeeze_dims: 'ints?'}
  types: {input: T, output: T}
  dtype: {T: .T}
  least: {squeeze_dims: 0}
RiscSub:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscTranspose:
  inputs: x perm
  outputs: y
  attributes: {T: type, Tperm: type = 3}
  types: {x: T, perm: Tperm, y: T}
  dtype: {T: .T, Tperm: .Tperm}
  constraints: {Tperm: int32 int64}
RiscTriangularSolve:
  inputs: matrix rhs
  outputs: output
  attributes: {lower: bool = true, adjoint: bool = false, T: type}
  types: {matrix: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
RiscUnary:
  inputs: x
  outputs: y
  attributes: {op_type: string, T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    op_type: [ABL, CEIL, COS, EXP, FLOOR, IMAG, LOG, NEG, REAL, SIGN]
RiscWhile:
  inputs: input*T
  outputs: output*T
  attributes: {T: types, cond: func, body: func, output_shapes: 'shapes?', parallel_iterations: int = 10}
  types: {input: T, output: T}
  least: {T: 0}
  effects: true
RngReadAndSkip:
  inputs: resource alg delta
  outputs: value
  types: {resource: resource, alg: int32, delta: uint64, value: int64}
  effects: true
RngSkip:
  inputs: resource algorithm delta
  outputs: ''
  types: {resource: resource, algorithm: int64, delta: int64}
  effects: true
Roll:
  inputs: input shift axis
  outputs: output
  attributes: {T: type, Tshift: type, Taxis: type}
  types: {input: T, shift: Tshift, axis: Taxis, output: T}
  dtype: {T: .T, Tshift: .Tshift, Taxis: .Taxis}
  constraints: {Tshift: int32 int64, Taxis: int32 int64}
Round:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
RpcCall:
  inputs: client method_name args*Tin timeout_in_ms
  outputs: future deleter
  attributes: {Tin: types}
  types: {client: resource, method_name: string, args: Tin, timeout_in_ms: int64, future: resource, deleter: variant}
  least: {Tin: 0}
  effects: true
RpcCheckStatus:
  inputs: status_or
  outputs: error_code error
  types: {status_or: resource, error_code: int64, error: string}
  effects: true
RpcClient:
  inputs: server_address timeout_in_ms
  outputs: client method_specs
  attributes: {shared_name: string = "", list_registered_methods: bool = false}
  types: {server_address: string, timeout_in_ms: int64, client: resource, method_specs: string}
  effects: true
RpcGetValue:
  inputs: status_or
  outputs: output*Tout
  attributes: {Tout: types}
  types: {status_or: resource, output: Tout}
  least: {Tout: 0}
  effects: true
RpcServer:
  inputs: server_address
  outputs: server
  types: {server_address: string, server: resource}
  effects: true
RpcServerRegister:
  inputs: server method_name captured_inputs*Tin
  outputs: ''
  attributes: {Tin: 'types = []', f: func, input_specs: string = "", output_specs: string}
  types: {server: resource, method_name: string, captured_inputs: Tin}
  least: {Tin: 0}
  effects: true
RpcServerStart:
  inputs: server
  outputs: ''
  types: {server: resource}
  effects: true
Rsqrt:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
RsqrtGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
SampleDistortedBoundingBox:
  inputs: image_size bounding_boxes
  outputs: begin size bboxes
  attributes: {T: type, seed: int = 0, seed2: int = 0, min_object_covered: 'float?', aspect_ratio_range: 'floats?', area_range: 'floats?',
    max_attempts: int = 100, use_image_if_no_bounding_boxes: bool = false}
  types: {image_size: T, bounding_boxes: float32, begin: T, size: T, bboxes: float32}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint8}
  effects: true
SampleDistortedBoundingBoxV2:
  inputs: image_size bounding_boxes min_object_covered
  outputs: begin size bboxes
  attributes: {T: type, seed: int = 0, seed2: int = 0, aspect_ratio_range: 'floats?', area_range: 'floats?', max_attempts: int
      = 100, use_image_if_no_bounding_boxes: bool = false}
  types: {image_size: T, bounding_boxes: float32, min_object_covered: float32, begin: T, size: T, bboxes: float32}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint8}
  effects: true
SamplingDataset:
  inputs: input_dataset rate seed seed2
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, rate: float32, seed: int64, seed2: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Save:
  inputs: filename tensor_names data*T
  outputs: ''
  attributes: {T: types}
  types: {filename: string, tensor_names: string, data: T}
  least: {T: 1}
  effects: true
SaveDataset:
  inputs: input_dataset path shard_func_other_args*Tshard_func_args
  outputs: ''
  attributes: {compression: string = "", shard_func: func, use_shard_func: bool = true, Tshard_func_args: types}
  types: {input_dataset: variant, path: string, shard_func_other_args: Tshard_func_args}
  least: {Tshard_func_args: 0}
  effects: true
SaveDatasetV2:
  inputs: input_dataset path shard_func_other_args*Tshard_func_args
  outputs: handle
  attributes: {compression: string = "", shard_func: func, use_shard_func: bool = true, Tshard_func_args: types, output_types: types,
    output_shapes: shapes}
  types: {input_dataset: variant, path: string, shard_func_other_args: Tshard_func_args, handle: variant}
  least: {Tshard_func_args: 0, output_types: 1, output_shapes: 1}
  effects: true
SaveSlices:
  inputs: filename tensor_names shapes_and_slices data*T
  outputs: ''
  attributes: {T: types}
  types: {filename: string, tensor_names: string, shapes_and_slices: string, data: T}
  least: {T: 1}
  effects: true
SaveV2:
  inputs: prefix tensor_names shape_and_slices tensors*dtypes
  outputs: ''
  attributes: {dtypes: types}
  types: {prefix: string, tensor_names: string, shape_and_slices: string, tensors: dtypes}
  least: {dtypes: 1}
  effects: true
ScalarSummary:
  inputs: tags values
  outputs: summary
  attributes: {T: type}
  types: {tags: string, values: T, summary: string}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
ScaleAndTranslate:
  inputs: images size scale translation
  outputs: resized_images
  attributes: {T: type, kernel_type: string = "lanczos3", antialias: bool = true}
  types: {images: T, size: int32, scale: float32, translation: float32, resized_images: float32}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint8}
ScaleAndTranslateGrad:
  inputs: grads original_image scale translation
  outputs: output
  attributes: {T: type, kernel_type: string = "lanczos3", antialias: bool = true}
  types: {grads: T, original_image: T, scale: float32, translation: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float32}
ScanDataset:
  inputs: input_dataset initial_state*Tstate other_arguments*Targuments
  outputs: handle
  attributes: {f: func, Tstate: types, Targuments: types, output_types: types, output_shapes: shapes, preserve_cardinality: bool
      = false, use_default_device: bool = true, metadata: string = ""}
  types: {input_dataset: variant, initial_state: Tstate, other_arguments: Targuments, handle: variant}
  least: {Tstate: 1, Targuments: 0, output_types: 1, output_shapes: 1}
ScatterAdd:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterDiv:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterMax:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterMin:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterMul:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterNd:
  inputs: indices updates shape
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {indices: Tindices, updates: T, shape: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int16 int32 int64}
ScatterNdAdd:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false, bad_indices_policy: string = ""}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterNdMax:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false, bad_indices_policy: string = ""}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterNdMin:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false, bad_indices_policy: string = ""}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterNdNonAliasingAdd:
  inputs: input indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {input: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
ScatterNdSub:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false, bad_indices_policy: string = ""}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterNdUpdate:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = true, bad_indices_policy: string = ""}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterSub:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: ref output_ref
  effects: true
ScatterUpdate:
  inputs: ref indices updates
  outputs: output_ref
  attributes: {T: type, Tindices: type, use_locking: bool = true}
  types: {ref: T, indices: Tindices, updates: T, output_ref: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
  references: ref output_ref
  effects: true
SdcaFprint:
  inputs: input
  outputs: output
  types: {input: string, output: int64}
SdcaOptimizer:
  inputs: sparse_example_indices*num_sparse_features sparse_feature_indices*num_sparse_features sparse_feature_values*num_sparse_features_with_values
    dense_features*num_dense_features example_weights example_labels sparse_indices*num_sparse_features sparse_weights*num_sparse_features
    dense_weights*num_dense_features example_state_data
  outputs: out_example_state_data out_delta_sparse_weights*num_sparse_features out_delta_dense_weights*num_dense_features
  attributes: {loss_type: string, adaptative: bool = false, num_sparse_features: int, num_sparse_features_with_values: int,
    num_dense_features: int, l1: float, l2: float, num_loss_partitions: int, num_inner_iterations: int}
  types: {sparse_example_indices: int64, sparse_feature_indices: int64, sparse_feature_values: float32, dense_features: float32,
    example_weights: float32, example_labels: float32, sparse_indices: int64, sparse_weights: float32, dense_weights: float32,
    example_state_data: float32, out_example_state_data: float32, out_delta_sparse_weights: float32, out_delta_dense_weights: float32}
  choices:
    loss_type: [logistic_loss, squared_loss, hinge_loss, smooth_hinge_loss, poisson_loss]
  least: {num_sparse_features: 0, num_sparse_features_with_values: 0, num_dense_features: 0, num_loss_partitions: 1, num_inner_iterations: 1}
SdcaOptimizerV2:
  inputs: sparse_example_indices*num_sparse_features sparse_feature_indices*num_sparse_features sparse_feature_values*num_sparse_features_with_values
    dense_features*num_dense_features example_weights example_labels sparse_indices*num_sparse_features sparse_weights*num_sparse_features
    dense_weights*num_dense_features example_state_data
  outputs: out_example_state_data out_delta_sparse_weights*num_sparse_features out_delta_dense_weights*num_dense_features
  attributes: {loss_type: string, adaptive: bool = false, num_sparse_features: int, num_sparse_features_with_values: int,
    num_dense_features: int, l1: float, l2: float, num_loss_partitions: int, num_inner_iterations: int}
  types: {sparse_example_indices: int64, sparse_feature_indices: int64, sparse_feature_values: float32, dense_features: float32,
    example_weights: float32, example_labels: float32, sparse_indices: int64, sparse_weights: float32, dense_weights: float32,
    example_state_data: float32, out_example_state_data: float32, out_delta_sparse_weights: float32, out_delta_dense_weights: float32}
  choices:
    loss_type: [logistic_loss, squared_loss, hinge_loss, smooth_hinge_loss, poisson_loss]
  least: {num_sparse_features: 0, num_sparse_features_with_values: 0, num_dense_features: 0, num_loss_partitions: 1, num_inner_iterations: 1}
SdcaShrinkL1:
  inputs: weights*num_features
  outputs: ''
  attributes: {num_features: int, l1: float, l2: float}
  types: {weights: float32}
  least: {num_features: 0}
  references: weights
  effects: true
SegmentMax:
  inputs: data segment_ids
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {data: T, segment_ids: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64}
SegmentMaxV2:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64, Tnumsegments: int32 int64}
SegmentMean:
  inputs: data segment_ids
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {data: T, segment_ids: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
SegmentMin:
  inputs: data segment_ids
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {data: T, segment_ids: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64}
SegmentMinV2:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64, Tnumsegments: int32 int64}
SegmentProd:
  inputs: data segment_ids
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {data: T, segment_ids: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
SegmentProdV2:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64, Tnumsegments: int32 int64}
SegmentSum:
  inputs: data segment_ids
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {data: T, segment_ids: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
SegmentSumV2:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64, Tnumsegments: int32 int64}
Select:
  inputs: condition t e
  outputs: output
  attributes: {T: type}
  types: {condition: bool, t: T, e: T, output: T}
  dtype: {T: .T}
SelectV2:
  inputs: condition t e
  outputs: output
  attributes: {T: type}
  types: {condition: bool, t: T, e: T, output: T}
  dtype: {T: .T}
SelfAdjointEig:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
SelfAdjointEigV2:
  inputs: input
  outputs: e v
  attributes: {compute_v: bool = true, T: type}
  types: {input: T, e: T, v: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
Selu:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
SeluGrad:
  inputs: gradients outputs
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, outputs: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Send:
  inputs: tensor
  outputs: ''
  attributes: {T: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string, client_terminated: bool
      = false}
  types: {tensor: T}
  dtype: {T: .T}
  effects: true
SendTPUEmbeddingGradients:
  inputs: inputs*N learning_rates*NN
  outputs: ''
  attributes: {N: int, NN: int = 0, config: string}
  types: {inputs: float32, learning_rates: float32}
  least: {N: 1, NN: 0}
  effects: true
SerializeIterator:
  inputs: resource_handle
  outputs: serialized
  attributes: {external_state_policy: int = 0}
  types: {resource_handle: resource, serialized: variant}
  effects: true
SerializeManySparse:
  inputs: sparse_indices sparse_values sparse_shape
  outputs: serialized_sparse
  attributes: {T: type, out_type: type = 7}
  types: {sparse_indices: int64, sparse_values: T, sparse_shape: int64, serialized_sparse: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: string variant}
SerializeSparse:
  inputs: sparse_indices sparse_values sparse_shape
  outputs: serialized_sparse
  attributes: {T: type, out_type: type = 7}
  types: {sparse_indices: int64, sparse_values: T, sparse_shape: int64, serialized_sparse: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: string variant}
SerializeTensor:
  inputs: tensor
  outputs: serialized
  attributes: {T: type}
  types: {tensor: T, serialized: string}
  dtype: {T: .T}
SetSize:
  inputs: set_indices set_values set_shape
  outputs: size
  attributes: {validate_indices: bool = true, T: type}
  types: {set_indices: int64, set_values: T, set_shape: int64, size: int32}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 string uint16 uint8}
SetStatsAggregatorDataset:
  inputs: input_dataset stats_aggregator tag counter_prefix
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, stats_aggregator: resource, tag: string, counter_prefix: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
Shape:
  inputs: input
  outputs: output
  attributes: {T: type, out_type: type = 3}
  types: {input: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: int32 int64}
ShapeN:
  inputs: input*N
  outputs: output*N
  attributes: {N: int, T: type, out_type: type = 3}
  types: {input: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: int32 int64}
  least: {N: 1}
ShardDataset:
  inputs: input_dataset num_shards index
  outputs: handle
  attributes: {require_non_empty: bool = false, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, num_shards: int64, index: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ShardedFilename:
  inputs: basename shard num_shards
  outputs: filename
  types: {basename: string, shard: int32, num_shards: int32, filename: string}
ShardedFilespec:
  inputs: basename num_shards
  outputs: filename
  types: {basename: string, num_shards: int32, filename: string}
ShuffleAndRepeatDataset:
  inputs: input_dataset buffer_size seed seed2 count
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, reshuffle_each_iteration: bool = true, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64, count: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ShuffleAndRepeatDatasetV2:
  inputs: input_dataset buffer_size seed seed2 count seed_generator
  outputs: handle
  attributes: {reshuffle_each_iteration: bool = true, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64, count: int64, seed_generator: resource,
    handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ShuffleDataset:
  inputs: input_dataset buffer_size seed seed2
  outputs: handle
  attributes: {reshuffle_each_iteration: bool = true, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
ShuffleDatasetV2:
  inputs: input_dataset buffer_size seed_generator
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, seed_generator: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ShuffleDatasetV3:
  inputs: input_dataset buffer_size seed seed2 seed_generator
  outputs: handle
  attributes: {reshuffle_each_iteration: bool = true, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, buffer_size: int64, seed: int64, seed2: int64, seed_generator: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ShutdownDistributedTPU: {inputs: '', outputs: '', effects: true}
ShutdownTPUSystem:
  inputs: ''
  outputs: success
  types: {success: bool}
  effects: true
Sigmoid:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
SigmoidGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Sign:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8}
Simple:
  inputs: a
  outputs: out
  types: {a: int32, out: float32}
SimpleStruct:
  inputs: ''
  outputs: a*n_a
  attributes: {n_a: int}
  types: {a: int32}
  least: {n_a: 0}
Sin:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Sinh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Size:
  inputs: input
  outputs: output
  attributes: {T: type, out_type: type = 3}
  types: {input: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: int32 int64}
SkipDataset:
  inputs: input_dataset count
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, count: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Skipgram:
  inputs: ''
  outputs: vocab_word vocab_freq words_per_epoch current_epoch total_words_processed examples labels
  attributes: {filename: string, batch_size: int, window_size: int = 5, min_count: int = 5, subsample: 'float?'}
  types: {vocab_word: string, vocab_freq: int32, words_per_epoch: int64, current_epoch: int32, total_words_processed: int64,
    examples: int32, labels: int32}
  effects: true
SleepDataset:
  inputs: input_dataset sleep_microseconds
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, sleep_microseconds: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
SleepIdentityOp:
  inputs: sleep_seconds input
  outputs: output
  attributes: {T: type}
  types: {sleep_seconds: int32, input: T, output: T}
  dtype: {T: .T}
  effects: true
SleepOp:
  inputs: sleep_seconds
  outputs: ''
  types: {sleep_seconds: int32}
  effects: true
Slice:
  inputs: input begin size
  outputs: output
  attributes: {T: type, Index: type}
  types: {input: T, begin: Index, size: Index, output: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int32 int64}
SlidingWindowDataset:
  inputs: input_dataset window_size window_shift window_stride
  outputs: handle
  attributes: {drop_remainder: bool = true, output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, window_size: int64, window_shift: int64, window_stride: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
Snapshot:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
SnapshotChunkDataset:
  inputs: chunk_file
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, compression: string = ""}
  types: {chunk_file: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
SnapshotDataset:
  inputs: input_dataset path
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, compression: string = "", reader_path_prefix: string = "",
    writer_path_prefix: string = "", shard_size_bytes: int = 10737418240, pending_snapshot_expiry_seconds: int = 86400,
    num_reader_threads: int = 1, reader_buffer_size: int = 1, num_writer_threads: int = 1, writer_buffer_size: int = 1,
    shuffle_on_read: bool = false, seed: int = 0, seed2: int = 0, mode: string = "auto", snapshot_name: string = ""}
  types: {input_dataset: variant, path: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
SnapshotDatasetReader:
  inputs: shard_dir start_index
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, compression: string = "", version: int}
  types: {shard_dir: string, start_index: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
SnapshotDatasetV2:
  inputs: input_dataset path reader_func_other_args*Treader_func_args shard_func_other_args*Tshard_func_args
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, compression: string = "", reader_prefix: string = "", writer_prefix: string
      = "", hash_valid: bool = false, hash: int = 0, reader_func: func, shard_func: func, Treader_func_args: types, Tshard_func_args: types,
    metadata: string = ""}
  types: {input_dataset: variant, path: string, reader_func_other_args: Treader_func_args, shard_func_other_args: Tshard_func_args,
    handle: variant}
  least: {output_types: 1, output_shapes: 1, Treader_func_args: 0, Tshard_func_args: 0}
SnapshotNestedDatasetReader:
  inputs: inputs*N
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, N: int}
  types: {inputs: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1, N: 1}
SobolSample:
  inputs: dim num_results skip
  outputs: samples
  attributes: {dtype: type = 1}
  types: {dim: int32, num_results: int32, skip: int32, samples: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: float32 float64}
Softmax:
  inputs: logits
  outputs: softmax
  attributes: {T: type}
  types: {logits: T, softmax: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
SoftmaxCrossEntropyWithLogits:
  inputs: features labels
  outputs: loss backprop
  attributes: {T: type}
  types: {features: T, labels: T, loss: T, backprop: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Softplus:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
SoftplusGrad:
  inputs: gradients features
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, features: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Softsign:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
SoftsignGrad:
  inputs: gradients features
  outputs: backprops
  attributes: {T: type}
  types: {gradients: T, features: T, backprops: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
SortListOfSparseCoreCooTensors:
  inputs: row_ids_list*N col_ids_list*N gains_list*N
  outputs: sorted_row_ids sorted_col_ids sorted_gains id_counts
  attributes: {sample_count_list: ints, col_offset_list: ints, num_replica: int, table_vocab_size: int, feature_width: int,
    num_sc_per_chip: int, max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string, N: int}
  types: {row_ids_list: int32, col_ids_list: int32, gains_list: float32, sorted_row_ids: int32, sorted_col_ids: int32,
    sorted_gains: float32, id_counts: int32}
  least: {num_replica: 1, table_vocab_size: 1, feature_width: 1, num_sc_per_chip: 1, max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1,
    N: 1}
SpaceToBatch:
  inputs: input paddings
  outputs: output
  attributes: {T: type, Tpaddings: type = 3, block_size: int}
  types: {input: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {Tpaddings: int32 int64}
  least: {block_size: 2}
SpaceToBatchND:
  inputs: input block_shape paddings
  outputs: output
  attributes: {T: type, Tblock_shape: type = 3, Tpaddings: type = 3}
  types: {input: T, block_shape: Tblock_shape, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tblock_shape: .Tblock_shape, Tpaddings: .Tpaddings}
  constraints: {Tblock_shape: int32 int64, Tpaddings: int32 int64}
SpaceToDepth:
  inputs: input
  outputs: output
  attributes: {T: type, block_size: int, data_format: string = "NHWC"}
  types: {input: T, output: T}
  dtype: {T: .T}
  choices:
    data_format: [NHWC, NCHW, NCHW_VECT_C]
  least: {block_size: 2}
SparseAccumulatorApplyGradient:
  inputs: handle local_step gradient_indices gradient_values gradient_shape
  outputs: ''
  attributes: {dtype: type, has_known_shape: bool}
  types: {handle: string, local_step: int64, gradient_indices: int64, gradient_values: dtype, gradient_shape: int64}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  references: handle
  effects: true
SparseAccumulatorTakeGradient:
  inputs: handle num_required
  outputs: indices values shape
  attributes: {dtype: type}
  types: {handle: string, num_required: int32, indices: int64, values: dtype, shape: int64}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  references: handle
  effects: true
SparseAdd:
  inputs: a_indices a_values a_shape b_indices b_values b_shape thresh
  outputs: sum_indices sum_values sum_shape
  attributes: {T: type, Treal: type}
  types: {a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T, b_shape: int64, thresh: Treal,
    sum_indices: int64, sum_values: T, sum_shape: int64}
  dtype: {T: .T, Treal: .Treal}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Treal: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32
      uint64 uint8}
SparseAddGrad:
  inputs: backprop_val_grad a_indices b_indices sum_indices
  outputs: a_val_grad b_val_grad
  attributes: {T: type}
  types: {backprop_val_grad: T, a_indices: int64, b_indices: int64, sum_indices: int64, a_val_grad: T, b_val_grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseApplyAdadelta:
  inputs: var accum accum_update lr rho epsilon grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, accum: T, accum_update: T, lr: T, rho: T, epsilon: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum accum_update out
  effects: true
SparseApplyAdagrad:
  inputs: var accum lr grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: T, accum: T, lr: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum out
  effects: true
SparseApplyAdagradDA:
  inputs: var gradient_accumulator gradient_squared_accumulator grad indices lr l1 l2 global_step
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, gradient_accumulator: T, gradient_squared_accumulator: T, grad: T, indices: Tindices, lr: T, l1: T,
    l2: T, global_step: int64, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var gradient_accumulator gradient_squared_accumulator out
  effects: true
SparseApplyAdagradV2:
  inputs: var accum lr epsilon grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false, update_slots: bool = true}
  types: {var: T, accum: T, lr: T, epsilon: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum out
  effects: true
SparseApplyCenteredRMSProp:
  inputs: var mg ms mom lr rho momentum epsilon grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, mg: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var mg ms mom out
  effects: true
SparseApplyFtrl:
  inputs: var accum linear grad indices lr l1 l2 lr_power
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: T, accum: T, linear: T, grad: T, indices: Tindices, lr: T, l1: T, l2: T, lr_power: T, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum linear out
  effects: true
SparseApplyFtrlV2:
  inputs: var accum linear grad indices lr l1 l2 l2_shrinkage lr_power
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false, multiply_linear_by_lr: bool = false}
  types: {var: T, accum: T, linear: T, grad: T, indices: Tindices, lr: T, l1: T, l2: T, l2_shrinkage: T, lr_power: T,
    out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum linear out
  effects: true
SparseApplyMomentum:
  inputs: var accum lr grad indices momentum
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false, use_nesterov: bool = false}
  types: {var: T, accum: T, lr: T, grad: T, indices: Tindices, momentum: T, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum out
  effects: true
SparseApplyProximalAdagrad:
  inputs: var accum lr l1 l2 grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, accum: T, lr: T, l1: T, l2: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var accum out
  effects: true
SparseApplyProximalGradientDescent:
  inputs: var alpha l1 l2 grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, alpha: T, l1: T, l2: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var out
  effects: true
SparseApplyRMSProp:
  inputs: var ms mom lr rho momentum epsilon grad indices
  outputs: out
  attributes: {T: type, Tindices: type, use_locking: bool = false}
  types: {var: T, ms: T, mom: T, lr: T, rho: T, momentum: T, epsilon: T, grad: T, indices: Tindices, out: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
  references: var ms mom out
  effects: true
SparseBincount:
  inputs: indices values dense_shape size weights
  outputs: output
  attributes: {Tidx: type, T: type, binary_output: bool = false}
  types: {indices: int64, values: Tidx, dense_shape: int64, size: Tidx, weights: T, output: T}
  dtype: {Tidx: .Tidx, T: .T}
  constraints: {Tidx: int32 int64, T: float32 float64 int32 int64}
SparseConcat:
  inputs: indices*N values*N shapes*N
  outputs: output_indices output_values output_shape
  attributes: {concat_dim: int, N: int, T: type}
  types: {indices: int64, values: T, shapes: int64, output_indices: int64, output_values: T, output_shape: int64}
  dtype: {T: .T}
  least: {N: 2}
SparseConditionalAccumulator:
  inputs: ''
  outputs: handle
  attributes: {dtype: type, shape: shape, container: string = "", shared_name: string = "", reduction_type: string = "MEAN"}
  types: {handle: string}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  choices:
    reduction_type: [MEAN, SUM]
  references: handle
  effects: true
SparseCountSparseOutput:
  inputs: indices values dense_shape weights
  outputs: output_indices output_values output_dense_shape
  attributes: {T: type, minlength: int = -1, maxlength: int = -1, binary_output: bool, output_type: type}
  types: {indices: int64, values: T, dense_shape: int64, weights: output_type, output_indices: int64, output_values: output_type,
    output_dense_shape: int64}
  dtype: {T: .T, output_type: .output_type}
  constraints: {T: int32 int64, output_type: float32 float64 int32 int64}
  least: {minlength: -1, maxlength: -1}
SparseCross:
  inputs: indices*N values*sparse_types shapes*N dense_inputs*dense_types
  outputs: output_indices output_values output_shape
  attributes: {N: int, hashed_output: bool, num_buckets: int, hash_key: int, sparse_types: types, dense_types: types,
    out_type: type, internal_type: type}
  types: {indices: int64, values: sparse_types, shapes: int64, dense_inputs: dense_types, output_indices: int64, output_values: out_type,
    output_shape: int64}
  dtype: {out_type: .out_type, internal_type: .internal_type}
  constraints: {out_type: int64 string, internal_type: int64 string}
  least: {N: 0, num_buckets: 0, sparse_types: 0, dense_types: 0}
SparseCrossHashed:
  inputs: indices*N values*sparse_types shapes*N dense_inputs*dense_types num_buckets strong_hash salt
  outputs: output_indices output_values output_shape
  attributes: {N: int, sparse_types: types, dense_types: types}
  types: {indices: int64, values: sparse_types, shapes: int64, dense_inputs: dense_types, num_buckets: int64, strong_hash: bool,
    salt: int64, output_indices: int64, output_values: int64, output_shape: int64}
  least: {N: 0, sparse_types: 0, dense_types: 0}
SparseCrossV2:
  inputs: indices*N values*sparse_types shapes*N dense_inputs*dense_types sep
  outputs: output_indices output_values output_shape
  attributes: {N: int, sparse_types: types, dense_types: types}
  types: {indices: int64, values: sparse_types, shapes: int64, dense_inputs: dense_types, sep: string, output_indices: int64,
    output_values: string, output_shape: int64}
  least: {N: 0, sparse_types: 0, dense_types: 0}
SparseDenseCwiseAdd:
  inputs: sp_indices sp_values sp_shape dense
  outputs: output
  attributes: {T: type}
  types: {sp_indices: int64, sp_values: T, sp_shape: int64, dense: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseDenseCwiseDiv:
  inputs: sp_indices sp_values sp_shape dense
  outputs: output
  attributes: {T: type}
  types: {sp_indices: int64, sp_values: T, sp_shape: int64, dense: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseDenseCwiseMul:
  inputs: sp_indices sp_values sp_shape dense
  outputs: output
  attributes: {T: type}
  types: {sp_indices: int64, sp_values: T, sp_shape: int64, dense: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseFillEmptyRows:
  inputs: indices values dense_shape default_value
  outputs: output_indices output_values empty_row_indicator reverse_index_map
  attributes: {T: type}
  types: {indices: int64, values: T, dense_shape: int64, default_value: T, output_indices: int64, output_values: T, empty_row_indicator: bool,
    reverse_index_map: int64}
  dtype: {T: .T}
SparseFillEmptyRowsGrad:
  inputs: reverse_index_map grad_values
  outputs: d_values d_default_value
  attributes: {T: type}
  types: {reverse_index_map: int64, grad_values: T, d_values: T, d_default_value: T}
  dtype: {T: .T}
SparseMatMul:
  inputs: a b
  outputs: product
  attributes: {transpose_a: bool = false, transpose_b: bool = false, a_is_sparse: bool = false, b_is_sparse: bool = false,
    Ta: type = 1, Tb: type = 1}
  types: {a: Ta, b: Tb, product: float32}
  dtype: {Ta: .Ta, Tb: .Tb}
  constraints: {Ta: bfloat16 float32, Tb: bfloat16 float32}
SparseMatrixAdd:
  inputs: a b alpha beta
  outputs: c
  attributes: {T: type}
  types: {a: variant, b: variant, alpha: T, beta: T, c: variant}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
SparseMatrixMatMul:
  inputs: a b
  outputs: output
  attributes: {T: type, transpose_a: bool = false, transpose_b: bool = false, adjoint_a: bool = false, adjoint_b: bool
      = false, transpose_output: bool = false, conjugate_output: bool = false}
  types: {a: variant, b: T, output: T}
  dtype: {T: .T}
SparseMatrixMul:
  inputs: a b
  outputs: output
  attributes: {T: type}
  types: {a: variant, b: T, output: variant}
  dtype: {T: .T}
SparseMatrixNNZ:
  inputs: sparse_matrix
  outputs: nnz
  types: {sparse_matrix: variant, nnz: int32}
SparseMatrixOrderingAMD:
  inputs: input
  outputs: output
  types: {input: variant, output: int32}
SparseMatrixSoftmax:
  inputs: logits
  outputs: softmax
  attributes: {type: type}
  types: {logits: variant, softmax: variant}
  dtype: {type: .type}
  constraints: {type: float32 float64}
SparseMatrixSoftmaxGrad:
  inputs: softmax grad_softmax
  outputs: gradient
  attributes: {type: type}
  types: {softmax: variant, grad_softmax: variant, gradient: variant}
  dtype: {type: .type}
  constraints: {type: float32 float64}
SparseMatrixSparseCholesky:
  inputs: input permutation
  outputs: output
  attributes: {type: type}
  types: {input: variant, permutation: int32, output: variant}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
SparseMatrixSparseMatMul:
  inputs: a b
  outputs: c
  attributes: {type: type, transpose_a: bool = false, transpose_b: bool = false, adjoint_a: bool = false, adjoint_b: bool
      = false}
  types: {a: variant, b: variant, c: variant}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
SparseMatrixTranspose:
  inputs: input
  outputs: output
  attributes: {conjugate: bool = false, type: type}
  types: {input: variant, output: variant}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
SparseMatrixZeros:
  inputs: dense_shape
  outputs: sparse_matrix
  attributes: {type: type}
  types: {dense_shape: int64, sparse_matrix: variant}
  dtype: {type: .type}
  constraints: {type: complex128 complex64 float32 float64}
SparseReduceMax:
  inputs: input_indices input_values input_shape reduction_axes
  outputs: output
  attributes: {keep_dims: bool = false, T: type}
  types: {input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
SparseReduceMaxSparse:
  inputs: input_indices input_values input_shape reduction_axes
  outputs: output_indices output_values output_shape
  attributes: {keep_dims: bool = false, T: type}
  types: {input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32, output_indices: int64, output_values: T,
    output_shape: int64}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
SparseReduceSum:
  inputs: input_indices input_values input_shape reduction_axes
  outputs: output
  attributes: {keep_dims: bool = false, T: type}
  types: {input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseReduceSumSparse:
  inputs: input_indices input_values input_shape reduction_axes
  outputs: output_indices output_values output_shape
  attributes: {keep_dims: bool = false, T: type}
  types: {input_indices: int64, input_values: T, input_shape: int64, reduction_axes: int32, output_indices: int64, output_values: T,
    output_shape: int64}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseReorder:
  inputs: input_indices input_values input_shape
  outputs: output_indices output_values
  attributes: {T: type}
  types: {input_indices: int64, input_values: T, input_shape: int64, output_indices: int64, output_values: T}
  dtype: {T: .T}
SparseReshape:
  inputs: input_indices input_shape new_shape
  outputs: output_indices output_shape
  types: {input_indices: int64, input_shape: int64, new_shape: int64, output_indices: int64, output_shape: int64}
SparseSegmentMean:
  inputs: data indices segment_ids
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentMeanGrad:
  inputs: grad indices segment_ids output_dim0
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentMeanGradV2:
  inputs: grad indices segment_ids dense_output_dim0
  outputs: output sorted_unique_indices
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32, output: T, sorted_unique_indices: Tidx}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentMeanWithNumSegments:
  inputs: data indices segment_ids num_segments
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tnumsegments: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tnumsegments: .Tnumsegments, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tnumsegments: int32 int64, Tsegmentids: int32
      int64}
SparseSegmentSqrtN:
  inputs: data indices segment_ids
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentSqrtNGrad:
  inputs: grad indices segment_ids output_dim0
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentSqrtNGradV2:
  inputs: grad indices segment_ids dense_output_dim0
  outputs: output sorted_unique_indices
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32, output: T, sorted_unique_indices: Tidx}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentSqrtNWithNumSegments:
  inputs: data indices segment_ids num_segments
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tnumsegments: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tnumsegments: .Tnumsegments, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tnumsegments: int32 int64, Tsegmentids: int32
      int64}
SparseSegmentSum:
  inputs: data indices segment_ids
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tidx: int32 int64,
    Tsegmentids: int32 int64}
SparseSegmentSumGrad:
  inputs: grad indices segment_ids output_dim0
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, output_dim0: int32, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentSumGradV2:
  inputs: grad indices segment_ids dense_output_dim0
  outputs: output sorted_unique_indices
  attributes: {T: type, Tidx: type = 3, Tsegmentids: type = 3}
  types: {grad: T, indices: Tidx, segment_ids: Tsegmentids, dense_output_dim0: int32, output: T, sorted_unique_indices: Tidx}
  dtype: {T: .T, Tidx: .Tidx, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64, Tidx: int32 int64, Tsegmentids: int32 int64}
SparseSegmentSumWithNumSegments:
  inputs: data indices segment_ids num_segments
  outputs: output
  attributes: {T: type, Tidx: type = 3, Tnumsegments: type = 3, Tsegmentids: type = 3, sparse_gradient: bool = false}
  types: {data: T, indices: Tidx, segment_ids: Tsegmentids, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tidx: .Tidx, Tnumsegments: .Tnumsegments, Tsegmentids: .Tsegmentids}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tidx: int32 int64,
    Tnumsegments: int32 int64, Tsegmentids: int32 int64}
SparseSlice:
  inputs: indices values shape start size
  outputs: output_indices output_values output_shape
  attributes: {T: type}
  types: {indices: int64, values: T, shape: int64, start: int64, size: int64, output_indices: int64, output_values: T,
    output_shape: int64}
  dtype: {T: .T}
SparseSliceGrad:
  inputs: backprop_val_grad input_indices input_start output_indices
  outputs: val_grad
  attributes: {T: type}
  types: {backprop_val_grad: T, input_indices: int64, input_start: int64, output_indices: int64, val_grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseSoftmax:
  inputs: sp_indices sp_values sp_shape
  outputs: output
  attributes: {T: type}
  types: {sp_indices: int64, sp_values: T, sp_shape: int64, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
SparseSoftmaxCrossEntropyWithLogits:
  inputs: features labels
  outputs: loss backprop
  attributes: {T: type, Tlabels: type = 9}
  types: {features: T, labels: Tlabels, loss: T, backprop: T}
  dtype: {T: .T, Tlabels: .Tlabels}
  constraints: {T: bfloat16 float16 float32 float64, Tlabels: int32 int64}
SparseSparseMaximum:
  inputs: a_indices a_values a_shape b_indices b_values b_shape
  outputs: output_indices output_values
  attributes: {T: type}
  types: {a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T, b_shape: int64, output_indices: int64,
    output_values: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
SparseSparseMinimum:
  inputs: a_indices a_values a_shape b_indices b_values b_shape
  outputs: output_indices output_values
  attributes: {T: type}
  types: {a_indices: int64, a_values: T, a_shape: int64, b_indices: int64, b_values: T, b_shape: int64, output_indices: int64,
    output_values: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
SparseSplit:
  inputs: split_dim indices values shape
  outputs: output_indices*num_split output_values*num_split output_shape*num_split
  attributes: {num_split: int, T: type}
  types: {split_dim: int64, indices: int64, values: T, shape: int64, output_indices: int64, output_values: T, output_shape: int64}
  dtype: {T: .T}
  least: {num_split: 1}
SparseTensorDenseAdd:
  inputs: a_indices a_values a_shape b
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {a_indices: Tindices, a_values: T, a_shape: Tindices, b: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
SparseTensorDenseMatMul:
  inputs: a_indices a_values a_shape b
  outputs: product
  attributes: {T: type, Tindices: type = 9, adjoint_a: bool = false, adjoint_b: bool = false}
  types: {a_indices: Tindices, a_values: T, a_shape: int64, b: T, product: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
SparseTensorSliceDataset:
  inputs: indices values dense_shape
  outputs: handle
  attributes: {Tvalues: type}
  types: {indices: int64, values: Tvalues, dense_shape: int64, handle: variant}
  dtype: {Tvalues: .Tvalues}
  effects: true
SparseTensorToCSRSparseMatrix:
  inputs: indices values dense_shape
  outputs: sparse_matrix
  attributes: {T: type}
  types: {indices: int64, values: T, dense_shape: int64, sparse_matrix: variant}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
SparseToDense:
  inputs: sparse_indices output_shape sparse_values default_value
  outputs: dense
  attributes: {validate_indices: bool = true, T: type, Tindices: type}
  types: {sparse_indices: Tindices, output_shape: Tindices, sparse_values: T, default_value: T, dense: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
SparseToSparseSetOperation:
  inputs: set1_indices set1_values set1_shape set2_indices set2_values set2_shape
  outputs: result_indices result_values result_shape
  attributes: {set_operation: string, validate_indices: bool = true, T: type}
  types: {set1_indices: int64, set1_values: T, set1_shape: int64, set2_indices: int64, set2_values: T, set2_shape: int64,
    result_indices: int64, result_values: T, result_shape: int64}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 string uint16 uint8}
Spence:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
Split:
  inputs: split_dim value
  outputs: output*num_split
  attributes: {num_split: int, T: type}
  types: {split_dim: int32, value: T, output: T}
  dtype: {T: .T}
  least: {num_split: 1}
SplitDedupData:
  inputs: input
  outputs: integer_tensor float_tensor
  attributes: {integer_type: type, float_type: type, tuple_mask: string, config: string = ""}
  types: {input: variant, integer_tensor: integer_type, float_tensor: float_type}
  dtype: {integer_type: .integer_type, float_type: .float_type}
  constraints: {integer_type: int32 int64 uint32 uint64, float_type: bfloat16 float16 float32}
SplitV:
  inputs: value size_splits split_dim
  outputs: output*num_split
  attributes: {num_split: int, T: type, Tlen: type = 9}
  types: {value: T, size_splits: Tlen, split_dim: int32, output: T}
  dtype: {T: .T, Tlen: .Tlen}
  constraints: {Tlen: int32 int64 int8}
  least: {num_split: 1}
SqlDataset:
  inputs: driver_name data_source_name query
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {driver_name: string, data_source_name: string, query: string, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
Sqrt:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
SqrtGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Square:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
SquaredDifference:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int32 int64}
Squeeze:
  inputs: input
  outputs: output
  attributes: {T: type, squeeze_dims: 'ints?'}
  types: {input: T, output: T}
  dtype: {T: .T}
  least: {squeeze_dims: 0}
Stack:
  inputs: ''
  outputs: handle
  attributes: {elem_type: type, stack_name: string = ""}
  types: {handle: string}
  dtype: {elem_type: .elem_type}
  references: handle
  effects: true
StackClose:
  inputs: handle
  outputs: ''
  types: {handle: string}
  references: handle
  effects: true
StackCloseV2:
  inputs: handle
  outputs: ''
  types: {handle: resource}
  effects: true
StackPop:
  inputs: handle
  outputs: elem
  attributes: {elem_type: type}
  types: {handle: string, elem: elem_type}
  dtype: {elem_type: .elem_type}
  references: handle
  effects: true
StackPopV2:
  inputs: handle
  outputs: elem
  attributes: {elem_type: type}
  types: {handle: resource, elem: elem_type}
  dtype: {elem_type: .elem_type}
  effects: true
StackPush:
  inputs: handle elem
  outputs: output
  attributes: {T: type, swap_memory: bool = false}
  types: {handle: string, elem: T, output: T}
  dtype: {T: .T}
  references: handle
  effects: true
StackPushV2:
  inputs: handle elem
  outputs: output
  attributes: {T: type, swap_memory: bool = false}
  types: {handle: resource, elem: T, output: T}
  dtype: {T: .T}
  effects: true
StackV2:
  inputs: max_size
  outputs: handle
  attributes: {elem_type: type, stack_name: string = ""}
  types: {max_size: int32, handle: resource}
  dtype: {elem_type: .elem_type}
  effects: true
Stage:
  inputs: values*dtypes
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
StageClear:
  inputs: ''
  outputs: ''
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  least: {capacity: 0, memory_limit: 0}
  effects: true
StagePeek:
  inputs: index
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {index: int32, values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
StageSize:
  inputs: ''
  outputs: size
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {size: int32}
  least: {capacity: 0, memory_limit: 0}
  effects: true
StatefulPartitionedCall:
  inputs: args*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, f: func, config: string = "", config_proto: string = "", executor_type: string
      = ""}
  types: {args: Tin, output: Tout}
  least: {Tin: 0, Tout: 0}
  effects: true
StatefulRandomBinomial:
  inputs: resource algorithm shape counts probs
  outputs: output
  attributes: {S: type, T: type = 2, dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: S, counts: T, probs: T, output: dtype}
  dtype: {S: .S, T: .T, dtype: .dtype}
  constraints: {S: int32 int64, T: float16 float32 float64 int32 int64, dtype: float16 float32 float64 int32 int64}
  effects: true
StatefulStandardNormal:
  inputs: resource shape
  outputs: output
  attributes: {dtype: type = 1, shape_dtype: type = 9}
  types: {resource: resource, shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatefulStandardNormalV2:
  inputs: resource algorithm shape
  outputs: output
  attributes: {dtype: type = 1, shape_dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatefulTruncatedNormal:
  inputs: resource algorithm shape
  outputs: output
  attributes: {dtype: type = 1, shape_dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatefulUniform:
  inputs: resource algorithm shape
  outputs: output
  attributes: {dtype: type = 1, shape_dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatefulUniformFullInt:
  inputs: resource algorithm shape
  outputs: output
  attributes: {dtype: type = 23, shape_dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: shape_dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatefulUniformInt:
  inputs: resource algorithm shape minval maxval
  outputs: output
  attributes: {dtype: type = 9, shape_dtype: type = 9}
  types: {resource: resource, algorithm: int64, shape: shape_dtype, minval: dtype, maxval: dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  effects: true
StatelessCase:
  inputs: branch_index input*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, branches: funcs, output_shapes: 'shapes?'}
  types: {branch_index: int32, input: Tin, output: Tout}
  least: {Tin: 0, Tout: 0, branches: 1}
StatelessIf:
  inputs: cond input*Tin
  outputs: output*Tout
  attributes: {Tcond: type, Tin: types, Tout: types, then_branch: func, else_branch: func, output_shapes: 'shapes?'}
  types: {cond: Tcond, input: Tin, output: Tout}
  dtype: {Tcond: .Tcond}
  least: {Tin: 0, Tout: 0}
StatelessMultinomial:
  inputs: logits num_samples seed
  outputs: output
  attributes: {T: type, Tseed: type = 9, output_dtype: type = 9}
  types: {logits: T, num_samples: int32, seed: Tseed, output: output_dtype}
  dtype: {T: .T, Tseed: .Tseed, output_dtype: .output_dtype}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tseed: int32 int64,
    output_dtype: int32 int64}
StatelessParameterizedTruncatedNormal:
  inputs: shape seed means stddevs minvals maxvals
  outputs: output
  attributes: {S: type, Tseed: type = 9, dtype: type}
  types: {shape: S, seed: Tseed, means: dtype, stddevs: dtype, minvals: dtype, maxvals: dtype, output: dtype}
  dtype: {S: .S, Tseed: .Tseed, dtype: .dtype}
  constraints: {S: int32 int64, Tseed: int32 int64, dtype: float16 float32 float64}
StatelessRandomBinomial:
  inputs: shape seed counts probs
  outputs: output
  attributes: {S: type, Tseed: type = 9, T: type = 2, dtype: type = 9}
  types: {shape: S, seed: Tseed, counts: T, probs: T, output: dtype}
  dtype: {S: .S, Tseed: .Tseed, T: .T, dtype: .dtype}
  constraints: {S: int32 int64, Tseed: int32 int64, T: float16 float32 float64 int32 int64, dtype: float16 float32 float64
      int32 int64}
StatelessRandomGammaV2:
  inputs: shape seed alpha
  outputs: output
  attributes: {dtype: type, T: type, Tseed: type = 9}
  types: {shape: T, seed: Tseed, alpha: dtype, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: float16 float32 float64, T: int32 int64, Tseed: int32 int64}
StatelessRandomGammaV3:
  inputs: shape key counter alg alpha
  outputs: output
  attributes: {dtype: type, shape_dtype: type = 3}
  types: {shape: shape_dtype, key: uint64, counter: uint64, alg: int32, alpha: dtype, output: dtype}
  dtype: {dtype: .dtype, shape_dtype: .shape_dtype}
  constraints: {dtype: float16 float32 float64, shape_dtype: int32 int64}
StatelessRandomGetAlg:
  inputs: ''
  outputs: alg
  types: {alg: int32}
  effects: true
StatelessRandomGetKeyCounter:
  inputs: seed
  outputs: key counter
  attributes: {Tseed: type = 9}
  types: {seed: Tseed, key: uint64, counter: uint64}
  dtype: {Tseed: .Tseed}
  constraints: {Tseed: int32 int64}
StatelessRandomGetKeyCounterAlg:
  inputs: seed
  outputs: key counter alg
  attributes: {Tseed: type = 9}
  types: {seed: Tseed, key: uint64, counter: uint64, alg: int32}
  dtype: {Tseed: .Tseed}
  constraints: {Tseed: int32 int64}
StatelessRandomNormal:
  inputs: shape seed
  outputs: output
  attributes: {dtype: type = 1, T: type = 3, Tseed: type = 9}
  types: {shape: T, seed: Tseed, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64, Tseed: int32 int64}
StatelessRandomNormalV2:
  inputs: shape key counter alg
  outputs: output
  attributes: {dtype: type = 1, Tshape: type = 3}
  types: {shape: Tshape, key: uint64, counter: uint64, alg: int32, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: bfloat16 float16 float32 float64, Tshape: int32 int64}
StatelessRandomPoisson:
  inputs: shape seed lam
  outputs: output
  attributes: {Rtype: type, dtype: type, T: type, Tseed: type = 9}
  types: {shape: T, seed: Tseed, lam: Rtype, output: dtype}
  dtype: {Rtype: .Rtype, dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {Rtype: float16 float32 float64 int32 int64, dtype: float16 float32 float64 int32 int64, T: int32 int64,
    Tseed: int32 int64}
StatelessRandomUniform:
  inputs: shape seed
  outputs: output
  attributes: {dtype: type = 1, T: type = 3, Tseed: type = 9}
  types: {shape: T, seed: Tseed, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64, Tseed: int32 int64}
StatelessRandomUniformFullInt:
  inputs: shape seed
  outputs: output
  attributes: {dtype: type = 23, T: type = 3, Tseed: type = 9}
  types: {shape: T, seed: Tseed, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: int32 int64 uint32 uint64, T: int32 int64, Tseed: int32 int64 uint32 uint64}
StatelessRandomUniformFullIntV2:
  inputs: shape key counter alg
  outputs: output
  attributes: {dtype: type = 23, Tshape: type = 3}
  types: {shape: Tshape, key: uint64, counter: uint64, alg: int32, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: int32 int64 uint32 uint64, Tshape: int32 int64}
StatelessRandomUniformInt:
  inputs: shape seed minval maxval
  outputs: output
  attributes: {dtype: type, T: type, Tseed: type = 9}
  types: {shape: T, seed: Tseed, minval: dtype, maxval: dtype, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: int32 int64, T: int32 int64, Tseed: int32 int64}
StatelessRandomUniformIntV2:
  inputs: shape key counter alg minval maxval
  outputs: output
  attributes: {dtype: type, Tshape: type = 3}
  types: {shape: Tshape, key: uint64, counter: uint64, alg: int32, minval: dtype, maxval: dtype, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: int32 int64 uint32 uint64, Tshape: int32 int64}
StatelessRandomUniformV2:
  inputs: shape key counter alg
  outputs: output
  attributes: {dtype: type = 1, Tshape: type = 3}
  types: {shape: Tshape, key: uint64, counter: uint64, alg: int32, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: bfloat16 float16 float32 float64, Tshape: int32 int64}
StatelessSampleDistortedBoundingBox:
  inputs: image_size bounding_boxes min_object_covered seed
  outputs: begin size bboxes
  attributes: {T: type, Tseed: type, aspect_ratio_range: 'floats?', area_range: 'floats?', max_attempts: int = 100, use_image_if_no_bounding_boxes: bool
      = false}
  types: {image_size: T, bounding_boxes: float32, min_object_covered: float32, seed: Tseed, begin: T, size: T, bboxes: float32}
  dtype: {T: .T, Tseed: .Tseed}
  constraints: {T: int16 int32 int64 int8 uint8, Tseed: int32 int64}
StatelessShuffle:
  inputs: value key counter alg
  outputs: output
  attributes: {T: type}
  types: {value: T, key: uint64, counter: uint64, alg: int32, output: T}
  dtype: {T: .T}
StatelessTruncatedNormal:
  inputs: shape seed
  outputs: output
  attributes: {dtype: type = 1, T: type = 3, Tseed: type = 9}
  types: {shape: T, seed: Tseed, output: dtype}
  dtype: {dtype: .dtype, T: .T, Tseed: .Tseed}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64, Tseed: int32 int64}
StatelessTruncatedNormalV2:
  inputs: shape key counter alg
  outputs: output
  attributes: {dtype: type = 1, Tshape: type = 3}
  types: {shape: Tshape, key: uint64, counter: uint64, alg: int32, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: bfloat16 float16 float32 float64, Tshape: int32 int64}
StatelessWhile:
  inputs: input*T
  outputs: output*T
  attributes: {T: types, cond: func, body: func, output_shapes: 'shapes?', parallel_iterations: int = 10}
  types: {input: T, output: T}
  least: {T: 0}
StaticRegexFullMatch:
  inputs: input
  outputs: output
  attributes: {pattern: string}
  types: {input: string, output: bool}
StaticRegexReplace:
  inputs: input
  outputs: output
  attributes: {pattern: string, rewrite: string, replace_global: bool = true}
  types: {input: string, output: string}
StatsAggregatorHandle:
  inputs: ''
  outputs: handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {handle: resource}
  effects: true
StatsAggregatorHandleV2:
  inputs: ''
  outputs: handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {handle: resource}
  effects: true
StatsAggregatorSetSummaryWriter:
  inputs: stats_aggregator summary
  outputs: ''
  types: {stats_aggregator: resource, summary: resource}
  effects: true
StatsAggregatorSummary:
  inputs: iterator
  outputs: summary
  types: {iterator: resource, summary: string}
  effects: true
StochasticCastToInt:
  inputs: input key counter alg
  outputs: output
  attributes: {Tin: type, Tout: type}
  types: {input: Tin, key: uint64, counter: uint64, alg: int32, output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: bfloat16 float16 float32 float64, Tout: int16 int32 int8}
StopGradient:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
StoreMinibatchStatisticsInFdo:
  inputs: program_key max_ids max_uniques
  outputs: ''
  attributes: {sample_count: int, num_replica: int, feature_width: int, num_sc_per_chip: int, table_name: string, mini_batch_splits: string}
  types: {program_key: string, max_ids: int32, max_uniques: int32}
  least: {sample_count: 1, num_replica: 1, feature_width: 1, num_sc_per_chip: 1}
  effects: true
StridedSlice:
  inputs: input begin end strides
  outputs: output
  attributes: {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int
      = 0, shrink_axis_mask: int = 0}
  types: {input: T, begin: Index, end: Index, strides: Index, output: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int16 int32 int64}
StridedSliceAssign:
  inputs: ref begin end strides value
  outputs: output_ref
  attributes: {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int
      = 0, shrink_axis_mask: int = 0}
  types: {ref: T, begin: Index, end: Index, strides: Index, value: T, output_ref: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int32 int64}
  references: ref output_ref
  effects: true
StridedSliceGrad:
  inputs: shape begin end strides dy
  outputs: output
  attributes: {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int
      = 0, shrink_axis_mask: int = 0}
  types: {shape: Index, begin: Index, end: Index, strides: Index, dy: T, output: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int32 int64}
StringFormat:
  inputs: inputs*T
  outputs: output
  attributes: {T: types, template: string = "%s", placeholder: string = "%s", summarize: int = 3}
  types: {inputs: T, output: string}
  least: {T: 0}
StringJoin:
  inputs: inputs*N
  outputs: output
  attributes: {N: int, separator: string = ""}
  types: {inputs: string, output: string}
  least: {N: 0}
StringLength:
  inputs: input
  outputs: output
  attributes: {unit: string = "BYTE"}
  types: {input: string, output: int32}
  choices:
    unit: [BYTE, UTF8_CHAR]
StringListAttr:
  inputs: ''
  outputs: ''
  attributes: {a: strings, b: string}
StringLower:
  inputs: input
  outputs: output
  attributes: {encoding: string = ""}
  types: {input: string, output: string}
StringNGrams:
  inputs: data data_splits
  outputs: ngrams ngrams_splits
  attributes: {separator: string, ngram_widths: ints, left_pad: string, right_pad: string, pad_width: int, preserve_short_sequences: bool,
    Tsplits: type = 9}
  types: {data: string, data_splits: Tsplits, ngrams: string, ngrams_splits: Tsplits}
  dtype: {Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  least: {ngram_widths: 0}
StringSplit:
  inputs: input delimiter
  outputs: indices values shape
  attributes: {skip_empty: bool = true}
  types: {input: string, delimiter: string, indices: int64, values: string, shape: int64}
StringSplitV2:
  inputs: input sep
  outputs: indices values shape
  attributes: {maxsplit: int = -1}
  types: {input: string, sep: string, indices: int64, values: string, shape: int64}
StringStrip:
  inputs: input
  outputs: output
  types: {input: string, output: string}
StringToHashBucket:
  inputs: string_tensor
  outputs: output
  attributes: {num_buckets: int}
  types: {string_tensor: string, output: int64}
  least: {num_buckets: 1}
StringToHashBucketFast:
  inputs: input
  outputs: output
  attributes: {num_buckets: int}
  types: {input: string, output: int64}
  least: {num_buckets: 1}
StringToHashBucketStrong:
  inputs: input
  outputs: output
  attributes: {num_buckets: int, key: ints}
  types: {input: string, output: int64}
  least: {num_buckets: 1}
StringToNumber:
  inputs: string_tensor
  outputs: output
  attributes: {out_type: type = 1}
  types: {string_tensor: string, output: out_type}
  dtype: {out_type: .out_type}
  constraints: {out_type: float32 float64 int32 int64 uint32 uint64}
StringUpper:
  inputs: input
  outputs: output
  attributes: {encoding: string = ""}
  types: {input: string, output: string}
StubResourceHandleOp:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = ""}
  types: {resource: resource}
  effects: true
Sub:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
Substr:
  inputs: input pos len
  outputs: output
  attributes: {T: type, unit: string = "BYTE"}
  types: {input: string, pos: T, len: T, output: string}
  dtype: {T: .T}
  constraints: {T: int32 int64}
  choices:
    unit: [BYTE, UTF8_CHAR]
Sum:
  inputs: input reduction_indices
  outputs: output
  attributes: {keep_dims: bool = false, T: type, Tidx: type = 3}
  types: {input: T, reduction_indices: Tidx, output: T}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tidx: int32 int64}
SummaryWriter:
  inputs: ''
  outputs: writer
  attributes: {shared_name: string = "", container: string = ""}
  types: {writer: resource}
  effects: true
Svd:
  inputs: input
  outputs: s u v
  attributes: {compute_uv: bool = true, full_matrices: bool = false, T: type}
  types: {input: T, s: T, u: T, v: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float16 float32 float64}
Switch:
  inputs: data pred
  outputs: output_false output_true
  attributes: {T: type}
  types: {data: T, pred: bool, output_false: T, output_true: T}
  dtype: {T: .T}
SymbolicGradient:
  inputs: input*Tin
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, f: func}
  types: {input: Tin, output: Tout}
  least: {Tin: 1, Tout: 1}
SyncDevice: {inputs: '', outputs: '', effects: true}
TFRecordDataset:
  inputs: filenames compression_type buffer_size
  outputs: handle
  attributes: {metadata: string = ""}
  types: {filenames: string, compression_type: string, buffer_size: int64, handle: variant}
  effects: true
TFRecordDatasetV2:
  inputs: filenames compression_type buffer_size byte_offsets
  outputs: handle
  attributes: {metadata: string = ""}
  types: {filenames: string, compression_type: string, buffer_size: int64, byte_offsets: int64, handle: variant}
  effects: true
TFRecordReader:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = "", compression_type: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
TFRecordReaderV2:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = "", compression_type: string = ""}
  types: {reader_handle: resource}
  effects: true
TPUAnnotateTensorsWithDynamicShape:
  inputs: tensors*T
  outputs: tpu_tensors*T
  attributes: {T: types}
  types: {tensors: T, tpu_tensors: T}
  least: {T: 1}
  effects: true
TPUCompilationResult:
  inputs: ''
  outputs: output
  types: {output: string}
TPUCompile:
  inputs: dynamic_shapes*NumDynamicShapes guaranteed_constants*Tguaranteed_constants
  outputs: compilation_status program*num_computations may_modify_variables*num_computations
  attributes: {num_computations: int, function: func, metadata: string, NumDynamicShapes: int, Tguaranteed_constants: types}
  types: {dynamic_shapes: int64, guaranteed_constants: Tguaranteed_constants, compilation_status: string, program: string,
    may_modify_variables: bool}
  least: {num_computations: 0, NumDynamicShapes: 0, Tguaranteed_constants: 0}
  effects: true
TPUCompileSucceededAssert:
  inputs: compilation_status
  outputs: ''
  types: {compilation_status: string}
  effects: true
TPUCopyWithDynamicShape:
  inputs: tensors*T unpadded_sizes*N
  outputs: tpu_tensors*T
  attributes: {N: int, T: types}
  types: {tensors: T, unpadded_sizes: int32, tpu_tensors: T}
  least: {N: 0, T: 1}
  effects: true
TPUDummyInput:
  inputs: ''
  outputs: output
  attributes: {dtype: type, shape: shape}
  types: {output: dtype}
  dtype: {dtype: .dtype}
  constraints: {dtype: bfloat16 float32}
  effects: true
TPUEmbeddingActivations:
  inputs: embedding_variable sliced_activations
  outputs: output
  attributes: {table_id: int, lookup_id: int}
  types: {embedding_variable: float32, sliced_activations: float32, output: float32}
  least: {table_id: 0, lookup_id: 0}
TPUExecute:
  inputs: args*Targs key
  outputs: results*Tresults
  attributes: {Targs: types, Tresults: types}
  types: {args: Targs, key: string, results: Tresults}
  least: {Targs: 0, Tresults: 0}
  effects: true
TPUExecuteAndUpdateVariables:
  inputs: args*Targs key
  outputs: results*Tresults
  attributes: {Targs: types, Tresults: types, device_var_reads_indices: ints, device_var_updates_indices: ints}
  types: {args: Targs, key: string, results: Tresults}
  least: {Targs: 0, Tresults: 0, device_var_reads_indices: 0, device_var_updates_indices: 0}
  effects: true
TPUOrdinalSelector:
  inputs: ''
  outputs: device_ordinals
  types: {device_ordinals: int32}
  effects: true
TPUPartitionedCall:
  inputs: args*Tin device_ordinal
  outputs: output*Tout
  attributes: {Tin: types, Tout: types, f: func, autotuner_thresh: int = 0}
  types: {args: Tin, device_ordinal: int32, output: Tout}
  least: {Tin: 0, Tout: 0}
TPUPartitionedInput:
  inputs: inputs*N
  outputs: output
  attributes: {N: int, T: type, partition_dim: int = 0}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
TPUPartitionedInputV2:
  inputs: inputs*N
  outputs: output
  attributes: {N: int, T: type, partition_dims: ints, is_packed: bool = false}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
TPUPartitionedOutput:
  inputs: inputs
  outputs: output*num_splits
  attributes: {T: type, num_splits: int, partition_dim: int = 0}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {num_splits: 1}
TPUPartitionedOutputV2:
  inputs: inputs
  outputs: output*num_splits
  attributes: {T: type, num_splits: int, partition_dims: ints}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {num_splits: 1}
TPUReplicateMetadata:
  inputs: ''
  outputs: ''
  attributes: {num_replicas: int, num_cores_per_replica: int = 1, topology: string = "", use_tpu: bool = true, device_assignment: 'ints?',
    computation_shape: 'ints?', host_compute_core: 'strings?', padding_map: 'strings?', step_marker_location: string =
      "STEP_MARK_AT_ENTRY", allow_soft_placement: bool = false, use_spmd_for_xla_partitioning: bool = false, use_shardy_partitioner: bool
      = false, tpu_compile_options_proto: string = ""}
  least: {num_replicas: 0}
TPUReplicatedInput:
  inputs: inputs*N
  outputs: output
  attributes: {N: int, T: type, is_mirrored_variable: bool = false, index: int = -1, is_packed: bool = false}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
TPUReplicatedOutput:
  inputs: input
  outputs: outputs*num_replicas
  attributes: {num_replicas: int, T: type}
  types: {input: T, outputs: T}
  dtype: {T: .T}
  least: {num_replicas: 1}
TPUReshardVariables:
  inputs: vars*N new_format_key format_state_var
  outputs: ''
  attributes: {N: int}
  types: {vars: resource, new_format_key: string, format_state_var: resource}
  least: {N: 0}
  effects: true
TPURoundRobin:
  inputs: ''
  outputs: device_ordinal
  types: {device_ordinal: int32}
  effects: true
TakeDataset:
  inputs: input_dataset count
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, count: int64, handle: variant}
  least: {output_types: 1, output_shapes: 1}
TakeManySparseFromTensorsMap:
  inputs: sparse_handles
  outputs: sparse_indices sparse_values sparse_shape
  attributes: {dtype: type, container: string = "", shared_name: string = ""}
  types: {sparse_handles: int64, sparse_indices: int64, sparse_values: dtype, sparse_shape: int64}
  dtype: {dtype: .dtype}
  effects: true
TakeWhileDataset:
  inputs: input_dataset other_arguments*Targuments
  outputs: handle
  attributes: {predicate: func, Targuments: types, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, other_arguments: Targuments, handle: variant}
  least: {Targuments: 0, output_types: 1, output_shapes: 1}
Tan:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Tanh:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
TanhGrad:
  inputs: y dy
  outputs: z
  attributes: {T: type}
  types: {y: T, dy: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
TemporaryVariable:
  inputs: ''
  outputs: ref
  attributes: {shape: shape, dtype: type, var_name: string = ""}
  types: {ref: dtype}
  dtype: {dtype: .dtype}
  references: ref
  effects: true
TensorArray:
  inputs: size
  outputs: handle
  attributes: {dtype: type, dynamic_size: bool = false, clear_after_read: bool = true, tensor_array_name: string = "",
    element_shape: 'shape?'}
  types: {size: int32, handle: string}
  dtype: {dtype: .dtype}
  references: handle
  effects: true
TensorArrayClose:
  inputs: handle
  outputs: ''
  types: {handle: string}
  references: handle
  effects: true
TensorArrayCloseV2:
  inputs: handle
  outputs: ''
  types: {handle: string}
TensorArrayCloseV3:
  inputs: handle
  outputs: ''
  types: {handle: resource}
  effects: true
TensorArrayConcat:
  inputs: handle flow_in
  outputs: value lengths
  attributes: {dtype: type, element_shape_except0: 'shape?'}
  types: {handle: string, flow_in: float32, value: dtype, lengths: int64}
  dtype: {dtype: .dtype}
  references: handle
  effects: true
TensorArrayConcatV2:
  inputs: handle flow_in
  outputs: value lengths
  attributes: {dtype: type, element_shape_except0: 'shape?'}
  types: {handle: string, flow_in: float32, value: dtype, lengths: int64}
  dtype: {dtype: .dtype}
TensorArrayConcatV3:
  inputs: handle flow_in
  outputs: value lengths
  attributes: {dtype: type, element_shape_except0: 'shape?'}
  types: {handle: resource, flow_in: float32, value: dtype, lengths: int64}
  dtype: {dtype: .dtype}
  effects: true
TensorArrayGather:
  inputs: handle indices flow_in
  outputs: value
  attributes: {dtype: type, element_shape: 'shape?'}
  types: {handle: string, indices: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
  references: handle
  effects: true
TensorArrayGatherV2:
  inputs: handle indices flow_in
  outputs: value
  attributes: {dtype: type, element_shape: 'shape?'}
  types: {handle: string, indices: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
TensorArrayGatherV3:
  inputs: handle indices flow_in
  outputs: value
  attributes: {dtype: type, element_shape: 'shape?'}
  types: {handle: resource, indices: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
TensorArrayGrad:
  inputs: handle flow_in
  outputs: grad_handle
  attributes: {source: string}
  types: {handle: string, flow_in: float32, grad_handle: string}
  references: grad_handle
  effects: true
TensorArrayGradV2:
  inputs: handle flow_in
  outputs: grad_handle
  attributes: {source: string}
  types: {handle: string, flow_in: float32, grad_handle: string}
  effects: true
TensorArrayGradV3:
  inputs: handle flow_in
  outputs: grad_handle flow_out
  attributes: {source: string}
  types: {handle: resource, flow_in: float32, grad_handle: resource, flow_out: float32}
  effects: true
TensorArrayGradWithShape:
  inputs: handle flow_in shape_to_prepend
  outputs: grad_handle flow_out
  attributes: {source: string}
  types: {handle: resource, flow_in: float32, shape_to_prepend: int32, grad_handle: resource, flow_out: float32}
  effects: true
TensorArrayPack:
  inputs: handle flow_in
  outputs: value
  attributes: {dtype: type, element_shape: 'shape?'}
  types: {handle: string, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
  references: handle
  effects: true
TensorArrayRead:
  inputs: handle index flow_in
  outputs: value
  attributes: {dtype: type}
  types: {handle: string, index: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
  references: handle
  effects: true
TensorArrayReadV2:
  inputs: handle index flow_in
  outputs: value
  attributes: {dtype: type}
  types: {handle: string, index: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
TensorArrayReadV3:
  inputs: handle index flow_in
  outputs: value
  attributes: {dtype: type}
  types: {handle: resource, index: int32, flow_in: float32, value: dtype}
  dtype: {dtype: .dtype}
  effects: true
TensorArrayScatter:
  inputs: handle indices value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, indices: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  references: handle
  effects: true
TensorArrayScatterV2:
  inputs: handle indices value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, indices: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
TensorArrayScatterV3:
  inputs: handle indices value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: resource, indices: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  effects: true
TensorArraySize:
  inputs: handle flow_in
  outputs: size
  types: {handle: string, flow_in: float32, size: int32}
  references: handle
  effects: true
TensorArraySizeV2:
  inputs: handle flow_in
  outputs: size
  types: {handle: string, flow_in: float32, size: int32}
TensorArraySizeV3:
  inputs: handle flow_in
  outputs: size
  types: {handle: resource, flow_in: float32, size: int32}
  effects: true
TensorArraySplit:
  inputs: handle value lengths flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, value: T, lengths: int64, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  references: handle
  effects: true
TensorArraySplitV2:
  inputs: handle value lengths flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, value: T, lengths: int64, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
TensorArraySplitV3:
  inputs: handle value lengths flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: resource, value: T, lengths: int64, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  effects: true
TensorArrayUnpack:
  inputs: handle value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  references: handle
  effects: true
TensorArrayV2:
  inputs: size
  outputs: handle
  attributes: {dtype: type, element_shape: 'shape?', dynamic_size: bool = false, clear_after_read: bool = true, tensor_array_name: string
      = ""}
  types: {size: int32, handle: string}
  dtype: {dtype: .dtype}
  effects: true
TensorArrayV3:
  inputs: size
  outputs: handle flow
  attributes: {dtype: type, element_shape: 'shape?', dynamic_size: bool = false, clear_after_read: bool = true, identical_element_shapes: bool
      = false, tensor_array_name: string = ""}
  types: {size: int32, handle: resource, flow: float32}
  dtype: {dtype: .dtype}
  effects: true
TensorArrayWrite:
  inputs: handle index value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, index: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  references: handle
  effects: true
TensorArrayWriteV2:
  inputs: handle index value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: string, index: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
TensorArrayWriteV3:
  inputs: handle index value flow_in
  outputs: flow_out
  attributes: {T: type}
  types: {handle: resource, index: int32, value: T, flow_in: float32, flow_out: float32}
  dtype: {T: .T}
  effects: true
TensorDataset:
  inputs: components*Toutput_types
  outputs: handle
  attributes: {Toutput_types: types, output_shapes: shapes, metadata: string = ""}
  types: {components: Toutput_types, handle: variant}
  least: {Toutput_types: 1, output_shapes: 1}
  effects: true
TensorListConcat:
  inputs: input_handle
  outputs: tensor lengths
  attributes: {element_dtype: type, element_shape: 'shape?'}
  types: {input_handle: variant, tensor: element_dtype, lengths: int64}
  dtype: {element_dtype: .element_dtype}
TensorListConcatLists:
  inputs: input_a input_b
  outputs: output
  attributes: {element_dtype: type}
  types: {input_a: variant, input_b: variant, output: variant}
  dtype: {element_dtype: .element_dtype}
TensorListConcatV2:
  inputs: input_handle element_shape leading_dims
  outputs: tensor lengths
  attributes: {element_dtype: type, shape_type: type}
  types: {input_handle: variant, element_shape: shape_type, leading_dims: int64, tensor: element_dtype, lengths: int64}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListElementShape:
  inputs: input_handle
  outputs: element_shape
  attributes: {shape_type: type}
  types: {input_handle: variant, element_shape: shape_type}
  dtype: {shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListFromTensor:
  inputs: tensor element_shape
  outputs: output_handle
  attributes: {element_dtype: type, shape_type: type}
  types: {tensor: element_dtype, element_shape: shape_type, output_handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListGather:
  inputs: input_handle indices element_shape
  outputs: values
  attributes: {element_dtype: type}
  types: {input_handle: variant, indices: int32, element_shape: int32, values: element_dtype}
  dtype: {element_dtype: .element_dtype}
TensorListGetItem:
  inputs: input_handle index element_shape
  outputs: item
  attributes: {element_dtype: type, Tshape: type = 3}
  types: {input_handle: variant, index: int32, element_shape: Tshape, item: element_dtype}
  dtype: {element_dtype: .element_dtype, Tshape: .Tshape}
  constraints: {Tshape: int32 int64}
TensorListLength:
  inputs: input_handle
  outputs: length
  types: {input_handle: variant, length: int32}
TensorListPopBack:
  inputs: input_handle element_shape
  outputs: output_handle tensor
  attributes: {element_dtype: type}
  types: {input_handle: variant, element_shape: int32, output_handle: variant, tensor: element_dtype}
  dtype: {element_dtype: .element_dtype}
TensorListPushBack:
  inputs: input_handle tensor
  outputs: output_handle
  attributes: {element_dtype: type}
  types: {input_handle: variant, tensor: element_dtype, output_handle: variant}
  dtype: {element_dtype: .element_dtype}
TensorListPushBackBatch:
  inputs: input_handles tensor
  outputs: output_handles
  attributes: {element_dtype: type}
  types: {input_handles: variant, tensor: element_dtype, output_handles: variant}
  dtype: {element_dtype: .element_dtype}
TensorListReserve:
  inputs: element_shape num_elements
  outputs: handle
  attributes: {element_dtype: type, shape_type: type}
  types: {element_shape: shape_type, num_elements: int32, handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListResize:
  inputs: input_handle size
  outputs: output_handle
  types: {input_handle: variant, size: int32, output_handle: variant}
TensorListScatter:
  inputs: tensor indices element_shape
  outputs: output_handle
  attributes: {element_dtype: type, shape_type: type}
  types: {tensor: element_dtype, indices: int32, element_shape: shape_type, output_handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListScatterIntoExistingList:
  inputs: input_handle tensor indices
  outputs: output_handle
  attributes: {element_dtype: type}
  types: {input_handle: variant, tensor: element_dtype, indices: int32, output_handle: variant}
  dtype: {element_dtype: .element_dtype}
TensorListScatterV2:
  inputs: tensor indices element_shape num_elements
  outputs: output_handle
  attributes: {element_dtype: type, shape_type: type}
  types: {tensor: element_dtype, indices: int32, element_shape: shape_type, num_elements: int32, output_handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListSetItem:
  inputs: input_handle index item
  outputs: output_handle
  attributes: {element_dtype: type, resize_if_index_out_of_bounds: bool = false}
  types: {input_handle: variant, index: int32, item: element_dtype, output_handle: variant}
  dtype: {element_dtype: .element_dtype}
TensorListSplit:
  inputs: tensor element_shape lengths
  outputs: output_handle
  attributes: {element_dtype: type, shape_type: type}
  types: {tensor: element_dtype, element_shape: shape_type, lengths: int64, output_handle: variant}
  dtype: {element_dtype: .element_dtype, shape_type: .shape_type}
  constraints: {shape_type: int32 int64}
TensorListStack:
  inputs: input_handle element_shape
  outputs: tensor
  attributes: {element_dtype: type, num_elements: int = -1}
  types: {input_handle: variant, element_shape: int32, tensor: element_dtype}
  dtype: {element_dtype: .element_dtype}
TensorMapErase:
  inputs: input_handle key
  outputs: output_handle
  attributes: {key_dtype: type, value_dtype: type}
  types: {input_handle: variant, key: key_dtype, output_handle: variant}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
TensorMapHasKey:
  inputs: input_handle key
  outputs: has_key
  attributes: {key_dtype: type}
  types: {input_handle: variant, key: key_dtype, has_key: bool}
  dtype: {key_dtype: .key_dtype}
TensorMapInsert:
  inputs: input_handle key value
  outputs: output_handle
  attributes: {key_dtype: type, value_dtype: type}
  types: {input_handle: variant, key: key_dtype, value: value_dtype, output_handle: variant}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
TensorMapLookup:
  inputs: input_handle key
  outputs: value
  attributes: {key_dtype: type, value_dtype: type}
  types: {input_handle: variant, key: key_dtype, value: value_dtype}
  dtype: {key_dtype: .key_dtype, value_dtype: .value_dtype}
TensorMapSize:
  inputs: input_handle
  outputs: size
  types: {input_handle: variant, size: int32}
TensorMapStackKeys:
  inputs: input_handle
  outputs: keys
  attributes: {key_dtype: type}
  types: {input_handle: variant, keys: key_dtype}
  dtype: {key_dtype: .key_dtype}
TensorScatterAdd:
  inputs: tensor indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {tensor: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
TensorScatterMax:
  inputs: tensor indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {tensor: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
TensorScatterMin:
  inputs: tensor indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {tensor: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
TensorScatterSub:
  inputs: tensor indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {tensor: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
TensorScatterUpdate:
  inputs: tensor indices updates
  outputs: output
  attributes: {T: type, Tindices: type, bad_indices_policy: string = ""}
  types: {tensor: T, indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int16 int32 int64 uint16}
TensorSliceDataset:
  inputs: components*Toutput_types
  outputs: handle
  attributes: {Toutput_types: types, output_shapes: shapes, is_files: bool = false, metadata: string = "", replicate_on_split: bool
      = false}
  types: {components: Toutput_types, handle: variant}
  least: {Toutput_types: 1, output_shapes: 1}
  effects: true
TensorStridedSliceUpdate:
  inputs: input begin end strides value
  outputs: output
  attributes: {T: type, Index: type, begin_mask: int = 0, end_mask: int = 0, ellipsis_mask: int = 0, new_axis_mask: int
      = 0, shrink_axis_mask: int = 0}
  types: {input: T, begin: Index, end: Index, strides: Index, value: T, output: T}
  dtype: {T: .T, Index: .Index}
  constraints: {Index: int32 int64}
TensorSummary:
  inputs: tensor
  outputs: summary
  attributes: {T: type, description: string = "", labels: 'strings?', display_name: string = ""}
  types: {tensor: T, summary: string}
  dtype: {T: .T}
TensorSummaryV2:
  inputs: tag tensor serialized_summary_metadata
  outputs: summary
  attributes: {T: type}
  types: {tag: string, tensor: T, serialized_summary_metadata: string, summary: string}
  dtype: {T: .T}
TestAttr:
  inputs: ''
  outputs: out
  attributes: {T: type}
  types: {out: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
  effects: true
TestStringOutput:
  inputs: input
  outputs: output1 output2
  types: {input: float32, output1: float32, output2: string}
TextLineDataset:
  inputs: filenames compression_type buffer_size
  outputs: handle
  attributes: {metadata: string = ""}
  types: {filenames: string, compression_type: string, buffer_size: int64, handle: variant}
  effects: true
TextLineReader:
  inputs: ''
  outputs: reader_handle
  attributes: {skip_header_lines: int = 0, container: string = "", shared_name: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
TextLineReaderV2:
  inputs: ''
  outputs: reader_handle
  attributes: {skip_header_lines: int = 0, container: string = "", shared_name: string = ""}
  types: {reader_handle: resource}
  effects: true
ThreadPoolDataset:
  inputs: input_dataset thread_pool
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes}
  types: {input_dataset: variant, thread_pool: resource, handle: variant}
  least: {output_types: 1, output_shapes: 1}
  effects: true
ThreadPoolHandle:
  inputs: ''
  outputs: handle
  attributes: {num_threads: int, max_intra_op_parallelism: int = 1, display_name: string, container: string = "", shared_name: string
      = ""}
  types: {handle: resource}
  effects: true
ThreadUnsafeUnigramCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1, range_max: 1}
  effects: true
Tile:
  inputs: input multiples
  outputs: output
  attributes: {T: type, Tmultiples: type = 3}
  types: {input: T, multiples: Tmultiples, output: T}
  dtype: {T: .T, Tmultiples: .Tmultiples}
  constraints: {Tmultiples: int32 int64}
TileGrad:
  inputs: input multiples
  outputs: output
  attributes: {T: type}
  types: {input: T, multiples: int32, output: T}
  dtype: {T: .T}
Timestamp:
  inputs: ''
  outputs: ts
  types: {ts: float64}
  effects: true
ToBool:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: bool}
  dtype: {T: .T}
TopK:
  inputs: input
  outputs: values indices
  attributes: {k: int, sorted: bool = true, T: type}
  types: {input: T, values: T, indices: int32}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  least: {k: 0}
TopKUnique:
  inputs: input
  outputs: topk topk_indices
  attributes: {k: int}
  types: {input: float32, topk: float32, topk_indices: int32}
TopKV2:
  inputs: input k
  outputs: values indices
  attributes: {sorted: bool = true, T: type, Tk: type = 3, index_type: type = 3}
  types: {input: T, k: Tk, values: T, indices: index_type}
  dtype: {T: .T, Tk: .Tk, index_type: .index_type}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tk: int16 int32
      int64, index_type: int16 int32 int64}
TopKWithUnique:
  inputs: input
  outputs: topk topk_indices
  attributes: {k: int}
  types: {input: float32, topk: float32, topk_indices: int32}
Transpose:
  inputs: x perm
  outputs: y
  attributes: {T: type, Tperm: type = 3}
  types: {x: T, perm: Tperm, y: T}
  dtype: {T: .T, Tperm: .Tperm}
  constraints: {Tperm: int32 int64}
TridiagonalMatMul:
  inputs: superdiag maindiag subdiag rhs
  outputs: output
  attributes: {T: type}
  types: {superdiag: T, maindiag: T, subdiag: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
TridiagonalSolve:
  inputs: diagonals rhs
  outputs: output
  attributes: {partial_pivoting: bool = true, perturb_singular: bool = false, T: type}
  types: {diagonals: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: complex128 complex64 float32 float64}
TruncateDiv:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
TruncateMod:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64}
TruncatedNormal:
  inputs: shape
  outputs: output
  attributes: {seed: int = 0, seed2: int = 0, dtype: type, T: type}
  types: {shape: T, output: dtype}
  dtype: {dtype: .dtype, T: .T}
  constraints: {dtype: bfloat16 float16 float32 float64, T: int32 int64}
  effects: true
TwoFloatInputs:
  inputs: a b
  outputs: ''
  types: {a: float32, b: float32}
TwoFloatInputsFloatOutput:
  inputs: a b
  outputs: c
  types: {a: float32, b: float32, c: float32}
TwoFloatInputsIntOutput:
  inputs: a b
  outputs: c
  types: {a: float32, b: float32, c: int32}
TwoFloatOutputs:
  inputs: ''
  outputs: a b
  types: {a: float32, b: float32}
TwoIntInputs:
  inputs: a b
  outputs: ''
  types: {a: int32, b: int32}
TwoIntOutputs:
  inputs: ''
  outputs: a b
  types: {a: int32, b: int32}
TwoRefsIn:
  inputs: a b
  outputs: ''
  attributes: {T: type}
  types: {a: T, b: T}
  dtype: {T: .T}
  references: a b
  effects: true
TypeList:
  inputs: a*T
  outputs: ''
  attributes: {T: types}
  types: {a: T}
  least: {T: 0}
TypeListRestrict:
  inputs: a*T
  outputs: ''
  attributes: {T: types}
  types: {a: T}
  least: {T: 1}
TypeListTwice:
  inputs: a*T b*T
  outputs: ''
  attributes: {T: types}
  types: {a: T, b: T}
  least: {T: 0}
Unary:
  inputs: a
  outputs: b
  attributes: {T: type}
  types: {a: T, b: T}
  dtype: {T: .T}
Unbatch:
  inputs: batched_tensor batch_index id
  outputs: unbatched_tensor
  attributes: {timeout_micros: int, container: string = "", shared_name: string = "", T: type}
  types: {batched_tensor: T, batch_index: int64, id: int64, unbatched_tensor: T}
  dtype: {T: .T}
UnbatchDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
UnbatchGrad:
  inputs: original_input batch_index grad id
  outputs: batched_grad
  attributes: {container: string = "", shared_name: string = "", T: type}
  types: {original_input: T, batch_index: int64, grad: T, id: int64, batched_grad: T}
  dtype: {T: .T}
UncompressElement:
  inputs: compressed
  outputs: components*output_types
  attributes: {output_types: types, output_shapes: shapes}
  types: {compressed: variant, components: output_types}
  least: {output_types: 1, output_shapes: 1}
UnicodeDecode:
  inputs: input
  outputs: row_splits char_values
  attributes: {input_encoding: string, errors: string = "replace", replacement_char: int = 65533, replace_control_characters: bool
      = false, Tsplits: type = 9}
  types: {input: string, row_splits: Tsplits, char_values: int32}
  dtype: {Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  choices:
    errors: [strict, replace, ignore]
UnicodeDecodeWithOffsets:
  inputs: input
  outputs: row_splits char_values char_to_byte_starts
  attributes: {input_encoding: string, errors: string = "replace", replacement_char: int = 65533, replace_control_characters: bool
      = false, Tsplits: type = 9}
  types: {input: string, row_splits: Tsplits, char_values: int32, char_to_byte_starts: int64}
  dtype: {Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  choices:
    errors: [strict, replace, ignore]
UnicodeEncode:
  inputs: input_values input_splits
  outputs: output
  attributes: {errors: string = "replace", output_encoding: string, replacement_char: int = 65533, Tsplits: type = 9}
  types: {input_values: int32, input_splits: Tsplits, output: string}
  dtype: {Tsplits: .Tsplits}
  constraints: {Tsplits: int32 int64}
  choices:
    errors: [ignore, replace, strict]
    output_encoding: [UTF-8, UTF-16-BE, UTF-32-BE]
UnicodeScript:
  inputs: input
  outputs: output
  types: {input: int32, output: int32}
UnicodeTranscode:
  inputs: input
  outputs: output
  attributes: {input_encoding: string, output_encoding: string, errors: string = "replace", replacement_char: int = 65533,
    replace_control_characters: bool = false}
  types: {input: string, output: string}
  choices:
    output_encoding: [UTF-8, UTF-16-BE, UTF-32-BE]
    errors: [strict, replace, ignore]
UniformCandidateSampler:
  inputs: true_classes
  outputs: sampled_candidates true_expected_count sampled_expected_count
  attributes: {num_true: int, num_sampled: int, unique: bool, range_max: int, seed: int = 0, seed2: int = 0}
  types: {true_classes: int64, sampled_candidates: int64, true_expected_count: float32, sampled_expected_count: float32}
  least: {num_true: 1, num_sampled: 1, range_max: 1}
  effects: true
UniformDequantize:
  inputs: input scales zero_points
  outputs: output
  attributes: {Tin: type, Tout: type, quantization_axis: int = -1, quantization_min_val: int, quantization_max_val: int}
  types: {input: Tin, scales: float32, zero_points: int32, output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: qint32 qint8 quint8, Tout: float32}
UniformQuantize:
  inputs: input scales zero_points
  outputs: output
  attributes: {Tin: type, Tout: type, quantization_axis: int = -1, quantization_min_val: int, quantization_max_val: int}
  types: {input: Tin, scales: float32, zero_points: int32, output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: float32, Tout: qint32 qint8 quint8}
UniformQuantizedAdd:
  inputs: lhs rhs lhs_scales lhs_zero_points rhs_scales rhs_zero_points output_scales output_zero_points
  outputs: output
  attributes: {lhs_quantization_axis: int = -1, lhs_quantization_min_val: int, lhs_quantization_max_val: int, rhs_quantization_axis: int
      = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int, output_quantization_axis: int = -1, output_quantization_min_val: int,
    output_quantization_max_val: int, T: type}
  types: {lhs: T, rhs: T, lhs_scales: float32, lhs_zero_points: int32, rhs_scales: float32, rhs_zero_points: int32, output_scales: float32,
    output_zero_points: int32, output: T}
  dtype: {T: .T}
  constraints: {T: qint32}
UniformQuantizedClipByValue:
  inputs: operand min max scales zero_points
  outputs: output
  attributes: {T: type, quantization_axis: int = -1, quantization_min_val: int, quantization_max_val: int}
  types: {operand: T, min: T, max: T, scales: float32, zero_points: int32, output: T}
  dtype: {T: .T}
  constraints: {T: qint32}
UniformQuantizedConvolution:
  inputs: lhs rhs lhs_scales lhs_zero_points rhs_scales rhs_zero_points output_scales output_zero_points
  outputs: output
  attributes: {Tin: type, Tout: type, window_strides: 'ints?', padding: string, explicit_padding: 'ints?', lhs_dilation: 'ints?',
    rhs_dilation: 'ints?', batch_group_count: int = 1, feature_group_count: int = 1, dimension_numbers: string = "", lhs_quantization_axis: int
      = -1, lhs_quantization_min_val: int, lhs_quantization_max_val: int, rhs_quantization_axis: int = -1, rhs_quantization_min_val: int,
    rhs_quantization_max_val: int, output_quantization_axis: int = -1, output_quantization_min_val: int, output_quantization_max_val: int}
  types: {lhs: Tin, rhs: Tin, lhs_scales: float32, lhs_zero_points: int32, rhs_scales: float32, rhs_zero_points: int32,
    output_scales: float32, output_zero_points: int32, output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: qint8, Tout: qint32}
UniformQuantizedConvolutionHybrid:
  inputs: lhs rhs rhs_scales rhs_zero_points
  outputs: output
  attributes: {Tlhs: type, Trhs: type, Tout: type, window_strides: 'ints?', padding: string, explicit_padding: 'ints?',
    lhs_dilation: 'ints?', rhs_dilation: 'ints?', batch_group_count: int = 1, feature_group_count: int = 1, dimension_numbers: string
      = "", rhs_quantization_axis: int = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int}
  types: {lhs: Tlhs, rhs: Trhs, rhs_scales: float32, rhs_zero_points: int32, output: Tout}
  dtype: {Tlhs: .Tlhs, Trhs: .Trhs, Tout: .Tout}
  constraints: {Tlhs: float32, Trhs: qint8, Tout: float32}
UniformQuantizedDot:
  inputs: lhs rhs lhs_scales lhs_zero_points rhs_scales rhs_zero_points output_scales output_zero_points
  outputs: output
  attributes: {Tin: type, Tout: type, lhs_quantization_axis: int = -1, lhs_quantization_min_val: int, lhs_quantization_max_val: int,
    rhs_quantization_axis: int = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int, output_quantization_axis: int
      = -1, output_quantization_min_val: int, output_quantization_max_val: int}
  types: {lhs: Tin, rhs: Tin, lhs_scales: float32, lhs_zero_points: int32, rhs_scales: float32, rhs_zero_points: int32,
    output_scales: float32, output_zero_points: int32, output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: qint8, Tout: qint32}
UniformQuantizedDotHybrid:
  inputs: lhs rhs rhs_scales rhs_zero_points
  outputs: output
  attributes: {Tlhs: type, Trhs: type, Tout: type, rhs_quantization_axis: int = -1, rhs_quantization_min_val: int, rhs_quantization_max_val: int}
  types: {lhs: Tlhs, rhs: Trhs, rhs_scales: float32, rhs_zero_points: int32, output: Tout}
  dtype: {Tlhs: .Tlhs, Trhs: .Trhs, Tout: .Tout}
  constraints: {Tlhs: float32, Trhs: qint8, Tout: float32}
UniformRequantize:
  inputs: input input_scales input_zero_points output_scales output_zero_points
  outputs: output
  attributes: {Tin: type, Tout: type, input_quantization_axis: int = -1, input_quantization_min_val: int, input_quantization_max_val: int,
    output_quantization_axis: int = -1, output_quantization_min_val: int, output_quantization_max_val: int}
  types: {input: Tin, input_scales: float32, input_zero_points: int32, output_scales: float32, output_zero_points: int32,
    output: Tout}
  dtype: {Tin: .Tin, Tout: .Tout}
  constraints: {Tin: qint32 qint8, Tout: qint32 qint8}
Unique:
  inputs: x
  outputs: y idx
  attributes: {T: type, out_idx: type = 3}
  types: {x: T, y: T, idx: out_idx}
  dtype: {T: .T, out_idx: .out_idx}
  constraints: {out_idx: int32 int64}
UniqueDataset:
  inputs: input_dataset
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1}
UniqueV2:
  inputs: x axis
  outputs: y idx
  attributes: {T: type, Taxis: type = 9, out_idx: type = 3}
  types: {x: T, axis: Taxis, y: T, idx: out_idx}
  dtype: {T: .T, Taxis: .Taxis, out_idx: .out_idx}
  constraints: {Taxis: int32 int64, out_idx: int32 int64}
UniqueWithCounts:
  inputs: x
  outputs: y idx count
  attributes: {T: type, out_idx: type = 3}
  types: {x: T, y: T, idx: out_idx, count: out_idx}
  dtype: {T: .T, out_idx: .out_idx}
  constraints: {out_idx: int32 int64}
UniqueWithCountsV2:
  inputs: x axis
  outputs: y idx count
  attributes: {T: type, Taxis: type = 9, out_idx: type = 3}
  types: {x: T, axis: Taxis, y: T, idx: out_idx, count: out_idx}
  dtype: {T: .T, Taxis: .Taxis, out_idx: .out_idx}
  constraints: {Taxis: int32 int64, out_idx: int32 int64}
Unpack:
  inputs: value
  outputs: output*num
  attributes: {num: int, T: type, axis: int = 0}
  types: {value: T, output: T}
  dtype: {T: .T}
  least: {num: 0}
UnravelIndex:
  inputs: indices dims
  outputs: output
  attributes: {Tidx: type = 3}
  types: {indices: Tidx, dims: Tidx, output: Tidx}
  dtype: {Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
UnsortedSegmentJoin:
  inputs: inputs segment_ids num_segments
  outputs: output
  attributes: {separator: string = "", Tindices: type, Tnumsegments: type = 3}
  types: {inputs: string, segment_ids: Tindices, num_segments: Tnumsegments, output: string}
  dtype: {Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {Tindices: int32 int64, Tnumsegments: int32 int64}
UnsortedSegmentMax:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64, Tnumsegments: int32 int64}
UnsortedSegmentMin:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, Tindices: int32
      int64, Tnumsegments: int32 int64}
UnsortedSegmentProd:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64, Tnumsegments: int32 int64}
UnsortedSegmentSum:
  inputs: data segment_ids num_segments
  outputs: output
  attributes: {T: type, Tindices: type, Tnumsegments: type = 3}
  types: {data: T, segment_ids: Tindices, num_segments: Tnumsegments, output: T}
  dtype: {T: .T, Tindices: .Tindices, Tnumsegments: .Tnumsegments}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int16 int32 int64, Tnumsegments: int32 int64}
Unstage:
  inputs: ''
  outputs: values*dtypes
  attributes: {capacity: int = 0, memory_limit: int = 0, dtypes: types, container: string = "", shared_name: string =
      ""}
  types: {values: dtypes}
  least: {capacity: 0, memory_limit: 0, dtypes: 1}
  effects: true
UnwrapDatasetVariant:
  inputs: input_handle
  outputs: output_handle
  types: {input_handle: variant, output_handle: variant}
UpdateTaskIdAndGlobalCoreArray:
  inputs: tpu_task_id_to_shard_id*task_count
  outputs: ''
  attributes: {task_count: int}
  types: {tpu_task_id_to_shard_id: int32}
  least: {task_count: 1}
  effects: true
UpperBound:
  inputs: sorted_inputs values
  outputs: output
  attributes: {T: type, out_type: type = 3}
  types: {sorted_inputs: T, values: T, output: out_type}
  dtype: {T: .T, out_type: .out_type}
  constraints: {out_type: int32 int64}
VarHandleOp:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = "", debug_name: string = "", dtype: type, shape: shape, allowed_devices: 'strings?'}
  types: {resource: resource}
  dtype: {dtype: .dtype}
  effects: true
VarIsInitializedOp:
  inputs: resource
  outputs: is_initialized
  types: {resource: resource, is_initialized: bool}
  effects: true
Variable:
  inputs: ''
  outputs: ref
  attributes: {shape: shape, dtype: type, container: string = "", shared_name: string = ""}
  types: {ref: dtype}
  dtype: {dtype: .dtype}
  references: ref
  effects: true
VariableShape:
  inputs: input
  outputs: output
  attributes: {out_type: type = 3}
  types: {input: resource, output: out_type}
  dtype: {out_type: .out_type}
  constraints: {out_type: int32 int64}
  effects: true
VariableV2:
  inputs: ''
  outputs: ref
  attributes: {shape: shape, dtype: type, container: string = "", shared_name: string = ""}
  types: {ref: dtype}
  dtype: {dtype: .dtype}
  references: ref
  effects: true
WeightedFlatMapDataset:
  inputs: input_datasets*N weights*M
  outputs: handle
  attributes: {N: int, M: int, output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_datasets: variant, weights: float64, handle: variant}
  least: {N: 2, M: 2, output_types: 1, output_shapes: 1}
Where:
  inputs: input
  outputs: index
  attributes: {T: type = 10}
  types: {input: T, index: int64}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
While:
  inputs: input*T
  outputs: output*T
  attributes: {T: types, cond: func, body: func, output_shapes: 'shapes?', parallel_iterations: int = 10}
  types: {input: T, output: T}
  least: {T: 0}
  effects: true
WholeFileReader:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {reader_handle: string}
  references: reader_handle
  effects: true
WholeFileReaderV2:
  inputs: ''
  outputs: reader_handle
  attributes: {container: string = "", shared_name: string = ""}
  types: {reader_handle: resource}
  effects: true
WindowDataset:
  inputs: input_dataset size shift stride drop_remainder
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, metadata: string = ""}
  types: {input_dataset: variant, size: int64, shift: int64, stride: int64, drop_remainder: bool, handle: variant}
  least: {output_types: 1, output_shapes: 1}
WindowOp:
  inputs: inputs*Tinputs
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, Tinputs: types}
  types: {inputs: Tinputs, handle: variant}
  least: {output_types: 1, output_shapes: 1, Tinputs: 1}
WorkerHeartbeat:
  inputs: request
  outputs: response
  types: {request: string, response: string}
  effects: true
WrapDatasetVariant:
  inputs: input_handle
  outputs: output_handle
  types: {input_handle: variant, output_handle: variant}
WriteAudioSummary:
  inputs: writer step tag tensor sample_rate
  outputs: ''
  attributes: {max_outputs: int = 3}
  types: {writer: resource, step: int64, tag: string, tensor: float32, sample_rate: float32}
  least: {max_outputs: 1}
  effects: true
WriteFile:
  inputs: filename contents
  outputs: ''
  types: {filename: string, contents: string}
  effects: true
WriteGraphSummary:
  inputs: writer step tensor
  outputs: ''
  types: {writer: resource, step: int64, tensor: string}
  effects: true
WriteHistogramSummary:
  inputs: writer step tag values
  outputs: ''
  attributes: {T: type = 1}
  types: {writer: resource, step: int64, tag: string, values: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  effects: true
WriteImageSummary:
  inputs: writer step tag tensor bad_color
  outputs: ''
  attributes: {max_images: int = 3, T: type = 1}
  types: {writer: resource, step: int64, tag: string, tensor: T, bad_color: uint8}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 uint8}
  least: {max_images: 1}
  effects: true
WriteRawProtoSummary:
  inputs: writer step tensor
  outputs: ''
  types: {writer: resource, step: int64, tensor: string}
  effects: true
WriteScalarSummary:
  inputs: writer step tag value
  outputs: ''
  attributes: {T: type}
  types: {writer: resource, step: int64, tag: string, value: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  effects: true
WriteSummary:
  inputs: writer step tensor tag summary_metadata
  outputs: ''
  attributes: {T: type}
  types: {writer: resource, step: int64, tensor: T, tag: string, summary_metadata: string}
  dtype: {T: .T}
  effects: true
Xdivy:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
XlaAllReduce:
  inputs: input group_assignment
  outputs: output
  attributes: {T: type, reduce_op: string, mode: string}
  types: {input: T, group_assignment: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 int32 uint32}
  choices:
    reduce_op: [Min, Max, Mul, Add, Mean]
    mode: [CrossReplica, CrossReplicaAndPartition]
XlaBroadcastHelper:
  inputs: lhs rhs broadcast_dims
  outputs: lhs_output rhs_output
  attributes: {T: type, Tindices: type}
  types: {lhs: T, rhs: T, broadcast_dims: Tindices, lhs_output: T, rhs_output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaCallModule:
  inputs: args*Tin
  outputs: output*Tout
  attributes: {version: int, module: string, Sout: shapes, Tout: types, Tin: types, dim_args_spec: 'strings?', platforms: 'strings?',
    function_list: 'funcs?', has_token_input_output: bool = false, disabled_checks: 'strings?', use_shardy_partitioner: bool
      = false}
  types: {args: Tin, output: Tout}
  least: {Sout: 0, Tout: 0, Tin: 0}
  effects: true
XlaClusterOutput:
  inputs: input
  outputs: outputs
  attributes: {T: type}
  types: {input: T, outputs: T}
  dtype: {T: .T}
XlaConcatND:
  inputs: inputs*N
  outputs: output
  attributes: {T: type, N: int, num_concats: ints, paddings: 'ints?'}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 1}
XlaConv:
  inputs: lhs rhs window_strides padding lhs_dilation rhs_dilation feature_group_count
  outputs: output
  attributes: {T: type, Tindices: type, dimension_numbers: string, precision_config: string}
  types: {lhs: T, rhs: T, window_strides: Tindices, padding: Tindices, lhs_dilation: Tindices, rhs_dilation: Tindices,
    feature_group_count: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaConvV2:
  inputs: lhs rhs window_strides padding lhs_dilation rhs_dilation feature_group_count
  outputs: output
  attributes: {LhsT: type, RhsT: type, Tindices: type, dimension_numbers: string, precision_config: string, preferred_element_type: type,
    batch_group_count: int = 1}
  types: {lhs: LhsT, rhs: RhsT, window_strides: Tindices, padding: Tindices, lhs_dilation: Tindices, rhs_dilation: Tindices,
    feature_group_count: Tindices, output: preferred_element_type}
  dtype: {LhsT: .LhsT, RhsT: .RhsT, Tindices: .Tindices, preferred_element_type: .preferred_element_type}
  constraints: {LhsT: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, RhsT: bfloat16 complex128 complex64 float16 float32 float64 int16 int32
      int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64, preferred_element_type: bfloat16
      complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32
      uint64 uint8}
XlaCustomCall:
  inputs: args*T
  outputs: output
  attributes: {target_name: string, backend_config: string, T: types, dtype: type, shape: shape}
  types: {args: T, output: dtype}
  dtype: {dtype: .dtype}
  least: {T: 0}
XlaCustomCallV2:
  inputs: operands*operand_dtypes
  outputs: results*result_dtypes
  attributes: {call_target_name: string, backend_config: string, has_side_effect: bool, operand_dtypes: types, result_dtypes: types,
    result_shapes: shapes}
  types: {operands: operand_dtypes, results: result_dtypes}
  least: {operand_dtypes: 0, result_dtypes: 0, result_shapes: 0}
XlaDequantize:
  inputs: input
  outputs: output
  attributes: {min_range: float, max_range: float, mode: string, transpose_output: bool}
  types: {input: uint32, output: bfloat16}
  effects: true
XlaDot:
  inputs: lhs rhs
  outputs: output
  attributes: {T: type, dimension_numbers: string, precision_config: string}
  types: {lhs: T, rhs: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
XlaDotV2:
  inputs: lhs rhs
  outputs: output
  attributes: {LhsT: type, RhsT: type, dimension_numbers: string, precision_config: string, preferred_element_type: type}
  types: {lhs: LhsT, rhs: RhsT, output: preferred_element_type}
  dtype: {LhsT: .LhsT, RhsT: .RhsT, preferred_element_type: .preferred_element_type}
  constraints: {LhsT: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, RhsT: bfloat16 complex128 complex64 float16 float32 float64 int16 int32
      int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32 uint64 uint8, preferred_element_type: bfloat16 complex128
      complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16 quint8 uint16 uint32 uint64
      uint8}
XlaDynamicSlice:
  inputs: input start_indices size_indices
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {input: T, start_indices: Tindices, size_indices: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
XlaDynamicUpdateSlice:
  inputs: input update indices
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {input: T, update: T, indices: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
XlaEinsum:
  inputs: a b
  outputs: product
  attributes: {equation: string, T: type}
  types: {a: T, b: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex64 float32}
XlaGather:
  inputs: operand start_indices slice_sizes
  outputs: output
  attributes: {dimension_numbers: string, indices_are_sorted: bool, T: type, Tindices: type}
  types: {operand: T, start_indices: Tindices, slice_sizes: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaHostCompute:
  inputs: inputs*Tinputs
  outputs: outputs*Toutputs
  attributes: {Tinputs: types, Toutputs: types, ancestors: strings, shapes: shapes, shape_inference_graph: func, key: string,
    send_key: string = "", recv_key: string = "", cost_estimate_ns: int = 1000000, tpu_core: int = 0}
  types: {inputs: Tinputs, outputs: Toutputs}
  least: {Tinputs: 0, Toutputs: 0, ancestors: 0, shapes: 0}
  effects: true
XlaIf:
  inputs: cond inputs*Tin
  outputs: output*Tout
  attributes: {Tcond: type, then_branch: func, else_branch: func, Tin: types, Tout: types}
  types: {cond: Tcond, inputs: Tin, output: Tout}
  dtype: {Tcond: .Tcond}
  least: {Tin: 0, Tout: 0}
  effects: true
XlaKeyValueSort:
  inputs: keys values
  outputs: sorted_keys sorted_values
  attributes: {K: type, V: type}
  types: {keys: K, values: V, sorted_keys: K, sorted_values: V}
  dtype: {K: .K, V: .V}
  constraints: {K: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
XlaLaunch:
  inputs: constants*Tconstants args*Targs resources*Nresources
  outputs: results*Tresults
  attributes: {Tconstants: types, Targs: types, Nresources: int, Tresults: types, function: func}
  types: {constants: Tconstants, args: Targs, resources: resource, results: Tresults}
  least: {Tconstants: 0, Targs: 0, Nresources: 0, Tresults: 0}
  effects: true
XlaLaunchV2:
  inputs: args*Targs
  outputs: results*Tresults
  attributes: {Targs: types, Tresults: types, constants: ints, resources: ints, function: func}
  types: {args: Targs, results: Tresults}
  least: {Targs: 0, Tresults: 0, constants: 0, resources: 0}
XlaOptimizationBarrier:
  inputs: input*T
  outputs: output*T
  attributes: {T: types}
  types: {input: T, output: T}
  least: {T: 0}
XlaPad:
  inputs: input padding_value padding_low padding_high padding_interior
  outputs: output
  attributes: {T: type, Tindices: type}
  types: {input: T, padding_value: T, padding_low: Tindices, padding_high: Tindices, padding_interior: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {Tindices: int32 int64}
XlaRecv:
  inputs: ''
  outputs: tensor
  attributes: {dtype: type, tensor_name: string, shape: shape}
  types: {tensor: dtype}
  dtype: {dtype: .dtype}
  effects: true
XlaRecvFromHost:
  inputs: ''
  outputs: output
  attributes: {Toutput: type, shape: shape, key: string}
  types: {output: Toutput}
  dtype: {Toutput: .Toutput}
  effects: true
XlaRecvTPUEmbeddingActivations:
  inputs: deduplication_data
  outputs: outputs*num_tables
  attributes: {num_tables: int, config: string}
  types: {deduplication_data: variant, outputs: float32}
  least: {num_tables: 1}
  effects: true
XlaRecvTPUEmbeddingActivationsV2:
  inputs: deduplication_data
  outputs: outputs*num_tables
  attributes: {num_tables: int, config: string, embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string}
  types: {deduplication_data: variant, outputs: float32}
  least: {num_tables: 1}
  effects: true
XlaRecvTPUEmbeddingDeduplicationData:
  inputs: ''
  outputs: output
  attributes: {config: string}
  types: {output: variant}
  effects: true
XlaRecvTPUEmbeddingDeduplicationDataV2:
  inputs: ''
  outputs: output
  attributes: {config: string, embedding_partitions: string, hbm_buffers_config: string, tpu_topology: string}
  types: {output: variant}
  effects: true
XlaReduce:
  inputs: input init_value
  outputs: output
  attributes: {T: type, dimensions_to_reduce: ints, reducer: func}
  types: {input: T, init_value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
XlaReducePrecision:
  inputs: operand
  outputs: output
  attributes: {T: type, exponent_bits: int, mantissa_bits: int}
  types: {operand: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
XlaReduceScatter:
  inputs: input group_assignment scatter_dimension
  outputs: output
  attributes: {T: type, reduce_op: string}
  types: {input: T, group_assignment: int32, scatter_dimension: int32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 int32 uint32}
  choices:
    reduce_op: [Min, Max, Mul, Add, Mean]
XlaReduceWindow:
  inputs: input init_value window_dimensions window_strides base_dilations window_dilations padding
  outputs: output
  attributes: {T: type, Tindices: type, computation: func}
  types: {input: T, init_value: T, window_dimensions: Tindices, window_strides: Tindices, base_dilations: Tindices, window_dilations: Tindices,
    padding: Tindices, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaRemoveDynamicDimensionSize:
  inputs: input dim_index
  outputs: output
  attributes: {T: type}
  types: {input: T, dim_index: int32, output: T}
  dtype: {T: .T}
XlaReplicaId:
  inputs: ''
  outputs: id
  types: {id: int32}
XlaRngBitGenerator:
  inputs: algorithm initial_state shape
  outputs: output_key output
  attributes: {dtype: type = 23, Tshape: type = 3}
  types: {algorithm: int32, initial_state: uint64, shape: Tshape, output_key: uint64, output: dtype}
  dtype: {dtype: .dtype, Tshape: .Tshape}
  constraints: {dtype: int32 int64 int8 uint32 uint64 uint8, Tshape: int32 int64}
XlaScatter:
  inputs: operand scatter_indices updates
  outputs: output
  attributes: {update_computation: func, dimension_numbers: string, indices_are_sorted: bool, T: type, Tindices: type}
  types: {operand: T, scatter_indices: Tindices, updates: T, output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaSelectAndScatter:
  inputs: operand window_dimensions window_strides padding source init_value
  outputs: output
  attributes: {T: type, Tindices: type, select: func, scatter: func}
  types: {operand: T, window_dimensions: Tindices, window_strides: Tindices, padding: Tindices, source: T, init_value: T,
    output: T}
  dtype: {T: .T, Tindices: .Tindices}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8, Tindices: int32 int64}
XlaSelfAdjointEig:
  inputs: a
  outputs: w v
  attributes: {lower: bool, max_iter: int, epsilon: float, T: type}
  types: {a: T, w: T, v: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
XlaSend:
  inputs: tensor
  outputs: ''
  attributes: {T: type, tensor_name: string}
  types: {tensor: T}
  dtype: {T: .T}
  effects: true
XlaSendTPUEmbeddingGradients:
  inputs: gradients*NumTables learning_rates*NumLearningRateTags deduplication_data
  outputs: ''
  attributes: {NumTables: int, NumLearningRateTags: int = 0, config: string}
  types: {gradients: float32, learning_rates: float32, deduplication_data: variant}
  least: {NumTables: 1, NumLearningRateTags: 0}
  effects: true
XlaSendTPUEmbeddingGradientsV2:
  inputs: gradients*NumTables learning_rates*NumLearningRateTags deduplication_data
  outputs: ''
  attributes: {NumTables: int, NumLearningRateTags: int = 0, config: string, embedding_partitions: string, hbm_buffers_config: string,
    tpu_topology: string}
  types: {gradients: float32, learning_rates: float32, deduplication_data: variant}
  least: {NumTables: 1, NumLearningRateTags: 0}
  effects: true
XlaSendToHost:
  inputs: input
  outputs: ''
  attributes: {Tinput: type, key: string}
  types: {input: Tinput}
  dtype: {Tinput: .Tinput}
  effects: true
XlaSetBound:
  inputs: input bound
  outputs: output
  types: {input: int32, bound: int32, output: int32}
XlaSetDynamicDimensionSize:
  inputs: input dim_index size
  outputs: output
  attributes: {T: type}
  types: {input: T, dim_index: int32, size: int32, output: T}
  dtype: {T: .T}
XlaSharding:
  inputs: input
  outputs: output
  attributes: {T: type, sharding: string = "", unspecified_dims: 'ints?'}
  types: {input: T, output: T}
  dtype: {T: .T}
XlaSort:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
XlaSparseActivationsUnstack:
  inputs: stacked_activations
  outputs: unstacked_activations*num_tables
  attributes: {num_tables: int, sample_counts: ints, features: ints, interleaved: bool, input_dtype: type, dtype: type}
  types: {stacked_activations: input_dtype, unstacked_activations: dtype}
  dtype: {input_dtype: .input_dtype, dtype: .dtype}
  least: {num_tables: 1, sample_counts: 1, features: 1}
XlaSparseCoreAdagrad:
  inputs: indices gradient learning_rate accumulator embedding_table
  outputs: updated_embedding_table updated_accumulator
  attributes: {feature_width: int}
  types: {indices: int32, gradient: float32, learning_rate: float32, accumulator: float32, embedding_table: float32, updated_embedding_table: float32,
    updated_accumulator: float32}
  effects: true
XlaSparseCoreAdagradMomentum:
  inputs: indices gradient learning_rate beta_1 epsilon accumulator momentum embedding_table
  outputs: updated_embedding_table updated_accumulator updated_momentum
  attributes: {feature_width: int, use_nesterov: bool, beta_2: float, exponent: float}
  types: {indices: int32, gradient: float32, learning_rate: float32, beta_1: float32, epsilon: float32, accumulator: float32,
    momentum: float32, embedding_table: float32, updated_embedding_table: float32, updated_accumulator: float32, updated_momentum: float32}
  effects: true
XlaSparseCoreAdam:
  inputs: embedding_table indices gradient learning_rate momentum velocity beta_1 beta_2 epsilon
  outputs: updated_embedding_table updated_velocity updated_momentum
  attributes: {feature_width: int, use_sum_inside_sqrt: bool}
  types: {embedding_table: float32, indices: int32, gradient: float32, learning_rate: float32, momentum: float32, velocity: float32,
    beta_1: float32, beta_2: float32, epsilon: float32, updated_embedding_table: float32, updated_velocity: float32, updated_momentum: float32}
  effects: true
XlaSparseCoreFtrl:
  inputs: embedding_table accumulator linear learning_rate indices gradient beta learning_rate_power l2_regularization_strength
  outputs: updated_embedding_table updated_accumulator updated_linear
  attributes: {feature_width: int, multiply_linear_by_learning_rate: bool, l1_regularization_strength: float}
  types: {embedding_table: float32, accumulator: float32, linear: float32, learning_rate: float32, indices: int32, gradient: float32,
    beta: float32, learning_rate_power: float32, l2_regularization_strength: float32, updated_embedding_table: float32,
    updated_accumulator: float32, updated_linear: float32}
  effects: true
XlaSparseCoreSgd:
  inputs: indices gradient learning_rate embedding_table
  outputs: updated_embedding_table
  attributes: {feature_width: int}
  types: {indices: int32, gradient: float32, learning_rate: float32, embedding_table: float32, updated_embedding_table: float32}
  effects: true
XlaSparseDenseMatmul:
  inputs: row_ids col_ids values offsets embedding_table
  outputs: activations row_pointers sorted_embedding_ids sorted_sample_ids sorted_gains
  attributes: {max_ids_per_partition: int, max_unique_ids_per_partition: int, input_size: int}
  types: {row_ids: int32, col_ids: uint32, values: float32, offsets: uint32, embedding_table: float32, activations: float32,
    row_pointers: int32, sorted_embedding_ids: int32, sorted_sample_ids: int32, sorted_gains: float32}
  least: {max_ids_per_partition: 0, max_unique_ids_per_partition: 0, input_size: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients learning_rate combiner_weights_learning_rate embedding_table accumulator
  outputs: updated_embedding_table updated_accumulator updated_weights
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', max_valency: int, num_weights: int, combiner_table_vjp_computation: func,
    combiner_weights_vjp_computation: func, table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    learning_rate: float32, combiner_weights_learning_rate: float32, embedding_table: float32, accumulator: float32, updated_embedding_table: float32,
    updated_accumulator: float32, updated_weights: float32}
  least: {max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradMomentumAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients learning_rate combiner_weights_learning_rate embedding_table accumulator momenta
  outputs: updated_embedding_table updated_accumulator updated_momenta updated_weights
  attributes: {use_nesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?',
    clip_weight_max: 'float?', max_valency: int, num_weights: int, combiner_table_vjp_computation: func, combiner_weights_vjp_computation: func,
    table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    learning_rate: float32, combiner_weights_learning_rate: float32, embedding_table: float32, accumulator: float32, momenta: float32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_momenta: float32, updated_weights: float32}
  least: {max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdamAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients learning_rate combiner_weights_learning_rate embedding_table momenta velocity
  outputs: updated_embedding_table updated_momenta updated_velocity updated_weights
  attributes: {use_sum_inside_sqrt: bool, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?', clip_weight_max: 'float?',
    max_valency: int, num_weights: int, combiner_table_vjp_computation: func, combiner_weights_vjp_computation: func,
    table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    learning_rate: float32, combiner_weights_learning_rate: float32, embedding_table: float32, momenta: float32, velocity: float32,
    updated_embedding_table: float32, updated_momenta: float32, updated_velocity: float32, updated_weights: float32}
  least: {max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients tables*N hyperparameters*M combiner_weights_learning_rate
  outputs: updated_tables*N updated_weights
  attributes: {N: int, M: int, max_valency: int, num_weights: int, combiner_table_vjp_computation: func, combiner_weights_vjp_computation: func,
    optimizer_custom_computation: func, table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    tables: float32, hyperparameters: float32, combiner_weights_learning_rate: float32, updated_tables: float32, updated_weights: float32}
  least: {N: 1, M: 1, max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithFtrlAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients learning_rate combiner_weights_learning_rate embedding_table accumulator linear
  outputs: updated_embedding_table updated_accumulator updated_linear updated_weights
  attributes: {multiply_linear_by_learning_rate: bool, beta: float, learning_rate_power: float, l1_regularization_strength: float,
    l2_regularization_strength: float, clip_weight_min: 'float?', clip_weight_max: 'float?', max_valency: int, num_weights: int,
    combiner_table_vjp_computation: func, combiner_weights_vjp_computation: func, table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    learning_rate: float32, combiner_weights_learning_rate: float32, embedding_table: float32, accumulator: float32, linear: float32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_linear: float32, updated_weights: float32}
  least: {max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcGradWithSgdAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains weights preserved_valencies preserved_vectors
    preserved_weights activation_gradients learning_rate combiner_weights_learning_rate embedding_table
  outputs: updated_embedding_table updated_weights
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', max_valency: int, num_weights: int, combiner_table_vjp_computation: func,
    combiner_weights_vjp_computation: func, table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    weights: float32, preserved_valencies: int32, preserved_vectors: float32, preserved_weights: float32, activation_gradients: float32,
    learning_rate: float32, combiner_weights_learning_rate: float32, embedding_table: float32, updated_embedding_table: float32,
    updated_weights: float32}
  least: {max_valency: 0, num_weights: 0}
XlaSparseDenseMatmulCustomCombinerOnTcWithCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids sorted_gains embedding_table weights
  outputs: activations preserved_valencies preserved_vectors
  attributes: {input_size: int, max_valency: int, num_weights: int, combiner_computation: func, quantization_config_low: float,
    quantization_config_high: float, quantization_config_num_buckets: int, table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, sorted_gains: float32,
    embedding_table: float32, weights: float32, activations: float32, preserved_valencies: int32, preserved_vectors: float32}
  least: {input_size: 0, max_valency: 0, num_weights: 0, quantization_config_num_buckets: 0}
XlaSparseDenseMatmulGradWithAdagradAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32}
XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int,
    table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32}
  least: {max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator momenta num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator updated_momenta
  attributes: {use_nesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?',
    clip_weight_max: 'float?', table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, momenta: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_momenta: float32}
XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator momenta num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator updated_momenta
  attributes: {use_nesterov: bool, exponent: float, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?',
    clip_weight_max: 'float?', max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string,
    num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, momenta: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_momenta: float32}
  least: {max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseDenseMatmulGradWithAdamAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    momenta velocity num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_momenta updated_velocity
  attributes: {use_sum_inside_sqrt: bool, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?', clip_weight_max: 'float?',
    table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, momenta: float32, velocity: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_momenta: float32, updated_velocity: float32}
XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    momenta velocity num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_momenta updated_velocity
  attributes: {use_sum_inside_sqrt: bool, beta1: float, beta2: float, epsilon: float, clip_weight_min: 'float?', clip_weight_max: 'float?',
    max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, momenta: float32, velocity: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_momenta: float32, updated_velocity: float32}
  least: {max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseDenseMatmulGradWithCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients tables*N hyperparameters*M
    num_minibatches_per_physical_sparse_core
  outputs: updated_tables*N
  attributes: {N: int, M: int, custom_computation: func, table_name: string, num_sparsecores_per_device: int = -1, T: type
      = 1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    tables: T, hyperparameters: float32, num_minibatches_per_physical_sparse_core: int32, updated_tables: T}
  dtype: {T: .T}
  constraints: {T: float32 int32}
  least: {N: 1, M: 1}
XlaSparseDenseMatmulGradWithFtrlAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator linear num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator updated_linear
  attributes: {multiply_linear_by_learning_rate: bool, beta: float, learning_rate_power: float, l1_regularization_strength: float,
    l2_regularization_strength: float, clip_weight_min: 'float?', clip_weight_max: 'float?', table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, linear: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_linear: float32}
XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    accumulator linear num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table updated_accumulator updated_linear
  attributes: {multiply_linear_by_learning_rate: bool, beta: float, learning_rate_power: float, l1_regularization_strength: float,
    l2_regularization_strength: float, clip_weight_min: 'float?', clip_weight_max: 'float?', max_ids_per_sparse_core: int,
    max_unique_ids_per_sparse_core: int, table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, accumulator: float32, linear: float32, num_minibatches_per_physical_sparse_core: int32,
    updated_embedding_table: float32, updated_accumulator: float32, updated_linear: float32}
  least: {max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseDenseMatmulGradWithSgdAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, num_minibatches_per_physical_sparse_core: int32, updated_embedding_table: float32}
XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains activation_gradients learning_rate embedding_table
    num_minibatches_per_physical_sparse_core
  outputs: updated_embedding_table
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int,
    table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, activation_gradients: float32,
    learning_rate: float32, embedding_table: float32, num_minibatches_per_physical_sparse_core: int32, updated_embedding_table: float32}
  least: {max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseDenseMatmulPositionalWeightedGradWithAdagradAndCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids activation_gradients preserved_received_unique_vectors
    preserved_weights embedding_table embedding_table_accumulator embedding_table_learning_rate weights*N hyperparameters*M
  outputs: updated_embedding_table updated_embedding_table_accumulator updated_weights*N
  attributes: {clip_weight_min: 'float?', clip_weight_max: 'float?', num_weights: int, N: int, M: int, custom_computation: func,
    quantization_config_low: float, quantization_config_high: float, quantization_config_num_buckets: int, table_name: string,
    num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, activation_gradients: float32,
    preserved_received_unique_vectors: float32, preserved_weights: float32, embedding_table: float32, embedding_table_accumulator: float32,
    embedding_table_learning_rate: float32, weights: float32, hyperparameters: float32, updated_embedding_table: float32,
    updated_embedding_table_accumulator: float32, updated_weights: float32}
  least: {num_weights: 0, N: 1, M: 0, quantization_config_num_buckets: 0}
XlaSparseDenseMatmulPositionalWeightedWithCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_pos_ids embedding_table weights
  outputs: activations preserved_received_unique_vectors
  attributes: {input_size: int, num_weights: int, num_logical_devices: int, quantization_config_low: float, quantization_config_high: float,
    quantization_config_num_buckets: int, table_name: string, num_sparsecores_per_device: int = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_pos_ids: int32, embedding_table: float32,
    weights: float32, activations: float32, preserved_received_unique_vectors: float32}
  least: {input_size: 0, num_weights: 0, num_logical_devices: 0, quantization_config_num_buckets: 0}
XlaSparseDenseMatmulWithCsrInput:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains embedding_table num_minibatches_per_physical_sparse_core
  outputs: activations
  attributes: {input_size: int, quantization_config_low: float, quantization_config_high: float, quantization_config_num_buckets: int,
    table_name: string, num_sparsecores_per_device: int = -1, T: type = 1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, embedding_table: T,
    num_minibatches_per_physical_sparse_core: int32, activations: T}
  dtype: {T: .T}
  constraints: {T: float32 int32}
  least: {input_size: 0, quantization_config_num_buckets: 0}
XlaSparseDenseMatmulWithStaticBufferSize:
  inputs: row_pointers sorted_sample_ids sorted_token_ids sorted_gains embedding_table num_minibatches_per_physical_sparse_core
  outputs: activations
  attributes: {input_size: int, quantization_config_low: float, quantization_config_high: float, quantization_config_num_buckets: int,
    max_ids_per_sparse_core: int, max_unique_ids_per_sparse_core: int, table_name: string, num_sparsecores_per_device: int
      = -1}
  types: {row_pointers: int32, sorted_sample_ids: int32, sorted_token_ids: int32, sorted_gains: float32, embedding_table: float32,
    num_minibatches_per_physical_sparse_core: int32, activations: float32}
  least: {input_size: 0, quantization_config_num_buckets: 0, max_ids_per_sparse_core: 1, max_unique_ids_per_sparse_core: 1}
XlaSparseGradientsStack:
  inputs: unstacked_gradients*num_tables
  outputs: stacked_gradients
  attributes: {num_tables: int, interleaved: bool, input_dtype: type, dtype: type}
  types: {unstacked_gradients: input_dtype, stacked_gradients: dtype}
  dtype: {input_dtype: .input_dtype, dtype: .dtype}
  least: {num_tables: 1}
XlaSplitND:
  inputs: input
  outputs: outputs*N
  attributes: {T: type, N: int, num_splits: ints, paddings: 'ints?'}
  types: {input: T, outputs: T}
  dtype: {T: .T}
  least: {N: 1}
XlaSpmdFullToShardShape:
  inputs: input
  outputs: output
  attributes: {T: type, manual_sharding: string, dim: int = -1, unspecified_dims: 'ints?'}
  types: {input: T, output: T}
  dtype: {T: .T}
XlaSpmdShardToFullShape:
  inputs: input
  outputs: output
  attributes: {T: type, manual_sharding: string, full_shape: shape, dim: int = -1, unspecified_dims: 'ints?'}
  types: {input: T, output: T}
  dtype: {T: .T}
XlaSvd:
  inputs: a
  outputs: s u v
  attributes: {max_iter: int, epsilon: float, precision_config: string, T: type}
  types: {a: T, s: T, u: T, v: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
XlaVariadicReduce:
  inputs: input*N init_value*N
  outputs: output*N
  attributes: {N: int, T: type, dimensions_to_reduce: ints, reducer: func}
  types: {input: T, init_value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8
      quint16 quint8 uint16 uint32 uint64 uint8}
  least: {N: 1}
XlaVariadicReduceV2:
  inputs: inputs*T init_values*T
  outputs: outputs*T
  attributes: {T: types, dimensions_to_reduce: ints, reducer: func}
  types: {inputs: T, init_values: T, outputs: T}
  least: {T: 1}
XlaVariadicSort:
  inputs: inputs*T dimension
  outputs: outputs*T
  attributes: {T: types, comparator: func, is_stable: bool}
  types: {inputs: T, dimension: int32, outputs: T}
  least: {T: 1}
XlaWhile:
  inputs: input*T
  outputs: output*T
  attributes: {T: types, cond: func, body: func}
  types: {input: T, output: T}
  least: {T: 0}
  effects: true
Xlog1py:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
Xlogy:
  inputs: x y
  outputs: z
  attributes: {T: type}
  types: {x: T, y: T, z: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64}
ZerosLike:
  inputs: x
  outputs: y
  attributes: {T: type}
  types: {x: T, y: T}
  dtype: {T: .T}
Zeta:
  inputs: x q
  outputs: z
  attributes: {T: type}
  types: {x: T, q: T, z: T}
  dtype: {T: .T}
  constraints: {T: float32 float64}
ZipDataset:
  inputs: input_datasets*N
  outputs: handle
  attributes: {output_types: types, output_shapes: shapes, N: int, metadata: string = ""}
  types: {input_datasets: variant, handle: variant}
  least: {output_types: 1, output_shapes: 1, N: 1}
_Arg:
  inputs: ''
  outputs: output
  attributes: {T: type, index: int}
  types: {output: T}
  dtype: {T: .T}
  least: {index: 0}
  effects: true
_ArrayToList:
  inputs: input*N
  outputs: output*out_types
  attributes: {T: type, N: int, out_types: types}
  types: {input: T, output: out_types}
  dtype: {T: .T}
  least: {N: 1, out_types: 1}
_ConfigureDistributedTPU:
  inputs: inputs*N
  outputs: output
  attributes: {N: int, enable_whole_mesh_compilations: bool = false}
  types: {inputs: int32, output: string}
  least: {N: 1}
  effects: true
_DeviceArg:
  inputs: ''
  outputs: output
  attributes: {T: type, index: int}
  types: {output: T}
  dtype: {T: .T}
  least: {index: 0}
  effects: true
_DeviceRetval:
  inputs: input
  outputs: ''
  attributes: {T: type, index: int}
  types: {input: T}
  dtype: {T: .T}
  least: {index: 0}
  effects: true
_DisconnectHostFromDistributedTPUSystem:
  inputs: ''
  outputs: number_of_tpu_chips
  types: {number_of_tpu_chips: int32}
  effects: true
_EagerConst:
  inputs: input
  outputs: output
  attributes: {T: type}
  types: {input: T, output: T}
  dtype: {T: .T}
_FusedBatchNormEx:
  inputs: x scale offset mean variance side_input*num_side_inputs
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', exponential_avg_factor: 'float?', num_side_inputs: int = 0, activation_mode: string
      = "Identity", data_format: string = "NHWC", is_training: bool = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, side_input: T, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U, reserve_space_3: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
  least: {num_side_inputs: 0}
_FusedBatchNormGradEx:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 reserve_space_3 offset y
  outputs: x_backprop scale_backprop offset_backprop reserve_space_4 reserve_space_5 side_input_backprop*num_side_inputs
  attributes: {T: type, U: type, epsilon: 'float?', num_side_inputs: int = 0, activation_mode: string = "Identity", data_format: string
      = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U, offset: float32,
    y: T, x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_4: U, reserve_space_5: U, side_input_backprop: T}
  dtype: {T: .T, U: .U}
  constraints: {T: float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW, NDHWC, NCDHW]
  least: {num_side_inputs: 0}
_FusedConv2D:
  inputs: input filter args*TArgs host_args*num_host_args
  outputs: output
  attributes: {T: type, TArgs: types, num_args: int, num_host_args: int = 0, strides: ints, padding: string, explicit_paddings: 'ints?',
    data_format: string = "NHWC", filter_format: string = "HWIO", dilations: 'ints?', use_cudnn_on_gpu: bool = true, fused_ops: 'strings?',
    epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: TArgs, host_args: float32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int8 qint8}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW, NCHW_VECT_C]
    filter_format: [HWIO, OIHW, OIHW_VECT_I]
  least: {TArgs: 1, num_args: 0, num_host_args: 0}
_FusedConv3D:
  inputs: input filter args*num_args
  outputs: output
  attributes: {T: type, num_args: int, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?',
    padding_list: 'ints?', fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {num_args: 0, strides: 5}
_FusedDepthwiseConv2dNative:
  inputs: input filter args*num_args
  outputs: output
  attributes: {T: type, num_args: int, strides: ints, padding: string, data_format: string = "NHWC", dilations: 'ints?',
    fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_FusedMatMul:
  inputs: a b args*num_args
  outputs: product
  attributes: {transpose_a: bool = false, transpose_b: bool = false, T: type, num_args: int, fused_ops: 'strings?', epsilon: 'float?',
    leakyrelu_alpha: 'float?'}
  types: {a: T, b: T, args: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {num_args: 0}
_FusedQuantizedConv2D:
  inputs: device_inputs*Tdevice_inputs host_inputs*Thost_inputs
  outputs: device_outputs*Tdevice_outputs host_outputs*Thost_outputs
  attributes: {Tinput: type = 12, Tfilter: type = 11, Tbias: type = 13, Tsummand: type, out_type: type = 13, Tdevice_inputs: 'types
      = []', Thost_inputs: types, Tdevice_outputs: 'types = []', Thost_outputs: types, data_format: string = "NHWC", strides: ints,
    is_filter_const: bool = true, is_bias_const: bool = true, padding: string, explicit_paddings: 'ints?', dilations: 'ints?',
    fused_ops: 'strings?', alpha: 'float?'}
  types: {device_inputs: Tdevice_inputs, host_inputs: Thost_inputs, device_outputs: Tdevice_outputs, host_outputs: Thost_outputs}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: float32 qint32 qint8 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID, EXPLICIT]
  least: {Tdevice_inputs: 0, Thost_inputs: 0, Tdevice_outputs: 0, Thost_outputs: 0}
_FusedQuantizedDepthwiseConv2D:
  inputs: device_inputs*Tdevice_inputs host_inputs*Thost_inputs
  outputs: device_outputs*Tdevice_outputs host_outputs*Thost_outputs
  attributes: {Tinput: type = 12, Tfilter: type = 11, Tbias: type = 13, Tsummand: type, out_type: type = 13, Tdevice_inputs: 'types
      = []', Thost_inputs: types, Tdevice_outputs: 'types = []', Thost_outputs: types, data_format: string = "NHWC", strides: ints,
    is_filter_const: bool = true, is_bias_const: bool = true, padding: string, explicit_paddings: 'ints?', dilations: 'ints?',
    fused_ops: 'strings?', alpha: 'float?'}
  types: {device_inputs: Tdevice_inputs, host_inputs: Thost_inputs, device_outputs: Tdevice_outputs, host_outputs: Thost_outputs}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: float32 qint32 qint8 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID, EXPLICIT]
  least: {Tdevice_inputs: 0, Thost_inputs: 0, Tdevice_outputs: 0, Thost_outputs: 0}
_HostCast:
  inputs: x
  outputs: y
  attributes: {SrcT: type, DstT: type, Truncate: bool = false}
  types: {x: SrcT, y: DstT}
  dtype: {SrcT: .SrcT, DstT: .DstT}
_HostRecv:
  inputs: ''
  outputs: tensor
  attributes: {tensor_type: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string,
    client_terminated: bool = false}
  types: {tensor: tensor_type}
  dtype: {tensor_type: .tensor_type}
  effects: true
_HostSend:
  inputs: tensor
  outputs: ''
  attributes: {T: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string, client_terminated: bool
      = false}
  types: {tensor: T}
  dtype: {T: .T}
  effects: true
_If:
  inputs: cond input*Tin
  outputs: output*Tout
  attributes: {Tcond: type, Tin: types, Tout: types, then_branch: func, else_branch: func}
  types: {cond: Tcond, input: Tin, output: Tout}
  dtype: {Tcond: .Tcond}
  least: {Tin: 1, Tout: 1}
  effects: true
_InitializeHostForDistributedTPU:
  inputs: input
  outputs: tpu_ids
  attributes: {enable_whole_mesh_compilations: bool = false, tpu_cancellation_closes_chips: int = 0}
  types: {input: string, tpu_ids: int32}
  effects: true
_ListToArray:
  inputs: input*Tin
  outputs: output*N
  attributes: {Tin: types, T: type, N: int}
  types: {input: Tin, output: T}
  dtype: {T: .T}
  least: {Tin: 1, N: 1}
_MklAvgPool:
  inputs: value mkl_input
  outputs: output mkl_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {value: T, mkl_input: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklAvgPool3D:
  inputs: value mkl_input
  outputs: output mkl_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {value: T, mkl_input: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklAvgPool3DGrad:
  inputs: orig_input_shape grad mkl_orig_input mkl_grad
  outputs: output mkl_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {orig_input_shape: int32, grad: T, mkl_orig_input: uint8, mkl_grad: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklAvgPoolGrad:
  inputs: orig_input_shape grad mkl_orig_input mkl_grad
  outputs: output mkl_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {orig_input_shape: int32, grad: T, mkl_orig_input: uint8, mkl_grad: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklBatchMatMul:
  inputs: x y
  outputs: output
  attributes: {T: type, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool = false}
  types: {x: T, y: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklBatchMatMulV2:
  inputs: x y
  outputs: output
  attributes: {T: type, adj_x: bool = false, adj_y: bool = false, grad_x: bool = false, grad_y: bool = false}
  types: {x: T, y: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklConcat:
  inputs: concat_dim values*N mkl_concat_dim mkl_values*N
  outputs: output mkl_output
  attributes: {N: int, T: type}
  types: {concat_dim: int32, values: T, mkl_concat_dim: uint8, mkl_values: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  least: {N: 2}
_MklConcatV2:
  inputs: values*N axis mkl_values*N mkl_axis
  outputs: output mkl_output
  attributes: {N: int, T: type, Tidx: type = 3}
  types: {values: T, axis: Tidx, mkl_values: uint8, mkl_axis: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {N: 2}
_MklConjugateTranspose:
  inputs: x perm
  outputs: y
  attributes: {T: type, Tperm: type = 3}
  types: {x: T, perm: Tperm, y: T}
  dtype: {T: .T, Tperm: .Tperm}
  constraints: {Tperm: int32 int64}
_MklConv2D:
  inputs: input filter mkl_input mkl_filter
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
    data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input: T, filter: T, mkl_input: uint8, mkl_filter: uint8, output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklConv2DBackpropFilter:
  inputs: input filter_sizes out_backprop mkl_input mkl_filter_size mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8, mkl_filter_size: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklConv2DBackpropFilterWithBias:
  inputs: input filter_sizes out_backprop mkl_input mkl_filter_size mkl_out_backprop
  outputs: output bias_grad mkl_output mkl_bias_grad
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8, mkl_filter_size: uint8, mkl_out_backprop: uint8,
    output: T, bias_grad: T, mkl_output: uint8, mkl_bias_grad: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklConv2DBackpropInput:
  inputs: input_sizes filter out_backprop mkl_input_sizes mkl_filter mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, mkl_input_sizes: uint8, mkl_filter: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklConv2DWithBias:
  inputs: input filter bias mkl_input mkl_filter mkl_bias
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
    explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, bias: T, mkl_input: uint8, mkl_filter: uint8, mkl_bias: uint8, output: T, filter_output: T,
    mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklConv3D:
  inputs: input filter mkl_input mkl_filter
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, strides: ints, is_filter_const: bool = false, padding: string, data_format: string = "NDHWC",
    dilations: 'ints?'}
  types: {input: T, filter: T, mkl_input: uint8, mkl_filter: uint8, output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
_MklConv3DBackpropFilterV2:
  inputs: input filter_sizes out_backprop mkl_input mkl_filter_size mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8, mkl_filter_size: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
_MklConv3DBackpropInputV2:
  inputs: input_sizes filter out_backprop mkl_input_sizes mkl_filter mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, dilations: 'ints?', Tshape: type = 3, padding: string, data_format: string = "NDHWC"}
  types: {input_sizes: Tshape, filter: T, out_backprop: T, mkl_input_sizes: uint8, mkl_filter: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {T: bfloat16 float16 float32, Tshape: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
_MklDepthwiseConv2dNative:
  inputs: input filter mkl_input mkl_filter
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, strides: ints, is_filter_const: bool = false, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    dilations: 'ints?'}
  types: {input: T, filter: T, mkl_input: uint8, mkl_filter: uint8, output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklDepthwiseConv2dNativeBackpropFilter:
  inputs: input filter_sizes out_backprop mkl_input mkl_filter mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, mkl_input: uint8, mkl_filter: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklDepthwiseConv2dNativeBackpropInput:
  inputs: input_sizes filter out_backprop mkl_input mkl_filter mkl_out_backprop
  outputs: output mkl_output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, mkl_input: uint8, mkl_filter: uint8, mkl_out_backprop: uint8,
    output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklDequantize:
  inputs: input min_range max_range
  outputs: output
  attributes: {T: type, narrow_range: bool = false, axis: int = -1, mode: string = "SCALED", dtype: type = 1}
  types: {input: T, min_range: float32, max_range: float32, output: dtype}
  dtype: {T: .T, dtype: .dtype}
  constraints: {T: qint16 qint32 qint8 quint16 quint8, dtype: bfloat16 float32}
  choices:
    mode: [MIN_COMBINED, MIN_FIRST, SCALED]
_MklEinsum:
  inputs: inputs*N
  outputs: output
  attributes: {equation: string, N: int, T: type}
  types: {inputs: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {N: 1}
_MklElu:
  inputs: features mkl_features
  outputs: activations mkl_activations
  attributes: {T: type = 1}
  types: {features: T, mkl_features: uint8, activations: T, mkl_activations: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklEluGrad:
  inputs: gradients features mkl_gradients mkl_features
  outputs: backprops mkl_backprops
  attributes: {T: type = 1}
  types: {gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8, backprops: T, mkl_backprops: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklFusedBatchMatMulV2:
  inputs: x y args*num_args
  outputs: output
  attributes: {T: type, adj_x: bool = false, adj_y: bool = false, num_args: int, fused_ops: 'strings?', epsilon: 'float?',
    leakyrelu_alpha: 'float?'}
  types: {x: T, y: T, args: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {num_args: 0}
_MklFusedBatchNorm:
  inputs: x scale offset mean variance mkl_x mkl_scale mkl_offset mkl_mean mkl_variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 mkl_y mkl_batch_mean mkl_batch_variance mkl_reserve_space_1
    mkl_reserve_space_2
  attributes: {T: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: T, offset: T, mean: T, variance: T, mkl_x: uint8, mkl_scale: uint8, mkl_offset: uint8, mkl_mean: uint8,
    mkl_variance: uint8, y: T, batch_mean: T, batch_variance: T, reserve_space_1: T, reserve_space_2: T, mkl_y: uint8,
    mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
_MklFusedBatchNormEx:
  inputs: x scale offset mean variance side_input*num_side_inputs mkl_x mkl_scale mkl_offset mkl_mean mkl_variance mkl_side_input*num_side_inputs
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3 mkl_y mkl_batch_mean mkl_batch_variance
    mkl_reserve_space_1 mkl_reserve_space_2 mkl_reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', exponential_avg_factor: 'float?', data_format: string = "NHWC", num_side_inputs: int
      = 0, activation_mode: string = "Identity", is_training: bool = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, side_input: T, mkl_x: uint8, mkl_scale: uint8, mkl_offset: uint8,
    mkl_mean: uint8, mkl_variance: uint8, mkl_side_input: uint8, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U, reserve_space_3: U, mkl_y: uint8, mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8,
    mkl_reserve_space_2: uint8, mkl_reserve_space_3: uint8}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
  least: {num_side_inputs: 0}
_MklFusedBatchNormGrad:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 mkl_y_backprop mkl_x mkl_scale mkl_reserve_space_1 mkl_reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4 mkl_x_backprop mkl_scale_backprop
    mkl_offset_backprop mkl_reserve_space_3 mkl_reserve_space_4
  attributes: {T: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T, mkl_y_backprop: uint8, mkl_x: uint8,
    mkl_scale: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8, x_backprop: T, scale_backprop: T, offset_backprop: T,
    reserve_space_3: T, reserve_space_4: T, mkl_x_backprop: uint8, mkl_scale_backprop: uint8, mkl_offset_backprop: uint8,
    mkl_reserve_space_3: uint8, mkl_reserve_space_4: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
_MklFusedBatchNormGradV2:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 mkl_y_backprop mkl_x mkl_scale mkl_reserve_space_1 mkl_reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4 mkl_x_backprop mkl_scale_backprop
    mkl_offset_backprop mkl_reserve_space_3 mkl_reserve_space_4
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, mkl_y_backprop: uint8, mkl_x: uint8,
    mkl_scale: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8, x_backprop: T, scale_backprop: U, offset_backprop: U,
    reserve_space_3: U, reserve_space_4: U, mkl_x_backprop: uint8, mkl_scale_backprop: uint8, mkl_offset_backprop: uint8,
    mkl_reserve_space_3: uint8, mkl_reserve_space_4: uint8}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklFusedBatchNormGradV3:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 reserve_space_3 mkl_y_backprop mkl_x mkl_scale mkl_reserve_space_1
    mkl_reserve_space_2 mkl_reserve_space_3
  outputs: x_backprop scale_backprop offset_backprop reserve_space_4 reserve_space_5 mkl_x_backprop mkl_scale_backprop
    mkl_offset_backprop mkl_reserve_space_4 mkl_reserve_space_5
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U, mkl_y_backprop: uint8,
    mkl_x: uint8, mkl_scale: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8, mkl_reserve_space_3: uint8,
    x_backprop: T, scale_backprop: U, offset_backprop: U, reserve_space_4: U, reserve_space_5: U, mkl_x_backprop: uint8,
    mkl_scale_backprop: uint8, mkl_offset_backprop: uint8, mkl_reserve_space_4: uint8, mkl_reserve_space_5: uint8}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklFusedBatchNormV2:
  inputs: x scale offset mean variance mkl_x mkl_scale mkl_offset mkl_mean mkl_variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 mkl_y mkl_batch_mean mkl_batch_variance mkl_reserve_space_1
    mkl_reserve_space_2
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, mkl_x: uint8, mkl_scale: uint8, mkl_offset: uint8, mkl_mean: uint8,
    mkl_variance: uint8, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, mkl_y: uint8,
    mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklFusedBatchNormV3:
  inputs: x scale offset mean variance mkl_x mkl_scale mkl_offset mkl_mean mkl_variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3 mkl_y mkl_batch_mean mkl_batch_variance
    mkl_reserve_space_1 mkl_reserve_space_2 mkl_reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, mkl_x: uint8, mkl_scale: uint8, mkl_offset: uint8, mkl_mean: uint8,
    mkl_variance: uint8, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U,
    mkl_y: uint8, mkl_batch_mean: uint8, mkl_batch_variance: uint8, mkl_reserve_space_1: uint8, mkl_reserve_space_2: uint8,
    mkl_reserve_space_3: uint8}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklFusedConv2D:
  inputs: input filter args*num_args mkl_input mkl_filter mkl_args*num_args
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?', use_cudnn_on_gpu: bool = true, fused_ops: 'strings?',
    epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, mkl_input: uint8, mkl_filter: uint8, mkl_args: uint8, output: T, filter_output: T,
    mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_MklFusedDepthwiseConv2dNative:
  inputs: input filter args*num_args mkl_input mkl_filter mkl_args*num_args
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NHWC", dilations: 'ints?', fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, mkl_input: uint8, mkl_filter: uint8, mkl_args: uint8, output: T, filter_output: T,
    mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_MklFusedInstanceNorm:
  inputs: x gamma beta
  outputs: y
  attributes: {T: type, fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?', reduction_axes: ints}
  types: {x: T, gamma: T, beta: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklFusedMatMul:
  inputs: a b args*num_args mkl_a mkl_b mkl_args*num_args
  outputs: product mkl_product
  attributes: {is_filter_const: bool = false, transpose_a: bool = false, transpose_b: bool = false, T: type, num_args: int,
    fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {a: T, b: T, args: T, mkl_a: uint8, mkl_b: uint8, mkl_args: uint8, product: T, mkl_product: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {num_args: 0}
_MklFusedMish:
  inputs: features
  outputs: activations
  attributes: {T: type}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklLayerNorm:
  inputs: x scale offset
  outputs: y
  attributes: {T: type, epsilon: 'float?'}
  types: {x: T, scale: T, offset: T, y: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklLeakyRelu:
  inputs: features mkl_features
  outputs: activations mkl_activations
  attributes: {T: type = 1, alpha: 'float?'}
  types: {features: T, mkl_features: uint8, activations: T, mkl_activations: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklLeakyReluGrad:
  inputs: gradients features mkl_gradients mkl_features
  outputs: backprops mkl_backprops
  attributes: {T: type = 1, alpha: 'float?'}
  types: {gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8, backprops: T, mkl_backprops: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklMatMul:
  inputs: a b
  outputs: product
  attributes: {transpose_a: bool = false, transpose_b: bool = false, T: type, grad_a: bool = false, grad_b: bool = false}
  types: {a: T, b: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklMaxPool:
  inputs: input mkl_input
  outputs: output workspace mkl_output mkl_workspace
  attributes: {T: type = 1, ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    workspace_enabled: bool = false}
  types: {input: T, mkl_input: uint8, output: T, workspace: uint8, mkl_output: uint8, mkl_workspace: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklMaxPool3D:
  inputs: input mkl_input
  outputs: output workspace mkl_output mkl_workspace
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type, workspace_enabled: bool
      = false}
  types: {input: T, mkl_input: uint8, output: T, workspace: uint8, mkl_output: uint8, mkl_workspace: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklMaxPool3DGrad:
  inputs: orig_input orig_output grad workspace mkl_orig_input mkl_orig_output mkl_grad mkl_workspace
  outputs: output mkl_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type = 1, TInput: type =
      1, workspace_enabled: bool = false}
  types: {orig_input: TInput, orig_output: TInput, grad: T, workspace: uint8, mkl_orig_input: uint8, mkl_orig_output: uint8,
    mkl_grad: uint8, mkl_workspace: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T, TInput: .TInput}
  constraints: {T: bfloat16 float16 float32, TInput: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklMaxPoolGrad:
  inputs: orig_input orig_output grad workspace mkl_orig_input mkl_orig_output mkl_grad mkl_workspace
  outputs: output mkl_output
  attributes: {T: type = 1, ksize: ints, strides: ints, workspace_enabled: bool = false, padding: string, data_format: string
      = "NHWC", explicit_paddings: 'ints?'}
  types: {orig_input: T, orig_output: T, grad: T, workspace: uint8, mkl_orig_input: uint8, mkl_orig_output: uint8, mkl_grad: uint8,
    mkl_workspace: uint8, output: T, mkl_output: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklNativeAvgPool:
  inputs: value
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklNativeAvgPool3D:
  inputs: value
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {value: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklNativeAvgPool3DGrad:
  inputs: orig_input_shape grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {orig_input_shape: int32, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklNativeAvgPoolGrad:
  inputs: orig_input_shape grad
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", T: type}
  types: {orig_input_shape: int32, grad: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklNativeConv2D:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
    explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklNativeConv2DBackpropFilter:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklNativeConv2DBackpropFilterWithBias:
  inputs: input filter_sizes out_backprop
  outputs: output bias_grad
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T, bias_grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklNativeConv2DBackpropInput:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, explicit_paddings: 'ints?', data_format: string
      = "NHWC", dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklNativeConv2DWithBias:
  inputs: input filter bias
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
    data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input: T, filter: T, bias: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklNativeConv3D:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, is_filter_const: bool = false, padding: string, data_format: string = "NDHWC",
    dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
_MklNativeConv3DBackpropFilterV2:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NDHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
_MklNativeConv3DBackpropInputV2:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, dilations: 'ints?', Tshape: type = 3, padding: string, data_format: string = "NDHWC"}
  types: {input_sizes: Tshape, filter: T, out_backprop: T, output: T}
  dtype: {T: .T, Tshape: .Tshape}
  constraints: {T: bfloat16 float16 float32, Tshape: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {strides: 5}
_MklNativeDepthwiseConv2dNative:
  inputs: input filter
  outputs: output
  attributes: {T: type, strides: ints, is_filter_const: bool = false, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    dilations: 'ints?'}
  types: {input: T, filter: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
_MklNativeDepthwiseConv2dNativeBackpropFilter:
  inputs: input filter_sizes out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklNativeDepthwiseConv2dNativeBackpropInput:
  inputs: input_sizes filter out_backprop
  outputs: output
  attributes: {T: type, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?', dilations: 'ints?'}
  types: {input_sizes: int32, filter: T, out_backprop: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklNativeFusedBatchNorm:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2
  attributes: {T: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: T, offset: T, mean: T, variance: T, y: T, batch_mean: T, batch_variance: T, reserve_space_1: T,
    reserve_space_2: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
_MklNativeFusedBatchNormEx:
  inputs: x scale offset mean variance side_input*num_side_inputs
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', exponential_avg_factor: 'float?', data_format: string = "NHWC", num_side_inputs: int
      = 0, activation_mode: string = "Identity", is_training: bool = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, side_input: T, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U, reserve_space_3: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
  least: {num_side_inputs: 0}
_MklNativeFusedBatchNormGrad:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4
  attributes: {T: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: T, reserve_space_1: T, reserve_space_2: T, x_backprop: T, scale_backprop: T, offset_backprop: T,
    reserve_space_3: T, reserve_space_4: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 complex128 complex64 float16 float32 float64 int16 int32 int64 int8 qint16 qint32 qint8 quint16
      quint8 uint16 uint32 uint64 uint8}
_MklNativeFusedBatchNormGradV2:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2
  outputs: x_backprop scale_backprop offset_backprop reserve_space_3 reserve_space_4
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, x_backprop: T, scale_backprop: U,
    offset_backprop: U, reserve_space_3: U, reserve_space_4: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklNativeFusedBatchNormGradV3:
  inputs: y_backprop x scale reserve_space_1 reserve_space_2 reserve_space_3
  outputs: x_backprop scale_backprop offset_backprop reserve_space_4 reserve_space_5
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", is_training: bool = true}
  types: {y_backprop: T, x: T, scale: float32, reserve_space_1: U, reserve_space_2: U, reserve_space_3: U, x_backprop: T,
    scale_backprop: U, offset_backprop: U, reserve_space_4: U, reserve_space_5: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklNativeFusedBatchNormV2:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklNativeFusedBatchNormV3:
  inputs: x scale offset mean variance
  outputs: y batch_mean batch_variance reserve_space_1 reserve_space_2 reserve_space_3
  attributes: {T: type, U: type, epsilon: 'float?', data_format: string = "NHWC", exponential_avg_factor: 'float?', is_training: bool
      = true}
  types: {x: T, scale: U, offset: U, mean: U, variance: U, y: T, batch_mean: U, batch_variance: U, reserve_space_1: U,
    reserve_space_2: U, reserve_space_3: U}
  dtype: {T: .T, U: .U}
  constraints: {T: bfloat16 float16 float32, U: float32}
  choices:
    data_format: [NHWC, NCHW]
_MklNativeFusedConv2D:
  inputs: input filter args*TArgs host_args*num_host_args
  outputs: output
  attributes: {T: type, TArgs: types, num_args: int, num_host_args: int = 0, strides: ints, is_filter_const: bool = false,
    padding: string, explicit_paddings: 'ints?', data_format: string = "NHWC", filter_format: string = "HWIO", dilations: 'ints?',
    use_cudnn_on_gpu: bool = true, fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: TArgs, host_args: float32, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
    filter_format: [HWIO, OIHW]
  least: {TArgs: 1, num_args: 0, num_host_args: 0}
_MklNativeFusedConv3D:
  inputs: input filter args*num_args
  outputs: output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NDHWC", dilations: 'ints?', padding_list: 'ints?', fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {num_args: 0, strides: 5}
_MklNativeFusedDepthwiseConv2dNative:
  inputs: input filter args*num_args
  outputs: output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NHWC", dilations: 'ints?', fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_MklNativeFusedMatMul:
  inputs: a b args*num_args
  outputs: product
  attributes: {is_filter_const: bool = false, transpose_a: bool = false, transpose_b: bool = false, T: type, num_args: int,
    fused_ops: 'strings?', epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {a: T, b: T, args: T, product: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  least: {num_args: 0}
_MklNativeMaxPool:
  inputs: input
  outputs: output workspace
  attributes: {T: type = 1, ksize: ints, strides: ints, padding: string, data_format: string = "NHWC", explicit_paddings: 'ints?',
    workspace_enabled: bool = false}
  types: {input: T, output: T, workspace: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklNativeMaxPool3D:
  inputs: input
  outputs: output workspace
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type, workspace_enabled: bool
      = false}
  types: {input: T, output: T, workspace: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklNativeMaxPool3DGrad:
  inputs: orig_input orig_output grad workspace
  outputs: output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type = 1, TInput: type =
      1, workspace_enabled: bool = false}
  types: {orig_input: TInput, orig_output: TInput, grad: T, workspace: uint8, output: T}
  dtype: {T: .T, TInput: .TInput}
  constraints: {T: bfloat16 float16 float32, TInput: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_MklNativeMaxPoolGrad:
  inputs: orig_input orig_output grad workspace
  outputs: output
  attributes: {T: type = 1, ksize: ints, strides: ints, workspace_enabled: bool = false, padding: string, data_format: string
      = "NHWC", explicit_paddings: 'ints?'}
  types: {orig_input: T, orig_output: T, grad: T, workspace: uint8, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {ksize: 4, strides: 4}
_MklNativePadWithConv2D:
  inputs: input filter paddings
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", is_filter_const: bool
      = false, dilations: 'ints?', Tpaddings: type = 3}
  types: {input: T, filter: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklNativePadWithFusedConv2D:
  inputs: input filter args*num_args paddings
  outputs: output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NHWC", dilations: 'ints?', fused_ops: 'strings?', Tpaddings: type = 3, epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_MklNativeSparseMatrixMatMul:
  inputs: a b
  outputs: output
  attributes: {T: type, transpose_a: bool = false, transpose_b: bool = false, adjoint_a: bool = false, adjoint_b: bool
      = false, transpose_output: bool = false, conjugate_output: bool = false}
  types: {a: variant, b: T, output: T}
  dtype: {T: .T}
_MklPadWithConv2D:
  inputs: input filter paddings mkl_input mkl_filter mkl_paddings
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", is_filter_const: bool
      = false, dilations: 'ints?', Tpaddings: type = 3}
  types: {input: T, filter: T, paddings: Tpaddings, mkl_input: uint8, mkl_filter: uint8, mkl_paddings: uint8, output: T,
    filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
_MklPadWithFusedConv2D:
  inputs: input filter args*num_args paddings mkl_input mkl_filter mkl_args*num_args mkl_paddings
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, num_args: int, strides: ints, is_filter_const: bool = false, padding: string, data_format: string
      = "NHWC", dilations: 'ints?', fused_ops: 'strings?', Tpaddings: type = 3, epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, paddings: Tpaddings, mkl_input: uint8, mkl_filter: uint8, mkl_args: uint8, mkl_paddings: uint8,
    output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
_MklQuantizeV2:
  inputs: input min_range max_range
  outputs: output output_min output_max
  attributes: {T: type, mode: string = "SCALED", round_mode: string = "HALF_AWAY_FROM_ZERO", narrow_range: bool = false,
    axis: int = -1, ensure_minimum_range: 'float?'}
  types: {input: float32, min_range: float32, max_range: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    mode: [MIN_COMBINED, MIN_FIRST, SCALED]
    round_mode: [HALF_AWAY_FROM_ZERO, HALF_TO_EVEN]
_MklQuantizedAvgPool:
  inputs: input min_input max_input
  outputs: output min_output max_output
  attributes: {T: type, ksize: ints, strides: ints, padding: string}
  types: {input: T, min_input: float32, max_input: float32, output: T, min_output: float32, max_output: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
  least: {ksize: 4, strides: 4}
_MklQuantizedConcatV2:
  inputs: values*N axis input_mins*N input_maxes*N
  outputs: output output_min output_max
  attributes: {N: int, T: type, Tidx: type = 3}
  types: {values: T, axis: Tidx, input_mins: float32, input_maxes: float32, output: T, output_min: float32, output_max: float32}
  dtype: {T: .T, Tidx: .Tidx}
  constraints: {Tidx: int32 int64}
  least: {N: 2}
_MklQuantizedConv2D:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DAndRelu:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DAndReluAndRequantize:
  inputs: input filter min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 12, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DAndRequantize:
  inputs: input filter min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 11, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DPerChannel:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = false, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBias:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 12, data_format: string = "NHWC", strides: ints,
    is_filter_const: bool = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 11, data_format: string = "NHWC", strides: ints,
    is_filter_const: bool = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasSignedSumAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output summand min_summand
    max_summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, Tsummand: type, out_type: type = 12, data_format: string = "NHWC",
    strides: ints, is_filter_const: bool = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, summand: Tsummand, min_summand: float32, max_summand: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasSumAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, summand: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedConv2DWithBiasSumAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output summand min_summand
    max_summand
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, Tsummand: type, out_type: type = 12, data_format: string = "NHWC",
    strides: ints, is_filter_const: bool = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, summand: Tsummand, min_summand: float32, max_summand: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, Tsummand: .Tsummand, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, Tsummand: qint16 qint32 qint8 quint16 quint8, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedDepthwiseConv2D:
  inputs: input filter min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedDepthwiseConv2DWithBias:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, is_bias_const: bool = true, padding: string, dilations: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedDepthwiseConv2DWithBiasAndRelu:
  inputs: input filter bias min_input max_input min_filter max_filter
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, out_type: type = 13, data_format: string = "NHWC", strides: ints, is_filter_const: bool
      = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: float32, min_input: float32, max_input: float32, min_filter: float32,
    max_filter: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, out_type: qint16
      qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedDepthwiseConv2DWithBiasAndReluAndRequantize:
  inputs: input filter bias min_input max_input min_filter max_filter min_freezed_output max_freezed_output
  outputs: output min_output max_output
  attributes: {Tinput: type, Tfilter: type, Tbias: type, out_type: type = 12, data_format: string = "NHWC", strides: ints,
    is_filter_const: bool = true, is_bias_const: bool = true, padding: string, dilations: 'ints?', padding_list: 'ints?'}
  types: {input: Tinput, filter: Tfilter, bias: Tbias, min_input: float32, max_input: float32, min_filter: float32, max_filter: float32,
    min_freezed_output: float32, max_freezed_output: float32, output: out_type, min_output: float32, max_output: float32}
  dtype: {Tinput: .Tinput, Tfilter: .Tfilter, Tbias: .Tbias, out_type: .out_type}
  constraints: {Tinput: qint16 qint32 qint8 quint16 quint8, Tfilter: qint16 qint32 qint8 quint16 quint8, Tbias: float32
      qint32, out_type: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
_MklQuantizedMatMulWithBias:
  inputs: a b bias min_a max_a min_b max_b
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 13, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, out: Toutput, min_out: float32,
    max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
_MklQuantizedMatMulWithBiasAndDequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type, transpose_a: bool = false, transpose_b: bool = false, input_quant_mode: string
      = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: float32}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
_MklQuantizedMatMulWithBiasAndRelu:
  inputs: a b bias min_a max_a min_b max_b
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Toutput: type = 13, transpose_a: bool = false, transpose_b: bool = false, input_quant_mode: string
      = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
  types: {a: T1, b: T2, bias: float32, min_a: float32, max_a: float32, min_b: float32, max_b: float32, out: Toutput, min_out: float32,
    max_out: float32}
  dtype: {T1: .T1, T2: .T2, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Toutput: qint16 qint32
      qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
_MklQuantizedMatMulWithBiasAndReluAndRequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 12, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput, min_out: float32, max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
_MklQuantizedMatMulWithBiasAndRequantize:
  inputs: a b bias min_a max_a min_b max_b min_freezed_output max_freezed_output
  outputs: out min_out max_out
  attributes: {T1: type, T2: type, Tbias: type, Toutput: type = 12, transpose_a: bool = false, transpose_b: bool = false,
    input_quant_mode: string = "MIN_FIRST", is_weight_const: bool = true, is_bias_const: bool = true}
  types: {a: T1, b: T2, bias: Tbias, min_a: float32, max_a: float32, min_b: float32, max_b: float32, min_freezed_output: float32,
    max_freezed_output: float32, out: Toutput, min_out: float32, max_out: float32}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, Toutput: .Toutput}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: float32 qint32,
    Toutput: qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
_MklQuantizedMaxPool:
  inputs: input min_input max_input
  outputs: output min_output max_output
  attributes: {T: type, ksize: ints, strides: ints, padding: string}
  types: {input: T, min_input: float32, max_input: float32, output: T, min_output: float32, max_output: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
  least: {ksize: 4, strides: 4}
_MklRelu:
  inputs: features mkl_features
  outputs: activations mkl_activations
  attributes: {T: type = 1}
  types: {features: T, mkl_features: uint8, activations: T, mkl_activations: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklRelu6:
  inputs: features mkl_features
  outputs: activations mkl_activations
  attributes: {T: type = 1}
  types: {features: T, mkl_features: uint8, activations: T, mkl_activations: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklRelu6Grad:
  inputs: gradients features mkl_gradients mkl_features
  outputs: backprops mkl_backprops
  attributes: {T: type = 1}
  types: {gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8, backprops: T, mkl_backprops: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklReluGrad:
  inputs: gradients features mkl_gradients mkl_features
  outputs: backprops mkl_backprops
  attributes: {T: type = 1}
  types: {gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8, backprops: T, mkl_backprops: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float32}
_MklSoftmax:
  inputs: logits
  outputs: softmax
  attributes: {T: type = 1}
  types: {logits: T, softmax: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklSwish:
  inputs: features
  outputs: activations
  attributes: {T: type = 1}
  types: {features: T, activations: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
_MklTanh:
  inputs: features mkl_features
  outputs: activations mkl_activations
  attributes: {T: type}
  types: {features: T, mkl_features: uint8, activations: T, mkl_activations: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
_MklTanhGrad:
  inputs: gradients features mkl_gradients mkl_features
  outputs: backprops mkl_backprops
  attributes: {T: type}
  types: {gradients: T, features: T, mkl_gradients: uint8, mkl_features: uint8, backprops: T, mkl_backprops: uint8}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
_MklTranspose:
  inputs: x perm
  outputs: y
  attributes: {T: type, Tperm: type = 3}
  types: {x: T, perm: Tperm, y: T}
  dtype: {T: .T, Tperm: .Tperm}
  constraints: {Tperm: int32 int64}
_NcclBroadcastRecv:
  inputs: shape
  outputs: output
  attributes: {T: type, num_devices: int, shared_name: string}
  types: {shape: int32, output: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  effects: true
_NcclBroadcastSend:
  inputs: input
  outputs: ''
  attributes: {T: type, num_devices: int, shared_name: string}
  types: {input: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  effects: true
_NcclReduceRecv:
  inputs: input
  outputs: data
  attributes: {reduction: string, T: type, num_devices: int, shared_name: string}
  types: {input: T, data: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  choices:
    reduction: [min, max, prod, sum]
  effects: true
_NcclReduceSend:
  inputs: input
  outputs: ''
  attributes: {reduction: string, T: type, num_devices: int, shared_name: string}
  types: {input: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64 int32 int64}
  choices:
    reduction: [min, max, prod, sum]
  effects: true
_ParallelConcatStart:
  inputs: ''
  outputs: output
  attributes: {shape: shape, dtype: type}
  types: {output: dtype}
  dtype: {dtype: .dtype}
  effects: true
_ParallelConcatUpdate:
  inputs: value update
  outputs: output
  attributes: {T: type, loc: int}
  types: {value: T, update: T, output: T}
  dtype: {T: .T}
_QuantizedMatMul:
  inputs: device_inputs*Tdevice_inputs host_inputs*Thost_inputs
  outputs: device_outputs*Tdevice_outputs host_outputs*Thost_outputs
  attributes: {Tdevice_inputs: 'types = []', Thost_inputs: 'types = []', Tdevice_outputs: 'types = []', Thost_outputs: 'types
      = []', T1: type, T2: type, Tbias: type = 1, U: type = 1, Tout: type = 1, transpose_a: bool = false, transpose_b: bool
      = false, is_weight_const: bool = true, is_bias_const: bool = true, fused_ops: 'strings?', input_quant_mode: string
      = "SCALED", output_quant_mode: string = "SCALED", leakyrelu_alpha: 'float?'}
  types: {device_inputs: Tdevice_inputs, host_inputs: Thost_inputs, device_outputs: Tdevice_outputs, host_outputs: Thost_outputs}
  dtype: {T1: .T1, T2: .T2, Tbias: .Tbias, U: .U, Tout: .Tout}
  constraints: {T1: qint16 qint32 qint8 quint16 quint8, T2: qint16 qint32 qint8 quint16 quint8, Tbias: bfloat16 float32
      qint16 qint32 qint8 quint16 quint8, U: bfloat16 float32 qint16 qint32 qint8 quint16 quint8, Tout: bfloat16 float32
      qint16 qint32 qint8 quint16 quint8}
  choices:
    input_quant_mode: [MIN_FIRST, SCALED]
    output_quant_mode: [MIN_FIRST, SCALED]
  least: {Tdevice_inputs: 0, Thost_inputs: 0, Tdevice_outputs: 0, Thost_outputs: 0}
_QuantizedMaxPool3D:
  inputs: input min_input max_input
  outputs: output min_output max_output
  attributes: {ksize: ints, strides: ints, padding: string, data_format: string = "NDHWC", T: type}
  types: {input: T, min_input: float32, max_input: float32, output: T, min_output: float32, max_output: float32}
  dtype: {T: .T}
  constraints: {T: qint16 qint32 qint8 quint16 quint8}
  choices:
    padding: [SAME, VALID]
    data_format: [NDHWC, NCDHW]
  least: {ksize: 5, strides: 5}
_ReadVariablesOp:
  inputs: resources*N
  outputs: values*dtypes
  attributes: {N: int, dtypes: types}
  types: {resources: resource, values: dtypes}
  least: {N: 0, dtypes: 1}
  effects: true
_Recv:
  inputs: ''
  outputs: tensor
  attributes: {tensor_type: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string,
    client_terminated: bool = false}
  types: {tensor: tensor_type}
  dtype: {tensor_type: .tensor_type}
  effects: true
_Retval:
  inputs: input
  outputs: ''
  attributes: {T: type, index: int}
  types: {input: T}
  dtype: {T: .T}
  least: {index: 0}
  effects: true
_ScopedAllocator:
  inputs: ''
  outputs: output
  attributes: {shapes: shapes, shape: shape, T: type, sa_name: string, id: int, expected_call_count: int}
  types: {output: T}
  dtype: {T: .T}
  effects: true
_ScopedAllocatorConcat:
  inputs: backing inputs*N
  outputs: output
  attributes: {shape: shape, T: type, reshape: bool = false, sa_name: string, id: int, N: int}
  types: {backing: T, inputs: T, output: T}
  dtype: {T: .T}
  least: {N: 2}
  effects: true
_ScopedAllocatorSplit:
  inputs: concat split*N
  outputs: output*N
  attributes: {T: type, sa_name: string, id: int, N: int, shapes: shapes}
  types: {concat: T, split: T, output: T}
  dtype: {T: .T}
  least: {N: 2}
  effects: true
_Send:
  inputs: tensor
  outputs: ''
  attributes: {T: type, tensor_name: string, send_device: string, send_device_incarnation: int, recv_device: string, client_terminated: bool
      = false}
  types: {tensor: T}
  dtype: {T: .T}
  effects: true
_SetGlobalTPUArray:
  inputs: topology
  outputs: ''
  types: {topology: string}
  effects: true
_ShutdownDistributedTPU: {inputs: '', outputs: '', effects: true}
_SwitchN:
  inputs: data output_index
  outputs: outputs*num_outs
  attributes: {num_outs: int, T: type}
  types: {data: T, output_index: int32, outputs: T}
  dtype: {T: .T}
  least: {num_outs: 1}
_TPUCompileMlir:
  inputs: dynamic_shapes*NumDynamicShapes
  outputs: compilation_status program*num_computations
  attributes: {num_computations: int, mlir_module: string = "", metadata: string, NumDynamicShapes: int}
  types: {dynamic_shapes: int64, compilation_status: string, program: string}
  least: {num_computations: 0, NumDynamicShapes: 0}
  effects: true
_TPUReplicate:
  inputs: inputs*Tinputs broadcast_inputs*Tbroadcast_inputs variables*NumVariables guaranteed_constants*Tguaranteed_constants
  outputs: outputs*output_types
  attributes: {computation: func, num_replicas: int, num_cores_per_replica: int = 1, topology: string = "", use_tpu: bool
      = true, device_assignment: 'ints?', host_compute_core: 'strings?', Tinputs: types, Tbroadcast_inputs: types, NumVariables: int,
    Tguaranteed_constants: types, output_types: types, padding_map: 'strings?', step_marker_location: string = "STEP_MARK_AT_ENTRY",
    allow_soft_placement: bool = false, num_distributed_variables: int = 0, use_spmd_for_xla_partitioning: bool = false,
    use_shardy_partitioner: bool = false, tpu_compile_options_proto: string = ""}
  types: {inputs: Tinputs, broadcast_inputs: Tbroadcast_inputs, variables: resource, guaranteed_constants: Tguaranteed_constants,
    outputs: output_types}
  least: {num_replicas: 1, Tinputs: 0, Tbroadcast_inputs: 0, NumVariables: 0, Tguaranteed_constants: 0, output_types: 0}
  effects: true
_TensorToHashBucketFast:
  inputs: input
  outputs: output
  attributes: {T: type, num_buckets: int}
  types: {input: T, output: int64}
  dtype: {T: .T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  least: {num_buckets: 1}
_UnaryOpsComposition:
  inputs: x
  outputs: y
  attributes: {T: type, op_names: strings}
  types: {x: T, y: T}
  dtype: {T: .T}
  constraints: {T: float16 float32 float64}
_VarHandlesOp:
  inputs: ''
  outputs: resources*N
  attributes: {containers: strings, shared_names: strings, N: int, dtypes: types, shapes: shapes}
  types: {resources: resource}
  least: {N: 0}
  effects: true
_WaitForDistributedTPU:
  inputs: inputs*N
  outputs: topology
  attributes: {startup_timeout_sec: int = 20, N: int}
  types: {inputs: int32, topology: string}
  least: {N: 1}
  effects: true
_While:
  inputs: input*T
  outputs: output*T
  attributes: {T: types, cond: func, body: func}
  types: {input: T, output: T}
  least: {T: 0}
  effects: true
_XlaAotOnlyVarHandleOp:
  inputs: ''
  outputs: resource
  attributes: {container: string = "", shared_name: string = "", debug_name: string = "", dtype: type, shape: shape}
  types: {resource: resource}
  dtype: {dtype: .dtype}
  effects: true
_XlaCompile:
  inputs: constants*Tconstants args*Targs resources*Nresources
  outputs: key compilation_successful
  attributes: {Tconstants: types, must_compile: bool, Targs: types, Nresources: int, function: func}
  types: {constants: Tconstants, args: Targs, resources: resource, key: string, compilation_successful: bool}
  least: {Tconstants: 0, Targs: 0, Nresources: 0}
  effects: true
_XlaCompileMlirPlaceholderProgramKey:
  inputs: ''
  outputs: program
  types: {program: string}
  effects: true
_XlaHostComputeMlir:
  inputs: inputs*Tinputs
  outputs: outputs*Toutputs
  attributes: {Tinputs: types, Toutputs: types, send_key: string, recv_key: string, host_mlir_module: string = "", manual_sharding: bool
      = false}
  types: {inputs: Tinputs, outputs: Toutputs}
  least: {Tinputs: 0, Toutputs: 0}
  effects: true
_XlaMerge:
  inputs: partitioned_call xla_run
  outputs: output
  attributes: {T: type}
  types: {partitioned_call: T, xla_run: T, output: T}
  dtype: {T: .T}
_XlaRecvAtHost:
  inputs: dynamic_key
  outputs: outputs*Toutputs
  attributes: {Toutputs: types, key: string, device_ordinal: int, device_type: string = "TPU"}
  types: {dynamic_key: string, outputs: Toutputs}
  least: {Toutputs: 0}
  effects: true
_XlaRecvAtHostV2:
  inputs: dynamic_key device_ordinal
  outputs: outputs*Toutputs
  attributes: {Toutputs: types, key: string, device_type: string = "TPU"}
  types: {dynamic_key: string, device_ordinal: int64, outputs: Toutputs}
  least: {Toutputs: 0}
  effects: true
_XlaRun:
  inputs: args*Targs key
  outputs: results*Tresults
  attributes: {Targs: types, Tresults: types}
  types: {args: Targs, key: string, results: Tresults}
  least: {Targs: 0, Tresults: 0}
  effects: true
_XlaSendFromHost:
  inputs: inputs*Tinputs dynamic_key
  outputs: ''
  attributes: {Tinputs: types, key: string, device_ordinal: int, device_type: string = "TPU"}
  types: {inputs: Tinputs, dynamic_key: string}
  least: {Tinputs: 0}
  effects: true
_XlaSendFromHostV2:
  inputs: inputs*Tinputs dynamic_key device_ordinal
  outputs: ''
  attributes: {Tinputs: types, key: string, device_type: string = "TPU"}
  types: {inputs: Tinputs, dynamic_key: string, device_ordinal: int64}
  least: {Tinputs: 0}
  effects: true
__MklDummyConv2DBackpropFilterWithBias:
  inputs: input filter_sizes out_backprop
  outputs: output bias_grad
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter_sizes: int32, out_backprop: T, output: T, bias_grad: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
__MklDummyConv2DWithBias:
  inputs: input filter bias
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, is_filter_const: bool = false, padding: string,
    explicit_paddings: 'ints?', data_format: string = "NHWC", dilations: 'ints?'}
  types: {input: T, filter: T, bias: T, output: T}
  dtype: {T: .T}
  constraints: {T: bfloat16 float16 float32}
  choices:
    padding: [SAME, VALID, EXPLICIT]
    data_format: [NHWC, NCHW]
__MklDummyPadWithConv2D:
  inputs: input filter paddings
  outputs: output
  attributes: {T: type, strides: ints, use_cudnn_on_gpu: bool = true, padding: string, data_format: string = "NHWC", dilations: 'ints?',
    Tpaddings: type = 3}
  types: {input: T, filter: T, paddings: Tpaddings, output: T}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
__MklDummyPadWithFusedConv2D:
  inputs: input filter args*num_args paddings
  outputs: output filter_output mkl_output mkl_filter_output
  attributes: {T: type, num_args: int, strides: ints, padding: string, data_format: string = "NHWC", dilations: 'ints?',
    fused_ops: 'strings?', Tpaddings: type = 3, epsilon: 'float?', leakyrelu_alpha: 'float?'}
  types: {input: T, filter: T, args: T, paddings: Tpaddings, output: T, filter_output: T, mkl_output: uint8, mkl_filter_output: uint8}
  dtype: {T: .T, Tpaddings: .Tpaddings}
  constraints: {T: bfloat16 float16 float32, Tpaddings: int32 int64}
  choices:
    padding: [SAME, VALID]
    data_format: [NHWC, NCHW]
  least: {num_args: 0}
