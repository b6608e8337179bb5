name: netclean
description: Check Caffe2, Paddle, ONNX, TensorFlow, safetensors and GGUF model files.
branding:
  icon: check-circle
  color: green
inputs:
  paths:
    description: Files and directories to check, one per line.
    default: .
  args:
    description: Additional flags for `netclean check`, such as `--strict --target opset==17`.
    default: ""
  sarif:
    description: Also write a SARIF report to this file.
    default: ""
  base:
    description: >-
      Also compare the models with this revision, and write the changes to the job summary.
      For a pull request, check out with `fetch-depth: 2` and pass `HEAD^`.
    default: ""
  fail-on-breaking:
    description: With `base`, fail if a change breaks callers.
    default: "true"
  diff-args:
    description: Additional flags for `netclean diff`, such as `--target onnxruntime==1.20`.
    default: ""
  summary:
    description: With `base`, also write the Markdown summary to this file, for example for a pull request comment.
    default: ""
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.15"
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        PATHS: ${{ inputs.paths }}
        ARGS: ${{ inputs.args }}
        SARIF: ${{ inputs.sarif }}
        BASE: ${{ inputs.base }}
        FAIL_ON_BREAKING: ${{ inputs.fail-on-breaking }}
        DIFF_ARGS: ${{ inputs.diff-args }}
        SUMMARY: ${{ inputs.summary }}
      run: |
        "$PYTHON" -m pip install --quiet --upgrade --target "$RUNNER_TEMP/netclean" "$GITHUB_ACTION_PATH"
        read -ra flags <<< "${ARGS//$'\n'/ }"
        read -ra diff_flags <<< "${DIFF_ARGS//$'\n'/ }"
        paths=()
        while IFS= read -r path; do
          if [ -n "$path" ]; then paths+=("$path"); fi
        done <<< "$PATHS"
        report=$RUNNER_TEMP/netclean-report
        status=0

        netclean() {
          PYTHONPATH="$RUNNER_TEMP/netclean" "$PYTHON" -P -m netclean "$@" -- "${paths[@]}"
        }
        fail() {
          echo "::error title=netclean::$2"
          if [ "$1" -gt "$status" ]; then status=$1; fi
        }
        # Print the report, or fail if it is empty.
        copy_report() { [ -s "$report" ] && cat "$report"; }

        netclean check "${flags[@]}" --output-format github || status=$?
        if [ -n "$SARIF" ]; then
          netclean check "${flags[@]}" --output-format sarif > "$report" || [ $? -le "$status" ] || : > "$report"
          copy_report > "$SARIF" || fail 2 "The SARIF report could not be written."
        fi
        if [ -z "$BASE" ]; then exit "$status"; fi

        if ! commit=$(git rev-parse --verify --quiet --end-of-options "$BASE^{commit}"); then
          depth=()
          if [ "$(git rev-parse --is-shallow-repository)" = true ]; then depth=(--depth=1); fi
          if ! git fetch --quiet --no-tags "${depth[@]}" -- origin "${BASE#origin/}"; then
            fail 2 "The base revision is not in this clone. For HEAD^, check out with fetch-depth: 2."
            exit "$status"
          fi
          commit=$(git rev-parse FETCH_HEAD)
        fi
        # The checkout lacks the base revision's LFS objects. If the fetch fails, diff lists the missing objects.
        if [ -d "$(git rev-parse --git-common-dir)/lfs" ]; then git lfs fetch origin "$commit" || true; fi

        diff_status=0
        netclean diff --base "$commit" --breaking "${diff_flags[@]}" --output-format markdown > "$report" || diff_status=$?
        copy_report >> "$GITHUB_STEP_SUMMARY" || fail 2 "The job summary could not be written."
        if [ -n "$SUMMARY" ]; then copy_report > "$SUMMARY" || fail 2 "The summary file could not be written."; fi
        if [ "$diff_status" -gt 1 ]; then
          fail 2 "The models could not all be compared with the base revision."
        elif [ "$diff_status" = 1 ] && [ "$FAIL_ON_BREAKING" != false ]; then
          fail 1 "The models have breaking changes. The job summary lists them."
        fi
        exit "$status"
