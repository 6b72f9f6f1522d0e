"""Measures a first visit on a slow phone, beside a bare page of the same server."""
