"""The audit of a training corpus."""

import os

# ONNX Runtime, which runs Silero, otherwise reports to Microsoft from every process.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
