"""The one place that knows the PDF library, which a handheld does not have."""
