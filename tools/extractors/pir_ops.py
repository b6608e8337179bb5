"""Print a catalog entry for each PIR op that the installed Paddle declares in its C++ headers."""

import json
import re
from importlib.util import find_spec
from pathlib import Path

HEADER_DIRECTORY = Path(find_spec("paddle").origin).parent / "include/paddle/fluid/pir/dialect/operator/ir"
ATTRIBUTE_TYPES_BY_CPP_TYPE = {
    "bool": "bool",
    "int": "int",
    "int64_t": "long",
    "float": "float",
    "double": "double",
    "std::string": "string",
}


def convert_attribute_type(cpp_type):
    """Return the catalog's name of `cpp_type`, or "any"."""
    element = re.fullmatch(r"std::vector<(.*)>", cpp_type)
    attribute_type = ATTRIBUTE_TYPES_BY_CPP_TYPE.get(element[1] if element else cpp_type)
    if not attribute_type:
        return "any"
    return attribute_type + "s" if element else attribute_type


def parse_attributes(class_body):
    """Return the attribute types by name, from the C++ `class_body` of an op.

    They are read from the `Build` overload with the most operands, whose other parameters are all stored as attributes.
    """
    builders = re.findall(
        r"static void Build\(pir::Builder &builder, pir::OperationArgument &argument(.*)\);", class_body
    )
    builders = [
        re.sub(r'=(\{[^}]*\}|"[^"]*"|[^,]*)', "", builder) for builder in builders if "AttributeMap" not in builder
    ]
    widest_builder = max(builders, key=lambda builder: builder.count("pir::Value"), default="")
    parameters = re.findall(r", (?:const )?([\w:<>]+)&? (\w+)", widest_builder)
    attributes = {
        name: convert_attribute_type(cpp_type) for cpp_type, name in parameters if "pir::Value" not in cpp_type
    }
    declared_count = int(re.search(r"attributes_num = (\d+)", class_body)[1])
    return attributes if len(attributes) == declared_count else dict.fromkeys(attributes, "any?")


def build_entry(class_body):
    entry = {
        "inputs": " ".join(re.findall(r"(\w+)\(\) \{ return operand_source\(", class_body)),
        "outputs": " ".join(re.findall(r"(\w+)\(\) \{ return result\(", class_body)),
        "attributes": parse_attributes(class_body),
    }
    if re.search("SideEffectTrait|InplaceTrait|ImpureTrait", class_body):
        entry["effects"] = True
    return entry


ops = {}
for header in sorted(HEADER_DIRECTORY.glob("*.h")):
    for class_body in re.split(r"\nclass ", header.read_text()):
        name = re.search(r'name\(\) \{\s*return "pd_op\.(\w+)"', class_body)
        if name:
            ops[name[1]] = build_entry(class_body) if header.name == "pd_op.h" else {"effects": True}
print(json.dumps(ops))
