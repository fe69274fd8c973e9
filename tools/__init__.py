"""Benchmarks, rigs and generators. The Makefile runs each."""
