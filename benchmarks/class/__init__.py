"""Measures a school of classes that join and play on one server, from one address."""
