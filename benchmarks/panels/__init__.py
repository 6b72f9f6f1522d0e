"""Measures the finder of panels on generated comic pages."""
