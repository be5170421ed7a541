"""The encoder, its layouts and its pretrained weights."""
