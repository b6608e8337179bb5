"""Handle each request in a child process, because an invalid model can crash its runtime."""

import json
import os
import sys

MAX_ERROR_LENGTH = 600


def serve_requests(handler):
    """Call `handler` on each request in the JSON list on standard input, and print the JSON list of responses."""
    print(json.dumps([run_in_subprocess(handler, request) for request in json.load(sys.stdin)]))


def run_in_subprocess(handler, request):
    """Return `handler(request)`, computed in a forked process, or `{"error": message}` if it raises or crashes."""
    read_descriptor, write_descriptor = os.pipe()
    child_pid = os.fork()
    if child_pid == 0:
        os.dup2(2, 1)  # Standard output is reserved for the parent's JSON.
        try:
            response = handler(request)
        except Exception as error:
            response = {"error": str(error)[-MAX_ERROR_LENGTH:] or repr(error)}
        with os.fdopen(write_descriptor, "w") as pipe:
            json.dump(response, pipe)
        os._exit(0)
    os.close(write_descriptor)
    with os.fdopen(read_descriptor) as pipe:
        response_text = pipe.read()
    os.waitpid(child_pid, 0)
    return json.loads(response_text) if response_text else {"error": "the runtime crashed"}
