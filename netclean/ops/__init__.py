"""Op schemas and their catalogs. The YAML files in `data/` are the only source; docs/operators.md defines the keys."""
