"""The application, in layers: see docs/architecture.md."""
