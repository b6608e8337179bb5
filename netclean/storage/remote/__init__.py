"""Read-only access to models on HTTP servers, in object stores and on the Hugging Face Hub."""
