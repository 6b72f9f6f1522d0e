"""Private. Compiles a checked deck to JSON, which the runtime in the pages can play without Python."""
