"""Write to `output` an ONNX `model` with `copy_count` copies of its graph, which share the inputs and weights."""

import json
import sys

import onnx

request = json.load(sys.stdin)
model = onnx.load(request["model"])
graph = model.graph
nodes = list(graph.node)
outputs = list(graph.output)
produced_names = {name for node in nodes for name in node.output}
for copy_index in range(1, request["copy_count"]):
    for node in nodes:
        node_copy = graph.node.add()
        node_copy.CopyFrom(node)
        node_copy.name += f"_{copy_index}"
        for names in (node_copy.input, node_copy.output):
            names[:] = [f"{name}_{copy_index}" if name in produced_names else name for name in names]
    for port in outputs:
        graph.output.add(name=f"{port.name}_{copy_index}", type=port.type)
onnx.save(model, request["output"])
print("null")
