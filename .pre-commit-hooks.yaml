# `types` is not set: model files have no tags, and a Git LFS pointer must not be skipped.
# `require_serial` keeps a model and its companions in one process.
# `always_run` is needed because pre-commit passes no deleted file, and a data file may have any name.
- id: netclean-check
  name: netclean check
  description: Report defects in Caffe2, Paddle, ONNX, TensorFlow, safetensors and GGUF model files.
  entry: netclean check --skip-unknown --force-exclude --with-owners --tracked
  language: python
  language_version: python3.15
  files: &models '(?i)(\.data|\.data\-00000\-of\-00001|\.gguf|\.index|\.json|\.mdl|\.minidb|\.model|\.onnx|\.pb|\.pbtxt|\.pdiparams|\.pdmodel|\.prototxt|\.safetensors|\.safetensors\.index\.json|__model__|__params__|_data)$'
  require_serial: true
  always_run: true
- id: netclean-fix
  name: netclean fix
  description: Repair Caffe2, Paddle, ONNX, TensorFlow, safetensors and GGUF model files.
  entry: netclean fix --skip-unknown --force-exclude --with-owners --tracked
  language: python
  language_version: python3.15
  files: *models
  require_serial: true
  always_run: true
- id: netclean-breaking
  name: netclean breaking
  description: Reject a staged model change that breaks callers.
  entry: netclean diff --staged --breaking
  language: python
  language_version: python3.15
  pass_filenames: false
  always_run: true
  stages: [pre-commit, manual]
  minimum_pre_commit_version: 3.2.0
