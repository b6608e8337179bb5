# Generated from real releases by tools/update_tensorflow_releases.py. A range such as "2.4.4-" has no upper bound.
# `inputs`, `attributes` and `values` list what only some releases support, and `required` what only some require.
# A CPU kernel lists its allowed values for each attribute. An element type is written as its code.
releases:
  1.13.2: {version: 27, lenient: false}
  1.14.0: {version: 38, lenient: false}
  1.15.5: {version: 134, lenient: false}
  2.0.4: {version: 119, lenient: false}
  2.1.4: {version: 175, lenient: false}
  2.2.3: {version: 175, lenient: false}
  2.3.4: {version: 440, lenient: false}
  2.4.4: {version: 561, lenient: false}
  2.5.3: {version: 716, lenient: true}
  2.6.5: {version: 808, lenient: true}
  2.7.4: {version: 898, lenient: true}
  2.8.4: {version: 987, lenient: true}
  2.9.3: {version: 1087, lenient: true}
  2.10.1: {version: 1205, lenient: true}
  2.11.0: {version: 1286, lenient: true}
  2.12.1: {version: 1395, lenient: true}
  2.13.1: {version: 1482, lenient: true}
  2.14.1: {version: 1575, lenient: true}
  2.15.1: {version: 1645, lenient: true}
  2.16.2: {version: 1766, lenient: true}
  2.17.1: {version: 1882, lenient: true}
  2.18.1: {version: 1994, lenient: true}
  2.19.1: {version: 2129, lenient: true}
  2.20.0: {version: 2288, lenient: true}
  2.21.0: {version: 2474, lenient: true}
  2.22.1: {version: 2474, lenient: true}
ops:
  A:
    releases: 1.13.2-
  Abort:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Abs:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t033 [1, 2, 3, 9, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t032 [1, 2, 3, 9, 14, 19]}, releases: 1.14.0-1.14.0 2.0.4-2.0.4}
    - {takes: {T: [1, 2, 3, 5, 6, 9, 14, 19]}, releases: 1.15.5-1.15.5 2.1.4-}
  AccumulateNV2:
    releases: 1.13.2-
  AccumulatorApplyGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: &t001 [1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 17, 18, 19, 22, 23]}, releases: 1.13.2-2.11.0}
    - {takes: {dtype: &t002 [1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23]}, releases: 2.12.1-}
  AccumulatorNumAccumulated:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AccumulatorSetGlobalStep:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AccumulatorTakeGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t001}, releases: 1.13.2-2.11.0}
    - {takes: {dtype: *t002}, releases: 2.12.1-}
  Acos:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t011 [1, 2, 3, 8, 9, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t012 [1, 2, 3, 8, 9, 14, 18, 19]}, releases: 1.14.0-2.2.3}
    - {takes: {T: &t013 [1, 2, 3, 5, 6, 8, 9, 14, 18, 19]}, releases: 2.3.4-2.3.4 2.8.4-2.11.0}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.5.3}
    - {takes: {T: &t004 [1, 2, 14, 19]}, releases: 2.6.5-2.7.4}
    - {takes: {T: &t003 [1, 2, 8, 14, 18, 19]}, releases: 2.12.1-}
  Acosh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t014 [1, 2, 8, 18, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: &t015 [1, 2, 8, 18]}, releases: 2.4.4-2.5.3}
  Add:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 14, 18, 19]}, releases: 1.13.2-}
  AddManySparseToTensorsMap:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t018 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 20, 21]}, releases: 1.13.2-2.3.4}
    - {takes: {T: &t019 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 20, 21, 22, 23]}, releases: 2.4.4-}
  AddN:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 17, 18, 19, 21, 22, 23]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 14, 17, 18, 19, 21, 22, 23]}, releases: 2.4.4-}
  AddSparseToTensorsMap:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AddV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 14, 18, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 14, 18, 19, 22]}, releases: 2.4.4-2.4.4}
    - {takes: {T: &t016 [1, 2, 3, 4, 5, 6, 8, 9, 14, 17, 18, 19, 22, 23]}, releases: 2.5.3-}
  AdjustContrast:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6]}, releases: 1.13.2-}
  AdjustContrastv2:
    releases: 1.13.2-
    attributes:
      T: 1.14.0-
    defaults:
      T: 1
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 19]}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-}
  AdjustHue:
    releases: 1.13.2-
    attributes:
      T: 1.14.0-
    defaults:
      T: 1
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 19]}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-}
  AdjustSaturation:
    releases: 1.13.2-
    attributes:
      T: 1.14.0-
    defaults:
      T: 1
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 19]}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-}
  All:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {Tidx: [3, 9]}, releases: 1.13.2-}
  AllCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AllToAll:
    releases: 1.14.0-
  Angle:
    releases: 1.13.2-
    defaults:
      T: 8
      Tout: 1
    kernels:
    - {takes: {T: [8], Tout: [1, 2]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [18], Tout: [2]}, releases: 1.13.2-}
    - {takes: {T: [8], Tout: [1]}, releases: 1.14.0-}
    - {takes: {T: [8, 18], Tout: [1, 2]}, releases: 1.14.0-2.3.4}
  AnonymousHashTable:
    releases: 2.7.4-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: &t054 [1, 2, 3, 7]}, releases: 2.7.4-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 2.7.4-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 2.7.4-}
  AnonymousIterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AnonymousIteratorV2:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  AnonymousIteratorV3:
    releases: 2.8.4-
    kernels:
    - {takes: {}, releases: 2.8.4-}
  AnonymousMemoryCache:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  AnonymousMultiDeviceIterator:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  AnonymousMultiDeviceIteratorV3:
    releases: 2.9.3-
    kernels:
    - {takes: {}, releases: 2.9.3-}
  AnonymousMutableDenseHashTable:
    releases: 2.8.4-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7], value_dtype: [20]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9, 10]}, releases: 2.8.4-}
    - {takes: {key_dtype: [9], value_dtype: [21]}, releases: 2.8.4-}
  AnonymousMutableHashTable:
    releases: 2.8.4-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 2.8.4-}
    - {takes: {key_dtype: [9], value_dtype: [7, 21]}, releases: 2.8.4-}
  AnonymousMutableHashTableOfTensors:
    releases: 2.8.4-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 2.8.4-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 2.8.4-}
    - {takes: {key_dtype: [9], value_dtype: [7]}, releases: 2.8.4-}
  AnonymousRandomSeedGenerator:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  AnonymousSeedGenerator:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  Any:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {Tidx: [3, 9]}, releases: 1.13.2-}
  ApplyAdaMax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  ApplyAdadelta:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyAdagradDA:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ApplyAdagradV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t004}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyAdam:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyAddSign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ApplyCenteredRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyFtrl:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ApplyFtrlV2:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ApplyGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApplyPowerSign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ApplyProximalAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ApplyProximalGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ApplyRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ApproxTopK:
    releases: 2.10.1-
    defaults:
      is_max_k: true
      reduction_dimension: -1
    kernels:
    - {takes: {T: [1, 14, 19], is_max_k: [1], reduction_dimension: [-1]}, releases: 2.13.1-}
  ApproximateEqual:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t008 [1, 2, 3, 4, 6, 8, 9, 11, 12, 13, 19, 22, 23]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t005 [1, 2, 3, 4, 6, 8, 9, 11, 12, 13, 14, 18, 19, 22, 23]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001}, releases: 2.1.4-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  ArgMax:
    releases: 1.13.2-
    defaults:
      Tidx: 3
      output_type: 9
    kernels:
    - {takes: {T: [1], Tidx: [3, 9], output_type: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: &t007 [1, 2, 3, 4, 5, 6, 9, 14, 17, 19], Tidx: [3, 9], output_type: [3, 9]}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t005, Tidx: [3, 9], output_type: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9], output_type: [3, 9]}, releases: 2.1.4-2.2.3}
    - {takes: {T: &t009 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 22, 23], Tidx: [3, 9], output_type: [
          3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: &t010 [1, 2, 3, 4, 5, 6, 9, 10, 14, 17, 19], Tidx: [3, 9], output_type: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: &t006 [1, 2, 3, 4, 5, 6, 9, 10, 14, 17, 19, 22, 23], Tidx: [3, 9], output_type: [3, 9]}, releases: 2.4.4-2.8.4}
    - {takes: {T: *t006, Tidx: [3, 5, 9], output_type: [3, 5, 9, 17]}, releases: 2.9.3-}
  ArgMin:
    releases: 1.13.2-
    defaults:
      Tidx: 3
      output_type: 9
    kernels:
    - {takes: {T: *t007, Tidx: [3, 9], output_type: [3, 9]}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t008, Tidx: [3, 9], output_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9], output_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9], output_type: [3, 9]}, releases: 2.1.4-2.2.3}
    - {takes: {T: *t009, Tidx: [3, 9], output_type: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t010, Tidx: [3, 9], output_type: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t006, Tidx: [3, 9], output_type: [3, 9]}, releases: 2.4.4-}
  AsString:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 5, 6, 8, 9, 10, 18]}, releases: 1.13.2-2.4.4}
    - {takes: {T: [1, 2, 3, 5, 6, 8, 9, 10, 18, 21]}, releases: 2.5.3-2.5.3}
    - {takes: {T: &t073 [1, 2, 3, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19, 21, 22, 23]}, releases: 2.6.5-2.12.1}
    - {takes: {T: &t076 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 21, 22, 23]}, releases: 2.13.1-}
  Asin:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t011}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t004}, releases: 2.6.5-2.8.4}
    - {takes: {T: *t003}, releases: 2.9.3-}
  Asinh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: *t015}, releases: 2.4.4-2.5.3}
  Assert:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 19, 22, 23]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t046 [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 19, 22, 23]}, releases: 1.14.0-1.14.0}
  AssertCardinalityDataset:
    releases: 2.2.3-
    kernels:
    - {takes: {}, releases: 2.2.3-}
  AssertNextDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  AssertPrevDataset:
    releases: 2.9.3-
    kernels:
    - {takes: {}, releases: 2.9.3-}
  Assign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21, 22]}, releases: 2.3.4-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 18, 19, 20, 21, 22, 23]}, releases: 2.4.4-}
  AssignAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t017 [1, 2, 3, 4, 5, 6, 8, 9, 14, 17, 18, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  AssignAddVariableOp:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t016}, releases: 1.13.2-}
  AssignSub:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  AssignSubVariableOp:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t016}, releases: 1.13.2-}
  AssignVariableOp:
    releases: 1.13.2-
    attributes:
      validate_shape: 2.8.4-
    defaults:
      validate_shape: false
    kernels:
    - {takes: {}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: &t055 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21]}, releases: 1.13.2-2.2.3}
    - {takes: {dtype: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22]}, releases: 2.3.4-2.3.4}
    - {takes: {dtype: &t025 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 23]}, releases: 2.4.4-2.14.1}
    - {takes: {dtype: &t098 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 23, 24, 25, 29, 30]},
      releases: 2.15.1-2.19.1}
    - {takes: {dtype: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 23, 24, 25, 29, 30, 31,
          32]}, releases: 2.20.0-2.20.0}
    - {takes: {dtype: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 23, 24, 25, 29, 30, 31,
          32, 33]}, releases: 2.21.0-}
  AssignVariableXlaConcatND:
    releases: 2.7.4-
  Atan:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t011}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t004}, releases: 2.6.5-2.8.4}
    - {takes: {T: *t003}, releases: 2.9.3-}
  Atan2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.5.3}
  Atanh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: *t015}, releases: 2.4.4-2.5.3}
  Attr:
    releases: 1.13.2-
  AttrBool:
    releases: 1.13.2-
  AttrBoolList:
    releases: 1.13.2-
  AttrDefault:
    releases: 1.13.2-
  AttrEmptyListDefault:
    releases: 1.13.2-
  AttrEnum:
    releases: 1.13.2-
  AttrEnumList:
    releases: 1.13.2-
  AttrFloat:
    releases: 1.13.2-
  AttrListDefault:
    releases: 1.13.2-
  AttrListMin:
    releases: 1.13.2-
  AttrListTypeDefault:
    releases: 1.13.2-
  AttrMin:
    releases: 1.13.2-
  AttrPartialShape:
    releases: 1.13.2-
  AttrPartialShapeList:
    releases: 1.13.2-
  AttrShape:
    releases: 1.13.2-
  AttrShapeList:
    releases: 1.13.2-
  AttrTypeDefault:
    releases: 1.13.2-
  AudioMicrofrontend:
    releases: 1.15.5-
    defaults:
      out_type: 17
    kernels:
    - {takes: {out_type: [1, 17]}, releases: 1.15.5-}
  AudioSpectrogram:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AudioSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AudioSummaryV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  AutoShardDataset:
    releases: 1.15.5-
    attributes:
      auto_shard_policy: 2.1.4-
      num_replicas: 2.4.4-
    defaults:
      auto_shard_policy: 0
      num_replicas: 0
    kernels:
    - {takes: {}, releases: 1.15.5-}
  AvgPool:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  AvgPool3D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-2.11.0}
    - {takes: {T: [1, 14]}, releases: 2.12.1-}
  AvgPool3DGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-2.11.0}
    - {takes: {T: [1, 14]}, releases: 2.12.1-}
  AvgPoolGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  B:
    releases: 1.13.2-
  BandedTriangularSolve:
    releases: 2.3.4-
    kernels:
    - {takes: {T: *t015}, releases: 2.3.4-}
  Barrier:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BarrierClose:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BarrierIncompleteSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BarrierInsertMany:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  BarrierReadySize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BarrierTakeMany:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Batch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BatchCholesky:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchCholeskyGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BatchDatasetV2:
    releases: 1.13.2-
    attributes:
      parallel_copy: 1.14.0-
      metadata: 2.7.4-
    defaults:
      parallel_copy: false
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BatchFFT:
    releases: 1.13.2-
  BatchFFT2D:
    releases: 1.13.2-
  BatchFFT3D:
    releases: 1.13.2-
  BatchFunction:
    releases: 1.13.2-
    attributes:
      enable_large_batch_splitting: 2.3.4-
      low_priority_allowed_batch_sizes: 2.14.1-
      low_priority_batch_timeout_micros: 2.14.1-
      low_priority_max_batch_size: 2.14.1-
      low_priority_max_enqueued_batches: 2.14.1-
      mixed_priority_policy: 2.17.1-
      batch_padding_policy: 2.18.1-
      enable_batching_task_lazy_cancellation: 2.22.1-
      enable_priority_aware_batch_scheduler: 2.22.1-
      enable_priority_aware_batch_scheduler_resplit: 2.22.1-
      num_warmup_batch_threads: 2.22.1-
      per_criticality_batch_timeout_micros: 2.22.1-
    values:
      mixed_priority_policy:
        priority_merge: 2.19.1-
    defaults:
      enable_large_batch_splitting: false
      low_priority_allowed_batch_sizes: []
      low_priority_batch_timeout_micros: 0
      low_priority_max_batch_size: 0
      low_priority_max_enqueued_batches: 0
      mixed_priority_policy: low_priority_padding_with_max_batch_size
      batch_padding_policy: PAD_UP
      enable_batching_task_lazy_cancellation: false
      enable_priority_aware_batch_scheduler: false
      enable_priority_aware_batch_scheduler_resplit: false
      num_warmup_batch_threads: 0
      per_criticality_batch_timeout_micros: []
    kernels:
    - {takes: {}, releases: 1.13.2-}
  BatchIFFT:
    releases: 1.13.2-
  BatchIFFT2D:
    releases: 1.13.2-
  BatchIFFT3D:
    releases: 1.13.2-
  BatchMatMul:
    releases: 1.13.2-
    attributes:
      grad_x: 2.16.2-
      grad_y: 2.16.2-
    defaults:
      grad_x: false
      grad_y: false
    kernels:
    - {takes: {T: &t044 [1, 2, 3, 8, 9, 18, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t012}, releases: 1.14.0-2.3.4 2.5.3-}
  BatchMatMulV2:
    releases: 1.14.0-
    attributes:
      grad_x: 2.16.2-
      grad_y: 2.16.2-
    defaults:
      grad_x: false
      grad_y: false
    kernels:
    - {takes: {T: *t012}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1, 2, 3, 5, 8, 9, 18, 19]}, releases: 2.4.4-2.4.4}
    - {takes: {T: [1, 2, 3, 5, 8, 9, 14, 18, 19]}, releases: 2.5.3-}
  BatchMatMulV3:
    releases: 2.6.5-
    attributes:
      grad_x: 2.16.2-
      grad_y: 2.16.2-
    defaults:
      grad_x: false
      grad_y: false
    kernels:
    - {takes: {Ta: [1], Tb: [1], Tout: [1]}, releases: 2.6.5-}
    - {takes: {Ta: [2], Tb: [2], Tout: [2]}, releases: 2.6.5-}
    - {takes: {Ta: [3], Tb: [3], Tout: [3]}, releases: 2.6.5-}
    - {takes: {Ta: [4, 6], Tb: [4, 6], Tout: [3]}, releases: 2.6.5-}
    - {takes: {Ta: [4, 6, 14], Tb: [14], Tout: [14]}, releases: 2.6.5-}
    - {takes: {Ta: [5], Tb: [5], Tout: [5]}, releases: 2.6.5-}
    - {takes: {Ta: [8], Tb: [8], Tout: [8]}, releases: 2.6.5-}
    - {takes: {Ta: [9], Tb: [9], Tout: [9]}, releases: 2.6.5-}
    - {takes: {Ta: [14], Tb: [4, 6], Tout: [14]}, releases: 2.6.5-}
    - {takes: {Ta: [18], Tb: [18], Tout: [18]}, releases: 2.6.5-}
  BatchMatrixBandPart:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  BatchMatrixDeterminant:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  BatchMatrixDiag:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t020 [1, 2, 3, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {T: &t021 [1, 2, 3, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19, 22, 23]}, releases: 2.4.4-}
  BatchMatrixDiagPart:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t020}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  BatchMatrixInverse:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchMatrixSetDiag:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t020}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  BatchMatrixSolve:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchMatrixSolveLs:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchMatrixTriangularSolve:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchNormWithGlobalNormalization:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  BatchNormWithGlobalNormalizationGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  BatchSelfAdjointEig:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchSelfAdjointEigV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BatchSvd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  BatchToSpace:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: &t022 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17, 19, 22, 23], Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t009, Tidx: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: &t023 [1, 2, 3, 4, 5, 6, 9, 14, 17, 19, 22, 23], Tidx: [3, 9]}, releases: 2.4.4-}
  BatchToSpaceND:
    releases: 1.13.2-
    defaults:
      Tblock_shape: 3
      Tcrops: 3
    kernels:
    - {takes: {T: *t022, Tblock_shape: [3, 9], Tcrops: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t009, Tblock_shape: [3, 9], Tcrops: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t023, Tblock_shape: [3, 9], Tcrops: [3, 9]}, releases: 2.4.4-}
  BesselI0:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselI0e:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-2.0.4 2.4.4-}
    - {takes: {T: *t004}, releases: 2.1.4-2.3.4}
  BesselI1:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselI1e:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-2.0.4 2.4.4-}
    - {takes: {T: *t004}, releases: 2.1.4-2.3.4}
  BesselJ0:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselJ1:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselK0:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselK0e:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselK1:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselK1e:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselY0:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  BesselY1:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 2.3.4-}
  Betainc:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  BiasAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  BiasAddGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  BiasAddV1:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  BigQueryReader:
    releases: 1.13.2-1.15.5
    kernels:
    - {takes: {}, releases: 1.13.2-1.15.5}
  Binary:
    releases: 1.13.2-
  Bincount:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t026 [1, 2, 3, 9]}, releases: 1.13.2-}
  Bitcast:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t002, type: *t002}, releases: 1.13.2-}
    - {takes: {T: *t008, type: *t008}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, type: *t005}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, type: *t001}, releases: 2.1.4-2.3.4}
  BitwiseAnd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t024 [3, 4, 5, 6, 9, 17, 22, 23]}, releases: 1.13.2-}
  BitwiseOr:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t024}, releases: 1.13.2-}
  BitwiseXor:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t024}, releases: 1.13.2-}
  BlockLSTM:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-}
  BlockLSTMGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-}
  BlockLSTMGradV2:
    releases: 1.15.5-1.15.5 2.1.4-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-1.15.5 2.1.4-}
  BlockLSTMV2:
    releases: 1.15.5-1.15.5 2.1.4-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-1.15.5 2.1.4-}
  BoostedTreesAggregateStats:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-2.8.4}
  BoostedTreesBucketize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesCalculateBestFeatureSplit:
    releases: 1.14.0-
    values:
      split_type:
        equality: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.14.0-2.8.4}
  BoostedTreesCalculateBestFeatureSplitV2:
    releases: 2.2.3-
    kernels:
    - {takes: {}, releases: 2.2.3-2.8.4}
  BoostedTreesCalculateBestGainsPerFeature:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesCenterBias:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesCreateEnsemble:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesCreateQuantileStreamResource:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesDeserializeEnsemble:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesEnsembleResourceHandleOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesExampleDebugOutputs:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesFlushQuantileSummaries:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-2.8.4}
  BoostedTreesGetEnsembleStates:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesMakeQuantileSummaries:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesMakeStatsSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesPredict:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesQuantileStreamResourceAddSummaries:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesQuantileStreamResourceDeserialize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesQuantileStreamResourceFlush:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesQuantileStreamResourceGetBucketBoundaries:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesQuantileStreamResourceHandleOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesSerializeEnsemble:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesSparseAggregateStats:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-2.8.4}
  BoostedTreesSparseCalculateBestFeatureSplit:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-2.8.4}
  BoostedTreesTrainingPredict:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesUpdateEnsemble:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  BoostedTreesUpdateEnsembleV2:
    releases: 1.15.5-1.15.5 2.1.4-
    attributes:
      logits_dimension: 2.1.4-
      num_groups: 2.2.3-
    defaults:
      logits_dimension: 1
      num_groups: 1
    kernels:
    - {takes: {}, releases: 1.15.5-1.15.5 2.1.4-2.8.4}
  BroadcastArgs:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  BroadcastGradientArgs:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  BroadcastTo:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t025, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019, Tidx: [3, 9]}, releases: 2.4.4-2.14.1}
    - {takes: {T: &t037 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 20, 21, 22, 23, 24, 25], Tidx: [3, 9]}, releases: 2.15.1-}
  Bucketize:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-}
  BytesProducedStatsDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  CSRSparseMatrixComponents:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  CSRSparseMatrixToDense:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  CSRSparseMatrixToSparseTensor:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  CSVDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {output_types: &t027 [1, 2, 3, 7, 9]}, releases: 1.15.5-}
  CSVDatasetV2:
    releases: 2.4.4-
    kernels:
    - {takes: {output_types: *t027}, releases: 2.4.4-}
  CTCBeamSearchDecoder:
    releases: 1.13.2-
    attributes:
      T: 1.15.5-1.15.5 2.1.4-
    defaults:
      T: 1
    kernels:
    - {takes: {}, releases: 1.13.2-1.14.0 2.0.4-2.0.4}
    - {takes: {T: [1, 2]}, releases: 1.15.5-1.15.5 2.1.4-}
  CTCGreedyDecoder:
    releases: 1.13.2-
    attributes:
      T: 1.15.5-1.15.5 2.1.4-
      blank_index: 2.6.5-
    defaults:
      T: 1
      blank_index: -1
    kernels:
    - {takes: {}, releases: 1.13.2-1.14.0 2.0.4-2.0.4}
    - {takes: {T: [1, 2]}, releases: 1.15.5-1.15.5 2.1.4-}
  CTCLoss:
    releases: 1.13.2-
    attributes:
      T: 1.15.5-1.15.5 2.1.4-
    defaults:
      T: 1
    kernels:
    - {takes: {}, releases: 1.13.2-1.14.0 2.0.4-2.0.4}
    - {takes: {T: [1, 2]}, releases: 1.15.5-1.15.5 2.1.4-}
  CTCLossV2:
    releases: 2.2.3-
  CacheDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CacheDatasetV2:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  CalibrationStatisticsSaver:
    releases: 2.17.1-
    kernels:
    - {takes: {}, releases: 2.17.1-}
  Case:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
    - {takes: {Tin: &t028 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19, 20, 21, 22, 23], Tout: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {Tin: &t029 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 22, 23], Tout: *t029}, releases: 2.1.4-2.3.4}
  Cast:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {DstT: &t030 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 19, 22, 23], SrcT: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {DstT: &t031 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19, 22, 23], SrcT: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {DstT: *t009, SrcT: *t009}, releases: 2.1.4-2.3.4}
  Ceil:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  CheckNumerics:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  CheckNumericsV2:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t004}, releases: 2.2.3-}
  CheckPinned:
    releases: 2.18.1-
    kernels:
    - {takes: {}, releases: 2.18.1-}
  Cholesky:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t014}, releases: 1.14.0-2.3.4}
  CholeskyGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ChooseFastestBranchDataset:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ChooseFastestDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ClipByValue:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 13, 17, 19, 22, 23]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t001}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t007}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t017}, releases: 2.12.1-}
  CloseSummaryWriter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CollateTPUEmbeddingMemory:
    releases: 2.10.1-
  CollectiveAllToAllV2:
    releases: 2.13.1-
    attributes:
      is_stateless: 2.15.1-
    defaults:
      is_stateless: false
    kernels:
    - {takes: {T: *t032}, releases: 2.13.1-}
  CollectiveAllToAllV3:
    releases: 2.7.4-
    kernels:
    - {takes: {T: *t032}, releases: 2.7.4-}
  CollectiveAssignGroupV2:
    releases: 2.9.3-
    kernels:
    - {takes: {}, releases: 2.9.3-}
  CollectiveBcastRecv:
    releases: 1.13.2-
    attributes:
      communication_hint: 1.15.5-1.15.5 2.1.4-
      timeout_seconds: 2.3.4-
    defaults:
      communication_hint: auto
      timeout_seconds: 0.0
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-2.1.4}
    - {takes: {T: &t034 [1, 2, 3, 9, 10, 19]}, releases: 2.2.3-}
  CollectiveBcastRecvV2:
    releases: 2.5.3-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {T: *t034, Tshape: [3, 9]}, releases: 2.5.3-}
  CollectiveBcastSend:
    releases: 1.13.2-
    attributes:
      communication_hint: 1.15.5-1.15.5 2.1.4-
      timeout_seconds: 2.3.4-
    defaults:
      communication_hint: auto
      timeout_seconds: 0.0
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-2.1.4}
    - {takes: {T: *t034}, releases: 2.2.3-}
  CollectiveBcastSendV2:
    releases: 2.5.3-
    kernels:
    - {takes: {T: *t034}, releases: 2.5.3-}
  CollectiveGather:
    releases: 1.14.0-
    attributes:
      communication_hint: 1.15.5-1.15.5 2.1.4-
      timeout_seconds: 2.3.4-
    defaults:
      communication_hint: auto
      timeout_seconds: 0.0
    kernels:
    - {takes: {T: *t033}, releases: 1.14.0-}
  CollectiveGatherV2:
    releases: 2.4.4-
    inputs:
      ordering_token: 2.5.3-
    attributes:
      Nordering_token: 2.5.3-
      is_stateless: 2.15.1-
    defaults:
      Nordering_token: 0
      is_stateless: false
    kernels:
    - {takes: {T: *t033}, releases: 2.4.4-}
  CollectiveInitializeCommunicator:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  CollectivePermute:
    releases: 1.14.0-
  CollectiveReduce:
    releases: 1.13.2-
    attributes:
      wait_for: 1.14.0-
      communication_hint: 1.15.5-1.15.5 2.1.4-
      timeout_seconds: 2.3.4-
    defaults:
      wait_for: []
      communication_hint: auto
      timeout_seconds: 0.0
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-2.5.3}
    - {takes: {T: *t032}, releases: 2.6.5-}
  CollectiveReduceScatterV2:
    releases: 2.12.1-
    attributes:
      is_stateless: 2.15.1-
    defaults:
      is_stateless: false
    kernels:
    - {takes: {T: *t032}, releases: 2.12.1-}
  CollectiveReduceV2:
    releases: 2.4.4-
    inputs:
      ordering_token: 2.5.3-
    attributes:
      Nordering_token: 2.5.3-
      max_subdivs_per_device: 2.6.5-
      is_stateless: 2.15.1-
    defaults:
      Nordering_token: 0
      max_subdivs_per_device: -1
      is_stateless: false
    kernels:
    - {takes: {T: *t033}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t032}, releases: 2.6.5-}
  CollectiveReduceV3:
    releases: 2.7.4-
    kernels:
    - {takes: {T: *t032}, releases: 2.7.4-}
  CombinedNonMaxSuppression:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  CompareAndBitpack:
    releases: 1.13.2-2.5.3
    kernels:
    - {takes: {T: [1, 2, 3, 5, 6, 9, 10, 19]}, releases: 1.13.2-2.5.3}
  Complex:
    releases: 1.13.2-
    defaults:
      T: 1
      Tout: 8
    kernels:
    - {takes: {T: [1, 2], Tout: [8]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [2], Tout: [18]}, releases: 1.13.2-}
    - {takes: {T: [1], Tout: [8]}, releases: 1.14.0-}
    - {takes: {T: [1, 2], Tout: [8, 18]}, releases: 1.14.0-2.3.4}
  ComplexAbs:
    releases: 1.13.2-
    defaults:
      T: 8
      Tout: 1
    kernels:
    - {takes: {T: [8, 18], Tout: [1, 2]}, releases: 1.13.2-}
  ComplexStruct:
    releases: 1.13.2-
  CompositeTensorVariantFromComponents:
    releases: 2.6.5-
    kernels:
    - {takes: {}, releases: 2.6.5-}
  CompositeTensorVariantToComponents:
    releases: 2.6.5-
    kernels:
    - {takes: {}, releases: 2.6.5-}
  CompressElement:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  ComputeAccidentalHits:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ComputeBatchSize:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  ComputeDedupDataSize:
    releases: 2.16.2-
  ComputeDedupDataSizeV2:
    releases: 2.17.1-
  ComputeDedupDataTupleMask:
    releases: 2.12.1-
  ComputeDedupDataTupleMaskV2:
    releases: 2.17.1-
  Concat:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t035 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23]}, releases: 1.13.2-2.14.1}
    - {takes: {T: &t036 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23, 24, 25]}, releases: 2.15.1-}
  ConcatOffset:
    releases: 1.13.2-
    attributes:
      shape_type: 2.14.1-
    defaults:
      shape_type: 3
    kernels:
    - {takes: {}, releases: 1.13.2-2.13.1}
    - {takes: {shape_type: [3, 9]}, releases: 2.14.1-}
  ConcatV2:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: &t085 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19], Tidx: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: *t030, Tidx: [3]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tidx: [3]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t035, Tidx: [3, 9]}, releases: 1.15.5-2.14.1}
    - {takes: {T: *t009, Tidx: [3]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t036, Tidx: [3, 9]}, releases: 2.15.1-}
  ConcatenateDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ConditionalAccumulator:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: [1, 2, 19]}, releases: 1.13.2-}
  ConfigureAndInitializeGlobalTPU:
    releases: 2.9.3-
    attributes:
      use_tfrt_host_runtime: 2.11.0-
    defaults:
      use_tfrt_host_runtime: true
  ConfigureDistributedTPU:
    releases: 1.14.0-
    attributes:
      compilation_failure_closes_chips: 2.1.4-
      enable_whole_mesh_compilations: 2.1.4-
      tpu_cancellation_closes_chips: 2.7.4-
    defaults:
      compilation_failure_closes_chips: true
      enable_whole_mesh_compilations: false
      tpu_cancellation_closes_chips: 0
  ConfigureTPUEmbedding:
    releases: 1.15.5-
  ConfigureTPUEmbeddingHost:
    releases: 2.10.1-
  ConfigureTPUEmbeddingMemory:
    releases: 2.10.1-
  Conj:
    releases: 1.13.2-
    defaults:
      T: 8
    kernels:
    - {takes: {T: [8, 18, 21]}, releases: 1.13.2-}
  ConjugateTranspose:
    releases: 1.13.2-
    defaults:
      Tperm: 3
    kernels:
    - {takes: {T: *t025, Tperm: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019, Tperm: [3, 9]}, releases: 2.4.4-2.14.1}
    - {takes: {T: *t037, Tperm: [3, 9]}, releases: 2.15.1-}
  ConnectTPUEmbeddingHosts:
    releases: 2.10.1-
  Const:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: &t070 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {dtype: &t071 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19]}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: &t072 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19]}, releases: 2.1.4-2.3.4}
    - {takes: {dtype: [1, 2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23]}, releases: 2.5.3-2.5.3}
    - {takes: {dtype: [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23]}, releases: 2.6.5-}
  ConstructionFails:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ConsumeMutexLock:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ControlTrigger:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Conv:
    releases: 2.14.1-
    kernels:
    - {takes: {T: &t038 [1, 2, 3, 14, 19]}, releases: 2.14.1-}
  Conv2D:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 1.14.0-
    values:
      padding:
        EXPLICIT: 1.14.0-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t038}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: &t039 [1, 2, 3, 19]}, releases: 2.4.4-2.4.4}
  Conv2DBackpropFilter:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 1.14.0-
    values:
      padding:
        EXPLICIT: 1.14.0-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  Conv2DBackpropFilterV2:
    releases: 2.12.1-
  Conv2DBackpropInput:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 1.14.0-
    values:
      padding:
        EXPLICIT: 1.14.0-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t038}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: *t039}, releases: 2.4.4-2.4.4}
  Conv2DBackpropInputV2:
    releases: 2.12.1-
  Conv3D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.7.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.8.4-}
  Conv3DBackpropFilter:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  Conv3DBackpropFilterV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.10.1}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.11.0-}
  Conv3DBackpropInput:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  Conv3DBackpropInputV2:
    releases: 1.13.2-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {T: [1, 2, 19], Tshape: [3, 9]}, releases: 1.13.2-1.13.2 2.4.4-2.10.1}
    - {takes: {T: *t004, Tshape: [3, 9]}, releases: 1.14.0-2.3.4 2.11.0-}
  ConvertToCooTensor:
    releases: 2.16.2-
  ConvertToListOfSparseCoreCooTensors:
    releases: 2.17.1-
  ConvertToSparseCoreCsrWrappedCooTensor:
    releases: 2.17.1-
  Copy:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CopyHost:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CopyOp:
    releases: 1.13.2-
  CopyToMesh:
    releases: 2.9.3-
    attributes:
      layout: 2.9.3-2.13.1
      source_layout: 2.9.3-2.11.0
      mesh: 2.14.1-
    required:
      layout: 2.9.3-2.13.1
      mesh: 2.14.1-
    defaults:
      source_layout: ''
  CopyToMeshGrad:
    releases: 2.12.1-
    attributes:
      reference_layout: 2.12.1-2.13.1
    defaults:
      reference_layout: ''
  Cos:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  Cosh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: &t078 [1, 2, 8, 14, 18]}, releases: 2.4.4-2.5.3}
  CountUpTo:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  CreateSummaryDbWriter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CreateSummaryFileWriter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  CropAndResize:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t040 [1, 2, 3, 4, 5, 6, 9, 17, 19]}, releases: 1.13.2-}
  CropAndResizeGradBoxes:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t040}, releases: 1.13.2-}
  CropAndResizeGradImage:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  Cross:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  CrossReplicaSum:
    releases: 1.14.0-
  CudnnRNN:
    releases: 1.13.2-
  CudnnRNNBackprop:
    releases: 1.13.2-
  CudnnRNNBackpropV2:
    releases: 1.13.2-
  CudnnRNNBackpropV3:
    releases: 1.14.0-
    attributes:
      num_proj: 1.15.5-
    defaults:
      num_proj: 0
  CudnnRNNCanonicalToParams:
    releases: 1.13.2-
  CudnnRNNCanonicalToParamsV2:
    releases: 1.15.5-
  CudnnRNNParamsSize:
    releases: 1.13.2-
    attributes:
      num_proj: 1.15.5-
    defaults:
      num_proj: 0
  CudnnRNNParamsToCanonical:
    releases: 1.13.2-
  CudnnRNNParamsToCanonicalV2:
    releases: 1.15.5-
  CudnnRNNV2:
    releases: 1.13.2-
  CudnnRNNV3:
    releases: 1.14.0-
    attributes:
      num_proj: 1.15.5-
    defaults:
      num_proj: 0
  Cumprod:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 3, 19], Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t041 [1, 3, 14, 19], Tidx: [3, 9]}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t038, Tidx: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  Cumsum:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 3, 19], Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t041, Tidx: [3, 9]}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t038, Tidx: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  CumulativeLogsumexp:
    releases: 1.15.5-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: [1, 2, 19], Tidx: [3, 9]}, releases: 1.15.5-2.11.0}
    - {takes: {T: *t004, Tidx: [3, 9]}, releases: 2.12.1-}
  CustomAggregator:
    releases: 2.9.3-
    attributes:
      calibration_method: 2.15.1-
      initial_num_bins: 2.15.1-2.16.2
      max_percentile: 2.15.1-
      min_percentile: 2.15.1-
      num_bins: 2.17.1-
    defaults:
      calibration_method: 0
      initial_num_bins: 0
      max_percentile: 0.0
      min_percentile: 0.0
      num_bins: 0
    kernels:
    - {takes: {}, releases: 2.9.3-}
  DTensorAllGather:
    releases: 2.9.3-
  DTensorAllReduce:
    releases: 2.9.3-
  DTensorAllScatter:
    releases: 2.9.3-
  DTensorAllToAll:
    releases: 2.13.1-
  DTensorReduceScatter:
    releases: 2.9.3-
  DTensorRestoreV2:
    releases: 2.9.3-
  DTensorSetGlobalTPUArray:
    releases: 2.10.1-
  DTensorShardedPrefix:
    releases: 2.9.3-2.10.1
    kernels:
    - {takes: {}, releases: 2.9.3-2.10.1}
  DataFormatDimMap:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  DataFormatVecPermute:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  DataServiceDataset:
    releases: 2.3.4-
    attributes:
      data_transfer_protocol: 2.5.3-
      target_workers: 2.6.5-
      cross_trainer_cache_options: 2.10.1-
    defaults:
      data_transfer_protocol: ''
      target_workers: AUTO
      cross_trainer_cache_options: ''
    kernels:
    - {takes: {}, releases: 2.3.4-}
  DataServiceDatasetV2:
    releases: 2.5.3-
    attributes:
      target_workers: 2.6.5-
      cross_trainer_cache_options: 2.10.1-
    defaults:
      target_workers: AUTO
      cross_trainer_cache_options: ''
    kernels:
    - {takes: {}, releases: 2.5.3-}
  DataServiceDatasetV3:
    releases: 2.8.4-
    attributes:
      cross_trainer_cache_options: 2.10.1-
    defaults:
      cross_trainer_cache_options: ''
    kernels:
    - {takes: {}, releases: 2.8.4-}
  DataServiceDatasetV4:
    releases: 2.10.1-
    kernels:
    - {takes: {}, releases: 2.10.1-}
  DatasetCardinality:
    releases: 1.15.5-
    attributes:
      cardinality_options: 2.13.1-
    defaults:
      cardinality_options: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DatasetFingerprint:
    releases: 2.16.2-
    kernels:
    - {takes: {}, releases: 2.16.2-}
  DatasetFromGraph:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DatasetToGraph:
    releases: 1.13.2-
    attributes:
      stateful_whitelist: 1.15.5-1.15.5 2.1.4-
      allow_stateful: 2.1.4-
      strip_device_assignment: 2.1.4-
    defaults:
      stateful_whitelist: []
      allow_stateful: false
      strip_device_assignment: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DatasetToGraphV2:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  DatasetToSingleElement:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DatasetToTFRecord:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Dawsn:
    releases: 2.2.3-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.2.3-}
  DebugGradientIdentity:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: &t068 [1, 2, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19, 21, 22, 23]}, releases: 2.5.3-}
  DebugGradientRefIdentity:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DebugIdentity:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DebugIdentityV2:
    releases: 2.1.4-
    attributes:
      circular_buffer_size: 2.3.4-
      tfdbg_run_id: 2.3.4-
    defaults:
      circular_buffer_size: 1000
      tfdbg_run_id: ''
    kernels:
    - {takes: {}, releases: 2.1.4-}
  DebugIdentityV3:
    releases: 2.13.1-
    kernels:
    - {takes: {}, releases: 2.13.1-}
  DebugNanCount:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  DebugNumericSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 9, 10, 17]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 9, 10, 17, 22, 23]}, releases: 2.4.4-}
  DebugNumericSummaryV2:
    releases: 2.1.4-
    attributes:
      output_dtype: 2.2.3-
    defaults:
      output_dtype: 1
    kernels:
    - {takes: {T: *t004}, releases: 2.1.4-2.1.4}
    - {takes: {T: *t010, output_dtype: [1, 2]}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t006, output_dtype: [1, 2]}, releases: 2.4.4-}
  DecodeAndCropJpeg:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeBase64:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeBmp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeCSV:
    releases: 1.13.2-
    kernels:
    - {takes: {OUT_TYPE: *t027}, releases: 1.13.2-}
  DecodeCompressed:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeGif:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeImage:
    releases: 2.4.4-
    defaults:
      dtype: 4
    kernels:
    - {takes: {dtype: [1, 4, 17]}, releases: 2.4.4-}
  DecodeJSONExample:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeJpeg:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeJxl:
    releases: 2.21.0-
    defaults:
      dtype: 4
    kernels:
    - {takes: {dtype: [4]}, releases: 2.21.0-}
  DecodePaddedRaw:
    releases: 1.14.0-
    kernels:
    - {takes: {out_type: [1, 2, 3, 4, 5, 6, 9, 17]}, releases: 1.14.0-2.5.3}
    - {takes: {out_type: [1, 2, 3, 4, 5, 6, 9, 14, 17]}, releases: 2.6.5-}
  DecodePng:
    releases: 1.13.2-
    defaults:
      dtype: 4
    kernels:
    - {takes: {dtype: [4, 17]}, releases: 1.13.2-}
  DecodeProtoV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeRaw:
    releases: 1.13.2-
    kernels:
    - {takes: {out_type: *t040}, releases: 1.13.2-1.13.2}
    - {takes: {out_type: [1, 2, 3, 4, 5, 6, 8, 9, 10, 17, 18, 19]}, releases: 1.14.0-2.5.3}
    - {takes: {out_type: *t020}, releases: 2.6.5-}
  DecodeWav:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DecodeWebP:
    releases: 2.20.0-
    defaults:
      dtype: 4
    kernels:
    - {takes: {dtype: [4]}, releases: 2.20.0-}
  DeepCopy:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 2.9.3-}
  DefaultAttrs:
    releases: 1.13.2-
  DeleteIterator:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  DeleteMemoryCache:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DeleteMultiDeviceIterator:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DeleteRandomSeedGenerator:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DeleteRpcFutureResource:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  DeleteSeedGenerator:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  DeleteSessionTensor:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DenseBincount:
    releases: 2.3.4-
    kernels:
    - {takes: {T: *t026, Tidx: [3, 9]}, releases: 2.3.4-}
  DenseCountSparseOutput:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [3, 9], output_type: *t026}, releases: 2.3.4-}
  DenseToCSRSparseMatrix:
    releases: 2.1.4-
    kernels:
    - {takes: {T: *t015}, releases: 2.1.4-}
  DenseToDenseSetOperation:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t042 [3, 4, 5, 6, 7, 9, 17]}, releases: 1.13.2-}
  DenseToSparseBatchDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DenseToSparseSetOperation:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t042}, releases: 1.13.2-}
  DepthToSpace:
    releases: 1.13.2-
    defaults:
      data_format: NHWC
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t018, data_format: [NHWC]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t019, data_format: [NHWC]}, releases: 2.4.4-}
  DepthwiseConv2dNative:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 2.3.4-
    values:
      padding:
        EXPLICIT: 2.3.4-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  DepthwiseConv2dNativeBackpropFilter:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 2.3.4-
    values:
      padding:
        EXPLICIT: 2.3.4-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.9.3}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.10.1-}
  DepthwiseConv2dNativeBackpropInput:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 2.3.4-
    values:
      padding:
        EXPLICIT: 2.3.4-
    defaults:
      explicit_paddings: []
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.9.3}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.10.1-}
  Dequantize:
    releases: 1.13.2-
    attributes:
      axis: 2.1.4-
      narrow_range: 2.1.4-
      dtype: 2.2.3-
    defaults:
      axis: -1
      narrow_range: false
      dtype: 1
    kernels:
    - {takes: {T: &t043 [11, 12, 13, 15, 16]}, releases: 1.13.2-2.1.4}
    - {takes: {T: [11, 12], dtype: [1, 14]}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t043, dtype: [1, 14]}, releases: 2.2.3-}
  DeserializeIterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DeserializeManySparse:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DeserializeSparse:
    releases: 1.13.2-
    defaults:
      Tserialized: 7
    kernels:
    - {takes: {Tserialized: [7, 21]}, releases: 1.13.2-}
  DestroyResourceOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  DestroyTemporaryVariable:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: &t059 [1, 2, 8, 9, 10, 18, 19, 22]}, releases: 2.5.3-2.11.0}
    - {takes: {T: &t060 [1, 2, 8, 9, 10, 14, 18, 19, 22]}, releases: 2.12.1-}
  DeviceIndex:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  DevicePlacementOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Diag:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t012}, releases: 1.14.0-2.3.4}
  DiagPart:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t012}, releases: 1.14.0-2.3.4}
  Digamma:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
  Dilation2D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  Dilation2DBackpropFilter:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  Dilation2DBackpropInput:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  DirectedInterleaveDataset:
    releases: 1.15.5-
    attributes:
      stop_on_empty_dataset: 2.6.5-
    defaults:
      stop_on_empty_dataset: false
    kernels:
    - {takes: {}, releases: 1.15.5-}
  DisableCopyOnRead:
    releases: 2.10.1-
    kernels:
    - {takes: {}, releases: 2.10.1-}
  DistributedSave:
    releases: 2.12.1-
    kernels:
    - {takes: {}, releases: 2.12.1-}
  Div:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 8, 9, 14, 17, 18, 19]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t016}, releases: 2.6.5-}
  DivNoNan:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t014}, releases: 1.14.0-2.5.3}
    - {takes: {T: *t003}, releases: 2.6.5-}
  DrawBoundingBoxes:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-}
  DrawBoundingBoxesV2:
    releases: 1.14.0-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.14.0-}
  DtypeWithDefaultOp:
    releases: 2.2.3-
    kernels:
    - {takes: {}, releases: 2.2.3-}
  DummyIterationCounter:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  DummyMemoryCache:
    releases: 2.2.3-
    kernels:
    - {takes: {}, releases: 2.2.3-}
  DummySeedGenerator:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  DumpTensor:
    releases: 2.15.1-
    kernels:
    - {takes: {}, releases: 2.15.1-}
  DynamicEnqueueTPUEmbeddingArbitraryTensorBatch:
    releases: 2.8.4-
  DynamicEnqueueTPUEmbeddingRaggedTensorBatch:
    releases: 2.15.1-
  DynamicPartition:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 20, 21, 23]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  DynamicStitch:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t066 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 21, 22, 23]}, releases: 1.13.2-}
  EagerPyFunc:
    releases: 1.13.2-
    attributes:
      is_async: 1.15.5-1.15.5 2.1.4-
    defaults:
      is_async: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tin: &t045 [1, 2, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23], Tout: *t045}, releases: 2.7.4-}
  EditDistance:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t063 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {T: &t047 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 22, 23]}, releases: 2.4.4-}
  Eig:
    releases: 2.1.4-
    kernels:
    - {takes: {T: *t015, Tout: [8, 18]}, releases: 2.1.4-}
  Einsum:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t015}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t012}, releases: 2.1.4-}
  Elu:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  EluGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  Empty:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: [1, 2, 3, 4, 7, 9, 10, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.5.3}
    - {takes: {dtype: *t046}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: &t048 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 22, 23]}, releases: 2.1.4-2.3.4}
    - {takes: {dtype: [1, 2, 3, 4, 7, 9, 10, 14, 19]}, releases: 2.6.5-2.13.1}
    - {takes: {dtype: *t047}, releases: 2.14.1-}
  EmptyTensorList:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: *t030, shape_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {shape_type: [3, 9]}, releases: 1.13.2-}
    - {takes: {element_dtype: &t088 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 14, 18, 19, 21, 22, 23], shape_type: [3, 9]},
      releases: 1.14.0-2.0.4}
    - {takes: {element_dtype: &t082 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 21, 22, 23], shape_type: [
          3, 9]}, releases: 2.1.4-2.3.4}
  EmptyTensorMap:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  EncodeBase64:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  EncodeJpeg:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  EncodeJpegVariableQuality:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  EncodePng:
    releases: 1.13.2-
    defaults:
      T: 4
    kernels:
    - {takes: {T: [4, 17]}, releases: 1.13.2-}
  EncodeProto:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  EncodeWav:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  EnqueueTPUEmbeddingArbitraryTensorBatch:
    releases: 2.8.4-
  EnqueueTPUEmbeddingBatch:
    releases: 2.9.3-
  EnqueueTPUEmbeddingIntegerBatch:
    releases: 1.14.0-
  EnqueueTPUEmbeddingRaggedTensorBatch:
    releases: 2.3.4-
    attributes:
      num_features: 2.5.3-
    defaults:
      num_features: []
  EnqueueTPUEmbeddingSparseBatch:
    releases: 1.14.0-
  EnqueueTPUEmbeddingSparseTensorBatch:
    releases: 1.14.0-
    attributes:
      num_features: 2.5.3-
    defaults:
      num_features: []
  EnsureShape:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t009}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t019}, releases: 2.9.3-}
  Enter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.13.1 2.16.2-}
    - {takes: {T: *t019}, releases: 2.14.1-2.15.1}
    - {takes: {T: *t025}, releases: 2.16.2-}
  Equal:
    releases: 1.13.2-
    attributes:
      incompatible_shape_error: 1.15.5-
    defaults:
      incompatible_shape_error: true
    kernels:
    - {takes: {T: &t064 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 19]}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t048}, releases: 2.3.4-2.3.4}
    - {takes: {T: &t065 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19, 22, 23]}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t035}, releases: 2.12.1-}
  Erf:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.7.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.8.4-}
  Erfc:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.8.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.9.3-}
  Erfinv:
    releases: 2.1.4-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.1.4-2.1.4 2.4.4-}
    - {takes: {T: *t004}, releases: 2.2.3-2.3.4}
  EuclideanNorm:
    releases: 1.14.0-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  ExecuteTPUEmbeddingPartitioner:
    releases: 2.10.1-
  Exit:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.13.1 2.16.2-}
    - {takes: {T: *t019}, releases: 2.14.1-2.15.1}
    - {takes: {T: *t025}, releases: 2.16.2-}
  Exp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  ExpandDims:
    releases: 1.13.2-
    defaults:
      Tdim: 3
    kernels:
    - {takes: {T: *t030, Tdim: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {Tdim: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t031, Tdim: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tdim: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, Tdim: [3, 9]}, releases: 2.5.3-}
  ExperimentalAssertNextDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalAutoShardDataset:
    releases: 1.14.0-
    attributes:
      auto_shard_policy: 2.1.4-
    defaults:
      auto_shard_policy: 0
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ExperimentalBytesProducedStatsDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalCSVDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {output_types: *t027}, releases: 1.13.2-}
  ExperimentalChooseFastestDataset:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ExperimentalDatasetCardinality:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalDatasetToTFRecord:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalDenseToSparseBatchDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalDirectedInterleaveDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalGroupByReducerDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalGroupByWindowDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalIdentityIndexedDataset:
    releases: 1.13.2-1.14.0
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
  ExperimentalIgnoreErrorsDataset:
    releases: 1.13.2-
    attributes:
      log_warning: 2.4.4-
    defaults:
      log_warning: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalIndexedDatasetGet:
    releases: 1.13.2-1.14.0
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
  ExperimentalIndexedDatasetMaterialize:
    releases: 1.13.2-1.14.0
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
  ExperimentalIteratorGetDevice:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalLMDBDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalLatencyStatsDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalMapAndBatchDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalMapDataset:
    releases: 1.13.2-
    attributes:
      force_synchronous: 2.18.1-
    defaults:
      force_synchronous: false
  ExperimentalMatchingFilesDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalMaterializedIndexDatasetHandle:
    releases: 1.13.2-1.14.0
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
  ExperimentalMaxIntraOpParallelismDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalNonSerializableDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalNumaMapAndBatchDataset:
    releases: 1.13.2-1.14.0
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
  ExperimentalParallelInterleaveDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalParseExampleDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {Tdense: [1, 7, 9], sparse_types: [1, 7, 9]}, releases: 1.13.2-}
  ExperimentalPrivateThreadPoolDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalRandomDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalRebatchDataset:
    releases: 1.14.0-
    attributes:
      use_fallback: 1.15.5-
    defaults:
      use_fallback: true
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ExperimentalScanDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalSetStatsAggregatorDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalSleepDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalSlidingWindowDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalSqlDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalStatsAggregatorHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalStatsAggregatorSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalTakeWhileDataset:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ExperimentalThreadPoolDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalThreadPoolHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalUnbatchDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExperimentalUniqueDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Expint:
    releases: 2.2.3-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.2.3-}
  Expm1:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  ExtractGlimpse:
    releases: 1.13.2-
    attributes:
      noise: 1.14.0-
    defaults:
      noise: uniform
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ExtractGlimpseV2:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  ExtractImagePatches:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-2.1.4}
    - {takes: {T: *t017}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  ExtractJpegShape:
    releases: 1.13.2-
    defaults:
      output_type: 3
    kernels:
    - {takes: {output_type: [3, 9]}, releases: 1.13.2-}
  ExtractVolumePatches:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  FFT:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  FFT2D:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  FFT3D:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  FFTND:
    releases: 2.15.1-
  FIFOQueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FIFOQueueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Fact:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeParam:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t009}, releases: 2.1.4-2.3.4}
  FakeQuantWithMinMaxArgs:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQuantWithMinMaxArgsGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQuantWithMinMaxVars:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQuantWithMinMaxVarsGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQuantWithMinMaxVarsPerChannel:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQuantWithMinMaxVarsPerChannelGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FakeQueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FileSystemSetConfiguration:
    releases: 2.8.4-
    kernels:
    - {takes: {}, releases: 2.8.4-}
  Fill:
    releases: 1.13.2-
    defaults:
      index_type: 3
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 17, 18, 19, 20, 21], index_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t030, index_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 17, 18, 19, 20, 21, 22], index_type: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t031, index_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, index_type: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], index_type: [3, 9]},
      releases: 2.4.4-2.4.4}
    - {takes: {T: &t049 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23], index_type: [
          3, 9]}, releases: 2.5.3-2.14.1}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 29, 30], index_type: [
          3, 9]}, releases: 2.15.1-}
  FilterByLastComponentDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-1.14.0}
  FilterDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FinalizeDataset:
    releases: 2.5.3-
    kernels:
    - {takes: {}, releases: 2.5.3-}
  FinalizeTPUEmbedding:
    releases: 2.10.1-
  FinalizeTPUEmbeddingV2:
    releases: 2.17.1-
  Fingerprint:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  FiveFloatOutputs:
    releases: 1.13.2-
  FixedLengthRecordDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FixedLengthRecordDatasetV2:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FixedLengthRecordReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FixedLengthRecordReaderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FixedUnigramCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FlatMapDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FloatInput:
    releases: 1.13.2-
  FloatOutput:
    releases: 1.13.2-
  FloatOutputStringOutput:
    releases: 1.13.2-
  Floor:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  FloorDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t089 [1, 2, 3, 4, 5, 6, 8, 9, 17, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t017}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t007}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t023}, releases: 2.6.5-}
  FloorMod:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t032}, releases: 1.14.0-2.2.3}
    - {takes: {T: [1, 2, 3, 9, 14, 19, 23]}, releases: 2.3.4-2.3.4 2.5.3-2.5.3}
    - {takes: {T: [1, 2, 3, 9, 14, 23]}, releases: 2.4.4-2.4.4}
    - {takes: {T: *t023}, releases: 2.6.5-}
  FlushSummaryWriter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Foo1:
    releases: 1.13.2-
  Foo2:
    releases: 1.13.2-
  Foo3:
    releases: 1.13.2-
  For:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  FractionalAvgPool:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-}
  FractionalAvgPoolGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-}
  FractionalMaxPool:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-}
  FractionalMaxPoolGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-}
  FresnelCos:
    releases: 2.2.3-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.2.3-}
  FresnelSin:
    releases: 2.2.3-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.2.3-}
  FuncAttr:
    releases: 1.13.2-
  FuncListAttr:
    releases: 1.14.0-
  FusedBatchNorm:
    releases: 1.13.2-
    attributes:
      exponential_avg_factor: 2.2.3-
    defaults:
      exponential_avg_factor: 1.0
    kernels:
    - {takes: {T: [1]}, releases: 1.13.2-}
  FusedBatchNormGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1]}, releases: 1.13.2-}
  FusedBatchNormGradV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19], U: [1]}, releases: 1.13.2-1.13.2 2.4.4-2.11.0}
    - {takes: {T: [1, 14, 19], U: [1]}, releases: 1.14.0-2.3.4 2.12.1-}
  FusedBatchNormGradV3:
    releases: 1.14.0-
    values:
      data_format:
        NDHWC: 2.4.4-
        NCDHW: 2.4.4-
    kernels:
    - {takes: {T: [1, 14, 19], U: [1]}, releases: 1.14.0-2.3.4 2.5.3-}
    - {takes: {T: [1, 19], U: [1]}, releases: 2.4.4-2.4.4}
  FusedBatchNormV2:
    releases: 1.13.2-
    attributes:
      exponential_avg_factor: 2.2.3-
    defaults:
      exponential_avg_factor: 1.0
    kernels:
    - {takes: {T: [1, 19], U: [1]}, releases: 1.13.2-1.13.2 2.4.4-2.11.0}
    - {takes: {T: [1, 14, 19], U: [1]}, releases: 1.14.0-2.3.4 2.12.1-}
  FusedBatchNormV3:
    releases: 1.14.0-
    attributes:
      exponential_avg_factor: 2.2.3-
    values:
      data_format:
        NDHWC: 2.4.4-
        NCDHW: 2.4.4-
    defaults:
      exponential_avg_factor: 1.0
    kernels:
    - {takes: {T: [1, 14, 19], U: [1]}, releases: 1.14.0-2.3.4 2.5.3-}
    - {takes: {T: [1, 19], U: [1]}, releases: 2.4.4-2.4.4}
  FusedPadConv2D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-2.13.1}
    - {takes: {T: *t004}, releases: 2.14.1-}
  FusedResizeAndPadConv2D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  GRUBlockCell:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1]}, releases: 1.15.5-}
  GRUBlockCellGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1]}, releases: 1.15.5-}
  Gather:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], Tparams: *t049}, releases: 1.13.2-2.14.1}
    - {takes: {Tindices: [3, 9], Tparams: &t051 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20,
          21, 22, 23, 24, 25]}, releases: 2.15.1-}
  GatherNd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.17.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {Tindices: [3, 9], Tparams: *t025}, releases: 1.13.2-2.12.1}
    - {takes: {Tindices: [3, 5, 9], Tparams: *t025}, releases: 2.13.1-2.14.1}
    - {takes: {Tindices: [3, 5, 9], Tparams: &t050 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21,
          22, 23, 24, 25]}, releases: 2.15.1-2.17.1}
    - {takes: {Tindices: [3, 5, 9], Tparams: *t050, bad_indices_policy: ['', DEFAULT, ERROR, IGNORE]}, releases: 2.18.1-}
  GatherV2:
    releases: 1.13.2-
    attributes:
      batch_dims: 1.14.0-
    defaults:
      batch_dims: 0
    kernels:
    - {takes: {Taxis: [3, 9], Tindices: [3, 9], Tparams: *t049}, releases: 1.13.2-2.12.1}
    - {takes: {Taxis: [3, 9], Tindices: [3, 5, 9], Tparams: *t049}, releases: 2.13.1-2.14.1}
    - {takes: {Taxis: [3, 9], Tindices: [3, 5, 9], Tparams: *t051}, releases: 2.15.1-}
  GcsConfigureBlockCache:
    releases: 1.13.2-1.15.5
    kernels:
    - {takes: {}, releases: 1.13.2-1.15.5}
  GcsConfigureCredentials:
    releases: 1.13.2-1.15.5
    kernels:
    - {takes: {}, releases: 1.13.2-1.15.5}
  GenerateBigQueryReaderPartitions:
    releases: 1.13.2-1.15.5
    kernels:
    - {takes: {}, releases: 1.13.2-1.15.5}
  GenerateBoundingBoxProposals:
    releases: 2.1.4-
  GenerateVocabRemapping:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  GeneratorDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  GetDeadline:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  GetElementAtIndex:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  GetMinibatchSplitsWithPhysicalReplica:
    releases: 2.16.2-
  GetMinibatchesInCsrWithPhysicalReplica:
    releases: 2.16.2-
  GetOptions:
    releases: 2.5.3-
    kernels:
    - {takes: {}, releases: 2.5.3-}
  GetSessionHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t021}, releases: 2.7.4-}
  GetSessionHandleV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t021}, releases: 2.7.4-}
  GetSessionTensor:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t021}, releases: 2.7.4-}
  GetStatsFromListOfSparseCoreCooTensors:
    releases: 2.17.1-
  GetTpuTaskId:
    releases: 2.17.1-
  GlobalIterId:
    releases: 2.16.2-
  GlobalShuffleDataset:
    releases: 2.17.1-
    kernels:
    - {takes: {}, releases: 2.17.1-}
  GraphDefVersion:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Greater:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t052 [1, 2, 3, 4, 5, 6, 9, 14, 19, 22, 23]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t023}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: &t053 [1, 2, 3, 4, 5, 6, 9, 14, 19]}, releases: 2.4.4-2.4.4}
  GreaterEqual:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t052}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t023}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: *t053}, releases: 2.4.4-2.4.4}
  GroupByReducerDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  GroupByWindowDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  GuaranteeConst:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  HSVToRGB:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.9.3-}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.8.4}
  HashTable:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: *t054}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
  HashTableV2:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: *t054}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
  HistogramFixedWidth:
    releases: 1.13.2-
    defaults:
      dtype: 3
    kernels:
    - {takes: {T: *t026, dtype: [3, 9]}, releases: 1.13.2-}
  HistogramSummary:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  HostConst:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IFFT:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  IFFT2D:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  IFFT3D:
    releases: 1.13.2-
    defaults:
      Tcomplex: 8
    kernels:
    - {takes: {Tcomplex: [8, 18]}, releases: 1.13.2-}
  IFFTND:
    releases: 2.15.1-
  IRFFT:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  IRFFT2D:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  IRFFT3D:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  IRFFTND:
    releases: 2.15.1-
  Identity:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: &t097 [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 19, 20, 21]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t055}, releases: 2.1.4-2.3.4}
    - {takes: {T: [7, 20, 21]}, releases: 2.4.4-2.4.4}
    - {takes: {T: *t019}, releases: 2.5.3-}
  IdentityN:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IdentityReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IdentityReaderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  If:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tcond: &t056 [1, 2, 3, 4, 6, 8, 9, 10, 11, 12, 13, 19, 20, 22, 23], Tin: *t056, Tout: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {Tcond: *t028, Tin: *t028, Tout: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {Tcond: *t029, Tin: *t029, Tout: *t029}, releases: 2.1.4-2.3.4}
  Igamma:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  IgammaGradA:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  Igammac:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  IgnoreErrorsDataset:
    releases: 1.15.5-
    attributes:
      log_warning: 2.4.4-
    defaults:
      log_warning: false
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Imag:
    releases: 1.13.2-
    defaults:
      T: 8
      Tout: 1
    kernels:
    - {takes: {T: [8], Tout: [1, 2]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [18], Tout: [2]}, releases: 1.13.2-}
    - {takes: {T: [8], Tout: [1]}, releases: 1.14.0-}
    - {takes: {T: [8, 18], Tout: [1, 2]}, releases: 1.14.0-2.3.4}
  ImageProjectiveTransformV2:
    releases: 2.2.3-
    kernels:
    - {takes: {dtype: &t057 [1, 2, 3, 4, 9, 19]}, releases: 2.2.3-2.15.1}
    - {takes: {dtype: &t058 [1, 2, 3, 4, 9, 14, 19]}, releases: 2.16.2-}
  ImageProjectiveTransformV3:
    releases: 2.4.4-
    kernels:
    - {takes: {dtype: *t057}, releases: 2.4.4-2.15.1}
    - {takes: {dtype: *t058}, releases: 2.16.2-}
  ImageSummary:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: &t095 [1, 2, 4, 19]}, releases: 1.13.2-}
  ImmutableConst:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ImportEvent:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  InPolymorphicTwice:
    releases: 1.13.2-
    required:
      T: 1.13.2-2.0.4
  InTopK:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  InTopKV2:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  IndexFlatMapDataset:
    releases: 2.17.1-
    kernels:
    - {takes: {}, releases: 2.17.1-}
  InfeedDequeue:
    releases: 1.14.0-
  InfeedDequeueTuple:
    releases: 1.14.0-
  InfeedEnqueue:
    releases: 1.14.0-
  InfeedEnqueuePrelinearizedBuffer:
    releases: 1.14.0-
  InfeedEnqueueTuple:
    releases: 1.14.0-
  InitializeTable:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  InitializeTableFromDataset:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  InitializeTableFromTextFile:
    releases: 1.13.2-
    attributes:
      offset: 2.5.3-
    defaults:
      offset: 0
    kernels:
    - {takes: {}, releases: 1.13.2-}
  InitializeTableFromTextFileV2:
    releases: 1.13.2-
    attributes:
      offset: 2.5.3-
    defaults:
      offset: 0
    kernels:
    - {takes: {}, releases: 1.13.2-}
  InitializeTableV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  InplaceAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 2.9.3-}
  InplaceSub:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 2.9.3-}
  InplaceUpdate:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 2.9.3-}
  Int64Output:
    releases: 1.13.2-
  IntAttr:
    releases: 1.13.2-
  IntInput:
    releases: 1.13.2-
  IntInputFloatInput:
    releases: 1.13.2-
  IntInputIntOutput:
    releases: 1.13.2-
  IntOutput:
    releases: 1.13.2-
  IntOutputFloatOutput:
    releases: 1.13.2-
  InterleaveDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Inv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t014}, releases: 2.4.4-2.8.4}
    - {takes: {T: *t003}, releases: 2.9.3-}
  InvGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-2.8.4}
    - {takes: {T: *t003}, releases: 2.9.3-}
  Invert:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t024}, releases: 1.13.2-}
  InvertPermutation:
    releases: 1.13.2-
    defaults:
      T: 3
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  IsBoostedTreesEnsembleInitialized:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  IsBoostedTreesQuantileStreamResourceInitialized:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.8.4}
  IsFinite:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  IsInf:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  IsNan:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  IsResourceHandleRefCounting:
    releases: 2.8.4-
    kernels:
    - {takes: {}, releases: 2.8.4-}
  IsTPUEmbeddingInitialized:
    releases: 2.7.4-
    attributes:
      config: 2.8.4-
    defaults:
      config: ''
  IsTensorFloat32Enabled:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  IsVariableInitialized:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t059}, releases: 2.5.3-2.11.0}
    - {takes: {dtype: *t060}, releases: 2.12.1-}
  IsotonicRegression:
    releases: 2.4.4-
    defaults:
      output_dtype: 1
    kernels:
    - {takes: {T: [1, 5, 6], output_dtype: [1]}, releases: 2.4.4-}
    - {takes: {T: [2, 3, 9], output_dtype: [2]}, releases: 2.4.4-}
    - {takes: {T: [14], output_dtype: [14]}, releases: 2.4.4-}
    - {takes: {T: [19], output_dtype: [19]}, releases: 2.4.4-}
  Iterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorFromStringHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorFromStringHandleV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorGetDevice:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  IteratorGetModelProto:
    releases: 2.17.1-
    kernels:
    - {takes: {}, releases: 2.17.1-}
  IteratorGetNext:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorGetNextAsOptional:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorGetNextSync:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorToStringHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  IteratorV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  KMC2ChainInitialization:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  KernelLabel:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  KernelLabelRequired:
    releases: 1.13.2-
  KmeansPlusPlusInitialization:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  KthOrderStatistic:
    releases: 2.4.4-
  L2Loss:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  LMDBDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  LMDBReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LRN:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: [1, 14, 19]}, releases: 1.14.0-2.3.4}
  LRNGrad:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: [1, 14, 19]}, releases: 1.14.0-2.3.4}
  LSTMBlockCell:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-}
  LSTMBlockCellGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-}
  LatencyStatsDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  LeakyRelu:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  LeakyReluGrad:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  LearnedUnigramCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LeftShift:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t024}, releases: 1.13.2-}
  LegacyParallelInterleaveDatasetV2:
    releases: 2.2.3-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.2.3-}
  Less:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t052}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t023}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: *t053}, releases: 2.4.4-2.4.4}
  LessEqual:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t052}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t023}, releases: 2.1.4-2.3.4 2.5.3-}
    - {takes: {T: *t053}, releases: 2.4.4-2.4.4}
  Lgamma:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
  LinSpace:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: [1, 2], Tidx: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 14], Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t004, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
  ListDataset:
    releases: 2.10.1-
    kernels:
    - {takes: {}, releases: 2.10.1-}
  ListDiff:
    releases: 1.13.2-
    defaults:
      out_idx: 3
    kernels:
    - {takes: {T: &t090 [1, 2, 3, 4, 5, 6, 7, 9, 14, 17, 19], out_idx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [3, 9], out_idx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 9, 14, 17, 19, 22, 23], out_idx: [3, 9]}, releases: 2.4.4-}
  ListInput:
    releases: 1.13.2-
  ListOutput:
    releases: 1.13.2-
  ListSnapshotChunksDataset:
    releases: 2.16.2-
    kernels:
    - {takes: {}, releases: 2.16.2-}
  LoadAllTPUEmbeddingParameters:
    releases: 2.9.3-
  LoadAndRemapMatrix:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LoadDataset:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  LoadTPUEmbeddingADAMParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingADAMParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingAdadeltaParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingAdadeltaParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingAdagradMomentumParameters:
    releases: 2.7.4-
  LoadTPUEmbeddingAdagradParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingAdagradParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingCenteredRMSPropParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingFTRLParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingFTRLParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingFrequencyEstimatorParameters:
    releases: 2.5.3-
  LoadTPUEmbeddingFrequencyEstimatorParametersGradAccumDebug:
    releases: 2.5.3-2.6.5
  LoadTPUEmbeddingMDLAdagradLightParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingMomentumParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingMomentumParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingProximalAdagradParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingProximalAdagradParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingProximalYogiParameters:
    releases: 2.3.4-
  LoadTPUEmbeddingProximalYogiParametersGradAccumDebug:
    releases: 2.3.4-2.6.5
  LoadTPUEmbeddingRMSPropParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingRMSPropParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  LoadTPUEmbeddingStochasticGradientDescentParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  LoadTPUEmbeddingStochasticGradientDescentParametersGradAccumDebug:
    releases: 2.3.4-2.6.5
  Log:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t003}, releases: 1.13.2-}
  Log1p:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  LogMatrixDeterminant:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  LogSoftmax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  LogUniformCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LogicalAnd:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LogicalNot:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LogicalOr:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableExport:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableExportV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableFind:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableFindV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableImport:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableImportV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableInsert:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableInsertV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableRemoveV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LookupTableSizeV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LoopCond:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  LowerBound:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {T: *t007, out_type: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t009, out_type: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, out_type: [3, 9]}, releases: 2.4.4-}
  Lu:
    releases: 1.13.2-
    defaults:
      output_idx_type: 3
    kernels:
    - {takes: {T: *t015, output_idx_type: [3, 9]}, releases: 1.13.2-}
  MakeIterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MakeUnique:
    releases: 2.4.4-
  MakeWeakResourceHandle:
    releases: 2.8.4-
    kernels:
    - {takes: {}, releases: 2.8.4-}
  MapAndBatchDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  MapClear:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
      force_synchronous: 2.18.1-
    defaults:
      metadata: ''
      force_synchronous: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapDefun:
    releases: 1.13.2-
    attributes:
      max_intra_op_parallelism: 1.14.0-
    defaults:
      max_intra_op_parallelism: 1
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapIncompleteSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapPeek:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapStage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapUnstage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MapUnstageNoKey:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MatMul:
    releases: 1.13.2-
    attributes:
      grad_a: 2.16.2-
      grad_b: 2.16.2-
    defaults:
      grad_a: false
      grad_b: false
    kernels:
    - {takes: {T: *t012}, releases: 1.13.2-}
  MatchingFiles:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MatchingFilesDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  MatrixBandPart:
    releases: 1.13.2-
    defaults:
      Tindex: 9
    kernels:
    - {takes: {T: *t009, Tindex: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021, Tindex: [3, 9]}, releases: 2.4.4-}
  MatrixDeterminant:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  MatrixDiag:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t009}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixDiagPart:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t009}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixDiagPartV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t009}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixDiagPartV3:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t009}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixDiagV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t009}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixDiagV3:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t009}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixExponential:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  MatrixInverse:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.14.0 2.4.4-2.11.0}
    - {takes: {T: *t014}, releases: 1.15.5-2.3.4 2.12.1-}
  MatrixLogarithm:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [8, 18]}, releases: 1.13.2-}
  MatrixSetDiag:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t009}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixSetDiagV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t009}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixSetDiagV3:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t009}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  MatrixSolve:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-2.0.4 2.4.4-}
    - {takes: {T: *t014}, releases: 2.1.4-2.3.4}
  MatrixSolveLs:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  MatrixSquareRoot:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-}
  MatrixTriangularSolve:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t014}, releases: 1.14.0-2.3.4}
  Max:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t007, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t023, Tidx: [3, 9]}, releases: 2.4.4-}
  MaxIntraOpParallelismDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  MaxPool:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 2.4.4-
    values:
      padding:
        EXPLICIT: 2.4.4-
    defaults:
      T: 1
      explicit_paddings: []
    kernels:
    - {takes: {T: &t061 [1, 2, 3, 4, 5, 6, 9, 11, 14, 17, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t007}, releases: 2.4.4-}
  MaxPool3D:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 14, 19]}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1]}, releases: 2.4.4-2.11.0}
    - {takes: {T: [1, 14]}, releases: 2.12.1-}
  MaxPool3DGrad:
    releases: 1.13.2-
    defaults:
      T: 1
      TInput: 1
    kernels:
    - {takes: {T: [1], TInput: [1]}, releases: 1.13.2-}
    - {takes: {T: [1, 19], TInput: [1, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 14, 19], TInput: [1, 14, 19]}, releases: 1.14.0-2.3.4}
    - {takes: {T: [14], TInput: [14]}, releases: 2.12.1-}
  MaxPool3DGradGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1]}, releases: 1.13.2-2.11.0}
    - {takes: {T: [1, 14]}, releases: 2.12.1-}
  MaxPoolGrad:
    releases: 1.13.2-
    attributes:
      explicit_paddings: 2.4.4-
    values:
      padding:
        EXPLICIT: 2.4.4-
    defaults:
      T: 1
      explicit_paddings: []
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  MaxPoolGradGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  MaxPoolGradGradV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  MaxPoolGradGradWithArgmax:
    releases: 1.13.2-
    attributes:
      include_batch_in_index: 1.14.0-
    defaults:
      include_batch_in_index: false
  MaxPoolGradV2:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  MaxPoolGradWithArgmax:
    releases: 1.13.2-
    attributes:
      include_batch_in_index: 1.14.0-
    defaults:
      include_batch_in_index: false
    kernels:
    - {takes: {T: *t007, Targmax: [9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023, Targmax: [9]}, releases: 2.4.4-}
  MaxPoolV2:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t061}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t007}, releases: 2.4.4-}
  MaxPoolWithArgmax:
    releases: 1.13.2-
    attributes:
      include_batch_in_index: 1.14.0-
    defaults:
      Targmax: 9
      include_batch_in_index: false
    kernels:
    - {takes: {T: *t007, Targmax: [9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023, Targmax: [9]}, releases: 2.4.4-2.4.4}
    - {takes: {T: *t023, Targmax: [3, 9]}, releases: 2.5.3-}
  Maximum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t032}, releases: 1.13.2-2.2.3}
    - {takes: {T: &t062 [1, 2, 3, 4, 5, 9, 14, 19]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t023}, releases: 2.6.5-}
  Mean:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  Merge:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t025}, releases: 2.14.1-}
  MergeDedupData:
    releases: 2.12.1-
    attributes:
      config: 2.13.1-
    defaults:
      config: ''
  MergeSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MergeV2Checkpoints:
    releases: 1.13.2-
    attributes:
      allow_missing_files: 2.10.1-
    defaults:
      allow_missing_files: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Mfcc:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Min:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t007, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t023, Tidx: [3, 9]}, releases: 2.4.4-}
  Minimum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t032}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t062}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t023}, releases: 2.6.5-}
  MirrorPad:
    releases: 1.13.2-
    defaults:
      Tpaddings: 3
    kernels:
    - {takes: {T: *t063, Tpaddings: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tpaddings: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tpaddings: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tpaddings: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tpaddings: [3, 9]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t048, Tpaddings: [3, 9]}, releases: 2.6.5-}
  MirrorPadGrad:
    releases: 1.13.2-
    defaults:
      Tpaddings: 3
    kernels:
    - {takes: {T: *t017, Tpaddings: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tpaddings: [3, 9]}, releases: 2.4.4-}
  MixedStruct:
    releases: 1.13.2-
  MlirPassthroughOp:
    releases: 2.1.4-
  Mod:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t032}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t026}, releases: 2.4.4-}
  ModelDataset:
    releases: 1.13.2-
    attributes:
      cpu_budget: 1.14.0-
      algorithm: 1.15.5-
      ram_budget: 2.4.4-
    defaults:
      cpu_budget: 0
      algorithm: 0
      ram_budget: 0
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Mul:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.4.4}
    - {takes: {T: *t016}, releases: 2.5.3-}
  MulNoNan:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t014}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t003}, releases: 2.3.4-}
  MultiDeviceIterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MultiDeviceIteratorFromStringHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MultiDeviceIteratorGetNextFromShard:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MultiDeviceIteratorInit:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MultiDeviceIteratorToStringHandle:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Multinomial:
    releases: 1.13.2-
    defaults:
      output_dtype: 9
    kernels:
    - {takes: {T: &t093 [1, 2, 3, 4, 6, 9, 19, 22, 23], output_dtype: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 2, 19], output_dtype: [3, 9]}, releases: 1.13.2-2.14.1}
    - {takes: {T: &t094 [1, 2, 3, 4, 6, 9, 14, 19, 22, 23], output_dtype: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t023, output_dtype: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t004, output_dtype: [3, 9]}, releases: 2.15.1-}
  MutableDenseHashTable:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9, 10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [21]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [20]}, releases: 2.2.3-}
  MutableDenseHashTableV2:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9, 10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [21]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [20]}, releases: 2.2.3-}
  MutableHashTable:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [7, 21]}, releases: 1.13.2-}
  MutableHashTableOfTensors:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [7]}, releases: 1.13.2-}
  MutableHashTableOfTensorsV2:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [7]}, releases: 1.13.2-}
  MutableHashTableV2:
    releases: 1.13.2-
    kernels:
    - {takes: {key_dtype: [3, 7, 9], value_dtype: [1, 2, 3]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7], value_dtype: [10]}, releases: 1.13.2-}
    - {takes: {key_dtype: [7, 9], value_dtype: [9]}, releases: 1.13.2-}
    - {takes: {key_dtype: [9], value_dtype: [7, 21]}, releases: 1.13.2-}
  MutexLock:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  MutexV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  NInPolymorphicTwice:
    releases: 1.13.2-
  NInTwice:
    releases: 1.13.2-
  NInTwoTypeVariables:
    releases: 1.13.2-
  NIntsIn:
    releases: 1.13.2-
  NIntsOut:
    releases: 1.13.2-
  NIntsOutDefault:
    releases: 1.13.2-
  NPolymorphicIn:
    releases: 1.13.2-
  NPolymorphicOut:
    releases: 1.13.2-
  NPolymorphicOutDefault:
    releases: 1.13.2-
  NPolymorphicRestrictIn:
    releases: 1.13.2-
  NPolymorphicRestrictOut:
    releases: 1.13.2-
  Namespace>TestStringOutput:
    releases: 2.0.4-
  NcclAllReduce:
    releases: 1.13.2-
  NcclBroadcast:
    releases: 1.13.2-
  NcclReduce:
    releases: 1.13.2-
  Ndtri:
    releases: 2.1.4-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.1.4-2.1.4 2.4.4-}
    - {takes: {T: *t004}, releases: 2.2.3-2.3.4}
  NearestNeighbors:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  Neg:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-}
  NegTrain:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  NextAfter:
    releases: 1.14.0-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.14.0-}
  NextIteration:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.13.1}
    - {takes: {T: *t019}, releases: 2.14.1-}
  NoOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  NonDeterministicInts:
    releases: 1.14.0-
    defaults:
      dtype: 9
    kernels:
    - {takes: {dtype: &t069 [3, 9, 22, 23]}, releases: 1.14.0-}
  NonMaxSuppression:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  NonMaxSuppressionV2:
    releases: 1.13.2-
    attributes:
      T_threshold: 1.15.5-
    defaults:
      T: 1
      T_threshold: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.14.0}
    - {takes: {T: [1, 19], T_threshold: [1, 19]}, releases: 1.15.5-}
  NonMaxSuppressionV3:
    releases: 1.13.2-
    attributes:
      T_threshold: 1.15.5-
    defaults:
      T: 1
      T_threshold: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.14.0}
    - {takes: {T: [1, 19], T_threshold: [1, 19]}, releases: 1.15.5-}
  NonMaxSuppressionV4:
    releases: 1.13.2-
    attributes:
      T_threshold: 1.15.5-
    defaults:
      T: 1
      T_threshold: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.13.2-1.14.0}
    - {takes: {T: [1, 19], T_threshold: [1, 19]}, releases: 1.15.5-}
  NonMaxSuppressionV5:
    releases: 1.15.5-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 19]}, releases: 1.15.5-}
  NonMaxSuppressionWithOverlaps:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  NonSerializableDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  None:
    releases: 1.13.2-
  NotEqual:
    releases: 1.13.2-
    attributes:
      incompatible_shape_error: 1.15.5-
    defaults:
      incompatible_shape_error: true
    kernels:
    - {takes: {T: *t064}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t048}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t065}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t035}, releases: 2.12.1-}
  NthElement:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  Old:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OneHot:
    releases: 1.13.2-
    defaults:
      TI: 9
    kernels:
    - {takes: {T: *t018, TI: [3, 4, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, TI: [3, 4, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, TI: [3, 4, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, TI: [3, 4, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t019, TI: [3, 4, 9]}, releases: 2.4.4-2.10.1}
    - {takes: {T: *t019, TI: [3, 4, 6, 9]}, releases: 2.11.0-}
  OneShotIterator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OnesLike:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t020}, releases: 1.13.2-2.7.4}
    - {takes: {T: *t021}, releases: 2.8.4-}
  OpWithDefaultAttr:
    releases: 1.13.2-
  OpWithFutureDefaultAttr:
    releases: 1.13.2-
  OptimizeDataset:
    releases: 1.13.2-
    attributes:
      optimization_configs: 1.14.0-
    defaults:
      optimization_configs: []
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OptimizeDatasetV2:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  OptionalFromValue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OptionalGetValue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OptionalHasValue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OptionalNone:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OptionsDataset:
    releases: 2.5.3-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.5.3-}
  OrderedMapClear:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapIncompleteSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapPeek:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapStage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapUnstage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OrderedMapUnstageNoKey:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  OutT:
    releases: 1.13.2-
  OutTypeList:
    releases: 1.13.2-
  OutTypeListRestrict:
    releases: 1.13.2-
  OutfeedDequeue:
    releases: 1.14.0-
  OutfeedDequeueTuple:
    releases: 1.14.0-
  OutfeedDequeueTupleV2:
    releases: 2.4.4-
  OutfeedDequeueV2:
    releases: 2.4.4-
  OutfeedEnqueue:
    releases: 1.14.0-
  OutfeedEnqueueTuple:
    releases: 1.14.0-
  Pack:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.11.0}
    - {takes: {T: *t049}, releases: 2.12.1-2.14.1}
    - {takes: {T: *t051}, releases: 2.15.1-}
  Pad:
    releases: 1.13.2-
    defaults:
      Tpaddings: 3
    kernels:
    - {takes: {T: *t063, Tpaddings: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tpaddings: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tpaddings: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tpaddings: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tpaddings: [3, 9]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t048, Tpaddings: [3, 9]}, releases: 2.6.5-}
  PadV2:
    releases: 1.13.2-
    defaults:
      Tpaddings: 3
    kernels:
    - {takes: {T: *t063, Tpaddings: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tpaddings: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tpaddings: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tpaddings: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tpaddings: [3, 9]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t048, Tpaddings: [3, 9]}, releases: 2.6.5-}
  PaddedBatchDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PaddedBatchDatasetV2:
    releases: 1.13.2-
    attributes:
      parallel_copy: 1.14.0-
      metadata: 2.7.4-
    defaults:
      parallel_copy: false
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PaddingFIFOQueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PaddingFIFOQueueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ParallelBatchDataset:
    releases: 2.5.3-
    attributes:
      parallel_copy: 2.6.5-
      metadata: 2.7.4-
    defaults:
      parallel_copy: false
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.5.3-}
  ParallelConcat:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t063}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t047}, releases: 2.4.4-}
  ParallelDynamicStitch:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t066}, releases: 1.13.2-}
  ParallelFilterDataset:
    releases: 2.9.3-
    kernels:
    - {takes: {}, releases: 2.9.3-}
  ParallelInterleaveDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ParallelInterleaveDatasetV2:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ParallelInterleaveDatasetV3:
    releases: 2.2.3-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.2.3-}
  ParallelInterleaveDatasetV4:
    releases: 2.2.3-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.2.3-}
  ParallelMapDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ParallelMapDatasetV2:
    releases: 2.2.3-
    attributes:
      metadata: 2.7.4-
      use_unbounded_threadpool: 2.18.1-
    defaults:
      metadata: ''
      use_unbounded_threadpool: false
    kernels:
    - {takes: {}, releases: 2.2.3-}
  ParameterizedTruncatedNormal:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9], dtype: [1, 2, 19]}, releases: 1.13.2-}
  ParseExample:
    releases: 1.13.2-
    kernels:
    - {takes: {Tdense: [1, 7, 9], sparse_types: [1, 7, 9]}, releases: 1.13.2-}
  ParseExampleDataset:
    releases: 1.15.5-
    attributes:
      ragged_keys: 2.1.4-
      ragged_split_types: 2.1.4-
      ragged_value_types: 2.1.4-
    defaults:
      ragged_keys: []
      ragged_split_types: []
      ragged_value_types: []
    kernels:
    - {takes: {Tdense: [1, 7, 9], sparse_types: [1, 7, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {Tdense: [1, 7, 9], ragged_split_types: [3, 9], ragged_value_types: [1, 7, 9], sparse_types: [1, 7, 9]},
      releases: 2.1.4-}
  ParseExampleDatasetV2:
    releases: 2.2.3-
    defaults:
      ragged_split_types: []
      ragged_value_types: []
    kernels:
    - {takes: {Tdense: [1, 7, 9], ragged_split_types: [3, 9], ragged_value_types: [1, 7, 9], sparse_types: [1, 7, 9]},
      releases: 2.2.3-}
  ParseExampleV2:
    releases: 2.1.4-
    kernels:
    - {takes: {Tdense: [1, 7, 9], ragged_split_types: [3, 9], ragged_value_types: [1, 7, 9], sparse_types: [1, 7, 9]},
      releases: 2.1.4-}
  ParseSequenceExample:
    releases: 1.13.2-
    defaults:
      Tcontext_dense: []
      context_sparse_types: []
      feature_list_dense_types: []
      feature_list_sparse_types: []
    kernels:
    - {takes: {Tcontext_dense: [1, 7, 9], context_sparse_types: [1, 7, 9], feature_list_dense_types: [1, 7, 9], feature_list_sparse_types: [
          1, 7, 9]}, releases: 1.13.2-}
  ParseSequenceExampleV2:
    releases: 2.1.4-
    defaults:
      Tcontext_dense: []
      context_ragged_split_types: []
      context_ragged_value_types: []
      context_sparse_types: []
      feature_list_dense_types: []
      feature_list_ragged_split_types: []
      feature_list_ragged_value_types: []
      feature_list_sparse_types: []
    kernels:
    - {takes: {Tcontext_dense: [1, 7, 9], context_ragged_split_types: [3, 9], context_ragged_value_types: [1, 7, 9], context_sparse_types: [
          1, 7, 9], feature_list_dense_types: [1, 7, 9], feature_list_ragged_split_types: [3, 9], feature_list_ragged_value_types: [
          1, 7, 9], feature_list_sparse_types: [1, 7, 9]}, releases: 2.1.4-}
  ParseSingleExample:
    releases: 1.13.2-
    kernels:
    - {takes: {Tdense: [1, 7, 9], sparse_types: [1, 7, 9]}, releases: 1.13.2-}
  ParseSingleSequenceExample:
    releases: 1.13.2-
    defaults:
      Tcontext_dense: []
      context_sparse_types: []
      feature_list_dense_types: []
      feature_list_sparse_types: []
    kernels:
    - {takes: {Tcontext_dense: [1, 7, 9], context_sparse_types: [1, 7, 9], feature_list_dense_types: [1, 7, 9], feature_list_sparse_types: [
          1, 7, 9]}, releases: 1.13.2-}
  ParseTensor:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PartitionedCall:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tin: &t067 [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 19, 20, 21, 22, 23], Tout: *t067}, releases: 1.14.0-2.0.4}
    - {takes: {Tin: *t025, Tout: *t025}, releases: 2.1.4-2.3.4}
  Placeholder:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PlaceholderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PlaceholderWithDefault:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {dtype: *t019}, releases: 2.5.3-}
  Polygamma:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  Polymorphic:
    releases: 1.13.2-
  PolymorphicDefaultOut:
    releases: 1.13.2-
  PolymorphicOut:
    releases: 1.13.2-
  PopulationCount:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 4, 5, 6, 9, 17]}, releases: 1.13.2-2.4.4}
    - {takes: {T: *t024}, releases: 2.5.3-}
  Pow:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.4.4}
    - {takes: {T: *t013}, releases: 2.5.3-}
  PrefetchDataset:
    releases: 1.13.2-
    attributes:
      slack_period: 1.14.0-
      legacy_autotune: 1.15.5-1.15.5 2.1.4-
      buffer_size_min: 2.4.4-
      metadata: 2.7.4-
    defaults:
      slack_period: 0
      legacy_autotune: true
      buffer_size_min: 0
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Prelinearize:
    releases: 1.14.0-
  PrelinearizeTuple:
    releases: 1.14.0-
  PreventGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t068}, releases: 2.5.3-}
  Print:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PrintV2:
    releases: 1.13.2-
    attributes:
      end: 1.14.0-
    defaults:
      end: '

        '
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PriorityQueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PriorityQueueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PrivateThreadPoolDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Prod:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  PyFunc:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  PyFuncStateless:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Qr:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.13.2 2.4.4-2.9.3}
    - {takes: {T: *t014}, releases: 1.14.0-2.3.4 2.10.1-}
  QuantizeAndDequantize:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  QuantizeAndDequantizeV2:
    releases: 1.13.2-
    attributes:
      narrow_range: 1.15.5-
      axis: 2.1.4-
    defaults:
      narrow_range: false
      axis: -1
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  QuantizeAndDequantizeV3:
    releases: 1.13.2-
    attributes:
      narrow_range: 1.15.5-
      axis: 2.1.4-
    defaults:
      narrow_range: false
      axis: -1
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  QuantizeAndDequantizeV4:
    releases: 2.4.4-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  QuantizeAndDequantizeV4Grad:
    releases: 2.4.4-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  QuantizeDownAndShrinkRange:
    releases: 1.13.2-
    kernels:
    - {takes: {Tinput: [13], out_type: [12]}, releases: 1.13.2-}
  QuantizeV2:
    releases: 1.13.2-
    attributes:
      axis: 2.1.4-
      ensure_minimum_range: 2.1.4-
      narrow_range: 2.1.4-
    defaults:
      axis: -1
      ensure_minimum_range: 0.009999999776482582
      narrow_range: false
    kernels:
    - {takes: {T: *t043}, releases: 1.13.2-}
  QuantizedAdd:
    releases: 1.13.2-
    defaults:
      Toutput: 13
    kernels:
    - {takes: {T1: [12], T2: [12], Toutput: [13]}, releases: 1.13.2-}
  QuantizedAvgPool:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [12]}, releases: 1.13.2-2.4.4}
    - {takes: {T: [11, 12]}, releases: 2.5.3-}
  QuantizedBatchNormWithGlobalNormalization:
    releases: 1.13.2-
    kernels:
    - {takes: {Tinput: [12], out_type: [13]}, releases: 1.13.2-}
  QuantizedBiasAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T1: [11], T2: [11], out_type: [13]}, releases: 1.13.2-}
    - {takes: {T1: [12], T2: [12], out_type: [13]}, releases: 1.13.2-}
  QuantizedConcat:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [12, 13]}, releases: 1.13.2-}
  QuantizedConcatV2:
    releases: 2.5.3-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: [12, 13], Tidx: [3, 9]}, releases: 2.5.3-2.5.3}
    - {takes: {T: [11, 12], Tidx: [3, 9]}, releases: 2.6.5-}
  QuantizedConv2D:
    releases: 1.13.2-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [12], Tinput: [12], out_type: [13]}, releases: 1.13.2-2.4.4}
    - {takes: {Tfilter: [11, 12], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DAndRelu:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DAndReluAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [12]}, releases: 2.5.3-}
  QuantizedConv2DAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 11
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [11]}, releases: 2.5.3-}
  QuantizedConv2DPerChannel:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DWithBias:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [11, 12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DWithBiasAndRelu:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [11, 12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DWithBiasAndReluAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], out_type: [12]}, releases: 2.5.3-}
  QuantizedConv2DWithBiasAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 11
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], out_type: [11]}, releases: 2.5.3-}
  QuantizedConv2DWithBiasSignedSumAndReluAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [12], Tsummand: *t043, out_type: [12]}, releases: 2.5.3-2.10.1}
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [12], Tsummand: [11], out_type: [12]}, releases: 2.11.0-}
  QuantizedConv2DWithBiasSumAndRelu:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedConv2DWithBiasSumAndReluAndRequantize:
    releases: 1.14.0-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [12], Tsummand: *t043, out_type: [12]}, releases: 2.5.3-2.10.1}
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [12], Tsummand: [12], out_type: [12]}, releases: 2.11.0-}
  QuantizedDepthwiseConv2D:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedDepthwiseConv2DWithBias:
    releases: 1.14.0-
    defaults:
      out_type: 13
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedDepthwiseConv2DWithBiasAndRelu:
    releases: 1.14.0-
    attributes:
      padding_list: 2.2.3-
    defaults:
      out_type: 13
      padding_list: []
    kernels:
    - {takes: {Tfilter: [11], Tinput: [12], out_type: [13]}, releases: 2.5.3-}
  QuantizedDepthwiseConv2DWithBiasAndReluAndRequantize:
    releases: 1.14.0-
    attributes:
      padding_list: 2.2.3-
    defaults:
      out_type: 12
      padding_list: []
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [12], out_type: [12]}, releases: 2.5.3-}
  QuantizedInstanceNorm:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [12]}, releases: 1.13.2-}
  QuantizedMatMul:
    releases: 1.13.2-
    defaults:
      Tactivation: 12
      Toutput: 13
    kernels:
    - {takes: {T1: [12], T2: [12], Tactivation: *t043, Toutput: [13]}, releases: 1.13.2-}
  QuantizedMatMulWithBias:
    releases: 1.15.5-
    defaults:
      Toutput: 13
    kernels:
    - {takes: {T1: [12], T2: [11], Tbias: [1, 13], Toutput: [13]}, releases: 2.5.3-}
  QuantizedMatMulWithBiasAndDequantize:
    releases: 2.2.3-
    kernels:
    - {takes: {T1: [12], T2: [11], Tbias: [1, 13], Toutput: [1]}, releases: 2.5.3-}
  QuantizedMatMulWithBiasAndRelu:
    releases: 1.15.5-
    defaults:
      Toutput: 13
    kernels:
    - {takes: {T1: [12], T2: [11], Toutput: [13]}, releases: 2.5.3-}
  QuantizedMatMulWithBiasAndReluAndRequantize:
    releases: 1.15.5-
    defaults:
      Toutput: 12
    kernels:
    - {takes: {T1: [12], T2: [11], Tbias: [1, 13], Toutput: [12]}, releases: 2.5.3-}
  QuantizedMatMulWithBiasAndRequantize:
    releases: 2.2.3-
    defaults:
      Toutput: 12
    kernels:
    - {takes: {T1: [12], T2: [11], Tbias: [1, 13], Toutput: [12]}, releases: 2.5.3-}
  QuantizedMaxPool:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [12]}, releases: 1.13.2-2.4.4}
    - {takes: {T: [11, 12]}, releases: 2.5.3-}
  QuantizedMul:
    releases: 1.13.2-
    defaults:
      Toutput: 13
    kernels:
    - {takes: {T1: [12], T2: [12], Toutput: [13]}, releases: 1.13.2-}
  QuantizedRelu:
    releases: 1.13.2-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tinput: [12], out_type: [12]}, releases: 1.13.2-}
    - {takes: {Tinput: [13], out_type: [13]}, releases: 1.13.2-}
  QuantizedRelu6:
    releases: 1.13.2-
    defaults:
      out_type: 12
    kernels:
    - {takes: {Tinput: [12], out_type: [12]}, releases: 1.13.2-}
    - {takes: {Tinput: [13], out_type: [13]}, releases: 1.13.2-}
  QuantizedReluX:
    releases: 1.13.2-
  QuantizedReshape:
    releases: 1.13.2-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {T: [12, 13], Tshape: [3, 9]}, releases: 1.13.2-}
  QuantizedResizeBilinear:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: [1, 12, 13]}, releases: 1.13.2-}
  QueueClose:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueCloseV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeueMany:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeueManyV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeueUpTo:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeueUpToV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueDequeueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueEnqueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueEnqueueMany:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueEnqueueManyV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueEnqueueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueIsClosed:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueIsClosedV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  QueueSizeV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RFFT:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  RFFT2D:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  RFFT3D:
    releases: 1.13.2-
    attributes:
      Tcomplex: 2.1.4-
      Treal: 2.1.4-
    defaults:
      Tcomplex: 8
      Treal: 1
    kernels:
    - {takes: {}, releases: 1.13.2-2.0.4}
    - {takes: {Tcomplex: [8], Treal: [1]}, releases: 2.1.4-2.3.4}
    - {takes: {Tcomplex: [8, 18], Treal: [1, 2]}, releases: 2.1.4-}
  RFFTND:
    releases: 2.15.1-
  RGBToHSV:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.9.3-}
    - {takes: {T: [1, 2]}, releases: 2.4.4-2.8.4}
  RaggedBincount:
    releases: 2.3.4-
    kernels:
    - {takes: {T: *t026, Tidx: [3, 9]}, releases: 2.3.4-}
  RaggedCountSparseOutput:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [3, 9], output_type: *t026}, releases: 2.3.4-}
  RaggedCross:
    releases: 2.3.4-
    kernels:
    - {takes: {dense_types: [7, 9], out_row_splits_type: [3, 9], out_values_type: [7, 9], ragged_splits_types: [3, 9],
        ragged_values_types: [7, 9], sparse_values_types: [7, 9]}, releases: 2.3.4-}
  RaggedFillEmptyRows:
    releases: 2.13.1-
    kernels:
    - {takes: {T: *t019}, releases: 2.13.1-}
  RaggedFillEmptyRowsGrad:
    releases: 2.13.1-
    kernels:
    - {takes: {T: *t016}, releases: 2.13.1-}
  RaggedGather:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {Tindices: [3, 9], Tvalues: *t035}, releases: 1.13.2-1.13.2}
    - {takes: {Tindices: [3, 9], Tsplits: [3, 9], Tvalues: *t035}, releases: 1.14.0-}
  RaggedRange:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      T: 3
      Tsplits: 9
    kernels:
    - {takes: {T: *t026}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t026, Tsplits: [3, 9]}, releases: 1.14.0-}
  RaggedTensorFromVariant:
    releases: 1.14.0-
    required:
      Tsplits: 1.14.0-2.0.4
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {Tsplits: [3, 9], Tvalues: *t035}, releases: 1.14.0-}
  RaggedTensorToSparse:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {Tsplits: [3, 9]}, releases: 1.14.0-}
  RaggedTensorToTensor:
    releases: 1.15.5-1.15.5 2.1.4-
    kernels:
    - {takes: {T: *t035, Tindex: [3, 9], Tshape: [3, 9]}, releases: 1.15.5-1.15.5 2.1.4-}
  RaggedTensorToVariant:
    releases: 1.14.0-
    required:
      Tsplits: 1.14.0-2.0.4
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {Tsplits: [3, 9], Tvalues: *t035}, releases: 1.14.0-}
  RaggedTensorToVariantGradient:
    releases: 2.4.4-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {Tsplits: [3, 9], Tvalues: *t035}, releases: 2.4.4-}
  RandomCrop:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 9]}, releases: 1.13.2-}
  RandomDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  RandomDatasetV2:
    releases: 2.12.1-
    kernels:
    - {takes: {}, releases: 2.12.1-}
  RandomGamma:
    releases: 1.13.2-
    kernels:
    - {takes: {S: [3, 9], T: [1, 2, 19]}, releases: 1.13.2-}
  RandomGammaGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  RandomIndexShuffle:
    releases: 2.9.3-
    attributes:
      rounds: 2.11.0-
    defaults:
      rounds: 4
    kernels:
    - {takes: {Tseed: *t069, dtype: *t069}, releases: 2.9.3-}
  RandomPoisson:
    releases: 1.13.2-
    kernels:
    - {takes: {S: [3, 9], dtype: [1, 2, 19]}, releases: 1.13.2-}
  RandomPoissonV2:
    releases: 1.13.2-
    defaults:
      R: 2
      dtype: 9
    kernels:
    - {takes: {R: *t033, S: [3, 9], dtype: *t033}, releases: 1.13.2-}
  RandomShuffle:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  RandomShuffleQueue:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RandomShuffleQueueV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RandomStandardNormal:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9], dtype: *t004}, releases: 1.13.2-}
  RandomUniform:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9], dtype: *t004}, releases: 1.13.2-}
  RandomUniformInt:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9], Tout: [3, 9]}, releases: 1.13.2-}
  Range:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {Tidx: *t026}, releases: 1.13.2-1.13.2 2.4.4-2.17.1}
    - {takes: {Tidx: [1, 2, 3, 9, 14]}, releases: 1.14.0-2.0.4}
    - {takes: {Tidx: *t032}, releases: 2.1.4-2.3.4 2.18.1-}
  RangeDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
      replicate_on_split: 2.10.1-
    defaults:
      metadata: ''
      replicate_on_split: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Rank:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t070}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t071}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t072}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t073}, releases: 2.5.3-}
  ReadFile:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReadVariableOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReadVariableXlaSplitND:
    releases: 2.7.4-
  ReaderNumRecordsProduced:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderNumRecordsProducedV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderNumWorkUnitsCompleted:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderNumWorkUnitsCompletedV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderRead:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderReadUpTo:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderReadUpToV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderReadV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderReset:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderResetV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderRestoreState:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderRestoreStateV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderSerializeState:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReaderSerializeStateV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Real:
    releases: 1.13.2-
    defaults:
      T: 8
      Tout: 1
    kernels:
    - {takes: {T: [8], Tout: [1, 2]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [18], Tout: [2]}, releases: 1.13.2-}
    - {takes: {T: [8], Tout: [1]}, releases: 1.14.0-}
    - {takes: {T: [8, 18], Tout: [1, 2]}, releases: 1.14.0-2.3.4}
  RealDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 6, 8, 9, 14, 18, 19]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t017}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t003}, releases: 2.4.4-}
  RebatchDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  RebatchDatasetV2:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  Reciprocal:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t003}, releases: 2.4.4-}
  ReciprocalGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  RecordInput:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Recv:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  RecvTPUEmbeddingActivations:
    releases: 1.14.0-
  ReduceDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ReduceJoin:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RefEnter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t047}, releases: 2.14.1-2.15.1}
    - {takes: {T: *t048}, releases: 2.16.2-}
  RefExit:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 17, 18, 19, 20, 22, 23]}, releases: 2.14.1-2.15.1}
    - {takes: {T: &t074 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 22, 23]}, releases: 2.16.2-}
  RefIdentity:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t019}, releases: 2.5.3-}
  RefIn:
    releases: 1.13.2-
  RefInputFloatInput:
    releases: 1.13.2-
  RefInputFloatInputIntOutput:
    releases: 1.13.2-
  RefInputIntInput:
    releases: 1.13.2-
  RefMerge:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t074}, releases: 2.14.1-}
  RefNextIteration:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t019}, releases: 2.14.1-}
  RefOut:
    releases: 1.13.2-
  RefOutput:
    releases: 1.13.2-
  RefOutputFloatOutput:
    releases: 1.13.2-
  RefSelect:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  RefSwitch:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t055}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t025}, releases: 2.4.4-}
  RegexFullMatch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RegexReplace:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RegisterDataset:
    releases: 2.3.4-
    attributes:
      element_spec: 2.7.4-
      metadata: 2.8.4-
    defaults:
      element_spec: ''
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.3.4-}
  RegisterDatasetV2:
    releases: 2.10.1-
    kernels:
    - {takes: {}, releases: 2.10.1-}
  Relayout:
    releases: 2.9.3-
  RelayoutGrad:
    releases: 2.13.1-2.13.1
  RelayoutLike:
    releases: 2.14.1-
  Relu:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 9, 11, 14, 17, 19, 22, 23]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  Relu6:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  Relu6Grad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  ReluGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  RemoteCall:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RemoteFusedGraphExecute:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  RepeatDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RequantizationRange:
    releases: 1.13.2-
    kernels:
    - {takes: {Tinput: [13]}, releases: 1.13.2-}
  RequantizationRangePerChannel:
    releases: 1.14.0-
    defaults:
      T: 13
    kernels:
    - {takes: {T: [13]}, releases: 2.5.3-}
  Requantize:
    releases: 1.13.2-
    kernels:
    - {takes: {Tinput: [13], out_type: [12]}, releases: 1.13.2-1.13.2}
    - {takes: {Tinput: [13], out_type: [11, 12]}, releases: 1.14.0-}
  RequantizePerChannel:
    releases: 1.14.0-
    defaults:
      T: 13
      out_type: 12
    kernels:
    - {takes: {T: [13], out_type: [11, 12]}, releases: 2.5.3-}
  RequiresOlderGraphVersion:
    releases: 1.13.2-
  ReservedAttr:
    releases: 1.13.2-
  ReservedInput:
    releases: 1.13.2-
  Reshape:
    releases: 1.13.2-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {T: *t030, Tshape: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {Tshape: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t031, Tshape: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tshape: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, Tshape: [3, 9]}, releases: 2.5.3-}
  ResizeArea:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t040}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t007}, releases: 2.3.4-}
  ResizeBicubic:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: *t040}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t007}, releases: 2.3.4-}
  ResizeBicubicGrad:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ResizeBilinear:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-}
  ResizeBilinearGrad:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.4.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.5.3-}
  ResizeNearestNeighbor:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: *t040}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t007}, releases: 2.3.4-}
  ResizeNearestNeighborGrad:
    releases: 1.13.2-
    attributes:
      half_pixel_centers: 1.14.0-
    defaults:
      half_pixel_centers: false
    kernels:
    - {takes: {T: [1, 2, 3, 4, 6, 19]}, releases: 1.13.2-2.4.4}
    - {takes: {T: [1, 2, 3, 4, 6, 14, 19]}, releases: 2.5.3-}
  ResourceAccumulatorApplyGradient:
    releases: 1.15.5-
    kernels:
    - {takes: {dtype: *t001}, releases: 1.15.5-2.11.0}
    - {takes: {dtype: *t002}, releases: 2.12.1-}
  ResourceAccumulatorNumAccumulated:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ResourceAccumulatorSetGlobalStep:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ResourceAccumulatorTakeGradient:
    releases: 1.15.5-
    kernels:
    - {takes: {dtype: *t001}, releases: 1.15.5-2.11.0}
    - {takes: {dtype: *t002}, releases: 2.12.1-}
  ResourceApplyAdaMax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
  ResourceApplyAdadelta:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyAdagradDA:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  ResourceApplyAdagradV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t004}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyAdam:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyAdamWithAmsgrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ResourceApplyAddSign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ResourceApplyCenteredRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyFtrl:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ResourceApplyFtrlV2:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ResourceApplyGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyKerasMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceApplyPowerSign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  ResourceApplyProximalAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  ResourceApplyProximalGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  ResourceApplyRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003}, releases: 2.1.4-}
  ResourceConditionalAccumulator:
    releases: 1.15.5-
    kernels:
    - {takes: {dtype: [1, 2, 19]}, releases: 1.15.5-}
  ResourceCountUpTo:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  ResourceCreateOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ResourceGather:
    releases: 1.13.2-
    attributes:
      batch_dims: 1.14.0-
    defaults:
      batch_dims: 0
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t025}, releases: 1.13.2-}
  ResourceGatherNd:
    releases: 1.14.0-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t018}, releases: 1.14.0-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t019}, releases: 2.4.4-}
  ResourceInitializedOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ResourceScatterAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t016}, releases: 2.4.4-}
  ResourceScatterDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t016}, releases: 2.4.4-}
  ResourceScatterMax:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: &t075 [1, 2, 3, 4, 5, 6, 8, 9, 11, 12, 13, 14, 17, 19, 22, 23]}, releases: 1.13.2-1.13.2}
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.14.0-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t023}, releases: 2.4.4-}
  ResourceScatterMin:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t075}, releases: 1.13.2-1.13.2}
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.14.0-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t023}, releases: 2.4.4-}
  ResourceScatterMul:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t016}, releases: 2.4.4-}
  ResourceScatterNdAdd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t020, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, Tindices: [3, 9]}, releases: 2.4.4-}
  ResourceScatterNdMax:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  ResourceScatterNdMin:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  ResourceScatterNdSub:
    releases: 1.14.0-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t020, Tindices: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, Tindices: [3, 9]}, releases: 2.4.4-}
  ResourceScatterNdUpdate:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t020, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t063, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tindices: [3, 9]}, releases: 2.4.4-}
  ResourceScatterSub:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t001}, releases: 1.13.2-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t016}, releases: 2.4.4-}
  ResourceScatterUpdate:
    releases: 1.13.2-
    kernels:
    - {takes: {Tindices: [3, 9], dtype: *t066}, releases: 1.13.2-2.3.4}
    - {takes: {Tindices: [3, 9], dtype: *t076}, releases: 2.4.4-}
  ResourceSparseApplyAdadelta:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyAdagradDA:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  ResourceSparseApplyAdagradV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyCenteredRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19], Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t014, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyFtrl:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-}
  ResourceSparseApplyFtrlV2:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-}
  ResourceSparseApplyKerasMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceSparseApplyProximalAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  ResourceSparseApplyProximalGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  ResourceSparseApplyRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19], Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t014, Tindices: [3, 9]}, releases: 2.1.4-}
  ResourceStridedSliceAssign:
    releases: 1.13.2-
    kernels:
    - {takes: {Index: [3, 9], T: *t025}, releases: 1.13.2-2.3.4 2.6.5-2.14.1}
    - {takes: {Index: [3, 9], T: *t019}, releases: 2.4.4-2.5.3}
    - {takes: {Index: [3, 9], T: *t050}, releases: 2.15.1-}
  ResourceUsingOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Restore:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RestoreSlice:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  RestoreV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Restrict:
    releases: 1.13.2-
  RetrieveAllTPUEmbeddingParameters:
    releases: 2.9.3-
  RetrieveTPUEmbeddingADAMParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingADAMParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingAdadeltaParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingAdadeltaParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingAdagradMomentumParameters:
    releases: 2.7.4-
  RetrieveTPUEmbeddingAdagradParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingAdagradParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingCenteredRMSPropParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingFTRLParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingFTRLParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingFrequencyEstimatorParameters:
    releases: 2.5.3-
  RetrieveTPUEmbeddingFrequencyEstimatorParametersGradAccumDebug:
    releases: 2.5.3-2.6.5
  RetrieveTPUEmbeddingMDLAdagradLightParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingMomentumParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingMomentumParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingProximalAdagradParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingProximalAdagradParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingProximalYogiParameters:
    releases: 2.3.4-
  RetrieveTPUEmbeddingProximalYogiParametersGradAccumDebug:
    releases: 2.3.4-2.6.5
  RetrieveTPUEmbeddingRMSPropParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingRMSPropParametersGradAccumDebug:
    releases: 1.14.0-2.6.5
    attributes:
      config: 2.1.4-2.6.5
    defaults:
      config: ''
  RetrieveTPUEmbeddingStochasticGradientDescentParameters:
    releases: 1.14.0-
    attributes:
      config: 2.1.4-
    defaults:
      config: ''
  RetrieveTPUEmbeddingStochasticGradientDescentParametersGradAccumDebug:
    releases: 2.3.4-2.6.5
  Reverse:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 17, 18, 19]}, releases: 1.13.2-2.4.4}
    - {takes: {T: *t063}, releases: 2.5.3-2.5.3}
    - {takes: {T: *t047}, releases: 2.6.5-}
  ReverseSequence:
    releases: 1.13.2-
    defaults:
      Tlen: 9
    kernels:
    - {takes: {T: *t020, Tlen: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tlen: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tlen: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tlen: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, Tlen: [3, 9]}, releases: 2.4.4-2.9.3}
    - {takes: {T: *t047, Tlen: [3, 9]}, releases: 2.10.1-}
  ReverseV2:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t063, Tidx: [3, 9]}, releases: 1.13.2-2.5.3}
    - {takes: {T: [1, 2, 3, 4, 6, 8, 9, 10, 19], Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 2, 3, 4, 6, 8, 9, 10, 14, 18, 19], Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t020, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tidx: [3, 9]}, releases: 2.6.5-}
  RewriteDataset:
    releases: 2.10.1-
    kernels:
    - {takes: {}, releases: 2.10.1-}
  RightShift:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t024}, releases: 1.13.2-}
  Rint:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: [1, 2]}, releases: 2.4.4-}
  RiscAbs:
    releases: 2.5.3-
  RiscAdd:
    releases: 2.5.3-
  RiscBinaryArithmetic:
    releases: 2.5.3-
  RiscBinaryComparison:
    releases: 2.5.3-
  RiscBitcast:
    releases: 2.5.3-
  RiscBroadcast:
    releases: 2.5.3-
  RiscCast:
    releases: 2.5.3-
  RiscCeil:
    releases: 2.5.3-
  RiscCholesky:
    releases: 2.5.3-
  RiscConcat:
    releases: 2.5.3-
  RiscCondition:
    releases: 2.5.3-
  RiscConv:
    releases: 2.5.3-
  RiscCos:
    releases: 2.5.3-
  RiscDiv:
    releases: 2.5.3-
  RiscDot:
    releases: 2.5.3-
  RiscExp:
    releases: 2.5.3-
  RiscFft:
    releases: 2.5.3-
  RiscFloor:
    releases: 2.5.3-
  RiscGather:
    releases: 2.5.3-
  RiscImag:
    releases: 2.5.3-
  RiscIsFinite:
    releases: 2.5.3-
  RiscLog:
    releases: 2.5.3-
  RiscLogicalAnd:
    releases: 2.5.3-
  RiscLogicalNot:
    releases: 2.5.3-
  RiscLogicalOr:
    releases: 2.5.3-
  RiscMax:
    releases: 2.5.3-
  RiscMin:
    releases: 2.5.3-
  RiscMul:
    releases: 2.5.3-
  RiscNeg:
    releases: 2.5.3-
  RiscPad:
    releases: 2.5.3-
  RiscPool:
    releases: 2.5.3-
  RiscPow:
    releases: 2.5.3-
  RiscRandomUniform:
    releases: 2.5.3-
  RiscReal:
    releases: 2.5.3-
  RiscReduce:
    releases: 2.5.3-
  RiscRem:
    releases: 2.5.3-
  RiscReshape:
    releases: 2.5.3-
  RiscReverse:
    releases: 2.5.3-
  RiscScatter:
    releases: 2.5.3-
  RiscShape:
    releases: 2.5.3-
  RiscSign:
    releases: 2.5.3-
  RiscSlice:
    releases: 2.5.3-
  RiscSort:
    releases: 2.5.3-
  RiscSqueeze:
    releases: 2.5.3-
  RiscSub:
    releases: 2.5.3-
  RiscTranspose:
    releases: 2.5.3-
  RiscTriangularSolve:
    releases: 2.5.3-
  RiscUnary:
    releases: 2.5.3-
  RiscWhile:
    releases: 2.5.3-
  RngReadAndSkip:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  RngSkip:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  Roll:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018, Taxis: [3, 9], Tshift: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t031, Taxis: [3, 9], Tshift: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t009, Taxis: [3, 9], Tshift: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t019, Taxis: [3, 9], Tshift: [3, 9]}, releases: 2.4.4-}
  Round:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t011}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t033}, releases: 2.4.4-2.9.3}
    - {takes: {T: *t032}, releases: 2.10.1-}
  Rpc:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  RpcCall:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcCheckStatus:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcClient:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcGetValue:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcServer:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcServerRegister:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  RpcServerStart:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  Rsqrt:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2 2.4.4-2.5.3}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
  RsqrtGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2 2.4.4-2.5.3}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
  SampleDistortedBoundingBox:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t077 [3, 4, 5, 6, 9]}, releases: 1.13.2-}
  SampleDistortedBoundingBoxV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t077}, releases: 1.13.2-}
  SamplingDataset:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  Save:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SaveDataset:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  SaveDatasetV2:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  SaveSlices:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SaveV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ScalarSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  ScaleAndTranslate:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t007}, releases: 1.14.0-}
  ScaleAndTranslateGrad:
    releases: 1.14.0-
    kernels:
    - {takes: {T: [1]}, releases: 1.14.0-}
  ScanDataset:
    releases: 1.15.5-
    attributes:
      use_default_device: 2.1.4-
      metadata: 2.7.4-
    defaults:
      use_default_device: true
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ScatterAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterMax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t032, Tindices: [3, 9]}, releases: 1.13.2-}
  ScatterMin:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t032, Tindices: [3, 9]}, releases: 1.13.2-}
  ScatterMul:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t063, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdAdd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdMax:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdMin:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdNonAliasingAdd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t020, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdSub:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterNdUpdate:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t020, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t063, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterSub:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  ScatterUpdate:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019, Tindices: [3, 9]}, releases: 2.4.4-}
  SdcaFprint:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SdcaOptimizer:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SdcaOptimizerV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SdcaShrinkL1:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SegmentMax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  SegmentMaxV2:
    releases: 2.13.1-
  SegmentMean:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  SegmentMin:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  SegmentMinV2:
    releases: 2.13.1-
  SegmentProd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  SegmentProdV2:
    releases: 2.12.1-
  SegmentSum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  SegmentSumV2:
    releases: 2.12.1-
  Select:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SelectV2:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t025}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SelfAdjointEig:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  SelfAdjointEigV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t014}, releases: 1.14.0-2.3.4}
  Selu:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  SeluGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  Send:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  SendTPUEmbeddingGradients:
    releases: 1.14.0-
  SerializeIterator:
    releases: 1.13.2-
    attributes:
      external_state_policy: 2.2.3-
    defaults:
      external_state_policy: 0
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SerializeManySparse:
    releases: 1.13.2-
    defaults:
      out_type: 7
    kernels:
    - {takes: {T: *t018, out_type: [7, 21]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019, out_type: [7, 21]}, releases: 2.4.4-}
  SerializeSparse:
    releases: 1.13.2-
    defaults:
      out_type: 7
    kernels:
    - {takes: {out_type: [7, 21]}, releases: 1.13.2-}
  SerializeTensor:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SetSize:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t042}, releases: 1.13.2-}
  SetStatsAggregatorDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Shape:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {T: *t070, out_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {out_type: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t071, out_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t072, out_type: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t073, out_type: [3, 9]}, releases: 2.5.3-}
  ShapeN:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {T: *t070, out_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {out_type: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t071, out_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t072, out_type: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021, out_type: [3, 9]}, releases: 2.5.3-}
  ShardDataset:
    releases: 1.14.0-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.14.0-}
  ShardedFilename:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ShardedFilespec:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ShuffleAndRepeatDataset:
    releases: 1.13.2-
    attributes:
      reshuffle_each_iteration: 2.3.4-
      metadata: 2.7.4-
    defaults:
      reshuffle_each_iteration: true
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ShuffleAndRepeatDatasetV2:
    releases: 2.3.4-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.3.4-}
  ShuffleDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ShuffleDatasetV2:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ShuffleDatasetV3:
    releases: 2.3.4-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.3.4-}
  ShutdownDistributedTPU:
    releases: 1.14.0-
  ShutdownTPUSystem:
    releases: 2.9.3-
  Sigmoid:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  SigmoidGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  Sign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.5.3}
    - {takes: {T: *t013}, releases: 2.6.5-}
  Simple:
    releases: 1.13.2-
  SimpleStruct:
    releases: 1.13.2-
  Sin:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  Sinh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-2.3.4 2.6.5-}
    - {takes: {T: *t078}, releases: 2.4.4-2.5.3}
  Size:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {T: *t070, out_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {out_type: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t071, out_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t072, out_type: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t073, out_type: [3, 9]}, releases: 2.5.3-}
  SkipDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Skipgram:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SleepDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  SleepIdentityOp:
    releases: 2.8.4-
    kernels:
    - {takes: {}, releases: 2.8.4-}
  SleepOp:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  Slice:
    releases: 1.13.2-
    kernels:
    - {takes: {Index: [3, 9], T: *t048}, releases: 1.13.2-2.14.1}
    - {takes: {Index: [3, 9], T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 22, 23, 24, 25]}, releases: 2.15.1-}
  SlidingWindowDataset:
    releases: 1.15.5-
    attributes:
      drop_remainder: 2.8.4-
    defaults:
      drop_remainder: true
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Snapshot:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t009}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  SnapshotChunkDataset:
    releases: 2.13.1-
    kernels:
    - {takes: {}, releases: 2.13.1-}
  SnapshotDataset:
    releases: 1.14.0-
    attributes:
      compression: 1.15.5-
      num_reader_threads: 1.15.5-
      num_writer_threads: 1.15.5-
      pending_snapshot_expiry_seconds: 1.15.5-
      reader_buffer_size: 1.15.5-
      reader_path_prefix: 1.15.5-
      shard_size_bytes: 1.15.5-
      writer_buffer_size: 1.15.5-
      writer_path_prefix: 1.15.5-
      seed: 2.1.4-
      seed2: 2.1.4-
      shuffle_on_read: 2.1.4-
      mode: 2.2.3-
      snapshot_name: 2.2.3-
    defaults:
      compression: ''
      num_reader_threads: 1
      num_writer_threads: 1
      pending_snapshot_expiry_seconds: 86400
      reader_buffer_size: 1
      reader_path_prefix: ''
      shard_size_bytes: 10737418240
      writer_buffer_size: 1
      writer_path_prefix: ''
      seed: 0
      seed2: 0
      shuffle_on_read: false
      mode: auto
      snapshot_name: ''
    kernels:
    - {takes: {}, releases: 1.14.0-}
  SnapshotDatasetReader:
    releases: 2.6.5-
    kernels:
    - {takes: {}, releases: 2.6.5-}
  SnapshotDatasetV2:
    releases: 2.3.4-
    attributes:
      reader_prefix: 2.4.4-
      writer_prefix: 2.4.4-
      hash: 2.5.3-
      hash_valid: 2.5.3-
      metadata: 2.7.4-
    defaults:
      reader_prefix: ''
      writer_prefix: ''
      hash: 0
      hash_valid: false
      metadata: ''
    kernels:
    - {takes: {}, releases: 2.3.4-}
  SnapshotNestedDatasetReader:
    releases: 2.6.5-
    kernels:
    - {takes: {}, releases: 2.6.5-}
  SobolSample:
    releases: 2.2.3-
    defaults:
      dtype: 1
    kernels:
    - {takes: {dtype: [1, 2]}, releases: 2.4.4-}
  Softmax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t004}, releases: 1.14.0-}
  SoftmaxCrossEntropyWithLogits:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-1.13.2 2.4.4-2.8.4}
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4 2.9.3-}
  Softplus:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  SoftplusGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  Softsign:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  SoftsignGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004}, releases: 1.13.2-}
  SortListOfSparseCoreCooTensors:
    releases: 2.17.1-
  SpaceToBatch:
    releases: 1.13.2-
    defaults:
      Tpaddings: 3
    kernels:
    - {takes: {T: *t022, Tpaddings: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t009, Tpaddings: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t023, Tpaddings: [3, 9]}, releases: 2.4.4-}
  SpaceToBatchND:
    releases: 1.13.2-
    defaults:
      Tblock_shape: 3
      Tpaddings: 3
    kernels:
    - {takes: {T: *t022, Tblock_shape: [3, 9], Tpaddings: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t009, Tblock_shape: [3, 9], Tpaddings: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t023, Tblock_shape: [3, 9], Tpaddings: [3, 9]}, releases: 2.4.4-}
  SpaceToDepth:
    releases: 1.13.2-
    defaults:
      data_format: NHWC
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.0.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18, 19, 20, 21], data_format: [NHWC]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 14, 17, 18, 19, 20, 21, 22, 23], data_format: [NHWC]}, releases: 2.4.4-}
  SparseAccumulatorApplyGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t001}, releases: 1.13.2-2.11.0}
    - {takes: {dtype: *t002}, releases: 2.12.1-}
  SparseAccumulatorTakeGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t001}, releases: 1.13.2-2.11.0}
    - {takes: {dtype: *t002}, releases: 2.12.1-}
  SparseAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t079 [1, 2, 3, 5, 6, 8, 9, 18], Treal: *t023}, releases: 1.13.2-}
  SparseAddGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t079}, releases: 1.13.2-}
  SparseApplyAdadelta:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseApplyAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseApplyAdagradDA:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  SparseApplyAdagradV2:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseApplyCenteredRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19], Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t014, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseApplyFtrl:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-}
  SparseApplyFtrlV2:
    releases: 1.13.2-
    attributes:
      multiply_linear_by_lr: 2.3.4-
    defaults:
      multiply_linear_by_lr: false
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-}
  SparseApplyMomentum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t004, Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t003, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseApplyProximalAdagrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  SparseApplyProximalGradientDescent:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2], Tindices: [3, 9]}, releases: 1.13.2-}
  SparseApplyRMSProp:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19], Tindices: [3, 9]}, releases: 1.13.2-2.0.4}
    - {takes: {T: *t014, Tindices: [3, 9]}, releases: 2.1.4-}
  SparseBincount:
    releases: 2.3.4-
    kernels:
    - {takes: {T: *t026, Tidx: [3, 9]}, releases: 2.3.4-}
  SparseConcat:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SparseConditionalAccumulator:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: [1, 2, 19]}, releases: 1.13.2-}
  SparseCountSparseOutput:
    releases: 2.3.4-
    kernels:
    - {takes: {T: [3, 9], output_type: *t026}, releases: 2.3.4-}
  SparseCross:
    releases: 1.13.2-
    kernels:
    - {takes: {dense_types: [7, 9], internal_type: [7, 9], out_type: [7, 9], sparse_types: [7, 9]}, releases: 1.13.2-}
  SparseCrossHashed:
    releases: 2.3.4-
    kernels:
    - {takes: {dense_types: [7, 9], sparse_types: [7, 9]}, releases: 2.3.4-}
  SparseCrossV2:
    releases: 2.3.4-
    kernels:
    - {takes: {dense_types: [7, 9], sparse_types: [7, 9]}, releases: 2.3.4-}
  SparseDenseCwiseAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseDenseCwiseDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseDenseCwiseMul:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseFillEmptyRows:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SparseFillEmptyRowsGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  SparseMatMul:
    releases: 1.13.2-
    defaults:
      Ta: 1
      Tb: 1
    kernels:
    - {takes: {Ta: [1, 14], Tb: [1, 14]}, releases: 1.13.2-}
  SparseMatrixAdd:
    releases: 2.1.4-
  SparseMatrixMatMul:
    releases: 2.1.4-
    kernels:
    - {takes: {T: *t015}, releases: 2.1.4-}
  SparseMatrixMul:
    releases: 2.1.4-
  SparseMatrixNNZ:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  SparseMatrixOrderingAMD:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  SparseMatrixSoftmax:
    releases: 2.1.4-
  SparseMatrixSoftmaxGrad:
    releases: 2.1.4-
  SparseMatrixSparseCholesky:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  SparseMatrixSparseMatMul:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  SparseMatrixTranspose:
    releases: 2.1.4-
    kernels:
    - {takes: {type: *t015}, releases: 2.1.4-}
  SparseMatrixZeros:
    releases: 2.1.4-
  SparseReduceMax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseReduceMaxSparse:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseReduceSum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  SparseReduceSumSparse:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  SparseReorder:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SparseReshape:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  SparseSegmentMean:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: [1, 2], Tidx: [3]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 14], Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentMeanGrad:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: [1, 2], Tidx: [3]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2], Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentMeanGradV2:
    releases: 2.14.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.14.1-}
  SparseSegmentMeanWithNumSegments:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tnumsegments: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: [1, 2], Tidx: [3], Tnumsegments: [3, 9]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 14], Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentSqrtN:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: [1, 2], Tidx: [3]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 14], Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentSqrtNGrad:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: [1, 2], Tidx: [3]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2], Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentSqrtNGradV2:
    releases: 2.14.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.14.1-}
  SparseSegmentSqrtNWithNumSegments:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tnumsegments: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: [1, 2], Tidx: [3], Tnumsegments: [3, 9]}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 14], Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.5.3}
    - {takes: {T: *t004, Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentSum:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: *t007, Tidx: [3]}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t007, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.4.4-}
  SparseSegmentSumGrad:
    releases: 2.6.5-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.6.5-}
  SparseSegmentSumGradV2:
    releases: 2.14.1-
    defaults:
      Tidx: 3
      Tsegmentids: 3
    kernels:
    - {takes: {T: *t004, Tidx: [3, 9], Tsegmentids: [3, 9]}, releases: 2.14.1-}
  SparseSegmentSumWithNumSegments:
    releases: 1.13.2-
    attributes:
      Tsegmentids: 2.3.4-
      sparse_gradient: 2.15.1-
    defaults:
      Tidx: 3
      Tnumsegments: 3
      Tsegmentids: 3
      sparse_gradient: false
    kernels:
    - {takes: {T: *t007, Tidx: [3], Tnumsegments: [3, 9]}, releases: 1.13.2-2.2.3}
    - {takes: {T: *t007, Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tidx: [3, 9], Tnumsegments: [3, 9], Tsegmentids: [3, 9]}, releases: 2.4.4-}
  SparseSlice:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SparseSliceGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016}, releases: 2.4.4-}
  SparseSoftmax:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-2.10.1}
    - {takes: {T: [1, 2, 19]}, releases: 2.11.0-}
  SparseSoftmaxCrossEntropyWithLogits:
    releases: 1.13.2-
    defaults:
      Tlabels: 9
    kernels:
    - {takes: {T: [1, 2, 19], Tlabels: [3, 9]}, releases: 1.13.2-2.7.4}
    - {takes: {T: *t004, Tlabels: [3, 9]}, releases: 1.14.0-2.3.4 2.8.4-}
  SparseSparseMaximum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseSparseMinimum:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-}
  SparseSplit:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  SparseTensorDenseAdd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  SparseTensorDenseMatMul:
    releases: 1.13.2-
    defaults:
      Tindices: 9
    kernels:
    - {takes: {T: [1, 2, 3, 8, 18], Tindices: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: [1, 2, 3, 8, 14, 18], Tindices: [3, 9]}, releases: 1.15.5-2.4.4}
    - {takes: {T: [1, 2, 3, 8, 14, 18, 19], Tindices: [3, 9]}, releases: 2.5.3-}
  SparseTensorSliceDataset:
    releases: 1.13.2-
    kernels:
    - {takes: {Tvalues: *t055}, releases: 1.13.2-2.3.4}
    - {takes: {Tvalues: *t025}, releases: 2.4.4-}
  SparseTensorToCSRSparseMatrix:
    releases: 2.1.4-
    kernels:
    - {takes: {T: *t015}, releases: 2.1.4-}
  SparseToDense:
    releases: 1.13.2-
    kernels:
    - {takes: {T: &t091 [1, 2, 3, 4, 5, 6, 7, 9, 10, 14, 17, 19], Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: &t092 [1, 2, 3, 4, 5, 6, 7, 9, 10, 14, 17, 19, 22, 23], Tindices: [3, 9]}, releases: 2.4.4-2.8.4}
    - {takes: {T: *t047, Tindices: [3, 9]}, releases: 2.9.3-2.10.1}
    - {takes: {T: *t065, Tindices: [3, 9]}, releases: 2.11.0-}
  SparseToSparseSetOperation:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t042}, releases: 1.13.2-}
  Spence:
    releases: 2.2.3-
    kernels:
    - {takes: {T: [1, 2]}, releases: 2.2.3-}
  Split:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: &t080 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 18, 19, 20, 21, 22, 23]}, releases: 2.4.4-2.14.1}
    - {takes: {T: &t081 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 17, 18, 19, 20, 21, 22, 23, 24, 25, 29, 30]}, releases: 2.15.1-}
  SplitDedupData:
    releases: 2.12.1-
    attributes:
      config: 2.13.1-
    defaults:
      config: ''
  SplitV:
    releases: 1.13.2-
    defaults:
      Tlen: 9
    kernels:
    - {takes: {T: *t018, Tlen: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t030, Tlen: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tlen: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tlen: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t019, Tlen: [3, 9]}, releases: 2.4.4-2.10.1}
    - {takes: {T: *t019, Tlen: [3, 6, 9]}, releases: 2.11.0-2.13.1}
    - {takes: {T: *t080, Tlen: [3, 6, 9]}, releases: 2.14.1-2.14.1}
    - {takes: {T: *t081, Tlen: [3, 6, 9]}, releases: 2.15.1-}
  SqlDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Sqrt:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t003}, releases: 1.13.2-}
  SqrtGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t003}, releases: 1.13.2-}
  Square:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t012}, releases: 1.13.2-2.2.3 2.4.4-2.7.4}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t016}, releases: 2.8.4-}
  SquaredDifference:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-}
  Squeeze:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t021}, releases: 2.5.3-}
  Stack:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StackClose:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StackCloseV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StackPop:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {elem_type: *t020}, releases: 1.15.5-2.3.4}
    - {takes: {elem_type: *t021}, releases: 2.4.4-}
  StackPopV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {elem_type: *t070}, releases: 1.13.2-1.13.2}
    - {takes: {elem_type: *t071}, releases: 1.14.0-1.14.0}
    - {takes: {elem_type: *t020}, releases: 1.15.5-2.3.4}
    - {takes: {elem_type: *t021}, releases: 2.4.4-}
  StackPush:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t020}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  StackPushV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t070}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t071}, releases: 1.14.0-1.14.0}
    - {takes: {T: *t020}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  StackV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Stage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StageClear:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StagePeek:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StageSize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StatefulPartitionedCall:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tin: *t067, Tout: *t067}, releases: 1.14.0-2.0.4}
    - {takes: {Tin: *t025, Tout: *t025}, releases: 2.1.4-2.3.4}
  StatefulRandomBinomial:
    releases: 1.14.0-
    defaults:
      T: 2
      dtype: 9
    kernels:
    - {takes: {S: [3, 9], T: [1, 2, 19], dtype: *t033}, releases: 1.14.0-}
  StatefulStandardNormal:
    releases: 1.14.0-
    defaults:
      dtype: 1
    kernels:
    - {takes: {dtype: *t004}, releases: 1.14.0-}
  StatefulStandardNormalV2:
    releases: 1.14.0-
    defaults:
      dtype: 1
      shape_dtype: 9
    kernels:
    - {takes: {dtype: *t004}, releases: 1.14.0-}
    - {takes: {dtype: [1, 14], shape_dtype: *t031}, releases: 1.14.0-1.14.0}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t031}, releases: 1.15.5-2.0.4}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t009}, releases: 2.1.4-2.3.4}
  StatefulTruncatedNormal:
    releases: 1.14.0-
    defaults:
      dtype: 1
      shape_dtype: 9
    kernels:
    - {takes: {dtype: *t004}, releases: 1.14.0-}
    - {takes: {dtype: [1, 14], shape_dtype: *t031}, releases: 1.14.0-1.14.0}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t031}, releases: 1.15.5-2.0.4}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t009}, releases: 2.1.4-2.3.4}
  StatefulUniform:
    releases: 1.14.0-
    defaults:
      dtype: 1
      shape_dtype: 9
    kernels:
    - {takes: {dtype: *t004}, releases: 1.14.0-}
    - {takes: {dtype: [1, 14], shape_dtype: *t031}, releases: 1.14.0-1.14.0}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t031}, releases: 1.15.5-2.0.4}
    - {takes: {dtype: [1, 2, 14], shape_dtype: *t009}, releases: 2.1.4-2.3.4}
  StatefulUniformFullInt:
    releases: 1.14.0-
    defaults:
      dtype: 23
      shape_dtype: 9
    kernels:
    - {takes: {dtype: *t069}, releases: 1.14.0-}
    - {takes: {dtype: *t069, shape_dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t069, shape_dtype: *t009}, releases: 2.1.4-2.3.4}
  StatefulUniformInt:
    releases: 1.14.0-
    defaults:
      dtype: 9
      shape_dtype: 9
    kernels:
    - {takes: {dtype: [3, 9]}, releases: 1.14.0-}
    - {takes: {dtype: *t069, shape_dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t069, shape_dtype: *t009}, releases: 2.1.4-2.3.4}
  StatelessCase:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  StatelessIf:
    releases: 1.13.2-
    attributes:
      output_shapes: 1.15.5-
    defaults:
      output_shapes: []
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tcond: *t056, Tin: *t056, Tout: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {Tcond: *t028, Tin: *t028, Tout: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {Tcond: *t029, Tin: *t029, Tout: *t029}, releases: 2.1.4-2.3.4}
  StatelessMultinomial:
    releases: 1.13.2-
    defaults:
      Tseed: 9
      output_dtype: 9
    kernels:
    - {takes: {T: [1], Tseed: [3], output_dtype: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 2, 19], Tseed: [3, 9], output_dtype: [3, 9]}, releases: 1.13.2-2.14.1}
    - {takes: {T: [1, 14], Tseed: [3], output_dtype: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t004, Tseed: [3, 9], output_dtype: [3, 9]}, releases: 2.15.1-}
  StatelessParameterizedTruncatedNormal:
    releases: 2.3.4-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {S: [3, 9], Tseed: [3, 9], dtype: [1, 2, 19]}, releases: 2.3.4-}
  StatelessRandomBinomial:
    releases: 2.2.3-
    defaults:
      T: 2
      Tseed: 9
      dtype: 9
    kernels:
    - {takes: {S: [3, 9], T: [1, 2, 19], Tseed: [3, 9], dtype: *t033}, releases: 2.2.3-}
  StatelessRandomGammaV2:
    releases: 2.2.3-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {T: [3, 9], Tseed: [3, 9], dtype: [1, 2, 19]}, releases: 2.2.3-}
  StatelessRandomGammaV3:
    releases: 2.12.1-
    defaults:
      shape_dtype: 3
    kernels:
    - {takes: {dtype: [1, 2, 19], shape_dtype: [3, 9]}, releases: 2.12.1-}
  StatelessRandomGetAlg:
    releases: 2.5.3-
    kernels:
    - {takes: {}, releases: 2.5.3-}
  StatelessRandomGetKeyCounter:
    releases: 2.5.3-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {Tseed: [3, 9]}, releases: 2.5.3-}
  StatelessRandomGetKeyCounterAlg:
    releases: 2.4.4-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {Tseed: [3, 9]}, releases: 2.4.4-}
  StatelessRandomNormal:
    releases: 1.13.2-
    defaults:
      T: 3
      Tseed: 9
      dtype: 1
    kernels:
    - {takes: {T: [3, 9], Tseed: [3, 9], dtype: *t004}, releases: 1.13.2-}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 14]}, releases: 1.14.0-1.14.0}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 2, 14]}, releases: 1.15.5-2.3.4}
  StatelessRandomNormalV2:
    releases: 2.4.4-
    defaults:
      Tshape: 3
      dtype: 1
    kernels:
    - {takes: {Tshape: [3, 9], dtype: *t004}, releases: 2.4.4-}
  StatelessRandomPoisson:
    releases: 2.2.3-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {Rtype: *t033, T: [3, 9], Tseed: [3, 9], dtype: *t033}, releases: 2.2.3-}
  StatelessRandomUniform:
    releases: 1.13.2-
    defaults:
      T: 3
      Tseed: 9
      dtype: 1
    kernels:
    - {takes: {T: [3, 9], Tseed: [3, 9], dtype: *t004}, releases: 1.13.2-}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 14]}, releases: 1.14.0-1.14.0}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 2, 14]}, releases: 1.15.5-2.3.4}
  StatelessRandomUniformFullInt:
    releases: 2.2.3-
    defaults:
      T: 3
      Tseed: 9
      dtype: 23
    kernels:
    - {takes: {T: [3, 9], Tseed: [3], dtype: [3, 9]}, releases: 2.2.3-2.3.4}
    - {takes: {T: [3, 9], Tseed: *t069, dtype: *t069}, releases: 2.2.3-}
  StatelessRandomUniformFullIntV2:
    releases: 2.4.4-
    defaults:
      Tshape: 3
      dtype: 23
    kernels:
    - {takes: {Tshape: [3, 9], dtype: *t069}, releases: 2.4.4-}
  StatelessRandomUniformInt:
    releases: 1.13.2-
    defaults:
      Tseed: 9
    kernels:
    - {takes: {T: [3, 9], Tseed: [3], dtype: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: [3, 9], Tseed: [3, 9], dtype: [3, 9]}, releases: 1.13.2-}
  StatelessRandomUniformIntV2:
    releases: 2.4.4-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {Tshape: [3, 9], dtype: [3, 9]}, releases: 2.4.4-}
  StatelessRandomUniformV2:
    releases: 2.4.4-
    defaults:
      Tshape: 3
      dtype: 1
    kernels:
    - {takes: {Tshape: [3, 9], dtype: *t004}, releases: 2.4.4-}
  StatelessSampleDistortedBoundingBox:
    releases: 2.4.4-
    kernels:
    - {takes: {T: *t077, Tseed: [3, 9]}, releases: 2.4.4-}
  StatelessShuffle:
    releases: 2.10.1-
    kernels:
    - {takes: {T: *t019}, releases: 2.10.1-}
  StatelessTruncatedNormal:
    releases: 1.13.2-
    defaults:
      T: 3
      Tseed: 9
      dtype: 1
    kernels:
    - {takes: {T: [3, 9], Tseed: [3, 9], dtype: *t004}, releases: 1.13.2-}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 14]}, releases: 1.14.0-1.14.0}
    - {takes: {T: [3, 9], Tseed: [3], dtype: [1, 2, 14]}, releases: 1.15.5-2.3.4}
  StatelessTruncatedNormalV2:
    releases: 2.4.4-
    defaults:
      Tshape: 3
      dtype: 1
    kernels:
    - {takes: {Tshape: [3, 9], dtype: *t004}, releases: 2.4.4-}
  StatelessWhile:
    releases: 1.13.2-
    attributes:
      output_shapes: 1.15.5-
      parallel_iterations: 1.15.5-
    defaults:
      output_shapes: []
      parallel_iterations: 10
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t029}, releases: 2.1.4-2.3.4}
  StaticRegexFullMatch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StaticRegexReplace:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StatsAggregatorHandle:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  StatsAggregatorHandleV2:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  StatsAggregatorSetSummaryWriter:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  StatsAggregatorSummary:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  StochasticCastToInt:
    releases: 2.13.1-
    kernels:
    - {takes: {Tin: *t004, Tout: [3, 5, 6]}, releases: 2.13.1-}
  StopGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.2.3}
    - {takes: {T: *t082}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t019}, releases: 2.5.3-}
  StoreMinibatchStatisticsInFdo:
    releases: 2.16.2-
  StridedSlice:
    releases: 1.13.2-
    kernels:
    - {takes: {Index: [3, 9], T: *t025}, releases: 1.13.2-2.3.4 2.6.5-2.8.4}
    - {takes: {Index: [3, 9], T: *t019}, releases: 2.4.4-2.5.3}
    - {takes: {Index: [3, 5, 9], T: *t025}, releases: 2.9.3-2.14.1}
    - {takes: {Index: [3, 5, 9], T: *t050}, releases: 2.15.1-}
  StridedSliceAssign:
    releases: 1.13.2-
    kernels:
    - {takes: {Index: [3, 9], T: *t018}, releases: 1.13.2-1.14.0}
    - {takes: {Index: [3, 9], T: *t019}, releases: 1.15.5-2.5.3}
    - {takes: {Index: [3, 9], T: *t025}, releases: 2.6.5-2.14.1}
    - {takes: {Index: [3, 9], T: *t050}, releases: 2.15.1-}
  StridedSliceGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {Index: [3, 9], T: *t025}, releases: 1.13.2-2.3.4 2.6.5-2.14.1}
    - {takes: {Index: [3, 9], T: *t019}, releases: 2.4.4-2.5.3}
    - {takes: {Index: [3, 9], T: *t050}, releases: 2.15.1-}
  StringFormat:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringJoin:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringLength:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringListAttr:
    releases: 1.13.2-
  StringLower:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  StringNGrams:
    releases: 1.15.5-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {Tsplits: [3, 9]}, releases: 1.15.5-}
  StringSplit:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringSplitV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringStrip:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringToHashBucket:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringToHashBucketFast:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringToHashBucketStrong:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  StringToNumber:
    releases: 1.13.2-
    defaults:
      out_type: 1
    kernels:
    - {takes: {out_type: *t026}, releases: 1.13.2-2.16.2}
    - {takes: {out_type: [1, 2, 3, 9, 22, 23]}, releases: 2.17.1-}
  StringUpper:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  StubResourceHandleOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Sub:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t017}, releases: 1.13.2-2.2.3}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 8, 9, 14, 17, 18, 19, 22]}, releases: 2.3.4-2.4.4}
    - {takes: {T: *t016}, releases: 2.5.3-}
  Substr:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9]}, releases: 1.13.2-}
  Sum:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {T: *t017, Tidx: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tidx: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tidx: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tidx: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tidx: [3, 9]}, releases: 2.4.4-}
  SummaryWriter:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Svd:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t015}, releases: 1.13.2-1.13.2 2.4.4-}
    - {takes: {T: *t014}, releases: 1.14.0-2.3.4}
  Switch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-2.13.1}
    - {takes: {T: &t100 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20, 21, 23]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t025}, releases: 2.4.4-}
  SymbolicGradient:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {Tin: *t030, Tout: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {Tin: *t031, Tout: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {Tin: *t009, Tout: *t009}, releases: 2.1.4-2.3.4}
  SyncDevice:
    releases: 2.12.1-
    kernels:
    - {takes: {}, releases: 2.12.1-}
  TFRecordDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TFRecordDatasetV2:
    releases: 2.14.1-
    kernels:
    - {takes: {}, releases: 2.14.1-}
  TFRecordReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TFRecordReaderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TPUAnnotateTensorsWithDynamicShape:
    releases: 2.16.2-
  TPUCompilationResult:
    releases: 1.14.0-
  TPUCompile:
    releases: 2.4.4-
  TPUCompileSucceededAssert:
    releases: 2.4.4-
  TPUCopyWithDynamicShape:
    releases: 2.16.2-
  TPUDummyInput:
    releases: 2.20.0-
  TPUEmbeddingActivations:
    releases: 1.14.0-
  TPUExecute:
    releases: 2.4.4-
  TPUExecuteAndUpdateVariables:
    releases: 2.4.4-
  TPUOrdinalSelector:
    releases: 1.14.0-
  TPUPartitionedCall:
    releases: 1.14.0-
    attributes:
      autotuner_thresh: 2.1.4-
    defaults:
      autotuner_thresh: 0
  TPUPartitionedInput:
    releases: 2.4.4-
  TPUPartitionedInputV2:
    releases: 2.12.1-
  TPUPartitionedOutput:
    releases: 2.4.4-
  TPUPartitionedOutputV2:
    releases: 2.12.1-
  TPUReplicateMetadata:
    releases: 1.14.0-
    attributes:
      allow_soft_placement: 1.15.5-
      use_spmd_for_xla_partitioning: 2.4.4-
      tpu_compile_options_proto: 2.10.1-
      use_shardy_partitioner: 2.20.0-
    defaults:
      allow_soft_placement: false
      use_spmd_for_xla_partitioning: false
      tpu_compile_options_proto: ''
      use_shardy_partitioner: false
  TPUReplicatedInput:
    releases: 1.14.0-
    attributes:
      index: 2.1.4-
      is_mirrored_variable: 2.1.4-
      is_packed: 2.3.4-
    defaults:
      index: -1
      is_mirrored_variable: false
      is_packed: false
  TPUReplicatedOutput:
    releases: 1.14.0-
  TPUReshardVariables:
    releases: 2.5.3-
  TPURoundRobin:
    releases: 2.10.1-
  TakeDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TakeManySparseFromTensorsMap:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t019}, releases: 2.4.4-}
  TakeWhileDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  Tan:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t044}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t012}, releases: 1.14.0-2.2.3}
    - {takes: {T: *t013}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t003}, releases: 2.4.4-}
  Tanh:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  TanhGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t003}, releases: 1.14.0-}
  TemporaryVariable:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t059}, releases: 2.5.3-2.11.0}
    - {takes: {dtype: *t060}, releases: 2.12.1-}
  TensorArray:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayClose:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayCloseV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayCloseV3:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayConcat:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: &t083 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19]}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t048}, releases: 2.4.4-}
  TensorArrayConcatV2:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t083}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t048}, releases: 2.4.4-}
  TensorArrayConcatV3:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t048}, releases: 1.13.2-}
  TensorArrayGather:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: &t084 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 21]}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t066}, releases: 2.4.4-}
  TensorArrayGatherV2:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t084}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t066}, releases: 2.4.4-}
  TensorArrayGatherV3:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t066}, releases: 1.13.2-}
  TensorArrayGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayGradV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayGradV3:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayGradWithShape:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayPack:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t084}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t066}, releases: 2.4.4-}
  TensorArrayRead:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t019}, releases: 2.4.4-}
  TensorArrayReadV2:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t019}, releases: 2.4.4-}
  TensorArrayReadV3:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t019}, releases: 2.4.4-}
  TensorArrayScatter:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayScatterV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayScatterV3:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArraySize:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArraySizeV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArraySizeV3:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArraySplit:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArraySplitV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArraySplitV3:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayUnpack:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorArrayV3:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t009}, releases: 2.1.4-2.3.4}
  TensorArrayWrite:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayWriteV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorArrayWriteV3:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorForestCreateTreeVariable:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreeDeserialize:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreeIsInitializedOp:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreePredict:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreeResourceHandleOp:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreeSerialize:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorForestTreeSize:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TensorListConcat:
    releases: 1.13.2-
    attributes:
      element_shape: 1.14.0-
    defaults:
      element_shape: null
    kernels:
    - {takes: {element_dtype: *t085}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: &t086 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21]}, releases: 1.14.0-2.3.4}
    - {takes: {element_dtype: &t087 [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 21, 22, 23]},
      releases: 2.4.4-}
  TensorListConcatLists:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorListConcatV2:
    releases: 1.14.0-
    kernels:
    - {takes: {element_dtype: *t086, shape_type: [3, 9]}, releases: 1.14.0-2.2.3}
    - {takes: {element_dtype: *t087, shape_type: [3, 9]}, releases: 2.3.4-}
  TensorListElementShape:
    releases: 1.13.2-
    kernels:
    - {takes: {shape_type: [3, 9]}, releases: 1.13.2-}
  TensorListFromTensor:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: *t085, shape_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t087, shape_type: [3, 9]}, releases: 1.14.0-}
  TensorListGather:
    releases: 1.13.2-
    inputs:
      element_shape: 1.14.0-
    kernels:
    - {takes: {element_dtype: *t085}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t086}, releases: 1.14.0-1.14.0}
    - {takes: {element_dtype: *t087}, releases: 1.15.5-}
  TensorListGetItem:
    releases: 1.13.2-
    inputs:
      element_shape: 1.14.0-
    attributes:
      Tshape: 2.21.0-
    defaults:
      Tshape: 3
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t087}, releases: 1.14.0-2.20.0}
    - {takes: {Tshape: [3, 9], element_dtype: *t087}, releases: 2.21.0-}
  TensorListLength:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorListPopBack:
    releases: 1.13.2-
    inputs:
      element_shape: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t087}, releases: 1.14.0-}
  TensorListPushBack:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {element_dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t088}, releases: 1.14.0-2.0.4}
    - {takes: {element_dtype: *t082}, releases: 2.1.4-2.3.4}
  TensorListPushBackBatch:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t086}, releases: 1.14.0-2.3.4}
    - {takes: {element_dtype: *t087}, releases: 2.4.4-}
  TensorListReserve:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: *t030, shape_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {shape_type: [3, 9]}, releases: 1.13.2-}
    - {takes: {element_dtype: *t031, shape_type: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {element_dtype: *t009, shape_type: [3, 9]}, releases: 2.1.4-2.3.4}
  TensorListResize:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  TensorListScatter:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: *t085, shape_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t086, shape_type: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {element_dtype: *t087, shape_type: [3, 9]}, releases: 2.4.4-}
  TensorListScatterIntoExistingList:
    releases: 1.14.0-
    kernels:
    - {takes: {element_dtype: *t086}, releases: 1.14.0-2.3.4}
    - {takes: {element_dtype: *t087}, releases: 2.4.4-}
  TensorListScatterV2:
    releases: 1.14.0-
    kernels:
    - {takes: {element_dtype: *t086, shape_type: [3, 9]}, releases: 1.14.0-2.3.4}
    - {takes: {element_dtype: *t087, shape_type: [3, 9]}, releases: 2.4.4-}
  TensorListSetItem:
    releases: 1.13.2-
    attributes:
      resize_if_index_out_of_bounds: 2.13.1-
    defaults:
      resize_if_index_out_of_bounds: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {element_dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {element_dtype: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {element_dtype: *t032}, releases: 2.7.4-}
  TensorListSplit:
    releases: 1.13.2-
    kernels:
    - {takes: {element_dtype: *t085, shape_type: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t086, shape_type: [3, 9]}, releases: 1.14.0-2.2.3}
    - {takes: {element_dtype: *t087, shape_type: [3, 9]}, releases: 2.3.4-}
  TensorListStack:
    releases: 1.13.2-
    inputs:
      element_shape: 1.14.0-
    kernels:
    - {takes: {element_dtype: *t085}, releases: 1.13.2-1.13.2}
    - {takes: {element_dtype: *t087}, releases: 1.14.0-}
  TensorMapErase:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorMapHasKey:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorMapInsert:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorMapLookup:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorMapSize:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorMapStackKeys:
    releases: 2.4.4-
    kernels:
    - {takes: {}, releases: 2.4.4-}
  TensorScatterAdd:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  TensorScatterMax:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  TensorScatterMin:
    releases: 2.3.4-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, Tindices: [3, 9]}, releases: 2.4.4-}
  TensorScatterSub:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9]}, releases: 2.4.4-}
  TensorScatterUpdate:
    releases: 1.13.2-
    attributes:
      bad_indices_policy: 2.18.1-
    defaults:
      bad_indices_policy: ''
    kernels:
    - {takes: {T: *t063, Tindices: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.15.5-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t047, Tindices: [3, 9]}, releases: 2.4.4-}
  TensorSliceDataset:
    releases: 1.13.2-
    attributes:
      is_files: 2.7.4-
      metadata: 2.7.4-
      replicate_on_split: 2.10.1-
    defaults:
      is_files: false
      metadata: ''
      replicate_on_split: false
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TensorStridedSliceUpdate:
    releases: 1.14.0-
    kernels:
    - {takes: {Index: [3, 9], T: *t018}, releases: 1.14.0-1.14.0}
    - {takes: {Index: [3, 9], T: *t019}, releases: 1.15.5-2.5.3}
    - {takes: {Index: [3, 9], T: *t025}, releases: 2.6.5-2.14.1}
    - {takes: {Index: [3, 9], T: *t050}, releases: 2.15.1-}
  TensorSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TensorSummaryV2:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t018}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-}
  TestAttr:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1]}, releases: 1.13.2-}
  TestStringOutput:
    releases: 1.13.2-
  TextLineDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TextLineReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TextLineReaderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  TfLiteSubgraphExecute:
    releases: 2.6.5-2.18.1
    kernels:
    - {takes: {}, releases: 2.6.5-2.18.1}
  ThreadPoolDataset:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ThreadPoolHandle:
    releases: 1.15.5-
    kernels:
    - {takes: {}, releases: 1.15.5-}
  ThreadUnsafeUnigramCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Tile:
    releases: 1.13.2-
    defaults:
      Tmultiples: 3
    kernels:
    - {takes: {T: *t030, Tmultiples: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {Tmultiples: [3, 9]}, releases: 1.13.2-}
    - {takes: {T: *t031, Tmultiples: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tmultiples: [3, 9]}, releases: 2.1.4-2.3.4}
  TileGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {Tmultiples: [3, 9]}, releases: 1.13.2-}
  Timestamp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  ToBool:
    releases: 2.2.3-
    kernels:
    - {takes: {}, releases: 2.2.3-}
  TopK:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t007}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-2.12.1}
    - {takes: {T: *t023, index_type: [3, 5, 9]}, releases: 2.13.1-}
  TopKUnique:
    releases: 2.4.4-
  TopKV2:
    releases: 1.13.2-
    attributes:
      Tk: 2.13.1-
      index_type: 2.13.1-
    defaults:
      Tk: 3
      index_type: 3
    kernels:
    - {takes: {T: [1, 2, 3, 4, 5, 6, 9, 14, 17, 19, 22]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t023}, releases: 2.4.4-2.12.1}
    - {takes: {T: *t023, Tk: [3, 5, 9], index_type: [3, 5, 9]}, releases: 2.13.1-}
  TopKWithUnique:
    releases: 2.4.4-
  TpuHandleToProtoKey:
    releases: 2.10.1-2.21.0
  Transpose:
    releases: 1.13.2-
    defaults:
      Tperm: 3
    kernels:
    - {takes: {T: *t025, Tperm: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019, Tperm: [3, 9]}, releases: 2.4.4-2.14.1}
    - {takes: {T: *t037, Tperm: [3, 9]}, releases: 2.15.1-}
  TridiagonalMatMul:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t015}, releases: 1.14.0-}
  TridiagonalSolve:
    releases: 1.14.0-
    attributes:
      perturb_singular: 2.6.5-
    defaults:
      perturb_singular: false
    kernels:
    - {takes: {T: *t015}, releases: 1.14.0-}
  TruncateDiv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t089}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t017}, releases: 1.14.0-2.3.4}
    - {takes: {T: [3, 4, 5, 9, 17]}, releases: 2.4.4-2.5.3}
    - {takes: {T: *t024}, releases: 2.6.5-2.11.0}
    - {takes: {T: *t023}, releases: 2.12.1-}
  TruncateMod:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t033}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t032}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t026}, releases: 2.4.4-}
  TruncatedNormal:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [3, 9], dtype: *t004}, releases: 1.13.2-}
  TryRpc:
    releases: 1.13.2-2.4.4
    kernels:
    - {takes: {}, releases: 1.13.2-2.4.4}
  TwoFloatInputs:
    releases: 1.13.2-
  TwoFloatInputsFloatOutput:
    releases: 1.13.2-
  TwoFloatInputsIntOutput:
    releases: 1.13.2-
  TwoFloatOutputs:
    releases: 1.13.2-
  TwoIntInputs:
    releases: 1.13.2-
  TwoIntOutputs:
    releases: 1.13.2-
  TwoRefsIn:
    releases: 1.13.2-
  TypeList:
    releases: 1.13.2-
  TypeListRestrict:
    releases: 1.13.2-
  TypeListTwice:
    releases: 1.13.2-
  Unary:
    releases: 1.13.2-
  Unbatch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UnbatchDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  UnbatchGrad:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UncompressElement:
    releases: 2.3.4-
    kernels:
    - {takes: {}, releases: 2.3.4-}
  UnicodeDecode:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {Tsplits: [3, 9]}, releases: 1.14.0-}
  UnicodeDecodeWithOffsets:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {Tsplits: [3, 9]}, releases: 1.14.0-}
  UnicodeEncode:
    releases: 1.13.2-
    attributes:
      Tsplits: 1.14.0-
    defaults:
      Tsplits: 9
    kernels:
    - {takes: {}, releases: 1.13.2-1.13.2}
    - {takes: {Tsplits: [3, 9]}, releases: 1.14.0-}
  UnicodeScript:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UnicodeTranscode:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UniformCandidateSampler:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UniformDequantize:
    releases: 2.10.1-
    kernels:
    - {takes: {Tin: [11, 13], Tout: [1]}, releases: 2.10.1-2.19.1}
    - {takes: {Tin: [11, 12, 13], Tout: [1]}, releases: 2.20.0-}
  UniformQuantize:
    releases: 2.11.0-
    kernels:
    - {takes: {Tin: [1], Tout: [11, 13]}, releases: 2.11.0-2.19.1}
    - {takes: {Tin: [1], Tout: [11, 12, 13]}, releases: 2.20.0-}
  UniformQuantizedAdd:
    releases: 2.12.1-
    kernels:
    - {takes: {T: [13]}, releases: 2.12.1-}
  UniformQuantizedClipByValue:
    releases: 2.11.0-
    kernels:
    - {takes: {T: [13]}, releases: 2.11.0-}
  UniformQuantizedConvolution:
    releases: 2.12.1-
    kernels:
    - {takes: {Tin: [11], Tout: [13]}, releases: 2.12.1-}
  UniformQuantizedConvolutionHybrid:
    releases: 2.12.1-
    kernels:
    - {takes: {Tlhs: [1], Tout: [1], Trhs: [11]}, releases: 2.12.1-}
  UniformQuantizedDot:
    releases: 2.11.0-
    kernels:
    - {takes: {Tin: [11], Tout: [13]}, releases: 2.11.0-}
  UniformQuantizedDotHybrid:
    releases: 2.10.1-
    kernels:
    - {takes: {Tlhs: [1], Tout: [1], Trhs: [11]}, releases: 2.10.1-}
  UniformRequantize:
    releases: 2.11.0-
    kernels:
    - {takes: {Tin: [11, 13], Tout: [11]}, releases: 2.11.0-}
  Unique:
    releases: 1.13.2-
    defaults:
      out_idx: 3
    kernels:
    - {takes: {T: *t090, out_idx: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: *t091, out_idx: [3, 9]}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t092, out_idx: [3, 9]}, releases: 2.4.4-}
  UniqueDataset:
    releases: 1.15.5-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.15.5-}
  UniqueV2:
    releases: 1.13.2-
    defaults:
      Taxis: 9
      out_idx: 3
    kernels:
    - {takes: {T: *t090, Taxis: [3, 9], out_idx: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: *t091, Taxis: [3, 9], out_idx: [3, 9]}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t092, Taxis: [3, 9], out_idx: [3, 9]}, releases: 2.4.4-}
  UniqueWithCounts:
    releases: 1.13.2-
    defaults:
      out_idx: 3
    kernels:
    - {takes: {T: *t090, out_idx: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: *t091, out_idx: [3, 9]}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t092, out_idx: [3, 9]}, releases: 2.4.4-}
  UniqueWithCountsV2:
    releases: 1.13.2-
    defaults:
      Taxis: 9
      out_idx: 3
    kernels:
    - {takes: {T: *t090, Taxis: [3, 9], out_idx: [3, 9]}, releases: 1.13.2-1.14.0}
    - {takes: {T: *t091, Taxis: [3, 9], out_idx: [3, 9]}, releases: 1.15.5-2.3.4}
    - {takes: {T: *t092, Taxis: [3, 9], out_idx: [3, 9]}, releases: 2.4.4-}
  Unpack:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t025}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t019}, releases: 2.4.4-2.14.1}
    - {takes: {T: *t037}, releases: 2.15.1-}
  UnravelIndex:
    releases: 1.13.2-
    defaults:
      Tidx: 3
    kernels:
    - {takes: {Tidx: [3, 9]}, releases: 1.13.2-}
  UnsortedSegmentJoin:
    releases: 1.15.5-
    defaults:
      Tnumsegments: 3
    kernels:
    - {takes: {Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.15.5-}
  UnsortedSegmentMax:
    releases: 1.13.2-
    defaults:
      Tnumsegments: 3
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t093, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t094, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t023, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.1.4-}
  UnsortedSegmentMin:
    releases: 1.13.2-
    defaults:
      Tnumsegments: 3
    kernels:
    - {takes: {T: *t007, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t093, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t094, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t023, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.1.4-}
  UnsortedSegmentProd:
    releases: 1.13.2-
    defaults:
      Tnumsegments: 3
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.4.4-}
  UnsortedSegmentSum:
    releases: 1.13.2-
    defaults:
      Tnumsegments: 3
    kernels:
    - {takes: {T: *t017, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t008, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t016, Tindices: [3, 9], Tnumsegments: [3, 9]}, releases: 2.4.4-2.12.1}
    - {takes: {T: *t016, Tindices: [3, 5, 9], Tnumsegments: [3, 9]}, releases: 2.13.1-}
  Unstage:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UnwrapDatasetVariant:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  UpdateTaskIdAndGlobalCoreArray:
    releases: 2.17.1-
  UpperBound:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {T: *t007, out_type: [3, 9]}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t009, out_type: [3, 9]}, releases: 2.3.4-2.3.4}
    - {takes: {T: *t023, out_type: [3, 9]}, releases: 2.4.4-}
  VarHandleOp:
    releases: 1.13.2-
    attributes:
      allowed_devices: 2.3.4-
      debug_name: 2.15.1-
    defaults:
      allowed_devices: []
      debug_name: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: [1, 2, 8, 9, 10, 18, 19, 21, 22]}, releases: 2.5.3-2.7.4}
    - {takes: {dtype: [1, 2, 8, 9, 10, 14, 18, 19, 21, 22]}, releases: 2.8.4-2.10.1}
    - {takes: {dtype: *t068}, releases: 2.11.0-2.14.1}
    - {takes: {dtype: [1, 2, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19, 21, 22, 23, 29, 30]}, releases: 2.15.1-2.19.1}
    - {takes: {dtype: [1, 2, 4, 5, 6, 8, 9, 10, 14, 17, 18, 19, 21, 22, 23, 29, 30, 31, 32]}, releases: 2.20.0-}
  VarIsInitializedOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Variable:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t059}, releases: 2.5.3-2.11.0}
    - {takes: {dtype: *t060}, releases: 2.12.1-}
  VariableShape:
    releases: 1.13.2-
    defaults:
      out_type: 3
    kernels:
    - {takes: {out_type: [3, 9]}, releases: 1.13.2-}
  VariableV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtype: *t059}, releases: 2.5.3-2.11.0}
    - {takes: {dtype: *t060}, releases: 2.12.1-}
  WeightedFlatMapDataset:
    releases: 2.17.1-
    kernels:
    - {takes: {}, releases: 2.17.1-}
  Where:
    releases: 1.13.2-
    defaults:
      T: 10
    kernels:
    - {takes: {T: *t020}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t021}, releases: 2.4.4-}
  While:
    releases: 1.13.2-
    attributes:
      parallel_iterations: 1.14.0-
    defaults:
      parallel_iterations: 10
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t029}, releases: 2.1.4-2.3.4}
  WholeFileReader:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WholeFileReaderV2:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Window:
    releases: 2.6.5-2.6.5
    kernels:
    - {takes: {}, releases: 2.6.5-2.6.5}
  WindowDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WindowOp:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  WorkerHeartbeat:
    releases: 1.14.0-
  WrapDatasetVariant:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WriteAudioSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WriteFile:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WriteGraphSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  WriteHistogramSummary:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-2.5.3}
    - {takes: {T: *t006}, releases: 2.6.5-}
  WriteImageSummary:
    releases: 1.13.2-
    defaults:
      T: 1
    kernels:
    - {takes: {T: [1, 4, 19]}, releases: 1.13.2-2.5.3}
    - {takes: {T: *t095}, releases: 2.6.5-}
  WriteRawProtoSummary:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  WriteScalarSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t023}, releases: 1.13.2-}
  WriteSummary:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  Xdivy:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-2.11.0}
    - {takes: {T: *t003}, releases: 2.12.1-}
  XlaAllReduce:
    releases: 2.7.4-
    attributes:
      mode: 2.8.4-
    required:
      mode: 2.8.4-
  XlaBroadcastHelper:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.1.4-2.11.0}
    - {takes: {T: *t002, Tindices: [3, 9]}, releases: 2.12.1-}
  XlaCallModule:
    releases: 2.10.1-
    attributes:
      version: 2.12.1-
      platforms: 2.13.1-
      disabled_checks: 2.14.1-
      function_list: 2.14.1-
      has_token_input_output: 2.14.1-
      use_shardy_partitioner: 2.20.0-
    required:
      dim_args_spec: 2.10.1-2.12.1
      version: 2.12.1-
    defaults:
      platforms: []
      disabled_checks: []
      function_list: []
      has_token_input_output: false
      use_shardy_partitioner: false
    kernels:
    - {takes: {}, releases: 2.10.1-}
  XlaClusterOutput:
    releases: 1.13.2-
  XlaConcatND:
    releases: 2.7.4-
  XlaConv:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.1.4-2.11.0}
    - {takes: {T: *t002, Tindices: [3, 9]}, releases: 2.12.1-}
  XlaConvV2:
    releases: 2.5.3-
    attributes:
      batch_group_count: 2.8.4-
    defaults:
      batch_group_count: 1
    kernels:
    - {takes: {LhsT: *t001, RhsT: *t001, Tindices: [3, 9], preferred_element_type: *t001}, releases: 2.5.3-2.11.0}
    - {takes: {LhsT: *t002, RhsT: *t002, Tindices: [3, 9], preferred_element_type: *t002}, releases: 2.12.1-}
  XlaCustomCall:
    releases: 2.9.3-
  XlaCustomCallV2:
    releases: 2.11.0-
  XlaDequantize:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  XlaDot:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001}, releases: 2.1.4-2.11.0}
    - {takes: {T: *t002}, releases: 2.12.1-}
  XlaDotV2:
    releases: 2.5.3-
    kernels:
    - {takes: {LhsT: *t001, RhsT: *t001, preferred_element_type: *t001}, releases: 2.5.3-2.11.0}
    - {takes: {LhsT: *t002, RhsT: *t002, preferred_element_type: *t002}, releases: 2.12.1-}
  XlaDynamicSlice:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {Tindices: [3, 9]}, releases: 2.4.4-}
  XlaDynamicUpdateSlice:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {Tindices: [3, 9]}, releases: 2.4.4-}
  XlaEinsum:
    releases: 1.14.0-
    kernels:
    - {takes: {T: [1, 14]}, releases: 1.14.0-2.0.4}
    - {takes: {T: [1, 8, 14]}, releases: 2.1.4-}
  XlaGather:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.4.4-2.11.0}
    - {takes: {T: &t096 [1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 22, 23], Tindices: [3, 9]}, releases: 2.12.1-}
  XlaHostCompute:
    releases: 2.4.4-
    attributes:
      recv_key: 2.5.3-
      send_key: 2.5.3-
    defaults:
      recv_key: ''
      send_key: ''
  XlaIf:
    releases: 1.13.2-
    kernels:
    - {takes: {Tcond: *t056, Tin: *t056, Tout: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {Tcond: *t028, Tin: *t028, Tout: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {Tcond: *t029, Tin: *t029, Tout: *t029}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaKeyValueSort:
    releases: 1.13.2-
    kernels:
    - {takes: {K: *t093, V: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {K: *t094, V: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {K: *t023, V: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {K: *t023}, releases: 2.4.4-}
  XlaLaunch:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  XlaLaunchV2:
    releases: 2.13.1-
    kernels:
    - {takes: {}, releases: 2.13.1-}
  XlaOptimizationBarrier:
    releases: 2.9.3-
    kernels:
    - {takes: {}, releases: 2.9.3-}
  XlaPad:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t030, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.1.4-2.3.4}
    - {takes: {Tindices: [3, 9]}, releases: 2.4.4-}
  XlaRecv:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {dtype: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {dtype: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaRecvFromHost:
    releases: 2.4.4-
  XlaRecvTPUEmbeddingActivations:
    releases: 2.10.1-
  XlaRecvTPUEmbeddingActivationsV2:
    releases: 2.17.1-
  XlaRecvTPUEmbeddingDeduplicationData:
    releases: 2.10.1-
  XlaRecvTPUEmbeddingDeduplicationDataV2:
    releases: 2.17.1-
  XlaReduce:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001}, releases: 2.1.4-2.5.3}
    - {takes: {T: *t009}, releases: 2.6.5-2.11.0}
    - {takes: {T: *t096}, releases: 2.12.1-}
  XlaReducePrecision:
    releases: 2.11.0-
    kernels:
    - {takes: {T: *t004}, releases: 2.11.0-}
  XlaReduceScatter:
    releases: 2.7.4-
  XlaReduceWindow:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.1.4-2.5.3}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.6.5-2.11.0}
    - {takes: {T: *t096, Tindices: [3, 9]}, releases: 2.12.1-}
  XlaRemoveDynamicDimensionSize:
    releases: 2.6.5-
  XlaReplicaId:
    releases: 1.14.0-
    kernels:
    - {takes: {}, releases: 1.14.0-}
  XlaRngBitGenerator:
    releases: 2.7.4-
    defaults:
      Tshape: 3
      dtype: 23
    kernels:
    - {takes: {Tshape: [3, 9], dtype: *t069}, releases: 2.7.4-2.15.1}
    - {takes: {Tshape: [3, 9], dtype: [3, 4, 6, 9, 22, 23]}, releases: 2.16.2-}
  XlaScatter:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.2.3-2.3.4}
    - {takes: {T: *t009, Tindices: [3, 9]}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t096, Tindices: [3, 9]}, releases: 2.12.1-}
  XlaSelectAndScatter:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t008, Tindices: [3, 9]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t005, Tindices: [3, 9]}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t001, Tindices: [3, 9]}, releases: 2.1.4-2.11.0}
    - {takes: {T: *t002, Tindices: [3, 9]}, releases: 2.12.1-}
  XlaSelfAdjointEig:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t001}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t002}, releases: 2.12.1-}
  XlaSend:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaSendTPUEmbeddingGradients:
    releases: 2.10.1-
  XlaSendTPUEmbeddingGradientsV2:
    releases: 2.17.1-
  XlaSendToHost:
    releases: 2.4.4-
  XlaSetBound:
    releases: 2.4.4-
  XlaSetDynamicDimensionSize:
    releases: 2.5.3-
  XlaSharding:
    releases: 2.1.4-
    attributes:
      sharding: 2.5.3-
      unspecified_dims: 2.7.4-
    defaults:
      sharding: ''
      unspecified_dims: []
    kernels:
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaSort:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaSparseActivationsUnstack:
    releases: 2.20.0-
  XlaSparseCoreAdagrad:
    releases: 2.16.2-
  XlaSparseCoreAdagradMomentum:
    releases: 2.16.2-
  XlaSparseCoreAdam:
    releases: 2.16.2-
  XlaSparseCoreFtrl:
    releases: 2.16.2-
  XlaSparseCoreSgd:
    releases: 2.16.2-
  XlaSparseDenseMatmul:
    releases: 2.16.2-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradAndCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdagradMomentumAndCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithAdamAndCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithFtrlAndCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcGradWithSgdAndCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulCustomCombinerOnTcWithCsrInput:
    releases: 2.20.0-
  XlaSparseDenseMatmulGradWithAdagradAndCsrInput:
    releases: 2.16.2-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithAdagradAndStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithAdagradMomentumAndCsrInput:
    releases: 2.16.2-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithAdagradMomentumAndStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithAdamAndCsrInput:
    releases: 2.16.2-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithAdamAndStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithCsrInput:
    releases: 2.18.1-
    attributes:
      T: 2.20.0-
      num_sparsecores_per_device: 2.20.0-
    defaults:
      T: 1
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithFtrlAndCsrInput:
    releases: 2.16.2-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithFtrlAndStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithSgdAndCsrInput:
    releases: 2.16.2-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulGradWithSgdAndStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulPositionalWeightedGradWithAdagradAndCsrInput:
    releases: 2.22.1-
  XlaSparseDenseMatmulPositionalWeightedWithCsrInput:
    releases: 2.22.1-
  XlaSparseDenseMatmulWithCsrInput:
    releases: 2.16.2-
    attributes:
      T: 2.20.0-
      num_sparsecores_per_device: 2.20.0-
    defaults:
      T: 1
      num_sparsecores_per_device: -1
  XlaSparseDenseMatmulWithStaticBufferSize:
    releases: 2.17.1-
    attributes:
      num_sparsecores_per_device: 2.20.0-
    defaults:
      num_sparsecores_per_device: -1
  XlaSparseGradientsStack:
    releases: 2.20.0-
  XlaSplitND:
    releases: 2.7.4-
  XlaSpmdFullToShardShape:
    releases: 2.3.4-
    attributes:
      dim: 2.7.4-
      unspecified_dims: 2.7.4-
    defaults:
      dim: -1
      unspecified_dims: []
    kernels:
    - {takes: {T: *t009}, releases: 2.3.4-2.3.4}
  XlaSpmdShardToFullShape:
    releases: 2.3.4-
    attributes:
      dim: 2.7.4-
      unspecified_dims: 2.7.4-
    defaults:
      dim: -1
      unspecified_dims: []
    kernels:
    - {takes: {T: *t009}, releases: 2.3.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  XlaSvd:
    releases: 1.14.0-
    kernels:
    - {takes: {T: *t004}, releases: 1.14.0-2.3.4}
    - {takes: {T: *t001}, releases: 2.4.4-2.11.0}
    - {takes: {T: *t002}, releases: 2.12.1-}
  XlaVariadicReduce:
    releases: 2.4.4-
    kernels:
    - {takes: {T: *t009}, releases: 2.7.4-2.11.0}
    - {takes: {T: *t096}, releases: 2.12.1-}
  XlaVariadicReduceV2:
    releases: 2.7.4-
    kernels:
    - {takes: {}, releases: 2.7.4-}
  XlaVariadicSort:
    releases: 2.5.3-
    kernels:
    - {takes: {}, releases: 2.5.3-}
  XlaWhile:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t056}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t028}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t029}, releases: 2.1.4-2.3.4}
    - {takes: {}, releases: 2.4.4-}
  Xlog1py:
    releases: 2.2.3-
    kernels:
    - {takes: {T: *t014}, releases: 2.2.3-2.11.0}
    - {takes: {T: *t003}, releases: 2.12.1-}
  Xlogy:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t014}, releases: 1.13.2-2.11.0}
    - {takes: {T: *t003}, releases: 2.12.1-}
  ZerosLike:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t066}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t076}, releases: 2.4.4-}
  Zeta:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-}
  ZipDataset:
    releases: 1.13.2-
    attributes:
      metadata: 2.7.4-
    defaults:
      metadata: ''
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _Arg:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 19, 20, 21]}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t097}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t055}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t025}, releases: 2.8.4-2.11.0}
    - {takes: {T: *t050}, releases: 2.12.1-2.14.1}
    - {takes: {T: *t098}, releases: 2.15.1-}
  _ArrayToList:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t030, out_types: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, out_types: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, out_types: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t039}, releases: 2.8.4-}
  _ConfigureDistributedTPU:
    releases: 1.14.0-
    attributes:
      enable_whole_mesh_compilations: 2.1.4-
    defaults:
      enable_whole_mesh_compilations: false
  _ConfigureTPUEmbeddingHost:
    releases: 2.8.4-2.9.3
  _ConfigureTPUEmbeddingMemory:
    releases: 2.8.4-2.9.3
  _ConnectInterTPUEmbeddingCommunication:
    releases: 2.8.4-2.9.3
  _DeviceArg:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 2.8.4-}
  _DeviceRetval:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [3]}, releases: 1.13.2-2.3.4 2.8.4-}
  _DisconnectHostFromDistributedTPUSystem:
    releases: 1.14.0-
  _EagerConst:
    releases: 2.6.5-
    kernels:
    - {takes: {}, releases: 2.6.5-}
    - {takes: {T: *t019}, releases: 2.6.5-}
  _ExecuteTPUEmbeddingPartitioner:
    releases: 2.8.4-2.9.3
  _FinalizeTPUEmbeddingSystemConfiguration:
    releases: 2.8.4-2.9.3
  _FusedBatchNormEx:
    releases: 1.15.5-
    attributes:
      exponential_avg_factor: 2.2.3-
    defaults:
      exponential_avg_factor: 1.0
    kernels:
    - {takes: {T: [1, 19], U: [1]}, releases: 1.15.5-2.3.4}
    - {takes: {T: [1, 14], U: [1]}, releases: 2.5.3-}
  _FusedBatchNormGradEx:
    releases: 2.7.4-
  _FusedConv2D:
    releases: 1.13.2-
    inputs:
      host_args: 2.11.0-
    attributes:
      explicit_paddings: 1.14.0-
      use_cudnn_on_gpu: 1.14.0-
      leakyrelu_alpha: 2.4.4-
      TArgs: 2.11.0-
      filter_format: 2.11.0-
      num_host_args: 2.11.0-
    required:
      TArgs: 2.11.0-
    values:
      data_format:
        NCHW_VECT_C: 2.11.0-
      padding:
        EXPLICIT: 1.14.0-
    defaults:
      explicit_paddings: []
      use_cudnn_on_gpu: true
      leakyrelu_alpha: 0.20000000298023224
      filter_format: HWIO
      num_host_args: 0
    kernels:
    - {takes: {T: [1, 2]}, releases: 1.13.2-2.10.1}
    - {takes: {T: [1, 2, 6, 11]}, releases: 2.11.0-2.15.1}
    - {takes: {T: [1, 2, 6, 11, 19]}, releases: 2.16.2-}
  _FusedConv3D:
    releases: 2.8.4-
    attributes:
      padding_list: 2.9.3-
    defaults:
      padding_list: []
    kernels:
    - {takes: {T: [1, 14]}, releases: 2.8.4-2.15.1}
    - {takes: {T: [1, 14, 19]}, releases: 2.16.2-}
  _FusedDepthwiseConv2dNative:
    releases: 2.3.4-
    attributes:
      leakyrelu_alpha: 2.4.4-
    defaults:
      leakyrelu_alpha: 0.20000000298023224
    kernels:
    - {takes: {T: [1, 14]}, releases: 2.5.3-2.15.1}
    - {takes: {T: [1, 14, 19]}, releases: 2.16.2-}
  _FusedMatMul:
    releases: 1.14.0-
    attributes:
      leakyrelu_alpha: 2.5.3-
    defaults:
      leakyrelu_alpha: 0.20000000298023224
    kernels:
    - {takes: {T: [1]}, releases: 1.14.0-2.4.4}
    - {takes: {T: [1, 14]}, releases: 2.5.3-2.15.1}
    - {takes: {T: [1, 14, 19]}, releases: 2.16.2-}
  _FusedQuantizedConv2D:
    releases: 2.11.0-
    defaults:
      Tbias: 13
      Tfilter: 11
      Tinput: 12
      out_type: 13
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], Tsummand: &t099 [1, 11, 12, 13], out_type: [13]}, releases: 2.11.0-}
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], Tsummand: [11, 12], out_type: [11, 12]}, releases: 2.11.0-}
  _FusedQuantizedDepthwiseConv2D:
    releases: 2.11.0-
    defaults:
      Tbias: 13
      Tfilter: 11
      Tinput: 12
      out_type: 13
    kernels:
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], Tsummand: *t099, out_type: [13]}, releases: 2.11.0-}
    - {takes: {Tbias: [1, 13], Tfilter: [11], Tinput: [11, 12], Tsummand: [11, 12], out_type: [11, 12]}, releases: 2.11.0-}
  _HostCast:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _HostRecv:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _HostSend:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _If:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _InitializeHostForDistributedTPU:
    releases: 1.14.0-
    attributes:
      enable_whole_mesh_compilations: 2.1.4-
      tpu_cancellation_closes_chips: 2.8.4-
    defaults:
      enable_whole_mesh_compilations: false
      tpu_cancellation_closes_chips: 0
  _ListToArray:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: *t030, Tin: *t030}, releases: 1.13.2-1.13.2}
    - {takes: {T: *t031, Tin: *t031}, releases: 1.14.0-2.0.4}
    - {takes: {T: *t009, Tin: *t009}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t039}, releases: 2.8.4-}
  _NcclBroadcastRecv:
    releases: 1.13.2-
  _NcclBroadcastSend:
    releases: 1.13.2-
  _NcclReduceRecv:
    releases: 1.13.2-
  _NcclReduceSend:
    releases: 1.13.2-
  _ParallelConcatStart:
    releases: 1.13.2-
    kernels:
    - {takes: {dtype: *t063}, releases: 1.13.2-2.3.4}
    - {takes: {dtype: *t047}, releases: 2.4.4-}
  _ParallelConcatUpdate:
    releases: 1.13.2-
    kernels:
    - {takes: {T: *t063}, releases: 1.13.2-2.3.4}
    - {takes: {T: *t047}, releases: 2.4.4-}
  _QuantizedMatMul:
    releases: 2.17.1-
    defaults:
      Tbias: 1
      Tout: 1
      U: 1
    kernels:
    - {takes: {T1: [11, 12], T2: [11], Tbias: [1, 13, 14], Tout: [1, 11, 12, 13, 14], U: [1, 14]}, releases: 2.17.1-}
  _QuantizedMaxPool3D:
    releases: 2.13.1-
    kernels:
    - {takes: {T: [11, 12]}, releases: 2.13.1-}
  _ReadVariablesOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _Recv:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _RecvTPUEmbeddingActivations:
    releases: 2.9.3-2.9.3
  _RecvTPUEmbeddingDeduplicationData:
    releases: 2.9.3-2.9.3
  _Retval:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {T: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 19, 20]}, releases: 1.13.2-1.13.2}
    - {takes: {T: [1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14, 18, 19, 20]}, releases: 1.14.0-2.0.4}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 17, 18, 19, 20]}, releases: 2.1.4-2.3.4}
    - {takes: {T: *t049}, releases: 2.8.4-2.11.0}
    - {takes: {T: *t051}, releases: 2.12.1-2.14.1}
    - {takes: {T: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 29, 30]},
      releases: 2.15.1-}
  _ScopedAllocator:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _ScopedAllocatorConcat:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _ScopedAllocatorSplit:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _Send:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _SendTPUEmbeddingGradients:
    releases: 2.9.3-2.9.3
  _SetGlobalTPUArray:
    releases: 1.14.0-
  _ShutdownDistributedTPU:
    releases: 1.14.0-
  _SwitchN:
    releases: 1.15.5-
    kernels:
    - {takes: {T: *t100}, releases: 1.15.5-2.3.4}
    - {takes: {}, releases: 2.1.4-2.13.1}
    - {takes: {T: *t025}, releases: 2.4.4-}
  _TPUCompileMlir:
    releases: 2.4.4-
  _TPUCompileMlirPlaceholderProgramKey:
    releases: 2.4.4-2.13.1
  _TPUReplicate:
    releases: 1.14.0-
    attributes:
      allow_soft_placement: 1.15.5-
      num_distributed_variables: 2.3.4-
      use_spmd_for_xla_partitioning: 2.4.4-
      tpu_compile_options_proto: 2.10.1-
      use_shardy_partitioner: 2.20.0-
    defaults:
      allow_soft_placement: false
      num_distributed_variables: 0
      use_spmd_for_xla_partitioning: false
      tpu_compile_options_proto: ''
      use_shardy_partitioner: false
  _TensorToHashBucketFast:
    releases: 2.6.5-
    kernels:
    - {takes: {T: *t024}, releases: 2.6.5-}
  _UnaryOpsComposition:
    releases: 1.13.2-
    kernels:
    - {takes: {T: [1, 2, 19]}, releases: 1.13.2-}
  _VarHandlesOp:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
    - {takes: {dtypes: [1, 2, 8, 9, 10, 18, 19, 21]}, releases: 2.5.3-2.15.1}
    - {takes: {dtypes: [1, 2, 8, 9, 10, 14, 18, 19, 21]}, releases: 2.16.2-2.17.1}
    - {takes: {dtypes: [1, 2, 6, 8, 9, 10, 14, 18, 19, 21]}, releases: 2.18.1-}
  _WaitForDistributedTPU:
    releases: 1.14.0-
  _While:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _XlaAotOnlyVarHandleOp:
    releases: 2.2.3-
    attributes:
      debug_name: 2.15.1-
    defaults:
      debug_name: ''
  _XlaCompile:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _XlaCompileMlirPlaceholderProgramKey:
    releases: 2.14.1-
  _XlaHostComputeMlir:
    releases: 2.4.4-
    attributes:
      tpu_core: 2.4.4-2.9.3
      host_mlir_module: 2.6.5-
      manual_sharding: 2.13.1-
    defaults:
      tpu_core: 0
      host_mlir_module: ''
      manual_sharding: false
  _XlaMerge:
    releases: 2.1.4-
    kernels:
    - {takes: {}, releases: 2.1.4-}
  _XlaRecvAtHost:
    releases: 1.14.0-
    attributes:
      device_type: 2.13.1-
    defaults:
      device_type: TPU
  _XlaRecvAtHostV2:
    releases: 2.5.3-
    attributes:
      device_type: 2.13.1-
    defaults:
      device_type: TPU
  _XlaRun:
    releases: 1.13.2-
    kernels:
    - {takes: {}, releases: 1.13.2-}
  _XlaSendFromHost:
    releases: 1.14.0-
    attributes:
      device_type: 2.13.1-
    defaults:
      device_type: TPU
  _XlaSendFromHostV2:
    releases: 2.5.3-
    attributes:
      device_type: 2.13.1-
    defaults:
      device_type: TPU
