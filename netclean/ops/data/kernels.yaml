# Generated from real releases by tools/update_kernels.py. Corrections belong in the overlay.
# A kernel lists its allowed types for each group of inputs and outputs. A range such as "14-" has no upper bound.
# `bodies` lists the types for which the op has no kernel, but loads through its function body.
Abs:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: &t001 [float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
      uint8]}
Acos:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32]}
Acosh:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Add:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.20.1, in0 in1 out0: &t018 [float32, float64, int32, int64]}
  - {opsets: 7-13, releases: 1.21.1-, in0 in1 out0: &t017 [float32, float64, int32, int64, uint32, uint64]}
  - {opsets: 14-, releases: 1.21.1-, in0 in1 out0: *t001}
Affine:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
AffineGrid:
  releases: 1.17.3-
  kernels:
  - {opsets: 20-, releases: 1.17.3-, in0 out0: [float32, float64], in1: [int64]}
  bodies:
  - {opsets: 20-, releases: 1.17.3-, in0 out0: [float16], in1: [int64]}
And:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1: [bool], out0: [bool]}
ArgMax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-10, releases: 1.16.3-1.19.2, in0: &t041 [float32, int32, int8, uint8]}
  - {opsets: 1-, releases: 1.20.1-, in0: &t002 [float32, float64, int32, int64, int8, uint8]}
  - {opsets: 11-, releases: 1.16.3-1.19.2, in0: [float32, float64, int32, int8, uint8]}
ArgMin:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-10, releases: 1.16.3-1.19.2, in0: [float32, int32]}
  - {opsets: 1-, releases: 1.20.1-, in0: *t002}
  - {opsets: 11-, releases: 1.16.3-1.19.2, in0: [float32, float64, int32]}
Asin:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32]}
Asinh:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Atan:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32]}
Atanh:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Attention:
  releases: 1.23.2-
  kernels:
  - {opsets: 23-, releases: 1.23.2-1.31.1, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: [bool,
      float16]}
  - {opsets: 23-, releases: 1.23.2-1.31.1, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: [bool,
      float32]}
  - {opsets: 23-24, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: [bool, float16]}
  - {opsets: 23-24, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: [bool, float32]}
  bodies:
  - {opsets: 23-, releases: 1.23.2-1.23.2, in0 in1 in4 out0 out1 out3: [float64], in2 in5 out2: [float64], in3: [bool,
      float32]}
  - {opsets: 23-23, releases: 1.24.4-, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: [bfloat16,
      float16, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]}
  - {opsets: 23-23, releases: 1.24.4-, in0 in1 in4 out0 out1 out3: [float64], in2 in5 out2: [float64], in3: &t004 [bfloat16,
      bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]}
  - {opsets: 23-23, releases: 1.31.1-, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: [bfloat16,
      float32, float64, int16, int32, int64, int8, uint16, uint32, uint64, uint8]}
  - {opsets: 24-, releases: 1.24.4-1.31.1, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: [float16,
      float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 24-, releases: 1.24.4-1.31.1, in0 in1 in4 out0 out1 out3: [float64], in2 in5 out2: [float64], in3: &t015 [
      bool, float16, float32, float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 24-, releases: 1.31.1-1.31.1, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: &t016 [
      float32, float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 24-, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float64], in2 in5 out2: [float64], in3: &t003 [bfloat16,
      bool, float16, float32, float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 24-24, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: [bfloat16,
      float32, float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 24-24, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: [bfloat16,
      float16, float64, int32, int64, int8, uint32, uint64, uint8]}
  - {opsets: 25-, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float16], in2 in5 out2: [float16], in3: *t003}
  - {opsets: 25-, releases: 1.32.0-, in0 in1 in4 out0 out1 out3: [float32], in2 in5 out2: [float32], in3: *t003}
AveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32]}
BatchNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-13, releases: 1.16.3-, in0 in1 in2 in3 in4 out0 out1 out2 out3 out4: [float32, float64]}
  - {opsets: 14-14, releases: 1.16.3-, in0 in1 in2 out0: [float32], in3 in4 out1 out2: [float32]}
  - {opsets: 14-14, releases: 1.16.3-, in0 in1 in2 out0: [float64], in3 in4 out1 out2: [float64]}
  - {opsets: 15-, releases: 1.16.3-, in0 out0: [float32], in1 in2: [float32], in3 in4 out1 out2: [float32]}
  - {opsets: 15-, releases: 1.16.3-, in0 out0: [float64], in1 in2: [float64], in3 in4 out1 out2: [float64]}
Bernoulli:
  releases: 1.16.3-
  bodies:
  - {opsets: 15-, releases: 1.16.3-1.20.1, in0: [float16, float32, float64], out0: *t004}
  - {opsets: 15-21, releases: 1.21.1-, in0: [float16, float32, float64], out0: *t004}
BitCast:
  releases: 1.25.1-
  kernels:
  - {opsets: 26-, releases: 1.25.1-, in0: &t005 [bfloat16, float16, float32, float64, int16, int32, int64, int8, uint16,
      uint32, uint64, uint8], out0: *t005}
BitShift:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-1.31.1, in0 in1 out0: [uint32, uint64, uint8]}
  - {opsets: 11-27, releases: 1.32.0-, in0 in1 out0: [uint16, uint32, uint64, uint8]}
  - {opsets: 28-, releases: 1.32.0-, in0 in1 out0: &t006 [int16, int32, int64, int8, uint16, uint32, uint64, uint8]}
BitwiseAnd:
  releases: 1.16.3-
  kernels:
  - {opsets: 18-, releases: 1.16.3-, in0 in1 out0: *t006}
BitwiseNot:
  releases: 1.16.3-
  kernels:
  - {opsets: 18-, releases: 1.16.3-, in0 out0: *t006}
BitwiseOr:
  releases: 1.16.3-
  kernels:
  - {opsets: 18-, releases: 1.16.3-, in0 in1 out0: *t006}
BitwiseXor:
  releases: 1.16.3-
  kernels:
  - {opsets: 18-, releases: 1.16.3-, in0 in1 out0: *t006}
BlackmanWindow:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0: [int32, int64], out0: *t001}
  bodies:
  - {opsets: 17-, releases: 1.16.3-1.16.3, in0: [int32, int64], out0: [bfloat16, float16]}
  - {opsets: 17-18, releases: 1.17.3-, in0: [int32, int64], out0: [bfloat16, float16]}
Cast:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-8, releases: 1.16.3-, in0: &t007 [bool, float16, float32, float64, int16, int32, int64, int8, uint16, uint32,
      uint64, uint8], out0: *t007}
  - {opsets: 9-12, releases: 1.16.3-, in0: &t008 [bool, float16, float32, float64, int16, int32, int64, int8, string,
      uint16, uint32, uint64, uint8], out0: *t008}
  - {opsets: 13-18, releases: 1.16.3-, in0: &t009 [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8,
      string, uint16, uint32, uint64, uint8], out0: *t009}
  - {opsets: 19-, releases: 1.16.3-1.22.1, in0: &t010 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, string, uint16, uint32, uint64, uint8], out0: *t010}
  - {opsets: 19-20, releases: 1.23.2-, in0: *t010, out0: *t010}
  - {opsets: 21-, releases: 1.23.2-1.23.2, in0: &t011 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int32, int4, int64, int8, string, uint16, uint32, uint4, uint64, uint8], out0: *t011}
  - {opsets: 21-24, releases: 1.24.4-1.26.0, in0: *t011, out0: *t011}
  - {opsets: 21-23, releases: 1.27.0-, in0: *t011, out0: *t011}
  - {opsets: 24-24, releases: 1.27.0-, in0: &t012 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, float8e8m0, int16, int32, int4, int64, int8, string, uint16, uint32, uint4, uint64,
      uint8], out0: *t012}
  - {opsets: 25-, releases: 1.24.4-1.26.0, in0: &t013 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4, uint64,
      uint8], out0: *t013}
  - {opsets: 25-, releases: 1.27.0-, in0: &t014 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, float8e8m0, int16, int2, int32, int4, int64, int8, string, uint16, uint2, uint32, uint4,
      uint64, uint8], out0: *t014}
CastLike:
  releases: 1.16.3-
  bodies:
  - {opsets: 15-18, releases: 1.16.3-, in0: *t009, in1 out0: *t009}
  - {opsets: 19-, releases: 1.16.3-1.22.1, in0: *t010, in1 out0: *t010}
  - {opsets: 19-20, releases: 1.23.2-, in0: *t010, in1 out0: *t010}
  - {opsets: 21-, releases: 1.23.2-1.23.2, in0: *t011, in1 out0: *t011}
  - {opsets: 21-24, releases: 1.24.4-1.26.0, in0: *t011, in1 out0: *t011}
  - {opsets: 21-23, releases: 1.27.0-, in0: *t011, in1 out0: *t011}
  - {opsets: 24-24, releases: 1.27.0-, in0: *t012, in1 out0: *t012}
  - {opsets: 25-, releases: 1.24.4-1.26.0, in0: *t013, in1 out0: *t013}
  - {opsets: 25-, releases: 1.27.0-, in0: *t014, in1 out0: *t014}
CausalConvWithState:
  releases: 1.32.0-
  bodies:
  - {opsets: 27-, releases: 1.32.0-, in0 in1 in2 in3 out0 out1: [float16, float32]}
Ceil:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
Celu:
  releases: 1.16.3-
  kernels:
  - {opsets: 12-, releases: 1.16.3-1.31.1, in0 out0: [float32]}
  - {opsets: 12-27, releases: 1.32.0-, in0 out0: [float32]}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: &t024 [bfloat16, float16, float32, float64]}
CenterCropPad:
  releases: 1.16.3-
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.31.1, in0 out0: *t015, in1: [int64]}
  - {opsets: 18-20, releases: 1.32.0-, in0 out0: *t015, in1: [int64]}
  - {opsets: 21-, releases: 1.32.0-, in0 out0: *t003, in1: [int64]}
Clip:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-10, releases: 1.16.3-, in0 out0: [float32]}
  - {opsets: 11-11, releases: 1.16.3-, in0 in1 in2 out0: [float32]}
  - {opsets: 12-, releases: 1.16.3-1.18.1, in0 in1 in2 out0: *t016}
  - {opsets: 12-, releases: 1.19.2-, in0 in1 in2 out0: &t029 [float16, float32, float64, int32, int64, int8, uint32, uint64,
      uint8]}
  bodies:
  - {opsets: 13-, releases: 1.16.3-1.18.1, in0 in1 in2 out0: [bfloat16, float16, int16, uint16]}
  - {opsets: 13-, releases: 1.19.2-, in0 in1 in2 out0: [bfloat16, int16, uint16]}
Col2Im:
  releases: 1.16.3-
  kernels:
  - {opsets: 18-, releases: 1.16.3-, in0 out0: [float32]}
Compress:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-1.31.1, in0 out0: *t008, in1: [bool]}
  - {opsets: 9-27, releases: 1.32.0-, in0 out0: *t008, in1: [bool]}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: *t009, in1: [bool]}
Concat:
  releases: 1.16.3-
  kernels:
  - {opsets: 4-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009}
ConcatFromSequence:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0: &t042 [sequence(bool), sequence(float16), sequence(float32), sequence(float64),
      sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(string), sequence(uint16), sequence(uint32),
      sequence(uint64), sequence(uint8)]}
Constant:
  releases: 1.16.3-
ConstantOfShape:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-1.16.3, in0: [int64], out0: *t007}
  - {opsets: 9-19, releases: 1.17.3-, in0: [int64], out0: *t007}
  - {opsets: 20-, releases: 1.17.3-, in0: [int64], out0: [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, uint16, uint32, uint64, uint8]}
Conv:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 out0: [float32]}
ConvInteger:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.23.2, in0 in2: [uint8], in1 in3: [uint8], out0: [int32]}
  - {opsets: 10-, releases: 1.24.4-, in0 in2: [int8, uint8], in1 in3: [int8, uint8], out0: [int32]}
ConvTranspose:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 out0: [float32]}
Cos:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.28.0, in0 out0: [float32]}
  - {opsets: 7-, releases: 1.29.0-, in0 out0: [float32, float64]}
Cosh:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Crop:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
CumProd:
  releases: 1.25.1-
  kernels:
  - {opsets: 26-, releases: 1.25.1-, in0 out0: *t017, in1: [int32, int64]}
CumSum:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 out0: *t018, in1: [int32, int64]}
DFT:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0 out0: [float32, float64], in1: [int32, int64]}
DeformConv:
  releases: 1.16.3-
  kernels:
  - {opsets: 19-, releases: 1.25.1-, in0 in1 in2 in3 in4 out0: [float32, float64]}
DepthToSpace:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, in0 out0: [float32, float64]}
  - {opsets: 1-10, releases: 1.21.1-, in0 out0: [float32, float64]}
  - {opsets: 11-, releases: 1.21.1-1.27.0, in0 out0: [float32, float64, uint8]}
  - {opsets: 11-, releases: 1.28.0-, in0 out0: &t030 [float32, float64, int8, uint8]}
  bodies:
  - {opsets: 28-, releases: 1.32.0-, in0 out0: &t045 [bfloat16, bool, float16, int16, int32, int64, string, uint16, uint32,
      uint64]}
DequantizeLinear:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-18, releases: 1.16.3-, in0 in2: [int32, int8, uint8]}
  - {opsets: 19-, releases: 1.16.3-1.17.3, in0 in2: &t019 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int32,
      int8, uint8], in1 out0: [float16, float32]}
  - {opsets: 19-20, releases: 1.18.1-, in0 in2: *t019, in1 out0: [float16, float32]}
  - {opsets: 21-, releases: 1.18.1-1.18.1, in0 in2: [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16,
      int32, int8, uint16, uint8], in1 out0: [float16, float32]}
  - {opsets: 21-, releases: 1.19.2-1.22.1, in0 in2: &t020 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16,
      int32, int4, int8, uint16, uint4, uint8], in1 out0: [float16, float32]}
  - {opsets: 21-22, releases: 1.23.2-, in0 in2: *t020, in1 out0: [float16, float32]}
  - {opsets: 23-, releases: 1.23.2-1.23.2, in0 in2: *t020, in1: [float16, float32]}
  - {opsets: 23-24, releases: 1.24.4-1.30.0, in0 in2: *t020, in1: [float16, float32]}
  - {opsets: 23-24, releases: 1.31.1-, in0 in2: *t020, in1: [float16, float32], out0: [float16, float32]}
  - {opsets: 25-, releases: 1.24.4-1.30.0, in0 in2: &t021 [float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16,
      int2, int32, int4, int8, uint16, uint2, uint4, uint8], in1: [float16, float32]}
  - {opsets: 25-, releases: 1.31.1-1.31.1, in0 in2: *t021, in1: [float16, float32], out0: [float16, float32]}
  - {opsets: 25-27, releases: 1.32.0-, in0 in2: *t021, in1: [float16, float32], out0: [float16, float32]}
Det:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 out0: [float32]}
DisentangledAttention_TRT:
  releases: 1.16.3-
Div:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.20.1, in0 in1 out0: *t018}
  - {opsets: 7-13, releases: 1.21.1-, in0 in1 out0: *t017}
  - {opsets: 14-, releases: 1.21.1-, in0 in1 out0: *t001}
Dropout:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-9, releases: 1.16.3-, in0 out0 out1: [float16, float32, float64]}
  - {opsets: 10-11, releases: 1.16.3-, in0 out0: [float16, float32, float64], out1: [bool]}
  - {opsets: 12-, releases: 1.16.3-, in0 out0: [float32, float64], in1: [float32, float64], in2 out1: [bool]}
DynamicQuantizeLinear:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, out0 out2: [uint8]}
DynamicSlice:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: *t008, in1 in2 in3: [int32, int64]}
EfficientNMS_TRT:
  releases: 1.16.3-
Einsum:
  releases: 1.16.3-
  kernels:
  - {opsets: 12-, releases: 1.16.3-1.31.1, in0 out0: *t018}
  - {opsets: 12-27, releases: 1.32.0-, in0 out0: *t018}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: [bfloat16, float32, float64, int32, int64]}
Elu:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 6-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 6-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
Equal:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-10, releases: 1.16.3-, in0 in1: [bool, int32, int64], out0: [bool]}
  - {opsets: 11-18, releases: 1.16.3-1.20.1, in0 in1: &t047 [bool, float32, float64, int32, int64], out0: [bool]}
  - {opsets: 11-18, releases: 1.21.1-, in0 in1: [bool, float32, float64, int16, int32, int64, int8, uint16, uint32, uint64,
      uint8], out0: [bool]}
  - {opsets: 19-, releases: 1.16.3-1.20.1, in0 in1: [bool, float32, float64, int32, int64, string], out0: [bool]}
  - {opsets: 19-, releases: 1.21.1-, in0 in1: &t044 [bool, float32, float64, int16, int32, int64, int8, string, uint16,
      uint32, uint64, uint8], out0: [bool]}
Erf:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Exp:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
Expand:
  releases: 1.16.3-
  kernels:
  - {opsets: 8-, releases: 1.16.3-, in0 out0: *t008}
EyeLike:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0: &t022 [float32, float64, int32, int64, uint64], out0: *t022}
Flatten:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-8, releases: 1.16.3-, in0 out0: [float16, float32, float64]}
  - {opsets: 9-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009}
Floor:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
GRU:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1 in2 in3 in5 out0 out1: [float32, float64], in4: [int32]}
GRUUnit:
  releases: 1.16.3-
Gather:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0 out0: *t008, in1: [int32, int64]}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009, in1: [int32, int64]}
GatherElements:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-12, releases: 1.16.3-, in0 out0: *t008, in1: [int32, int64]}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009, in1: [int32, int64]}
GatherND:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-12, releases: 1.16.3-, in0 out0: *t008, in1: [int64]}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009, in1: [int64]}
Gelu:
  releases: 1.17.3-
  kernels:
  - {opsets: 20-, releases: 1.18.1-, in0 out0: [float32]}
  bodies:
  - {opsets: 20-, releases: 1.17.3-1.17.3, in0 out0: [float16, float32, float64]}
  - {opsets: 20-, releases: 1.18.1-, in0 out0: [float16, float64]}
Gemm:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.28.0 1.30.0-, in0 in1 in2 out0: [float32, float64]}
  - {opsets: 7-, releases: 1.29.0-1.29.0, in0 in1 in2 out0: [float16, float32, float64]}
GivenTensorFill:
  releases: 1.16.3-
GlobalAveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
GlobalLpPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 2-, releases: 1.16.3-1.20.1, in0 out0: [float32]}
  - {opsets: 2-21, releases: 1.21.1-, in0 out0: [float32]}
GlobalMaxPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
Greater:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-8, releases: 1.16.3-, in0 in1: [float32, float64], out0: [bool]}
  - {opsets: 9-, releases: 1.16.3-1.20.1, in0 in1: *t018, out0: [bool]}
  - {opsets: 9-, releases: 1.21.1-, in0 in1: *t001, out0: [bool]}
GreaterOrEqual:
  releases: 1.16.3-
  kernels:
  - {opsets: 12-, releases: 1.16.3-1.20.1, in0 in1: *t018, out0: [bool]}
  - {opsets: 12-, releases: 1.21.1-, in0 in1: *t001, out0: [bool]}
  bodies:
  - {opsets: 12-, releases: 1.16.3-, in0 in1: [float16]}
GridSample:
  releases: 1.16.3-
  kernels:
  - {opsets: 16-, releases: 1.16.3-, in0 out0: [float32], in1: [float32]}
  - {opsets: 20-, releases: 1.17.3-, in0 out0: [float64], in1: [float64]}
GroupNormalization:
  releases: 1.16.3-
  bodies:
  - {opsets: 18-, releases: 1.16.3-, in0 in1 in2 out0: [float16, float32, float64]}
HammingWindow:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0: [int32, int64], out0: *t001}
  bodies:
  - {opsets: 17-, releases: 1.16.3-1.16.3, in0: [int32, int64], out0: [bfloat16, float16]}
  - {opsets: 17-18, releases: 1.17.3-, in0: [int32, int64], out0: [bfloat16, float16]}
HannWindow:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0: [int32, int64], out0: *t001}
  bodies:
  - {opsets: 17-, releases: 1.16.3-1.16.3, in0: [int32, int64], out0: [bfloat16, float16]}
  - {opsets: 17-18, releases: 1.17.3-, in0: [int32, int64], out0: [bfloat16, float16]}
HardSigmoid:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 6-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 6-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
HardSwish:
  releases: 1.16.3-
  bodies:
  - {opsets: 14-, releases: 1.16.3-1.16.3, in0 out0: [float16, float32]}
  - {opsets: 14-17 19-, releases: 1.17.3-, in0 out0: [float16, float32]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float32, float64]}
Hardmax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
Identity:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-13, releases: 1.16.3-, in0 out0: *t009}
  - {opsets: 14-15, releases: 1.16.3-, in0 out0: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8,
      sequence(bool), sequence(float16), sequence(float32), sequence(float64), sequence(int16), sequence(int32), sequence(int64),
      sequence(int8), sequence(string), sequence(uint16), sequence(uint32), sequence(uint64), sequence(uint8), string,
      uint16, uint32, uint64, uint8]}
  - {opsets: 16-18, releases: 1.16.3-, in0 out0: [bfloat16, bool, float16, float32, float64, int16, int32, int64, int8,
      optional(bool), optional(float16), optional(float32), optional(float64), optional(int16), optional(int32), optional(int64),
      optional(int8), optional(sequence(bool)), optional(sequence(float16)), optional(sequence(float32)), optional(sequence(float64)),
      optional(sequence(int16)), optional(sequence(int32)), optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)),
      optional(sequence(uint16)), optional(sequence(uint32)), optional(sequence(uint64)), optional(sequence(uint8)), optional(string),
      optional(uint16), optional(uint32), optional(uint64), optional(uint8), sequence(bool), sequence(float16), sequence(float32),
      sequence(float64), sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(string), sequence(uint16),
      sequence(uint32), sequence(uint64), sequence(uint8), string, uint16, uint32, uint64, uint8]}
  - {opsets: 19-, releases: 1.16.3-, in0 out0: [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, optional(bool), optional(float16), optional(float32), optional(float64),
      optional(int16), optional(int32), optional(int64), optional(int8), optional(sequence(bool)), optional(sequence(float16)),
      optional(sequence(float32)), optional(sequence(float64)), optional(sequence(int16)), optional(sequence(int32)),
      optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)), optional(sequence(uint16)), optional(sequence(uint32)),
      optional(sequence(uint64)), optional(sequence(uint8)), optional(string), optional(uint16), optional(uint32), optional(uint64),
      optional(uint8), sequence(bool), sequence(float16), sequence(float32), sequence(float64), sequence(int16), sequence(int32),
      sequence(int64), sequence(int8), sequence(string), sequence(uint16), sequence(uint32), sequence(uint64), sequence(uint8),
      string, uint16, uint32, uint64, uint8]}
If:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0: [bool], out0: *t008}
  - {opsets: 13-15, releases: 1.16.3-, in0: [bool], out0: &t025 [bool, float16, float32, float64, int16, int32, int64,
      int8, sequence(bool), sequence(float16), sequence(float32), sequence(float64), sequence(int16), sequence(int32),
      sequence(int64), sequence(int8), sequence(string), sequence(uint16), sequence(uint32), sequence(uint64), sequence(uint8),
      string, uint16, uint32, uint64, uint8]}
  - {opsets: 16-18, releases: 1.16.3-, in0: [bool], out0: &t026 [bfloat16, bool, float16, float32, float64, int16, int32,
      int64, int8, optional(bfloat16), optional(bool), optional(float16), optional(float32), optional(float64), optional(int16),
      optional(int32), optional(int64), optional(int8), optional(sequence(bfloat16)), optional(sequence(bool)), optional(sequence(float16)),
      optional(sequence(float32)), optional(sequence(float64)), optional(sequence(int16)), optional(sequence(int32)),
      optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)), optional(sequence(uint16)), optional(sequence(uint32)),
      optional(sequence(uint64)), optional(sequence(uint8)), optional(string), optional(uint16), optional(uint32), optional(uint64),
      optional(uint8), sequence(bfloat16), sequence(bool), sequence(float16), sequence(float32), sequence(float64), sequence(int16),
      sequence(int32), sequence(int64), sequence(int8), sequence(string), sequence(uint16), sequence(uint32), sequence(uint64),
      sequence(uint8), string, uint16, uint32, uint64, uint8]}
  - {opsets: 19-, releases: 1.16.3-, in0: [bool], out0: &t027 [bfloat16, bool, float16, float32, float64, float8e4m3fn,
      float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, optional(bfloat16), optional(bool), optional(float16),
      optional(float32), optional(float64), optional(int16), optional(int32), optional(int64), optional(int8), optional(sequence(bfloat16)),
      optional(sequence(bool)), optional(sequence(float16)), optional(sequence(float32)), optional(sequence(float64)),
      optional(sequence(int16)), optional(sequence(int32)), optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)),
      optional(sequence(uint16)), optional(sequence(uint32)), optional(sequence(uint64)), optional(sequence(uint8)), optional(string),
      optional(uint16), optional(uint32), optional(uint64), optional(uint8), sequence(bfloat16), sequence(bool), sequence(float16),
      sequence(float32), sequence(float64), sequence(float8e4m3fn), sequence(float8e4m3fnuz), sequence(float8e5m2), sequence(float8e5m2fnuz),
      sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(string), sequence(uint16), sequence(uint32),
      sequence(uint64), sequence(uint8), string, uint16, uint32, uint64, uint8]}
ImageDecoder:
  releases: 1.17.3-
ImageScaler:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
InstanceNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 in1 in2 out0: [float32]}
IsInf:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.16.3, in0: [float32, float64], out0: [bool]}
  - {opsets: 10-19, releases: 1.17.3-, in0: [float32, float64], out0: [bool]}
  - {opsets: 20-, releases: 1.17.3-1.17.3, in0: [float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz],
    out0: [bool]}
  - {opsets: 20-, releases: 1.18.1-, in0: &t023 [bfloat16, float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
      float8e5m2fnuz], out0: [bool]}
IsNaN:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-1.16.3, in0: [float16, float32, float64], out0: [bool]}
  - {opsets: 9-19, releases: 1.17.3-, in0: [float16, float32, float64], out0: [bool]}
  - {opsets: 20-, releases: 1.17.3-1.17.3, in0: [float16, float32, float64, float8e4m3fn, float8e4m3fnuz, float8e5m2,
      float8e5m2fnuz], out0: [bool]}
  - {opsets: 20-, releases: 1.18.1-, in0: *t023, out0: [bool]}
LRN:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
LSTM:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1 in2 in3 in5 in6 in7 out0 out1 out2: [float32, float64], in4: [int32]}
LayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-16, releases: 1.16.3-, in0: [float32], in1 in2 out0: [float32], out1 out2: [float32]}
  - {opsets: 1-16, releases: 1.16.3-1.29.0, in0: [float64], in1 in2 out0: [float64], out1 out2: [float64]}
  - {opsets: 1-16, releases: 1.30.0-, in0: [bfloat16], in1 in2 out0: [bfloat16], out1 out2: [float32]}
  - {opsets: 1-16, releases: 1.30.0-, in0: [float16], in1 in2 out0: [float16], out1 out2: [float32]}
  - {opsets: 1-16, releases: 1.30.0-, in0: [float64], in1 in2 out0: [float64], out1 out2: [float32]}
  - {opsets: 17-, releases: 1.16.3-1.19.2, in0 in1 in2 out0: [float32, float64], out1 out2: [float32]}
  - {opsets: 17-, releases: 1.20.1-1.29.0, in0 in1 in2 out0: [float16, float32, float64], out1 out2: [float32]}
  - {opsets: 17-, releases: 1.30.0-, in0 in1 in2 out0: *t024, out1 out2: [float32]}
  bodies:
  - {opsets: 10-12, releases: 1.16.3-, in0: [float16, float32], in1 in2 out0: [float64]}
  - {opsets: 10-12, releases: 1.16.3-, in0: [float16, float64], in1 in2 out0: [float32]}
  - {opsets: 10-12, releases: 1.16.3-1.29.0, in0: [float16, float32, float64], in1 in2 out0: [float16]}
  - {opsets: 10-12, releases: 1.30.0-, in0: [float32, float64], in1 in2 out0: [float16]}
  - {opsets: 13-16, releases: 1.16.3-, in0: [bfloat16, float16, float32], in1 in2 out0: [float64]}
  - {opsets: 13-16, releases: 1.16.3-, in0: [bfloat16, float16, float64], in1 in2 out0: [float32]}
  - {opsets: 13-16, releases: 1.16.3-1.29.0, in0: *t024, in1 in2 out0: [float16]}
  - {opsets: 13-16, releases: 1.30.0-, in0: [bfloat16, float32, float64], in1 in2 out0: [float16]}
  - {opsets: 17-17, releases: 1.16.3-1.16.3, in0 in1 in2 out0: [float16]}
  - {opsets: 17-, releases: 1.17.3-1.19.2, in0 in1 in2 out0: [float16]}
LeakyRelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 16-, releases: 1.16.3-1.16.3, in0 out0: [float16, float64]}
  - {opsets: 16-18, releases: 1.17.3-, in0 out0: [float16, float64]}
  - {opsets: 19-, releases: 1.17.3-, in0 out0: [float16]}
Less:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-8, releases: 1.16.3-, in0 in1: [float32, float64], out0: [bool]}
  - {opsets: 9-, releases: 1.16.3-1.20.1, in0 in1: *t018, out0: [bool]}
  - {opsets: 9-, releases: 1.21.1-, in0 in1: *t001, out0: [bool]}
LessOrEqual:
  releases: 1.16.3-
  kernels:
  - {opsets: 12-, releases: 1.16.3-1.20.1, in0 in1: *t018, out0: [bool]}
  - {opsets: 12-, releases: 1.21.1-, in0 in1: *t001, out0: [bool]}
  bodies:
  - {opsets: 12-, releases: 1.16.3-, in0 in1: [float16]}
LinearAttention:
  releases: 1.32.0-
  bodies:
  - {opsets: 27-, releases: 1.32.0-, in0 in1 in2 in4 in5 out0: [bfloat16, float16, float32], in3 out1: [bfloat16, float16,
      float32]}
Log:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
LogSoftmax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32, float64]}
  bodies:
  - {opsets: 13-17, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 13-, releases: 1.17.3-, in0 out0: [float16]}
Loop:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0: [int64], in1: [bool], in2 out0: *t008}
  - {opsets: 13-15, releases: 1.16.3-, in0: [int64], in1: [bool], in2 out0: *t025}
  - {opsets: 16-18, releases: 1.16.3-, in0: [int64], in1: [bool], in2 out0: *t026}
  - {opsets: 19-, releases: 1.16.3-, in0: [int64], in1: [bool], in2 out0: *t027}
LpNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1 1.25.1-, in0 out0: [float32, float64]}
  - {opsets: 1-21, releases: 1.21.1-1.24.4, in0 out0: [float32, float64]}
LpPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 2-, releases: 1.16.3-, in0 out0: [float32]}
MatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-8, releases: 1.16.3-1.28.0 1.30.0-, in0 in1 out0: [float32, float64]}
  - {opsets: 1-8, releases: 1.29.0-1.29.0, in0 in1 out0: [float16, float32, float64]}
  - {opsets: 9-, releases: 1.16.3-1.28.0 1.30.0-, in0 in1 out0: *t017}
  - {opsets: 9-, releases: 1.29.0-1.29.0, in0 in1 out0: &t028 [float16, float32, float64, int32, int64, uint32, uint64]}
MatMulInteger:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.23.2, in0 in2: [int8], in1 in3: [int8], out0: [int32]}
  - {opsets: 10-, releases: 1.16.3-1.23.2, in0 in2: [uint8], in1 in3: [int8, uint8], out0: [int32]}
  - {opsets: 10-, releases: 1.24.4-, in0 in2: [int8, uint8], in1 in3: [int8, uint8], out0: [int32]}
Max:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-7, releases: 1.16.3-, in0 out0: [float32]}
  - {opsets: 8-11, releases: 1.16.3-, in0 out0: [float32, float64]}
  - {opsets: 12-, releases: 1.16.3-1.23.2, in0 out0: *t028}
  - {opsets: 12-, releases: 1.24.4-, in0 out0: *t029}
MaxPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-7, releases: 1.16.3-, in0 out0: [float32]}
  - {opsets: 8-11, releases: 1.16.3-, in0 out0: [float32, float64], out1: [int64]}
  - {opsets: 12-, releases: 1.16.3-, in0 out0: *t030, out1: [int64]}
MaxRoiPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, in0 in1 out0: [float32]}
  - {opsets: 1-21, releases: 1.21.1-, in0 in1 out0: [float32]}
MaxUnpool:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32], in1 in2: [int64]}
Mean:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32]}
MeanVarianceNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 11-12 14-17 19-, releases: 1.17.3-, in0 out0: [float16]}
MelWeightMatrix:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0 in1 in2: [int32, int64], in3 in4: [float32], out0: *t001}
MemcpyFromHost:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.23.2-, in0 out0: &t031 [bfloat16, bool, float16, float32, float64, float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int32, int64, int8, sequence(bfloat16), sequence(bool), sequence(float16), sequence(float32),
      sequence(float64), sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(uint16), sequence(uint32),
      sequence(uint64), sequence(uint8), uint16, uint32, uint64, uint8]}
MemcpyToHost:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.23.2-, in0 out0: *t031}
Min:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-7, releases: 1.16.3-, in0 out0: [float32]}
  - {opsets: 8-11, releases: 1.16.3-, in0 out0: [float32, float64]}
  - {opsets: 12-, releases: 1.16.3-1.23.2, in0 out0: *t028}
  - {opsets: 12-, releases: 1.24.4-, in0 out0: *t029}
Mish:
  releases: 1.16.3-
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.16.3, in0 out0: [float16, float32]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float32, float64]}
  - {opsets: 19-, releases: 1.17.3-, in0 out0: [float16, float32]}
Mod:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-, in0 in1 out0: &t043 [float16, float32, float64, int16, int32, int64, int8, uint16,
      uint32, uint64, uint8]}
Mul:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.20.1, in0 in1 out0: *t018}
  - {opsets: 7-13, releases: 1.21.1-, in0 in1 out0: *t017}
  - {opsets: 14-, releases: 1.21.1-, in0 in1 out0: *t001}
MultilevelCropAndResize_TRT:
  releases: 1.16.3-
Multinomial:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.20.1, in0: [float32], out0: [int32, int64]}
  - {opsets: 7-21, releases: 1.21.1-, in0: [float32], out0: [int32, int64]}
Neg:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-1.20.1, in0 out0: [float32, float64, int32, int64, int8]}
  - {opsets: 6-, releases: 1.21.1-, in0 out0: [float32, float64, int16, int32, int64, int8]}
NegativeLogLikelihoodLoss:
  releases: 1.16.3-
  bodies:
  - {opsets: 12-, releases: 1.16.3-, in0 in2 out0: [float16, float32, float64], in1: [int32, int64]}
NonMaxSuppression:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-}
NonZero:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0: [bool, float32, int32, int64, uint8]}
Not:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [bool]}
OneHot:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0: [float32, int32, int64], in1: [float32], in2 out0: [float32]}
  - {opsets: 9-, releases: 1.16.3-, in0: [float32, int64], in1: [int64], in2 out0: [int64, string]}
  - {opsets: 9-, releases: 1.16.3-, in0: [int32, int64], in1: [int32], in2 out0: [float32]}
  - {opsets: 9-, releases: 1.16.3-, in0: [int64], in1: [float32], in2 out0: [int32]}
  - {opsets: 9-, releases: 1.16.3-1.31.1, in0: [int64], in1: [int64], in2 out0: [float32]}
  - {opsets: 9-27, releases: 1.32.0-, in0: [int64], in1: [int64], in2 out0: [float32]}
  - {opsets: 28-, releases: 1.32.0-, in0: [int32], in1: [int32], in2 out0: [bfloat16]}
  - {opsets: 28-, releases: 1.32.0-, in0: [int64], in1: [int64], in2 out0: [bfloat16, float32]}
Optional:
  releases: 1.16.3-
  kernels:
  - {opsets: 15-, releases: 1.16.3-1.31.1, in0: *t025, out0: &t032 [optional(bool), optional(float16), optional(float32),
      optional(float64), optional(int16), optional(int32), optional(int64), optional(int8), optional(sequence(bool)),
      optional(sequence(float16)), optional(sequence(float32)), optional(sequence(float64)), optional(sequence(int16)),
      optional(sequence(int32)), optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)), optional(sequence(uint16)),
      optional(sequence(uint32)), optional(sequence(uint64)), optional(sequence(uint8)), optional(string), optional(uint16),
      optional(uint32), optional(uint64), optional(uint8)]}
  - {opsets: 15-27, releases: 1.32.0-, in0: *t025, out0: *t032}
OptionalGetElement:
  releases: 1.16.3-
  kernels:
  - {opsets: 15-17, releases: 1.16.3-, in0: *t032, out0: *t025}
  - {opsets: 18-, releases: 1.16.3-1.31.1, in0: &t033 [bool, float16, float32, float64, int16, int32, int64, int8, optional(bool),
      optional(float16), optional(float32), optional(float64), optional(int16), optional(int32), optional(int64), optional(int8),
      optional(sequence(bool)), optional(sequence(float16)), optional(sequence(float32)), optional(sequence(float64)),
      optional(sequence(int16)), optional(sequence(int32)), optional(sequence(int64)), optional(sequence(int8)), optional(sequence(string)),
      optional(sequence(uint16)), optional(sequence(uint32)), optional(sequence(uint64)), optional(sequence(uint8)), optional(string),
      optional(uint16), optional(uint32), optional(uint64), optional(uint8), sequence(bool), sequence(float16), sequence(float32),
      sequence(float64), sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(string), sequence(uint16),
      sequence(uint32), sequence(uint64), sequence(uint8), string, uint16, uint32, uint64, uint8], out0: *t025}
  - {opsets: 18-27, releases: 1.32.0-, in0: *t033, out0: *t025}
OptionalHasElement:
  releases: 1.16.3-
  kernels:
  - {opsets: 15-17, releases: 1.16.3-, in0: *t032, out0: [bool]}
  - {opsets: 18-, releases: 1.16.3-1.31.1, in0: *t033, out0: [bool]}
  - {opsets: 18-27, releases: 1.32.0-, in0: *t033, out0: [bool]}
Or:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1: [bool], out0: [bool]}
PRelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1 out0: [float32]}
  bodies:
  - {opsets: 16-, releases: 1.16.3-1.16.3, in0 in1 out0: &t034 [float16, float64, int32, int64]}
  - {opsets: 16-18, releases: 1.17.3-1.30.0, in0 in1 out0: *t034}
  - {opsets: 16-18, releases: 1.31.1-, in0 in1 out0: [float16, float64, int32, int64, uint32]}
  - {opsets: 19-, releases: 1.17.3-, in0 in1 out0: [float16]}
Pad:
  releases: 1.16.3-
  kernels:
  - {opsets: 2-10, releases: 1.16.3-, in0 out0: [float32, float64]}
  - {opsets: 11-12, releases: 1.16.3-, in0 in2 out0: *t016}
  - {opsets: 13-, releases: 1.16.3-1.31.1, in0 in2 out0: &t035 [bool, float32, float64, int32, int64, int8, uint32, uint64,
      uint8]}
  - {opsets: 13-20, releases: 1.32.0-, in0 in2 out0: *t035}
  - {opsets: 21-, releases: 1.32.0-, in0 in2 out0: [bfloat16, bool, float32, float64, int32, int64, int8, uint32, uint64,
      uint8]}
ParametricSoftplus:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
Pow:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-11, releases: 1.16.3-, in0 in1 out0: [float32, float64]}
  - {opsets: 12-, releases: 1.16.3-, in0 out0: *t018, in1: *t018}
PyramidROIAlign_TRT:
  releases: 1.16.3-
QLinearConv:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-, in0 in2: [int8], in3 in5: [int8], in7 out0: [int8], in8: [int32]}
  - {opsets: 10-, releases: 1.16.3-, in0 in2: [uint8], in3 in5: [int8, uint8], in7 out0: [uint8], in8: [int32]}
QLinearMatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.17.3, in0 in2: [int8], in3 in5: [int8], in7 out0: [int8]}
  - {opsets: 10-, releases: 1.16.3-1.17.3, in0 in2: [uint8], in3 in5: [int8, uint8], in7 out0: [uint8]}
  - {opsets: 10-20, releases: 1.18.1-, in0 in2: [int8], in3 in5: [int8], in7 out0: [int8]}
  - {opsets: 10-20, releases: 1.18.1-, in0 in2: [uint8], in3 in5: [int8, uint8], in7 out0: [uint8]}
  - {opsets: 21-, releases: 1.20.1-, in0 in2: [int8], in1 in4 in6: [float32], in3 in5: [int8], in7 out0: [int8]}
  - {opsets: 21-, releases: 1.20.1-, in0 in2: [uint8], in1 in4 in6: [float32], in3 in5: [int8, uint8], in7 out0: [uint8]}
QuantizeLinear:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-18, releases: 1.16.3-, in0: [float32], in2 out0: [int8, uint8]}
  - {opsets: 19-, releases: 1.16.3-1.17.3, in0 in1: [float16, float32], in2 out0: &t036 [float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int8, uint8]}
  - {opsets: 19-20, releases: 1.18.1-, in0 in1: [float16, float32], in2 out0: *t036}
  - {opsets: 21-, releases: 1.18.1-1.18.1, in0 in1: [float16, float32], in2 out0: [float8e4m3fn, float8e4m3fnuz, float8e5m2,
      float8e5m2fnuz, int16, int8, uint16, uint8]}
  - {opsets: 21-, releases: 1.19.2-1.22.1, in0 in1: [float16, float32], in2 out0: &t037 [float8e4m3fn, float8e4m3fnuz,
      float8e5m2, float8e5m2fnuz, int16, int4, int8, uint16, uint4, uint8]}
  - {opsets: 21-22, releases: 1.23.2-, in0 in1: [float16, float32], in2 out0: *t037}
  - {opsets: 23-24, releases: 1.24.4-, in0: [float16, float32], in1: [float16, float32], in2 out0: *t037}
  - {opsets: 25-, releases: 1.24.4-1.31.1, in0: [float16, float32], in1: [float16, float32], in2 out0: &t038 [float8e4m3fn,
      float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int16, int2, int4, int8, uint16, uint2, uint4, uint8]}
  - {opsets: 25-27, releases: 1.32.0-, in0: [float16, float32], in1: [float16, float32], in2 out0: *t038}
RMSNormalization:
  releases: 1.23.2-
  kernels:
  - {opsets: 23-, releases: 1.23.2-, in0: [float16], in1 out0: [float16]}
  - {opsets: 23-, releases: 1.23.2-, in0: [float32], in1 out0: [float32]}
  - {opsets: 23-, releases: 1.23.2-, in0: [float64], in1 out0: [float64]}
RNN:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1 in2 in3 in5 out0 out1: [float32], in4: [int32]}
RandomNormal:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, out0: [float32, float64]}
  - {opsets: 1-21, releases: 1.21.1-, out0: [float32, float64]}
RandomNormalLike:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, in0: *t008, out0: [float32, float64]}
  - {opsets: 1-21, releases: 1.21.1-, in0: *t008, out0: [float32, float64]}
RandomUniform:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, out0: [float32, float64]}
  - {opsets: 1-21, releases: 1.21.1-, out0: [float32, float64]}
RandomUniformLike:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.20.1, in0: *t008, out0: [float32, float64]}
  - {opsets: 1-21, releases: 1.21.1-, in0: *t008, out0: [float32, float64]}
Range:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 in1 in2 out0: &t051 [float32, float64, int16, int32, int64]}
  bodies:
  - {opsets: 27-, releases: 1.32.0-, in0 in1 in2 out0: [bfloat16, float16]}
Reciprocal:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
ReduceL1:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 out0: [float32, int32, int64]}
  - {opsets: 1-, releases: 1.20.1-, in0 out0: *t018}
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.19.2, in0 out0: [float16, float64]}
  - {opsets: 18-, releases: 1.20.1-, in0 out0: [float16]}
ReduceL2:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 out0: [float32, int32, int64]}
  - {opsets: 1-, releases: 1.20.1-, in0 out0: *t018}
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.16.3, in0 out0: [float16, float64]}
  - {opsets: 18-18, releases: 1.17.3-1.19.2, in0 out0: [float16, float64]}
  - {opsets: 18-, releases: 1.20.1-, in0 out0: [float16]}
  - {opsets: 19-, releases: 1.17.3-1.19.2, in0 out0: [float16]}
ReduceLogSum:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 out0: [float32, int32, int64]}
  - {opsets: 1-, releases: 1.20.1-1.31.1, in0 out0: *t018}
  - {opsets: 1-27, releases: 1.32.0-, in0 out0: *t018}
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.19.2, in0 out0: [float16, float64]}
  - {opsets: 18-, releases: 1.20.1-1.31.1, in0 out0: [float16]}
  - {opsets: 18-27, releases: 1.32.0-, in0 out0: [float16]}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: [float16, float32, float64]}
ReduceLogSumExp:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.31.1, in0 out0: *t018}
  - {opsets: 1-27, releases: 1.32.0-, in0 out0: *t018}
  bodies:
  - {opsets: 18-, releases: 1.16.3-1.16.3, in0 out0: &t039 [bfloat16, float16, uint32, uint64]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: *t039}
  - {opsets: 19-, releases: 1.17.3-1.31.1, in0 out0: [float16]}
  - {opsets: 19-27, releases: 1.32.0-, in0 out0: [float16]}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: *t024}
ReduceMax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-11, releases: 1.16.3-, in0 out0: *t018}
  - {opsets: 12-, releases: 1.16.3-1.16.3, in0 out0: *t002}
  - {opsets: 12-19, releases: 1.17.3-, in0 out0: *t002}
  - {opsets: 20-, releases: 1.17.3-, in0 out0: &t040 [bool, float32, float64, int32, int64, int8, uint8]}
ReduceMean:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 out0: [float32, float64, int32]}
  - {opsets: 1-, releases: 1.20.1-, in0 out0: *t018}
ReduceMin:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-11, releases: 1.16.3-, in0 out0: *t018}
  - {opsets: 12-, releases: 1.16.3-1.16.3, in0 out0: *t002}
  - {opsets: 12-19, releases: 1.17.3-, in0 out0: *t002}
  - {opsets: 20-, releases: 1.17.3-, in0 out0: *t040}
ReduceProd:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 out0: [float32, int32, int64]}
  - {opsets: 1-, releases: 1.20.1-, in0 out0: *t018}
ReduceSum:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: *t018}
ReduceSumSquare:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: *t018}
  bodies:
  - {opsets: 18-, releases: 1.16.3-, in0 out0: [float16]}
RegexFullMatch:
  releases: 1.17.3-
  kernels:
  - {opsets: 20-, releases: 1.17.3-, in0: [string], out0: [bool]}
Relu:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-13, releases: 1.16.3-, in0 out0: [float32, float64]}
  - {opsets: 14-, releases: 1.16.3-, in0 out0: [float32, float64, int32, int8]}
  bodies:
  - {opsets: 14-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 14-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, int64]}
Reshape:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-4, releases: 1.16.3-, in0 out0: [float16, float32, float64]}
  - {opsets: 5-12, releases: 1.16.3-, in0 out0: *t008, in1: [int64]}
  - {opsets: 13-18, releases: 1.16.3-1.17.3, in0 out0: *t009, in1: [int64]}
  - {opsets: 13-20, releases: 1.18.1-, in0 out0: *t009, in1: [int64]}
  - {opsets: 19-, releases: 1.16.3-1.17.3, in0 out0: *t010, in1: [int64]}
  - {opsets: 21-, releases: 1.18.1-, in0 out0: *t010, in1: [int64]}
Resize:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-, in0 out0: *t041}
ReverseSequence:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.31.1, in0 out0: *t008}
  - {opsets: 10-27, releases: 1.32.0-, in0 out0: *t008}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: *t009}
RoiAlign:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-1.20.1, in0 in1 out0: [float32, float64], in2: [int64]}
  - {opsets: 10-21, releases: 1.21.1-, in0 in1 out0: [float32, float64], in2: [int64]}
RotaryEmbedding:
  releases: 1.23.2-
  kernels:
  - {opsets: 23-, releases: 1.23.2-, in0 in1 in2 out0: [float16, float32], in3: [int64]}
Round:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 out0: [float16, float32, float64]}
STFT:
  releases: 1.16.3-
  kernels:
  - {opsets: 17-, releases: 1.16.3-, in0 in2 out0: [float32, float64], in1 in3: [int32, int64]}
Scale:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
ScaledTanh:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: [float32]}
Scan:
  releases: 1.16.3-
  kernels:
  - {opsets: 8-8, releases: 1.16.3-, in0: [int64], in1 out0: *t008}
  - {opsets: 9-15, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 16-18, releases: 1.16.3-, in0 out0: *t009}
  - {opsets: 19-, releases: 1.16.3-, in0 out0: *t010}
Scatter:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-10, releases: 1.16.3-, in0 in2 out0: *t008, in1: [int32, int64]}
ScatterElements:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-12, releases: 1.16.3-, in0 in2 out0: *t008, in1: [int32, int64]}
  - {opsets: 13-, releases: 1.16.3-, in0 in2 out0: *t009, in1: [int32, int64]}
ScatterND:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-12, releases: 1.16.3-, in0 in2 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 in2 out0: *t009}
Selu:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 6-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 6-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
SequenceAt:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0: *t042, in1: [int32, int64], out0: *t008}
SequenceConstruct:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0: *t008, out0: *t042}
SequenceEmpty:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, out0: *t042}
SequenceErase:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 out0: *t042, in1: [int32, int64]}
SequenceInsert:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0 out0: *t042, in2: [int32, int64]}
SequenceLength:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-, in0: *t042, out0: [int64]}
SequenceMap:
  releases: 1.16.3-
Shape:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0: *t008, out0: [int64]}
  - {opsets: 13-18, releases: 1.16.3-1.17.3, in0: *t009, out0: [int64]}
  - {opsets: 13-20, releases: 1.18.1-, in0: *t009, out0: [int64]}
  - {opsets: 19-, releases: 1.16.3-1.17.3, in0: *t010, out0: [int64]}
  - {opsets: 21-, releases: 1.18.1-, in0: *t010, out0: [int64]}
Shrink:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: *t043}
Sigmoid:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
Sign:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-12, releases: 1.16.3-, in0 out0: *t043}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t005}
SimplifiedLayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [float32], in1 out0: [float32], out1: [float32]}
  - {opsets: 1-, releases: 1.16.3-1.29.0, in0: [float64], in1 out0: [float64], out1: [float64]}
  - {opsets: 1-, releases: 1.30.0-, in0: [bfloat16], in1 out0: [bfloat16], out1: [float32]}
  - {opsets: 1-, releases: 1.30.0-, in0: [float16], in1 out0: [float16], out1: [float32]}
  - {opsets: 1-, releases: 1.30.0-, in0: [float64], in1 out0: [float64], out1: [float32]}
Sin:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32, float64]}
Sinh:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0 out0: [float32]}
Size:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t044, out0: [int64]}
Slice:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-9, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 10-12, releases: 1.16.3-, in0 out0: *t008, in1 in2 in3 in4: [int32, int64]}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009, in1 in2 in3 in4: [int32, int64]}
Softmax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32, float64]}
  bodies:
  - {opsets: 13-17, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 13-, releases: 1.17.3-, in0 out0: [float16]}
SoftmaxCrossEntropyLoss:
  releases: 1.16.3-
  bodies:
  - {opsets: 12-17, releases: 1.16.3-1.16.3, in0 in2 out0 out1: [float16, float32, float64], in1: [int32, int64]}
  - {opsets: 12-, releases: 1.17.3-, in0 in2 out0 out1: [float16, float32, float64], in1: [int32, int64]}
  - {opsets: 18-, releases: 1.16.3-1.16.3, in0 in2 out0 out1: [float32, float64], in1: [int32, int64]}
Softplus:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 6-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 6-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
Softsign:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 6-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 6-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
SpaceToDepth:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.27.0, in0 out0: [float32, float64]}
  - {opsets: 1-, releases: 1.28.0-, in0 out0: *t030}
  bodies:
  - {opsets: 28-, releases: 1.32.0-, in0 out0: *t045}
Split:
  releases: 1.16.3-
  kernels:
  - {opsets: 2-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009}
SplitToSequence:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-1.16.3, in0: &t049 [float32, float64, int32, int64, string], in1: [int32, int64], out0: *t042}
  - {opsets: 11-, releases: 1.17.3-1.22.1, in0: [float16, float32, float64, int32, int64, string], in1: [int32, int64],
    out0: *t042}
  - {opsets: 11-, releases: 1.23.2-1.23.2, in0: &t046 [bool, float16, float32, float64, int32, int64, string], in1: [
      int32, int64], out0: *t042}
  - {opsets: 11-23, releases: 1.24.4-, in0: *t046, in1: [int32, int64], out0: *t042}
  - {opsets: 24-, releases: 1.24.4-, in0: *t046, in1: [int32, int64], out0: [sequence(bfloat16), sequence(bool), sequence(float16),
      sequence(float32), sequence(float64), sequence(int16), sequence(int32), sequence(int64), sequence(int8), sequence(string),
      sequence(uint16), sequence(uint32), sequence(uint64), sequence(uint8)]}
Sqrt:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
Squeeze:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009}
StringConcat:
  releases: 1.17.3-
  kernels:
  - {opsets: 20-, releases: 1.17.3-, in0 in1 out0: [string]}
StringNormalizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 10-, releases: 1.16.3-, in0: [string]}
StringSplit:
  releases: 1.17.3-
  kernels:
  - {opsets: 20-, releases: 1.17.3-, in0: [string], out0: [string], out1: [int64]}
Sub:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-1.20.1, in0 in1 out0: *t018}
  - {opsets: 7-13, releases: 1.21.1-, in0 in1 out0: *t017}
  - {opsets: 14-, releases: 1.21.1-, in0 in1 out0: *t001}
Sum:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
SwiGLU:
  releases: 1.32.0-
Swish:
  releases: 1.24.4-
  bodies:
  - {opsets: 24-24, releases: 1.24.4-, in0 out0: [float16, float32, float64]}
Tan:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 out0: [float32]}
Tanh:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: [float32, float64]}
TensorScatter:
  releases: 1.24.4-
  kernels:
  - {opsets: 24-, releases: 1.25.1-1.28.0, in0 in1 out0: *t009}
  - {opsets: 24-, releases: 1.29.0-, in0 in1 out0: *t004}
TfIdfVectorizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-, in0: [int32, int64, string], out0: [float32]}
ThresholdedRelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 10-, releases: 1.16.3-1.16.3, in0 out0: [float16]}
  - {opsets: 10-17 19-, releases: 1.17.3-, in0 out0: [float16]}
  - {opsets: 18-18, releases: 1.17.3-, in0 out0: [float16, float64]}
Tile:
  releases: 1.16.3-
  kernels:
  - {opsets: 6-, releases: 1.16.3-, in0 out0: *t044, in1: [int64]}
TopK:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-10, releases: 1.16.3-, in0 out0: [float32, float64], out1: [int64]}
  - {opsets: 11-, releases: 1.16.3-1.25.1, in0 out0: *t018, out1: [int64]}
  - {opsets: 11-, releases: 1.26.0-, in0 out0: [float32, float64, int16, int32, int64, int8, uint8], out1: [int64]}
Transpose:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-1.18.1, in0 out0: *t009}
  - {opsets: 13-20, releases: 1.19.2-, in0 out0: *t009}
  - {opsets: 21-, releases: 1.19.2-1.23.2, in0 out0: *t011}
  - {opsets: 21-24, releases: 1.24.4-, in0 out0: *t011}
  - {opsets: 25-, releases: 1.24.4-, in0 out0: *t013}
Trilu:
  releases: 1.16.3-
  kernels:
  - {opsets: 14-, releases: 1.16.3-1.18.1, in0 out0: [float32, float64, int64]}
  - {opsets: 14-, releases: 1.19.2-1.28.0, in0 out0: [bool, float32, float64, int64]}
  - {opsets: 14-, releases: 1.29.0-, in0 out0: *t047}
Unique:
  releases: 1.16.3-
  kernels:
  - {opsets: 11-, releases: 1.16.3-1.31.1, in0 out0: &t048 [float32, float64, int64, int8, string]}
  - {opsets: 11-27, releases: 1.32.0-, in0 out0: *t048}
  - {opsets: 28-, releases: 1.32.0-, in0 out0: [bfloat16, float32, float64, int64, int8, string]}
Unsqueeze:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-12, releases: 1.16.3-, in0 out0: *t008}
  - {opsets: 13-, releases: 1.16.3-, in0 out0: *t009}
Upsample:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-9, releases: 1.16.3-, in0 out0: *t041}
Where:
  releases: 1.16.3-
  kernels:
  - {opsets: 9-, releases: 1.16.3-1.30.0, in1 in2 out0: [float32, float64, int32, int64, string, uint8]}
  - {opsets: 9-, releases: 1.31.1-, in1 in2 out0: [float32, float64, int32, int64, int8, string, uint32, uint8]}
Xor:
  releases: 1.16.3-
  kernels:
  - {opsets: 7-, releases: 1.16.3-, in0 in1: [bool], out0: [bool]}
ai.onnx.ml::ArrayFeatureExtractor:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: *t049}
ai.onnx.ml::Binarizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
ai.onnx.ml::CastMap:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: ['map(int64, float32)', 'map(int64, string)'], out0: [float32, int64, string]}
ai.onnx.ml::CategoryMapper:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [int64, string], out0: [int64, string]}
ai.onnx.ml::DictVectorizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: ['map(int64, float32)', 'map(string, float32)'], out0: [float32]}
  - {opsets: 1-, releases: 1.16.3-, in0: ['map(int64, float64)', 'map(string, float64)'], out0: [float64]}
  - {opsets: 1-, releases: 1.16.3-, in0: ['map(int64, string)'], out0: [string]}
  - {opsets: 1-, releases: 1.16.3-, in0: ['map(string, int64)'], out0: [int64]}
ai.onnx.ml::FeatureVectorizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t018}
ai.onnx.ml::Imputer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32, int64]}
ai.onnx.ml::LabelEncoder:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-1, releases: 1.16.3-, in0: [int64, string], out0: [int64, string]}
  - {opsets: 2-, releases: 1.16.3-1.16.3, in0: [float32, int64, string], out0: [float32, int64, string]}
  - {opsets: 2-3, releases: 1.17.3-, in0: [float32, int64, string], out0: [float32, int64, string]}
  - {opsets: 4-, releases: 1.17.3-, in0: &t050 [float32, float64, int64, string], out0: [int64, string]}
  - {opsets: 4-, releases: 1.17.3-, in0: [float32, int64, string], out0: [float32]}
  - {opsets: 4-, releases: 1.17.3-, in0: [float64, int64, string], out0: [float64]}
  - {opsets: 4-, releases: 1.17.3-, in0: [string], out0: [int16]}
ai.onnx.ml::LinearClassifier:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t018, out0: [int64, string]}
ai.onnx.ml::LinearRegressor:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [float32]}
ai.onnx.ml::Normalizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t018}
ai.onnx.ml::OneHotEncoder:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t050}
ai.onnx.ml::SVMClassifier:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t018, out0: [int64, string]}
ai.onnx.ml::SVMRegressor:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [float32]}
ai.onnx.ml::Scaler:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: *t018}
ai.onnx.ml::TreeEnsemble:
  releases: 1.18.1-
  kernels:
  - {opsets: 5-, releases: 1.21.1-, in0 out0: [float32, float64]}
ai.onnx.ml::TreeEnsembleClassifier:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.17.3, in0: *t018, out0: [int64, string]}
  - {opsets: 1-4, releases: 1.18.1-, in0: *t018, out0: [int64, string]}
ai.onnx.ml::TreeEnsembleRegressor:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.17.3, in0: [float32, float64]}
  - {opsets: 1-4, releases: 1.18.1-, in0: [float32, float64]}
ai.onnx.ml::ZipMap:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, out0: ['sequence(map(int64, float32))', 'sequence(map(string, float32))']}
com.microsoft.nchwc::AveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::Conv:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in3 out0: [float32]}
com.microsoft.nchwc::GlobalAveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::GlobalMaxPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::MaxPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::ReorderInput:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::ReorderOutput:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft.nchwc::Upsample:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft::Attention:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in4 in5 out0 out1: [float32]}
  attributes:
    rotary_embedding_dim: 1.17.3-
com.microsoft::AttnLSTM:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in3 in5 in6 in7 in8 in9 in10 in11 in13 out0 out1 out2: [float32, float64],
    in4 in12: [int32]}
com.microsoft::BeamSearch:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in5 in6 out1 out2: [float32]}
com.microsoft::BiasAdd:
  releases: 1.16.3-
com.microsoft::BiasDropout:
  releases: 1.16.3-
com.microsoft::BiasGelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 out0: [float32]}
com.microsoft::BiasSoftmax:
  releases: 1.16.3-
com.microsoft::BiasSplitGelu:
  releases: 1.16.3-
com.microsoft::BifurcationDetector:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in3 out0 out1: [int64]}
com.microsoft::BitmaskBiasDropout:
  releases: 1.16.3-
com.microsoft::BitmaskDropout:
  releases: 1.16.3-
com.microsoft::BranchwiseRMSNorm:
  releases: 1.31.1-
  kernels:
  - {opsets: 1-, releases: 1.31.1-, in0 out0: [bfloat16, float16, float32], in1: [bfloat16, float16, float32]}
com.microsoft::CDist:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 out0: [float32, float64]}
com.microsoft::CausalConvWithState:
  releases: 1.25.1-
  kernels:
  - {opsets: 1-, releases: 1.25.1-1.31.1, in0 in1 in2 in3 out0 out1: [float32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 in3 out0 out1 out2: [float32]}
  attributes:
    state_window: 1.29.0-
    channels_last: 1.30.0-
    dilation: 1.30.0-
    input_channel_offset: 1.32.0-
    input_channels: 1.32.0-
    state_channels_last: 1.32.0-
    state_length: 1.32.0-
    state_update_capacity: 1.32.0-
com.microsoft::ComplexMul:
  releases: 1.16.3-
com.microsoft::ComplexMulConj:
  releases: 1.16.3-
com.microsoft::ConvStateReplay:
  releases: 1.32.0-
com.microsoft::ConvTransposeWithDynamicPads:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in3 out0: [float32]}
com.microsoft::CropAndResize:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 out0: [float32], in2 in3: [int32]}
com.microsoft::DecoderAttention:
  releases: 1.16.3-
com.microsoft::DecoderMaskedMultiHeadAttention:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.20.1-, in0 in1 in2 in4 in5 in6 in10 out0 out1 out2: [float32]}
  attributes:
    output_qk: 1.17.3-
com.microsoft::DecoderMaskedSelfAttention:
  releases: 1.16.3-
com.microsoft::DequantizeBFP:
  releases: 1.16.3-
com.microsoft::DequantizeLinear:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.16.3, in0 in2: [int8, uint8], in1 out0: [float32]}
  - {opsets: 1-, releases: 1.17.3-1.18.1, in0 in2: [int16, int32, int8, uint16, uint8], in1 out0: [float32]}
  - {opsets: 1-, releases: 1.19.2-, in0 in2: [int16, int32, int4, int8, uint16, uint4, uint8], in1 out0: [float32]}
com.microsoft::DequantizeWithOrder:
  releases: 1.16.3-
com.microsoft::DynamicQuantizeLSTM:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in3 in5 in6 in7 in8 in10 out0 out1 out2: [float32], in1 in2 in9 in11: [int8, uint8],
    in4: [int32]}
com.microsoft::DynamicQuantizeMatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in4 out0: [float32], in1 in3: [int8, uint8]}
com.microsoft::DynamicSparseAttention:
  releases: 1.31.1-
com.microsoft::DynamicTimeWarping:
  releases: 1.17.3-
  kernels:
  - {opsets: 1-, releases: 1.20.1-, in0: [float32], out0: [int32]}
com.microsoft::EPContext:
  releases: 1.17.3-
com.microsoft::EmbedLayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in2 in3 in4 in5 in6 out0 out2: [float32]}
com.microsoft::EngramGate:
  releases: 1.30.0-
  kernels:
  - {opsets: 1-, releases: 1.30.0-1.30.0, in0 in1 in2 in3 in4 out0: [float16, float32]}
  - {opsets: 1-, releases: 1.31.1-, in0 in1 in2 in3 in4 in5 out0 out1: [float16, float32]}
  inputs:
    in5: 1.31.1-
com.microsoft::ExpandDims:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: *t008, in1: [int32]}
com.microsoft::FastGelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 out0: [float32]}
  bodies:
  - {opsets: 1-, releases: 1.16.3-1.20.1, in0 in1 out0: [float16]}
  - {opsets: 1-, releases: 1.21.1-, in0 in1 out0: [float16, float64]}
com.microsoft::FusedConv:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in3 out0: [float32]}
com.microsoft::FusedGemm:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 out0: [float32]}
com.microsoft::FusedMatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.25.1, in0 in1 out0: [float32]}
  - {opsets: 1-, releases: 1.26.0-, in0 in1 out0: [float32, float64]}
com.microsoft::FusedMatMulActivation:
  releases: 1.16.3-
com.microsoft::GatedAdd:
  releases: 1.29.0-
  kernels:
  - {opsets: 1-, releases: 1.30.0-1.31.1, in0 in1 in2 out0: [float16, float32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 in3 out0: [float16, float32]}
  inputs:
    in3: 1.32.0-
com.microsoft::GatedDeltaNet:
  releases: 1.30.0-
  kernels:
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 out0: [bfloat16, float16, float32], in3 in9 in10: [int32], in4 in5: [
      bfloat16, float16, float32], in6 in7 in8 out1 out2: [float32]}
  attributes:
    gate_lower_bound: 1.32.0-
com.microsoft::GatedDeltaNetStateReplay:
  releases: 1.32.0-
com.microsoft::GatedRMSNorm:
  releases: 1.29.0-
  kernels:
  - {opsets: 1-, releases: 1.30.0-1.31.1, in0 in1 in2 out0: [float16, float32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 out0: [bfloat16, float16, float32]}
  attributes:
    activation: 1.31.1-
com.microsoft::GatedRelativePositionBias:
  releases: 1.16.3-
com.microsoft::GatherBlockQuantized:
  releases: 1.20.1-
  kernels:
  - {opsets: 1-, releases: 1.20.1-1.21.1, in0 in3: [int4, uint4], in1: [int32, int64], in2 out0: [float16, float32]}
  - {opsets: 1-, releases: 1.22.1-1.30.0, in0 in3: [int4, uint4, uint8], in1: [int32, int64], in2 out0: [float16, float32]}
  - {opsets: 1-, releases: 1.31.1-, in0 in3: [float4e2m1, float8e4m3fn, float8e4m3fnuz, float8e5m2, float8e5m2fnuz, int4,
      uint4, uint8], in1: [int32, int64], in2 out0: [float16, float32]}
  attributes:
    bits: 1.23.2-
com.microsoft::GatherND:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: *t008, in1: [int32, int64]}
com.microsoft::GatherPacked:
  releases: 1.32.0-
  kernels:
  - {opsets: 1-, releases: 1.32.0-, in0: [uint8], in1: [int32, int64], out0: [bfloat16, float16, float32]}
com.microsoft::Gelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float16]}
com.microsoft::GemmFastGelu:
  releases: 1.16.3-
com.microsoft::GemmFloat8:
  releases: 1.17.3-
com.microsoft::GemmaRotaryEmbedding:
  releases: 1.18.1-
com.microsoft::GreedySearch:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in3: [float32]}
com.microsoft::GridSample:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1: [float32], out0: [float32]}
com.microsoft::GroupNorm:
  releases: 1.16.3-
com.microsoft::GroupQueryAttention:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.18.1-1.19.2, in0 in1 in2 in3 in4 in7 in8 out0 out1 out2: [float32], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.20.1-1.21.1, in0 in1 in2 in3 in4 in7 in8 out0 out1 out2: [float16, float32], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.22.1-1.22.1, in0 in1 in2 in3 in4 in7 in8 in10 out0 out1 out2: [float16, float32], in5 in6: [
      int32]}
  - {opsets: 1-, releases: 1.23.2-1.24.4, in0 in1 in2 in3 in4 in7 in8 in10 in11 out0 out1 out2 out3: [float16, float32],
    in5 in6: [int32]}
  - {opsets: 1-, releases: 1.25.1-1.26.0, in0 in1 in2 in7 in8 in10 in11 out0 out3: [float16, float32], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.27.0-1.27.0, in0 in1 in2 in7 in8 in10 in11 out0 out3: [float16], in12 in13: [float32], in3 in4 out1 out2: [
      float16, int8, uint8], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.27.0-1.27.0, in0 in1 in2 in7 in8 in10 in11 out0 out3: [float32], in12 in13: [float32], in3 in4 out1 out2: [
      float32, int8, uint8], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.28.0-1.31.1, in0 in1 in2 in7 in8 in10 in11 in14 in15 out0 out3: [float16], in12 in13: [float32],
    in3 in4 out1 out2: [float16, int8, uint8], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.28.0-1.31.1, in0 in1 in2 in7 in8 in10 in11 in14 in15 out0 out3: [float32], in12 in13: [float32],
    in3 in4 out1 out2: [float32, int8, uint8], in5 in6: [int32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 in7 in8 in10 in11 in14 in15 out0 out3: [float16], in12 in13: [float32],
    in3 in4 out1 out2: [float16, int8, uint8], in5 in6 in16: [int32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in2 in7 in8 in10 in11 in14 in15 out0 out3: [float32], in12 in13: [float32],
    in3 in4 out1 out2: [float32, int8, uint8], in5 in6 in16: [int32]}
  attributes:
    do_rotary: 1.17.3-
    local_window_size: 1.17.3-
    rotary_interleaved: 1.17.3-
    smooth_softmax: 1.19.2-
    softcap: 1.20.1-
    qk_output: 1.23.2-
    k_quant_type: 1.25.1-
    kv_cache_bit_width: 1.25.1-
    v_quant_type: 1.25.1-
    qk_norm_epsilon: 1.28.0-
    sliding_window_cache: 1.29.0-
    causal: 1.30.0-
    k_norm_epsilon: 1.32.0-
    q_norm_epsilon: 1.32.0-
  inputs:
    in7: 1.17.3-
    in8: 1.17.3-
    in9: 1.22.1-
    in10: 1.22.1-
    in11: 1.23.2-
    in12: 1.25.1-
    in13: 1.25.1-
    in14: 1.28.0-
    in15: 1.28.0-
    in16: 1.32.0-
com.microsoft::HyperConnectionLowRankMix:
  releases: 1.32.0-
com.microsoft::HyperConnectionPostMix:
  releases: 1.31.1-
  kernels:
  - {opsets: 1-, releases: 1.31.1-, in0 in1 out0: [bfloat16, float16, float32], in2 in3: [bfloat16, float16, float32]}
com.microsoft::HyperConnectionPreMix:
  releases: 1.31.1-
  kernels:
  - {opsets: 1-, releases: 1.31.1-, in0 out0: [bfloat16, float16, float32], in1: [bfloat16, float16, float32]}
com.microsoft::Inverse:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float16, float32, float64]}
com.microsoft::Irfft:
  releases: 1.16.3-
com.microsoft::IsAllFinite:
  releases: 1.16.3-
com.microsoft::LinearAttention:
  releases: 1.25.1-
  kernels:
  - {opsets: 1-, releases: 1.25.1-, in0 in1 in2 in4 in5 out0: [float32]}
  attributes:
    state_window: 1.29.0-
com.microsoft::LinearAttentionGate:
  releases: 1.29.0-
  kernels:
  - {opsets: 1-, releases: 1.30.0-1.31.1, in0 in3 out0 out1: [float16, float32], in1 in2: [float32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in3 out0 out1: [bfloat16, float16, float32], in1 in2: [float32]}
com.microsoft::LongformerAttention:
  releases: 1.16.3-
com.microsoft::MRotaryEmbedding:
  releases: 1.29.0-
  kernels:
  - {opsets: 1-, releases: 1.29.0-, in0 in2 in3 out0: [float16, float32], in1: [int64]}
com.microsoft::Mamba2Verify:
  releases: 1.32.0-
com.microsoft::MatMulBlockQuantizedFp4Weight:
  releases: 1.29.0-
com.microsoft::MatMulBlockQuantizedFp8Weight:
  releases: 1.29.0-
com.microsoft::MatMulBnb4:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 out0: [float32], in1: [uint8]}
  attributes:
    training_mode: 1.17.3-
    transB: 1.17.3-
com.microsoft::MatMulFpQ4:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32], in1: [uint8], in2: [int64]}
com.microsoft::MatMulInteger16:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [int16], in1: [int16], out0: [int32]}
com.microsoft::MatMulIntegerToFloat:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in4: [int8], in1 in5: [int8], in2 in3 in6 out0: [float32]}
  - {opsets: 1-, releases: 1.16.3-, in0 in4: [uint8], in1 in5: [int8, uint8], in2 in3 in6 out0: [float32]}
com.microsoft::MatMulNBits:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.17.3, in0 in2 out0: [float32], in1 in3: [uint8]}
  - {opsets: 1-, releases: 1.18.1-1.18.1, in0 in2 out0: [float32], in1: [uint8], in3: [float32, uint8], in4: [int32]}
  - {opsets: 1-, releases: 1.19.2-1.19.2 1.23.2-, in0 in2 in5 out0: [float32], in1: [uint8], in3: [float32, uint8], in4: [
      int32]}
  - {opsets: 1-, releases: 1.20.1-1.22.1, in0 in2 in5 out0: [float16, float32], in1: [uint8], in3: [float16, float32,
      uint8], in4: [int32]}
  - {opsets: 1-, releases: 1.23.2-, in0 in2 in5 out0: [float16], in1: [uint8], in3: [float16, uint8], in4: [int32]}
  attributes:
    accuracy_level: 1.17.3-
    weight_prepacked: 1.28.0-
  inputs:
    in4: 1.18.1-
    in5: 1.19.2-
com.microsoft::MatMulNBitsMlp:
  releases: 1.27.0-
com.microsoft::MatMulNBitsQLoRA:
  releases: 1.32.0-
com.microsoft::MatMulNBitsQkv:
  releases: 1.27.0-
com.microsoft::MatMulPacked:
  releases: 1.32.0-
com.microsoft::MaxpoolWithMask:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft::MoE:
  releases: 1.17.3-
  kernels:
  - {opsets: 1-, releases: 1.23.2-, in0 in1 in2 in3 in4 in5 in6 in7 out0: [float32]}
  attributes:
    normalize_routing_weights: 1.18.1-
    use_sparse_mixer: 1.19.2-
    activation_alpha: 1.23.2-
    activation_beta: 1.23.2-
    swiglu_fusion: 1.23.2-
    swiglu_limit: 1.23.2-
    swiglu_limit_after_activation: 1.32.0-
  inputs:
    in6: 1.18.1-
    in7: 1.18.1-
com.microsoft::MoEGroupRouter:
  releases: 1.32.0-
  kernels:
  - {opsets: 1-, releases: 1.32.0-, in0 in2 out0: [bfloat16, float16, float32], in1 out1 out2: [float32]}
com.microsoft::MoEPacked:
  releases: 1.32.0-
com.microsoft::MulInteger:
  releases: 1.16.3-
com.microsoft::MultiHeadAttention:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 in3 in5 in6 in7 out0 out1 out2: [float32]}
  attributes:
    unidirectional: 1.17.3-
  inputs:
    in8: 1.22.1-
    in9: 1.22.1-
com.microsoft::MurmurHash3:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [float32, float64, int32, int64, string, uint32, uint64], out0: [int32, uint32]}
com.microsoft::NGramHashMapping:
  releases: 1.30.0-
  kernels:
  - {opsets: 1-, releases: 1.30.0-1.30.0, in0 in1 in2 in3 out0 out1: [int32, int64]}
  - {opsets: 1-, releases: 1.31.1-, in0 in1 in2 in3 in4 in5 out0 out1: [int32, int64]}
  attributes:
    reset_on_eos: 1.31.1-
  inputs:
    in4: 1.31.1-
    in5: 1.31.1-
    in6: 1.31.1-
com.microsoft::NGramRepeatBlock:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [int64], in1 out0: [float32]}
com.microsoft::NhwcConv:
  releases: 1.16.3-
com.microsoft::NhwcFusedConv:
  releases: 1.16.3-
com.microsoft::NhwcMaxPool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [int8, uint8]}
com.microsoft::PackedAttention:
  releases: 1.16.3-
com.microsoft::PackedMultiHeadAttention:
  releases: 1.16.3-
com.microsoft::PackedSparseAttentionIndexer:
  releases: 1.31.1-
com.microsoft::PackedSparseAttentionIndexerMerge:
  releases: 1.32.0-
com.microsoft::Pad:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 out0: [float32]}
com.microsoft::PagedAttention:
  releases: 1.23.2-
com.microsoft::QAttention:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in6: [uint8], in1 in7: [int8, uint8], in2 in3 in4 in8 out0 out1: [float32], in5: [
      int32]}
com.microsoft::QEmbedLayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in8 in9 in10 in11 in12 out0: [float32]}
com.microsoft::QGemm:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2: [int8], in1 in4 in7: [float32], in3 in5: [int8], in6: [int32], in8: [int8],
    out0: [float32, int8]}
  - {opsets: 1-, releases: 1.16.3-, in0 in2: [uint8], in1 in4 in7: [float32], in3 in5: [int8, uint8], in6: [int32], in8: [
      uint8], out0: [float32, uint8]}
com.microsoft::QLinearAdd:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in3 in5 in7 out0: [int8, uint8]}
com.microsoft::QLinearAveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-}
com.microsoft::QLinearConcat:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-}
com.microsoft::QLinearConv:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2: [int8], in3 in5: [int8], in7 out0: [int8], in8: [int32]}
  - {opsets: 1-, releases: 1.16.3-, in0 in2: [uint8], in3 in5: [int8, uint8], in7 out0: [uint8], in8: [int32]}
com.microsoft::QLinearGlobalAveragePool:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-}
com.microsoft::QLinearLeakyRelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in4 out0: [int8, uint8]}
com.microsoft::QLinearMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in3 in5 in7 out0: [int8, uint8]}
com.microsoft::QLinearReduceMean:
  releases: 1.16.3-
com.microsoft::QLinearSigmoid:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in4 out0: [int8, uint8]}
com.microsoft::QLinearSoftmax:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in2 in4 out0: [int8, uint8]}
com.microsoft::QLinearWhere:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in1 in3 in4 in6 in8 out0: [int8, uint8]}
com.microsoft::QMoE:
  releases: 1.18.1-
  kernels:
  - {opsets: 1-, releases: 1.23.2-1.23.2, in0 in1 in4 in7 in10 out0: [float16], in2 in5 in8: [uint8], in3 in6 in9: [float16]}
  - {opsets: 1-, releases: 1.23.2-1.23.2, in0 in1 in4 in7 in10 out0: [float32], in2 in5 in8: [uint8], in3 in6 in9: [float32]}
  - {opsets: 1-, releases: 1.24.4-1.24.4, in0 in1 in4 in7 in10 out0: [float16], in2 in5 in8 in11 in12 in13: [uint8], in3 in6 in9: [
      float16]}
  - {opsets: 1-, releases: 1.24.4-1.24.4, in0 in1 in4 in7 in10 out0: [float32], in2 in5 in8 in11 in12 in13: [uint8], in3 in6 in9: [
      float32]}
  - {opsets: 1-, releases: 1.25.1-1.26.0, in0 in1 in4 in7 in10 in14 out0: [float16], in2 in5 in8 in11 in12 in13: [uint8],
    in3 in6 in9: [float16]}
  - {opsets: 1-, releases: 1.25.1-1.26.0, in0 in1 in4 in7 in10 in14 out0: [float32], in2 in5 in8 in11 in12 in13: [uint8],
    in3 in6 in9: [float32]}
  - {opsets: 1-, releases: 1.27.0-1.31.1, in0 in1 in4 in7 in10 in14 out0: [float16], in2 in5 in8 in11 in12 in13: [uint8],
    in3 in6 in9 in19 in20: [float16]}
  - {opsets: 1-, releases: 1.27.0-1.31.1, in0 in1 in4 in7 in10 in14 out0: [float32], in2 in5 in8 in11 in12 in13: [uint8],
    in3 in6 in9 in19 in20: [float32]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in4 in7 in10 in14 out0: [bfloat16], in15 in16 in17 in18: [float32], in2 in5 in8 in11 in12 in13: [
      uint8], in3 in6 in9 in19 in20: [bfloat16, float8e4m3fn, float8e8m0]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in4 in7 in10 in14 out0: [float16], in15 in16 in17 in18: [float32], in2 in5 in8 in11 in12 in13: [
      uint8], in3 in6 in9 in19 in20: [float16, float8e4m3fn, float8e8m0]}
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in4 in7 in10 in14 out0: [float32], in15 in16 in17 in18: [float32], in2 in5 in8 in11 in12 in13: [
      uint8], in3 in6 in9 in19 in20: [float32, float8e4m3fn, float8e8m0]}
  attributes:
    expert_weight_bits: 1.19.2-
    use_sparse_mixer: 1.19.2-
    activation_alpha: 1.23.2-
    activation_beta: 1.23.2-
    block_size: 1.23.2-
    swiglu_fusion: 1.23.2-
    swiglu_limit: 1.23.2-
    quant_type: 1.27.0-
    weights_prepacked: 1.28.0-
    accuracy_level: 1.31.1-
    fc1_expert_weight_bits: 1.31.1-
    fc2_expert_weight_bits: 1.31.1-
    fc3_expert_weight_bits: 1.31.1-
    swiglu_limit_after_activation: 1.32.0-
  inputs:
    in11: 1.24.4-
    in12: 1.24.4-
    in13: 1.24.4-
    in14: 1.25.1-
    in15: 1.27.0-
    in16: 1.27.0-
    in17: 1.27.0-
    in18: 1.27.0-
    in19: 1.27.0-
    in20: 1.27.0-
com.microsoft::QOrderedAttention:
  releases: 1.16.3-
com.microsoft::QOrderedGelu:
  releases: 1.16.3-
com.microsoft::QOrderedLayerNormalization:
  releases: 1.16.3-
com.microsoft::QOrderedLongformerAttention:
  releases: 1.16.3-
com.microsoft::QOrderedMatMul:
  releases: 1.16.3-
com.microsoft::QuantizeBFP:
  releases: 1.16.3-
com.microsoft::QuantizeLinear:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.16.3, in0 in1: [float32], in2 out0: [int8, uint8]}
  - {opsets: 1-, releases: 1.17.3-1.18.1, in0 in1: [float32], in2 out0: [int16, int8, uint16, uint8]}
  - {opsets: 1-, releases: 1.19.2-, in0 in1: [float32], in2 out0: [int16, int4, int8, uint16, uint4, uint8]}
com.microsoft::QuantizeWithOrder:
  releases: 1.16.3-
com.microsoft::QuickGelu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
  bodies:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float16, float64]}
com.microsoft::RMSNormRotary:
  releases: 1.32.0-
com.microsoft::Range:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 in2 out0: *t051}
com.microsoft::ReduceSumInteger:
  releases: 1.16.3-
com.microsoft::RelativePositionBias:
  releases: 1.16.3-
com.microsoft::RemovePadding:
  releases: 1.16.3-
com.microsoft::RestorePadding:
  releases: 1.16.3-
com.microsoft::Rfft:
  releases: 1.16.3-
com.microsoft::RotaryEmbedding:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 in2 in3 out0: [float32], in1: [int64]}
  - {opsets: 1-, releases: 1.20.1-, in0 in2 in3 out0: [float16, float32], in1: [int64]}
  attributes:
    num_heads: 1.17.3-
    rotary_embedding_dim: 1.17.3-
    is_packed_batching: 1.19.2-
com.microsoft::RouterGateUpProj:
  releases: 1.32.0-
com.microsoft::SampleOp:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft::Sampling:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in3 out1: [float32]}
com.microsoft::ScaledSiLU:
  releases: 1.31.1-
  kernels:
  - {opsets: 1-, releases: 1.31.1-, in0 out0: [bfloat16, float16, float32], in1: [bfloat16, float16, float32]}
com.microsoft::SkipGroupNorm:
  releases: 1.16.3-
com.microsoft::SkipLayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 in1 in2 in3 in4 out0 out3: [float32]}
  - {opsets: 1-, releases: 1.20.1-1.29.0, in0 in1 in2 in3 in4 out0 out3: [float16, float32]}
  - {opsets: 1-, releases: 1.30.0-, in0 in1 in2 in3 in4 out0 out3: [bfloat16, float16, float32]}
com.microsoft::SkipSimplifiedLayerNormalization:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-1.19.2, in0 in1 in2 in3 out0 out3: [float32]}
  - {opsets: 1-, releases: 1.20.1-1.29.0, in0 in1 in2 in3 out0 out3: [float16, float32]}
  - {opsets: 1-, releases: 1.30.0-, in0 in1 in2 in3 out0 out3: [bfloat16, float16, float32]}
com.microsoft::Snpe:
  releases: 1.16.3-
com.microsoft::SparseAttention:
  releases: 1.18.1-
  kernels:
  - {opsets: 1-, releases: 1.19.2-1.21.1, in0 in1 in2 in3 in4 in9 in10 out0 out1 out2: [float32], in5 in6 in7 in8: [int32]}
  - {opsets: 1-, releases: 1.22.1-, in0 in1 in2 in3 in4 in9 in10 out0 out1 out2: [float16, float32], in5 in6 in7 in8: [
      int32]}
com.microsoft::SparseAttentionIndexer:
  releases: 1.31.1-
com.microsoft::SparsePagedAttention:
  releases: 1.31.1-
com.microsoft::SparseToDenseMatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [sparse_tensor(float32), sparse_tensor(float64), sparse_tensor(int32), sparse_tensor(int64),
      sparse_tensor(uint32), sparse_tensor(uint64)], in1 out0: *t017}
com.microsoft::SpeculativePrefixCommit:
  releases: 1.32.0-
com.microsoft::SwiGLU:
  releases: 1.32.0-
com.microsoft::Tokenizer:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [string]}
com.microsoft::TorchEmbedding:
  releases: 1.16.3-
com.microsoft::TransposeMatMul:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 in1 out0: [float32]}
com.microsoft::Trilu:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32, float64, int64]}
com.microsoft::UnfoldTensor:
  releases: 1.17.3-
  kernels:
  - {opsets: 1-, releases: 1.20.1-, in0 out0: *t009}
com.microsoft::Unique:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0 out0: [float32]}
com.microsoft::VarlenCausalConvWithState:
  releases: 1.30.0-
  kernels:
  - {opsets: 1-, releases: 1.32.0-, in0 in1 in3 in4 in6 in7 out0 out1 out2: [bfloat16, float16, float32], in2 in5: [int32]}
  attributes:
    delta_offset: 1.32.0-
    group_size: 1.32.0-
  inputs:
    in6: 1.32.0-
    in7: 1.32.0-
com.microsoft::VarlenNGramHashMapping:
  releases: 1.31.1-
  kernels:
  - {opsets: 1-, releases: 1.31.1-, in0 in1 in2 in4 in5 in6 out0 out1 out3: [int32, int64], in3 in8 in9 out2: [int32]}
com.microsoft::WhisperBeamSearch:
  releases: 1.17.3-
  kernels:
  - {opsets: 1-, releases: 1.17.3-1.17.3, in5 in6 out1 out2 out4: [float32]}
  - {opsets: 1-, releases: 1.18.1-, in5 in6 in14 out1 out2 out4: [float32]}
  inputs:
    in14: 1.18.1-
com.microsoft::WordConvEmbedding:
  releases: 1.16.3-
  kernels:
  - {opsets: 1-, releases: 1.16.3-, in0: [int32], in1 in2 in3 out0: [float32]}
