# Additions to onnxruntime's kernel registry. Each group sets its keys on every op that matches `ops`.

# A constant becomes a weight as the model loads, and a map over a sequence becomes a loop.
- ops: Constant
  kernels: [{opsets: 1-, releases: 1.16.3-}]
- ops: SequenceMap
  bodies: [{opsets: 17-, releases: 1.16.3-}]

# With no bounds it becomes a copy. With one it needs Where, which has no kernel for these types either.
- ops: Clip
  bodies: [{opsets: 13-, releases: 1.16.3-, in0 out0: [bfloat16, int16, uint16], in1 in2: []}]

# The semantics of these ops depend on their dtypes, so inserting casts would change the operation.
- {ops: '*Cast* *Quant* *QLinear* *Integer* *Bit* *Hash* *Bnb4 *::Q*', castable: false}

# Configurations that a kernel rejects at load time or run time. An op is rejected if it matches every key of an entry:
# `when` (attribute values), `types` (dtypes of the first input), `since` (minimum opset), `without` (an omitted input)
# and `several` (an input with more than one element). `instead` is the advice.
- ops: RNN GRU LSTM
  refuses:
  - {when: {layout: [1]}, instead: 'transpose the batch dimension to axis 1, and set layout=0'}
- ops: ConvInteger
  refuses:
  - {several: w_zero_point, instead: requantize the weights with a per-tensor zero point}
- ops: Softmax LogSoftmax
  refuses:
  - {types: [float16], since: 18, releases: 1.16.3-1.16.3}
- ops: Gelu
  refuses:
  - {when: {approximate: [none]}, types: [float64]}
- ops: DFT
  refuses:
  - {when: {inverse: [1], onesided: [1]}, releases: 1.16.3-1.24.4}
- ops: ScatterND
  refuses:
  - {when: {reduction: [add, mul, min, max]}, types: [float16, bfloat16]}
  - {when: {reduction: [min, max]}, types: [bool]}
- ops: ScatterElements
  refuses:
  - {when: {reduction: [add, mul]}, types: [float16, bfloat16]}
  - {when: {reduction: [min, max]}, types: [bfloat16, bool]}
  - {when: {reduction: [min, max]}, types: [float16], releases: 1.16.3-1.17.3}
- ops: com.microsoft::MultiHeadAttention
  refuses:
  - {without: value, instead: 'pass query, key and value as separate inputs, because packed inputs require a GPU'}
- ops: com.microsoft::Attention
  refuses:
  - when: {do_rotary: [1]}
    releases: 1.17.3-
    instead: optimize the model for the CPU, which requires a separate RotaryEmbedding op
- ops: com.microsoft::MatMulNBits
  refuses:
  - {when: {bits: [2]}, releases: 1.16.3-1.23.2}
  - {when: {bits: [8]}, releases: 1.16.3-1.22.1}
  - {when: {bits: [1, 3, 5, 6, 7]}, instead: requantize the model to 4 bits}
