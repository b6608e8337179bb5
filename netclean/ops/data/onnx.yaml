# Generated from real runtimes by tools/update_catalogs.py. Corrections belong in the overlay.
Abs:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Acos:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Acosh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [9, 22]
Add:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    14:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 13, 14]
Affine:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1, beta: float = 0}
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
AffineGrid:
  inputs: theta size
  outputs: grid
  attributes: {align_corners: int = 0}
  types: {theta: T1, size: int64, grid: T1}
  constraints: {T1: bfloat16 float16 float32 float64}
  versions: [20]
And:
  inputs: A B
  outputs: C
  types: {A: bool, B: bool, C: bool}
  before:
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7]
ArgMax:
  inputs: data
  outputs: reduced
  attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  types: {data: T, reduced: int64}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    12:
      attributes: {select_last_index: null}
  versions: [1, 11, 12, 13]
ArgMin:
  inputs: data
  outputs: reduced
  attributes: {axis: int = 0, keepdims: int = 1, select_last_index: int = 0}
  types: {data: T, reduced: int64}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    12:
      attributes: {select_last_index: null}
  versions: [1, 11, 12, 13]
Asin:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Asinh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [9, 22]
Atan:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Atanh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [9, 22]
Attention:
  inputs: Q K V attn_mask? past_key? past_value? nonpad_kv_seqlen?
  outputs: Y present_key? present_value? qk_matmul_output?
  attributes: {is_causal: int = 0, kv_num_heads: 'int?', left_window_size: int = -1, q_num_heads: 'int?', qk_matmul_output_mode: int
      = 0, right_window_size: int = -1, scale: 'float?', softcap: float = 0, softmax_precision: 'int?'}
  types: {Q: T1, K: T1, V: T2, attn_mask: U, past_key: T1, past_value: T2, nonpad_kv_seqlen: int64, Y: T1, present_key: T1,
    present_value: T2, qk_matmul_output: T1}
  constraints: {T1: bfloat16 float16 float32 float64, T2: bfloat16 float16 float32 float64, U: bfloat16 bool float16 float32
      float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    25:
      attributes: {left_window_size: null, right_window_size: null}
    24:
      inputs: Q K V attn_mask? past_key? past_value?
      types: {Q: T1, K: T1, V: T2, attn_mask: U, past_key: T1, past_value: T2, Y: T1, present_key: T1, present_value: T2,
        qk_matmul_output: T1}
  versions: [23, 24, 25]
AveragePool:
  inputs: X
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, count_include_pad: int = 0, dilations: 'ints?', kernel_shape: ints,
    pads: 'ints?', strides: 'ints?'}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    19:
      attributes: {dilations: null}
    10:
      attributes: {ceil_mode: null}
    7:
      attributes: {count_include_pad: null}
  versions: [1, 7, 10, 11, 19, 22]
BatchNormalization:
  inputs: X scale B input_mean input_var
  outputs: Y running_mean? running_var?
  attributes: {epsilon: float = 1e-05, momentum: float = 0.9, training_mode: int = 0}
  types: {X: T, scale: T1, B: T1, input_mean: T2, input_var: T2, Y: T, running_mean: T2, running_var: T2}
  constraints: {T: bfloat16 float16 float32 float64, T1: bfloat16 float16 float32 float64, T2: bfloat16 float16 float32
      float64}
  before:
    15:
      types: {X: T, scale: T, B: T, input_mean: U, input_var: U, Y: T, running_mean: U, running_var: U}
      constraints: {T: bfloat16 float16 float32 float64, U: bfloat16 float16 float32 float64}
    14:
      inputs: X scale B mean var
      outputs: Y mean? var? saved_mean? saved_var?
      types: {X: T, scale: T, B: T, mean: T, var: T, Y: T, saved_mean: T, saved_var: T}
      constraints: {T: float16 float32 float64}
      attributes: {training_mode: null}
    9:
      attributes: {spatial: int = 1}
    7:
      attributes: {is_test: int = 0}
    6:
      attributes: {consumed_inputs: ints}
  versions: [1, 6, 7, 9, 14, 15]
Bernoulli:
  inputs: input
  outputs: output
  attributes: {dtype: 'int?', seed: 'float?'}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 float16 float32 float64, T2: bfloat16 bool float16 float32 float64 int16 int32 int64 int8
      uint16 uint32 uint64 uint8}
  before:
    22:
      constraints: {T1: float16 float32 float64, T2: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16
          uint32 uint64 uint8}
  versions: [15, 22]
BitCast:
  inputs: input
  outputs: output
  attributes: {to: int}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
      float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 uint16 uint2 uint32 uint4 uint64 uint8, T2: bfloat16
      bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      float8e8m0 int16 int2 int32 int4 int64 int8 uint16 uint2 uint32 uint4 uint64 uint8}
  versions: [26]
BitShift:
  inputs: X Y
  outputs: Z
  attributes: {direction: string}
  types: {X: T, Y: T, Z: T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    28:
      constraints: {T: uint16 uint32 uint64 uint8}
  versions: [11, 28]
BitwiseAnd:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [18]
BitwiseNot:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [18]
BitwiseOr:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [18]
BitwiseXor:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [18]
BlackmanWindow:
  inputs: size
  outputs: output
  attributes: {output_datatype: int = 1, periodic: int = 1}
  types: {size: T1, output: T2}
  constraints: {T1: int32 int64, T2: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [17]
Cast:
  inputs: input
  outputs: output
  attributes: {round_mode: string = "up", saturate: int = 1, to: int}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz
      float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8,
    T2: bfloat16 bool float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    28:
      constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8, T2: bfloat16 bool
          float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2
          int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
    25:
      constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32
          float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8
          string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32 float4e2m1
          float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32
          uint4 uint64 uint8}
      attributes: {round_mode: null}
    23:
      constraints: {T1: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32 float64 float8e4m3fn
          float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T1: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int64 int8 string uint16 uint32 uint64 uint8, T2: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T1: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8,
        T2: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
      attributes: {saturate: null}
    13:
      constraints: {T1: bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8, T2: bool
          float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    9:
      constraints: {T1: bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T2: bool float16
          float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    6:
      attributes: {to: string}
  versions: [1, 6, 9, 13, 19, 21, 23, 24, 25, 28]
CastLike:
  inputs: input target_type
  outputs: output
  attributes: {round_mode: string = "up", saturate: int = 1}
  types: {input: T1, target_type: T2, output: T2}
  constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16
      float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4
      int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32
          float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8
          string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T1: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32 float4e2m1
          float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32
          uint4 uint64 uint8}
      attributes: {round_mode: null}
    23:
      constraints: {T1: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, T2: bfloat16 bool float16 float32 float64 float8e4m3fn
          float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T1: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int64 int8 string uint16 uint32 uint64 uint8, T2: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T1: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8,
        T2: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
      attributes: {saturate: null}
  versions: [15, 19, 21, 23, 24, 25]
CausalConvWithState:
  inputs: input weight bias? past_state?
  outputs: output present_state
  attributes: {activation: string = "none", dilation: int = 1}
  types: {input: T, weight: T, bias: T, past_state: T, output: T, present_state: T}
  constraints: {T: bfloat16 float16 float32}
  before:
    29:
      attributes: {dilation: null}
  versions: [27, 29]
Ceil:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Celu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    28:
      types: {X: float32, Y: float32}
      constraints: {}
  versions: [12, 28]
CenterCropPad:
  inputs: input_data shape
  outputs: output_data
  attributes: {axes: 'ints?'}
  types: {input_data: T, shape: Tind, output_data: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  versions: [18]
Clip:
  inputs: input min? max?
  outputs: output
  types: {input: T, min: T, max: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    12:
      constraints: {T: float16 float32 float64}
    11:
      inputs: input
      types: {input: T, output: T}
      attributes: {max: float = 3.402823e+38, min: float = -3.402823e+38}
    6:
      attributes: {consumed_inputs: 'ints?', max: 'float?', min: 'float?'}
  versions: [1, 6, 11, 12, 13]
Col2Im:
  inputs: input image_shape block_shape
  outputs: output
  attributes: {dilations: 'ints?', pads: 'ints?', strides: 'ints?'}
  types: {input: T, image_shape: int64, block_shape: int64, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  versions: [18]
Compress:
  inputs: input condition
  outputs: output
  attributes: {axis: 'int?'}
  types: {input: T, condition: bool, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    28:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [9, 11, 28]
Concat:
  inputs: inputs+
  outputs: concat_result
  attributes: {axis: int}
  types: {inputs: T, concat_result: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    4:
      constraints: {T: float16 float32 float64}
      attributes: {axis: 'int?'}
  versions: [1, 4, 11, 13]
ConcatFromSequence:
  inputs: input_sequence
  outputs: concat_result
  attributes: {axis: int, new_axis: int = 0}
  types: {input_sequence: S, concat_result: T}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8), T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string
      uint16 uint32 uint64 uint8}
  versions: [11]
Constant:
  inputs: ''
  outputs: output
  attributes: {sparse_value: 'sparse?', value: 'tensor?', value_float: 'float?', value_floats: 'floats?', value_int: 'int?',
    value_ints: 'ints?', value_string: 'string?', value_strings: 'strings?'}
  types: {output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    12:
      attributes: {value_float: null, value_floats: null, value_int: null, value_ints: null, value_string: null, value_strings: null}
    11:
      attributes: {value: tensor, sparse_value: null}
    9:
      constraints: {T: float16 float32 float64}
  versions: [1, 9, 11, 12, 13, 19, 21, 23, 24, 25]
ConstantOfShape:
  inputs: input
  outputs: output
  attributes: {value: 'tensor?'}
  types: {input: int64, output: T2}
  constraints: {T2: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      float8e8m0 int16 int2 int32 int4 int64 int8 uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T2: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          float8e8m0 int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T2: bfloat16 bool float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
          int16 int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T2: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int4 int64 int8 uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T2: bfloat16 bool float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int32 int64 int8 uint16 uint32 uint64 uint8}
    20:
      constraints: {T2: bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [9, 20, 21, 23, 24, 25]
Conv:
  inputs: X W B?
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', pads: 'ints?',
    strides: 'ints?'}
  types: {X: T, W: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 11, 22]
ConvInteger:
  inputs: x w x_zero_point? w_zero_point?
  outputs: y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', pads: 'ints?',
    strides: 'ints?'}
  types: {x: T1, w: T2, x_zero_point: T1, w_zero_point: T2, y: int32}
  constraints: {T1: int8 uint8, T2: int8 uint8}
  versions: [10]
ConvTranspose:
  inputs: X W B?
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', output_padding: 'ints?',
    output_shape: 'ints?', pads: 'ints?', strides: 'ints?'}
  types: {X: T, W: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 11, 22]
Cos:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Cosh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [9, 22]
Crop:
  inputs: input
  outputs: output
  attributes: {border: 'ints?', scale: 'ints?'}
  types: {input: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
CumProd:
  inputs: x axis
  outputs: y
  attributes: {exclusive: int = 0, reverse: int = 0}
  types: {x: T, axis: T2, y: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64, T2: int32 int64}
  versions: [26]
CumSum:
  inputs: x axis
  outputs: y
  attributes: {exclusive: int = 0, reverse: int = 0}
  types: {x: T, axis: T2, y: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64, T2: int32 int64}
  before:
    14:
      constraints: {T: float32 float64 int32 int64 uint32 uint64, T2: int32 int64}
  versions: [11, 14]
DFT:
  inputs: input dft_length? axis?
  outputs: output
  attributes: {inverse: int = 0, onesided: int = 0}
  types: {input: T1, dft_length: T2, axis: int64, output: T1}
  constraints: {T1: bfloat16 float16 float32 float64, T2: int32 int64}
  before:
    20:
      inputs: input dft_length?
      types: {input: T1, dft_length: T2, output: T1}
      attributes: {axis: int = 1}
  versions: [17, 20]
DeformConv:
  inputs: X W offset B? mask?
  outputs: Y
  attributes: {dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', offset_group: int = 1, pads: 'ints?', strides: 'ints?'}
  types: {X: T, W: T, offset: T, B: T, mask: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [19, 22]
DepthToSpace:
  inputs: input
  outputs: output
  attributes: {blocksize: int, mode: string = "DCR"}
  types: {input: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    11:
      attributes: {mode: null}
  versions: [1, 11, 13, 28]
DequantizeLinear:
  inputs: x x_scale x_zero_point?
  outputs: y
  attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0}
  types: {x: T1, x_scale: T2, x_zero_point: T1, y: T3}
  constraints: {T1: float4e2m1 float6e2m3 float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2
      int32 int4 int8 uint16 uint2 uint4 uint8, T2: bfloat16 float16 float32 float8e8m0, T3: bfloat16 float16 float32}
  before:
    28:
      constraints: {T1: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int32 int4 int8 uint16
          uint2 uint4 uint8, T2: bfloat16 float16 float32 float8e8m0, T3: bfloat16 float16 float32}
    25:
      constraints: {T1: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int8 uint16
          uint4 uint8, T2: bfloat16 float16 float32 float8e8m0, T3: bfloat16 float16 float32}
    24:
      constraints: {T1: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int8 uint16
          uint4 uint8, T2: bfloat16 float16 float32, T3: bfloat16 float16 float32}
    23:
      types: {x: T1, x_scale: T2, x_zero_point: T1, y: T2}
      constraints: {T1: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int32 int4 int8 uint16 uint4 uint8,
        T2: bfloat16 float16 float32}
      attributes: {output_dtype: null}
    21:
      constraints: {T1: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int32 int8 uint8, T2: bfloat16 float16 float32}
      attributes: {block_size: null}
    19:
      types: {x: T, x_scale: float32, x_zero_point: T, y: float32}
      constraints: {T: int32 int8 uint8}
    13:
      attributes: {axis: null}
  versions: [10, 13, 19, 21, 23, 24, 25, 28]
DequantizePacked:
  inputs: x
  outputs: y
  attributes: {format: string, output_dtype: int = 1, shape: ints}
  types: {x: uint8, y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [29]
Det:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [11, 22]
DisentangledAttention_TRT:
  inputs: c2c_attention c2p_attention p2c_attention
  outputs: disentangled_attention
  attributes: {factor: float, span: int}
  types: {c2c_attention: T, c2p_attention: T, p2c_attention: T, disentangled_attention: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
Div:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    14:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 13, 14]
Dropout:
  inputs: data ratio? training_mode?
  outputs: output mask?
  attributes: {seed: 'int?'}
  types: {data: T, ratio: T1, training_mode: bool, output: T, mask: bool}
  constraints: {T: bfloat16 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz, T1: bfloat16
      float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}
  before:
    22:
      constraints: {T: bfloat16 float16 float32 float64, T1: float16 float32 float64}
    13:
      constraints: {T: float16 float32 float64, T1: float16 float32 float64}
    12:
      inputs: data
      types: {data: T, output: T, mask: bool}
      constraints: {T: float16 float32 float64}
      attributes: {ratio: float = 0.5, seed: null}
    10:
      types: {data: T, output: T, mask: T}
    7:
      attributes: {is_test: int = 0}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 10, 12, 13, 22]
DynamicQuantizeLinear:
  inputs: x
  outputs: y y_scale y_zero_point
  types: {x: float32, y: uint8, y_scale: float32, y_zero_point: uint8}
  versions: [11]
DynamicSlice:
  inputs: data starts ends axes?
  outputs: output
  types: {data: T, starts: Tind, ends: Tind, axes: Tind, output: T}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, Tind: int32 int64}
  versions: [1]
  until: 10
  runtime: only
EfficientNMS_TRT:
  inputs: boxes scores anchors?
  outputs: num_detections detection_boxes detection_scores detection_classes
  attributes: {background_class: int, box_coding: int, iou_threshold: float, max_output_boxes: int, plugin_version: string,
    score_activation: int, score_threshold: float}
  types: {boxes: T, scores: T, anchors: T, num_detections: int32, detection_boxes: T, detection_scores: T, detection_classes: int32}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
Einsum:
  inputs: Inputs+
  outputs: Output
  attributes: {equation: string}
  types: {Inputs: T, Output: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    28:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [12, 28]
Elu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 22]
Equal:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: bool}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
  before:
    19:
      constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    13:
      constraints: {T: bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    11:
      constraints: {T: bool int32 int64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7, 11, 13, 19]
Erf:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [9, 13]
Exp:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Expand:
  inputs: input shape
  outputs: output
  types: {input: T, shape: int64, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [8, 13]
Expm1:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [29]
EyeLike:
  inputs: input
  outputs: output
  attributes: {dtype: 'int?', k: int = 0}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T2: bfloat16
      bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    22:
      constraints: {T1: bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T2: bool float16
          float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [9, 22]
Flatten:
  inputs: input
  outputs: output
  attributes: {axis: int = 1}
  types: {input: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    9:
      constraints: {T: float16 float32 float64}
  versions: [1, 9, 11, 13, 21, 23, 24, 25]
Floor:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
GRU:
  inputs: X W R B? sequence_lens? initial_h?
  outputs: Y? Y_h?
  attributes: {activation_alpha: 'floats?', activation_beta: 'floats?', activations: 'strings?', clip: 'float?', direction: string
      = "forward", hidden_size: 'int?', layout: int = 0, linear_before_reset: int = 0}
  types: {X: T, W: T, R: T, B: T, sequence_lens: int32, initial_h: T, Y: T, Y_h: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    14:
      attributes: {layout: null}
    7:
      attributes: {output_sequence: int = 0}
    3:
      outputs: Y? Y_h
      attributes: {direction: string = "foward", linear_before_reset: null}
  versions: [1, 3, 7, 14, 22]
GRUUnit:
  inputs: hidden_prev gates seq_lengths t
  outputs: hidden
  attributes: {drop_states: 'int?'}
  types: {hidden_prev: T, gates: T, seq_lengths: T, t: T, hidden: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
Gather:
  inputs: data indices
  outputs: output
  attributes: {axis: int = 0}
  types: {data: T, indices: Tind, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8, Tind: int32 int64}
  versions: [1, 11, 13]
GatherElements:
  inputs: data indices
  outputs: output
  attributes: {axis: int = 0}
  types: {data: T, indices: Tind, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8, Tind: int32 int64}
  versions: [11, 13]
GatherND:
  inputs: data indices
  outputs: output
  attributes: {batch_dims: int = 0}
  types: {data: T, indices: Tind, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    29:
      types: {data: T, indices: int64, output: T}
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    12:
      attributes: {batch_dims: null}
  versions: [11, 12, 13, 29]
GeGLU:
  inputs: A B
  outputs: Y
  attributes: {approximate: string = "none"}
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [29]
Gelu:
  inputs: X
  outputs: Y
  attributes: {approximate: string = "none"}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [20]
Gemm:
  inputs: A B C?
  outputs: Y
  attributes: {alpha: float = 1, beta: float = 1, transA: int = 0, transB: int = 0}
  types: {A: T, B: T, C: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    11: {inputs: A B C}
    9:
      constraints: {T: float16 float32 float64}
    7:
      attributes: {broadcast: int = 0}
  versions: [1, 6, 7, 9, 11, 13, 29]
GivenTensorFill:
  inputs: shape?
  outputs: X
  attributes: {extra_shape: 'ints?', input_as_shape: 'int?', shape: 'ints?', values: 'floats?'}
  types: {shape: T, X: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
GlobalAveragePool:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
GlobalLpPool:
  inputs: X
  outputs: Y
  attributes: {p: int = 2}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    2:
      attributes: {p: float = 2}
  versions: [1, 2, 22]
GlobalMaxPool:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
Greater:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    9:
      constraints: {T: float16 float32 float64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7, 9, 13]
GreaterOrEqual:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    16:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [12, 16]
GridSample:
  inputs: X grid
  outputs: Y
  attributes: {align_corners: int = 0, mode: string = "linear", padding_mode: string = "zeros"}
  types: {X: T1, grid: T2, Y: T1}
  constraints: {T1: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, T2: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
          uint64 uint8, T2: float16 float32 float64}
    20:
      attributes: {mode: string = "bilinear"}
  versions: [16, 20, 22]
GroupNormalization:
  inputs: X scale bias
  outputs: Y
  attributes: {epsilon: float = 1e-05, num_groups: int, stash_type: int = 1}
  types: {X: T, scale: T, bias: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    21:
      attributes: {stash_type: null}
  versions: [18, 21]
GroupedMatMul:
  inputs: input weights group_indices bias?
  outputs: output
  attributes: {transB: int = 0}
  types: {input: T, weights: T, group_indices: Tind, bias: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64, Tind: int32 int64}
  versions: [29]
HammingWindow:
  inputs: size
  outputs: output
  attributes: {alpha: float = 0.54, beta: float = 0.46, output_datatype: int = 1, periodic: int = 1}
  types: {size: T1, output: T2}
  constraints: {T1: int32 int64, T2: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    29:
      attributes: {alpha: null, beta: null}
  versions: [17, 29]
HannWindow:
  inputs: size
  outputs: output
  attributes: {output_datatype: int = 1, periodic: int = 1}
  types: {size: T1, output: T2}
  constraints: {T1: int32 int64, T2: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [17]
HardSigmoid:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 0.2, beta: float = 0.5}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 22]
HardSwish:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [14, 22]
Hardmax:
  inputs: input
  outputs: output
  attributes: {axis: int = -1}
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
      attributes: {axis: int = 1}
  versions: [1, 11, 13]
Identity:
  inputs: input
  outputs: output
  types: {input: V, output: V}
  constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 optional(bool) optional(complex128) optional(complex64)
      optional(float16) optional(float32) optional(float64) optional(int16) optional(int32) optional(int64) optional(int8)
      optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
      optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64))
      optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
      optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64) optional(uint8) sequence(bool)
      sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16) sequence(int32)
      sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8)
      string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(int16) optional(int32) optional(int64) optional(int8)
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(int16) optional(int32) optional(int64) optional(int8)
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 optional(bool) optional(complex128) optional(complex64) optional(float16)
          optional(float32) optional(float64) optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64) optional(uint8)
          sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
          sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint64) sequence(uint8) string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 optional(bool) optional(complex128) optional(complex64) optional(float16)
          optional(float32) optional(float64) optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64) optional(uint8)
          sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
          sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    19:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 optional(bool)
          optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float64) optional(int16)
          optional(int32) optional(int64) optional(int8) optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64))
          optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16))
          optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16))
          optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16)
          optional(uint32) optional(uint64) optional(uint8) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string)
          sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    16:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 sequence(bool)
          sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16)
          sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64)
          sequence(uint8) string uint16 uint32 uint64 uint8}
    14:
      types: {input: T, output: T}
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 13, 14, 16, 19, 21, 23, 24, 25]
If:
  inputs: cond
  outputs: outputs+
  attributes: {else_branch: graph, then_branch: graph}
  types: {cond: bool, outputs: '*V'}
  constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
      optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
      optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(float8e8m0) optional(int16) optional(int2)
      optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
      optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
      optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
      optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8))
      optional(string) optional(uint16) optional(uint2) optional(uint32) optional(uint4) optional(uint64) optional(uint8)
      sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1)
      sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
      sequence(float8e8m0) sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8)
      sequence(string) sequence(uint16) sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
      string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
          optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(float8e8m0) optional(int16)
          optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint4) optional(uint64)
          optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float4e2m1) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2)
          sequence(float8e5m2fnuz) sequence(float8e8m0) sequence(int16) sequence(int32) sequence(int4) sequence(int64)
          sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
          string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
          optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int4)
          optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool)) optional(sequence(complex128))
          optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64))
          optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
          optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string)
          optional(uint16) optional(uint32) optional(uint4) optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool)
          sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64)
          sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz) sequence(int16)
          sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2)
          optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16))
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint4)
          optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64)
          sequence(float16) sequence(float32) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2)
          sequence(float8e5m2fnuz) sequence(int16) sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string)
          sequence(uint16) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint32 uint4
          uint64 uint8}
    21:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 optional(bfloat16) optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2)
          optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bfloat16))
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
          sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    19:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 optional(bfloat16)
          optional(bool) optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float64)
          optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64) optional(uint8)
          sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    16:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 sequence(bool) sequence(complex128)
          sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64)
          sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8) string uint16
          uint32 uint64 uint8}
    13:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
ImageDecoder:
  inputs: encoded_stream
  outputs: image
  attributes: {pixel_format: string = "RGB"}
  types: {encoded_stream: uint8, image: uint8}
  versions: [20]
ImageScaler:
  inputs: input
  outputs: output
  attributes: {bias: 'floats?', scale: float = 1}
  types: {input: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
InstanceNormalization:
  inputs: input scale B
  outputs: output
  attributes: {epsilon: float = 1e-05}
  types: {input: T, scale: T, B: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 22]
IsInf:
  inputs: X
  outputs: Y
  attributes: {detect_negative: int = 1, detect_positive: int = 1}
  types: {X: T1, Y: bool}
  constraints: {T1: bfloat16 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}
  before:
    20:
      constraints: {T1: float32 float64}
  versions: [10, 20]
IsNaN:
  inputs: X
  outputs: Y
  types: {X: T1, Y: bool}
  constraints: {T1: bfloat16 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz}
  before:
    20:
      constraints: {T1: bfloat16 float16 float32 float64}
    13:
      constraints: {T1: float16 float32 float64}
  versions: [9, 13, 20]
LRN:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 0.0001, beta: float = 0.75, bias: float = 1, size: int}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
  versions: [1, 13]
LSTM:
  inputs: X W R B? sequence_lens? initial_h? initial_c? P?
  outputs: Y? Y_h? Y_c?
  attributes: {activation_alpha: 'floats?', activation_beta: 'floats?', activations: 'strings?', clip: 'float?', direction: string
      = "forward", hidden_size: 'int?', input_forget: int = 0, layout: int = 0}
  types: {X: T, W: T, R: T, B: T, sequence_lens: int32, initial_h: T, initial_c: T, P: T, Y: T, Y_h: T, Y_c: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    14:
      attributes: {layout: null}
    7:
      attributes: {output_sequence: int = 0}
  versions: [1, 7, 14, 22]
LayerNormalization:
  inputs: X Scale B?
  outputs: Y Mean? InvStdDev?
  attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  types: {X: T, Scale: T, B: T, Y: T, Mean: U, InvStdDev: U}
  constraints: {T: bfloat16 float16 float32 float64, U: bfloat16 float32}
  before:
    17:
      types: {X: T, Scale: V, B: V, Y: V, Mean: U, InvStdDev: U}
      constraints: {T: bfloat16 float16 float32 float64, V: bfloat16 float16 float32 float64, U: float32 float64}
  versions: [17]
  runtime: earlier
LeakyRelu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 0.01}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    16:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 16]
Less:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    9:
      constraints: {T: float16 float32 float64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7, 9, 13]
LessOrEqual:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: bool}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    16:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [12, 16]
LinearAttention:
  inputs: query key value past_state? decay? beta?
  outputs: output present_state states?
  attributes: {chunk_size: int = 64, kv_num_heads: int, q_num_heads: int, scale: float = 0, update_rule: string = "gated_delta",
    v_num_heads: int = 0}
  types: {query: T, key: T, value: T, past_state: S, decay: T, beta: T, output: T, present_state: S, states: S}
  constraints: {T: bfloat16 float16 float32, S: bfloat16 float16 float32}
  before:
    29:
      outputs: output present_state
      types: {query: T, key: T, value: T, past_state: S, decay: T, beta: T, output: T, present_state: S}
      attributes: {v_num_heads: null}
  versions: [27, 29]
Log:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Log1p:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [29]
LogCumSumExp:
  inputs: X
  outputs: Y
  attributes: {axis: int = 0}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [29]
LogSoftmax:
  inputs: input
  outputs: output
  attributes: {axis: int = -1}
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
      attributes: {axis: int = 1}
  versions: [1, 11, 13]
Loop:
  inputs: M? cond? v_initial*
  outputs: v_final_and_scan_outputs+
  attributes: {body: graph}
  types: {M: int64, cond: bool, v_initial: '*V', v_final_and_scan_outputs: '*V'}
  constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
      optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
      optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(float8e8m0) optional(int16) optional(int2)
      optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
      optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
      optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
      optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8))
      optional(string) optional(uint16) optional(uint2) optional(uint32) optional(uint4) optional(uint64) optional(uint8)
      sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1)
      sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
      sequence(float8e8m0) sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8)
      sequence(string) sequence(uint16) sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
      string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
          optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(float8e8m0) optional(int16)
          optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint4) optional(uint64)
          optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float4e2m1) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2)
          sequence(float8e5m2fnuz) sequence(float8e8m0) sequence(int16) sequence(int32) sequence(int4) sequence(int64)
          sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
          string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float8e4m3fn)
          optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int4)
          optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool)) optional(sequence(complex128))
          optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64))
          optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
          optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string)
          optional(uint16) optional(uint32) optional(uint4) optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool)
          sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64)
          sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz) sequence(int16)
          sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 optional(bfloat16) optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2)
          optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16))
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint4)
          optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64)
          sequence(float16) sequence(float32) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2)
          sequence(float8e5m2fnuz) sequence(int16) sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string)
          sequence(uint16) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint32 uint4
          uint64 uint8}
    21:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 optional(bfloat16) optional(bool) optional(complex128) optional(complex64)
          optional(float16) optional(float32) optional(float64) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2)
          optional(float8e5m2fnuz) optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bfloat16))
          optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float64) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
          sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
          sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    19:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 optional(bfloat16)
          optional(bool) optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float64)
          optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bfloat16)) optional(sequence(bool))
          optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32))
          optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8))
          optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64))
          optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64) optional(uint8)
          sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    16:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 sequence(bool) sequence(complex128)
          sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64)
          sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8) string uint16
          uint32 uint64 uint8}
    13:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    11: {inputs: 'M? cond? v_initial+'}
  versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
LpNormalization:
  inputs: input
  outputs: output
  attributes: {axis: int = -1, p: int = 2}
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
LpPool:
  inputs: X
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, dilations: 'ints?', kernel_shape: ints, p: int = 2, pads: 'ints?',
    strides: 'ints?'}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    18:
      attributes: {ceil_mode: null, dilations: null}
    2:
      attributes: {kernel_shape: 'ints?', p: float = 2}
  versions: [1, 2, 11, 18, 22]
MatMul:
  inputs: A B
  outputs: Y
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    9:
      constraints: {T: float16 float32 float64}
  versions: [1, 9, 13]
MatMulInteger:
  inputs: A B a_zero_point? b_zero_point?
  outputs: Y
  types: {A: T1, B: T2, a_zero_point: T1, b_zero_point: T2, Y: int32}
  constraints: {T1: int8 uint8, T2: int8 uint8}
  versions: [10]
Max:
  inputs: data_0+
  outputs: max
  types: {data_0: T, max: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    12:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 8, 12, 13]
MaxPool:
  inputs: X
  outputs: Y Indices?
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, dilations: 'ints?', kernel_shape: ints, pads: 'ints?',
    storage_order: int = 0, strides: 'ints?'}
  types: {X: T, Y: T, Indices: int64}
  constraints: {T: bfloat16 float16 float32 float64 int8 uint8}
  before:
    22:
      constraints: {T: float16 float32 float64 int8 uint8}
    12:
      constraints: {T: float16 float32 float64}
    10:
      attributes: {ceil_mode: null, dilations: null}
    8:
      outputs: Y
      types: {X: T, Y: T}
      attributes: {storage_order: null}
  versions: [1, 8, 10, 11, 12, 22]
MaxRoiPool:
  inputs: X rois
  outputs: Y
  attributes: {pooled_shape: ints, spatial_scale: float = 1}
  types: {X: T, rois: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
MaxUnpool:
  inputs: X I output_shape?
  outputs: output
  attributes: {kernel_shape: ints, pads: 'ints?', strides: 'ints?'}
  types: {X: T1, I: int64, output_shape: int64, output: T1}
  constraints: {T1: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T1: float16 float32 float64}
  versions: [9, 11, 22]
Mean:
  inputs: data_0+
  outputs: mean
  types: {data_0: T, mean: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 8, 13]
MeanVarianceNormalization:
  inputs: X
  outputs: Y
  attributes: {axes: 'ints?', epsilon: float = 1e-09}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    29:
      attributes: {epsilon: null}
    13:
      constraints: {T: float16 float32 float64}
    9:
      inputs: input
      outputs: output
      types: {input: T, output: T}
      attributes: {across_channels: int = 0, normalize_variance: int = 1, axes: null}
  versions: [9, 13, 29]
  runtime: earlier
MelWeightMatrix:
  inputs: num_mel_bins dft_length sample_rate lower_edge_hertz upper_edge_hertz
  outputs: output
  attributes: {output_datatype: int = 1}
  types: {num_mel_bins: T1, dft_length: T1, sample_rate: T1, lower_edge_hertz: T2, upper_edge_hertz: T2, output: T3}
  constraints: {T1: int32 int64, T2: bfloat16 float16 float32 float64, T3: bfloat16 float16 float32 float64 int16 int32
      int64 int8 uint16 uint32 uint64 uint8}
  versions: [17]
MemcpyFromHost:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      int16 int32 int64 int8 sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
      sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(uint16)
      sequence(uint32) sequence(uint64) sequence(uint8) uint16 uint32 uint64 uint8}
  versions: [1]
  runtime: only
MemcpyToHost:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz
      int16 int32 int64 int8 sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
      sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(uint16)
      sequence(uint32) sequence(uint64) sequence(uint8) uint16 uint32 uint64 uint8}
  versions: [1]
  runtime: only
Min:
  inputs: data_0+
  outputs: min
  types: {data_0: T, min: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    12:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 8, 12, 13]
Mish:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [18, 22]
Mod:
  inputs: A B
  outputs: C
  attributes: {fmod: int = 0}
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [10, 13, 28]
Mul:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    14:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 13, 14]
MultilevelCropAndResize_TRT:
  inputs: boxes feature_map_0 feature_map_1 feature_map_2 feature_map_3
  outputs: patches
  attributes: {image_size: ints, plugin_version: string, pooled_size: int}
  types: {boxes: float32, feature_map_0: float32, feature_map_1: float32, feature_map_2: float32, feature_map_3: float32,
    patches: float32}
  versions: [1]
  runtime: only
Multinomial:
  inputs: input
  outputs: output
  attributes: {dtype: int = 6, sample_size: int = 1, seed: 'float?'}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 float16 float32 float64, T2: int32 int64}
  before:
    22:
      constraints: {T1: float16 float32 float64, T2: int32 int64}
  versions: [7, 22]
Neg:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
NegativeLogLikelihoodLoss:
  inputs: input target weight?
  outputs: loss
  attributes: {ignore_index: 'int?', reduction: string = "mean"}
  types: {input: T, target: Tind, weight: T, loss: T}
  constraints: {T: bfloat16 float16 float32 float64, Tind: int32 int64}
  before:
    22:
      constraints: {T: float16 float32 float64, Tind: int32 int64}
  versions: [12, 13, 22]
NonMaxSuppression:
  inputs: boxes scores max_output_boxes_per_class? iou_threshold? score_threshold?
  outputs: selected_indices
  attributes: {center_point_box: int = 0}
  types: {boxes: float32, scores: float32, max_output_boxes_per_class: int64, iou_threshold: float32, score_threshold: float32,
    selected_indices: int64}
  versions: [10, 11]
NonZero:
  inputs: X
  outputs: Y
  types: {X: T, Y: int64}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [9, 13]
Not:
  inputs: X
  outputs: Y
  types: {X: bool, Y: bool}
  versions: [1]
OneHot:
  inputs: indices depth values
  outputs: output
  attributes: {axis: int = -1}
  types: {indices: T1, depth: T2, values: T3, output: T3}
  constraints: {T1: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T2: float16 float32 float64
      int16 int32 int64 int8 uint16 uint32 uint64 uint8, T3: bfloat16 bool complex128 complex64 float16 float32 float64
      int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
  before:
    28:
      constraints: {T1: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T2: float16 float32
          float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8, T3: bool complex128 complex64 float16 float32 float64
          int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
  versions: [9, 11, 28]
Optional:
  inputs: input?
  outputs: output
  attributes: {type: 'type?'}
  types: {input: V, output: O}
  constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn
      float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 sequence(bfloat16) sequence(bool)
      sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64)
      sequence(float6e2m3) sequence(float6e3m2) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
      sequence(float8e8m0) sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8)
      sequence(string) sequence(uint16) sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
      string uint16 uint2 uint32 uint4 uint64 uint8, O: optional(bfloat16) optional(bool) optional(complex128) optional(complex64)
      optional(float16) optional(float32) optional(float4e2m1) optional(float64) optional(float6e2m3) optional(float6e3m2)
      optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz) optional(float8e8m0)
      optional(int16) optional(int2) optional(int32) optional(int4) optional(int64) optional(int8) optional(sequence(bfloat16))
      optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
      optional(sequence(float32)) optional(sequence(float4e2m1)) optional(sequence(float64)) optional(sequence(float6e2m3))
      optional(sequence(float6e3m2)) optional(sequence(float8e4m3fn)) optional(sequence(float8e4m3fnuz)) optional(sequence(float8e5m2))
      optional(sequence(float8e5m2fnuz)) optional(sequence(float8e8m0)) optional(sequence(int16)) optional(sequence(int2))
      optional(sequence(int32)) optional(sequence(int4)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
      optional(sequence(uint16)) optional(sequence(uint2)) optional(sequence(uint32)) optional(sequence(uint4)) optional(sequence(uint64))
      optional(sequence(uint8)) optional(string) optional(uint16) optional(uint2) optional(uint32) optional(uint4) optional(uint64)
      optional(uint8)}
  before:
    28:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 sequence(bool) sequence(complex128)
          sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64)
          sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8) string uint16
          uint32 uint64 uint8, O: optional(bool) optional(complex128) optional(complex64) optional(float16) optional(float32)
          optional(float64) optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bool)) optional(sequence(complex128))
          optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64))
          optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
          optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string)
          optional(uint16) optional(uint32) optional(uint64) optional(uint8)}
  versions: [15, 28]
OptionalGetElement:
  inputs: input
  outputs: output
  types: {input: O, output: V}
  constraints: {O: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn
      float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 optional(bfloat16) optional(bool)
      optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64)
      optional(float6e2m3) optional(float6e3m2) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz)
      optional(float8e8m0) optional(int16) optional(int2) optional(int32) optional(int4) optional(int64) optional(int8)
      optional(sequence(bfloat16)) optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64))
      optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float4e2m1)) optional(sequence(float64))
      optional(sequence(float6e2m3)) optional(sequence(float6e3m2)) optional(sequence(float8e4m3fn)) optional(sequence(float8e4m3fnuz))
      optional(sequence(float8e5m2)) optional(sequence(float8e5m2fnuz)) optional(sequence(float8e8m0)) optional(sequence(int16))
      optional(sequence(int2)) optional(sequence(int32)) optional(sequence(int4)) optional(sequence(int64)) optional(sequence(int8))
      optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint2)) optional(sequence(uint32)) optional(sequence(uint4))
      optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint2) optional(uint32)
      optional(uint4) optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64)
      sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64) sequence(float6e2m3) sequence(float6e3m2)
      sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz) sequence(float8e8m0)
      sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
      sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint2 uint32 uint4
      uint64 uint8, V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn
      float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 sequence(bfloat16) sequence(bool)
      sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64)
      sequence(float6e2m3) sequence(float6e3m2) sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz)
      sequence(float8e8m0) sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8)
      sequence(string) sequence(uint16) sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8)
      string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    28:
      constraints: {O: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float64) optional(int16) optional(int32) optional(int64)
          optional(int8) optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8, V: bool complex128 complex64
          float16 float32 float64 int16 int32 int64 int8 sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
          sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string)
          sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    18:
      constraints: {O: optional(bool) optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float64)
          optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bool)) optional(sequence(complex128))
          optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64))
          optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
          optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string)
          optional(uint16) optional(uint32) optional(uint64) optional(uint8), V: bool complex128 complex64 float16 float32
          float64 int16 int32 int64 int8 sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
  versions: [15, 18, 28]
OptionalHasElement:
  inputs: input?
  outputs: output
  types: {input: O, output: bool}
  constraints: {O: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float6e2m3 float6e3m2 float8e4m3fn
      float8e4m3fnuz float8e5m2 float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 optional(bfloat16) optional(bool)
      optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float4e2m1) optional(float64)
      optional(float6e2m3) optional(float6e3m2) optional(float8e4m3fn) optional(float8e4m3fnuz) optional(float8e5m2) optional(float8e5m2fnuz)
      optional(float8e8m0) optional(int16) optional(int2) optional(int32) optional(int4) optional(int64) optional(int8)
      optional(sequence(bfloat16)) optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64))
      optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float4e2m1)) optional(sequence(float64))
      optional(sequence(float6e2m3)) optional(sequence(float6e3m2)) optional(sequence(float8e4m3fn)) optional(sequence(float8e4m3fnuz))
      optional(sequence(float8e5m2)) optional(sequence(float8e5m2fnuz)) optional(sequence(float8e8m0)) optional(sequence(int16))
      optional(sequence(int2)) optional(sequence(int32)) optional(sequence(int4)) optional(sequence(int64)) optional(sequence(int8))
      optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint2)) optional(sequence(uint32)) optional(sequence(uint4))
      optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint2) optional(uint32)
      optional(uint4) optional(uint64) optional(uint8) sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64)
      sequence(float16) sequence(float32) sequence(float4e2m1) sequence(float64) sequence(float6e2m3) sequence(float6e3m2)
      sequence(float8e4m3fn) sequence(float8e4m3fnuz) sequence(float8e5m2) sequence(float8e5m2fnuz) sequence(float8e8m0)
      sequence(int16) sequence(int2) sequence(int32) sequence(int4) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
      sequence(uint2) sequence(uint32) sequence(uint4) sequence(uint64) sequence(uint8) string uint16 uint2 uint32 uint4
      uint64 uint8}
  before:
    28:
      constraints: {O: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 optional(bool) optional(complex128)
          optional(complex64) optional(float16) optional(float32) optional(float64) optional(int16) optional(int32) optional(int64)
          optional(int8) optional(sequence(bool)) optional(sequence(complex128)) optional(sequence(complex64)) optional(sequence(float16))
          optional(sequence(float32)) optional(sequence(float64)) optional(sequence(int16)) optional(sequence(int32))
          optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string)) optional(sequence(uint16)) optional(sequence(uint32))
          optional(sequence(uint64)) optional(sequence(uint8)) optional(string) optional(uint16) optional(uint32) optional(uint64)
          optional(uint8) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8) string uint16 uint32 uint64 uint8}
    18:
      inputs: input
      constraints: {O: optional(bool) optional(complex128) optional(complex64) optional(float16) optional(float32) optional(float64)
          optional(int16) optional(int32) optional(int64) optional(int8) optional(sequence(bool)) optional(sequence(complex128))
          optional(sequence(complex64)) optional(sequence(float16)) optional(sequence(float32)) optional(sequence(float64))
          optional(sequence(int16)) optional(sequence(int32)) optional(sequence(int64)) optional(sequence(int8)) optional(sequence(string))
          optional(sequence(uint16)) optional(sequence(uint32)) optional(sequence(uint64)) optional(sequence(uint8)) optional(string)
          optional(uint16) optional(uint32) optional(uint64) optional(uint8)}
  versions: [15, 18, 28]
Or:
  inputs: A B
  outputs: C
  types: {A: bool, B: bool, C: bool}
  before:
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7]
PRelu:
  inputs: X slope
  outputs: Y
  types: {X: T, slope: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    16:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    9:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 9, 16]
Pack:
  inputs: X
  outputs: Y
  attributes: {axis: int = -1, bits: 'int?', group_size: 'int?', output_type: int = 2, radix: 'int?'}
  types: {X: uint8, Y: TStorage}
  constraints: {TStorage: uint32 uint8}
  versions: [29]
Pad:
  inputs: data pads constant_value? axes?
  outputs: output
  attributes: {mode: string = "constant"}
  types: {data: T, pads: int64, constant_value: T, axes: Tind, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8, Tind: int32
      int64}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, Tind: int32
          int64}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, Tind: int32 int64}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8, Tind: int32 int64}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8, Tind: int32 int64}
    18:
      inputs: data pads constant_value?
      types: {data: T, pads: int64, constant_value: T, output: T}
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    11:
      inputs: data
      types: {data: T, output: T}
      constraints: {T: float16 float32 float64}
      attributes: {pads: ints, value: float = 0}
    2:
      attributes: {paddings: ints, pads: null}
  versions: [1, 2, 11, 13, 18, 19, 21, 23, 24, 25]
ParametricSoftplus:
  inputs: X
  outputs: Y
  attributes: {alpha: 'float?', beta: 'float?'}
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
Pow:
  inputs: X Y
  outputs: Z
  types: {X: T, Y: T1, Z: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64, T1: bfloat16 float16 float32 float64 int16 int32 int64
      int8 uint16 uint32 uint64 uint8}
  before:
    15:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64, T1: float16 float32 float64 int16 int32 int64 int8
          uint16 uint32 uint64 uint8}
    13:
      constraints: {T: float16 float32 float64 int32 int64, T1: float16 float32 float64 int16 int32 int64 int8 uint16
          uint32 uint64 uint8}
    12:
      types: {X: T, Y: T, Z: T}
      constraints: {T: float16 float32 float64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7, 12, 13, 15]
PyramidROIAlign_TRT:
  inputs: boxes feature_map_0 feature_map_1 feature_map_2 feature_map_3
  outputs: patches
  attributes: {plugin_version: string, pooled_size: int}
  types: {boxes: float32, feature_map_0: float32, feature_map_1: float32, feature_map_2: float32, feature_map_3: float32,
    patches: float32}
  versions: [1]
  runtime: only
QLinearConv:
  inputs: x x_scale x_zero_point w w_scale w_zero_point y_scale y_zero_point B?
  outputs: y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', pads: 'ints?',
    strides: 'ints?'}
  types: {x: T1, x_scale: float32, x_zero_point: T1, w: T2, w_scale: float32, w_zero_point: T2, y_scale: float32, y_zero_point: T3,
    B: int32, y: T3}
  constraints: {T1: int8 uint8, T2: int8 uint8, T3: int8 uint8}
  versions: [10]
QLinearMatMul:
  inputs: a a_scale a_zero_point b b_scale b_zero_point y_scale y_zero_point
  outputs: y
  types: {a: T1, a_scale: TS, a_zero_point: T1, b: T2, b_scale: TS, b_zero_point: T2, y_scale: TS, y_zero_point: T3, y: T3}
  constraints: {T1: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int8 uint8, TS: bfloat16 float16 float32, T2: float8e4m3fn
      float8e4m3fnuz float8e5m2 float8e5m2fnuz int8 uint8, T3: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int8
      uint8}
  before:
    21:
      types: {a: T1, a_scale: float32, a_zero_point: T1, b: T2, b_scale: float32, b_zero_point: T2, y_scale: float32,
        y_zero_point: T3, y: T3}
      constraints: {T1: int8 uint8, T2: int8 uint8, T3: int8 uint8}
  versions: [10, 21]
QuantizeLinear:
  inputs: x y_scale y_zero_point?
  outputs: y
  attributes: {axis: int = 1, block_size: int = 0, output_dtype: int = 0, precision: int = 0, saturate: int = 1}
  types: {x: T1, y_scale: T2, y_zero_point: T3, y: T3}
  constraints: {T1: bfloat16 float16 float32 int32, T2: bfloat16 float16 float32 float8e8m0 int32, T3: float4e2m1 float6e2m3
      float6e3m2 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int4 int8 uint16 uint2 uint4 uint8}
  before:
    28:
      constraints: {T1: bfloat16 float16 float32 int32, T2: bfloat16 float16 float32 float8e8m0 int32, T3: float4e2m1
          float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int2 int4 int8 uint16 uint2 uint4 uint8}
    25:
      constraints: {T1: bfloat16 float16 float32 int32, T2: bfloat16 float16 float32 float8e8m0 int32, T3: float4e2m1
          float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int4 int8 uint16 uint4 uint8}
    24:
      constraints: {T1: bfloat16 float16 float32 int32, T2: bfloat16 float16 float32 int32, T3: float4e2m1 float8e4m3fn
          float8e4m3fnuz float8e5m2 float8e5m2fnuz int16 int4 int8 uint16 uint4 uint8}
    23:
      types: {x: T1, y_scale: T1, y_zero_point: T2, y: T2}
      constraints: {T1: bfloat16 float16 float32 int32, T2: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int16
          int4 int8 uint16 uint4 uint8}
      attributes: {precision: null}
    21:
      constraints: {T1: bfloat16 float16 float32 int32, T2: float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int8
          uint8}
      attributes: {block_size: null, output_dtype: null}
    19:
      types: {x: T1, y_scale: float32, y_zero_point: T2, y: T2}
      constraints: {T1: float32 int32, T2: int8 uint8}
      attributes: {saturate: null}
    13:
      attributes: {axis: null}
  versions: [10, 13, 19, 21, 23, 24, 25, 28]
RMSNormalization:
  inputs: X scale
  outputs: Y
  attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  types: {X: T, scale: V, Y: V}
  constraints: {T: bfloat16 float16 float32 float64, V: bfloat16 float16 float32 float64}
  versions: [23]
RNN:
  inputs: X W R B? sequence_lens? initial_h?
  outputs: Y? Y_h?
  attributes: {activation_alpha: 'floats?', activation_beta: 'floats?', activations: 'strings?', clip: 'float?', direction: string
      = "forward", hidden_size: 'int?', layout: int = 0}
  types: {X: T, W: T, R: T, B: T, sequence_lens: int32, initial_h: T, Y: T, Y_h: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    14:
      attributes: {layout: null}
    7:
      attributes: {output_sequence: int = 0}
  versions: [1, 7, 14, 22]
RandomNormal:
  inputs: ''
  outputs: output
  attributes: {dtype: int = 1, mean: float = 0, scale: float = 1, seed: 'float?', shape: ints}
  types: {output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
RandomNormalLike:
  inputs: input
  outputs: output
  attributes: {dtype: 'int?', mean: float = 0, scale: float = 1, seed: 'float?'}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, T2: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
          uint64 uint8, T2: float16 float32 float64}
  versions: [1, 22]
RandomUniform:
  inputs: ''
  outputs: output
  attributes: {dtype: int = 1, high: float = 1, low: float = 0, seed: 'float?', shape: ints}
  types: {output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
RandomUniformLike:
  inputs: input
  outputs: output
  attributes: {dtype: 'int?', high: float = 1, low: float = 0, seed: 'float?'}
  types: {input: T1, output: T2}
  constraints: {T1: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, T2: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
          uint64 uint8, T2: float16 float32 float64}
  versions: [1, 22]
Range:
  inputs: start limit delta
  outputs: output
  attributes: {stash_type: int = 1}
  types: {start: T, limit: T, delta: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64}
  before:
    27:
      constraints: {T: float32 float64 int16 int32 int64}
      attributes: {stash_type: null}
  versions: [11, 27]
Reciprocal:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
ReduceL1:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18]
ReduceL2:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18]
ReduceLogSum:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    28:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18, 28]
ReduceLogSumExp:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    28:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18, 28]
ReduceMax:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
  before:
    20:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
    12:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 12, 13, 18, 20]
ReduceMean:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18]
ReduceMin:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 bool float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
  before:
    20:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 int8 uint32 uint64 uint8}
    12:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 12, 13, 18, 20]
ReduceProd:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18]
ReduceSum:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    13:
      inputs: data
      types: {data: T, reduced: T}
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
  versions: [1, 11, 13]
ReduceSumSquare:
  inputs: data axes?
  outputs: reduced
  attributes: {keepdims: int = 1, noop_with_empty_axes: int = 0}
  types: {data: T, axes: int64, reduced: T}
  constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
  before:
    18:
      inputs: data
      types: {data: T, reduced: T}
      attributes: {axes: 'ints?', noop_with_empty_axes: null}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1, 11, 13, 18]
RegexFullMatch:
  inputs: X
  outputs: Y
  attributes: {pattern: 'string?'}
  types: {X: string, Y: bool}
  versions: [20]
Relu:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8}
  before:
    14:
      constraints: {T: bfloat16 float16 float32 float64}
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13, 14]
Reshape:
  inputs: data shape
  outputs: reshaped
  attributes: {allowzero: int = 0}
  types: {data: T, shape: int64, reshaped: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    14:
      attributes: {allowzero: null}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    5:
      inputs: data
      types: {data: T, reshaped: T}
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?', shape: 'ints?'}
  versions: [1, 5, 13, 14, 19, 21, 23, 24, 25]
Resize:
  inputs: X roi? scales? sizes?
  outputs: Y
  attributes: {antialias: int = 0, axes: 'ints?', coordinate_transformation_mode: string = "half_pixel", cubic_coeff_a: float
      = -0.75, exclude_outside: int = 0, extrapolation_value: float = 0, keep_aspect_ratio_policy: string = "stretch",
    mode: string = "nearest", nearest_mode: string = "round_prefer_floor"}
  types: {X: T1, roi: T2, scales: float32, sizes: int64, Y: T1}
  constraints: {T1: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, T2: float16 float32 float64}
  before:
    18:
      attributes: {antialias: null, axes: null, keep_aspect_ratio_policy: null}
    13:
      inputs: X roi scales sizes?
      constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
          uint64 uint8, T2: float16 float32 float64}
    11:
      inputs: X scales
      types: {X: T, scales: float32, Y: T}
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
      attributes: {coordinate_transformation_mode: null, cubic_coeff_a: null, exclude_outside: null, extrapolation_value: null,
        nearest_mode: null}
  versions: [10, 11, 13, 18, 19]
ReverseSequence:
  inputs: input sequence_lens
  outputs: Y
  attributes: {batch_axis: int = 1, time_axis: int = 0}
  types: {input: T, sequence_lens: int64, Y: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    28:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [10, 28]
RoiAlign:
  inputs: X rois batch_indices
  outputs: Y
  attributes: {coordinate_transformation_mode: string = "half_pixel", mode: string = "avg", output_height: int = 1, output_width: int
      = 1, sampling_ratio: int = 0, spatial_scale: float = 1}
  types: {X: T1, rois: T1, batch_indices: int64, Y: T1}
  constraints: {T1: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T1: float16 float32 float64}
    16:
      attributes: {coordinate_transformation_mode: null}
  versions: [10, 16, 22]
RotaryEmbedding:
  inputs: X cos_cache sin_cache position_ids?
  outputs: Y
  attributes: {interleaved: int = 0, num_heads: 'int?', rotary_embedding_dim: int = 0}
  types: {X: T, cos_cache: T, sin_cache: T, position_ids: int64, Y: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [23]
Round:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [11, 22]
STFT:
  inputs: signal frame_step window? frame_length?
  outputs: output
  attributes: {onesided: int = 1}
  types: {signal: T1, frame_step: T2, window: T1, frame_length: T2, output: T1}
  constraints: {T1: bfloat16 float16 float32 float64, T2: int32 int64}
  versions: [17]
Scale:
  inputs: input
  outputs: output
  attributes: {scale: float = 1}
  types: {input: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
ScaledTanh:
  inputs: input
  outputs: output
  attributes: {alpha: 'float?', beta: 'float?'}
  types: {input: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  until: 10
  runtime: only
Scan:
  inputs: initial_state_and_scan_inputs+
  outputs: final_state_and_scan_outputs+
  attributes: {body: graph, num_scan_inputs: int, scan_input_axes: 'ints?', scan_input_directions: 'ints?', scan_output_axes: 'ints?',
    scan_output_directions: 'ints?'}
  types: {initial_state_and_scan_inputs: '*V', final_state_and_scan_outputs: '*V'}
  constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {V: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    16:
      constraints: {V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    9:
      inputs: sequence_lens? initial_state_and_scan_inputs+
      types: {sequence_lens: int64, initial_state_and_scan_inputs: '*V', final_state_and_scan_outputs: '*V'}
      attributes: {directions: 'ints?', scan_input_axes: null, scan_input_directions: null, scan_output_axes: null, scan_output_directions: null}
  versions: [8, 9, 11, 16, 19, 21, 23, 24, 25]
Scatter:
  inputs: data indices updates
  outputs: output
  attributes: {axis: int = 0}
  types: {data: T, indices: Tind, updates: T, output: T}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, Tind: int32 int64}
  versions: [9]
  until: 11
ScatterElements:
  inputs: data indices updates
  outputs: output
  attributes: {axis: int = 0, reduction: string = "none"}
  types: {data: T, indices: Tind, updates: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    16:
      attributes: {reduction: null}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8, Tind: int32 int64}
  versions: [11, 13, 16, 18, 29]
ScatterND:
  inputs: data indices updates
  outputs: output
  attributes: {reduction: string = "none"}
  types: {data: T, indices: Tind, updates: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    29:
      types: {data: T, indices: int64, updates: T, output: T}
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    16:
      attributes: {reduction: null}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [11, 13, 16, 18, 29]
Selu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1.673263, gamma: float = 1.050701}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {alpha: float = 1.6732, consumed_inputs: 'ints?', gamma: float = 1.0507}
  versions: [1, 6, 22]
SequenceAt:
  inputs: input_sequence position
  outputs: tensor
  types: {input_sequence: S, position: I, tensor: T}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8), I: int32 int64, T: bool complex128 complex64 float16 float32 float64 int16 int32
      int64 int8 string uint16 uint32 uint64 uint8}
  versions: [11]
SequenceConstruct:
  inputs: inputs+
  outputs: output_sequence
  types: {inputs: T, output_sequence: S}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8)}
  versions: [11]
SequenceEmpty:
  inputs: ''
  outputs: output
  attributes: {dtype: 'int?'}
  types: {output: S}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8)}
  versions: [11]
SequenceErase:
  inputs: input_sequence position?
  outputs: output_sequence
  types: {input_sequence: S, position: I, output_sequence: S}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8), I: int32 int64}
  versions: [11]
SequenceInsert:
  inputs: input_sequence tensor position?
  outputs: output_sequence
  types: {input_sequence: S, tensor: T, position: I, output_sequence: S}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8), T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string
      uint16 uint32 uint64 uint8, I: int32 int64}
  versions: [11]
SequenceLength:
  inputs: input_sequence
  outputs: length
  types: {input_sequence: S, length: int64}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8)}
  versions: [11]
SequenceMap:
  inputs: input_sequence additional_inputs*
  outputs: out_sequence+
  attributes: {body: graph}
  types: {input_sequence: S, additional_inputs: '*V', out_sequence: '*S'}
  constraints: {S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64)
      sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32)
      sequence(uint64) sequence(uint8), V: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 sequence(bool)
      sequence(complex128) sequence(complex64) sequence(float16) sequence(float32) sequence(float64) sequence(int16) sequence(int32)
      sequence(int64) sequence(int8) sequence(string) sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8)
      string uint16 uint32 uint64 uint8}
  versions: [17]
Shape:
  inputs: data
  outputs: shape
  attributes: {end: 'int?', start: int = 0}
  types: {data: T, shape: int64}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    15:
      attributes: {end: null, start: null}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 13, 15, 19, 21, 23, 24, 25]
Shrink:
  inputs: input
  outputs: output
  attributes: {bias: float = 0, lambd: float = 0.5}
  types: {input: T, output: T}
  constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [9]
Sigmoid:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Sign:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    13:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [9, 13]
SimplifiedLayerNormalization:
  inputs: X scale
  outputs: Y inv_std_var?
  attributes: {axis: int = -1, epsilon: float = 1e-05, stash_type: int = 1}
  types: {X: T, scale: V, Y: V, inv_std_var: U}
  constraints: {T: bfloat16 float16 float32 float64, V: bfloat16 float16 float32 float64, U: float32 float64}
  versions: [1]
  runtime: only
Sin:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Sinh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [9, 22]
Size:
  inputs: data
  outputs: size
  types: {data: T, size: int64}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int64 int8 string uint16 uint32 uint64 uint8}
    19:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 13, 19, 21, 23, 24, 25]
Slice:
  inputs: data starts ends axes? steps?
  outputs: output
  types: {data: T, starts: Tind, ends: Tind, axes: Tind, steps: Tind, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, Tind: int32 int64}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8, Tind: int32 int64}
    10:
      inputs: data
      types: {data: T, output: T}
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
      attributes: {axes: 'ints?', ends: ints, starts: ints}
  versions: [1, 10, 11, 13]
Softmax:
  inputs: input
  outputs: output
  attributes: {axis: int = -1}
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
      attributes: {axis: int = 1}
  versions: [1, 11, 13]
SoftmaxCrossEntropyLoss:
  inputs: scores labels weights?
  outputs: output log_prob?
  attributes: {ignore_index: 'int?', reduction: string = "mean"}
  types: {scores: T, labels: Tind, weights: T, output: T, log_prob: T}
  constraints: {T: bfloat16 float16 float32 float64, Tind: int32 int64}
  before:
    13:
      constraints: {T: float16 float32 float64, Tind: int32 int64}
  versions: [12, 13]
Softplus:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
Softsign:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [1, 22]
SpaceToDepth:
  inputs: input
  outputs: output
  attributes: {blocksize: int, mode: string = "DCR"}
  types: {input: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    28:
      attributes: {mode: null}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 13, 28]
Split:
  inputs: input split?
  outputs: outputs+
  attributes: {axis: int = 0, num_outputs: 'int?'}
  types: {input: T, split: int64, outputs: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    18:
      attributes: {num_outputs: null}
    13:
      inputs: input
      types: {input: T, outputs: T}
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
      attributes: {split: 'ints?'}
    2:
      inputs: input split?
      outputs: outputs...+
      types: {input: T, split: T, outputs...: T}
      constraints: {T: float16 float32 float64}
      attributes: {axis: 'int?'}
  versions: [1, 2, 11, 13, 18]
SplitToSequence:
  inputs: input split?
  outputs: output_sequence
  attributes: {axis: int = 0, keepdims: int = 1}
  types: {input: T, split: I, output_sequence: S}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8, I: int32 int64, S: sequence(bfloat16) sequence(bool) sequence(complex128) sequence(complex64) sequence(float16)
      sequence(float32) sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string)
      sequence(uint16) sequence(uint32) sequence(uint64) sequence(uint8)}
  before:
    24:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8, I: int32 int64, S: sequence(bool) sequence(complex128) sequence(complex64) sequence(float16) sequence(float32)
          sequence(float64) sequence(int16) sequence(int32) sequence(int64) sequence(int8) sequence(string) sequence(uint16)
          sequence(uint32) sequence(uint64) sequence(uint8)}
  versions: [11, 24]
Sqrt:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
Squeeze:
  inputs: data axes?
  outputs: squeezed
  types: {data: T, axes: int64, squeezed: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      inputs: data
      types: {data: T, squeezed: T}
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
      attributes: {axes: 'ints?'}
  versions: [1, 11, 13, 21, 23, 24, 25]
StringConcat:
  inputs: X Y
  outputs: Z
  types: {X: string, Y: string, Z: string}
  versions: [20]
StringNormalizer:
  inputs: X
  outputs: Y
  attributes: {case_change_action: string = "NONE", is_case_sensitive: int = 0, locale: 'string?', stopwords: 'strings?'}
  types: {X: string, Y: string}
  versions: [10]
StringSplit:
  inputs: X
  outputs: Y Z
  attributes: {delimiter: 'string?', maxsplit: 'int?'}
  types: {X: string, Y: string, Z: int64}
  versions: [20]
Sub:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    14:
      constraints: {T: bfloat16 float16 float32 float64 int32 int64 uint32 uint64}
    13:
      constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
    6:
      constraints: {T: float16 float32 float64}
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 7, 13, 14]
Sum:
  inputs: data_0+
  outputs: sum
  types: {data_0: T, sum: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 8, 13]
SwiGLU:
  inputs: A B
  outputs: Y
  attributes: {alpha: float = 1}
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [28]
Swish:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [24]
Tan:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [7, 22]
Tanh:
  inputs: input
  outputs: output
  types: {input: T, output: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    13:
      constraints: {T: float16 float32 float64}
    6:
      attributes: {consumed_inputs: 'ints?'}
  versions: [1, 6, 13]
TensorScatter:
  inputs: past_cache update write_indices?
  outputs: present_cache
  attributes: {axis: int = -2, mode: string = "linear"}
  types: {past_cache: T, update: T, write_indices: int64, present_cache: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
  versions: [24]
TfIdfVectorizer:
  inputs: X
  outputs: Y
  attributes: {max_gram_length: int, max_skip_count: int, min_gram_length: int, mode: string, ngram_counts: ints, ngram_indexes: ints,
    pool_int64s: 'ints?', pool_strings: 'strings?', weights: 'floats?'}
  types: {X: T, Y: float32}
  constraints: {T: int32 int64 string}
  versions: [9]
ThresholdedRelu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  before:
    22:
      constraints: {T: float16 float32 float64}
  versions: [10, 22]
  runtime: earlier
Tile:
  inputs: input repeats
  outputs: output
  types: {input: T, repeats: int64, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
    6:
      inputs: input tiles axis
      types: {input: T, tiles: T, axis: T, output: T}
      constraints: {T: float16 float32 float64}
  versions: [1, 6, 13]
TopK:
  inputs: X K
  outputs: Values Indices
  attributes: {axis: int = -1, largest: int = 1, sorted: int = 1}
  types: {X: T, K: int64, Values: T, Indices: int64}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  before:
    24:
      constraints: {T: float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
    11:
      constraints: {T: float16 float32 float64}
      attributes: {largest: null, sorted: null}
    10:
      inputs: X
      types: {X: T, Values: T, Indices: int64}
      attributes: {k: int}
  versions: [1, 10, 11, 24]
Transpose:
  inputs: data
  outputs: transposed
  attributes: {perm: 'ints?'}
  types: {data: T, transposed: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [1, 13, 21, 23, 24, 25]
Trilu:
  inputs: input k?
  outputs: output
  attributes: {upper: int = 1}
  types: {input: T, k: int64, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  versions: [14]
Unique:
  inputs: X
  outputs: Y indices? inverse_indices? counts?
  attributes: {axis: 'int?', sorted: int = 1}
  types: {X: T, Y: T, indices: int64, inverse_indices: int64, counts: int64}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    28:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [11, 28]
Unpack:
  inputs: X count
  outputs: Y
  attributes: {axis: int = -1, bits: 'int?', group_size: 'int?', radix: 'int?'}
  types: {X: TStorage, count: int64, Y: uint8}
  constraints: {TStorage: uint32 uint8}
  versions: [29]
Unsqueeze:
  inputs: data axes
  outputs: expanded
  types: {data: T, axes: int64, expanded: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz float8e5m2
      float8e5m2fnuz float8e8m0 int16 int2 int32 int4 int64 int8 string uint16 uint2 uint32 uint4 uint64 uint8}
  before:
    25:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz float8e8m0 int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    24:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float4e2m1 float64 float8e4m3fn float8e4m3fnuz
          float8e5m2 float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    23:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 float8e4m3fn float8e4m3fnuz float8e5m2
          float8e5m2fnuz int16 int32 int4 int64 int8 string uint16 uint32 uint4 uint64 uint8}
    21:
      constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16
          uint32 uint64 uint8}
    13:
      inputs: data
      types: {data: T, expanded: T}
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
      attributes: {axes: ints}
  versions: [1, 11, 13, 21, 23, 24, 25]
Upsample:
  inputs: X scales
  outputs: Y
  attributes: {mode: string = "nearest"}
  types: {X: T, scales: float32, Y: T}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8}
  before:
    9:
      inputs: X
      types: {X: T, Y: T}
      attributes: {scales: floats}
    7:
      constraints: {T: bool float16 float32 float64 int32 int64}
      attributes: {height_scale: float, width_scale: float, scales: null}
  versions: [1, 7, 9]
  until: 10
Where:
  inputs: condition X Y
  outputs: output
  types: {condition: bool, X: T, Y: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  before:
    16:
      constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
          uint8}
  versions: [9, 16]
Xor:
  inputs: A B
  outputs: C
  types: {A: bool, B: bool, C: bool}
  before:
    7:
      attributes: {axis: 'int?', broadcast: int = 0}
  versions: [1, 7]
ai.onnx.ml::ArrayFeatureExtractor:
  inputs: X Y
  outputs: Z
  types: {X: T, Y: int64, Z: T}
  constraints: {T: float32 float64 int32 int64 string}
  versions: [1]
ai.onnx.ml::Binarizer:
  inputs: X
  outputs: Y
  attributes: {threshold: float = 0}
  types: {X: T, Y: T}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::CastMap:
  inputs: X
  outputs: Y
  attributes: {cast_to: string = "TO_FLOAT", map_form: string = "DENSE", max_map: int = 1}
  types: {X: T1, Y: T2}
  constraints: {T1: 'map(int64,float32) map(int64,string)', T2: float32 int64 string}
  versions: [1]
ai.onnx.ml::CategoryMapper:
  inputs: X
  outputs: Y
  attributes: {cats_int64s: 'ints?', cats_strings: 'strings?', default_int64: int = -1, default_string: string = "_Unused"}
  types: {X: T1, Y: T2}
  constraints: {T1: int64 string, T2: int64 string}
  versions: [1]
ai.onnx.ml::DictVectorizer:
  inputs: X
  outputs: Y
  attributes: {int64_vocabulary: 'ints?', string_vocabulary: 'strings?'}
  types: {X: T1, Y: T2}
  constraints: {T1: 'map(int64,float32) map(int64,float64) map(int64,string) map(string,float32) map(string,float64) map(string,int64)',
    T2: float32 float64 int64 string}
  versions: [1]
ai.onnx.ml::FeatureVectorizer:
  inputs: X+
  outputs: Y
  attributes: {inputdimensions: 'ints?'}
  types: {X: T1, Y: float32}
  constraints: {T1: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::Imputer:
  inputs: X
  outputs: Y
  attributes: {imputed_value_floats: 'floats?', imputed_value_int64s: 'ints?', replaced_value_float: float = 0, replaced_value_int64: int
      = 0}
  types: {X: T, Y: T}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::LabelEncoder:
  inputs: X
  outputs: Y
  attributes: {default_float: float = -0, default_int64: int = -1, default_string: string = "_Unused", default_tensor: 'tensor?',
    keys_floats: 'floats?', keys_int64s: 'ints?', keys_strings: 'strings?', keys_tensor: 'tensor?', values_floats: 'floats?',
    values_int64s: 'ints?', values_strings: 'strings?', values_tensor: 'tensor?'}
  types: {X: T1, Y: T2}
  constraints: {T1: float32 float64 int16 int32 int64 string, T2: float32 float64 int16 int32 int64 string}
  before:
    4:
      constraints: {T1: float32 int64 string, T2: float32 int64 string}
      attributes: {default_tensor: null, keys_tensor: null, values_tensor: null}
    2:
      constraints: {T1: int64 string, T2: int64 string}
      attributes: {classes_strings: 'strings?', default_float: null, keys_floats: null, keys_int64s: null, keys_strings: null,
        values_floats: null, values_int64s: null, values_strings: null}
  versions: [1, 2, 4]
ai.onnx.ml::LinearClassifier:
  inputs: X
  outputs: Y Z
  attributes: {classlabels_ints: 'ints?', classlabels_strings: 'strings?', coefficients: floats, intercepts: 'floats?',
    multi_class: int = 0, post_transform: string = "NONE"}
  types: {X: T1, Y: T2, Z: float32}
  constraints: {T1: float32 float64 int32 int64, T2: int64 string}
  versions: [1]
ai.onnx.ml::LinearRegressor:
  inputs: X
  outputs: Y
  attributes: {coefficients: 'floats?', intercepts: 'floats?', post_transform: string = "NONE", targets: int = 1}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::Normalizer:
  inputs: X
  outputs: Y
  attributes: {norm: string = "MAX"}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::OneHotEncoder:
  inputs: X
  outputs: Y
  attributes: {cats_int64s: 'ints?', cats_strings: 'strings?', zeros: int = 1}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64 string}
  versions: [1]
ai.onnx.ml::SVMClassifier:
  inputs: X
  outputs: Y Z
  attributes: {classlabels_ints: 'ints?', classlabels_strings: 'strings?', coefficients: 'floats?', kernel_params: 'floats?',
    kernel_type: string = "LINEAR", post_transform: string = "NONE", prob_a: 'floats?', prob_b: 'floats?', rho: 'floats?',
    support_vectors: 'floats?', vectors_per_class: 'ints?'}
  types: {X: T1, Y: T2, Z: float32}
  constraints: {T1: float32 float64 int32 int64, T2: int64 string}
  versions: [1]
ai.onnx.ml::SVMRegressor:
  inputs: X
  outputs: Y
  attributes: {coefficients: 'floats?', kernel_params: 'floats?', kernel_type: string = "LINEAR", n_supports: int = 0,
    one_class: int = 0, post_transform: string = "NONE", rho: 'floats?', support_vectors: 'floats?'}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::Scaler:
  inputs: X
  outputs: Y
  attributes: {offset: 'floats?', scale: 'floats?'}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64}
  versions: [1]
ai.onnx.ml::TreeEnsemble:
  inputs: X
  outputs: Y
  attributes: {aggregate_function: int = 1, leaf_targetids: ints, leaf_weights: tensor, membership_values: 'tensor?',
    n_targets: 'int?', nodes_falseleafs: ints, nodes_falsenodeids: ints, nodes_featureids: ints, nodes_hitrates: 'tensor?',
    nodes_missing_value_tracks_true: 'ints?', nodes_modes: tensor, nodes_splits: tensor, nodes_trueleafs: ints, nodes_truenodeids: ints,
    post_transform: int = 0, tree_roots: ints}
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [5]
ai.onnx.ml::TreeEnsembleClassifier:
  inputs: X
  outputs: Y Z
  attributes: {base_values: 'floats?', base_values_as_tensor: 'tensor?', class_ids: 'ints?', class_nodeids: 'ints?', class_treeids: 'ints?',
    class_weights: 'floats?', class_weights_as_tensor: 'tensor?', classlabels_int64s: 'ints?', classlabels_strings: 'strings?',
    nodes_falsenodeids: 'ints?', nodes_featureids: 'ints?', nodes_hitrates: 'floats?', nodes_hitrates_as_tensor: 'tensor?',
    nodes_missing_value_tracks_true: 'ints?', nodes_modes: 'strings?', nodes_nodeids: 'ints?', nodes_treeids: 'ints?',
    nodes_truenodeids: 'ints?', nodes_values: 'floats?', nodes_values_as_tensor: 'tensor?', post_transform: string = "NONE"}
  types: {X: T1, Y: T2, Z: float32}
  constraints: {T1: float32 float64 int32 int64, T2: int64 string}
  before:
    3:
      attributes: {base_values_as_tensor: null, class_weights_as_tensor: null, nodes_hitrates_as_tensor: null, nodes_values_as_tensor: null}
  versions: [1, 3]
  until: 5
ai.onnx.ml::TreeEnsembleRegressor:
  inputs: X
  outputs: Y
  attributes: {aggregate_function: string = "SUM", base_values: 'floats?', base_values_as_tensor: 'tensor?', n_targets: 'int?',
    nodes_falsenodeids: 'ints?', nodes_featureids: 'ints?', nodes_hitrates: 'floats?', nodes_hitrates_as_tensor: 'tensor?',
    nodes_missing_value_tracks_true: 'ints?', nodes_modes: 'strings?', nodes_nodeids: 'ints?', nodes_treeids: 'ints?',
    nodes_truenodeids: 'ints?', nodes_values: 'floats?', nodes_values_as_tensor: 'tensor?', post_transform: string = "NONE",
    target_ids: 'ints?', target_nodeids: 'ints?', target_treeids: 'ints?', target_weights: 'floats?', target_weights_as_tensor: 'tensor?'}
  types: {X: T, Y: float32}
  constraints: {T: float32 float64 int32 int64}
  before:
    3:
      attributes: {base_values_as_tensor: null, nodes_hitrates_as_tensor: null, nodes_values_as_tensor: null, target_weights_as_tensor: null}
  versions: [1, 3]
  until: 5
ai.onnx.ml::ZipMap:
  inputs: X
  outputs: Z
  attributes: {classlabels_int64s: 'ints?', classlabels_strings: 'strings?'}
  types: {X: float32, Z: T}
  constraints: {T: 'sequence(map(int64,float32)) sequence(map(string,float32))'}
  versions: [1]
ai.onnx.preview.training::Adagrad:
  inputs: R T inputs+
  outputs: outputs+
  attributes: {decay_factor: float = 0, epsilon: float = 1e-06, norm_coefficient: float = 0}
  types: {R: T1, T: int64, inputs: '*T3', outputs: '*T3'}
  constraints: {T1: float32 float64, T3: float32 float64}
  versions: [1]
ai.onnx.preview.training::Adam:
  inputs: R T inputs+
  outputs: outputs+
  attributes: {alpha: float = 0.9, beta: float = 0.999, epsilon: float = 1e-06, norm_coefficient: float = 0, norm_coefficient_post: float
      = 0}
  types: {R: T1, T: int64, inputs: '*T3', outputs: '*T3'}
  constraints: {T1: float32 float64, T3: float32 float64}
  versions: [1]
ai.onnx.preview.training::Gradient:
  inputs: Inputs+
  outputs: Outputs+
  attributes: {xs: strings, y: string, zs: 'strings?'}
  types: {Inputs: '*T1', Outputs: '*T2'}
  constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, T2: float16 float32 float64}
  versions: [1]
ai.onnx.preview.training::Momentum:
  inputs: R T inputs+
  outputs: outputs+
  attributes: {alpha: float, beta: float, mode: string, norm_coefficient: float}
  types: {R: T1, T: int64, inputs: '*T3', outputs: '*T3'}
  constraints: {T1: float32 float64, T3: float32 float64}
  versions: [1]
ai.onnx.preview::FlexAttention:
  inputs: Q K V
  outputs: Y
  attributes: {prob_mod: 'graph?', scale: 'float?', score_mod: 'graph?', softmax_precision: 'int?'}
  types: {Q: T1, K: T1, V: T1, Y: T1}
  constraints: {T1: bfloat16 float16 float32 float64}
  versions: [1]
com.microsoft.nchwc::AveragePool:
  inputs: X
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, count_include_pad: int = 0, dilations: 'ints?', kernel_shape: ints,
    pads: 'ints?', strides: 'ints?'}
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::Conv:
  inputs: X W B? Sum?
  outputs: Y
  attributes: {activation: 'string?', activation_params: 'floats?', auto_pad: string = "NOTSET", dilations: 'ints?', group: int
      = 1, kernel_shape: 'ints?', pads: 'ints?', strides: 'ints?'}
  types: {X: float32, W: float32, B: float32, Sum: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::GlobalAveragePool:
  inputs: X
  outputs: Y
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::GlobalMaxPool:
  inputs: X
  outputs: Y
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::MaxPool:
  inputs: X
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, dilations: 'ints?', kernel_shape: ints, pads: 'ints?',
    storage_order: int = 0, strides: 'ints?'}
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::ReorderInput:
  inputs: X
  outputs: Y
  attributes: {channels_last: int = 0}
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::ReorderOutput:
  inputs: X
  outputs: Y
  attributes: {channels: int = 0, channels_last: int = 0}
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft.nchwc::Upsample:
  inputs: X
  outputs: Y
  attributes: {coordinate_transformation_mode: string = "asymmetric", mode: string = "nearest", scales: 'ints?'}
  types: {X: float32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft::Attention:
  inputs: input weights bias? mask_index? past? attention_bias? past_sequence_length?
  outputs: output present?
  attributes: {do_rotary: 'int?', mask_filter_value: 'float?', num_heads: int, past_present_share_buffer: 'int?', qkv_hidden_sizes: 'ints?',
    rotary_embedding_dim: 'int?', scale: 'float?', unidirectional: int = 0}
  types: {input: T, weights: T, bias: T, mask_index: int32, past: T, attention_bias: T, past_sequence_length: int32, output: T,
    present: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::AttnLSTM:
  inputs: X W R B? sequence_lens? initial_h? initial_c? P? QW? MW? V? M? memory_seq_lens? AW?
  outputs: Y? Y_h? Y_c?
  attributes: {activation_alpha: 'floats?', activation_beta: 'floats?', activations: 'strings?', clip: 'float?', direction: string
      = "forward", hidden_size: 'int?', input_forget: int = 0}
  types: {X: T, W: T, R: T, B: T, sequence_lens: int32, initial_h: T, initial_c: T, P: T, QW: T, MW: T, V: T, M: T, memory_seq_lens: int32,
    AW: T, Y: T, Y_h: T, Y_c: T}
  constraints: {T: float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BeamSearch:
  inputs: input_ids max_length min_length? num_beams num_return_sequences length_penalty? repetition_penalty? vocab_mask?
    prefix_vocab_mask? attention_mask? decoder_input_ids? logits_processor?
  outputs: sequences sequences_scores? scores?
  attributes: {decoder: graph, decoder_start_token_id: int = -1, early_stopping: int = 0, encoder: 'graph?', eos_token_id: int,
    init_decoder: 'graph?', model_type: int = 0, no_repeat_ngram_size: int = 0, pad_token_id: int, vocab_size: int = -1}
  types: {input_ids: F, max_length: int32, min_length: int32, num_beams: int32, num_return_sequences: int32, length_penalty: T,
    repetition_penalty: T, vocab_mask: int32, prefix_vocab_mask: int32, attention_mask: int32, decoder_input_ids: int32,
    logits_processor: int32, sequences: int32, sequences_scores: T, scores: T}
  constraints: {F: float16 float32 int32, T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::BiasAdd:
  inputs: X bias skip
  outputs: Y
  types: {X: T, bias: T, skip: T, Y: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::BiasDropout:
  inputs: data bias residual? ratio? training_mode?
  outputs: output mask?
  attributes: {seed: 'int?'}
  types: {data: T, bias: T, residual: T, ratio: T1, training_mode: bool, output: T, mask: bool}
  constraints: {T: bfloat16 float16 float32 float64, T1: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BiasGelu:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BiasSoftmax:
  inputs: data bias
  outputs: output
  attributes: {axis: int = 1, is_inner_broadcast: int}
  types: {data: T, bias: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BiasSplitGelu:
  inputs: X bias
  outputs: Y
  types: {X: T, bias: T, Y: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::BifurcationDetector:
  inputs: src_tokens cur_tokens prev_suffix_match_idx pred_tokens?
  outputs: tokens suffix_match_idx
  attributes: {max_ngram_size: int = 3, min_ngram_size: int = 1}
  types: {src_tokens: int64, cur_tokens: int64, prev_suffix_match_idx: int64, pred_tokens: int64, tokens: int64, suffix_match_idx: int64}
  versions: [1]
  runtime: only
com.microsoft::BitmaskBiasDropout:
  inputs: data bias residual? ratio? training_mode?
  outputs: output mask?
  attributes: {seed: 'int?'}
  types: {data: T, bias: T, residual: T, ratio: T1, training_mode: bool, output: T, mask: uint32}
  constraints: {T: bfloat16 float16 float32 float64, T1: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BitmaskDropout:
  inputs: data ratio? training_mode?
  outputs: output mask?
  attributes: {seed: 'int?'}
  types: {data: T, ratio: T1, training_mode: bool, output: T, mask: uint32}
  constraints: {T: bfloat16 float16 float32 float64, T1: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::BranchwiseRMSNorm:
  inputs: X scale?
  outputs: Y
  attributes: {epsilon: float = 1e-05, num_branches: int = 0}
  types: {X: T, scale: M, Y: T}
  constraints: {T: bfloat16 float16 float32, M: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::CDist:
  inputs: A B
  outputs: C
  attributes: {metric: string = "sqeuclidean"}
  types: {A: T, B: T, C: T}
  constraints: {T: float32 float64}
  versions: [1]
  runtime: only
com.microsoft::CausalConvWithState:
  inputs: input weight bias? past_state?
  outputs: output present_state state_update?
  attributes: {activation: string = "none", channels_last: int = 0, dilation: int = 1, input_channel_offset: int = 0,
    input_channels: int = 0, ndim: int = 1, state_channels_last: int = -1, state_length: int = 0, state_update_capacity: int
      = 0, state_window: int = 0}
  types: {input: T, weight: T, bias: T, past_state: T, output: T, present_state: T, state_update: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::ComplexMul:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::ComplexMulConj:
  inputs: A B
  outputs: C
  types: {A: T, B: T, C: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::ConvStateReplay:
  inputs: source_backing capture_backing destination_backing metadata
  outputs: destination_out
  types: {source_backing: T, capture_backing: T, destination_backing: T, metadata: int64, destination_out: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::ConvTransposeWithDynamicPads:
  inputs: X W Pads? B?
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', output_padding: 'ints?',
    strides: 'ints?'}
  types: {X: T, W: T, Pads: int64, B: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::CropAndResize:
  inputs: X rois batch_indices crop_size
  outputs: Y
  attributes: {extrapolation_value: float = 0, mode: string = "bilinear"}
  types: {X: T1, rois: T1, batch_indices: int32, crop_size: int32, Y: T1}
  constraints: {T1: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::DecoderAttention:
  inputs: query key q_weight kv_weight bias key_padding_mask? key_cache? value_cache? static_kv use_past has_layer_state
    has_key_padding_mask
  outputs: output new_key_cache? new_value_cache?
  attributes: {mask_filter_value: 'float?', num_heads: int}
  types: {query: T, key: T, q_weight: T, kv_weight: T, bias: T, key_padding_mask: bool, key_cache: T, value_cache: T,
    static_kv: bool, use_past: bool, has_layer_state: bool, has_key_padding_mask: bool, output: T, new_key_cache: T, new_value_cache: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DecoderMaskedMultiHeadAttention:
  inputs: query key? value? mask_index? attention_bias? past_key? past_value? past_sequence_length? beam_width? cache_indirection?
    bias?
  outputs: output present_key? present_value? qk?
  attributes: {mask_filter_value: 'float?', num_heads: int, output_qk: 'int?', past_present_share_buffer: 'int?', scale: 'float?'}
  types: {query: T, key: T, value: T, mask_index: int32, attention_bias: T, past_key: T, past_value: T, past_sequence_length: int32,
    beam_width: int32, cache_indirection: int32, bias: T, output: T, present_key: T, present_value: T, qk: QK}
  constraints: {T: float16 float32, QK: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DecoderMaskedSelfAttention:
  inputs: input weights bias mask_index? past attention_bias? past_sequence_length beam_width? cache_indirection?
  outputs: output present
  attributes: {do_rotary: 'int?', mask_filter_value: 'float?', num_heads: int, past_present_share_buffer: 'int?', scale: 'float?'}
  types: {input: T, weights: T, bias: T, mask_index: int32, past: T, attention_bias: T, past_sequence_length: int32, beam_width: int32,
    cache_indirection: int32, output: T, present: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DequantizeBFP:
  inputs: x shape strides
  outputs: y
  attributes: {bfp_type: int, block_dim: int = -1, dtype: int = 1}
  types: {x: uint8, shape: int64, strides: int64, y: T3}
  constraints: {T3: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DequantizeLinear:
  inputs: x x_scale x_zero_point?
  outputs: y
  attributes: {axis: 'int?'}
  types: {x: T1, x_scale: T2, x_zero_point: T1, y: T2}
  constraints: {T1: int16 int32 int4 int8 uint16 uint4 uint8, T2: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DequantizeWithOrder:
  inputs: input scale_input
  outputs: output
  attributes: {order_input: int, order_output: int, to: int}
  types: {input: int8, scale_input: float32, output: F}
  constraints: {F: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DynamicQuantizeLSTM:
  inputs: X W R B? sequence_lens? initial_h? initial_c? P? W_scale W_zero_point R_scale R_zero_point
  outputs: Y? Y_h? Y_c?
  attributes: {activation_alpha: 'floats?', activation_beta: 'floats?', activations: 'strings?', clip: 'float?', direction: string
      = "forward", hidden_size: 'int?', input_forget: int = 0}
  types: {X: float32, W: T2, R: T2, B: float32, sequence_lens: int32, initial_h: float32, initial_c: float32, P: float32,
    W_scale: float32, W_zero_point: T2, R_scale: float32, R_zero_point: T2, Y: float32, Y_h: float32, Y_c: float32}
  constraints: {T2: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::DynamicQuantizeMatMul:
  inputs: A B b_scale b_zero_point? bias?
  outputs: Y
  types: {A: float32, B: T2, b_scale: float32, b_zero_point: T2, bias: float32, Y: float32}
  constraints: {T2: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::DynamicSparseAttention:
  inputs: query key? value? past_key? past_value? auxiliary_key? auxiliary_value? selected_indices selected_counts seqlens_k
    total_sequence_length cos_cache? sin_cache? position_ids? q_norm_weight? k_norm_weight? head_sink? committed_length?
    key_scale? value_scale?
  outputs: output present_key? present_value? validation_status?
  attributes: {attention_mode: string = "selected_only", auxiliary_kv_shared: int = 0, do_rotary: int = 0, is_causal: int
      = 1, kv_num_heads: int, local_window_size: int = -1, num_heads: int, output_bf16: int = 0, qk_norm_epsilon: float
      = 1e-06, rotary_interleaved: int = 0, rotary_offset: int = 0, scale: 'float?', selected_kv_source: string = "main",
    smooth_softmax: int = 0}
  types: {query: TQuery, key: TQuery, value: TValue, past_key: TCache, past_value: TCache, auxiliary_key: T, auxiliary_value: T,
    selected_indices: int32, selected_counts: int32, seqlens_k: int32, total_sequence_length: int32, cos_cache: T, sin_cache: T,
    position_ids: int64, q_norm_weight: T, k_norm_weight: T, head_sink: T, committed_length: int32, key_scale: float32,
    value_scale: float32, output: T, present_key: TCache, present_value: TCache, validation_status: int32}
  constraints: {TQuery: bfloat16 float16 float32, TValue: bfloat16 float16 float32, TCache: bfloat16 float16 float32 int8,
    T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::DynamicTimeWarping:
  inputs: input
  outputs: output
  types: {input: float32, output: int32}
  versions: [1]
  runtime: only
com.microsoft::EPContext:
  inputs: inputs*
  outputs: outputs+
  attributes: {embed_mode: int = 1, ep_cache_context: 'string?', ep_sdk_version: 'string?', hardware_architecture: 'string?',
    main_context: int = 1, max_size: int = 0, notes: 'string?', onnx_model_filename: 'string?', partition_name: 'string?',
    source: 'string?'}
  types: {inputs: '*T', outputs: '*T'}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [1]
  runtime: only
com.microsoft::EmbedLayerNormalization:
  inputs: input_ids segment_ids? word_embedding position_embedding segment_embedding? gamma beta mask? position_ids?
  outputs: output mask_index? embedding_sum?
  attributes: {epsilon: float = 1e-12, mask_index_type: 'int?'}
  types: {input_ids: int32, segment_ids: int32, word_embedding: T, position_embedding: T, segment_embedding: T, gamma: T,
    beta: T, mask: int32, position_ids: int32, output: T, mask_index: int32, embedding_sum: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::EngramGate:
  inputs: key query value key_norm_scale query_norm_scale conv_norm_scale?
  outputs: output gated_value_normed?
  attributes: {epsilon: float = 1e-05}
  types: {key: T, query: T, value: T, key_norm_scale: T, query_norm_scale: T, conv_norm_scale: T, output: T, gated_value_normed: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::ExpandDims:
  inputs: X axis
  outputs: Y
  types: {X: T, axis: int32, Y: T}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8}
  versions: [1]
  runtime: only
com.microsoft::FastGelu:
  inputs: X bias?
  outputs: Y
  types: {X: T, bias: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::FusedConv:
  inputs: X W B? Z?
  outputs: Y
  attributes: {activation: 'string?', activation_params: 'floats?', auto_pad: string = "NOTSET", dilations: 'ints?', group: int
      = 1, kernel_shape: 'ints?', pads: 'ints?', strides: 'ints?'}
  types: {X: T, W: T, B: T, Z: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::FusedGemm:
  inputs: A B C?
  outputs: Y
  attributes: {activation: 'string?', activation_alpha: 'float?', activation_beta: 'float?', activation_gamma: 'float?',
    alpha: float = 1, beta: float = 1, transA: int = 0, transB: int = 0}
  types: {A: T, B: T, C: T, Y: T}
  constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1]
  runtime: only
com.microsoft::FusedMatMul:
  inputs: A B
  outputs: Y
  attributes: {alpha: float = 1, transA: int = 0, transB: int = 0, transBatchA: int = 0, transBatchB: int = 0}
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::FusedMatMulActivation:
  inputs: A B
  outputs: Y
  attributes: {activation: string, activation_alpha: 'float?', activation_axis: 'int?', activation_beta: 'float?', activation_gamma: 'float?',
    alpha: float = 1, transA: int = 0, transB: int = 0, transBatchA: int = 0, transBatchB: int = 0}
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::GatedAdd:
  inputs: X Y gate gate_weight?
  outputs: output
  types: {X: T, Y: T, gate: T, gate_weight: T, output: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GatedDeltaNet:
  inputs: query key? value? cu_seqlens? decay? beta? initial_state? a_log? dt_bias? capture_count? state_update_active?
  outputs: output final_state? state_update?
  attributes: {beta_activation: string = "none", chunk_size: int = 64, gate_activation: string = "none", gate_lower_bound: float
      = -5, qk_l2_norm: int = 0, scale: float = 0, state_update_capacity: int = 0, update_rule: string = "gated_delta"}
  types: {query: T, key: T, value: T, cu_seqlens: int32, decay: TG, beta: TG, initial_state: float32, a_log: float32,
    dt_bias: float32, capture_count: int32, state_update_active: int32, output: T, final_state: float32, state_update: float32}
  constraints: {T: bfloat16 float16 float32, TG: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GatedDeltaNetStateReplay:
  inputs: source_backing capsule_backing destination_backing metadata
  outputs: destination_out
  types: {source_backing: float32, capsule_backing: float32, destination_backing: float32, metadata: int64, destination_out: float32}
  versions: [1]
  runtime: only
com.microsoft::GatedRMSNorm:
  inputs: X scale gate
  outputs: Y
  attributes: {activation: string = "silu", epsilon: float = 1e-05}
  types: {X: T, scale: T, gate: T, Y: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GatedRelativePositionBias:
  inputs: query_layer query_bias rel_pos weight bias eco_a token_offset?
  outputs: output
  attributes: {num_heads: int}
  types: {query_layer: T, query_bias: T, rel_pos: T, weight: T, bias: T, eco_a: T, token_offset: int32, output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GatherBlockQuantized:
  inputs: data indices scales zero_points?
  outputs: output
  attributes: {bits: int = 4, block_size: int = 128, gather_axis: int = 0, quantize_axis: int = 1}
  types: {data: T1, indices: Tind, scales: T2, zero_points: T1, output: T2}
  constraints: {T1: float4e2m1 float8e4m3fn float8e4m3fnuz float8e5m2 float8e5m2fnuz int4 uint4 uint8, Tind: int32 int64,
    T2: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GatherND:
  inputs: data indices
  outputs: output
  types: {data: T, indices: Tind, output: T}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, Tind: int32 int64}
  versions: [1]
  runtime: only
com.microsoft::GatherPacked:
  inputs: data indices
  outputs: output
  attributes: {K: int, output_dtype: int = 16, packed_type: int}
  types: {data: uint8, indices: Tind, output: T2}
  constraints: {Tind: int32 int64, T2: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Gelu:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::GemmFastGelu:
  inputs: X W bias?
  outputs: Y
  types: {X: T, W: T, bias: T, Y: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GemmFloat8:
  inputs: A B C? scaleA? scaleB? scaleY?
  outputs: Y
  attributes: {activation: 'string?', alpha: float = 1, beta: float = 0, dtype: int = 1, transA: int = 0, transB: int
      = 0}
  types: {A: TA, B: TB, C: TC, scaleA: float32, scaleB: float32, scaleY: float32, Y: TR}
  constraints: {TA: bfloat16 float16 float32 float8e4m3fn float8e5m2, TB: bfloat16 float16 float32 float8e4m3fn float8e5m2,
    TC: bfloat16 float16 float32, TR: bfloat16 float16 float32 float8e4m3fn float8e5m2}
  versions: [1]
  runtime: only
com.microsoft::GemmaRotaryEmbedding:
  inputs: emb q q_rot k k_rot
  outputs: output1 output2
  types: {emb: float32, q: float16, q_rot: float16, k: float16, k_rot: float16, output1: float16, output2: float16}
  versions: [1]
  runtime: only
com.microsoft::GreedySearch:
  inputs: input_ids max_length min_length? repetition_penalty? vocab_mask? prefix_vocab_mask? attention_mask?
  outputs: sequences
  attributes: {decoder: graph, decoder_start_token_id: int = -1, encoder: 'graph?', eos_token_id: int, init_decoder: 'graph?',
    model_type: int = 0, no_repeat_ngram_size: int = 0, pad_token_id: int, vocab_size: int = -1}
  types: {input_ids: int32, max_length: int32, min_length: int32, repetition_penalty: float32, vocab_mask: int32, prefix_vocab_mask: int32,
    attention_mask: int32, sequences: int32}
  versions: [1]
  runtime: only
com.microsoft::GridSample:
  inputs: X Grid
  outputs: Y
  attributes: {align_corners: int = 0, mode: string = "bilinear", padding_mode: string = "zeros"}
  types: {X: T1, Grid: T1, Y: T2}
  constraints: {T1: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8, T2: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::GroupNorm:
  inputs: X gamma beta
  outputs: Y
  attributes: {activation: int, channels_last: int = 1, epsilon: float = 1e-05, groups: int}
  types: {X: T, gamma: M, beta: M, Y: T}
  constraints: {T: float16 float32, M: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::GroupQueryAttention:
  inputs: query key? value? past_key? past_value? seqlens_k total_sequence_length cos_cache? sin_cache? position_ids?
    attention_bias? head_sink? k_scale? v_scale? q_norm_weight? k_norm_weight? query_seqlens?
  outputs: output present_key? present_value? output_qk?
  attributes: {causal: int = 1, do_rotary: 'int?', k_norm_epsilon: 'float?', k_quant_type: string = "NONE", kv_cache_bit_width: 'int?',
    kv_num_heads: int, local_window_size: int = -1, num_heads: int, q_norm_epsilon: 'float?', qk_norm_epsilon: float =
      1e-06, qk_output: int = 0, rotary_interleaved: 'int?', scale: 'float?', sliding_window_cache: int = 0, smooth_softmax: int
      = -1, softcap: 'float?', v_quant_type: string = "NONE"}
  types: {query: T, key: T, value: T, past_key: T_CACHE, past_value: T_CACHE, seqlens_k: int32, total_sequence_length: int32,
    cos_cache: T, sin_cache: T, position_ids: int64, attention_bias: T, head_sink: T, k_scale: float32, v_scale: float32,
    q_norm_weight: T, k_norm_weight: T, query_seqlens: int32, output: T, present_key: T_CACHE, present_value: T_CACHE,
    output_qk: T}
  constraints: {T: bfloat16 float16 float32, T_CACHE: bfloat16 float16 float32 float8e4m3fn int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::HyperConnectionLowRankMix:
  inputs: streams norm_scale down_weight up_weight inject_weight prev_block_output? prev_post_gate?
  outputs: pre_output post_gate streams_out?
  attributes: {epsilon: float = 1e-05, gate_div: float = 1, gate_mul: float = 1, num_branches: int, reduction_scale: float
      = 1, silu_alpha: float = 1}
  types: {streams: T, norm_scale: T, down_weight: T, up_weight: T, inject_weight: T, prev_block_output: T, prev_post_gate: T,
    pre_output: T, post_gate: T, streams_out: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::HyperConnectionPostMix:
  inputs: streams block_output post_mix stream_mix?
  outputs: output
  attributes: {num_branches: int = 0}
  types: {streams: T, block_output: T, post_mix: M, stream_mix: M, output: T}
  constraints: {T: bfloat16 float16 float32, M: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::HyperConnectionPreMix:
  inputs: streams pre_mix
  outputs: output
  attributes: {num_branches: int = 0, reduction_scale: float = 1}
  types: {streams: T, pre_mix: M, output: T}
  constraints: {T: bfloat16 float16 float32, M: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Inverse:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::Irfft:
  inputs: X
  outputs: Y
  attributes: {normalized: int = 0, onesided: int = 1, signal_ndim: int}
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::IsAllFinite:
  inputs: input+
  outputs: output
  attributes: {isinf_only: int = 0, isnan_only: int = 0}
  types: {input: V, output: bool}
  constraints: {V: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::LinearAttention:
  inputs: query key value past_state? decay? beta?
  outputs: output present_state
  attributes: {chunk_size: int = 64, kv_num_heads: int, q_num_heads: int, scale: float = 0, state_window: int = 0, update_rule: string
      = "gated_delta"}
  types: {query: T, key: T, value: T, past_state: S, decay: T, beta: T, output: T, present_state: S}
  constraints: {T: bfloat16 float16 float32, S: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::LinearAttentionGate:
  inputs: a dt_bias decay_scale b?
  outputs: decay beta?
  types: {a: T, dt_bias: float32, decay_scale: float32, b: T, decay: T, beta: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::LongformerAttention:
  inputs: input weight bias mask global_weight global_bias global
  outputs: output
  attributes: {num_heads: int, window: int}
  types: {input: T, weight: T, bias: T, mask: T, global_weight: T, global_bias: T, global: int32, output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MRotaryEmbedding:
  inputs: input position_ids cos_cache sin_cache
  outputs: output
  attributes: {interleaved: 'int?', is_packed_batching: 'int?', mrope_layout: 'int?', mrope_section: ints, num_heads: 'int?',
    rotary_embedding_dim: 'int?', scale: 'float?'}
  types: {input: T, position_ids: int64, cos_cache: T, sin_cache: T, output: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Mamba2Verify:
  inputs: projection conv_state ssm_state conv_weight conv_bias dt_bias A_negative D norm_weight state_row
  outputs: Y conv_snapshots ssm_snapshots xbc? readout?
  attributes: {d_state: int = 128, epsilon: float = 1e-05, head_dim: int = 64, heads: int, n_groups: int, time_step_min: float
      = 0.001}
  types: {projection: bfloat16, conv_state: bfloat16, ssm_state: float32, conv_weight: bfloat16, conv_bias: bfloat16,
    dt_bias: float32, A_negative: float32, D: float32, norm_weight: float32, state_row: int32, Y: bfloat16, conv_snapshots: bfloat16,
    ssm_snapshots: float32, xbc: bfloat16, readout: float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulBlockQuantizedFp4Weight:
  inputs: A B weight_scale weight_scale_2 input_scale? bias?
  outputs: Y
  attributes: {block_size: int = 16}
  types: {A: T, B: uint8, weight_scale: uint8, weight_scale_2: float32, input_scale: float32, bias: T, Y: T}
  constraints: {T: bfloat16 float16}
  versions: [1]
  runtime: only
com.microsoft::MatMulBlockQuantizedFp8Weight:
  inputs: A B b_scale a_scale? bias?
  outputs: Y
  attributes: {block_size: int = 128}
  types: {A: T, B: float8e4m3fn, b_scale: float32, a_scale: float32, bias: T, Y: T}
  constraints: {T: bfloat16 float16}
  versions: [1]
  runtime: only
com.microsoft::MatMulBnb4:
  inputs: A B absmax
  outputs: Y
  attributes: {K: int, N: int, block_size: int, quant_type: int, training_mode: int = 0, transB: int = 1}
  types: {A: T1, B: uint8, absmax: T1, Y: T1}
  constraints: {T1: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulFpQ4:
  inputs: A B B_shape
  outputs: Y
  attributes: {blk_quant_type: int = 1}
  types: {A: float32, B: uint8, B_shape: int64, Y: float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulInteger16:
  inputs: A B
  outputs: Y
  types: {A: T1, B: T2, Y: T3}
  constraints: {T1: int16 uint16, T2: int16 uint16, T3: int32 uint32}
  versions: [1]
  runtime: only
com.microsoft::MatMulIntegerToFloat:
  inputs: A B a_scale b_scale a_zero_point? b_zero_point? bias?
  outputs: Y
  types: {A: T1, B: T2, a_scale: T3, b_scale: T3, a_zero_point: T1, b_zero_point: T2, bias: T3, Y: T3}
  constraints: {T1: int8 uint8, T2: int8 uint8, T3: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulNBits:
  inputs: A B scales zero_points? g_idx? bias?
  outputs: Y
  attributes: {K: int, N: int, accuracy_level: int = 0, bits: int = 4, block_size: int, weight_prepacked: int = 0}
  types: {A: T1, B: uint8, scales: T1, zero_points: T3, g_idx: int32, bias: T1, Y: T1}
  constraints: {T1: bfloat16 float16 float32, T3: bfloat16 float16 float32 uint8}
  versions: [1]
  runtime: only
com.microsoft::MatMulNBitsMlp:
  inputs: A skip? norm_scale? gate_B gate_scales gate_bias? up_B up_scales up_bias?
  outputs: Y input_skip_bias_sum?
  attributes: {K: int, N: int, accuracy_level: int = 0, activation: string, bits: int = 4, block_size: int, epsilon: float
      = 1e-05}
  types: {A: T1, skip: T1, norm_scale: T1, gate_B: uint8, gate_scales: T1, gate_bias: T1, up_B: uint8, up_scales: T1,
    up_bias: T1, Y: T1, input_skip_bias_sum: T1}
  constraints: {T1: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulNBitsQLoRA:
  inputs: X W scales lora_A lora_A_scales lora_B lora_B_scales
  outputs: Y
  attributes: {K: int, N: int, accuracy_level: int = 0, bits: int = 4, block_size: int = 32, lora_bits: int = 8, lora_block_size: int
      = 32}
  types: {X: T, W: uint8, scales: T, lora_A: uint8, lora_A_scales: T, lora_B: uint8, lora_B_scales: T, Y: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulNBitsQkv:
  inputs: A skip? norm_scale q_B q_scales q_bias? k_B k_scales k_bias? v_B v_scales v_bias?
  outputs: Q K V input_skip_bias_sum?
  attributes: {K: int, Nkv: int, Nq: int, accuracy_level: int = 0, bits: int = 4, block_size: int, epsilon: float = 1e-06}
  types: {A: T1, skip: T1, norm_scale: T1, q_B: uint8, q_scales: T1, q_bias: T1, k_B: uint8, k_scales: T1, k_bias: T1,
    v_B: uint8, v_scales: T1, v_bias: T1, Q: T1, K: T1, V: T1, input_skip_bias_sum: T1}
  constraints: {T1: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MatMulPacked:
  inputs: A B global_scale?
  outputs: Y
  attributes: {K: int, N: int, activation_type: string = "none", packed_type: int}
  types: {A: T1, B: uint8, global_scale: float32, Y: T1}
  constraints: {T1: bfloat16 float16}
  versions: [1]
  runtime: only
com.microsoft::MaxpoolWithMask:
  inputs: X M
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", kernel_shape: 'ints?', pads: 'ints?', storage_order: int = 0, strides: 'ints?'}
  types: {X: float32, M: int32, Y: float32}
  versions: [1]
  runtime: only
com.microsoft::MoE:
  inputs: input router_probs fc1_experts_weights fc1_experts_bias? fc2_experts_weights fc2_experts_bias? fc3_experts_weights?
    fc3_experts_bias?
  outputs: output
  attributes: {activation_alpha: float = 1, activation_beta: float = 0, activation_type: string = "relu", k: int = 1,
    normalize_routing_weights: int = 0, swiglu_fusion: int = 0, swiglu_limit: 'float?', swiglu_limit_after_activation: int
      = 0, use_sparse_mixer: int = 0}
  types: {input: T, router_probs: T, fc1_experts_weights: T, fc1_experts_bias: T, fc2_experts_weights: T, fc2_experts_bias: T,
    fc3_experts_weights: T, fc3_experts_bias: T, output: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MoEGroupRouter:
  inputs: logits expert_bias projection_weight?
  outputs: router_probs? selection_scores? router_weights?
  attributes: {group_topk: int = 2, n_group: int = 1, router_sentinel: float = -10000, top_k: int, topk_group: int = 1}
  types: {logits: T, expert_bias: float32, projection_weight: T, router_probs: T, selection_scores: float32, router_weights: float32}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MoEPacked:
  inputs: input router_probs gate_experts_weights up_experts_weights? down_experts_weights router_weights?
  outputs: output
  attributes: {activation_type: string = "swiglu", down_type: int, gate_type: int, k: int = 1, normalize_routing_weights: int
      = 1, routed_scaling_factor: float = 1, routing_epsilon: float = 0, up_type: int = -1}
  types: {input: T, router_probs: TR, gate_experts_weights: uint8, up_experts_weights: uint8, down_experts_weights: uint8,
    router_weights: TR, output: T}
  constraints: {T: bfloat16 float16, TR: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MulInteger:
  inputs: A A_zero_point? B B_zero_point?
  outputs: C
  types: {A: T, A_zero_point: T, B: T, B_zero_point: T, C: int32}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::MultiHeadAttention:
  inputs: query key? value? bias? key_padding_mask? attention_bias? past_key? past_value? past_sequence_length? cache_indirection?
  outputs: output present_key? present_value? qk?
  attributes: {mask_filter_value: 'float?', num_heads: int, scale: 'float?', unidirectional: int = 0}
  types: {query: T, key: T, value: T, bias: T, key_padding_mask: int32, attention_bias: T, past_key: T, past_value: T,
    past_sequence_length: int32, cache_indirection: int32, output: T, present_key: T, present_value: T, qk: QK}
  constraints: {T: bfloat16 float16 float32, QK: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::MurmurHash3:
  inputs: X
  outputs: Y
  attributes: {positive: int = 1, seed: int = 0}
  types: {X: T1, Y: T2}
  constraints: {T1: float32 float64 int32 int64 string uint32 uint64, T2: int32 uint32}
  versions: [1]
  runtime: only
com.microsoft::NGramHashMapping:
  inputs: input_ids multipliers vocab_sizes past_ids? head_offsets? eos_token_id? segment_ids?
  outputs: hash_ids present_ids?
  attributes: {max_ngram_size: int, n_head_per_ngram: int, pad_id: int, reset_on_eos: int = 0}
  types: {input_ids: M, multipliers: M, vocab_sizes: M, past_ids: M, head_offsets: M, eos_token_id: M, segment_ids: int32,
    hash_ids: M, present_ids: M}
  constraints: {M: int32 int64}
  versions: [1]
  runtime: only
com.microsoft::NGramRepeatBlock:
  inputs: input_ids scores
  outputs: scores_out
  attributes: {ngram_size: int}
  types: {input_ids: int64, scores: float32, scores_out: float32}
  versions: [1]
  runtime: only
com.microsoft::NhwcConv:
  inputs: X W B?
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", dilations: 'ints?', group: int = 1, kernel_shape: 'ints?', pads: 'ints?',
    strides: 'ints?'}
  types: {X: T, W: T, B: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::NhwcFusedConv:
  inputs: X W B? Z?
  outputs: Y
  attributes: {activation: 'string?', activation_params: 'floats?', auto_pad: string = "NOTSET", dilations: 'ints?', group: int
      = 1, kernel_shape: 'ints?', pads: 'ints?', strides: 'ints?'}
  types: {X: T, W: T, B: T, Z: T, Y: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::NhwcMaxPool:
  inputs: x
  outputs: y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, dilations: 'ints?', kernel_shape: ints, pads: 'ints?',
    strides: 'ints?'}
  types: {x: T, y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::PackedAttention:
  inputs: input weights bias token_offset cumulative_sequence_length attention_bias?
  outputs: output
  attributes: {num_heads: int, qkv_hidden_sizes: 'ints?', scale: 'float?'}
  types: {input: T, weights: T, bias: T, token_offset: int32, cumulative_sequence_length: int32, attention_bias: T, output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::PackedMultiHeadAttention:
  inputs: query key? value? bias? token_offset cumulative_sequence_length attention_bias?
  outputs: output
  attributes: {mask_filter_value: 'float?', num_heads: int, scale: 'float?'}
  types: {query: T, key: T, value: T, bias: T, token_offset: int32, cumulative_sequence_length: int32, attention_bias: T,
    output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::PackedSparseAttentionIndexer:
  inputs: query key? query_norm_weight key_norm_weight cos_cache sin_cache cumulative_sequence_lengths past_sequence_lengths
    gate? position_bias? head_weights? position_ids? past_key_state past_kv_buffer past_gate_buffer? past_state_lengths
    state_update_capture_count? state_update_active? indexshare_mode? merged_indices? merged_counts? merged_status?
  outputs: selected_indices selected_counts present_key_state present_kv_buffer present_gate_buffer? present_state_lengths
    state_update? indexshare_status? state_status?
  attributes: {compress_ratio: int, epsilon: float = 1e-06, head_weight_scale: 'float?', index_topk: 'int?', indexshare_state_policy: string
      = "default", max_output_entries: int = 0, policy_mode: string, scale: 'float?', state_capacity: int, state_update_capacity: int
      = 0, token_budget: 'int?'}
  types: {query: T, key: T, query_norm_weight: T, key_norm_weight: T, cos_cache: T, sin_cache: T, cumulative_sequence_lengths: int32,
    past_sequence_lengths: int32, gate: T, position_bias: T, head_weights: T, position_ids: int64, past_key_state: T_KEY,
    past_kv_buffer: T, past_gate_buffer: T, past_state_lengths: int32, state_update_capture_count: int32, state_update_active: int32,
    indexshare_mode: int32, merged_indices: int32, merged_counts: int32, merged_status: int32, selected_indices: int32,
    selected_counts: int32, present_key_state: T_KEY, present_kv_buffer: T, present_gate_buffer: T, present_state_lengths: int32,
    state_update: T, indexshare_status: int32, state_status: int32}
  constraints: {T: bfloat16 float16 float32, T_KEY: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::PackedSparseAttentionIndexerMerge:
  inputs: base_indices base_counts base_row_indices range_starts? range_ends? additional_indices? additional_counts?
  outputs: selected_indices selected_counts status
  attributes: {max_output_entries: int, policy_mode: string}
  types: {base_indices: int32, base_counts: int32, base_row_indices: int32, range_starts: int32, range_ends: int32, additional_indices: int32,
    additional_counts: int32, selected_indices: int32, selected_counts: int32, status: int32}
  versions: [1]
  runtime: only
com.microsoft::Pad:
  inputs: data pads value?
  outputs: output
  attributes: {mode: string = "constant"}
  types: {data: T, pads: int64, value: T, output: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::PagedAttention:
  inputs: query key? value? key_cache value_cache? cumulative_sequence_length past_seqlens block_table cos_cache? sin_cache?
    slot_mapping? head_sink? q_norm_weight? k_norm_weight? k_scale? v_scale? attention_metadata?
  outputs: output key_cache_out? value_cache_out?
  attributes: {do_rotary: 'int?', is_causal: int = 1, k_cache_dtype: string = "", k_quant_type: string = "NONE", kv_cache_layout: string
      = "SEPARATE", kv_num_heads: int, local_window_size: int = -1, num_heads: int, qk_norm_epsilon: 'float?', rotary_interleaved: 'int?',
    rotary_offset: 'int?', scale: 'float?', softcap: 'float?', v_cache_dtype: string = "", v_head_size: 'int?', v_quant_type: string
      = "NONE"}
  types: {query: T, key: T, value: T, key_cache: T_CACHE, value_cache: T_CACHE, cumulative_sequence_length: int32, past_seqlens: int32,
    block_table: int32, cos_cache: T, sin_cache: T, slot_mapping: int32, head_sink: T, q_norm_weight: T, k_norm_weight: T,
    k_scale: float32, v_scale: float32, attention_metadata: int32, output: T, key_cache_out: T_CACHE, value_cache_out: T_CACHE}
  constraints: {T: bfloat16 float16, T_CACHE: bfloat16 float16 float8e4m3fn int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QAttention:
  inputs: input weight bias input_scale weight_scale mask_index? input_zero_point? weight_zero_point? past?
  outputs: output present?
  attributes: {do_rotary: 'int?', mask_filter_value: 'float?', num_heads: int, past_present_share_buffer: 'int?', scale: 'float?',
    unidirectional: int = 0}
  types: {input: T1, weight: T2, bias: T3, input_scale: T3, weight_scale: T3, mask_index: int32, input_zero_point: T1,
    weight_zero_point: T2, past: T3, output: T3, present: T3}
  constraints: {T1: int8 uint8, T2: int8 uint8, T3: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::QEmbedLayerNormalization:
  inputs: input_ids segment_ids? word_embedding_quant position_embedding_quant segment_embedding? gamma_quant beta_quant
    mask? word_embedding_scale position_embedding_scale segment_embedding_scale? gamma_scale beta_scale word_embedding_zero_point
    position_embedding_zero_point segment_embedding_zero_point? gamma_zero_point beta_zero_point
  outputs: layernorm_out mask_index_out
  attributes: {epsilon: float = 1e-12}
  types: {input_ids: int32, segment_ids: int32, word_embedding_quant: T2, position_embedding_quant: T2, segment_embedding: T2,
    gamma_quant: T2, beta_quant: T2, mask: int32, word_embedding_scale: float32, position_embedding_scale: float32, segment_embedding_scale: float32,
    gamma_scale: float32, beta_scale: float32, word_embedding_zero_point: T2, position_embedding_zero_point: T2, segment_embedding_zero_point: T2,
    gamma_zero_point: T2, beta_zero_point: T2, layernorm_out: float32, mask_index_out: int32}
  constraints: {T2: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QGemm:
  inputs: A a_scale a_zero_point B b_scale b_zero_point C? y_scale? y_zero_point?
  outputs: Y
  attributes: {alpha: float = 1, transA: int = 0, transB: int = 0}
  types: {A: TA, a_scale: float32, a_zero_point: TA, B: TB, b_scale: float32, b_zero_point: TB, C: int32, y_scale: float32,
    y_zero_point: TYZ, Y: TY}
  constraints: {TA: int8 uint8, TB: int8 uint8, TYZ: int8 uint8, TY: float32 int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearAdd:
  inputs: A A_scale A_zero_point? B B_scale B_zero_point? C_scale C_zero_point?
  outputs: C
  types: {A: T, A_scale: float32, A_zero_point: T, B: T, B_scale: float32, B_zero_point: T, C_scale: float32, C_zero_point: T,
    C: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearAveragePool:
  inputs: X x_scale x_zero_point? y_scale y_zero_point?
  outputs: Y
  attributes: {auto_pad: string = "NOTSET", ceil_mode: int = 0, channels_last: int = 0, count_include_pad: int = 0, kernel_shape: ints,
    pads: 'ints?', strides: 'ints?'}
  types: {X: T, x_scale: float32, x_zero_point: T, y_scale: float32, y_zero_point: T, Y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearConcat:
  inputs: Y_scale Y_zero_point inputs+
  outputs: Y
  attributes: {axis: int}
  types: {Y_scale: float32, Y_zero_point: T8, inputs: '*TV', Y: T8}
  constraints: {T8: int8 uint8, TV: float32 int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearConv:
  inputs: x x_scale x_zero_point w w_scale w_zero_point y_scale y_zero_point B?
  outputs: y
  attributes: {auto_pad: string = "NOTSET", channels_last: int = 0, dilations: 'ints?', group: int = 1, kernel_shape: 'ints?',
    pads: 'ints?', strides: 'ints?'}
  types: {x: T1, x_scale: float32, x_zero_point: T1, w: T2, w_scale: float32, w_zero_point: T2, y_scale: float32, y_zero_point: T3,
    B: int32, y: T3}
  constraints: {T1: int8 uint8, T2: int8 uint8, T3: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearGlobalAveragePool:
  inputs: X x_scale x_zero_point y_scale y_zero_point
  outputs: Y
  attributes: {channels_last: int = 0}
  types: {X: T, x_scale: float32, x_zero_point: T, y_scale: float32, y_zero_point: T, Y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearLeakyRelu:
  inputs: X X_scale X_zero_point? Y_scale Y_zero_point?
  outputs: Y
  attributes: {alpha: float = 0.01}
  types: {X: T, X_scale: float32, X_zero_point: T, Y_scale: float32, Y_zero_point: T, Y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearMul:
  inputs: A A_scale A_zero_point? B B_scale B_zero_point? C_scale C_zero_point?
  outputs: C
  types: {A: T, A_scale: float32, A_zero_point: T, B: T, B_scale: float32, B_zero_point: T, C_scale: float32, C_zero_point: T,
    C: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearReduceMean:
  inputs: data data_scale data_zero_point? reduced_scale reduced_zero_point?
  outputs: reduced
  attributes: {axes: ints, keepdims: int}
  types: {data: T, data_scale: float32, data_zero_point: T, reduced_scale: float32, reduced_zero_point: T, reduced: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearSigmoid:
  inputs: X X_scale X_zero_point? Y_scale Y_zero_point?
  outputs: Y
  types: {X: T, X_scale: float32, X_zero_point: T, Y_scale: float32, Y_zero_point: T, Y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearSoftmax:
  inputs: X X_scale x_zero_point? y_scale y_zero_point
  outputs: Y
  attributes: {axis: int = -1, opset: int}
  types: {X: T, X_scale: float32, x_zero_point: T, y_scale: float32, y_zero_point: T, Y: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QLinearWhere:
  inputs: condition X x_scale x_zero_point Y y_scale y_zero_point z_scale z_zero_point
  outputs: Z
  types: {condition: bool, X: T, x_scale: float32, x_zero_point: T, Y: T, y_scale: float32, y_zero_point: T, z_scale: float32,
    z_zero_point: T, Z: T}
  constraints: {T: int8 uint8}
  versions: [1]
  runtime: only
com.microsoft::QMoE:
  inputs: input router_probs fc1_experts_weights fc1_scales? fc1_experts_bias? fc2_experts_weights fc2_scales? fc2_experts_bias?
    fc3_experts_weights? fc3_scales? fc3_experts_bias? fc1_zero_points? fc2_zero_points? fc3_zero_points? router_weights?
    fc1_global_scale? fc2_global_scale? fc1_act_scale? fc2_act_scale? fc1_act_block_scale? fc2_act_block_scale?
  outputs: output
  attributes: {accuracy_level: int = 0, activation_alpha: float = 1, activation_beta: float = 0, activation_type: string
      = "relu", block_size: 'int?', expert_weight_bits: int = 4, fc1_expert_weight_bits: 'int?', fc2_expert_weight_bits: 'int?',
    fc3_expert_weight_bits: 'int?', k: int = 1, normalize_routing_weights: int = 0, quant_type: string = "int", swiglu_fusion: int
      = 0, swiglu_limit: 'float?', swiglu_limit_after_activation: int = 0, use_sparse_mixer: int = 0, weights_prepacked: int
      = -1}
  types: {input: T, router_probs: T, fc1_experts_weights: T1, fc1_scales: T2, fc1_experts_bias: T, fc2_experts_weights: T1,
    fc2_scales: T2, fc2_experts_bias: T, fc3_experts_weights: T1, fc3_scales: T2, fc3_experts_bias: T, fc1_zero_points: T1,
    fc2_zero_points: T1, fc3_zero_points: T1, router_weights: T, fc1_global_scale: float32, fc2_global_scale: float32,
    fc1_act_scale: float32, fc2_act_scale: float32, fc1_act_block_scale: T2, fc2_act_block_scale: T2, output: T}
  constraints: {T: bfloat16 float16 float32, T1: float8e4m3fn uint8, T2: bfloat16 float16 float32 float8e4m3fn float8e8m0}
  versions: [1]
  runtime: only
com.microsoft::QOrderedAttention:
  inputs: input scale_input scale_Q_gemm scale_K_gemm scale_V_gemm Q_weight K_weight V_weight scale_Q_weight scale_K_weight
    scale_V_weight Q_bias K_bias V_bias scale_QKT_gemm? scale_QKT_softmax? scale_values_gemm mask_index? past? attention_bias?
  outputs: output
  attributes: {num_heads: int, order_input: int, order_output: int, order_weight: int, qkv_hidden_sizes: 'ints?', unidirectional: int
      = 0}
  types: {input: int8, scale_input: float32, scale_Q_gemm: float32, scale_K_gemm: float32, scale_V_gemm: float32, Q_weight: int8,
    K_weight: int8, V_weight: int8, scale_Q_weight: float32, scale_K_weight: float32, scale_V_weight: float32, Q_bias: float32,
    K_bias: float32, V_bias: float32, scale_QKT_gemm: float32, scale_QKT_softmax: float32, scale_values_gemm: float32,
    mask_index: int32, past: int8, attention_bias: float32, output: int8}
  versions: [1]
  runtime: only
com.microsoft::QOrderedGelu:
  inputs: X scale_X scale_Y
  outputs: Y
  attributes: {order_X: 'int?', order_Y: 'int?'}
  types: {X: int8, scale_X: float32, scale_Y: float32, Y: int8}
  versions: [1]
  runtime: only
com.microsoft::QOrderedLayerNormalization:
  inputs: X scale_X scale B? scale_Y
  outputs: Y
  attributes: {axis: int = -1, epsilon: float = 1e-05, order_X: int = 1, order_Y: int = 1}
  types: {X: int8, scale_X: float32, scale: F, B: F, scale_Y: float32, Y: int8}
  constraints: {F: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::QOrderedLongformerAttention:
  inputs: input scale_input weight scale_weight bias scale_bias scale_qkv_gemm mask global_weight scale_global_weight
    global_bias scale_global_gemm global scale_output
  outputs: output
  attributes: {num_heads: int, order_global_weight: int, order_input: int, order_output: int, order_weight: int, window: int}
  types: {input: int8, scale_input: float32, weight: int8, scale_weight: float32, bias: float32, scale_bias: float32,
    scale_qkv_gemm: float32, mask: float16, global_weight: int8, scale_global_weight: float32, global_bias: float32, scale_global_gemm: float32,
    global: int32, scale_output: float32, output: int8}
  versions: [1]
  runtime: only
com.microsoft::QOrderedMatMul:
  inputs: A scale_A B scale_B scale_Y bias? C? scale_C?
  outputs: Y
  attributes: {order_A: int, order_B: int, order_Y: int}
  types: {A: int8, scale_A: float32, B: int8, scale_B: float32, scale_Y: float32, bias: float32, C: int8, scale_C: float32,
    Y: int8}
  versions: [1]
  runtime: only
com.microsoft::QuantizeBFP:
  inputs: x
  outputs: y shape strides
  attributes: {bfp_type: int, block_dim: int = -1}
  types: {x: T1, y: uint8, shape: int64, strides: int64}
  constraints: {T1: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::QuantizeLinear:
  inputs: x y_scale y_zero_point?
  outputs: y
  attributes: {axis: 'int?'}
  types: {x: T1, y_scale: T1, y_zero_point: T2, y: T2}
  constraints: {T1: float16 float32, T2: int16 int4 int8 uint16 uint4 uint8}
  versions: [1]
  runtime: only
com.microsoft::QuantizeWithOrder:
  inputs: input scale_input
  outputs: output
  attributes: {order_input: int, order_output: int}
  types: {input: F, scale_input: float32, output: int8}
  constraints: {F: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::QuickGelu:
  inputs: X
  outputs: Y
  attributes: {alpha: float = 1.702}
  types: {X: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::RMSNormRotary:
  inputs: X scale position_ids cosine sine prefill_numerics?
  outputs: Y normalized_fp32?
  attributes: {epsilon: float = 1e-06, flatten_batch: int = 0, input_start: int = 0, input_width: int = 0, output_fp16: int
      = 0, rotary_embedding_dim: int, use_fp32_arithmetic: int = 1}
  types: {X: T, scale: float32, position_ids: int64, cosine: TCos, sine: TCos, prefill_numerics: int32, Y: TOut, normalized_fp32: float32}
  constraints: {T: bfloat16 float16, TCos: bfloat16 float32, TOut: bfloat16 float16}
  versions: [1]
  runtime: only
com.microsoft::Range:
  inputs: start limit delta?
  outputs: Y
  types: {start: T, limit: T, delta: T, Y: T}
  constraints: {T: float32 float64 int16 int32 int64}
  versions: [1]
  runtime: only
com.microsoft::ReduceSumInteger:
  inputs: data
  outputs: reduced
  attributes: {axes: ints, keepdims: int}
  types: {data: T1, reduced: T2}
  constraints: {T1: int8 uint8, T2: int32 uint32}
  versions: [1]
  runtime: only
com.microsoft::RelativePositionBias:
  inputs: bias_table query_length key_length
  outputs: output
  attributes: {is_bidirectional: int = 0, max_distance: int}
  types: {bias_table: T, query_length: int64, key_length: int64, output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::RemovePadding:
  inputs: input sequence_token_count
  outputs: output token_offset cumulated_seq_len max_seq_len
  types: {input: T, sequence_token_count: int32, output: T, token_offset: int32, cumulated_seq_len: int32, max_seq_len: int32}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::RestorePadding:
  inputs: input token_offset
  outputs: output
  types: {input: T, token_offset: int32, output: T}
  constraints: {T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Rfft:
  inputs: X
  outputs: Y
  attributes: {normalized: int = 0, onesided: int = 1, signal_ndim: int = 1}
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::RotaryEmbedding:
  inputs: input position_ids cos_cache sin_cache
  outputs: output
  attributes: {interleaved: 'int?', is_packed_batching: 'int?', num_heads: 'int?', rotary_embedding_dim: 'int?', scale: 'float?'}
  types: {input: T, position_ids: int64, cos_cache: T, sin_cache: T, output: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::RouterGateUpProj:
  inputs: X W
  outputs: router activated
  attributes: {activation: string = "swiglu", activation_alpha: float = 1, activation_beta: float = 0, limit: float =
      0, router_size: int}
  types: {X: T, W: T, router: T, activated: T}
  constraints: {T: bfloat16 float16}
  versions: [1]
  runtime: only
com.microsoft::SampleOp:
  inputs: X
  outputs: Y
  types: {X: T, Y: T}
  constraints: {T: float16 float32 float64 int32 int64 uint32 uint64}
  versions: [1]
  runtime: only
com.microsoft::Sampling:
  inputs: input_ids max_length min_length? repetition_penalty? vocab_mask? prefix_vocab_mask? attention_mask? presence_mask?
    seed?
  outputs: sequences filtered_logits?
  attributes: {custom: int = 0, decoder: graph, decoder_start_token_id: int = -1, encoder: 'graph?', eos_token_id: int,
    filter_value: float = -1e+20, init_decoder: 'graph?', min_tokens_to_keep: int = 0, model_type: int = 0, no_repeat_ngram_size: int
      = 0, pad_token_id: int, presence_penalty: float = 0, temperature: float = 1, top_p: float = 0, vocab_size: int =
      -1}
  types: {input_ids: int32, max_length: int32, min_length: int32, repetition_penalty: float32, vocab_mask: int32, prefix_vocab_mask: int32,
    attention_mask: int32, presence_mask: int32, seed: int32, sequences: int32, filtered_logits: float32}
  versions: [1]
  runtime: only
com.microsoft::ScaledSiLU:
  inputs: X scale?
  outputs: Y
  attributes: {alpha: float = 1}
  types: {X: T, scale: M, Y: T}
  constraints: {T: bfloat16 float16 float32, M: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::SkipGroupNorm:
  inputs: X gamma beta skip bias?
  outputs: Y S?
  attributes: {activation: int, channels_last: int = 1, epsilon: float = 1e-05, groups: int}
  types: {X: T, gamma: M, beta: M, skip: T, bias: T, Y: T, S: T}
  constraints: {T: float16 float32, M: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::SkipLayerNormalization:
  inputs: input skip gamma beta? bias?
  outputs: output mean? inv_std_var? input_skip_bias_sum?
  attributes: {epsilon: float = 1e-12}
  types: {input: T, skip: T, gamma: T, beta: T, bias: T, output: T, mean: float32, inv_std_var: float32, input_skip_bias_sum: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::SkipSimplifiedLayerNormalization:
  inputs: input skip gamma bias?
  outputs: output mean? inv_std_var? input_skip_bias_sum?
  attributes: {epsilon: float = 1e-12}
  types: {input: T, skip: T, gamma: T, bias: T, output: T, mean: float32, inv_std_var: float32, input_skip_bias_sum: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Snpe:
  inputs: inputs+
  outputs: outputs+
  attributes: {DLC: string, notes: 'string?', snpe_version: 'string?', target_device: 'string?'}
  types: {inputs: T, outputs: T}
  constraints: {T: float32 uint16 uint8}
  versions: [1]
  runtime: only
com.microsoft::SparseAttention:
  inputs: query key? value? past_key past_value block_row_indices block_col_indices total_sequence_length key_total_sequence_lengths
    cos_cache? sin_cache?
  outputs: output present_key present_value
  attributes: {do_rotary: 'int?', kv_num_heads: int, num_heads: int, rotary_interleaved: 'int?', scale: 'float?', sparse_block_size: int}
  types: {query: T, key: T, value: T, past_key: T, past_value: T, block_row_indices: int32, block_col_indices: int32,
    total_sequence_length: int32, key_total_sequence_lengths: int32, cos_cache: T, sin_cache: T, output: T, present_key: T,
    present_value: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::SparseAttentionIndexer:
  inputs: query key? query_norm_weight key_norm_weight cos_cache sin_cache mask? past_key gate? position_bias? head_weights?
    position_ids? past_sequence_length? past_proj_buffer?
  outputs: selected_indices present_key present_proj_buffer?
  attributes: {compress_ratio: int, epsilon: float = 1e-06, head_weight_scale: 'float?', index_topk: 'int?', policy_mode: string,
    scale: 'float?', token_budget: 'int?'}
  types: {query: T, key: T, query_norm_weight: T, key_norm_weight: T, cos_cache: T, sin_cache: T, mask: int64, past_key: T,
    gate: T, position_bias: T, head_weights: T, position_ids: int64, past_sequence_length: int32, past_proj_buffer: T,
    selected_indices: int32, present_key: T, present_proj_buffer: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::SparsePagedAttention:
  inputs: query key? value? key_cache value_cache cumulative_sequence_length past_seqlens block_table slot_mapping? selected_indices
    selected_counts auxiliary_key? auxiliary_value? auxiliary_lengths? cos_cache? sin_cache? head_sink? q_norm_weight?
    k_norm_weight? k_scale? v_scale? attention_metadata?
  outputs: output key_cache_out? value_cache_out?
  attributes: {attention_mode: string = "selected_only", auxiliary_cache_layout: string = "contiguous", auxiliary_kv_shared: int
      = 0, do_rotary: int = 0, is_causal: int = 1, k_quant_type: string = "NONE", kv_num_heads: int, local_window_size: int
      = -1, num_heads: int, qk_norm_epsilon: float = 1e-06, rotary_interleaved: int = 0, rotary_offset: int = 0, scale: 'float?',
    selected_kv_source: string = "main", softcap: 'float?', v_quant_type: string = "NONE"}
  types: {query: T, key: T, value: T, key_cache: T_CACHE, value_cache: T_CACHE, cumulative_sequence_length: int32, past_seqlens: int32,
    block_table: int32, slot_mapping: int32, selected_indices: int32, selected_counts: int32, auxiliary_key: T, auxiliary_value: T,
    auxiliary_lengths: int32, cos_cache: T, sin_cache: T, head_sink: T, q_norm_weight: T, k_norm_weight: T, k_scale: float32,
    v_scale: float32, attention_metadata: int32, output: T, key_cache_out: T_CACHE, value_cache_out: T_CACHE}
  constraints: {T: bfloat16 float16, T_CACHE: bfloat16 float16 int8}
  versions: [1]
  runtime: only
com.microsoft::SparseToDenseMatMul:
  inputs: A B
  outputs: Y
  attributes: {alpha: float = 1, transA: int = 0, transB: int = 0}
  types: {A: T, B: T1, Y: T1}
  constraints: {T: sparse_tensor(float32) sparse_tensor(float64) sparse_tensor(int32) sparse_tensor(int64) sparse_tensor(uint32)
      sparse_tensor(uint64), T1: float32 float64 int32 int64 uint32 uint64}
  versions: [1]
  runtime: only
com.microsoft::SpeculativePrefixCommit:
  inputs: next_tokens input_ids status ctl ctx_commit prefixes ptrs
  outputs: head_c updated_ctl updated_ctx_commit
  attributes: {head_rows: int = 8}
  types: {next_tokens: int64, input_ids: int64, status: int32, ctl: int64, ctx_commit: int64, prefixes: int64, ptrs: int64,
    head_c: int32, updated_ctl: int64, updated_ctx_commit: int64}
  versions: [1]
  runtime: only
com.microsoft::SwiGLU:
  inputs: gate up?
  outputs: output
  attributes: {activation_alpha: float = 1, activation_beta: float = 0, limit: float = 0, round_activation: int = 0}
  types: {gate: T, up: T, output: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::Tokenizer:
  inputs: X
  outputs: Y
  attributes: {mark: int, mincharnum: int, pad_value: string, separators: 'strings?', tokenexp: 'string?'}
  types: {X: string, Y: string}
  versions: [1]
  runtime: only
com.microsoft::TorchEmbedding:
  inputs: weight indices padding_idx? scale_grad_by_freq?
  outputs: Y
  types: {weight: T, indices: int64, padding_idx: int64, scale_grad_by_freq: bool, Y: T}
  constraints: {T: bfloat16 float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [1]
  runtime: only
com.microsoft::TransposeMatMul:
  inputs: A B
  outputs: Y
  attributes: {alpha: float = 1, transA: int = 0, transB: int = 0}
  types: {A: T, B: T, Y: T}
  constraints: {T: bfloat16 float16 float32 float64}
  versions: [1]
  runtime: only
com.microsoft::Trilu:
  inputs: X k?
  outputs: Y
  attributes: {upper: int = 1}
  types: {X: T, k: int64, Y: T}
  constraints: {T: bfloat16 bool float16 float32 float64 int16 int32 int64 int8 uint16 uint32 uint64 uint8}
  versions: [1]
  runtime: only
com.microsoft::UnfoldTensor:
  inputs: input
  outputs: output
  attributes: {dim: int = -1, size: int, step: int = 1}
  types: {input: T, output: T}
  constraints: {T: bfloat16 bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32
      uint64 uint8}
  versions: [1]
  runtime: only
com.microsoft::Unique:
  inputs: x
  outputs: y idx counts
  types: {x: T, y: T, idx: int64, counts: int64}
  constraints: {T: bool complex128 complex64 float16 float32 float64 int16 int32 int64 int8 string uint16 uint32 uint64
      uint8}
  versions: [1]
  runtime: only
com.microsoft::VarlenCausalConvWithState:
  inputs: input weight cumulative_sequence_length bias? initial_state capture_count? kernel_delta? previous_mask?
  outputs: output final_state state_update?
  attributes: {activation: string = "none", delta_offset: int = 0, dilation: int = 1, group_size: int = 1, state_update_capacity: int
      = 0}
  types: {input: T, weight: T, cumulative_sequence_length: int32, bias: T, initial_state: T, capture_count: int32, kernel_delta: T,
    previous_mask: T, output: T, final_state: T, state_update: T}
  constraints: {T: bfloat16 float16 float32}
  versions: [1]
  runtime: only
com.microsoft::VarlenNGramHashMapping:
  inputs: input_ids multipliers vocab_sizes cumulative_sequence_length past_ids? head_offsets? eos_token_id? segment_ids?
    past_segment_ids? capture_count?
  outputs: hash_ids present_ids? present_segment_ids? state_update?
  attributes: {max_ngram_size: int, n_head_per_ngram: int, pad_id: int, reset_on_eos: int = 0, state_update_capacity: int
      = 0}
  types: {input_ids: M, multipliers: M, vocab_sizes: M, cumulative_sequence_length: int32, past_ids: M, head_offsets: M,
    eos_token_id: M, segment_ids: int32, past_segment_ids: int32, capture_count: int32, hash_ids: M, present_ids: M, present_segment_ids: int32,
    state_update: M}
  constraints: {M: int32 int64}
  versions: [1]
  runtime: only
com.microsoft::WhisperBeamSearch:
  inputs: input_ids max_length min_length? num_beams num_return_sequences length_penalty? repetition_penalty? vocab_mask?
    prefix_vocab_mask? attention_mask? decoder_input_ids? logits_processor? cross_qk_layer_head? extra_decoding_ids? temperature?
  outputs: sequences sequences_scores? scores? cross_qk? non_speech_probs?
  attributes: {beginning_timestamp_token_id: 'int?', decoder: graph, decoder_output_cross_qk: 'int?', decoder_start_token_id: int
      = -1, early_stopping: int = 0, encoder: 'graph?', eos_token_id: int, init_decoder: 'graph?', model_type: int = 2,
    no_repeat_ngram_size: int = 0, no_speech_token_id: 'int?', no_timestamps_token_id: 'int?', pad_token_id: int, start_of_lm_token_id: 'int?',
    transcribe_token_id: 'int?', translate_token_id: 'int?', vocab_size: int = -1}
  types: {input_ids: F, max_length: int32, min_length: int32, num_beams: int32, num_return_sequences: int32, length_penalty: T,
    repetition_penalty: T, vocab_mask: int32, prefix_vocab_mask: int32, attention_mask: int32, decoder_input_ids: int32,
    logits_processor: int32, cross_qk_layer_head: int32, extra_decoding_ids: int32, temperature: T, sequences: int32,
    sequences_scores: T, scores: T, cross_qk: float32, non_speech_probs: T}
  constraints: {F: float16 float32 int32, T: float16 float32}
  versions: [1]
  runtime: only
com.microsoft::WordConvEmbedding:
  inputs: Sequence W B C
  outputs: Y
  attributes: {char_embedding_size: 'int?', conv_window_size: 'int?', embedding_size: 'int?'}
  types: {Sequence: int32, W: float32, B: float32, C: float32, Y: float32}
  versions: [1]
  runtime: only
